//! Starting the real binary with flags, and stopping it.

use std::net::TcpListener;

use flipshift_tests::prelude::*;

#[test]
fn a_bad_flag_or_a_port_in_use_gets_one_clear_line() {
    let (data, taken) = (tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    for (flags, reason) in [
        (["--listen", &taken.local_addr().unwrap().to_string()], "the port is in use"),
        (["--listen", "nowhere"], "--listen"),
        (["--public-url", "ftp://localhost"], "not ftp"),
        (["--trusted-proxy", "nginx"], "expected an IP address"),
        (["--max-rooms", "0"], "--max-rooms"),
        (["--lisen", "x"], "'--listen'"),
    ] {
        assert_fails(server_command(data.path()).args(flags), reason);
    }
}

#[tokio::test]
async fn the_public_address_is_printed_and_sent() {
    let data = tempdir().unwrap();
    for (given, expected) in [("", None), ("https://localhost/games/", Some("https://localhost/games"))] {
        let server = ServerProcess::spawn(server_command(data.path()).env("FLIPSHIFT_PUBLIC_URL", given));
        let expected = expected.map_or(format!("http://{}", server.address), String::from);
        assert!(server.banner[2].ends_with(&expected), "{:?}", server.banner);
        assert_eq!(server.connect().await.hello("Ada", None).await["public_url"], expected);
    }
}

/// Stops a server with each signal in the middle of a game, and gives the longest time that this took.
#[cfg(unix)]
async fn stop_in_mid_game() -> Duration {
    let mut longest = Duration::ZERO;
    for signal in ["TERM", "INT"] {
        let (server, data) = ServerProcess::fresh(&[]);
        let [mut mover, mut other] = server.game_with_a_move().await;

        // Neither client reads in the meantime, so the server waits as long as it ever will.
        let asked = Instant::now();
        assert_eq!(server.stop_with(signal).code(), Some(0));
        longest = longest.max(asked.elapsed());
        assert_eq!([mover.closed().await, other.closed().await], [Some(1001); 2]);
        assert_eq!(mover.again(ServerProcess::start(data.path(), &[]).address).await.view().ply, 1);
    }
    longest
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_in_mid_game_sends_close_frames_and_exits() {
    stop_in_mid_game().await;
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "a benchmark: scripts/soak neighbours"]
async fn benchmark_stopping_within_three_seconds() {
    assert!(stop_in_mid_game().await < Duration::from_secs(3));
}

#[tokio::test]
async fn the_flags_open_a_lobby_silence_chat_and_keep_creating_to_those_with_the_key() {
    let flags = ["--lobby", "--no-chat", "--create-key", "open sesame", "--wrong-codes-per-hour", "2"];
    let (server, data) = ServerProcess::fresh(&flags);
    let mut ada = server.connect().await;
    let features = json!({"lobby": true, "chat": false, "create_key": true});
    assert_eq!(ada.hello("Ada", None).await["features"], features);
    let with_key = |key: &str| json!({"type": "create", "game": quick_memory(), "key": key});
    assert_eq!(ada.refusal(create(2)).await, "key_needed");
    assert_eq!(ada.refusal(with_key("open")).await, "key_needed");
    assert_eq!(ada.ask(with_key("open sesame")).await["phase"], "waiting");
    assert_eq!(ada.refusal(chat("Hello")).await, "chat_refused");
    assert_eq!(ada.refusal(json!({"type": "react", "reaction": "wow"})).await, "chat_refused");

    let mut bo = server.player("Bo").await;
    assert_eq!(bo.join(&ada.room()).await["phase"], "playing");
    assert_eq!(bo.refusal(with_key("")).await, "key_needed");
    assert_eq!(bo.refusal(with_key("open sesame")).await, "rate_limited");

    let help = run_command(server_command(data.path()).env("FLIPSHIFT_CREATE_KEY", "sesame").arg("--help"));
    assert!(!help.unwrap().contains("sesame"));
}
