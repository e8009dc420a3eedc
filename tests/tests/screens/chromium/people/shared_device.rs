//! Several people on one device.

use std::time::UNIX_EPOCH;

use crate::prelude::*;

const PUPILS: [&str; 4] = ["Ada", "Bo", "Cy", "Maximilian Schnei"];

async fn play_attempt(tablet: &Chromium) {
    let start = tablet.until("the cards", can_flip).await;
    assert!(start.says("0 turns"), "the attempt is someone else's: {:?}", start.labels());
    let result = play_until(tablet, Input::Finger, |screen| screen.says("Next player")).await;
    assert!(result.says("All pairs found!"), "{:?}", result.labels());
}

async fn add_person(tablet: &Chromium, name: &str) {
    tablet.click_each(&["Add a person", "Name"]).await;
    retype(tablet, name).await;
    tablet.click("Add").await;
}

fn count(screen: &Screen, words: &str) -> usize {
    screen.labels().into_iter().filter(|label| label.contains(words)).count()
}

/// The rows of the standings that have a result.
fn rows(screen: &Screen) -> usize {
    count(screen, " turns · ") - count(screen, "You: ")
}

async fn games_in_history(tablet: &Chromium) -> usize {
    tablet.click("History").await;
    let screen = tablet.until("the list", |it| it.says("Replay: ") || it.says("Finished games appear")).await;
    tablet.click("Back").await;
    count(&screen, "Replay: ")
}

async fn class_challenge(server: &TestServer, is_held: bool) -> (Client, String) {
    let mut teacher = Client::named(server.address, "Ms Lee").await;
    let game = json!({"mode": "memory", "pairs": 2, "reveal_ms": 0});
    let code = teacher.challenge(json!({"game": game, "title": "Class 1a", "hold": is_held})).await;
    (teacher, code)
}

#[tokio::test]
async fn five_pupils_take_turns_on_a_tablet_and_their_teacher_erases_an_entry() {
    let ((server, tablet), computer) = tokio::join!(server_and_phone(), Chromium::phone());
    let (teacher, code) = class_challenge(&server, false).await;
    let link = format!("{}c/{code}", home_url(&server));

    tablet.visit(&link).await;
    assert!(!tablet.sees("Your name").await.says("Who is playing?"));
    tablet.check("people-first-visit").await;
    tablet.click_for("Change your picture", "Choose your animal").await;
    tablet.click_for("Frog", "Change your picture: Frog").await;
    tablet.click("Your name").await;
    retype(&tablet, PUPILS[0]).await;
    tablet.click("Play").await;
    play_attempt(&tablet).await;
    for (played, name) in (1..).zip(&PUPILS[1..]) {
        assert_eq!(count(&tablet.click_for("Next player", "Who is next?").await, "Has played"), played);
        add_person(&tablet, name).await;
        play_attempt(&tablet).await;
    }
    tablet.reload().await;
    tablet.sees("of 4").await;
    tablet.check("people-result").await;
    assert_eq!(count(&tablet.click_for("Next player", "Who is next?").await, "Has played"), 4);
    tablet.check("people-next-player").await;
    // The last pupil cannot type, and nobody else may have Ada's animal.
    assert!(tablet.click_for("Add a person", "Name").await.control("Frog").is_none());
    tablet.check("people-add").await;
    tablet.click("Add").await;
    play_attempt(&tablet).await;
    tablet.click("Standings").await;
    tablet.until("five rows", |screen| rows(screen) == 5).await;
    tablet.check("people-standings").await;

    let identities = json!([{"place": "own", "slot": 0, "token": teacher.token}]);
    computer.remember(json!({"name": "Ms Lee", "identities": identities})).await;
    computer.visit(&home_url(&server)).await;
    open_challenges(&computer).await;
    computer.click("Class 1a: Made by you").await;
    let screen = computer.until("five rows", |screen| rows(screen) == 5).await;
    assert!(PUPILS.iter().all(|name| screen.says(&format!(". {name}: "))), "{:?}", screen.labels());
    let of_bo = screen.labels().into_iter().find(|label| label.contains(". Bo: ")).unwrap();
    computer.click_for(of_bo, "Hide the name").await;
    computer.check("people-entry").await;
    computer.click_for("Erase the entry", "cannot be undone").await;
    computer.check("people-erase").await;
    computer.click("Erase").await;
    computer.until("four rows", |screen| rows(screen) == 4 && !screen.says(". Bo: ")).await;
    let results = teacher.results(server.address, &code).await.body;
    assert!(results.contains(",Ada,") && !results.contains(",Bo,"), "{results}");
    computer.resize([1280, 720]).await;
    computer.click_for("Projector", "Leave the projector").await;
    computer.check("people-projector").await;

    tablet.until("four rows", |screen| rows(screen) == 4).await;
    assert!(!tablet.click_for("Next player", "Who is next?").await.says("Bo · Has played"));
    tablet.click_for("Back", "Standings").await;
    tablet.click_each(&["Back", "Playing as"]).await;
    tablet.check("people-choose").await;
    tablet.click_for("Ada", "Playing as Ada").await;
    assert_eq!(games_in_history(&tablet).await, 1);
    tablet.click_each(&["Playing as", "Bo"]).await;
    tablet.sees("Playing as Bo").await;
    assert_eq!(games_in_history(&tablet).await, 0);

    tablet.click_for("Settings", "Settings for Bo").await;
    tablet.check("people-settings").await;
    tablet.click_for("Page of Bo", "Use on another device").await;
    tablet.check("people-page").await;
    let question = tablet.click_for("Remove from this device", "for good").await;
    assert!(question.control("Remove").is_none());
    tablet.check("people-remove").await;
    tablet.click_each(&["I am sure", "Remove"]).await;
    assert!(!tablet.sees("Who is playing?").await.labels().contains(&"Bo"));

    let host = create_room("Gran", server.address, two_pairs(), 4).await;
    tablet.visit(&format!("{}r/{}", home_url(&server), host.room())).await;
    tablet.sees("You are invited").await;
    tablet.check("people-invited").await;
    tablet.click_for("Cy", "Cy: You").await;
    assert!(tablet.click_for("Add a player on this device", "Another player").await.control("Cy").is_none());
    tablet.check("people-second-seat").await;
    tablet.click_for("Ada", "Ada: On this device").await;
    tokio::join!(tablet.assert_no_errors(), computer.assert_no_errors());
}

/// A token for `owner` on a borrowed device.
async fn lend(server: &TestServer, owner: &mut Client) -> Value {
    let is = |kind: &'static str| move |message: &Value| message["type"] == kind;
    let code = owner.ask_until(json!({"type": "pair"}), is("pairing")).await["code"].take();
    let mut device = Client::named(server.address, "Tablet").await;
    device.send(json!({"type": "pair_with", "code": code, "device": "Tablet"})).await;
    owner.until(is("pair_request")).await;
    owner.send(json!({"type": "answer_pair", "accept": true, "borrowed": true})).await;
    device.until(is("paired")).await["token"].take()
}

#[tokio::test]
async fn a_class_shares_a_tablet_that_their_teacher_has_borrowed() {
    let (server, tablet) = server_and_phone().await;
    let (mut teacher, code) = class_challenge(&server, true).await;
    let until = UNIX_EPOCH.elapsed().unwrap().as_secs() + 3600;
    let pupil = |slot: usize| json!({"slot": slot, "name": format!("Pupil {slot:02}"), "picture": slot});
    let profile = json!({
        "me": {"slot": 0, "name": "Ms Lee", "borrowed_until": until},
        "others": Vec::from_iter((1..=30).map(pupil)),
        "next_slot": 31,
        "identities": [{"place": "own", "slot": 0, "token": lend(&server, &mut teacher).await}],
    });
    tablet.remember(profile).await;
    tablet.visit(&format!("{}c/{code}", home_url(&server))).await;
    let page = tablet.sees("Who is playing?").await;
    assert!(page.control("Start everyone").is_none() && page.control("Ms Lee").is_none());
    tablet.check("people-class-challenge").await;
    tablet.click_for("Pupil 01", "You are in, Pupil 01").await;
    tablet.check("people-held").await;
    assert!(tablet.click_for("Next player", "Who is next?").await.control("Ms Lee").is_none());
    tablet.click_for("Pupil 02", "You are in, Pupil 02").await;
    tablet.click_for("Standings", "Continue your attempt").await;
    tablet.check("people-whose-attempt").await;

    tablet.click_each(&["Back", "Today's deal", "Pupil 03"]).await;
    tablet.until_cards(20).await;
    tablet.click_each(&["Menu", "Give up"]).await;
    tablet.sees("no second attempt").await;
    tablet.click_each(&["Give up", "Next player"]).await;
    assert_eq!(count(&tablet.sees("Pupil 03 · Has played").await, "Has played"), 1);
    tablet.click("Pupil 04").await;
    tablet.until("a new attempt", |screen| can_flip(screen) && screen.says("Pupil 04")).await;
    tablet.click_each(&["Menu", "Finish later", "Playing as"]).await;
    tablet.check("people-class").await;
    tablet.resize([1024, 768]).await;
    tablet.check("people-class").await;
    tablet.resize(PHONE).await;

    tablet.click_for("Ms Lee", "Playing as Ms Lee").await;
    open_challenges(&tablet).await;
    tablet.click_each(&["Class 1a", "Manage as Ms Lee", "Start everyone"]).await;
    assert!(!tablet.click_for("Pupil 01: ", "Hide the name").await.says("Erase"));
    tablet.click_each(&["Done", "Back", "Settings"]).await;
    let page = tablet.click_for("Page of Ms Lee", "Sign out").await;
    assert!(page.says("Borrowed until") && !page.says("another device") && !page.says("Devices and data"));
    tablet.check("people-borrowed").await;
    tablet.click_for("Sign out", "Sign Ms Lee out?").await;
    assert!(!tablet.click_for("Sign out", "Who is playing?").await.says("Ms Lee"));
    tablet.assert_no_errors().await;
}
