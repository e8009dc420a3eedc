//! One friend's evening, the same in every browser. The long versions are in `scripts/soak browsers`.

use flipshift_tests::{Client, Upload, photo};
use serde_json::json;

use crate::{
    browser::Browser,
    browser_tests::{PHONE, server},
    company_tests::lobby_server,
    deck_files::turn,
    exclusive,
    friends::{clicks, room_of, turns, two_pairs},
    gallery::Tour,
    invitation,
    other_browsers::OtherBrowser,
    page::Page,
    pixels::Pixels,
    play_at_random,
    player::{Hands, can_flip, is_over, play_out},
    screen::{Driver, Item},
};

const LAPTOP: [i32; 2] = [1366, 680];

/// The narrowest that WebKit's own window can be.
const NARROW: [i32; 2] = [450, 720];

/// Turns the first card of a turn, which stays up. Gives the picture and the cards.
async fn glance(page: &impl Page, cell: usize) -> (Pixels, Vec<Item>) {
    clicks(page, &[cell]).await;
    let screen = page.until("stillness", |screen| screen.still).await;
    (Pixels::of(page).await, screen.cells().cloned().collect())
}

/// Shows three faces in three turns, and says what is wrong with what was drawn. The third card stays up.
async fn flaws(page: &impl Page, ada: &mut Client) -> Vec<&'static str> {
    let mut glances = Vec::new();
    for (first, second) in [(0, Some(1)), (3, Some(1)), (1, None)] {
        turns(ada, &[0, 1]).await;
        glances.push(glance(page, first).await);
        clicks(page, second.as_slice()).await;
    }
    let card = |turn: usize, cell: usize| glances[turn].0.card(&glances[turn].1[cell]);
    let heading = page.screen().await.find("Your turn").unwrap().clone();
    let checks = [
        (!card(0, 0).looks_like(&card(0, 3)), "a turned card looks like a back"),
        (card(0, 1).looks_like(&card(0, 2)), "two backs differ"),
        (card(0, 0).looks_like(&card(1, 3)), "the two of a pair differ"),
        (!card(0, 0).looks_like(&card(2, 1)), "two pairs look alike"),
        (glances[2].0.has_text(&heading), "the heading has no letters"),
    ];
    checks.into_iter().filter_map(|(holds, flaw)| (!holds).then_some(flaw)).collect()
}

async fn journey(page: &impl Page, prefix: &'static str, sizes: &[[i32; 2]]) {
    let server = server().await;
    let tour = Tour { driver: page, server: server.address, sizes, prefix };
    let mut ada = room_of("Ada", server.address, two_pairs(), 2).await;
    page.visit(&invitation(server.address, &ada)).await;
    page.sees("You are invited").await;
    let downloads =
        "performance.getEntriesByType('resource').filter((it) => it.name.endsWith('.wasm')).length";
    assert_eq!(page.eval(downloads).await, 1);
    page.click("Your name").await;
    page.eval("document.activeElement.select()").await;
    page.type_in("Zoë").await;
    tour.stop("arriving").await;
    page.click_for("Join the game", "Zoë: 0 pairs").await;
    assert_eq!(flaws(page, &mut ada).await, [""; 0]);

    page.reload().await;
    let screen = page.until("the seat", can_flip).await;
    assert!(!screen.says("Face down, row 1, column 2") && screen.says("Zoë: 0 pairs"));
    tour.stop("board").await;
    ada.send(json!({"type": "chat", "text": "Your <b>go</b>"})).await;
    page.click_for("Chat, unread", "Ada: Your <b>go</b>").await;
    page.click("Message").await;
    page.type_in("I know!").await;
    page.key("Return").await;
    ada.until(|message| message["text"] == "I know!").await;
    tour.stop("chat").await;
    page.click("Close").await;
    clicks(page, &[2, 0, 3]).await;
    page.sees("You win!").await;
    tour.stop("result").await;

    // As Safari does after a week without a visit.
    page.until_true("fetch(`api/keepsake/${location.port}/profile`).then((it) => it.status === 200)").await;
    page.eval("localStorage.clear()").await;
    page.reload().await;
    page.sees("You win!").await;
    page.click_for("Replay", "Step ").await;
    page.until("the replay's end", |screen| screen.says("Step ") && screen.says("Zoë: 2 pairs")).await;
}

/// The journey at two sizes, a deck, the other two games, a bot, the lobby, watching and the review.
async fn long_journey(page: &impl Page, prefix: &'static str, phone: [i32; 2], hands: Hands) {
    let sizes = &[phone, LAPTOP];
    journey(page, prefix, sizes).await;
    let server = lobby_server(true).await;
    let tour = Tour { driver: page, server: server.address, sizes, prefix };
    page.visit(&format!("http://{}/", server.address)).await;
    tour.play_a_bot().await;
    tour.watch_and_replay(async |text| page.type_in(text).await).await;

    let mut ada = Client::named(server.address, "さくら").await;
    let upload = Upload::of("a.csv", "会う,صباح الخير").file("Rex.jpg", photo(1, [400, 300], None));
    let game =
        json!({"mode": "memory", "deck": upload.make(server.address, &ada).await["id"], "reveal_ms": 0});
    ada.ask(json!({"type": "create", "game": game})).await;
    page.visit(&invitation(server.address, &ada)).await;
    page.click_for("Join the game", "さくら: 0 pairs").await;
    for cell in 0..4 {
        turns(&mut ada, &[0, 1]).await;
        turn(page, cell).await;
        page.picture(&format!("{prefix}deck-{cell}")).await;
        clicks(page, &[[1, 0, 0, 1][cell]]).await;
    }

    let shift = json!({"mode": "shift", "pairs": 4, "reveal_ms": 500});
    let mut ada = room_of("Ada", server.address, shift, 2).await;
    page.visit(&invitation(server.address, &ada)).await;
    page.sees("Ada: 0 pairs").await;
    tour.stop("shift").await;
    tokio::join!(play_out(page, hands), play_at_random(&mut ada));
    tour.stop("result-shift").await;

    let mut ada = room_of("Ada", server.address, json!({"mode": "2048", "size": 3}), 2).await;
    page.visit(&invitation(server.address, &ada)).await;
    page.sees("Ada's turn").await;
    tour.stop("2048").await;
    let slide_to_the_end = async {
        // A blocked direction stays lit, so each has its turn.
        for button in ["Slide left", "Slide down", "Slide right", "Slide up"].into_iter().cycle() {
            let screen =
                page.until("a turn", |it| is_over(it) || it.still && it.control(button).is_some()).await;
            if is_over(&screen) {
                return;
            }
            page.click_at(screen.control(button).unwrap().centre()).await;
        }
    };
    tokio::join!(slide_to_the_end, play_at_random(&mut ada));
    tour.stop("result-2048").await;
}

#[tokio::test]
async fn in_chromium() {
    let _turn = exclusive().await;
    let browser = Browser::launch(PHONE, 1.0, &[]).await;
    journey(&browser, "chromium-", &[PHONE]).await;
    browser.assert_no_errors().await;
}

#[tokio::test]
async fn in_firefox() {
    let _turn = exclusive().await;
    journey(&OtherBrowser::firefox(PHONE).await, "firefox-", &[PHONE]).await;
}

#[tokio::test]
async fn in_webkit() {
    let _turn = exclusive().await;
    journey(&OtherBrowser::webkit(NARROW).await, "webkit-", &[NARROW]).await;
}

#[tokio::test]
#[ignore = "scripts/soak browsers; it checks the journey itself"]
async fn in_chromium_a_blank_canvas_is_noticed() {
    let _turn = exclusive().await;
    let (server, browser) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    let mut ada = room_of("Ada", server.address, two_pairs(), 2).await;
    browser.remember_name("Bo").await;
    browser.visit(&invitation(server.address, &ada)).await;
    browser.sees("Ada's turn").await;
    browser.eval("game.style.filter = 'brightness(0)'").await;
    assert_eq!(
        flaws(&browser, &mut ada).await,
        ["a turned card looks like a back", "two pairs look alike", "the heading has no letters"]
    );
}

#[tokio::test]
#[ignore = "scripts/soak browsers"]
async fn at_length_in_chromium() {
    let _turn = exclusive().await;
    long_journey(&Browser::launch(PHONE, 1.0, &[]).await, "chromium-", PHONE, Hands::Finger).await;
}

#[tokio::test]
#[ignore = "scripts/soak browsers"]
async fn at_length_in_firefox() {
    let _turn = exclusive().await;
    long_journey(&OtherBrowser::firefox(PHONE).await, "firefox-", PHONE, Hands::Finger).await;
}

#[tokio::test]
#[ignore = "scripts/soak browsers"]
async fn at_length_in_webkit() {
    let _turn = exclusive().await;
    long_journey(&OtherBrowser::webkit(NARROW).await, "webkit-", NARROW, Hands::Pointer).await;
}
