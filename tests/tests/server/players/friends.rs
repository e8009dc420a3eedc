//! The list of people whom a player has played with, the score against each, and hiding one.

use flipshift_protocol::Rivalry;
use flipshift_tests::{players::*, prelude::*};

use super::with_people;

#[tokio::test]
async fn the_list_has_rivals_and_teammates_under_their_present_names_and_the_latest_first() {
    let (server, [mut ada, mut bo, mut cy, mut other_bo]) = with_people(["Ada", "Bo", "Cy", "Bo"]).await;
    beat(&mut ada, &mut bo).await;
    meet(&mut ada, &mut cy, json!({"mode": "memory", "pairs": 2, "reveal_ms": 0, "together": true})).await;
    both_play_out(&mut ada, &mut cy).await;
    beat(&mut other_bo, &mut ada).await;
    ada.answers(create(2)).await;
    ada.answers(add_bot("easy")).await;
    ada.answers(bare("resign")).await;
    let listed = people(&mut ada).await;
    assert_eq!(column(&listed, "name"), json!(["Bo", "Cy", "Bo"]), "and no bot");
    let tallies = [0, 1, 2].map(|place| tally(&listed[place]));
    assert_eq!(json!(tallies), json!([[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0]]));

    meet(&mut ada, &mut bo, one_pair_each()).await;
    tie(&mut ada, &mut bo).await;
    cy.answers(json!({"type": "rename", "name": "Cyril", "picture": 4, "chosen_at": 1000})).await;
    let server = server.restart().await;
    let later = people(&mut server.log_in("Ada", &ada.token).await).await;
    assert_eq!(column(&later, "id"), json!([listed[2]["id"], listed[0]["id"], listed[1]["id"]]));
    assert_eq!(tally(&later[0]), json!([1, 0, 1, 0]));
    assert_eq!(fields(&later[2], ["name", "picture"]), json!(["Cyril", 4]));
}

#[tokio::test]
async fn a_running_or_called_off_game_makes_no_friend() {
    let (server, [mut ada, mut bo]) = with_people(["Ada", "Bo"]).await;
    ada.ask(create(2)).await;
    server.let_rooms_sleep([&mut ada]).await;
    bo.join(&ada.room()).await;
    assert_eq!(people(&mut bo).await, json!([]));
    bo.answers(bare("resign")).await;
    assert_eq!(bo.sync().await["reason"], "called_off");
    assert_eq!(people(&mut bo).await, json!([]));
}

#[tokio::test]
async fn a_rivalry_has_the_score_by_game_the_streak_and_the_last_results() {
    let (_server, [mut ada, mut bo]) = with_people(["Ada", "Bo"]).await;
    meet(&mut ada, &mut bo, json!({"mode": "2048"})).await;
    win(&mut bo, &mut ada).await;
    let (of_ada, of_bo) = (latest_friend(&mut bo).await, latest_friend(&mut ada).await);
    assert_eq!(rivalry(&mut ada, &of_bo).await["streak"], -1);
    meet(&mut ada, &mut bo, one_pair_each()).await;
    tie(&mut ada, &mut bo).await;
    let tied = rivalry(&mut ada, &of_bo).await;
    assert_eq!((&tied["streak"], column(&tied["last"], "outcome")), (&json!(0), json!(["tied", "lost"])));
    assert_eq!(fields(&tied["last"][0], ["mode", "score", "their_score"]), json!(["memory", 1, 1]));

    let mut won = Vec::new();
    for _ in 0..=Rivalry::LAST_GAMES {
        rematch(&mut ada, &mut bo).await;
        won.insert(0, win(&mut ada, &mut bo).await);
    }
    let page = rivalry(&mut ada, &of_bo).await;
    assert_eq!(json!([page["name"], page["streak"], tally(&page)]), json!(["Bo", 11, [11, 1, 1, 0]]));
    assert_eq!(column(&page["last"], "id"), json!(won[..Rivalry::LAST_GAMES]));
    let by_mode: Value =
        page["games"].as_array().unwrap().iter().map(|it| (text(&it["mode"]), tally(it))).collect();
    assert_eq!(by_mode, json!({"memory": [11, 0, 1, 0], "2048": [0, 1, 0, 0]}));

    meet(&mut ada, &mut bo, json!({"mode": "memory", "pairs": 2, "reveal_ms": 0, "together": true})).await;
    both_play_out(&mut ada, &mut bo).await;
    let page = rivalry(&mut bo, &of_ada).await;
    assert_eq!(
        json!([page["last"][0]["outcome"], page["streak"], tally(&page)]),
        json!(["together", -11, [1, 11, 1, 1]])
    );
}

#[tokio::test]
async fn an_id_is_of_no_use_to_a_stranger() {
    let (_server, [mut ada, mut bo, mut eve]) = with_people(["Ada", "Bo", "Eve"]).await;
    beat(&mut ada, &mut bo).await;
    for id in [&latest_friend(&mut ada).await, &"0".repeat(32), "?"] {
        for refusal in
            [rivalry(&mut eve, id).await, hide(&mut eve, id, true).await, play_again(&mut eve, id).await]
        {
            assert_eq!(refusal["reason"], "no_such_friend", "{id}");
        }
    }
    let own = latest_friend(&mut bo).await;
    assert_eq!(play_again(&mut ada, &own).await["reason"], "no_such_friend");
}

#[tokio::test]
async fn someone_hidden_stays_so_through_later_games_and_cannot_reach_the_one_who_hid_them() {
    let (server, [mut ada, mut bo]) = with_people(["Ada", "Bo"]).await;
    beat(&mut ada, &mut bo).await;
    let (of_ada, of_bo) = (latest_friend(&mut bo).await, latest_friend(&mut ada).await);
    for _ in 0..2 {
        assert_eq!(hide(&mut ada, &of_bo, true).await["hidden"], true);
    }
    beat(&mut ada, &mut bo).await;

    let server = server.restart().await;
    let (mut ada, mut bo) = (ada.again(server.address).await, server.log_in("Bo", &bo.token).await);
    assert_eq!(people(&mut ada).await, json!([]));
    assert_eq!(fields(&hidden_people(&mut ada).await[0], ["id", "won"]), json!([of_bo, 2]));
    assert_eq!(play_again(&mut bo, &of_ada).await["reason"], "no_such_friend");
    for seen in [people(&mut bo).await[0].take(), rivalry(&mut bo, &of_ada).await] {
        assert_eq!(fields(&seen, ["name", "waiting", "hidden"]), json!(["Ada", false, null]));
    }

    assert_eq!(hide(&mut ada, &of_bo, false).await.get("hidden"), None);
    assert_eq!((latest_friend(&mut ada).await, hidden_people(&mut ada).await), (of_bo, json!([])));
    until_waiting_is(&mut bo, true).await;
    assert_eq!(go_to_table(&mut bo).await, ada.room());
}

#[tokio::test]
async fn the_list_does_not_wait_for_a_table_that_waits_for_the_store() {
    let (server, [mut ada, mut bo]) = with_people(["Ada", "Bo"]).await;
    beat(&mut ada, &mut bo).await;
    let mut home = server.log_in("Ada", &ada.token).await;
    assert_eq!(people(&mut home).await[0]["waiting"], true);
    server.store.inject_once(Fault::Hold);
    bo.send(json!({"type": "rename", "name": "Bob"})).await;
    until_waiting_is(&mut home, false).await;
    server.store.release();
    until_waiting_is(&mut home, true).await;
}
