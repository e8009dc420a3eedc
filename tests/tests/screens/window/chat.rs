//! A line of chat arrives once or is marked as unsent, whatever the connection does.

use crate::prelude::*;

#[tokio::test]
async fn chat_that_was_missed_comes_with_the_return_and_an_offer_lapses_with_its_maker() {
    let (server, data) = (plain_server().await, profile_with(two_pairs()));
    let proxy = Proxy::to(server.address).await;
    let mut ada = create_room("Ada", server.address, two_pairs(), 2).await;
    let window = Window::open(&data, "Bo", &[&invitation(proxy.address, &ada)]).await;
    window.sees("Ada's turn").await;
    proxy.cut().await;
    for text in ["Are you there?", "I give up"] {
        ada.send(json!({"type": "chat", "text": text})).await;
    }
    ada.until(|message| message["text"] == "I give up").await;
    proxy.set(Traffic::Up);
    assert!(window.click_for("Chat, unread", "Ada: I give up").await.says("Ada: Are you there?"));
    window.click("Close").await;

    ada.send(json!({"type": "resign"})).await;
    ada.send(json!({"type": "rematch"})).await;
    window.sees("Wants a rematch").await;
    drop(ada);
    window.sees("Offline").await;
    assert!(window.click_for("Rematch", "Waiting for Ada").await.says("You win!"));
}

#[tokio::test]
async fn a_line_arrives_once_or_is_marked_and_a_leave_outlasts_the_window() {
    let (server, data) = (plain_server().await, profile_with(two_pairs()));
    let (proxy, mut ada) =
        (Proxy::to(server.address).await, create_room("Ada", server.address, two_pairs(), 2).await);
    let window = Window::open(&data, "Bo", &[&invitation(proxy.address, &ada), "--size", "360x640"]).await;
    window.click("Chat").await;
    let say = async |text: &str| {
        window.click("Message").await;
        window.fill_in(text).await;
        window.key("Return").await;
        window.sees(&format!("Sending: {text}")).await;
    };
    proxy.set(Traffic::AnswersLost);
    say("One").await;
    ada.until(|message| message["text"] == "One").await;
    proxy.cut().await;
    proxy.set(Traffic::Up);
    window.until("its confirmation", |screen| screen.says("Bo: One") && !screen.says("Sending")).await;

    proxy.cut().await;
    say("Two").await;
    ada.send(json!({"type": "options", "chat": false})).await;
    fresh_snapshot(&mut ada).await;
    proxy.set(Traffic::Up);
    window.hears("Your message was not sent").await;
    ada.send(json!({"type": "options", "chat": true})).await;
    window.click_for("Chat", "Not sent: Two").await;
    window.check("chat-not-sent").await;
    window.click_for("Send again", "Bo: Two").await;
    fresh_snapshot(&mut ada).await;
    let heard =
        |text: &str| ada.heard.iter().filter(|it| it.contains(&format!(r#""text":"{text}""#))).count();
    assert_eq!([heard("One"), heard("Two")], [1, 1]);

    // Of two lines that are on their way when the window closes, the first has arrived.
    proxy.set(Traffic::AnswersLost);
    say("Three").await;
    say("Four").await;
    window.fill_in("Fi").await;
    ada.until(|message| message["text"] == "Three").await;
    window.ask_to_close();
    window.exit_status().await;
    proxy.cut().await;
    proxy.set(Traffic::Up);
    let window = Window::open(&data, "Bo", &[&invitation(proxy.address, &ada), "--size", "360x640"]).await;
    window.click_for("Chat", "Bo: Three").await;
    let screen = window.sees("Not sent: Four").await;
    assert!(!screen.says("Not sent: Three"));
    assert_eq!(screen.control("Message").unwrap().value, "Fi");

    proxy.cut().await;
    window.click("Menu").await;
    window.click_for("Leave", "Leave the game?").await;
    window.click_for("Leave", "Play a friend").await;
    window.ask_to_close();
    window.exit_status().await;
    assert_eq!(fresh_snapshot(&mut ada).await["phase"], "playing");
    proxy.set(Traffic::Up);
    let _window = Window::open(&data, "Bo", &[]).await;
    eventually("the seat is free", async || fresh_snapshot(&mut ada).await["seats"][1].is_null()).await;
    let profile = data.path().join("profiles/1/profile.json");
    let departures =
        || serde_json::from_slice::<Value>(&fs::read(&profile).unwrap()).unwrap()["departures"].take();
    eventually("that is noted", async || departures() == json!([])).await;
}
