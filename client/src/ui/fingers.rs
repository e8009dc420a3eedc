//! Makes one pointer out of all that touches the glass, so that a resting palm neither blocks nor presses.

use std::time::Duration;

use bevy::{input::touch::TouchPhase, prelude::*};

use super::Input;

/// What lies on the glass for longer, while something else comes, was resting there.
const LONGEST_TAP: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Fingers {
    down: Vec<Finger>,
    /// The one that is the pointer. It is always the newest.
    leading: Option<u64>,
}

struct Finger {
    id: u64,
    start: Vec2,
    since: Duration,
}

impl Fingers {
    pub fn translate(&mut self, id: u64, phase: TouchPhase, at: Vec2, now: Duration) -> Vec<Input> {
        let leads = self.leading == Some(id);
        if phase == TouchPhase::Moved {
            return leads.then_some(Input::Point(at)).into_iter().collect();
        }
        let lifted = self.down.extract_if(.., |finger| finger.id == id).last();
        let press = |at| Input::Press { at, touch: true };
        let (leading, inputs) = match (phase, lifted) {
            (TouchPhase::Started, _) => {
                self.down.push(Finger { id, start: at, since: now });
                (Some(id), vec![press(at)])
            }
            (TouchPhase::Ended, _) if leads => (None, vec![Input::Release(at)]),
            (TouchPhase::Canceled, _) if leads => (None, vec![Input::PointerGone]),
            // The palm came down during this tap.
            (TouchPhase::Ended, Some(finger))
                if self.leading.is_some() && now - finger.since <= LONGEST_TAP =>
            {
                (None, vec![press(finger.start), Input::Release(at)])
            }
            _ => (self.leading, Vec::new()),
        };
        self.leading = leading;
        inputs
    }
}

#[cfg(test)]
mod tests {
    use TouchPhase::*;

    use super::*;

    const PALM: u64 = 1;
    const FINGER: u64 = 2;

    /// Who clicks, given who does what at which millisecond.
    fn clicks(touches: &[(u64, TouchPhase, u64)]) -> Vec<u64> {
        let mut fingers = Fingers::default();
        let inputs = touches.iter().flat_map(|&(id, phase, millis)| {
            fingers.translate(id, phase, Vec2::splat(id as f32), Duration::from_millis(millis))
        });
        let click = |pair: &[Input]| match pair {
            [Input::Press { at, .. }, Input::Release(end)] if at == end => Some(at.x as u64),
            _ => None,
        };
        inputs.collect::<Vec<_>>().windows(2).filter_map(click).collect()
    }

    #[test]
    fn a_finger_taps_beside_a_palm_that_moves_and_lifts_without_a_click() {
        let tap = |at| [(FINGER, Started, at), (PALM, Moved, at + 10), (FINGER, Ended, at + 50)];
        let touches = [&[(PALM, Started, 0)][..], &tap(100), &tap(200), &[(PALM, Ended, 300)]].concat();
        assert_eq!(clicks(&touches), [FINGER, FINGER]);
    }

    #[test]
    fn a_palm_that_lands_or_lifts_in_mid_tap_does_not_spoil_it() {
        let lands = [(FINGER, Started, 0), (PALM, Started, 20), (FINGER, Ended, 80), (PALM, Ended, 900)];
        assert_eq!(clicks(&lands), [FINGER]);
        for end in [Ended, Canceled] {
            let lifts = [(PALM, Started, 0), (FINGER, Started, 900), (PALM, end, 920), (FINGER, Ended, 950)];
            assert_eq!(clicks(&lifts), [FINGER]);
        }
    }
}
