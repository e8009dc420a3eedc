//! A window and a page behind nginx.

use flipshift_tests::Nginx;

use crate::prelude::*;

#[tokio::test]
async fn behind_nginx_over_https_under_a_sub_path_a_desktop_windows_room_is_joined_by_a_page() {
    let nginx = Nginx::start(Duration::from_secs(60), |config| config.web_dir = Some(web_dir())).await;
    let data = profile_with(json!({"mode": "memory", "pairs": 2, "reveal_ms": 500}));
    let window = Window::open(&data, "Ada", &["--server", &nginx.url.socket()]).await;
    window.click_for("Play a friend", "its secure connection failed").await;
    fs::copy(nginx.certificate(), data.path().join("trusted.pem")).unwrap();
    let link = window.click_for("Try again", "/r/").await.link();
    assert!(link.starts_with(&format!("https://{}/games/r/", nginx.address)));

    let phone = Chromium::phone().await;
    phone.visit(&link).await;
    phone.click("Join the game").await;
    tokio::join!(play_out(&phone, Input::Pointer), play_out(&window, Input::Pointer));
    assert_eq!(phone.eval("[isSecureContext, location.href]").await, json!([true, link]));
    phone.assert_no_errors().await;
}
