//! The lobby and quick match.

use std::collections::HashMap;

use flipshift_tests::prelude::*;

async fn with_lobby() -> TestServer {
    TestServer::with(|config| config.lobby = true).await
}

fn list(listed: bool) -> Value {
    json!({"type": "options", "listed": listed})
}

fn page(page: i64) -> Value {
    json!({"type": "lobby", "page": page})
}

fn quick_match(mode: &str) -> Value {
    json!({"type": "quick_match", "mode": mode})
}

async fn searching(server: &TestServer, name: &str, mode: &str) -> Client {
    let mut client = server.player(name).await;
    assert_eq!(client.ask(quick_match(mode)).await, bare("searching"));
    client
}

#[tokio::test]
async fn a_room_is_in_the_lobby_while_it_is_listed_and_attended() {
    let server = with_lobby().await;
    let (mut ada, [mut bo, mut cy]) = (server.host(2).await, server.players(["Bo", "Cy"]).await);
    let empty = json!({"type": "lobby", "page": 0, "pages": 1, "rooms": []});
    assert_eq!(cy.ask(page(0)).await, empty);

    let game = ada.ask(list(true)).await["game"].clone();
    let mut entry = json!({"room": ada.room(), "host": "Ada", "game": game, "players": 1, "seats": 2,
                           "phase": "waiting", "watching": true});
    assert_eq!(cy.next().await["rooms"], json!([entry]));
    bo.ask(page(0)).await;
    bo.ask_until(json!({"type": "join", "room": ada.room()}), |it| it["type"] == "snapshot").await;
    (entry["players"], entry["phase"]) = (json!(2), json!("playing"));
    entry["game"]["turn_seconds"] = json!(30);
    assert_eq!(cy.next().await["rooms"], json!([entry]));

    ada.next().await;
    for (message, rooms) in [(list(false), json!([])), (list(true), json!([entry]))] {
        ada.ask(flip(ada.view().ply as i64)).await;
        ada.ask(message).await;
        assert_eq!(cy.next().await["rooms"], rooms, "a move changes no listing");
    }
    drop((ada, bo));
    assert_eq!(cy.next().await, empty);
}

#[tokio::test]
async fn the_lobby_is_paged_with_open_rooms_first() {
    let server = with_lobby().await;
    let mut cy = server.player("Cy").await;
    let mut hosts = Vec::new();
    for number in 0..8 {
        let mut host = server.player(&number.to_string()).await;
        host.ask(create(if number == 0 { 1 } else { 2 })).await;
        host.ask(list(true)).await;
        // The room answers this only after it has updated its listing.
        host.ask(bare("sync")).await;
        hosts.push(host);
    }
    let hosts_on = |page: Value| -> String {
        page["rooms"].as_array().unwrap().iter().map(|room| room["host"].as_str().unwrap()).collect()
    };
    assert_eq!(hosts_on(cy.ask(page(0)).await), "123456");
    let last = cy.ask(page(99)).await;
    assert_eq!([&last["page"], &last["pages"]], [1, 2]);
    assert_eq!(hosts_on(last), "70");
    hosts.remove(3);
    assert_eq!(hosts_on(cy.next().await), "0");
    cy.hears_nothing().await;
}

#[tokio::test]
async fn two_hundred_who_ask_at_once_get_a_hundred_rooms() {
    let server = with_lobby().await;
    let mut players = join_all((0..200).map(|_| server.player("Ada"))).await;
    join_all(players.iter_mut().enumerate().map(async |(number, player)| {
        let mode = MODES[number / 2 % 3];
        assert_eq!(player.ask(quick_match(mode)).await, bare("searching"));
        let view = player.next().await;
        assert_eq!(json!([view["phase"], view["game"]["mode"]]), json!(["playing", mode]));
        let mut again = player.ask(bare("sync")).await;
        assert!(again["time_left_ms"].as_u64().is_some_and(|left| left <= 30_000), "strangers have a clock");
        again["time_left_ms"] = view["time_left_ms"].clone();
        assert_eq!(again, view);
    }))
    .await;
    let mut seats: HashMap<String, Vec<usize>> = HashMap::new();
    for player in &players {
        seats.entry(player.room()).or_default().extend(player.view().you);
    }
    assert_eq!((seats.len(), server.rooms_awake()), (100, 100));
    assert!(seats.values().all(|seats| matches!(seats[..], [0, 1] | [1, 0])));
    drop(players);
    eventually("the rooms sleep", async || server.rooms_awake() == 0).await;
}

#[tokio::test]
async fn a_search_that_was_cancelled_or_is_for_another_mode_is_not_matched() {
    let server = with_lobby().await;
    let mut ada = searching(&server, "Ada", "memory").await;
    for message in [quick_match("shift"), create(2)] {
        assert_eq!(ada.refusal(message).await, "not_allowed");
    }
    assert_eq!(ada.refusal(flip(0)).await, "not_playing");
    assert_eq!(ada.ask(bare("cancel_match")).await, bare("left"));
    assert_eq!(ada.refusal(quick_match("chess")).await, "bad_settings");
    let mut gone = searching(&server, "Gone", "memory").await;
    gone.close().await;
    gone.closed().await;
    let mut tiles = searching(&server, "Di", "2048").await;

    let mut pair = [searching(&server, "Bo", "memory").await, searching(&server, "Cy", "memory").await];
    for player in &mut pair {
        let seats = player.next().await["seats"].clone();
        assert_eq!([&seats[0]["name"], &seats[1]["name"]], ["Bo", "Cy"]);
        assert_eq!(player.refusal(bare("cancel_match")).await, "not_allowed");
    }
    let [mut mover, mut other] = mover_first(pair);
    assert_eq!(both_see(&mut mover, &mut other, flip(0)).await[0]["event"], "flipped");
    ada.hears_nothing().await;
    tiles.hears_nothing().await;
}

#[tokio::test]
async fn a_player_who_searches_in_two_windows_gets_one_seat() {
    let server = with_lobby().await;
    let mut older = searching(&server, "Ada", "memory").await;
    let mut newer = server.log_in("Ada", &older.token).await;
    newer.ask(quick_match("memory")).await;
    assert_eq!(older.next().await["code"], "replaced");
    newer.hears_nothing().await;
    let _bo = searching(&server, "Bo", "memory").await;
    assert_eq!(newer.next().await["seats"][1]["name"], "Bo");
}

#[tokio::test]
async fn if_the_room_cannot_be_stored_both_are_told_and_can_ask_again() {
    let server = with_lobby().await;
    let mut pair = server.players(["Ada", "Bo"]).await;
    server.store.inject_once(Fault::Fail);
    for (field, outcome) in [("code", "unavailable"), ("phase", "playing")] {
        for player in &mut pair {
            assert_eq!(player.ask(quick_match("shift")).await, bare("searching"));
        }
        for player in &mut pair {
            assert_eq!(player.next().await[field], outcome);
        }
    }
}

#[tokio::test]
async fn without_the_flag_there_is_no_lobby() {
    let (_server, [mut ada, _bo]) = TestServer::with_game().await;
    for message in [page(0), quick_match("memory"), list(true)] {
        assert_eq!(ada.refusal(message).await, "not_allowed");
    }
}

#[tokio::test]
async fn with_a_key_a_quick_match_gives_nobody_a_room_of_their_own() {
    let server = TestServer::with(|it| (it.lobby, it.create_key) = (true, Some("sesame".into()))).await;
    let mut players = server.players(["Ada", "Bo"]).await;
    for player in &mut players {
        player.ask(quick_match("memory")).await;
    }
    for player in &mut players {
        assert_eq!(player.next().await["match_only"], true);
    }
    let [mut ada, mut bo] = players;
    bo.answers(bare("resign")).await;
    bo.answers(bare("rematch")).await;
    ada.answers(bare("rematch")).await;
    assert_eq!(ada.view().round, 2);
    ada.answers(bare("resign")).await;
    bo.answers(bare("rematch")).await;
    ada.answers(bare("leave")).await;

    let configure = json!({"type": "configure", "game": quick_memory()});
    for message in [configure, add_bot("easy"), list(true)] {
        assert_eq!(bo.refusal_reason(message).await, "match_only");
    }
    assert_eq!(ada.join(&bo.room()).await["reason"], "match_only");
    assert_eq!(bo.sync().await["phase"], "finished");
}
