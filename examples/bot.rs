//! A player for all three games that uses nothing but docs/protocol.md. It plays one game, and exits.
//!
//!     cargo run --package flipshift-tests --bin example-bot ws://localhost:7420/ws K7QF2M

use std::{collections::BTreeMap, env, error::Error, thread::sleep, time::Duration};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{Message, connect};

/// Keeps the bot within the server's limit on messages.
const PAUSE: Duration = Duration::from_millis(12);

/// The faces that have been shown, by the cell on which each card lies now.
type Memory = BTreeMap<u64, u64>;

fn main() -> Result<(), Box<dyn Error>> {
    let (url, room) =
        env::args().nth(1).zip(env::args().nth(2)).ok_or("usage: example-bot SOCKET_URL CODE")?;
    let (mut socket, _) = connect(url)?;
    socket.send(json!({"type": "hello", "protocol": 1, "name": "Example"}).to_string().into())?;
    socket.send(json!({"type": "join", "room": room}).to_string().into())?;
    let (mut memory, mut directions) = (Memory::new(), ["left", "down", "right", "up"].iter().cycle());
    loop {
        // Reading also answers the server's pings.
        let Message::Text(text) = socket.read()? else { continue };
        let message: Value = serde_json::from_str(&text)?;
        let my_turn = message["turn"] == message["you"];
        let reply = match (message["type"].as_str(), message["code"].as_str()) {
            (Some("snapshot"), _) if message["phase"] == "finished" => return Ok(()),
            (Some("snapshot"), _) if my_turn && message["expects"] == "flip" => {
                json!({"type": "flip", "cell": choose(&message["board"], &memory), "ply": message["ply"]})
            }
            (Some("snapshot"), _) if my_turn => {
                json!({"type": "shift", "dir": directions.next(), "ply": message["ply"]})
            }
            // Asking for a snapshot after every change spares this bot a board of its own.
            (Some("events"), _) => {
                list(&message["events"]).for_each(|event| _ = remember(event, &mut memory));
                json!({"type": "sync"})
            }
            (_, Some("illegal_move")) => json!({"type": "sync"}),
            (_, None | Some("stale" | "not_your_turn" | "not_playing")) => continue,
            _ => return Err(message["message"].as_str().unwrap_or("refused").into()),
        };
        sleep(PAUSE);
        socket.send(reply.to_string().into())?;
    }
}

fn remember(event: &Value, memory: &mut Memory) -> Option<()> {
    match event["event"].as_str()? {
        "flipped" => _ = memory.insert(event["cell"].as_u64()?, event["face"].as_u64()?),
        "matched" => memory.retain(|&cell, _| list(&event["cells"]).all(|gone| gone != cell)),
        "shifted" => {
            let moved = |cell| list(&event["moves"]).find(|moved| moved["from"] == cell)?["to"].as_u64();
            *memory = memory.iter().map(|(&cell, &face)| (moved(cell).unwrap_or(cell), face)).collect();
        }
        _ => {}
    }
    Some(())
}

/// The twin of the card that is up, or one of a known pair, or else a card that is new.
fn choose(board: &Value, memory: &Memory) -> Option<u64> {
    let cells = || (0..).zip(list(&board["cells"]));
    let down = || cells().filter(|(_, piece)| **piece == json!({})).map(|(cell, _)| cell);
    let known_twice = |face: &u64| memory.values().filter(|other| *other == face).count() == 2;
    let up = cells().find_map(|(_, piece)| piece["face"].as_u64());
    let wanted = up.or_else(|| memory.values().copied().find(known_twice));
    down().min_by_key(|cell| memory.get(cell).map_or(1, |&face| if Some(face) == wanted { 0 } else { 2 }))
}

fn list(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}
