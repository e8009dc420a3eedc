//! A teacher at a projector, a pupil on a phone, and challenges while the server is out of reach.

use calamine::{Reader, Xlsx, open_workbook};
use fastrand::Rng;
use flipshift_protocol::{Avatar, SharedDeal, SharedResult};
use futures_util::future::join_all;
use std::time::UNIX_EPOCH;

use crate::prelude::*;

const PROJECTOR: [i32; 2] = [1920, 1080];

const NAMES: [&str; 8] = ["Amara", "李明", "Maximilian Schneider", "Zoë", "محمد", "=1+1", "Sofía", "Noah"];

#[tokio::test]
#[ignore = "scripts/soak browsers; the tests play challenges in a window"]
async fn a_teacher_races_a_class_on_their_deck_and_takes_the_results() {
    let server = page_server().await;
    let (home, teacher) = (home_url(&server), Chromium::phone().await);
    let downloads = tempdir().unwrap();
    teacher
        .call("Page.setDownloadBehavior", json!({"behavior": "allow", "downloadPath": downloads.path()}))
        .await;
    teacher.visit(&home).await;
    open_new_deck(&teacher).await;
    teacher.click("Paste a list").await;
    teacher.type_in("chien,dog\nchat,cat").await;
    teacher.click_for("Add 2 pairs", "2 pairs. Choose one").await;
    teacher.click_for("Save", "Play a friend").await;
    teacher.click_for("Challenge", "Make the link").await;
    teacher.click("Title").await;
    teacher.type_in("Class 4b").await;
    teacher.click("Start everyone together").await;
    teacher.check("challenge-setup").await;
    let link = teacher.click_for("Make the link", "Nobody has come yet").await.link();
    let code = &link[link.len() - 6..];
    teacher.check("challenge-made").await;

    let pupil = Chromium::phone().await;
    pupil.visit(&link).await;
    pupil.click("Your name").await;
    pupil.type_in("Ada").await;
    pupil.check("challenge-invited").await;
    pupil.click_for("I am here", "You are in, Ada").await;
    let name = |number: usize| NAMES[number % NAMES.len()];
    let mut class = join_all((0..4).map(|number| Client::entrant(server.address, name(number), code))).await;
    pupil.sees("5 have come").await;
    pupil.check("challenge-held").await;
    teacher.resize(PROJECTOR).await;
    teacher.click_for("Projector", "5 have come").await;
    teacher.check("projector-5-held").await;
    teacher.click_for("Start everyone", "Get ready").await;
    teacher.picture("projector-countdown").await;

    let screen = pupil.until("the start", can_flip).await;
    let first = flip(&pupil, Input::Finger, screen.cells().last().unwrap()).await;
    pupil.reload().await;
    pupil.until("the same card", |screen| screen.says("0 turns · par") && screen.says(&first)).await;
    pupil.picture("challenge-playing").await;
    let race = async |class: &mut [Client]| {
        join_all((1..).zip(class).map(async |(number, pupil)| {
            let mut rng = Rng::with_seed(number);
            while pupil.view().ply < number % 5 * 2 && pupil.view().winners.is_none() {
                pupil.move_once(&mut rng).await;
            }
        }))
        .await
    };
    let (result, _) = tokio::join!(
        play_until(&pupil, Input::Finger, |screen| screen.control("Share result").is_some()),
        race(&mut class)
    );
    assert!(result.says("All pairs found!") && result.says(" par."), "{:?}", result.labels());
    pupil.check("challenge-result").await;
    teacher.sees(". Ada: ").await;
    teacher.check("projector-5").await;
    let mut late = join_all((4..39).map(|number| Client::entrant(server.address, name(number), code))).await;
    tokio::join!(pupil.click_for("Review", "Ada: Recalled"), race(&mut late));
    let screen = teacher.sees("of 40 finished").await;
    assert_eq!(screen.items.iter().filter(|item| item.label.contains(": ") && item.in_sight()).count(), 40);
    teacher.check("projector-40").await;

    teacher.resize(PHONE).await;
    // This comes before the download, of which Chromium complains on plain HTTP.
    teacher.assert_no_errors().await;
    teacher.click("Spreadsheet").await;
    let file = downloads.path().join(format!("results-{code}.xlsx"));
    eventually("the file is saved", async || file.exists()).await;
    let sheet = open_workbook::<Xlsx<_>, _>(file).unwrap().worksheet_range(code).unwrap();
    let saved: String = sheet.cells().map(|(.., cell)| format!("{cell},")).collect();
    let parts = ["Class 4b,", ",Rank,Name,", ",Ada,Finished,", ",李明,", ",=1+1,"];
    assert!(parts.iter().all(|part| saved.contains(part)), "{saved}");
    teacher.check("challenge-owner").await;
    let top = teacher.screen().await.find("1. ").unwrap().label.clone();
    teacher.click_for(&top, "Hide the name").await;
    teacher.click_for("Hide the name", "1. Player ").await;
    teacher.check("challenge-strike").await;
    teacher.click_for("Done", "Missed most").await;
    teacher.click_for("Close the challenge", "cannot be opened again").await;
    assert!(teacher.click_for("Close it", "It has closed").await.says(": Missed by "));
    pupil.sees("Fair deal").await;
    pupil.click("Close the review").await;
    pupil.click_for("Standings", "You: ").await;
    pupil.check("challenge-standings").await;

    for (zone, hours) in [("Etc/GMT+12", -12), ("Pacific/Kiritimati", 14)] {
        pupil.call("Emulation.setTimezoneOverride", json!({"timezoneId": zone})).await;
        pupil.click("Back").await;
        pupil.click_for("Today's deal", "The next deal comes in").await;
        let time_there = UNIX_EPOCH.elapsed().unwrap().as_secs().saturating_add_signed(hours * 3600);
        assert_eq!(server.number("SELECT max(day) FROM challenges"), time_there / 86_400);
    }
    pupil.assert_no_errors().await;
}

#[tokio::test]
async fn a_deal_in_a_link_needs_no_server_and_what_does_says_so_until_it_is_back() {
    let (server, phone) = server_and_phone().await;
    let proxy = Proxy::to(server.address).await;
    let game = serde_json::from_value(two_pairs()).unwrap();
    let (name, picture) = ("Bo".parse().unwrap(), Avatar(3));
    let result = Some(SharedResult { name, picture, turns: 14, score: 2, duration_ms: 9000 });
    let deal = SharedDeal { seed: 7, game, title: "Beat me".into(), result };
    phone.remember_name("Ada").await;
    phone.visit(&format!("http://{}/#deal={deal}", proxy.address)).await;
    assert!(phone.sees("Can you beat Bo's 14 turns?").await.says("on trust"));
    proxy.cut().await;
    phone.click("Play").await;
    play_until(&phone, Input::Finger, |screen| screen.says("Place 1 of 2")).await;
    assert_eq!(server.number("SELECT count(*) FROM challenges"), 0);

    phone.click("Home").await;
    open_challenges(&phone).await;
    assert!(phone.sees("needs the server").await.control("Make the link").is_none());
    phone.check("offline-challenge-form").await;
    phone.click_each(&["Back", "Back", "Today's deal"]).await;
    phone.sees("This needs the server").await;
    phone.check("offline-today").await;
    proxy.set(Traffic::Up);
    assert!(!phone.sees("The next deal comes in").await.says("on trust"));

    proxy.cut().await;
    assert!(phone.sees("This needs the server").await.control("Play").is_none());
    phone.click_each(&["Back", "Playing as", "I play on another device"]).await;
    assert!(phone.sees("out of reach").await.control("Sign in").is_none());
    phone.check("offline-pairing").await;
    phone.click_each(&["Back", "Page of Ada"]).await;
    phone.check("people-page-backup").await;
    phone.click_for("Devices and data", "out of reach").await;
    phone.check("offline-devices").await;
    phone.click("Back").await;
    phone.click_for("Use on another device", "out of reach").await;
    proxy.set(Traffic::Up);
    phone.sees("Time left: 5 minutes").await;
}
