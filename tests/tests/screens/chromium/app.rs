//! The page as an app: starting with no network, taking up new versions, and as a static site.

use flipshift_tests::output_of;

use crate::prelude::*;

/// What `versions.js` knows of the versions that it has stored.
const STATE: &str = "caches.match('offline/state').then((it) => it?.json() ?? {})";

const STORED: &str = "caches.open(`flipshift ${document.baseURI}`).then((it) => it.keys()).then((all) => all.map((it) => it.url))";

/// How often the version in this tab has been served without starting.
const TRIES: &str =
    "caches.match(`offline/tries/${document.querySelector('[data-version]').dataset.version}`)
  .then((it) => it.json()).then((it) => it.count)";

/// Has the page look for a new version, and gives its complaint.
const FAILED_CHECK: &str = "new Promise((resolve) => {
    console.warn = (_, cause) => resolve(cause.message);
    dispatchEvent(new Event('update-wanted'));
  })";

async fn fetch_next_version(page: &impl Page) {
    page.eval("dispatchEvent(new Event('update-wanted'))").await;
    page.until_true(&format!("{STATE}.then((it) => 'next' in it)")).await;
}

async fn until_runs(page: &impl Page, version: u32) {
    page.until_true(&format!("window.version === {version} && loading.hidden")).await;
    page.until_true(&format!(
        "{STATE}.then((it) => it.good === document.querySelector('[data-version]').dataset.version)"
    ))
    .await;
}

#[tokio::test]
async fn after_one_visit_a_restarted_browser_needs_no_server_at_any_path_or_in_another_language() {
    let ((server, phone), german) = (server_and_phone().await, Phrases::of("de"));
    let home = format!("http://{}/", server.address);
    phone.visit(&home).await;
    phone.until_stored().await;
    assert_eq!(phone.eval("navigator.serviceWorker.ready.then((it) => it.scope)").await, home);
    phone.assert_no_errors().await;
    server.server.shutdown().await;

    let phone = phone.restart(PHONE).await;
    phone.call("Network.clearBrowserCache", json!({})).await;
    let id = "0".repeat(32);
    for path in ["r/K7QF2M?from=chat".into(), "c/K7QF2M".into(), format!("g/{id}"), format!("d/{id}")] {
        phone.visit(&format!("{home}{path}")).await;
        phone.until_true(&format!("loading.hidden && document.baseURI === '{home}'")).await;
    }
    phone.visit(&home).await;
    phone.sees("Play a friend").await;
    assert_eq!(phone.eval("fetch('api/decks').then(() => 'answered', () => 'failed')").await, "failed");
    let choose = "localStorage[`flipshift ${origin}`] = JSON.stringify({language: 'de'})";
    phone.before_each_page(choose).await;
    phone.reload().await;
    phone.sees(german.get("play-a-friend")).await;
    phone.check("offline-home").await;
}

#[tokio::test]
async fn an_upgrade_in_mid_game_waits_for_every_tab_and_half_of_one_is_never_taken_up() {
    let build = BuildCopy::new();
    build.upgrade(1);
    let old_host = build.change("host-test.js", |_| b"one".into());
    let (server, phone) =
        tokio::join!(server_with(|it| it.web_dir = Some(build.path().into())), Chromium::phone());
    let mut ada = create_room("Ada", server.address, two_pairs(), 2).await;
    phone.visit(&invitation(server.address, &ada)).await;
    phone.until("the invitation", |screen| screen.says("Join the game") && screen.still).await;
    let early = "performance.getEntriesByType('resource').filter((it) => /host-|updates|versions/.test(it.name)).length";
    assert_eq!(phone.eval(early).await, 0, "nothing is fetched behind before the board");
    phone.click("Join the game").await;
    ada.until(|message| message["phase"] == "playing").await;
    flip_cards(&mut ada, &[0, 1]).await;
    phone.until_stored().await;

    build.change("host-test.js", |_| b"two".into());
    let loader = build.upgrade(2);
    let whole = fs::read(&loader).unwrap();
    fs::write(&loader, &whole[..whole.len() / 2]).unwrap();
    assert!(phone.eval(FAILED_CHECK).await.as_str().unwrap().ends_with("arrived damaged"));
    phone.reload().await;
    phone.until("the seat", can_flip).await;
    assert_eq!(phone.eval("version").await, 1);

    fs::write(&loader, whole).unwrap();
    fetch_next_version(&phone).await;
    let game = phone.open_tab(PHONE).await;
    phone.visit(&format!("http://{}/", server.address)).await;
    phone.sees("Play a friend").await;
    assert_eq!(phone.eval("version").await, 1, "a game in another tab holds the new version back");
    phone.eval("void setTimeout(() => location.replace('about:blank'))").await;
    phone.until_true("location.href === 'about:blank'").await;
    phone.return_to_tab(game).await;
    let old_host = format!("assets/{}", old_host.file_name().unwrap().display());
    let own_file = format!("fetch('{old_host}', {{cache: 'reload'}}).then((it) => it.text())");
    assert_eq!(phone.eval(&own_file).await, "one");
    click_cards(&phone, &[0]).await;
    assert_eq!(phone.eval("version").await, 1);

    phone.reload().await;
    until_runs(&phone, 2).await;
    phone.sees("Ada: 0 pairs").await;
    assert_eq!(phone.eval("lazyAsset('host-test.js').then((it) => it.text())").await, "two");
    // A page that has gone may keep its files through one more check for a new version.
    let is_dropped = format!("{STORED}.then((all) => !all.some((it) => it.endsWith('{old_host}')))");
    phone
        .until_true(&format!("{is_dropped}.then((is) => is || !dispatchEvent(new Event('update-wanted')))"))
        .await;
}

#[tokio::test]
async fn a_static_site_plays_under_a_sub_path_and_outlasts_bad_links_and_bad_versions() {
    let (build, root) = (BuildCopy::new(), tempdir().unwrap());
    let folder = root.path().join("games/memory");
    let publish =
        || output_of(static_site(build.path(), &folder).args(["--server", "https://play.example/a"]));
    build.upgrade(1);
    publish();
    let (files, phone) = tokio::join!(FileServer::of(root.path()), Chromium::phone());
    let (home, neighbour) = (format!("{}games/memory/", files.url), format!("{}games/", files.url));
    output_of(&mut static_site(&web_dir(), &root.path().join("games")));
    phone.visit(&neighbour).await;
    phone.until_stored().await;
    phone.visit(&home).await;
    phone.sees("Play a friend").await;
    phone.until_stored().await;
    let tags = "['static-site', 'named-server'].map((id) => document.getElementById(id).content)";
    assert_eq!(phone.eval(tags).await, json!(["true", "https://play.example/a"]));
    assert_eq!(files.requests().iter().filter(|path| path.contains("memory/assets/flipshift_bg")).count(), 1);

    build.upgrade(2);
    publish();
    for serving in [Serving::Cut("loader"), Serving::CaptivePortal, Serving::BadGateway, Serving::Stalled] {
        files.set(serving);
        assert!(serving == Serving::Stalled || phone.eval(FAILED_CHECK).await.is_string());
        phone.reload().await;
        phone.sees("Play a friend").await;
        assert_eq!(phone.eval("version").await, 1);
    }
    files.set(Serving::Files);
    phone.reload().await;
    phone.sees("Play a friend").await;
    until_runs(&phone, 2).await;

    // The first of these says that it has failed, and the second cannot even do that.
    for (file, loads) in [("flipshift_bg.wasm", 1), ("loader.js", 3)] {
        // An open dialog keeps the page from reloading by itself.
        phone.click_for("Settings", "Reduce motion").await;
        assert_eq!(phone.eval("window.version = 0, game.hasAttribute('data-may-update')").await, false);
        build.change(file, |_| format!("a broken {file}").into());
        publish();
        fetch_next_version(&phone).await;
        phone.reload().await;
        for tries in 1..loads {
            phone.until_true(&format!("{TRIES}.then((count) => count === {tries})")).await;
            phone.reload().await;
        }
        until_runs(&phone, 2).await;
    }

    // Whatever takes the site's place is not hidden for good.
    fs::remove_file(folder.join("service-worker.js")).unwrap();
    fs::write(folder.join("index.html"), "<title>Another site</title>").unwrap();
    phone.eval(FAILED_CHECK).await;
    phone.reload().await;
    phone.until_true("document.title === 'Another site'").await;

    // None of that has touched the site one folder up.
    drop(files);
    phone.visit(&neighbour).await;
    phone.sees("Play a friend").await;
    assert_eq!(phone.eval("window.version").await, Value::Null);
}

#[tokio::test]
async fn a_static_site_asks_for_nothing_but_its_own_files() {
    let root = tempdir().unwrap();
    output_of(
        static_site(&web_dir(), &root.path().join("games")).args(["--server", "https://play.example.org"]),
    );
    let (files, phone) = tokio::join!(FileServer::of(root.path()), Chromium::phone());
    phone.visit(&format!("{}games/index.html", files.url)).await;
    let needs = phone.click_for("Play a friend", "needs a Flipshift server").await;
    assert!(needs.says("play.example.org"), "{:?}", needs.labels());
    phone.check("static-needs-server").await;
    phone.until_stored().await;
    let mut strays = files.requests();
    strays.retain(|path| !root.path().join(&path[1..]).is_file());
    assert_eq!(strays, [""; 0]);
    // The page's policy would log a request to any other host as an error.
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn on_plain_http_a_loaded_page_starts_a_lazy_worker_with_no_server() {
    let build = BuildCopy::new();
    build.change("host-test.js", |_| b"postMessage('here')".into());
    let (server, phone) =
        tokio::join!(server_with(|it| it.web_dir = Some(build.path().into())), Chromium::phone());
    phone.visit(&home_url(&server)).await;
    phone
        .until_true("performance.getEntriesByType('resource').some((it) => it.name.includes('host-test'))")
        .await;
    phone.assert_no_errors().await;
    server.server.shutdown().await;
    phone.call("Network.clearBrowserCache", json!({})).await;
    let start = "lazyAsset('host-test.js').then((script) => new Promise((resolve) => {
        new Worker(URL.createObjectURL(script)).onmessage = ({data}) => resolve(data);
      }))";
    assert_eq!(phone.eval(start).await, "here");
}

#[test]
fn a_static_build_replaces_only_its_own_files() {
    let (build, site) = (BuildCopy::new(), tempdir().unwrap());
    let (index, own) = (site.path().join("index.html"), site.path().join("assets/mine.0123456789ab.js"));
    fs::create_dir(site.path().join("assets")).unwrap();
    for file in [&index, &own] {
        fs::write(file, "mine").unwrap();
    }
    let refusal = |flags: &[&str]| {
        let output = static_site(build.path(), site.path()).args(flags).output().unwrap();
        assert!(!output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(refusal(&[]).contains("index.html is not from an earlier static build"));
    assert!(refusal(&["--server", "https://a.example/\"><b>"]).contains("--server needs an address"));
    assert_eq!(fs::read_to_string(&index).unwrap(), "mine");

    fs::remove_file(index).unwrap();
    let loaders = [1, 2].map(|version| {
        let loader = build.upgrade(version);
        output_of(&mut static_site(build.path(), site.path()));
        site.path().join("assets").join(loader.file_name().unwrap())
    });
    assert_eq!(loaders.map(|it| it.exists()), [false, true]);
    assert_eq!(fs::read_to_string(own).unwrap(), "mine");
}

#[tokio::test]
#[ignore = "scripts/soak browsers"]
async fn the_other_browsers_need_no_server_either() {
    async fn visit_once(page: &WebDriver) -> String {
        let server = page_server().await;
        let home = format!("http://{}/", server.address);
        page.visit(&home).await;
        page.until_stored().await;
        server.server.shutdown().await;
        home
    }
    let firefox = WebDriver::firefox(PHONE).await;
    let home = visit_once(&firefox).await;
    let firefox = firefox.restart(PHONE).await;
    firefox.visit(&home).await;
    firefox.sees("Play a friend").await;
    drop(firefox);

    WebDriver::in_webkit(async |page| {
        let home = visit_once(page).await;
        page.visit("about:blank").await;
        page.visit(&home).await;
        page.sees("Play a friend").await;
    })
    .await;
}
