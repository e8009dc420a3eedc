//! A round of practice on the desktop, and a teacher's page.

use flipshift_tests::practice::{Caller, today};

use crate::prelude::*;

#[tokio::test]
async fn a_typed_code_leads_to_homework_whose_round_outlasts_closing_the_window() {
    let (server, data) = (plain_server().await, tempdir().unwrap());
    let (owner, deck) = french_deck(server.address).await;
    let teacher = Caller::of(server.address, &owner);
    let code = teacher.set(&deck, "Week 1").await;
    let window = Window::on(server.address, &data, "Clever Otter").await;
    window.click("Join").await;
    window.fill_in(&code.to_lowercase()).await;
    window.key("Return").await;
    window.click("Your real name").await;
    window.fill_in("Ada Lovelace").await;
    window.click_for("Join the homework", "0 of 5 known").await;
    window.click("Start a round").await;
    assert_eq!(meet_pairs(&window).await, 5);
    clear_board(&window).await;
    let (first, _) = question(&window).await.unwrap();
    window.check("window-recall").await;
    window.click(partner(&first)).await;
    let (second, _) = question(&window).await.unwrap();
    window.ask_to_close();
    assert!(window.exit_status().await.success());

    let window = Window::on(server.address, &data, "Clever Otter").await;
    window.click_each(&["Homework for today", "Go on with the round"]).await;
    assert_eq!(question(&window).await.unwrap().0, second);
    assert!(recall(&window, &[&second]).await.says("4 of 5 at the first try"));
    window.sees("Your teacher has all your answers").await;
    assert_eq!(teacher.class(&code).await, ["Ada Lovelace 1 0/5"]);
    assert_eq!(teacher.homework(&code).await.wrong.len(), 1);
    assert!(!window.click_for("Done for today", "Play a friend").await.says("Homework for today"));
}

#[tokio::test]
async fn a_teacher_sees_five_pupils_and_then_forty_and_can_remove_one() {
    let (server, data) = (plain_server().await, tempdir().unwrap());
    let (_, deck) = french_deck(server.address).await;
    let window = Window::on(server.address, &data, "Ms Okafor").await;
    window.click("Join").await;
    window.fill_in(&format!("http://{}/d/{deck}", server.address)).await;
    window.key("Return").await;
    window.click("Set homework").await;
    let link = window.click_for("Make the link", "/h/").await.link();
    let code = &link[link.len() - 6..];
    let tour =
        Tour { driver: &window, server: server.address, sizes: &[PHONE, [1440, 900]], prefix: "window-" };
    for (class, turnout) in [(0..5, "4 of 5 have practised"), (5..40, "32 of 40 have practised")] {
        for number in class.clone() {
            let pupil = Caller::pupil(server.address, code, &pupil_name(number)).await;
            for day in (0..2).take(number % 5) {
                pupil.round(&deck, today() + day, &[1, (number % 3 * 2) as u16][..number % 3]).await;
            }
        }
        window.sees(turnout).await;
        tour.check(&format!("homework-{}", class.end)).await;
    }
    window.click(&pupil_name(0)).await;
    window.click_for("Remove", "32 of 39 have practised").await;
    window.resize([1440, 900]).await;
    window.click_for("All results", &format!("{} · Animals: 0/5 · 1 day", pupil_name(1))).await;
    tour.check("sheet").await;
}
