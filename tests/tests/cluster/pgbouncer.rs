//! A cluster behind a connection pooler, as hosted databases have.

use std::{net::TcpStream, os::unix::fs::MetadataExt};

use flipshift_tests::assert_keeps_format_1;

use crate::support::*;

#[tokio::test]
async fn everything_works_through_pgbouncer_in_transaction_mode() {
    let (postgres, pooler, folder) = (Postgres::start(), own_address(), tempdir().unwrap());
    let [(host, port), (ip, own_port)] = [postgres.address, pooler].map(|it| (it.ip(), it.port()));
    // With `server_round_robin`, each transaction gets another connection where it can.
    let settings = format!(
        "[databases]\npostgres = host={host} port={port} user=flipshift\n[pgbouncer]\nlisten_addr = {ip}\n\
         listen_port = {own_port}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\n\
         default_pool_size = 3\nserver_round_robin = 1\n",
    );
    fs::write(folder.path().join("settings"), settings).unwrap();
    // It refuses to run as root.
    let as_nobody = (fs::metadata("/proc/self").unwrap().uid() == 0).then_some("--user=nobody");
    let _pgbouncer =
        Logged::spawn(Command::new("pgbouncer").args(as_nobody).arg(folder.path().join("settings")));
    eventually("PgBouncer listens", async || TcpStream::connect(pooler).is_ok()).await;

    let url = format!("{}?pgbouncer=true&connection_limit=1", Postgres::url_at(pooler));
    assert_keeps_format_1(&fixture("export-1.jsonl"), &round_trip(&url, &fixture("export-1.jsonl")));

    let nodes = [(); 2].map(|()| start_server(&url));
    let play = async |seed: usize| {
        let [mut ada, bo] = nodes[seed % 2].game(memory(3)).await;
        let mut bo = bo.again(nodes[1].address).await;
        let [mut one, mut other] = [seed as u64; 2].map(Rng::with_seed);
        tokio::join!(ada.play_out(&mut one), bo.play_out(&mut other));
        let history =
            bo.ask_until(bare("history"), |it| it["type"] == "history" || it["type"] == "error").await;
        assert_eq!(history["games"].as_array().map(Vec::len), Some(1), "{history}");
    };
    join_all((0..6).map(play)).await;
}
