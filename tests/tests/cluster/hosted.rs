//! The URLs, poolers and certificates that hosted databases come with.

use std::{
    fs,
    net::{SocketAddr, TcpStream},
    os::unix::fs::MetadataExt,
    process::{Child, Command, Stdio},
};

use fastrand::Rng;
use flipshift_tests::{Client, Postgres, ServerProcess, eventually, own_address, server_command};
use futures_util::future::join_all;
use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::{
    bare,
    connecting::{assert_serves, refusal},
};

const EXPORT: &str = include_str!("../../fixtures/export-1.jsonl");

/// In transaction mode, and giving each transaction another connection where it can.
struct PgBouncer {
    address: SocketAddr,
    child: Child,
    _folder: TempDir,
}

impl PgBouncer {
    async fn before(database: SocketAddr) -> Self {
        let (address, folder) = (own_address(), tempdir().unwrap());
        let settings = format!(
            "[databases]\npostgres = host={} port={} user=flipshift\n[pgbouncer]\nlisten_addr = {}\n\
             listen_port = {}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\n\
             default_pool_size = 3\nserver_round_robin = 1\n",
            database.ip(),
            database.port(),
            address.ip(),
            address.port(),
        );
        fs::write(folder.path().join("settings"), settings).unwrap();
        // It refuses to run as root.
        let as_nobody = (fs::metadata("/proc/self").unwrap().uid() == 0).then_some("--user=nobody");
        let mut command = Command::new("pgbouncer");
        command.args(as_nobody).arg(folder.path().join("settings")).stderr(Stdio::null());
        let pooler =
            Self { address, child: command.spawn().expect("PgBouncer is installed"), _folder: folder };
        eventually("PgBouncer listens", async || TcpStream::connect(address).is_ok()).await;
        pooler
    }
}

impl Drop for PgBouncer {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[tokio::test]
async fn everything_works_through_pgbouncer_in_transaction_mode() {
    let (postgres, folder) = (Postgres::start(), tempdir().unwrap());
    let pooler = PgBouncer::before(postgres.address).await;
    let url = format!("{}?pgbouncer=true&connection_limit=1", Postgres::url_at(pooler.address));
    fs::write(folder.path().join("import"), EXPORT).unwrap();
    for task in ["import", "export"] {
        let mut command = server_command("unused".as_ref());
        let output = command.args([task, task, "--database", &url]).current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
    assert!(
        fs::read_to_string(folder.path().join("export")).unwrap()
            == flipshift_tests::as_written_today(EXPORT)
    );

    let nodes = [(); 2].map(|()| ServerProcess::start("unused".as_ref(), &["--database", &url]));
    let play = async |seed: usize| {
        let game = json!({"mode": "memory", "pairs": 3, "reveal_ms": 0});
        let [mut ada, bo] = Client::pair(nodes[seed % 2].address, game).await;
        let mut bo = bo.again(nodes[1].address).await;
        let [mut one, mut other] = [seed as u64; 2].map(Rng::with_seed);
        tokio::join!(ada.play_out(&mut one), bo.play_out(&mut other));
        bo.send(bare("history")).await;
        let history = bo.until(|message| message["type"] == "history" || message["type"] == "error").await;
        assert_eq!(history["games"].as_array().map(Vec::len), Some(1), "{history}");
    };
    join_all((0..6).map(play)).await;
}

#[tokio::test]
async fn options_for_other_drivers_work_or_are_refused_with_the_way_out() {
    let postgres = Postgres::start();
    let url = postgres.url();
    assert_serves(&format!("{url}?sslmode=allow&schema=public&supa=base-pooler.x")).await;
    for (options, reason) in [
        ("sslmode=no-verify", "does not support TLS"),
        ("ssl=true", "does not support TLS"),
        ("schema=games", "unknown option `schema`; take it out"),
        ("sslcert=me.pem", "log in with a password"),
    ] {
        let said = refusal(&format!("{url}?{options}"));
        assert!(said.contains(reason), "{said}");
    }
}

#[tokio::test]
async fn a_version_1_certificate_encrypts_and_is_refused_only_where_it_must_be_verified() {
    let postgres = Postgres::start();
    let (url, certificate) = (postgres.url(), postgres.require_tls());
    let openssl = |arguments: &str| {
        let mut command = Command::new("openssl");
        let output = command.args(arguments.split(' ')).current_dir(certificate.parent().unwrap()).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    // The first makes version 1 up to OpenSSL 3.1, and the second exists only after that.
    openssl("x509 -new -subj /CN=old -key key.pem -out cert.pem");
    openssl("req -x509v1 -subj /CN=old -key key.pem -out cert.pem");
    assert!(openssl("x509 -text -in cert.pem").contains("Version: 1 "));
    for newest in ["TLSv1.3", "TLSv1.2"] {
        postgres.sql(&format!("ALTER SYSTEM SET ssl_max_protocol_version = '{newest}'"));
        postgres.stop();
        postgres.start_again();
        for options in ["", "sslmode=require", "sslmode=no-verify"] {
            assert_serves(&format!("{url}?{options}")).await;
        }
        let said = refusal(&format!("{url}?sslrootcert={}", certificate.display()));
        assert!(said.contains("X.509 version 1") && said.contains("sslmode=no-verify"), "{said}");
    }
}
