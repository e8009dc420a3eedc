//! A device's stay in one room, with a link for each of its players.

mod members;
mod outputs;
mod plan;
mod types;

use std::{collections::VecDeque, sync::Arc, time::Duration};

use flipshift_protocol::{
    ClientMessage, ConnectionMessage, DealCheck, Direction, GameId, GameMessage, Record, Rules, SeatIndex,
    Snapshot, Token, Welcome,
};
use members::{Member, Members};
pub use plan::{Plan, TableFriend};
pub use types::*;

use crate::{
    End, Goal, Identity, IdentityUpdate, Link, LinkTiming, LocalDevice, LocalPlayer, Play, STOPPING,
};

pub struct DeviceSession {
    plan: Plan,
    device: LocalDevice,
    timing: LinkTiming,
    seeds: fastrand::Rng,
    members: Members,
    /// The players who are still to join. They go one at a time, so that they sit in this order.
    waiting_to_join: VecDeque<(LocalPlayer, Goal)>,
    welcome: Option<Welcome>,
    server_stopped: bool,
    deal: DealCheck,
    record: Option<Arc<Record>>,
    /// The last game whose record was asked for.
    record_wanted: Option<GameId>,
    changed: bool,
    last_health: Health,
    identity_updates: VecDeque<IdentityUpdate>,
    commands: VecDeque<DriverCommand>,
    events: VecDeque<SessionEvent>,
}

impl DeviceSession {
    /// Starts connecting. `seed` is for the jitter of retries.
    pub fn new(plan: Plan, device: LocalDevice, timing: LinkTiming, seed: u64, now: Duration) -> Self {
        let mut session = Self {
            plan,
            device,
            timing,
            seeds: fastrand::Rng::with_seed(seed),
            members: Members::default(),
            waiting_to_join: VecDeque::new(),
            welcome: None,
            server_stopped: false,
            deal: DealCheck::default(),
            record: None,
            record_wanted: None,
            changed: false,
            last_health: Health::Healthy,
            identity_updates: VecDeque::new(),
            commands: VecDeque::new(),
            events: VecDeque::new(),
        };
        session.connect_leader(now);
        session.process_outputs(now);
        session
    }

    /// A session that only gives up the seats of `plan`'s players, because an earlier session could not.
    pub fn to_leave(plan: Plan, device: LocalDevice, timing: LinkTiming, seed: u64, now: Duration) -> Self {
        let mut session = Self::new(Plan { players: Vec::new(), ..plan.clone() }, device, timing, seed, now);
        for player in plan.players {
            session.connect(player, plan.goal.clone(), true, now);
        }
        session.leave(now);
        session
    }

    /// Store these before carrying out any command. A seat is lost if the window closes without its token.
    pub fn next_identity_update(&mut self) -> Option<IdentityUpdate> {
        self.identity_updates.pop_front()
    }

    pub fn next_command(&mut self) -> Option<DriverCommand> {
        self.commands.pop_front()
    }

    pub fn next_event(&mut self) -> Option<SessionEvent> {
        self.events.pop_front()
    }

    /// Whether there has been an event, or the status has changed, since this was last asked.
    pub fn take_change(&mut self) -> bool {
        let health = self.health();
        (std::mem::replace(&mut self.last_health, health) != health) | std::mem::take(&mut self.changed)
    }

    pub fn status(&self) -> Status {
        let (slots, seats) =
            self.members.active.iter().filter_map(|it| Some((it.player.slot, it.seat()?))).unzip();
        Status {
            plan: self.plan.clone(),
            view: self.view().cloned(),
            seats,
            slots,
            in_flight: self.members.links().find_map(Link::in_flight),
            keys_behind: self.members.links().flat_map(Link::keys_behind).collect(),
            pending_requests: self.pending_requests().cloned().collect(),
            departing: self.members.departing.clone(),
            health: self.health(),
            features: self.welcome.as_ref().map(|welcome| welcome.features),
            public_url: self.welcome.as_ref().and_then(|welcome| welcome.public_url.clone()),
            invited_only: self.welcome.as_ref().is_some_and(|welcome| welcome.invited_only),
            decks: self.welcome.as_ref().is_some_and(|welcome| welcome.decks),
            deal: self.deal.verdict(),
            record: self.record.clone(),
        }
    }

    pub fn health(&self) -> Health {
        match self.members.links().any(Link::is_reconnecting) {
            true if self.server_stopped => Health::ServerStopped,
            true => Health::Reconnecting,
            false if self.members.links().any(Link::is_retrying_move) => Health::RetryingMove,
            false => Health::Healthy,
        }
    }

    /// Whether the server has sent a message, or dealt a game, that only a later version can read.
    pub fn is_outdated(&self) -> bool {
        self.members.links().any(|link| link.is_outdated)
            || self.view().is_some_and(|view| view.game.rules == Rules::Unknown)
    }

    /// The requests that are not yet confirmed.
    pub fn pending_requests(&self) -> impl Iterator<Item = &ClientMessage> {
        self.members.links().flat_map(Link::pending_requests)
    }

    /// The room as the leading player last heard of it.
    pub fn view(&self) -> Option<&Snapshot> {
        self.members.links().next()?.view()
    }
}

/// What the players do.
impl DeviceSession {
    /// Makes a move. It declines while that seat has a move in flight, or is not at the `ply` that the move was chosen for.
    pub fn play(&mut self, seat: SeatIndex, play: Play, ply: u64, now: Duration) -> bool {
        let link = self.members.link_at(seat).filter(|link| link.view().is_some_and(|view| view.ply == ply));
        let sent = link.is_some_and(|link| link.play(play, now));
        self.process_outputs(now);
        sent
    }

    /// Makes a move that need not wait for those before it, as [`Link::press`] does.
    pub fn press(&mut self, seat: SeatIndex, dir: Direction, now: Duration) -> bool {
        let is_taken = self.members.link_at(seat).is_some_and(|link| link.press(dir, now));
        self.process_outputs(now);
        is_taken
    }

    /// Sends a request as the player in `seat`. With no seat it is the leader's, who may be a spectator or in no room.
    pub fn request(&mut self, seat: Option<SeatIndex>, message: impl Into<ClientMessage>, now: Duration) {
        let message = message.into();
        let link = match seat {
            Some(seat) => self.members.link_at(seat),
            None => self.members.active.first_mut().map(|leader| &mut leader.link),
        };
        link.into_iter().for_each(|link| link.request(message.clone(), now));
        self.changed |= !matches!(message, ClientMessage::Game(GameMessage::Point { .. }));
        self.process_outputs(now);
    }

    /// Seats another player on this device. Their `token` here may be newer than the session.
    pub fn add_player(&mut self, player: LocalPlayer, token: Option<Token>, now: Duration) {
        let is_new = self.plan.players.iter().all(|other| other.slot != player.slot);
        let Some(room) = self.view().filter(|_| is_new).map(|view| view.room) else { return };
        let sockets = self.members.cancel_departure(player.slot);
        self.commands.extend(sockets.into_iter().map(DriverCommand::HangUp));
        if let Some(token) = token {
            self.device.keyring.keep(Identity { place: self.plan.place.clone(), slot: player.slot, token });
        }
        self.plan.players.push(player.clone());
        self.connect(player, Goal::Join(room), false, now);
        self.process_outputs(now);
    }

    /// Has a spectator ask for a free seat.
    pub fn take_seat(&mut self, now: Duration) {
        let Some(room) = self.view().map(|view| view.room) else { return };
        self.members.active[0].arriving = true;
        self.request(None, Goal::Join(room).request(), now);
    }

    /// Gives one of the players another name or picture, which they have chosen since the session began.
    pub fn rename(&mut self, player: &LocalPlayer, now: Duration) {
        self.plan.update_player(player);
        for member in self.members.active.iter_mut().filter(|it| it.player.slot == player.slot) {
            let is_new_name = member.player.persona.name != player.persona.name;
            if member.player.adopt(&player.persona) {
                member.link.request(ConnectionMessage::Rename(player.persona.clone()), now);
                member.arriving |= is_new_name;
            }
        }
        self.process_outputs(now);
    }

    /// Gives up one of this device's seats.
    pub fn dismiss(&mut self, seat: SeatIndex, now: Duration) {
        if let Some(index) = self.members.active.iter().position(|member| member.seat() == Some(seat)) {
            let member = self.members.active.remove(index);
            self.remove_from_plan(&member.player, index == 0);
            self.begin_departures(vec![member], now);
        }
    }

    /// Gives up every seat of this device. The session lasts until the server has confirmed it.
    pub fn leave(&mut self, now: Duration) {
        let everyone = std::mem::take(&mut self.members.active);
        self.begin_departures(everyone, now);
    }

    /// Keeps the seats. The session lasts until what was asked for is confirmed, or reported as not done.
    pub fn close(&mut self, now: Duration) {
        self.members.close_all(now, |link| link.close(now));
        self.process_outputs(now);
    }

    fn begin_departures(&mut self, leavers: Vec<Member>, now: Duration) {
        leavers.into_iter().for_each(|member| self.members.begin_departure(member, now));
        self.changed = true;
        if self.members.active.is_empty() {
            self.events.push_back(SessionEvent::Ended(End::Left));
        }
        self.process_outputs(now);
    }
}

/// What the driver reports.
impl DeviceSession {
    pub fn opened(&mut self, socket: SocketId, now: Duration) {
        self.on_socket(socket, now, |link| link.opened(now));
    }

    pub fn received(&mut self, socket: SocketId, text: &str, now: Duration) {
        self.on_socket(socket, now, |link| link.received(text, now));
    }

    pub fn closed(&mut self, socket: SocketId, closure: &CloseCause, now: Duration) {
        self.server_stopped |= *closure == CloseCause::Stopping;
        let cause = match closure {
            CloseCause::Stopping => STOPPING,
            CloseCause::Failed(cause) => cause,
        };
        self.on_socket(socket, now, |link| link.closed(cause, now));
    }

    /// When [`tick`](Self::tick) next has something to do. `None` means that the session is over.
    pub fn deadline(&self) -> Option<Duration> {
        self.members.deadline()
    }

    pub fn tick(&mut self, now: Duration) {
        self.members.tick(now);
        self.process_outputs(now);
    }

    /// Call it when the player or the network is back, so that no link waits any longer.
    pub fn hurry(&mut self, now: Duration) {
        self.members.all().for_each(|member| member.link.hurry(now));
        self.process_outputs(now);
    }

    fn on_socket(&mut self, socket: SocketId, now: Duration, report: impl FnOnce(&mut Link)) {
        if let Some(member) = self.members.all().find(|member| member.socket == socket) {
            report(&mut member.link);
        }
        self.process_outputs(now);
    }
}
