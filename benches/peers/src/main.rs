//! Prints a table of gridstone's times beside those of its first release and its peers, and fails if they
//! did different work. `run` has the arguments.

mod boxes;
mod go;
mod gomoku;
mod records;

use std::hint::black_box;
use std::thread;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use gridstone_benches::{Work, Workload, inputs, on_records, workloads};

const SCALE: u32 = 1000;
const ROUNDS: usize = 15;

/// How many times faster than its first release gridstone aims to be.
const TARGETS: [(&str, f64); 10] = [
    ("Go replay", 1.3),
    ("Go replay with superko", 1.5),
    ("Go legal list", 3.0),
    ("Go legal set with superko", 3.0),
    ("Go fastest playout 9x9", 2.3),
    ("Go fastest playout 19x19", 1.25),
    ("Gomoku replay", 1.1),
    ("Renju legal set", 3.0),
    ("Boxes replay", 2.0),
    ("SGF read and refereed", 15.0),
];

/// Another library's way to do one of the workloads.
struct Peer {
    workload: &'static str,
    name: &'static str,
    run: Box<dyn Fn() -> Work>,
}

impl Peer {
    fn new(workload: &'static str, name: &'static str, run: impl Fn() -> Work + 'static) -> Peer {
        Peer { workload, name, run: Box::new(run) }
    }
}

/// Nanoseconds of this thread's CPU time for one unit. Where a position lies on the stack can change its speed
/// by half, so each `round` runs at another depth.
#[inline(never)]
fn time(run: &dyn Fn() -> Work, round: usize) -> f64 {
    if round > 0 {
        let padding = black_box([0u8; 250]);
        let time = time(run, round - 1);
        black_box(&padding);
        return time;
    }
    // A short workload is repeated, or it would only ever meet cold caches.
    let (first, mut best) = (ThreadTime::now(), f64::MAX);
    while best == f64::MAX || first.elapsed() < Duration::from_millis(10) {
        let started = ThreadTime::now();
        let work = run();
        best = best.min(started.elapsed().as_secs_f64() * 1e9 / work.units as f64);
    }
    best
}

/// Random games differ between libraries, so only their statistics can agree.
fn check_same_work(workload: &str, ours: Work, theirs: Work) {
    if !workload.contains("playout") {
        return assert_eq!(ours, theirs, "{workload}");
    }
    let [(length, wins), (peer_length, peer_wins)] = [ours, theirs].map(|work| {
        let (games, moves) = (work.units.min(work.sum as u64) as f64, work.units.max(work.sum as u64) as f64);
        (moves / games, work.wins as f64 / games)
    });
    assert!((length / peer_length - 1.0).abs() < 0.02, "{workload}: {length} and {peer_length} moves");
    assert!((wins - peer_wins).abs() < 0.06, "{workload}: {wins} and {peer_wins} won");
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

/// One workload on today's code, on the first release, and on a peer if it has one.
struct Row {
    label: &'static str,
    workload: Workload,
    old: released::Workload,
    peer: Option<Peer>,
    best: [f64; 3],
}

impl Row {
    fn measure(&mut self, round: usize) {
        let run_old = || {
            let released::Work { units, sum, wins } = (self.old.run)();
            Work { units, sum, wins }
        };
        let mut runs: Vec<&dyn Fn() -> Work> = vec![&self.workload.run, &run_old];
        runs.extend(self.peer.as_ref().map(|peer| &*peer.run));
        if round == 0 {
            runs[1..].iter().for_each(|run| check_same_work(self.workload.name, runs[0](), run()));
        }
        self.best.iter_mut().zip(runs).for_each(|(best, run)| *best = best.min(time(run, round)));
    }

    fn print(&self) {
        let Row { label, workload: Workload { name, unit, .. }, peer, best: [ours, old, theirs], .. } = self;
        let target = TARGETS.iter().find(|target| target.0 == *name).map_or(String::new(), |(_, target)| {
            format!("{target}{}", if old / ours < *target { ", MISSED" } else { "" })
        });
        let peer = peer
            .as_ref()
            .map_or("|".into(), |peer| format!("{}, {theirs:.1} | {:.1}", peer.name, theirs / ours));
        println!("| {name}{label} | {unit} | {ours:.1} | {old:.1} | {:.2} | {target} | {peer} |", old / ours);
    }
}

fn rows_of(
    label: &'static str,
    ours: Vec<Workload>,
    old: Vec<released::Workload>,
    mut peers: Vec<Peer>,
) -> Vec<Row> {
    let row = |(workload, old): (Workload, _)| {
        let peer =
            peers.iter().position(|peer| peer.workload == workload.name).map(|index| peers.remove(index));
        Row { label, workload, old, peer, best: [f64::MAX; 3] }
    };
    ours.into_iter().zip(old).map(row).collect()
}

fn main() {
    let filter = std::env::args().nth(1).unwrap_or_default();
    let peers_on = |file: &str| Vec::from_iter(go::on_records(file).into_iter().chain([records::peer(file)]));
    let mut peers = peers_on(&inputs::sgf_collection(SCALE));
    peers.extend([go::peers(SCALE), gomoku::peers(SCALE), boxes::peers(SCALE)].into_iter().flatten());
    let mut rows = rows_of("", workloads(SCALE), released::workloads(SCALE), peers);
    if let Some(file) = std::env::args().nth(2).map(|folder| records::collection(&folder)) {
        rows.extend(rows_of(", real games", on_records(&file), released::on_records(&file), peers_on(&file)));
    }
    // The opponents change from release to release, so they have no same work to compare.
    rows.retain(|row| row.workload.name.contains(&filter) && !row.workload.name.ends_with("opponent"));

    // A round goes through the whole table, so that a busy second of the machine spoils no row.
    for round in 0..ROUNDS {
        rows.iter_mut().for_each(|row| row.measure(round));
    }
    for Row { workload, .. } in rows.iter().filter(|row| row.workload.name == "Go playout 19x19") {
        let gain = 2.0 * wall_time(workload, 1).div_duration_f64(wall_time(workload, 2));
        println!("{}: two threads do {gain:.2} times the work of one.\n", workload.name);
    }
    println!("| Workload | Unit | ns | 3e2d798, ns | Times faster | Target | Peer, ns | Times faster |");
    println!("|---|---|---|---|---|---|---|---|");
    rows.iter().for_each(Row::print);
}
