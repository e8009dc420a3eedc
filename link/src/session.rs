//! A device's stay in one room: a link for each of its players. Every `now` is as for a [`Link`].

use std::{collections::VecDeque, sync::Arc, time::Duration};

use flipshift_protocol::{
    ClientMessage, ConnectionMessage, DealCheck, Direction, ErrorCode, GameId, GameMessage, HistoryMessage,
    Record, Refusal, RoomMessage, SeatIndex, ServerMessage, Snapshot, Welcome,
};

use crate::{
    Closure, End, Goal, Health, Identity, Keyring, Link, LocalPlayer, News, Order, Output, Plan, Play,
    SILENT, STOPPING, Status, Timing, Wire,
};

/// How long a link that is no longer wanted keeps trying to finish.
const PARTING_TIME: Duration = Duration::from_secs(60);

/// The record of a longer game is large, and is fetched only for someone who wants to see it.
const MOST_TURNS_FETCHED: u64 = 2000;

pub struct Session {
    plan: Plan,
    keyring: Keyring,
    timing: Timing,
    seeds: fastrand::Rng,
    wires_made: u64,
    /// The first one leads: its view is the one shown.
    members: Vec<Member>,
    /// Those who take their seats after the members, one at a time so that they sit in this order.
    queueing: VecDeque<(LocalPlayer, Goal)>,
    /// The links that are no longer wanted, each with the time at which it stops trying to finish.
    parting: Vec<(Member, Duration)>,
    /// Those who are giving up their seats, until the server confirms it.
    departing: Vec<LocalPlayer>,
    welcome: Option<Welcome>,
    server_stopped: bool,
    deal: DealCheck,
    record: Option<Arc<Record>>,
    /// The last game whose record was asked for.
    fetch: Option<GameId>,
    changed: bool,
    last_health: Health,
    orders: VecDeque<Order>,
    news: VecDeque<News>,
}

struct Member {
    player: LocalPlayer,
    wire: Wire,
    link: Link,
    /// Its next snapshot is the first since it asked for a seat, or for a name.
    arriving: bool,
}

impl Member {
    fn seat(&self) -> Option<SeatIndex> {
        self.link.view()?.you
    }
}

impl Session {
    /// Starts connecting. `seed` is for the jitter of retries.
    pub fn new(plan: Plan, keyring: Keyring, timing: Timing, seed: u64, now: Duration) -> Self {
        let mut session = Self {
            plan,
            keyring,
            timing,
            seeds: fastrand::Rng::with_seed(seed),
            wires_made: 0,
            members: Vec::new(),
            queueing: VecDeque::new(),
            parting: Vec::new(),
            departing: Vec::new(),
            welcome: None,
            server_stopped: false,
            deal: DealCheck::default(),
            record: None,
            fetch: None,
            changed: false,
            last_health: Health::Sound,
            orders: VecDeque::new(),
            news: VecDeque::new(),
        };
        session.connect_leader(now);
        session.settle(now);
        session
    }

    /// Gives up the seats that the players of `plan` have in its room, as an earlier session could not.
    pub fn to_leave(plan: Plan, keyring: Keyring, timing: Timing, seed: u64, now: Duration) -> Self {
        let mut session = Self::new(Plan { players: Vec::new(), ..plan.clone() }, keyring, timing, seed, now);
        for player in plan.players {
            session.connect(player, plan.goal.clone(), true, now);
        }
        session.leave(now);
        session
    }

    pub fn next_order(&mut self) -> Option<Order> {
        self.orders.pop_front()
    }

    pub fn next_news(&mut self) -> Option<News> {
        self.news.pop_front()
    }

    /// Whether there has been news, or another status, since this was last asked.
    pub fn take_change(&mut self) -> bool {
        let health = self.health();
        (std::mem::replace(&mut self.last_health, health) != health) | std::mem::take(&mut self.changed)
    }

    pub fn status(&self) -> Status {
        Status {
            plan: self.plan.clone(),
            view: self.view().cloned(),
            seats: self.members.iter().filter_map(Member::seat).collect(),
            in_flight: self.links().find_map(Link::in_flight),
            keys_behind: self.links().flat_map(Link::keys_behind).collect(),
            wishes: self.wishes().cloned().collect(),
            departing: self.departing.clone(),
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
        match self.links().any(Link::is_reconnecting) {
            true if self.server_stopped => Health::ServerStopped,
            true => Health::Reconnecting,
            false if self.links().any(Link::is_retrying_move) => Health::RetryingMove,
            false => Health::Sound,
        }
    }

    /// The requests that are not yet confirmed.
    pub fn wishes(&self) -> impl Iterator<Item = &ClientMessage> {
        self.links().flat_map(Link::wishes)
    }

    /// The room as the leading player last heard of it.
    pub fn view(&self) -> Option<&Snapshot> {
        self.links().next()?.view()
    }

    fn links(&self) -> impl Iterator<Item = &Link> {
        self.members.iter().map(|member| &member.link)
    }
}

/// What the players do.
impl Session {
    /// Declines while that seat has a move in flight, or is not at the `ply` that the move was chosen for.
    pub fn play(&mut self, seat: SeatIndex, play: Play, ply: u64, now: Duration) -> bool {
        let link = self.link_at(seat).filter(|link| link.view().is_some_and(|view| view.ply == ply));
        let sent = link.is_some_and(|link| link.play(play, now));
        self.settle(now);
        sent
    }

    /// See [`Link::press`].
    pub fn press(&mut self, seat: SeatIndex, dir: Direction, now: Duration) -> bool {
        let is_taken = self.link_at(seat).is_some_and(|link| link.press(dir, now));
        self.settle(now);
        is_taken
    }

    /// Asks as the player in `seat`, or with none as the leader, who may be a spectator or in no room.
    pub fn request(&mut self, seat: Option<SeatIndex>, message: impl Into<ClientMessage>, now: Duration) {
        let message = message.into();
        let link = match seat {
            Some(seat) => self.link_at(seat),
            None => self.members.first_mut().map(|leader| &mut leader.link),
        };
        link.into_iter().for_each(|link| link.request(message.clone(), now));
        self.changed |= !matches!(message, ClientMessage::Game(GameMessage::Point { .. }));
        self.settle(now);
    }

    /// Seats another player on this device.
    pub fn add_player(&mut self, player: LocalPlayer, now: Duration) {
        let is_new = self.plan.players.iter().all(|other| other.slot != player.slot);
        let Some(room) = self.view().filter(|_| is_new).map(|view| view.room) else { return };
        // If they are still leaving, they have thought better of it.
        self.departing.retain(|other| other.slot != player.slot);
        for (earlier, _) in self.parting.extract_if(.., |(it, _)| it.player.slot == player.slot) {
            self.orders.push_back(Order::HangUp(earlier.wire));
        }
        self.plan.players.push(player.clone());
        self.connect(player, Goal::Join(room), false, now);
        self.settle(now);
    }

    /// Has a spectator ask for a free seat.
    pub fn take_seat(&mut self, now: Duration) {
        let Some(room) = self.view().map(|view| view.room) else { return };
        self.members[0].arriving = true;
        self.request(None, Goal::Join(room).request(), now);
    }

    pub fn rename_owner(&mut self, name: &str, now: Duration) {
        self.plan.rename_owner(name);
        for owner in self.members.iter_mut().filter(|it| it.player.is_owner() && it.player.name != name) {
            name.clone_into(&mut owner.player.name);
            owner.link.request(ConnectionMessage::Rename { name: name.to_owned() }, now);
            owner.arriving = true;
        }
        self.settle(now);
    }

    /// Gives up one of this device's seats.
    pub fn dismiss(&mut self, seat: SeatIndex, now: Duration) {
        if let Some(index) = self.members.iter().position(|member| member.seat() == Some(seat)) {
            let member = self.members.remove(index);
            self.forget(&member.player, index == 0);
            self.see_off(vec![member], now);
        }
    }

    /// Gives up every seat of this device. The session lasts until the server has confirmed it.
    pub fn leave(&mut self, now: Duration) {
        let everyone = std::mem::take(&mut self.members);
        self.see_off(everyone, now);
    }

    /// Keeps the seats. The session lasts until what was asked for is confirmed, or reported as not done.
    pub fn close(&mut self, now: Duration) {
        for mut member in std::mem::take(&mut self.members) {
            member.link.close(now);
            self.parting.push((member, now + PARTING_TIME));
        }
        self.settle(now);
    }

    fn see_off(&mut self, leavers: Vec<Member>, now: Duration) {
        for mut member in leavers {
            member.link.leave(now);
            self.departing.push(member.player.clone());
            self.parting.push((member, now + PARTING_TIME));
        }
        self.changed = true;
        if self.members.is_empty() {
            self.news.push_back(News::Ended(End::Left));
        }
        self.settle(now);
    }

    fn link_at(&mut self, seat: SeatIndex) -> Option<&mut Link> {
        self.members.iter_mut().find(|member| member.seat() == Some(seat)).map(|member| &mut member.link)
    }
}

/// What the driver reports.
impl Session {
    pub fn opened(&mut self, wire: Wire, now: Duration) {
        self.on_wire(wire, now, |link| link.opened(now));
    }

    pub fn received(&mut self, wire: Wire, text: &str, now: Duration) {
        self.on_wire(wire, now, |link| link.received(text, now));
    }

    pub fn closed(&mut self, wire: Wire, closure: &Closure, now: Duration) {
        self.server_stopped |= *closure == Closure::Stopping;
        let cause = match closure {
            Closure::Stopping => STOPPING,
            Closure::Failed(cause) => cause,
        };
        self.on_wire(wire, now, |link| link.closed(cause, now));
    }

    /// When [`tick`](Self::tick) next has something to do. With none, the session is over.
    pub fn deadline(&self) -> Option<Duration> {
        let parting = self.parting.iter().filter_map(|(it, until)| Some(it.link.deadline()?.min(*until)));
        self.links().filter_map(Link::deadline).chain(parting).min()
    }

    pub fn tick(&mut self, now: Duration) {
        for (member, _) in self.parting.iter_mut().filter(|(_, until)| *until <= now) {
            member.link.end(End::Unreachable(SILENT.to_owned()));
        }
        self.everyone().for_each(|member| member.link.tick(now));
        self.settle(now);
    }

    /// The player or the network is back.
    pub fn hurry(&mut self, now: Duration) {
        self.everyone().for_each(|member| member.link.hurry(now));
        self.settle(now);
    }

    fn on_wire(&mut self, wire: Wire, now: Duration, report: impl FnOnce(&mut Link)) {
        if let Some(member) = self.everyone().find(|member| member.wire == wire) {
            report(&mut member.link);
        }
        self.settle(now);
    }

    fn everyone(&mut self) -> impl Iterator<Item = &mut Member> {
        self.members.iter_mut().chain(self.parting.iter_mut().map(|(member, _)| member))
    }
}

/// What follows from the links' outputs.
impl Session {
    fn connect_leader(&mut self, now: Duration) {
        if let Some(leader) = self.plan.players.first().cloned() {
            self.connect(leader, self.plan.goal.clone(), self.plan.returning, now);
        }
    }

    fn connect(&mut self, player: LocalPlayer, goal: Goal, returning: bool, now: Duration) {
        let token = self.keyring.token(&self.plan.place, player.slot);
        let mut link = Link::new(player.name.clone(), token, goal, self.timing, self.seeds.u64(..), now);
        if returning {
            // Once the leader has a seat, the room is known to be there.
            link.return_only(self.view().is_some());
        }
        self.wires_made += 1;
        self.changed = true;
        self.members.push(Member { player, wire: Wire(self.wires_made), link, arriving: true });
    }

    fn settle(&mut self, now: Duration) {
        loop {
            let next = self.everyone().find_map(|member| Some((member.wire, member.link.next_output()?)));
            let Some((wire, output)) = next else { break };
            match (output, self.members.iter().position(|member| member.wire == wire)) {
                (Output::Connect, _) => {
                    let (place, hosted) = (self.plan.place.clone(), self.plan.hosted);
                    self.orders.push_back(Order::Dial { wire, place, hosted });
                }
                (Output::Send(message), _) => self.orders.push_back(Order::Send(wire, message)),
                (Output::Disconnect, _) => self.orders.push_back(Order::HangUp(wire)),
                (output, Some(index)) => self.hear(index, output, now),
                (output, None) => self.hear_from_parting(wire, output),
            }
        }
        self.parting.retain(|(member, _)| !member.link.has_ended());
    }

    fn hear_from_parting(&mut self, wire: Wire, output: Output) {
        match output {
            Output::NotDone(it) => {
                self.news.push_back(News::NotDone { message: it.message, refusal: it.refusal })
            }
            Output::Ended(End::Unreachable(_)) => {}
            Output::Ended(End::Refused(no)) if is_passing(&no) => {}
            Output::Ended(_) => {
                let gone =
                    self.parting.iter().find(|(member, _)| member.wire == wire).map(|it| it.0.player.slot);
                self.departing.retain(|player| Some(player.slot) != gone);
            }
            _ => return,
        }
        self.changed = true;
    }

    fn hear(&mut self, index: usize, output: Output, now: Duration) {
        let leads = index == 0;
        self.changed = true;
        match output {
            Output::Welcomed(welcome) => {
                let (place, slot) = (self.plan.place.clone(), self.members[index].player.slot);
                let identity = Identity { place, slot, token: welcome.token.clone() };
                self.keyring.keep(identity.clone());
                self.orders.push_back(Order::Keep(identity));
                (self.welcome, self.server_stopped) = (Some(welcome), false);
            }
            Output::Snapshot(view) => {
                if std::mem::take(&mut self.members[index].arriving) {
                    self.arrive(index, &view, now);
                }
                if leads {
                    self.plan.goal = view.you.map_or(Goal::Watch(view.room), |_| Goal::Join(view.room));
                    self.plan.returning = view.you.is_some();
                    self.deal.see_snapshot(&view);
                    self.news.push_back(News::Snapshot(view));
                    self.fetch_record(now);
                }
            }
            Output::Events(events) if leads => {
                events.iter().for_each(|event| self.deal.see_event(event));
                self.news.extend(events.into_iter().map(News::Event));
                self.fetch_record(now);
            }
            Output::Message(ServerMessage::Record(record)) if self.fetch == Some(record.id) => {
                self.record = Some(Arc::from(record));
            }
            Output::Message(ServerMessage::Address { public_url }) => {
                self.welcome.iter_mut().for_each(|welcome| welcome.public_url.clone_from(&public_url));
            }
            Output::Message(message) if leads => self.news.push_back(News::Message(message)),
            Output::Refused(refusal) => self.news.push_back(News::Refused(refusal)),
            Output::NotDone(it) => match it.message {
                // Nobody has asked to see it yet, and whoever does will hear why it cannot be had.
                ClientMessage::History(HistoryMessage::Record { id }) if self.fetch == Some(id) => {}
                message => self.news.push_back(News::NotDone { message, refusal: it.refusal }),
            },
            Output::Ended(end) => self.lose(index, end, now),
            _ => {}
        }
    }

    fn arrive(&mut self, index: usize, view: &Snapshot, now: Duration) {
        let asked = self.members[index].player.name.clone();
        if let Some(given) = view.you.and_then(|seat| view.seat(seat)).map(|seat| seat.name.clone()) {
            if index == 0 && matches!(self.plan.goal, Goal::Claim(..)) {
                // Greeting the server under this device's name would rename the seat.
                self.plan.rename_owner(&given);
                self.members[index].player.name.clone_from(&given);
                self.members[index].link.adopt_name(given.clone());
                self.news.push_back(News::Claimed(given));
            } else if given != asked && view.attempt.is_none() {
                self.news.push_back(News::Called { asked, given });
            }
        }
        if index == 0 {
            self.plan.guesses = None;
            let mut claims = std::mem::take(&mut self.plan.other_claims).into_iter();
            let is_out = |player: &&LocalPlayer| self.members.iter().all(|it| it.player.slot != player.slot);
            for player in self.plan.players.iter().filter(is_out).cloned().collect::<Vec<_>>() {
                match claims.next() {
                    Some(seat) => self.queueing.push_back((player, Goal::Claim(view.room, seat))),
                    None if self.plan.returning => self.connect(player, Goal::Join(view.room), true, now),
                    None => self.queueing.push_back((player, Goal::Join(view.room))),
                }
            }
        }
        self.seat_next(now);
    }

    /// Lets the next player in, and after the last one, the bots.
    fn seat_next(&mut self, now: Duration) {
        if let Some((player, goal)) = self.queueing.pop_front() {
            self.connect(player, goal, false, now);
        } else if let Some(leader) = self.members.first_mut() {
            for level in self.plan.bots.drain(..) {
                leader.link.request(RoomMessage::AddBot { level }, now);
            }
        }
    }

    /// Someone else's computer may be the server, and may be off by the time that the replay is wanted.
    fn fetch_record(&mut self, now: Duration) {
        let Some((view, game)) = self.view().and_then(|view| Some((view, view.game_id?))) else { return };
        let people = view.contestants().iter().filter(|player| player.bot.is_none()).count();
        let has_company = people > self.plan.players.len() || view.you.is_none();
        let is_small = view.turns <= MOST_TURNS_FETCHED;
        if has_company && is_small && self.fetch != Some(game) {
            self.fetch = Some(game);
            self.members[0].link.request(HistoryMessage::Record { id: game }, now);
        }
    }

    fn lose(&mut self, index: usize, end: End, now: Duration) {
        let member = self.members.remove(index);
        let code = if let End::Refused(refusal) = &end { Some(refusal.code) } else { None };
        let is_challenge = matches!(&end, End::Refused(refusal) if refusal.challenge);
        let is_elsewhere =
            code == Some(ErrorCode::NoSuchRoom) && !is_challenge || matches!(end, End::Unreachable(_));
        let is_unseated = matches!(code, Some(ErrorCode::NotPlaying | ErrorCode::Removed));
        // The players of a device move to another window together.
        let goes_on = code != Some(ErrorCode::Replaced) && !self.members.is_empty();
        if goes_on || is_unseated && self.plan.players.len() > 1 {
            self.forget(&member.player, index == 0);
            self.news.push_back(News::Lost { name: member.player.name, end });
            if self.members.is_empty() {
                self.queueing.clear();
                self.connect_leader(now);
            } else if member.arriving {
                self.seat_next(now);
            }
        } else if let Some(next) = self.plan.next_guess().filter(|_| is_elsewhere) {
            (self.plan, self.welcome, self.server_stopped) = (next, None, false);
            self.connect_leader(now);
        } else {
            for mut other in std::mem::take(&mut self.members) {
                other.link.end(End::Left);
                self.parting.push((other, now));
            }
            self.news.push_back(News::Ended(end));
        }
    }

    /// Takes a player out of the plan. If they led, the next one's view takes over.
    fn forget(&mut self, player: &LocalPlayer, led: bool) {
        self.plan.players.retain(|other| other.slot != player.slot);
        if let Some(view) = self.view().filter(|_| led).cloned() {
            self.deal.see_snapshot(&view);
            self.news.push_back(News::Snapshot(Box::new(view)));
        }
    }
}

fn is_passing(refusal: &Refusal) -> bool {
    matches!(refusal.code, ErrorCode::RateLimited | ErrorCode::Unavailable)
}
