//! The task that moves one client's bytes.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::rc::Rc;
use std::time::Duration;

use gridstone::net::Reason;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time;

use super::clock::Clock;
use super::hub::Hub;
use super::peers::{Peer, PeerId};

/// How long a dropped client has to read its error.
const FAREWELL: Duration = Duration::from_secs(2);
/// An empty queue keeps this much memory.
const KEPT_BYTES: usize = 256;

/// Why a link ends: for a reason that the client has been told, or by itself.
type End = Option<Reason>;

pub async fn run(mut stream: TcpStream, peer: PeerId, hub: Rc<RefCell<Hub>>, clock: Clock) {
    let _ = stream.set_nodelay(true);
    let Err(reason) = serve(&mut stream, peer, &hub, &clock).await;
    hub.borrow_mut().see_off(peer, reason, clock.now());
    let wake = hub.borrow().peers[peer].wake.clone();
    while hub.borrow().peers[peer].is_held {
        wake.notified().await;
    }
    let unsent = hub.borrow_mut().peers.remove(peer).queue;
    if reason.is_some() || !unsent.is_empty() {
        let _ = time::timeout(FAREWELL, close(&mut stream, &unsent)).await;
    }
}

async fn serve(
    stream: &mut TcpStream,
    peer: PeerId,
    hub: &RefCell<Hub>,
    clock: &Clock,
) -> Result<std::convert::Infallible, End> {
    let (wake, mut buffer) = (hub.borrow().peers[peer].wake.clone(), [0; 256]);
    let (mut reader, writer) = stream.split();
    loop {
        let (is_blocked, is_held, deadline) = {
            let Peer { connection, queue, is_held, dismissal, .. } = &mut hub.borrow_mut().peers[peer];
            dismissal.map_or(Ok(()), Err)?;
            if !*is_held {
                flush(writer.as_ref(), queue).map_err(|_| None)?;
            }
            connection.tick(queue.len(), clock.now(), &mut |line| queue.extend(line))?;
            (!queue.is_empty(), *is_held, connection.deadline())
        };
        tokio::select! {
            // Reading comes first, so that no news is sent to a client who has gone.
            biased;
            read = reader.read(&mut buffer) => {
                let hub = &mut *hub.borrow_mut();
                let Ok(count @ 1..) = read else {
                    // One who has only stopped writing still gets the rest of its answers.
                    if !is_blocked {
                        hub.peers[peer].queue.clear();
                    }
                    return Err(None);
                };
                receive(&buffer[..count], peer, hub, clock.now())?;
            }
            _ = writer.writable(), if is_blocked && !is_held => {}
            () = wake.notified() => {}
            () = clock.sleep_until(deadline) => {}
        }
    }
}

fn receive(mut bytes: &[u8], peer: PeerId, hub: &mut Hub, now: u64) -> Result<(), Reason> {
    while hub.peers[peer].dismissal.is_none() {
        let board = hub.board(peer);
        let Peer { connection, queue, .. } = &mut hub.peers[peer];
        let Some(request) = connection.receive(&mut bytes, board, now, &mut |line| queue.extend(line))?
        else {
            break;
        };
        hub.receive(peer, &request, now);
    }
    Ok(())
}

/// Sends what the socket takes without waiting.
fn flush(stream: &TcpStream, queue: &mut Vec<u8>) -> io::Result<()> {
    while !queue.is_empty() {
        match stream.try_write(queue) {
            Ok(count) => drop(queue.drain(..count)),
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(()),
            Err(error) => return Err(error),
        }
    }
    queue.shrink_to(KEPT_BYTES);
    Ok(())
}

/// Closing with input unread would reset the link, and the client could lose the last lines.
async fn close(stream: &mut TcpStream, unsent: &[u8]) {
    let (mut reader, mut writer) = stream.split();
    let say = async { writer.write_all(unsent).await.and(writer.shutdown().await) };
    let mut sink = tokio::io::sink();
    let _ = tokio::join!(say, tokio::io::copy(&mut reader, &mut sink));
}
