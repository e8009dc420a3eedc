//! A result that is out of the way: put aside to see the final board, or skipped for a new game.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_protocol::{ClientMessage, Phase, Points, RoomMessage, Rules, Snapshot};

use super::{
    dialog::{self, Dialog},
    leaving,
};
use crate::{
    board::Stage,
    net::Session,
    platform::{Pace, Step, now},
    theme::icons,
    ui::{Action, El, action, widgets::*},
};

/// If the new game has not come by then, the result shows after all.
const SKIP_FOR: Duration = Duration::from_secs(3);

/// It lasts for the round that it was made in.
#[derive(Resource)]
pub struct Aside {
    round: u32,
    skipped_until: Option<Duration>,
}

impl Aside {
    pub fn shows_board(&self) -> bool {
        self.skipped_until.is_none()
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, expire.in_set(Step::React).run_if(resource_exists::<Aside>));
}

fn expire(aside: Res<Aside>, stage: Option<Res<Stage>>, mut pace: ResMut<Pace>, mut commands: Commands) {
    let is_current =
        stage.is_some_and(|it| it.view().round == aside.round && it.view().phase != Phase::Waiting);
    match aside.skipped_until {
        Some(until) if is_current && now() < until => pace.draw_at(until),
        None if is_current => {}
        _ => commands.remove_resource::<Aside>(),
    }
}

pub fn see_board(round: u32) -> Action {
    action(move |world| world.insert_resource(Aside { round, skipped_until: None }))
}

pub fn see_result() -> Action {
    action(|world| _ = world.remove_resource::<Aside>())
}

/// For 2048 alone. The game that is given up stays in the history.
pub fn new_game(world: &World) -> Option<El> {
    let view = world.resource::<Stage>().view();
    let is_alone =
        matches!(view.game.rules, Rules::Twenty48(_)) && view.seats.len() == 1 && view.attempt.is_none();
    view.you.filter(|_| is_alone && view.phase == Phase::Playing)?;
    let start = if score(view) > 0 { dialog::open(Dialog::NewGame) } else { start_again(view.round) };
    Some(icon_button(Tone::Quiet, icons::REPEAT, t!("new-game"), (view.turns > 0).then_some(start)))
}

pub fn confirm_new_game(view: &Snapshot) -> El {
    leaving::confirm(t!("new-game-detail", points = score(view)), t!("start-again"), start_again(view.round))
}

fn score(view: &Snapshot) -> Points {
    view.seated().map(|(_, seat)| seat.score).sum()
}

fn start_again(round: u32) -> Action {
    action(move |world| {
        dialog::close(world);
        let Some(session) = world.get_resource::<Session>().filter(|_| !world.contains_resource::<Aside>())
        else {
            return;
        };
        [ClientMessage::Room(RoomMessage::Resign), ClientMessage::Room(RoomMessage::Rematch)]
            .into_iter()
            .for_each(|it| session.say(it));
        world.insert_resource(Aside { round, skipped_until: Some(now() + SKIP_FOR) });
    })
}
