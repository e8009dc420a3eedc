//! Moving a seat to a new device.

use flipshift_tests::prelude::*;

/// Ada, whose socket has closed; Bo; and Ada's phone, which is asking for her seat.
async fn asking(server: &TestServer) -> [Client; 3] {
    let [mut ada, mut bo] = server.quick_game().await;
    let mut phone = server.player("Phone").await;
    let claim = json!({"type": "claim", "room": bo.room(), "seat": 0});
    assert_eq!(phone.refusal(&claim).await, "claim_refused");
    ada.close().await;
    bo.next().await;

    assert_eq!(phone.join(&bo.room()).await["offline"], json!([{"seat": 0, "name": "Ada"}]));
    assert_eq!(phone.ask(claim).await, json!({"type": "claiming", "room": bo.room(), "seat": 0}));
    assert_eq!(bo.next().await["events"], json!([{"event": "claim", "seat": 0, "name": "Phone"}]));
    [ada, bo, phone]
}

#[tokio::test]
async fn an_accepted_claim_moves_the_seat_for_good() {
    let server = TestServer::with(|config| testing::timing(config).claim_after = Duration::ZERO).await;
    let [ada, mut bo, mut phone] = asking(&server).await;
    let accept = json!({"type": "answer_claim", "seat": 0, "accept": true});
    assert_eq!(phone.refusal(&accept).await, "not_playing");
    assert_eq!(bo.ask(&accept).await["seats"][0]["name"], "Ada");
    assert_eq!(phone.next().await["you"], 0);
    assert_eq!(bo.refusal(accept).await, "not_allowed");
    both_see(&mut phone, &mut bo, flip(0)).await;

    let server = server.restart().await;
    phone.again(server.address).await;
    let mut old_device = server.log_in("Ada", &ada.token).await;
    assert_eq!(old_device.join(&bo.room()).await["code"], "room_full");
}

#[tokio::test]
async fn a_claim_can_be_refused() {
    let server = TestServer::start().await;
    let [_ada, mut bo, mut phone] = asking(&server).await;
    let answer = bo.ask(json!({"type": "answer_claim", "seat": 0, "accept": false})).await;
    assert_eq!(answer["events"], json!([{"event": "claim", "seat": 0, "name": null}]));
    assert_eq!(phone.next().await["code"], "claim_refused");
}

#[tokio::test]
async fn a_claim_lapses_when_the_owner_returns_or_the_claimant_goes() {
    let server = TestServer::start().await;
    let [ada, _bo, mut phone] = asking(&server).await;
    assert_eq!(ada.again(server.address).await.view().seat(0).unwrap().claim, None);
    assert_eq!(phone.next().await["code"], "claim_refused");

    let [_ada, mut bo, mut phone] = asking(&server).await;
    assert_eq!(phone.ask(bare("leave")).await, bare("left"));
    assert_eq!(bo.next().await["events"], json!([{"event": "claim", "seat": 0, "name": null}]));
}

#[tokio::test]
async fn a_claim_needs_someone_to_agree() {
    let server = TestServer::start().await;
    let [ada, bo, mut phone] = asking(&server).await;
    drop(bo);
    assert_eq!(phone.next().await["code"], "claim_refused");
    let answer = phone.ask(json!({"type": "claim", "room": ada.room(), "seat": 0})).await;
    assert!(answer["message"].as_str().unwrap().starts_with("Nobody is in the room to agree"));
}

#[tokio::test]
async fn someone_whose_seat_is_offline_is_offered_it_before_a_second_one() {
    let server = TestServer::with(|config| testing::timing(config).claim_after = Duration::ZERO).await;
    let [mut ada, mut phone] = server.players(["Ada", "Phone"]).await;
    let room = ada.ask(create(2)).await["room"].take();
    drop(ada);
    server.let_rooms_sleep([]).await;
    let answer = phone.ask(json!({"type": "join", "room": room, "ask_first": true})).await;
    assert_eq!((&answer["code"], &answer["can_sit"]), (&json!("room_full"), &json!(true)));
    assert_eq!(answer["offline"], json!([{"seat": 0, "name": "Ada"}]));
    let seated = phone.answers(json!({"type": "claim", "room": room, "seat": 0})).await.pop().unwrap();
    assert_eq!(json!([seated["you"], seated["phase"], seated["seats"][1]]), json!([0, "waiting", null]));

    let mut bo = server.player("Bo").await;
    assert_eq!(bo.ask(json!({"type": "join", "room": room, "ask_first": true})).await["phase"], "playing");
}

#[tokio::test]
async fn a_seat_that_is_online_moves_at_once_and_only_by_its_own_player_s_word() {
    let (server, [mut ada, mut bo]) = TestServer::with_game().await;
    let mut phone = server.player("Phone").await;
    assert_eq!(phone.join(&ada.room()).await["online"][0], json!({"seat": 0, "name": "Ada"}));
    let take_over = json!({"type": "take_over", "room": ada.room(), "seat": 0});
    assert_eq!(phone.ask(take_over).await["type"], "claiming");
    let accept = json!({"type": "answer_claim", "seat": 0, "accept": true});
    assert_eq!(bo.refusal_reason(accept.clone()).await, "owner_decides");
    assert_eq!(ada.answers(accept).await.pop().unwrap(), json!({"type": "left", "reason": "moved"}));
    assert_eq!(phone.next().await["seats"][0]["name"], "Ada");
    assert_eq!(phone.ask(flip(0)).await["events"][0]["event"], "flipped");
    assert_eq!(ada.refusal(flip(1)).await, "not_playing");
}
