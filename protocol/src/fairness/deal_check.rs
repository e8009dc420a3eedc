//! Checks that the seed revealed at a game's end gives every card and tile that was seen in it.

use std::collections::BTreeMap;

use crate::{
    Board, CellIndex, Event, Face, Piece, Points, Problem, Record, Rules, Seed, Side, Snapshot, TileRules,
    follow_moves,
};

/// Collects what a game has shown. Give it every snapshot and event that a client hears, in order.
///
/// Cards that slid while the client was away cannot be traced to the deal, and go unchecked.
#[derive(Clone, Debug, Default)]
pub struct DealCheck {
    /// The room as last heard of, but with the first commitment that was heard for this game.
    view: Option<Snapshot>,
    /// An event that does not fit the view clears this, and the next snapshot sets it again.
    in_sync: bool,
    /// The cell on which each card was dealt, by where it lies now.
    origins: BTreeMap<CellIndex, CellIndex>,
    /// In a duplicate deal: the origin of the next new card, and with two backs that of the next new `b` card.
    /// It is `None` once a move has been missed.
    next_origins: Option<[CellIndex; 2]>,
    /// The face seen on each card, by the cell on which it was dealt.
    cards: BTreeMap<CellIndex, Face>,
    /// In a game with a deck: the side seen on each card, by the cell on which it was dealt.
    sides: BTreeMap<CellIndex, Side>,
    /// The random tiles that a game opened with.
    opening: Option<Board>,
    tiles: Vec<SeenTile>,
    /// Something that no seed could explain.
    contradiction: Option<DealMismatch>,
}

#[derive(Clone, Copy, Debug)]
struct SeenTile {
    nth: u64,
    empty_cells: usize,
    /// Which of the empty cells it took, if it took one.
    place: Option<usize>,
    points: Points,
}

/// What does not follow from a game's seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Problem::from(*self))]
pub enum DealMismatch {
    Commitment,
    CommitmentChanged,
    Card { cell: CellIndex },
    OpeningTiles,
    Tile { number: u64 },
}

impl From<DealMismatch> for Problem {
    fn from(mismatch: DealMismatch) -> Self {
        match mismatch {
            DealMismatch::Commitment => Self::WrongSeed,
            DealMismatch::CommitmentChanged => Self::CommitmentChanged,
            DealMismatch::Card { cell } => Self::WrongCard { cell },
            DealMismatch::OpeningTiles => Self::WrongOpening,
            DealMismatch::Tile { number } => Self::WrongTile { number },
        }
    }
}

impl DealCheck {
    /// A check that has seen all of a finished game.
    pub fn of(record: &Record) -> Self {
        let mut check = Self::default();
        check.see_snapshot(&record.opening);
        record.steps.iter().flat_map(|step| &step.events).for_each(|event| check.see_event(event));
        if check.view.as_ref().and_then(|view| view.commitment) != Some(record.commitment) {
            check.contradiction = Some(DealMismatch::CommitmentChanged);
        }
        check.see_event(&Event::Revealed { game: record.id, seed: record.seed });
        check
    }

    pub fn see_snapshot(&mut self, snapshot: &Snapshot) {
        let same_game = |old: &Snapshot| (old.room, old.round) == (snapshot.room, snapshot.round);
        let started = snapshot.board.is_some() && snapshot.ply > 0;
        // After a rematch, `ply` is not 0 though the game is unplayed.
        let same_ply = |old: &Snapshot| (old.room, old.ply) == (snapshot.room, snapshot.ply);
        let follows = |old: &Snapshot| same_ply(old) && old.round < snapshot.round;
        let is_unplayed = snapshot.ply == 0 || self.in_sync && self.view.as_ref().is_some_and(follows);
        let old = self.view.take().filter(|old| started && same_game(old));
        let mut view = snapshot.clone();
        match &old {
            None => *self = Self::default(),
            Some(old) if old.commitment != view.commitment => {
                self.contradiction = Some(DealMismatch::CommitmentChanged);
                view.commitment = old.commitment;
            }
            Some(_) => {}
        }
        let missed_no_move = self.in_sync && old.is_some_and(|old| old.ply == view.ply);
        if let Some(board) = &view.board {
            self.see_board(&view, board, is_unplayed, missed_no_move);
        }
        (self.view, self.in_sync) = (Some(view), true);
    }

    fn see_board(&mut self, view: &Snapshot, board: &Board, is_unplayed: bool, missed_no_move: bool) {
        match &view.game.rules {
            Rules::Memory(cards) | Rules::Shift(cards) if cards.duplicate => {
                if is_unplayed {
                    self.next_origins = Some([0, cards.pairs.into()]);
                } else if !missed_no_move {
                    (self.next_origins, self.origins) = Default::default();
                }
                // A match is no move, and a card that was never turned may slide to where it was.
                self.origins.retain(|&cell, _| board.piece(cell).is_some());
            }
            Rules::Shift(_) if view.turns > 0 && missed_no_move => {}
            Rules::Shift(_) if view.turns > 0 => self.origins.clear(),
            Rules::Memory(_) | Rules::Shift(_) => {
                self.origins.clear();
                self.origins.extend(board.pieces().map(|(cell, _)| (cell, cell)));
            }
            Rules::Twenty48(rules) if view.turns == 0 && rules.start.is_none() => {
                self.opening.get_or_insert_with(|| board.clone());
            }
            _ => {}
        }
        board.faces().for_each(|(cell, face)| self.see_card(cell, face, view.back(cell)));
    }

    pub fn see_event(&mut self, event: &Event) {
        match *event {
            _ if !self.in_sync => {}
            Event::Flipped { cell, face, .. } => {
                self.see_card(cell, face, self.view.as_ref().and_then(|view| view.back(cell)))
            }
            Event::Matched { cells, .. } => self.origins.retain(|cell, _| !cells.contains(cell)),
            Event::Side { cell, side } => {
                self.sides.extend(self.origins.get(&cell).map(|&dealt_on| (dealt_on, side)))
            }
            Event::Shifted { ref moves, .. } => follow_moves(&mut self.origins, moves),
            Event::Spawned { cell, points } => {
                self.tiles.extend(self.view.as_ref().and_then(|view| SeenTile::on(view, cell, points)));
            }
            _ => {}
        }
        self.in_sync &= self.view.as_mut().is_some_and(|view| view.apply_event(event).is_ok());
    }

    fn see_card(&mut self, cell: CellIndex, face: Face, back: Option<Side>) {
        if let Some(origins) = self.next_origins.as_mut().filter(|_| !self.origins.contains_key(&cell)) {
            let next = &mut origins[back.unwrap_or(Side::A) as usize];
            self.origins.insert(cell, *next);
            *next += 1;
        }
        if let Some(&dealt_on) = self.origins.get(&cell)
            && *self.cards.entry(dealt_on).or_insert(face) != face
        {
            self.contradiction = Some(DealMismatch::Card { cell: dealt_on });
        }
    }

    /// How many cards and tiles were checked, or what is wrong. `None` until the seed is known.
    pub fn verdict(&self) -> Option<Result<usize, DealMismatch>> {
        let view = self.view.as_ref()?;
        let seed = Seed::from(view.seed?);
        if view.commitment != Some(seed.commitment()) {
            return Some(Err(DealMismatch::Commitment));
        }
        Some(match (self.contradiction, &view.game.rules) {
            (Some(contradiction), _) => Err(contradiction),
            (None, Rules::Memory(rules) | Rules::Shift(rules)) => self.check_cards(&seed.cards(rules)),
            (None, _) => self.check_tiles(&seed),
        })
    }

    fn check_cards(&self, deal: &[(Face, Side)]) -> Result<usize, DealMismatch> {
        let is_wrong = |&(cell, seen): &(&CellIndex, &Face)| {
            deal.get(*cell)
                .is_none_or(|(face, side)| face != seen || self.sides.get(cell).is_some_and(|it| it != side))
        };
        let wrong = self.cards.iter().find(is_wrong);
        wrong.map_or(Ok(self.cards.len()), |(&cell, _)| Err(DealMismatch::Card { cell }))
    }

    fn check_tiles(&self, seed: &Seed) -> Result<usize, DealMismatch> {
        if self.opening.as_ref().is_some_and(|seen| *seen != opening_tiles(seed, seen)) {
            return Err(DealMismatch::OpeningTiles);
        }
        match self.tiles.iter().find(|tile| !tile.follows_from(seed)) {
            Some(tile) => Err(DealMismatch::Tile { number: tile.nth.saturating_add(1) }),
            None => Ok(self.opening.iter().flat_map(Board::pieces).count() + self.tiles.len()),
        }
    }
}

impl SeenTile {
    /// A tile that is about to appear in `view`.
    fn on(view: &Snapshot, cell: CellIndex, points: Points) -> Option<Self> {
        let Rules::Twenty48(rules) = &view.game.rules else { return None };
        let empty = empty_cells(view.board.as_ref()?);
        let opened_with = if rules.start.is_none() { TileRules::OPENING_TILES } else { 0 };
        let place = empty.iter().position(|&empty| empty == cell);
        Some(Self { nth: view.turns.saturating_add(opened_with), empty_cells: empty.len(), place, points })
    }

    fn follows_from(&self, seed: &Seed) -> bool {
        let due = seed.tile(self.nth, self.empty_cells);
        due.is_some_and(|due| (Some(due.place), due.points) == (self.place, self.points))
    }
}

/// What `seed` opens with on a board of the same size as `like`.
fn opening_tiles(seed: &Seed, like: &Board) -> Board {
    let mut board = Board::empty(like.grid());
    for nth in 0..TileRules::OPENING_TILES {
        let empty = empty_cells(&board);
        if let Some(tile) = seed.tile(nth, empty.len()) {
            board.cells_mut()[empty[tile.place]] = Some(Piece::Tile(tile.points));
        }
    }
    board
}

fn empty_cells(board: &Board) -> Vec<CellIndex> {
    (0..board.cells().len()).filter(|&cell| board.piece(cell).is_none()).collect()
}
