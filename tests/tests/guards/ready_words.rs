//! The ready decks keep their words fixed, since stored games name them. This keeps the client's names in step.

use std::fs;

use flipshift_decks::{Drawing, ReadyDeck};

use crate::{sources, workspace};

#[test]
fn each_picture_has_the_same_name_in_a_ready_deck_as_on_the_client_s_cards() {
    let faces = sources(&workspace().join("client/src/theme/faces"));
    let faces: String = faces.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    for file in fs::read_dir(workspace().join("client/languages")).unwrap().map(|it| it.unwrap().path()) {
        let (tag, messages) =
            (file.file_stem().unwrap().to_str().unwrap(), fs::read_to_string(&file).unwrap());
        let decks = ReadyDeck::all(tag).filter(|deck| deck.level.group == "words");
        let pairs = Vec::from_iter(decks.flat_map(|deck| deck.pairs));
        assert_eq!(pairs.len(), 150);
        for pair in pairs {
            let Some(Drawing::Emoji(picture)) = pair.a.picture else { panic!("a word has an emoji") };
            let emoji = picture.emoji.trim_end_matches('\u{FE0F}');
            let key = faces
                .split_once(&format!("\"{emoji}\" \""))
                .and_then(|it| it.1.split('"').next())
                .expect(emoji);
            assert!(
                messages.contains(&format!("\n{key} = {}\n", pair.b.text)),
                "{tag}: {key} is not {}",
                pair.b.text
            );
        }
    }
}
