//! Asking for an offline seat from a new device.

use std::time::Duration;

use flipshift_server::testing;
use flipshift_tests::{Client, TestServer};
use serde_json::json;

use crate::{bare, both_see, flip, quick_memory};

/// Ada, whose socket has closed; Bo; and Ada's phone, which is asking for her seat.
async fn asking(server: &TestServer) -> [Client; 3] {
    let [mut ada, mut bo] = Client::pair(server.address, quick_memory()).await;
    let mut phone = Client::named(server.address, "Phone").await;
    let claim = json!({"type": "claim", "room": bo.room(), "seat": 0});
    assert_eq!(phone.refusal(&claim).await, "claim_refused");
    ada.socket.close(None).await.unwrap();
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
    let mut old_device = Client::connect(server.address).await;
    old_device.hello("Ada", Some(&ada.token)).await;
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
    assert_eq!(phone.ask(bare("leave")).await, json!({"type": "left"}));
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
