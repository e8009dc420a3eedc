//! The header and the controls of a replay.

use bevy::prelude::*;
use flipshift_protocol::Direction;

use super::{
    past::{self, GameLink},
    route::{self, Part},
    toast::Toast,
};
use crate::{
    board::{Faces, Replay, Stage},
    theme::{icons, palette},
    ui::{Action, El, Layer, Page, Role, action, column, row, widgets::*},
    words::link_copied,
};

pub fn layer() -> Layer {
    let step = |world: &mut World, dir, _| {
        if let Some(mut replay) = world.get_resource_mut::<Replay>() {
            replay.step(matches!(dir, Direction::Right | Direction::Down));
        }
    };
    Layer { on_escape: Some(action(route::back)), on_direction: Some(step) }
}

pub fn header(world: &World, area: Rect) -> El {
    let share = world.resource::<GameLink>().0.clone().map(|(link, reach)| {
        let say = action(move |world| world.insert_resource(Toast::new(link_copied(reach))));
        icon_button(Tone::Quiet, icons::LINK, t!("copy-replay-link"), say).role(Role::Page(Page::Copy(link)))
    });
    let review = action(|world| {
        steer(Replay::pause)(world);
        past::turn_to(world, Part::Review);
    });
    row(4.0)
        .at(area)
        .child(closer())
        .child(title(world, area.width() - 200.0).grow())
        .child(share)
        .child(button(Tone::Plain, None, t!("review"), review).style(|node| node.max_width = px(100)))
}

pub fn closer() -> El {
    icon_button(Tone::Quiet, icons::BACK, t!("close-replay"), action(route::back))
}

/// Names the turn and the pair while one that was missed is pointed out.
fn title(world: &World, width: f32) -> El {
    let view = world.resource::<Stage>().view();
    let Some((missed, _)) = world.resource::<Replay>().pointed(view) else {
        return heading(t!("replay"), 24.0).snug(CONTROL);
    };
    let pair = Faces::of(world, view).mention(missed.face);
    let (name, turn) = (world.resource::<Stage>().name(missed.seat), missed.turn);
    column(0.0)
        .child(heading(t!("turn-of-number", turn = turn, name = &name), BODY).within(width))
        .child(note(&pair).color(palette::ACCENT).within(width))
        .means(Role::Heading, t!("missed-in-turn", turn = turn, name = name, pair = pair))
}

/// An action on the replay, which may have closed since the button was drawn.
pub fn steer(change: impl Fn(&mut Replay) + Send + Sync + 'static) -> Action {
    action(move |world| {
        world.get_resource_mut::<Replay>().into_iter().for_each(|mut replay| change(&mut replay))
    })
}

pub fn controls(replay: &Replay, area: Rect) -> El {
    let (position, length) = (replay.position(), replay.length());
    let toggle = match replay.is_playing() {
        true => icon_button(Tone::Primary, icons::PAUSE, t!("pause"), steer(Replay::pause)),
        false => icon_button(Tone::Primary, icons::PLAY, t!("play-replay"), steer(Replay::play)),
    };
    let scrub = move |world: &mut World, share: f32| {
        steer(move |replay| replay.seek((share * length as f32).round() as usize))(world)
    };
    row(4.0)
        .at(area)
        .pad(8.0, 0.0)
        .round(14.0)
        .fill(palette::SURFACE)
        .child(icon_button(
            Tone::Plain,
            icons::BACK,
            t!("step-back"),
            (position > 0).then(|| steer(|replay| replay.step(false))),
        ))
        .child(toggle.preferred())
        .child(icon_button(
            Tone::Plain,
            icons::FORWARD,
            t!("step-forward"),
            (position < length).then(|| steer(|replay| replay.step(true))),
        ))
        .child(
            slider(
                t!("step-of", step = position, steps = length),
                position as f32 / length.max(1) as f32,
                scrub,
            )
            .grow(),
        )
        .child(replay.record.opening.game.rules.cards().map(|_| {
            let tone = if replay.shows_all { Tone::Primary } else { Tone::Plain };
            icon_button(tone, icons::EYE, t!("show-all-faces"), steer(|replay| replay.shows_all ^= true))
                .role(Role::Switch(replay.shows_all))
        }))
}
