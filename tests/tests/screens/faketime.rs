//! A fortnight of homework in two browsers, whose clocks are moved along with the real server's.

use flipshift_tests::prelude::{FakeClock, ServerProcess, server_command};

use crate::prelude::*;

/// Moves `Date` by the days that local storage has, in the page and in its host's worker.
const MOVED_CLOCK: &str = "if (origin !== 'null') {
    const move = (by, Real = Date) => {
      globalThis.Date = class extends Real {
        constructor(...given) { given.length ? super(...given) : super(Real.now() + by); }
        static now() { return Real.now() + by; }
      };
    };
    const by = Number(localStorage.daysAhead ?? 0) * 864e5, moved = `(${move})(${by});`;
    move(by);
    const make = URL.createObjectURL;
    URL.createObjectURL = (it) => make(it.type === 'text/javascript' ? new Blob([moved, it], {type: it.type}) : it);
  }";

async fn open_on_day(browser: &Chromium, days_ahead: i64, link: &str) {
    browser.eval(&format!("localStorage.daysAhead = {days_ahead}")).await;
    browser.visit("about:blank").await;
    browser.until_true("location.href === 'about:blank'").await;
    browser.visit(link).await;
}

#[tokio::test]
async fn a_pupil_who_comes_on_five_days_knows_the_words_and_the_teacher_sees_that() {
    let data = tempfile::tempdir().unwrap();
    let mut command = server_command(data.path());
    let clock = FakeClock::of(command.arg("--web-dir").arg(web_dir()));
    let server = ServerProcess::spawn(&mut command);
    let (proxy, (_, deck)) = tokio::join!(Proxy::to(server.address), french_deck(server.address));
    let (teacher, pupil) = tokio::join!(Chromium::launch([1280, 800], 1.0, &[]), Chromium::phone());
    for browser in [&teacher, &pupil] {
        browser.before_each_page(MOVED_CLOCK).await;
    }
    let home = format!("http://{}/", proxy.address);
    teacher.visit(&format!("{home}d/{deck}")).await;
    teacher.click_for("Set homework", "What you will see").await;
    teacher.check("homework-setup").await;
    let link = teacher.click_for("Make the link", "/h/").await.link();
    teacher.check("homework-new").await;

    pupil.visit(&link).await;
    let form = pupil.sees("Your teacher sees your name").await;
    assert_eq!(form.control("Your real name").unwrap().value, "");
    pupil.check("homework-join").await;
    pupil.click_for("Join the homework", "name").await;
    pupil.click("Your real name").await;
    pupil.type_in("Ada Lovelace").await;
    pupil.click_for("Join the homework", "0 of 5 known").await;
    assert!(do_round(&pupil, &["écureuil"]).await.says("4 of 5 at the first try"));
    pupil.sees("Your teacher has all your answers").await;
    pupil.check("homework-done-for-today").await;
    teacher.sees("Ada Lovelace: practised on 1 day · 0 of 5 known · Today").await;
    pupil.until_stored().await;

    clock.set_ahead(3);
    open_on_day(&pupil, 3, &home).await;
    pupil.click_for("Homework for today", "5 pairs are due").await;
    do_round(&pupil, &["écureuil", "papillon"]).await;
    pupil.sees("Your teacher has all your answers").await;

    // From here on, the browser also reports each request that the cut has stopped.
    pupil.assert_no_errors().await;
    proxy.cut().await;
    clock.set_ahead(6);
    open_on_day(&pupil, 6, &link).await;
    do_round(&pupil, &[]).await;
    pupil.sees("Your answers are kept on this device").await;
    proxy.set(Traffic::Up);

    for day in [9, 13] {
        clock.set_ahead(day);
        open_on_day(&pupil, day, &link).await;
        do_round(&pupil, &[]).await;
        pupil.sees("5 of 5 known").await;
        pupil.sees("Your teacher has all your answers").await;
    }
    open_on_day(&teacher, 13, &link).await;
    teacher.sees("Ada Lovelace: practised on 5 days · 5 of 5 known · Today").await;
    teacher.sees("écureuil – squirrel: Wrong answers: 2").await;
    teacher.click_for("Play the hardest pairs", "The hardest pairs: Animals").await;
    let challenge = teacher.sees("/c/").await.link();
    open_on_day(&pupil, 13, &challenge).await;
    pupil.click("Play").await;
    pupil.until_cards(8).await;
    open_on_day(&teacher, 13, &link).await;
    let sheet = teacher.click_for("All results", "Ada Lovelace · ").await;
    assert!(
        sheet.says("Ada Lovelace · Animals: 5/5 · 5 days · The hardest pairs: Animals: Unfinished"),
        "{:?}",
        sheet.labels()
    );
    teacher.check("sheet").await;
}
