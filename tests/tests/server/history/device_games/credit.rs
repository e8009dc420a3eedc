//! Whose history a device's game goes into, where in it, and what an erasure leaves.

use flipshift_protocol::FORMER_PLAYER;
use flipshift_tests::{device_games::*, players::*, prelude::*};

use super::{history, refusal};
use crate::decks::erasing::are_in_copies;

#[tokio::test]
async fn only_those_whose_tokens_came_are_credited_and_nobody_is_their_own_rival() {
    let (server, [mut ada, mut bo]) = TestServer::with_players(["Ada", "Bo"]).await;
    let others = [
        (json!({"name": "ada"}), "ada 2"),
        (json!({"name": "Left hand", "token": ada.token}), "Left hand"),
        (json!({"name": "Bot", "bot": "easy", "token": bo.token}), "Bot"),
        (json!({"name": "Erased", "token": "unknown"}), FORMER_PLAYER),
    ];
    for (number, (seat, name)) in (0..).zip(others) {
        let mut game = won([&ada, &bo], number, seconds_now());
        game["seats"][1] = seat;
        let id = hand_over(server.address, &bo, &game).await;
        assert_eq!(column(&server.record(id).await.json()["players"], "name"), json!(["Ada", name]));
    }
    let page = history(&mut ada).await;
    assert_eq!((page["games"].as_array().unwrap().len(), &page["rivals"]), (4, &json!([])));
    assert_eq!([people(&mut ada).await, history(&mut bo).await["games"].take()], [json!([]), json!([])]);
}

#[tokio::test]
async fn a_late_game_takes_its_place_in_time_and_leaves_the_table_and_the_streak_alone() {
    let (server, [mut ada, mut bo, mut cy]) = TestServer::with_players(["Ada", "Bo", "Cy"]).await;
    let with_bo = beat(&mut ada, &mut bo).await;
    let (table, friend) = (ada.room(), latest_friend(&mut ada).await);
    let with_cy = beat(&mut ada, &mut cy).await;
    let played_at = people(&mut ada).await[1]["played_at"].take();

    let mut late = Vec::new();
    for day in [5, 1, 9, 3, 12, 7, 2, 11, 4, 8, 6, 10] {
        let mut game = won([&bo, &ada], day, 1_700_000_000 - day * 86_400);
        (game["seats"][0]["name"], game["seats"][1]["name"]) = (json!("Little Bo"), json!("Ada"));
        late.push((day, hand_over(server.address, &ada, &game).await));
    }
    late.sort();
    let late = || late.iter().map(|&(_, id)| id);
    let mut listed = Vec::new();
    for page in 0..3 {
        let page = answer(&mut ada, json!({"type": "history", "page": page}), "history").await;
        listed.extend(page["games"].as_array().unwrap().iter().map(|it| it["id"].clone()));
    }
    assert_eq!(json!(listed), json!(Vec::from_iter([with_cy, with_bo].into_iter().chain(late()))));
    assert_eq!(history(&mut ada).await["rivals"][0], json!({"name": "Bo", "won": 1, "lost": 12, "tied": 0}));
    assert_eq!(column(&people(&mut ada).await, "name"), json!(["Cy", "Bo"]));
    let page = rivalry(&mut ada, &friend).await;
    assert_eq!(fields(&page, ["streak", "played_at"]), json!([1, played_at]));
    assert_eq!(
        column(&page["last"], "id"),
        json!(Vec::from_iter([with_bo].into_iter().chain(late().take(9))))
    );

    // A clock that is a little ahead gives a game that has ended now, so the next one still comes after it.
    let ahead = hand_over(server.address, &ada, &won([&ada, &bo], 0, seconds_now() + 3600)).await;
    assert_eq!(column(&people(&mut ada).await, "name"), json!(["Bo", "Cy"]));
    assert_eq!(go_to_table(&mut ada).await, table);
    let next = hand_over(server.address, &ada, &won([&ada, &bo], 20, seconds_now())).await;
    let games = history(&mut ada).await["games"].take();
    assert_eq!(json!([games[0]["id"], games[1]["id"]]), json!([next, ahead]));
}

#[tokio::test]
async fn two_who_have_met_only_on_a_device_can_open_a_table() {
    let (server, [mut ada, mut bo]) = TestServer::with_players(["Ada", "Bo"]).await;
    hand_over(server.address, &ada, &won([&ada, &bo], 0, seconds_now())).await;
    assert_eq!(server.count("rooms"), 0);
    assert_eq!(go_to_table(&mut ada).await, go_to_table(&mut bo).await);
}

#[tokio::test]
async fn an_erasure_takes_a_device_s_games_too_and_no_resend_brings_them_back() {
    let (server, [ada, bo, cy]) = TestServer::with_players(["Ada", "Bo", "Cy"]).await;
    let [mut own, mut shared] = [0, 1].map(|number| won([&ada, &bo], number, seconds_now()));
    (own["seats"][1], shared["seats"][0]["name"]) = (json!({"name": "Grandchild"}), json!("Adelheid"));
    let (own_id, shared_id) =
        (hand_over(server.address, &ada, &own).await, hand_over(server.address, &ada, &shared).await);
    let names = [b"Grandchild".into(), b"Adelheid".into()];
    assert_eq!(are_in_copies(&server, &names).await, [true; 2]);

    assert_eq!(server.signed("DELETE", "/api/me", &ada).await.status, 204);
    assert_eq!(refusal(&server, &ada, &own).await, json!([401, "unknown_token"]));
    (own["seats"][0]["token"], shared["seats"][0]["token"]) = (json!(cy.token), json!(cy.token));
    assert_eq!(refusal(&server, &cy, &own).await, json!([409, "game_erased"]));
    assert_eq!(send_game(server.address, &cy, &shared).await.json(), json!({"id": shared_id}));
    assert_eq!(server.record(own_id).await.status, 404);
    assert_former_player(server.address, shared_id, 0).await;
    assert_eq!(are_in_copies(&server, &names).await, [false; 2]);
}
