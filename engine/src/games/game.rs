//! The wrapper that owns a game's `World`.

use std::{mem, time::Duration};

use flipshift_protocol::{Board, Event, Expects, HeadStart, Problem, SeatIndex, Seed, Settings, Snapshot};
use specs::{Entity, Join, RunNow, World, WorldExt};

use super::{
    Action, RulesVersion, SeatScore, Stage, Systems, TimedAction,
    components::{Card, FaceUp, Points, Position},
    forfeit::Forfeit,
    state::{BoardLayout, FoundPairs, Scoreboard, Step, UndoHistory},
    turns::AdvanceTurn,
    view,
};

/// One game, from its deal to its end.
pub struct Game {
    world: World,
    systems: Systems,
    turn_clock: Option<Duration>,
    moves: u64,
}

/// What an accepted action caused.
#[derive(Debug)]
pub struct Played {
    pub events: Vec<Event>,
    /// Whether the game now waits for something else, so that its clock starts again.
    pub new_stage: bool,
}

impl Game {
    /// A game before its first move, between the seats marked in `playing`. Gives `None` for a mode
    /// that this version lacks, or a first mover who is not playing.
    pub fn new(
        version: RulesVersion,
        settings: &Settings,
        playing: &[bool],
        first_mover: SeatIndex,
        seed: &Seed,
    ) -> Option<Self> {
        if playing.get(first_mover) != Some(&true) {
            return None;
        }
        let mut world = World::new();
        world.register::<Position>();
        world.register::<Card>();
        world.register::<FaceUp>();
        world.register::<Points>();
        let systems = super::set_up(&mut world, version, &settings.rules, seed)?;
        let expects = world.fetch::<BoardLayout>().opening_move;
        world.insert(match settings.rules.cards().and_then(|cards| cards.look_seconds) {
            Some(seconds) => Stage::Look { seat: first_mover, lasts: Duration::from_secs(seconds.into()) },
            None => Stage::Move { seat: first_mover, expects },
        });
        let seats = playing.iter().map(|playing| playing.then(SeatScore::default)).collect();
        let mut scoreboard = Scoreboard { seats, turns: 0, is_team: settings.is_together() };
        if let Some(HeadStart { seat, score }) = settings.head_start
            && scoreboard.contends(seat)
            && scoreboard.contenders().count() > 1
        {
            scoreboard.award(seat, score);
        }
        world.insert(scoreboard);
        // This is a placeholder, so that each action overwrites the resource instead of allocating one.
        world.insert(Step::new(TimedAction { at_ms: 0, action: Action::TimeOut }, first_mover));
        let turn_clock = settings.turn_seconds.map(|seconds| Duration::from_secs(seconds.into()));
        Some(Self { world, systems, turn_clock, moves: 0 })
    }

    /// Runs the systems over one action. One that is refused changes nothing.
    pub fn play(&mut self, timed: TimedAction) -> Result<Played, Problem> {
        let mover = self.admit(timed.action)?;
        *self.world.fetch_mut() = Step::new(timed, mover);
        (self.systems)(&self.world);
        Forfeit.run_now(&self.world);
        AdvanceTurn.run_now(&self.world);
        self.world.maintain();
        self.delete_pieces_off_the_board();

        let mut step = self.world.fetch_mut::<Step>();
        if let Some(why) = step.refusal.take() {
            return Err(*why);
        }
        self.moves += u64::from(timed.action.as_move().is_some());
        Ok(Played { events: mem::take(&mut step.events), new_stage: step.next.is_some() })
    }

    /// This is not left to the systems, whose `Entities::delete` would cost each game a page of memory.
    fn delete_pieces_off_the_board(&mut self) {
        let gone: Vec<Entity> =
            (&self.world.entities(), !&self.world.read_storage::<Position>()).join().map(|it| it.0).collect();
        if !gone.is_empty() {
            self.world.delete_entities(&gone).expect("a join yields only living entities");
        }
    }

    /// Checks that the stage calls for this kind of action, and gives the mover.
    fn admit(&self, action: Action) -> Result<SeatIndex, Problem> {
        let stage = self.stage();
        let seat = stage.mover().ok_or(Problem::GameOver)?;
        let has_undo = || self.world.has_value::<UndoHistory>();
        match (stage, action) {
            (
                _,
                Action::Resign(_) | Action::StandIn(..) | Action::TooLong | Action::TimeUp | Action::Close,
            )
            | (Stage::Move { .. }, Action::TimeOut)
            | (Stage::Reveal { .. }, Action::EndReveal)
            | (Stage::Look { .. }, Action::EndLook) => Ok(seat),
            (Stage::Move { .. }, Action::Undo | Action::Finish) if has_undo() => Ok(seat),
            (_, Action::Undo | Action::Finish) => Err(Problem::UndoOff),
            (Stage::Look { .. }, _) => Err(Problem::Looking),
            (Stage::Reveal { .. }, _) => Err(Problem::Revealing),
            (Stage::Move { .. }, Action::EndReveal | Action::EndLook) => Err(Problem::NotRevealing),
            (Stage::Move { expects, .. }, _) if action.as_move() == Some(expects) => Ok(seat),
            (Stage::Move { expects: Expects::Flip, .. }, _) => Err(Problem::FlipWanted),
            _ => Err(Problem::ShiftWanted),
        }
    }

    /// How long the present stage may last, and the action that then ends it.
    pub fn time_limit(&self) -> Option<(Duration, Action)> {
        match *self.world.fetch() {
            Stage::Move { .. } => self.turn_clock.map(|limit| (limit, Action::TimeOut)),
            Stage::Reveal { lasts, .. } => Some((lasts, Action::EndReveal)),
            Stage::Look { lasts, .. } => Some((lasts, Action::EndLook)),
            Stage::Over { .. } => None,
        }
    }

    /// What the game is waiting for.
    pub fn stage(&self) -> Stage {
        Stage::clone(&self.world.fetch())
    }

    /// The flips and shifts accepted so far.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The pairs of cards compared, or the shifts of tiles.
    pub fn turns(&self) -> u64 {
        self.world.fetch::<Scoreboard>().turns
    }

    /// How a seat is doing, or `None` for one that is not in this game.
    pub fn standing(&self, seat: SeatIndex) -> Option<SeatScore> {
        self.world.fetch::<Scoreboard>().seats.get(seat)?.clone()
    }

    /// The board as every player sees it.
    pub fn board(&self) -> Board {
        view::board(&self.world)
    }

    /// Fills in what `view` says of the board and the turn.
    pub fn show(&self, view: &mut Snapshot) {
        (view.board, view.sides, view.turns) = (Some(self.board()), view::sides(&self.world), self.turns());
        view.backs = view::backs(&self.world);
        view.found = self.world.try_fetch::<FoundPairs>().map(|found| found.0.clone()).unwrap_or_default();
        view.undoable = self.world.try_fetch::<UndoHistory>().map_or(0, |history| history.0.len());
        match self.stage() {
            Stage::Move { seat, expects } => (view.turn, view.expects) = (Some(seat), Some(expects)),
            Stage::Look { seat, .. } => view.looking = Some(seat),
            Stage::Reveal { seat, .. } => view.revealing = Some(seat),
            Stage::Over { .. } => {}
        }
    }
}
