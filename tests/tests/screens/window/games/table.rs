//! The table around the cards: plates, piles, the clock, and each kind of ending.

use flipshift_tests::FixedEntropy;

use crate::prelude::*;

const SMALL_PHONE: [i32; 2] = [320, 568];
const SIDEWAYS: [i32; 2] = [568, 320];

/// Names that the game suggests, and two that differ only at their ends.
const NAMES: [&str; 6] =
    ["Умный Дельфин", "Мудрая Черепаха", "Maximiliana Wilhelmina A", "Maximiliana Wilhelmina B", "Zoë", "Bo"];

async fn check_at(window: &Window, size: [i32; 2], name: &str) -> Screen {
    window.resize(size).await;
    window.check(name).await;
    window.screen().await
}

/// Ada finds both pairs while her friend's window is a small phone.
#[tokio::test]
async fn on_the_smallest_phone_the_scores_a_loss_and_an_offer_are_all_in_sight() {
    let (server, data) = (plain_server().await, tempdir().unwrap());
    let game = json!({"mode": "shift", "pairs": 2, "reveal_ms": 0, "turn_seconds": 600});
    let mut ada = create_room(NAMES[0], server.address, game, 2).await;
    let window = Window::open(&data, "Bo", &[&invitation(server.address, &ada), "--size", "320x568"]).await;
    let first = window.until("the deal", |screen| screen.cells().count() == 4 && screen.still).await;
    assert!(!first.find(NAMES[0]).unwrap().cut && first.control("Mute").is_some(), "{:?}", first.items);
    let sideways = check_at(&window, SIDEWAYS, "table-shift").await;
    assert!(sideways.cells().all(|card| card.rect[2] - card.rect[0] >= 80), "{:?}", sideways.items);

    window.click_for("Chat", "Mute chat").await;
    let chatting = check_at(&window, [740, 340], "table-chat").await;
    assert!(chatting.says("Bo: 0 pairs") && chatting.says(" s left"));
    window.click("Close").await;

    window.resize(SMALL_PHONE).await;
    flip_cards(&mut ada, &[0, 3, 1, 2]).await;
    window.sees("Well played!").await;
    window.check("table-loss").await;
    window.click_for("Enlarge the pairs", "The pairs").await;
    window.click("Close").await;
    window.click_for("See the board", "See the result").await;
    ada.send(json!({"type": "rematch"})).await;
    window.hears("wants to play again").await;
    window.check("table-offer").await;
    window.click(&format!("Rematch: {} wants to play again", NAMES[0])).await;
    window.sees("Your turn").await;
    click_cards(&window, &[0, 3]).await;
    window.click_for("Bo: 1 pair", "Bo's pairs").await;
}

/// The cells of each pair, in every game of a test server.
fn pairs_dealt(pairs: u8) -> Vec<Vec<usize>> {
    let seed = (0..).map(FixedEntropy::seed_for).find(|seed| seed.deal(2) == [0, 1, 1, 0]).unwrap();
    let deal = seed.deal(pairs);
    (0..pairs).map(|face| (0..deal.len()).filter(|&cell| deal[cell] == face).collect()).collect()
}

/// Each player finds their share of the pairs and misses, and then the last one opens a window. The first
/// ends the game: by finding the pairs that are left, or by resigning with the others if none were shared out.
async fn visit_table(name: &str, mut game: Value, shares: &[usize], look: &str, verdict: &str) {
    let server = plain_server().await;
    if game["deck"].is_string() {
        let owner = Client::named(server.address, "Cy").await;
        let list = Upload::of("words.tsv", game["deck"].as_str().unwrap());
        game["deck"] = list.make(server.address, &owner).await["id"].take();
    }
    let is_played = shares.iter().any(|&share| share > 0);
    let mut left = if is_played { pairs_dealt(game["pairs"].as_u64().unwrap() as u8) } else { Vec::new() };
    let mut players = vec![create_room(NAMES[0], server.address, game, shares.len()).await];
    for name in &NAMES[1..shares.len()] {
        players.push(join_room(name, server.address, &players[0].room()).await);
    }
    for (player, &share) in players.iter_mut().zip(shares).filter(|_| is_played) {
        let found = left.drain(..share).collect::<Vec<_>>().concat();
        flip_cards(player, &[found, vec![left[0][0], left[1][0]]].concat()).await;
    }

    let (data, last) = (profile_with(two_pairs()), players.pop().unwrap());
    let place = json!({"remote": format!("http://{}", server.address)});
    let profile = json!({"look": look, "identities": [{"place": place, "slot": 0, "token": last.token}]});
    fs::write(data.path().join("profiles/1/profile.json"), profile.to_string()).unwrap();
    let window = Window::open(&data, NAMES[shares.len() - 1], &[&invitation(server.address, &last)]).await;
    let sizes = &[SMALL_PHONE, SIDEWAYS, [740, 340], [360, 640], [1440, 900]];
    let tour = Tour { driver: &window, server: server.address, sizes, prefix: name };
    window.sees("'s turn").await;
    if is_played && window.screen().await.says("Got it") {
        window.click("Got it").await;
    }
    tour.check("-game").await;
    if is_played {
        flip_cards(&mut players[0], &left.concat()).await;
        let found =
            |screen: &Screen| screen.announced.iter().filter(|it| it.contains("found a pair")).count();
        window.until("the run", |screen| found(screen) == left.len()).await;
        window.picture(&format!("{name}-run")).await;
    } else {
        for player in &mut players {
            player.send(json!({"type": "resign"})).await;
        }
    }
    window.sees(verdict).await;
    window.picture(&format!("{name}-moving")).await;
    players[0].send(json!({"type": "rematch"})).await;
    window.sees("wants to play again").await;
    tour.check("-end").await;
}

#[tokio::test]
#[ignore = "scripts/soak browsers; the tests have one table on the smallest phone"]
async fn tables_of_pictures_are_tidy_at_every_size_in_play_and_at_the_end() {
    let memory = |pairs: u8| json!({"mode": "memory", "pairs": pairs, "reveal_ms": 0, "turn_seconds": 600});
    visit_table("two", memory(10), &[2, 6], "night", "You win!").await;
    visit_table("six", memory(50), &[5, 14, 7, 8, 6, 8], "wood", "wins!").await;
    let team = json!({"mode": "memory", "pairs": 4, "reveal_ms": 0, "together": true, "look_seconds": 2});
    visit_table("team", team, &[0, 1, 1], "felt", "together!").await;
}

#[tokio::test]
#[ignore = "scripts/soak browsers; the tests have one table on the smallest phone"]
async fn tables_of_words_slides_and_tiles_are_tidy_at_every_size_in_play_and_at_the_end() {
    let list = "chien	dog
chat	cat
papillon	butterfly
maison	house
école	school
pomme	apple
\
        bibliothèque	library
fenêtre	window
";
    let words = json!({"mode": "memory", "pairs": 8, "reveal_ms": 0, "deck": list});
    visit_table("words", words, &[2, 4], "wood", "It's a tie!").await;
    visit_table("shift", json!({"mode": "shift", "pairs": 7}), &[0, 0], "felt", "You win!").await;
    let start: Vec<u64> = (0..16).map(|cell| if cell % 3 == 1 { 0 } else { 2 << (cell * 7 % 11) }).collect();
    visit_table("tiles", json!({"mode": "2048", "start": start}), &[0; 4], "night", "You win!").await;
}
