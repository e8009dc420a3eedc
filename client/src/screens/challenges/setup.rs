//! Setting a challenge, and the way back to those that this device knows.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_protocol::{NewChallenge, Rules, Settings, tidy};

use crate::{
    net::plans,
    platform,
    prefs::{ChallengeForm, KnownChallenge, Prefs},
    screens::{
        card_choice, frame, invitation, picker,
        route::{self, ChallengePage, Screen, Topic, go_home},
    },
    theme::{icons, palette},
    ui::{Action, El, Role, action, column, edit, widgets::*},
    words::{labelled, lasting, tags},
};

const MINUTES_OPEN: [u32; 9] = [15, 30, 60, 180, 1440, 2880, 10_080, 20_160, 43_200];
const MINUTES_TO_PLAY: [u8; 8] = [1, 2, 3, 5, 10, 15, 20, 30];
/// More are behind a button, so that the form stays near the top.
const LISTED: usize = 2;

#[derive(Resource, Default)]
struct ListsAll(bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ListsAll>();
}

/// Opens the form at the game that has just been played.
pub fn open_with(game: &Settings) -> Action {
    let game = game.clone();
    action(move |world| {
        picker::remember(world, game.clone());
        route::go(world, Screen::NewChallenge);
    })
}

fn edit_form(change: impl Fn(&mut ChallengeForm) + Send + Sync + 'static) -> Action {
    edit(move |prefs: &mut Prefs| change(&mut prefs.challenge_form))
}

pub fn view(world: &World) -> El {
    let prefs = world.resource::<Prefs>();
    let form = &prefs.challenge_form;
    let width = frame::page_width(world, frame::NARROW) - frame::PANEL_PADDING;
    let most = NewChallenge::MAX_TITLE_CHARACTERS;
    let fits = tidy(&form.title).chars().count() <= most;
    let make = button(Tone::Primary, Some(icons::LINK), t!("make-the-link"), fits.then(|| action(create)));
    let top = column(10.0)
        .child(frame::title_bar(t!("challenge-a-friend"), t!("back"), go_home()))
        .child(make.preferred());
    let title = field(t!("title"), &form.title, t!("title-example"), |world, text| {
        world.resource_mut::<Prefs>().challenge_form.title = text
    });
    let to_play = steps(
        t!("time-to-play"),
        t!("minutes-short", count = form.minutes_to_play),
        MINUTES_TO_PLAY,
        form.minutes_to_play,
        |minutes| edit_form(move |form| form.minutes_to_play = minutes),
    );
    let open_for = match lasting(Duration::from_secs(60 * u64::from(form.minutes_open))) {
        (count, "day") => t!("days", count = count),
        (count, "hour") => t!("hours", count = count),
        (count, _) => t!("minutes-short", count = count),
    };
    let terms = panel()
        .style(|node| node.row_gap = px(8))
        .child(note(t!("challenge-pitch")))
        .child(title)
        .child((!fits).then(|| problem(t!("reason-title_too_long", most = most))))
        .child(switch(t!("start-together"), form.hold, edit_form(|form| form.hold ^= true)))
        .child(steps(t!("closes-after"), open_for, MINUTES_OPEN, form.minutes_open, |minutes| {
            edit_form(move |form| form.minutes_open = minutes)
        }))
        .child(prefs.game.rules.cards().is_none().then_some(to_play));
    let content = column(12.0)
        .child(known(prefs, world.resource::<ListsAll>().0, width))
        .child(terms)
        .child(panel().child(picker::for_challenge(world)));
    frame::reading_page(world, go_home(), top, content)
}

fn create(world: &mut World) {
    let (place, mut game) =
        (card_choice::place(world), world.resource::<Prefs>().game.clone().for_challenge());
    let untitled = t!("challenge-of", name = &world.resource::<Prefs>().name);
    let form = &mut world.resource_mut::<Prefs>().into_inner().challenge_form;
    if let Rules::Twenty48(tiles) = &mut game.rules {
        tiles.minutes = Some(form.minutes_to_play);
    }
    let mut new = NewChallenge::new(plans::setup(&game, 1));
    (new.title, new.hold) = (form.title.clone(), form.hold);
    if tidy(&new.title).is_empty() && untitled.chars().count() <= NewChallenge::MAX_TITLE_CHARACTERS {
        new.title = untitled;
    }
    new.open_seconds = Some(60 * i64::from(form.minutes_open));
    let new = form.send(new, platform::unix_time());
    route::go(world, ChallengePage::at(place, Topic::New(Box::new(new))));
    world.insert_resource(invitation::CopyWhenReady);
}

fn known(prefs: &Prefs, lists_all: bool, width: f32) -> Option<El> {
    let shown = prefs.challenges.iter().take(if lists_all { usize::MAX } else { LISTED });
    let more = button(Tone::Quiet, None, t!("show-all"), edit(|all: &mut ListsAll| all.0 = true));
    let list = panel()
        .style(|node| node.row_gap = px(6))
        .child(heading(t!("your-challenges"), BODY))
        .children(shown.map(|challenge| entry_of(challenge, width)))
        .child((!lists_all && prefs.challenges.len() > LISTED).then_some(more));
    (!prefs.challenges.is_empty()).then_some(list)
}

fn entry_of(challenge: &KnownChallenge, width: f32) -> El {
    let whose = if challenge.yours { t!("made-by-you") } else { t!("entered") };
    let state = if challenge.is_open(platform::unix_time()) { t!("open") } else { t!("closed") };
    let detail = tags([whose, state, challenge.code.into()]);
    two_lines(&challenge.title, &detail, width - 54.0)
        .key(challenge.code)
        .child(icon(icons::FORWARD, 20.0, palette::ACCENT))
        .means(Role::Button, labelled(&challenge.title, detail))
        .on(route::to(ChallengePage::at(challenge.place.clone(), Topic::Code(challenge.code))))
}
