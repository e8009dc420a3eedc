//! How long a player waits for the page. `scripts/soak speed` runs it.

use std::time::Instant;
use tokio::time::{interval, sleep};

use super::pages::{HIDE_THE_TEST, compare, pages, percentile, server_and_phone_for};
use crate::prelude::*;

const RUNS: usize = 7;

const ROUND_TRIP: Duration = Duration::from_millis(150);

/// Taps a card as soon as one can be tapped, and notes when the server has accepted that.
const EAGER: &str = "new MutationObserver(() => {
    const card = [...document.querySelectorAll('#mirror > button:not([aria-disabled])')].find((it) => it.textContent.startsWith('Face down'));
    if (card && !window.tapped) (window.tapped = performance.now()), card.click();
  }).observe(document, {subtree: true, childList: true, attributes: true});
  window.accepted = new Promise((note) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      this.addEventListener('message', ({ data }) => data.includes('flipped') && note(performance.now()));
      send.call(this, text);
    };
  })";

/// The path and the size of all that had arrived by that tap.
const FETCHED: &str = "['navigation', 'resource'].flatMap((kind) => performance.getEntriesByType(kind))
    .filter((it) => it.responseEnd <= tapped).map((it) => [new URL(it.name).pathname, it.encodedBodySize])";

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

struct Visit {
    millis: f64,
    fetched: Vec<(String, u64)>,
}

impl Visit {
    /// A browser takes brotli only over HTTPS, so this adds up the files that the server would send.
    fn megabytes(&self, page: &Path, compression: &str) -> f64 {
        let size = |(path, sent): &(String, u64)| {
            let compressed = page.join(format!(".{path}.{compression}"));
            fs::metadata(compressed).map_or(*sent, |file| file.len())
        };
        self.fetched.iter().map(size).sum::<u64>() as f64 / 1e6
    }
}

/// A visit with an empty cache, and the next one.
async fn until_the_first_flip(page: &Path) -> [Visit; 2] {
    let (server, phone) = server_and_phone_for(page).await;
    phone.limit_to_20_megabits().await;
    phone.remember_name("Bo").await;
    phone.before_each_page(HIDE_THE_TEST).await;
    phone.before_each_page(EAGER).await;
    let visit = async || {
        let mut ada = room_whose_guest_begins(&server).await;
        phone.visit("about:blank").await;
        // For the browser to finish starting, or writing its cache.
        sleep(Duration::from_secs(2)).await;
        phone.visit(&format!("http://{HOST}:{}/r/{}", server.address.port(), ada.room())).await;
        ada.until(|message| message["events"][0]["event"] == "flipped").await;
        let millis = phone.eval("accepted").await.as_f64().unwrap();
        Visit { millis, fetched: serde_json::from_value(phone.eval(FETCHED).await).unwrap() }
    };
    [visit().await, visit().await]
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "a benchmark, in scripts/soak"]
async fn from_an_invitation_to_the_first_flip() {
    let mut pages = Vec::from_iter(pages().into_iter().map(|page| (page, Vec::new())));
    for _ in 0..RUNS {
        for (page, runs) in &mut pages {
            runs.push(until_the_first_flip(page).await);
        }
    }
    for (visit, name) in ["An empty cache", "A second visit"].into_iter().enumerate() {
        for (rank, percent) in [("median", 50), ("fastest", 0), ("slowest", 100)] {
            compare(&format!("{name}, {rank}, in ms"), &pages, |(_, runs)| {
                percentile(runs.iter().map(|run| run[visit].millis), percent)
            });
        }
    }
    for (name, compression) in [("brotli", "br"), ("gzip", "gz")] {
        compare(&format!("Fetched before the first board, in MB with {name}"), &pages, |(page, runs)| {
            percentile(runs.iter().map(|[first, _]| first.megabytes(page, compression)), 50)
        });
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
