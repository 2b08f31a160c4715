//! `gridstone serve`: pairs players over TCP, and gives each match to a referee of the library.
//!
//! One thread runs every link and every match, so they share the `hub` without a lock.

mod hosted;
mod hub;
mod link;
mod lobby;
mod log;
mod options;
mod peers;
mod records;

pub use options::Options;

use std::cell::RefCell;
use std::io;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket};
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{self, Instant};

use crate::{Verdict, complain};
use hub::Hub;
use log::Log;
use peers::Peer;
use records::Records;

/// How often the matches' clocks are read, and how long accepting rests after an error.
const TICK: Duration = Duration::from_millis(100);
/// How long the log and the records gather work. To wake their threads for each item would delay the games.
const GATHER: Duration = Duration::from_millis(20);
/// Left to itself, the system would hold megabytes for a client that never reads.
const SOCKET_BYTES: u32 = 16 << 10;
const BACKLOG: u32 = 4096;

/// Milliseconds since the start, as the library takes them.
#[derive(Clone, Copy)]
struct Clock(Instant);

impl Clock {
    fn now(self) -> u64 {
        self.0.elapsed().as_millis() as u64
    }

    async fn sleep_until(self, deadline: Option<u64>) {
        match deadline {
            Some(deadline) => time::sleep_until(self.0 + Duration::from_millis(deadline)).await,
            None => std::future::pending().await,
        }
    }
}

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
    let capacity = options.max_connections as usize;
    let hub = Rc::new(RefCell::new(Hub::new(limits, capacity, records.transpose()?, log.clone())));
    let wanted = u64::from(options.max_connections) + 64;
    if let Some(files) = rlimit::increase_nofile_limit(wanted).ok().filter(|&files| files < wanted) {
        log.line(format_args!("the system allows only {files} open files, and each client takes one"));
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime
        .and_then(|runtime| LocalSet::new().block_on(&runtime, run_until_stopped(options.listen, &hub, &log)))
        .map_err(|error| format!("cannot listen on {}: {error}", options.listen))?;
    // The sockets are closed by now, so that the last records find file descriptors.
    let is_saved = hub.borrow_mut().records.take().is_none_or(Records::close);
    if is_saved { Ok(()) } else { Err("some records could not be written".into()) }
}

async fn run_until_stopped(address: SocketAddr, hub: &Rc<RefCell<Hub>>, log: &Log) -> io::Result<()> {
    let (stop, listener) = (stop_signal()?, listen(address)?);
    let (clock, mut links) = (Clock(Instant::now()), JoinSet::new());
    log.line(format_args!("listening on {}", listener.local_addr()?));
    let ticking = async {
        loop {
            time::sleep(TICK).await;
            hub.borrow_mut().tick(clock.now());
        }
    };
    tokio::select! {
        () = accept(listener, hub, &mut links, clock) => {}
        () = ticking => {}
        () = stop => log.line(format_args!("stopping")),
    }
    hub.borrow_mut().stop();
    links.join_all().await;
    Ok(())
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows that option would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SOCKET_BYTES)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

async fn accept(listener: TcpListener, hub: &Rc<RefCell<Hub>>, links: &mut JoinSet<()>, clock: Clock) {
    let mut quiet_until = Instant::now();
    loop {
        match listener.accept().await {
            Ok((stream, address)) => {
                let peer = hub.borrow_mut().admit(Peer::new(address));
                links.spawn_local(link::run(stream, peer, hub.clone(), clock));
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
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
