//! Making, reading, changing and deleting decks over HTTP, and who may.

use flipshift_tests::{prelude::*, request};

use super::{assert_refused, list};

#[tokio::test]
async fn files_become_a_deck_in_their_order_and_its_export_becomes_an_equal_one() {
    let (server, [ada]) = TestServer::with_players(["Ada"]).await;
    let upload = Upload::of("words.jpg", "a,chien,dog\nb,chat\nc,oiseau,bird")
        .file("Rex.txt", photo(1, [900, 600], None))
        .file("IMG_2.heic", b"\0\0\0\x18ftypheic")
        .field("title", " <b>Pets</b> \"1/2\" 犬")
        .field("columns", "2, 3")
        .field("language_a", "fr")
        .field("header", "false");
    let deck = upload.make(server.address, &ada).await;
    let picture = deck["pairs"][2]["a"]["picture"].as_str().unwrap();
    let rex = json!({"picture": picture});
    let pairs = json!([{"a": {"text": "chien"}, "b": {"text": "dog"}}, {"a": {"text": "oiseau"}, "b": {"text": "bird"}}, {"a": rex, "b": rex}]);
    assert_eq!((&deck["pairs"], &deck["title"]), (&pairs, &json!("<b>Pets</b> \"1/2\" 犬")));
    assert_eq!(deck["notes"][0], "words.jpg: Row 2 (“b,chat”) has no third column, and was left out.");
    assert!(deck["notes"][1].as_str().unwrap().starts_with("IMG_2.heic was left out. It is a HEIC photo."));

    let server = server.restart().await;
    // The notes name its maker's files, and do not travel with the link.
    let mut shared = deck.clone();
    shared["notes"] = json!([]);
    assert_eq!(server.get(&deck_path(&deck)).await.json(), shared);
    let jpeg = server.get(&format!("/{picture}")).await;
    assert_eq!((jpeg.header("content-type"), &jpeg.bytes[..2]), (Some("image/jpeg"), &[0xFF, 0xD8][..]));
    assert_eq!(jpeg.header("cache-control"), Some("private, no-cache"));
    let known = format!("if-none-match: {}", jpeg.header("etag").unwrap());
    assert_eq!(get(server.address, &format!("/{picture}"), &[&known]).await.status, 304);

    let export = server.get(&format!("{}/export", deck_path(&deck))).await;
    let saved_as = "attachment; filename=\"deck.json\"; filename*=UTF-8''%5Fb%5FPets%5F%5Fb%5F%20%5F1%5F2%5F%20%E7%8A%AC%2Edeck%2Ejson";
    assert_eq!(export.header("content-disposition"), Some(saved_as));
    let bo = server.player("Bo").await;
    let copy = Upload::of("anything", &export.bytes).make(server.address, &bo).await;
    assert_eq!(server.get(&format!("{}/export", deck_path(&copy))).await.body, export.body);
    assert_eq!(copy["languages"], json!({"a": "fr"}));
    assert_eq!((list(&server, &ada).await.len(), &list(&server, &bo).await[0]["id"]), (1, &copy["id"]));
}

#[tokio::test]
async fn a_preview_stores_nothing_and_a_bad_request_gets_its_cause() {
    let (server, [ada]) = TestServer::with_players(["Ada"]).await;
    let unclear = Upload::of("n5.csv", "expression,reading,meaning\n青,あお,blue\n");
    let preview = unclear.to(server.address, "/api/decks/preview", &ada.token).await.json();
    assert_eq!(preview["list"]["columns"], json!([1, 2]));
    assert_eq!(preview["deck"]["pairs"][0]["b"]["text"], "あお");

    let good = Upload::words(3);
    for (upload, status, code) in [
        (unclear, 422, "bad_deck"),
        (Upload::default().field("title", "Nothing"), 422, "bad_deck"),
        (good.clone().field("columns", "one"), 422, "bad_deck"),
        (good.clone().field("columns", "1,9"), 422, "bad_deck"),
        (good.clone().field("header", "perhaps"), 422, "bad_deck"),
        (good.clone().field("title", &"x".repeat(2000)), 422, "bad_deck"),
        (Upload::words(600).file("b.csv", words(401)), 413, "too_large"),
        (photos(101), 413, "too_large"),
        (Upload::of("film.mov", vec![0; 51 << 20]), 413, "too_large"),
        (Upload::default().field("replaces", &"0".repeat(32)), 404, "no_such_deck"),
    ] {
        assert_refused(upload.send(server.address, &ada).await, status, code);
    }
    let headers = [&*ada.authorization(), "content-type: multipart/form-data; boundary=x"];
    for body in ["", "--x\r\nno end", &"no boundary ".repeat(100_000)] {
        assert_refused(request(server.address, "POST", "/api/decks", &headers, body).await, 422, "bad_deck");
    }
    let no_tag = good.clone().field("language_b", "--voice=x");
    assert_refused(no_tag.send(server.address, &ada).await, 422, "bad_deck");
    assert_refused(good.to(server.address, "/api/decks", "guess").await, 401, "unknown_token");
    assert_eq!(server.status("/api/decks").await, 401);
    let id = "0".repeat(32);
    for missing in ["nonsense", &id, &format!("{id}/pictures/{id}"), "nonsense/export"] {
        assert_refused(server.get(&format!("/api/decks/{missing}")).await, 404, "no_such_deck");
    }
    server.store.inject_once(Fault::Fail);
    assert_refused(good.send(server.address, &ada).await, 503, "unavailable");
    assert_eq!(server.count("decks"), 0);
}

#[tokio::test]
async fn an_edit_is_a_new_version_under_the_same_link_and_only_the_owner_changes_anything() {
    // They share a name, and nothing else.
    let (server, [ada, other]) = TestServer::with_players(["Ada", "Ada"]).await;
    let first = photos(2).make(server.address, &ada).await;
    let link = super::link(&server, &ada).await;
    assert!(!first.to_string().contains(&link) && list(&server, &other).await.is_empty());

    let rename = Upload::default().field("replaces", &link).field("title", "Summer");
    assert_refused(rename.send(server.address, &other).await, 403, "not_allowed");
    assert_refused(server.signed("DELETE", &deck_path(&first), &other).await, 403, "not_allowed");
    let (one, again) = tokio::join!(rename.make(server.address, &ada), rename.make(server.address, &ada));
    let latest = server.get(&format!("/api/decks/{link}")).await.json();
    assert!(latest["title"] == "Summer" && [one, again].contains(&latest) && latest["id"] != first["id"]);
    assert_eq!(list(&server, &ada).await.len(), 1);
    assert_eq!(server.get(&deck_path(&first)).await.json(), latest);
    assert_eq!(server.count("media"), 2);

    assert_eq!(server.signed("DELETE", &deck_path(&latest), &ada).await.status, 204);
    assert_eq!(server.signed("DELETE", &deck_path(&latest), &ada).await.status, 404);
    assert_eq!([server.count("media"), server.count("deck_versions")], [0, 0]);
    // An edit that was under way in another tab is not lost.
    photos(3).field("replaces", &link).make(server.address, &ada).await;
    assert_eq!(list(&server, &ada).await[0]["pairs"], 3);
}

#[tokio::test]
async fn only_those_who_may_make_rooms_may_upload_and_only_so_much() {
    let server = TestServer::with(|it| {
        it.create_key = Some("sesame".into());
        (it.limits.decks_per_player, it.limits.deck_bytes, it.limits.files_per_hour) = (2, 16_000, 10);
    })
    .await;
    let [ada, bo] = server.players(["Ada", "Bo"]).await;
    let (unkeyed, send) =
        (Upload::words(2), async |upload: &Upload, owner| upload.send(server.address, owner).await);
    for upload in [unkeyed.clone(), unkeyed.clone().field("key", "guess")] {
        assert_refused(send(&upload, &ada).await, 403, "key_needed");
    }
    let keyed = unkeyed.field("key", "sesame");
    let first = keyed.make(server.address, &ada).await;
    keyed.make(server.address, &ada).await;
    assert!(send(&keyed, &ada).await.body.contains("You have 2 decks"));
    keyed.clone().replacing(&first).make(server.address, &ada).await;
    keyed.make(server.address, &bo).await;
    assert!(send(&keyed, &bo).await.body.contains("for decks are used up"));
    assert_refused(send(&photos(3).field("key", "sesame"), &bo).await, 429, "rate_limited");

    let server = server.restart_with(|it| (it.decks, it.create_key) = (false, None)).await;
    let mut back = server.connect().await;
    assert_eq!(back.hello("Bo", Some(&bo.token)).await.get("decks"), None);
    assert_refused(keyed.send(server.address, &bo).await, 403, "not_allowed");
    let kept = list(&server, &bo).await.remove(0);
    let game = json!({"mode": "memory", "deck": kept["id"]});
    assert_eq!(back.refusal(create_game(game, 2)).await, "bad_settings");
    assert_eq!(server.signed("DELETE", &deck_path(&kept), &bo).await.status, 204);
}
