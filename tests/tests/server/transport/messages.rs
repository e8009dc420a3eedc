//! The order of answers, and messages that are malformed or too long.

use flipshift_tests::prelude::*;
use futures_util::SinkExt;
use tokio_tungstenite::tungstenite::Message;

#[tokio::test]
async fn messages_sent_without_waiting_are_answered_in_order() {
    let server = TestServer::start().await;
    let mut ada = server.connect().await;
    let hello = json!({"type": "hello", "protocol": 1, "name": "Ada"});
    for message in [hello, create(1), flip(0), flip(0), bare("ping"), bare("leave")] {
        ada.send(message).await;
    }
    for kind in ["welcome", "snapshot", "events", "error"] {
        assert_eq!(ada.next().await["type"], kind);
    }
    assert_eq!([ada.next().await, ada.next().await], [bare("pong"), bare("left")]);
}

#[tokio::test]
async fn a_bad_message_leaves_the_connection_open() {
    let server = TestServer::start().await;
    let mut ada = server.connect().await;
    assert_eq!(ada.refusal(bare("ping")).await, "bad_message");
    for name in ["", " \u{200B} ", "a\nb", "a\u{202E}b", &"x".repeat(25)] {
        assert_eq!(ada.hello(name, None).await["code"], "bad_name");
    }
    assert_eq!(ada.hello("Ada", None).await["type"], "welcome");
    assert_eq!(ada.hello("Ada", None).await["code"], "bad_message");
    let deep = format!(r#"{{"type":"create","game":{}"#, "[".repeat(10_000));
    let fields = [r#"{"type":"flip"}"#, r#"{"type":"flip","cell":"3"}"#, r#"{"type":"shift","dir":"in"}"#];
    for text in ["", "{", "7", r#"["ping"]"#, "{}", r#"{"type":"dance"}"#, &deep].into_iter().chain(fields) {
        assert_eq!(ada.refusal(text).await, "bad_message", "{text}");
    }
    ada.socket.send(Message::binary(bare("ping").to_string())).await.unwrap();
    assert_eq!(ada.next().await["code"], "bad_message");
    assert_eq!(ada.ask(bare("ping")).await, bare("pong"));
}

#[tokio::test]
async fn another_protocol_is_told_so_and_closed() {
    let server = TestServer::start().await;
    let mut client = server.connect().await;
    assert_eq!(client.refusal(json!({"type": "hello", "protocol": 2})).await, "unsupported_protocol");
    assert_eq!(client.closed().await, Some(1002));
}

#[tokio::test]
async fn a_message_over_16_384_bytes_closes_with_1009() {
    let server = TestServer::start().await;
    for too_long in [16_385, 3_000_000] {
        let mut ada = server.player("Ada").await;
        let ping = |length: usize| format!("{}{}", bare("ping"), " ".repeat(length - 15));
        assert_eq!(ada.ask(ping(16_384)).await["type"], "pong");
        ada.send(ping(too_long)).await;
        assert_eq!(ada.closed().await, Some(1009));
    }
}
