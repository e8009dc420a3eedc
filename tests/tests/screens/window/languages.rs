//! Other languages and voices, in a window the size of a phone.

use crate::prelude::*;

async fn phone_in(tag: &str, data: &TempDir, server: &TestServer) -> Window {
    Window::open_with(
        &[("LANGUAGE", tag)],
        data,
        "Ada",
        &["--server", &server.address.to_string(), "--size", "360x640"],
    )
    .await
}

/// From Home through a gentle game to its history. No word may be cut.
async fn tour(tag: &str) {
    let game = json!({"mode": "memory", "pairs": 2, "reveal_ms": 0, "look_seconds": 2, "pairs_stay": true, "together": true});
    let (server, data, phrases) = (plain_server().await, profile_with(game), Phrases::of(tag));
    let window = phone_in(tag, &data, &server).await;
    let click = async |key| window.click(phrases.get(key)).await;
    let check = async |key| {
        window.sees(phrases.get(key)).await;
        window.check(&format!("{tag}-{key}")).await;
        let cut = window.screen().await.cut_words;
        assert!(cut.iter().all(|words| words.contains("127.0.0.1")), "{tag}, at {key}: {cut:?}");
    };
    for (way_in, key, way_out) in
        [("settings", "reduce-motion", "close"), ("join", "paste", "back"), ("my-decks", "new-deck", "back")]
    {
        click(way_in).await;
        check(key).await;
        click(way_out).await;
    }
    click("play-here").await;
    click("computer").await;
    check("about-medium").await;
    click("back").await;
    check("play-a-friend").await;
    click("play-a-friend").await;
    let link = window.sees("/r/").await.link();
    check("waiting-room").await;
    click("change-the-game").await;
    check("gentle-look").await;
    click("close").await;
    let mut friend = join_room("Bo", server.address, &link).await;
    check("your-turn").await;
    for (way_in, key) in [("menu", "back-to-game"), ("rules", "rules-cards")] {
        click(way_in).await;
        check(key).await;
        click("close").await;
    }
    let card = async |index| {
        let screen = window.still().await;
        window.click_at(screen.cells().nth(index).unwrap().centre()).await;
    };
    card(0).await;
    card(1).await;
    flip_cards(&mut friend, &[0, 3, 1, 2]).await;
    check("verdict-together").await;
    click("review").await;
    check("score-by-turn").await;
}

#[tokio::test]
async fn nothing_is_cut_in_a_language_two_fifths_longer() {
    tour(PADDED).await;
}

#[tokio::test]
#[ignore = "scripts/soak languages"]
async fn nothing_is_cut_in_any_translation() {
    for tag in ["de", "ru", "ja", "es", "fr", "pt-BR", "zh-Hans"] {
        tour(tag).await;
    }
}

#[tokio::test]
async fn the_language_is_changed_by_a_picture_and_kept_and_an_undo_outlasts_a_restart() {
    // A random opening could have nothing to slide to the left.
    let game =
        json!({"mode": "2048", "undo": true, "start": ([[0, 2, 0, 0], [0; 4], [0; 4], [0; 4]].concat())});
    let (server, data) = (plain_server().await, profile_with(game));
    let (japanese, russian) = (Phrases::of("ja"), Phrases::of("ru"));
    let window = phone_in("ja_JP", &data, &server).await;
    window.click_for(japanese.get("language"), "Русский").await;
    window.check("languages").await;
    window.click("Русский").await;
    window.click(russian.get("play-here")).await;
    window.click(russian.get("start")).await;
    let rows = |screen: &Screen| -> Vec<String> {
        let start = russian.get("tile-row").split('{').next().unwrap();
        screen.labels().into_iter().filter(|it| it.starts_with(start)).map(str::to_owned).collect()
    };
    let opening = rows(&window.until("the tiles", |screen| screen.still && rows(screen).len() == 4).await);
    window.key("Left").await;
    window.until("a move", |screen| screen.control(russian.get("undo")).is_some()).await;
    window.check("undo").await;
    window.ask_to_close();
    window.exit_status().await;

    let window = phone_in("ja_JP", &data, &server).await;
    window.click(russian.get("continue-label").split('{').next().unwrap()).await;
    window.click(russian.get("undo")).await;
    window.until("the opening", |screen| rows(screen) == opening).await;
}

/// The voice is a stand-in for `spd-say`, which notes what it is asked to say.
#[tokio::test]
async fn a_deck_s_cards_are_said_in_each_side_s_language_and_a_stray_tap_cannot_resign() {
    let (server, data, voice) =
        (plain_server().await, profile_with(json!({"mode": "memory"})), tempdir().unwrap());
    let script = "printf 'French fr none\\nGerman de none\\nEnglish en-US none\\n'\necho \"$@\" >>\"$0.log\"";
    let path = stub_program(&voice, "spd-say", script);
    let says = async |words: &str| {
        let said = || fs::read_to_string(voice.path().join("spd-say.log")).unwrap_or_default();
        eventually(words, async || said().contains(words)).await;
    };

    let owner = Client::named(server.address, "Cy").await;
    let list = Upload::of("words.csv", "chat,Katze\n--chien,Hund\n");
    let deck = list.field("language_a", "fr").field("language_b", "de-AT").make(server.address, &owner).await;
    let game = json!({"mode": "memory", "pairs": 2, "reveal_ms": 0, "pairs_stay": true, "deck": deck["id"]});
    let mut host = create_room("Bo", server.address, game, 2).await;
    let window = Window::open_with(
        &[("PATH", &path)],
        &data,
        "Ada",
        &["--size", "360x640", &invitation(server.address, &host)],
    )
    .await;
    window.sees("Bo's turn").await;
    flip_cards(&mut host, &[0, 1]).await;
    says("--language en -- Your turn").await;
    for (cells, pair) in [([0, 3], 1), ([1, 2], 2)] {
        click_cards(&window, &cells).await;
        if pair == 1 {
            window.sees(", found").await;
            window.check("pairs-stay").await;
            window.click("Menu").await;
            let asked = window.click_for("Resign", "I am sure").await;
            assert!(asked.control("Resign").is_none());
            window.check("are-you-sure").await;
            window.key("Escape").await;
        }
    }
    for words in ["fr -- chat", "de -- Katze", "fr -- --chien", "de -- Hund", "en -- You win!"] {
        says(words).await;
    }
}
