//! A database from each released format still opens, and its games play on.
//!
//! For a new format, add its name to `FORMATS` and run this with `--ignored` to write it.

use std::path::PathBuf;

use flipshift_protocol::{Phase, Snapshot};
use flipshift_server::{Server, back_up};
use flipshift_tests::{device_games::*, players::*, practice::*, prelude::*};
use serde::{Deserialize, Serialize};

const FORMATS: [&str; 4] = ["format-1", "format-2", "format-3", "format-4"];

/// A room in the fixture, as its players last saw it.
#[derive(Serialize, Deserialize)]
struct FixtureRoom {
    tokens: [String; 2],
    view: Snapshot,
}

pub fn fixture(name: &str, extension: &str) -> PathBuf {
    // Tests run in their package's folder.
    Path::new("fixtures").join(name).with_extension(extension)
}

async fn play(players: &mut [Client; 2], max_moves: usize) {
    let mut rng = Rng::with_seed(0);
    for _ in 0..max_moves {
        let Some(turn) = players[0].view().turn else { return };
        let ply = players[turn].view().ply;
        players[turn].send_random_move(&mut rng).await;
        for player in &mut *players {
            player.until_past(ply).await;
        }
    }
}

#[tokio::test]
async fn every_format_opens_and_plays_on() {
    for format in FORMATS {
        let data = tempdir().unwrap();
        fs::copy(fixture(format, "db"), data.path().join("flipshift.db")).unwrap();
        let mut config = Config::new(data.path().into());
        config.limits.rate_limited = false;
        testing::timing(&mut config).lifetimes.started = Duration::MAX;
        let server = Server::start(config).await.unwrap();
        let address = server.listen("127.0.0.1:0".parse().unwrap()).await.unwrap();

        let rooms: Vec<FixtureRoom> =
            serde_json::from_slice(&fs::read(fixture(format, "json")).unwrap()).unwrap();
        assert_eq!(rooms.iter().filter(|room| room.view.phase == Phase::Playing).count(), 3);
        // In these two, the owner has deleted the deck of the games.
        let deck_is_erased = matches!(format, "format-2" | "format-3");
        if deck_is_erased {
            let db = rusqlite::Connection::open(data.path().join("flipshift.db")).unwrap();
            let left = "SELECT (SELECT count(*) FROM media), group_concat(summary ->> 'title') FROM decks";
            assert_eq!(db.query_row(left, [], |row| row.try_into()), Ok((0, "Kept".to_owned())));
        }
        for FixtureRoom { tokens, mut view } in rooms {
            let mut players =
                [address.log_in("Ada", &tokens[0]).await, address.log_in("Bo", &tokens[1]).await];
            for player in &mut players {
                player.join(view.room.as_str()).await;
            }
            // The oldest fixture has no lineup, and nobody has left these rooms.
            (view.seq, view.lineup) = (players[1].view().seq, view.contestants());
            assert_eq!(*players[1].view(), view);
            if let Some(deck) = view.game.deck().filter(|_| deck_is_erased) {
                let gone = address.get(&format!("/api/decks/{deck}")).await;
                assert_eq!((gone.status, &gone.json()["reason"]), (404, &json!("deck_deleted")));
            } else if let Some(deck) = view.game.deck() {
                let deck = address.get(&format!("/api/decks/{deck}")).await.json();
                assert_eq!(deck["pairs"][7]["b"]["text"], "word 5");
                assert_eq!(address.status(&picture_path(&deck, 1)).await, 200);
                let latest = address.get(&deck_path(&json!({"id": deck["latest"]}))).await.json();
                assert_eq!(address.status(&sound_path(&latest, 2)).await, 200);
            }

            play(&mut players, usize::MAX).await;
            assert_eq!(players[1].view().phase, Phase::Finished);
            players[0].send(bare("rematch")).await;
            players[1].ask_until(bare("rematch"), |it| it["round"] == 2).await;
            assert_eq!(players[1].view().faces.len(), if deck_is_erased { 0 } else { view.faces.len() });
        }
        if let Ok(challenge) = fs::read(fixture(&format.replace("format", "challenge"), "json")) {
            let challenge: FixtureChallenge = serde_json::from_slice(&challenge).unwrap();
            if format != "format-3" {
                check_homework(address, &challenge.owner).await;
            }
            finish_challenge(address, challenge).await;
        }
        address.deck(photos(2)).await;
    }
}

/// A challenge in the fixture, as its owner last saw it, with an entrant who is half way.
#[derive(Serialize, Deserialize)]
struct FixtureChallenge {
    owner: String,
    entrant: String,
    challenge: Value,
}

async fn finish_challenge(server: SocketAddr, fixture: FixtureChallenge) {
    let FixtureChallenge { owner, entrant, challenge } = fixture;
    let (mut cy, mut bo) = (server.log_in("Cy", &owner).await, server.log_in("Bo", &entrant).await);
    let code = challenge["code"].as_str().unwrap();
    assert_eq!(cy.standings(code).await, challenge);
    assert_eq!(bo.enter(code).await["ply"], 3);
    bo.finish_attempt(&mut Rng::with_seed(0)).await;
    assert_eq!(cy.standings(code).await["finishers"], 2);
}

/// Adds a challenge that closes in the year 2255.
async fn write_a_challenge(server: &TestServer, owner: &mut Client, deck: &Value) -> FixtureChallenge {
    let game = json!({"mode": "shift", "pairs": 5, "reveal_ms": 0, "deck": deck["id"]});
    let code = owner.challenge(json!({"game": game, "title": "Class 4b"})).await;
    let mut ada = server.entrant("Ada", &code).await;
    ada.finish_attempt(&mut Rng::with_seed(0)).await;
    let mut bo = server.entrant("Bo", &code).await;
    for _ in 0..3 {
        bo.move_once(&mut Rng::with_seed(1)).await;
    }
    server.entrant("Rude", &code).await;
    owner.ask(json!({"type": "strike", "challenge": code, "entrant": 3, "entry": true, "name": true})).await;
    server.sql("UPDATE challenges SET closes_at = 9000000000000");
    server.sql("UPDATE entries SET changes = changes + 1");
    eventually("the uptime is stored", async || server.count("uptime") == 1).await;
    let challenge = owner.standings(&code).await;
    FixtureChallenge { challenge, owner: owner.token.clone(), entrant: bo.token }
}

/// Adds homework whose last day is in the year 2243, and which Eve has done on two days.
async fn write_homework(server: &TestServer, owner: &Client) {
    let deck = Upload::of("Homework.csv", words(3)).make(server.address, owner).await;
    let code = Caller::of(server.address, owner).set(deck_id(&deck), "Week 1").await;
    server.sql("UPDATE homework SET first_day = first_day - 3, last_day = 100000, ends_at = 9000000000000");
    let eve = Caller::pupil(server.address, &code, "Eve Example").await;
    for day in [today() - 3, today() - 2] {
        eve.round(deck_id(&deck), day, &[1]).await;
    }
}

/// Moving the date has the report made again from the stored answers.
async fn check_homework(server: SocketAddr, owner: &str) {
    let mut cy = server.log_in("Cy", owner).await;
    let (teacher, code) = (Caller::of(server, &cy), text(&overview(&mut cy).await["homework"][0]["code"]));
    let from = teacher.homework(&code).await.listed.from;
    for _ in 0..2 {
        assert_eq!(teacher.class(&code).await, ["Eve Example 2 2/3"]);
        assert_eq!(teacher.homework(&code).await.wrong[0].pair, 1);
        let moved =
            teacher.send("PUT", &format!("/api/homework/{code}/until"), json!({"until": from + 1})).await;
        assert_eq!(moved.status, 200);
    }
}

#[tokio::test]
#[ignore = "writes the newest format's fixture"]
async fn write_the_fixture() {
    let (server, format) = (TestServer::unlimited().await, FORMATS.last().unwrap());
    let (mut rooms, mut owner) = (Vec::new(), server.player("Cy").await);
    let spoken = photos(2).file("mot 0.wav", recording(0, 0.02));
    let deck = spoken.clone().file("a.csv", words(6)).make(server.address, &owner).await;
    for (mode, moves) in MODES.into_iter().flat_map(|mode| [(mode, 15), (mode, usize::MAX)]) {
        let game = json!({"mode": mode, "pairs": 5, "reveal_ms": 0, "size": 3, "deck": deck["id"]});
        let mut players = server.game(game).await;
        play(&mut players, moves).await;
        rooms.push(FixtureRoom { view: players[1].view().clone(), tokens: players.map(|it| it.token) });
    }
    let challenge = write_a_challenge(&server, &mut owner, &deck).await;
    fs::write(fixture(&format.replace("format", "challenge"), "json"), format!("{}\n", json!(challenge)))
        .unwrap();
    let edit = spoken.file("a.csv", words(5)).replacing(&deck).field("draft", "d1");
    edit.make(server.address, &owner).await;
    Upload::of("Kept.csv", words(2)).make(server.address, &owner).await;
    write_homework(&server, &owner).await;
    // Cy gets a picture, a second device, a key, a hidden friend, and a match that stands at one to nothing.
    let mut di = server.player("Di").await;
    owner.send(json!({"type": "rename", "name": "Cy", "picture": 3, "chosen_at": 1})).await;
    let phone = add_device(server.address, &mut owner, false).await;
    make_key(server.address, &phone).await;
    meet(&mut owner, &mut di, json!({"mode": "memory", "pairs": 2, "first_to": 3})).await;
    win(&mut owner, &mut di).await;
    let friend = latest_friend(&mut owner).await;
    hide(&mut owner, &friend, true).await;
    // Cy also hands over an earlier game with Di, and deletes a deck.
    hand_over(server.address, &owner, &won([&owner, &di], 0, 1_790_000_000)).await;
    let spare = Upload::words(3).make(server.address, &owner).await;
    assert_eq!(server.signed("DELETE", &deck_path(&spare), &owner).await.status, 204);
    back_up(&server.config.data_dir, &fixture(format, "db")).unwrap();
    let lines: Vec<String> = rooms.iter().map(|room| json!(room).to_string()).collect();
    fs::write(fixture(format, "json"), format!("[\n{}\n]\n", lines.join(",\n"))).unwrap();
}
