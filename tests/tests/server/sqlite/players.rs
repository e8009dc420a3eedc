//! People under the real binary: its log, its command for erasing one, and what earlier formats stored.

use flipshift_server::Server;
use flipshift_tests::{players::*, prelude::*};

use super::{formats::fixture, import::run};

#[tokio::test]
async fn no_code_key_or_token_is_in_the_log_or_in_an_export() {
    let folder = tempdir().unwrap();
    let filter = "debug,flipshift_server=trace,flipshift_host=trace";
    let log = Logged::spawn(server_command(&folder.path().join("data")).env("RUST_LOG", filter));
    let server: SocketAddr = log.says("Listening on ").await.rsplit(' ').next().unwrap().parse().unwrap();
    let mut ada = server.player("Ada").await;
    let code = show_code(&mut ada).await;
    let mut phone = type_code(server, &mut ada, &code).await;
    ada.send(answer_pair(true, false)).await;
    let token = text(&phone.next().await["token"]);
    assert_eq!(server.player("Eve").await.refusal(pair_with(&code)).await, "pair_refused");
    let (replaced, key) = (make_key(server, &ada).await, make_key(server, &ada).await);
    assert_eq!(try_key(server, &replaced).await.status, 404);
    let recovered = recover(server, &key).await;

    run(folder.path(), "export", "all").unwrap();
    let written = log.output() + &fs::read_to_string(folder.path().join("all")).unwrap();
    for secret in [code, replaced, key, token, recovered.token, ada.token] {
        assert!(!written.contains(&secret) && !written.contains(&secret.replace('-', "")), "{secret}");
    }
}

#[tokio::test]
async fn the_operator_erases_a_player_whether_or_not_the_server_runs() {
    for is_running in [true, false] {
        let folder = tempdir().unwrap();
        let data = folder.path().join("data");
        let erase = |id: &str| run_command(server_command(&data).args(["erase-player", id]));
        let mut server = ServerProcess::start(&data, &[]);
        let [mut ada, mut zeb] = server.players(["Ada", "Zebedee"]).await;
        let (game, id) = (beat(&mut ada, &mut zeb).await, latest_friend(&mut ada).await);
        assert_contains(&server.record(game).await.body, "Zebedee");
        rematch(&mut ada, &mut zeb).await;
        if is_running {
            erase(&id).unwrap();
            assert_signed_out(&mut zeb).await;
            eventually("the room forgets", async || !ada.sync().await.to_string().contains("Zebedee")).await;
        } else {
            drop(server);
            erase(&id).unwrap();
            server = ServerProcess::start(&data, &[]);
        }
        assert_unknown(server.address, &zeb).await;
        assert_former_player(server.address, game, 1).await;
        assert!(!ada.again(server.address).await.heard.concat().contains("Zebedee"));
        for task in ["export", "backup"] {
            run(folder.path(), task, task).unwrap();
            let copy = fs::read(folder.path().join(task)).unwrap();
            assert!(!String::from_utf8_lossy(&copy).contains("Zebedee"), "{task}");
        }
        for unknown in [&id, "Ada"] {
            assert_eq!(erase(unknown).unwrap_err().lines().count(), 1);
        }
    }
}

#[tokio::test]
async fn each_released_format_s_tokens_are_people_with_their_friends_and_unfinished_games() {
    for format in ["format-1", "format-2", "format-3"] {
        let data = tempdir().unwrap();
        fs::copy(fixture(format, "db"), data.path().join("flipshift.db")).unwrap();
        let mut config = Config::new(data.path().into());
        config.limits.rate_limited = false;
        testing::timing(&mut config).lifetimes.started = Duration::MAX;
        let server = Server::start(config).await.unwrap();
        let address = server.listen("127.0.0.1:0".parse().unwrap()).await.unwrap();
        let rooms: Vec<Value> = serde_json::from_slice(&fs::read(fixture(format, "json")).unwrap()).unwrap();
        for room in rooms {
            assert_is_a_person(address, &room).await;
        }
    }
}

#[tokio::test]
async fn a_restored_backup_has_the_people_of_that_moment_with_their_devices_keys_and_tables() {
    let (folder, restored) = (tempdir().unwrap(), tempdir().unwrap());
    let first = ServerProcess::start(&folder.path().join("data"), &[]);
    let [mut ada, mut bo, mut cy] = first.players(["Ada", "Bo", "Cy"]).await;
    beat(&mut ada, &mut cy).await;
    let hidden = latest_friend(&mut ada).await;
    hide(&mut ada, &hidden, true).await;
    beat(&mut ada, &mut bo).await;
    let (phone, revoked) =
        (add_device(first.address, &mut ada, false).await, add_device(first.address, &mut ada, false).await);
    let classroom = add_device(first.address, &mut ada, true).await;
    let (key, path) = (make_key(first.address, &phone).await, device_path(first.address, &revoked).await);
    assert_eq!(first.signed("DELETE", &path, &ada).await.status, 204);
    let saved = first.signed("GET", "/api/me", &phone).await.json();
    run(folder.path(), "backup", "copy").unwrap();
    fs::copy(folder.path().join("copy"), restored.path().join("flipshift.db")).unwrap();

    let server = ServerProcess::start(restored.path(), &[]);
    assert_eq!(server.signed("GET", "/api/me", &phone).await.json(), saved);
    assert_eq!(server.signed("GET", "/api/me", &classroom).await.status, 403);
    assert_unknown(server.address, &revoked).await;
    let mut tablet = recover(server.address, &key).await;
    assert_eq!(column(&hidden_people(&mut tablet).await, "name"), json!(["Cy"]));
    assert_eq!(go_to_table(&mut tablet).await, bo.room());
    assert_eq!(series(&tablet), json!({"Ada": 1, "Bo": 0}));
}
