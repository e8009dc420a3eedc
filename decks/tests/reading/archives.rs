//! H5P files, and the other archives that people bring.

use std::io::{Cursor, Write};

use flipshift_protocol::{Card, ErrorCode, MediaKind, Pair, Problem};
use image::{ImageFormat, Rgb, RgbImage};
use serde_json::json;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    deck,
    pictures::saved,
    sounds::{clip, sample},
    texts,
};

const MANIFEST: (&str, &[u8]) =
    ("h5p.json", br#"{"title":"Berries &amp; nuts","mainLibrary":"H5P.MemoryGame"}"#);

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_memory_game_gives_its_cards_with_both_sides_and_their_descriptions() {
    let [red, blue] =
        [[255, 0, 0], [0, 0, 255]].map(|it| saved(RgbImage::from_pixel(8, 8, Rgb(it)), ImageFormat::Png));
    let content = json!({"cards": [
        {"image": {"path": "images/a.png"}, "imageAlt": "Rex&#039;s ball", "description": "A ball", "match": {}},
        {"image": {"path": "images/b.png#tmp"}, "description": "Sky", "match": {"path": "images/a.png"}, "matchAlt": "Fire"},
        {"image": {"path": "../../etc/passwd"}},
        {"audio": []},
    ]})
    .to_string();
    let files = [
        MANIFEST,
        ("content/content.json", content.as_bytes()),
        ("content/images/a.png", &red),
        ("content/images/b.png", &blue),
    ];
    let made = deck(zip(&files)).unwrap();
    assert_eq!(made.deck.title, "Berries & nuts");
    assert_eq!(texts(&made), [["Rex's ball"; 2], ["Sky", "Fire"]]);
    let [twins, mixed] = &made.deck.pairs[..] else { panic!() };
    assert!(twins.a == twins.b && mixed.b.picture == twins.a.picture && mixed.a.picture != mixed.b.picture);
    assert!(made.notes[0].starts_with("Card 3 was left out for its picture."), "{:?}", made.notes);
    let rest = &made.notes[1..];
    assert_eq!(rest, ["Card 4 has no picture, and was left out."]);
}

#[test]
fn a_memory_game_keeps_the_sound_of_each_side_and_a_bad_one_costs_no_card() {
    let (image, [mp3, ogg, opus]) =
        (json!({"path": "a.png"}), ["tone.mp3", "tone.ogg", "opus.ogg"].map(sample));
    let content = json!({"cards": [
        {"image": image, "audio": [{"path": "opus.ogg"}, {"path": "a.mp3#tmp"}], "matchAudio": [{"path": "a.ogg"}]},
        {"audio": [{"path": "a.mp3"}], "description": "The answer", "matchAudio": [{}]},
        {"image": image, "audio": [{"path": "opus.ogg"}]},
    ]})
    .to_string();
    let files = [
        MANIFEST,
        ("content/content.json", content.as_bytes()),
        ("content/a.png", &saved(RgbImage::new(8, 8), ImageFormat::Png)),
        ("content/a.mp3", &mp3),
        ("content/a.ogg", &ogg),
        ("content/opus.ogg", &opus),
    ];
    let made = deck(zip(&files)).unwrap();
    let ([both, alone, silent], mp3) = (<&[_; 3]>::try_from(&made.deck.pairs[..]).unwrap(), clip(mp3));
    assert_eq!((&both.a.sound, &both.b), (&Some(mp3.clone()), &Card::of_media(MediaKind::Sound, clip(ogg))));
    assert_eq!(*alone, Pair::twins(Card::of_media(MediaKind::Sound, mp3)));
    assert_eq!(*silent, Pair::twins(Card::new(both.a.picture.clone(), String::new())));
    let [note] = &made.notes[..] else { panic!("{:?}", made.notes) };
    assert!(note.starts_with("A sound of pair 3 was left out. It is a sound in the Opus format"), "{note}");
}

#[test]
fn another_archive_is_told_what_it_is() {
    for (name, content, problem) in [
        ("h5p.json", r#"{"mainLibrary":"H5P.Blanks"}"#, Problem::FileOtherH5p { kind: "H5P.Blanks".into() }),
        ("[Content_Types].xml", "", Problem::FileDocument),
        ("collection.anki2", "", Problem::FileAnkiPackage),
        ("holiday/1.jpg", "", Problem::FileOtherArchive),
    ] {
        assert_eq!(deck(zip(&[(name, content.as_bytes())])), Err(problem));
    }
    assert!(matches!(deck(&zip(&[MANIFEST])[..40]), Err(Problem::ArchiveDamaged { .. })));
}

#[test]
fn an_archive_that_unpacks_to_too_much_is_refused_whether_it_says_so_or_lies() {
    let with_size = |claimed: u32| {
        let mut file = zip(&[MANIFEST, ("content/content.json", &vec![b' '; 2 << 20])]);
        let entry = file.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
        file[entry + 24..entry + 28].copy_from_slice(&claimed.to_le_bytes());
        file
    };
    assert_eq!(deck(with_size(3 << 30)), Err(Problem::UnpacksTooLarge { most: 200 }));
    let refusal = deck(with_size(2 << 20)).unwrap_err().to_string();
    assert_eq!(refusal, "content/content.json: It unpacks to over 1 MiB.");
    let problem = deck(with_size(100)).unwrap_err();
    assert!(problem.code() == ErrorCode::TooLarge || matches!(problem, Problem::ArchiveDamaged { .. }));
}
