//! The page has a painter of its own, which must draw what Bevy's renderer draws in a window.

use flipshift_tests::Client;
use serde_json::json;
use tempfile::tempdir;

use crate::{
    browser::Browser,
    browser_tests::{PHONE, home, server},
    exclusive,
    friends::{clicks, guest, turns},
    invitation,
    page::Page,
    pixels::Pixels,
    screen::Driver,
    window::Window,
};

/// Of 255, in any patch of 20 pixels square. Each sets its letters its own way, which differs by less.
const ALIKE_WITHIN: u8 = 10;

const COUNT_TEXTURES: &str = "window.textures = { made: 0, kept: new Set() };
  const gl = WebGL2RenderingContext.prototype, { createTexture, deleteTexture } = gl;
  gl.createTexture = function () {
    const texture = createTexture.call(this);
    textures.made++, textures.kept.add(texture);
    return texture;
  };
  gl.deleteTexture = function (texture) {
    textures.kept.delete(texture), deleteTexture.call(this, texture);
  };";

async fn settled(driver: &impl Driver, words: &str, name: &str) -> Pixels {
    driver.until(words, |screen| screen.says(words) && screen.still).await;
    driver.picture(name).await;
    Pixels::of(driver).await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_page_and_a_window_draw_the_same_board_and_the_same_dialog_over_it() {
    let _turn = exclusive().await;
    let (server, data) = (server().await, tempdir().unwrap());
    let game = json!({"mode": "memory", "pairs": 2, "reveal_ms": 0});
    let [mut ada, _bo] = Client::pair(server.address, game).await;
    turns(&mut ada, &[0]).await;
    let (link, phone) = (invitation(server.address, &ada), Browser::launch(PHONE, 1.0, &[]).await);
    let window = Window::open(&data, "Cy", &["--size", "360x640", &link]).await;
    phone.remember_name("Cy").await;
    phone.visit(&format!("{}r/{}", home(&server), ada.room())).await;
    tokio::join!(window.click("Watch"), phone.click("Watch"));

    for (way_in, words) in [(&[][..], "2 watching"), (&["Menu", "Rules"], "Turn two cards")] {
        for label in way_in {
            tokio::join!(window.click(label), phone.click(label));
        }
        let in_window = settled(&window, words, &format!("painter-window-{}", way_in.len())).await;
        let in_page = settled(&phone, words, &format!("painter-page-{}", way_in.len())).await;
        let difference = in_window.largest_difference(&in_page);
        assert!(difference <= ALIKE_WITHIN, "at {words}: {difference}");
    }
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn the_pictures_of_a_turning_card_are_freed_once_it_has_turned() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    phone.before_each_page(COUNT_TEXTURES).await;
    phone.remember(json!({"name": "Bo", "game": {"mode": "memory", "pairs": 2, "reveal_ms": 0}})).await;
    phone.visit(&home(&server)).await;
    phone.click("Play a friend").await;
    let link = phone.sees("/r/").await.find("http").unwrap().label.clone();
    let mut ada = guest("Ada", server.address, &link).await;
    let mut counts = Vec::new();
    for _ in 0..3 {
        clicks(&phone, &[0, 1]).await;
        turns(&mut ada, &[0, 1]).await;
        phone.until("the turn", |screen| screen.says("Your turn") && screen.still).await;
        let count = phone.eval("[textures.made, textures.kept.size]").await;
        counts.push(serde_json::from_value::<[usize; 2]>(count).unwrap());
    }
    let [_, [made_before, kept_before], [made, kept]] = counts[..] else { unreachable!() };
    assert!(made >= made_before + 4 && kept < kept_before + 4, "{counts:?}");
}

#[tokio::test]
async fn an_idle_page_that_is_moved_to_a_sharper_screen_gets_a_pixel_for_each_of_that_screen_s() {
    let _turn = exclusive().await;
    let (server, phone) = (server().await, Browser::launch(PHONE, 1.0, &[]).await);
    phone.visit(&home(&server)).await;
    for (ratio, pixels, media) in [(2.625, "945,1680", "screen"), (1.5, "540,960", "")] {
        phone.until("Home", |screen| screen.says("Play alone") && screen.still).await;
        let metrics = json!({"width": 360, "height": 640, "deviceScaleFactor": ratio, "mobile": true});
        phone.call("Emulation.setDeviceMetricsOverride", metrics).await;
        // An emulated ratio alone does not make Chromium look at media queries again.
        phone.call("Emulation.setEmulatedMedia", json!({"media": media})).await;
        phone.until_true(&format!("[game.width, game.height].join() == '{pixels}'")).await;
    }
    phone.click_for("Play alone", "Little ones").await;
    phone.assert_no_errors().await;
}
