//! What the current person's servers list: their friends, who of them is waiting, and their games and challenges.
//!
//! A screen says each frame that it wants the lists. There is then one connection to each server. A server that is
//! down or too old is passed over in silence, and what it last listed stays.

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;
use flipshift_link::{Goal, PlayerSlot, ServerRef, SessionEvent, Status};
use flipshift_protocol::{
    ConnectionMessage, FriendId, Overview, PeopleMessage, Problem, RoomCode, ServerMessage,
};
use tokio::sync::watch;

use super::{Reach, connection::Connection, is_embedded, plans};
use crate::{
    platform::{self, FramePacer, OwnServer, now},
    prefs::{KnownFriend, Prefs},
};

const FRIENDS_EVERY: Duration = Duration::from_secs(3);
const OVERVIEW_EVERY: Duration = Duration::from_secs(30);
const LONGEST_RETRY: Duration = Duration::from_secs(60);
/// So many finished games are a history that would be missed.
const GAMES_WORTH_A_KEY: u64 = 3;

#[derive(Resource)]
pub struct ServerLists {
    /// The person whose lists these are.
    slot: PlayerSlot,
    /// The servers that are being asked.
    sources: BTreeMap<ServerRef, Source>,
    overviews: BTreeMap<ServerRef, Overview>,
    is_wanted: bool,
    /// How often the page's server had come back when the lists were last asked for.
    returns: u64,
    resumed: watch::Receiver<()>,
}

#[derive(Default)]
struct Source {
    connection: Option<Connection>,
    connect_at: Duration,
    /// The wait after the last failure.
    wait: Duration,
    friends_due: Duration,
    overview_due: Duration,
    is_too_old: bool,
    waiting: Vec<FriendId>,
    /// The rooms that were being left when the overview was last asked for.
    left: Vec<RoomCode>,
}

impl Default for ServerLists {
    fn default() -> Self {
        Self {
            slot: 0,
            sources: default(),
            overviews: default(),
            is_wanted: false,
            returns: 0,
            resumed: platform::resume_signal(),
        }
    }
}

impl ServerLists {
    /// Keeps the lists current for one more frame.
    pub fn want(&mut self) {
        self.is_wanted = true;
    }

    /// The current person's friends: those who are waiting, and then the rest, each the latest first.
    pub fn friends(&self, prefs: &Prefs) -> Vec<KnownFriend> {
        let mut friends: Vec<_> = prefs.friends().cloned().collect();
        for KnownFriend { place, friend } in &mut friends {
            let source = self.sources.get(place).filter(|_| self.slot == prefs.me.slot);
            friend.waiting = source.is_some_and(|source| source.waiting.contains(&friend.id));
        }
        platform::sort_by_key(&mut friends, |it| !it.friend.waiting);
        friends
    }

    /// The status of each connection, which has what its server's welcome said.
    pub fn statuses(&self) -> impl Iterator<Item = &Status> {
        self.sources.values().filter_map(|source| Some(&source.connection.as_ref()?.status))
    }

    /// How many decks the current person has on a server, as far as it has said.
    pub(super) fn deck_count(&self, place: &ServerRef) -> usize {
        self.overviews.get(place).map_or(0, |overview| overview.decks)
    }

    /// When the current person last practised, by what a host has. The outer `None` means that it has not said.
    pub fn practised_at(&self, place: &ServerRef) -> Option<Option<u64>> {
        self.overviews.get(place).map(|overview| overview.practised_at)
    }

    /// A server on which the current person has something to lose, and no recovery key. A key is of no use for the
    /// server in this window or page, which would be lost with it.
    pub fn lacks_recovery_key(&self, prefs: &Prefs) -> Option<&ServerRef> {
        let is_at_risk = |it: &Overview| {
            let has_much = it.finished_games >= GAMES_WORTH_A_KEY
                || it.decks > 0
                || it.challenges.iter().any(|it| it.yours)
                || it.homework.iter().any(|it| it.yours);
            has_much && !it.has_recovery_key
        };
        let may_make_one = self.slot == prefs.me.slot && !prefs.me.is_borrowed();
        let is_elsewhere = |place: &ServerRef| !is_embedded(place) && *place != ServerRef::Device;
        let mut all = self.overviews.iter().filter(|(place, _)| may_make_one && is_elsewhere(place));
        all.find(|(_, overview)| is_at_risk(overview)).map(|(place, _)| place)
    }

    /// Drops a server's overview after a change, such as a new recovery key, until it is next asked for.
    pub fn forget_overview(&mut self, place: &ServerRef) {
        self.overviews.remove(place);
    }

    fn follow_person(&mut self, prefs: &Prefs) {
        if std::mem::replace(&mut self.slot, prefs.me.slot) != self.slot {
            (self.sources, self.overviews) = default();
        }
    }
}

impl Source {
    /// Connects and asks, if that is due, and gives the time at which something next is.
    fn ask(&mut self, world: &World, place: &ServerRef) -> Option<Duration> {
        let prefs = world.resource::<Prefs>();
        if self.connection.is_none() && now() < self.connect_at {
            return Some(self.connect_at);
        }
        let plan = || plans::new(prefs, place.clone(), Goal::Ask(ConnectionMessage::Ping.into()));
        let connection = self.connection.get_or_insert_with(|| Connection::open(world, plan()));
        if self.is_too_old || prefs.token(place).is_none() {
            return None;
        }
        let ask = |question: PeopleMessage| {
            if !connection.status.pending_requests.contains(&question.clone().into()) {
                connection.with(|session, now| session.request(None, question, now));
            }
        };
        // Without friends nobody can be waiting, so the list is asked for only as often as the overview.
        let has_friends = prefs.friends().any(|it| it.place == *place);
        if self.overview_due <= now() || has_friends && self.friends_due <= now() {
            self.friends_due = now() + FRIENDS_EVERY;
            ask(PeopleMessage::People { hidden: false });
        }
        if self.overview_due <= now() {
            (self.overview_due, self.left) = (now() + OVERVIEW_EVERY, prefs.rooms_being_left(place));
            ask(PeopleMessage::Overview);
        }
        Some(if has_friends { self.friends_due.min(self.overview_due) } else { self.overview_due })
    }

    /// Takes in what has arrived, and gives the overview if one has.
    fn receive(&mut self, place: &ServerRef, prefs: &mut Prefs, reach: &mut Reach) -> Option<Overview> {
        let mut latest = None;
        for event in self.connection.as_mut()?.poll(prefs) {
            match event {
                SessionEvent::Message(ServerMessage::People { people }) => {
                    self.waiting = people.iter().filter(|it| it.waiting).map(|it| it.id).collect();
                    self.wait = Duration::ZERO;
                    prefs.me.keep_friends(place, people);
                }
                SessionEvent::Message(ServerMessage::Overview(overview)) => {
                    prefs.merge_overview(place, &overview, &self.left);
                    latest = Some(overview);
                }
                SessionEvent::NotDone { refusal, .. } => {
                    self.is_too_old |= refusal.is(&Problem::ServerTooOld)
                }
                SessionEvent::Ended(_) => {
                    reach.doubt(place);
                    let wait = (self.wait * 2).clamp(FRIENDS_EVERY, LONGEST_RETRY);
                    *self = Self {
                        wait,
                        connect_at: now() + wait.mul_f32(0.5 + fastrand::f32() / 2.0),
                        ..default()
                    };
                }
                _ => {}
            }
        }
        latest
    }
}

pub(super) fn receive(mut lists: ResMut<ServerLists>, mut prefs: ResMut<Prefs>, mut reach: ResMut<Reach>) {
    lists.follow_person(&prefs);
    let ServerLists { sources, overviews, .. } = &mut *lists;
    for (place, source) in sources {
        overviews
            .extend(source.receive(place, &mut prefs, &mut reach).map(|overview| (place.clone(), overview)));
    }
}

/// Runs after the frame has said whether it wants the lists.
pub(super) fn ask(world: &mut World) {
    world.resource_scope(|world, mut lists: Mut<ServerLists>| {
        let (prefs, server) = (world.resource::<Prefs>(), world.resource::<OwnServer>());
        lists.follow_person(prefs);
        let is_wanted =
            std::mem::take(&mut lists.is_wanted) && !platform::is_hidden() && !prefs.me.is_signed_out;
        let mut places = if is_wanted { prefs.listed_places() } else { Vec::new() };
        // A browser stores the profile late, so after a crash only the host in the page may know of a game.
        if is_wanted && platform::IN_BROWSER && !places.contains(&ServerRef::Device) {
            places.push(ServerRef::Device);
        }
        places.retain(|place| !is_embedded(place) || server.is_running() && prefs.token(place).is_some());
        lists.sources.retain(|place, _| places.contains(place));
        let has_resumed = lists.resumed.borrow_and_update().has_changed();
        let mut reach = world.resource_mut::<Reach>();
        // A socket that looks open may have died with the network.
        places.iter().filter(|_| has_resumed).for_each(|place| reach.doubt(place));
        let has_returned = std::mem::replace(&mut lists.returns, reach.returns()) != reach.returns();
        let ask = |place: &ServerRef| {
            let source = lists.sources.entry(place.clone()).or_default();
            if has_resumed || has_returned {
                (source.connect_at, source.overview_due) = default();
            }
            source.ask(world, place)
        };
        if let Some(next) = places.iter().filter_map(ask).min() {
            world.resource_mut::<FramePacer>().draw_at(next);
        }
    });
}
