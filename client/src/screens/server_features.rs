//! What the server for new rooms offers. Home shows nothing that does not work, so it asks first.

use flipshift_link::Status;

use crate::screens::prelude::*;

#[derive(Resource, Default)]
pub struct ServerFeatures {
    offer: Option<(ServerRef, Offer)>,
    /// The server that has said that it takes no decks.
    without_decks: Option<ServerRef>,
}

#[derive(Clone, Copy, PartialEq)]
enum Offer {
    Lobby,
    Rooms,
    /// It is somebody's own computer, where a guest can only follow links.
    Invitations,
}

impl ServerFeatures {
    /// `None` until the server has answered.
    fn offer(&self, prefs: &Prefs) -> Option<Offer> {
        let (asked, offer) = self.offer.as_ref()?;
        (*asked == prefs.place_for_rooms()).then_some(*offer)
    }

    pub fn has_lobby(&self, prefs: &Prefs) -> bool {
        self.offer(prefs) == Some(Offer::Lobby)
    }

    /// Whether the player can only follow links there, and create nothing.
    pub fn is_guest(&self, prefs: &Prefs) -> bool {
        self.offer(prefs) == Some(Offer::Invitations)
    }

    /// A page is its own host, whatever its server allows.
    pub fn may_play_here(&self, prefs: &Prefs) -> bool {
        platform::IN_BROWSER || !self.is_guest(prefs)
    }

    /// Nearly all servers take decks, so that is assumed until one says otherwise.
    pub fn takes_decks(&self, prefs: &Prefs) -> bool {
        self.without_decks != Some(prefs.place_for_rooms()) && !self.is_guest(prefs)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ServerFeatures>().add_systems(Update, read_welcomes.in_set(FrameStep::React));
}

/// Learns from the connections of other screens too, so that Home's buttons do not move just as one is tapped.
fn read_welcomes(
    query: Option<Res<ServerQuery>>,
    session: Option<Res<RoomSession>>,
    lists: Res<ServerLists>,
    prefs: Res<Prefs>,
    mut features: ResMut<ServerFeatures>,
) {
    let in_room = session.as_deref().map(RoomSession::status);
    for status in lists.statuses().chain(query.as_deref().map(ServerQuery::status)).chain(in_room) {
        let (Some(offer), place) = (offer_of(status), &status.plan.place) else { continue };
        if *place == prefs.place_for_rooms() {
            (features.offer, features.without_decks) =
                (Some((place.clone(), offer)), (!status.decks).then(|| place.clone()));
        }
    }
}

fn offer_of(status: &Status) -> Option<Offer> {
    status.features.map(|features| match features.lobby {
        _ if status.invited_only => Offer::Invitations,
        true => Offer::Lobby,
        false => Offer::Rooms,
    })
}
