//! The games that a server does not take from a device.

use flipshift_engine::record::DeviceGame;
use flipshift_tests::{device_games::*, players::*, prelude::*, request};

use super::refusal;

#[tokio::test]
async fn each_fault_is_refused_by_name_and_nothing_is_stored() {
    let (server, [ada, bo]) = TestServer::with_players(["Ada", "Bo"]).await;
    let good = won([&ada, &bo], 0, seconds_now());
    let with = |pointer: &str, value: Value| {
        let mut game = good.clone();
        *game.pointer_mut(pointer).unwrap() = value;
        game
    };
    for (pointer, value, status, reason) in [
        ("/actions", json!([]), 422, "game_unfinished"),
        ("/actions/1/1", json!({"flip": 1}), 422, "game_unfinished"),
        ("/actions", json!(vec![(0, "undo"); DeviceGame::MAX_ACTIONS + 1]), 413, "too_many_steps"),
        ("/seats/0/name", json!("a".repeat(DeviceGame::MAX_BYTES)), 413, "game_too_large"),
        ("/ended_at", json!(seconds_now() + 2 * 86_400), 422, "game_in_future"),
        ("/ended_at", json!(u64::MAX), 422, "game_in_future"),
        ("/rules_version", json!(2), 422, "unknown_rules"),
        ("", json!({"rules_version": 2, "actions": [[0, "jump"]]}), 422, "unknown_rules"),
        ("/game/pairs", json!(300), 422, "bad_setting"),
        ("/game/mode", json!("chess"), 422, "bad_setting"),
        ("/game", json!({"mode": "2048", "undo": true}), 422, "bad_setting"),
        ("/game", json!({"mode": "2048", "minutes": 3}), 422, "game_of_challenge"),
        ("/game", json!({"mode": "memory", "duplicate": true}), 422, "game_of_challenge"),
        ("/seats", json!(vec![&good["seats"][0]; 7]), 422, "bad_setting"),
        ("/seats", json!([]), 422, "bad_setting"),
        ("/seats/0", Value::Null, 422, "bad_setting"),
        ("/seats/1", json!({"name": "Bot", "bot": "godlike"}), 422, "bad_setting"),
        ("/first_mover", json!(2), 422, "bad_setting"),
        ("/seats/1/name", json!(" "), 422, "name_blank"),
        ("/seats/1/name", json!("a".repeat(25)), 422, "name_too_long"),
        ("/seats", json!([{"name": "Ada", "token": "unknown"}, {"name": "Bo"}]), 401, "unknown_token"),
        ("/seed", json!("abc"), 400, "bad_request"),
        ("", json!("a game"), 400, "bad_request"),
    ] {
        assert_eq!(refusal(&server, &ada, with(pointer, value)).await, json!([status, reason]), "{pointer}");
    }
    for second in [
        json!([900, {"flip": 0}]),
        json!([900, {"flip": u64::MAX}]),
        json!([900, {"resign": u64::MAX}]),
        json!([900, {"shift": "left"}]),
        json!([900, {"stand_in": [1, "godlike"]}]),
        json!([900, "time_out"]),
        json!([900, "time_up"]),
        json!([900, "too_long"]),
        json!([900, "close"]),
        json!([499, {"resign": 1}]),
        json!([u64::MAX, {"resign": 1}]),
    ] {
        let error = send_game(server.address, &ada, with("/actions/1", second.clone())).await.json();
        let expected = json!(["bad_record", "bad_action", {"number": 1}]);
        assert_eq!(fields(&error, ["code", "reason", "values"]), expected, "{second}");
    }
    let after_the_end = with("/actions/0/1", json!({"resign": 0}));
    assert_eq!(refusal(&server, &ada, after_the_end).await, json!([422, "bad_action"]));
    assert_eq!(request(server.address, "POST", "/api/games", &[], good.to_string()).await.status, 401);
    assert_eq!(["games", "actions", "device_games"].map(|table| server.count(table)), [0; 3]);
    hand_over(server.address, &ada, &good).await;
}

#[tokio::test]
async fn a_deal_that_the_server_has_made_is_not_taken() {
    let (server, [mut ada, mut bo]) = TestServer::with_players(["Ada", "Bo"]).await;
    let (live, mut game) = (beat(&mut ada, &mut bo).await, won([&ada, &bo], 0, seconds_now()));
    game["seed"] = server.record(live).await.json()["seed"].take();
    assert_eq!(refusal(&server, &ada, &game).await, json!([409, "deal_used"]));
    // A test's server gives everything the same seed.
    server.challenge(json!({"game": quick_memory()})).await;
    assert_eq!(refusal(&server, &ada, &game).await, json!([422, "game_of_challenge"]));
    assert_eq!(server.count("games"), 1);
}

#[tokio::test]
async fn it_takes_the_key_that_a_room_takes() {
    let server = TestServer::with(|config| config.create_key = Some("sesame".into())).await;
    let [ada, bo] = server.players(["Ada", "Bo"]).await;
    let mut game = won([&ada, &bo], 0, seconds_now());
    for (key, reason) in [(None, "key_needed"), (Some("barley"), "wrong_key")] {
        game["key"] = json!(key);
        assert_eq!(refusal(&server, &ada, &game).await, json!([403, reason]));
    }
    game["key"] = json!("sesame");
    hand_over(server.address, &ada, &game).await;
}

#[tokio::test]
async fn an_address_hands_over_only_so_many_bytes_and_can_still_play() {
    let server = TestServer::with(|config| config.limits.games_per_hour = 4).await;
    let [mut ada, mut bo] = server.players(["Ada", "Bo"]).await;
    let padded = |number, bytes| format!("{}{}", won([&ada, &bo], number, seconds_now()), " ".repeat(bytes));
    for (number, (bytes, status)) in (0..).zip([(9000, 201), (5000, 429), (0, 201), (0, 429)]) {
        assert_eq!(send_game(server.address, &ada, padded(number, bytes)).await.status, status, "{number}");
    }
    beat(&mut ada, &mut bo).await;
}
