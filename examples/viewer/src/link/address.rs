//! Addresses as people type them and pass them on. The port can be left out.

use std::io;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};

use gridstone::net::PORT;

/// Reads the value of `--host`.
pub fn listening(text: &str) -> Result<SocketAddr, &'static str> {
    let found = resolve(&destination(text)?).ok().and_then(|addresses| addresses.first().copied());
    found.ok_or("expected an address of this machine, such as 0.0.0.0:7519")
}

/// Reads the value of `--join`. A name is looked up later, off the window's thread.
pub fn destination(text: &str) -> Result<String, &'static str> {
    let (text, expected) = (text.trim(), "expected an address such as 192.168.1.20 or 192.168.1.20:7519");
    if let Ok(ip) = text.trim_matches(['[', ']']).parse::<IpAddr>() {
        return Ok(SocketAddr::new(ip, PORT).to_string());
    }
    let (name, port) = text.rsplit_once(':').map_or((text, Ok(PORT)), |(name, port)| (name, port.parse()));
    // The system would take a lone number for an address.
    let is_name = !name.bytes().all(|byte| byte.is_ascii_digit());
    port.ok().filter(|_| is_name).map(|port| format!("{name}:{port}")).ok_or(expected)
}

pub(super) fn resolve(address: &str) -> io::Result<Vec<SocketAddr>> {
    address.to_socket_addrs().map(Iterator::collect)
}

/// What to tell a friend.
pub fn invitation(bound: SocketAddr) -> String {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    reachable(
        bound,
        interfaces.iter().filter(|interface| interface.is_oper_up()).map(|interface| interface.ip()),
    )
}

/// A listener on all interfaces is reached by one of theirs. Home networks come first.
fn reachable(bound: SocketAddr, interfaces: impl Iterator<Item = IpAddr>) -> String {
    if !bound.ip().is_unspecified() {
        return bound.to_string();
    }
    let mut ips: Vec<IpAddr> =
        interfaces.filter(|ip| !ip.is_loopback() && ip.is_ipv4() == bound.is_ipv4()).collect();
    ips.sort_by_key(|ip| !matches!(ip, IpAddr::V4(ip) if ip.octets()[..2] == [192, 168]));
    let named: Vec<String> =
        ips.iter().take(2).map(|&ip| SocketAddr::new(ip, bound.port()).to_string()).collect();
    if named.is_empty() { format!("localhost:{}", bound.port()) } else { named.join(" or ") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_port_is_optional() {
        for (typed, meant) in
            [("den", "den:7519"), ("den:1", "den:1"), ("::1", "[::1]:7519"), ("[::1]:1", "[::1]:1")]
        {
            assert_eq!(destination(typed).as_deref(), Ok(meant));
        }
        assert!(["", "7519", ":7519", "den:99999"].iter().all(|typed| destination(typed).is_err()));
    }

    #[test]
    fn a_friend_is_given_an_address_on_the_local_network() {
        let interfaces = ["127.0.0.1", "172.17.0.1", "fe80::1", "192.168.1.20"].map(|ip| ip.parse().unwrap());
        let given = |bound: &str| reachable(bound.parse().unwrap(), interfaces.into_iter());
        assert_eq!(given("0.0.0.0:5"), "192.168.1.20:5 or 172.17.0.1:5");
        assert_eq!(given("127.0.0.1:5"), "127.0.0.1:5");
    }
}
