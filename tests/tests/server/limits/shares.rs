//! One player or address holds only a part of what all share, and not for ever.

use flipshift_tests::{begin_download, begin_upload, prelude::*, status_from};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    time::{self, sleep, timeout},
};

use crate::{SHORT_TIMER, decks::long_list};

/// A server that believes the address which each client forwards.
async fn behind_a_proxy(adjust: impl FnOnce(&mut Config)) -> TestServer {
    TestServer::with(|config| {
        config.trusted_proxies = vec!["127.0.0.1".parse().unwrap()];
        adjust(config);
    })
    .await
}

async fn player_at(server: &TestServer, address: &str) -> Client {
    let mut player = Client::forwarded_for(server.address, address).await.unwrap();
    assert_eq!(player.hello("Ada", None).await["type"], "welcome");
    player
}

#[tokio::test]
async fn an_upload_that_stalls_or_trickles_is_ended_and_one_that_keeps_the_lowest_rate_is_not() {
    let server = TestServer::with(|it| testing::timing(it).max_stall = SHORT_TIMER).await;
    let token = server.player("Eve").await.token;
    let answer_at = async |bytes_per_tick: usize| {
        let mut stream = begin_upload(server.address, &token).await;
        let (mut reader, mut writer) = stream.split();
        let send = async {
            while writer.write_all(&vec![b'a'; bytes_per_tick]).await.is_ok() {
                sleep(Duration::from_millis(50)).await;
            }
            std::future::pending().await
        };
        tokio::select! { status = status_from(&mut reader) => status, status = send => status }
    };
    let too_slow = async { tokio::join!(answer_at(0), answer_at(10)) };
    tokio::select! {
        statuses = too_slow => assert_eq!(statuses, (408, 408)),
        status = answer_at(4096) => panic!("a steady upload got {status}"),
    }
}

#[tokio::test]
async fn a_download_that_lies_unread_is_cut_off_and_one_that_is_read_is_whole() {
    let server = TestServer::start().await;
    let (_, deck) = server.deck(long_list()).await;
    let path = format!("/api/decks/{}/export", deck_id(&deck));
    let whole = server.get(&path).await;
    assert_eq!(whole.json()["pairs"].as_array().unwrap().len(), 1000);
    assert_eq!(whole.header("content-length"), Some(&*whole.bytes.len().to_string()));

    let (status, mut unread) = begin_download(server.address, &path, &[]).await;
    time::pause();
    sleep(Duration::from_secs(120)).await;
    time::resume();
    let mut rest = Vec::new();
    timeout(PATIENCE, unread.read_to_end(&mut rest)).await.unwrap().ok();
    assert!(status == 200 && rest.len() < whole.bytes.len(), "{status}, with {} bytes", rest.len());
}

#[tokio::test]
async fn an_address_leaves_a_quarter_of_the_rooms_to_others_and_a_player_half() {
    let server = behind_a_proxy(|config| config.limits.rooms = 4).await;
    let mut windows = vec![player_at(&server, "192.0.2.1").await];
    for _ in 0..2 {
        let mut again = Client::forwarded_for(server.address, "192.0.2.1").await.unwrap();
        again.hello("Ada", Some(&windows[0].token)).await;
        windows.push(again);
    }
    for address in ["192.0.2.1", "192.0.2.1", "192.0.2.2", "192.0.2.3"] {
        windows.push(player_at(&server, address).await);
    }
    let mut refusals = Vec::new();
    for window in &mut windows {
        refusals.push(window.ask(create(2)).await["reason"].take());
    }
    let expected = json!([null, null, "share_used", null, "share_used", null, "too_many_rooms"]);
    assert_eq!(json!(refusals), expected);
}

#[tokio::test]
async fn an_address_leaves_a_quarter_of_the_connections_to_others_also_with_downloads_through_a_proxy() {
    let server = behind_a_proxy(|config| config.limits.connections = 8).await;
    let mut open = Vec::new();
    for wanted in [200, 200, 200, 200, 200, 200, 429] {
        let (status, stream) = begin_download(server.address, "/", &["x-forwarded-for: 192.0.2.1"]).await;
        assert_eq!(status, wanted);
        open.push(stream);
    }
    player_at(&server, "192.0.2.2").await;
}

#[tokio::test]
async fn a_player_has_a_quarter_of_an_address_s_connections() {
    let server = TestServer::with(|config| config.limits.connections_per_address = 80).await;
    let mut sockets = vec![server.player("Eve").await];
    let token = sockets[0].token.clone();
    for count in 2..=21 {
        let mut socket = server.connect().await;
        assert_eq!(socket.hello("Eve", Some(&token)).await["reason"] == "share_used", count > 20);
        sockets.push(socket);
    }
    server.quick_game().await;
    sockets.swap_remove(0);
    let is_welcome = async || sockets[0].hello("Eve", Some(&token)).await["type"] == "welcome";
    eventually("a closed socket counts no more", is_welcome).await;
}

#[tokio::test]
async fn the_idle_make_way_only_once_the_server_is_nearly_full() {
    let server =
        TestServer::with(|it| (it.limits.rooms, testing::timing(it).idle_after) = (2, Duration::ZERO)).await;
    let [mut idle, mut busy] = server.players(["Ada", "Bo"]).await;
    idle.ask(create(2)).await;
    idle.hears_nothing().await;
    busy.ask(create(2)).await;
    assert_eq!(busy.ask(bare("sync")).await["type"], "snapshot");
    idle.send(bare("ping")).await;
    assert_eq!(idle.closed().await, Some(1013));
    idle.again(server.address).await;
}

#[tokio::test]
async fn one_address_s_rooms_do_not_push_another_s_off_the_lobby_s_first_page() {
    let server = behind_a_proxy(|config| config.lobby = true).await;
    let mut hosts = Vec::new();
    for address in ["192.0.2.1"; 8].into_iter().chain(["192.0.2.2"]) {
        let mut host = player_at(&server, address).await;
        host.ask(create(2)).await;
        host.ask(json!({"type": "options", "chat": true, "watching": true, "listed": true})).await;
        hosts.push(host);
    }
    let mut reader = player_at(&server, "192.0.2.3").await;
    reader.ask_until(bare("lobby"), |page| page["rooms"][3]["room"] == hosts[8].room()).await;
}

#[tokio::test]
async fn a_home_computer_takes_whoever_a_tunnel_of_its_own_forwards_for_a_guest() {
    let server = TestServer::with(|config| config.invited_only = true).await;
    server.server.let_network_create(true);
    assert_eq!(player_at(&server, "192.0.2.1").await.refusal(create(2)).await, "not_allowed");
    server.quick_game().await;
}
