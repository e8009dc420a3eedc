//! A row that cannot be read is left as it is, and costs only its own room or game.

use flipshift_protocol::{GameId, RoomCode};
use flipshift_server::Config;
use flipshift_tests::{Client, TestServer};

use crate::{
    bare, both_see, flip, quick_memory,
    sql::{all_go, game_of, key, sql},
};

/// A table, and what makes one of its rows unreadable.
const CHANGES: [(&str, &str); 4] = [
    ("rooms", "record = substr(record, 1, 40)"),
    ("games", "players = '{}'"),
    ("games", "rules_version = 99"),
    ("actions", r#"action = '{"peek": [1, 2]}'"#),
];

/// The rows of every room and game but these, without when a room was last visited and by which node.
fn rows_but(config: &Config, room: RoomCode, game: GameId) -> [String; 3] {
    let journal = if config.database.is_none() { "UNION SELECT * FROM journal" } else { "" };
    let game = key(config, game);
    [
        format!("SELECT code, record, started FROM rooms WHERE code <> '{room}' ORDER BY code"),
        format!("SELECT * FROM games WHERE id <> {game} ORDER BY id"),
        format!("SELECT * FROM (SELECT * FROM actions {journal}) AS it WHERE game <> {game} ORDER BY 1, 2"),
    ]
    .map(|query| sql(config, &query))
}

#[tokio::test]
async fn a_damaged_room_is_refused_and_unchanged_while_others_play_on() {
    let server = TestServer::start().await;
    let mut pairs = Vec::new();
    for _ in 0..=CHANGES.len() {
        let [mut ada, mut bo] = Client::pair(server.address, quick_memory()).await;
        both_see(&mut ada, &mut bo, flip(0)).await;
        pairs.push([ada, bo]);
    }
    all_go(&server, pairs.iter_mut().flatten()).await;
    server.server.shutdown().await;
    let ([known, _], config) = (pairs.pop().unwrap(), server.config.clone());
    for ([ada, _], (table, change)) in pairs.iter().zip(CHANGES) {
        let game = || key(&config, game_of(&config, ada.view().room));
        let update = match table {
            "rooms" => format!("UPDATE rooms SET {change} WHERE code = '{}'", ada.room()),
            "games" => format!("UPDATE games SET {change} WHERE id = {}", game()),
            _ if config.database.is_none() => format!("UPDATE journal SET {change} WHERE game = {}", game()),
            _ => format!("UPDATE actions SET {change} WHERE game = {}", game()),
        };
        sql(&config, &update);
    }
    let (code, game) = (known.view().room, game_of(&config, known.view().room));
    let stored = rows_but(&config, code, game);
    assert_eq!(stored.each_ref().map(|rows| rows.lines().count() >= CHANGES.len()), [true; 3]);

    let server = server.restart().await;
    let assert_declined = async |server: &TestServer| {
        for ([ada, _], (_, change)) in pairs.iter().zip(CHANGES) {
            let mut back = Client::connect(server.address).await;
            back.hello("Ada Again", Some(&ada.token)).await;
            let answer = back.join(&ada.room()).await;
            assert_eq!(answer["code"], "unavailable", "{change}");
        }
        assert_eq!(rows_but(&config, code, game), stored);
    };
    assert_declined(&server).await;
    let mut playing = known.again(server.address).await;
    assert_eq!(playing.ask(flip(3)).await["events"][1]["event"], "matched");

    assert_declined(&server.restart().await).await;
}

#[tokio::test]
async fn a_game_that_cannot_be_read_hides_no_other_in_a_history() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = Client::pair(server.address, quick_memory()).await;
    both_see(&mut ada, &mut bo, flip(0)).await;
    both_see(&mut ada, &mut bo, bare("resign")).await;
    let first = ada.view().game_id.unwrap();
    ada.send(bare("rematch")).await;
    bo.send(bare("rematch")).await;
    ada.until(|message| message["round"] == 2).await;
    ada.send(bare("resign")).await;
    ada.until(|message| message.to_string().contains("finished")).await;
    let change = r#"result = '{"teams":[[0,1]]}'"#;
    sql(&server.config, &format!("UPDATE games SET {change} WHERE id = {}", key(&server.config, first)));

    ada.send(bare("history")).await;
    let history = ada.until(|message| message["type"] == "history" || message["type"] == "error").await;
    assert_eq!(history["games"].as_array().map(Vec::len), Some(1), "{history}");
    assert_eq!(history["games"][0]["id"], ada.view().game_id.unwrap().to_string());
}
