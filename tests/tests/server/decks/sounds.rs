//! Clips on cards.

use flipshift_protocol::Clip;
use flipshift_tests::prelude::*;

use super::{assert_refused, erasing::are_in_copies, memory_with, with_deck};

/// A list of [`words`], with a clip for the first side of each pair.
fn spoken_words(pairs: u32) -> Upload {
    let with_clip = |form: Upload, pair| form.file(&format!("Mot {pair}.wav"), recording(pair, 0.2));
    (0..pairs).fold(Upload::words(pairs as usize), with_clip)
}

#[tokio::test]
async fn twelve_pairs_with_two_seconds_on_each_side_stay_small_and_their_export_gives_the_same_clips() {
    let answer = |form: Upload, pair| form.file(&format!("word {pair}.wav"), recording(pair, 2.0));
    let question = |form: Upload, pair: u32| form.file(&format!("mot {pair}.wav"), recording(12 + pair, 2.0));
    let upload = (0..12).fold((0..12).fold(Upload::words(12), answer), question);
    let (server, ada, deck) =
        with_deck(upload.field("header", "false").file("mot 0.jpg", photo(0, [40, 30], None))).await;
    assert_eq!((&deck["most_pairs"], &deck["notes"]), (&json!(12), &json!([])));
    assert_eq!(deck["pairs"][0]["a"]["text"], "mot 0");
    let (server, mut bytes) = (server.restart().await, 0);
    for side in deck["pairs"].as_array().unwrap().iter().flat_map(|pair| [&pair["a"], &pair["b"]]) {
        let reply = server.get(&format!("/{}", side["sound"].as_str().unwrap())).await;
        let headers = ["content-type", "cache-control"].map(|name| reply.header(name));
        assert_eq!(headers, [Some("audio/wav"), Some("private, no-cache")]);
        assert_eq!(Clip::parse(&reply.bytes).unwrap().duration(), Duration::from_secs(2));
        bytes += reply.bytes.len();
    }
    assert_eq!(bytes, 1_153_392);
    assert_eq!(server.status(&sound_path(&deck, 0).replace("sounds", "pictures")).await, 404);
    assert_eq!(server.status(&picture_path(&deck, 0).replace("pictures", "sounds")).await, 404);

    let export = server.get(&format!("{}/export", deck_path(&deck))).await;
    let copy = Upload::of("a.deck.json", &export.bytes).make(server.address, &ada).await;
    let renamed = Upload::default().replacing(&copy).make(server.address, &ada).await;
    assert!(server.get(&format!("{}/export", deck_path(&renamed))).await.body == export.body);
    assert_eq!(server.count("media"), 25);
}

#[tokio::test]
async fn a_bad_clip_is_refused_by_name_and_clips_count_against_the_space_for_decks() {
    let server = TestServer::with(|it| it.limits.deck_bytes = 40_000).await;
    let (ada, whole) = (server.player("Ada").await, recording(0, 1.0));
    for (file, status, cause) in [
        (&recording(0, 11.0)[..], 413, "sound_too_long"),
        (&whole[..9000], 422, "sound_cut_short"),
        (b"chien,dog", 422, "not_sound"),
    ] {
        let reply = Upload::of("Oma.wav", file).send(server.address, &ada).await;
        let values = reply.json()["values"].take();
        assert_eq!(
            json!([reply.status, values["file"], values["cause"]["reason"]]),
            json!([status, "Oma.wav", cause])
        );
        let rest =
            Upload::words(2).file("Oma.wav", file).to(server.address, "/api/decks/preview", &ada.token).await;
        assert_contains(&rest.json()["notes"].to_string(), "Oma.wav was left out.");
    }
    Upload::of("a.wav", &whole).make(server.address, &ada).await;
    assert_refused(Upload::of("b.wav", recording(1, 1.0)).send(server.address, &ada).await, 413, "too_large");
}

#[tokio::test]
async fn no_frame_or_route_ties_a_clip_to_a_cell_and_a_replay_gives_only_the_clips_that_were_dealt() {
    let (server, _, deck) = with_deck(spoken_words(4)).await;
    let paths = Vec::from_iter((0..4).map(|pair| sound_path(&deck, pair)).chain([deck_path(&deck)]));
    let fetch_all = async || {
        let mut replies = join_all(paths.iter().map(|path| server.get(path))).await;
        replies.iter_mut().for_each(|reply| _ = reply.headers.remove("date"));
        Vec::from_iter(replies.into_iter().map(|reply| (reply.status, reply.headers, reply.bytes)))
    };
    let before_any_deal = fetch_all().await;
    assert!(before_any_deal.iter().all(|(status, ..)| *status == 200));
    let [mut ada, mut bo] = server.game(memory_with(&deck, 2)).await;
    let game = server.stored_game(ada.view().room).await.record.id.to_string();
    let by_game = |pair| sound_path(&deck, pair).replace(deck_id(&deck), &game);
    let faces = ada.view().faces.clone();
    for cell in [0, 3, 1, 2] {
        assert!(fetch_all().await == before_any_deal);
        assert_eq!(server.status(&by_game(faces[0].into())).await, 404);
        both_see(&mut ada, &mut bo, flip(cell)).await;
    }
    let heard = ada.heard.concat() + &bo.heard.concat();
    assert!(paths[..4].iter().all(|path| !heard.contains(path.rsplit('/').next().unwrap())));

    let dealt = server.get(&format!("/api/decks/{game}")).await.json();
    for pair in 0..4 {
        let face = faces.iter().position(|&it| usize::from(it) == pair);
        assert_eq!(server.status(&by_game(pair)).await, if face.is_some() { 200 } else { 404 });
        assert!(face.is_none_or(|face| sound_path(&dealt, face) == by_game(pair)));
    }
}

#[tokio::test]
async fn an_edit_a_delete_and_an_erasure_each_take_their_clips_out_of_routes_backups_and_exports() {
    let (server, mut ada, deck) = with_deck(spoken_words(3)).await;
    Upload::of("kept.wav", recording(2, 0.2)).make(server.address, &ada).await;
    ada.create(memory_with(&deck, 3), 1).await;
    let mut fingerprints = Vec::new();
    for pair in 0..3 {
        fingerprints.push(server.get(&sound_path(&deck, pair)).await.bytes[200..240].to_vec());
    }
    let without_first =
        Upload::words(3).file("mot 1.wav", recording(1, 0.2)).file("mot 2.wav", recording(2, 0.2));
    without_first.replacing(&deck).make(server.address, &ada).await;
    assert_eq!(are_in_copies(&server, &fingerprints).await, [false, true, true]);
    assert_eq!(server.status(&sound_path(&deck, 0)).await, 404);
    let old = server.get(&deck_path(&deck)).await.json();
    assert_eq!((&old["pairs"][0]["a"], &old["pairs"][1]), (&json!({"text": "mot 0"}), &deck["pairs"][1]));

    assert_eq!(server.signed("DELETE", &deck_path(&deck), &ada).await.status, 204);
    assert_eq!(server.status(&sound_path(&deck, 2)).await, 404);
    assert_eq!(are_in_copies(&server, &fingerprints).await, [false, false, true]);
    assert_eq!(server.signed("DELETE", "/api/me", &ada).await.status, 204);
    assert_eq!(are_in_copies(&server, &fingerprints).await, [false; 3]);
}
