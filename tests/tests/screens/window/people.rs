//! The screens about people, their friends and their devices, in the padded language.

use flipshift_tests::{
    players::{beat, go_to_table, meet, one_pair_each, pair_with, tie, until_phase, win},
    prelude::Endpoint,
};

use crate::prelude::*;

/// Checks the screen on a phone, where only a long name or a link may be cut.
async fn check(window: &Window, name: &str) -> Screen {
    window.check(&format!("people-{name}")).await;
    let screen = window.screen().await;
    let may_be_cut = |words: &String| words.contains("Maxi") || words.starts_with("http");
    assert!(screen.cut_words.iter().all(may_be_cut), "{name}: {:?}", screen.cut_words);
    screen
}

async fn open_and_check(window: &Window, button: &str, words: &str, name: &str) -> Screen {
    window.click_for(button, words).await;
    check(window, name).await
}

#[tokio::test]
async fn twenty_friends_a_former_player_and_a_match_at_a_new_table() {
    let server = plain_server().await;
    let mut ada = Client::named(server.address, "Ada").await;
    for name in (1..19).map(|number| format!("Pupil {number}")).chain([LONG_NAME.into()]) {
        beat(&mut Client::named(server.address, &name).await, &mut ada).await;
    }
    let mut cy = Client::named(server.address, "Cy").await;
    meet(&mut ada, &mut cy, json!({"mode": "2048"})).await;
    win(&mut ada, &mut cy).await;
    meet(&mut ada, &mut cy, one_pair_each()).await;
    tie(&mut ada, &mut cy).await;
    until_phase([&mut ada, &mut cy], Phase::Finished).await;
    // Someone else takes Ada's seat beside Bo, so the table of the two is made anew.
    let mut bo = Client::named(server.address, "Bo").await;
    beat(&mut ada, &mut bo).await;
    let old_room = bo.room();
    ada.answers(json!({"type": "leave"})).await;
    let _stranger = join_room("Di", server.address, &old_room).await;
    assert_eq!(server.signed("DELETE", "/api/me", &cy).await.status, 204);

    let (window, _data) = window_of(&ada, &server, PADDED, &[]).await;
    window.sees("recovery key").await;
    check(&window, "home").await;
    let all = open_and_check(&window, "All friends", "Pupil 1: 0 won", "all-friends").await;
    assert_eq!(all.labels().iter().filter(|it| it.starts_with("Play again with")).count(), 20);
    open_and_check(&window, "Bo: 1 won", "Last games", "friend").await;
    window.click_for("Back", "Pupil 1: ").await;
    window.click("Back").await;

    let history = open_and_check(&window, "History", "A former player resigned", "history").await;
    assert!(!history.says("Cy"));
    let replay = open_and_check(&window, "Replay: Won: A former", "Fair deal: ", "replay-2048").await;
    assert!(replay.says("A former player: 0 points"));
    window.click("Close the replay").await;
    window.click_for("Replay: Tied", "A former player: ").await;
    let review = open_and_check(&window, "Review", "Fair deal: 4 cards checked", "review").await;
    assert!(review.says("A former player: Recalled"));
    window.click_each(&["Close the review", "Close the replay", "Back"]).await;

    open_and_check(&window, "Play again with Bo", "Bo can see on their Home", "new-table").await;
    window.click_each(&["Change the game", "First to 2"]).await;
    let choice = open_and_check(&window, "More options", "Turn clock", "table-game").await;
    assert!(choice.control("Done").unwrap().in_sight() && !choice.items.iter().all(Item::in_sight));
    window.click_for("Done", "Waiting for Bo").await;
    window.sees("First to 2").await;
    assert_ne!(go_to_table(&mut bo).await, old_room);
    window.sees("0 of 2 wins").await;
    check(&window, "match").await;
    bo.send(json!({"type": "resign"})).await;
    window.sees("You lead the match").await;
    check(&window, "between-games").await;
    window.click_for("Next game", "Waiting for Bo").await;
    bo.send(json!({"type": "rematch"})).await;
    window.sees("Bo: 0 pairs").await;
    bo.send(json!({"type": "resign"})).await;
    window.sees("You win the match!").await;
    check(&window, "match-won").await;
}

#[tokio::test]
async fn a_class_of_thirty_shares_a_device_and_one_of_them_adds_another() {
    let server = plain_server().await;
    let ada = Client::named(server.address, "Ada").await;
    let class: Vec<_> = (1..29).map(|number| format!("Pupil {number}")).chain([LONG_NAME.into()]).collect();
    let (window, _data) = window_of(&ada, &server, PADDED, &class).await;
    assert!(!open_and_check(&window, "Play here", "Show all", "setup-class").await.says("Pupil 28"));
    window.click_each(&["Show all", "Pupil 28", "Pupil 1", "Pupil 2", "Pupil 3", "Pupil 4"]).await;
    let full = check(&window, "setup-whole-class").await;
    assert!(full.control("Start").unwrap().in_sight() && full.control("Pupil 5").is_none());
    window.click("Back").await;
    let again = open_and_check(&window, "Play here", "Show all", "setup-chosen").await;
    assert_eq!(again.control("Pupil 28").unwrap().value, true, "whoever is chosen stays in the short list");
    window.click("Back").await;

    open_and_check(&window, "Playing as Ada", "Who is playing?", "chooser").await;
    open_and_check(&window, "I play on another device", "Sign in with a code", "pair").await;
    open_and_check(&window, "Use a recovery key", "Your recovery key", "recover").await;
    window.click_for("Back", "Sign in with a code").await;
    window.click_for("Back", "Who is playing?").await;
    open_and_check(&window, "Page of Ada", "Your page", "person").await;
    open_and_check(&window, "Change name or picture", "Name and picture", "editor").await;
    window.click("Close").await;
    open_and_check(&window, "Remove from this device", "Remove Ada?", "removal").await;
    window.click("Close").await;

    let offer = open_and_check(&window, "Use on another device", "It works once", "code").await;
    let is_spelled = |label: &&str| label.len() > 8 && label.split(' ').all(|letter| letter.len() == 1);
    let code = offer.labels().into_iter().find(is_spelled).unwrap().replace(' ', "");
    let mut phone = Client::named(server.address, "Guest").await;
    phone.send(pair_with(&code)).await;
    window.sees("Firefox on Android").await;
    check(&window, "question").await;
    open_and_check(&window, "Yes, it is mine", "The other device is ready", "added").await;
    open_and_check(&window, "See my devices", "Firefox on Android", "devices").await;
    open_and_check(&window, "Make a key", "I have kept it", "key").await;
    window.click("I have kept it").await;
    open_and_check(&window, "Erase my data", "Erase Ada?", "erase").await;
}
