//! Computer players. A bot is given the public view and what the public events have shown, and so
//! cannot know more than a person in its seat.

mod cards;
mod recall;
mod sightings;
mod tiles;

use std::time::Duration;

use fastrand::Rng;
use flipshift_protocol::{Board, Direction, Expects, Level, Rules, SeatIndex, Snapshot};

pub use sightings::Sightings;

use crate::games::Action;

/// A bot is named by its seat, so that no two in a room are alike.
const NAMES: [&str; 6] = ["Widget", "Pixel", "Gizmo", "Bolt", "Sprocket", "Chip"];

/// What the bot in `seat` is called.
pub fn name(seat: SeatIndex) -> &'static str {
    NAMES[seat % NAMES.len()]
}

/// A computer player. It has no state of its own, so a room that wakes has the same bots as before.
#[derive(Clone, Copy, Debug)]
pub struct Bot {
    pub level: Level,
    /// The source of all its random numbers. It must have nothing to do with the game's seed.
    pub rng_seed: u64,
}

/// What a bot draws random numbers for. Each has a stream of its own.
#[derive(Clone, Copy)]
enum Draw {
    Pause,
    Choice,
    Forgetting,
}

impl Bot {
    /// A legal move, if `view` wants one. It takes a bounded amount of work, but too much for an
    /// async thread.
    pub fn choose(self, view: &Snapshot, seen: &Sightings) -> Option<Action> {
        let (board, mut rng) = (view.board.as_ref()?, self.rng(Draw::Choice, view.ply));
        let contenders = view.seated().filter(|(_, seat)| !seat.resigned).count();
        match (&view.game.rules, view.expects?) {
            (Rules::Memory(rules) | Rules::Shift(rules), Expects::Flip) => {
                let is_classic = rules.again_on_match && !rules.together && !rules.split;
                let duel = self.level == Level::Expert && contenders == 2 && is_classic;
                cards::flip(view, &recall::recall(self, board, seen), duel, &mut rng).map(Action::Flip)
            }
            (Rules::Shift(_), Expects::Shift) => cards::slide(self.level, board, &mut rng).map(Action::Shift),
            (Rules::Twenty48(rules), Expects::Shift) => {
                tiles::shift(self.level, board, rules, contenders, &mut rng).map(Action::Shift)
            }
            _ => None,
        }
    }

    /// How long it waits before a game's move number `moves`: about `usual`, but never like clockwork.
    pub fn pause(self, usual: Duration, moves: u64) -> Duration {
        // Before the first move, people are still taking in the board.
        let settling = if moves == 0 { usual } else { Duration::ZERO };
        settling + usual.mul_f32(0.75 + self.rng(Draw::Pause, moves).f32() / 2.0)
    }

    fn rng(self, purpose: Draw, occasion: u64) -> Rng {
        let stream = Rng::with_seed(self.rng_seed.wrapping_add(purpose as u64)).u64(..);
        Rng::with_seed(stream.wrapping_add(occasion)).fork()
    }
}

/// The directions that move something, in random order so that ties fall at random.
fn open_directions(board: &Board, rng: &mut Rng) -> Vec<Direction> {
    let mut open: Vec<_> = board.open_directions().collect();
    rng.shuffle(&mut open);
    open
}
