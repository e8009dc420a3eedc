//! Bots through sockets: the server's own, and the example.

use std::sync::mpsc;

use flipshift_protocol::{Record, Review};
use flipshift_server::verify;
use flipshift_tests::prelude::*;
use tokio::task::spawn_blocking;

async fn host(server: &TestServer, mode: &str) -> Client {
    server.host_game(json!({"mode": mode, "pairs": 5, "reveal_ms": 0, "size": 3}), 2).await
}

#[tokio::test]
async fn every_level_plays_every_mode_to_the_end() {
    let server = TestServer::unlimited().await;
    let levels = ["easy", "medium", "hard", "expert"];
    for (mode, level) in MODES.into_iter().flat_map(|mode| levels.map(|level| (mode, level))) {
        let mut ada = host(&server, mode).await;
        assert_eq!(ada.refusal(add_bot("grandmaster")).await, "bad_message");
        let started = ada.ask(add_bot(level)).await;
        assert_eq!(json!([started["phase"], started["seats"][1]["bot"]]), json!(["playing", level]));
        ada.play_out(&mut Rng::with_seed(0)).await;
        assert!(ada.heard.concat().contains(r#"ed","seat":1"#), "the bot never moved");
    }
}

#[tokio::test]
async fn a_stand_in_outlasts_a_restart_and_hands_the_seat_back() {
    let server = TestServer::with(|config| testing::timing(config).absent_after = Duration::ZERO).await;
    let [mut ada, mut bo] = server.quick_game().await;
    bo.close().await;
    ada.until(|message| message["events"][0]["event"] == "absent").await;
    let taken = ada.ask(json!({"type": "stand_in", "seat": 1, "level": "hard"})).await;
    assert_eq!(taken["events"], json!([{"event": "stand_in", "seat": 1, "level": "hard"}]));
    ada.ask(flip(0)).await;

    let server = server.restart().await;
    let mut ada = ada.again(server.address).await;
    ada.ask_until(flip(1), |it| it["events"][3]["event"] == "finished").await;
    assert_eq!(ada.view().winners, Some(vec![1]));
    assert_eq!(bo.again(server.address).await.view().seat(1).unwrap().stand_in, None);
}

/// The only thread for blocking work is held up, so a bot could move only by thinking on another thread.
#[test]
fn however_long_bots_think_every_room_answers_its_people() {
    let runtime = tokio::runtime::Builder::new_current_thread().max_blocking_threads(1).enable_all().build();
    runtime.unwrap().block_on(async {
        let server = TestServer::start().await;
        let (release, held) = mpsc::channel::<()>();
        spawn_blocking(move || held.recv());

        let mut cy = server.player("Cy").await;
        cy.create(json!({"mode": "2048"}), 4).await;
        for _ in 0..3 {
            cy.ask(add_bot("expert")).await;
        }
        assert_eq!(cy.ask(bare("resign")).await["events"][1]["seat"], 1);

        let [mut ada, mut bo] = server.quick_game().await;
        both_flip(&mut ada, &mut bo, &[0, 3, 1, 2]).await;
        assert_eq!(ada.view().winners, Some(vec![0]));
        assert_eq!(cy.ask(chat("Take your time")).await["type"], "chat");
        assert_eq!(cy.ask(bare("sync")).await["ply"], 0);

        drop(release);
        assert_eq!(cy.next().await["events"][0]["event"], "shifted");
    });
}

#[tokio::test]
async fn the_example_bot_is_short_and_plays_every_mode() {
    let source = include_str!("../../../examples/bot.rs");
    assert!(source.lines().count() < 80 && !source.contains("flipshift_"));
    let server = TestServer::unlimited().await;
    let run = |room: String| {
        let mut bot = Command::new(env!("CARGO_BIN_EXE_example-bot"));
        bot.args([format!("ws://{}/ws", server.address), room]);
        spawn_blocking(move || bot.output().unwrap())
    };
    for mode in MODES {
        let mut ada = host(&server, mode).await;
        let bot = run(ada.room());
        ada.play_out(&mut Rng::with_seed(0)).await;
        let output = bot.await.unwrap();
        assert!(output.status.success(), "{output:?}");

        let record: Record = server.record(ada.game_id()).await.parse();
        assert!(record.players[1].score > 0 && verify(&record).is_ok());
        assert!(Review::of(&record).iter().flat_map(|review| &review.missed).all(|pair| pair.seat == 0));
    }
    let ada = server.host(1).await;
    let refused = run(ada.room()).await.unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("already started"), "{refused:?}");
}
