//! `gridstone serve`: pairs players over TCP, and gives each match to a host of the library.
//!
//! One thread runs every link and every match, so they share the `hub` without a lock.

mod clock;
mod hub;
mod link;
mod lobby;
mod log;
mod matches;
mod options;
mod peers;
mod records;
mod store;

pub use options::Options;

use std::cell::RefCell;
use std::io;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;

use gridstone::net::Connection;
use tokio::net::{TcpListener, TcpSocket};
use tokio::task::{self, JoinSet, LocalSet};
use tokio::time::{self, Instant};

use crate::{Verdict, complain};
use clock::{Clock, TICK};
use hub::Hub;
use log::Log;
use matches::Matches;
use peers::{DOOR_PLACES, Peers};
use records::Records;
use store::Store;

/// How long the log and the records gather work. To wake their threads for each item would delay the games.
const GATHER: Duration = Duration::from_millis(20);
/// Left to itself, the system would hold megabytes for a client that never reads.
const SOCKET_BYTES: u32 = 16 << 10;
const BACKLOG: u32 = 4096;
/// The version of the protocol.
const VERSION: u32 = 2;

pub fn run(options: &Options) -> Verdict {
    let Err(message) = Log::during(|log| serve(options, log)) else { return Verdict::Fine };
    complain(format_args!("{message}"));
    Verdict::Failed
}

fn serve(options: &Options, log: Log) -> Result<(), String> {
    let limits = options.limits()?;
    let records = options.records.as_ref().map(|folder| {
        Records::open(folder.clone(), log.clone())
            .map_err(|error| format!("cannot keep records in {}: {error}", folder.display()))
    });
    let state = options.state.as_ref().map(|folder| {
        Store::open(folder, &log)
            .map_err(|error| format!("cannot keep the state in {}: {error}", folder.display()))
    });
    let capacity = options.max_connections as usize;
    let peers = Peers::new(most_clients(capacity, &log), options.max_per_address.map(|most| most as usize));
    let matches = Matches::new(state.transpose()?, records.transpose()?, log.clone());
    let hub = Rc::new(RefCell::new(Hub::new(peers, matches, capacity, limits, log.clone())));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let stored = runtime
        .and_then(|runtime| LocalSet::new().block_on(&runtime, run_until_stopped(options.listen, &hub, &log)))
        .map_err(|error| format!("cannot listen on {}: {error}", options.listen))?;
    // The sockets are closed by now, so that the last records find file descriptors.
    let is_saved = hub.borrow_mut().matches.close();
    stored.map_err(|error| format!("cannot write the state, and so cannot go on: {error}"))?;
    if is_saved { Ok(()) } else { Err("some records could not be written".into()) }
}

/// Each client takes a file. Some are kept back, so that a crowd cannot keep a player from returning.
fn most_clients(wanted: usize, log: &Log) -> usize {
    let spare = DOOR_PLACES + 64;
    // Players who return are let in beyond the limit.
    let files =
        rlimit::increase_nofile_limit(3 * (wanted + spare) as u64).map_or(usize::MAX, |files| files as usize);
    if files < wanted + spare {
        log.line(format_args!("the system allows only {files} open files, and each client takes one"));
    }
    if files > 2 * spare { wanted.min(files - spare) } else { wanted }
}

/// The outer error is that it could not start, and the inner one that the store failed.
async fn run_until_stopped(
    address: SocketAddr,
    hub: &Rc<RefCell<Hub>>,
    log: &Log,
) -> io::Result<io::Result<()>> {
    let (stop, listener) = (stop_signal()?, listen(address)?);
    let (clock, mut links) = (Clock::start(), JoinSet::new());
    log.line(format_args!("listening on {}", listener.local_addr()?));
    let ticking = async {
        loop {
            time::sleep(TICK).await;
            hub.borrow_mut().tick(clock.now());
        }
    };
    let stopped = tokio::select! {
        () = accept(listener, hub, &mut links, &clock) => Ok(()),
        () = ticking => Ok(()),
        error = keep_storing(hub, &clock) => Err(error),
        () = stop => Ok(()),
    };
    log.line(format_args!("stopping"));
    hub.borrow_mut().matches.stop();
    let stored = stopped.and_then(|()| hub.borrow_mut().commit(clock.now()));
    hub.borrow_mut().dismiss_all();
    links.join_all().await;
    Ok(stored)
}

/// All that has come while the disk was busy goes into the next commit, so a slow disk makes fewer and larger ones.
async fn keep_storing(hub: &RefCell<Hub>, clock: &Clock) -> io::Error {
    let unsaved = hub.borrow().unsaved.clone();
    loop {
        unsaved.notified().await;
        task::yield_now().await;
        if let Err(error) = hub.borrow_mut().commit(clock.now()) {
            return error;
        }
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows that option would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SOCKET_BYTES)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

async fn accept(listener: TcpListener, hub: &Rc<RefCell<Hub>>, links: &mut JoinSet<()>, clock: &Clock) {
    let mut quiet_until = Instant::now();
    loop {
        match listener.accept().await {
            Ok((stream, address)) => {
                let connection = Connection::in_version(VERSION, &hub.borrow().limits, clock.now());
                let peer = hub.borrow_mut().peers.insert(address, connection, clock.now());
                links.spawn_local(link::run(stream, peer, hub.clone(), clock.clone()));
            }
            // Most likely no file descriptor is left. Newcomers wait in the backlog until one is.
            Err(error) => {
                if Instant::now() >= quiet_until {
                    hub.borrow().log.line(format_args!("cannot accept clients for now: {error}"));
                    quiet_until = Instant::now() + Duration::from_secs(60);
                }
                time::sleep(TICK).await;
            }
        }
        while links.try_join_next().is_some() {}
    }
}

/// Listens from now on, not only once it is awaited.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    let mut hang_up = signal(SignalKind::hangup())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            _ = hang_up.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
