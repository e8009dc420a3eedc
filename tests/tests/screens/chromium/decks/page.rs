//! A deck's page, its code, and its cards on paper.

use base64::prelude::*;
use flipshift_tests::{
    output_of,
    prelude::{Endpoint, recording},
};
use image::RgbImage;

use crate::prelude::*;

const LAPTOP: [i32; 2] = [1440, 900];
/// At this resolution a pixel is half a millimetre.
const DOTS_AN_INCH: &str = "50.8";

struct PrintedPage {
    picture: RgbImage,
    text: String,
}

impl PrintedPage {
    fn inked(&self) -> impl Iterator<Item = (u32, u32, [u8; 3])> {
        let pixels = self.picture.enumerate_pixels().map(|(x, y, colour)| (x, y, colour.0));
        pixels.filter(|(.., colour)| colour.iter().any(|&it| it < 235))
    }

    /// The blank paper to the left of the ink, above it, to its right and below it, in millimetres.
    fn margins(&self) -> [f32; 4] {
        let (width, height) = self.picture.dimensions();
        let nearest = self.inked().fold([u32::MAX; 4], |[left, top, right, bottom], (x, y, _)| {
            [left.min(x), top.min(y), right.min(width - 1 - x), bottom.min(height - 1 - y)]
        });
        nearest.map(|pixels| pixels as f32 / 2.0)
    }

    fn is_blue(&self) -> bool {
        self.inked().all(|(.., [red, _, blue])| blue > red)
    }
}

async fn print(browser: &Chromium, name: &str) -> Vec<PrintedPage> {
    browser.eval("Promise.all([...document.images].map((it) => it.decode()))").await;
    let options = json!({"preferCSSPageSize": true, "displayHeaderFooter": true});
    let printed = browser.call("Page.printToPDF", options).await;
    let folder = tempdir().unwrap();
    let pdf =
        write_file(&folder, "sheet.pdf", BASE64_STANDARD.decode(printed["data"].as_str().unwrap()).unwrap());
    if let Some(pictures) = env::var_os("FLIPSHIFT_SCREENSHOTS") {
        fs::copy(&pdf, Path::new(&pictures).join(format!("{name}.pdf"))).unwrap();
    }
    output_of(
        Command::new("pdftoppm").args(["-png", "-r", DOTS_AN_INCH]).arg(&pdf).arg(folder.path().join("page")),
    );
    let text = output_of(Command::new("pdftotext").arg(&pdf).arg("-"));
    let mut texts = text.split('\u{C}');
    let pictures =
        (1..).map_while(|number| image::open(folder.path().join(format!("page-{number}.png"))).ok());
    let page = |picture: image::DynamicImage| PrintedPage {
        picture: picture.into_rgb8(),
        text: texts.next().unwrap_or_default().into(),
    };
    pictures.map(page).collect()
}

/// Cut marks reach 7 mm past the cards, and the backs 3 mm. A sheet that is turned over is mirrored.
fn assert_backs_line_up(pages: &[PrintedPage], paper: [u32; 2]) {
    for sheet in pages.chunks(2) {
        let (width, height) = sheet[0].picture.dimensions();
        assert!(width.abs_diff(2 * paper[0]) <= 2 && height.abs_diff(2 * paper[1]) <= 2, "{width}×{height}");
        let ([left, top, right, bottom], back) = (sheet[0].margins(), sheet[1].margins());
        let is_behind =
            [right, top, left, bottom].iter().zip(back).all(|(it, back)| (it + 4.0 - back).abs() <= 1.5);
        assert!(is_behind, "the front has the margins {:?}, and the back {back:?}", sheet[0].margins());
        assert_eq!(sheet[1].text.trim(), "", "a back has words on it");
    }
}

/// Taps one of the sheet's own controls.
async fn tap(browser: &Chromium, selector: &str) {
    let script = format!(
        "(({{x, y, width, height}}) => [x + width / 2, y + height / 2].map(Math.round))(
            document.querySelector('#sheet {selector}').getBoundingClientRect())"
    );
    browser.touch(&[serde_json::from_value(browser.eval(&script).await).unwrap()]).await;
}

async fn choose(browser: &Chromium, value: &str) {
    tap(browser, &format!("[value={value}] + span")).await;
    browser.until_true(&format!("document.querySelector('#sheet [value={value}]').checked")).await;
}

async fn until_sheet(browser: &Chromium, is_shown: bool) {
    browser.until_true(&format!("(document.querySelector('#sheet section') !== null) === {is_shown}")).await;
}

#[tokio::test]
async fn a_deck_shows_its_pairs_opens_by_its_code_and_prints_with_each_back_behind_its_front() {
    let (server, browser, home) = named_phone().await;
    let teacher = Client::named(server.address, "Ada").await;
    let mut list = "#html:false\nHund\t会う\nKatze\tfox\nKrankenhaus\tالمستشفى\n</script><b>7 × 8\t56\n\
        Donaudampfschifffahrtsgesellschaftskapitän\tおはようございます\n"
        .to_owned();
    list.extend((6..=14).map(|number| format!("Wort {number}\tword {number}\n")));
    let upload = Upload::of("Week 3.tsv", list).field("language_a", "de");
    let upload =
        upload.file("Katze.jpg", photo(0, [300, 200], None)).file("fox.jpg", photo(1, [200, 300], None));
    upload.file("Hund.wav", recording(0, 0.3)).make(server.address, &teacher).await;
    let link = server.signed("GET", "/api/decks", &teacher).await.json()["decks"][0]["link"].take();
    let link = link.as_str().unwrap();

    browser.visit(&format!("{home}d/{link}")).await;
    browser.sees("Pair 1: Hund and 会う").await;
    browser.resize([320, 568]).await;
    let screen = browser.sees("Code ").await;
    assert!(screen.control("Play a friend").unwrap().in_sight());
    let code =
        screen.control("Show the QR code").unwrap().label.rsplit([' ', '\u{A0}']).next().unwrap().to_owned();
    let mut faults = Vec::new();
    for size in [[320, 568], [568, 320], LAPTOP] {
        browser.resize(size).await;
        faults.extend(browser.still_picture("deck-page").await.faults());
        browser.click_for("Show the QR code", "A QR code of the link").await;
        faults.extend(browser.still_picture("deck-code").await.faults());
        browser.click("Close").await;
        browser.click_for("Pair 1:", "Listen: Hund").await;
        browser.click_for("Next", "Listen: Katze").await;
        faults.extend(browser.still_picture("deck-pair").await.faults());
        browser.click("Close").await;
    }

    browser.open_tab(PHONE).await;
    browser.visit(&home).await;
    browser.click_for("Join", "Join the game").await;
    browser.type_in("XXXX-YYYY-XXX2").await;
    browser.click_for("Join the game", "no deck with that code").await;
    browser.eval("document.querySelector('#mirror input').focus(); document.activeElement.select()").await;
    browser.type_in(&code.to_lowercase()).await;
    browser.click_for("Join the game", "Pair 14: Wort 14 and word 14").await;

    browser.click("Print").await;
    until_sheet(&browser, true).await;
    browser.picture("deck-sheet").await;
    for (paper, size) in [("A4", [210, 297]), ("Letter", [216, 279])] {
        choose(&browser, paper).await;
        let pages = print(&browser, &format!("cards-{paper}")).await;
        // The questions fill one sheet and a part of a second, and so do the answers.
        assert_eq!(pages.len(), 8);
        assert_backs_line_up(&pages, size);
        assert_eq!([1, 3, 5, 7].map(|at| pages[at].is_blue()), [true, true, false, false]);
        for (at, words) in [(0, "Hund"), (0, "</script>"), (2, "Wort 14"), (4, "会う"), (6, "word 14")] {
            assert!(pages[at].text.contains(words), "page {at} has {:?}", pages[at].text);
        }
    }
    let spills = "[...document.querySelectorAll('#sheet .card p')]
        .filter((it) => it.scrollWidth > it.clientWidth || it.className === 'anywhere').map((it) => it.textContent)";
    assert_eq!(browser.eval(spills).await, json!([]));
    choose(&browser, "list").await;
    let pages = print(&browser, "word-list").await;
    assert!(pages.len() == 1 && ["Week 3", "Katze", "word 14"].iter().all(|it| pages[0].text.contains(it)));
    browser.eval("window.print = () => { window.printed = navigator.userActivation.isActive }").await;
    tap(&browser, ".print").await;
    browser.until_true("window.printed").await;
    browser.eval("history.back()").await;
    until_sheet(&browser, false).await;

    browser.click("Shift Memory").await;
    browser.click_each(&["Play alone", "Start"]).await;
    browser.until("a board", |screen| screen.cells().count() > 0).await;
    assert_eq!(browser.eval(&format!("{}.me.game.mode", drafts::PROFILE)).await, "shift");

    // A ready deck needs no network, and its pictures' descriptions would give the answers away.
    let ready = server.get("/api/decks/ready?language=en").await.json()["decks"][0]["link"].take();
    browser.visit(&format!("{home}d/{}", ready.as_str().unwrap())).await;
    browser.sees("Pair 5:").await;
    browser.eval("Promise.all(['print.js', 'print.css'].map(lazyAsset))").await;
    browser.set_offline(true).await;
    browser.click("Print").await;
    until_sheet(&browser, true).await;
    let descriptions = "[...document.querySelectorAll('#sheet .photo')].map((it) => it.alt)";
    assert_eq!(browser.eval(descriptions).await, json!(["", "", "", "", ""]));
    tap(&browser, "button").await;
    until_sheet(&browser, false).await;
    browser.click_for("Copy and change", "Save").await;
    browser.set_offline(false).await;

    // The desktop has the default browser show the same sheet.
    let data = tempdir().unwrap();
    let path = stub_program(&data, "xdg-open", "echo \"$1\" > \"$0.new\" && mv \"$0.new\" \"$0.url\"");
    let deck = format!("http://{}/d/{link}", server.address);
    let window = Window::open_with(&[("PATH", &path)], &data, "Bo", &[&deck]).await;
    window.click("Print").await;
    let opened = data.path().join("xdg-open.url");
    eventually("a browser is opened", async || opened.exists()).await;
    browser.open_tab(LAPTOP).await;
    browser.visit(fs::read_to_string(opened).unwrap().trim()).await;
    until_sheet(&browser, true).await;
    for value in ["small", "A4"] {
        browser.eval(&format!("document.querySelector('#sheet [value={value}]').click()")).await;
    }
    let pages = print(&browser, "cards-from-desktop").await;
    assert_eq!(pages.len(), 4);
    assert_backs_line_up(&pages, [210, 297]);
    assert_eq!(faults, [""; 0]);
}
