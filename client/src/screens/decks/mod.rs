//! The player's decks: their list, one deck's details, and the editor.

mod changes;
mod content;
mod details;
mod draft;
mod editor;
mod import;
mod languages;
mod list_choices;
mod list_form;
mod list_preview;
mod my_decks;
mod pair_form;
mod pair_grid;
mod progress;
mod saving;
mod stored_drafts;
mod writer;

use changes::Changes;
use draft::Draft;
pub use stored_drafts::open_address;

use crate::{platform::UnsavedChanges, screens::prelude::*};

pub fn plugin(app: &mut App) {
    let additions = (import::take_files, import::work, list_preview::work, list_form::open_when_free).chain();
    let each_frame =
        (additions, changes::work, saving::work, draft::maintain, stored_drafts::refresh, fetch, guard);
    app.init_resource::<Changes>()
        .add_plugins(stored_drafts::plugin)
        .add_systems(Startup, changes::resume)
        .on_switch(|mut commands: Commands| commands.remove_resource::<Draft>())
        .on_switch(changes::resume)
        .add_systems(Update, each_frame.chain().in_set(FrameStep::React))
        .screen::<DeckPage>()
        .view(editor::view)
        .view(details::view)
        .view(my_decks::view)
        .on_enter(forget_cached)
        .address(|page: Res<DeckPage>, draft: Option<Res<Draft>>| match page.part {
            DeckPart::List => None,
            DeckPart::Details(link) => Some(format!("d/{link}")),
            DeckPart::Editor => draft.map(|draft| format!("{}{}", stored_drafts::ADDRESS, draft.name)),
        });
}

fn shows(page: &Option<Res<DeckPage>>, part: DeckPart) -> bool {
    page.as_ref().is_some_and(|page| page.part == part)
}

/// Whether the screen's server has said that it takes decks from this device.
fn may_upload(query: &Option<Res<ServerQuery>>) -> bool {
    query.as_ref().is_some_and(|query| query.status().decks)
}

/// Another device may have changed the decks since they were fetched.
fn forget_cached(page: Res<DeckPage>, mut cache: ResMut<DeckCache>) {
    match page.part {
        DeckPart::List => cache.forget_list(&page.place),
        DeckPart::Details(link) => cache.forget_link(link),
        DeckPart::Editor => {}
    }
}

fn fetch(page: If<Res<DeckPage>>, mut cache: ResMut<DeckCache>) {
    cache.want_list(&page.place);
    if let Some(deck) = page.link().and_then(|link| cache.want_deck(&page.place, link)) {
        cache.want_photos(&page.place, deck.pairs.iter().take(details::SAMPLES).flat_map(Pair::pictures));
    }
}

/// Has the window ask before it closes on a draft that is not stored, or on a change that is not confirmed.
fn guard(draft: Option<Res<Draft>>, changes: Res<Changes>, mut unsaved: ResMut<UnsavedChanges>) {
    unsaved.0 = draft.is_some_and(|draft| draft.has_changes() && !draft.is_safe()) || !changes.is_idle();
}
