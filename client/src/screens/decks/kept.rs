//! The drafts that the device has kept, from this visit, an earlier one or another tab.

use bevy::prelude::*;
use flipshift_protocol::DeckLink;

use super::{
    content::Content,
    draft::{Draft, is_in_editor},
    writer::Written,
};
use crate::{
    net::Tasks,
    platform::{self, DraftStore},
    screens::{
        route::{DeckPart, Screen},
        toast::Toast,
    },
};

/// Begins the editor's address, so that a reload returns to its draft.
const ADDRESS: &str = "#draft=";

#[derive(Resource)]
pub struct Kept {
    /// As the device last listed them.
    drafts: Vec<Summary>,
    is_outdated: bool,
    is_listing: bool,
    returns: tokio::sync::watch::Receiver<()>,
}

#[derive(Clone)]
pub struct Summary {
    pub name: String,
    pub title: String,
    pub pairs: usize,
    pub replaces: Option<DeckLink>,
}

impl Summary {
    fn new(name: String, content: &Content) -> Self {
        Self { name, title: content.title.clone(), pairs: content.pairs.len(), replaces: content.save.link }
    }
}

pub fn plugin(app: &mut App) {
    let kept = Kept {
        drafts: Vec::new(),
        is_outdated: false,
        is_listing: false,
        returns: platform::resume_signal(),
    };
    app.add_message::<Written>().insert_resource(kept).add_systems(Startup, |world: &mut World| {
        list(world, |world| {
            let is_unseen = matches!(world.resource(), Screen::Home) && !world.contains_resource::<Toast>();
            if is_unseen && !world.resource::<Kept>().drafts.is_empty() {
                world.insert_resource(Toast::new(t!("draft-waits")));
            }
        });
    });
}

fn list(world: &mut World, then: fn(&mut World)) {
    let store = world.resource::<DraftStore>().clone();
    world.resource_mut::<Kept>().is_listing = true;
    Tasks::run(world, async move { store.list().await }, move |world, listed| {
        let summary =
            |(name, document): (_, String)| Some(Summary::new(name, &serde_json::from_str(&document).ok()?));
        let mut kept = world.resource_mut::<Kept>();
        (kept.drafts, kept.is_listing) = (listed.into_iter().flatten().filter_map(summary).collect(), false);
        then(world);
    });
}

/// Lists them anew for a screen that offers them.
pub fn refresh(world: &mut World) {
    let is_needed = matches!(world.resource(), Screen::Decks(page) if page.part != DeckPart::Editor);
    let was_written = world.resource_mut::<Messages<Written>>().drain().count() > 0;
    let mut kept = world.resource_mut::<Kept>();
    let has_returned = kept.returns.borrow_and_update().has_changed();
    kept.is_outdated |= was_written || has_returned || !is_needed;
    if is_needed && !kept.is_listing && std::mem::take(&mut kept.is_outdated) {
        list(world, |_| {});
    }
}

/// The one that is open comes first.
pub fn all(world: &World) -> Vec<Summary> {
    let open = world.get_resource::<Draft>().map(|draft| &draft.name);
    let others = world.resource::<Kept>().drafts.iter().filter(|it| Some(&it.name) != open).cloned();
    Draft::unsaved(world)
        .map(|it| Summary::new(it.name.clone(), &it.content))
        .into_iter()
        .chain(others)
        .collect()
}

/// Whether another draft can be opened. If the open one would be lost by that, the editor shows it.
pub fn make_way(world: &mut World) -> bool {
    let is_free = Draft::unsaved(world).is_none_or(Draft::is_safe);
    if !is_free {
        Draft::resume(world);
        world.insert_resource(Toast::new(t!("save-or-discard-first")));
    }
    is_free
}

pub fn open(world: &mut World, name: String) {
    if world.get_resource::<Draft>().is_some_and(|draft| draft.name == name) {
        return Draft::resume(world);
    }
    let (store, wanted) = (world.resource::<DraftStore>().clone(), name.clone());
    Tasks::run(world, async move { store.read(wanted).await }, move |world, stored| {
        // They may have gone on to something else meanwhile, or asked twice.
        if !matches!(world.resource(), Screen::Home | Screen::Decks(_))
            || is_in_editor(world)
            || !make_way(world)
        {
            return;
        }
        let opened = stored.and_then(|stored| match stored {
            Some(stored) => Draft::restore(world, name, stored).map_err(|cause| cause.to_string()),
            None => Ok(()),
        });
        world.resource_mut::<Kept>().is_outdated = true;
        match opened {
            // It may say that this very draft is waiting.
            Ok(()) => _ = world.remove_resource::<Toast>(),
            Err(cause) => world.insert_resource(Toast::new(t!("file-not-read", cause = cause))),
        }
    });
}

/// What follows Home's address while the editor is shown.
pub fn address(world: &World) -> Option<String> {
    Some(format!("{ADDRESS}{}", world.get_resource::<Draft>()?.name))
}

/// Does nothing unless it is the editor's.
pub fn open_address(world: &mut World, path: &str) {
    if let Some(name) = path.strip_prefix(ADDRESS) {
        open(world, name.to_owned());
    }
}
