//! The player's decks: their list, one deck's details, and the editor.

mod changes;
mod draft;
mod editor;
mod lists;
mod my_decks;
mod page;
mod pair_grid;
mod progress;
mod recorder;
mod saving;
mod stored_drafts;
mod uploads;
mod wait;

use changes::Changes;
use draft::{Draft, content};
use flipshift_page_messages::UploadState;

use crate::{
    net::{DeckSource, DeviceSync, Reach},
    platform::{DeviceHost, UnsavedChanges},
    screens::prelude::*,
};

pub fn plugin(app: &mut App) {
    let additions = (editor::import::take_files, editor::import::work, lists::preview::work).chain();
    let dialogs = (editor::pair_form::come_back, lists::form::open_when_free).chain();
    let each_frame = (
        additions,
        dialogs,
        editor::table::work,
        draft::join_typed,
        changes::work,
        saving::work,
        draft::maintain,
        stored_drafts::refresh,
        fetch,
        greet_again,
        guard,
    );
    app.init_resource::<Changes>()
        .add_plugins((page::plugin, stored_drafts::plugin, uploads::plugin, recorder::plugin, wait::plugin))
        .on_switch(|mut commands: Commands| commands.remove_resource::<Draft>())
        .on_switch(changes::resume)
        .add_systems(Update, each_frame.chain().in_set(FrameStep::React))
        .screen::<DeckPage>()
        .view(editor::view)
        .view(my_decks::view)
        .on_enter(forget_cached)
        .address(|page: Res<DeckPage>, draft: Option<Res<Draft>>| match page.part {
            DeckPart::List => None,
            DeckPart::Details(link) => Some(format!("d/{link}")),
            DeckPart::Editor => draft.map(|draft| format!("{}{}", stored_drafts::ADDRESS, draft.name)),
        });
    crate::ui::run(app.world_mut(), changes::resume);
}

fn shows(page: &Option<Res<DeckPage>>, part: DeckPart) -> bool {
    page.as_ref().is_some_and(|page| page.part == part)
}

/// The page for the decks that are saved at `place`. The device's decks are on the page of its server.
fn page_for(place: &ServerRef, part: DeckPart) -> DeckPage {
    let has_server = *place == ServerRef::Device && !platform::is_static_site();
    DeckPage { place: if has_server { ServerRef::Own } else { place.clone() }, part }
}

/// Whether decks can be made. The device takes them, unless its server has said that it does not.
fn may_upload(source: &DeckSource, query: &Option<Res<ServerQuery>>) -> bool {
    let welcome = query.as_deref().map(ServerQuery::status).filter(|status| status.features.is_some());
    welcome.map_or(source.has_device(), |status| status.decks)
}

/// Where one's own deck is changed: on the device, unless only the server has it.
fn place_of(page: &DeckPage, prefs: &Prefs, cache: &DeckCache) -> ServerRef {
    let listed = page.link().and_then(|link| cache.find(&DeckSource::for_person(prefs, &page.place), link));
    if listed.is_some_and(|deck| deck.copy.is_some()) { ServerRef::Device } else { page.place.clone() }
}

/// Another device may have changed the decks since they were fetched.
fn forget_cached(
    page: Res<DeckPage>,
    prefs: Res<Prefs>,
    mut cache: ResMut<DeckCache>,
    mut sync: ResMut<DeviceSync>,
) {
    if page.part != DeckPart::Editor
        && DeckSource::for_person(&prefs, &page.place) == DeckSource::DeviceThenServer
    {
        sync.request();
    }
    match page.part {
        DeckPart::List => cache.forget_list(&page.place),
        DeckPart::Details(link) => cache.forget_link(link),
        DeckPart::Editor => {}
    }
}

fn fetch(page: If<Res<DeckPage>>, prefs: Res<Prefs>, mut cache: ResMut<DeckCache>) {
    cache.want_list(&DeckSource::for_person(&prefs, &page.place));
}

/// These pages stay open without their server, and need its welcome once it is back.
fn greet_again(
    page: If<Res<DeckPage>>,
    query: If<Res<ServerQuery>>,
    reach: Res<Reach>,
    mut was_offline: Local<bool>,
    mut commands: Commands,
) {
    let is_offline = reach.is_offline(&page.place);
    if std::mem::replace(&mut *was_offline, is_offline) && !is_offline {
        commands.run(ServerQuery::ask(page.place.clone(), query.question.clone()));
    }
}

/// Has the window ask before it closes on a draft that is not stored, on a change that is not confirmed, or on a
/// deck that neither the browser nor a server has kept.
fn guard(
    draft: Option<Res<Draft>>,
    changes: Res<Changes>,
    cache: Res<DeckCache>,
    mut unsaved: ResMut<UnsavedChanges>,
) {
    let mut on_device = cache.on_device().into_iter().flat_map(|list| &list.decks);
    let is_in_memory_only =
        on_device.any(|deck| deck.state != UploadState::Sent) && DeviceHost::storage().unsaved_decks > 0;
    unsaved.0 = draft.is_some_and(|draft| draft.has_changes() && !draft.is_safe())
        || !changes.is_idle()
        || is_in_memory_only;
}
