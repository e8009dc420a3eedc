//! What the server for new rooms offers. Home shows nothing that does not work, so it asks first.

use bevy::prelude::*;
use flipshift_link::{Place, Status};
use flipshift_protocol::ConnectionMessage;

use super::route::Screen;
use crate::{
    net::{Inquiry, Session},
    platform::{self, Step},
    prefs::Prefs,
};

#[derive(Resource, Default)]
struct Offered(Option<(Place, Offer)>);

/// The server that has said that it takes no decks.
#[derive(Resource, Default)]
struct WithoutDecks(Option<Place>);

#[derive(Clone, Copy, PartialEq)]
pub enum Offer {
    Lobby,
    Rooms,
    /// It is somebody's own computer, where a guest can only follow links.
    Invitations,
    Unreachable,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Offered>()
        .init_resource::<WithoutDecks>()
        .add_systems(Update, (note_decks, ask_server).chain().in_set(Step::React));
}

/// Known once the server has been asked.
pub fn offer(world: &World) -> Option<Offer> {
    let (asked, offer) = world.resource::<Offered>().0.as_ref()?;
    (*asked == world.resource::<Prefs>().place_for_rooms()).then_some(*offer)
}

/// Taken for granted until the server says otherwise, as nearly all do.
pub fn takes_decks(world: &World) -> bool {
    world.resource::<WithoutDecks>().0 != Some(world.resource::<Prefs>().place_for_rooms())
}

fn note_decks(
    inquiry: Option<Res<Inquiry>>,
    session: Option<Res<Session>>,
    mut without: ResMut<WithoutDecks>,
) {
    let statuses =
        inquiry.as_deref().map(Inquiry::status).into_iter().chain(session.as_deref().map(Session::status));
    for status in statuses.filter(|status| status.features.is_some() && !status.decks) {
        without.0 = Some(status.plan.place.clone());
    }
}

fn welcomed_to(status: &Status) -> Option<Offer> {
    status.features.map(|features| match features.lobby {
        _ if status.invited_only => Offer::Invitations,
        true => Offer::Lobby,
        false => Offer::Rooms,
    })
}

fn ask_server(world: &mut World) {
    let place = world.resource::<Prefs>().place_for_rooms();
    if !matches!(world.resource::<Screen>(), Screen::Home) {
        // A room has heard it already, so that Home will not change under a finger.
        let session = world.get_resource::<Session>().filter(|session| session.plan().place == place);
        let heard = session.and_then(|session| welcomed_to(session.status()));
        let known = &mut world.resource_mut::<Offered>().0;
        // A server that was down is asked again on the way back.
        *known =
            heard.map(|offer| (place, offer)).or(known.take().filter(|(_, it)| *it != Offer::Unreachable));
        return;
    }
    if offer(world).is_some() || place == Place::Own && !platform::IN_BROWSER {
        return;
    }
    let Some(inquiry) = world.get_resource::<Inquiry>().filter(|inquiry| inquiry.place == place) else {
        return Inquiry::ask(world, place, ConnectionMessage::Ping);
    };
    if let Some(offer) = welcomed_to(inquiry.status()).or(inquiry.answer.as_ref().map(|_| Offer::Unreachable))
    {
        world.insert_resource(Offered(Some((place, offer))));
        world.remove_resource::<Inquiry>();
    }
}
