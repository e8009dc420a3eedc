//! What is stored. The JSON of these types is part of the stored format.

use flipshift_protocol::{
    Contestant, DeckId, EndReason, Exit, GameId, Level, PairIndex, PlayerResult, Points, RoomCode,
    RoomOptions, SeatIndex, Seed, Settings,
};
use serde::{Deserialize, Serialize};

use crate::games::{TimedAction, par};

/// Random, so that ids from different servers never clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(#[serde(with = "hex")] pub u128);

/// A person or a bot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Never sent to a client.
    pub id: PlayerId,
    /// What the others see.
    pub name: String,
    /// Set for a bot.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
}

/// What a room holds apart from its game. A move that does not end the game leaves it alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomRecord {
    /// Those of the present game, or of the next.
    pub settings: Settings,
    /// A free seat is `None`.
    pub seats: Vec<Option<Occupant>>,
    /// The seat that decides for the room.
    pub host: SeatIndex,
    /// The host's switches.
    pub options: RoomOptions,
    /// How many games have started.
    pub round: u32,
    /// The moves of the games before the present one.
    pub earlier_moves: u64,
    /// Who moved first in the latest game.
    pub first_mover: Option<SeatIndex>,
    /// The game that is running or has just finished. A waiting room has none.
    pub game: Option<GameId>,
    /// Those of that game.
    #[serde(default, skip_serializing_if = "Absences::is_empty")]
    pub absences: Absences,
    /// Whom the host has removed, and not let in again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub barred: Vec<Player>,
    /// The series scores of those who have left, should they come back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former: Vec<FormerPlayer>,
    /// The challenge at which the room is an attempt.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<RoomCode>,
    /// The latest played first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub team_bests: Vec<TeamBest>,
    /// How much of the present game's look had passed when its last player went.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub looked_ms: u64,
    /// Made by quick match on a server with a key, so it serves only that match and its rematches.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub match_only: bool,
}

impl RoomRecord {
    /// The deck that its players have chosen. An attempt has its challenge's pairs instead.
    pub fn chosen_deck(&self) -> Option<DeckId> {
        self.settings.deck().filter(|_| self.challenge.is_none())
    }
}

/// Someone who has left: their id, their wins, and how many of those were ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FormerPlayer(pub PlayerId, pub u32, #[serde(default)] pub u32);

fn is_zero<T: Default + PartialEq>(number: &T) -> bool {
    *number == T::default()
}

/// The fewest turns in which a team has cleared a board after a look.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamBest {
    /// The mode, the pairs and the length of the look.
    pub board: String,
    /// Its people, sorted.
    pub players: Vec<PlayerId>,
    /// How many it took.
    pub turns: u64,
}

/// What the rules cannot know of a game: who was not there.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Absences {
    /// The seats whose players have never been connected to it.
    pub unseen: Vec<SeatIndex>,
    /// The seats that another player has put out of it.
    pub removed: Vec<SeatIndex>,
}

impl Absences {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// Whoever has a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    /// Whose seat it is.
    pub player: Player,
    /// The series score.
    pub wins: u32,
    /// How many of those wins were shared with an opponent.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub ties: u32,
    /// False for someone who sat down after the present game.
    pub in_game: bool,
    /// The bot that plays this seat until its owner returns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stand_in: Option<Level>,
    /// The name in their last `hello`, where they go by another in this room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub called: Option<String>,
    /// Came by quick match, or while the room was listed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stranger: bool,
    /// The number of the player's last wish that changed the room, so that it counts once if it is sent again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_wish: Option<u64>,
}

impl Occupant {
    /// Someone who has just sat down.
    pub fn new(player: Player) -> Self {
        Self {
            player,
            wins: 0,
            ties: 0,
            in_game: false,
            stand_in: None,
            called: None,
            stranger: false,
            last_wish: None,
        }
    }

    /// The name in their last `hello`.
    pub fn own_name(&self) -> &str {
        self.called.as_ref().unwrap_or(&self.player.name)
    }

    /// Has `player` go by `name` in this seat.
    pub fn seat(&mut self, player: Player, name: String) {
        self.called = (player.name != name).then_some(player.name);
        self.player = Player { name, ..player };
    }

    /// The bot that makes this seat's moves, if one does.
    pub fn played_by(&self) -> Option<Level> {
        self.player.bot.or(self.stand_in)
    }
}

/// With its actions, all that it takes to play a game again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    /// Secret until the game has ended.
    pub id: GameId,
    /// The number of its [`RulesVersion`](crate::games::RulesVersion).
    pub rules_version: u32,
    /// As they were when it began.
    pub settings: Settings,
    /// In a game with a deck: the pair behind each face. It is kept so that the game outlasts its deck.
    pub faces: Vec<PairIndex>,
    /// The challenge whose seed it has. Until that closes, its record is for nobody.
    pub challenge: Option<RoomCode>,
    /// By seat, with `None` for one that was free.
    pub players: Vec<Option<Player>>,
    /// Who had the first turn.
    pub first_mover: SeatIndex,
    /// Gives the deal and every new tile.
    pub seed: Seed,
    /// `None` while it runs.
    pub result: Option<GameResult>,
}

/// A game's settings, faces and challenge, which share a column.
#[derive(Serialize, Deserialize)]
pub struct GameTerms {
    /// Those of its [`GameRecord`].
    #[serde(flatten)]
    pub settings: Settings,
    /// Likewise.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faces: Vec<PairIndex>,
    /// Likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<RoomCode>,
}

impl GameRecord {
    /// What goes into its `settings` column.
    pub fn terms(&self) -> GameTerms {
        GameTerms { settings: self.settings.clone(), faces: self.faces.clone(), challenge: self.challenge }
    }

    /// `None` unless a team plays it on the duplicate deal.
    pub fn team_par(&self) -> Option<u64> {
        self.settings
            .rules
            .cards()
            .filter(|it| it.together && it.duplicate)
            .map(|it| par(&self.seed, it.pairs))
    }

    /// Its players, with their seats.
    pub fn seated(&self) -> impl Iterator<Item = (SeatIndex, &Player)> {
        self.players.iter().enumerate().filter_map(|(seat, player)| Some((seat, player.as_ref()?)))
    }
}

/// Follows from the actions, and is kept so that listing games replays none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    /// Several for a tie.
    pub winners: Vec<SeatIndex>,
    /// Why it ended.
    pub reason: EndReason,
    /// By seat.
    pub scores: Vec<Option<Points>>,
    /// The pairs of cards compared, or the shifts of tiles.
    pub turns: u64,
    /// Without the time that nobody was connected.
    pub duration_ms: u64,
    /// Those who went out before the end, and how. The first release does not say.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub exits: Vec<(SeatIndex, Exit)>,
    /// The seats whose players were never connected to the game. It is not in their history.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unseen: Vec<SeatIndex>,
}

impl GameResult {
    pub(super) fn absences(&self) -> Absences {
        let removed = self.exits.iter().filter(|(_, exit)| *exit == Exit::Removed).map(|&(seat, _)| seat);
        Absences { unseen: self.unseen.clone(), removed: removed.collect() }
    }

    /// The game's `players` as it left them.
    pub fn lineup(&self, players: &[Option<Player>]) -> Vec<Contestant> {
        let contestant = |PlayerResult { seat, name, score, bot }| {
            let mut player = Contestant::new(seat, name, bot);
            (player.score, player.winner) = (score, self.winners.contains(&seat));
            let gave_up = self.reason == EndReason::Resigned && !player.winner;
            let exit = self.exits.iter().find(|(out, _)| *out == seat).map(|&(_, exit)| exit);
            player.set_exit(exit.or(gave_up.then_some(Exit::Resigned)));
            player
        };
        self.of_players(players).into_iter().map(contestant).collect()
    }

    /// What others may be told of the game's `players`, which leaves out their ids.
    pub fn of_players(&self, players: &[Option<Player>]) -> Vec<PlayerResult> {
        let result = |seat: SeatIndex| {
            let Player { name, bot, .. } = players[seat].clone()?;
            Some(PlayerResult { seat, name, score: (*self.scores.get(seat)?)?, bot })
        };
        (0..players.len()).filter_map(result).collect()
    }
}

/// A game as a store gives it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    /// How it began, and ended.
    pub record: GameRecord,
    /// In the order played.
    pub actions: Vec<TimedAction>,
}

/// A stored game that has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedGame {
    /// All of it.
    pub game: StoredGame,
    /// That of its record.
    pub result: GameResult,
    /// In seconds since 1970.
    pub ended_at: u64,
}

/// A room as a store gives it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRoom {
    /// The room itself.
    pub record: RoomRecord,
    /// The game that the record names.
    pub game: Option<StoredGame>,
}

/// Ids are 32 hexadecimal digits, because few readers of JSON hold a number of 128 bits.
mod hex {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(id: &u128, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(&format_args!("{id:032x}"))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<u128, D::Error> {
        u128::from_str_radix(&String::deserialize(input)?, 16).map_err(D::Error::custom)
    }
}
