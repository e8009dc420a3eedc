//! The menu of a game.

use flipshift_protocol::Phase;

use crate::screens::{
    prelude::*,
    room::{self, leaving, rules},
    settings,
};

pub fn open() -> Action {
    dialog::open_for_phase(view)
}

fn view(animator: Res<BoardAnimator>) -> (String, El) {
    let plain = |label: String, act: Action| button(Tone::Plain, None, label, act);
    let can_resign = animator.view().phase == Phase::Playing
        && animator.local_players().any(|(_, player)| !player.resigned);
    let is_attempt = animator.view().attempt.is_some();
    let ways_out = match animator.local_seats.is_empty() {
        _ if is_attempt => column(8.0)
            .child(
                row(8.0)
                    .child(plain(t!("finish-later"), route::home()).grow())
                    .child(plain(t!("give-up"), leaving::ask_to_resign()).grow()),
            )
            .child(note(t!("time-runs-on")).centered()),
        true => plain(t!("stop-watching"), room::leave()),
        // In a gentle game, "Finish later" is behind the same switch as leaving.
        false => column(8.0)
            .child((!animator.view().game.is_gentle()).then(|| plain(t!("finish-later"), route::home())))
            .child(
                row(8.0)
                    .child(can_resign.then(|| plain(t!("resign"), leaving::ask_to_resign()).grow()))
                    .child(plain(t!("leave"), leaving::ask_to_leave()).grow()),
            ),
    };
    let content = column(8.0)
        .child(button(Tone::Primary, Some(icons::PLAY), t!("back-to-game"), dialog::close()).preferred())
        .child(plain(t!("rules"), dialog::open(rules::view)))
        .child(plain(t!("settings"), dialog::open(settings::view)))
        .child(
            (animator.is_local(animator.view().host) && !is_attempt)
                .then(|| plain(t!("room-options"), dialog::open(room::options::view))),
        )
        .child(ways_out);
    (t!("menu"), content)
}
