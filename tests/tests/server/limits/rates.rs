//! Each limit refuses clearly, and ordinary players never meet one.

use std::sync::Arc;

use flipshift_host::{outbox::Outbox, store::MemoryStore};
use flipshift_protocol::ServerMessage;
use flipshift_tests::{SessionClient, prelude::*, socketless_server};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

/// Sends so many pings at once, and counts the pongs.
async fn pongs(client: &mut Client, count: usize) -> usize {
    for _ in 0..count {
        client.send(bare("ping")).await;
    }
    let mut pongs = 0;
    for _ in 0..count {
        let answer = client.next().await;
        assert!(answer["type"] == "pong" || answer["code"] == "rate_limited", "{answer}");
        pongs += usize::from(answer["type"] == "pong");
    }
    pongs
}

#[tokio::test]
async fn a_flood_of_messages_is_refused_until_it_stops() {
    let server = TestServer::with(|config| config.limits.messages_per_second = 5).await;
    let mut ada = server.player("Ada").await;
    assert!((9..200).contains(&pongs(&mut ada, 200).await));
    eventually("messages pass again", async || pongs(&mut ada, 1).await == 1).await;
}

#[tokio::test]
async fn without_rate_limits_a_flood_is_answered() {
    let server = TestServer::unlimited().await;
    assert_eq!(pongs(&mut server.player("Ada").await, 1000).await, 1000);
}

#[tokio::test(start_paused = true)]
async fn a_key_held_down_for_ten_minutes_meets_no_limit() {
    let server = socketless_server(Arc::new(MemoryStore::default()));
    let mut ada = SessionClient::connect(&server);
    ada.answers(hello("Ada", None)).await;
    ada.answers(create_game(json!({"mode": "2048"}), 1)).await;
    for _ in 0..30 * 600 {
        assert_ne!(ada.answers(json!({"type": "shift", "dir": "left"})).await[0]["code"], "rate_limited");
        tokio::time::advance(Duration::from_secs(1) / 30).await;
    }
}

#[tokio::test]
async fn a_classroom_of_forty_behind_one_address_meets_no_limit() {
    let server = TestServer::start().await;
    let pupil = async |_| {
        assert_eq!(server.status("/").await, 200);
        let mut pupil = server.player("Pupil").await;
        for _ in 0..10 {
            assert_eq!(pupil.join("XXXXXX").await["code"], "no_such_room");
            assert_eq!(pupil.ask(create(1)).await["type"], "snapshot");
        }
        (pupil, server.quick_game().await)
    };
    join_all((0..40).map(pupil)).await;
}

#[tokio::test]
async fn new_players_and_rooms_are_limited_but_returning_ones_are_not() {
    let server =
        TestServer::with(|it| (it.limits.new_players_per_hour, it.limits.new_rooms_per_hour) = (2, 1)).await;
    let [mut ada, bo] = server.quick_game().await;
    assert_eq!(server.connect().await.hello("Cy", None).await["code"], "rate_limited");
    assert_eq!(ada.refusal(create(2)).await, "rate_limited");
    bo.again(server.address).await;
}

#[tokio::test]
async fn an_address_that_guesses_codes_learns_nothing_more_but_keeps_its_seats() {
    let server = TestServer::with(|config| config.limits.wrong_codes_per_hour = 2).await;
    let [mut ada, mut eve] = server.players(["Ada", "Eve"]).await;
    ada.ask(create(2)).await;
    for _ in 0..2 {
        assert_eq!(eve.join("XXXXXX").await["code"], "no_such_room");
    }
    let wrong = eve.join("XXXXXX").await;
    assert_eq!(wrong["code"], "rate_limited");
    assert_eq!(eve.join(&ada.room()).await, wrong);
    ada.again(server.address).await;
}

#[tokio::test]
async fn connections_are_limited_for_an_address_and_in_all() {
    let for_an_address = TestServer::with(|config| config.limits.connections_per_address = 2).await;
    let in_all = TestServer::with(|config| config.limits.connections = 2).await;
    for (server, status) in [(for_an_address, 429), (in_all, 503)] {
        let players = server.quick_game().await;
        assert_eq!(server.status("/ws").await, status);
        drop(players);
        eventually("there is room again", async || Client::try_connect(server.address).await.is_ok()).await;
    }
}

#[tokio::test]
async fn rooms_are_limited_in_all() {
    let server = TestServer::with(|config| config.limits.rooms = 1).await;
    let players = server.quick_game().await;
    let mut cy = server.player("Cy").await;
    assert_eq!(cy.refusal(create(2)).await, "unavailable");
    drop(players);
    eventually("there is room again", async || cy.ask(create(2)).await["type"] == "snapshot").await;
}

#[tokio::test]
async fn a_request_or_a_hello_that_never_comes_is_not_waited_for() {
    let server = TestServer::with(|config| config.limits.handshake_timeout = Duration::from_secs(15)).await;
    let mut stalled = TcpStream::connect(server.address).await.unwrap();
    stalled.write_all(b"GET /ws HTTP/1.1\r\nhost:").await.unwrap();
    let mut mute = server.connect().await;
    skip_time(server.config.limits.handshake_timeout).await;
    assert_eq!(mute.closed().await, Some(1008));
    assert!(tokio::time::timeout(PATIENCE, stalled.read_to_end(&mut Vec::new())).await.is_ok());
}

#[tokio::test]
async fn a_trusted_proxys_clients_count_by_address_and_ipv6_by_its_first_64_bits() {
    let server = TestServer::with(|config| {
        config.trusted_proxies = vec!["127.0.0.0/8".parse().unwrap()];
        config.limits.connections_per_address = 1;
    })
    .await;
    let mut open = Vec::new();
    for (hops, admitted) in [
        ("2001:db8:0:1::1", true),
        ("2001:db8:0:1:ffff::2", false),
        ("2001:db8:0:2::1", true),
        ("192.0.2.1", true),
        ("::ffff:192.0.2.1", false),
        ("192.0.2.9, 192.0.2.1", false),
        ("192.0.2.1, 192.0.2.2:5000, 127.0.0.9", true),
    ] {
        open.push(Client::forwarded_for(server.address, hops).await);
        assert_eq!(open.last().unwrap().is_ok(), admitted, "{hops}");
    }
}

#[tokio::test]
async fn an_untrusted_forwarding_header_is_ignored() {
    let server = TestServer::with(|config| config.limits.new_players_per_hour = 1).await;
    for (hops, answer) in [("192.0.2.1", "welcome"), ("192.0.2.2", "error")] {
        let mut eve = Client::forwarded_for(server.address, hops).await.unwrap();
        assert_eq!(eve.hello("Eve", None).await["type"], answer);
    }
}

#[tokio::test]
async fn games_started_have_a_quota_which_keeps_nobody_from_their_own_seat() {
    let server = TestServer::with(|config| config.limits.games_per_hour = 3).await;
    let [mut ada, mut bo] = server.players(["Ada", "Bo"]).await;
    bo.ask(create(2)).await;
    ada.ask(create(1)).await;
    for round in 2..=4 {
        assert_eq!(ada.refusal(bare("rematch")).await, "not_allowed");
        ada.ask(bare("resign")).await;
        assert_eq!(ada.ask(bare("rematch")).await["round"], round);
    }
    ada.ask(bare("resign")).await;
    let refused = ada.ask(bare("rematch")).await;
    assert!(refused["code"] == "rate_limited" && refused["message"].as_str().unwrap().contains("new games"));
    assert_eq!(bo.ask(bare("start")).await, refused);
    assert_eq!(bo.ask(add_bot("easy")).await, refused);
    assert_eq!(ada.join(&bo.room()).await, refused);
    assert_eq!(ada.again(server.address).await.watch(&bo.room()).await["type"], "snapshot");
}

#[test]
fn chat_gives_way_before_a_player_who_reads_slowly_does() {
    let outbox = Outbox::new(256 << 10);
    for _ in 0..1000 {
        outbox.send(&ServerMessage::Chat { seat: None, name: "Eve".into(), text: "a".repeat(2400) });
        outbox.send(&ServerMessage::Pong);
    }
    let frames: Vec<_> = std::iter::from_fn(|| outbox.pop_text()).collect();
    assert_eq!(outbox.close_reason(), None);
    assert_eq!(frames.iter().filter(|frame| frame.len() < 100).count(), 1000);
    assert_eq!(frames.len(), 1014);
}
