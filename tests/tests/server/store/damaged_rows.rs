//! A row that cannot be read is left as it is, and costs only its own room or game.

use flipshift_protocol::{GameId, RoomCode};
use flipshift_tests::prelude::*;

/// A table, and what makes one of its rows unreadable.
const CHANGES: [(&str, &str); 4] = [
    ("rooms", "record = substr(record, 1, 40)"),
    ("games", "players = '{}'"),
    ("games", "rules_version = 99"),
    ("actions", r#"action = '{"peek": [1, 2]}'"#),
];

/// The rows of every room and game but these, without when a room was last visited and by which node.
fn rows_but(server: &TestServer, room: RoomCode, game: GameId) -> [String; 3] {
    let journal = if server.has_sqlite() { "UNION SELECT * FROM journal" } else { "" };
    let game = server.sql_id(game);
    [
        format!("SELECT code, record, started FROM rooms WHERE code <> '{room}' ORDER BY code"),
        format!("SELECT * FROM games WHERE id <> {game} ORDER BY id"),
        format!("SELECT * FROM (SELECT * FROM actions {journal}) AS it WHERE game <> {game} ORDER BY 1, 2"),
    ]
    .map(|query| server.sql(&query))
}

#[tokio::test]
async fn a_damaged_room_is_refused_and_unchanged_while_others_play_on() {
    let server = TestServer::start().await;
    let mut pairs = Vec::new();
    for _ in 0..=CHANGES.len() {
        pairs.push(server.game_with_a_move().await);
    }
    server.let_rooms_sleep(pairs.iter_mut().flatten()).await;
    server.server.shutdown().await;
    let [known, _] = pairs.pop().unwrap();
    for ([ada, _], (table, change)) in pairs.iter().zip(CHANGES) {
        let game = || server.sql_id(server.game_of(ada.view().room));
        let update = match table {
            "rooms" => format!("UPDATE rooms SET {change} WHERE code = '{}'", ada.room()),
            "games" => format!("UPDATE games SET {change} WHERE id = {}", game()),
            _ if server.has_sqlite() => format!("UPDATE journal SET {change} WHERE game = {}", game()),
            _ => format!("UPDATE actions SET {change} WHERE game = {}", game()),
        };
        server.sql(&update);
    }
    let (code, game) = (known.view().room, server.game_of(known.view().room));
    let stored = rows_but(&server, code, game);
    assert_eq!(stored.each_ref().map(|rows| rows.lines().count() >= CHANGES.len()), [true; 3]);

    let server = server.restart().await;
    let assert_declined = async |server: &TestServer| {
        for ([ada, _], (_, change)) in pairs.iter().zip(CHANGES) {
            let mut back = server.log_in("Ada Again", &ada.token).await;
            let answer = back.join(&ada.room()).await;
            assert_eq!(answer["code"], "unavailable", "{change}");
        }
        assert_eq!(rows_but(server, code, game), stored);
    };
    assert_declined(&server).await;
    let mut playing = known.again(server.address).await;
    assert_eq!(playing.ask(flip(3)).await["events"][1]["event"], "matched");

    assert_declined(&server.restart().await).await;
}

#[tokio::test]
async fn a_game_that_cannot_be_read_hides_no_other_in_a_history() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = server.game_with_a_move().await;
    both_see(&mut ada, &mut bo, bare("resign")).await;
    let first = ada.game_id();
    ada.send(bare("rematch")).await;
    bo.send(bare("rematch")).await;
    ada.until(|message| message["round"] == 2).await;
    ada.ask_until(bare("resign"), |it| it.to_string().contains("finished")).await;
    let change = r#"result = '{"teams":[[0,1]]}'"#;
    server.sql(&format!("UPDATE games SET {change} WHERE id = {}", server.sql_id(first)));

    let history = ada.ask_until(bare("history"), |it| it["type"] == "history" || it["type"] == "error").await;
    assert_eq!(history["games"].as_array().map(Vec::len), Some(1), "{history}");
    assert_eq!(history["games"][0]["id"], ada.game_id().to_string());
}
