//! Databases that are refused, backups, and secrets that must reach no file.

use flipshift_server::Server;
use flipshift_tests::prelude::*;
use rusqlite::Connection;

async fn data_after(spoil: impl FnOnce(&Path)) -> TempDir {
    let data = tempdir().unwrap();
    Server::start(Config::new(data.path().into())).await.unwrap().shutdown().await;
    spoil(&data.path().join("flipshift.db"));
    data
}

async fn assert_refused_untouched(data: &Path, reason: &str) {
    let before = fs::read(data.join("flipshift.db")).unwrap();
    let message = Server::start(Config::new(data.into())).await.err().expect("it is refused").to_string();
    assert!(message.contains(reason) && !message.contains('\n'), "{message}");
    assert!(fs::read(data.join("flipshift.db")).unwrap() == before, "the file has changed");
}

fn run(file: &Path, sql: &str) {
    Connection::open(file).unwrap().execute_batch(sql).unwrap();
}

#[tokio::test]
async fn a_newer_or_foreign_database_is_refused() {
    let newer = data_after(|file| run(file, "PRAGMA user_version = 99")).await;
    assert_refused_untouched(newer.path(), "newer Flipshift").await;
    let foreign = data_after(|file| run(file, "PRAGMA application_id = 7")).await;
    assert_refused_untouched(foreign.path(), "not a Flipshift database").await;
}

#[tokio::test]
async fn a_damaged_database_is_refused() {
    let damages: [fn(&mut Vec<u8>); 3] =
        [|bytes| bytes[..100].fill(7), |bytes| bytes.truncate(9000), |bytes| bytes[8192..12_288].fill(7)];
    // The second size is too large to be checked in full.
    for padding in [1, 5_000_000] {
        for damage in damages {
            let data = data_after(|file| {
                run(file, &format!("INSERT INTO media VALUES (x'00', x'00', zeroblob({padding}))"));
                let mut bytes = fs::read(file).unwrap();
                damage(&mut bytes);
                fs::write(file, bytes).unwrap();
            })
            .await;
            assert_refused_untouched(data.path(), "is damaged").await;
        }
    }
}

#[tokio::test]
async fn a_database_in_use_is_refused_until_its_server_is_gone() {
    let data = tempdir().unwrap();
    let first = ServerProcess::start(data.path(), &[]);
    assert_refused_untouched(data.path(), "another Flipshift server").await;
    drop(first);
    assert!(Server::start(Config::new(data.path().into())).await.is_ok());
}

#[tokio::test]
async fn a_backup_made_in_mid_game_restores_that_moment() {
    let (data, restored) = (tempdir().unwrap(), tempdir().unwrap());
    let copy = restored.path().join("flipshift.db");
    let back_up = || run_command(server_command(data.path()).arg("backup").arg(&copy));
    assert_contains(&back_up().unwrap_err(), "there is no database");

    let server = ServerProcess::start(data.path(), &[]);
    let [mut mover, mut other] = server.game_with_a_move().await;
    back_up().unwrap();
    let board = mover.view().board.clone();
    both_see(&mut mover, &mut other, flip(1)).await;
    assert_contains(&back_up().unwrap_err(), "already exists");
    assert_eq!(fs::read_dir(restored.path()).unwrap().count(), 1);

    let second = ServerProcess::start(restored.path(), &[]);
    let mut back = mover.again(second.address).await;
    assert_eq!(back.view().board, board);
    assert_eq!(back.ask(flip(2)).await["events"][0]["event"], "flipped");
}

#[tokio::test]
async fn no_frame_log_line_or_file_holds_a_secret() {
    let (data, logs) = (tempdir().unwrap(), tempdir().unwrap());
    let log = logs.path().join("log");
    let mut command = server_command(data.path());
    let server =
        ServerProcess::spawn(command.env("RUST_LOG", "trace").stderr(fs::File::create(&log).unwrap()));
    let [mover, other] = server.game_with_a_move().await;
    let back = other.again(server.address).await;
    let mut watcher = server.player("Cy").await;
    watcher.watch(&back.room()).await;
    watcher.join(&back.room()).await;
    drop(server);

    let read = |file: &Path| String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
    let files: String = fs::read_dir(data.path()).unwrap().map(|file| read(&file.unwrap().path())).collect();
    let db = Connection::open(data.path().join("flipshift.db")).unwrap();
    let (hex, seed): (String, Vec<u8>) =
        db.query_row("SELECT lower(hex(seed)), seed FROM games", [], |row| row.try_into()).unwrap();
    let log = read(&log);
    assert!(files.contains("Ada") && !log.contains("face"));
    let clients = [&mover, &other, &back, &watcher];
    for client in clients {
        let heard = client.heard.concat();
        assert_eq!(heard.matches("face").count(), 1);
        let in_hex: String = client.token.bytes().map(|byte| format!("{byte:02x}")).collect();
        assert!(!files.contains(&client.token) && !log.contains(&client.token) && !log.contains(&in_hex));
        assert!(clients.iter().all(|it| it.token == client.token || !heard.contains(&it.token)));
        for text in [&heard, &log] {
            assert!(!text.contains(&hex) && !text.contains(&format!("{seed:?}")));
        }
    }
}
