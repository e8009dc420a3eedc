//! A finished game that a device hands to its server, and the checks that make it a record there.

use flipshift_protocol::{
    Avatar, EndReason, GameId, Level, Name, PairIndex, Problem, RevealedSeed, SeatIndex, Settings, Setup,
    Token,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{
    BadRecord, FinishedGame, GameRecord, GameResult, Playback, Player, PlayerId, StoredGame, names::distinct,
};
use crate::games::{Action, RulesVersion, TimedAction};

/// No action is later than this, so that every reader of JSON can hold a game's length.
const MAX_PLAYED_MS: u64 = 366 * 24 * 60 * 60 * 1000;

/// The body of `POST /api/games`. Nothing in it has been checked.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DeviceGame {
    pub rules_version: u32,
    /// The settings. Their `deck` is the server's id of the version that was played.
    pub game: Map<String, Value>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faces: Vec<PairIndex>,
    /// A free seat is `None`.
    pub seats: Vec<Option<DeviceSeat>>,
    pub first_mover: SeatIndex,
    pub seed: RevealedSeed,
    /// Each comes after the milliseconds that had been played until then.
    pub actions: Vec<(u64, Action)>,
    /// In seconds since 1970.
    pub ended_at: u64,
    /// The key that some servers want from whoever creates a room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<Token>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DeviceSeat {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Avatar>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
    /// A person's token on the server. Someone with none is a guest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<Token>,
}

/// The answer of a server that has the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameReceipt {
    pub id: GameId,
}

impl DeviceGame {
    /// A longer game would have no replay.
    pub const MAX_ACTIONS: usize = 50_000;
    pub const MAX_BYTES: usize = 2 << 20;

    /// Gives `None` for a game that is not for a server: one that was called off, or an attempt at a challenge.
    pub fn new(finished: &FinishedGame, token_of: impl Fn(PlayerId) -> Option<Token>) -> Option<Self> {
        let FinishedGame { game: StoredGame { record, actions }, result, ended_at } = finished;
        if result.reason == EndReason::CalledOff || record.challenge.is_some() {
            return None;
        }
        let seat = |(seat, player): (SeatIndex, &Option<Player>)| {
            let Player { id, name, picture, bot } = player.clone()?;
            let has_played = bot.is_none() && !result.unseen.contains(&seat);
            Some(DeviceSeat { name, picture, bot, token: has_played.then(|| token_of(id)).flatten() })
        };
        let Ok(Value::Object(game)) = serde_json::to_value(&record.settings) else {
            unreachable!("settings serialise as an object");
        };
        Some(Self {
            rules_version: record.rules_version,
            game,
            faces: record.faces.clone(),
            seats: record.players.iter().enumerate().map(seat).collect(),
            first_mover: record.first_mover,
            seed: record.seed.reveal(),
            actions: actions.iter().map(|it| (it.at_ms, it.action)).collect(),
            ended_at: *ended_at,
            key: None,
        })
    }

    /// Plays it again, and gives it with the result that the rules find. All its players are guests, and its deck and
    /// faces are as they were claimed.
    pub fn replay(&self, id: GameId) -> Result<StoredGame, Problem> {
        let Self { rules_version, first_mover, .. } = *self;
        RulesVersion::numbered(rules_version).ok_or(Problem::UnknownRules { version: rules_version })?;
        if self.actions.len() > Self::MAX_ACTIONS {
            return Err(Problem::TooManySteps { most: Self::MAX_ACTIONS as u64 });
        }
        let record = GameRecord {
            id,
            rules_version,
            settings: self.settings()?,
            faces: self.faces.clone(),
            challenge: None,
            players: self.guests()?,
            first_mover,
            seed: self.seed.into(),
            result: None,
        };
        let mut playback = Playback::open(record).map_err(|_: BadRecord| Problem::BadSetting {
            setting: "first_mover",
            rule: "first_mover must be a seat that is taken.".into(),
        })?;
        let mut actions: Vec<TimedAction> = Vec::with_capacity(self.actions.len());
        for (number, &(at_ms, action)) in self.actions.iter().enumerate() {
            let (timed, earliest) = (TimedAction { at_ms, action }, actions.last().map_or(0, |it| it.at_ms));
            let holds = (earliest..=MAX_PLAYED_MS).contains(&at_ms)
                && can_happen(action, &playback.record().settings)
                && playback.play(timed).is_ok();
            if !holds {
                return Err(Problem::BadAction { number });
            }
            actions.push(timed);
        }
        let mut record = playback.record().clone();
        let result = record.result.take().ok_or(Problem::GameUnfinished)?;
        record.result = Some(GameResult { on_device: true, ..result });
        Ok(StoredGame { record, actions })
    }

    /// A room would drop what only a challenge has, and this would then be another game.
    fn settings(&self) -> Result<Settings, Problem> {
        let (settings, _) = Setup::unchecked(self.game.clone(), self.seats.len()).check()?;
        let is_set = |name| self.game.get(name).is_some_and(|value| !value.is_null() && *value != false);
        let is_for_challenge = match settings.rules.cards() {
            Some(cards) => is_set("duplicate") && !cards.duplicate,
            None => is_set("minutes"),
        };
        if is_for_challenge { Err(Problem::GameOfChallenge) } else { Ok(settings) }
    }

    fn guests(&self) -> Result<Vec<Option<Player>>, Problem> {
        let mut players: Vec<Option<Player>> = vec![None; self.seats.len()];
        for (index, seat) in self.seats.iter().enumerate() {
            let &Some(DeviceSeat { ref name, picture, bot, .. }) = seat else { continue };
            if bot == Some(Level::Unknown) {
                let rule = r#"bot must be "easy", "medium", "hard" or "expert"."#.into();
                return Err(Problem::BadSetting { setting: "bot", rule });
            }
            let name = distinct(name.parse::<Name>()?.as_str(), players.iter().flatten());
            players[index] = Some(Player { id: PlayerId::GUEST, name, picture, bot });
        }
        Ok(players)
    }
}

/// The rules take these actions on trust, because a room makes them only when they are due.
fn can_happen(action: Action, settings: &Settings) -> bool {
    match action {
        Action::TimeOut => settings.turn_seconds.is_some(),
        Action::TooLong | Action::TimeUp | Action::Close | Action::StandIn(_, Some(Level::Unknown)) => false,
        _ => true,
    }
}
