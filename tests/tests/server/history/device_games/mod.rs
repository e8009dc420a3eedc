//! The games that devices hand over.

mod credit;
mod refusals;

use flipshift_engine::room::SeatRequest;
use flipshift_protocol::{Level, Record};
use flipshift_server::verify;
use flipshift_tests::{
    FixedEntropy, TestRoom, device_games::*, players::*, prelude::*, random_settings, settings,
};

use crate::sqlite::import::run;

async fn history(player: &mut Client) -> Value {
    answer(player, bare("history"), "history").await
}

/// The status and the reason of the answer to a game.
async fn refusal(server: &TestServer, sender: &Client, game: impl ToString) -> Value {
    let reply = send_game(server.address, sender, game).await;
    json!([reply.status, reply.json()["reason"]])
}

#[tokio::test]
async fn seeded_games_of_every_mode_have_the_record_on_the_server_that_they_had_in_their_room() {
    let (server, [ada, bo]) = TestServer::with_players(["Ada", "Bo"]).await;
    let mut modes = Vec::new();
    for number in 0..40 {
        let (rng, seed) = (&mut Rng::with_seed(number), FixedEntropy::seed_for(device_seed(number)));
        let mut room = match number as usize % 4 {
            0 => TestRoom::against(Level::Easy, random_settings(rng, 2), seed),
            seats => TestRoom::full(random_settings(rng, seats), seats, seed),
        };
        let own = room.play_out(rng);
        let id = hand_over(server.address, &ada, &body_of(room.finished(), &[&ada, &bo])).await;
        let record: Record = server.record(id).await.parse();
        verify(&record).unwrap();
        modes.push(own.opening.game.rules.mode());
        let mut expected = json!(Record { ended_at: record.ended_at, on_device: true, ..own });
        expected["id"] = json!(id);
        let last_step = expected["steps"].as_array_mut().unwrap().last_mut().unwrap();
        last_step["events"].as_array_mut().unwrap().last_mut().unwrap()["game"] = json!(id);
        assert_eq!(json!(record), expected, "game {number}");
    }
    assert!(MODES.iter().all(|mode| modes.contains(mode)));
}

#[tokio::test]
async fn a_game_is_marked_wherever_it_is_shown_and_one_of_the_server_s_is_not() {
    let (server, [mut ada, mut bo]) = TestServer::with_players(["Ada", "Bo"]).await;
    let live = beat(&mut ada, &mut bo).await;
    hand_over(server.address, &ada, &won([&ada, &bo], 0, seconds_now())).await;
    let alone =
        hand_over(server.address, &ada, &played(json!({"mode": "shift", "pairs": 3}), &[&ada], 1)).await;

    let (page, me) = (history(&mut ada).await, server.signed("GET", "/api/me", &ada).await.json());
    assert_eq!(column(&page["games"], "on_device"), json!([true, true, null]));
    assert_eq!(column(&me["games"], "on_device"), json!([null, true, true]));
    assert_eq!(fields(&page["bests"][0], ["id", "on_device"]), json!([alone, true]));
    let friend = latest_friend(&mut ada).await;
    assert_eq!(column(&rivalry(&mut ada, &friend).await["last"], "on_device"), json!([true, null]));
    assert_eq!(server.record(live).await.json().get("on_device"), None);
    assert_eq!(server.status(&format!("/g/{alone}")).await, 200);

    let folder = tempdir().unwrap();
    fs::write(folder.path().join("record"), server.record(alone).await.body).unwrap();
    let said = run(folder.path(), "verify", "record").unwrap();
    assert!(said.starts_with("The record holds") && said.contains("played on a device"), "{said}");
}

#[tokio::test]
async fn a_game_counts_once_however_it_is_sent_again() {
    let (server, [mut ada, bo, mut cy]) = TestServer::with_players(["Ada", "Bo", "Cy"]).await;
    let game = won([&ada, &bo], 0, seconds_now());
    let replies =
        join_all([&ada, &bo, &ada, &bo].map(|sender| send_game(server.address, sender, &game))).await;
    let receipt = replies[0].json();
    assert!(replies.iter().all(|it| it.json() == receipt), "{replies:?}");
    assert_eq!(replies.iter().filter(|it| it.status == 201).count(), 1);

    let mut other = won([&cy, &ada], 0, 1000);
    (other["seats"][0]["name"], other["actions"][0][0]) = (json!("Cy"), json!(1));
    let again = send_game(server.address, &cy, &other).await;
    assert_eq!((again.status, again.json()), (200, receipt.clone()));
    other["actions"][0][1] = json!({"flip": 1});
    assert_eq!(refusal(&server, &cy, other).await, json!([409, "deal_used"]));
    assert_eq!(column(&history(&mut ada).await["games"], "id"), json!([receipt["id"]]));
    assert_eq!(history(&mut cy).await["games"], json!([]));
    assert_eq!([server.count("games"), server.count("actions")], [1, 2]);
}

#[tokio::test]
async fn a_long_game_is_stored_whole_and_a_fortnight_s_games_go_at_once() {
    let (server, [mut ada, bo]) = TestServer::with_players(["Ada", "Bo"]).await;
    let mut room =
        TestRoom::full(settings(json!({"mode": "2048", "size": 8})), 1, FixedEntropy::seed_for(999));
    let rng = &mut Rng::with_seed(0);
    (0..2500).for_each(|_| drop(room.play_on(rng).unwrap()));
    room.request(0, SeatRequest::Resign).unwrap();
    let id = hand_over(server.address, &ada, &body_of(room.finished(), &[&ada])).await;
    let record: Record = server.record(id).await.parse();
    assert_eq!(record.steps.len(), 2501);
    verify(&record).unwrap();

    for number in 0..140 {
        hand_over(server.address, &ada, &won([&ada, &bo], number, seconds_now())).await;
    }
    assert_eq!(overview(&mut ada).await["finished_games"], 141);
}
