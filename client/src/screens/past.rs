//! Gets the record that a replay or a review needs, and calls its reader when a new game begins.

use bevy::prelude::*;
use flipshift_protocol::{Reach, ServerMessage};

use super::{
    banners, browse, frame,
    route::{self, Part, Screen},
};
use crate::{
    board::Replay,
    net::{Inquiry, Session},
    platform::Step,
    theme::Sound,
    ui::{Announcement, El, action, column},
};

/// The link to the game that is being looked at, and who can open it.
#[derive(Resource, Default)]
pub struct GameLink(pub Option<(String, Reach)>);

pub fn plugin(app: &mut App) {
    app.init_resource::<GameLink>()
        .add_systems(Update, (take_record.in_set(Step::Route), call_reader.in_set(Step::React)));
}

fn take_record(world: &mut World) {
    let Some(past) = world.resource::<Screen>().past().filter(|_| !world.contains_resource::<Replay>())
    else {
        return;
    };
    // The session's copy outlasts its server.
    let kept = world.get_resource::<Session>().and_then(|session| {
        let record = session.status().record.as_deref().filter(|record| record.id == past.game)?;
        Some((Replay::new(record.clone()), session.address_for_friends(world)))
    });
    let fetched = || match world.get_resource::<Inquiry>().and_then(|it| Some((it, it.answer.as_ref()?)))? {
        (inquiry, Ok(ServerMessage::Record(record))) if record.id == past.game => {
            Some((Replay::new((**record).clone()), inquiry.address_for_friends(world)))
        }
        // Its challenge is still open, so a link to it would show nobody anything.
        (_, Ok(ServerMessage::Review(own))) if own.id == past.game => {
            Some((Replay::unchecked((**own).clone()), None))
        }
        _ => None,
    };
    let Some((mut replay, address)) = kept.or_else(fetched) else { return };
    if past.part == Part::Replay {
        replay.play();
    }
    let link = GameLink(address.map(|url| (url.replay(past.game), url.reach())));
    world.insert_resource(link);
    world.insert_resource(replay);
    world.remove_resource::<Inquiry>();
}

/// The stage shows the past, so it says nothing of the room.
fn call_reader(
    screen: Res<Screen>,
    session: Option<Res<Session>>,
    mut called_at: Local<Option<bool>>,
    mut sounds: MessageWriter<Sound>,
    mut announcements: MessageWriter<Announcement>,
) {
    let session = session.filter(|_| screen.past().is_some());
    let our_turn = session.and_then(|session| {
        let view = session.view().filter(|view| banners::is_playing(view))?;
        Some(view.turn.is_some_and(|seat| session.is_local(seat)))
    });
    let words = match (std::mem::replace(&mut *called_at, our_turn), our_turn) {
        (None, Some(_)) => t!("new-game-begun"),
        (Some(false), Some(true)) => t!("say-your-turn-in-new-game"),
        _ => return,
    };
    sounds.write(Sound::YourTurn);
    announcements.write(Announcement(words));
}

/// Goes from the replay to the review, or the other way.
pub fn turn_to(world: &mut World, part: Part) {
    if let Some(past) = world.resource::<Screen>().past() {
        route::look_back(world, past.place.clone(), past.game, part);
    }
}

pub fn loading(world: &World, part: Part) -> El {
    let title = if part == Part::Replay { t!("replay") } else { t!("review") };
    let content = column(12.0)
        .child(frame::title_bar(title, t!("back"), action(route::back)))
        .child(banners::notice(world).map(banners::Notice::in_flow))
        .child(browse::pending(world, t!("fetching-game")));
    frame::page(world, frame::NARROW, Some(action(route::back)), content)
}
