//! Games go on after a window or a server has died.

use flipshift_protocol::Invitation;

use crate::prelude::*;

/// What a window with `--probe` dies of.
const PANIC: &str = "F12";

const LOST_GPU: &str = "F11";

async fn crashed_host(data: &TempDir, key: &str) -> (Window, SocketAddr, Client) {
    let mut window = Window::open(data, "Ada", &[]).await;
    let link = host_room(&window).await;
    let Invitation { server, .. } = link.parse().unwrap();
    let server = server.unwrap().as_str()["http://".len()..].parse().unwrap();
    let mut bo = join_room("Bo", server, &link).await;
    window.sees("Bo: 0 pairs").await;
    window.send_key(key).await;
    window.move_on_to("still hosting").await;
    window.check("crashed").await;
    assert_eq!(fresh_snapshot(&mut bo).await["phase"], "playing", "on the connection that was there before");
    (window, server, bo)
}

#[tokio::test]
async fn after_a_panic_hosting_goes_on_and_reload_returns_to_the_game() {
    let data = profile_with(two_pairs());
    let (mut window, server, bo) = crashed_host(&data, PANIC).await;
    let button = window.screen().await.control("Reload").unwrap().centre();
    window.send_click(button).await;
    window.move_on_to("Continue Memory. With Bo").await;
    window.click("Continue Memory").await;
    window.sees("Bo: 0 pairs").await;
    let mut bo = bo.again(server).await;
    tokio::join!(play_out(&window, Input::Pointer), play_at_random(&mut bo));
}

#[tokio::test]
async fn after_a_lost_gpu_hosting_goes_on_until_the_host_closes() {
    let data = profile_with(two_pairs());
    let (window, _, _bo) = crashed_host(&data, LOST_GPU).await;
    window.ask_to_close();
    assert_eq!(window.exit_status().await.code(), Some(1));
}

#[tokio::test]
async fn both_windows_carry_on_by_themselves_after_the_server_is_killed() {
    let (games, data) =
        (tempdir().unwrap(), profile_with(json!({"mode": "memory", "pairs": 4, "reveal_ms": 500})));
    let server = ServerProcess::start(games.path(), &[]);
    let address = server.address.to_string();
    let ada = Window::open(&data, "Ada", &["--server", &address]).await;
    let bo = Window::open(&data, "Bo", &[&host_room(&ada).await]).await;
    let screen = ada.until_cards(8).await;
    let mover = if screen.says("Your turn") { &ada } else { &bo };
    let screen = mover.until("a turn", can_flip).await;
    assert_eq!(screen.title, "Your turn - Flipshift");
    let first = flip(mover, Input::Pointer, screen.cells().next().unwrap()).await;

    drop(server);
    tokio::join!(ada.sees("Reconnecting"), bo.sees("Reconnecting"));
    mover.click_at(screen.cells().last().unwrap().centre()).await;
    mover.picture("reconnecting").await;
    assert!(mover.screen().await.says(&first));
    let _server = ServerProcess::start(games.path(), &["--listen", &address]);
    // The two cards may be down again by the next look, so this goes by what was announced.
    let place = screen.cells().last().unwrap().label.replace("Face down", "") + ".";
    let is_compared = |it: &Screen| it.has_announced("No match.") || it.has_announced("found a pair.");
    mover
        .until("the move made while the server was down", |it| it.has_announced(&place) && is_compared(it))
        .await;

    let (ours, theirs) = tokio::join!(play_out(&ada, Input::Pointer), play_out(&bo, Input::Pointer));
    assert_eq!((standings(&ours), total_score(&ours)), (standings(&theirs), 4));
}
