//! What a tunnel costs. `scripts/soak tunnel` runs it.

use flipshift_tests::{DOMAIN, Host, Internet, Logged, RealRelay, built_binary};
use std::time::Instant;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{
        TcpListener, TcpStream,
        tcp::{OwnedReadHalf, OwnedWriteHalf},
    },
    sync::mpsc,
    time::{sleep, sleep_until},
};

use crate::{prelude::*, support::share::*};

const ONE_WAY: Duration = Duration::from_millis(50);

const FLIPS: usize = 500;

const CLICKS: usize = 5;

/// Passes a port of the test's own address on to the relay, late. Connecting takes a round trip too.
async fn lengthen(port: u16) {
    let listener = TcpListener::bind(("11.0.0.1", port)).await.unwrap();
    while let Ok((near, _)) = listener.accept().await {
        tokio::spawn(async move {
            sleep(2 * ONE_WAY).await;
            let far = TcpStream::connect(("11.0.0.2", port)).await.unwrap();
            [&near, &far].iter().for_each(|socket| socket.set_nodelay(true).unwrap());
            let ((from_near, to_near), (from_far, to_far)) = (near.into_split(), far.into_split());
            tokio::join!(delay(from_near, to_far), delay(from_far, to_near));
        });
    }
}

async fn delay(mut from: OwnedReadHalf, mut to: OwnedWriteHalf) {
    let (sender, mut on_the_way) = mpsc::unbounded_channel();
    let read = async move {
        let mut bytes = vec![0; 64 << 10];
        while let Ok(count @ 1..) = from.read(&mut bytes).await {
            sender.send((Instant::now() + ONE_WAY, bytes[..count].to_vec())).ok();
        }
    };
    let write = async move {
        while let Some((due, bytes)) = on_the_way.recv().await {
            sleep_until(due.into()).await;
            to.write_all(&bytes).await.ok();
        }
    };
    tokio::join!(read, write);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "a benchmark, in scripts/soak"]
async fn from_the_click_to_a_link_and_from_the_link_to_a_board() {
    let Some(internet) = Internet::enter() else { return };
    let (relay, data) = (RealRelay::openssh_behind_caddy(internet).await, profile_with(three_pairs()));
    fs::write("/etc/hosts", format!("127.0.0.1 localhost\n11.0.0.1 {DOMAIN}\n")).unwrap();
    let _lines = [22, 443].map(|port| tokio::spawn(lengthen(port)));
    internet.shell(Host::Router, "tc qdisc add dev wan root tbf rate 20mbit burst 32kb latency 50ms");
    let (window, link) = shared_through(&relay, internet, &data).await;

    for _ in 0..CLICKS {
        window.click("Stop sharing").await;
        window.click("Friend elsewhere?").await;
        eventually("the relay is free", async || {
            internet.shell(Host::Relay, "ss -Hltn sport 8000").is_empty()
        })
        .await;
        let screen = window.until("the dialog", |it| it.still && it.control("Agree").is_some()).await;
        let clicked = Instant::now();
        window.send_click(screen.control("Agree").unwrap().centre()).await;
        window.sees(&link).await;
        println!("From the click to a checked link: {:.2?}", clicked.elapsed());
    }

    let phone = phone_elsewhere("11.0.0.1").await;
    phone.remember_name("Bo").await;
    let opened = Instant::now();
    phone.visit(&link).await;
    phone.sees("Face down").await;
    let program = "performance.getEntriesByType('resource').find((it) => it.name.endsWith('.wasm'))";
    let (took, download) =
        (opened.elapsed(), phone.eval(&format!("[{program}.transferSize, {program}.duration]")).await);
    println!("From the link to a board: {took:.1?}. The program's bytes and milliseconds: {download}");
}

#[tokio::test]
#[ignore = "a benchmark, in scripts/soak"]
async fn the_delay_of_a_flip_with_and_without_the_tunnel() {
    let Some(internet) = Internet::enter() else { return };
    let (relay, data) = (RealRelay::openssh_behind_caddy(internet).await, tempdir().unwrap());
    let forward = "nft add rule inet filter prerouting iifname wan tcp dport 7420 dnat ip to 192.168.1.20
                   nft add rule inet filter forward tcp dport 7420 accept";
    internet.shell(Host::Router, forward);
    let start = || {
        let mut server = internet.command(Host::Home, built_binary("flipshift-server"));
        server.args(["--share", "--data"]).arg(data.path()).args(&relay.flags);
        Logged::spawn(server.env("SSL_CERT_FILE", relay.certificate))
    };
    relay.admit(&start().says("authorized keys").await);
    let server = start();
    server.says("Friends anywhere").await;

    let forwarded = async || Client::connect("11.0.0.3:7420".parse().unwrap()).await;
    let direct = flip_delays([forwarded().await, forwarded().await]).await;
    let tunnelled = flip_delays([relay.guest().await, relay.guest().await]).await;
    for (way, delays) in [("a forwarded port", direct), ("the tunnel", tunnelled)] {
        println!(
            "A flip through {way}: median {:.2?}, p99 {:.2?}",
            delays[FLIPS / 2],
            delays[FLIPS * 99 / 100]
        );
    }
}

/// From sending each flip until the other player has it, the shortest first.
async fn flip_delays(mut players: [Client; 2]) -> Vec<Duration> {
    let game = json!({"mode": "memory", "pairs": 32, "reveal_ms": 0});
    players[0].hello("Ada", None).await;
    players[1].hello("Bo", None).await;
    players[0].ask(json!({"type": "create", "game": game})).await;
    let room = players[0].room();
    players[1].join(&room).await;
    players[0].next().await;
    let mut delays = Vec::new();
    while delays.len() < FLIPS {
        players.sort_by_key(|player| player.view().turn != player.view().you);
        let board = players[0].view().board.as_ref().unwrap();
        let (cell, _) = board.pieces().find(|(_, piece)| *piece == Piece::FaceDown).unwrap();
        let sent = Instant::now();
        players[0].send(json!({"type": "flip", "cell": cell})).await;
        assert_eq!(players[1].next().await["type"], "events");
        delays.push(sent.elapsed());
        players[0].next().await;
        sleep(Duration::from_millis(20)).await;
    }
    delays.sort();
    delays
}
