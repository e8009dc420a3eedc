//! What a server lists for a person, and what it gives them to save.

use flipshift_tests::{players::*, prelude::*};

use super::with_people;

#[tokio::test]
async fn the_overview_lists_running_games_and_challenges_and_counts_the_rest() {
    let (server, [mut ada, mut bo]) = with_people(["Ada", "Bo"]).await;
    let nothing = json!({"type": "overview", "games": [], "challenges": [], "finished_games": 0, "decks": 0,
                         "devices": 1, "has_recovery_key": false});
    assert_eq!(overview(&mut ada).await, nothing);
    beat(&mut ada, &mut bo).await;
    rematch(&mut ada, &mut bo).await;
    Upload::words(2).make(server.address, &ada).await;
    make_key(server.address, &ada).await;
    let mut phone = add_device(server.address, &mut ada, false).await;
    add_device(server.address, &mut ada, true).await;
    let own = phone.challenge(json!({"game": quick_memory(), "title": "Mine"})).await;
    let (_owner, entered) = server.challenge(json!({"game": quick_memory(), "title": "Class 4b"})).await;
    phone.enter(&entered).await;

    let server = server.restart().await;
    let listed = overview(&mut server.log_in("Ada", &phone.token).await).await;
    let counts = fields(&listed, ["finished_games", "decks", "devices", "has_recovery_key"]);
    assert_eq!(counts, json!([1, 1, 2, true]));
    let by = |list: &str, key: &str, names| -> Value {
        listed[list].as_array().unwrap().iter().map(|it| (text(&it[key]), fields(it, names))).collect()
    };
    assert_eq!(
        by("games", "room", ["others", "challenge", "title"]),
        json!({ada.room(): [["Bo"], null, null], phone.room(): [[], entered, "Class 4b"]})
    );
    assert_eq!(
        by("challenges", "code", ["title", "yours", "open"]),
        json!({own: ["Mine", true, true], entered: ["Class 4b", false, true]})
    );
}

#[tokio::test]
async fn a_game_is_listed_only_while_it_runs_and_the_player_is_in_it() {
    let (_server, [mut ada, mut bo, mut cy]) = with_people(["Ada", "Bo", "Cy"]).await;
    let games = async |player: &mut Client| column(&overview(player).await["games"], "others");
    ada.ask(create(3)).await;
    ada.invite(&mut bo).await;
    assert_eq!(games(&mut ada).await, json!([]));
    ada.invite(&mut cy).await;
    assert_eq!(games(&mut bo).await, json!([["Ada", "Cy"]]));
    cy.answers(bare("resign")).await;
    assert_eq!(games(&mut cy).await, json!([]));
    assert_eq!(overview(&mut ada).await["games"][0]["room"], ada.room());
    win(&mut ada, &mut bo).await;
    assert_eq!(games(&mut ada).await, json!([]));
}

#[tokio::test]
async fn a_person_s_data_has_what_is_theirs_and_no_secret_or_other_player_s_entry() {
    let (server, [mut ada, mut bo]) = with_people(["Ada", "Bo"]).await;
    let game = beat(&mut ada, &mut bo).await;
    rematch(&mut ada, &mut bo).await;
    Upload::words(2).field("title", "Our family").make(server.address, &ada).await;
    let mut phone = add_device(server.address, &mut ada, false).await;
    let code = phone.challenge(json!({"game": quick_memory(), "title": "Class 4b"})).await;
    server.entrant("Philippa", &code).await.finish_attempt(&mut Rng::with_seed(0)).await;
    let key = make_key(server.address, &ada).await;

    let saved = server.signed("GET", "/api/me", &phone).await;
    assert_eq!(column(&saved.json()["devices"], "this"), json!([null, true]));
    for own in ["Ada", "Our family", "Class 4b", &game.to_string()] {
        assert_contains(&saved.body, own);
    }
    let seed = server.stored_game(ada.view().room).await.record.seed.reveal().to_string();
    for secret in ["Philippa", "seed", "hash", &seed, &key, &ada.token, &phone.token, &bo.token] {
        assert!(!saved.body.contains(secret), "{secret} is in {}", saved.body);
    }
}

#[tokio::test]
async fn the_list_of_unfinished_games_reads_no_room_whose_game_has_ended() {
    let (server, [mut ada, mut bo]) = with_people(["Ada", "Bo"]).await;
    let playing = || server.count("room_players WHERE playing = 1");
    beat(&mut ada, &mut bo).await;
    assert_eq!(playing(), 0);
    ada.answers(json!({"type": "rename", "name": "Adele"})).await;
    assert_eq!(playing(), 0);
    rematch(&mut ada, &mut bo).await;
    assert_eq!(playing(), 2);
    assert_eq!(column(&overview(&mut bo).await["games"], "others"), json!([["Adele"]]));
}
