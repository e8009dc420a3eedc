//! The languages in which a deck's two sides are said aloud.

use flipshift_protocol::LanguageTag;

use super::Draft;
use crate::{
    language,
    screens::{prelude::*, settings},
};

fn title(side: Side) -> String {
    t!("spoken-in", side = if side == Side::A { "a" } else { "b" })
}

fn chosen(draft: &Draft, side: Side) -> Option<&str> {
    draft.content.languages.of(side).map(LanguageTag::as_str)
}

/// A row for each side's language, if the deck has any text.
pub fn choices(draft: &Draft) -> Option<El> {
    let one = |side: Side| {
        let name =
            chosen(draft, side).map_or_else(|| t!("own-language"), |tag| language::name_of(tag).to_owned());
        entry()
            .child(stacked(note(title(side)), text(&name, BODY).bold()))
            .child(icon(icons::SOUND, 20.0, palette::accent()))
            .means(Role::Button, labelled(title(side), name))
            .on(dialog::open(move |draft: Res<Draft>| (title(side), list(&draft, side))))
    };
    let has_text = draft.content.pairs.iter().any(|pair| !pair.a.text.is_empty() || !pair.b.text.is_empty());
    (has_text && !draft.content.is_saving).then(|| column(6.0).children(Side::BOTH.map(one)))
}

fn list(draft: &Draft, side: Side) -> El {
    settings::language::grid(&language::SPOKEN, chosen(draft, side), t!("own-language"), |tag| {
        let tag: Option<LanguageTag> = tag.and_then(|tag| tag.parse().ok());
        both(Draft::edit(move |draft| *draft.content.languages.of_mut(side) = tag.clone()), dialog::close())
    })
}
