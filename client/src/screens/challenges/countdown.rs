//! Brings the start of a challenge to an entrant who has left its waiting room for another screen.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_link::{End, ServerRef};
use flipshift_protocol::{Challenge, ChallengeMessage, ClientMessage, ErrorCode, Phase, RoomCode};

use super::entry;
use crate::{
    net::{RoomSession, ServerQuery},
    platform::{FramePacer, FrameStep, now},
    screens::{
        dialog::Open,
        frame,
        route::{ChallengePage, Screen, Topic},
    },
    theme::{Sound, icons, palette},
    ui::{Announcement, El, Role, action, column, row, text, widgets::*},
    words::{challenges, labelled},
};

/// A connection that has had an answer comes back by itself. One that never got through is tried again after this.
const RETRY_AFTER: Duration = Duration::from_secs(3);

/// The challenge that the player has entered, and that has yet to start for them.
#[derive(Resource)]
struct Awaited {
    place: ServerRef,
    code: RoomCode,
    /// Its standings, while its waiting room is not on screen.
    query: Option<ServerQuery>,
    is_announced: bool,
}

impl Awaited {
    /// The challenge, once its owner has started it.
    fn started(&self) -> Option<&Challenge> {
        self.query.as_ref()?.challenge().filter(|challenge| !challenge.held)
    }

    fn countdown(&self) -> Option<Duration> {
        self.query.as_ref()?.countdown()
    }

    fn is_on(&self, page: &ChallengePage) -> bool {
        page.place == self.place && matches!(page.topic, Topic::Code(code) if code == self.code)
    }
}

pub(super) fn plugin(app: &mut App) {
    let wait = (listen, answer_start).chain().distributive_run_if(resource_exists::<Awaited>);
    app.add_systems(Update, (note_entry, wait).chain().in_set(FrameStep::Route));
}

fn has_yet_to_play(challenge: &Challenge) -> bool {
    challenge.open && challenge.own().is_some_and(|own| own.turns == 0 && !own.gave_up && !own.finished)
}

/// The challenge of the attempt that the player is in, and whether that waits for its start.
fn attempt(world: &World) -> Option<(&ServerRef, RoomCode, bool)> {
    let session = world.get_resource::<RoomSession>()?;
    let (view, place) = (session.view()?, &session.plan().place);
    view.attempt.as_ref().map(|it| (place, it.challenge, it.open && view.phase == Phase::Waiting))
}

fn note_entry(world: &mut World) {
    let on_page = || {
        let query = world.get_resource::<ServerQuery>()?;
        let challenge = query.challenge().filter(|it| it.held && has_yet_to_play(it))?;
        Some((&query.place, challenge.code, true))
    };
    let Some((place, code, waits)) = attempt(world).or_else(on_page) else { return };
    let is_noted = world.get_resource::<Awaited>().is_some_and(|it| it.place == *place && it.code == code);
    if waits && !is_noted {
        world.insert_resource(Awaited { place: place.clone(), code, query: None, is_announced: false });
    } else if is_noted && !waits {
        world.remove_resource::<Awaited>();
    }
}

fn listen(world: &mut World) {
    let Some(mut awaited) = world.remove_resource::<Awaited>() else { return };
    if attempt(world).is_some_and(|(place, code, _)| *place == awaited.place && code == awaited.code) {
        return world.insert_resource(Awaited { query: None, ..awaited });
    }
    let question = ClientMessage::Challenge(ChallengeMessage::Standings { challenge: awaited.code.into() });
    let query =
        awaited.query.get_or_insert_with(|| ServerQuery::open(world, awaited.place.clone(), question));
    query.poll(&mut world.resource_mut());
    match &query.answer {
        Some(Err(End::Refused(refusal))) if refusal.code == ErrorCode::NoSuchChallenge => {
            return;
        }
        Some(Err(_)) => {
            let retry_at = query.answered_at + RETRY_AFTER;
            world.resource_mut::<FramePacer>().draw_at(retry_at);
            awaited.query.take_if(|_| now() >= retry_at);
        }
        _ if query.challenge().is_some_and(|challenge| !has_yet_to_play(challenge)) => return,
        _ => {}
    }
    world.insert_resource(awaited);
}

/// Where nothing would be interrupted, the player is taken to their attempt. Anywhere else they are offered it.
fn answer_start(world: &mut World) {
    let awaited = world.resource::<Awaited>();
    let Some(challenge) = awaited.started() else { return };
    let countdown = awaited.countdown();
    let is_idle = match world.resource::<Screen>() {
        Screen::Challenge(page) => awaited.is_on(page) && !page.projected,
        Screen::Home => countdown.is_some(),
        _ => false,
    };
    if is_idle && !world.contains_resource::<Open>() {
        return go_and_play(world);
    }
    if !awaited.is_announced {
        world.write_message(Announcement(labelled(challenges::title(&challenge.title), state(countdown))));
        world.write_message(Sound::YourTurn);
        world.resource_mut::<Awaited>().is_announced = true;
    }
    if let Some(left) = countdown {
        world.resource_mut::<FramePacer>().draw_at(now() + Duration::from_nanos(left.subsec_nanos().into()));
    }
}

fn go_and_play(world: &mut World) {
    if let Some(Awaited { place, code, .. }) = world.remove_resource() {
        entry::enter(world, place, code);
    }
}

fn state(countdown: Option<Duration>) -> String {
    match countdown {
        Some(left) => t!("starts-in", count = left.as_secs_f32().ceil().max(1.0) as u64),
        None => t!("has-started"),
    }
}

/// Over any screen and dialog but a projector, which has a countdown of its own.
pub fn banner(world: &World) -> Option<El> {
    let awaited = world.get_resource::<Awaited>()?;
    let challenge = awaited.started()?;
    if matches!(world.resource(), Screen::Challenge(page) if page.projected && awaited.is_on(page)) {
        return None;
    }
    let width = frame::page_width(world, frame::NARROW);
    let room = width - 24.0 - CONTROL - 8.0;
    let (title, state) = (challenges::title(&challenge.title), state(awaited.countdown()));
    // A control itself, or a tap on it would reach whatever it covers.
    let words = column(0.0)
        .grow()
        .child(text(&title, BODY).bold().fit_width(room))
        .child(text(&state, BODY).color(palette::ACCENT).fit_width(room))
        .means(Role::Button, labelled(title, state))
        .on(action(go_and_play));
    let dismiss = action(|world| _ = world.remove_resource::<Awaited>());
    let card = column(8.0)
        .key("countdown")
        .delay_input()
        .pad(10.0, 10.0)
        .round(14.0)
        .fill(palette::WELL)
        .border(2.0, palette::ACCENT)
        .style(|node| node.width = px(width))
        .child(row(8.0).child(words).child(icon_button(Tone::Quiet, icons::CLOSE, t!("play-later"), dismiss)))
        .child(button(Tone::Primary, Some(icons::PLAY), t!("go-to-challenge"), action(go_and_play)));
    Some(column(0.0).cover().pad(0.0, 8.0).style(|node| node.align_items = AlignItems::Center).child(card))
}
