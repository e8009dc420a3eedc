//! The commands `health`, `verify`, `list-decks` and `find-player`.

use std::{
    fs::File,
    io::{self, BufReader, Read, Write},
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream},
    path::Path,
    time::Duration,
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flipshift_protocol::{DEFAULT_PORT, Record};
use flipshift_server::{Config, DeckSize, FoundPlayer, find_players, largest_decks};

use crate::{CommandResult, say};

/// A server that takes longer than this to answer is not healthy.
const HEALTH_TIMEOUT: Duration = Duration::from_secs(3);

const MAX_PLAYERS_LISTED: usize = 200;

/// Asks a running server for `/healthz`, so that a container needs no HTTP client of its own.
pub fn health(listen: Option<SocketAddr>) -> CommandResult<String> {
    let mut address = listen.unwrap_or((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into());
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    let response = ask_for_health(address).map_err(|cause| format!("no answer from {address}: {cause}"))?;
    let (head, body) = response.split_once("\r\n\r\n").unwrap_or((&response, ""));
    let verdict = body.lines().next().unwrap_or("no reason given");
    if head.split(' ').nth(1) != Some("200") {
        return Err(format!("the server at {address} is not healthy: {verdict}").into());
    }
    Ok(verdict.into())
}

fn ask_for_health(address: SocketAddr) -> io::Result<String> {
    let mut stream = TcpStream::connect_timeout(&address, HEALTH_TIMEOUT)?;
    stream.set_read_timeout(Some(HEALTH_TIMEOUT))?;
    stream.write_all(format!("GET /healthz HTTP/1.0\r\nhost: {address}\r\n\r\n").as_bytes())?;
    let mut response = String::new();
    stream.read_to_string(&mut response)?;
    Ok(response)
}

/// Checks a game's record in a file.
pub fn verify(file: &Path) -> CommandResult<String> {
    let name = file.display();
    let bytes = File::open(file).map_err(|cause| format!("cannot read {name}: {cause}"))?;
    let text = DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(bytes);
    let record: Record =
        serde_json::from_reader(BufReader::new(text)).map_err(|cause| match cause.is_io() {
            true => format!("cannot read {name}: {cause}"),
            false => format!("{name} is not a game's record: {cause}"),
        })?;
    let shown = flipshift_server::verify(&record).map_err(|flaw| format!("{name} does not hold. {flaw}"))?;
    let advice = match record.on_device {
        true => {
            "It was played on a device, which chose that seed itself, so it may have been made up.".into()
        }
        false => {
            format!("Compare its commitment with the one shown before the first move: {}", record.commitment)
        }
    };
    Ok(format!(
        "The record holds: {shown} cards or tiles, {} steps and the result follow from its seed.\n{advice}",
        record.steps.len(),
    ))
}

pub fn list_decks(config: &Config, most: u32) -> CommandResult<String> {
    let (decks, all_bytes) = largest_decks(config, most)?;
    say(&format!("{:>8}  {:32}  {:8}  {:>5}  Title", "MiB", "Link", "Owner", "Pairs"));
    for DeckSize { summary, owner, bytes } in decks {
        // Anyone may have written the title, so it must not steer the terminal.
        let title: String = summary.title.chars().filter(|it| !it.is_control()).collect();
        say(&format!("{:>8}  {}  {owner}  {:>5}  {title}", mib(bytes), summary.link, summary.pairs));
    }
    Ok(format!("All decks take {} MiB", mib(all_bytes)))
}

pub fn find_player(config: &Config, name: &str) -> CommandResult<String> {
    let players = find_players(config, name, MAX_PLAYERS_LISTED)?;
    say(&format!("{:32}  {:>6}  {:>8}  {:24}  Last played with", "Id", "Games", "Days old", "Name"));
    for FoundPlayer { id, name, finished_games, days_since_made, last_friend } in &players {
        let friend = last_friend.as_deref().unwrap_or("-");
        say(&format!("{id}  {finished_games:>6}  {days_since_made:>8}  {name:24}  {friend}"));
    }
    Ok(match players.len() {
        MAX_PLAYERS_LISTED => format!("These are the first {MAX_PLAYERS_LISTED}; give more of the name"),
        count => format!("Found {count}"),
    })
}

pub fn mib(bytes: u64) -> String {
    format!("{:.2}", bytes as f64 / f64::from(1 << 20))
}
