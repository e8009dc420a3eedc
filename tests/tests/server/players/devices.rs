//! Listing and revoking devices, and coming back by a recovery key.

use flipshift_tests::{players::*, prelude::*};

use super::with_people;

#[tokio::test]
async fn a_revoked_device_loses_its_connections_its_code_and_its_key_and_the_person_loses_nothing() {
    let (server, [mut laptop, mut bo]) = with_people(["Ada", "Bo"]).await;
    let mut phone = add_device(server.address, &mut laptop, false).await;
    let listed = devices(server.address, &laptop).await;
    assert_eq!(column(&listed, "this"), json!([true, null]));
    assert_eq!(column(&listed, "name"), json!(["", "Firefox on Android"]));
    let mut other_tab = server.log_in("Ada", &phone.token).await;
    let (code, key) = (show_code(&mut other_tab).await, make_key(server.address, &phone).await);
    meet(&mut phone, &mut bo, quick_memory()).await;

    let path = device_path(server.address, &phone).await;
    for (asker, status) in [(&bo, 404), (&laptop, 204), (&laptop, 404), (&phone, 401)] {
        assert_eq!(server.signed("DELETE", &path, asker).await.status, status);
    }
    assert_signed_out(&mut phone).await;
    assert_signed_out(&mut other_tab).await;
    assert_eq!(server.player("Eve").await.refusal(pair_with(&code)).await, "pair_refused");
    assert_eq!(try_key(server.address, &key).await.status, 404);
    assert_eq!(fields(&laptop.join(&bo.room()).await, ["phase", "you"]), json!(["playing", 0]));

    let server = server.restart().await;
    assert_unknown(server.address, &phone).await;
    assert_eq!(column(&devices(server.address, &laptop).await, "this"), json!([true]));
}

#[tokio::test]
async fn the_first_device_can_be_revoked_and_a_key_that_another_made_stays() {
    let (server, [mut laptop]) = with_people(["Ada"]).await;
    let phone = add_device(server.address, &mut laptop, false).await;
    let (key, path) = (make_key(server.address, &phone).await, device_path(server.address, &laptop).await);
    assert_eq!(server.signed("DELETE", &path, &phone).await.status, 204);
    assert_signed_out(&mut laptop).await;
    assert_unknown(server.address, &laptop).await;
    assert_eq!(try_key(server.address, &key).await.status, 200);
}

#[tokio::test]
async fn the_latest_key_brings_a_person_back_with_their_friends() {
    let (server, [mut ada, mut bo]) = with_people(["Ada", "Bo"]).await;
    beat(&mut ada, &mut bo).await;
    let (replaced, key) = (make_key(server.address, &ada).await, make_key(server.address, &ada).await);

    let server = server.restart().await;
    for wrong in [&replaced, "", "no key", &ada.token] {
        assert_eq!(try_key(server.address, wrong).await.status, 404, "{wrong}");
    }
    let mut phone = recover(server.address, &key.to_lowercase().replace('-', " ")).await;
    assert_eq!(fields(&people(&mut phone).await[0], ["name", "won"]), json!(["Bo", 1]));
    let listed = server.signed("GET", "/api/me/devices", &phone).await.json();
    assert_eq!(
        (column(&listed["devices"], "this"), &listed["has_recovery_key"]),
        (json!([null, true]), &json!(true))
    );
}

#[tokio::test]
async fn a_person_s_routes_need_a_token() {
    let server = TestServer::start().await;
    for route in ["GET /api/me", "GET /api/me/devices", "POST /api/me/recovery", "DELETE /api/me"] {
        let (method, path) = route.split_once(' ').unwrap();
        let reply = flipshift_tests::request(server.address, method, path, &[], "").await;
        assert_eq!((reply.status, &reply.json()["type"]), (401, &json!("error")), "{route}");
    }
}
