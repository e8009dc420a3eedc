//! A tab that is hidden, and a network that comes and goes.

use crate::prelude::*;

#[tokio::test]
async fn a_hidden_tab_keeps_its_seat_draws_nothing_and_is_current_on_return() {
    let (server, phone) = server_and_phone().await;
    let mut ada = invited(&server, &phone, two_pairs()).await;
    phone.until("the deal", |screen| screen.cells().count() == 4 && screen.still).await;
    phone.hide().await;
    for cell in [0, 3] {
        ada.ask(json!({"type": "flip", "cell": cell})).await;
    }
    assert_eq!(ada.ask(json!({"type": "sync"})).await["seats"][1]["online"], true);
    // Frozen is what a tab becomes after minutes in the background: no timers, and no socket.
    phone.call("Page.setWebLifecycleState", json!({"state": "frozen"})).await;
    ada.send(json!({"type": "flip", "cell": 1})).await;
    phone.call("Page.setWebLifecycleState", json!({"state": "active"})).await;
    phone.show().await;
    let is_current = |screen: &Screen| {
        screen.says("Ada: 1 pair") && screen.cells().count() == 2 && !screen.says("Face down, row 1")
    };
    let rest = phone.until("the board as it is now", |screen| is_current(screen) && screen.still).await;
    for _ in 0..20 {
        assert_eq!(phone.screen().await.frame, rest.frame, "an idle page draws nothing");
    }
}

async fn sees_online(ada: &mut Client, online: bool) {
    while ada.view().seated().last().unwrap().1.online != online {
        ada.next().await;
    }
}

#[tokio::test]
async fn a_hidden_tab_chimes_and_says_who_has_come_and_whose_turn_it_is() {
    let (server, phone) = server_and_phone().await;
    let mut ada = create_room("Ada", server.address, two_pairs(), 3).await;
    let link = invitation(server.address, &ada);
    phone.visit(&link).await;
    phone.click_for("Join the game", "Ada: Host").await;
    phone.still().await;
    phone.hide().await;
    phone.eval("watcher.draws = watcher.sounds = 0").await;

    let _cy = join_room("Cy", server.address, &link).await;
    phone.until_true("document.title === 'Cy joined - Flipshift' && watcher.sounds === 1").await;
    flip_cards(&mut ada, &[0, 1]).await;
    phone.until_true("document.title === 'Your turn - Flipshift' && watcher.sounds === 2").await;
    assert_eq!(phone.eval("watcher.draws").await, 0);
    phone.show().await;
    click_cards(&phone, &[0, 1]).await;
    phone.until("the plain title", |screen| screen.title == "Flipshift").await;
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn a_token_that_comes_while_the_tab_is_hidden_is_saved() {
    let (server, phone) = server_and_phone().await;
    let hold_hello = "{ const real = WebSocket.prototype.send, go = new Promise((it) => (window.letGo = it));
        WebSocket.prototype.send = function (text) { go.then(() => real.call(this, text)); }; }";
    phone.before_each_page(hold_hello).await;
    phone.visit(&home_url(&server)).await;
    phone.click("Play a friend").await;
    phone.hide().await;
    let has_token = "Object.values(localStorage).some((it) => JSON.parse(it).identities?.some((it) => it.place === 'own'))";
    assert_eq!(phone.eval(has_token).await, false);
    phone.eval("letGo()").await;
    phone.until_true(has_token).await;
}

#[tokio::test]
async fn the_return_of_the_network_or_of_the_player_reconnects_with_no_timer() {
    let (server, phone) = server_and_phone().await;
    let stoppable = "{ const real = setTimeout;
        window.setTimeout = (run, wait) => real(() => (window.stopped && wait > 0) || run(), wait);
        window.sockets = [];
        window.WebSocket = class extends WebSocket { constructor(...all) { super(...all); sockets.push(this); } }; }";
    phone.before_each_page(stoppable).await;
    let (mut ada, proxy) =
        (create_room("Ada", server.address, two_pairs(), 2).await, Proxy::to(server.address).await);
    phone.remember_name("Bo").await;
    phone.visit(&invitation(proxy.address, &ada)).await;
    phone.sees("Ada's turn").await;
    phone.eval("stopped = true").await;

    for is_network in [true, false] {
        proxy.cut().await;
        sees_online(&mut ada, false).await;
        phone.until_true("sockets.every((it) => it.readyState === WebSocket.CLOSED)").await;
        proxy.set(Traffic::Up);
        if is_network {
            phone.set_offline(true).await;
            phone.set_offline(false).await;
        } else {
            phone.hide().await;
            phone.show().await;
        }
        sees_online(&mut ada, true).await;
    }
}

#[tokio::test]
async fn the_screen_stays_awake_during_a_game_and_no_longer() {
    let (server, phone) = server_and_phone().await;
    let note_locks = "window.locks = []; { const real = WakeLock.prototype.request;
        WakeLock.prototype.request = async function (kind) { return locks[locks.push(await real.call(this, kind)) - 1]; }; }";
    phone.before_each_page(note_locks).await;
    let mut ada = create_room("Ada", server.address, two_pairs(), 2).await;
    phone.remember_name("Bo").await;
    phone.visit(&invitation(server.address, &ada)).await;
    let held = |count| format!("locks.filter((it) => !it.released).length === {count}");
    phone.until_true(&held(1)).await;
    phone.hide().await;
    phone.until_true(&held(0)).await;
    phone.show().await;
    phone.until_true(&held(1)).await;
    ada.send(json!({"type": "resign"})).await;
    phone.until_true(&held(0)).await;
    phone.assert_no_errors().await;
}
