//! Starting and stopping the real binary.

use std::net::TcpListener;

use flipshift_tests::{Client, ServerProcess, server_command};
use tempfile::tempdir;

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
        let output = server_command(data.path()).args(flags).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.lines().count() == 1 && said.contains(reason), "{said}");
    }
}

#[tokio::test]
async fn the_public_address_is_printed_and_sent() {
    let data = tempdir().unwrap();
    for (given, expected) in [("", None), ("https://localhost/games/", Some("https://localhost/games"))] {
        let server = ServerProcess::spawn(server_command(data.path()).env("FLIPSHIFT_PUBLIC_URL", given));
        let expected = expected.map_or(format!("http://{}", server.address), String::from);
        assert!(server.banner[2].ends_with(&expected), "{:?}", server.banner);
        assert_eq!(Client::connect(server.address).await.hello("Ada", None).await["public_url"], expected);
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_in_mid_game_sends_close_frames_and_exits_within_three_seconds() {
    use std::time::Instant;

    use crate::{both_see, flip, mover_first, quick_memory};

    for signal in ["TERM", "INT"] {
        let data = tempdir().unwrap();
        let server = ServerProcess::start(data.path(), &[]);
        let [mut mover, mut other] = mover_first(Client::pair(server.address, quick_memory()).await);
        both_see(&mut mover, &mut other, flip(0)).await;

        // Neither client reads in the meantime, so the server waits as long as it ever will.
        let asked = Instant::now();
        assert_eq!(server.stop_with(signal).code(), Some(0));
        assert!(asked.elapsed().as_secs() < 3);
        assert_eq!([mover.closed().await, other.closed().await], [Some(1001); 2]);
        assert_eq!(mover.again(ServerProcess::start(data.path(), &[]).address).await.view().ply, 1);
    }
}
