//! Fetching a finished game, and the controls of its replay.

use bevy::prelude::*;
use flipshift_protocol::{ClientMessage, Direction, GameId, Reach, ServerMessage};

use super::{Dialog, Toast, browse, dialogs, frame};
use crate::{
    Step,
    board::{Replay, Stage},
    clock::Pace,
    net::{Inquiry, Session},
    prefs::{Place, Prefs},
    theme::{icons, palette},
    ui::{Action, El, Layer, Page, Role, action, column, row, widgets::*},
};

/// Present from the request for a record until its replay is closed, over whatever was on screen.
#[derive(Resource)]
pub struct Viewing {
    pub game: GameId,
    opens_with_review: bool,
    link: Option<(String, Reach)>,
    /// The question that was open before, to ask again afterwards.
    interrupted: Option<(Place, ClientMessage)>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (take_record, yield_to_new_game).in_set(Step::React).distributive_run_if(resource_exists::<Viewing>),
    );
}

pub fn open(world: &mut World, place: Place, game: GameId, opens_with_review: bool) {
    let interrupted = world.remove_resource::<Inquiry>().map(|inquiry| (inquiry.place, inquiry.question));
    world.insert_resource(Viewing { game, opens_with_review, link: None, interrupted });
    Inquiry::ask(world, place, ClientMessage::Record { id: game });
}

pub fn close(world: &mut World) {
    let Some(viewing) = world.remove_resource::<Viewing>() else { return };
    world.remove_resource::<Inquiry>();
    if world.remove_resource::<Replay>().is_some() {
        world.remove_resource::<Stage>();
        world.get_resource_mut::<Session>().into_iter().for_each(|mut session| session.retell());
    }
    if let Some((place, question)) = viewing.interrupted {
        Inquiry::ask(world, place, question);
    }
}

fn take_record(world: &mut World) {
    let Some(inquiry) = world.get_resource::<Inquiry>() else { return };
    let Some(Ok(ServerMessage::Record(record))) = &inquiry.answer else { return };
    let mut replay = Replay::new((**record).clone());
    let link = inquiry
        .address_for_friends(world.resource::<Prefs>())
        .map(|url| (url.replay(world.resource::<Viewing>().game), url.reach()));
    let mut viewing = world.resource_mut::<Viewing>();
    viewing.link = link;
    if viewing.opens_with_review {
        world.insert_resource(Dialog::Review);
    } else {
        replay.play();
    }
    world.remove_resource::<Inquiry>();
    world.insert_resource(replay);
    world.resource_mut::<Pace>().draw_again();
}

/// The room behind the replay matters more, once a seat of ours is wanted there.
fn yield_to_new_game(world: &mut World) {
    let session = world.get_resource::<Session>();
    if session.and_then(Session::view).is_some_and(|view| view.you.is_some() && view.turn.is_some()) {
        close(world);
    }
}

pub fn loading(world: &World) -> El {
    let content = column(12.0)
        .child(frame::title_bar("Replay", "Back", action(close)))
        .child(browse::pending(world, "the game"));
    frame::page(world, frame::NARROW, Some(action(close)), content)
}

pub fn layer() -> Layer {
    let step = |world: &mut World, dir, _| {
        if let Some(mut replay) = world.get_resource_mut::<Replay>() {
            replay.step(matches!(dir, Direction::Right | Direction::Down));
        }
    };
    Layer { on_escape: Some(action(close)), on_direction: Some(step) }
}

pub fn header(world: &World, area: Rect) -> El {
    let share = world.resource::<Viewing>().link.clone().map(|(link, reach)| {
        let copied = match reach {
            Reach::ThisComputer => "Link copied. It works on this computer only.",
            Reach::ThisNetwork => "Link copied. It works on this network.",
            Reach::Anyone => "Link copied",
        };
        let say = action(move |world| world.insert_resource(Toast::new(copied)));
        icon_button(Tone::Quiet, icons::LINK, "Copy the replay's link", say)
            .role(Role::Page(Page::Copy(link)))
    });
    row(4.0)
        .at(area)
        .child(icon_button(Tone::Quiet, icons::BACK, "Close the replay", action(close)))
        .child(heading("Replay", 24.0).grow())
        .child(share)
        .child(button(Tone::Plain, None, "Review", dialogs::open(Dialog::Review)))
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
        true => icon_button(Tone::Primary, icons::PAUSE, "Pause", steer(Replay::pause)),
        false => icon_button(Tone::Primary, icons::PLAY, "Play", steer(Replay::play)),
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
            "Step back",
            (position > 0).then(|| steer(|replay| replay.step(false))),
        ))
        .child(toggle.preferred())
        .child(icon_button(
            Tone::Plain,
            icons::FORWARD,
            "Step forward",
            (position < length).then(|| steer(|replay| replay.step(true))),
        ))
        .child(
            slider(&format!("Step {position} of {length}"), position as f32 / length.max(1) as f32, scrub)
                .grow(),
        )
}
