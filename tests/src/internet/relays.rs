//! Real relays: OpenSSH behind Caddy, set up by the very lines in the manual, and sandhole.

use std::{fs, path::Path};

use tokio::net::TcpStream;

use super::{Host, Internet};
use crate::{Client, Logged, eventually, secure};

pub const DOMAIN: &str = "play.example.org";

const HOSTING: &str = include_str!("../../../docs/hosting.md");

/// Shell functions that replace apt-get and systemctl in the manual's lines. The test starts the daemons itself,
/// and Caddy signs its own certificate.
const IN_PLACE_OF_APT: &str = r#"
    apt-get() {
        rm -rf /etc/ssh && mkdir -p /etc/ssh/sshd_config.d /etc/caddy
        echo 'Include /etc/ssh/sshd_config.d/*.conf' >/etc/ssh/sshd_config
        ssh-keygen -A >/dev/null
        id sshd &>/dev/null || useradd --system sshd
    }
    systemctl() { sed -i '1i {\nlocal_certs\nskip_install_trust\nstorage file_system /run/caddy\n}' /etc/caddy/Caddyfile; }
"#;

const SANDHOLE_SET_UP: &str = "
    mkdir -p /run/sandhole/certificates/site && cd /run/sandhole
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=relay \
        -addext subjectAltName=DNS:*.play.example.org -addext basicConstraints=CA:FALSE \
        -keyout certificates/site/privkey.pem -out certificates/site/fullchain.pem
    ssh-keygen -q -t ed25519 -N '' -f key && ssh-keygen -lf key.pub";

const SANDHOLE: &str = "cd /run/sandhole; exec sandhole --domain play.example.org --ssh-port 22 \
    --authenticate-any-key-as-user --random-subdomain-seed fingerprint --random-subdomain-value 1 \
    --certificates-directory certificates --private-key-file key";

pub struct RealRelay {
    /// The flags that make a server or a desktop client use this relay.
    pub flags: Vec<String>,
    /// The certificate that a client must trust.
    pub certificate: &'static Path,
    internet: Internet,
    commands: &'static [&'static str],
    daemons: Vec<Logged>,
}

impl RealRelay {
    /// It lets nobody in until it is told to [`admit`](Self::admit) them.
    pub async fn openssh_behind_caddy(internet: Internet) -> Self {
        let [at_relay, at_home] = recipe();
        let fingerprint = internet.shell(Host::Relay, &format!("{IN_PLACE_OF_APT}{at_relay}"));
        let flags = at_home.split_whitespace().skip_while(|word| *word != "--relay");
        let flags = flags.map(|word| word.replace("SHA256:…", &fingerprint)).collect();
        let commands =
            &["exec \"$(command -v sshd)\" -D -e", "HOME=/run exec caddy run --config /etc/caddy/Caddyfile"];
        let certificate = Path::new("/run/caddy/pki/authorities/local/root.crt");
        let mut relay = Self { flags, certificate, internet, commands, daemons: Vec::new() };
        relay.start().await;
        relay.daemons[1].says("certificate obtained").await;
        relay
    }

    /// The name that it gives out leads nowhere until it is told to [`admit`](Self::admit) that.
    pub async fn sandhole(internet: Internet) -> Self {
        let fingerprint = internet.shell(Host::Relay, SANDHOLE_SET_UP);
        let flags = vec![format!("--relay=anyone@{DOMAIN}"), format!("--relay-key={fingerprint}")];
        let certificate = Path::new("/run/sandhole/certificates/site/fullchain.pem");
        let mut relay = Self { flags, certificate, internet, commands: &[SANDHOLE], daemons: Vec::new() };
        relay.start().await;
        relay
    }

    /// Does what the server's `complaint` asks for: it names a key to add, or an address that is not found.
    pub fn admit(&self, complaint: &str) {
        let (file, line) = match complaint.split('"').find(|part| part.starts_with("ssh-ed25519 ")) {
            Some(key) => ("/etc/ssh/relay_keys", key.to_owned()),
            None => {
                let (_, address) = complaint.split_once("://").unwrap_or_else(|| panic!("{complaint}"));
                ("/etc/hosts", format!("11.0.0.2 {}", address.split(' ').next().unwrap_or_default()))
            }
        };
        fs::write(file, fs::read_to_string(file).unwrap_or_default() + &line + "\n")
            .expect("this /etc is ours");
    }

    pub async fn guest(&self) -> Client {
        let stream = TcpStream::connect((DOMAIN, 443)).await.expect("the relay listens");
        stream.set_nodelay(true).expect("the socket is open");
        let stream = secure(stream, DOMAIN, self.certificate).await;
        Client::over(stream, format!("wss://{DOMAIN}/ws")).await.expect("the tunnel is open")
    }

    /// Sends SIGKILL to the daemons, and to the children that hold their connections.
    pub fn kill(&mut self) {
        self.internet.shell(Host::Router, "ip netns pids relay | xargs kill -KILL || true");
        self.daemons.clear();
    }

    pub async fn start(&mut self) {
        let run = |line: &&str| Logged::spawn(self.internet.command(Host::Relay, "bash").args(["-c", line]));
        self.daemons = self.commands.iter().map(run).collect();
        for port in [22, 443] {
            eventually("the relay listens", async || TcpStream::connect(("11.0.0.2", port)).await.is_ok())
                .await;
        }
    }
}

/// The manual's lines for the relay, and for the server at home.
fn recipe() -> [&'static str; 2] {
    let (_, section) = HOSTING.split_once("### Your own relay").expect("the manual has that section");
    let mut blocks = section.split("```").filter_map(|block| block.strip_prefix("sh\n"));
    let recipe = [(); 2].map(|()| blocks.next().expect("the section has two blocks"));
    assert!(recipe.iter().flat_map(|block| block.lines()).count() <= 10);
    recipe
}
