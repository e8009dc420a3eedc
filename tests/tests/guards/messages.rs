//! A conversation with the released server, held again with today's.

use std::collections::HashMap;

use flipshift_tests::{Client, TestServer};
use serde::Deserialize;
use serde_json::{Value, json};

/// Each server draws these for itself, and is then asked about them under its own values.
const DRAWN: [&str; 7] = ["token", "room", "id", "game", "game_id", "seed", "commitment"];

/// These need only be of the same type.
const FREE: [&str; 6] = ["at_ms", "duration_ms", "ended_at", "time_left_ms", "public_url", "message"];

/// What one of the clients said, and what each of them then heard.
#[derive(Deserialize)]
struct Exchange {
    who: usize,
    says: Value,
    heard: Vec<Vec<Value>>,
}

#[tokio::test]
async fn what_a_released_client_says_gets_every_field_that_it_got_then() {
    let exchanges: Vec<Exchange> =
        serde_json::from_str(include_str!("../../fixtures/protocol-1.json")).unwrap();
    let server = TestServer::with(|config| config.lobby = true).await;
    let (mut clients, mut drawn) = (Vec::new(), HashMap::<String, String>::new());
    for Exchange { who, says, heard } in exchanges {
        if who == clients.len() {
            clients.push(Client::connect(server.address).await);
        }
        clients[who]
            .send(drawn.iter().fold(says.to_string(), |text, (then, now)| text.replace(then, now)))
            .await;
        // The speaker first, because only its answer shows that the server has acted.
        for listener in [who].into_iter().chain((0..clients.len()).filter(|&other| other != who)) {
            let now = all_that_waits(&mut clients[listener]).await;
            if let Err(difference) = keeps("heard", &json!(heard[listener]), &json!(now), &mut drawn) {
                panic!("after {says}, for client {listener}: {difference}");
            }
        }
    }
}

async fn all_that_waits(client: &mut Client) -> Vec<Value> {
    let mut messages = vec![client.ask(json!({"type": "ping"})).await];
    while messages.last().unwrap()["type"] != "pong" {
        messages.push(client.next().await);
    }
    // A client skips the messages that it does not know.
    messages.retain(|message| !matches!(message["type"].as_str(), Some("pong" | "recent_chat")));
    messages
}

/// Whether `now` says all that `then` did. It may have more fields.
fn keeps(field: &str, then: &Value, now: &Value, drawn: &mut HashMap<String, String>) -> Result<(), String> {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then.iter().try_for_each(|(field, then)| {
            keeps(field, then, now.get(field).ok_or(format!("`{field}` is gone"))?, drawn)
        }),
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            then.iter().zip(now).try_for_each(|(then, now)| keeps(field, then, now, drawn))
        }
        (Value::String(then), Value::String(now)) if DRAWN.contains(&field) && then.len() == now.len() => {
            drawn.insert(then.clone(), now.clone());
            Ok(())
        }
        (Value::String(_), Value::String(_)) | (Value::Number(_), Value::Number(_))
            if FREE.contains(&field) =>
        {
            Ok(())
        }
        _ if then == now => Ok(()),
        _ => Err(format!("`{field}` was {then}, and is {now}")),
    }
}
