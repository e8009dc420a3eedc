//! Challenges. A `TestServer` deals two pairs in the order 0, 1, 1, 0, whose par is 3.

mod clock;
mod daily;
mod entering;
mod results;
mod standings;

pub use results::rows as workbook_rows;

use flipshift_tests::prelude::*;

/// Starts a server with a challenge made from `fields`, and gives its owner and its code too.
async fn with_challenge(fields: Value) -> (TestServer, Client, String) {
    let server = TestServer::start().await;
    let (owner, code) = server.challenge(fields).await;
    (server, owner, code)
}

async fn class() -> (TestServer, Client, String) {
    with_challenge(json!({"game": quick_memory(), "title": " Class\n4b "})).await
}

async fn flip_all(entrant: &mut Client, cells: &[i64]) {
    for &cell in cells {
        entrant.ask_until(flip(cell), |it| it["events"][0]["cell"] == cell).await;
    }
}

const AT_PAR: [i64; 6] = [0, 1, 2, 1, 3, 0];

/// The second turn shows the twin of a card that has been seen, and misses it.
const WITH_A_SLIP: [i64; 8] = [3, 2, 1, 3, 1, 2, 0, 3];

fn names(challenge: &Value) -> Vec<&str> {
    challenge["standings"].as_array().unwrap().iter().map(|row| row["name"].as_str().unwrap()).collect()
}
