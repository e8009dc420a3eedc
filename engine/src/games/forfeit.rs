//! Time-outs, resignations, stand-ins and the limits on length, which are the same in every mode.

use flipshift_protocol::{EndReason, Event, Problem, SeatIndex};
use specs::{System, WriteExpect};

use super::{
    Action,
    state::{Next, Scoreboard, Step},
};

const TIME_OUTS_THAT_RESIGN: u8 = 3;

pub struct Forfeit;

impl<'a> System<'a> for Forfeit {
    type SystemData = (WriteExpect<'a, Step>, WriteExpect<'a, Scoreboard>);

    fn run(&mut self, (mut step, mut scoreboard): Self::SystemData) {
        let mover = step.mover;
        match step.action {
            Action::Resign(seat) if scoreboard.contends(seat) => resign(seat, &mut step, &mut scoreboard),
            Action::StandIn(seat, level) if scoreboard.contends(seat) => {
                step.events.push(Event::StandIn { seat, level });
            }
            Action::Resign(_) | Action::StandIn(..) => step.refuse(Problem::AlreadyOut),
            Action::TooLong => step.next = Some(Next::End(EndReason::TooLong)),
            Action::TimeUp => step.next = Some(Next::End(EndReason::TimeUp)),
            Action::Close => step.next = Some(Next::End(EndReason::Closed)),
            Action::TimeOut => {
                step.events.push(Event::TimedOut { seat: mover });
                step.next = Some(Next::Pass);
                let in_a_row = &mut scoreboard.of(mover).time_outs_in_a_row;
                *in_a_row += 1;
                if *in_a_row == TIME_OUTS_THAT_RESIGN {
                    resign(mover, &mut step, &mut scoreboard);
                }
            }
            // Only a finished step clears the count, or one flip a turn could stall a game for ever.
            _ if step.next.is_some() => scoreboard.of(mover).time_outs_in_a_row = 0,
            _ => {}
        }
    }
}

fn resign(seat: SeatIndex, step: &mut Step, scoreboard: &mut Scoreboard) {
    scoreboard.of(seat).resigned = true;
    step.events.push(Event::Resigned { seat });
    if scoreboard.contenders().count() <= usize::from(!scoreboard.is_team) {
        step.next = Some(Next::End(EndReason::Resigned));
    } else if seat == step.mover {
        step.next = Some(Next::Pass);
    }
}
