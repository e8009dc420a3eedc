//! The public view of a room.

use serde::{Deserialize, Serialize};

use crate::{
    Attempt, Avatar, Board, CellIndex, Commitment, Contestant, EndReason, Expects, Face, GameId, Level,
    PairIndex, Piece, Points, RevealedSeed, RoomCode, SeatIndex, Settings, ShownSide, Side,
};

/// All that a player knows about a room. [`Snapshot::apply`] keeps it current.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub room: RoomCode,
    pub seq: u64,
    pub phase: Phase,
    pub you: Option<SeatIndex>,
    pub host: SeatIndex,
    pub game: Settings,
    /// A free seat is `None`.
    pub seats: Vec<Option<Seat>>,
    pub turn: Option<SeatIndex>,
    pub expects: Option<Expects>,
    /// The flips and shifts accepted in this room, across its games.
    pub ply: u64,
    pub winners: Option<Vec<SeatIndex>>,
    pub board: Option<Board>,
    /// How many games have started in this room.
    #[serde(default)]
    pub round: u32,
    /// The pairs of cards compared in this game, or the shifts of tiles.
    #[serde(default)]
    pub turns: u64,
    /// The seat whose two cards are being shown.
    pub revealing: Option<SeatIndex>,
    /// What was left of the turn's clock, or of the look, when this was sent.
    pub time_left_ms: Option<u64>,
    /// Why the game ended, once it has.
    pub reason: Option<EndReason>,
    /// How long the game took, once it has ended.
    pub duration_ms: Option<u64>,
    #[serde(default)]
    pub options: RoomOptions,
    /// How many spectators there are.
    #[serde(default)]
    pub watchers: usize,
    /// Binds the server to this game's seed, from before the first move.
    pub commitment: Option<Commitment>,
    /// The id of the game's record, once it has ended.
    pub game_id: Option<GameId>,
    /// The game's seed, once it has ended.
    pub seed: Option<RevealedSeed>,
    /// The players of this game. See [`Snapshot::contestants`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lineup: Vec<Contestant>,
    /// The names of those whom the host has removed and not let in again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub barred: Vec<String>,
    /// In a game with a deck: for each face, its pair in the deck.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faces: Vec<PairIndex>,
    /// In a game with a deck: the sides of the cards that are up, in the order of their cells.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sides: Vec<ShownSide>,
    /// With `split`: the side that the back on each cell shows, or `None` for an empty cell.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub backs: Vec<Option<Side>>,
    /// Set if the room is one entrant's attempt at a challenge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempt: Option<Box<Attempt>>,
    /// How many people have knocked, and are not yet in.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub on_the_way: usize,
    /// While all cards lie face up for a look: the seat that moves first after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub looking: Option<SeatIndex>,
    /// With `pairs_stay`: the pairs that were found, in order. Their cells are empty on the `board`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub found: Vec<FoundPair>,
    /// The turns that a team tries to beat: par, or in a game with a look, its best so far in this room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_beat: Option<u64>,
    /// How many moves can be taken back.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub undoable: usize,
    /// The room serves one quick match and its rematches: no new players, bots or settings.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub match_only: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FoundPair {
    pub seat: SeatIndex,
    pub face: Face,
    /// The two cells, in the order in which they were turned.
    pub cells: [CellIndex; 2],
    /// In a game with a deck: the side of the first card.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<Side>,
}

impl FoundPair {
    /// Each card's cell and side.
    pub fn cards(&self) -> [(CellIndex, Option<Side>); 2] {
        let other = self.side.map(|side| if side == Side::A { Side::B } else { Side::A });
        [(self.cells[0], self.side), (self.cells[1], other)]
    }
}

fn is_zero<T: Default + PartialEq>(count: &T) -> bool {
    *count == T::default()
}

impl Snapshot {
    /// A waiting room in which every seat is free.
    pub fn new(room: RoomCode, game: Settings, seats: usize) -> Self {
        Self { room, game, seats: vec![None; seats], ..Self::default() }
    }

    pub fn seat(&self, seat: SeatIndex) -> Option<&Seat> {
        self.seats.get(seat)?.as_ref()
    }

    /// Which of its pair the card on `cell` is, if it is up in a game with a deck.
    pub fn side(&self, cell: CellIndex) -> Option<Side> {
        self.sides.iter().find(|shown| shown.cell == cell).map(|shown| shown.side)
    }

    /// The side that the back of the card on `cell` shows, in a game with two backs.
    pub fn back(&self, cell: CellIndex) -> Option<Side> {
        self.backs.get(cell).copied().flatten()
    }

    /// The cards that the mover could flip next: those that are down, and not of the side that is already up.
    pub fn flippable(&self) -> impl Iterator<Item = CellIndex> {
        let taken = self.board.iter().flat_map(Board::faces).next().and_then(|(cell, _)| self.back(cell));
        let down = self.board.iter().flat_map(Board::pieces).filter(|&(_, piece)| piece == Piece::FaceDown);
        down.map(|(cell, _)| cell).filter(move |&cell| taken.is_none() || self.back(cell) != taken)
    }

    /// The seats that are taken, with their numbers.
    pub fn seated(&self) -> impl Iterator<Item = (SeatIndex, &Seat)> {
        self.seats.iter().enumerate().filter_map(|(index, seat)| Some((index, seat.as_ref()?)))
    }

    /// Who has won the match, from the end of its last game until the next match begins.
    pub fn match_winner(&self) -> Option<SeatIndex> {
        let first_to = self.game.first_to?;
        self.seated().find(|(_, seat)| seat.match_wins >= first_to).map(|(index, _)| index)
    }

    /// The players of this game: the `lineup`, or in a replay, which has none, those who are seated.
    pub fn contestants(&self) -> Vec<Contestant> {
        if !self.lineup.is_empty() || self.phase == Phase::Waiting {
            return self.lineup.clone();
        }
        let contestant = |(index, seat): (SeatIndex, &Seat)| Contestant {
            score: seat.score,
            winner: self.winners.as_ref().is_some_and(|winners| winners.contains(&index)),
            resigned: seat.resigned,
            picture: seat.picture,
            ..Contestant::new(index, seat.name.clone(), seat.bot)
        };
        self.seated().map(contestant).collect()
    }
}

/// What the host can switch on and off at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RoomOptions {
    /// Whether chat and reactions are allowed.
    pub chat: bool,
    /// Whether spectators are let in.
    pub watching: bool,
    /// Whether the room is shown in the server's lobby.
    pub listed: bool,
}

impl Default for RoomOptions {
    fn default() -> Self {
        Self { chat: true, watching: true, listed: false }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Avatar>,
    pub online: bool,
    pub score: Points,
    /// The series score: games won in this room, shared wins too.
    #[serde(default)]
    pub wins: u32,
    /// How many of the `wins` were shared with an opponent.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub ties: u32,
    /// With `first_to`: the games won in the present match. A tie counts for nobody.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub match_wins: u8,
    /// The faces of the pairs won in this game, in the order won.
    #[serde(default)]
    pub won: Vec<Face>,
    /// The player is out of this game.
    #[serde(default)]
    pub resigned: bool,
    /// The player has asked for a rematch.
    #[serde(default)]
    pub rematch: bool,
    /// The seat has been offline for so long that anyone seated may remove it.
    #[serde(default)]
    pub absent: bool,
    /// The name of someone who asks for this seat.
    pub claim: Option<String>,
    /// Set if the seat is a bot's own.
    pub bot: Option<Level>,
    /// Set while a bot plays for the seat's absent owner.
    pub stand_in: Option<Level>,
    /// The room has agreed to the `claim`, which waits until the seat has been offline long enough.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub claim_agreed: bool,
    /// The player has not been connected to this game. No clock runs meanwhile, and the game does not count.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unseen: bool,
}

impl Seat {
    /// A player who has just sat down.
    pub fn new(name: String) -> Self {
        Self { name, online: true, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    #[default]
    Waiting,
    Playing,
    Finished,
}
