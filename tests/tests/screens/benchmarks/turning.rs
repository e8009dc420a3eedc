//! What a frame costs the page's thread while an opponent turns cards. `scripts/soak speed` runs it.

use tokio::time::sleep;

use super::pages::{HIDE_THE_TEST, compare, pages, percentile, server_and_phone_for};
use crate::prelude::*;

/// In these turns the browser is still optimising the program.
const WARM_UP_TURNS: usize = 2;
const TURNS: usize = 10;

/// This is long enough for a card to turn.
const PAUSE: Duration = Duration::from_millis(600);

const TIME_FRAMES: &str = "window.spans = []; {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => request((time) => {
      const began = performance.now();
      draw(time);
      spans.push(performance.now() - began);
    });
  }";

/// All times are in milliseconds.
#[derive(Default)]
struct Costs {
    frames: Vec<f64>,
    /// This includes what the browser does on that thread, and leaves out any wait for a core.
    cpu: f64,
}

struct Table {
    ada: Client,
    phone: Chromium,
    costs: Costs,
    _server: TestServer,
}

impl Table {
    async fn open(page: &Path, pairs: u8) -> Self {
        let (server, phone) = server_and_phone_for(page).await;
        let game = json!({"mode": "memory", "pairs": pairs, "reveal_ms": PAUSE.as_millis()});
        let mut ada = create_room("Ada", server.address, game, 2).await;
        phone.remember_name("Bo").await;
        phone.before_each_page(TIME_FRAMES).await;
        phone.visit(&format!("{}r/{}", home_url(&server), ada.room())).await;
        phone.until("the deal", |it| it.still && it.cells().count() == 2 * usize::from(pairs)).await;
        phone.call("Performance.enable", json!({"timeDomain": "threadTicks"})).await;
        ada.catch_up().await;
        Self { ada, phone, costs: Costs::default(), _server: server }
    }

    async fn cpu(&self) -> f64 {
        let metrics = self.phone.call("Performance.getMetrics", json!({})).await;
        let thread = metrics["metrics"].as_array().unwrap().iter().find(|it| it["name"] == "ThreadTime");
        1000.0 * thread.unwrap()["value"].as_f64().unwrap()
    }

    async fn until_a_flip_is_due(&mut self, after_ply: u64) {
        while self.ada.view().ply <= after_ply || self.ada.view().turn.is_none() {
            self.ada.next().await;
        }
    }

    /// Plays the page's own turns, which are not measured.
    async fn pass_the_turn(&mut self) {
        while self.ada.view().turn != self.ada.view().you {
            let ply = self.ada.view().ply;
            let tap = format!(
                "[...document.querySelectorAll('#mirror > button:not([aria-disabled])')]
                  .filter((it) => it.textContent.startsWith('Face down')).at(-{ply} % 2).click() ?? true"
            );
            self.phone.until_true(&tap).await;
            self.until_a_flip_is_due(ply).await;
        }
        self.phone.until("stillness", |screen| screen.still).await;
    }

    async fn measure_a_turn(&mut self) {
        self.pass_the_turn().await;
        self.phone.eval(&format!("{HIDE_THE_TEST}; spans = []")).await;
        let before = self.cpu().await;
        for _ in 0..2 {
            let (ply, board) = (self.ada.view().ply, self.ada.view().board.as_ref().unwrap());
            let down = Vec::from_iter(board.pieces().filter(|it| it.1 == Piece::FaceDown).map(|it| it.0));
            self.ada.send(json!({"type": "flip", "cell": down[7 * ply as usize % down.len()]})).await;
            self.until_a_flip_is_due(ply).await;
            sleep(PAUSE).await;
        }
        self.costs.cpu += self.cpu().await - before;
        self.phone.eval("window.watcher = setAside; 0").await;
        self.costs.frames.extend(serde_json::from_value::<Vec<f64>>(self.phone.eval("spans").await).unwrap());
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "a benchmark, in scripts/soak"]
async fn frames_while_an_opponent_turns_cards() {
    for pairs in [50, 10] {
        let mut tables = Vec::new();
        for page in pages() {
            tables.push(Table::open(&page, pairs).await);
        }
        for turn in 0..WARM_UP_TURNS + TURNS {
            for table in &mut tables {
                if turn == WARM_UP_TURNS {
                    table.costs = Costs::default();
                }
                table.measure_a_turn().await;
            }
        }
        let costs = Vec::from_iter(tables.into_iter().map(|table| table.costs));
        println!("With {} cards", 2 * pairs);
        compare("  Frames", &costs, |it| it.frames.len() as f64);
        for (name, percent) in [("median", 50), ("p90", 90), ("longest", 100)] {
            compare(&format!("  A frame, {name}, in ms"), &costs, |it| {
                percentile(it.frames.clone(), percent)
            });
        }
        compare("  The thread's CPU time for each frame, in ms", &costs, |it| {
            it.cpu / it.frames.len() as f64
        });
    }
}
