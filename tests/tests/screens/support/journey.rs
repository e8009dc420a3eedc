//! An invited friend's way through a game, which is the same in every browser.

use crate::prelude::*;

pub const LAPTOP: [i32; 2] = [1366, 680];

/// Turns the first card of a turn, which stays up. Gives the picture and the cards.
pub async fn glance(page: &impl Page, cell: usize) -> (Pixels, Vec<Item>) {
    click_cards(page, &[cell]).await;
    let screen = page.still().await;
    (Pixels::of(page).await, screen.cells().cloned().collect())
}

/// Shows three faces in three turns, and says what is wrong with what was drawn. The third card stays up.
pub async fn drawing_faults(page: &impl Page, ada: &mut Client) -> Vec<&'static str> {
    let mut glances = Vec::new();
    for (first, second) in [(0, Some(1)), (3, Some(1)), (1, None)] {
        flip_cards(ada, &[0, 1]).await;
        glances.push(glance(page, first).await);
        click_cards(page, second.as_slice()).await;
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

pub async fn journey(page: &impl Page, prefix: &'static str, sizes: &[[i32; 2]]) {
    let server = page_server().await;
    let tour = Tour { driver: page, server: server.address, sizes, prefix };
    let mut ada = create_room("Ada", server.address, two_pairs(), 2).await;
    page.visit(&invitation(server.address, &ada)).await;
    page.sees("You are invited").await;
    let downloads =
        "performance.getEntriesByType('resource').filter((it) => it.name.includes('flipshift_bg')).length";
    assert_eq!(page.eval(downloads).await, 1);
    page.click("Your name").await;
    page.eval("document.activeElement.select()").await;
    page.type_in("Zoë").await;
    tour.check("arriving").await;
    page.click_for("Join the game", "Zoë: 0 pairs").await;
    assert_eq!(drawing_faults(page, &mut ada).await, [""; 0]);

    page.reload().await;
    let screen = page.until("the seat", can_flip).await;
    assert!(!screen.says("Face down, row 1, column 2") && screen.says("Zoë: 0 pairs"));
    tour.check("board").await;
    ada.send(json!({"type": "chat", "text": "Your <b>go</b>"})).await;
    page.click_for("Chat, unread", "Ada: Your <b>go</b>").await;
    page.click("Message").await;
    page.type_in("I know!").await;
    page.key("Return").await;
    ada.until(|message| message["text"] == "I know!").await;
    tour.check("chat").await;
    page.click("Close").await;
    click_cards(page, &[2, 0, 3]).await;
    page.sees("You win!").await;
    tour.check("result").await;

    // Safari clears the storage after a week without a visit.
    page.until_true("fetch(`api/keepsake/${location.port}/profile`).then((it) => it.status === 200)").await;
    page.eval("localStorage.clear()").await;
    page.reload().await;
    page.sees("You win!").await;
    page.click_for("Replay", "Step ").await;
    page.until("the replay's end", |screen| screen.says("Step ") && screen.says("Zoë: 2 pairs")).await;
}

/// The journey at two sizes, a deck, the other two games, a bot, the lobby, watching and the review.
pub async fn long_journey(page: &impl Page, prefix: &'static str, phone: [i32; 2], input: Input) {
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
        flip_cards(&mut ada, &[0, 1]).await;
        flip_deck_card(page, cell).await;
        page.picture(&format!("{prefix}deck-{cell}")).await;
        click_cards(page, &[[1, 0, 0, 1][cell]]).await;
    }

    let shift = json!({"mode": "shift", "pairs": 4, "reveal_ms": 500});
    let mut ada = create_room("Ada", server.address, shift, 2).await;
    page.visit(&invitation(server.address, &ada)).await;
    page.sees("Ada: 0 pairs").await;
    tour.check("shift").await;
    tokio::join!(play_out(page, input), play_at_random(&mut ada));
    tour.check("result-shift").await;

    let mut ada = create_room("Ada", server.address, json!({"mode": "2048", "size": 3}), 2).await;
    page.visit(&invitation(server.address, &ada)).await;
    page.sees("Ada's turn").await;
    tour.check("2048").await;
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
    tour.check("result-2048").await;
}
