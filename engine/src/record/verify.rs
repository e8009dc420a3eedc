//! Plays a record again from its seed, through the real rules, and compares.

use flipshift_protocol::{
    DealCheck, DealMismatch, EndReason, Event, Problem, Record, SeatIndex, Seed, Setup, Step,
};

use super::{Absences, GameRecord, Playback, Player, PlayerId};
use crate::games::{Action, RulesVersion, TimedAction};

/// Why a record does not hold, in one line.
#[derive(Debug, thiserror::Error)]
pub enum VerifyError {
    #[error("The record has version {0} of the rules, which this program lacks.")]
    RulesVersion(u32),
    #[error("The settings are not allowed: {0}")]
    Settings(#[from] Problem),
    #[error(transparent)]
    Deal(#[from] DealMismatch),
    #[error("The opening does not follow from the settings, the players and the seed.")]
    Opening,
    #[error("Step {0}: {1}")]
    Step(usize, StepMismatch),
    #[error("The result is wrong: the game is not over after the last step.")]
    Unfinished,
    #[error("The result is wrong: the winners are seats {0:?}.")]
    Winners(Vec<SeatIndex>),
    #[error("The result is wrong: seat {0} has another score.")]
    Score(SeatIndex),
}

#[derive(Debug, thiserror::Error)]
pub enum StepMismatch {
    #[error("It begins with nothing that a player or a clock could do.")]
    NoAction,
    #[error("The move is illegal. {0}")]
    Illegal(#[from] Problem),
    #[error("The move is illegal. It is not seat {0}'s turn.")]
    OutOfTurn(SeatIndex),
    #[error("The move is illegal. A game with no clock has no time-outs.")]
    NoClock,
    #[error("It does not fit the time that the game may take.")]
    TimeAllowed,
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
    let mut playback = open(record)?;
    playback.set_absences(&absences(record));
    for (index, step) in record.steps.iter().enumerate() {
        compare(&mut playback, step).map_err(|why| VerifyError::Step(index, why))?;
    }
    let result = playback.record().result.as_ref().ok_or(VerifyError::Unfinished)?;
    if result.winners != record.winners {
        return Err(VerifyError::Winners(result.winners.clone()));
    }
    if let Some(player) = record.players.iter().find(|it| result.scores[it.seat] != Some(it.score)) {
        return Err(VerifyError::Score(player.seat));
    }
    Ok(DealCheck::of(record).verdict().ok_or(VerifyError::Unfinished)??)
}

/// The game that the record claims to be.
fn open(record: &Record) -> Result<Playback, VerifyError> {
    let (seed, claimed) = (Seed::from(record.seed), &record.opening);
    // The version is checked first, because a later version may allow other settings, and commit to its seed in another way.
    RulesVersion::numbered(record.rules_version).ok_or(VerifyError::RulesVersion(record.rules_version))?;
    if seed.commitment() != record.commitment {
        return Err(DealMismatch::Commitment.into());
    }
    let setup = Setup::new(&claimed.game, claimed.seats.len());
    let (settings, seats) = match claimed.game.is_for_challenge() {
        true => (setup.check_for_challenge()?, 1),
        false => setup.check()?,
    };
    let mut players = vec![None; seats];
    for player in &record.players {
        // A record names no player's id, and the rules need none.
        let unknown =
            Player { id: PlayerId(0), name: player.name.clone(), picture: player.picture, bot: player.bot };
        *players.get_mut(player.seat).ok_or(VerifyError::Opening)? = Some(unknown);
    }
    let Record { id, rules_version, .. } = *record;
    let first_mover = claimed.turn.or(claimed.looking).ok_or(VerifyError::Opening)?;
    let faces = claimed.faces.clone();
    if faces.len() != settings.deck().and(settings.rules.cards()).map_or(0, |cards| cards.pairs.into()) {
        return Err(VerifyError::Opening);
    }
    let (challenge, result) = (None, None);
    let game =
        GameRecord { id, rules_version, settings, faces, challenge, players, first_mover, seed, result };
    Playback::open(game).ok().filter(|playback| playback.opening() == *claimed).ok_or(VerifyError::Opening)
}

/// A record does not say who was connected, but a game is called off only for someone who never moved.
fn absences(record: &Record) -> Absences {
    let events = || record.steps.iter().flat_map(|step| &step.events);
    let has_moved = |player: SeatIndex| {
        let mut by_bot = false;
        events().any(|event| match *event {
            Event::StandIn { seat, level } if seat == player => {
                by_bot = level.is_some();
                false
            }
            Event::Flipped { seat, .. } | Event::Shifted { seat, .. } => seat == player && !by_bot,
            _ => false,
        })
    };
    let called_off = events().any(|it| matches!(it, Event::Finished { reason: EndReason::CalledOff, .. }));
    let people = record.players.iter().filter(|it| called_off && it.bot.is_none()).map(|it| it.seat);
    Absences { unseen: people.filter(|&seat| !has_moved(seat)).collect(), removed: Vec::new() }
}

fn compare(playback: &mut Playback, step: &Step) -> Result<(), StepMismatch> {
    let (seat, action) = step.events.first().and_then(cause_of).ok_or(StepMismatch::NoAction)?;
    if action.as_move().is_some() && playback.game().stage().mover().is_some_and(|mover| mover != seat) {
        return Err(StepMismatch::OutOfTurn(seat));
    }
    if action == Action::TimeOut && playback.record().settings.turn_seconds.is_none() {
        return Err(StepMismatch::NoClock);
    }
    let settings = &playback.record().settings;
    let allowed_ms = settings.time_allowed().map(|time| time.as_millis() as u64);
    if allowed_ms.is_some_and(|allowed| step.at_ms > allowed)
        || action == Action::TimeUp && allowed_ms != Some(step.at_ms)
    {
        return Err(StepMismatch::TimeAllowed);
    }
    if action == Action::Close && !settings.is_for_challenge() {
        return Err(StepMismatch::NoAction);
    }
    let due = playback.play(TimedAction { at_ms: step.at_ms, action })?.events;
    let agreeing = due.iter().zip(&step.events).take_while(|(due, told)| due == told).count();
    match due.get(agreeing).or(step.events.get(agreeing)) {
        None => Ok(()),
        Some(Event::Flipped { .. } | Event::Side { .. }) => Err(StepMismatch::Face),
        Some(Event::Spawned { .. }) => Err(StepMismatch::Tile),
        Some(Event::Scored { .. } | Event::Finished { .. }) => Err(StepMismatch::Result),
        Some(_) => Err(StepMismatch::Events),
    }
}

/// The action whose events begin with this one, and the seat that it is about.
fn cause_of(first: &Event) -> Option<(SeatIndex, Action)> {
    Some(match *first {
        Event::Flipped { seat, cell, .. } => (seat, Action::Flip(cell)),
        Event::Shifted { seat, dir, .. } => (seat, Action::Shift(dir)),
        Event::Matched { seat, .. } | Event::Missed { seat, .. } => (seat, Action::EndReveal),
        Event::LookEnded => (0, Action::EndLook),
        Event::Undone { seat, .. } => (seat, Action::Undo),
        Event::Finished { reason: EndReason::Locked, .. } => (0, Action::Finish),
        Event::TimedOut { seat } => (seat, Action::TimeOut),
        Event::Resigned { seat } => (seat, Action::Resign(seat)),
        Event::StandIn { seat, level } => (seat, Action::StandIn(seat, level)),
        Event::Finished { reason: EndReason::TimeUp, .. } => (0, Action::TimeUp),
        Event::Finished { reason: EndReason::Closed, .. } => (0, Action::Close),
        _ => return None,
    })
}
