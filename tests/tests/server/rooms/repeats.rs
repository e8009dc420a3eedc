//! A request that is sent again counts once.

use flipshift_tests::prelude::*;

fn numbered(mut message: Value, wish: u64) -> Value {
    message["wish"] = wish.into();
    message
}

#[tokio::test]
async fn a_wish_that_is_sent_again_counts_once_also_after_a_restart() {
    let server = TestServer::start().await;
    let mut ada = server.host(4).await;
    assert_eq!(ada.answers(numbered(chat("Hi"), 7000)).await.len(), 1);
    assert_eq!(ada.answers(numbered(chat("Hi"), 7000)).await, [""; 0]);
    ada.answers(numbered(add_bot("easy"), 7001)).await;
    ada.answers(numbered(chat("Still there?"), 7002)).await;

    let server = server.restart().await;
    let (room, mut ada) = (ada.room(), server.log_in("Ada", &ada.token).await);
    ada.ask(numbered(json!({"type": "return", "room": room}), 7002)).await;
    assert_eq!(ada.answers(numbered(add_bot("easy"), 7001)).await, [""; 0]);
    assert_eq!(ada.sync().await["seats"][2], Value::Null);
    let doubt = ada.ask(numbered(chat("Still there?"), 7002)).await;
    assert_eq!((&doubt["reason"], &doubt["wish"]), (&json!("unconfirmed"), &json!(7002)));

    ada.answers(bare("start")).await;
    let late = json!({"type": "resign", "wish": 7003, "round": 0});
    assert_eq!(ada.refusal_reason(late).await, "earlier_round");
}
