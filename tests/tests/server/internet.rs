//! The real server in a home behind NAT, with a real relay and a real router.

use flipshift_tests::{DOMAIN, Host, Internet, RealRelay, Router, Speaks, prelude::*};

const MAPPED: &str = "11.0.0.3:7520";

/// The command for a server in the home's namespace. It has no `--listen`, so it listens on all interfaces there.
fn at_home(internet: Internet, data: &TempDir) -> Command {
    let mut command = internet.command(Host::Home, built_binary("flipshift-server"));
    command.arg("--data").arg(data.path());
    command
}

#[tokio::test]
async fn on_all_interfaces_it_answers_ipv4_and_ipv6_and_names_the_default_routes_address_first() {
    let Some(internet) = Internet::enter() else { return };
    let data = tempdir().unwrap();
    let server = Logged::spawn(&mut at_home(internet, &data));
    assert_eq!(server.says("Listening").await, "Listening on [::]:7420");
    assert!(server.says("Friends on this network").await.ends_with(" http://192.168.1.20:7420"));
    let others = server.says("other addresses").await;
    assert!(others.ends_with(": http://192.168.56.1:7420 http://[fd00::20]:7420"), "{others}");
    for address in ["192.168.1.20", "[fd00::20]"] {
        let ask = format!("curl --silent --fail --noproxy '*' 'http://{address}:7420/healthz'");
        assert_eq!(internet.shell(Host::Router, &ask), "ok");
    }
    assert!(Client::try_connect("11.0.0.3:7420".parse().unwrap()).await.is_err());
}

#[tokio::test]
async fn the_manuals_relay_carries_a_game_over_https_and_again_after_a_change_of_network() {
    let Some(internet) = Internet::enter() else { return };
    let (relay, data) = (RealRelay::openssh_behind_caddy(internet).await, tempdir().unwrap());
    let mut command = at_home(internet, &data);
    command.arg("--share").args(&relay.flags).env("SSL_CERT_FILE", relay.certificate);
    let mut start = || Logged::spawn(&mut command);
    let hosts = fs::read("/etc/hosts").unwrap();
    fs::write("/etc/hosts", "").unwrap();
    start().says("cannot be found. This computer may be offline").await;
    fs::write("/etc/hosts", hosts).unwrap();
    relay.admit(&start().says("authorized keys").await);
    let server = start();
    assert!(server.says("Friends anywhere").await.ends_with(&format!(" https://{DOMAIN}")));

    let (mut ada, mut bo) = (relay.guest().await, relay.guest().await);
    ada.hello("Ada", None).await;
    bo.hello("Bo", None).await;
    ada.ask(create(2)).await;
    ada.invite(&mut bo).await;
    let [mut first, mut second] = mover_first([ada, bo]);
    both_see(&mut first, &mut second, flip(0)).await;

    // Neither end is told, as when a laptop wakes somewhere else.
    internet.shell(
        Host::Home,
        "ip -4 address flush dev wlan0; ip address add 192.168.1.21/24 dev wlan0; ip route add default via 192.168.1.1",
    );
    server.says_times("Friends anywhere", 2).await;
    let mut back = relay.guest().await;
    back.hello("Ada", Some(&first.token)).await;
    back.join(&first.room()).await;
    assert_eq!((back.view().you, &back.view().board), (first.view().you, &first.view().board));
}

/// A router, and a server that has opened a port on it, with that server's data.
async fn mapped(internet: Internet, speaks: Speaks) -> (Router, Logged, TempDir) {
    let (router, data) = (Router::start(internet, speaks).await, tempdir().unwrap());
    let server = Logged::spawn(at_home(internet, &data).arg("--share-by-router"));
    assert!(server.says("Friends anywhere").await.ends_with(&format!(" http://{MAPPED}")));
    server.says("is not encrypted").await;
    (router, server, data)
}

async fn plays_and_leaves_no_port_open(router: Router, server: Logged) {
    let address: SocketAddr = MAPPED.parse().unwrap();
    let [mut first, _second] = address.game_with_a_move().await;
    assert_eq!(router.open_ports(), 1);
    assert!(server.stop_with("TERM").success());
    assert_eq!(router.open_ports(), 0);
    assert_eq!(first.closed().await, Some(1001));
}

#[tokio::test]
async fn pcp_opens_a_port_and_keeps_it_past_its_lease() {
    let Some(internet) = Internet::enter() else { return };
    let (router, server, _data) = mapped(internet, Speaks::Pcp).await;
    router.daemon.says_times("PCP MAP: added", 5).await;
    plays_and_leaves_no_port_open(router, server).await;
}

#[tokio::test]
async fn nat_pmp_opens_a_port() {
    let Some(internet) = Internet::enter() else { return };
    let (router, server, _data) = mapped(internet, Speaks::NatPmp).await;
    router.daemon.says("NAT-PMP port mapping request").await;
    plays_and_leaves_no_port_open(router, server).await;
}

#[tokio::test]
async fn upnp_opens_a_port_and_again_after_the_router_has_restarted() {
    let Some(internet) = Internet::enter() else { return };
    let (router, server, _data) = mapped(internet, Speaks::Upnp).await;
    drop(router);
    let router = Router::start(internet, Speaks::Upnp).await;
    assert_eq!(router.open_ports(), 0);
    eventually("the port is open", async || Client::try_connect(MAPPED.parse().unwrap()).await.is_ok()).await;
    plays_and_leaves_no_port_open(router, server).await;
}

#[tokio::test]
async fn a_router_that_is_silent_or_has_no_public_address_is_named() {
    let Some(internet) = Internet::enter() else { return };
    let complains = async |words| {
        let data = tempdir().unwrap();
        let server = Logged::spawn(at_home(internet, &data).arg("--share-by-router"));
        assert!(server.says("Local play goes on").await.contains(words), "{words}");
        assert!(!server.output().contains("Friends anywhere"));
        server.stop_with("TERM");
    };
    complains("The router does not answer").await;
    internet.shell(Host::Router, "ip -4 address flush dev wan; ip address add 100.64.0.3/10 dev wan");
    for speaks in [Speaks::Pcp, Speaks::Upnp] {
        let router = Router::start(internet, speaks).await;
        complains("The router has no public address").await;
        assert_eq!(router.open_ports(), 0);
    }
}

#[tokio::test]
async fn on_a_home_computer_the_network_has_invited_guests_until_the_host_allows_more() {
    let Some(_inside) = Internet::enter() else { return };
    let server = TestServer::with(|config| config.invited_only = true).await;
    let port = server.server.listen("0.0.0.0:0".parse().unwrap()).await.unwrap().port();
    let [own, network] = [[127, 0, 0, 1], [11, 0, 0, 1]].map(|ip| SocketAddr::from((ip, port)));
    let (mut ada, mut bo) = (own.player("Ada").await, Client::connect(network).await);
    assert_eq!(bo.hello("Bo", None).await["invited_only"], true);
    ada.ask(create(3)).await;
    let upload = Upload::words(2);
    for (allowed, status, code) in [(false, 403, "not_allowed"), (true, 201, ""), (false, 403, "not_allowed")]
    {
        server.server.let_network_create(allowed);
        assert_eq!(upload.send(network, &bo).await.status, status);
        assert_eq!(bo.ask(create(2)).await["code"].as_str().unwrap_or_default(), code);
    }
    assert_eq!(bo.join(&ada.room()).await["you"], 1);
}
