//! My decks, one deck, and the editor.

mod activity;
mod changes;
mod content;
mod draft;
mod editor;
mod intake;
mod kept;
mod list_choices;
mod list_form;
mod lists;
mod pair_form;
mod pairs;
mod request;
mod saving;
mod shelf;
mod shown;
mod spoken;
mod writer;

use bevy::prelude::*;
use changes::Changes;
use draft::Draft;
pub use kept::{address as draft_address, open_address};

use super::{
    dialog::{Dialog, Open},
    route::{DeckPage, DeckPart, Screen},
};
use crate::{
    net::DeckCache,
    platform::{FrameStep, UnsavedChanges},
    ui::El,
};

pub fn plugin(app: &mut App) {
    let requests = (intake::take_files, intake::work, lists::work, changes::work, saving::work).chain();
    app.init_resource::<Changes>()
        .add_plugins(kept::plugin)
        .add_systems(Startup, changes::resume)
        .add_systems(
            Update,
            (requests, draft::maintain, kept::refresh, fetch, guard).chain().in_set(FrameStep::React),
        );
}

fn fetch(world: &mut World) {
    let Screen::Decks(DeckPage { place, part }) = world.resource::<Screen>().clone() else { return };
    DeckCache::want_list(world, &place);
    if let DeckPart::Shown(link) = part {
        shown::fetch(world, &place, link);
    }
}

/// Asks before the window closes on a draft that nothing holds, or on a change that would then have to wait.
fn guard(draft: Option<Res<Draft>>, changes: Res<Changes>, mut unsaved: ResMut<UnsavedChanges>) {
    unsaved.0 = draft.is_some_and(|draft| draft.has_changes() && !draft.is_safe()) || !changes.is_idle();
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
        Dialog::ListQuestion => list_form::view(world, draft?),
        Dialog::SaveDeck => Some(saving::question(draft?)),
        Dialog::DiscardDeck => Some((t!("discard-title"), editor::discard_question())),
        Dialog::SpokenIn(side) => Some((spoken::title(side), spoken::list(draft?, side))),
        Dialog::RenameDeck => Some((t!("rename-title"), changes::RENAME.view(open))),
        _ => Some((t!("delete-title"), changes::delete_question(world))),
    }
}
