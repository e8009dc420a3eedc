//! Rematches, and the score of a series.

use flipshift_protocol::Phase;
use flipshift_tests::prelude::*;

use crate::seats::waiting;

#[tokio::test]
async fn sitting_down_after_a_game_only_asks_for_a_rematch() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = server.game(json!({"mode": "memory", "turn_seconds": 5})).await;
    bo.answers(bare("leave")).await;
    let room = bo.join(&ada.room()).await;
    assert_eq!((&room["phase"], &room["seats"][1]["rematch"]), (&json!("finished"), &json!(true)));
    assert_eq!(ada.sync().await["phase"], "finished");
    ada.answers(bare("rematch")).await;
    assert_eq!((ada.view().phase, ada.view().round), (Phase::Playing, 2));

    bo.answers(bare("leave")).await;
    ada.answers(add_bot("easy")).await;
    assert_eq!(ada.view().round, 3, "whoever fills the last seat with a bot has asked");
}

#[tokio::test]
async fn a_tie_is_counted_beside_the_wins_and_waits_for_a_player_who_leaves() {
    let server = TestServer::start().await;
    let mut game = quick_memory();
    game["again_on_match"] = false.into();
    let [mut ada, mut bo] = server.game(game).await;
    both_flip(&mut ada, &mut bo, &[0, 3]).await;
    both_flip(&mut bo, &mut ada, &[1, 2]).await;
    let series =
        |client: &Client| client.view().seated().map(|(_, it)| (it.wins, it.ties)).collect::<Vec<_>>();
    assert_eq!(series(&ada), [(1, 1); 2]);
    bo.answers(bare("leave")).await;
    let server = server.restart().await;
    let mut bo = server.log_in("Bo", &bo.token).await;
    bo.join(&ada.room()).await;
    assert_eq!(series(&bo), [(1, 1); 2]);
}

#[tokio::test]
async fn an_offer_of_a_rematch_lapses_when_its_maker_leaves() {
    let (_server, [mut ada, mut bo]) = waiting().await;
    ada.ask(bare("start")).await;
    bo.next().await;
    assert_eq!(both_see(&mut ada, &mut bo, bare("resign")).await[0], json!({"event": "resigned", "seat": 0}));
    both_see(&mut bo, &mut ada, bare("rematch")).await;
    bo.ask(bare("leave")).await;
    assert_eq!(ada.next().await["winners"], json!([]));
    assert_eq!(ada.ask(bare("rematch")).await["phase"], "waiting");
}
