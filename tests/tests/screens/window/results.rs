//! A result tells each player the truth, and stays for as long as they read it.

use crate::prelude::*;

/// The heading, the summary, and each name with its score.
fn result(screen: &Screen) -> Vec<&str> {
    let labels = screen.labels();
    let scores = labels.iter().filter(|it| it.contains(": score ")).filter_map(|it| it.split('.').next());
    labels[..2].iter().copied().chain(scores).collect()
}

#[tokio::test]
async fn a_tie_and_a_friends_win_outlast_the_friend() {
    let (server, data) = (plain_server().await, profile_with(two_pairs()));
    let mut game = two_pairs();
    game["again_on_match"] = json!(false);
    let mut ada = create_room("Ada", server.address, game, 2).await;
    let window = Window::open(&data, "Bo", &[&invitation(server.address, &ada)]).await;
    flip_cards(&mut ada, &[0, 3]).await;
    click_cards(&window, &[1, 2]).await;
    let tie = window.sees("It's a tie!").await;
    ada.send(json!({"type": "leave"})).await;
    assert_eq!(result(&window.sees("Ada: score 1. Left").await), result(&tie));

    let mut cy = create_room("Cy", server.address, two_pairs(), 2).await;
    let _copied = window.copy(&invitation(server.address, &cy)).await;
    window.click_each(&["Leave", "Join", "Paste"]).await;
    flip_cards(&mut cy, &[0, 3, 1, 2]).await;
    let won = window.sees("Cy wins!").await;
    cy.send(json!({"type": "leave"})).await;
    assert_eq!(result(&window.sees("Cy: score 2. Left").await), result(&won));
    window.check("result-left").await;
}

#[tokio::test]
async fn each_player_reads_who_resigned_at_the_result_and_in_history() {
    let (server, data) = (plain_server().await, profile_with(two_pairs()));
    let window = Window::on(server.address, &data, "Ada").await;
    let mut bo = join_room("Bo", server.address, &host_room(&window).await).await;
    click_cards(&window, &[0, 3]).await;
    resign(&window).await;
    assert!(window.sees("Bo wins!").await.says("You resigned."));
    window.check("result-resigned").await;

    window.click("Rematch").await;
    bo.send(json!({"type": "rematch"})).await;
    window.sees("Bo's turn").await;
    bo.send(json!({"type": "resign"})).await;
    assert!(window.sees("You win!").await.says("Bo resigned."));

    window.click("Leave").await;
    let history = window.click_for("History", "Replay: ").await;
    assert!(history.says("Replay: You resigned against Bo") && history.says("Replay: Won: Bo resigned"));
    window.check("history-resigned").await;
}

#[tokio::test]
async fn a_game_given_up_alone_is_no_best_and_another_game_needs_no_friend() {
    let data = profile_with(json!({"mode": "2048", "size": 3}));
    let window = Window::open(&data, "Ada", &[]).await;
    play_alone(&window).await;
    window.sees("0 moves").await;
    resign(&window).await;
    assert!(!window.sees("Given up").await.says("best"));
    window.check("result-given-up").await;

    window.click_for("Change game", "Choose the next game").await;
    window.click("Memory").await;
    window.click_for("More options", "Turn clock").await;
    window.check("next-game").await;
    let long = window.screen().await;
    assert!(long.control("Start").unwrap().in_sight() && !long.items.iter().all(Item::in_sight));
    window.click("Start").await;
    let next = window.until_cards(20).await;
    assert!(next.says("0 turns") && next.says("Ada: 0 pairs"));

    window.click_each(&["Menu", "Finish later"]).await;
    window.click_for("History", "Replay: Given up after 0 points").await;
    window.click_for("Best alone", "Finish a game alone to set a best.").await;
}

#[tokio::test]
async fn a_host_is_warned_before_going_and_the_guest_keeps_the_result_and_its_review() {
    let (home, away) = (profile_with(two_pairs()), profile_with(two_pairs()));
    let ada = Window::open(&home, "Ada", &[]).await;
    let bo = Window::open(&away, "Bo", &[&host_room(&ada).await]).await;
    resign(&ada).await;
    let shown = bo.sees("You win!").await;

    ada.click_for("Leave", "the others can stay only while Flipshift is open here").await;
    ada.check("leave-hosting").await;
    ada.click_for("Leave", "Play a friend").await;
    ada.ask_to_close();
    ada.sees("Others are still connected to this computer").await;
    ada.click("Close anyway").await;
    assert!(ada.exit_status().await.success());

    assert_eq!(result(&bo.sees("The host has closed Flipshift").await), result(&shown));
    bo.check("result-host-gone").await;
    bo.click_for("Review", "Pairs that could have been known").await;
    bo.click_for("Close the review", "You win!").await;
    bo.click_for("Replay", "Step ").await;
}

#[tokio::test]
async fn a_newcomer_pulls_nobody_out_of_a_review_and_a_dialog_closes_with_its_subject() {
    let (server, data) = (lobby_server(false).await, profile_with(two_pairs()));
    let window = Window::on(server.address, &data, "Ada").await;
    let link = host_room(&window).await;
    window.click_for("Add a bot", "Expert").await;
    let mut bo = join_room("Bo", server.address, &link).await;
    window.until_cards(4).await;
    window.click("Menu").await;
    window.click_for("Resign", "Resign?").await;
    bo.send(json!({"type": "leave"})).await;
    window.until("the result, with no dialog", |screen| is_over(screen) && screen.says("You win!")).await;

    window.click_for("Review", "Pairs that could have been known").await;
    let mut cy = join_room("Cy", server.address, &link).await;
    assert_eq!(fresh_snapshot(&mut cy).await["phase"], "finished");
    window.click("Close the review").await;
    window.click_for("Rematch", "Cy: 0 pairs").await;
    cy.send(json!({"type": "resign"})).await;
    window.click_for("Rematch", "Waiting for Cy").await;

    // A game that was asked for may begin behind the review.
    window.click_for("Review", "Pairs that could have been known").await;
    cy.send(json!({"type": "rematch"})).await;
    assert!(window.sees("A new game has begun in your room").await.says("Pairs that could have been known"));
    window.check("review-new-game").await;
    window.click_for("Go to the game", "Cy: 0 pairs").await;
}

#[tokio::test]
async fn on_a_phone_the_review_is_whole_and_a_missed_pair_is_shown_with_its_turn() {
    let (server, data) = (plain_server().await, profile_with(two_pairs()));
    let mut ada = create_room("Maximiliana Wilhelmina W", server.address, two_pairs(), 2).await;
    let mut bo = join_room("Wolfeschlegelsteinhausen", server.address, &ada.room()).await;
    flip_cards(&mut ada, &[0, 1]).await;
    flip_cards(&mut bo, &[3, 2]).await;
    flip_cards(&mut ada, &[0, 3, 1, 2]).await;
    let game = fresh_snapshot(&mut ada).await["game_id"].as_str().unwrap().to_owned();
    let link = format!("http://{}/g/{game}", server.address);
    let window = Window::open(&data, "Cy", &[&link, "--size", "360x640"]).await;

    window.click_for("Review", "Score by turn").await;
    let review = window.still().await;
    assert!(review.items.iter().all(|item| !item.cut && item.in_sight()), "{:?}", review.items);
    window.check("review-phone").await;

    let replay = window.click_for("Turn 2: ", "Missed pair: ").await;
    assert!(replay.says("Turn 2: Wolfeschlegelsteinhausen missed the "));
    let marked = replay.cells().filter(|card| card.label.starts_with("Missed pair: "));
    let places: Vec<_> = marked.map(|card| card.label.split_once(", ").unwrap().1).collect();
    assert_eq!(places, ["row 1, column 1", "row 2, column 2"]);
    window.check("missed-pair").await;
}

#[tokio::test]
async fn a_friend_who_comes_back_to_a_result_starts_nothing() {
    let server = plain_server().await;
    let (mut ada, window, _data) = invited_window(&server, &["--size", "360x640"]).await;
    window.sees("Ada's turn").await;
    resign(&window).await;
    ada.send(json!({"type": "leave"})).await;
    window.sees("Invite someone new").await;
    let mut cy = join_room("Cy", server.address, &ada.room()).await;
    window.sees("New at the table: Cy").await;
    window.check("result-newcomer").await;
    assert_eq!(fresh_snapshot(&mut cy).await["phase"], "finished");
    window.click_for("Rematch", "Cy: 0 pairs").await;
}
