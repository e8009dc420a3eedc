//! The server behind a real nginx.

use flipshift_protocol::{Invitation, ServerUrl};
use flipshift_tests::{Nginx, connect_from, get_over, prelude::*, secure};
use futures_util::StreamExt;
use tokio::net::TcpStream;
use tokio_rustls::client::TlsStream;

use crate::http::write_bundle;

/// This replaces the usual 22 s, and nginx's timeout of 60 s is shortened in proportion.
const PING_AFTER: Duration = Duration::from_secs(3);

struct Proxied {
    nginx: Nginx,
    _web: TempDir,
}

impl Proxied {
    async fn start(adjust: impl FnOnce(&mut Config)) -> Self {
        let web = tempdir().unwrap();
        write_bundle(web.path(), "1a");
        let configure = |config: &mut Config| {
            config.web_dir = Some(web.path().into());
            adjust(config);
        };
        Self { nginx: Nginx::start(PING_AFTER * 60 / 22, configure).await, _web: web }
    }

    /// A connection from the loopback address that ends in `host`.
    async fn connect(&self, host: u8) -> TlsStream<TcpStream> {
        let stream = connect_from([127, 0, 75, host], self.nginx.address).await;
        secure(stream, &self.nginx.address.ip().to_string(), &self.nginx.certificate()).await
    }

    /// A client that also lies about its address.
    async fn client(&self, host: u8) -> Client {
        let lie = ("x-forwarded-for", &*format!("192.0.2.{}", fastrand::u8(..)));
        Client::with_header(self.connect(host).await, &self.nginx.url.socket(), lie).await.unwrap()
    }
}

#[tokio::test]
async fn page_socket_and_invitations_work_over_https_under_a_sub_path() {
    let proxy = Proxied::start(|_| {}).await;
    let mut ada = proxy.client(1).await;
    let public_url: ServerUrl = ada.hello("Ada", None).await["public_url"].as_str().unwrap().parse().unwrap();
    ada.ask(create(2)).await;
    let link = public_url.invitation(ada.view().room);

    let origin = proxy.nginx.url.as_str().strip_suffix("/games").unwrap();
    let fetch =
        async |path: &str| get_over(proxy.connect(2).await, &origin["https://".len()..], path, &[]).await;
    let page = fetch(link.strip_prefix(origin).unwrap()).await;
    assert_eq!(page.body, format!("../assets/game.1a.js {}", proxy.nginx.url));
    assert!(page.header("content-security-policy").unwrap().contains(&origin.replace("https", "wss")));
    assert_eq!(fetch("/games/assets/game.1a.js").await.body, "game.1a.js");
    assert!(fetch("/games/").await.body.starts_with("./assets/"));

    let Invitation { server, room } = link.parse().unwrap();
    assert_eq!(server.as_ref(), Some(&proxy.nginx.url));
    let mut bo = proxy.client(2).await;
    bo.hello("Bo", None).await;
    assert_eq!(bo.join(room.as_str()).await["phase"], "playing");
}

#[tokio::test]
async fn a_player_can_think_for_far_longer_than_the_proxys_timeout() {
    let proxy = Proxied::start(|config| testing::timing(config).ping_after = PING_AFTER).await;
    let mut ada = proxy.client(1).await;
    ada.hello("Ada", None).await;
    ada.ask(create(1)).await;
    // Eight pings stand for 160 s.
    for _ in 0..8 {
        assert!(ada.socket.next().await.unwrap().unwrap().is_ping());
    }
    assert_eq!(ada.ask(flip(0)).await["events"][0]["event"], "flipped");
}

#[tokio::test]
async fn thirty_players_through_one_proxy_each_have_their_own_limits() {
    let proxy =
        Proxied::start(|it| (it.limits.new_players_per_hour, it.limits.connections_per_address) = (1, 2))
            .await;
    let mut players = Vec::new();
    for host in 1..=30 {
        let mut player = proxy.client(host).await;
        assert_eq!(player.hello("Pupil", None).await["type"], "welcome");
        players.push(player);
    }
    assert_eq!(proxy.client(7).await.hello("Again", None).await["code"], "rate_limited");
}
