//! The confetti that falls on a win.

use std::time::Duration;

use crate::{screens::prelude::*, words::matches};

const TIME: Duration = Duration::from_millis(2800);
const PIECES: usize = 70;

/// How long it has been falling, while it does. A match is celebrated at its end, and not after each game.
pub fn elapsed(animator: &BoardAnimator, prefs: &Prefs) -> Option<Duration> {
    let view = animator.view();
    let is_won = match matches::goal(view) {
        Some(_) => view.match_winner().is_some(),
        None => view.winners.as_ref().is_some_and(|winners| !winners.is_empty()),
    };
    animator.since_finish().filter(|&time| time < TIME && is_won && !prefs.me.reduced_motion)
}

pub fn view(seconds: f32, window: Vec2) -> El {
    // The same seed each frame makes every piece a function of the time alone.
    let mut random = fastrand::Rng::with_seed(0);
    let piece = |index: usize| {
        let [across, delay, speed, spin] = [(); 4].map(|()| random.f32());
        let fallen = (seconds / TIME.as_secs_f32() - delay * 0.35) * (1.6 + speed * 0.8);
        let sway = (seconds * 4.0 + spin * 9.0).sin();
        let place = Vec2::new(across * window.x + sway * 18.0, fallen * window.y - 20.0);
        let paper = El::default().at(Rect::new(0.0, 0.0, 9.0, 14.0)).round(2.0).fill(palette::seat(index));
        paper.transform(place, Vec2::new(1.0, sway.abs().max(0.3)), seconds * (spin - 0.5) * 12.0)
    };
    El::default().cover().children((0..PIECES).map(piece))
}
