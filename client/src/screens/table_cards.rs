//! Fetches the deck of the game on the table, and shows one of its cards large.

use bevy::prelude::*;
use flipshift_protocol::{Deck, DeckId, ErrorCode, Pair, Phase, Snapshot};

use super::{
    dialog::{self, Dialog},
    route::Screen,
    toast::Toast,
};
use crate::{
    board::{Enlarge, Stage},
    net::{Library, Session},
    platform::Step,
    theme::Picture,
    ui::{Art, Artwork, El, Role, Viewport, column, picture, text, widgets::*},
};

/// The pictures of a deck of up to this many pairs are fetched in the waiting room.
const FETCHED_EARLY: usize = 18;

#[derive(Resource)]
struct Enlarged(Art);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fetch, enlarge).in_set(Step::React).distributive_run_if(resource_exists::<Stage>),
    );
}

/// All of a game's pictures, at once and in the order of its faces. So no request follows a flip, or says
/// where a card lies.
fn pictures(deck: &Deck, view: &Snapshot) -> Vec<String> {
    let drawn = view.faces.iter().filter_map(|&pair| deck.pairs.get(usize::from(pair)));
    let early =
        deck.pairs.iter().filter(|_| view.phase == Phase::Waiting && deck.pairs.len() <= FETCHED_EARLY);
    drawn.chain(early).flat_map(Pair::pictures).cloned().collect()
}

fn fetch(world: &mut World, mut told_gone: Local<Option<DeckId>>) {
    let view = world.resource::<Stage>().view();
    let past = world.resource::<Screen>().past().map(|past| &past.place);
    let place = past.or(world.get_resource::<Session>().map(|session| &session.plan().place));
    let (Some(id), Some(place)) = (view.game.deck(), place.cloned()) else { return };
    match world.resource::<Library>().deck(id) {
        Some(Ok(deck)) => {
            pictures(deck, view).iter().for_each(|path| Library::want_photo(world, &place, path))
        }
        Some(Err(refusal)) if refusal.code == ErrorCode::NoSuchDeck && told_gone.replace(id) != Some(id) => {
            world.insert_resource(Toast::new(t!("deck-was-removed")).firm());
        }
        _ => {}
    }
    Library::want_deck(world, &place, id.to_string());
}

fn enlarge(world: &mut World) {
    if let Some(Enlarge(art)) = world.resource_mut::<Messages<Enlarge>>().drain().last() {
        world.insert_resource(Enlarged(art));
        dialog::show(world, Dialog::Card);
    }
}

pub fn enlarged(world: &World, width: f32) -> Option<El> {
    let (Enlarged(art), viewport) = (world.get_resource()?, world.resource::<Viewport>());
    let room = Vec2::new(width, (viewport.size.y - 150.0).min(width * 1.2));
    let shown = match &art.image {
        Some(Artwork::Photo(photo, is_described)) => column(8.0)
            .child(picture(Picture::Photo(photo.clone()), viewport.snap(photo.whole_in(room))).round(12.0))
            .child(is_described.then(|| text(&art.name, BODY).centered())),
        _ => column(0.0).child(art.card(viewport, room)),
    };
    Some(shown.centered().means(Role::Text, &art.name))
}
