//! The last system of every mode: begins the next turn, or ends the game.
//!
//! A game that is over admits no action, so its end is announced exactly once.

use flipshift_protocol::{EndReason, Event, SeatIndex};
use specs::{ReadExpect, System, WriteExpect, WriteStorage};

use super::{
    Stage,
    components::FaceUp,
    state::{BoardLayout, Next, Scoreboard, Step},
};

pub struct AdvanceTurn;

impl<'a> System<'a> for AdvanceTurn {
    type SystemData = (
        ReadExpect<'a, BoardLayout>,
        ReadExpect<'a, Scoreboard>,
        WriteExpect<'a, Step>,
        WriteExpect<'a, Stage>,
        WriteStorage<'a, FaceUp>,
    );

    fn run(&mut self, (layout, scoreboard, mut step, mut stage, mut face_up): Self::SystemData) {
        let Some(next) = step.next else { return };
        let mover = step.mover;
        *stage = match next {
            Next::Reveal(lasts) => Stage::Reveal { seat: mover, lasts },
            Next::Again(expects) => Stage::Move { seat: mover, expects },
            Next::Pass => Stage::Move { seat: after(mover, &scoreboard), expects: layout.opening_move },
            Next::End(reason) => {
                let winners = if reason == EndReason::Closed { Vec::new() } else { leaders(&scoreboard) };
                Stage::Over { winners, reason, duration_ms: step.at_ms }
            }
        };
        step.events.push(match stage.clone() {
            Stage::Reveal { .. } | Stage::Look { .. } => return,
            Stage::Move { seat, expects } => Event::Turn { seat, expects },
            Stage::Over { winners, reason, duration_ms } => Event::Finished { winners, reason, duration_ms },
        });
        face_up.clear();
    }
}

fn after(mover: SeatIndex, scoreboard: &Scoreboard) -> SeatIndex {
    let seats = || scoreboard.contenders().map(|(seat, _)| seat);
    seats().find(|&seat| seat > mover).or_else(|| seats().next()).unwrap_or(mover)
}

fn leaders(scoreboard: &Scoreboard) -> Vec<SeatIndex> {
    let best = scoreboard.contenders().map(|(_, standing)| standing.score).max();
    let leads = |score| scoreboard.is_team || Some(score) == best;
    scoreboard.contenders().filter(|(_, it)| leads(it.score)).map(|(seat, _)| seat).collect()
}
