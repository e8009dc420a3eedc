//! A person and their friends are the same on every node, and after an export to either store.

use flipshift_protocol::Phase;
use flipshift_tests::players::*;
use tokio::task::spawn_blocking;

use crate::support::*;

const UNLIMITED: &[&str] = &["--no-rate-limits"];

/// It waits off the test's thread, because that runs the nodes' proxies.
async fn export_of(postgres: &Postgres) -> String {
    let url = postgres.url();
    spawn_blocking(move || export(&url)).await.unwrap()
}

#[tokio::test]
async fn a_code_from_one_node_works_once_on_another_and_a_revoked_device_is_out_on_all() {
    let cluster = Cluster::<3>::start(UNLIMITED).await;
    let [here, there, third] = cluster.addresses();
    let [mut ada, mut bo] = here.players(["Ada", "Bo"]).await;
    let code = show_code(&mut ada).await;
    let mut declined = type_code(there, &mut ada, &code).await;
    assert_eq!(third.player("Eve").await.refusal(pair_with(&code)).await, "pair_refused");
    ada.send(answer_pair(false, false)).await;
    assert_eq!(declined.next().await["code"], "pair_refused");
    assert_eq!(hear(&mut ada, "pairing_ended").await["paired"], false);

    let classroom = add_device(there, &mut ada, true).await;
    assert_eq!(third.signed("DELETE", "/api/me", &classroom).await.status, 403);
    let mut phone = add_device(there, &mut ada, false).await;
    meet(&mut bo, &mut phone, quick_memory()).await;
    let mut tabs = [here.log_in("Ada", &phone.token).await, third.log_in("Ada", &phone.token).await];
    let (key, path) = (make_key(third, &phone).await, device_path(there, &phone).await);
    assert_eq!(here.signed("DELETE", &path, &ada).await.status, 204);
    join_all(tabs.iter_mut().chain([&mut phone]).map(assert_signed_out)).await;
    for node in cluster.addresses() {
        assert_unknown(node, &phone).await;
        assert_eq!(try_key(node, &key).await.status, 404);
    }
    assert_eq!(fields(&ada.join(&bo.room()).await, ["phase", "you"]), json!(["playing", 1]));
}

#[tokio::test]
#[ignore = "a benchmark: scripts/soak people"]
async fn benchmark_revoking() {
    let cluster = Cluster::<3>::start(UNLIMITED).await;
    let [here, ..] = cluster.addresses();
    let mut ada = here.player("Ada").await;
    let phone = add_device(here, &mut ada, false).await;
    let mut tabs = join_all(cluster.nodes.iter().map(|node| node.log_in("Ada", &phone.token))).await;
    let (path, began) = (device_path(here, &phone).await, Instant::now());
    here.signed("DELETE", &path, &ada).await;
    join_all(tabs.iter_mut().map(assert_signed_out)).await;
    println!("a revoked device was out on three nodes in {:.1?}", began.elapsed());
    assert!(began.elapsed() < Duration::from_secs(5));
}

#[tokio::test]
async fn two_devices_on_two_nodes_get_one_attempt() {
    let cluster = Cluster::<2>::start(UNLIMITED).await;
    let [here, there] = cluster.addresses();
    let (mut owner, code) = here.challenge(json!({"game": quick_memory()})).await;
    let mut laptop = here.player("Ada").await;
    let mut phone = add_device(there, &mut laptop, false).await;
    let (first, second) = tokio::join!(laptop.enter(&code), phone.enter(&code));
    assert!(first["room"].is_string() && first["room"] == second["room"], "{first} {second}");
    assert_eq!(owner.standings(&code).await["entrants"], 1);
}

#[tokio::test]
async fn friends_on_two_nodes_see_each_other_wait_and_get_one_new_table_when_both_ask_at_once() {
    let cluster = Cluster::<2>::start(UNLIMITED).await;
    let [here, there] = cluster.addresses();
    let (mut ada, mut bo) = (here.player("Ada").await, there.player("Bo").await);
    beat(&mut ada, &mut bo).await;
    bo.answers(bare("leave")).await;
    until_waiting_is(&mut bo, true).await;
    assert_eq!(go_to_table(&mut bo).await, ada.room());
    ada.answers(bare("leave")).await;
    until_waiting_is(&mut ada, true).await;

    for wins in 1..=5 {
        tokio::join!(ada.close(), bo.close());
        let is_asleep = async || cluster.postgres.sql("SELECT count(node) FROM rooms") == "0";
        eventually("every room is let go", is_asleep).await;
        cluster.postgres.sql("DELETE FROM rooms");
        (ada, bo) = (here.log_in("Ada", &ada.token).await, there.log_in("Bo", &bo.token).await);
        assert_eq!(people(&mut ada).await[0]["waiting"], false);
        let (table, same) = tokio::join!(go_to_table(&mut ada), go_to_table(&mut bo));
        assert_eq!(table, same);
        until_phase([&mut ada, &mut bo], Phase::Playing).await;
        assert_eq!(series(&bo), json!({"Ada": wins, "Bo": 0}));
        win(&mut ada, &mut bo).await;
    }
}

#[tokio::test]
async fn an_erasure_by_the_player_or_the_operator_reaches_every_node_s_rooms_and_records() {
    let cluster = Cluster::<3>::start(UNLIMITED).await;
    let [here, there, third] = cluster.addresses();
    for by_operator in [false, true] {
        let (mut ada, mut zeb) = (here.player("Ada").await, there.player("Zebedee").await);
        let (game, id) = (beat(&mut ada, &mut zeb).await, latest_friend(&mut ada).await);
        rematch(&mut ada, &mut zeb).await;
        for node in cluster.addresses() {
            assert_contains(&node.record(game).await.body, "Zebedee");
        }
        assert_contains(&export_of(&cluster.postgres).await, "Zebedee");
        if by_operator {
            let mut erase = command(&cluster.postgres.url());
            spawn_blocking(move || run(erase.args(["erase-player", &id]))).await.unwrap().unwrap();
        } else {
            assert_eq!(third.signed("DELETE", "/api/me", &zeb).await.status, 204);
        }
        assert_signed_out(&mut zeb).await;
        eventually("the room forgets", async || !ada.sync().await.to_string().contains("Zebedee")).await;
        for node in cluster.addresses() {
            eventually("a node forgets", async || !node.record(game).await.body.contains("Zebedee")).await;
            assert_former_player(node, game, 1).await;
            assert_unknown(node, &zeb).await;
        }
        assert!(!export_of(&cluster.postgres).await.contains("Zebedee"));
    }
}

#[tokio::test]
async fn devices_keys_friends_hidden_people_and_tables_go_to_postgres_and_back() {
    let (data, postgres, back) = (tempdir().unwrap(), Postgres::start(), tempdir().unwrap());
    let server = start_server(as_store(&data));
    let [mut ada, mut bo, mut eve] = server.players(["Ada", "Bo", "Eve"]).await;
    beat(&mut eve, &mut ada).await;
    let (of_ada, of_eve) = (latest_friend(&mut eve).await, latest_friend(&mut ada).await);
    hide(&mut ada, &of_eve, true).await;
    beat(&mut ada, &mut bo).await;
    bo.answers(json!({"type": "rename", "name": "Bob", "picture": 4, "chosen_at": 1000})).await;
    let phone = add_device(server.address, &mut ada, false).await;
    let classroom = add_device(server.address, &mut ada, true).await;
    let (key, listed) = (make_key(server.address, &phone).await, devices(server.address, &phone).await);
    drop(server);

    let original = export(as_store(&data));
    let converted = round_trip(&postgres.url(), &original);
    assert!(converted == original);
    import(as_store(&back), &converted).unwrap();
    for store in [&postgres.url(), as_store(&back)] {
        let server = start_server(store);
        assert_eq!(devices(server.address, &phone).await, listed);
        assert_eq!(server.signed("GET", "/api/me", &classroom).await.status, 403);
        let mut recovered = recover(server.address, &key).await;
        let friends = people(&mut recovered).await;
        assert_eq!(fields(&friends[0], ["name", "picture", "won"]), json!(["Bob", 4, 1]));
        assert_eq!(column(&hidden_people(&mut recovered).await, "id"), json!([of_eve]));
        let mut eve = server.log_in("Eve", &eve.token).await;
        assert_eq!(play_again(&mut eve, &of_ada).await["reason"], "no_such_friend");
        assert_eq!(go_to_table(&mut recovered).await, ada.room());
        assert_eq!(series(&recovered), json!({"Ada": 1, "Bob": 0}));
    }
}

#[tokio::test]
async fn the_tokens_in_each_released_format_s_database_and_export_are_people() {
    for format in 1..=3 {
        let (migrated, imported) = (postgres_fixture(format), Postgres::start());
        import(&imported.url(), &fixture(&format!("export-{format}.jsonl"))).unwrap();
        for postgres in [migrated, imported] {
            postgres.sql("UPDATE rooms SET visited_at = now_ms()");
            let node = ServerProcess::spawn(command(&postgres.url()).args(UNLIMITED));
            let rooms: Vec<Value> = serde_json::from_str(&fixture(&format!("format-{format}.json"))).unwrap();
            for room in rooms {
                assert_is_a_person(node.address, &room).await;
            }
        }
    }
}
