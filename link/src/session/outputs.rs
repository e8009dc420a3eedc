//! What a session does with the outputs of its links: seating its players in order, and going on when one is lost.

use std::{sync::Arc, time::Duration};

use flipshift_protocol::{
    ClientMessage, ErrorCode, HistoryMessage, Phase, Problem, RoomMessage, ServerMessage, Snapshot, Welcome,
};

use super::{DeviceSession, DriverCommand, Member, SessionEvent, SocketId};
use crate::{End, Goal, Hello, Identity, IdentityUpdate, Link, LocalPlayer, Output};

/// The record of a longer game is large, and is fetched only for someone who wants to see it.
const MAX_TURNS_FETCHED: u64 = 2000;

impl DeviceSession {
    pub(super) fn connect_leader(&mut self, now: Duration) {
        if let Some(leader) = self.plan.players.first().cloned() {
            self.connect(leader, self.plan.goal.clone(), self.plan.returning, now);
        }
    }

    pub(super) fn connect(&mut self, player: LocalPlayer, goal: Goal, returning: bool, now: Duration) {
        let token = self.device.keyring.token(&self.plan.place, player.slot);
        let hello = Hello { persona: player.persona.clone(), device: self.device.name.clone() };
        let mut link = Link::new(hello, token, goal, self.timing, self.seeds.u64(..), now);
        if returning {
            // Once the leader has a seat, the room is known to be there.
            link.return_only(self.view().is_some());
        }
        self.changed = true;
        self.members.add(player, link);
    }

    pub(super) fn process_outputs(&mut self, now: Duration) {
        while let Some((socket, output)) = self.members.next_output() {
            match (output, self.members.active.iter().position(|member| member.socket == socket)) {
                (Output::Connect, _) => {
                    let (place, hosted) = (self.plan.place.clone(), self.plan.hosted);
                    self.commands.push_back(DriverCommand::Dial { socket, place, hosted });
                }
                (Output::Send(message), _) => self.commands.push_back(DriverCommand::Send(socket, message)),
                (Output::Disconnect, _) => self.commands.push_back(DriverCommand::HangUp(socket)),
                (output, Some(index)) => self.on_output(index, output, now),
                (output, None) => self.on_closing_output(socket, output),
            }
        }
    }

    /// From a link that is no longer wanted, only its end and its failed requests matter.
    fn on_closing_output(&mut self, socket: SocketId, output: Output) {
        match output {
            Output::NotDone(it) => {
                self.events.push_back(SessionEvent::NotDone { message: it.message, refusal: it.refusal })
            }
            // The seat may still be held, so the player stays among the departing.
            Output::Ended(End::Unreachable(_)) => {}
            Output::Ended(End::Refused(refusal)) if refusal.code.is_temporary() => {}
            Output::Ended(_) => self.members.confirm_departure(socket),
            _ => return,
        }
        self.changed = true;
    }

    fn on_output(&mut self, index: usize, output: Output, now: Duration) {
        let leads = index == 0;
        self.changed = true;
        match output {
            Output::Welcomed(welcome) => self.on_welcome(index, welcome),
            Output::Snapshot(view) => {
                if std::mem::take(&mut self.members.active[index].arriving) {
                    self.on_arrival(index, &view, now);
                }
                if leads {
                    self.plan.follow(&view);
                    self.deal.see_snapshot(&view);
                    self.events.push_back(SessionEvent::Snapshot(view));
                    self.fetch_record(now);
                }
                self.renew_offer(index, now);
            }
            Output::Events(events) if leads => {
                events.iter().for_each(|event| self.deal.see_event(event));
                self.events.extend(events.into_iter().map(SessionEvent::Event));
                self.fetch_record(now);
                self.renew_offer(index, now);
            }
            Output::Message(ServerMessage::Record(record)) if self.record_wanted == Some(record.id) => {
                self.record = Some(Arc::from(record));
            }
            Output::Message(ServerMessage::Address { public_url }) => {
                self.welcome.iter_mut().for_each(|welcome| welcome.public_url.clone_from(&public_url));
            }
            Output::Message(message) if leads => self.events.push_back(SessionEvent::Message(message)),
            Output::Refused(refusal) => self.events.push_back(SessionEvent::Refused(refusal)),
            Output::NotDone(it) => match it.message {
                // Nobody has asked to see it yet, and whoever does will hear why it cannot be had.
                ClientMessage::History(HistoryMessage::Record { id }) if self.record_wanted == Some(id) => {}
                message => self.events.push_back(SessionEvent::NotDone { message, refusal: it.refusal }),
            },
            Output::Ended(end) => self.on_end(index, end, now),
            // The leader gets the same events and messages as the other players.
            Output::Events(_) | Output::Message(_) => {}
            Output::Confirmed | Output::Connect | Output::Send(_) | Output::Disconnect => {}
        }
    }

    fn on_welcome(&mut self, index: usize, welcome: Welcome) {
        let member = &mut self.members.active[index];
        let (place, slot, token) = (self.plan.place.clone(), member.player.slot, welcome.token.clone());
        if self.device.keyring.token(&place, slot).is_some_and(|known| known != token) {
            member.new_token = Some(token);
            return;
        }
        if member.player.adopt(&welcome.persona) {
            self.plan.update_player(&member.player);
        }
        let (identity, persona) = (Identity { place, slot, token }, welcome.persona.clone());
        self.device.keyring.keep(identity.clone());
        let borrowed_seconds = welcome.borrowed_seconds;
        self.identity_updates.push_back(IdentityUpdate::Welcomed { identity, persona, borrowed_seconds });
        (self.welcome, self.server_stopped) = (Some(welcome), false);
    }

    fn on_signed_out(&mut self, member: &Member) {
        let (place, slot) = (self.plan.place.clone(), member.player.slot);
        if let Some(token) = self.device.keyring.token(&place, slot) {
            self.device.keyring.forget(|it| it.slot == slot && it.place == place);
            let (identity, new_token) = (Identity { place, slot, token }, member.new_token.clone());
            self.identity_updates.push_back(IdentityUpdate::SignedOut { identity, new_token });
        }
    }

    /// Handles a member's first snapshot since they asked for a seat or a name.
    fn on_arrival(&mut self, index: usize, view: &Snapshot, now: Duration) {
        let asked = self.members.active[index].player.persona.name.clone();
        if let Some(given) = view.you.and_then(|seat| view.seat(seat)).map(|seat| seat.name.clone()) {
            if index == 0 && matches!(self.plan.goal, Goal::Claim(..)) {
                // Greeting the server under this device's name would rename the seat.
                let leader = &mut self.members.active[index];
                leader.player.persona.name.clone_from(&given);
                leader.link.hello.persona.name.clone_from(&given);
                self.plan.update_player(&leader.player);
                self.events.push_back(SessionEvent::Claimed(given));
            } else if given != asked && view.attempt.is_none() {
                self.events.push_back(SessionEvent::Called { asked, given });
            }
        }
        if index == 0 {
            self.plan.guesses = None;
            let mut claims = std::mem::take(&mut self.plan.other_claims).into_iter();
            let is_unconnected =
                |player: &&LocalPlayer| self.members.active.iter().all(|it| it.player.slot != player.slot);
            for player in self.plan.players.iter().filter(is_unconnected).cloned().collect::<Vec<_>>() {
                match claims.next() {
                    Some(seat) => self.waiting_to_join.push_back((player, Goal::Claim(view.room, seat))),
                    None if self.plan.returning => self.connect(player, Goal::Join(view.room), true, now),
                    None => self.waiting_to_join.push_back((player, Goal::Join(view.room))),
                }
            }
        }
        self.seat_next(now);
    }

    /// Lets the next player in, and after the last one, the bots.
    fn seat_next(&mut self, now: Duration) {
        if let Some((player, goal)) = self.waiting_to_join.pop_front() {
            self.connect(player, goal, false, now);
        } else if let Some(leader) = self.members.active.first_mut() {
            for level in self.plan.bots.drain(..) {
                leader.link.request(RoomMessage::AddBot { level }, now);
            }
        }
    }

    /// The offer of a rematch lapses with its connection, so someone who waits for a friend makes it again. That
    /// waits while a bot stands in for the friend, because the bot would accept.
    fn renew_offer(&mut self, index: usize, now: Duration) {
        let link = &mut self.members.active[index].link;
        let is_due = link.view().is_some_and(|view| {
            let has_lapsed = view.seated().any(|(seat, it)| Some(seat) == view.you && !it.rematch);
            let is_awaited = view.phase == Phase::Finished && self.plan.awaited_friend(view).is_some();
            is_awaited && has_lapsed && view.seated().all(|(_, it)| it.stand_in.is_none())
        });
        if is_due {
            link.request(RoomMessage::Rematch, now);
        }
    }

    /// Fetches the record of a game with other people at once. The server may be their computer, and off later.
    fn fetch_record(&mut self, now: Duration) {
        let Some((view, game)) = self.view().and_then(|view| Some((view, view.game_id?))) else { return };
        let people = view.contestants().iter().filter(|player| player.bot.is_none()).count();
        let has_company = people > self.plan.players.len() || view.you.is_none();
        let is_small = view.turns <= MAX_TURNS_FETCHED;
        if has_company && is_small && self.record_wanted != Some(game) {
            self.record_wanted = Some(game);
            self.members.active[0].link.request(HistoryMessage::Record { id: game }, now);
        }
    }

    /// Goes on without the member, or tries the next server for a bare code, or else ends the session.
    fn on_end(&mut self, index: usize, end: End, now: Duration) {
        let member = self.members.active.remove(index);
        if end.is_signed_out() {
            self.on_signed_out(&member);
        }
        let code = if let End::Refused(refusal) = &end { Some(refusal.code) } else { None };
        let is_found = matches!(&end, End::Refused(it) if it.challenge || it.is(&Problem::CodeOfHomework));
        let is_elsewhere =
            code == Some(ErrorCode::NoSuchRoom) && !is_found || matches!(end, End::Unreachable(_));
        let is_unseated = matches!(code, Some(ErrorCode::NotPlaying | ErrorCode::Removed));
        // The players of a device move to another window together.
        let goes_on = code != Some(ErrorCode::Replaced) && !self.members.active.is_empty();
        if goes_on || is_unseated && self.plan.players.len() > 1 {
            self.remove_from_plan(&member.player, index == 0);
            self.events.push_back(SessionEvent::Lost { name: member.player.persona.name, end });
            if self.members.active.is_empty() {
                self.waiting_to_join.clear();
                self.connect_leader(now);
            } else if member.arriving {
                self.seat_next(now);
            }
        } else if let Some(next) = self.plan.next_guess().filter(|_| is_elsewhere) {
            (self.plan, self.welcome, self.server_stopped) = (next, None, false);
            self.connect_leader(now);
        } else {
            self.members.close_all(now, |link| link.end(End::Left));
            self.events.push_back(SessionEvent::Ended(end));
        }
    }

    /// Takes a player out of the plan. If they led, the next one's view takes over.
    pub(super) fn remove_from_plan(&mut self, player: &LocalPlayer, led: bool) {
        self.plan.players.retain(|other| other.slot != player.slot);
        if let Some(view) = self.view().filter(|_| led).cloned() {
            self.deal.see_snapshot(&view);
            self.events.push_back(SessionEvent::Snapshot(Box::new(view)));
        }
    }
}
