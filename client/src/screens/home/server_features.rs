//! What the server for new rooms offers. Home shows nothing that does not work, so it asks first.

use flipshift_link::Status;
use flipshift_protocol::ConnectionMessage;

use crate::screens::prelude::*;

#[derive(Resource, Default)]
pub struct ServerFeatures {
    offer: Option<(ServerRef, Offer)>,
    /// The server that has said that it takes no decks.
    without_decks: Option<ServerRef>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Offer {
    Lobby,
    Rooms,
    /// It is somebody's own computer, where a guest can only follow links.
    Invitations,
    Unreachable,
}

impl ServerFeatures {
    /// `None` until the server has answered.
    pub fn offer(&self, prefs: &Prefs) -> Option<Offer> {
        let (asked, offer) = self.offer.as_ref()?;
        (*asked == prefs.place_for_rooms()).then_some(*offer)
    }

    /// Nearly all servers take decks, so that is assumed until one says otherwise.
    pub fn takes_decks(&self, prefs: &Prefs) -> bool {
        self.without_decks != Some(prefs.place_for_rooms())
    }
}

pub fn plugin(app: &mut App) {
    let learn = (read_welcomes, ask_server.run_if(resource_exists::<Home>)).chain();
    app.init_resource::<ServerFeatures>().add_systems(Update, learn.in_set(FrameStep::React));
    app.screen::<Home>().on_exit(forget_failure);
}

/// A server that was down is asked again on the way back.
fn forget_failure(mut features: ResMut<ServerFeatures>) {
    features.offer.take_if(|(_, offer)| *offer == Offer::Unreachable);
}

/// Learns from the connections of other screens, so that Home's buttons do not move just as one is tapped.
fn read_welcomes(
    query: Option<Res<ServerQuery>>,
    session: Option<Res<RoomSession>>,
    prefs: Res<Prefs>,
    mut features: ResMut<ServerFeatures>,
) {
    let in_room = session.as_deref().map(RoomSession::status);
    let statuses = query.as_deref().map(ServerQuery::status).into_iter().chain(in_room);
    for status in statuses.filter(|status| status.features.is_some() && !status.decks) {
        features.without_decks = Some(status.plan.place.clone());
    }
    let place = prefs.place_for_rooms();
    if let Some(offer) = in_room.filter(|status| status.plan.place == place).and_then(offer_of) {
        features.offer = Some((place, offer));
    }
}

fn offer_of(status: &Status) -> Option<Offer> {
    status.features.map(|features| match features.lobby {
        _ if status.invited_only => Offer::Invitations,
        true => Offer::Lobby,
        false => Offer::Rooms,
    })
}

fn ask_server(
    query: Option<Res<ServerQuery>>,
    prefs: Res<Prefs>,
    mut features: ResMut<ServerFeatures>,
    mut commands: Commands,
) {
    let place = prefs.place_for_rooms();
    if features.offer(&prefs).is_some() || net::is_embedded(&place) {
        return;
    }
    let Some(query) = query.filter(|query| query.place == place) else {
        return commands.run(ServerQuery::ask(place, ConnectionMessage::Ping));
    };
    if let Some(offer) = offer_of(query.status()).or(query.answer.as_ref().map(|_| Offer::Unreachable)) {
        features.offer = Some((place, offer));
        commands.remove_resource::<ServerQuery>();
    }
}
