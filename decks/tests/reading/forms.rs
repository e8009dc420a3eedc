//! Random decks, written in every form, read back as they were or with a question that leads to them.

use fastrand::Rng;
use flipshift_protocol::ListChoices;

use crate::{
    answers,
    workbooks::{ods_of, xlsx_of},
};

type Pairs = Vec<[String; 2]>;

/// Now and then a word has one of the marks that could be a separator.
fn side(rng: &mut Rng, syllables: &[&str], is_plain: bool) -> String {
    let mut text = String::new();
    for word in 0..rng.usize(1..4) {
        let joints = [" ", "-", ", ", "; ", "'", "/", ": "];
        if word > 0 {
            text += if is_plain || rng.u8(..4) > 0 { " " } else { rng.choice(joints).unwrap() };
        }
        (0..rng.usize(2..4)).for_each(|_| text += rng.choice(syllables).unwrap());
    }
    text
}

fn pairs(rng: &mut Rng, is_plain: bool) -> Pairs {
    let scripts =
        [&["ka", "lú", "zo", "ñe", "bri"][..], &["жи", "ло", "ку"], &["山", "か", "ネ"], &["ไม้", "น้ำ"]];
    let [first, second] = [(); 2].map(|()| rng.choice(scripts).unwrap());
    (0..rng.usize(4..20)).map(|_| [side(rng, first, is_plain), side(rng, second, is_plain)]).collect()
}

fn each(pairs: &Pairs, write: impl Fn(usize, &str, &str) -> String) -> Vec<u8> {
    (1..).zip(pairs).map(|(number, [a, b])| write(number, a, b)).collect::<String>().into_bytes()
}

fn under(top: &str, rows: Vec<u8>) -> Vec<u8> {
    [top.as_bytes(), &rows].concat()
}

/// The forms that can hold any text.
fn exact_forms(pairs: &Pairs) -> Vec<Vec<u8>> {
    let quoted = |mark: char| {
        let cell = move |text: &str| if text.contains(mark) { format!("\"{text}\"") } else { text.into() };
        each(pairs, move |_, a, b| format!("{}{mark}{}\r\n", cell(a), cell(b)))
    };
    let anki = "#separator:tab\n#html:true\n#guid column:1\n";
    let mut forms = vec![
        quoted(','),
        under("\u{feff}Front;Back\r\n", quoted(';')),
        under(anki, each(pairs, |n, a, b| format!("g{n}\t<b>{a}</b>\t{b}<br>\n"))),
        each(pairs, |_, a, b| format!("<div>{a}</div>\t{}[sound:a.mp3]\n", b.replace(' ', "&nbsp;"))),
        under("# Week 3\n\n| One | Other |\n|:--|--:|\n", each(pairs, |_, a, b| format!("| {a} | {b} |\n"))),
        each(pairs, |n, a, b| format!("{n}. {a} - {b}\n")),
        each(pairs, |n, a, b| format!("{n})\t{a} – {b}\n")),
        each(pairs, |n, a, b| format!("{n}\t{a}\t{b}\n")),
        each(pairs, |_, a, b| format!("- **{a}** — {b}\n\n")),
        each(pairs, |_, a, b| format!("•\t{a} = {b}\n")),
        each(pairs, |_, a, b| format!("* {a} ({b})\n")),
        each(pairs, |_, a, b| format!("{a}\n{b}\n\n")),
        each(pairs, |_, a, b| format!("Q: {a}\nA: {b}\n")),
        each(pairs, |n, a, b| format!("Frage {n}: {a}\nAntwort {n}: {b}\n\n")),
        xlsx_of(pairs),
        ods_of(pairs),
    ];
    let marks = ["\t", "|", "=", " => ", " – ", "---", "/////", "::", " ~ ", "§", " → ", "    "];
    forms.extend(marks.map(|mark| each(pairs, |_, a, b| format!("{a}{mark}{b}\n"))));
    forms
}

/// The forms in which a text with a mark in it could not be told from two.
fn plain_forms(pairs: &Pairs) -> Vec<Vec<u8>> {
    let marks = [",", ", ", ";", ":", ": ", "-", "/", "\n"];
    let lines = marks.map(|mark| each(pairs, |_, a, b| format!("{a}{mark}{b}\n")));
    let folded = [["\t", ";"], [",", ";"], [" - ", ", "], ["=", "|"], [":", "##"]];
    let folded = folded.map(|[sides, cards]| each(pairs, |_, a, b| format!("{a}{sides}{b}{cards}")));
    lines.into_iter().chain(folded).collect()
}

#[test]
fn a_deck_in_any_form_is_read_back_or_asked_about() {
    let seeds = std::env::var("FLIPSHIFT_TEST_SEEDS").map_or(20, |count| count.parse().unwrap());
    let (mut all, mut right_at_first) = (0, 0);
    for seed in 0..seeds {
        let mut rng = Rng::with_seed(seed);
        let (any, plain) = (pairs(&mut rng, false), pairs(&mut rng, true));
        for (meant, forms) in [(&any, exact_forms(&any)), (&plain, plain_forms(&plain))] {
            for file in forms {
                let (decks, _) = answers(&file, &ListChoices::default());
                assert!(decks.contains(meant), "seed {seed}:\n{}\n{decks:?}", String::from_utf8_lossy(&file));
                (all, right_at_first) = (all + 1, right_at_first + usize::from(decks[0] == *meant));
            }
        }
    }
    assert!(100 * right_at_first > 95 * all, "{right_at_first} of {all}");
}
