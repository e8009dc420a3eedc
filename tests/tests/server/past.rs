//! Finished games: history, records over sockets and HTTP, and the `verify` command.

use std::fs;

use fastrand::Rng;
use flipshift_protocol::GameId;
use flipshift_server::testing::{RoomWrite, Store};
use flipshift_tests::{Client, TestServer, get, server_command};
use serde_json::{Value, json};

use crate::{add_bot, bare, both_see, create, flip, hears_nothing, long_games::LongGame, quick_memory};

fn history(page: i64) -> Value {
    json!({"type": "history", "page": page})
}

fn record(id: GameId) -> Value {
    json!({"type": "record", "id": id})
}

async fn alone(player: &mut Client, flips: &[i64]) -> Option<GameId> {
    player.ask(create(1)).await;
    for &cell in flips {
        player.ask(flip(cell)).await;
    }
    player.view().game_id
}

#[tokio::test]
async fn history_is_paged_latest_first_and_keeps_the_best_game_alone() {
    let server = TestServer::start().await;
    let mut ada = Client::named(server.address, "Ada").await;
    let nothing = json!({"type": "history", "page": 0, "pages": 1, "games": [], "rivals": [], "bests": []});
    assert_eq!(ada.ask(bare("history")).await, nothing);
    let mut ids = Vec::new();
    for misses in [2, 1, 0, 1, 3, 1, 2] {
        ids.insert(0, alone(&mut ada, &[[0, 1].repeat(misses), vec![0, 3, 1, 2]].concat()).await);
    }
    assert_eq!(alone(&mut ada, &[0, 3]).await, None);

    let server = server.restart().await;
    let mut ada = ada.again(server.address).await;
    let (first, last) = (ada.ask(history(0)).await, ada.ask(history(-1)).await);
    assert_eq!(json!([first["page"], first["pages"], last["page"]]), json!([0, 2, 1]));
    let games = [&first, &last].map(|page| page["games"].as_array().unwrap().clone()).concat();
    assert_eq!(json!(games.iter().map(|game| &game["id"]).collect::<Vec<_>>()), json!(ids));
    assert_eq!(games[0]["players"], json!([{"seat": 0, "name": "Ada", "score": 2, "bot": null}]));
    let best = &games[4];
    assert_eq!(
        first["bests"],
        json!([{"game": best["game"], "id": best["id"], "score": 2, "turns": 2, "duration_ms": best["duration_ms"]}])
    );
    assert_eq!(Client::named(server.address, "Ada").await.ask(history(0)).await, nothing);
}

#[tokio::test]
async fn each_friend_has_a_record_and_no_bot_has() {
    let server = TestServer::start().await;
    let game = json!({"mode": "memory", "pairs": 2, "reveal_ms": 0, "again_on_match": false});
    let [mut ada, mut bo] = Client::pair(server.address, game).await;
    for cell in [0, 3] {
        both_see(&mut ada, &mut bo, flip(cell)).await;
    }
    for cell in [1, 2] {
        both_see(&mut bo, &mut ada, flip(cell)).await;
    }
    for _ in 0..2 {
        both_see(&mut ada, &mut bo, bare("rematch")).await;
        bo.ask(bare("rematch")).await;
        ada.next().await;
        both_see(&mut bo, &mut ada, bare("resign")).await;
    }
    let last =
        server.store.finished_game(ada.view().game_id.unwrap(), u64::MAX).await.unwrap().unwrap().game.record;
    let again = RoomWrite { game: Some(Box::new(last)), ..RoomWrite::to(ada.view().room) };
    server.store.write(again).await.unwrap();
    let of_bo = bo.ask(history(0)).await;
    assert_eq!(of_bo["rivals"], json!([{"name": "Ada", "won": 0, "lost": 2, "tied": 1}]));
    assert_eq!(json!([of_bo["games"][0]["you"], of_bo["games"][0]["winners"]]), json!([1, [0]]));

    ada.ask(create(2)).await;
    ada.ask(add_bot("easy")).await;
    ada.ask(bare("resign")).await;
    let of_ada = ada.ask(history(0)).await;
    assert_eq!(of_ada["rivals"], json!([{"name": "Bo", "won": 2, "lost": 0, "tied": 1}]));
    assert_eq!(json!([of_ada["games"][0]["players"][1]["bot"], of_ada["bests"]]), json!(["easy", []]));
    assert_eq!(of_ada["games"].as_array().unwrap().len(), 4);
}

#[tokio::test]
async fn no_route_tells_of_a_running_game_and_a_finished_one_does_not_name_its_room() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = Client::pair(server.address, quick_memory()).await;
    let game = server.store.load_room(ada.view().room, u64::MAX).await.unwrap().unwrap().game.unwrap().record;
    let mut cy = Client::named(server.address, "Cy").await;
    let fetch = async |path: String| {
        let reply = get(server.address, &path, &[]).await;
        (reply.status, reply.body)
    };
    let public = async |id| [fetch(format!("/api/games/{id}")).await, fetch(format!("/g/{id}")).await];
    let unknown = public(GameId([7; 16])).await;
    assert_eq!([unknown[0].0, unknown[1].0, fetch("/api/games/x".into()).await.0], [404, 200, 404]);
    for cell in [0, 3, 1, 2] {
        assert_eq!(public(game.id).await, unknown);
        assert_eq!(cy.refusal(record(game.id)).await, "no_such_game");
        let invitation = fetch(format!("/r/{}", ada.room())).await.1.replace(&ada.room(), "XXXXXX");
        assert_eq!(invitation, fetch("/r/XXXXXX".into()).await.1);
        let heard = ada.heard.concat();
        assert!(!heard.contains(&game.id.to_string()) && !heard.contains(&game.seed.reveal().to_string()));
        both_see(&mut ada, &mut bo, flip(cell)).await;
    }

    let reply = get(server.address, &format!("/api/games/{}", game.id), &[]).await;
    assert_eq!((reply.status, reply.header("content-type")), (200, Some("application/json")));
    assert!(
        !reply.body.contains(&ada.room())
            && !reply.body.contains(&json!(game.players[0].as_ref().unwrap().id).to_string())
    );
    let mut by_http: Value = serde_json::from_str(&reply.body).unwrap();
    for field in by_http.as_object().unwrap().keys() {
        assert!(include_str!("../../../docs/fairness.md").contains(&format!("`{field}`")), "{field}");
    }
    by_http["type"] = json!("record");
    assert_eq!(cy.ask(record(game.id)).await, by_http);
}

async fn long_game(server: &TestServer, moves: usize) -> GameId {
    // A store that nodes share takes writes only from a room that is awake.
    let mut host = Client::named(server.address, "Ada").await;
    host.ask(create(2)).await;
    LongGame::given_up(moves).store(&*server.store, host.view().room, moves).await
}

#[tokio::test]
async fn a_record_far_longer_than_the_send_queue_arrives_and_one_beyond_the_limit_is_refused() {
    let server = TestServer::start().await;
    let (long, too_long) = (long_game(&server, 4000).await, long_game(&server, 12_000).await);
    let mut cy = Client::named(server.address, "Cy").await;
    for message in [record(long), record(long), bare("ping")] {
        cy.send(message).await;
    }
    for _ in 0..2 {
        assert_eq!(cy.next().await["steps"].as_array().unwrap().len(), 4001);
    }
    assert!(cy.heard[1].len() > 4 * server.config.limits.send_queue_bytes);
    assert_eq!(cy.next().await, bare("pong"));

    assert_eq!(cy.refusal(record(too_long)).await, "too_large");
    hears_nothing(&mut cy).await;
    assert_eq!(get(server.address, &format!("/api/games/{too_long}"), &[]).await.status, 200);
    let endless = long_game(&server, 50_000).await;
    assert_eq!(get(server.address, &format!("/api/games/{endless}"), &[]).await.status, 422);
}

#[tokio::test]
async fn an_address_gets_only_so_many_records() {
    let server = TestServer::with(|config| config.limits.records_per_hour = 2).await;
    let mut ada = Client::named(server.address, "Ada").await;
    let id = alone(&mut ada, &[0, 3, 1, 2]).await.unwrap();
    assert_eq!(ada.ask(record(id)).await["type"], "record");
    for status in [200, 429] {
        assert_eq!(get(server.address, &format!("/api/games/{id}"), &[]).await.status, status);
    }
    assert_eq!(ada.refusal(record(id)).await, "rate_limited");
}

#[tokio::test]
async fn the_verify_command_passes_a_record_and_says_what_is_wrong_with_another() {
    let (server, folder) = (TestServer::start().await, tempfile::tempdir().unwrap());
    let mut ada = Client::named(server.address, "Ada").await;
    ada.ask(create(1)).await;
    let commitment = ada.view().commitment.unwrap().to_string();
    ada.play_out(&mut Rng::with_seed(0)).await;
    let json = get(server.address, &format!("/api/games/{}", ada.view().game_id.unwrap()), &[]).await.body;

    let file = folder.path().join("game.json");
    let verify = || server_command(folder.path()).arg("verify").arg(&file).output().unwrap();
    assert!(String::from_utf8_lossy(&verify().stderr).contains("cannot read"));
    for (content, code, said) in [
        (json.clone(), 0, commitment.as_str()),
        (json.replace(&commitment, &"0".repeat(64)), 1, "The seed does not match the commitment."),
        (json.replace(r#""face":1"#, r#""face":0"#), 1, "The face does not follow from the seed."),
        ("{}".into(), 1, "is not a game's record"),
    ] {
        fs::write(&file, content).unwrap();
        let output = verify();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.code() == Some(code) && text.contains(said), "{text}");
    }
}
