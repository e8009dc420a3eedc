//! Chat and reactions.

use flipshift_tests::prelude::*;

use crate::rooms::spectators::trio;

#[tokio::test]
async fn chat_reaches_the_whole_room_as_the_text_that_was_sent() {
    let (server, mut room) = trio().await;
    let mut outsider = server.player("Di").await;
    outsider.ask(create(2)).await;
    let text = r#"<b>"Ελένη"</b> & {0} %s \n 👩‍👩‍👧‍👦"#;
    room[1].send(chat(&format!("  {text} "))).await;
    for member in &mut room {
        assert_eq!(member.next().await, json!({"type": "chat", "seat": 1, "name": "Bo", "text": text}));
    }
    room[2].send(json!({"type": "react", "reaction": "thumbs_up"})).await;
    for member in &mut room {
        let reaction = json!({"type": "reaction", "seat": null, "name": "Cy", "reaction": "thumbs_up"});
        assert_eq!(member.next().await, reaction);
    }
    outsider.hears_nothing().await;
}

#[tokio::test]
async fn chat_is_limited_in_length_and_rate_and_holds_up_no_move() {
    let (_server, [mut ada, _bo]) = TestServer::with_game().await;
    for text in [" ", "two\nlines", "a\u{202E}b", &"é".repeat(201)] {
        assert_eq!(ada.refusal(chat(text)).await, "chat_refused");
    }
    assert_eq!(ada.refusal(json!({"type": "react", "reaction": "shrug"})).await, "chat_refused");
    for _ in 0..5 {
        assert_eq!(ada.ask(chat(&"é".repeat(200))).await["type"], "chat");
    }
    // A stalled machine earns another line now and then, but not one for each that is sent.
    let mut refusals = 0;
    for _ in 0..20 {
        refusals += usize::from(ada.ask(chat("Again")).await["code"] == "chat_refused");
    }
    assert!(refusals > 10);
    assert_eq!(ada.ask(flip(0)).await["type"], "events");
}

#[tokio::test]
async fn no_refusal_of_chat_looks_like_that_of_a_move() {
    let server = TestServer::with(|config| config.limits.messages_per_second = 2).await;
    let mut cy = server.player("Cy").await;
    for _ in 0..10 {
        assert_eq!(cy.refusal(chat("Anyone?")).await, "chat_refused");
    }
    assert!(cy.heard[1].contains("no seat") && cy.heard.concat().contains("messages a second"));

    let (server, [mut ada, _bo]) = TestServer::with_game().await;
    server.store.inject(|| Some(Fault::Fail));
    assert_eq!(ada.refusal(flip(0)).await, "unavailable");
    assert_eq!(ada.refusal(chat("Is it stuck?")).await, "chat_refused");
}

#[tokio::test]
async fn a_return_brings_the_lines_that_were_missed_and_a_restart_forgets_them() {
    let (server, [mut ada, mut bo]) = TestServer::with_game().await;
    bo.close().await;
    ada.next().await;
    ada.ask(chat("Where are you?")).await;
    let lines = json!([{"seat": 0, "name": "Ada", "text": "Where are you?"}]);
    assert_eq!(bo.again(server.address).await.next().await, json!({"type": "recent_chat", "lines": lines}));

    let server = server.restart().await;
    bo.again(server.address).await.hears_nothing().await;
}
