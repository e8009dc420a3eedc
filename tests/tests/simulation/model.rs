//! A second, plain implementation of the rules, against which every view that the server sends is checked.

use flipshift_engine::{
    games::Action,
    record::{GameRecord, StoredGame},
};
use flipshift_protocol::{Direction, EndReason, Expects, Grid, Piece, Rules, Side, Snapshot};

/// Stands for the face of a card that the duplicate deal has given none yet.
const BLANK: u64 = 0xFF;

/// With two backs, this is added to the face of each `b` card.
const SIDE_B: u64 = 0x100;

/// What anyone may know of a game at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PublicState {
    cells: Vec<Option<Piece>>,
    backs: Vec<Option<Side>>,
    scores: Vec<u64>,
    resigned: Vec<bool>,
    expected: Option<(usize, Expects)>,
    winners: Option<Vec<usize>>,
    /// The cells of the pairs that stay.
    found: Vec<[usize; 2]>,
}

impl PublicState {
    /// A seat that is not in the game counts as out of it.
    fn of(view: &Snapshot) -> Self {
        let seats = || (0..view.seats.len()).map(|seat| view.lineup.iter().find(|it| it.seat == seat));
        let winners = view.lineup.iter().filter(|it| it.winner).map(|it| it.seat);
        for player in view.lineup.iter().filter(|_| view.winners.is_none()) {
            let seated = view.seat(player.seat).map(|seat| (seat.score, seat.resigned));
            assert!(seated.map_or(player.resigned, |seated| seated == (player.score, player.resigned)));
        }
        let is_a_winner = |seat: &usize| winners.clone().any(|winner| winner == *seat);
        assert!(view.winners.iter().flatten().all(is_a_winner));
        Self {
            cells: view.board.iter().flat_map(|board| board.cells()).copied().collect(),
            backs: view.backs.clone(),
            scores: seats().map(|player| player.map_or(0, |it| it.score)).collect(),
            resigned: seats().map(|player| player.is_none_or(|it| it.resigned)).collect(),
            expected: view.turn.zip(view.expects),
            winners: view.winners.is_some().then(|| winners.collect()),
            found: view.found.iter().map(|pair| pair.cells).collect(),
        }
    }
}

pub struct Model {
    /// The number of moves and the public state, at the start and after each stored action.
    pub history: Vec<(u64, PublicState)>,
    /// Each stored move with its mover.
    pub moves: Vec<(usize, Action)>,
    record: GameRecord,
    now: PublicState,
    grid: Grid,
    /// A face or a tile's points on each cell.
    board: Vec<Option<u64>>,
    face_up: Vec<usize>,
    mover: usize,
    tiles_drawn: u64,
    time_outs: Vec<u8>,
    undealt: Vec<u64>,
    /// The tiles and the score before each move.
    earlier: Vec<(Vec<Option<u64>>, u64)>,
}

impl Model {
    pub fn new(record: &GameRecord) -> Self {
        let (grid, faces) = match &record.settings.rules {
            Rules::Memory(rules) | Rules::Shift(rules) => {
                let value =
                    |(face, side)| u64::from(face) + if rules.split && side == Side::B { SIDE_B } else { 0 };
                (Grid::for_pairs(rules.pairs), record.seed.cards(rules).into_iter().map(value).collect())
            }
            Rules::Twenty48(rules) => (Grid::square(rules.size), Vec::new()),
            other => panic!("the model does not know {other:?}"),
        };
        let seats = record.players.len();
        let (scores, resigned) = (vec![0; seats], record.players.iter().map(Option::is_none).collect());
        let mut model = Self {
            history: Vec::new(),
            moves: Vec::new(),
            record: record.clone(),
            now: PublicState { scores, resigned, ..PublicState::default() },
            grid,
            board: (0..grid.cell_count()).map(|cell| faces.get(cell).copied()).collect(),
            face_up: Vec::new(),
            mover: record.first_mover,
            tiles_drawn: 0,
            time_outs: vec![0; seats],
            undealt: Vec::new(),
            earlier: Vec::new(),
        };
        let cards = record.settings.rules.cards();
        if cards.is_some_and(|it| it.duplicate) {
            model.undealt =
                model.board.iter_mut().flatten().map(|it| std::mem::replace(it, *it | BLANK)).collect();
        }
        let has_rivals = |seat: usize| record.players[seat].is_some() && record.seated().count() > 1;
        if let Some(start) = record.settings.head_start.filter(|it| has_rivals(it.seat)) {
            model.now.scores[start.seat] = start.score;
        }
        if model.has_tiles() {
            model.spawn();
            model.spawn();
        }
        match cards.and_then(|it| it.look_seconds) {
            Some(_) => model.face_up = (0..faces.len()).collect(),
            None => model.begin_turn(),
        }
        model.save_state();
        model
    }

    /// Checks and follows the actions that have been stored since the last call.
    pub fn catch_up(&mut self, game: &StoredGame) {
        for timed in &game.actions[self.history.len() - 1..] {
            assert_eq!(self.now.winners, None, "an action was stored after the end");
            if let Some(kind) = timed.action.as_move() {
                assert_eq!(self.now.expected, Some((self.mover, kind)), "an unexpected move was stored");
                self.moves.push((self.mover, timed.action));
            }
            self.play(timed.action);
            // The room decides whether a game is called off, so the model accepts that.
            if game.record.result.as_ref().is_some_and(|result| result.reason == EndReason::CalledOff) {
                self.now.winners.iter_mut().for_each(Vec::clear);
            }
            self.save_state();
        }
    }

    fn play(&mut self, action: Action) {
        match action {
            Action::Flip(cell) => {
                assert!(self.board[cell].is_some() && !self.face_up.contains(&cell), "a bad flip was stored");
                if let Some(next) =
                    self.undealt.iter().position(|card| Some(card | BLANK) == self.board[cell])
                {
                    self.board[cell] = Some(self.undealt.remove(next));
                }
                let back = self.back(cell);
                assert!(
                    back.is_none() || self.face_up.iter().all(|&up| self.back(up) != back),
                    "two of a side"
                );
                self.face_up.push(cell);
                if self.face_up.len() == 2 {
                    self.time_outs[self.mover] = 0;
                    self.now.expected = None;
                }
            }
            Action::EndReveal => self.compare(),
            Action::Shift(dir) => self.shift(dir),
            Action::TimeOut if self.time_outs[self.mover] == 2 => self.play(Action::Resign(self.mover)),
            Action::TimeOut => {
                self.time_outs[self.mover] += 1;
                self.pass_turn();
            }
            Action::EndLook => {
                assert!(self.face_up.len() > 2, "a look that was over ended again");
                self.begin_turn();
            }
            Action::Undo => {
                assert!(self.record.settings.allows_undo(), "a move was taken back without undo");
                (self.board, self.now.scores[self.mover]) = self.earlier.pop().expect("a move was made");
                self.tiles_drawn -= 1;
            }
            Action::Finish => {
                assert!(!self.can_shift(), "a board that could move was taken as locked");
                self.finish();
            }
            Action::StandIn(..) => {}
            Action::TooLong | Action::TimeUp | Action::Close => panic!("no game here is that long"),
            Action::Resign(seat) => {
                self.now.resigned[seat] = true;
                let needed = if self.record.settings.is_together() { 1 } else { 2 };
                if self.now.resigned.iter().filter(|out| !**out).count() < needed {
                    self.finish();
                } else if seat == self.mover {
                    self.pass_turn();
                }
            }
        }
    }

    fn compare(&mut self) {
        let [first, second] = self.face_up[..] else { panic!("a reveal ended with {:?} up", self.face_up) };
        let rules = self.record.settings.rules.clone();
        if self.board[first].map(|card| card as u8) == self.board[second].map(|card| card as u8) {
            (self.board[first], self.board[second]) = (None, None);
            self.now.scores[self.mover] += 1;
            if rules.cards().is_some_and(|it| it.pairs_stay) {
                self.now.found.push([first, second]);
            }
            match rules {
                _ if self.board.iter().all(Option::is_none) => self.finish(),
                Rules::Memory(rules) | Rules::Shift(rules) if rules.again_on_match => self.begin_turn(),
                _ => self.pass_turn(),
            }
        } else if matches!(rules, Rules::Shift(_)) && self.can_shift() {
            self.face_up.clear();
            self.now.expected = Some((self.mover, Expects::Shift));
        } else {
            self.pass_turn();
        }
    }

    fn shift(&mut self, dir: Direction) {
        let (cells, gain) = self.slid(dir);
        assert_ne!(cells, self.board, "a shift that moves nothing was stored");
        self.earlier.push((std::mem::replace(&mut self.board, cells), self.now.scores[self.mover]));
        self.now.scores[self.mover] += gain;
        self.time_outs[self.mover] = 0;
        let Rules::Twenty48(rules) = self.record.settings.rules.clone() else { return self.pass_turn() };
        self.spawn();
        if !self.can_shift() && !rules.undo {
            self.finish();
        } else if gain > 0 && rules.again_on_merge {
            self.begin_turn();
        } else {
            self.pass_turn();
        }
    }

    fn slid(&self, dir: Direction) -> (Vec<Option<u64>>, u64) {
        let (cols, count) = (usize::from(self.grid.cols), self.board.len());
        let (mut after, mut gain) = (vec![None; count], 0);
        let line_of =
            |cell| if matches!(dir, Direction::Left | Direction::Right) { cell / cols } else { cell % cols };
        for line in 0..=line_of(count - 1) {
            let mut cells: Vec<usize> = (0..count).filter(|&cell| line_of(cell) == line).collect();
            if matches!(dir, Direction::Right | Direction::Down) {
                cells.reverse();
            }
            let mut pieces = cells.iter().filter_map(|&cell| self.board[cell]).peekable();
            for &cell in &cells {
                let Some(piece) = pieces.next() else { break };
                let merges = self.has_tiles() && pieces.next_if_eq(&piece).is_some();
                gain += if merges { 2 * piece } else { 0 };
                after[cell] = Some(if merges { 2 * piece } else { piece });
            }
        }
        (after, gain)
    }

    fn can_shift(&self) -> bool {
        Direction::ALL.iter().any(|&dir| self.slid(dir).0 != self.board)
    }

    fn spawn(&mut self) {
        let mut empty: Vec<_> = self.board.iter_mut().filter(|cell| cell.is_none()).collect();
        let tile = self.record.seed.tile(self.tiles_drawn, empty.len()).expect("a shift leaves a cell empty");
        *empty[tile.place] = Some(tile.points);
        self.tiles_drawn += 1;
    }

    fn is_split(&self) -> bool {
        self.record.settings.rules.cards().is_some_and(|it| it.split)
    }

    fn back(&self, cell: usize) -> Option<Side> {
        self.board[cell].filter(|_| self.is_split()).map(|card| if card < SIDE_B { Side::A } else { Side::B })
    }

    fn has_tiles(&self) -> bool {
        matches!(self.record.settings.rules, Rules::Twenty48(_))
    }

    fn pass_turn(&mut self) {
        let seats = self.now.resigned.len();
        let next = (1..=seats).map(|step| (self.mover + step) % seats).find(|&seat| !self.now.resigned[seat]);
        self.mover = next.expect("someone is still playing");
        self.begin_turn();
    }

    fn begin_turn(&mut self) {
        self.face_up.clear();
        self.now.expected = Some((self.mover, if self.has_tiles() { Expects::Shift } else { Expects::Flip }));
    }

    fn finish(&mut self) {
        let PublicState { scores, resigned, .. } = &self.now;
        let left = || (0..scores.len()).filter(|&seat| !resigned[seat]);
        let leads = |&seat: &usize| left().all(|other| scores[other] <= scores[seat]);
        self.now.winners =
            Some(left().filter(|seat| self.record.settings.is_together() || leads(seat)).collect());
        self.now.expected = None;
        self.face_up.clear();
    }

    fn save_state(&mut self) {
        let show = |cell, value| match (self.has_tiles(), self.face_up.contains(&cell)) {
            (true, _) => Piece::Tile(value),
            (false, true) => Piece::FaceUp(value as u8),
            (false, false) => Piece::FaceDown,
        };
        let cells = self.board.iter().enumerate().map(|(cell, value)| value.map(|value| show(cell, value)));
        let backs = (0..self.board.len()).filter(|_| self.is_split()).map(|cell| self.back(cell)).collect();
        let state = PublicState { cells: cells.collect(), backs, ..self.now.clone() };
        self.history.push((self.moves.len() as u64, state));
    }
}

/// A view must be a state that the rules give for what is stored. So it shows no move that could be
/// lost, no face that was not flipped, and no tile that has yet to appear.
pub fn check(view: &Snapshot, models: &[Model]) {
    let Some(earlier) = (view.round as usize).checked_sub(1) else { return };
    let model = models.get(earlier).expect("a game is stored before it is told");
    let earlier_moves: usize = models[..earlier].iter().map(|model| model.moves.len()).sum();
    let state = (view.ply - earlier_moves as u64, PublicState::of(view));
    assert!(model.history.iter().rev().any(|it| *it == state), "the record never gives {state:?}");
}

/// For a room whose players and settings never change: each game that one seat wins alone is a point, and the
/// game after the last point begins a new match.
pub fn check_match(view: &Snapshot, models: &[Model]) {
    let mut points = vec![0; view.seats.len()];
    for (round, model) in (1..=view.round).zip(models) {
        let Some(first_to) = model.record.settings.first_to else { break };
        if points.contains(&first_to) {
            points.fill(0);
        }
        if let Some(&[winner]) = model.now.winners.as_deref()
            && (round < view.round || view.winners.is_some())
        {
            points[winner] += 1;
        }
    }
    assert!(view.seated().all(|(seat, it)| it.match_wins == points[seat]), "the match stands at {points:?}");
}
