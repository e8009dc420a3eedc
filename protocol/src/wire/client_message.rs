//! The messages that a client sends.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, de::Error as _};
use strum::{IntoStaticStr, VariantNames};

use crate::{
    CellIndex, Direction, EntrantNumber, ErrorCode, GameId, Level, NewChallenge, PROTOCOL, Persona, Problem,
    Reaction, RequestId, RoomOptions, SeatIndex, Setup, Strike, Today, Token,
};

/// Declares `ClientMessage` with one variant for each group, so that no group can be left out of its parser.
macro_rules! groups {
    ($($variant:ident($group:ty),)*) => {
        /// A message from a client, well formed but otherwise unchecked. The groups do not show in the JSON.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(untagged)]
        pub enum ClientMessage {
            $($variant($group),)*
        }

        impl ClientMessage {
            /// Every `type` that a client may send.
            pub fn types() -> impl Iterator<Item = &'static str> {
                [$(<$group>::VARIANTS),*].into_iter().flatten().copied()
            }

            /// Its `type` in the JSON.
            pub fn kind(&self) -> &'static str {
                match self {
                    $(Self::$variant(message) => message.into(),)*
                }
            }

            fn of_type(kind: &str, text: &str) -> serde_json::Result<Self> {
                $(if <$group>::VARIANTS.contains(&kind) {
                    return serde_json::from_str(text).map(Self::$variant);
                })*
                let known = Self::types().collect::<Vec<_>>().join("`, `");
                Err(serde_json::Error::custom(format_args!("unknown type `{kind}`, expected one of `{known}`")))
            }
        }

        $(impl From<$group> for ClientMessage {
            fn from(message: $group) -> Self {
                Self::$variant(message)
            }
        })*
    };
}

groups! {
    Connection(ConnectionMessage),
    Join(JoinMessage),
    Room(RoomMessage),
    Game(GameMessage),
    Chat(ChatMessage),
    Lobby(LobbyMessage),
    History(HistoryMessage),
    Challenge(ChallengeMessage),
    Pairing(PairingMessage),
    People(PeopleMessage),
}

/// Who the connection is, and whether it is alive.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ConnectionMessage {
    Hello {
        protocol: u64,
        #[serde(flatten)]
        persona: Persona,
        #[serde(skip_serializing_if = "Option::is_none")]
        token: Option<Token>,
        /// What to call a new player's first device, such as "Firefox on Android".
        #[serde(default, skip_serializing_if = "String::is_empty")]
        device: String,
    },
    /// Asks whose room it is, and lets it know that someone is on the way. It may come before `hello`.
    Knock {
        room: String,
    },
    /// Changes the name and the picture of the `hello`, also in the sender's room.
    Rename(Persona),
    Ping,
}

/// Gets the sender into a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum JoinMessage {
    Create(Setup),
    /// Sits down at the table that the sender shares with a friend, and makes it if there is none.
    PlayAgain {
        with: String,
        /// A new room needs the key, on a server that has one.
        #[serde(skip_serializing_if = "Option::is_none")]
        key: Option<Token>,
    },
    Join {
        room: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        watch: Option<bool>,
        /// Takes no new seat while one is offline, which may be the same person's on another device.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        ask_first: bool,
    },
    /// Comes back to the player's own seat. Unlike `join`, it never takes a new one.
    Return {
        room: String,
        /// Gives the seat up without coming back to it, so that a game which began meanwhile stays `unseen`.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        leave: bool,
    },
    /// Asks for an offline seat, as someone who changed device does.
    Claim {
        room: String,
        #[serde(deserialize_with = "index")]
        seat: SeatIndex,
    },
    /// Asks for a seat as `claim` does, even one that is online. Then the seat's own player decides.
    TakeOver {
        room: String,
        #[serde(deserialize_with = "index")]
        seat: SeatIndex,
    },
}

/// Asks something of the room that the sender is in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RoomMessage {
    /// Host only: new settings and seats. A finished room goes back to waiting.
    Configure(Setup),
    /// Host only: changes the room's options, at any time.
    Options(RoomOptions),
    /// Host only: the bot takes the next free seat.
    AddBot {
        level: Level,
    },
    /// Has a bot play an absent seat until its owner returns.
    StandIn {
        #[serde(deserialize_with = "index")]
        seat: SeatIndex,
        level: Level,
    },
    Start,
    /// Frees a seat: the host may between games, and anyone seated may once it is absent.
    Remove {
        #[serde(deserialize_with = "index")]
        seat: SeatIndex,
    },
    /// Host only: lets a removed player in again. With no `name`, it lets all of them in.
    Readmit {
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<String>,
    },
    AnswerClaim {
        #[serde(deserialize_with = "index")]
        seat: SeatIndex,
        accept: bool,
    },
    Rematch,
    Resign,
    Sync,
    Leave,
}

/// A move in the running game, or the pointer of the player who is about to make one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum GameMessage {
    Flip {
        #[serde(deserialize_with = "index")]
        cell: CellIndex,
        #[serde(default, deserialize_with = "count", skip_serializing_if = "Option::is_none")]
        ply: Option<u64>,
    },
    Shift {
        dir: Direction,
        #[serde(default, deserialize_with = "count", skip_serializing_if = "Option::is_none")]
        ply: Option<u64>,
    },
    /// A `shift` that is dropped if it moves nothing. With no `ply`, it follows the connection's last key.
    Key {
        dir: Direction,
        #[serde(default, deserialize_with = "count", skip_serializing_if = "Option::is_none")]
        ply: Option<u64>,
    },
    /// Takes the last move back, where the settings allow that.
    Undo {
        #[serde(default, deserialize_with = "count", skip_serializing_if = "Option::is_none")]
        ply: Option<u64>,
        /// An undo leaves `ply` as it is, so only this tells a second one from a copy of the first.
        #[serde(default, deserialize_with = "count", skip_serializing_if = "Option::is_none")]
        turns: Option<u64>,
    },
    /// The card under the mover's pointer. It is never answered.
    Point {
        #[serde(deserialize_with = "index")]
        cell: CellIndex,
    },
}

/// Says something to the room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ChatMessage {
    Chat { text: String },
    React { reaction: Reaction },
}

/// Looks for strangers to play with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum LobbyMessage {
    /// Asks for a page of the lobby, now and whenever it changes.
    Lobby {
        #[serde(default, deserialize_with = "index")]
        page: usize,
    },
    /// Waits for someone else who wants the same mode.
    QuickMatch {
        mode: String,
    },
    CancelMatch,
}

/// Asks about finished games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum HistoryMessage {
    History {
        #[serde(default, deserialize_with = "index")]
        page: usize,
    },
    /// Asks for a page of the history, with how each game ended.
    Results {
        #[serde(default, deserialize_with = "index")]
        page: usize,
    },
    Record {
        id: GameId,
    },
    /// Asks for one of the sender's own finished games without its seed, which a challenge may still need.
    Review {
        id: GameId,
    },
}

/// Makes, enters, follows or runs a challenge.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ChallengeMessage {
    CreateChallenge(NewChallenge),
    /// Begins the sender's one attempt, or returns to it.
    Enter {
        challenge: String,
    },
    /// Asks for a challenge, now and whenever it changes.
    Standings {
        challenge: String,
    },
    /// Asks for the challenge of the day, now and whenever it changes.
    Today(Today),
    /// Owner only: begins the countdown of a challenge that is held.
    StartChallenge {
        challenge: String,
    },
    /// Owner only: hides an entry or its name, or shows it again.
    Strike(Strike),
    /// Owner only: ends the challenge early.
    CloseChallenge {
        challenge: String,
    },
    /// Owner only: erases an entry for good.
    EraseEntry {
        challenge: String,
        entrant: EntrantNumber,
    },
}

/// Brings a player to another device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PairingMessage {
    /// Asks for a code, which replaces the connection's earlier one.
    Pair,
    /// Comes from the new device, with that code.
    PairWith {
        code: Token,
        #[serde(default)]
        device: String,
    },
    AnswerPair {
        accept: bool,
        /// Others use that device, so its token is a lesser one and ends by itself.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        borrowed: bool,
    },
}

/// Asks whom the sender has played with, and what they have on this server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PeopleMessage {
    People {
        /// Lists those who are hidden instead.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        hidden: bool,
    },
    Rivalry {
        with: String,
    },
    /// Takes someone off the sender's list, or puts them back. The answer is their `rivalry`.
    Hide {
        id: String,
        hidden: bool,
    },
    Overview,
}

/// A message as it is sent, with its number if it has one.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Envelope {
    #[serde(flatten)]
    pub message: ClientMessage,
    #[serde(flatten)]
    pub wish: Option<RequestId>,
}

impl<M: Into<ClientMessage>> From<M> for Envelope {
    fn from(message: M) -> Self {
        Self { message: message.into(), wish: None }
    }
}

impl Envelope {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("messages have only string keys")
    }
}

impl ClientMessage {
    /// Reads one text frame, or says what is wrong with it.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let bad = |text: String| Problem::bad_request(ErrorCode::BadMessage, text);
        // Serde would also read a message from an array.
        if !text.trim_start().starts_with('{') {
            return Err(bad("A message is one JSON object.".into()));
        }
        #[derive(Deserialize)]
        struct Tag<'a> {
            #[serde(rename = "type", borrow)]
            kind: Cow<'a, str>,
        }
        let parsed = serde_json::from_str(text).and_then(|tag: Tag| Self::of_type(&tag.kind, text));
        if matches!(parsed, Ok(Self::Connection(ConnectionMessage::Hello { .. })) | Err(_)) {
            check_protocol(text)?;
        }
        parsed.map_err(|cause| bad(format!("The message could not be read: {cause}.")))
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("messages have only string keys")
    }
}

/// Another protocol's `hello` may have another shape, so its version is read on its own.
fn check_protocol(text: &str) -> Result<(), Problem> {
    #[derive(Deserialize)]
    #[serde(tag = "type", rename_all = "snake_case")]
    enum Greeting {
        Hello { protocol: i64 },
    }
    match serde_json::from_str(text) {
        Ok(Greeting::Hello { protocol }) if u64::try_from(protocol) != Ok(PROTOCOL) => {
            Err(Problem::UnsupportedProtocol { spoken: PROTOCOL, wanted: protocol })
        }
        _ => Ok(()),
    }
}

/// A negative whole number has the right type and a wrong value, so it becomes one that is never
/// right and is refused by the rules, not by the parser.
fn whole<E: serde::de::Error>(number: serde_json::Number) -> Result<u64, E> {
    let whole = number.as_u64().or(number.is_i64().then_some(u64::MAX));
    whole.ok_or_else(|| E::custom(format_args!("expected a whole number, not {number}")))
}

fn index<'de, D: Deserializer<'de>>(input: D) -> Result<usize, D::Error> {
    let number = count(input)?.ok_or_else(|| D::Error::custom("expected a whole number, not null"))?;
    Ok(usize::try_from(number).unwrap_or(usize::MAX))
}

fn count<'de, D: Deserializer<'de>>(input: D) -> Result<Option<u64>, D::Error> {
    Option::deserialize(input)?.map(whole).transpose()
}
