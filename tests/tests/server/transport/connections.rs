//! Connections that die, clients that do not read, and more clients than open files.

use flipshift_server::testing::{self, Timing};
use flipshift_tests::prelude::*;
use tokio::{
    io::{copy_bidirectional, duplex},
    net::{TcpSocket, TcpStream},
    sync::oneshot,
};

#[tokio::test]
async fn a_relay_that_stops_forwarding_is_noticed_and_the_seat_can_be_retaken() {
    assert!(2 * Timing::default().ping_after < Duration::from_secs(45));
    let server = TestServer::with(|it| testing::timing(it).ping_after = crate::SHORT_TIMER).await;
    let (near, mut far) = duplex(4096);
    let mut upstream = TcpStream::connect(server.address).await.unwrap();
    let (stall, stalled) = oneshot::channel::<()>();
    let relay = tokio::spawn(async move {
        tokio::select! { _ = copy_bidirectional(&mut far, &mut upstream) => {}, _ = stalled => {} }
        (far, upstream)
    });
    let mut ada = Client::over(near, format!("ws://{}/ws", server.address)).await.unwrap();
    ada.hello("Ada", None).await;
    ada.ask(create(2)).await;
    let mut bo = server.player("Bo").await;
    bo.join(&ada.room()).await;
    drop(stall);
    let _still_open = relay.await.unwrap();

    // Bo does nothing but answer pings, and stays.
    assert_eq!(bo.next().await["events"], json!([{"event": "presence", "seat": 0, "online": false}]));
    assert_eq!(ada.again(server.address).await.ask(flip(0)).await["events"][0]["event"], "flipped");
}

#[tokio::test]
async fn a_client_that_stops_reading_is_dropped_and_its_room_goes_on() {
    let server =
        TestServer::with(|it| (it.limits.rate_limited, it.limits.send_queue_bytes) = (false, 16 << 10)).await;
    let mut ada = server.host(3).await;
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    let stream = socket.connect(server.address).await.unwrap();
    let mut deaf = Client::over(stream, format!("ws://{}/ws", server.address)).await.unwrap();
    deaf.hello("Deaf", None).await;
    ada.invite(&mut deaf).await;

    let game = json!({"mode": "2048", "size": 8, "start": vec![65_536; 64]});
    while ada.view().seat(1).unwrap().online {
        ada.ask(json!({"type": "configure", "game": game, "seats": 3})).await;
        assert!(ada.heard.iter().map(String::len).sum::<usize>() < 1 << 20, "the server holds too much");
    }
    deaf.closed().await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn games_go_on_when_files_run_out_and_accepting_recovers() {
    use flipshift_tests::{connect_from, status_from};
    use rlimit::{Resource, prlimit};

    let data = tempdir().unwrap();
    let script = r#"ulimit -Sn 32; ulimit -Hn 64; exec "$0" --listen 127.0.0.1:0 --data "$1""#;
    let mut command = Command::new("sh");
    command.env("RUST_LOG", "error").args(["-c", script]).arg(built_binary("flipshift-server"));
    let server = ServerProcess::spawn(command.arg(data.path()));
    let limit_files_to = |max| {
        let (pid, mut soft, mut hard) = (server.id() as i32, 0, 0);
        prlimit(pid, Resource::NOFILE, Some((max, 64)), Some((&mut soft, &mut hard))).unwrap();
        soft
    };
    assert_eq!(limit_files_to(64), 64, "the server raises its own limit");

    let [mut mover, mut other] = mover_first(server.quick_game().await);
    // They come from many addresses, because one would get only its share.
    let mut crowd = join_all((1..=150).map(|last| connect_from([127, 0, 1, last], server.address))).await;
    assert_eq!(status_from(&mut crowd[149]).await, 503);
    assert_eq!(both_see(&mut mover, &mut other, flip(0)).await[0]["event"], "flipped");

    // Now accepting itself fails.
    limit_files_to(8);
    crowd = vec![TcpStream::connect(server.address).await.unwrap()];
    assert_eq!(both_see(&mut mover, &mut other, flip(1)).await[0]["event"], "flipped");
    limit_files_to(64);
    drop(crowd);
    eventually("it accepts again", async || Client::try_connect(server.address).await.is_ok()).await;
}
