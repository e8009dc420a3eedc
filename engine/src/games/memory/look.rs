//! Ends the look that some games begin with.

use flipshift_protocol::{Event, Expects};
use specs::{System, WriteExpect};

use crate::games::{
    Action,
    step::{Next, Step},
};

pub struct EndLook;

impl<'a> System<'a> for EndLook {
    type SystemData = WriteExpect<'a, Step>;

    fn run(&mut self, mut step: Self::SystemData) {
        if step.action == Action::EndLook {
            step.events.push(Event::LookEnded);
            step.next = Some(Next::Again(Expects::Flip));
        }
    }
}
