//! The first screen. Its buttons stand at the bottom, what the player was doing is stacked on them, and the logo
//! has the room that is left.

mod arrangement;
mod friends;
mod server_features;
mod top_bar;
mod unfinished;

use arrangement::{Arrangement, Section};
pub use server_features::ServerFeatures;

use crate::screens::{prelude::*, setup, share};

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

pub fn plugin(app: &mut App) {
    app.add_plugins((server_features::plugin, arrangement::plugin)).screen::<Home>().view(view);
}

fn view(
    viewport: Res<Viewport>,
    prefs: Res<Prefs>,
    features: Res<ServerFeatures>,
    arrangement: Res<Arrangement>,
) -> El {
    let room = viewport.size - 2.0 * MARGIN - Vec2::Y * (CONTROL + GAP);
    let buttons = |height| buttons(&prefs, &features, height);
    let body = if viewport.is_landscape() && room.y < 500.0 {
        let size = Vec2::new(WIDEST.min((room.x - APART) / 2.0), 240.0).floor();
        row(APART).child(stack(&prefs, &arrangement, size)).child(buttons(size.y).width(size.x))
    } else {
        let tallest = if viewport.is_landscape() { 600.0 } else { 720.0 };
        let size = Vec2::new(WIDEST.min(room.x), room.y.clamp(440.0, tallest) - BUTTONS - APART).floor();
        column(APART).width(size.x).child(stack(&prefs, &arrangement, size)).child(buttons(BUTTONS))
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

/// The logo, over the sections.
fn stack(prefs: &Prefs, arrangement: &Arrangement, size: Vec2) -> El {
    let height = |section| match section {
        Section::Friends => 104.0,
        Section::Unfinished => 60.0,
        Section::RecoveryKey => CONTROL,
    };
    let sections = arrangement.sections.iter().rev().map(|&section| {
        let content = match section {
            Section::Friends => friends::view(prefs, &arrangement.friends, size.x),
            Section::Unfinished => unfinished::view(prefs, &arrangement.game, size.x),
            Section::RecoveryKey => arrangement.unprotected.as_ref().map(|place| key_offer(place, size.x)),
        };
        column(0.0).key(section).size(Vec2::new(size.x, height(section))).child(content.map(El::stretch))
    });
    let taken: f32 = arrangement.sections.iter().map(|&section| height(section) + GAP).sum();
    let logo = logo(prefs, size - Vec2::Y * taken).map(El::stretch);
    column(GAP)
        .size(size)
        .style(|node| node.justify_content = JustifyContent::End)
        .child(logo)
        .children(sections)
}

/// A fan of cards and the game's name, as large as fits in `room`.
fn logo(prefs: &Prefs, room: Vec2) -> Option<El> {
    const FAN: Vec2 = Vec2::new(3.4, 1.7);
    let fan = |card_width: f32| picture(prefs.me.faces.faces()[0].in_hand(), FAN * card_width);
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

fn buttons(prefs: &Prefs, features: &ServerFeatures, height: f32) -> El {
    let each = ((height - 2.0 * GAP) / 3.0).floor();
    let big = |tone, symbol, label: String, act: Action| {
        button(tone, Some(symbol), label, act).pad(8.0, 0.0).height(each)
    };
    let join = |tone| big(tone, icons::LINK, t!("join"), route::to(JoinByLink));
    let all = column(GAP).height(height).style(|node| node.justify_content = JustifyContent::End);
    if features.is_guest(prefs) {
        let why = text(t!("only-invited"), BODY).muted().centered().fit_height(2.0 * each);
        return all.child(column(0.0).stretch().centered().child(why)).child(join(Tone::Primary).preferred());
    }
    let today = route::to(ChallengePage::at(prefs.place_for_rooms(), Topic::Today));
    let today = big(Tone::Plain, icons::CALENDAR, t!("todays-deal"), today);
    all.child(big(Tone::Primary, icons::FRIENDS, t!("play-a-friend"), action(play_a_friend)).preferred())
        .child(big(Tone::Plain, icons::PLAY, t!("play-here"), route::to(PlayHere::AsLastTime)))
        .child(row(GAP).child(join(Tone::Plain).grow()).child(today.grow()))
}

fn play_a_friend(prefs: Res<Prefs>, mut commands: Commands) {
    let game = setup::shareable(prefs.game_at(&prefs.place_for_rooms()));
    commands.run(connect(plans::with_a_friend(&prefs, &game)));
    commands.insert_resource(share::CopyWhenReady);
}

fn key_offer(place: &ServerRef, width: f32) -> El {
    let words = note(t!("home-key-offer")).fit_in(Vec2::new(width - CONTROL - 50.0, TWO_NOTES));
    let offer = row(10.0).grow().height(CONTROL).pad(10.0, 0.0).round(12.0);
    let offer = offer
        .child(icon(icons::SHIELD, 20.0, palette::GOOD))
        .child(words)
        .means(Role::Button, t!("home-key-offer"))
        .on(route::to(DevicesPage { place: place.clone(), from: Home.into() }));
    let decline = edit(|prefs: &mut Prefs| prefs.me.declined_recovery_key = true);
    let decline = icon_button(Tone::Quiet, icons::CLOSE, t!("home-key-decline"), decline);
    row(0.0).round(12.0).fill(palette::SLOT).delay_input().child(offer).child(decline)
}
