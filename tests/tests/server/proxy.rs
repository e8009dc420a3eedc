//! A real nginx in front, with HTTPS and the `location` block that operators are given.

use std::{
    fs,
    net::{SocketAddr, TcpListener},
    process::{Child, Command},
    sync::Arc,
    time::Duration,
};

use flipshift_protocol::{Invitation, ServerUrl};
use flipshift_server::{Config, testing};
use flipshift_tests::{Client, TestServer, eventually, get_over};
use futures_util::StreamExt;
use tempfile::{TempDir, tempdir};
use tokio::net::{TcpSocket, TcpStream};
use tokio_rustls::{
    TlsConnector,
    client::TlsStream,
    rustls::{
        ClientConfig, RootCertStore,
        crypto::ring,
        pki_types::{CertificateDer, pem::PemObject},
    },
};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::{create, flip, web::write_bundle};

const LOCATION: &str = include_str!("../../../deploy/nginx-location.conf");

/// Stands for 20 s. nginx's timeout of 60 s is shortened alike.
const PING_AFTER: Duration = Duration::from_millis(1500);

struct Proxied {
    nginx: Child,
    address: SocketAddr,
    url: ServerUrl,
    folder: TempDir,
    _server: TestServer,
}

impl Proxied {
    async fn start(adjust: impl FnOnce(&mut Config)) -> Self {
        let folder = tempdir().unwrap();
        let certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem \
                       -subj /CN=localhost -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE";
        let openssl = Command::new("openssl").args(certify.split(' ')).current_dir(&folder).output();
        assert!(openssl.expect("openssl is installed").status.success());
        write_bundle(&folder.path().join("web"), "1a");

        // No other test takes ports on this loopback address, so the port stays free for nginx.
        let address = TcpListener::bind("127.0.74.1:0").unwrap().local_addr().unwrap();
        let url: ServerUrl = format!("https://localhost:{}/games", address.port()).parse().unwrap();
        let server = TestServer::with(|config| {
            config.public_url = Some(url.clone());
            config.web_dir = Some(folder.path().join("web"));
            config.trusted_proxies = vec!["127.0.0.1".parse().unwrap()];
            adjust(config);
        })
        .await;

        let location = LOCATION.replace("127.0.0.1:7420", &server.address.to_string());
        let temp =
            ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|it| format!("{it}_temp_path {it};"));
        let (temp, timeout) = (temp.concat(), 3 * PING_AFTER.as_millis());
        let conf = format!(
            "daemon off; master_process off; pid nginx.pid; events {{}}
             http {{ access_log off; {temp} proxy_read_timeout {timeout}ms; proxy_send_timeout {timeout}ms;
                 server {{ listen {address} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
                     ssl_protocols TLSv1.3; {location} }} }}"
        );
        fs::write(folder.path().join("nginx.conf"), conf).unwrap();
        let run = |nginx| {
            Command::new(nginx).args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder.path()).spawn()
        };
        let nginx = run("nginx").or_else(|_| run("/usr/sbin/nginx")).expect("nginx is installed");
        let proxied = Self { nginx, address, url, folder, _server: server };
        eventually("nginx listens", async || TcpStream::connect(address).await.is_ok()).await;
        proxied
    }

    /// A connection from the loopback address that ends in `host`.
    async fn connect(&self, host: u8) -> TlsStream<TcpStream> {
        let mut roots = RootCertStore::empty();
        roots.add(CertificateDer::from_pem_file(self.folder.path().join("cert.pem")).unwrap()).unwrap();
        #[allow(deprecated, reason = "its successor is a long C build, and this only talks to our own nginx")]
        let tls = ClientConfig::builder_with_provider(Arc::new(ring::default_provider()));
        let tls = tls
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_root_certificates(roots)
            .with_no_client_auth();
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 75, host], 0).into()).unwrap();
        let stream = socket.connect(self.address).await.unwrap();
        TlsConnector::from(Arc::new(tls)).connect("localhost".try_into().unwrap(), stream).await.unwrap()
    }

    /// A client that also lies about its address.
    async fn client(&self, host: u8) -> Client {
        let mut request = self.url.socket().into_client_request().unwrap();
        request
            .headers_mut()
            .insert("x-forwarded-for", format!("192.0.2.{}", fastrand::u8(..)).parse().unwrap());
        Client::over(self.connect(host).await, request).await.unwrap()
    }
}

impl Drop for Proxied {
    fn drop(&mut self) {
        self.nginx.kill().ok();
        self.nginx.wait().ok();
    }
}

#[tokio::test]
async fn page_socket_and_invitations_work_over_https_under_a_sub_path() {
    let proxy = Proxied::start(|_| {}).await;
    let mut ada = proxy.client(1).await;
    let public_url: ServerUrl = ada.hello("Ada", None).await["public_url"].as_str().unwrap().parse().unwrap();
    ada.ask(create(2)).await;
    let link = public_url.invitation(ada.view().room);

    let origin = proxy.url.as_str().strip_suffix("/games").unwrap();
    let fetch =
        async |path: &str| get_over(proxy.connect(2).await, &origin["https://".len()..], path, &[]).await;
    let page = fetch(link.strip_prefix(origin).unwrap()).await;
    assert_eq!(page.body, format!("../assets/game.1a.js {}", proxy.url));
    assert!(page.header("content-security-policy").unwrap().contains(&origin.replace("https", "wss")));
    assert_eq!(fetch("/games/assets/game.1a.js").await.body, "game.1a.js");
    assert!(fetch("/games/").await.body.starts_with("./assets/"));

    let Invitation { server, room } = link.parse().unwrap();
    assert_eq!(server.as_ref(), Some(&proxy.url));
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
