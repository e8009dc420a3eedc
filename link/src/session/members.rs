//! The links of a session: those of its players, and those that are still finishing.

use std::time::Duration;

use flipshift_protocol::{SeatIndex, Token};

use crate::{End, Link, LocalPlayer, Output, PlayerSlot, SILENT, SocketId};

/// How long a link that is no longer wanted keeps trying to finish.
const CLOSING_TIME: Duration = Duration::from_secs(60);

pub(super) struct Member {
    pub player: LocalPlayer,
    pub socket: SocketId,
    pub link: Link,
    /// Its next snapshot is the first since it asked for a seat, or for a name.
    pub arriving: bool,
    /// The token of the new player whom the server has made, because it did not know this one's.
    pub new_token: Option<Token>,
}

impl Member {
    pub fn seat(&self) -> Option<SeatIndex> {
        self.link.view()?.you
    }
}

#[derive(Default)]
pub(super) struct Members {
    /// The first one leads: its view is the one shown.
    pub active: Vec<Member>,
    /// The links that are no longer wanted, each with the time at which it stops trying to finish.
    closing: Vec<(Member, Duration)>,
    /// The players who are giving up their seats, until the server confirms it.
    pub departing: Vec<LocalPlayer>,
    sockets_made: u64,
}

impl Members {
    pub fn add(&mut self, player: LocalPlayer, link: Link) {
        self.sockets_made += 1;
        let socket = SocketId(self.sockets_made);
        self.active.push(Member { player, socket, link, arriving: true, new_token: None });
    }

    /// The links of the active members.
    pub fn links(&self) -> impl Iterator<Item = &Link> {
        self.active.iter().map(|member| &member.link)
    }

    pub fn link_at(&mut self, seat: SeatIndex) -> Option<&mut Link> {
        self.active.iter_mut().find(|member| member.seat() == Some(seat)).map(|member| &mut member.link)
    }

    /// The active members, and then the closing ones.
    pub fn all(&mut self) -> impl Iterator<Item = &mut Member> {
        self.active.iter_mut().chain(self.closing.iter_mut().map(|(member, _)| member))
    }

    /// Has `member`, who is no longer active, give up their seat.
    pub fn begin_departure(&mut self, mut member: Member, now: Duration) {
        member.link.leave(now);
        self.departing.push(member.player.clone());
        self.closing.push((member, now + CLOSING_TIME));
    }

    pub fn confirm_departure(&mut self, socket: SocketId) {
        if let Some((gone, _)) = self.closing.iter().find(|(member, _)| member.socket == socket) {
            self.departing.retain(|player| player.slot != gone.player.slot);
        }
    }

    /// Stops a player from leaving, and returns the sockets that were doing so.
    pub fn cancel_departure(&mut self, slot: PlayerSlot) -> Vec<SocketId> {
        self.departing.retain(|player| player.slot != slot);
        self.closing.extract_if(.., |(it, _)| it.player.slot == slot).map(|(it, _)| it.socket).collect()
    }

    /// Has every active link `finish`, and keeps it until it has ended.
    pub fn close_all(&mut self, now: Duration, finish: impl Fn(&mut Link)) {
        for mut member in self.active.drain(..) {
            finish(&mut member.link);
            self.closing.push((member, now + CLOSING_TIME));
        }
    }

    /// The next output of any link. A closing link is forgotten once it has ended and none is left.
    pub fn next_output(&mut self) -> Option<(SocketId, Output)> {
        let next = self.all().find_map(|member| Some((member.socket, member.link.next_output()?)));
        if next.is_none() {
            self.closing.retain(|(member, _)| !member.link.has_ended());
        }
        next
    }

    pub fn deadline(&self) -> Option<Duration> {
        let closing = self.closing.iter().filter_map(|(it, until)| Some(it.link.deadline()?.min(*until)));
        self.links().filter_map(Link::deadline).chain(closing).min()
    }

    pub fn tick(&mut self, now: Duration) {
        for (member, _) in self.closing.iter_mut().filter(|(_, until)| *until <= now) {
            member.link.end(End::Unreachable(SILENT.to_owned()));
        }
        self.all().for_each(|member| member.link.tick(now));
    }
}
