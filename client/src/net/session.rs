//! The room that this device is in, or on its way to, as this frame sees it.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_link::{DeviceSession, End, Plan, Play, PlayerSlot, SessionEvent, Status, TableFriend};
use flipshift_protocol::{
    CellIndex, ClientMessage, Direction, ErrorCode, Event, Features, Name, Phase, RoomMessage, RoomOptions,
    Seat, SeatIndex, ServerMessage, Settings, Snapshot,
};

use super::{
    NetNotice,
    connection::Connection,
    departures::{self, Departures},
    is_embedded, plans,
};
use crate::{platform::now, prefs::Prefs};

/// Removing it closes the connections, which keeps the seats.
#[derive(Resource)]
pub struct RoomSession {
    /// The snapshots and events that the board has yet to take.
    pub updates: Vec<RoomUpdate>,
    /// Chat lines and reactions, for the chat to take.
    pub chat: Vec<ServerMessage>,
    /// The card that the mover last pointed at, until the board takes it.
    pub pointing: Option<(SeatIndex, CellIndex)>,
    pub began: Duration,
    pub(super) connection: Connection,
}

pub enum RoomUpdate {
    Snapshot(Box<Snapshot>),
    Event(Event),
}

/// The room as it will be once all that this device has asked for is granted. A second tap builds on it.
pub struct IntendedRoom {
    pub options: RoomOptions,
    pub game: Settings,
    pub seats: usize,
}

impl RoomSession {
    pub fn begin(world: &mut World, plan: Plan) {
        departures::cancel_for(world, Some(&plan));
        let connection = Connection::open(world, plans::completed(world.resource(), plan));
        let session =
            Self { updates: Vec::new(), chat: Vec::new(), pointing: None, began: now(), connection };
        world.insert_resource(session);
    }

    /// Gives up every seat of this device.
    pub fn leave(world: &mut World) {
        let Some(Self { mut connection, .. }) = world.remove_resource() else { return };
        forget(&mut world.resource_mut(), &connection.status.plan);
        connection.with(DeviceSession::leave);
        // The departure is recorded at once, because the window may close before the next frame.
        let events = connection.poll(&mut world.resource_mut());
        world.write_message_batch(events.into_iter().filter_map(NetNotice::after_leaving));
        world.resource_mut::<Departures>().add(connection);
    }

    pub fn status(&self) -> &Status {
        &self.connection.status
    }

    pub fn plan(&self) -> &Plan {
        &self.status().plan
    }

    /// The room as the server last described it, which can be ahead of what is shown.
    pub fn view(&self) -> Option<&Snapshot> {
        self.status().view.as_ref()
    }

    pub fn intended(&self) -> Option<IntendedRoom> {
        self.connection.peek(|session| {
            let view = session.view()?;
            let mut intended =
                IntendedRoom { options: view.options, game: view.game.clone(), seats: view.seats.len() };
            for request in session.pending_requests() {
                match request {
                    ClientMessage::Room(RoomMessage::Options(options)) => intended.options = *options,
                    ClientMessage::Room(RoomMessage::Configure(setup)) if let Ok(checked) = setup.check() => {
                        (intended.game, intended.seats) = checked
                    }
                    _ => {}
                }
            }
            Some(intended)
        })
    }

    pub fn features(&self) -> Features {
        self.status().features.unwrap_or_default()
    }

    pub fn has_chat(&self) -> bool {
        self.features().chat && self.view().is_some_and(|view| view.options.chat)
    }

    pub fn local_seats(&self) -> impl Iterator<Item = SeatIndex> {
        self.status().seats.iter().copied()
    }

    pub fn is_local(&self, seat: SeatIndex) -> bool {
        self.status().seats.contains(&seat)
    }

    /// Whether anyone but bots and this device's players has a seat or is watching.
    pub fn has_remote_people(&self) -> bool {
        self.view().is_some_and(|view| {
            let is_other = |(seat, player): (_, &Seat)| player.bot.is_none() && !self.is_local(seat);
            view.watchers > 0 || view.seated().any(is_other)
        })
    }

    /// The friend for whom the player waits at their table, as `view` has it. Once a waiting room has anyone
    /// else in it, it is like any other.
    pub fn awaited_friend(&self, view: &Snapshot) -> Option<&TableFriend> {
        let has_company = view.seated().any(|(seat, it)| it.online && Some(seat) != view.you);
        self.plan().awaited_friend(view).filter(|_| view.phase == Phase::Finished || !has_company)
    }

    /// The server is inside this window.
    pub fn is_hosting(&self) -> bool {
        is_embedded(&self.plan().place)
    }

    /// Declines if the room has moved on since this frame began, or a request must come first.
    pub fn play(&mut self, seat: SeatIndex, play: Play) -> bool {
        let Some(ply) = self.view().map(|view| view.ply) else { return false };
        let sent = self.connection.with(|session, now| session.play(seat, play, ply, now));
        if sent {
            self.connection.status.in_flight = Some(play);
        }
        sent
    }

    /// Sends a key without waiting for those before it. Only 2048 with one player allows that.
    pub fn press(&mut self, seat: SeatIndex, dir: Direction) -> bool {
        let is_taken = self.connection.with(|session, now| session.press(seat, dir, now));
        let status = &mut self.connection.status;
        match status.in_flight {
            _ if !is_taken => {}
            Some(_) => status.keys_behind.push(dir),
            None => status.in_flight = Some(Play::Shift(dir)),
        }
        is_taken
    }

    pub fn request(&self, seat: SeatIndex, message: impl Into<ClientMessage>) {
        self.connection.with(|session, now| session.request(Some(seat), message, now));
    }

    /// Asks as the host if the host sits here, and otherwise as the leading player.
    pub fn ask(&self, message: impl Into<ClientMessage>) {
        let host = self.view().map(|view| view.host).filter(|&host| self.is_local(host));
        self.connection.with(|session, now| session.request(host, message, now));
    }

    /// Speaks as this device's leading player, who may be a spectator.
    pub fn say(&self, message: impl Into<ClientMessage>) {
        self.connection.with(|session, now| session.request(None, message, now));
    }

    /// Seats another of this device's people.
    pub fn add_player(&self, prefs: &Prefs, slot: PlayerSlot) {
        if let Some(person) = prefs.person(slot) {
            let token = prefs.identities.token(&self.plan().place, slot);
            self.connection.with(|session, now| session.add_player(person.player(), token, now));
        }
    }

    pub fn take_seat(&self) {
        self.connection.with(DeviceSession::take_seat);
    }

    /// A player on this device leaves instead, as being removed would also bar whoever sits there next.
    pub fn remove(&self, seat: SeatIndex) {
        if self.is_local(seat) {
            self.connection.with(|session, now| session.dismiss(seat, now));
        } else {
            self.ask(RoomMessage::Remove { seat });
        }
    }

    /// Makes the board start again from the room as it is.
    pub fn resend_snapshot(&mut self) {
        self.updates = Vec::from_iter(self.view().cloned().map(Box::new).map(RoomUpdate::Snapshot));
    }
}

fn forget(prefs: &mut Prefs, plan: &Plan) {
    let Some(room) = plan.room() else { return };
    let players = prefs.people_mut().filter(|person| plan.slots().any(|slot| slot == person.slot));
    players.for_each(|person| person.forget_room(&plan.place, room));
}

fn has_lost_seat(end: &End) -> bool {
    use ErrorCode::{NoSuchRoom, NotAllowed, NotPlaying, Removed, RoomFull};
    match end {
        End::Refused(no) => matches!(no.code, NoSuchRoom | NotAllowed | NotPlaying | Removed | RoomFull),
        End::Left | End::Removed => true,
        End::Unreachable(_) => false,
    }
}

pub(super) fn receive(
    mut session: ResMut<RoomSession>,
    mut prefs: ResMut<Prefs>,
    mut notices: MessageWriter<NetNotice>,
    mut commands: Commands,
) {
    let mut table = session.view().map(|view| (view.round, view.game.deck()));
    for event in session.connection.poll(&mut prefs) {
        match event {
            SessionEvent::Snapshot(snapshot) => {
                if let Some((round, Some(deck))) = table.replace((snapshot.round, snapshot.game.deck()))
                    && (snapshot.round, snapshot.game.deck()) == (round + 1, None)
                {
                    notices.write(NetNotice::DeckGone(deck));
                }
                session.updates.push(RoomUpdate::Snapshot(snapshot));
            }
            SessionEvent::Event(event) => {
                session.pointing.take_if(|_| matches!(event, Event::Flipped { .. } | Event::Turn { .. }));
                session.updates.push(RoomUpdate::Event(event));
            }
            SessionEvent::Message(ServerMessage::Pointing { seat, cell }) => {
                session.pointing = Some((seat, cell))
            }
            SessionEvent::Message(message) => session.chat.push(message),
            // The seat is the same person's, who has not told this device their name yet.
            SessionEvent::Claimed(name) if prefs.me.has_suggested_name() && name.parse::<Name>().is_ok() => {
                prefs.me.choose_name(name)
            }
            SessionEvent::Ended(end) => {
                if has_lost_seat(&end) {
                    forget(&mut prefs, session.plan());
                }
                notices.write(NetNotice::Ended(Box::new(session.plan().clone()), end));
                return commands.remove_resource::<RoomSession>();
            }
            other => _ = notices.write_batch(NetNotice::of(other)),
        }
    }
    // Nobody may go on playing for a person who has been removed from the device.
    if session.plan().slots().any(|slot| prefs.was_removed(slot)) {
        notices.write(NetNotice::Ended(Box::new(session.plan().clone()), End::Left));
        commands.remove_resource::<RoomSession>();
    }
}
