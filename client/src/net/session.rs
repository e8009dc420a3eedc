//! The room that this device is in, or on its way to.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_link::{End, Goal, Output, Play};
use flipshift_protocol::{
    ClientMessage, DealCheck, ErrorCode, Event, Features, Refusal, SeatIndex, ServerMessage, ServerUrl,
    Snapshot,
};

use super::{Plan, connection::Connection};
use crate::{
    clock::now,
    prefs::{LocalPlayer, Prefs},
};

/// Removing it closes the connections, which keeps the seats.
#[derive(Resource)]
pub struct Session {
    pub plan: Plan,
    /// What the leading player heard, for the board to take and show.
    pub news: Vec<News>,
    /// Chat and reactions, for the chat to take.
    pub talk: Vec<ServerMessage>,
    pub deal: DealCheck,
    pub features: Features,
    pub began: Duration,
    /// The first one leads: its view is the one shown.
    links: Vec<(LocalPlayer, Connection)>,
}

pub enum News {
    Snapshot(Box<Snapshot>),
    Event(Event),
}

/// Something that the player should be told.
#[derive(Message)]
pub enum Setback {
    Refused(Refusal),
    /// There is no session any more.
    Ended(Box<Plan>, End),
}

impl Session {
    pub fn begin(world: &mut World, plan: Plan) {
        let Some(leader) = plan.players.first().cloned() else { return };
        let links = vec![connect(world, &plan, leader, plan.goal.clone())];
        world.insert_resource(Self {
            plan,
            news: Vec::new(),
            talk: Vec::new(),
            deal: default(),
            features: default(),
            began: now(),
            links,
        });
    }

    /// Seats another player on this device.
    pub fn add_player(world: &mut World, name: String) {
        let Some(session) = world.get_resource::<Self>() else { return };
        let slot = (0..).find(|&slot| session.players().all(|player| player.slot != slot));
        seat_follower(world, LocalPlayer { slot: slot.unwrap_or_default(), name });
    }

    /// A name travels in `hello`, so the device's owner takes a new one by connecting again.
    pub fn rename(world: &mut World, name: &str) {
        let Some(mut session) = world.get_resource_mut::<Self>() else { return };
        for (player, connection) in session.links.iter_mut().filter(|(player, _)| player.slot == 0) {
            name.clone_into(&mut player.name);
            connection.rename(name);
        }
    }

    /// Gives up every seat of this device.
    pub fn leave(world: &mut World) {
        let Some(session) = world.remove_resource::<Self>() else { return };
        if let Some(room) = session.plan.room() {
            world.resource_mut::<Prefs>().forget_game(&session.plan.place, room);
        }
        session.links.into_iter().for_each(|(_, connection)| connection.leave());
    }

    /// The room as the server last described it, which can be ahead of what is shown.
    pub fn view(&self) -> Option<&Snapshot> {
        self.connections().next()?.state.view.as_ref()
    }

    pub fn players(&self) -> impl Iterator<Item = &LocalPlayer> {
        self.links.iter().map(|(player, _)| player)
    }

    pub fn local_seats(&self) -> impl Iterator<Item = SeatIndex> {
        self.connections().filter_map(seat_of)
    }

    pub fn is_local(&self, seat: SeatIndex) -> bool {
        self.local_seats().any(|local| local == seat)
    }

    pub fn is_reconnecting(&self) -> bool {
        self.connections().any(|connection| connection.state.view.is_some() && !connection.state.seated)
    }

    pub fn is_retrying_move(&self) -> bool {
        self.connections().any(|connection| connection.state.retrying_move)
    }

    pub fn in_flight(&self) -> Option<Play> {
        self.connections().find_map(|connection| connection.state.in_flight)
    }

    /// Declines while that seat's connection has a move in flight or lags behind the leader's.
    pub fn play(&mut self, seat: SeatIndex, play: Play) -> bool {
        let ply = self.view().map(|view| view.ply);
        let ready = |link: &&mut Connection| {
            seat_of(link) == Some(seat) && link.state.view.as_ref().map(|view| view.ply) == ply
        };
        self.links.iter_mut().map(|(_, link)| link).find(ready).is_some_and(|link| link.play(play))
    }

    pub fn request(&self, seat: SeatIndex, message: ClientMessage) {
        if let Some(connection) = self.connections().find(|connection| seat_of(connection) == Some(seat)) {
            connection.request(message);
        }
    }

    /// Asks as the host if the host sits here, and otherwise as whoever does.
    pub fn ask(&self, message: ClientMessage) {
        let host = self.view().map(|view| view.host).filter(|&host| self.is_local(host));
        if let Some(seat) = host.or(self.local_seats().next()) {
            self.request(seat, message);
        }
    }

    /// Chats as this device's leading player, who may be a spectator.
    pub fn say(&self, message: ClientMessage) {
        self.connections().take(1).for_each(|connection| connection.request(message.clone()));
    }

    /// Has the board start again from the room as it is.
    pub fn retell(&mut self) {
        self.news = self.view().map(|view| News::Snapshot(Box::new(view.clone()))).into_iter().collect();
    }

    pub fn address_for_friends(&self, prefs: &Prefs) -> Option<ServerUrl> {
        self.connections().next()?.state.address_for_friends(&self.plan.place, prefs)
    }

    fn connections(&self) -> impl Iterator<Item = &Connection> {
        self.links.iter().map(|(_, connection)| connection)
    }
}

fn seat_of(connection: &Connection) -> Option<SeatIndex> {
    connection.state.view.as_ref()?.you
}

fn connect(world: &World, plan: &Plan, player: LocalPlayer, mut goal: Goal) -> (LocalPlayer, Connection) {
    let key = world.resource::<Prefs>().create_keys.iter().find(|(place, _)| *place == plan.place);
    if let (Goal::Create(setup), Some((_, key))) = (&mut goal, key) {
        *setup = setup.clone().with_key(key.expose().to_owned());
    }
    let connection = Connection::open(world, &plan.place, plan.hosted, &player, goal);
    (player, connection)
}

fn seat_follower(world: &mut World, player: LocalPlayer) {
    let plan = &world.resource::<Session>().plan;
    if let Some(room) = plan.room() {
        let link = connect(world, plan, player, Goal::Join(room));
        world.resource_mut::<Session>().links.push(link);
    }
}

pub(super) fn receive(world: &mut World) {
    let mut session = world.resource_mut::<Session>();
    let was_seated = session.view().is_some();
    let polled = session.links.iter_mut().map(|(player, connection)| (player.clone(), connection.poll()));
    let polled: Vec<_> = polled.collect();
    for (index, (player, outputs)) in polled.into_iter().enumerate().rev() {
        for output in outputs {
            hear(world, index, &player, output);
        }
    }
    let Some(mut session) = world.get_resource_mut::<Session>() else { return };
    if let Some(room) = session.view().map(|view| view.room).filter(|_| !was_seated) {
        if !matches!(session.plan.goal, Goal::Watch(_)) {
            session.plan.goal = Goal::Join(room);
        }
        session.plan.guesses = None;
        if let Some(level) = session.plan.opponent.take() {
            session.ask(ClientMessage::AddBot { level });
        }
        for follower in session.plan.players.split_off(1) {
            seat_follower(world, follower);
        }
    }
}

fn hear(world: &mut World, index: usize, player: &LocalPlayer, output: Output) {
    let mut session = world.resource_mut::<Session>();
    match output {
        Output::Welcomed(welcome) => {
            session.features = welcome.features;
            let place = session.plan.place.clone();
            world.resource_mut::<Prefs>().keep_token(&place, player.slot, welcome.token);
        }
        Output::Snapshot(snapshot) if index == 0 => {
            session.deal.see_snapshot(&snapshot);
            session.news.push(News::Snapshot(snapshot));
        }
        Output::Events(events) if index == 0 => {
            events.iter().for_each(|event| session.deal.see_event(event));
            session.news.extend(events.into_iter().map(News::Event));
        }
        Output::Message(message) if index == 0 => session.talk.push(message),
        Output::Refused(refusal) => _ = world.write_message(Setback::Refused(refusal)),
        Output::Ended(end) => lose_link(world, index, end),
        _ => {}
    }
}

fn lose_link(world: &mut World, index: usize, end: End) {
    let mut session = world.resource_mut::<Session>();
    session.links.remove(index);
    if session.view().is_some() {
        if index == 0 {
            session.retell();
        }
        if let End::Refused(refusal) = end {
            world.write_message(Setback::Refused(refusal));
        }
        return;
    }
    let plan = session.plan.clone();
    world.remove_resource::<Session>();
    let not_here = match &end {
        End::Refused(refusal) => refusal.code == ErrorCode::NoSuchRoom,
        other => matches!(other, End::Unreachable(_)),
    };
    match plan.next_guess(world.resource::<Prefs>()).filter(|_| not_here) {
        Some(next) => Session::begin(world, next),
        None => _ = world.write_message(Setback::Ended(Box::new(plan), end)),
    }
}
