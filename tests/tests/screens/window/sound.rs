//! Recording a card's clip, and hearing a deck, on the desktop.

use std::f32::consts::TAU;

use flipshift_protocol::Clip;
use flipshift_tests::prelude::recording;

use crate::prelude::*;

/// The voice is a stand-in for `spd-say`, which notes what it is asked to say.
#[tokio::test]
async fn a_deck_with_languages_is_spoken_unasked_and_a_clip_takes_the_place_of_its_words() {
    let (server, data, voice) = (plain_server().await, profile_with(two_pairs()), tempdir().unwrap());
    let script = "printf 'French fr none\\nGerman de none\\nEnglish en none\\n'\necho \"$@\" >>\"$0.log\"";
    let path = stub_program(&voice, "spd-say", script);
    let said = || -> Vec<String> {
        let log = fs::read_to_string(voice.path().join("spd-say.log")).unwrap_or_default();
        log.lines().filter_map(|line| Some(line.split_once("--language ")?.1.to_owned())).collect()
    };
    let owner = Client::named(server.address, "Cy").await;
    let files = Upload::of("words.csv", "chat,Katze\nchien,Hund\n").file("chat.wav", recording(0, 0.5));
    let deck = files.field("language_a", "fr").field("language_b", "de").make(server.address, &owner).await;
    let game = json!({"mode": "memory", "pairs": 2, "reveal_ms": 0, "deck": deck["id"]});
    let mut host = create_room("Bo", server.address, game, 2).await;
    let window =
        Window::open_with(&[("PATH", &path)], &data, "Ada", &[&invitation(server.address, &host)]).await;
    window.sees("Bo's turn").await;

    for (count, cell) in (1..).zip([0, 3, 1, 2]) {
        flip_cards(&mut host, &[cell]).await;
        eventually("the card is heard", async || said().len() + window.played().len() == count).await;
    }
    let mut words = said();
    words.sort();
    assert_eq!(words, ["de -- Hund", "de -- Katze", "fr -- chien"]);
    assert!(window.played() == [served_clip(&server, &deck, 0).await]);
}

/// ALSA's `file` plugin is the microphone. It gives its ten seconds as fast as they are read.
#[tokio::test]
async fn a_recording_ends_by_itself_and_is_heard_on_its_card() {
    const RATE: u32 = 44_100;
    let (server, data) = (plain_server().await, profile_with(two_pairs()));
    let stereo =
        (0..11 * RATE).flat_map(|at| [(TAU * (at * 500 % RATE) as f32 / RATE as f32).sin() / 2.0; 2]);
    let voice = write_file(&data, "voice.raw", Vec::from_iter(stereo.flat_map(f32::to_ne_bytes)));
    let capture =
        format!(r#"type file slave.pcm {{ type null }} file "/dev/null" infile "{}""#, voice.display());
    let config =
        write_file(&data, "alsa.conf", format!("pcm.default {{ type asym capture.pcm {{ {capture} }} }}"));
    let arguments = ["--server", &server.address.to_string(), "--size", "360x640"];
    let window =
        Window::open_with(&[("ALSA_CONFIG_PATH", config.to_str().unwrap())], &data, "Ada", &arguments).await;
    open_new_deck(&window).await;
    window.click("Type a pair").await;
    window.click_for("First card: record", "Record a sound").await;
    window.click_for("Record", "Recorded.").await;
    window.check("recorder-window").await;
    window.click_for("Keep", "First card: no sound").await;
    window.click("First card: play").await;
    eventually("the clip is played", async || !window.played().is_empty()).await;
    let clip = &window.played()[0];
    assert_has_tone(clip, Clip::RATE, 500.0);
    assert!(clip.len() > Clip::MAX_SAMPLES * 9 / 10, "{} samples", clip.len());
}
