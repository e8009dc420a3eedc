//! Asks a running server for `/healthz`, so that a container needs no HTTP client of its own.

use std::{
    io::{self, Read, Write},
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream},
    time::Duration,
};

use flipshift_protocol::DEFAULT_PORT;

use crate::CommandResult;

/// A server that takes longer than this to answer is not healthy.
const TIMEOUT: Duration = Duration::from_secs(3);

pub fn check(listen: Option<SocketAddr>) -> CommandResult<String> {
    let mut address = listen.unwrap_or((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into());
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    let response = ask(address).map_err(|cause| format!("no answer from {address}: {cause}"))?;
    let (head, body) = response.split_once("\r\n\r\n").unwrap_or((&response, ""));
    let verdict = body.lines().next().unwrap_or("no reason given");
    if head.split(' ').nth(1) != Some("200") {
        return Err(format!("the server at {address} is not healthy: {verdict}").into());
    }
    Ok(verdict.into())
}

fn ask(address: SocketAddr) -> io::Result<String> {
    let mut stream = TcpStream::connect_timeout(&address, TIMEOUT)?;
    stream.set_read_timeout(Some(TIMEOUT))?;
    stream.write_all(format!("GET /healthz HTTP/1.0\r\nhost: {address}\r\n\r\n").as_bytes())?;
    let mut response = String::new();
    stream.read_to_string(&mut response)?;
    Ok(response)
}
