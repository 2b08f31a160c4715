//! Prints a table of gridstone's times beside its peers', and fails if they did different work.
//! `run` has the arguments.

mod boxes;
mod go;
mod gomoku;
mod records;

use std::thread;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use gridstone_benches::{SGF, Work, Workload, inputs, sgf_workload, workloads};

const SCALE: u32 = 1000;
const ROUNDS: usize = 15;

/// Another library's way to do one of the workloads.
struct Peer {
    workload: &'static str,
    name: &'static str,
    /// How many times faster than the peer gridstone aims to be.
    target: Option<f64>,
    /// Random games differ between libraries, so only their statistics can agree.
    random: bool,
    run: Box<dyn Fn() -> Work>,
}

impl Peer {
    fn new(
        workload: &'static str,
        name: &'static str,
        target: f64,
        run: impl Fn() -> Work + 'static,
    ) -> Peer {
        Peer {
            workload,
            name,
            target: Some(target),
            random: workload.contains("playout"),
            run: Box::new(run),
        }
    }
}

/// Nanoseconds of this thread's CPU time for one unit.
fn time(run: &dyn Fn() -> Work) -> f64 {
    let started = ThreadTime::now();
    let work = run();
    started.elapsed().as_secs_f64() * 1e9 / work.units as f64
}

/// Checks that both sides did the same, and says what.
fn same_work(workload: &Workload, peer: &Peer) -> String {
    let (ours, theirs) = ((workload.run)(), (peer.run)());
    if !peer.random {
        assert_eq!(ours, theirs, "{}", workload.name);
        return format!("both sum to {}", ours.sum);
    }
    let [(length, wins), (peer_length, peer_wins)] = [ours, theirs].map(|work| {
        let (games, moves) = (work.units.min(work.sum as u64) as f64, work.units.max(work.sum as u64) as f64);
        (moves / games, work.wins as f64 / games)
    });
    assert!((length / peer_length - 1.0).abs() < 0.02, "{}: {length} and {peer_length} moves", workload.name);
    assert!((wins - peer_wins).abs() < 0.06, "{}: {wins} and {peer_wins} won", workload.name);
    format!("{length:.1} and {peer_length:.1} moves, {wins:.2} and {peer_wins:.2} won")
}

/// The best wall-clock time in which `threads` threads each run the workload.
fn wall_time(workload: &Workload, threads: usize) -> Duration {
    let once = || {
        let started = Instant::now();
        thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(&workload.run))));
        started.elapsed()
    };
    (0..ROUNDS).map(|_| once()).min().unwrap_or_default()
}

fn main() {
    let filter = std::env::args().nth(1).unwrap_or_default();
    let file = std::env::args()
        .nth(2)
        .map_or_else(|| inputs::sgf_collection(SCALE), |folder| records::collection(&folder));
    let peers = [go::peers(SCALE), gomoku::peers(SCALE), boxes::peers(SCALE), records::peers(&file)];
    let peers = Vec::from_iter(peers.into_iter().flatten());
    let mut workloads = workloads(SCALE);
    workloads.retain(|workload| workload.name != SGF);
    workloads.push(sgf_workload(file));
    workloads.retain(|workload| workload.name.contains(&filter));
    println!(
        "| Workload | gridstone, ns | Peer, ns | Times faster | Target | Same work |\n|---|---|---|---|---|---|"
    );
    let rows = workloads.iter().flat_map(|workload| {
        let mut own = Vec::from_iter(peers.iter().filter(|peer| peer.workload == workload.name).map(Some));
        own.resize(own.len().max(1), None);
        own.into_iter().map(move |peer| (workload, peer))
    });
    for (workload, peer) in rows {
        let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
        // Turn about, so that a busy moment of the machine costs both alike.
        for _ in 0..ROUNDS {
            ours = ours.min(time(&workload.run));
            theirs = peer.map_or(theirs, |peer| theirs.min(time(&peer.run)));
        }
        print!("| {} | {ours:.1} a {} | ", workload.name, workload.unit);
        let Some(peer) = peer else {
            println!("| | | |");
            continue;
        };
        let ratio = theirs / ours;
        let target = peer.target.map_or(String::new(), |target| {
            format!("{target}{}", if ratio < target { ", MISSED" } else { "" })
        });
        println!("{}, {theirs:.1} | {ratio:.2} | {target} | {} |", peer.name, same_work(workload, peer));
    }
    for workload in workloads.iter().filter(|workload| workload.name == "Go playout 19x19") {
        let gain = 2.0 * wall_time(workload, 1).div_duration_f64(wall_time(workload, 2));
        println!("\n{}: two threads do {gain:.2} times the work of one.", workload.name);
    }
}
