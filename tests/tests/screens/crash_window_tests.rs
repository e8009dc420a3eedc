//! A window that dies while it hosts.

use std::net::SocketAddr;

use flipshift_protocol::Invitation;
use flipshift_tests::Client;
use tempfile::TempDir;

use crate::{
    exclusive,
    friends::{guest, room_now, two_pairs},
    play_at_random,
    player::{Hands, play_out},
    screen::Driver,
    window::{Window, computer},
    window_tests::host,
};

/// What a window with `--probe` dies of.
const PANIC: &str = "F12";
const LOST_GPU: &str = "F11";

async fn crashed_host(data: &TempDir, key: &str) -> (Window, SocketAddr, Client) {
    let mut window = Window::open(data, "Ada", &[]).await;
    let link = host(&window).await;
    let Invitation { server, .. } = link.parse().unwrap();
    let server = server.unwrap().as_str()["http://".len()..].parse().unwrap();
    let mut bo = guest("Bo", server, &link).await;
    window.sees("Bo: 0 pairs").await;
    window.send_key(key).await;
    window.move_on_to("still hosting").await;
    window.check("crashed").await;
    assert_eq!(room_now(&mut bo).await["phase"], "playing", "on the connection that was there before");
    (window, server, bo)
}

#[tokio::test]
async fn after_a_panic_hosting_goes_on_and_reload_returns_to_the_game() {
    let _turn = exclusive().await;
    let data = computer(two_pairs());
    let (mut window, server, bo) = crashed_host(&data, PANIC).await;
    let button = window.screen().await.control("Reload").unwrap().centre();
    window.send_click(button).await;
    window.move_on_to("Continue Memory. With Bo").await;
    window.click("Continue Memory").await;
    window.sees("Bo: 0 pairs").await;
    let mut bo = bo.again(server).await;
    tokio::join!(play_out(&window, Hands::Pointer), play_at_random(&mut bo));
}

#[tokio::test]
async fn after_a_lost_gpu_hosting_goes_on_until_the_host_closes() {
    let _turn = exclusive().await;
    let data = computer(two_pairs());
    let (window, _, _bo) = crashed_host(&data, LOST_GPU).await;
    window.ask_to_close();
    assert_eq!(window.exit_status().await.code(), Some(1));
}
