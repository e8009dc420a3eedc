//! A game's secrets stay hidden while it runs, and the `verify` command checks its record afterwards.

use flipshift_protocol::GameId;
use flipshift_tests::prelude::*;

use crate::sqlite::import::{as_saved, run};

#[tokio::test]
async fn no_route_tells_of_a_running_game_and_a_finished_one_does_not_name_its_room() {
    let (server, [mut ada, mut bo]) = TestServer::with_game().await;
    let game = server.stored_game(ada.view().room).await.record;
    let (mut cy, record) = (server.player("Cy").await, json!({"type": "record", "id": game.id}));
    let fetch = async |path: String| {
        let reply = server.get(&path).await;
        (reply.status, reply.body)
    };
    let public = async |id| [fetch(format!("/api/games/{id}")).await, fetch(format!("/g/{id}")).await];
    let unknown = public(GameId([7; 16])).await;
    assert_eq!([unknown[0].0, unknown[1].0, fetch("/api/games/x".into()).await.0], [404, 200, 404]);
    for cell in [0, 3, 1, 2] {
        assert_eq!(public(game.id).await, unknown);
        assert_eq!(cy.refusal(&record).await, "no_such_game");
        let invitation = fetch(format!("/r/{}", ada.room())).await.1.replace(&ada.room(), "XXXXXX");
        assert_eq!(invitation, fetch("/r/XXXXXX".into()).await.1);
        let heard = ada.heard.concat();
        assert!(!heard.contains(&game.id.to_string()) && !heard.contains(&game.seed.reveal().to_string()));
        both_see(&mut ada, &mut bo, flip(cell)).await;
    }

    let reply = server.get(&format!("/api/games/{}", game.id)).await;
    assert_eq!((reply.status, reply.header("content-type")), (200, Some("application/json")));
    let player_id = json!(game.players[0].as_ref().unwrap().id).to_string();
    assert!(!reply.body.contains(&ada.room()) && !reply.body.contains(&player_id));
    let mut by_http = reply.json();
    for field in by_http.as_object().unwrap().keys() {
        assert!(include_str!("../../../docs/fairness.md").contains(&format!("`{field}`")), "{field}");
    }
    by_http["type"] = json!("record");
    assert_eq!(cy.ask(record).await, by_http);
}

#[tokio::test]
async fn the_verify_command_passes_a_record_and_says_what_is_wrong_with_another() {
    let (server, folder) = (TestServer::start().await, tempdir().unwrap());
    let mut ada = server.host(1).await;
    let commitment = ada.view().commitment.unwrap().to_string();
    ada.play_out(&mut Rng::with_seed(0)).await;
    let json = server.record(ada.game_id()).await.body;

    let file = folder.path().join("game.json");
    let verify = || server_command(folder.path()).arg("verify").arg(&file).output().unwrap();
    assert!(String::from_utf8_lossy(&verify().stderr).contains("cannot read"));
    for (content, code, said) in [
        (json.clone(), 0, commitment.as_str()),
        (json.replace(&commitment, &"0".repeat(64)), 1, "The seed does not match the commitment."),
        (json.replace(r#""face":1"#, r#""face":0"#), 1, "The face does not follow from the seed."),
        ("{}".into(), 1, "is not a game's record"),
    ] {
        fs::write(&file, content).unwrap();
        let output = verify();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.code() == Some(code) && text.contains(said), "{text}");
    }
}

#[tokio::test]
async fn a_record_verifies_however_it_was_saved() {
    let (server, folder) = (TestServer::start().await, tempdir().unwrap());
    let [mut ada, mut bo] = server.quick_game().await;
    both_play_out(&mut ada, &mut bo).await;
    for bytes in as_saved(&format!("{:#}", server.record(ada.game_id()).await.json())) {
        fs::write(folder.path().join("record"), bytes).unwrap();
        assert!(run(folder.path(), "verify", "record").unwrap().starts_with("The record holds"));
    }
    assert!(run(folder.path(), "verify", "").unwrap_err().contains("cannot read"));
}
