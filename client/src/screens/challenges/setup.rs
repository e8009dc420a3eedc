//! Setting a challenge, and the way back to those that the current person knows.

use std::time::Duration;

use flipshift_protocol::{NewChallenge, tidy};

use super::deal_link;
use crate::{
    prefs::{ChallengeForm, KnownChallenge},
    screens::{prelude::*, setup, share},
    words::{challenges, lasting},
};

const MINUTES_OPEN: [u32; 9] = [15, 30, 60, 180, 1440, 2880, 10_080, 20_160, 43_200];
const MINUTES_TO_PLAY: [u8; 8] = [1, 2, 3, 5, 10, 15, 20, 30];
/// More are behind a button, so that the form stays near the top.
const LISTED: usize = 2;

#[derive(Resource, Default)]
struct ListsAll(bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ListsAll>().screen::<ChallengeSetup>().view(view);
}

/// Opens the form at the game that has just been played.
pub fn open_with(game: &Settings) -> Action {
    // The room's session closes meanwhile, but its seats stay held.
    let open = action(|session: Res<RoomSession>, mut commands: Commands| {
        let from = Connecting { plan: session.plan().clone(), from: Home.into() }.into();
        commands.run(route::to(ChallengeSetup { from }));
    });
    both(setup::remembering(game.clone()), open)
}

fn edit_form(change: impl Fn(&mut ChallengeForm) + Send + Sync + 'static) -> Action {
    edit(move |prefs: &mut Prefs| change(&mut prefs.me.challenge_form))
}

/// Only a static site makes challenges on the device. A server keeps the seed secret, and checks each result.
fn place(prefs: &Prefs) -> ServerRef {
    match setup::cards::place(prefs, None) {
        ServerRef::Device => prefs.place_for_rooms(),
        _ if platform::is_static_site() => ServerRef::Device,
        server => server,
    }
}

fn view(
    prefs: Res<Prefs>,
    lists_all: Res<ListsAll>,
    picker: setup::Picker,
    reach: Res<net::Reach>,
    mut lists: LiveList,
    viewport: Res<Viewport>,
) -> El {
    let (form, width) =
        (&prefs.me.challenge_form, setup::form::column_width(&viewport) - frame::PANEL_PADDING);
    let most = NewChallenge::MAX_TITLE_CHARACTERS;
    let fits = tidy(&form.title).chars().count() <= most;
    let place = place(&prefs);
    let (is_on_device, is_offline) = (place == ServerRef::Device, reach.is_offline(&place));
    let (symbol, verb, pitch) = match is_on_device {
        true => (icons::FLAG, t!("deal-make"), sentences([t!("deal-pitch"), challenges::on_trust()])),
        false => (icons::LINK, t!("make-the-link"), t!("challenge-pitch")),
    };
    let make = button(
        Tone::Primary,
        Some(symbol),
        verb,
        (fits && !is_offline).then(|| setup::cards::if_uploaded(action(create))),
    );
    let drops_deck = is_on_device && prefs.me.game.deck().is_some();
    let warning = is_offline.then(challenges::needs_server).or(drops_deck.then(|| t!("deal-no-deck")));
    let on_change = edit_with(|prefs: &mut Prefs, text| prefs.me.challenge_form.title = text);
    let title = field(t!("title"), &form.title, t!("title-example"), on_change);
    let set_time = |minutes| edit_form(move |form| form.minutes_to_play = minutes);
    let time = t!("minutes-short", count = form.minutes_to_play);
    let to_play = steps(t!("time-to-play"), time, MINUTES_TO_PLAY, form.minutes_to_play, set_time);
    let set_open = |minutes| edit_form(move |form| form.minutes_open = minutes);
    let open_for = match lasting(Duration::from_secs(60 * u64::from(form.minutes_open))) {
        (count, "day") => t!("days", count = count),
        (count, "hour") => t!("hours", count = count),
        (count, _) => t!("minutes-short", count = count),
    };
    let schedule = [
        switch(t!("start-together"), form.hold, edit_form(|form| form.hold ^= true)),
        steps(t!("closes-after"), open_for, MINUTES_OPEN, form.minutes_open, set_open),
    ];
    let terms = panel()
        .gap(8.0)
        .child(note(pitch).width(width))
        .child(title)
        .child((!fits).then(|| problem(t!("reason-title_too_long", most = most))))
        .children(schedule.into_iter().filter(|_| !is_on_device))
        .child(prefs.me.game.rules.cards().is_none().then_some(to_play));
    let parts = picker.for_challenge();
    let first = column(12.0).width(width + frame::PANEL_PADDING);
    let first = first.child(known(&prefs, lists_all.0, &mut lists, width)).child(terms);
    setup::form::SetupPage {
        title: t!("challenge-a-friend"),
        columns: [first, column(6.0).child(parts.modes.child(parts.pitch)).child(parts.settings)],
        changes: warning.map(problem).or(parts.changes),
        buttons: make.min_height(48.0).preferred(),
    }
    .view(&viewport, picker.preview(&prefs.me.game))
}

fn create(page: Res<ChallengeSetup>, mut prefs: ResMut<Prefs>, mut commands: Commands) {
    let (place, mut game) = (place(&prefs), prefs.me.game.clone().for_challenge());
    let untitled = t!("challenge-of", name = &prefs.me.name);
    let form = &mut prefs.me.challenge_form;
    if let Rules::Twenty48(tiles) = &mut game.rules {
        tiles.minutes = Some(form.minutes_to_play);
    }
    if place == ServerRef::Device {
        return commands.run(deal_link::make(game, tidy(&std::mem::take(&mut form.title))));
    }
    let mut new = NewChallenge::new(plans::setup(&game, 1));
    (new.title, new.hold) = (form.title.clone(), form.hold);
    if tidy(&new.title).is_empty() && untitled.chars().count() <= NewChallenge::MAX_TITLE_CHARACTERS {
        new.title = untitled;
    }
    new.open_seconds = Some(60 * i64::from(form.minutes_open));
    let new = form.send(new, platform::unix_time());
    commands.run(route::to(ChallengePage::at(place, Topic::New(Box::new(new), page.clone().into()))));
    commands.insert_resource(share::CopyWhenReady);
}

fn known(prefs: &Prefs, lists_all: bool, lists: &mut LiveList, width: f32) -> Option<El> {
    let all = &prefs.me.challenges;
    let count = if lists_all { all.len() } else { all.len().min(LISTED) };
    let list = lists.list("challenges", count, Vec2::new(width, 58.0));
    let rows = list.view(&mut |index| {
        let is_steady = lists.is_steady(&list, index, all[index].code);
        entry_of(&all[index], width).when(!is_steady, |it| it.on(None))
    });
    let more = button(Tone::Quiet, None, t!("show-all"), edit(|all: &mut ListsAll| all.0 = true));
    let list = panel()
        .gap(6.0)
        .child(heading(t!("your-challenges"), BODY))
        .child(rows)
        .child((!lists_all && prefs.me.challenges.len() > LISTED).then_some(more))
        .child(SheetPage::button(prefs, &place(prefs)));
    (!prefs.me.challenges.is_empty()).then_some(list)
}

fn entry_of(challenge: &KnownChallenge, width: f32) -> El {
    let whose = if challenge.yours { t!("made-by-you") } else { t!("entered") };
    let state = if challenge.is_open() { t!("open") } else { t!("closed") };
    // The code of a challenge on this device leads nowhere on another.
    let code = (challenge.place != ServerRef::Device).then(|| challenge.code.into());
    let detail = tags([Some(whose), Some(state), code]);
    two_lines(&challenge.title, &detail, width - 54.0)
        .pad(12.0, 0.0)
        .key(challenge.code)
        .child(icon(icons::FORWARD, 20.0, palette::accent()))
        .means(Role::Button, labelled(&challenge.title, detail))
        .on(ChallengePage::open(&challenge.place, challenge.code))
}
