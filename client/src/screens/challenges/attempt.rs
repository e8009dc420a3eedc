//! In an attempt's room: the wait for the start, the clock, and what follows the result.

use std::time::Duration;

use flipshift_protocol::{Attempt, EndReason};

use super::{daily, deal_link::LinkParts, entry, next_player};
use crate::{
    screens::{prelude::*, room},
    words::{challenges, minutes},
};

/// The countdown and the time played, as the server last gave them. Both run on from there.
#[derive(Resource, Default)]
struct Clocks {
    reading: Option<ClockReading>,
    heard_at: Duration,
}

#[derive(Clone, Copy, PartialEq)]
struct ClockReading {
    room: RoomCode,
    starts_in_ms: Option<u64>,
    played_ms: Option<u64>,
}

impl Clocks {
    fn countdown(&self) -> Option<Duration> {
        Some((self.heard_at + Duration::from_millis(self.reading?.starts_in_ms?)).saturating_sub(now()))
    }

    fn time_left(&self, view: &Snapshot) -> Option<Duration> {
        let played =
            self.reading?.played_ms.map(|ms| Duration::from_millis(ms) + now().saturating_sub(self.heard_at));
        Some(view.game.time_allowed()?.saturating_sub(played.unwrap_or_default()))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.screen::<InRoom>().view(waiting);
    let follow = (keep_time, follow_standings).distributive_run_if(resource_exists::<RoomSession>);
    app.init_resource::<Clocks>().add_systems(Update, follow.in_set(FrameStep::React));
}

fn keep_time(session: Res<RoomSession>, mut clocks: ResMut<Clocks>, mut pacer: ResMut<FramePacer>) {
    let Some(view @ Snapshot { attempt: Some(attempt), .. }) = session.view() else { return };
    let played_ms = attempt.played_ms.or((view.ply > 0).then_some(0));
    let reading = Some(ClockReading { room: view.room, starts_in_ms: attempt.starts_in_ms, played_ms });
    if clocks.reading != reading {
        *clocks = Clocks { reading, heard_at: now() };
    }
    let running = clocks.time_left(view).filter(|_| view.phase == Phase::Playing && view.ply > 0);
    if let Some(left) = clocks.countdown().or(running).filter(|left| !left.is_zero()) {
        pacer.draw_next_second(left);
    }
}

/// Keeps the standings current, except during play, when nobody looks at them.
fn follow_standings(
    _: If<Res<InRoom>>,
    session: Res<RoomSession>,
    query: Option<Res<ServerQuery>>,
    mut commands: Commands,
) {
    let Some(Snapshot { phase, attempt: Some(attempt), .. }) = session.view() else { return };
    if *phase == Phase::Playing {
        commands.remove_resource::<ServerQuery>();
    } else if query.is_none() {
        let question = ChallengeMessage::Standings { challenge: attempt.challenge.into() };
        commands.run(ServerQuery::ask(session.plan().place.clone(), question));
    }
}

/// The seat stays, so the attempt can be taken up again from the challenge's page.
fn to_page(attempt: &Attempt) -> Action {
    let code = attempt.challenge;
    action(move |session: Res<RoomSession>, mut commands: Commands| {
        commands.run(ChallengePage::open(&session.plan().place, code))
    })
}

fn waiting(
    animator: Res<BoardAnimator>,
    query: Option<Res<ServerQuery>>,
    session: Res<RoomSession>,
    clocks: Res<Clocks>,
    banner: room::Banner,
    viewport: Res<Viewport>,
) -> Option<El> {
    let (view, width) = (animator.view(), frame::panel_width(&viewport));
    let attempt = view.attempt.as_ref().filter(|_| view.phase == Phase::Waiting)?;
    let name = view.seat(0).map_or("", |seat| &seat.name);
    let turnout = query.as_deref().and_then(ServerQuery::challenge).map(challenges::turnout);
    let is_held = attempt.open && clocks.countdown().is_none();
    let middle = match clocks.countdown() {
        _ if !attempt.open => column(8.0).child(text(t!("closed-before-play"), BODY).centered()),
        Some(left) => column(0.0)
            .centered()
            .child(heading(t!("get-ready"), 21.0))
            .child(heading(left.as_secs_f32().ceil().max(1.0).to_string(), 96.0).color(palette::accent())),
        None => column(4.0)
            .centered()
            .child(view.seat(0).map(|seat| avatar(seat, palette::accent(), 64.0)))
            .child(heading(t!("you-are-in", name = name), 21.0).centered().fit_in(Vec2::new(width, 52.0)))
            .child(text(t!("begins-when-started"), BODY).centered())
            .child(note(turnout.unwrap_or_default()).centered()),
    };
    let title = heading(challenges::title(&attempt.title), 24.0).color(palette::accent()).fit_width(width);
    let card = panel()
        .child(row(0.0).centered().child(title))
        .child(middle.min_height(160.0).style(|node| node.justify_content = JustifyContent::Center))
        .child(note(games::hint(&view.game.rules)).centered())
        .child(is_held.then(|| next_player::opener(Tone::Plain, &session.plan().place, attempt.challenge)))
        .child(plain_button(t!("standings"), to_page(attempt)));
    let content = column(12.0).child(banner.in_flow()).child(card);
    Some(frame::page(&viewport, frame::NARROW, Some(to_page(attempt)), content))
}

/// The parts of the game screen that differ in an attempt.
#[derive(SystemParam)]
pub struct AttemptView<'w> {
    clocks: Res<'w, Clocks>,
    hosting: Hosting<'w>,
    link_parts: Res<'w, LinkParts>,
    prefs: Res<'w, Prefs>,
    session: Option<Res<'w, RoomSession>>,
    today: Option<Res<'w, daily::TodaysDeal>>,
}

impl AttemptView<'_> {
    /// What the header says while the player is free to move.
    pub fn status(&self, view: &Snapshot) -> Option<String> {
        let attempt = view.attempt.as_ref().filter(|_| view.phase == Phase::Playing)?;
        Some(match attempt.par {
            Some(par) => t!("turns-and-par", turns = view.turns, par = par),
            None => {
                let seconds = self.clocks.time_left(view)?.as_secs_f32().ceil() as u64;
                t!("time-left", time = minutes(1000 * seconds))
            }
        })
    }

    /// What the result offers in place of a rematch.
    pub fn next_steps(&self, view: &Snapshot, attempt: &Attempt) -> El {
        let challenge = self.hosting.query.as_deref().and_then(ServerQuery::challenge);
        let par = attempt.par.filter(|_| view.reason == Some(EndReason::Cleared));
        let lines = sentences([
            par.map(|par| challenges::against_par(view.turns, par)),
            challenge.and_then(challenges::place),
            challenge.and_then(challenges::streak),
        ]);
        // The place comes a moment after the result, and must move no button.
        let lines = column(0.0).centered().min_height(44.0).child(text(lines, BODY).bold().centered());
        let has_result = view.winners.as_ref().is_some_and(|winners| !winners.is_empty());
        let tone = entry::share_tone(&self.prefs);
        let share =
            challenge.and_then(|challenge| entry::share(tone, &self.hosting, &self.link_parts, challenge));
        let share = share.or_else(|| has_result.then(|| button(tone, None, t!("share-result"), None)));
        let others = row(8.0)
            .child(plain_button(t!("standings"), to_page(attempt)).preferred().grow())
            .child(plain_button(t!("home"), route::home()).grow());
        column(8.0).child(lines).child(self.pass_on(attempt, challenge)).child(share).child(others)
    }

    fn pass_on(&self, attempt: &Attempt, challenge: Option<&Challenge>) -> Option<El> {
        let is_past = challenge.is_some_and(|it| daily::is_of_another_day(it, self.today.as_deref()));
        let session = self.session.as_ref().filter(|_| attempt.open && !is_past)?;
        let tone = if self.prefs.is_shared() { Tone::Primary } else { Tone::Plain };
        Some(next_player::opener(tone, &session.plan().place, attempt.challenge))
    }
}
