//! Playing again with a friend, and the score between two people.

use crate::prelude::*;

/// Plays two pairs so that `winner` takes both, whoever moves first.
async fn win(winner: &Chromium, loser: &Chromium) {
    let has_turn = |screen: &Screen| screen.says("Your turn") || screen.says("'s turn");
    if loser.until("the first turn", has_turn).await.says("Your turn") {
        click_cards(loser, &[0, 1]).await;
    }
    click_cards(winner, &[0, 3, 1, 2]).await;
    tokio::join!(winner.until("the result", is_over), loser.until("the result", is_over));
}

/// The browser's Back keeps the seat.
async fn back_home(phone: &Chromium) {
    phone.eval("history.back()").await;
    phone.sees("Play a friend").await;
}

#[tokio::test]
async fn two_friends_are_back_at_their_table_in_one_tap_and_play_a_match_and_one_hides_the_other() {
    let ((server, ada), bo) = tokio::join!(server_and_phone(), Chromium::phone());
    let (home, address) = (home_url(&server), server.address);
    ada.remember(json!({"name": "Ada", "game": two_pairs()})).await;
    bo.remember_name("Bo").await;
    ada.visit(&home).await;
    bo.visit(&host_room(&ada).await).await;
    win(&ada, &bo).await;
    assert!(!bo.sees("Ada wins!").await.says("Fair deal"));
    ada.check("friends-01-result").await;

    // Next Sunday. A browser keeps its profile by the address, so the server takes its old port again.
    let (ada, bo) = tokio::join!(ada.restart(PHONE), bo.restart(PHONE));
    let server = server.restart().await;
    server.server.listen(address).await.unwrap();
    tokio::join!(ada.visit(&home), bo.visit(&home));
    bo.click_for("Play again with Ada", "Ada can see on their Home").await;
    bo.reload().await;
    let table = bo.sees("Bo and Ada: 0 won · 1 lost").await;
    assert!(table.says("Waiting for Ada") && table.control("Copy link").is_some() && !table.says("wins!"));
    bo.check("friends-02-table").await;
    ada.click("Play again with Bo, who is waiting").await;
    win(&bo, &ada).await;

    // Ada only rests on the result, so Bo's tap starts nothing.
    back_home(&bo).await;
    bo.click_for("Play again with Ada", "Ada is at the table").await;
    bo.sees("1 won · 1 lost").await;
    bo.check("friends-03-table-friend-here").await;
    assert!(ada.sees("Wants a rematch").await.says("Bo wins!"));
    back_home(&ada).await;

    bo.click_each(&["Change the game", "First to 2", "Done"]).await;
    bo.until("the match", |screen| screen.says("First to 2") && screen.says("Waiting for Ada")).await;
    bo.check("friends-04-table-match").await;
    ada.click_for("All friends", "Waiting for you").await;
    ada.check("friends-05-all").await;
    ada.click_for("Play again with Bo, who is waiting", "0 of 2 wins").await;
    win(&ada, &bo).await;
    bo.hears("Ada leads the match 1–0.").await;
    ada.click_for("Next game", "Waiting for Bo").await;
    bo.check("friends-06-between-games").await;
    bo.click("Next game").await;
    bo.until_cards(4).await;
    assert!(bo.screen().await.find("Ada: 0 pairs").unwrap().label.ends_with("1 of 2 wins"));
    bo.check("friends-07-pips").await;
    win(&ada, &bo).await;
    ada.hears("You win the match! The match ended 2–0.").await;
    assert!(bo.sees("Ada wins the match!").await.control("New match").is_some());
    ada.check("friends-08-match-won").await;
    tokio::join!(back_home(&ada), back_home(&bo));

    ada.click_each(&["History", "Friends"]).await;
    let page = ada.click_for("Bo: 3 won · 1 lost", "You have won 2 in a row").await;
    assert!(page.says("Memory: 3 won · 1 lost") && page.says("4 games played"));
    ada.check("friends-09-page").await;
    ada.click_for("Replay: Lost · 0–2", "Step ").await;
    ada.click_for("Close the replay", "Last games").await;
    ada.click_for("Hide Bo", "Bo is hidden").await;
    ada.check("friends-10-hidden").await;
    bo.click_for("Play again with Ada", "Ada cannot be reached from here").await;
    bo.check("friends-11-unreachable").await;

    ada.click_for("Back", "Finish a game with a friend").await;
    assert!(!ada.click_for("Back", "Play a friend").await.says("Play again with Bo"));
    ada.click_each(&["History", "Friends", "All friends", "Show hidden people (1)"]).await;
    ada.check("friends-12-show-hidden").await;
    ada.click_for("Bring back Bo", "Bo: 3 won · 1 lost").await;
    bo.click("Home").await;
    bo.click_for("Play again with Ada", "Ada can see on their Home").await;
    tokio::join!(ada.assert_no_errors(), bo.assert_no_errors());
}
