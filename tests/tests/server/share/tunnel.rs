//! Opening a tunnel to a relay on loopback, and all that can go wrong with that.

use flipshift_protocol::ServerUrl;
use flipshift_server::{Relay, ShareMethod, ShareState};
use flipshift_tests::{TestRelay, prelude::*};
use tokio::{io::AsyncWriteExt, net::TcpListener};

use super::{open_tunnel, opened, shared, until};

/// Why sharing through `relay` fails, and whether it is tried again. Meanwhile, the local network plays.
async fn failure_with(relay: Relay) -> (String, bool) {
    let server = TestServer::with(|config| config.relay = relay).await;
    server.server.share(ShareMethod::Relay);
    let [mut ada, mut bo] = server.quick_game().await;
    let failure = match until(&server, |it| *it != ShareState::Opening(ShareMethod::Relay)).await {
        ShareState::Retrying(_, cause) => (cause.to_string(), true),
        ShareState::Failed(_, cause) => (cause.to_string(), false),
        other => panic!("it is {other:?}"),
    };
    assert_eq!(both_see(&mut ada, &mut bo, flip(0)).await[0]["event"], "flipped");
    assert_eq!(server.server.public_url(), Some(server.address.into()));
    failure
}

#[tokio::test]
async fn it_is_off_until_asked_for_and_everyone_hears_of_each_new_address() {
    let relay = TestRelay::start().await;
    let server = TestServer::with(|config| config.relay = relay.config()).await;
    let (local, far) = (json!(ServerUrl::from(server.address)), json!(relay.url()));
    let mut ada = server.connect().await;
    assert_eq!(ada.hello("Ada", None).await["public_url"], local);
    ada.ask(create(2)).await;
    assert!(relay.logins().is_empty() && !server.config.data_dir.join("relay-key").exists());

    open_tunnel(&server).await;
    server.server.share(ShareMethod::Relay);
    assert_eq!(ada.ask(bare("ping")).await, json!({"type": "address", "public_url": far}));
    assert_eq!(ada.next().await, bare("pong"));
    let mut bo = relay.site.connect().await;
    assert_eq!(bo.hello("Bo", None).await["public_url"], far);
    ada.invite(&mut bo).await;
    both_see(&mut ada, &mut bo, flip(0)).await;
    assert_eq!(relay.logins().len(), 1, "asking twice changes nothing");

    server.server.stop_sharing();
    assert_eq!(bo.closed().await, Some(1001));
    assert_eq!(ada.next().await["events"], json!([{"event": "presence", "seat": 1, "online": false}]));
    assert_eq!(ada.ask(bare("ping")).await, json!({"type": "address", "public_url": local}));
    eventually("the link is dead", async || Client::try_connect(relay.site).await.is_err()).await;

    open_tunnel(&server).await;
    assert_eq!(bo.again(relay.site).await.view().ply, 1);
}

#[tokio::test]
async fn a_game_goes_on_from_the_same_move_after_the_relay_is_killed() {
    let (server, mut relay) = shared(|_| {}).await;
    let (mut ada, mut bo) = (server.host(2).await, relay.site.player("Bo").await);
    ada.invite(&mut bo).await;
    both_see(&mut ada, &mut bo, flip(0)).await;

    relay.kill().await;
    until(&server, |it| matches!(it, ShareState::Retrying(..))).await;
    assert_eq!(ada.next().await["events"][0]["online"], false);
    assert_eq!(server.server.public_url(), Some(server.address.into()));
    relay.start_again().await;
    assert_eq!(opened(&server).await, relay.url());

    let mut back = bo.again(relay.site).await;
    assert_eq!(back.view().board, bo.view().board);
    assert_eq!(ada.next().await["events"][0]["online"], true);
    assert_eq!(both_see(&mut ada, &mut back, flip(3)).await[0]["event"], "flipped");
}

#[tokio::test]
async fn each_data_folder_keeps_a_key_of_its_own_and_never_replaces_a_damaged_one() {
    let (server, relay) = shared(|_| {}).await;
    let file = server.config.data_dir.join("relay-key");
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o777, 0o600);
    let server = server.restart().await;
    open_tunnel(&server).await;
    let (_other, other_relay) = shared(|_| {}).await;
    assert_eq!(relay.logins()[0], relay.logins()[1]);
    assert_ne!(relay.logins()[0], other_relay.logins()[0]);

    server.server.stop_sharing();
    fs::write(&file, "half a k").unwrap();
    server.server.share(ShareMethod::Relay);
    let failed = until(&server, |it| matches!(it, ShareState::Failed(..))).await;
    let ShareState::Failed(_, cause) = failed else { unreachable!() };
    assert!(cause.to_string().contains("relay-key, cannot be used: it is damaged"), "{cause}");
    assert_eq!(fs::read_to_string(file).unwrap(), "half a k");
}

#[tokio::test]
async fn a_wrong_or_unknown_host_key_stops_it_before_the_login() {
    let relay = TestRelay::start().await;
    let (mut config, expected) = (relay.config(), format!("SHA256:{}", "A".repeat(43)));
    config.host_key = Some(expected.parse().unwrap());
    let (cause, retried) = failure_with(config.clone()).await;
    assert_contains(&cause, &format!("Expected {expected}, but got {}", relay.fingerprint()));
    assert!(!retried);

    config.host_key = None;
    let (cause, retried) = failure_with(config).await;
    assert!(cause.contains(&relay.fingerprint()) && cause.contains("--relay-key") && !retried, "{cause}");
    assert!(relay.logins().is_empty());
}

#[tokio::test]
async fn a_refused_login_or_forward_names_the_key() {
    let relay = TestRelay::start().await;
    let (mut stranger, mut other_port) = (relay.config(), relay.config());
    stranger.address = format!("stranger@{}", relay.ssh).parse().unwrap();
    let (cause, retried) = failure_with(stranger).await;
    assert_contains(&cause, "refused the login stranger");
    assert!(cause.contains(&relay.logins()[0]) && !retried, "{cause}");

    other_port.forwarded_port = 81.try_into().unwrap();
    let (cause, retried) = failure_with(other_port).await;
    assert!(cause.contains("would not forward port 81") && retried, "{cause}");
}

#[tokio::test]
async fn a_relay_that_is_down_slow_or_talks_nonsense_is_named_and_tried_again() {
    let not_a_relay = async |says: Option<Vec<u8>>| {
        let address = own_address();
        let listener = TcpListener::bind(address).await.unwrap();
        let relay = Relay { address: format!("me@{address}").parse().unwrap(), ..Relay::default() };
        let Some(says) = says else {
            drop(listener);
            return failure_with(relay).await;
        };
        let talk = async {
            let (mut socket, _) = listener.accept().await.unwrap();
            socket.write_all(&says).await.ok();
            socket
        };
        tokio::join!(failure_with(relay), talk).0
    };
    let printing = async |greeting: String| {
        let relay = TestRelay::start().await;
        relay.greet_with(&greeting);
        failure_with(relay.config()).await
    };
    // Another shared server answers the same check, but with another random value.
    let (_other, others_relay) = shared(|_| {}).await;
    let (down, silent, garbled, no_address, elsewhere) = tokio::join!(
        not_a_relay(None),
        not_a_relay(Some(Vec::new())),
        not_a_relay(Some([&b"SSH-2.0-nonsense\r\n"[..], &[0xff; 4096]].concat())),
        printing("\x1b[31mOver quota\x07\r\n".into()),
        printing(format!("80: {}/\r\n", others_relay.url())),
    );
    for ((cause, retried), wanted) in [
        (down, "cannot be reached: Connection refused."),
        (silent, "did not answer in time"),
        (garbled, "does not speak SSH"),
        (no_address, "gave no usable address, and said \"Over quota\""),
        (elsewhere, "does not lead here: something else answers there"),
    ] {
        assert!(cause.starts_with("The relay 127.") && cause.contains(wanted) && retried, "{cause}");
    }
}

#[tokio::test]
async fn a_given_address_is_checked_instead_of_a_printed_one() {
    let relay = TestRelay::start().await;
    relay.greet_with("");
    let server = TestServer::with(|it| (it.relay, it.public_url) = (relay.config(), Some(relay.url()))).await;
    server.server.share(ShareMethod::Relay);
    assert_eq!(server.server.public_url(), Some(server.address.into()), "it is not offered unchecked");
    assert_eq!(opened(&server).await, relay.url());
    assert_eq!(server.status("/api/door").await, 404);
}

#[tokio::test]
async fn the_printed_address_is_offered_where_the_given_one_goes_round_the_relay() {
    let (relay, data, direct) = (TestRelay::start().await, tempdir().unwrap(), own_address());
    let mut command = server_command(data.path());
    command.args(relay.flags()).env("FLIPSHIFT_SHARE", "true").env("FLIPSHIFT_LISTEN", direct.to_string());
    let server = Logged::spawn(command.env("FLIPSHIFT_PUBLIC_URL", format!("http://{direct}")));
    server.says(&format!("can play with: flipshift --server {}", relay.url())).await;
    assert_eq!(Client::connect(direct).await.hello("Ada", None).await["public_url"], json!(relay.url()));
}

#[tokio::test]
async fn the_binary_prints_the_link_and_who_can_read_along_and_lets_guests_make_rooms() {
    let (relay, data) = (TestRelay::start().await, tempdir().unwrap());
    let server =
        Logged::spawn(server_command(data.path()).args(relay.flags()).env("FLIPSHIFT_SHARE", "true"));
    server.says(&format!("can play with: flipshift --server {}", relay.url())).await;
    server.says("could read the games and chat").await;
    let [mut ada, _bo] = Client::pair(relay.site, quick_memory()).await;
    assert!(server.stop_with("TERM").success());
    assert_eq!(ada.closed().await, Some(1001));
}
