//! Plays a record again from its seed, through the real rules, and compares.

use flipshift_protocol::{DealCheck, DealMismatch, Event, Record, SeatIndex, Seed, Setup, SetupError, Step};

use crate::games::{Action, Game, Illegal, RULES_VERSION, Stage, TimedAction};

/// Why a record does not hold, in one line.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct VerifyError(Flaw);

#[derive(Debug, thiserror::Error)]
enum Flaw {
    #[error("The record has version {0} of the rules, which this program lacks.")]
    RulesVersion(u32),
    #[error("The settings are not allowed: {0}")]
    Settings(#[from] SetupError),
    #[error(transparent)]
    Deal(#[from] DealMismatch),
    #[error("The opening does not follow from the settings, the players and the seed.")]
    Opening,
    #[error("Step {0}: {1}")]
    Step(usize, StepFlaw),
    #[error("The result is wrong: the game is not over after the last step.")]
    Unfinished,
    #[error("The result is wrong: the winners are seats {0:?}.")]
    Winners(Vec<SeatIndex>),
    #[error("The result is wrong: seat {0} has another score.")]
    Score(SeatIndex),
}

#[derive(Debug, thiserror::Error)]
enum StepFlaw {
    #[error("It begins with nothing that a player or a clock could do.")]
    NoAction,
    #[error("The move is illegal. {0}")]
    Illegal(#[from] Illegal),
    #[error("The move is illegal. It is not seat {0}'s turn.")]
    OutOfTurn(SeatIndex),
    #[error("The move is illegal. A game with no clock has no time-outs.")]
    NoClock,
    #[error("The face does not follow from the seed.")]
    Face,
    #[error("The new tile does not follow from the seed.")]
    Tile,
    #[error("The result is wrong: the rules give another score or another end.")]
    Result,
    #[error("The rules give other events.")]
    Events,
}

/// Checks the commitment, every card and tile, every move and the result. Gives the number of cards
/// and tiles that the game showed.
pub fn verify(record: &Record) -> Result<usize, VerifyError> {
    check(record).map_err(VerifyError)
}

fn check(record: &Record) -> Result<usize, Flaw> {
    let mut game = open(record)?;
    for (index, step) in record.steps.iter().enumerate() {
        replay(&mut game, step, record).map_err(|flaw| Flaw::Step(index, flaw))?;
    }
    let Stage::Over { winners, .. } = game.stage() else { return Err(Flaw::Unfinished) };
    if winners != record.winners {
        return Err(Flaw::Winners(winners));
    }
    let score_of = |seat| game.standing(seat).map(|standing| standing.score);
    if let Some(player) = record.players.iter().find(|player| score_of(player.seat) != Some(player.score)) {
        return Err(Flaw::Score(player.seat));
    }
    Ok(DealCheck::of(record).verdict().ok_or(Flaw::Unfinished)??)
}

fn open(record: &Record) -> Result<Game, Flaw> {
    let (seed, claimed) = (Seed::from(record.seed), &record.opening);
    if record.rules_version != RULES_VERSION {
        return Err(Flaw::RulesVersion(record.rules_version));
    }
    if seed.commitment() != record.commitment {
        return Err(DealMismatch::Commitment.into());
    }
    let (settings, seats) = Setup::new(&claimed.game, claimed.seats.len()).check()?;
    let opened = claimed.turn.and_then(|first| super::open(&settings, seats, &record.players, first, &seed));
    opened.filter(|(_, opening)| opening == claimed).map(|(game, _)| game).ok_or(Flaw::Opening)
}

fn replay(game: &mut Game, step: &Step, record: &Record) -> Result<(), StepFlaw> {
    let (seat, action) = step.events.first().and_then(cause_of).ok_or(StepFlaw::NoAction)?;
    if action.as_move().is_some() && game.stage().mover().is_some_and(|mover| mover != seat) {
        return Err(StepFlaw::OutOfTurn(seat));
    }
    if action == Action::TimeOut && record.opening.game.turn_seconds.is_none() {
        return Err(StepFlaw::NoClock);
    }
    let mut due = game.play(TimedAction { at_ms: step.at_ms, action })?.events;
    if game.stage().mover().is_none() {
        due.push(Event::Revealed { game: record.id, seed: record.seed });
    }
    let agreeing = due.iter().zip(&step.events).take_while(|(due, told)| due == told).count();
    match due.get(agreeing).or(step.events.get(agreeing)) {
        None => Ok(()),
        Some(Event::Flipped { .. }) => Err(StepFlaw::Face),
        Some(Event::Spawned { .. }) => Err(StepFlaw::Tile),
        Some(Event::Scored { .. } | Event::Finished { .. }) => Err(StepFlaw::Result),
        Some(_) => Err(StepFlaw::Events),
    }
}

/// The action whose events begin with this one, and the seat that it is about.
fn cause_of(first: &Event) -> Option<(SeatIndex, Action)> {
    Some(match *first {
        Event::Flipped { seat, cell, .. } => (seat, Action::Flip(cell)),
        Event::Shifted { seat, dir, .. } => (seat, Action::Shift(dir)),
        Event::Matched { seat, .. } | Event::Missed { seat, .. } => (seat, Action::EndReveal),
        Event::TimedOut { seat } => (seat, Action::TimeOut),
        Event::Resigned { seat } => (seat, Action::Resign(seat)),
        Event::StandIn { seat, level } => (seat, Action::StandIn(seat, level)),
        _ => return None,
    })
}
