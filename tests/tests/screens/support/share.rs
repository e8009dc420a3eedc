//! A window that shares its server, and a phone on another network.

use flipshift_tests::{DOMAIN, Host, Internet, RealRelay};

use crate::prelude::*;

pub async fn link_with(window: &Window, start: &str) -> String {
    window.until(start, |screen| screen.find(start).is_some()).await.find(start).unwrap().label.clone()
}

pub async fn check_at_each_size(window: &Window, name: &str) {
    let server = "127.0.0.1:0".parse().unwrap();
    Tour { driver: window, server, sizes: &[[640, 480], PHONE, [1280, 720]], prefix: "share-" }
        .check(name)
        .await;
}

/// Opens a window in the home's namespace, where it listens on all interfaces as it does for a player.
pub async fn window_at_home(internet: Internet, data: &TempDir, flags: &[String]) -> Window {
    let web = web_dir();
    let own = ["--listen", "0.0.0.0:7420", "--web-dir", web.to_str().unwrap()];
    let flags: Vec<&str> = flags.iter().map(String::as_str).chain(own).collect();
    Window::open_by(|client: &Path| internet.command(Host::Home, client), data, "Ada", &flags).await
}

/// A window that has been let in by the relay, and its link.
pub async fn shared_through(relay: &RealRelay, internet: Internet, data: &TempDir) -> (Window, String) {
    fs::copy(relay.certificate, data.path().join("trusted.pem")).unwrap();
    let window = window_at_home(internet, data, &relay.flags).await;
    assert!(host_room(&window).await.starts_with("http://192.168.1.20:7420/r/"));
    window.click("Friend elsewhere?").await;
    let screen = window.click_for("Agree and share", "Other ways").await;
    let screen = if screen.says("The relay") { screen } else { window.sees("The relay").await };
    window.picture("share-refused").await;
    relay.admit(&screen.find("The relay").unwrap().label);
    if screen.control("Try again").is_some() {
        window.click("Try again").await;
    }
    let link = link_with(&window, "https://").await;
    assert!(link.contains(DOMAIN));
    window.sees("This link works for anyone who has it").await;
    (window, link)
}

pub async fn phone_elsewhere(resolved_to: &str) -> Chromium {
    Chromium::launch(PHONE, 1.0, &[&format!("--host-resolver-rules=MAP *{DOMAIN} {resolved_to}")]).await
}
