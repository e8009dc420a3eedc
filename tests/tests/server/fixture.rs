//! A database from each released format still opens, and its games play on.
//!
//! For a new format, add its name to `FORMATS` and run this with `--ignored` to write it.

use std::{fs, path::PathBuf, time::Duration};

use fastrand::Rng;
use flipshift_protocol::{Phase, Snapshot};
use flipshift_server::{Config, Server, back_up, testing};
use flipshift_tests::{Client, MODES, TestServer, get, legal_move, words};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    bare,
    decks::{path, photos, signed},
};

const FORMATS: [&str; 2] = ["format-1", "format-2"];

/// A room in the fixture, as its players last saw it.
#[derive(Serialize, Deserialize)]
struct Remembered {
    tokens: [String; 2],
    view: Snapshot,
}

fn fixture(name: &str, extension: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "fixtures", name].iter().collect::<PathBuf>().with_extension(extension)
}

async fn play(players: &mut [Client; 2], most_moves: usize) {
    let mut rng = Rng::with_seed(0);
    for _ in 0..most_moves {
        let Some(turn) = players[0].view().turn else { return };
        let ply = players[turn].view().ply;
        players[turn].send(legal_move(players[turn].view(), &mut rng).unwrap().to_json()).await;
        for player in &mut *players {
            while player.view().ply == ply {
                assert_ne!(player.next().await["type"], "error");
            }
        }
    }
}

#[tokio::test]
async fn every_format_opens_and_plays_on() {
    for format in FORMATS {
        let data = tempfile::tempdir().unwrap();
        fs::copy(fixture(format, "db"), data.path().join("flipshift.db")).unwrap();
        let mut config = Config::new(data.path().into());
        config.limits.rate_limited = false;
        testing::timing(&mut config).lifetimes.started = Duration::MAX;
        let server = Server::start(config).await.unwrap();
        let address = server.listen("127.0.0.1:0".parse().unwrap()).await.unwrap();

        let rooms: Vec<Remembered> =
            serde_json::from_slice(&fs::read(fixture(format, "json")).unwrap()).unwrap();
        assert_eq!(rooms.iter().filter(|room| room.view.phase == Phase::Playing).count(), 3);
        for Remembered { tokens, mut view } in rooms {
            let mut players = [Client::connect(address).await, Client::connect(address).await];
            for ((player, token), name) in players.iter_mut().zip(&tokens).zip(["Ada", "Bo"]) {
                player.hello(name, Some(token)).await;
                player.join(view.room.as_str()).await;
            }
            // The first release sent no lineup, and nobody has left these rooms.
            (view.seq, view.lineup) = (players[1].view().seq, view.contestants());
            assert_eq!(*players[1].view(), view);
            if let Some(deck) = view.game.deck() {
                let deck = get(address, &format!("/api/decks/{deck}"), &[]).await.json();
                let picture = format!("/{}", deck["pairs"][0]["a"]["picture"].as_str().unwrap());
                let picture = get(address, &picture, &[]);
                assert_eq!((&deck["pairs"][7]["b"]["text"], picture.await.status), (&json!("word 5"), 200));
            }

            play(&mut players, usize::MAX).await;
            assert_eq!(players[1].view().phase, Phase::Finished);
            players[0].send(bare("rematch")).await;
            players[1].send(bare("rematch")).await;
            players[1].until(|message| message["round"] == 2).await;
            assert_eq!(players[1].view().faces.len(), view.faces.len());
        }
        let owner = Client::named(address, "Cy").await;
        photos(2).make(address, &owner).await;
    }
}

#[tokio::test]
#[ignore = "writes the newest format's fixture"]
async fn write_the_fixture() {
    let (server, format) =
        (TestServer::with(|it| it.limits.rate_limited = false).await, FORMATS.last().unwrap());
    let (mut rooms, owner) = (Vec::new(), Client::named(server.address, "Cy").await);
    let deck = photos(2).file("a.csv", words(6)).make(server.address, &owner).await;
    for (mode, moves) in MODES.into_iter().flat_map(|mode| [(mode, 15), (mode, usize::MAX)]) {
        let game = json!({"mode": mode, "pairs": 5, "reveal_ms": 0, "size": 3, "deck": deck["id"]});
        let mut players = Client::pair(server.address, game).await;
        play(&mut players, moves).await;
        rooms
            .push(Remembered { view: players[1].view().clone(), tokens: players.map(|player| player.token) });
    }
    signed(&server, "DELETE", &path(&deck), &owner).await;
    flipshift_tests::Upload::of("Kept.csv", words(2)).make(server.address, &owner).await;
    back_up(&server.config.data_dir, &fixture(format, "db")).unwrap();
    let lines: Vec<String> = rooms.iter().map(|room| json!(room).to_string()).collect();
    fs::write(fixture(format, "json"), format!("[\n{}\n]\n", lines.join(",\n"))).unwrap();
}
