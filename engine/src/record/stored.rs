//! What is stored. The JSON of these types is part of the stored format.

use flipshift_protocol::{
    Avatar, Contestant, DeckId, EndReason, Exit, FriendId, GameId, Level, PairIndex, PlayerResult, Points,
    RoomCode, RoomOptions, SeatIndex, Seed, Settings,
};
use serde::{Deserialize, Serialize};

use crate::games::{TimedAction, par};

/// A player's id. It is random, so that ids from different servers never clash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(#[serde(with = "hex")] pub u128);

impl From<PlayerId> for FriendId {
    fn from(id: PlayerId) -> Self {
        Self(id.0.to_be_bytes())
    }
}

impl From<FriendId> for PlayerId {
    fn from(id: FriendId) -> Self {
        Self(u128::from_be_bytes(id.0))
    }
}

/// A person or a bot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Only those who have played with this player are told it.
    pub id: PlayerId,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Avatar>,
    /// The level of a bot, or `None` for a person.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
}

/// What a room holds apart from its game. A move that does not end the game leaves it alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomRecord {
    /// The settings of the current game, or of the next.
    pub settings: Settings,
    /// A free seat is `None`.
    pub seats: Vec<Option<Occupant>>,
    pub host: SeatIndex,
    pub options: RoomOptions,
    /// How many games have started.
    pub round: u32,
    /// The moves of the games before the current one.
    pub earlier_moves: u64,
    /// Who moved first in the latest game.
    pub first_mover: Option<SeatIndex>,
    /// The game that is running or has just finished. A waiting room has none.
    pub game: Option<GameId>,
    /// Who is missing from the current game.
    #[serde(default, skip_serializing_if = "Absences::is_empty")]
    pub absences: Absences,
    /// The players whom the host has banned.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub barred: Vec<Player>,
    /// The series scores of those who have left, should they come back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former: Vec<FormerPlayer>,
    /// The challenge at which the room is an attempt.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<RoomCode>,
    /// The teams' best results, with the latest played first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub team_bests: Vec<TeamBest>,
    /// How much of the current game's look had passed when its last player went.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub looked_ms: u64,
    /// Whether a quick match made it on a server with a key, so that it serves only that match and its rematches.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub match_only: bool,
    /// The two people whose table it is: they were alone in its latest game of two, and no third has sat down since.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pair: Option<[PlayerId; 2]>,
    /// The people of the current game who no longer have a seat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub departed: Vec<PlayerId>,
}

impl RoomRecord {
    /// A room with this many free seats, which has had no game.
    pub fn new(settings: Settings, seats: usize) -> Self {
        Self { settings, seats: vec![None; seats], ..Self::default() }
    }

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
    /// The team's people, sorted.
    pub players: Vec<PlayerId>,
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
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    pub player: Player,
    /// The series score.
    pub wins: u32,
    /// How many of those wins were shared with an opponent.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub ties: u32,
    /// The games won in the present match.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub match_wins: u8,
    /// False for someone who sat down after the current game.
    pub in_game: bool,
    /// Whether the current game went on without them. It is kept so that listing a player's games replays none.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub out: bool,
    /// The bot that plays this seat until its owner returns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stand_in: Option<Level>,
    /// The name in their last `hello`, where they go by another in this room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub called: Option<String>,
    /// Whether they came by quick match, or while the room was listed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stranger: bool,
    /// The number of the player's last request that changed the room, so that it counts once if it is sent again.
    #[serde(rename = "last_wish", skip_serializing_if = "Option::is_none")]
    pub last_request: Option<u64>,
}

impl Occupant {
    /// Someone who has just sat down.
    pub fn new(player: Player) -> Self {
        Self { player, ..Self::default() }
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
    /// It is secret until the game has ended.
    pub id: GameId,
    /// The number of its [`RulesVersion`](crate::games::RulesVersion).
    pub rules_version: u32,
    pub settings: Settings,
    /// In a game with a deck: the pair behind each face. It is kept so that the game outlasts its deck.
    pub faces: Vec<PairIndex>,
    /// The challenge whose seed it has. Until that closes, nobody may read its record.
    pub challenge: Option<RoomCode>,
    /// The players by seat, with `None` for one that was free.
    pub players: Vec<Option<Player>>,
    pub first_mover: SeatIndex,
    /// Gives the deal and every new tile.
    pub seed: Seed,
    /// How it ended, or `None` while it runs.
    pub result: Option<GameResult>,
}

/// A game's settings, faces and challenge, which share a column.
#[derive(Serialize, Deserialize)]
pub struct GameTerms {
    #[serde(flatten)]
    pub settings: Settings,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faces: Vec<PairIndex>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<RoomCode>,
}

impl GameRecord {
    /// What goes into its `settings` column.
    pub fn terms(&self) -> GameTerms {
        GameTerms { settings: self.settings.clone(), faces: self.faces.clone(), challenge: self.challenge }
    }

    /// The par, if a team plays it on the duplicate deal.
    pub fn team_par(&self) -> Option<u64> {
        let cards = self.settings.rules.cards().filter(|cards| cards.together && cards.duplicate)?;
        Some(par(&self.seed, cards))
    }

    pub fn is_on_device(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result.on_device)
    }

    /// Its players, with their seats.
    pub fn seated(&self) -> impl Iterator<Item = (SeatIndex, &Player)> {
        self.players.iter().enumerate().filter_map(|(seat, player)| Some((seat, player.as_ref()?)))
    }
}

/// How a game ended. It follows from the actions, and is kept so that listing games replays none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    /// The seats that won, of which a tie has several.
    pub winners: Vec<SeatIndex>,
    pub reason: EndReason,
    /// The scores by seat.
    pub scores: Vec<Option<Points>>,
    /// The pairs of cards compared, or the shifts of tiles.
    pub turns: u64,
    /// How long it was played, without the time that nobody was connected.
    pub duration_ms: u64,
    /// Those who went out before the end, and how. Results of format 1 lack this.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub exits: Vec<(SeatIndex, Exit)>,
    /// The seats whose players were never connected to the game. It is not in their history.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unseen: Vec<SeatIndex>,
    /// Whether a device played the game and handed it over. Only this does not follow from the actions.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_device: bool,
}

impl GameResult {
    pub(super) fn absences(&self) -> Absences {
        let removed = self.exits.iter().filter(|(_, exit)| *exit == Exit::Removed).map(|&(seat, _)| seat);
        Absences { unseen: self.unseen.clone(), removed: removed.collect() }
    }

    /// The game's `players` as it left them.
    pub fn lineup(&self, players: &[Option<Player>]) -> Vec<Contestant> {
        let contestant = |PlayerResult { seat, name, picture, score, bot }| {
            let mut player = Contestant { picture, ..Contestant::new(seat, name, bot) };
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
            let Player { name, picture, bot, .. } = players[seat].clone()?;
            Some(PlayerResult { seat, name, picture, score: (*self.scores.get(seat)?)?, bot })
        };
        (0..players.len()).filter_map(result).collect()
    }
}

/// A game as a store gives it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub record: GameRecord,
    pub actions: Vec<TimedAction>,
}

/// A stored game that has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedGame {
    pub game: StoredGame,
    /// The result that its record holds.
    pub result: GameResult,
    /// When it ended, in seconds since 1970.
    pub ended_at: u64,
}

/// A room as a store gives it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRoom {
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
