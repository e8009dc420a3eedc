//! What a delete or an edit erases, and what a game, a challenge and a replay keep.

use flipshift_server::{back_up, export, largest_decks, remove_deck};
use flipshift_tests::prelude::*;
use tokio::task::spawn_blocking;

use super::{assert_plays_on_without_deck, assert_refused, link, memory_with, with_deck};

/// Someone gives up a game with the deck at once. Gives its record, and which pairs it had.
async fn played(server: &TestServer, deck: &Value, pairs: u8) -> (Value, Vec<usize>) {
    let mut stranger = server.player("Eve").await;
    stranger.create(memory_with(deck, pairs), 1).await;
    let faces = stranger.view().faces.iter().map(|&pair| pair.into()).collect();
    stranger.ask(bare("resign")).await;
    (server.record(stranger.game_id()).await.json(), faces)
}

fn dealt_path(record: &Value) -> String {
    format!("/api/decks/{}", record["opening"]["game"]["deck"].as_str().unwrap())
}

/// Some bytes from near the end of a JPEG, by which it can be found in a file.
async fn fingerprint_of(server: &TestServer, picture: &str) -> Vec<u8> {
    server.get(picture).await.bytes.rchunks(24).nth(1).unwrap().to_vec()
}

fn contains(file: &[u8], fingerprint: &[u8]) -> bool {
    let in_hex: String = fingerprint.iter().map(|byte| format!("{byte:02x}")).collect();
    [fingerprint, in_hex.as_bytes()].iter().any(|bytes| file.windows(bytes.len()).any(|it| it == *bytes))
}

/// For each fingerprint, whether it is in a new export or, with SQLite, a new backup.
pub async fn are_in_copies(server: &TestServer, fingerprints: &[Vec<u8>]) -> Vec<bool> {
    let config = server.config.clone();
    let copy = move || {
        let folder = tempdir().unwrap();
        export(&config, &folder.path().join("export")).unwrap();
        if config.database.is_none() {
            back_up(&config.data_dir, &folder.path().join("backup")).unwrap();
        }
        fs::read_dir(folder.path()).unwrap().map(|it| fs::read(it.unwrap().path()).unwrap()).collect()
    };
    let copies: Vec<Vec<u8>> = spawn_blocking(copy).await.unwrap();
    fingerprints.iter().map(|fingerprint| copies.iter().any(|copy| contains(copy, fingerprint))).collect()
}

#[tokio::test]
async fn a_delete_by_any_id_erases_every_version_from_routes_backups_and_exports() {
    let (server, [mut ada]) = TestServer::with_players(["Ada"]).await;
    let family = photos(2).file("a.csv", "Grandma Ilse,clinic\n").field("title", "Our family");
    let first = family.make(server.address, &ada).await;
    let (record, _) = played(&server, &first, 3).await;
    let code = ada.challenge(json!({"game": {"mode": "memory", "deck": first["id"], "reveal_ms": 0}})).await;
    let latest = family.replacing(&first).make(server.address, &ada).await;
    let mut bo = server.player("Bo").await;
    bo.create(memory_with(&latest, 2), 1).await;
    let fingerprints = [
        fingerprint_of(&server, &picture_path(&first, 0)).await,
        fingerprint_of(&server, &picture_path(&first, 1)).await,
        b"Grandma Ilse".into(),
        b"Our family".into(),
    ];
    let dealt = server.get(&dealt_path(&record)).await.json();
    let shared = format!("/api/decks/{}", link(&server, &ada).await);
    let mut routes = vec![picture_path(&first, 0), picture_path(&latest, 1)];
    let with_pictures = (0..3).filter(|&pair| dealt["pairs"][pair]["a"]["picture"].is_string());
    routes.extend(with_pictures.map(|pair| picture_path(&dealt, pair)));
    for deck in [deck_path(&first), deck_path(&latest), shared, dealt_path(&record)] {
        routes.extend([format!("{deck}/export"), deck]);
    }
    for route in &routes {
        assert_eq!(server.status(route).await, 200, "{route}");
    }
    assert_eq!(are_in_copies(&server, &fingerprints).await, [true; 4]);

    assert_eq!(server.signed("DELETE", &deck_path(&first), &ada).await.status, 204);
    for route in &routes {
        assert_eq!(server.status(route).await, 404, "{route}");
    }
    assert_eq!(are_in_copies(&server, &fingerprints).await, [false; 4]);
    if server.has_sqlite() {
        // Only its size is read, since closing a file of the database would drop the server's locks on it.
        let log = server.config.data_dir.join("flipshift.db-wal");
        eventually("the log is emptied", async || fs::metadata(&log).unwrap().len() == 0).await;
    }
    assert_eq!(ada.create(memory_with(&latest, 2), 1).await["reason"], "deck_gone");

    // The game, the challenge and the replay go on, with the pictures that every client has.
    assert_eq!(server.status(&format!("/api/games/{}", record["id"].as_str().unwrap())).await, 200);
    server.entrant("Cy", &code).await.finish_attempt(&mut Rng::with_seed(0)).await;
    assert_plays_on_without_deck(&mut bo).await;
}

#[tokio::test]
async fn an_edit_erases_what_it_removed_and_a_game_and_a_challenge_keep_the_rest_of_their_pairs() {
    let (server, mut ada, with_photos) = with_deck(photos(2)).await;
    let with_words = Upload::words(9).make(server.address, &ada).await;
    let (record, faces) = played(&server, &with_photos, 2).await;
    let code = ada.challenge(json!({"game": {"mode": "memory", "pairs": 3, "deck": with_words["id"]}})).await;
    let (removed, kept) = (picture_path(&with_photos, 1), picture_path(&with_photos, 0));
    let fingerprints = [fingerprint_of(&server, &removed).await, fingerprint_of(&server, &kept).await];

    let edit = photos(1).file("b.jpg", photo(7, [40, 30], None)).replacing(&with_photos);
    let edited = edit.make(server.address, &ada).await;
    assert_eq!([server.status(&removed).await, server.status(&kept).await], [404, 200]);
    assert_eq!(are_in_copies(&server, &fingerprints).await, [false, true]);
    let old = server.get(&deck_path(&with_photos)).await.json();
    let blank = json!({"a": {}, "b": {}});
    assert_eq!((&old["pairs"], &old["latest"]), (&json!([with_photos["pairs"][0], blank]), &edited["id"]));
    let dealt = server.get(&dealt_path(&record)).await.json();
    let face = faces.iter().position(|&pair| pair == 1).unwrap();
    assert_eq!(dealt["pairs"][face], blank);
    assert_eq!(server.status(&picture_path(&dealt, 1 - face)).await, 200);

    let rename = Upload::default().replacing(&with_photos).field("title", "Again");
    let renamed = rename.make(server.address, &ada).await;
    let same_pairs = edited["pairs"].to_string().replace(deck_id(&edited), deck_id(&renamed));
    assert_eq!(renamed["pairs"].to_string(), same_pairs);
    assert_eq!(server.status(&removed).await, 404);

    Upload::of("b.csv", "un,one\ndeux,two\n").replacing(&with_words).make(server.address, &ada).await;
    server.sweep().await;
    let bo = server.entrant("Bo", &code).await;
    assert_eq!(json!(bo.view().game.deck()), with_words["id"]);
    let old = server.get(&deck_path(&with_words)).await.json();
    let texts: Vec<Vec<u8>> = (0..9).map(|pair| format!("word {pair}").into()).collect();
    let was_dealt: Vec<bool> = (0..9).map(|pair| bo.view().faces.contains(&pair)).collect();
    assert_eq!(are_in_copies(&server, &texts).await, was_dealt);
    for &pair in &bo.view().faces {
        assert_eq!(old["pairs"][usize::from(pair)], with_words["pairs"][usize::from(pair)]);
    }
}

#[tokio::test]
async fn a_replay_gives_the_pairs_that_were_dealt_and_no_way_to_the_others() {
    let (server, mut ada, deck) = with_deck(photos(6).field("title", "Our family")).await;
    let (record, faces) = played(&server, &deck, 2).await;
    assert_eq!((&record["faces"], &record["opening"]["faces"]), (&json!([0, 1]), &json!([0, 1])));
    let dealt = server.get(&dealt_path(&record)).await.json();
    let exported = server.get(&format!("{}/export", dealt_path(&record))).await.json();
    assert_eq!([&dealt["pairs"], &exported["pictures"]].map(|it| it.as_array().unwrap().len()), [2, 2]);
    let told = format!("{record}{dealt}{exported}");
    for secret in [deck_id(&deck), &link(&server, &ada).await, "Our family"] {
        assert!(!told.contains(secret), "{secret}");
    }
    for pair in 0..6 {
        let by_replay = picture_path(&deck, pair).replace(deck_id(&deck), deck_id(&dealt));
        let face = faces.iter().position(|&it| it == pair);
        assert_eq!(server.status(&by_replay).await, if face.is_some() { 200 } else { 404 });
        assert!(face.is_none_or(|face| picture_path(&dealt, face) == by_replay));
    }
    assert_eq!(ada.create(memory_with(&dealt, 2), 1).await["reason"], "deck_gone");
    assert_refused(server.signed("DELETE", &deck_path(&dealt), &ada).await, 404, "no_such_deck");
}

#[tokio::test]
async fn its_owner_is_told_what_has_a_deck_but_no_code_or_name_of_anyone_else_s_room() {
    let (server, [mut ada, mut eve]) = TestServer::with_players(["Ada", "Eve"]).await;
    let first = photos(2).make(server.address, &ada).await;
    let game = json!({"mode": "memory", "deck": first["id"]});
    let code = ada.challenge(json!({"game": game, "title": "Class 4b"})).await;
    let _entrant = server.entrant("Cy", &code).await;
    eve.challenge(json!({"game": game})).await;
    played(&server, &first, 2).await;
    let mut host = server.log_in("Ada", &ada.token).await;
    host.ask(json!({"type": "create", "game": game})).await;
    server.player("Bo").await.join(&host.room()).await;
    let latest = photos(3).replacing(&first).make(server.address, &ada).await;

    let uses = format!("{}/uses", deck_path(&latest));
    let expected = json!({
        "rooms": [{"room": host.room(), "with": ["Bo"]}],
        "other_rooms": 1,
        "challenges": [{"code": code, "title": "Class 4b", "open": true}],
        "other_challenges": 1,
        "homework": 0,
    });
    assert_eq!(server.signed("GET", &uses, &ada).await.json(), expected);
    assert_eq!([server.signed("GET", &uses, &eve).await.status, server.status(&uses).await], [403, 401]);
}

#[tokio::test]
async fn the_operator_lists_decks_by_size_and_removes_one_by_the_address_of_its_replay() {
    let (server, ada, small) = with_deck(photos(2).field("title", "Small")).await;
    let large = photos(5).field("title", "Large").make(server.address, &ada).await;
    assert_eq!(server.count("media"), 5);
    let (record, _) = played(&server, &large, 2).await;

    let (config, replay) = (server.config.clone(), format!("https://example.org/r/{}", deck_id(&record)));
    let operate = move || {
        let (listed, all_bytes) = largest_decks(&config, 10).unwrap();
        assert_eq!(listed.iter().map(|it| &*it.summary.title).collect::<Vec<_>>(), ["Large", "Small"]);
        assert_eq!(all_bytes, listed[0].bytes + listed[1].bytes);
        assert_eq!(remove_deck(&config, &replay).unwrap(), listed[0].bytes);
        assert!(remove_deck(&config, &replay).unwrap_err().to_string().contains("none with that id"));
    };
    spawn_blocking(operate).await.unwrap();
    assert_eq!(server.status(&deck_path(&large)).await, 404);
    assert_eq!(server.status(&picture_path(&small, 1)).await, 200);
    assert_eq!(server.count("media"), 2);
    photos(3).make(server.address, &ada).await;
}

#[tokio::test]
async fn a_sweep_finishes_a_delete_that_was_cut_short_and_drops_the_pairs_of_a_game_that_has_expired() {
    let (server, mut ada, deleted) = with_deck(photos(2)).await;
    let first = Upload::words(2).make(server.address, &ada).await;
    ada.create(memory_with(&first, 2), 1).await;
    let latest = Upload::words(3).replacing(&first).make(server.address, &ada).await;
    assert_eq!(server.get(&deck_path(&first)).await.json()["id"], first["id"]);
    let deck_row = format!("decks WHERE latest = '{}'", deck_id(&deleted));
    for rows in ["deck_media", &deck_row, "rooms", "games"] {
        server.sql(&format!("DELETE FROM {rows}"));
    }
    server.sweep().await;
    let rows = ["media", "deck_versions", "deck_versions WHERE deck IS NOT NULL"];
    assert_eq!(rows.map(|rows| server.count(rows)), [0, 2, 1]);
    assert_eq!(server.get(&deck_path(&first)).await.json()["id"], latest["id"]);
}
