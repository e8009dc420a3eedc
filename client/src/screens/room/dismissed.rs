//! A result that is not shown: closed to see the final board, or skipped for a new game of 2048.

use std::{sync::Arc, time::Duration};

use flipshift_protocol::Points;

use crate::screens::prelude::*;

/// If the new game has not come by then, the result shows after all.
const SKIP_FOR: Duration = Duration::from_secs(3);

/// It lasts for the round that it was made in.
#[derive(Resource)]
pub struct DismissedResult {
    round: u32,
    skipped_until: Option<Duration>,
}

impl DismissedResult {
    pub fn shows_board(&self) -> bool {
        self.skipped_until.is_none()
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, expire.in_set(FrameStep::React).run_if(resource_exists::<DismissedResult>));
}

fn expire(
    dismissed: Res<DismissedResult>,
    animator: Option<Res<BoardAnimator>>,
    mut pacer: ResMut<FramePacer>,
    mut commands: Commands,
) {
    let is_current =
        animator.is_some_and(|it| it.view().round == dismissed.round && it.view().phase != Phase::Waiting);
    match dismissed.skipped_until {
        Some(until) if is_current && now() < until => pacer.draw_at(until),
        None if is_current => {}
        _ => commands.remove_resource::<DismissedResult>(),
    }
}

pub fn see_board(round: u32) -> Action {
    Arc::new(move |world| world.insert_resource(DismissedResult { round, skipped_until: None }))
}

pub fn see_result() -> Action {
    action(|mut commands: Commands| commands.remove_resource::<DismissedResult>())
}

/// Only 2048 alone has this button. The game that is given up stays in the history.
pub fn new_game_button(view: &Snapshot) -> Option<El> {
    let is_alone =
        matches!(view.game.rules, Rules::Twenty48(_)) && view.seats.len() == 1 && view.attempt.is_none();
    view.you.filter(|_| is_alone && view.phase == Phase::Playing)?;
    let start =
        if score(view) > 0 { dialog::open_for_phase(confirm_new_game) } else { start_again(view.round) };
    Some(icon_button(Tone::Quiet, icons::REPEAT, t!("new-game"), (view.turns > 0).then_some(start)))
}

fn confirm_new_game(animator: Res<BoardAnimator>) -> (String, El) {
    let (detail, start) =
        (t!("new-game-detail", points = score(animator.view())), start_again(animator.view().round));
    (t!("new-game-title"), confirm::stay_or(detail, t!("start-again"), start))
}

fn score(view: &Snapshot) -> Points {
    view.seated().map(|(_, seat)| seat.score).sum()
}

fn start_again(round: u32) -> Action {
    action(move |session: Res<RoomSession>, skipped: Option<Res<DismissedResult>>, mut commands: Commands| {
        commands.run(dialog::close());
        if skipped.is_none() {
            [RoomMessage::Resign, RoomMessage::Rematch].into_iter().for_each(|it| session.say(it));
            commands.insert_resource(DismissedResult { round, skipped_until: Some(now() + SKIP_FOR) });
        }
    })
}
