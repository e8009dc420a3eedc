//! A player's finished games, rivals and personal bests.

use flipshift_engine::record::RoomWrite;
use flipshift_host::store::Store;
use flipshift_tests::prelude::*;

use super::play_alone;

fn history(page: i64) -> Value {
    json!({"type": "history", "page": page})
}

#[tokio::test]
async fn history_is_paged_latest_first_and_keeps_the_best_game_alone() {
    let (server, [mut ada]) = TestServer::with_players(["Ada"]).await;
    let nothing = json!({"type": "history", "page": 0, "pages": 1, "games": [], "rivals": [], "bests": []});
    assert_eq!(ada.ask(bare("history")).await, nothing);
    let mut ids = Vec::new();
    for misses in [2, 1, 0, 1, 3, 1, 2] {
        ids.insert(0, play_alone(&mut ada, &[[0, 1].repeat(misses), vec![0, 3, 1, 2]].concat()).await);
    }
    assert_eq!(play_alone(&mut ada, &[0, 3]).await, None);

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
    assert_eq!(server.player("Ada").await.ask(history(0)).await, nothing);
}

#[tokio::test]
async fn each_friend_has_a_record_and_no_bot_has() {
    let server = TestServer::start().await;
    let game = json!({"mode": "memory", "pairs": 2, "reveal_ms": 0, "again_on_match": false});
    let [mut ada, mut bo] = server.game(game).await;
    both_flip(&mut ada, &mut bo, &[0, 3]).await;
    both_flip(&mut bo, &mut ada, &[1, 2]).await;
    for _ in 0..2 {
        both_see(&mut ada, &mut bo, bare("rematch")).await;
        bo.ask(bare("rematch")).await;
        ada.next().await;
        both_see(&mut bo, &mut ada, bare("resign")).await;
    }
    let last = server.store.finished_game(ada.game_id(), u64::MAX).await.unwrap().unwrap().game.record;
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
async fn results_say_who_resigned() {
    let (_server, [mut ada, mut bo]) = TestServer::with_game().await;
    both_see(&mut ada, &mut bo, bare("resign")).await;
    let (history, results) = (bo.ask(bare("history")).await, bo.ask(bare("results")).await);
    assert_eq!((&results["type"], &results["games"]), (&json!("results"), &history["games"]));
    let ending = json!({"id": bo.view().game_id, "reason": "resigned", "lineup": bo.view().lineup});
    assert_eq!(results["endings"], json!([ending]));
    assert_eq!(json!([ending["lineup"][0]["resigned"], ending["lineup"][1]["winner"]]), json!([true, true]));
}
