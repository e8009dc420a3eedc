//! Loading the page, and what it says when that fails.

use crate::prelude::*;

#[tokio::test]
async fn after_an_upgrade_a_normal_reload_runs_the_new_client_in_the_same_seat() {
    let build = BuildCopy::new();
    let server = server_with(|config| config.web_dir = Some(build.path().into())).await;
    let phone = Chromium::phone().await;
    let _ada = invited_to_move(&server, &phone).await;

    build.upgrade(2);
    phone.reload().await;
    let screen = phone.until("the seat", can_flip).await;
    assert_eq!(phone.eval("window.version").await, 2);
    let face = flip(&phone, Input::Pointer, screen.cells().next().unwrap()).await;
    phone.sees(&format!("{face}, row 1, column 1")).await;
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn at_20_megabits_a_progress_bar_leads_to_a_playable_board() {
    let (server, phone) = server_and_phone().await;
    phone.limit_to_20_megabits().await;
    let note = "window.shares = []; new MutationObserver(() => {
        shares.push(document.querySelector('progress')?.position);
        if (document.querySelector('#mirror')?.textContent.includes('Face down')) window.playable ??= performance.now();
    }).observe(document, {subtree: true, childList: true, attributes: true})";
    phone.before_each_page(note).await;
    let _ada = invited_to_move(&server, &phone).await;

    assert_eq!(
        phone
            .eval("[shares.some((share) => share > 0 && share < 1), shares.includes(1), loading.hidden]")
            .await,
        json!([true, true, true])
    );
    let fetched = "performance.getEntriesByType('resource')";
    assert_eq!(
        phone.eval(&format!("{fetched}.every((it) => it.name.startsWith(location.origin))")).await,
        true
    );
    let program = phone
        .eval(&format!(
            "{fetched}.filter((it) => it.name.includes('flipshift_bg')).map((it) => it.transferSize)"
        ))
        .await;
    assert_eq!(program.as_array().unwrap().len(), 1);
    let early = format!("{fetched}.filter((it) => it.startTime < playable).map((it) => it.name).join()");
    assert_eq!(
        phone.eval(&format!("{early}.match(/host\\.wasm|faces|spellings|hyphens/)")).await,
        Value::Null
    );
    assert_eq!(phone.eval("[...document.fonts].map((it) => it.status)").await, json!(["loaded", "loaded"]));
    println!("{} bytes, and playable after {} ms", program[0], phone.eval("Math.round(playable)").await);
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn a_game_goes_on_without_its_fonts_pictures_and_spellings_and_takes_up_the_last_two_when_they_come() {
    let (server, phone) = server_and_phone().await;
    phone.remember(json!({"name": "王芳", "faces": "food"})).await;
    // This device has no font for Chinese.
    let device = r"const real = fetch, come = new Promise((go) => (window.go = go));
      window.fetch = async (url, ...rest) => {
        if (/font-/.test(url)) throw new TypeError('cut');
        if (/(faces|spellings)\./.test(url)) await come;
        return real(url, ...rest);
      };
      const context = CanvasRenderingContext2D.prototype, {measureText, fillText} = context;
      const source = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'src');
      window.drawn = [];
      Object.defineProperty(HTMLImageElement.prototype, 'src', {set(url) { drawn.push(url), source.set.call(this, url) }});
      context.measureText = function (text) { return measureText.call(this, text.replace(/[王芳]/g, '\uFFFF')) };
      context.fillText = function (text, ...at) { drawn.push(text), fillText.call(this, text, ...at) }";
    phone.before_each_page(device).await;
    let mut ada = create_room("Ada", server.address, two_pairs(), 2).await;
    phone.visit(&invitation(server.address, &ada)).await;
    ada.until(|message| message["phase"] == "playing").await;
    flip_cards(&mut ada, &[0]).await;
    let is_up = |card: &&Item| !card.label.starts_with("Face down");
    let screen = phone.until("a face", |screen| screen.still && screen.cells().any(|it| is_up(&it))).await;
    assert!(Pixels::of(&phone).await.has_ink(screen.cells().find(is_up).unwrap()));
    let so_far = "[document.fonts.size, drawn.join().includes('<text'), drawn.join().includes('Wang')]";
    assert_eq!(phone.eval(so_far).await, json!([0, true, false]));
    phone.picture("browser-before-late-files").await;

    phone.eval("drawn.length = 0, go()").await;
    phone.until_true("drawn.join().includes('Wang')").await;
    let paths = r#"lazyAsset('faces.txt').then((it) => it.text()).then((it) => it.match(/ d="[^"]{50}/g))"#;
    phone.until_true(&format!("{paths}.then((all) => all.some((it) => drawn.join().includes(it)))")).await;
    phone.picture("browser-after-late-files").await;
}

#[tokio::test]
async fn a_guest_plays_without_the_other_screens_which_are_asked_for_until_they_come() {
    let (server, phone) = server_and_phone().await;
    let cut = r"const real = fetch;
      window.fetch = (url, ...rest) => /screens\./.test(url) && !window.isMended ? Promise.reject(new TypeError('cut')) : real(url, ...rest)";
    phone.before_each_page(cut).await;
    let (mut ada, screen) = invited_to_move(&server, &phone).await;
    let face = flip(&phone, Input::Pointer, screen.cells().next().unwrap()).await;
    phone.click("Menu").await;
    phone.hears("Loading").await;
    phone.eval("window.isMended = true").await;
    phone.sees("Finish later").await;
    phone.click_for("Close", &format!("{face}, row 1, column 1")).await;

    phone.reload().await;
    phone.until("the seat", can_flip).await;
    ada.send(json!({"type": "resign"})).await;
    phone.sees("Reload").await;
    phone.check("browser-screens-missing").await;
    phone.eval("window.isMended = true").await;
    phone.sees("You win!").await;
}

#[tokio::test]
async fn an_event_between_the_start_of_the_two_modules_does_no_harm() {
    let (server, phone) = server_and_phone().await;
    let late = "const real = WebAssembly.instantiate, frame = () => new Promise(requestAnimationFrame);
      WebAssembly.instantiate = async (module, imports) => {
        if (imports.__wasm_split) dispatchEvent(new Event('resize')), await frame(), await frame();
        return real(module, imports);
      }";
    phone.before_each_page(late).await;
    phone.visit(&home_url(&server)).await;
    phone.click_for("My decks", "New deck").await;
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn a_browser_without_webgl2_is_told_why() {
    let (server, browser) = (page_server().await, Chromium::launch(PHONE, 1.0, &["--disable-webgl2"]).await);
    browser.visit(&home_url(&server)).await;
    eventually("the reason shows", async || {
        browser.eval("document.body.innerText").await.to_string().contains("WebGL2")
    })
    .await;
    browser.picture("browser-no-webgl").await;
}

#[tokio::test]
async fn after_a_panic_or_lost_graphics_the_page_says_so_and_reload_returns_to_the_seat() {
    let (server, phone) = server_and_phone().await;
    let (_ada, screen) = invited_to_move(&server, &phone).await;
    let lose_graphics = "game.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()";
    click_cards(&phone, &[0]).await;
    let throw = "WebGL2RenderingContext.prototype.drawArrays = () => { throw new Error() }";
    for (harm, words) in [(throw, "has crashed"), (lose_graphics, "Reload to play on")] {
        phone.eval(harm).await;
        // The first tap has something drawn, and the second asks for the frame that finds out.
        for _ in 0..2 {
            phone.send_click(screen.control("Menu").unwrap().centre()).await;
            phone.screen().await;
        }
        phone.until(words, |screen| screen.failure.as_ref().is_some_and(|it| it.contains(words))).await;
        phone.picture("browser-crashed").await;
        let middle = "(({x, y}) => [Math.round(x + 9), Math.round(y + 9)])(reload.getBoundingClientRect())";
        let point = serde_json::from_value(phone.eval(middle).await).unwrap();
        phone.eval("window.watcher = undefined").await;
        phone.send_click(point).await;
        assert!(!phone.until("the seat", can_flip).await.says("Face down, row 1, column 1"));
    }
}

#[tokio::test]
async fn a_browser_that_is_too_old_is_told_which_it_needs_and_downloads_no_game() {
    let (server, phone) = server_and_phone().await;
    phone.before_each_page("CSS.supports = (_, value) => value !== 'clip'").await;
    phone.visit(&home_url(&server)).await;
    phone
        .until_true("document.readyState === 'complete' && document.body.innerText.includes('Safari 16')")
        .await;
    assert_eq!(phone.eval("[progress.max, loading.innerText.includes('Loading')]").await, json!([1, false]));
    phone.picture("browser-too-old").await;
}

#[tokio::test]
async fn the_page_can_be_added_to_the_home_screen_from_an_invitation() {
    let (server, phone) = server_and_phone().await;
    let ada = create_room("Ada", server.address, two_pairs(), 2).await;
    phone.visit(&invitation(server.address, &ada)).await;
    phone.sees("You are invited").await;
    let manifest = phone.call("Page.getAppManifest", json!({})).await;
    assert_eq!(manifest["manifest"]["startUrl"], format!("http://{}/", server.address));
    let shortcuts = manifest["manifest"]["shortcuts"].as_array().unwrap().iter().map(|it| it["url"].clone());
    let games = ["memory", "shift", "2048"].map(|game| format!("http://{}/#play={game}", server.address));
    assert_eq!(Vec::from_iter(shortcuts), games);
    assert_eq!(
        phone.call("Page.getInstallabilityErrors", json!({})).await["installabilityErrors"],
        json!([])
    );
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn a_page_says_whether_it_is_offline_or_its_site_is_down() {
    let (server, phone) = server_and_phone().await;
    let proxy = Proxy::to(server.address).await;
    phone.visit(&format!("http://{}/", proxy.address)).await;
    phone.sees("Play a friend").await;
    proxy.cut().await;
    phone.sees("Play a friend: Needs a connection").await;
    phone.click_for("Play a friend", "This site could not be reached").await;
    phone.set_offline(true).await;
    phone.click_for("Try again", "You are offline").await;
    phone.check("browser-offline").await;
}

#[tokio::test]
async fn while_the_game_loads_each_side_knows_of_the_other_and_the_game_takes_over_that_socket() {
    let (server, phone) = server_and_phone().await;
    let mut ada = create_room("<b>Ada</b>", server.address, two_pairs(), 3).await;
    let slow = "const real = fetch, come = new Promise((go) => (window.go = go));
      window.fetch = async (url, ...rest) => (url.endsWith('.wasm') && (await come), real(url, ...rest));
      window.sockets = 0;
      window.WebSocket = new Proxy(WebSocket, {construct: (Real, given) => (sockets++, new Real(...given))})";
    phone.before_each_page(slow).await;
    phone.visit(&invitation(server.address, &ada)).await;
    phone.until_true("loading.innerText.includes('<b>Ada</b>\\u2069 has invited you to play Memory.')").await;
    assert_eq!(ada.next().await["events"], json!([{"event": "on_the_way", "count": 1}]));
    phone.picture("browser-loading").await;

    phone.eval("go()").await;
    phone.sees("<b>Ada</b> has invited you.").await;
    phone.click_for("Join the game", "Waiting for a player").await;
    ada.until(|message| message["type"] == "snapshot").await;
    assert_eq!((ada.view().on_the_way, phone.eval("sockets").await), (0, json!(1)));

    let mut cy = Client::connect(server.address).await;
    cy.ask(json!({"type": "knock", "room": ada.room()})).await;
    phone.sees("Someone is on the way").await;
    phone.check("browser-on-the-way").await;
    drop(cy);
    phone.sees("Waiting for a player").await;
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn a_game_that_starts_before_its_knock_is_answered_needs_no_second_socket() {
    let (server, phone) = server_and_phone().await;
    let ada = create_room("Ada", server.address, two_pairs(), 2).await;
    phone.remember_name("Bo").await;
    let late_knock = "window.sockets = 0;
      window.WebSocket = new Proxy(WebSocket, {construct: (Real, given) => (sockets++, new Real(...given))});
      const { send } = WebSocket.prototype, held = [];
      WebSocket.prototype.send = function (text) {
        held.push(text);
        if (!text.includes('knock')) held.splice(0).forEach((it) => send.call(this, it));
      }";
    phone.before_each_page(late_knock).await;
    phone.visit(&invitation(server.address, &ada)).await;
    phone.sees("Bo: 0 pairs").await;
    assert_eq!(phone.eval("[sockets, invited.dataset.host]").await, json!([1, "Ada"]));
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn a_returning_player_whose_download_is_slow_sees_its_progress() {
    let (server, phone) = server_and_phone().await;
    phone.remember_name("Bo").await;
    let stalled = "const real = fetch;
      window.fetch = (url, ...rest) => (url.endsWith('.wasm') ? new Promise(() => {}) : real(url, ...rest))";
    phone.before_each_page(stalled).await;
    phone.visit(&home_url(&server)).await;
    phone.until_true("progress.checkVisibility() && loading.innerText.includes('Loading')").await;
}
