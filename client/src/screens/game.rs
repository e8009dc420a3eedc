//! The game screen, and the window's title.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_link::Health;
use flipshift_protocol::{Expects, Phase, Rules, Snapshot};
use twemoji_assets::{svg::SvgTwemojiAsset, svg_twemoji_asset};

use super::{
    aside::{self, Aside},
    banners,
    challenges::attempt,
    chat, company,
    dialog::{self, Dialog},
    frame, gentle, hint,
    layout::Layout,
    panels, replay, result,
    route::Screen,
};
use crate::{
    board::{self, Geometry, Replay, Stage, active_seat},
    net::{Session, window_title},
    platform::{KeepAwake, Pace, Step, now},
    prefs::Prefs,
    theme::{Picture, icons, palette},
    ui::{El, Layer, action, edit, picture, row, widgets::*},
    words::games,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (set_title, keep_awake, keep_time.run_if(resource_exists::<Stage>)).in_set(Step::React),
    );
}

/// A game in the room, or its replay.
pub fn view(world: &World) -> El {
    let (stage, layout, replay) =
        (world.resource::<Stage>(), world.resource::<Layout>(), world.get_resource::<Replay>());
    let (view, players) = (stage.view(), stage.view().contestants());
    let geometry = view.board.as_ref().and(world.get_resource::<Geometry>());
    let panels = players.iter().zip(layout.panels.iter().copied());
    let home_of =
        |seat| panels.clone().find(|panel| panel.0.seat == seat).map_or(layout.header, |it| it.1).center();
    // The whole window takes the mover's colour, to be read from across a room.
    let ours = active_seat(view).filter(|&seat| players.len() > 1 && stage.is_local(seat));
    let on_direction =
        board::wants_direction(stage).then_some(board::shift_on_screen as fn(&mut World, _, _));
    let aside = world.get_resource::<Aside>().filter(|_| replay.is_none());
    let shows_end = aside.is_some_and(Aside::shows_board);
    let on_escape = match layout.chat {
        Some(_) => chat::closer(),
        None if shows_end => aside::see_result(),
        None => dialog::open(Dialog::Menu),
    };
    let live = Layer { on_escape: Some(on_escape), on_direction };
    let has_result = view.phase == Phase::Finished && replay.is_none() && aside.is_none();
    let (top, has_panels) = top(world, layout, has_result);
    let panels_shown = panels.clone().filter(|_| has_panels).map(|(it, rect)| panels::panel(world, it, rect));
    let pad = |geometry: &Geometry| Some(board::pad(world, geometry, layout.pad_beside(geometry.bounds())?));
    let footer = |area| match replay {
        Some(replay) => replay::controls(replay, area),
        None if shows_end => {
            let back = button(Tone::Primary, Some(icons::FLAG), t!("see-result"), aside::see_result());
            row(0.0).key("aside").at(area).centered().child(back.preferred())
        }
        None if view.game.is_together() => gentle::team_strip(view, world.resource(), area),
        None => hint::view(&view.game.rules, area),
    };
    let table = |geometry: &Geometry| {
        let dealt = shows_end.then(|| board::as_dealt(world, geometry)).flatten();
        dealt.unwrap_or_else(|| board::board(world, geometry, home_of))
    };
    El::default()
        .cover()
        .layer(if replay.is_some() { replay::layer() } else { live })
        .child(ours.map(|seat| El::default().cover().border(4.0, palette::seat(seat))))
        .child(top)
        .child(look_bar(stage, layout.header))
        .child(El::default().cover().children(panels_shown))
        .child(geometry.map(table))
        .child(geometry.and_then(pad))
        .child(layout.footer.map(footer))
        .child(layout.chat.map(|area| chat::pane(world, area)))
        .child(has_result.then(|| result::view(world)))
}

/// The header or a banner in its place, and whether that leaves the panels theirs.
fn top(world: &World, layout: &Layout, has_result: bool) -> (El, bool) {
    let is_replay = world.contains_resource::<Replay>();
    let Some(mut notice) = banners::notice(world).filter(|_| !has_result) else {
        return (
            if is_replay { replay::header(world, layout.header) } else { header(world, layout.header) },
            true,
        );
    };
    let has_buttons = !notice.buttons.is_empty();
    notice.buttons.extend(chat::opener(world, Tone::Quiet).filter(|_| has_buttons && !is_replay));
    let (area, takes_panels) = layout.banner(has_buttons);
    let corner = row(0.0).at(layout.header).child(if is_replay { replay::closer() } else { menu_button() });
    let banner = notice.banner(layout.has_wide_header(), Some(area.height())).at(area);
    (El::default().key("banner").cover().child(corner).child(banner), !takes_panels)
}

fn menu_button() -> El {
    icon_button(Tone::Quiet, icons::MENU, t!("menu"), dialog::open(Dialog::Menu))
}

fn header(world: &World, area: Rect) -> El {
    let (view, prefs) = (world.resource::<Stage>().view(), world.resource::<Prefs>());
    let (words, color, sign) = status(world);
    let wide = area.width() >= 480.0;
    let (symbol, label) = if prefs.muted { (icons::MUTED, t!("unmute")) } else { (icons::SOUND, t!("mute")) };
    let mute = icon_button(Tone::Quiet, symbol, label, edit(|prefs: &mut Prefs| prefs.muted ^= true));
    let left = [Some(menu_button()), aside::new_game(world), company::watchers(view)];
    let right = [
        undo(world, view),
        chat::opener(world, Tone::Quiet),
        wide.then_some(mute),
        Some(icon_button(Tone::Quiet, icons::HELP, t!("rules"), dialog::open(Dialog::Rules))),
    ];
    // Both sides are as wide as the fuller one, which keeps the words in the middle.
    let side_width = left.iter().flatten().count().max(right.iter().flatten().count()) as f32 * CONTROL;
    let side = |items: Vec<Option<El>>, justify| {
        let side = row(0.0).size(Vec2::new(side_width, CONTROL)).style(|node| node.justify_content = justify);
        items.into_iter().fold(side, El::child)
    };
    let words = heading(words, if wide { 30.0 } else { 24.0 }).color(color).centered().snug(CONTROL);
    let sign = sign.map(|emoji| picture(Picture::emoji(emoji), Vec2::splat(28.0)));
    row(0.0)
        .at(area)
        .child(side(left.into(), JustifyContent::Start))
        .child(row(6.0).grow().centered().child(sign).child(words))
        .child(side(right.into(), JustifyContent::End))
}

fn undo(world: &World, view: &Snapshot) -> Option<El> {
    let is_offered = view.game.allows_undo() && view.you.is_some() && view.phase == Phase::Playing;
    is_offered.then(|| {
        icon_button(Tone::Plain, icons::UNDO, t!("undo"), board::can_undo(world).then(|| action(board::undo)))
    })
}

/// With a picture that says the same to someone who cannot read.
fn status(world: &World) -> (String, Color, Option<&'static SvgTwemojiAsset>) {
    let stage = world.resource::<Stage>();
    let view = stage.view();
    if view.looking.is_some() {
        return (t!("look-now"), palette::ACCENT, Some(svg_twemoji_asset!("👀")));
    }
    let Some((seat, player)) = active_seat(view).and_then(|seat| Some((seat, view.seat(seat)?))) else {
        return (games::title(&view.game.rules), palette::TEXT, None);
    };
    let slides = view.expects == Some(Expects::Shift) && matches!(view.game.rules, Rules::Shift(_));
    let words = match (slides, stage.is_you(seat)) {
        (true, true) => t!("slide-the-cards"),
        (true, false) => t!("slides", name = frame::short_name(&player.name)),
        (false, true) if view.seated().count() == 1 => {
            let count = || {
                if view.game.rules.cards().is_some() {
                    t!("turns", turns = view.turns)
                } else {
                    t!("moves", moves = view.turns)
                }
            };
            return (attempt::status(world, view).unwrap_or_else(count), palette::TEXT, None);
        }
        (false, true) => t!("your-turn"),
        (false, false) => t!("turn-of", name = frame::short_name(&player.name)),
    };
    let sign = if stage.is_local(seat) { svg_twemoji_asset!("👇") } else { svg_twemoji_asset!("⏳") };
    (words, palette::seat(seat), Some(sign))
}

/// It shrinks as the look runs out.
fn look_bar(stage: &Stage, header: Rect) -> Option<El> {
    let whole = stage.view().looking.and(stage.view().game.rules.cards()?.look_seconds)?;
    let share = (stage.time_left()?.as_secs_f32().ceil() / f32::from(whole.max(1))).min(1.0);
    let bar = Rect::from_center_size(
        Vec2::new(header.center().x, header.max.y + 2.0),
        Vec2::new(header.width() * share, 4.0),
    );
    Some(El::default().at(bar).round(2.0).fill(palette::ACCENT))
}

/// Asks for the frames that the clock and the confetti need.
fn keep_time(stage: Res<Stage>, prefs: Res<Prefs>, mut pace: ResMut<Pace>) {
    if let Some(left) = stage.time_left().filter(|left| !left.is_zero()) {
        pace.draw_at(now() + Duration::from_nanos(left.subsec_nanos().into()));
    }
    if result::confetti_time(&stage, &prefs).is_some() {
        pace.draw_again();
    }
}

fn set_title(mut window: Single<&mut Window>, session: Option<Res<Session>>) {
    let is_ours = session.is_some_and(|session| session.status().has_turn_in_company());
    let title = window_title(is_ours.then(|| t!("your-turn")).as_deref());
    if window.title != title {
        window.title = title;
    }
}

/// Not for someone who is away, which can last for days. Nobody touches a projector, or a phone before the start.
fn keep_awake(mut awake: ResMut<KeepAwake>, session: Option<Res<Session>>, screen: Res<Screen>) {
    let view = session.as_ref().filter(|it| it.status().health == Health::Sound).and_then(|it| it.view());
    let is_wanted = |view: &Snapshot| match view.phase {
        Phase::Playing => view.seated().all(|(_, it)| !it.absent),
        Phase::Waiting => view.attempt.as_ref().is_some_and(|attempt| attempt.open),
        Phase::Finished => false,
    };
    awake.0 = view.is_some_and(is_wanted) || matches!(&*screen, Screen::Challenge(page) if page.projected);
}
