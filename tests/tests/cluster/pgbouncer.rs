//! A cluster behind a connection pooler, as hosted databases have.

use std::{fs, net::TcpStream, os::unix::fs::MetadataExt, process::Command};

use flipshift_tests::{Logged, as_written_today, own_address};
use futures_util::future::join_all;

use crate::support::*;

#[tokio::test]
async fn everything_works_through_pgbouncer_in_transaction_mode() {
    let (postgres, pooler, folder) = (Postgres::start(), own_address(), tempdir().unwrap());
    // With `server_round_robin`, each transaction gets another connection where it can.
    let settings = format!(
        "[databases]\npostgres = host={} port={} user=flipshift\n[pgbouncer]\nlisten_addr = {}\n\
         listen_port = {}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\n\
         default_pool_size = 3\nserver_round_robin = 1\n",
        postgres.address.ip(),
        postgres.address.port(),
        pooler.ip(),
        pooler.port(),
    );
    fs::write(folder.path().join("settings"), settings).unwrap();
    // It refuses to run as root.
    let as_nobody = (fs::metadata("/proc/self").unwrap().uid() == 0).then_some("--user=nobody");
    let _pgbouncer =
        Logged::spawn(Command::new("pgbouncer").args(as_nobody).arg(folder.path().join("settings")));
    eventually("PgBouncer listens", async || TcpStream::connect(pooler).is_ok()).await;

    let url = format!("{}?pgbouncer=true&connection_limit=1", Postgres::url_at(pooler));
    assert!(round_trip(&url, &fixture("export-1.jsonl")) == as_written_today(&fixture("export-1.jsonl")));

    let nodes = [(); 2].map(|()| start_server(&url));
    let play = async |seed: usize| {
        let game = json!({"mode": "memory", "pairs": 3, "reveal_ms": 0});
        let [mut ada, bo] = nodes[seed % 2].game(game).await;
        let mut bo = bo.again(nodes[1].address).await;
        let [mut one, mut other] = [seed as u64; 2].map(Rng::with_seed);
        tokio::join!(ada.play_out(&mut one), bo.play_out(&mut other));
        bo.send(bare("history")).await;
        let history = bo.until(|message| message["type"] == "history" || message["type"] == "error").await;
        assert_eq!(history["games"].as_array().map(Vec::len), Some(1), "{history}");
    };
    join_all((0..6).map(play)).await;
}
