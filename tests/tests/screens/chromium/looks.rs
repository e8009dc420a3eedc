//! The looks follow the device until one is chosen, and a phone vibrates.

use crate::prelude::*;

/// Each look's name in a profile, and its table's colour.
const NIGHT: (&str, [u8; 3]) = ("night", [0x17, 0x19, 0x36]);
const FELT: (&str, [u8; 3]) = ("felt", [0x11, 0x50, 0x3A]);
const WOOD: (&str, [u8; 3]) = ("wood", [0xEB, 0xD6, 0xB0]);

/// Notes the page's colour before the game has started, and each vibration.
const RECORDER: &str = "
    document.addEventListener('readystatechange', () => window.firstColour ??= getComputedStyle(document.body).backgroundColor);
    Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });
    window.vibrations = [];
    navigator.vibrate = (pattern) => vibrations.push(pattern) > 0;";

async fn set_scheme(phone: &Chromium, scheme: &str) {
    let features = json!([{"name": "prefers-color-scheme", "value": scheme}]);
    phone.call("Emulation.setEmulatedMedia", json!({"features": features})).await;
}

fn in_css([red, green, blue]: [u8; 3]) -> String {
    format!("rgb({red}, {green}, {blue})")
}

/// Waits until the canvas, the page and the browser's bars all have the look.
async fn until_look(phone: &Chromium, (name, table): (&str, [u8; 3])) {
    let hex = table.map(|channel| format!("{channel:02x}")).concat();
    let bars = format!(
        "[...document.querySelectorAll('meta[name=theme-color]')].every((it) => it.content === '#{hex}')"
    );
    phone.until_true(&format!("document.documentElement.dataset.look === '{name}' && {bars}")).await;
    assert_eq!(phone.eval("getComputedStyle(document.body).backgroundColor").await, in_css(table));
    let corner = [3, phone.still().await.size[1] - 3];
    eventually("the table is drawn", async || {
        let drawn = Pixels::of(phone).await.colour_at(corner);
        drawn.iter().zip(table).all(|(drawn, wanted)| drawn.abs_diff(wanted) < 32)
    })
    .await;
}

#[tokio::test]
async fn the_look_follows_the_device_until_one_is_chosen_and_a_pair_vibrates() {
    let (server, phone) = server_and_phone().await;
    phone.remember(json!({"name": "Bob", "game": two_pairs(), "explained": ["Memory"]})).await;
    phone.before_each_page(RECORDER).await;
    set_scheme(&phone, "light").await;
    phone.visit(&home_url(&server)).await;
    phone.sees("Play here").await;
    assert_eq!(phone.eval("firstColour").await, in_css(WOOD.1));
    until_look(&phone, WOOD).await;
    set_scheme(&phone, "dark").await;
    until_look(&phone, NIGHT).await;

    phone.click_each(&["Settings", "Felt", "Tricky"]).await;
    assert_eq!(phone.sees("Vibration").await.control("Vibration").unwrap().value, true);
    phone.until_true("localStorage[`flipshift ${origin}`].includes('lookalikes')").await;
    phone.click("Close").await;
    set_scheme(&phone, "light").await;
    phone.reload().await;
    phone.sees("Play here").await;
    assert_eq!(phone.eval("firstColour").await, in_css(FELT.1));
    until_look(&phone, FELT).await;

    play_alone(&phone).await;
    phone.until_cards(4).await;
    let end = play_out(&phone, Input::Finger).await;
    assert!(end.has_announced(" and fangs") || end.has_announced(" and tongue"), "{:?}", end.labels());
    phone.until_true("vibrations.length > 0").await;
    phone.assert_no_errors().await;
}

#[tokio::test]
#[ignore = "scripts/soak browsers; the layouts do not depend on the look"]
async fn home_the_setup_settings_and_a_board_are_tidy_in_every_look() {
    let (server, phone) = server_and_phone().await;
    phone.remember(json!({"name": "Bob", "explained": ["Memory"]})).await;
    phone.visit(&home_url(&server)).await;
    let check = async |name: String, sizes: &[[i32; 2]]| {
        for &size in sizes.iter().chain(&[[360, 640]]) {
            phone.resize(size).await;
            phone.check(&name).await;
        }
    };
    let (laptop, all) = ([[1440, 900]], [[320, 568], [568, 320], [1440, 900]]);
    for (look, faces, sizes) in
        [("Wood", "Animals", &all[..]), ("Felt", "Tricky", &laptop), ("Night", "Food", &laptop)]
    {
        phone.click_each(&["Settings", look, faces]).await;
        check(format!("looks-{look}-settings"), sizes).await;
        phone.click("Close").await;
        check(format!("looks-{look}-home"), sizes).await;
        set_up_with(&phone, &["Computer"]).await;
        check(format!("looks-{look}-setup"), sizes).await;
        phone.click("Back").await;
        play_alone(&phone).await;
        phone.until_cards(20).await;
        click_cards(&phone, &[6]).await;
        check(format!("looks-{look}-board"), &laptop).await;
        phone.visit(&home_url(&server)).await;
    }
    phone.assert_no_errors().await;
}
