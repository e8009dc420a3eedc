//! The first screen. Its buttons stand at the bottom, what the player was doing is stacked on them, and the logo
//! has the room that is left. A laptop has cards laid out beside them.

mod arrangement;
mod friends;
mod notice;
mod practice;
mod top_bar;
mod unfinished;

use super::server_features::ServerFeatures;
use arrangement::{Arrangement, Section};

use crate::{
    net::Reach,
    screens::{prelude::*, setup, share},
};

const NAME: &str = "Flipshift";
const MARGIN: f32 = 12.0;
/// Everything lines up on four columns with this gap.
const GAP: f32 = 8.0;
const COLUMNS: usize = 4;
const WIDEST: f32 = 400.0;
const BUTTON: f32 = 52.0;
const BUTTONS: f32 = 3.0 * BUTTON + 2.0 * GAP;
/// The space between the buttons and the rest.
const APART: f32 = 16.0;
/// What the buttons together gain in height on a laptop.
const TALLER: f32 = 36.0;
const BESIDE_CARDS: f32 = 72.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(arrangement::plugin).screen::<Home>().view(view);
}

fn view(
    viewport: Res<Viewport>,
    prefs: Res<Prefs>,
    features: Res<ServerFeatures>,
    arrangement: Res<Arrangement>,
    reach: Res<Reach>,
) -> El {
    let room = viewport.size - 2.0 * MARGIN - Vec2::Y * (CONTROL + GAP);
    let buttons = |size| buttons(&prefs, &features, &reach, size);
    let stack_under =
        |logo: &dyn Fn(Vec2) -> Option<El>, size| stack(&prefs, &arrangement, &reach, logo, size);
    let stack = |size| stack_under(&|room| logo(&prefs, room), size);
    let body = if viewport.is_landscape() && room.y < 500.0 {
        let size = Vec2::new(WIDEST.min((room.x - APART) / 2.0), 240.0).floor();
        row(APART).child(stack(size)).child(buttons(size))
    } else if viewport.is_landscape() && room.x >= 820.0 {
        let table = Vec2::new((room.x - WIDEST - 2.0 * BESIDE_CARDS).min(560.0), room.y.min(520.0));
        let menu = column(APART)
            .child(stack_under(&title, Vec2::new(WIDEST, table.y - BUTTONS - TALLER - APART)))
            .child(buttons(Vec2::new(WIDEST, BUTTONS + TALLER)));
        row(BESIDE_CARDS).child(setup::preview::cards(&viewport, Some(prefs.me.faces), 12, table)).child(menu)
    } else {
        let tallest = if viewport.is_landscape() { 600.0 } else { 720.0 };
        let size = Vec2::new(WIDEST.min(room.x), room.y.clamp(440.0, tallest) - BUTTONS - APART).floor();
        column(APART).width(size.x).child(stack(size)).child(buttons(size.with_y(BUTTONS)))
    };
    let content = column(GAP)
        .stretch()
        .child(top_bar::view(&prefs, &features, room.x))
        .child(column(0.0).stretch().centered().child(body));
    frame::page(&viewport, room.x, None, content)
}

/// The width of one of the columns.
fn cell_width(width: f32) -> f32 {
    (width + GAP) / COLUMNS as f32 - GAP
}

/// The button at the end of a section that leads to `count` more of its kind.
fn more(count: usize, label: String, open: Action, width: f32) -> El {
    let tile =
        row(0.0).centered().width(cell_width(width)).round(14.0).embossed(palette::slot()).delay_input();
    tile.child(text(format!("+{count}"), 18.0).bold().muted().one_line()).means(Role::Button, label).on(open)
}

/// The logo, over the sections.
fn stack(
    prefs: &Prefs,
    arrangement: &Arrangement,
    reach: &Reach,
    logo: &dyn Fn(Vec2) -> Option<El>,
    size: Vec2,
) -> El {
    let height = |section| match section {
        Section::Friends => 104.0,
        Section::Unfinished | Section::Practice => 60.0,
        Section::Notice => CONTROL,
    };
    let taken = |sections: &[Section]| sections.iter().map(|&section| height(section) + GAP).sum::<f32>();
    // A phone on its side has room for three, and those that came last stand highest.
    let mut shown = arrangement.sections.clone();
    while taken(&shown) > size.y + GAP && shown.pop().is_some() {}
    let sections = shown.iter().rev().map(|&section| {
        let content = match section {
            Section::Friends => friends::view(prefs, reach, &arrangement.friends, size.x),
            Section::Unfinished => unfinished::view(prefs, reach, &arrangement.game, size.x),
            Section::Practice => practice::view(prefs, &arrangement.reminder, size.x),
            Section::Notice => arrangement.notice.as_ref().and_then(|notice| notice.view(size.x)),
        };
        column(0.0).key(section).size(Vec2::new(size.x, height(section))).child(content.map(El::stretch))
    });
    let logo = logo(size - Vec2::Y * taken(&shown)).map(El::stretch);
    column(GAP)
        .size(size)
        .style(|node| node.justify_content = JustifyContent::End)
        .child(logo)
        .children(sections)
}

/// A fan of cards and the game's name, as large as fits in `room`.
fn logo(prefs: &Prefs, room: Vec2) -> Option<El> {
    const FAN: Vec2 = Vec2::new(3.4, 1.7);
    let fan = |card_width: f32| picture(prefs.me.faces.face(0).in_hand(), FAN * card_width);
    if room.y >= 190.0 {
        let card_width = ((room - Vec2::Y * 112.0) / FAN).min_element().min(110.0).floor();
        let name = heading(NAME, (card_width * 0.36 + 16.0).round()).one_line();
        let tagline = text(t!("tagline"), BODY).muted().centered().fit_in(Vec2::new(room.x, 40.0));
        return Some(column(4.0).centered().child(fan(card_width)).child(name).child(tagline));
    }
    let card_width = (room.y / FAN.y).min(room.x / 8.0).floor();
    let name = heading(NAME, (card_width * 0.5 + 12.0).round()).one_line();
    (room.y >= CONTROL).then(|| row(GAP).centered().child(fan(card_width)).child(name))
}

/// The game's name with no cards, as large as fits in `room`.
fn title(room: Vec2) -> Option<El> {
    let name = heading(NAME, (room.y * 0.6).min(76.0).round()).one_line();
    let tagline = text(t!("tagline"), 19.0).muted().centered().fit_in(Vec2::new(room.x, 48.0));
    (room.y >= CONTROL)
        .then(|| column(0.0).centered().child(name).child((room.y >= 150.0).then_some(tagline)))
}

fn buttons(prefs: &Prefs, features: &ServerFeatures, reach: &Reach, size: Vec2) -> El {
    let each = ((size.y - 2.0 * GAP) / 3.0).floor();
    let scale = if size.x >= WIDEST && each > BUTTON { 1.3 } else { 1.0 };
    let lack = match reach.is_offline(&prefs.place_for_rooms()) {
        true => Some(t!("needs-connection")),
        false => platform::is_static_site().then(|| t!("needs-server")),
    };
    let big = |tone, symbol, label: String, act: Action| {
        scaled_button(tone, Some(symbol), label, Some(act), scale).pad(8.0, 0.0).height(each)
    };
    // What lacks a server can still be tried, since the server may be back before that is known here.
    let online = |tone, symbol, label: String, width: f32, act: Action| {
        let Some(lack) = &lack else { return big(tone, symbol, label, act) };
        let words = column(0.0)
            .child(text(&label, BODY).bold().muted().fit_in(Vec2::new(width - 44.0, 22.0)))
            .child(text(lack, 12.0).muted().fit_in(Vec2::new(width - 44.0, each - 24.0)));
        let dimmed = row(8.0).centered().pad(8.0, 0.0).height(each).round(12.0).fill(palette::slot());
        dimmed
            .child(icon(symbol, 20.0, palette::muted()))
            .child(words)
            .means(Role::Button, labelled(label, lack))
            .on(act)
    };
    let half = (size.x - GAP) / 2.0;
    let join = |tone, width| online(tone, icons::LINK, t!("join"), width, route::to(JoinByLink));
    let here = |tone| big(tone, icons::PLAY, t!("play-here"), route::to(PlayHere::AsLastTime));
    let all = column(GAP).size(size).style(|node| node.justify_content = JustifyContent::End);
    if features.is_guest(prefs) && lack.is_none() {
        let here = features.may_play_here(prefs).then(|| here(Tone::Plain));
        let (words, height) =
            if here.is_some() { (t!("guest-plays-here"), each) } else { (t!("only-invited"), 2.0 * each) };
        let why =
            column(0.0).stretch().centered().child(text(words, BODY).muted().centered().fit_height(height));
        return all.child(why).child(here).child(join(Tone::Primary, size.x).preferred());
    }
    let today = route::to(ChallengePage::at(prefs.place_for_rooms(), Topic::Today));
    let today = match platform::is_static_site() {
        true => big(Tone::Plain, icons::CALENDAR, t!("todays-deal"), today),
        false => online(Tone::Plain, icons::CALENDAR, t!("todays-deal"), half, today),
    };
    let friend = online(Tone::Primary, icons::FRIENDS, t!("play-a-friend"), size.x, action(play_a_friend));
    all.child(friend.when(lack.is_none(), El::preferred))
        .child(if lack.is_some() { here(Tone::Primary).preferred() } else { here(Tone::Plain) })
        .child(row(GAP).child(join(Tone::Plain, half).grow()).child(today.grow()))
}

fn play_a_friend(prefs: Res<Prefs>, mut commands: Commands) {
    if platform::is_static_site() {
        return commands.run(route::to(NeedsServer));
    }
    let game = setup::shareable(prefs.game_at(&prefs.place_for_rooms()));
    commands.run(connect(plans::with_a_friend(&prefs, &game)));
    commands.insert_resource(share::CopyWhenReady);
}
