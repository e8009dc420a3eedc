//! Reduces all touches to one pointer, so that a resting palm neither blocks nor presses anything.

use std::{collections::VecDeque, time::Duration};

use bevy::{input::touch::TouchPhase, prelude::*};

use super::Input;

/// A touch that lasts longer, while another one begins, is a resting palm.
const LONGEST_TAP: Duration = Duration::from_millis(400);
/// A fling has the speed of a finger's last few moves within this time.
const FLING_WITHIN: Duration = Duration::from_millis(150);
const FLING_MOVES: usize = 4;
/// Moves that arrive in one frame may all have the same time, so they count as taking at least this long.
const FRAME: Duration = Duration::from_millis(16);

#[derive(Default)]
pub struct Touches {
    down: Vec<Finger>,
    /// The touch that acts as the pointer, which is always the newest.
    leading: Option<u64>,
}

struct Finger {
    id: u64,
    start: Vec2,
    since: Duration,
    /// The finger's recent positions and their times.
    trail: VecDeque<(Vec2, Duration)>,
}

impl Finger {
    /// The speed in window sizes per second, or `None` if the finger has come to rest.
    fn speed(&self, now: Duration) -> Option<Vec2> {
        let mut recent = self.trail.iter().filter(|(_, then)| now.saturating_sub(*then) <= FLING_WITHIN);
        let (&(from, began), &(to, ended)) = (recent.next()?, recent.next_back()?);
        Some((to - from) / ended.saturating_sub(began).max(FRAME).as_secs_f32())
    }
}

impl Touches {
    pub fn translate(&mut self, id: u64, phase: TouchPhase, at: Vec2, now: Duration) -> Vec<Input> {
        let leads = self.leading == Some(id);
        if phase == TouchPhase::Moved {
            for Finger { trail, .. } in self.down.iter_mut().filter(|finger| finger.id == id) {
                trail.drain(..trail.len().saturating_sub(FLING_MOVES - 1));
                trail.push_back((at, now));
            }
            return leads.then_some(Input::Point(at)).into_iter().collect();
        }
        let lifted = self.down.extract_if(.., |finger| finger.id == id).last();
        let press = |at| Input::Press { at, touch: true };
        let (leading, inputs) = match (phase, lifted) {
            (TouchPhase::Started, _) => {
                self.down.push(Finger { id, start: at, since: now, trail: VecDeque::new() });
                (Some(id), vec![press(at)])
            }
            (TouchPhase::Ended, finger) if leads => {
                let fling = finger.and_then(|finger| finger.speed(now)).map(Input::Fling);
                (None, fling.into_iter().chain([Input::Release(at)]).collect())
            }
            (TouchPhase::Canceled, _) if leads => (None, vec![Input::PointerGone]),
            // The palm came down during this tap.
            (TouchPhase::Ended, Some(finger))
                if self.leading.is_some() && now.saturating_sub(finger.since) <= LONGEST_TAP =>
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

    /// Returns the ids that click, given each touch's id, phase and time in milliseconds.
    fn clicks(touches: &[(u64, TouchPhase, u64)]) -> Vec<u64> {
        let mut fingers = Touches::default();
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
    fn a_finger_flings_only_if_it_lifts_while_it_moves() {
        let lifted_at = |millis| {
            let mut fingers = Touches::default();
            for step in 0..10 {
                let (phase, at) = (if step == 0 { Started } else { Moved }, Vec2::Y * step as f32 / 50.0);
                fingers.translate(FINGER, phase, at, Duration::from_millis(20 * step));
            }
            fingers.translate(FINGER, Ended, Vec2::ZERO, Duration::from_millis(millis))
        };
        let [Input::Fling(speed), Input::Release(_)] = lifted_at(190)[..] else { panic!("no fling") };
        assert!((speed.y - 1.0).abs() < 0.01);
        assert!(matches!(lifted_at(400)[..], [Input::Release(_)]));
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
