//! My decks, one deck, and the editor.

mod draft;
mod editor;
mod intake;
mod list_question;
mod pair_form;
mod pairs;
mod shelf;
mod shown;
mod spoken;

use bevy::prelude::*;

use super::{
    dialog::{Dialog, Open},
    route::{DeckPage, DeckPart, Screen},
};
use crate::{net::Library, platform::Step, ui::El};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fetch, intake::take_files, intake::work, draft::guard).chain().in_set(Step::React),
    );
}

fn fetch(world: &mut World) {
    let Screen::Decks(DeckPage { place, part }) = world.resource::<Screen>().clone() else { return };
    Library::want_list(world, &place);
    if let DeckPart::Shown(link) = part {
        shown::fetch(world, &place, link);
    }
}

pub fn view(world: &World, DeckPage { place, part }: &DeckPage) -> El {
    match (part, world.get_resource()) {
        (DeckPart::Editor, Some(draft)) => editor::view(world, draft).key("editor"),
        (&DeckPart::Shown(link), _) => shown::view(world, place, link).key("deck"),
        _ => shelf::view(world, place).key("decks"),
    }
}

/// Its title and its content.
pub fn dialog(world: &World, open: &Open) -> Option<(String, El)> {
    let draft = world.get_resource();
    match open.dialog {
        Dialog::Pair => pair_form::view(world, draft?),
        Dialog::ListQuestion => Some((t!("is-this-right"), list_question::view(world, draft?)?)),
        Dialog::PasteList => Some((t!("paste-a-list"), editor::paste_form(open))),
        Dialog::DiscardDeck => Some((t!("discard-title"), editor::discard_question())),
        Dialog::SpokenIn(side) => Some((spoken::title(side), spoken::list(draft?, side))),
        Dialog::RenameDeck => Some((t!("rename-title"), shown::RENAME.view(open))),
        _ => Some((t!("delete-title"), shown::delete_question())),
    }
}
