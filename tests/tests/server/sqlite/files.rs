//! The files of a data folder when they are missing, mixed up, or taken from under a running server.

use std::{collections::BTreeMap, ffi::OsString};

use flipshift_tests::{Reply, prelude::*};
use rlimit::{INFINITY, Resource, prlimit};

const DATABASE: &str = "flipshift.db";

const LOG: &str = "flipshift.db-wal";

/// A server with a game in which one move has been told. The mover comes first.
async fn one_move() -> (TempDir, ServerProcess, [Client; 2]) {
    let (server, data) = ServerProcess::fresh(&[]);
    let players = server.game_with_a_move().await;
    (data, server, players)
}

async fn assert_has_the_move(data: &Path, mover: &Client) {
    let server = ServerProcess::start(data, &[]);
    assert_eq!(mover.again(server.address).await.ask(flip(1)).await["events"][0]["cell"], 1);
    assert_eq!(mover.again(server.address).await.view().ply, 2);
}

fn contents(folder: &Path) -> BTreeMap<OsString, Vec<u8>> {
    let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
    files.map(|file| (file.file_name(), fs::read(file.path()).unwrap())).collect()
}

async fn until_unhealthy(server: &ServerProcess, reason: &str) {
    let says_so = |reply: Reply| reply.status == 503 && reply.body.contains(reason);
    eventually(reason, async || says_so(server.get("/healthz").await)).await;
}

/// The kernel refuses a write beyond `blocks` of 512 bytes, and kills a program that does not expect that.
fn with_files_up_to(blocks: u32, data: &Path) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("ulimit -c 0; ulimit -f {blocks}; exec \"$@\""), "sh"]);
    command.arg(built_binary("flipshift-server")).arg("--data").arg(data);
    command.env("FLIPSHIFT_LISTEN", "127.0.0.1:0");
    command
}

#[tokio::test]
async fn a_log_without_its_database_is_refused_and_both_are_left_untouched() {
    let ((data, server, [mover, _]), aside) = (one_move().await, tempdir().unwrap());
    let (database, kept, backup) =
        (data.path().join(DATABASE), aside.path().join("kept"), aside.path().join("backup"));
    run_command(server_command(data.path()).arg("backup").arg(&backup)).unwrap();
    drop(server);
    fs::rename(&database, &kept).unwrap();
    for is_empty in [false, true] {
        if is_empty {
            fs::write(&database, "").unwrap();
        }
        let before = contents(data.path());
        assert_fails(&mut server_command(data.path()), "missing or empty beside its -wal");
        for task in ["backup", "export"] {
            let target = aside.path().join(task).with_extension("new");
            assert_fails(server_command(data.path()).arg(task).arg(target), "beside its -wal");
        }
        assert!(contents(data.path()) == before);
    }

    fs::copy(&backup, &database).unwrap();
    let before = contents(data.path());
    assert_fails(&mut server_command(data.path()), "the -wal file of another database");
    assert!(contents(data.path()) == before);

    fs::rename(&kept, &database).unwrap();
    assert_has_the_move(data.path(), &mover).await;
}

#[tokio::test]
async fn a_log_that_is_deleted_or_replaced_loses_no_move_that_was_told() {
    for is_replaced in [false, true] {
        let (data, server, [mut mover, _other]) = one_move().await;
        fs::remove_file(data.path().join(LOG)).unwrap();
        if is_replaced {
            fs::write(data.path().join(LOG), "").unwrap();
        } else {
            // The server notices this even while nobody moves.
            until_unhealthy(&server, "flipshift.db-wal was deleted or replaced").await;
        }
        assert_eq!(mover.refusal(flip(1)).await, "unavailable");
        until_unhealthy(&server, "restart the server").await;
        drop(server);
        assert_has_the_move(data.path(), &mover).await;
    }
}

#[tokio::test]
async fn a_database_that_is_deleted_or_replaced_is_rescued() {
    let other = include_bytes!("../../../fixtures/format-1.db");
    for fate in ["deleted", "replaced", "deleted with its folder"] {
        let (data, server, [mut mover, opponent]) = one_move().await;
        let database = data.path().join(DATABASE);
        match fate {
            "deleted" => fs::remove_file(&database),
            "replaced" => fs::remove_file(&database).and_then(|()| fs::write(&database, other)),
            _ => fs::remove_dir_all(data.path()),
        }
        .unwrap();
        assert_eq!(mover.refusal(flip(1)).await, "unavailable");
        until_unhealthy(&server, "every move is now in rescued-").await;
        mover.close().await;
        drop(opponent);
        assert!(server.stop_with("TERM").success());

        let (mut files, restored) = (contents(data.path()), tempdir().unwrap());
        if fate == "replaced" {
            assert!(fs::read(&database).unwrap() == other, "the other database was written to");
            assert!(files.get(&OsString::from(LOG)).is_none_or(Vec::is_empty));
        }
        files.retain(|name, _| name.to_string_lossy().starts_with("rescued-"));
        assert_eq!(files.len(), 1, "{fate}");
        fs::write(restored.path().join(DATABASE), files.pop_first().unwrap().1).unwrap();
        assert_has_the_move(restored.path(), &mover).await;
    }
}

#[tokio::test]
async fn a_file_that_is_cut_short_stops_play_but_a_checkpoint_by_another_program_does_not() {
    for name in [LOG, DATABASE] {
        let (data, server, [mut mover, mut other]) = one_move().await;
        let db = rusqlite::Connection::open(data.path().join(DATABASE)).unwrap();
        db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(())).unwrap();
        drop(db);
        assert_eq!(both_see(&mut mover, &mut other, flip(1)).await[0]["event"], "flipped");

        fs::write(data.path().join(name), "").unwrap();
        until_unhealthy(&server, &format!("{name} was cut short")).await;
        assert_eq!(server.connect().await.hello("Cy", None).await["code"], "unavailable");
    }
}

#[tokio::test]
async fn a_lock_that_is_deleted_is_taken_again() {
    let (data, _server, [mut mover, mut other]) = one_move().await;
    fs::remove_file(data.path().join("flipshift.lock")).unwrap();
    assert_eq!(both_see(&mut mover, &mut other, flip(1)).await[0]["event"], "flipped");
    assert_fails(&mut server_command(data.path()), "another Flipshift server");
}

#[test]
fn a_backup_or_an_export_that_is_killed_leaves_nothing_under_its_name() {
    let data = tempdir().unwrap();
    fs::write(data.path().join(DATABASE), include_bytes!("../../../fixtures/format-1.db")).unwrap();
    for task in ["backup", "export"] {
        let (folder, name) = (tempdir().unwrap(), "games");
        let killed =
            with_files_up_to(8, data.path()).args([task, name]).current_dir(&folder).output().unwrap();
        assert_eq!(killed.status.code(), None, "{killed:?}");
        let left = contents(folder.path());
        assert!(!left.is_empty(), "{task}");
        left.keys().for_each(|name| assert_contains(&name.to_string_lossy(), ".partial"));

        output_of(server_command(data.path()).args([task, name]).current_dir(&folder));
        assert!(folder.path().join(name).exists());
        assert_eq!(contents(folder.path()).len(), left.len() + 1);
    }
}

#[tokio::test]
async fn a_start_with_no_space_says_so_and_spoils_nothing() {
    let ((used, server, [mover, _]), new) = (one_move().await, tempdir().unwrap());
    drop(server);
    for data in [&used, &new] {
        assert_fails(&mut with_files_up_to(0, data.path()), "there is no space left");
    }
    assert_has_the_move(used.path(), &mover).await;
    Client::named(ServerProcess::start(new.path(), &[]).address, "Ada").await;
}

/// A limit on the size of files makes the kernel refuse the real server's writes.
#[tokio::test]
async fn play_pauses_while_the_disk_is_full_and_resumes_by_itself() {
    let (server, data) = ServerProcess::fresh(&[]);
    let limit_files_to =
        |bytes| prlimit(server.id() as i32, Resource::FSIZE, Some((bytes, INFINITY)), None).unwrap();
    let address = server.address.to_string();
    let health = || run_command(server_command(data.path()).args(["health", "--listen", &address]));
    let [mut mover, mut other] = server.game_with_a_move().await;
    let before = other.view().clone();

    limit_files_to(0);
    assert_eq!(mover.refusal(flip(1)).await, "unavailable");
    let reply = server.get("/healthz").await;
    assert!(reply.status == 503 && reply.body.starts_with("storage is failing"), "{reply:?}");
    health().unwrap_err();
    for player in [&mut mover, &mut other] {
        assert_eq!(player.next().await["type"], "snapshot");
        assert_eq!((player.view().ply, &player.view().board), (1, &before.board));
    }

    limit_files_to(INFINITY);
    eventually("it is healthy", async || server.status("/healthz").await == 200).await;
    health().unwrap();
    assert_eq!(both_see(&mut mover, &mut other, flip(1)).await[0]["event"], "flipped");
}
