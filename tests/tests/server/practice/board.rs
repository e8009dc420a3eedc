//! The setting `only`, which deals chosen pairs.

use super::*;

#[tokio::test]
async fn a_board_of_chosen_pairs_has_just_those_and_alone_it_goes_in_no_history() {
    let server = TestServer::unlimited().await;
    let (_, deck, mut ada) = teacher_with_deck(&server, 20).await;
    let game =
        |only: Value| json!({"mode": "memory", "pairs": 2, "reveal_ms": 0, "deck": deck, "only": only});
    for only in [json!([3]), json!([3, 3]), json!([3, 20]), json!([3, -1]), json!("3"), json!(vec![1; 51])] {
        let refused = ada.ask(json!({"type": "create", "game": game(only), "seats": 1})).await;
        assert_eq!(refused["values"]["setting"], "only", "{refused}");
    }
    ada.create(game(json!([17, 4])), 1).await;
    assert!(ada.view().faces.contains(&17) && ada.view().faces.contains(&4));
    ada.finish_attempt(&mut Rng::with_seed(0)).await;
    assert_eq!(overview(&mut ada).await["finished_games"], 0);
    let record = server.record(ada.view().game_id.unwrap()).await.json();
    assert_eq!(record["opening"]["game"]["only"], Value::Null);

    // The indexes were those of the old version.
    edit(&server, &ada, &deck, &words(3)).await;
    ada.create(game(json!([17, 4])), 1).await;
    assert!(ada.view().game.rules.cards().unwrap().only.is_empty() && ada.view().faces.len() == 2);
}
