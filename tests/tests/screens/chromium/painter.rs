//! The page has a painter of its own, which must draw what Bevy's renderer draws in a window.

use crate::prelude::*;

/// The largest difference, out of 255, in any patch of 20 pixels square. Letters differ by less than this.
const ALIKE_WITHIN: u8 = 10;

const COUNT_TEXTURES: &str = "window.textures = { kept: new Set() };
  const gl = WebGL2RenderingContext.prototype, { createTexture, deleteTexture } = gl;
  gl.createTexture = function () {
    const texture = createTexture.call(this);
    textures.kept.add(texture);
    return texture;
  };
  gl.deleteTexture = function (texture) {
    textures.kept.delete(texture), deleteTexture.call(this, texture);
  };";

/// Counts the SVGs that the page asks for. A test can hold them back, and stop the page's clock.
const CONTROL_PICTURES_AND_TIME: &str = "window.svgs = { count: 0, held: null };
  const source = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'src');
  Object.defineProperty(HTMLImageElement.prototype, 'src', { ...source, set(url) {
    svgs.count++;
    const load = () => source.set.call(this, url);
    svgs.held ? svgs.held.push(load) : load();
  } });
  const realNow = performance.now.bind(performance);
  let ahead = 0;
  performance.now = () => window.stoppedAt ?? realNow() + ahead;
  window.restartClock = () => { ahead = stoppedAt - realNow(), stoppedAt = null; };";

#[tokio::test]
async fn at_pixel_ratio_three_and_a_half_the_canvas_is_capped_and_taps_land_after_rotating() {
    let (server, phone) = (page_server().await, Chromium::launch(PHONE, 3.5, &[]).await);
    // The smallest limit that WebGL2 allows, which this phone's 2,240 pixels exceed.
    let small_gpu = "const real = WebGL2RenderingContext.prototype.getParameter;
        WebGL2RenderingContext.prototype.getParameter = function (name) {
            return name === this.MAX_TEXTURE_SIZE ? 2048 : real.call(this, name); }";
    phone.before_each_page(small_gpu).await;
    let (mut ada, _) = invited_to_move(&server, &phone).await;
    for (size, cell) in [(PHONE, 0), ([640, 360], 3)] {
        phone.resize(size).await;
        let screen = phone.still().await;
        let longest = phone.eval("Math.max(game.width, game.height)").await.as_u64().unwrap();
        assert!((1800..=2048).contains(&longest), "{longest}");
        phone.picture("browser-sharp").await;
        phone.click_at(screen.cells().nth(cell).unwrap().centre()).await;
        assert_eq!(ada.next_events().await[0]["cell"], cell);
    }
    phone.assert_no_errors().await;
}

async fn settled(driver: &impl Driver, words: &str, name: &str) -> Pixels {
    driver.until(words, |screen| screen.says(words) && screen.still).await;
    driver.picture(name).await;
    Pixels::of(driver).await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_page_and_a_window_draw_the_same_board_and_the_same_dialog_over_it() {
    let (server, data) = (page_server().await, profile_with(two_pairs()));
    let game = two_pairs();
    let [mut ada, _bo] = Client::pair(server.address, game).await;
    let (link, phone) = (invitation(server.address, &ada), Chromium::phone().await);
    // Each would otherwise follow its own device's colour scheme.
    let profile = json!({"name": "Cy", "look": "night"});
    std::fs::write(data.path().join("profiles/1/profile.json"), profile.to_string()).unwrap();
    let window = Window::open(&data, "Cy", &["--size", "360x640", &link]).await;
    phone.remember(profile).await;
    phone.visit(&format!("{}r/{}", home_url(&server), ada.room())).await;
    tokio::join!(window.click("Watch"), phone.click("Watch"));
    // Both see the card turn, of which the page, drawing only what changes, must leave no trace.
    tokio::join!(window.sees("2 watching"), phone.sees("2 watching"));
    flip_cards(&mut ada, &[0]).await;
    let is_up =
        |screen: &Screen| screen.says("row 1, column 1") && !screen.says("Face down, row 1, column 1");
    tokio::join!(window.until("a face", is_up), phone.until("a face", is_up));

    for (way_in, words) in [(&[][..], "2 watching"), (&["Menu", "Rules"], "Turn two cards")] {
        for label in way_in {
            tokio::join!(window.click(label), phone.click(label));
        }
        let in_window = settled(&window, words, &format!("painter-window-{}", way_in.len())).await;
        let in_page = settled(&phone, words, &format!("painter-page-{}", way_in.len())).await;
        let difference = in_window.largest_difference(&in_page);
        assert!(difference <= ALIKE_WITHIN, "at {words}: {difference}");
    }
    assert!(!window.log().contains("shader"), "{}", window.log());
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn no_picture_is_seen_blank_and_cards_turn_with_those_that_were_painted_at_the_deal() {
    let (server, phone) = server_and_phone().await;
    phone.before_each_page(COUNT_TEXTURES).await;
    phone.before_each_page(CONTROL_PICTURES_AND_TIME).await;
    phone.remember(json!({"name": "Bo", "game": {"mode": "memory", "pairs": 2, "reveal_ms": 0}})).await;
    phone.visit(&home_url(&server)).await;
    phone.until("Home", |screen| screen.says("Play here") && screen.still).await;

    // The last frame stays until the next screen's pictures are there.
    phone.eval("svgs.held = [], stoppedAt = performance.now()").await;
    let waiting = phone.click_for("Play here", "Little ones").await;
    let later = phone.screen().await;
    assert!(!later.still && later.frame == waiting.frame);
    phone.eval("svgs.held.forEach((load) => load()), svgs.held = null, restartClock()").await;
    assert!(phone.still().await.frame > waiting.frame);
    phone.click("Back").await;

    let link = host_room(&phone).await;
    let mut ada = join_room("Ada", server.address, &link).await;
    let mut counts = Vec::new();
    for _ in 0..3 {
        click_cards(&phone, &[0, 1]).await;
        flip_cards(&mut ada, &[0, 1]).await;
        phone
            .until("the turn", |screen| can_flip(screen) && face_up(screen).is_empty() && screen.still)
            .await;
        counts.push(phone.eval("textures.kept.size").await.as_u64().unwrap());
    }
    assert!(counts[2] < counts[1] + 4, "{counts:?}");

    // A card is stopped two thirds of the way round.
    let card = phone.still().await.cells().nth(2).unwrap().clone();
    let back = Pixels::of(&phone).await.card(&card);
    let svgs = phone.eval("stoppedAt = performance.now(), svgs.count").await;
    phone.click_at(card.centre()).await;
    phone.until("the face", |screen| screen.cells().nth(2).is_some_and(|it| it.label != card.label)).await;
    phone.eval("stoppedAt += 200").await;
    phone.picture("browser-turning").await;
    let before = phone.screen().await.frame;
    phone.until("a frame", |screen| screen.frame > before).await;
    let turning = Pixels::of(&phone).await;
    phone.eval("restartClock()").await;
    phone.still().await;
    let front = Pixels::of(&phone).await.card(&card);
    assert!(turning.has_ink(&card) && ![back, front].iter().any(|flat| turning.card(&card).looks_like(flat)));
    assert_eq!(phone.eval("svgs.count").await, svgs);
    phone.assert_no_errors().await;
}

#[tokio::test]
async fn an_idle_page_that_is_moved_to_a_sharper_screen_gets_a_pixel_for_each_of_that_screen_s() {
    let (server, phone) = server_and_phone().await;
    phone.visit(&home_url(&server)).await;
    for (ratio, pixels, media) in [(2.625, "945,1680", "screen"), (1.5, "540,960", "")] {
        phone.until("Home", |screen| screen.says("Play here") && screen.still).await;
        let metrics = json!({"width": 360, "height": 640, "deviceScaleFactor": ratio, "mobile": true});
        phone.call("Emulation.setDeviceMetricsOverride", metrics).await;
        // An emulated ratio alone does not make Chromium look at media queries again.
        phone.call("Emulation.setEmulatedMedia", json!({"media": media})).await;
        phone.until_true(&format!("[game.width, game.height].join() == '{pixels}'")).await;
    }
    phone.click_for("Play here", "Little ones").await;
    phone.assert_no_errors().await;
}
