//! Brings the start of a challenge to an entrant who has left its waiting room for another screen.

use std::time::Duration;

use super::next_player::{self, NextPlayer};
use crate::{screens::prelude::*, ui::Floats, words::challenges};

/// A connection that has had an answer comes back by itself. One that never got through is tried again after this.
const RETRY_AFTER: Duration = Duration::from_secs(3);

/// The challenge that the player has entered, and that has yet to start for them.
#[derive(Resource)]
struct AwaitedChallenge {
    place: ServerRef,
    code: RoomCode,
    /// Its standings, while its waiting room is not on screen.
    query: Option<ServerQuery>,
    is_announced: bool,
}

impl AwaitedChallenge {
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
    let wait = (listen, answer_start).chain().distributive_run_if(resource_exists::<AwaitedChallenge>);
    app.add_systems(Update, (note_entry, wait).chain().in_set(FrameStep::Route)).add_overlay(banner);
    // The start must not take whoever has the device next into the last player's attempt.
    let forget = |mut commands: Commands| commands.remove_resource::<AwaitedChallenge>();
    app.on_switch(forget).screen::<NextPlayer>().on_enter(forget);
}

fn has_yet_to_play(challenge: &Challenge) -> bool {
    challenge.open && challenge.own().is_some_and(|own| own.turns == 0 && !own.gave_up && !own.finished)
}

/// The challenge of the attempt that the player is in, and whether that waits for its start.
fn attempt(session: &RoomSession) -> Option<(&ServerRef, RoomCode, bool)> {
    let (view, place) = (session.view()?, &session.plan().place);
    view.attempt.as_ref().map(|it| (place, it.challenge, it.open && view.phase == Phase::Waiting))
}

fn note_entry(
    session: Option<Res<RoomSession>>,
    query: Option<Res<ServerQuery>>,
    awaited: Option<Res<AwaitedChallenge>>,
    next: Option<Res<NextPlayer>>,
    mut commands: Commands,
) {
    let on_page = || {
        let query = query.as_deref().filter(|_| next.is_none())?;
        let challenge = query.challenge().filter(|it| it.held && has_yet_to_play(it))?;
        Some((&query.place, challenge.code, true))
    };
    let Some((place, code, waits)) = session.as_deref().and_then(attempt).or_else(on_page) else { return };
    let is_noted = awaited.is_some_and(|it| it.place == *place && it.code == code);
    if waits && !is_noted {
        let place = place.clone();
        commands.insert_resource(AwaitedChallenge { place, code, query: None, is_announced: false });
    } else if is_noted && !waits {
        commands.remove_resource::<AwaitedChallenge>();
    }
}

fn listen(
    mut awaited: ResMut<AwaitedChallenge>,
    session: Option<Res<RoomSession>>,
    mut prefs: ResMut<Prefs>,
    mut pacer: ResMut<FramePacer>,
    mut commands: Commands,
) {
    let attempt = session.as_deref().and_then(attempt);
    if attempt.is_some_and(|(place, code, _)| *place == awaited.place && code == awaited.code) {
        awaited.query = None;
        return;
    }
    let Some(query) = &mut awaited.query else { return commands.queue(connect) };
    query.poll(&mut prefs);
    let is_gone = query.refusal().is_some_and(|refusal| refusal.code == ErrorCode::NoSuchChallenge);
    if is_gone || query.challenge().is_some_and(|challenge| !has_yet_to_play(challenge)) {
        commands.remove_resource::<AwaitedChallenge>();
    } else if let Some(Err(_)) = query.answer {
        let retry_at = query.answered_at + RETRY_AFTER;
        pacer.draw_at(retry_at);
        awaited.query.take_if(|_| now() >= retry_at);
    }
}

fn connect(world: &mut World) {
    world.try_resource_scope(|world, mut awaited: Mut<AwaitedChallenge>| {
        let question = ChallengeMessage::Standings { challenge: awaited.code.into() };
        awaited.query = Some(ServerQuery::open(world, awaited.place.clone(), question.into()));
    });
}

/// Where nothing would be interrupted, the player is taken to their attempt. Anywhere else they are offered it.
fn answer_start(
    mut awaited: ResMut<AwaitedChallenge>,
    page: Option<Res<ChallengePage>>,
    home: Option<Res<Home>>,
    open: Option<Res<OpenDialog>>,
    mut pacer: ResMut<FramePacer>,
    mut commands: Commands,
) {
    let Some(challenge) = awaited.started() else { return };
    let countdown = awaited.countdown();
    let is_on_page = page.is_some_and(|page| awaited.is_on(&page) && !page.projected);
    if open.is_none() && (is_on_page || home.is_some() && countdown.is_some()) {
        return commands.run(action(go_and_play));
    }
    if !awaited.is_announced {
        commands.write_message(Announcement(labelled(challenges::title(&challenge.title), state(countdown))));
        commands.write_message(Sound::YourTurn);
        awaited.is_announced = true;
    }
    countdown.into_iter().for_each(|left| pacer.draw_next_second(left));
}

fn go_and_play(awaited: Res<AwaitedChallenge>, mut commands: Commands) {
    commands.remove_resource::<AwaitedChallenge>();
    commands.run(next_player::enter(&awaited.place, awaited.code));
}

fn state(countdown: Option<Duration>) -> String {
    match countdown {
        Some(left) => t!("starts-in", count = left.as_secs_f32().ceil().max(1.0) as u64),
        None => t!("has-started"),
    }
}

/// The banner floats on any screen but the projector, which has a countdown of its own.
fn banner(
    awaited: Option<Res<AwaitedChallenge>>,
    page: Option<Res<ChallengePage>>,
    viewport: Res<Viewport>,
    mut floats: ResMut<Floats>,
) -> Option<El> {
    let awaited = awaited.as_deref().filter(|it| !page.is_some_and(|page| page.projected && it.is_on(&page)));
    let challenge = awaited.and_then(AwaitedChallenge::started);
    let sizes = [frame::page_width(&viewport, frame::NARROW), 260.0].map(|width| Vec2::new(width, 58.0));
    floats.banner.ask(if challenge.is_some() { &sizes } else { &[] });
    let (_, place) = floats.banner.place()?;
    let room = place.width() - 2.0 * CONTROL - 32.0;
    let (title, state) = (challenges::title(&challenge?.title), state(awaited?.countdown()));
    // The words are a control too, or a tap on them would reach whatever they cover.
    let name = text(&title, BODY).bold().fit_width(room);
    let words = stacked(name, text(&state, BODY).color(palette::accent()).fit_in(Vec2::new(room, 28.0)));
    let dismiss = action(|mut commands: Commands| commands.remove_resource::<AwaitedChallenge>());
    let banner = row(6.0)
        .key("countdown")
        .delay_input()
        .at(place)
        .pad(8.0, 0.0)
        .round(14.0)
        .fill(palette::well())
        .border(2.0, palette::accent())
        .child(words.means(Role::Button, labelled(title, state)).on(action(go_and_play)))
        .child(icon_button(Tone::Primary, icons::PLAY, t!("go-to-challenge"), action(go_and_play)))
        .child(icon_button(Tone::Quiet, icons::CLOSE, t!("play-later"), dismiss));
    Some(banner)
}
