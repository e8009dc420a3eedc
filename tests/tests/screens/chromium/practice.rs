//! Practice in the page: a reload, another time zone, a shared device, and cards with no words.

use base64::{Engine, prelude::BASE64_STANDARD};
use flipshift_tests::{
    practice::Caller,
    prelude::{Endpoint, recording},
};

use crate::prelude::*;

#[tokio::test]
async fn two_pupils_share_a_tablet_and_neither_a_reload_nor_a_journey_west_loses_an_answer() {
    let (server, phone) = server_and_phone().await;
    let (owner, deck) = french_deck(server.address).await;
    let teacher = Caller::of(server.address, &owner);
    let code = teacher.set(&deck, "Week 1").await;
    let travel_to =
        async |zone| phone.call("Emulation.setTimezoneOverride", json!({"timezoneId": zone})).await;
    let join_as = async |name| {
        phone.click("Your real name").await;
        phone.type_in(name).await;
        phone.click_for("Join the homework", &format!("Homework of {name}")).await
    };
    // These two zones never have the same date.
    travel_to("Pacific/Kiritimati").await;
    phone.visit(&format!("{}h/{code}", home_url(&server))).await;
    join_as("Ada Lovelace").await;
    phone.click_for("Start a round", "New pair 1 of 5").await;
    phone.check("practice-meet").await;
    meet_pairs(&phone).await;
    phone.check("practice-board").await;
    phone.reload().await;
    clear_board(&phone).await;
    let (word, choices) = question(&phone).await.unwrap();
    let sizes = [PHONE, [320, 568], [568, 320], [1440, 900]];
    let tour = Tour { driver: &phone, server: server.address, sizes: &sizes, prefix: "practice-" };
    tour.check("recall").await;
    phone.click_for(choices.iter().find(|it| *it != partner(&word)).unwrap(), "Not quite").await;
    tour.check("missed").await;
    phone.reload().await;
    phone.click_for("Go on with the round", &format!("The right one: {}", partner(&word))).await;
    phone.click("Next").await;
    assert!(recall(&phone, &[]).await.says("4 of 5 at the first try"));
    phone.sees("Your teacher has all your answers").await;
    tour.check("result").await;

    travel_to("Pacific/Pago_Pago").await;
    phone.reload().await;
    assert!(phone.sees("Learning: 5").await.says("New: 0"));
    phone.click_for("Someone else?", "Who is practising?").await;
    phone.until("the pupil's real name", |it| it.control("Ada Lovelace").is_some()).await;
    phone.check("practice-who").await;
    phone.click_each(&["Add a person", "Add"]).await;
    assert!(join_as("Bo Diddley").await.says("New: 5"));
    assert_eq!(teacher.class(&code).await, ["Ada Lovelace 1 0/5", "Bo Diddley 0 0/5"]);
    assert_eq!(teacher.homework(&code).await.wrong[0].times, 1);

    phone.click_each(&["Someone else?", "Ada Lovelace"]).await;
    phone.sees("Learning: 5").await;
    let is_marked = |it: &Item| it.label.contains("chien") && it.label.ends_with("learning");
    phone.click("See all the pairs").await;
    phone.until("the pair's mark", |screen| screen.items.iter().any(is_marked)).await;
    tour.check("deck").await;
    phone.visit(&home_url(&server)).await;
    phone.click_for("My decks", "Week 1").await;
    tour.check("my-decks").await;
    phone.click_for("Week 1", "Homework of Ada Lovelace").await;
    phone.assert_no_errors().await;
}

/// Turns cards until the questions begin. The clips all have one label, so this goes by places alone.
async fn try_every_match(phone: &Chromium) {
    let mut tried = Vec::new();
    let turn =
        async || phone.until("a turn", |it| it.says("What goes with it?") || it.still && can_flip(it)).await;
    let down = |screen: &Screen| {
        Vec::from_iter(screen.cells().filter(|it| it.enabled && it.label.starts_with("Face down")).cloned())
    };
    while let Some(first) = down(&turn().await).first() {
        flip(phone, Input::Finger, first).await;
        let others = down(&turn().await);
        let second = others.iter().find(|it| !tried.contains(&[first.centre(), it.centre()])).unwrap();
        tried.push([first.centre(), second.centre()]);
        flip(phone, Input::Finger, second).await;
    }
}

#[tokio::test]
async fn a_child_who_cannot_read_hears_a_clip_and_picks_its_picture() {
    let (server, phone) = server_and_phone().await;
    let encoded = |file: fn(u32) -> Vec<u8>| [0, 1, 2, 3].map(|it| BASE64_STANDARD.encode(file(it)));
    let export = json!({
        "flipshift_deck": 1,
        "title": "Listen",
        "pictures": encoded(|it| photo(it, [200, 200], None)),
        "sounds": encoded(|it| recording(it, 0.3 + 0.1 * it as f32)),
        "pairs": ([0, 1, 2, 3].map(|it| json!({"a": {"picture": it}, "b": {"sound": it}}))),
    });
    let (owner, deck) = server.address.deck(Upload::of("deck.json", export.to_string())).await;
    let link = server.address.signed("GET", "/api/decks", &owner).await.json()["decks"][0]["link"].take();
    let mut lengths = Vec::new();
    for pair in 0..4 {
        let path = deck["pairs"][pair]["b"]["sound"].clone();
        lengths.push(served_clip(&server, &json!({"pairs": [{"a": {"sound": path}}]}), 0).await.len());
    }
    let listen = "const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function () { (window.heard ??= []).push(this.buffer.length); start.call(this) }";
    phone.before_each_page(listen).await;
    phone.remember_name("Bo").await;
    phone.visit(&format!("{}d/{}", home_url(&server), link.as_str().unwrap())).await;
    phone.click("Practise").await;
    phone.click_for("Start a round", "New pair 1 of 4").await;
    phone.until_true(&format!("window.heard?.includes({})", lengths[0])).await;
    phone.check("practice-meet-clip").await;
    meet_pairs(&phone).await;
    try_every_match(&phone).await;
    for _ in 0..4 {
        phone.until("a question", |it| it.still && it.control("Picture 1").is_some()).await;
        phone.check("practice-recall-clip").await;
        phone.eval("heard.length = 0").await;
        phone.click("Listen: ").await;
        let pair = format!("{lengths:?}.findIndex((it) => heard.includes(it)) + 1");
        phone.until_true(&format!("{pair} > 0")).await;
        phone.click_for(&format!("Picture {}", phone.eval(&pair).await), "Right!").await;
    }
    phone.sees("4 of 4 at the first try").await;
    phone.assert_no_errors().await;
}
