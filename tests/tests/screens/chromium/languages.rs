//! Other languages and voices.

use crate::prelude::*;

/// A headless browser has no voices, so this one notes what it is asked to say.
const VOICES: &str = "window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  speechSynthesis.getVoices = () =>
    ['es-MX', 'ja-JP', 'de-DE'].map((lang) => ({ lang, name: lang, localService: lang != 'de-DE', default: false }));
  speechSynthesis.speak = ({ text, lang }) => spoken.push(`${lang} ${text}`);";

/// French arrives only when the test says so.
const SLOW_FRENCH: &str = "const fetchNow = fetch, held = new Promise((go) => window.letFrenchGo = go);
  window.fetch = async (url, ...rest) => {
    const response = await fetchNow(url, ...rest);
    if (!/fr\\.\\w+\\.ftl/.test(url)) return response;
    const text = await response.text();
    await held;
    return { ok: true, text: async () => (setTimeout(() => window.frenchHasCome = true), text) };
  };";

async fn phone_in(language: &str) -> Chromium {
    let phone = Chromium::launch(PHONE, 1.0, &[&format!("--accept-lang={language}")]).await;
    phone.before_each_page(VOICES).await;
    phone
}

async fn turn(phone: &Chromium, phrases: &Phrases, cards: [usize; 2]) {
    for card in cards {
        let screen = phone.until("a turn", |it| it.still && it.says(phrases.get("your-turn"))).await;
        let is_card = |label: &str| label.starts_with(phrases.get("face-down"));
        let down = screen.items.iter().filter(|item| item.enabled && is_card(&item.label));
        phone.click_at(down.clone().nth(card).expect("that many cards are down").centre()).await;
        phone.until("the flip", |now| now.announced.len() > screen.announced.len()).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "scripts/soak browsers; the tests have shorter visits in other languages"]
async fn a_spanish_browser_and_a_japanese_one_finish_a_gentle_game_and_are_each_refused_in_their_own_language()
 {
    let server = page_server().await;
    let (spanish, japanese) = (Phrases::of("es"), Phrases::of("ja"));
    let (grandfather, child) = tokio::join!(phone_in("es-MX,en"), phone_in("nl,ja"));
    let game = json!({"mode": "memory", "pairs": 2, "reveal_ms": 0, "again_on_match": false, "look_seconds": 2, "pairs_stay": true, "together": true});
    grandfather.remember(json!({"name": "Abuelo", "game": game})).await;
    let home = home_url(&server);
    grandfather.visit(&home).await;
    grandfather.click(spanish.get("play-a-friend")).await;
    child.visit(&grandfather.sees("/r/").await.link()).await;
    child.sees(&japanese.with_name("invited-by", "Abuelo")).await;
    child.check("ja-invited").await;
    child.click(japanese.get("join-the-game")).await;

    // The test server deals 0, 1, 1, 0.
    turn(&grandfather, &spanish, [0, 2]).await;
    child.check("ja-found").await;
    turn(&child, &japanese, [0, 0]).await;
    for (phone, phrases, tag, voice) in
        [(&grandfather, &spanish, "es", "es-MX"), (&child, &japanese, "ja", "ja-JP")]
    {
        phone.sees(phrases.get("verdict-together")).await;
        phone.check(&format!("{tag}-together")).await;
        for key in ["look-now", "your-turn", "verdict-together"] {
            phone.until_true(&format!("spoken.includes('{voice} {}')", phrases.get(key))).await;
        }
        let fetched = "performance.getEntriesByType('resource').flatMap(({name}) => name.match(/(?<=assets.)[\\w-]+(?=.*ftl$)/) ?? [])";
        assert_eq!(
            (phone.eval(fetched).await, phone.eval("document.documentElement.lang").await),
            (json!([tag]), json!(tag))
        );
        phone.assert_no_errors().await;
    }

    for (phone, phrases) in [(&grandfather, &spanish), (&child, &japanese)] {
        phone.visit(&format!("{home}d/{}", "0".repeat(32))).await;
        phone.sees(phrases.get("reason-no_such_deck")).await;
    }
}

#[tokio::test]
async fn the_gentle_preset_and_a_head_start_reach_the_room_and_a_missing_voice_is_named() {
    let server = page_server().await;
    let phone = phone_in("en").await;
    phone.remember_name("Ada").await;
    phone.visit(&home_url(&server)).await;
    let link = host_room(&phone).await;
    phone.click("Change the game").await;
    phone.click_for("Little ones", "Look for").await;
    phone.click_for("Head start", "whoever takes that seat").await;
    phone.click_for("Head start: Pairs: more", "Head start: Pairs: 2").await;
    phone.check("gentle-head-start").await;
    phone.click("Close").await;

    let child = join_room("Bo", server.address, &link).await;
    let game = json!(child.view().game);
    assert_eq!((&game["pairs"], &game["pairs_stay"]), (&json!(4), &json!(true)));
    assert_eq!(game["head_start"], json!({"seat": 1, "score": 2}));
    phone.sees("Bo: 2 pairs").await;
    phone.click("Menu").await;
    phone.click_for("Settings", "This device has no voice for English").await;
    phone.check("no-voice").await;
}

#[tokio::test]
async fn the_first_tap_unlocks_speech_and_the_last_choice_of_language_wins() {
    let server = page_server().await;
    let (phone, german) = (phone_in("en").await, Phrases::of("de"));
    phone.before_each_page(SLOW_FRENCH).await;
    phone.visit(&home_url(&server)).await;
    phone.sees("Play a friend").await;
    assert_eq!(phone.eval("spoken.length").await, 0);
    phone.click_for("Language", "Français").await;
    assert_eq!(phone.eval("spoken.length").await, 1);

    phone.click_for("Français", "Loading the language").await;
    phone.check("language-loading").await;
    phone.click_for("Deutsch", german.get("play-a-friend")).await;
    phone.eval("letFrenchGo()").await;
    phone.until_true("window.frenchHasCome").await;
    phone.click_for(german.get("settings"), german.get("speak")).await;
    assert_eq!(phone.eval("document.documentElement.lang").await, "de");
    show_long_words(&phone, &server).await;
    phone.assert_no_errors().await;
}

/// A German word is hyphenated with fetched patterns, an Arabic one stays whole, and a cut title is reported.
async fn show_long_words(page: &impl Page, server: &TestServer) {
    const SYLLABLES: [&str; 7] = ["Ge", "schwin", "dig", "keits", "be", "gren", "zung"];
    const NOTE_LINES: &str = "(window.drawn = []) && [CanvasRenderingContext2D, window.OffscreenCanvasRenderingContext2D]
      .filter(Boolean).forEach(({ prototype }) => {
        const { fillText } = prototype;
        prototype.fillText = function (line, ...place) { drawn.push(line); fillText.call(this, line, ...place) };
      })";
    let owner = Client::named(server.address, "Cy").await;
    let list = Upload::of("words.csv", format!("{},المستشفى\nHund,كلب\n", SYLLABLES.concat()));
    let list = list.field("language_a", "de-AT").field("language_b", "ar").field("title", &"W".repeat(60));
    list.make(server.address, &owner).await;
    let token = format!("Authorization: Bearer {}", owner.token);
    let deck = get(server.address, "/api/decks", &[&token]).await.json()["decks"][0].take();
    page.visit(&format!("http://{}/d/{}", server.address, deck["link"].as_str().unwrap())).await;
    page.sees("Hund").await;
    page.eval(NOTE_LINES).await;
    // A new size has every card drawn again.
    page.resize([460, 700]).await;
    page.until_true("drawn.some((line) => line.startsWith('Ge') && line.endsWith('-'))").await;
    let drawn: Vec<String> = serde_json::from_value(page.eval("drawn").await).unwrap();
    for line in drawn.iter().filter_map(|line| line.strip_suffix('-')) {
        assert!(SYLLABLES.iter().any(|it| line.ends_with(it)), "{drawn:?}");
    }
    assert!(
        drawn.iter().all(|line| !line.starts_with("الم") || line == "المستشفى" || line.ends_with('…')),
        "{drawn:?}"
    );
    page.until("the cut title", |screen| screen.still && screen.findings.iter().any(|it| it.is_cut("WWW")))
        .await;
}

#[tokio::test]
#[ignore = "scripts/soak browsers; the tests show the same words in Chromium"]
async fn firefox_and_webkit_treat_long_words_as_chromium_does() {
    let server = page_server().await;
    show_long_words(&WebDriver::firefox(NARROW).await, &server).await;
    WebDriver::in_webkit(async |webkit| show_long_words(webkit, &server).await).await;
}

#[tokio::test]
async fn a_gentle_game_sends_no_words_to_an_online_voice_unasked() {
    let server = page_server().await;
    let (phone, german) = (phone_in("de").await, Phrases::of("de"));
    let game = json!({"mode": "memory", "pairs": 2, "reveal_ms": 0, "pairs_stay": true});
    phone.remember(json!({"name": "Ada", "game": game})).await;
    phone.visit(&home_url(&server)).await;
    phone.click(german.get("play-a-friend")).await;
    let _bo = join_room("Bo", server.address, &phone.sees("/r/").await.link()).await;
    turn(&phone, &german, [0, 2]).await;
    let has_spoken = "spoken.some((it) => it.startsWith('de-DE'))";
    assert_eq!(phone.eval(has_spoken).await, false);

    phone.click(german.get("menu")).await;
    phone.click_for(german.get("settings"), german.get("online-voices-note")).await;
    phone.check("online-voices").await;
    phone.click(german.get("online-voices")).await;
    phone.click(german.get("close")).await;
    turn(&phone, &german, [0, 0]).await;
    phone.until_true(has_spoken).await;
}
