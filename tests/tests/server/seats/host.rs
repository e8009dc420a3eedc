//! What a room's host may do, and who is the host after they leave.

use flipshift_tests::prelude::*;

use super::waiting;

fn configure(seats: usize) -> Value {
    json!({"type": "configure", "game": {"mode": "2048"}, "seats": seats})
}

#[tokio::test]
async fn when_the_host_leaves_the_next_player_configures_and_starts() {
    let (_server, [mut ada, mut bo]) = waiting().await;
    for request in [configure(4), bare("start"), json!({"type": "remove", "seat": 0})] {
        assert_eq!(bo.refusal(request).await, "not_host");
    }
    assert_eq!(ada.ask(bare("leave")).await, bare("left"));
    assert_eq!(ada.refusal(bare("sync")).await, "not_playing");
    let view = bo.next().await;
    assert_eq!(json!([view["host"], view["seats"][0]]), json!([1, null]));

    assert_eq!(bo.refusal(configure(1)).await, "not_allowed");
    assert_eq!(bo.refusal(configure(5)).await, "bad_settings");
    let game = json!({"mode": "2048", "size": 4, "again_on_merge": true});
    assert_eq!(bo.ask(configure(2)).await["game"], game);
    let view = bo.ask(bare("start")).await;
    assert_eq!(json!([view["phase"], view["turn"], view["expects"]]), json!(["playing", 1, "shift"]));
    for request in [configure(2), bare("start"), bare("rematch")] {
        assert_eq!(bo.refusal(request).await, "not_allowed");
    }
}

#[tokio::test]
async fn the_host_removes_a_player_between_games() {
    let (_server, [mut ada, mut bo]) = waiting().await;
    for seat in [0, 2, 9] {
        assert_eq!(ada.refusal(json!({"type": "remove", "seat": seat})).await, "not_allowed");
    }
    assert_eq!(ada.ask(json!({"type": "remove", "seat": 1})).await["seats"][1], json!(null));
    assert_eq!(bo.next().await, json!({"type": "left", "reason": "removed"}));
    assert_eq!(bo.refusal(flip(0)).await, "not_playing");
}

#[tokio::test]
async fn someone_removed_is_still_out_after_a_restart() {
    let (server, [mut ada, bo]) = waiting().await;
    assert_eq!(ada.ask(json!({"type": "remove", "seat": 1})).await["barred"], json!(["Bo"]));

    let server = server.restart().await;
    let (mut ada, mut bo) = (ada.again(server.address).await, server.log_in("Not Bo", &bo.token).await);
    assert_eq!([&bo.join(&ada.room()).await["code"], &bo.watch(&ada.room()).await["code"]], ["removed"; 2]);
    assert_eq!(ada.ask(json!({"type": "readmit", "name": "Bo"})).await["barred"], Value::Null);
    assert_eq!(bo.join(&ada.room()).await["you"], 1);
}
