//! How long a player waits for the page. `scripts/soak speed` runs it.

use std::time::Instant;
use tokio::time::{interval, sleep};

use crate::prelude::*;

const RUNS: usize = 7;

const ROUND_TRIP: Duration = Duration::from_millis(150);

/// Taps a card as soon as one can be tapped, and notes when the server has accepted that.
const EAGER: &str = "new MutationObserver(() => {
    const card = [...document.querySelectorAll('#mirror > button:not([aria-disabled])')].find((it) => it.textContent.startsWith('Face down'));
    if (card && !window.tapped) (window.tapped = true), card.click();
  }).observe(document, {subtree: true, childList: true, attributes: true});
  window.accepted = new Promise((note) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      this.addEventListener('message', ({ data }) => data.includes('flipped') && note(performance.now()));
      send.call(this, text);
    };
  })";

/// A clock for each key, which stops at the first frame that is drawn after it.
const KEY_TO_FRAME: &str = "window.waits = []; addEventListener('keydown', async () => {
    const before = watcher.draws;
    let frames = 0;
    while (watcher.draws === before) await new Promise((next) => requestAnimationFrame(() => setTimeout(next))), frames++;
    waits.push(frames);
  })";

/// The test server lets the lowest seat begin, so that is left free.
async fn room_whose_guest_begins(server: &TestServer) -> Client {
    let game = json!({"mode": "memory", "pairs": 10});
    let mut first = create_room("Cy", server.address, game.clone(), 3).await;
    let mut ada = join_room("Ada", server.address, &first.room()).await;
    first.send(json!({"type": "leave"})).await;
    ada.until(|message| message["host"] == 1).await;
    ada.ask(json!({"type": "configure", "game": game, "seats": 2})).await;
    ada
}

/// In milliseconds: with an empty cache, and on the next visit.
async fn until_the_first_flip() -> [f64; 2] {
    let (server, phone) = server_and_phone().await;
    phone.limit_to_20_megabits().await;
    phone.remember_name("Bo").await;
    phone.before_each_page(EAGER).await;
    let mut times = [0.0; 2];
    for time in &mut times {
        let mut ada = room_whose_guest_begins(&server).await;
        phone.visit("about:blank").await;
        // For the browser to finish starting, or writing its cache.
        sleep(Duration::from_secs(2)).await;
        phone.visit(&format!("http://{HOST}:{}/r/{}", server.address.port(), ada.room())).await;
        ada.until(|message| message["events"][0]["event"] == "flipped").await;
        *time = phone.eval("accepted").await.as_f64().unwrap();
    }
    times
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "a benchmark, in scripts/soak"]
async fn from_an_invitation_to_the_first_flip() {
    let mut runs = Vec::new();
    for _ in 0..RUNS {
        runs.push(until_the_first_flip().await);
    }
    for (visit, name) in ["An empty cache", "A second visit"].into_iter().enumerate() {
        let mut times: Vec<f64> = runs.iter().map(|run| run[visit].round()).collect();
        times.sort_by(f64::total_cmp);
        println!("{name}: median {} ms, of {times:?}", times[RUNS / 2]);
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "a benchmark, in scripts/soak"]
async fn keys_in_2048_over_a_slow_link() {
    const KEYS: usize = 250;
    let server = page_server().await;
    let (proxy, phone) = (Proxy::delayed(server.address, ROUND_TRIP).await, Chromium::phone().await);
    // A page would play alone on its own host, so this continues a game that is on the server.
    let mut bo = Client::named(server.address, "Bo").await;
    bo.create(json!({"mode": "2048", "size": 5}), 1).await;
    bo.close().await;
    let players = json!([{"slot": 0, "name": "Bo"}]);
    let game = json!({"place": "own", "room": bo.room(), "players": players, "hosted": false, "title": "2048", "others": []});
    let identities = json!([{"place": "own", "slot": 0, "token": bo.token}]);
    phone.remember(json!({"name": "Bo", "identities": identities, "unfinished": [game]})).await;
    phone.visit(&format!("http://{}/", proxy.address)).await;
    phone.click_for("Continue 2048", "0 moves").await;
    let mut watcher = Client::named(server.address, "Ada").await;
    watcher.watch(&bo.room()).await;
    phone.until("stillness", |screen| screen.still && screen.says("1 watching")).await;
    phone.eval(KEY_TO_FRAME).await;

    let press = async {
        let mut beat = interval(Duration::from_millis(40));
        for key in ["Left", "Down", "Right", "Up"].into_iter().cycle().take(KEYS) {
            beat.tick().await;
            phone.send_key(key).await;
        }
    };
    let began = Instant::now();
    tokio::select! {
        () = press => {}
        _ = watcher.until(|_| false) => {}
    }
    let (moves, seconds) = (watcher.view().ply, began.elapsed().as_secs_f64());
    let waits = phone.eval("[1, 2].map((most) => waits.filter((it) => it <= most).length)").await;
    println!(
        "{moves} moves in {seconds:.1} s, {:.1} a second. Of {KEYS} keys, drawn within one frame and two: {waits}",
        moves as f64 / seconds
    );
}
