//! Taking turns at a challenge on one device.

use super::deal_link::LinkParts;
use crate::{
    prefs::Person,
    screens::{
        people::tiles::{self, Mark},
        prelude::*,
    },
    words::challenges,
};

/// Asks whose turn it is. It is a screen of its own, so that nothing of the last player's is within reach.
#[derive(Resource, Clone)]
pub struct NextPlayer {
    place: ServerRef,
    code: RoomCode,
}

impl Screen for NextPlayer {
    fn back(&self) -> Route {
        ChallengePage::at(self.place.clone(), Topic::Code(self.code)).into()
    }

    fn query(&self, _: &Prefs) -> Option<(ServerRef, ClientMessage)> {
        Some((self.place.clone(), ChallengeMessage::Standings { challenge: self.code.into() }.into()))
    }

    fn outlasts_switch(&self) -> bool {
        true
    }
}

/// Whether the current person has passed the device on, if they have shown that since it became theirs.
#[derive(Resource, Default)]
pub struct HandedOver(pub Option<bool>);

impl HandedOver {
    /// An owner who has borrowed a device that others use has to ask for their controls.
    pub fn hides_controls(&self, prefs: &Prefs, challenge: &Challenge) -> bool {
        challenge.yours && prefs.me.is_borrowed() && self.0.unwrap_or(prefs.is_shared())
    }
}

pub(super) fn plugin(app: &mut App) {
    let follow = (
        follow_attempt.run_if(resource_exists::<RoomSession>),
        follow_standings.run_if(resource_exists::<ServerQuery>),
    );
    app.init_resource::<HandedOver>()
        .on_switch(|mut handed: ResMut<HandedOver>| handed.0 = None)
        .add_systems(Update, follow.in_set(FrameStep::React))
        .screen::<NextPlayer>()
        .view(view)
        .on_enter(|mut handed: ResMut<HandedOver>| handed.0 = Some(true))
        .address(|screen: Res<NextPlayer>, query: Res<ServerQuery>, parts: Res<LinkParts>| {
            parts.address(&query, screen.code)
        });
}

/// The device may be passed on before the standings have the result.
fn follow_attempt(session: Res<RoomSession>, mut prefs: ResMut<Prefs>) {
    if let Some(Snapshot { phase: Phase::Finished, attempt: Some(attempt), .. }) = session.view()
        && let Some(person) = session.plan().slots().next().and_then(|slot| prefs.person_mut(slot))
    {
        person.note_played(&session.plan().place, attempt.challenge, None);
    }
}

fn follow_standings(query: Res<ServerQuery>, mut prefs: ResMut<Prefs>) {
    let (Some(challenge), reader) = (query.challenge(), query.status().plan.slots().next()) else { return };
    for person in prefs.people_mut() {
        person.follow_standings(&query.place, challenge, Some(person.slot) == reader);
    }
}

pub fn opener(tone: Tone, place: &ServerRef, code: RoomCode) -> El {
    let open = route::to(NextPlayer { place: place.clone(), code });
    button(tone, Some(icons::FRIENDS), t!("next-player"), open)
}

/// Enters the challenge as whoever is the current person when the action runs.
pub fn enter(place: &ServerRef, code: RoomCode) -> Action {
    let place = place.clone();
    action(move |prefs: Res<Prefs>, mut commands: Commands| {
        commands.run(connect(plans::new(&prefs, place.clone(), Goal::enter(code))))
    })
}

/// The people who could play, each of whom goes straight to their own attempt. `current` is shown as such.
pub fn players(
    prefs: &Prefs,
    place: &ServerRef,
    code: RoomCode,
    current: Option<PlayerSlot>,
    width: f32,
) -> El {
    // A pupil who tapped the picture of a teacher would have the teacher's controls.
    let is_teacher = |it: &Person| it.is_borrowed() && it.challenges.iter().any(|it| it.yours);
    let is_current = |it: &Person| Some(it.slot) == current;
    let mark = |it: &Person| match it.has_played(place, code) {
        true => Some(Mark::Played),
        false => is_current(it).then_some(Mark::Current),
    };
    let people = prefs.people().filter(|it| is_current(it) || !is_teacher(it));
    tiles::who_plays(&Vec::from_iter(people.map(|it| (it, mark(it)))), width, enter(place, code))
}

fn view(screen: Res<NextPlayer>, prefs: Res<Prefs>, reach: Res<net::Reach>, viewport: Res<Viewport>) -> El {
    let wanted = if prefs.people().count() < 6 { frame::NARROW } else { tiles::PAGE_WIDTH };
    let players = players(&prefs, &screen.place, screen.code, None, frame::page_width(&viewport, wanted));
    let players = if reach.is_offline(&screen.place) { problem(challenges::needs_server()) } else { players };
    let top = frame::title_bar(t!("who-is-next"), t!("back"), route::back());
    frame::reading_page_of_width(&viewport, wanted, route::back(), top, players)
}
