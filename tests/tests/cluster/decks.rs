//! Decks are the same on every node.

use crate::support::*;

#[tokio::test]
async fn a_deck_from_one_node_is_chosen_through_another_and_outlives_the_node_that_ran_its_game() {
    let mut cluster = Cluster::<2>::start(&[]).await;
    let [here, there] = cluster.addresses();
    let mut ada = here.player("Ada").await;
    ada.ask(json!({"type": "create", "game": {"mode": "memory"}})).await;
    let deck = Upload::of("a.jpg", photo(0, [40, 30], None))
        .file("b.wav", recording(0, 0.1))
        .make(there, &ada)
        .await;
    let mut ada_there = ada.again(there).await;
    let game = json!({"mode": "memory", "deck": deck["id"], "reveal_ms": 0});
    assert_eq!(ada_there.ask(json!({"type": "configure", "game": game})).await["game"]["pairs"], 2);
    let faces = ada_there.ask(bare("start")).await["faces"].take();
    let side = ada_there.ask(flip(3)).await["events"][1]["side"].take();
    assert_eq!(get(here, &picture_path(&deck, 0), &[]).await.status, 200);
    assert_eq!(get(here, &sound_path(&deck, 1), &[]).await.status, 200);
    let code = there.get(&format!("{}/code", deck_path(&deck))).await.json()["code"].take();
    assert_eq!(
        here.get(&format!("/api/deck-codes/{}", code.as_str().unwrap())).await.json()["id"],
        deck["id"]
    );

    cluster.nodes[0].terminate().await;
    let back = ada_there.again(there).await;
    assert_eq!((json!(back.view().faces), json!(back.view().side(3))), (faces, side));
}
