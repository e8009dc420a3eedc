//! Games with a deck, over real sockets.

use fastrand::Rng;
use flipshift_protocol::Record;
use flipshift_server::{remove_deck, verify};
use flipshift_tests::{Client, TestServer, Upload, get, words};
use serde_json::{Value, json};

use crate::{
    bare, both_see,
    decks::{path, photos, signed},
    flip,
    sql::all_go,
};

#[tokio::test]
async fn sides_follow_flips_and_come_back_with_the_game_after_a_restart_without_its_deck_s_owner() {
    let server = TestServer::start().await;
    let owner = Client::named(server.address, "Cy").await;
    let deck = Upload::of("a.csv", words(40)).make(server.address, &owner).await;
    let [mut ada, mut bo] = Client::pair(
        server.address,
        json!({"mode": "shift", "pairs": 2, "reveal_ms": 0, "deck": deck["id"]}),
    )
    .await;
    let events = both_see(&mut ada, &mut bo, flip(1)).await;
    let side = &events[1]["side"];
    assert_eq!(
        events,
        json!([{"event": "flipped", "seat": 0, "cell": 1, "face": 1}, {"event": "side", "cell": 1, "side": side}])
    );
    assert_eq!(signed(&server, "DELETE", &path(&deck), &owner).await.status, 204);

    let server = server.restart().await;
    let (mut ada, faces) = (ada.again(server.address).await, json!(ada.view().faces));
    let (mut bo, mut late) = (bo.again(server.address).await, Client::named(server.address, "Di").await);
    let snapshot = late.watch(&ada.room()).await;
    assert_eq!((&snapshot["sides"], &snapshot["faces"]), (&json!([{"cell": 1, "side": side}]), &faces));
    assert_eq!(get(server.address, &path(&deck), &[]).await.json(), deck);

    let [mut one, mut other] = [1, 2].map(Rng::with_seed);
    tokio::join!(ada.play_out(&mut one), bo.play_out(&mut other));
    let record =
        get(server.address, &format!("/api/games/{}", ada.view().game_id.unwrap()), &[]).await.json();
    assert_eq!((&record["faces"], &record["opening"]["faces"]), (&faces, &faces));
    assert_eq!(verify(&serde_json::from_value::<Record>(record).unwrap()).unwrap(), 4);
    assert_eq!(ada.ask(bare("history")).await["games"][0]["game"]["deck"], deck["id"]);

    ada.send(bare("rematch")).await;
    bo.send(bare("rematch")).await;
    assert_eq!(bo.until(|message| message["round"] == 2).await["faces"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn the_board_fits_the_deck_unless_more_is_asked_for() {
    let server = TestServer::start().await;
    let mut ada = Client::named(server.address, "Ada").await;
    let deck = Upload::of("a.csv", "青,blue\n青い,blue\n赤,red\n白,white\n").make(server.address, &ada).await;
    let create = |deck: &Value, pairs: Value| json!({"type": "create", "game": {"mode": "memory", "deck": deck, "pairs": pairs}});
    assert_eq!(
        (&ada.ask(create(&deck["id"], Value::Null)).await["game"]["pairs"], &deck["most_pairs"]),
        (&json!(3), &json!(3))
    );
    assert!(ada.ask(create(&deck["id"], json!(4))).await["message"].as_str().unwrap().contains("at most 3"));
    let lone = photos(1).make(server.address, &ada).await;
    for deck in [&lone["id"], &json!("0".repeat(32)), &json!("../x"), &json!(7)] {
        assert_eq!(ada.refusal(create(deck, Value::Null)).await, "bad_settings");
    }
}

#[tokio::test]
async fn a_room_whose_deck_was_removed_finishes_its_game_and_goes_on_without() {
    let server = TestServer::start().await;
    let mut ada = Client::named(server.address, "Ada").await;
    let deck = photos(2).make(server.address, &ada).await;
    ada.ask(
        json!({"type": "create", "game": {"mode": "memory", "deck": deck["id"], "reveal_ms": 0}, "seats": 1}),
    )
    .await;
    all_go(&server, [&mut ada]).await;
    let config = server.config.clone();
    tokio::task::spawn_blocking(move || remove_deck(&config, deck["id"].as_str().unwrap()).unwrap())
        .await
        .unwrap();
    let mut ada = ada.again(server.address).await;
    ada.play_out(&mut Rng::with_seed(1)).await;
    let next = ada.ask(bare("rematch")).await;
    assert_eq!(
        (&next["phase"], next["game"].get("deck"), next.get("faces")),
        (&json!("playing"), None, None)
    );
}

/// It knows only the first release's fields and events, and skips the rest.
#[tokio::test]
async fn a_released_client_s_json_plays_a_game_with_a_deck_to_its_end() {
    let server = TestServer::start().await;
    let mut host = Client::named(server.address, "Ada").await;
    let deck = photos(3).make(server.address, &host).await;
    host.ask(json!({"type": "create", "game": {"mode": "memory", "deck": deck["id"], "reveal_ms": 0}})).await;
    let mut old = Client::connect(server.address).await;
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
