//! A teacher picks a ready deck with no typing, and it is played with two backs.

use crate::prelude::*;

fn enabled(screen: &Screen, back: &str) -> usize {
    screen.cells().filter(|card| card.enabled && card.label.starts_with(back)).count()
}

#[tokio::test]
async fn the_times_tables_are_played_with_two_backs_and_french_words_are_three_taps_away() {
    let (server, phone) = server_and_phone().await;
    phone.remember_name("Bo").await;
    phone.visit(&home_url(&server)).await;
    phone.click_each(&["My decks", "Picture and word", "Français"]).await;
    phone.sees("Animaux").await;
    phone.check("ready-words").await;
    back_to_home(&phone).await;

    phone.click_each(&["Play here", "Cards:", "Times tables"]).await;
    let levels = phone.sees("× 7").await;
    phone.check("ready-levels").await;
    phone.set_offline(true).await;
    phone.click(&levels.items.iter().find(|it| it.label.contains("× 7")).unwrap().label).await;
    let setup = phone.sees("Two backs").await;
    assert_eq!(setup.control("Two backs").unwrap().value, true);
    phone.check("ready-chosen").await;
    phone.click("Start").await;

    let board = phone.until("the deal", |screen| can_flip(screen) && screen.still).await;
    let pairs = board.cells().count() / 2;
    assert_eq!([enabled(&board, "Face down, question"), enabled(&board, "Face down, answer")], [pairs; 2]);
    let (pixels, cards) = (Pixels::of(&phone).await, Vec::from_iter(board.cells()));
    assert!(pixels.card(cards[0]).looks_like(&pixels.card(cards[1])));
    assert!(!pixels.card(cards[0]).looks_like(&pixels.card(cards[2 * pairs - 1])));
    let (question, _) = flip_deck_card(&phone, 0).await;
    assert!(question.contains('×') && question.contains('7'), "{question}");
    let turn = phone.still().await;
    assert_eq!([enabled(&turn, "Face down, question"), enabled(&turn, "Face down, answer")], [0, pairs]);
    phone.check("two-backs").await;
}
