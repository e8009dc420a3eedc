//! Playing with no server, and finding those games on it later.

use flipshift_tests::request;

use crate::prelude::*;

const OFFLINE: &str = "You are offline, but you can still play here";

const PROFILE: &str = "JSON.parse(localStorage[`flipshift ${origin}`])";

/// All that the host in the page has stored, as text.
const STORED: &str = "(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const base = await done(indexedDB.open(`flipshift ${origin} host`));
    const stores = [...base.objectStoreNames].map((name) => done(base.transaction(name).objectStore(name).getAll()));
    const rows = (await Promise.all(stores)).flat();
    base.close();
    const isBytes = (row) => row instanceof ArrayBuffer || ArrayBuffer.isView(row);
    return rows.map((row) => (isBytes(row) ? new TextDecoder().decode(row) : JSON.stringify(row))).join();
  })()";

/// Has the host's worker run `window.firstInWorker` before its own script.
const WORKER_PRELUDE: &str = "{ const make = URL.createObjectURL;
    URL.createObjectURL = (script) => make(new Blob([window.firstInWorker ?? '', script], {type: 'text/javascript'})); }";

/// A server that can be taken away and brought back at one address.
struct Site {
    server: TestServer,
    proxy: Proxy,
    home: String,
}

impl Site {
    /// Bo, who shares the device with Kiddo, loads the page once. Then the server goes.
    async fn visited_once(page: &impl Page, game: Value) -> Self {
        let server = page_server().await;
        let proxy = Proxy::to(server.address).await;
        let home = format!("http://{}/", proxy.address);
        page.visit(&format!("{home}service-worker.js")).await;
        let profile = json!({"name": "Bo", "partner": "Kiddo", "game": game}).to_string();
        page.until_true(&format!(
            "!!(localStorage[`flipshift ${{origin}}`] = {profile:?}) && origin !== 'null'"
        ))
        .await;
        page.visit(&home).await;
        page.until_stored().await;
        page.until_true(&format!("!!{}", token_of(0))).await;
        assert_eq!(server.count("players"), 1, "Kiddo has not played, so the server knows only Bo");
        proxy.cut().await;
        page.sees(OFFLINE).await;
        Self { server, proxy, home }
    }

    /// Waits until a second device of the person in `slot` has so many games in its history, and gives those.
    async fn history_of(&self, page: &impl Page, (slot, name): (usize, &str), count: usize) -> Vec<Value> {
        page.until_true(&format!("!!{}", token_of(slot))).await;
        let mut second = Client::connect(self.server.address).await;
        second.hello(name, page.eval(&token_of(slot)).await.as_str()).await;
        eventually("the games are handed over", async || self.server.count("games") >= count as u64).await;
        let games = second.ask(json!({"type": "history"})).await["games"].as_array().unwrap().clone();
        assert_eq!(games.len(), count, "{games:?}");
        games
    }
}

fn token_of(slot: usize) -> String {
    format!("{PROFILE}.identities.find((it) => it.place === 'own' && it.slot === {slot})?.token")
}

fn starting_with<'a>(screen: &'a Screen, start: &str) -> Vec<&'a str> {
    screen.labels().into_iter().filter(|label| label.starts_with(start)).collect()
}

async fn until_listed(page: &impl Page, count: usize, mark: &str) -> Screen {
    let is_whole = |screen: &Screen| {
        let games = starting_with(screen, "Replay: ");
        games.len() == count && games.iter().all(|it| it.ends_with(mark))
    };
    page.until(&format!("{count} games: {mark}"), is_whole).await
}

/// Slides in 2048 until `done`. A blocked direction stays lit, so each has its turn.
async fn slide_until(page: &impl Page, done: impl Fn(&Screen) -> bool) -> Screen {
    let mut buttons = ["Slide left", "Slide down", "Slide right", "Slide up"].into_iter().cycle();
    loop {
        let button = buttons.next().unwrap();
        let screen = page.until("a turn", |it| done(it) || it.still && it.control(button).is_some()).await;
        if done(&screen) {
            return screen;
        }
        page.click_at(screen.control(button).unwrap().centre()).await;
    }
}

/// Finishes Memory against the computer and Shift Memory alone, and begins 2048 with Kiddo. It gives those tiles.
async fn play_offline(page: &impl Page, site: &Site, input: Input) -> Vec<String> {
    page.visit(&site.home).await;
    let home = page.sees(OFFLINE).await;
    for label in ["Play a friend", "Join", "Today's deal"] {
        assert!(home.says(&format!("{label}: Needs a connection")), "{:?}", home.labels());
    }
    page.check("train-home").await;
    play_here_with(page, &["Computer"]).await;
    play_out(page, input).await;
    page.check("train-result").await;
    page.click("Leave").await;

    set_up_with(page, &[]).await;
    page.click_each(&["Shift Memory", "Start"]).await;
    play_out(page, input).await;
    page.click("Leave").await;

    set_up_with(page, &["Kiddo"]).await;
    choose_game(page, "2048", "Tight").await;
    page.click("Start").await;
    let has_scored = |it: &Screen| it.still && it.says("Kiddo: ") && !it.says("Kiddo: 0");
    let screen = slide_until(page, |it| has_scored(it) || is_over(it)).await;
    assert!(!screen.says("Chat") && page.eval("location.pathname").await == "/");
    starting_with(&screen, "Row ").into_iter().map(String::from).collect()
}

/// Finishes the game whose `tiles` were shown, and follows all three games to the server.
async fn finish_and_hand_over(page: &impl Page, site: &Site, tiles: &[String]) {
    assert_eq!(tiles.len(), 3);
    page.until("the same tiles", |screen| starting_with(screen, "Row ") == tiles).await;
    slide_until(page, is_over).await;
    page.click("Leave").await;
    page.click_for("History", "only this device's games").await;
    until_listed(page, 3, "").await;
    page.check("train-history-offline").await;
    assert!(!page.click_for("Replay: ", "Step ").await.says("Copy the replay's link"));

    site.proxy.set(Traffic::Up);
    let games = site.history_of(page, (0, "Bo"), 3).await;
    let mut modes: Vec<_> = games.iter().map(|it| it["game"]["mode"].as_str().unwrap()).collect();
    modes.sort();
    assert_eq!(modes, ["2048", "memory", "shift"]);
    assert!(games.iter().all(|it| it["on_device"] == true));
    let shared = site.history_of(page, (1, "Kiddo"), 1).await[0]["id"].as_str().unwrap().to_owned();

    page.eval("void addEventListener('copy', (event) => (window.copied = event.target.value))").await;
    page.click("Copy the replay's link").await;
    let link = format!("{}g/{shared}", site.home);
    page.until_true(&format!("window.copied === '{link}'")).await;
    page.click("Close the replay").await;
    until_listed(page, 3, "On a device").await;
    page.check("train-history").await;
    let home = page.click_for("Back", "Play again with Kiddo: ").await;
    assert!(!home.says(OFFLINE) && !home.says("Needs a connection") && home.says(" won"));
    page.visit(&link).await;
    page.sees("Step ").await;
}

#[tokio::test]
async fn three_games_are_played_with_no_server_through_a_kill_and_then_join_its_history() {
    let phone = Chromium::phone().await;
    let site = Site::visited_once(&phone, two_pairs()).await;
    let phone = phone.restart(PHONE).await;
    let tiles = play_offline(&phone, &site, Input::Finger).await;
    let phone = phone.kill_and_reopen(PHONE).await;
    phone.visit(&site.home).await;
    phone.until("Home", |screen| screen.says("Continue 2048. With Kiddo") && screen.says(OFFLINE)).await;
    phone.check("train-continue").await;
    phone.click("Continue 2048").await;
    finish_and_hand_over(&phone, &site, &tiles).await;

    // A loan that has ended takes the person out of the host's rows too.
    let has_kiddo = format!("{STORED}.then((rows) => rows.includes('Kiddo'))");
    assert_eq!(phone.eval(&has_kiddo).await, true);
    let end_loan = format!(
        "{{ const it = {PROFILE}; it.others.forEach((person) => (person.borrowed_until = 1));
          localStorage[`flipshift ${{origin}}`] = JSON.stringify(it); }}"
    );
    phone.before_each_page(&end_loan).await;
    phone.visit(&site.home).await;
    phone.until_true(&format!("{has_kiddo}.then((has) => !has)")).await;
}

#[tokio::test]
#[ignore = "scripts/soak browsers"]
async fn firefox_and_webkit_play_the_three_games_with_no_server_too() {
    let firefox = WebDriver::firefox(PHONE).await;
    let site = Site::visited_once(&firefox, two_pairs()).await;
    let firefox = firefox.restart(PHONE).await;
    let tiles = play_offline(&firefox, &site, Input::Finger).await;
    firefox.reload().await;
    finish_and_hand_over(&firefox, &site, &tiles).await;
    drop(firefox);

    WebDriver::in_webkit(async |page| {
        let site = Site::visited_once(page, two_pairs()).await;
        page.reload().await;
        let tiles = play_offline(page, &site, Input::Pointer).await;
        page.reload().await;
        finish_and_hand_over(page, &site, &tiles).await;
    })
    .await;
}

fn moves(screen: &Screen) -> Option<usize> {
    let count = |label: &str| label.split_once(" move")?.0.rsplit(' ').next()?.parse().ok();
    screen.labels().into_iter().find_map(count)
}

#[tokio::test]
#[ignore = "scripts/soak browsers"]
async fn no_move_that_was_shown_is_lost_when_the_browser_is_killed() {
    let rounds = env::var("FLIPSHIFT_SOAK_ROUNDS").map_or(50, |it| it.parse().expect("a number"));
    let phone = Chromium::phone().await;
    let site = Site::visited_once(&phone, json!({"mode": "2048", "size": 5})).await;
    let mut phone = phone.restart(PHONE).await;
    phone.visit(&site.home).await;
    play_alone(&phone).await;
    let (mut keys, mut shown) = (["Left", "Down", "Right", "Up"].into_iter().cycle(), 0);
    for round in 0..=rounds {
        let mut kept = moves(&phone.until("the board", |screen| moves(screen).is_some()).await).unwrap();
        assert!(kept >= shown, "after {round} kills, {kept} moves are left of {shown}");
        if round == rounds {
            return println!("{rounds} kills, and all of {shown} moves that were shown are kept");
        }
        // Later keys may still be on their way to the store.
        shown = kept + 1;
        while kept < shown {
            phone.key(keys.next().unwrap()).await;
            kept = moves(&phone.screen().await).unwrap();
        }
        (phone, shown) = (phone.kill_and_reopen(PHONE).await, kept);
        phone.visit(&site.home).await;
        phone.click("Continue 2048").await;
    }
}

#[tokio::test]
async fn a_shortcut_starts_or_resumes_its_game_in_one_tab_at_a_time_and_also_with_no_storage() {
    let (server, phone) = server_and_phone().await;
    let home = home_url(&server);
    let until_moves = async |count| phone.until("the moves", |it| it.still && moves(it) == Some(count)).await;
    let has_moved = |screen: &Screen| moves(screen) > Some(0) && screen.still;
    phone.visit(&format!("{home}#play=2048")).await;
    until_moves(0).await;
    let made = moves(&slide_until(&phone, has_moved).await).unwrap();
    phone.reload().await;
    until_moves(made).await;
    phone.eval("location.hash = 'play=memory'").await;
    phone.until_cards(20).await;
    phone.eval("location.hash = 'play=2048'").await;
    until_moves(made).await;

    let first = phone.open_tab(PHONE).await;
    phone.visit(&format!("{home}#play=2048")).await;
    until_moves(made).await;
    let made = moves(&slide_until(&phone, |it| it.still && moves(it) > Some(made)).await).unwrap();
    phone.return_to_tab(first).await;
    phone.sees("Playing in another window").await;
    phone.click("Play here").await;
    until_moves(made).await;
    assert_eq!(server.count("rooms"), 0);

    // A browser that dies in a first visit has written neither its local storage nor its cookies.
    phone.visit(&format!("{home}service-worker.js")).await;
    phone.eval("localStorage.clear()").await;
    phone.call("Network.clearBrowserCookies", json!({})).await;
    phone.visit(&home).await;
    phone.click_for("Unfinished games", "Close").await;
    phone.click("Continue 2048").await;
    until_moves(made).await;
    phone.assert_no_errors().await;

    let forbid = "for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
        Object.defineProperty(self, name, {get() { throw new DOMException('Forbidden', 'SecurityError'); }});";
    phone.open_tab(PHONE).await;
    phone.before_each_page(&format!("{forbid} window.firstInWorker = {forbid:?}; {WORKER_PRELUDE}")).await;
    phone.visit(&format!("{home}#play=shift")).await;
    phone.hears("This browser saves nothing").await;
    let screen = phone.until("the deal", |screen| can_flip(screen) && screen.still).await;
    flip(&phone, Input::Pointer, screen.cells().next().unwrap()).await;
    phone.click("Menu").await;
    let home = phone.click_for("Finish later", "Continue Shift Memory. Alone").await;
    assert!(home.says("This browser saves nothing"));
    phone.check("train-no-storage").await;
    assert_eq!(
        phone.eval("game.hasAttribute('data-may-update')").await,
        false,
        "a reload would lose the game"
    );
}

#[tokio::test]
async fn what_was_played_before_an_erasure_is_sent_only_when_asked_and_a_refusal_is_told_once() {
    let phone = Chromium::phone().await;
    let site = Site::visited_once(&phone, two_pairs()).await;
    let play = async || {
        play_alone(&phone).await;
        play_out(&phone, Input::Pointer).await;
        phone.click("Leave").await;
    };
    play().await;
    let bearer = format!("Authorization: Bearer {}", phone.eval(&token_of(0)).await.as_str().unwrap());
    let erased = request(site.server.address, "DELETE", "/api/me", &[&bearer], "").await;
    assert_eq!(erased.status, 204);
    site.proxy.set(Traffic::Up);
    phone.click_for("Start afresh", "Games: 1").await;
    phone.check("train-held").await;
    assert_eq!(site.server.count("games"), 0);
    phone.click("Send to the server").await;
    site.history_of(&phone, (0, "Bo"), 1).await;

    let wrong_clock = "{ const now = Date.now; Date.now = () => now() + 3 * 864e5; }";
    phone.before_each_page(&format!("window.firstInWorker = {wrong_clock:?}; {WORKER_PRELUDE}")).await;
    phone.reload().await;
    play().await;
    phone.sees("Memory: This game ends in the future").await;
    phone.check("train-refused").await;
    phone.click("Got it").await;
    phone.reload().await;
    phone.until_true("loading.hidden && game.hasAttribute('data-may-update')").await;
    let history = phone.click_for("History", "Only on this device").await;
    assert!(history.says("On a device") && starting_with(&history, "Replay: ").len() == 2);
}

#[tokio::test]
async fn play_goes_on_when_storage_is_full_and_the_page_says_so() {
    let (server, phone) = server_and_phone().await;
    let fill =
        "IDBObjectStore.prototype.put = () => { throw new DOMException('Full', 'QuotaExceededError'); };";
    phone.before_each_page(&format!("window.firstInWorker = {fill:?}; {WORKER_PRELUDE}")).await;
    phone.visit(&format!("{}#play=2048", home_url(&server))).await;
    phone.hears("Storage is full").await;
    slide_until(&phone, |screen| moves(screen) > Some(1)).await;
}
