//! The game screen, and the window's title.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_protocol::{Board, Expects, Phase, Rules, SeatIndex, Snapshot};

use super::{
    Dialog, banners, chat, company, counted, dialogs, layout::Layout, panels, replay, result, rules,
};
use crate::{
    Step,
    board::{self, Geometry, Replay, Stage},
    clock::{Pace, now},
    net::Session,
    prefs::Prefs,
    theme::{icons, palette},
    ui::{El, Layer, Viewport, edit, row, text, widgets::*},
};

pub fn plugin(app: &mut App) {
    let during_games = (keep_time, retire_hint).distributive_run_if(resource_exists::<Stage>);
    app.add_systems(Update, (set_title, during_games).in_set(Step::React));
}

/// Whose move or reveal it is.
pub fn active_seat(view: &Snapshot) -> Option<SeatIndex> {
    view.turn.or(view.revealing)
}

pub fn view(world: &mut World) -> El {
    let (viewport, view) = (world.resource::<Viewport>(), world.resource::<Stage>().view());
    let seats: Vec<SeatIndex> = view.seated().map(|(seat, _)| seat).collect();
    let explained = world.resource::<Prefs>().explained.contains(view.game.rules.title());
    let is_replay = world.contains_resource::<Replay>();
    let has_pad = board::has_shifts(&view.game.rules) && view.you.is_some();
    let layout = Layout::new(viewport, seats.len(), has_pad, is_replay || !explained && view.you.is_some());
    let fit =
        |board: &Board| Geometry::fit(board.grid(), &view.game.rules, layout.board, layout.centre, viewport);
    let geometry = view.board.as_ref().map(fit);
    if let Some(geometry) = geometry {
        world.insert_resource(geometry);
    }

    let (stage, replay) = (world.resource::<Stage>(), world.get_resource::<Replay>());
    let view = stage.view();
    let panels = seats.iter().copied().zip(layout.panels.iter().copied());
    let home_of =
        |seat| panels.clone().find(|panel| panel.0 == seat).map_or(layout.header, |panel| panel.1).center();
    // The whole window takes the mover's colour, to be read from across a room.
    let ours = active_seat(view).filter(|&seat| seats.len() > 1 && stage.is_local(seat));
    let on_direction =
        board::wants_direction(stage).then_some(board::shift_on_screen as fn(&mut World, _, _));
    let notice = banners::notice(world).filter(|_| view.phase == Phase::Playing && !is_replay);
    let live = Layer { on_escape: Some(dialogs::open(Dialog::Menu)), on_direction };
    let footer =
        |area| replay.map_or_else(|| hint(&view.game.rules, area), |replay| replay::controls(replay, area));
    El::default()
        .cover()
        .layer(if is_replay { replay::layer() } else { live })
        .child(ours.map(|seat| El::default().cover().border(4.0, palette::seat(seat))))
        .child(if is_replay { replay::header(world, layout.header) } else { header(world, layout.header) })
        .child(
            El::default()
                .cover()
                .children(panels.clone().filter_map(|(seat, rect)| panels::panel(world, seat, rect))),
        )
        .child(geometry.map(|geometry| board::board(world, &geometry, home_of)))
        .child(
            geometry.and_then(|geometry| {
                Some(board::pad(world, &geometry, layout.pad_beside(geometry.bounds())?))
            }),
        )
        .child(layout.footer.map(footer))
        .child(notice.map(|notice| banners::over(layout.board, notice)))
        .child((view.phase == Phase::Finished && !is_replay).then(|| result::view(world)))
}

fn header(world: &World, area: Rect) -> El {
    let (view, prefs) = (world.resource::<Stage>().view(), world.resource::<Prefs>());
    let (words, color) = status(world.resource());
    let wide = area.width() >= 480.0;
    let (symbol, label) = if prefs.muted { (icons::MUTED, "Turn sound on") } else { (icons::SOUND, "Mute") };
    let mute = icon_button(Tone::Quiet, symbol, label, edit(|prefs: &mut Prefs| prefs.muted ^= true));
    let left = [
        Some(icon_button(Tone::Quiet, icons::MENU, "Menu", dialogs::open(Dialog::Menu))),
        company::watchers(view),
    ];
    let right = [
        chat::opener(world, Tone::Quiet),
        wide.then_some(mute),
        Some(icon_button(Tone::Quiet, icons::HELP, "Rules", dialogs::open(Dialog::Rules))),
    ];
    // Both sides are as wide as the fuller one, which keeps the words in the middle.
    let side_width = left.iter().flatten().count().max(right.iter().flatten().count()) as f32 * CONTROL;
    let side = |items: Vec<Option<El>>, justify| {
        let side = row(0.0).size(Vec2::new(side_width, CONTROL)).style(|node| node.justify_content = justify);
        items.into_iter().fold(side, El::child)
    };
    let words =
        heading(words, if wide { 30.0 } else { 24.0 }).color(color).within(area.width() - 2.0 * side_width);
    row(0.0)
        .at(area)
        .child(side(left.into(), JustifyContent::Start))
        .child(row(0.0).grow().centered().child(words))
        .child(side(right.into(), JustifyContent::End))
}

fn status(stage: &Stage) -> (String, Color) {
    let view = stage.view();
    let Some((seat, player)) = active_seat(view).and_then(|seat| Some((seat, view.seat(seat)?))) else {
        return (view.game.rules.title().to_owned(), palette::TEXT);
    };
    let slides = view.expects == Some(Expects::Shift) && matches!(view.game.rules, Rules::Shift(_));
    let words = match (slides, stage.is_you(seat)) {
        (true, true) => "Slide the cards".to_owned(),
        (true, false) => format!("{} slides", player.name),
        (false, true) if view.seated().count() == 1 => {
            let noun = if matches!(view.game.rules, Rules::Twenty48(_)) { "move" } else { "turn" };
            return (counted(view.turns, noun), palette::TEXT);
        }
        (false, true) => "Your turn".to_owned(),
        (false, false) => format!("{}'s turn", player.name),
    };
    (words, palette::seat(seat))
}

fn hint(rules: &Rules, area: Rect) -> El {
    let title = rules.title();
    let dismiss = edit(move |prefs: &mut Prefs| _ = prefs.explained.insert(title.to_owned()));
    let strip = row(8.0).at(area).pad(10.0, 0.0).round(14.0).fill(palette::SURFACE);
    strip.child(text(rules::hint(rules), SMALL).grow()).child(button(Tone::Plain, None, "Got it", dismiss))
}

fn retire_hint(stage: Res<Stage>, mut prefs: ResMut<Prefs>) {
    if stage.view().phase == Phase::Finished && !stage.local_seats.is_empty() {
        prefs.explained.insert(stage.view().game.rules.title().to_owned());
    }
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
    let ours = |session: &Session| {
        let view = session.view().filter(|view| view.seated().any(|(seat, _)| !session.is_local(seat)))?;
        active_seat(view).filter(|&seat| session.is_local(seat))
    };
    let title =
        if session.as_deref().and_then(ours).is_some() { "Your turn - Flipshift" } else { "Flipshift" };
    if window.title != title {
        window.title = title.to_owned();
    }
}
