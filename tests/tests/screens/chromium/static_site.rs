//! The page as plain files, with no server behind it.

use flipshift_tests::output_of;

use crate::prelude::*;

/// Notes what the page copies, and every socket or request that it begins.
const SPY: &str = "
    addEventListener('copy', () => { window.copied = document.querySelector('textarea.unseen').value });
    const note = (url) => { localStorage.asked = `${localStorage.asked ?? ''} ${url}` };
    new PerformanceObserver((list) => list.getEntries().forEach((it) => note(it.name))).observe({type: 'resource'});
    window.WebSocket = new Proxy(WebSocket, {construct: (real, args) => (note(args[0]), new real(...args))});";

async fn phone_of(profile: Value) -> Chromium {
    let phone = Chromium::phone().await;
    // A site under a path has a profile of its own.
    let (key, profile) = ("`flipshift ${origin}/games`", profile.to_string());
    phone.before_each_page(&format!("if (origin !== 'null') localStorage[{key}] ??= {profile:?}")).await;
    phone.before_each_page(SPY).await;
    phone
}

/// Plays the attempt to its end, and gives the face of the first card that was turned, which is the deal's first.
async fn play_attempt(phone: &Chromium) -> String {
    let start = phone.until("the cards", |screen| can_flip(screen) && screen.still).await;
    let first = flip(phone, Input::Finger, start.cells().next().unwrap()).await;
    play_until(phone, Input::Finger, |screen| screen.control("Share result").is_some()).await;
    first
}

async fn share(phone: &Chromium) -> String {
    phone.eval("window.copied = ''").await;
    phone.click("Share result").await;
    phone.until_true("window.copied !== ''").await;
    phone.eval("window.copied").await.as_str().unwrap().into()
}

fn link_in(line: &str) -> &str {
    line.rsplit(' ').next().unwrap()
}

/// The rows of the standings, without their ranks.
async fn until_rows(phone: &Chromium, count: usize) -> Vec<String> {
    let rows = |screen: &Screen| {
        let rows = screen.labels().into_iter().filter(|it| it.starts_with(char::is_numeric));
        Vec::from_iter(rows.filter_map(|it| Some(it.split_once(". ")?.1.to_owned())))
    };
    let finished = format!("{count} of {count} finished");
    let mut rows = rows(&phone.until(&finished, |it| it.says(&finished) && rows(it).len() == count).await);
    rows.sort();
    rows
}

async fn save(phone: &Chromium) -> String {
    let folder = tempdir().unwrap();
    phone.call("Page.setDownloadBehavior", json!({"behavior": "allow", "downloadPath": folder.path()})).await;
    phone.click("Save to a file").await;
    let file = || {
        let mut files = fs::read_dir(&folder).unwrap().flatten().map(|it| it.path());
        files.find(|it| {
            it.extension().is_some_and(|it| it == "backup") && it.metadata().is_ok_and(|it| it.len() > 0)
        })
    };
    eventually("the file is saved", async || file().is_some()).await;
    fs::read_to_string(file().unwrap()).unwrap()
}

async fn restore(phone: &Chromium, content: &str, answer: &str) -> Screen {
    let folder = tempdir().unwrap();
    phone.choose_files("Restore from a file", &[write_file(&folder, "a.backup", content)]).await;
    phone.sees(answer).await
}

#[tokio::test]
async fn friends_trade_results_by_link_share_todays_deal_and_move_by_file_with_no_server() {
    let root = tempdir().unwrap();
    output_of(&mut static_site(&web_dir(), &root.path().join("games")));
    let files = FileServer::of(root.path()).await;
    let home = format!("{}games/", files.url);
    let (ada, bo) =
        tokio::join!(phone_of(json!({"name": "Ada", "game": two_pairs()})), phone_of(json!({"name": "Bo"})));

    // Ada sets a challenge, and is offered nothing that needs a server.
    ada.visit(&home).await;
    ada.click("Play here").await;
    let form = ada.click_for("Challenge a friend", "on trust").await;
    assert!(!form.says("Start everyone") && !form.says("Closes after"), "{:?}", form.labels());
    ada.check("static-01-form").await;
    ada.click_for("Back", "Add a person").await;
    ada.click("Challenge a friend").await;
    let page = ada.click_for("Make the challenge", "Nobody has come yet").await;
    assert!(["Spreadsheet", "Copy link", "QR", "Close"].iter().all(|it| page.control(it).is_none()));
    ada.check("static-02-made").await;
    ada.click("Play").await;
    let adas_first = play_attempt(&ada).await;
    let challenge = share(&ada).await;
    assert!(challenge.starts_with("Beat my ") && link_in(&challenge).starts_with(&format!("{home}#deal=1")));
    ada.check("static-03-result").await;

    // Bo's first link is cut short. The whole one then opens in the same page, and lasts through a reload.
    bo.visit(&link_in(&challenge)[..home.len() + 30]).await;
    bo.sees("cut short").await;
    bo.check("static-04-cut").await;
    bo.visit(link_in(&challenge)).await;
    let page = bo.sees("Can you beat Ada's").await;
    assert!(page.says("Challenge from Ada") && page.says("on trust"));
    bo.check("static-05-invited").await;
    bo.until_true("location.hash.startsWith('#deal=1')").await;
    bo.reload().await;
    bo.click("Play").await;
    assert_eq!(play_attempt(&bo).await, adas_first);
    let answer = share(&bo).await;
    bo.click("Standings").await;
    let both = until_rows(&bo, 2).await;
    assert!(both[0].starts_with("Ada: ") && both[1].starts_with("Bo: "), "{both:?}");

    // His answer counts once, however it is opened, and so does Ada's own link.
    ada.click_each(&["Home", "Join", "Invitation"]).await;
    retype(&ada, &answer).await;
    ada.click("Join the game").await;
    ada.hears("Bo's result: ").await;
    assert_eq!(until_rows(&ada, 2).await, both);
    ada.check("static-06-answered").await;
    for line in [&answer, &challenge] {
        ada.click_for("Back", "Play here").await;
        ada.visit(link_in(line)).await;
        assert_eq!(until_rows(&ada, 2).await, both);
        assert!(ada.screen().await.control("Play").is_none());
    }
    ada.click_each(&["Next player", "Add a person", "Name"]).await;
    retype(&ada, "Kid").await;
    ada.click("Add").await;
    assert_eq!(play_attempt(&ada).await, adas_first);
    ada.click("Standings").await;
    assert_eq!(until_rows(&ada, 3).await[..2], both);

    // Today's deal is the same for Kid, who plays all of it, and for Bo, who follows the line that Kid shares.
    ada.click_each(&["Back", "Today's deal"]).await;
    ada.sees("on trust").await;
    ada.check("static-07-today").await;
    ada.click("Kid").await;
    let todays_first = play_attempt(&ada).await;
    let line = share(&ada).await;
    assert!(line.ends_with(&format!("Streak: 1 day. {home}#deal=today")), "{line}");
    bo.visit(link_in(&line)).await;
    bo.sees("The next deal comes in").await;
    bo.click("Play").await;
    let start = bo.until("the cards", |screen| can_flip(screen) && screen.still).await;
    assert_eq!(flip(&bo, Input::Finger, start.cells().next().unwrap()).await, todays_first);
    bo.click_each(&["Menu", "Finish later"]).await;

    // Ada's file brings her and Kid to Bo's phone, once.
    ada.click_each(&["Home", "Playing as"]).await;
    assert!(!ada.sees("Restore from a file").await.says("I play on another device"));
    let page = ada.click_for("Page of Kid", "Save to a file").await;
    assert!(!page.says("Use on another device") && !page.says("Devices and data"));
    ada.check("static-08-page").await;
    let file = save(&ada).await;
    bo.click("Playing as").await;
    let newer = file.replacen(r#""flipshift_device":1"#, r#""flipshift_device":99"#, 1);
    for (bad, cause) in
        [("a,b", "not a Flipshift backup"), (&file[..file.len() - 9], "is missing"), (&newer, "newer")]
    {
        restore(&bo, bad, cause).await;
        bo.check("static-09-bad-file").await;
        bo.click("Done").await;
    }
    assert!(restore(&bo, &file, "People: Kid and Ada").await.says("Games: 3"));
    bo.check("static-10-restored").await;
    bo.click("Done").await;
    restore(&bo, &file, "already has").await;
    bo.click_each(&["Done", "Kid", "Today's deal"]).await;
    bo.sees("Streak: 1 day").await;
    bo.check("static-11-streak").await;

    // Removing Kid erases Kid's games.
    ada.click_for("Remove from this device", "erased for good").await;
    ada.check("static-12-remove").await;
    ada.click_each(&["I am sure", "Remove", "Playing as Ada", "Page of Ada"]).await;
    eventually("Kid is erased", async || !save(&ada).await.contains("Kid")).await;

    // The new person who is left once Ada has gone too gives way to those in the file.
    ada.click_each(&["Remove from this device", "I am sure", "Remove", "Playing as"]).await;
    ada.until_true(r#"Object.values(localStorage).some((it) => it.includes('"keys_to_erase": []'))"#).await;
    assert!(restore(&ada, &file, "People: Kid and Ada").await.says("Games: 3"));
    ada.click_each(&["Done", "Playing as Kid"]).await;
    let people = ada.sees("Who is playing?").await;
    assert_eq!(people.labels()[1..5], ["Who is playing?", "Kid", "Ada", "Add a person"]);

    for phone in [&ada, &bo] {
        let asked = phone.eval("localStorage.asked").await;
        let is_own =
            |url: &str| url.starts_with(&home) || url.starts_with("blob:") || url.starts_with("data:");
        assert!(asked.as_str().unwrap().split_whitespace().all(is_own), "{asked}");
        phone.assert_no_errors().await;
    }
    let is_a_file = |path: &String| path == "/games/" || root.path().join(&path[1..]).is_file();
    assert!(files.requests().iter().all(is_a_file), "{:?}", files.requests());
}
