//! A real nginx in front of a test server, with HTTPS and the `location` block that operators are given.

use std::{fs, net::SocketAddr, path::PathBuf, process::Command, time::Duration};

use flipshift_protocol::ServerUrl;
use flipshift_server::Config;
use tempfile::TempDir;
use tokio::net::TcpStream;

use crate::{Logged, TestServer, certify, eventually, own_address};

const LOCATION: &str = include_str!("../../../deploy/nginx-location.conf");

/// Serves `url`, which is `https://ADDRESS/games`.
pub struct Nginx {
    pub address: SocketAddr,
    pub url: ServerUrl,
    pub server: TestServer,
    _process: Logged,
    folder: TempDir,
}

impl Nginx {
    /// `timeout` replaces the 60 s after which nginx closes an idle connection.
    pub async fn start(timeout: Duration, adjust: impl FnOnce(&mut Config)) -> Self {
        let folder = TempDir::new().expect("a folder can be made");
        let address = own_address();
        certify(folder.path(), address.ip());
        let url: ServerUrl = format!("https://{address}/games").parse().expect("that is an address");
        let server = TestServer::with(|config| {
            config.public_url = Some(url.clone());
            config.trusted_proxies = vec!["127.0.0.1".parse().expect("that is an address")];
            adjust(config);
        })
        .await;

        let location = LOCATION.replace("127.0.0.1:7420", &server.address.to_string());
        let temp =
            ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|it| format!("{it}_temp_path {it};"));
        let (temp, timeout) = (temp.concat(), timeout.as_millis());
        let conf = format!(
            "daemon off; master_process off; pid nginx.pid; events {{}}
             http {{ access_log off; {temp} proxy_read_timeout {timeout}ms; proxy_send_timeout {timeout}ms;
                 server {{ listen {address} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
                     ssl_protocols TLSv1.3; {location} }} }}"
        );
        fs::write(folder.path().join("nginx.conf"), conf).expect("the folder is ours");
        let mut command = Command::new("nginx");
        let _process =
            Logged::spawn(command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder.path()));
        eventually("nginx listens", async || TcpStream::connect(address).await.is_ok()).await;
        Self { address, url, server, _process, folder }
    }

    /// The self-signed certificate that clients must trust.
    pub fn certificate(&self) -> PathBuf {
        self.folder.path().join("cert.pem")
    }
}
