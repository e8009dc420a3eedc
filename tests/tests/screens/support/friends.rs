//! Other players, on plain sockets. The test server deals two pairs as 0, 1, 1, 0.

use flipshift_tests::legal_move;

use crate::prelude::*;

/// Ada's room, joined by the browser through its invitation.
pub async fn invited(server: &TestServer, browser: &Chromium, game: Value) -> Client {
    let mut ada = create_room("Ada", server.address, game, 2).await;
    browser.remember_name("Bo").await;
    browser.visit(&format!("{}r/{}", home_url(server), ada.room())).await;
    ada.until(|message| message["phase"] == "playing").await;
    ada
}

/// Ada's room for two pairs, which Bo has joined in a window. The folder holds Bo's data.
pub async fn invited_window(server: &TestServer, flags: &[&str]) -> (Client, Window, TempDir) {
    let (data, ada) = (profile_with(two_pairs()), create_room("Ada", server.address, two_pairs(), 2).await);
    let window = Window::open(&data, "Bo", &[&[&*invitation(server.address, &ada)], flags].concat()).await;
    (ada, window, data)
}

pub async fn until_presence_changes(friend: &mut Client) {
    friend.until(|message| message["events"][0]["event"] == "presence").await;
}

/// Ada misses, on the test server's deal of two pairs, and so hands over the turn.
pub async fn invited_to_move(server: &TestServer, browser: &Chromium) -> (Client, Screen) {
    let mut ada = invited(server, browser, two_pairs()).await;
    for cell in [0, 1] {
        ada.ask(json!({"type": "flip", "cell": cell})).await;
    }
    (ada, browser.until("a turn", |screen| can_flip(screen) && screen.still).await)
}

pub fn two_pairs() -> Value {
    json!({"mode": "memory", "pairs": 2, "reveal_ms": 0})
}

/// The host of a new room, who has the first move.
pub async fn create_room(name: &str, server: SocketAddr, game: Value, seats: usize) -> Client {
    let mut host = Client::named(server, name).await;
    assert_eq!(host.ask(json!({"type": "create", "game": game, "seats": seats})).await["phase"], "waiting");
    host
}

/// Sits down in the room that `link` ends with.
pub async fn join_room(name: &str, server: SocketAddr, link: &str) -> Client {
    let mut guest = Client::named(server, name).await;
    assert!(guest.join(&link[link.len() - 6..]).await["you"].is_number());
    guest
}

/// Skips what has piled up, and gives the room as it is.
pub async fn fresh_snapshot(friend: &mut Client) -> Value {
    friend.send(json!({"type": "ping"})).await;
    friend.until(|message| message["type"] == "pong").await;
    friend.send(json!({"type": "sync"})).await;
    friend.until(|message| message["type"] == "snapshot").await
}

/// Turns these cards, once the friend has the turn.
pub async fn flip_cards(friend: &mut Client, cells: &[usize]) {
    fresh_snapshot(friend).await;
    for &cell in cells {
        while friend.view().turn.is_none() || friend.view().turn != friend.view().you {
            friend.next().await;
        }
        friend.send(json!({"type": "flip", "cell": cell})).await;
        let seat = json!(friend.view().you);
        friend.until(|it| it["events"][0]["cell"] == cell && it["events"][0]["seat"] == seat).await;
    }
}

pub fn three_pairs() -> Value {
    json!({"mode": "memory", "pairs": 3, "reveal_ms": 500})
}

pub fn invitation(server: SocketAddr, host: &Client) -> String {
    format!("http://{server}/r/{}", host.room())
}

/// Moves at random until the game ends.
pub async fn play_at_random(friend: &mut Client) {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut moved_at = None;
    while friend.view().phase != Phase::Finished {
        let view = friend.view();
        if view.turn.is_some() && view.turn == view.you && moved_at.replace(view.ply) != Some(view.ply) {
            friend.send(legal_move(view, &mut rng).unwrap().to_json()).await;
        }
        friend.next().await;
    }
}

/// A window of Ada, who is connected as `player`, on a device that she shares with `others`.
pub async fn window_of(
    player: &Client,
    server: &TestServer,
    language: &str,
    others: &[String],
) -> (Window, TempDir) {
    let (data, url) = (profile_with(two_pairs()), format!("http://{}", server.address));
    let identity = json!({"place": {"remote": url}, "slot": 0, "token": player.token});
    let others: Value =
        others.iter().zip(1..).map(|(name, slot)| json!({"slot": slot, "name": name})).collect();
    let profile = json!({
        "name": "Ada", "server": url, "last_played": identity["place"], "identities": [identity], "companions": others
    });
    fs::write(data.path().join("profiles/1/profile.json"), profile.to_string()).unwrap();
    (Window::open_with(&[("LANGUAGE", language)], &data, "Ada", &["--size", "360x640"]).await, data)
}
