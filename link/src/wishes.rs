//! The requests that are not yet confirmed. One is on its way at a time, so they count in order.
//!
//! Each has a number, by which a room knows a copy. A `ping` follows it, and as a server answers in order, that
//! `pong` with no refusal before it confirms the request.

use std::{collections::VecDeque, time::Duration};

use flipshift_protocol::{
    ChallengeMessage, ClientMessage, ConnectionMessage, Envelope, LobbyMessage, RoomMessage, SeatIndex,
    Snapshot, Wish,
};

/// More would have been asked for blind.
const MOST_WAITING: usize = 64;

pub(crate) struct Wishes {
    queue: VecDeque<Pending>,
    next_number: u64,
    head: Head,
}

struct Pending {
    message: ClientMessage,
    wish: Wish,
    /// Who had the seat that it is about.
    target: Option<(SeatIndex, String)>,
}

/// How far the first in the queue has come.
#[derive(Clone, Copy, PartialEq)]
enum Head {
    Unsent,
    /// It is confirmed once this many pongs have come on its socket.
    Sent {
        pongs: u64,
    },
    /// It may or may not have counted, and is sent again from this time on.
    InDoubt {
        retry_at: Option<Duration>,
    },
}

impl Wishes {
    pub fn new(seed: u64) -> Self {
        // Below 2^53, so that any reader of JSON keeps it exact.
        let next_number = fastrand::Rng::with_seed(seed).u64(..1 << 52);
        Self { queue: VecDeque::new(), next_number, head: Head::Unsent }
    }

    pub fn messages(&self) -> impl Iterator<Item = &ClientMessage> {
        self.queue.iter().map(|pending| &pending.message)
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.queue.len() >= MOST_WAITING
    }

    /// Whether a move made now would overtake something that bears on the game.
    pub fn holds_up_moves(&self, view: Option<&Snapshot>) -> bool {
        self.queue
            .iter()
            .any(|it| bears_on_game(&it.message) && !view.is_some_and(|view| it.is_outdated_in(view)))
    }

    pub fn add(&mut self, message: ClientMessage, view: Option<&Snapshot>) {
        use ClientMessage::{Connection, Room};
        use ConnectionMessage::Rename;
        use RoomMessage::{AddBot, Configure, Options, Remove, StandIn};
        let unsent = self.queue.iter_mut().skip(usize::from(self.head != Head::Unsent)).next_back();
        match (unsent.map(|last| &mut last.message), message) {
            // Each of these says all that there is to say, so the last one will do.
            (Some(last @ Room(Configure(_))), message @ Room(Configure(_)))
            | (Some(last @ Room(Options(_))), message @ Room(Options(_)))
            | (Some(last @ Connection(Rename { .. })), message @ Connection(Rename { .. })) => {
                *last = message
            }
            (_, message) => {
                // A second tap on a button that has not changed yet.
                let is_repeat = self.messages().last() == Some(&message);
                if is_repeat && !is_remark(&message) && !matches!(message, Room(AddBot { .. })) {
                    return;
                }
                let round = view.filter(|_| is_for_one_round(&message)).map(|view| view.round);
                let seat = if let Room(Remove { seat } | StandIn { seat, .. }) = message {
                    Some(seat)
                } else {
                    None
                };
                let target = seat.and_then(|seat| Some((seat, view?.seat(seat)?.name.clone())));
                self.queue.push_back(Pending {
                    message,
                    wish: Wish { number: self.next_number, round },
                    target,
                });
                self.next_number += 1;
            }
        }
    }

    /// The next to send, if one is due. `pongs` is how many will have come when the ping behind it is answered.
    pub fn take_due(&mut self, view: Option<&Snapshot>, is_moving: bool, pongs: u64) -> Option<Envelope> {
        if !matches!(self.head, Head::Unsent | Head::InDoubt { retry_at: None }) {
            return None;
        }
        while self.queue.pop_front_if(|first| view.is_some_and(|view| first.is_fulfilled_in(view))).is_some()
        {
            self.head = Head::Unsent;
        }
        let first = self.queue.front().filter(|first| !is_moving || !bears_on_game(&first.message))?;
        self.head = Head::Sent { pongs };
        Some(Envelope { message: first.message.clone(), wish: Some(first.wish) })
    }

    /// Says whether that has confirmed one.
    pub fn confirm(&mut self, pongs: u64) -> bool {
        matches!(self.head, Head::Sent { pongs: needed } if pongs >= needed) && self.settle().is_some()
    }

    /// The one that has been sent, whose fate is not known.
    pub fn unconfirmed(&self) -> Option<Wish> {
        self.queue.front().filter(|_| self.head != Head::Unsent).map(|first| first.wish)
    }

    /// Takes the first out, as its fate is known.
    pub fn settle(&mut self) -> Option<ClientMessage> {
        self.head = Head::Unsent;
        self.queue.pop_front().map(|first| first.message)
    }

    /// Has the one that was sent go again: at this time, or with none, as soon as it can.
    pub fn doubt(&mut self, retry_at: Option<Duration>) {
        if self.head != Head::Unsent {
            self.head = Head::InDoubt { retry_at };
        }
    }

    pub fn retry_at(&self) -> Option<Duration> {
        if let Head::InDoubt { retry_at } = self.head { retry_at } else { None }
    }

    /// For a player who leaves. A rematch that was still to be asked for would start a game, only to lose it.
    pub fn keep_only_remarks(&mut self) {
        if self.messages().next().is_some_and(|first| !is_remark(first)) {
            self.head = Head::Unsent;
        }
        self.queue.retain(|pending| is_remark(&pending.message));
    }
}

impl Pending {
    fn is_outdated_in(&self, view: &Snapshot) -> bool {
        self.wish.round.is_some_and(|round| round != view.round)
    }

    /// Whether the room has come to what was wanted in some other way.
    fn is_fulfilled_in(&self, view: &Snapshot) -> bool {
        let own = view.you.and_then(|seat| view.seat(seat));
        let has_moved_on = self.is_outdated_in(view);
        match (&self.message, &self.target) {
            (ClientMessage::Room(RoomMessage::Rematch), _) => {
                has_moved_on || own.is_some_and(|it| it.rematch)
            }
            (ClientMessage::Room(RoomMessage::Start), _) => has_moved_on,
            (ClientMessage::Room(RoomMessage::AnswerClaim { seat, accept }), _) => {
                view.seat(*seat).is_none_or(|it| it.claim.is_none() || it.claim_agreed && *accept)
            }
            // Whoever has that seat by now was not meant.
            (_, Some((seat, name))) => view.seat(*seat).is_none_or(|it| it.name != *name),
            _ => false,
        }
    }
}

fn is_remark(message: &ClientMessage) -> bool {
    matches!(message, ClientMessage::Chat(_))
}

/// Whether it only asks for something to look at, so that nothing is lost with it.
pub(crate) fn is_question(message: &ClientMessage) -> bool {
    matches!(
        message,
        ClientMessage::History(_)
            | ClientMessage::Lobby(LobbyMessage::Lobby { .. })
            | ClientMessage::Connection(ConnectionMessage::Ping)
            | ClientMessage::Challenge(ChallengeMessage::Standings { .. } | ChallengeMessage::Today(_))
    )
}

fn bears_on_game(message: &ClientMessage) -> bool {
    is_for_one_round(message) || matches!(message, ClientMessage::Room(RoomMessage::AnswerClaim { .. }))
}

fn is_for_one_round(message: &ClientMessage) -> bool {
    use RoomMessage::{AddBot, Configure, Rematch, Remove, Resign, StandIn, Start};
    matches!(
        message,
        ClientMessage::Room(
            AddBot { .. } | Configure(_) | Rematch | Remove { .. } | Resign | StandIn { .. } | Start
        )
    )
}
