//! Recording a card's clip, and hearing it.

use flipshift_protocol::Clip;
use flipshift_tests::prelude::recording;

use crate::{
    prelude::*,
    support::drafts::{add_photos, until_uploaded},
};

/// Keeps each buffer that is started, and each microphone that is opened. The first request for one is refused.
const LISTENER: &str = "(() => {
  Object.assign(window, { played: [], microphones: [], refuses: true });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () { played.push(this.buffer); start.call(this) };
  const open = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
  if (open) navigator.mediaDevices.getUserMedia = async (wanted) => {
    if (refuses) { refuses = false; throw new DOMException('', 'NotAllowedError') }
    const stream = await open(wanted);
    microphones.push(...stream.getTracks());
    return stream;
  };
})()";

/// Waits for a buffer of which `condition` holds, and forgets all that was played.
async fn take_played(page: &impl Page, condition: &str) -> Vec<f32> {
    page.until_true(&format!("played.some((it) => {condition})")).await;
    let samples = format!("[...played.splice(0).find((it) => {condition}).getChannelData(0)]");
    serde_json::from_value(page.eval(&samples).await).unwrap()
}

async fn hears_exactly(page: &impl Page, clip: &[f32]) {
    let condition = format!("it.length == {} && it.sampleRate == {}", clip.len(), Clip::RATE);
    assert!(take_played(page, &condition).await == clip, "other samples were played");
}

fn game_with(deck: &Value) -> Value {
    json!({"mode": "memory", "pairs": 2, "reveal_ms": 0, "deck": deck["id"]})
}

/// A cell of the deck's first pair, and one of its second.
fn cells(host: &Client) -> [usize; 2] {
    if host.view().faces[0] == 0 { [0, 1] } else { [1, 0] }
}

async fn open_recorder(page: &impl Page, home: &str, photos: u32) {
    page.visit(home).await;
    open_new_deck(page).await;
    add_photos(page, photos).await;
    page.click("Pair 1:").await;
    page.click_for("First card: record", "Record a sound").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_grandparent_records_on_a_photo_and_a_guest_s_flip_plays_those_samples() {
    let (server, folder) = (page_server().await, tempdir().unwrap());
    let voice = write_file(&folder, "voice.wav", recording(4, 2.0));
    let source = format!("--use-file-for-fake-audio-capture={}", voice.display());
    let flags = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream", &source];
    let phone = Chromium::launch(PHONE, 1.0, &flags).await;
    phone.before_each_page(LISTENER).await;
    phone.remember_name("Bo").await;
    open_recorder(&phone, &format!("http://{}/", server.address), 2).await;
    phone.check("recorder-ready").await;
    let button = phone.click_for("Record", "The microphone is not allowed").await;
    assert!(button.control("Choose a sound file").is_some());
    phone.check("recorder-refused").await;

    // The recording ends by itself on a machine that is too slow to stop it, and the same button then plays it.
    phone.click("Record").await;
    let has_enough = |it: &Screen| {
        it.says("Listen") || (1..9).any(|left| it.says(&format!("left: {left}")) && !it.says("left: 10"))
    };
    let screen = phone.until("two seconds", has_enough).await;
    phone.picture("recorder-recording").await;
    phone.click_at(screen.control("Stop").or(screen.control("Listen")).unwrap().centre()).await;
    phone.sees("Recorded.").await;
    assert_eq!(phone.eval("microphones.map((it) => it.readyState)").await, json!(["ended"]));
    phone.check("recorder-done").await;
    phone.click("Listen").await;
    assert_has_tone(&take_played(&phone, "it.sampleRate == 48000").await, 48_000, 500.0);
    phone.click_for("Keep", "First card: no sound").await;

    phone.click_for("Done", "Pair 2:").await;
    phone.click("Pair 2:").await;
    phone.click_for("First card: record", "Record a sound").await;
    phone.click("Record").await;
    phone.until_true("microphones.length == 2").await;
    // The meter keeps moving, so this does not wait for stillness.
    phone.click_at(phone.screen().await.control("Close").unwrap().centre()).await;
    phone.until_true("microphones[1].readyState == 'ended'").await;
    phone.click("Done").await;
    phone.click("Save").await;
    until_uploaded(&phone).await;
    let link = phone.eval("location.pathname.slice(3)").await;
    let deck = get(server.address, &format!("/api/decks/{}", link.as_str().unwrap()), &[]).await.json();
    let clip = served_clip(&server, &deck, 0).await;
    assert_has_tone(&clip, Clip::RATE, 500.0);

    // Under its other name, the server sees another device. Its page has not been touched yet.
    let mut ada = invited(&server, &phone, game_with(&deck)).await;
    let fetched = "performance.getEntriesByType('resource').flatMap((it) => it.name.match(/(?<=decks.*)(pictures|sounds)(?=\\/)/g) ?? [])";
    phone.until_true(&format!("{fetched}.includes('sounds')")).await;
    let [spoken, silent] = cells(&ada);
    flip_cards(&mut ada, &[spoken]).await;
    phone.hears("Tap anywhere to hear the cards").await;
    flip_cards(&mut ada, &[silent]).await;
    phone.sees("Your turn").await;
    click_cards(&phone, &[silent, spoken]).await;
    hears_exactly(&phone, &clip).await;
    assert_eq!(phone.eval(fetched).await, json!(["pictures", "pictures", "sounds"]));

    let (mut cy, deck) = room_of_clips(&server).await;
    phone.visit(&format!("{}r/{}", home_url(&server), cy.room())).await;
    play_by_ear(&phone, &server, &mut cy, &deck).await;

    open_recorder(&phone, &home_url(&server), 1).await;
    let screen = phone.sees("begin with https").await;
    assert!(screen.control("Record").is_none() && screen.control("Choose a sound file").is_some());
    phone.check("recorder-plain-http").await;
    phone.assert_no_errors().await;
}

async fn room_of_clips(server: &TestServer) -> (Client, Value) {
    let owner = Client::named(server.address, "Di").await;
    let files = Upload::of("1.wav", recording(0, 0.5)).file("2.wav", recording(1, 0.7));
    let deck = files.make(server.address, &owner).await;
    (create_room("Cy", server.address, game_with(&deck), 2).await, deck)
}

/// The page has joined the room of [`room_of_clips`].
async fn play_by_ear(page: &impl Page, server: &TestServer, host: &mut Client, deck: &Value) {
    page.until_cards(4).await;
    page.click_for("Mute", "This deck needs sound").await;
    page.check("deck-needs-sound").await;
    page.click_for("Turn sound on", "Cy's turn").await;
    fresh_snapshot(host).await;
    let ([first, second], clip) = (cells(host), served_clip(server, deck, 0).await);
    flip_cards(host, &[first]).await;
    hears_exactly(page, &clip).await;
    page.still_picture("clip-alone").await;
    page.click_for("Sound, row 1", "Listen again").await;
    hears_exactly(page, &clip).await;
    page.check("clip-enlarged").await;
    page.click("Close").await;

    flip_cards(host, &[3 - first]).await;
    flip_cards(host, &[second]).await;
    hears_exactly(page, &served_clip(server, deck, 1).await).await;
    assert!(page.screen().await.announced.iter().all(|line| !line.starts_with("Picture")));
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "scripts/soak browsers; the tests play the same clips in Chromium"]
async fn firefox_and_webkit_play_the_same_samples() {
    async fn join(page: &impl Page) {
        let server = page_server().await;
        let (mut host, deck) = room_of_clips(&server).await;
        page.visit(&invitation(server.address, &host)).await;
        page.click(Phrases::of("en").get("join-the-game")).await;
        page.eval(LISTENER).await;
        play_by_ear(page, &server, &mut host, &deck).await;
    }
    join(&WebDriver::firefox(NARROW).await).await;
    WebDriver::in_webkit(async |webkit| join(webkit).await).await;
}
