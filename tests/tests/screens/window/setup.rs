//! Settings count once, and none carries over unseen to another game or person.

use crate::prelude::*;

#[tokio::test]
async fn a_head_start_and_a_record_stay_with_their_person_and_a_clock_is_in_sight() {
    let data = profile_with(json!({"mode": "memory", "turn_seconds": 60}));
    let window = Window::open(&data, "Ada", &["--size", "360x640"]).await;
    let with = async |name: &str| {
        set_up_with(&window, &[]).await;
        add_company(&window, window.fill_in(name)).await;
    };
    with("Kid").await;
    window.sees("60 s a turn").await;
    window.click_for("Head start", "The head start is for Kid.").await;
    window.check("setup-head-start").await;
    window.click_for("Start", "Kid: 3 pairs. Head start of 3 pairs").await;
    window.check("game-head-start").await;
    window.click_for("Rules", "Kid begins with 3 pairs.").await;
    window.key("Escape").await;
    let give_up = async || {
        window.click("Menu").await;
        window.click_for("Resign", "Who resigns?").await;
    };
    give_up().await;
    window.click("I am sure").await;
    window.click_for("Ada resigns", "Kid wins!").await;
    window.check("result-head-start").await;
    let leave_gently = async || {
        window.click_each(&["Leave", "I am sure", "Leave"]).await;
        window.sees("Play a friend").await;
    };
    leave_gently().await;

    let against_computer = set_up_with(&window, &["Computer"]).await;
    assert!(against_computer.says("60 s a turn") && !against_computer.says("The head start is"));
    window.key("Escape").await;
    with("Gran").await;
    window.until("no head start", |screen| !screen.says("The head start is")).await;
    window.click("Classic").await;
    window.until("no clock", |screen| !screen.says("s a turn")).await;
    assert!(!window.click_for("Start", "Gran: 0 pairs").await.says("1 win"));
    give_up().await;
    window.click_for("Gran resigns", "Ada wins!").await;
    window.click_for("Leave", "Play a friend").await;

    window.click("History").await;
    assert!(window.click_for("Friends", "Kid: 0 won · 1 lost").await.says("Gran: 1 won · 0 lost"));
    window.click("Games").await;
    let again = window.click_for("Play again: Memory, 10 pairs · 60 s a turn", "Kid: 3 pairs").await;
    assert!(again.says("Ada: 0 pairs"));
}

#[tokio::test]
async fn on_a_slow_link_every_tap_counts_and_a_new_name_just_changes() {
    let (server, data) = (plain_server().await, profile_with(two_pairs()));
    let proxy = Proxy::delayed(server.address, SLOW).await;
    let window = Window::on(proxy.address, &data, "Ada").await;
    let mut bo = guest_after_three_taps(&window, &server).await;
    window.click("Room options").await;
    window.click("Let others watch").await;
    window.click("Allow chat").await;
    let off = json!({"chat": false, "watching": false, "listed": false});
    eventually("both are off", async || fresh_snapshot(&mut bo).await["options"] == off).await;
    window.key("Escape").await;

    window.click_for("Start with 2", "Your turn").await;
    let calls = proxy.connections_made();
    window.click_each(&["Menu", "Settings", "Change name"]).await;
    window.fill_in("Zoe").await;
    window.key("Return").await;
    window.sees("Zoe: 0 pairs").await;
    assert_eq!(proxy.connections_made(), calls);
}

async fn guest_after_three_taps(window: &Window, server: &TestServer) -> Client {
    let link = host_room(window).await;
    for _ in 0..3 {
        window.click("Seats: more").await;
    }
    let mut watcher = Client::named(server.address, "Cy").await;
    watcher.watch(&link[link.len() - 6..]).await;
    eventually("five seats", async || {
        fresh_snapshot(&mut watcher).await["seats"].as_array().unwrap().len() == 5
    })
    .await;
    join_room("Bo", server.address, &link).await
}
