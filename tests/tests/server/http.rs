//! The browser client's files, the page that stands in for them, and the page's cookie.

use flipshift_tests::{prelude::*, request};

/// A bundle in which each asset holds its own name.
pub fn write_bundle(folder: &Path, version: &str) {
    fs::create_dir_all(folder.join("assets")).unwrap();
    for ending in ["js", "wasm", "wasm.br", "wasm.gz"] {
        let name = format!("game.{version}.{ending}");
        fs::write(folder.join("assets").join(&name), &name).unwrap();
    }
    fs::write(folder.join("index.html"), format!("%ROOT%assets/game.{version}.js %PUBLIC_URL%")).unwrap();
}

#[tokio::test]
async fn a_bundle_is_served_from_the_moment_it_appears_and_can_be_upgraded() {
    let web = tempdir().unwrap();
    let server = TestServer::with(|config| {
        config.web_dir = Some(web.path().join("client"));
        config.public_url = Some("http://localhost/a&b'".parse().unwrap());
    })
    .await;
    if option_env!("FLIPSHIFT_EMBED_WEB").is_none() {
        assert!(!server.server.serves_browser_client());
        let page = server.get("/r/k7qf2m").await.body;
        assert_contains(&page, "http://localhost/a&amp;b&#39;/r/K7QF2M");
        assert_contains(&page, "scripts/build-web");
        assert!(!server.get("/r/%3Cscript%3E").await.body.contains("<script"));
        assert_eq!(server.status("/assets/no-client.css").await, 200);
    }
    for version in ["1a", "2b"] {
        write_bundle(&web.path().join("client"), version);
        assert!(server.server.serves_browser_client());
        for (path, root) in [("/", "./"), ("/r/K7QF2M", "../")] {
            let page = server.get(path).await;
            assert_eq!(page.body, format!("{root}assets/game.{version}.js http://localhost/a&amp;b&#39;"));
            assert_eq!(page.header("cache-control"), Some("no-cache"));
            assert_eq!(page.header("x-content-type-options"), Some("nosniff"));
            assert_eq!(page.header("referrer-policy"), Some("no-referrer"));
            let policy = page.header("content-security-policy").unwrap();
            assert!(policy.starts_with("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';"));
        }
    }
}

#[tokio::test]
async fn assets_are_cached_for_good_and_come_in_the_best_encoding() {
    let web = tempdir().unwrap();
    write_bundle(web.path(), "1a");
    let server = TestServer::with(|config| config.web_dir = Some(web.path().into())).await;
    for (name, accepted, file, coding, media_type) in [
        ("game.1a.wasm", "gzip, deflate, br", "game.1a.wasm.br", Some("br"), "application/wasm"),
        ("game.1a.wasm", "br;q=0, GZIP;q=0.5", "game.1a.wasm.gz", Some("gzip"), "application/wasm"),
        ("game.1a.wasm", "identity", "game.1a.wasm", None, "application/wasm"),
        ("game.1a.js", "br", "game.1a.js", None, "text/javascript; charset=utf-8"),
    ] {
        let reply =
            get(server.address, &format!("/assets/{name}"), &[&format!("accept-encoding: {accepted}")]).await;
        assert_eq!((reply.body.as_str(), reply.header("content-encoding")), (file, coding));
        assert_eq!(reply.header("content-type"), Some(media_type));
        assert_eq!(reply.header("vary"), Some("accept-encoding"));
        assert_eq!(reply.header("cache-control"), Some("public, max-age=31536000, immutable"));
    }

    fs::write(web.path().join("outside.js"), "not an asset").unwrap();
    for path in ["/assets/../outside.js", "/assets/..%2Foutside.js", "/assets/game.0.js", "/favicon.ico"] {
        let reply = server.get(path).await;
        assert_eq!((reply.status, reply.header("cache-control")), (404, Some("no-cache")), "{path}");
    }
}

#[tokio::test]
async fn the_service_worker_is_served_beside_the_page_and_never_cached() {
    let web = tempdir().unwrap();
    write_bundle(web.path(), "1a");
    let server = TestServer::with(|config| config.web_dir = Some(web.path().into())).await;
    for script in ["one", "two"] {
        fs::write(web.path().join("assets/service-worker.js"), script).unwrap();
        let reply = server.get("/service-worker.js").await;
        assert_eq!((reply.body.as_str(), reply.header("cache-control")), (script, Some("no-cache")));
        assert_eq!(reply.header("content-type"), Some("text/javascript; charset=utf-8"));
    }
}

#[tokio::test]
async fn other_spellings_of_an_invitation_lead_to_it() {
    let server = TestServer::start().await;
    let id = "0123456789abcdef0123456789abcdef";
    for (path, location) in [
        ("/r/K7QF2M/", "../K7QF2M"),
        ("/k7q-f2m", "r/K7QF2M"),
        ("/K7QF2M/", "../r/K7QF2M"),
        ("/R/K7QF2M", "../r/K7QF2M"),
        ("//r//K7QF2M", "../../../r/K7QF2M"),
        ("/r/K7QF2M).", "K7QF2M"),
        ("/r/K7QF2M%20see%20you", "K7QF2M"),
        ("/r/K7QF2M&fbclid=1", "K7QF2M"),
        ("/r/K7QF2M%E3%80%82", "K7QF2M"),
        ("/g/ID/", "../ID"),
        ("/g/ID!", "ID"),
        ("/G/ID", "../g/ID"),
        ("/index.html", "./"),
        ("//", "../"),
    ] {
        let (path, location) = (path.replace("ID", id), location.replace("ID", id));
        let reply = server.get(&path).await;
        assert_eq!((reply.status, reply.header("location")), (307, Some(&*location)), "{path}");
    }
}

#[tokio::test]
async fn a_page_that_is_not_there_says_so_and_offers_home() {
    let server = TestServer::start().await;
    for (path, root) in [
        ("/nothing", "./"),
        ("/r/", "../"),
        ("/a/%3Cb%3E/c", "../../"),
        ("/%FF", "./"),
        ("//evil.example", "../"),
    ] {
        let reply = server.get(path).await;
        assert_eq!(reply.status, 404, "{path}");
        assert_eq!(reply.header("content-type"), Some("text/html; charset=utf-8"));
        assert_contains(&reply.body, "Nothing is here");
        assert_contains(&reply.body, &format!(r#"<a href="{root}">Home"#));
    }
}

#[tokio::test]
async fn only_the_sites_that_the_operator_names_may_frame_the_game() {
    let named = ["https://School.example/class/4?b", " *.moodle.example:8443", "http://10.0.0.5"];
    let allowed = "https://school.example https://*.moodle.example:8443 http://10.0.0.5";
    for (sites, allowed) in [(&[][..], "'none'"), (&named, allowed)] {
        let sites = sites.iter().map(|site| site.parse().unwrap()).collect();
        let page = TestServer::with(|it| it.frame_ancestors = sites).await.get("/r/K7QF2M").await;
        let policy = page.header("content-security-policy").unwrap();
        assert!(policy.ends_with(&format!("; frame-ancestors {allowed}")), "{policy}");
    }
    for bad in ["", "*", "a.example; script-src *", "a.example b.example", "ftp://a.example", "a.example:x"] {
        assert!(bad.parse::<flipshift_server::Site>().is_err(), "{bad}");
    }
}

#[tokio::test]
async fn the_profile_cookie_comes_back_and_no_attribute_can_be_added_to_it() {
    const PATH: &str = "/api/keepsake/7420/profile";
    let server = TestServer::start().await;
    let put = async |origin: &str, text: &str| request(server.address, "PUT", PATH, &[origin], text).await;
    for (scheme, secure) in [("http", ""), ("https", "; Secure")] {
        let reply = put(&format!("origin: {scheme}://localhost"), "%7B%7D").await;
        let cookie = format!("flipshift=%7B%7D; HttpOnly; SameSite=Strict{secure}; Max-Age=34560000");
        assert_eq!(reply.header("set-cookie"), Some(&*cookie));
    }
    for (text, status) in [("a; Domain=example.org", 400), ("a\r\nb: c", 400), (&"a".repeat(3601), 413)] {
        let refusal = put("origin: null", text).await;
        assert_eq!((refusal.status, refusal.header("set-cookie")), (status, None));
    }

    let kept = get(server.address, PATH, &["cookie: flipshift2=no; flipshift=<b>"]).await;
    assert_eq!((kept.body.as_str(), kept.header("cache-control")), ("<b>", Some("no-store")));
    assert_eq!(kept.header("content-type"), Some("text/plain; charset=utf-8"));
    assert_eq!(server.status(PATH).await, 204);
}
