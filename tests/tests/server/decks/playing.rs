//! Games with a deck.

use flipshift_protocol::Record;
use flipshift_server::{remove_deck, verify};
use flipshift_tests::prelude::*;
use futures_util::FutureExt;
use tokio::sync::mpsc;

use super::{assert_plays_on_without_deck, memory_with, with_deck};

#[tokio::test]
async fn sides_follow_flips_and_come_back_with_the_game_after_a_restart_and_an_edit() {
    let (server, owner, deck) = with_deck(Upload::words(40)).await;
    let [mut ada, mut bo] =
        server.game(json!({"mode": "shift", "pairs": 2, "reveal_ms": 0, "deck": deck["id"]})).await;
    let events = both_see(&mut ada, &mut bo, flip(1)).await;
    let side = &events[1]["side"];
    let flipped = json!({"event": "flipped", "seat": 0, "cell": 1, "face": 1});
    assert_eq!(events, json!([flipped, {"event": "side", "cell": 1, "side": side}]));
    Upload::of("a.csv", "un,one\ndeux,two\n").replacing(&deck).make(server.address, &owner).await;

    let server = server.restart().await;
    let (mut ada, faces) = (ada.again(server.address).await, ada.view().faces.clone());
    let (mut bo, mut late) = (bo.again(server.address).await, server.player("Di").await);
    let snapshot = late.watch(&ada.room()).await;
    assert_eq!(snapshot["sides"], json!([{"cell": 1, "side": side}]));
    assert_eq!(snapshot["faces"], json!(faces));
    let of_faces =
        |deck: &Value| Value::from_iter(faces.iter().map(|&it| deck["pairs"][it as usize].clone()));
    assert_eq!(of_faces(&server.get(&deck_path(&deck)).await.json()), of_faces(&deck));

    both_play_out(&mut ada, &mut bo).await;
    let record = server.record(ada.game_id()).await.json();
    let dealt = server.get(&deck_path(&json!({"id": record["opening"]["game"]["deck"]}))).await.json();
    assert_eq!((&record["faces"], &dealt["pairs"]), (&json!([0, 1]), &of_faces(&deck)));
    assert_eq!(verify(&serde_json::from_value::<Record>(record).unwrap()).unwrap(), 4);
    for past in ["history", "results"] {
        assert_eq!(ada.ask(bare(past)).await["games"][0]["game"]["deck"], deck["id"]);
    }

    ada.send(bare("rematch")).await;
    let next = bo.ask_until(bare("rematch"), |it| it["round"] == 2).await;
    assert_eq!(next["faces"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn the_board_fits_the_deck_unless_more_is_asked_for() {
    let (server, mut ada, deck) =
        with_deck(Upload::of("a.csv", "青,blue\n青い,blue\n赤,red\n白,white\n")).await;
    let create = |deck: &Value, pairs: Value| json!({"type": "create", "game": {"mode": "memory", "deck": deck, "pairs": pairs}});
    assert_eq!(ada.ask(create(&deck["id"], Value::Null)).await["game"]["pairs"], 3);
    assert_eq!(deck["most_pairs"], 3);
    assert!(ada.ask(create(&deck["id"], json!(4))).await["message"].as_str().unwrap().contains("at most 3"));
    let lone = photos(1).make(server.address, &ada).await;
    for deck in [&lone["id"], &json!("0".repeat(32)), &json!("../x"), &json!(7)] {
        assert_eq!(ada.refusal(create(deck, Value::Null)).await, "bad_settings");
    }
}

#[tokio::test]
async fn a_room_whose_deck_was_removed_finishes_its_game_and_goes_on_without() {
    let (server, mut ada, deck) = with_deck(photos(2)).await;
    ada.create(json!({"mode": "memory", "deck": deck["id"], "reveal_ms": 0}), 1).await;
    server.let_rooms_sleep([&mut ada]).await;
    let config = server.config.clone();
    tokio::task::spawn_blocking(move || remove_deck(&config, deck_id(&deck)).unwrap()).await.unwrap();
    assert_plays_on_without_deck(&mut ada.again(server.address).await).await;
}

/// The released client knows only the fields and events of the release, and skips the rest.
#[tokio::test]
async fn a_released_client_s_json_plays_a_game_with_a_deck_to_its_end() {
    let (server, mut host, deck) = with_deck(photos(3)).await;
    host.ask(json!({"type": "create", "game": {"mode": "memory", "deck": deck["id"], "reveal_ms": 0}})).await;
    let mut old = server.connect().await;
    old.ask(r#"{"type":"hello","protocol":1,"name":"Bo"}"#).await;
    let snapshot = old.ask(format!(r#"{{"type":"join","room":"{}"}}"#, host.room())).await;
    host.next().await;
    let play_as_released = async {
        let (mut ply, mut rng, mut down): (_, _, Vec<u64>) = (0, Rng::with_seed(2), (0..6).collect());
        let (mut is_mine, mut up) = (snapshot["turn"] == snapshot["you"], None);
        loop {
            if is_mine {
                let cell =
                    rng.choice(down.iter().filter(|&&cell| Some(cell) != up).collect::<Vec<_>>()).unwrap();
                old.send(format!(r#"{{"type":"flip","cell":{cell},"ply":{ply}}}"#)).await;
            }
            for event in old.next().await["events"].as_array().expect("no move is refused") {
                match event["event"].as_str().unwrap() {
                    "flipped" => (ply, up) = (ply + 1, event["cell"].as_u64()),
                    "matched" => {
                        down.retain(|cell| !event["cells"].as_array().unwrap().contains(&json!(cell)))
                    }
                    "turn" => (is_mine, up) = (event["seat"] == snapshot["you"], None),
                    "finished" => return (event["reason"].clone(), down),
                    _ => {}
                }
            }
        }
    };
    let mut rng = Rng::with_seed(1);
    assert_eq!(tokio::join!(play_as_released, host.play_out(&mut rng)).0, (json!("cleared"), Vec::new()));
}

#[tokio::test]
async fn every_new_game_and_challenge_gets_the_latest_version_on_a_board_that_fits_it() {
    let (server, [owner, mut bo]) = TestServer::with_players(["Ada", "Bo"]).await;
    let first = Upload::words(6).make(server.address, &owner).await;
    let edit = async |pairs| Upload::words(pairs).replacing(&first).make(server.address, &owner).await;
    let dealt = |room: Value| (room["game"]["deck"].clone(), room["faces"].as_array().map_or(0, Vec::len));

    bo.create(memory_with(&first, 6), 2).await;
    let second = edit(7).await;
    assert_eq!(dealt(bo.ask(bare("start")).await), (second["id"].clone(), 6));
    let third = edit(5).await;
    bo.ask(bare("resign")).await;
    assert_eq!(dealt(bo.ask(bare("sync")).await), (second["id"].clone(), 6));
    assert_eq!(dealt(bo.create(memory_with(&first, 6), 1).await), (third["id"].clone(), 5));
    bo.ask(bare("resign")).await;
    let fourth = edit(4).await;
    assert_eq!(dealt(bo.ask(bare("rematch")).await), (fourth["id"].clone(), 4));
    bo.ask(bare("resign")).await;
    let configure = json!({"type": "configure", "game": memory_with(&first, 6), "seats": 1});
    assert_eq!(bo.ask(configure).await["game"]["deck"], fourth["id"]);
    let mut cy = server.player("Cy").await;
    let code = cy.challenge(json!({"game": memory_with(&first, 6)})).await;
    assert_eq!(dealt(cy.enter(&code).await), (fourth["id"].clone(), 4));

    edit(1).await;
    assert_eq!(dealt(bo.ask(bare("start")).await), (Value::Null, 0));
}

/// Lets so many calls to the store pass, and holds up the next one until `change` is done.
fn before_call<T>(
    server: &TestServer,
    mut calls: i32,
    change: impl Future<Output = T>,
) -> impl Future<Output = T> {
    let (held, mut is_held) = mpsc::unbounded_channel();
    server.store.inject(move || {
        calls -= 1;
        (calls == -1 && held.send(()).is_ok()).then_some(Fault::Hold)
    });
    async move {
        is_held.recv().await;
        change.inspect(|_| server.store.release()).await
    }
}

#[tokio::test]
async fn a_deck_that_changes_while_a_room_is_stored_is_refused_or_dealt_anew() {
    let (server, [owner, mut bo]) = TestServer::with_players(["Ada", "Bo"]).await;
    let first = Upload::words(3).make(server.address, &owner).await;
    bo.create(memory_with(&first, 3), 2).await;
    // The room reads its deck, and then writes.
    let smaller = Upload::words(2).replacing(&first);
    let edit = before_call(&server, 1, smaller.make(server.address, &owner));
    bo.send(bare("start")).await;
    let (started, edited) = tokio::join!(bo.until(|message| message["phase"] == "playing"), edit);
    assert_eq!((&started["game"]["deck"], &started["game"]["pairs"]), (&edited["id"], &json!(2)));
    assert_eq!(server.count("games"), 1);

    // Before its write, a new room is fitted to its deck, looked for, and given its deck.
    let (mut cy, path) = (server.player("Cy").await, deck_path(&edited));
    let delete = before_call(&server, 3, server.signed("DELETE", &path, &owner));
    let (refused, deleted) = tokio::join!(cy.create(memory_with(&edited, 2), 2), delete);
    assert_eq!((&refused["reason"], deleted.status), (&json!("deck_gone"), 204));
    assert_eq!(server.count("rooms"), 1);
}
