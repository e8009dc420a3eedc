//! The game screen, and the window's title.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_protocol::{Board, Expects, Phase, Rules, SeatIndex, Snapshot};

use super::{Dialog, banners, counted, dialogs, layout::Layout, panels, result, rules};
use crate::{
    Step,
    board::{self, Geometry, Stage},
    clock::{Pace, now},
    net::Session,
    prefs::Prefs,
    theme::{icons, palette},
    ui::{El, Layer, Viewport, edit, row, text, widgets::*},
};

pub fn plugin(app: &mut App) {
    let during_games = (keep_time, retire_hint).run_if(resource_exists::<Stage>);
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
    let layout = Layout::new(viewport, seats.len(), board::has_shifts(&view.game.rules), !explained);
    let fit =
        |board: &Board| Geometry::fit(board.grid(), &view.game.rules, layout.board, layout.centre, viewport);
    let geometry = view.board.as_ref().map(fit);
    if let Some(geometry) = geometry {
        world.insert_resource(geometry);
    }

    let (stage, session) = (world.resource::<Stage>(), world.resource::<Session>());
    let view = stage.view();
    let panels = seats.iter().copied().zip(layout.panels.iter().copied());
    let home_of =
        |seat| panels.clone().find(|panel| panel.0 == seat).map_or(layout.header, |panel| panel.1).center();
    // The whole window takes the mover's colour, to be read from across a room.
    let ours = active_seat(view).filter(|&seat| seats.len() > 1 && session.is_local(seat));
    let on_direction =
        board::wants_direction(stage, session).then_some(board::shift_on_screen as fn(&mut World, _, _));
    let notice = banners::notice(world).filter(|_| view.phase == Phase::Playing);
    El::default()
        .cover()
        .layer(Layer { on_escape: Some(dialogs::open(Dialog::Menu)), on_direction })
        .child(ours.map(|seat| El::default().cover().border(4.0, palette::seat(seat))))
        .child(header(world, layout.header))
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
        .child(layout.hint.map(|area| hint(&view.game.rules, area)))
        .child(notice.map(|notice| banners::over(layout.board, notice)))
        .child((view.phase == Phase::Finished).then(|| result::view(world)))
}

fn header(world: &World, area: Rect) -> El {
    let (view, prefs) = (world.resource::<Stage>().view(), world.resource::<Prefs>());
    let (words, color) = status(view, world.resource());
    let wide = area.width() >= 480.0;
    let (symbol, label) = if prefs.muted { (icons::MUTED, "Turn sound on") } else { (icons::SOUND, "Mute") };
    let mute = icon_button(Tone::Quiet, symbol, label, edit(|prefs: &mut Prefs| prefs.muted ^= true));
    let sides = if wide { 4.0 } else { 2.0 } * (CONTROL + 6.0);
    row(4.0)
        .at(area)
        .child(icon_button(Tone::Quiet, icons::MENU, "Menu", dialogs::open(Dialog::Menu)))
        .child(wide.then(|| El::default().size(Vec2::splat(CONTROL))))
        .child(
            row(0.0).grow().centered().child(
                heading(words, if wide { 30.0 } else { 24.0 }).color(color).within(area.width() - sides),
            ),
        )
        .child(wide.then_some(mute))
        .child(icon_button(Tone::Quiet, icons::HELP, "Rules", dialogs::open(Dialog::Rules)))
}

fn status(view: &Snapshot, session: &Session) -> (String, Color) {
    let Some((seat, player)) = active_seat(view).and_then(|seat| Some((seat, view.seat(seat)?))) else {
        return (view.game.rules.title().to_owned(), palette::TEXT);
    };
    let slides = view.expects == Some(Expects::Shift) && matches!(view.game.rules, Rules::Shift(_));
    let words = match (slides, session.is_you(seat)) {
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
    if stage.view().phase == Phase::Finished {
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
