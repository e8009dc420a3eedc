//! The languages in which a deck's two sides are said aloud.

use flipshift_protocol::LanguageTag;

use crate::{
    language,
    screens::{decks::draft::Draft, prelude::*, settings},
};

fn title(side: Side) -> String {
    t!("spoken-in", side = if side == Side::A { "a" } else { "b" })
}

fn chosen(draft: &Draft, side: Side) -> Option<&str> {
    draft.content.languages.of(side).map(LanguageTag::as_str)
}

/// The button that says a side's language, and changes it.
pub fn choice(draft: &Draft, side: Side) -> El {
    let name =
        chosen(draft, side).map_or_else(|| t!("own-language"), |tag| language::name_of(tag).to_owned());
    entry()
        .pad(12.0, 3.0)
        .child(stacked(note(title(side)), text(&name, BODY).bold()))
        .child(icon(icons::LANGUAGE, 20.0, palette::accent()))
        .means(Role::Button, labelled(title(side), name))
        .on(dialog::open(move |draft: Res<Draft>| (title(side), list(&draft, side))))
}

fn list(draft: &Draft, side: Side) -> El {
    settings::language::grid(&language::SPOKEN, chosen(draft, side), t!("own-language"), |tag| {
        let tag: Option<LanguageTag> = tag.and_then(|tag| tag.parse().ok());
        both(Draft::edit(move |draft| *draft.content.languages.of_mut(side) = tag.clone()), dialog::close())
    })
}
