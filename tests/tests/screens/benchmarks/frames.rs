//! What a frame and an idle window cost. `scripts/soak client` runs it.

use tokio::time::sleep;

use crate::prelude::*;

const DEALS: usize = 10;

const IDLE: Duration = Duration::from_secs(40);

#[tokio::test]
#[ignore = "a benchmark, in scripts/soak"]
async fn frames_with_a_hundred_cards_in_motion_and_an_idle_window() {
    let game = json!({"mode": "memory", "pairs": 50});
    let (server, data) = (plain_server().await, profile_with(game.clone()));
    let mut friend = create_room("Ada", server.address, game, 2).await;
    let window = Window::open(&data, "Bo", &[&invitation(server.address, &friend)]).await;
    let dealt = async || {
        window.until("the deal", |it| it.still && it.cells().count() == 100 && it.says("turn")).await
    };

    let mut frames = Vec::new();
    for _ in 0..DEALS {
        dealt().await;
        friend.send(json!({"type": "resign"})).await;
        friend.send(json!({"type": "rematch"})).await;
        let before = window.until("the result", |it| it.still && it.says("You win")).await.own_micros.len();
        window.click("Rematch").await;
        window.until("the next game", |it| !it.says("You win")).await;
        frames.extend(&dealt().await.own_micros[before..]);
    }
    frames.sort_unstable();
    let [median, p90, most]: [u64; 3] = [50, 90, 100].map(|share| frames[(frames.len() - 1) * share / 100]);
    println!(
        "Own systems in {} frames of dealing: median {median} µs, p90 {p90} µs, most {most} µs",
        frames.len()
    );

    window.unfocus();
    let before = window.cpu();
    sleep(IDLE).await;
    let share = (window.cpu() - before).as_secs_f64() / IDLE.as_secs_f64();
    println!("Idle and unfocused in a game: {:.2}% of a core", 100.0 * share);
}
