//! The requests that are not yet confirmed. One is sent at a time, so that they count in order.
//!
//! Each has a number, by which a room recognises a copy. A `ping` follows each request. A server answers in order, so
//! a `pong` with no refusal before it confirms the request.

use std::{collections::VecDeque, time::Duration};

use flipshift_protocol::{
    ChallengeMessage, ClientMessage, ConnectionMessage, Envelope, LobbyMessage, PeopleMessage, RequestId,
    RoomMessage, SeatIndex, Snapshot,
};

/// Further requests are reported as not done, since the player has seen the effect of none of these.
const MAX_WAITING: usize = 64;

pub(super) struct RequestQueue {
    queue: VecDeque<QueuedRequest>,
    next_number: u64,
    head: Head,
}

struct QueuedRequest {
    message: ClientMessage,
    id: RequestId,
    /// The seat that the request is about, and who had it then.
    target: Option<(SeatIndex, String)>,
}

/// How far the first in the queue has come.
#[derive(Clone, Copy, PartialEq)]
enum Head {
    /// No server has seen it.
    Unsent,
    /// It is confirmed once the ping of this number is answered.
    Sent { ping: u64 },
    /// It may or may not have counted, and is sent again from this time on.
    InDoubt { retry_at: Option<Duration> },
}

impl RequestQueue {
    pub fn new(seed: u64) -> Self {
        // The numbers stay below 2^53, so that any reader of JSON keeps them exact.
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
        self.queue.len() >= MAX_WAITING
    }

    /// Whether a move made now would overtake a request that affects the game.
    pub fn blocks_moves(&self, view: Option<&Snapshot>) -> bool {
        let is_outdated = |it: &QueuedRequest| view.is_some_and(|view| it.is_outdated_in(view));
        self.queue.iter().any(|it| affects_game(&it.message) && !is_outdated(it))
    }

    pub fn add(&mut self, message: ClientMessage, view: Option<&Snapshot>) {
        use ClientMessage::{Connection, Room};
        use ConnectionMessage::Rename;
        use RoomMessage::{AddBot, Configure, Options, Remove, StandIn};
        let unsent = self.queue.iter_mut().skip(usize::from(self.head != Head::Unsent)).next_back();
        match (unsent.map(|last| &mut last.message), message) {
            // Each of these replaces all that the one before it set, so only the last is sent.
            (Some(last @ Room(Configure(_))), message @ Room(Configure(_)))
            | (Some(last @ Room(Options(_))), message @ Room(Options(_)))
            | (Some(last @ Connection(Rename { .. })), message @ Connection(Rename { .. })) => {
                *last = message
            }
            (_, message) => {
                // A second tap on a button that has not changed yet is dropped.
                let is_repeat = self.messages().last() == Some(&message);
                if is_repeat && !is_chat(&message) && !matches!(message, Room(AddBot { .. })) {
                    return;
                }
                let round = view.filter(|_| is_for_one_round(&message)).map(|view| view.round);
                let target = match message {
                    Room(Remove { seat } | StandIn { seat, .. }) => {
                        view.and_then(|view| Some((seat, view.seat(seat)?.name.clone())))
                    }
                    _ => None,
                };
                let id = RequestId { number: self.next_number, round };
                self.queue.push_back(QueuedRequest { message, id, target });
                self.next_number += 1;
            }
        }
    }

    /// The next request to send, if one is due. `ping` is the number of the ping that will follow it.
    pub fn take_due(&mut self, view: Option<&Snapshot>, is_moving: bool, ping: u64) -> Option<Envelope> {
        if !matches!(self.head, Head::Unsent | Head::InDoubt { retry_at: None }) {
            return None;
        }
        while self.queue.front().zip(view).is_some_and(|(first, view)| first.is_fulfilled_in(view)) {
            self.pop();
        }
        let first = self.queue.front().filter(|first| !is_moving || !affects_game(&first.message))?;
        self.head = Head::Sent { ping };
        Some(Envelope { message: first.message.clone(), wish: Some(first.id) })
    }

    /// Notes the answer to a ping, and returns whether it has confirmed a request.
    pub fn confirm(&mut self, pong: u64) -> bool {
        matches!(self.head, Head::Sent { ping } if pong >= ping) && self.pop().is_some()
    }

    /// The id of the request that has been sent and not yet answered.
    pub fn unconfirmed(&self) -> Option<RequestId> {
        self.queue.front().filter(|_| self.head != Head::Unsent).map(|first| first.id)
    }

    /// Takes the first request out of the queue.
    pub fn pop(&mut self) -> Option<ClientMessage> {
        self.head = Head::Unsent;
        self.queue.pop_front().map(|first| first.message)
    }

    /// Marks the request that was sent to be sent again: at `retry_at`, or else as soon as possible.
    pub fn send_again(&mut self, retry_at: Option<Duration>) {
        if self.head != Head::Unsent {
            self.head = Head::InDoubt { retry_at };
        }
    }

    pub fn retry_at(&self) -> Option<Duration> {
        if let Head::InDoubt { retry_at } = self.head { retry_at } else { None }
    }

    /// Drops the other requests of a player who leaves. Their rematch would start a game, only to lose it.
    pub fn keep_only_chat(&mut self) {
        if self.messages().next().is_some_and(|first| !is_chat(first)) {
            self.head = Head::Unsent;
        }
        self.queue.retain(|pending| is_chat(&pending.message));
    }
}

impl QueuedRequest {
    fn is_outdated_in(&self, view: &Snapshot) -> bool {
        self.id.round.is_some_and(|round| round != view.round)
    }

    /// Whether the request is no longer needed, because the room has changed in some other way.
    fn is_fulfilled_in(&self, view: &Snapshot) -> bool {
        let wants_rematch = view.you.and_then(|seat| view.seat(seat)).is_some_and(|it| it.rematch);
        let has_moved_on = self.is_outdated_in(view);
        match (&self.message, &self.target) {
            (ClientMessage::Room(RoomMessage::Rematch), _) => has_moved_on || wants_rematch,
            (ClientMessage::Room(RoomMessage::Start), _) => has_moved_on,
            (ClientMessage::Room(RoomMessage::AnswerClaim { seat, accept }), _) => {
                view.seat(*seat).is_none_or(|it| it.claim.is_none() || it.claim_agreed && *accept)
            }
            // The request was not meant for whoever has taken the seat since.
            (_, Some((seat, name))) => view.seat(*seat).is_none_or(|it| it.name != *name),
            _ => false,
        }
    }
}

fn is_chat(message: &ClientMessage) -> bool {
    matches!(message, ClientMessage::Chat(_))
}

/// Whether it only asks for something to look at, so that nothing is lost if it never arrives.
pub(super) fn is_query(message: &ClientMessage) -> bool {
    use ChallengeMessage::*;
    use ClientMessage::{Challenge, Chat, Connection, Game, History, Join, Lobby, Pairing, People, Room};
    use ConnectionMessage::{Hello, Knock, Ping, Rename};
    match message {
        History(_)
        | Lobby(LobbyMessage::Lobby { .. })
        | Connection(Ping)
        | Challenge(Standings { .. } | Today(_)) => true,
        People(message) => !matches!(message, PeopleMessage::Hide { .. }),
        Join(_) | Room(_) | Game(_) | Chat(_) | Pairing(_) => false,
        Lobby(LobbyMessage::QuickMatch { .. } | LobbyMessage::CancelMatch) => false,
        Connection(Hello { .. } | Knock { .. } | Rename { .. }) => false,
        Challenge(
            CreateChallenge(_)
            | Enter { .. }
            | StartChallenge { .. }
            | Strike(_)
            | CloseChallenge { .. }
            | EraseEntry { .. },
        ) => false,
    }
}

fn affects_game(message: &ClientMessage) -> bool {
    is_for_one_round(message) || matches!(message, ClientMessage::Room(RoomMessage::AnswerClaim { .. }))
}

/// Whether it must not be carried out once the room has begun another game.
fn is_for_one_round(message: &ClientMessage) -> bool {
    use RoomMessage::*;
    let ClientMessage::Room(message) = message else { return false };
    match message {
        AddBot { .. } | Configure(_) | Rematch | Remove { .. } | Resign | StandIn { .. } | Start => true,
        AnswerClaim { .. } | Leave | Options(_) | Readmit { .. } | Sync => false,
    }
}
