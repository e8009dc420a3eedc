//! Home and the setup, with nobody to play again, with one friend and with twenty.

use flipshift_tests::{
    players::{beat, go_to_table, meet},
    prelude::Endpoint,
};

use crate::prelude::*;

const SCREENS: [[i32; 2]; 4] = [[1440, 900], [568, 320], [320, 568], [360, 640]];

/// Checks at each size that what `must_show` is in sight, and that only a long name is cut.
async fn check_sizes(window: &Window, name: &str, must_show: impl Fn(&Item) -> bool) {
    for size in SCREENS {
        window.resize(size).await;
        window.check(name).await;
        let screen = window.screen().await;
        let hidden: Vec<_> = screen.items.iter().filter(|it| must_show(it) && !it.in_sight()).collect();
        assert!(hidden.is_empty(), "{name} at {size:?} scrolls: {hidden:?}");
        let cut = screen.cut_words;
        assert!(cut.iter().all(|words| words.contains("Maxi")), "{name} at {size:?}: {cut:?}");
    }
}

fn assert_no_control_moved(before: &Screen, after: &Screen) {
    for item in before.items.iter().filter(|item| item.control) {
        assert_eq!(after.find(&item.label).map(|it| it.rect), Some(item.rect), "{}", item.label);
    }
}

#[tokio::test]
async fn home_fits_with_nobody_one_friend_and_twenty_and_late_answers_move_nothing() {
    let server = plain_server().await;
    let mut ada = Client::named(server.address, "Ada").await;
    let (window, _data) = window_of(&ada, &server, "en", &[]).await;
    check_sizes(&window, "home-nobody", |_| true).await;
    let nobody = window.screen().await;
    assert!(!nobody.says("All friends") && !nobody.says("Continue"));

    window.click_for("Play here", "Start").await;
    check_sizes(&window, "setup-alone", |it| it.label == "Start").await;
    let mut bo = Client::named(server.address, "Bo").await;
    beat(&mut ada, &mut bo).await;
    bo.close().await;
    window.click("Back").await;
    window.until("Bo, who has gone", |it| it.says("Play again with Bo: ")).await;
    check_sizes(&window, "home-one", |_| true).await;
    assert_no_control_moved(&nobody, &window.screen().await);

    window.click_for("Play here", "Start").await;
    let names = (1..17).map(|number| format!("Pupil {number}"));
    for name in names.chain([LONG_NAME, "Brave Otter", "Cy"].map(String::from)) {
        let mut friend = Client::named(server.address, &name).await;
        beat(&mut friend, &mut ada).await;
        if !name.starts_with("Pupil") {
            meet(&mut server.log_in("Ada", &ada.token).await, &mut friend, two_pairs()).await;
        }
        friend.close().await;
    }
    window.click_for("Back", "Unfinished games").await;
    let is_settled = |it: &Screen| it.still && it.control("No, thanks").is_some() && !it.says("waiting");
    let mut others = window.until("the offer", is_settled).await;

    // Bo is not among the three who are shown, and takes the place of one.
    let mut bo = server.log_in("Bo", &bo.token).await;
    go_to_table(&mut bo).await;
    let after = window.sees("Bo, who is waiting").await;
    assert!(after.announced[others.announced.len()..].contains(&"Bo is waiting for you".to_owned()));
    let place = after.find("Play again with Bo, who is waiting").unwrap().rect;
    others.items.retain(|item| item.rect != place);
    assert_no_control_moved(&others, &after);
    check_sizes(&window, "home-twenty", |_| true).await;
    let all = window.click_for("Unfinished games", "Close").await;
    assert_eq!(all.labels().iter().filter(|it| it.starts_with("Continue Memory")).count(), 3);
    window.check("home-unfinished").await;
    window.click("Close").await;

    let (russian, phrases) = (window_of(&ada, &server, "ru", &[]).await, Phrases::of("ru"));
    russian.0.sees(phrases.get("home-key-offer")).await;
    russian.0.sees(&phrases.with_name("home-play-waiting", "Bo")).await;
    check_sizes(&russian.0, "home-twenty-ru", |_| true).await;
    russian.0.click_each(&[phrases.get("play-here"), phrases.get("computer")]).await;
    check_sizes(&russian.0, "setup-ru", |it| it.label == phrases.get("start")).await;
    drop(russian);

    window.click("No, thanks").await;
    window.until("no offer", |screen| !screen.says("recovery key")).await;
    window.click("Play again with Bo").await;
    bo.until(|message| message["phase"] == "playing").await;
    window.sees("Bo: 0 pairs").await;
}

#[tokio::test]
async fn the_setup_remembers_its_company_and_a_friend_of_this_device_is_played_here() {
    let data = profile_with(json!({"mode": "memory"}));
    let window = Window::open(&data, "Ada", &["--size", "360x640"]).await;
    assert!(!set_up_with(&window, &[]).await.says("First to"), "a match needs an opponent");
    add_company(&window, window.fill_in("Kid")).await;
    window.click("Computer").await;
    for count in 2..=4 {
        window.click_for("Computers: more", &format!("Computers: {count}")).await;
    }
    let full = window.still().await;
    assert!(full.control("Computers: more").is_none() && full.control("Add a person").is_none());
    assert!(window.click_for("2048", "2048 has only 4 seats").await.control("Start").is_none());
    window.click_each(&["Memory", "Back"]).await;
    window.click_for("Play here", "Computers: 4").await;
    window.click_each(&["Computer", "First to 2", "Pairs stay"]).await;
    let changes = "Pairs stay: On · First to 2";
    window.sees(changes).await;
    check_sizes(&window, "setup-company", |it| it.label == "Start" || it.label == changes).await;
    window.click("Classic").await;
    window.until("the preset", |screen| !screen.says("Pairs stay: On")).await;
    window.click_for("Start", "Kid: 0 pairs").await;
    window.click_for("Rules", "The first to win 2 games").await;
    window.click_each(&["Close", "Menu", "Resign"]).await;
    window.click("Kid resigns").await;
    window.until("the result", is_over).await;
    window.click_for("Leave", "Play again with Kid").await;
    window.check("home-shared").await;
    open_challenges(&window).await;
    check_sizes(&window, "setup-challenge", |it| it.label == "Make the link").await;
    back_to_home(&window).await;
    assert!(window.click_for("Play again with Kid", "Kid: 0 pairs").await.says("Ada: 0 pairs"));
}
