//! The game screen, for a room or a replay, and what a game asks of the window.

mod cues;
mod deck;
mod ending;
mod header;
mod hint;
mod layout;
mod menu;
pub mod next_game;
mod next_steps;
mod panels;
mod pile;
mod rematch;
mod sparks;

use ending::ResultView;
use header::Header;
use layout::Layout;
use twemoji_assets::svg_twemoji_asset;

use crate::{
    board::{self, BoardView, Geometry, active_seat},
    net::window_title,
    platform::KeepAwake,
    screens::{
        history,
        prelude::*,
        room::{
            self,
            dismissed::{self, DismissedResult},
        },
    },
    ui::Floats,
};

pub fn plugin(app: &mut App) {
    app.screen::<InRoom>().view(view);
    let follow = (set_title, keep_awake, keep_time.run_if(resource_exists::<BoardAnimator>));
    app.add_plugins((layout::plugin, hint::plugin, deck::plugin, cues::plugin));
    app.add_systems(Update, follow.in_set(FrameStep::React));
}

pub fn rest(app: &mut App) {
    app.screen::<InRoom>().view(result);
    app.screen::<RecordPage>().view(view).view(result);
    app.add_plugins(menu::plugin);
}

/// The room that is shown, unless it is still waiting for its game.
fn begun<'a>(scene: &'a BoardView, session: Option<&RoomSession>) -> Option<&'a Snapshot> {
    let view = scene.animator.view();
    let awaits_friend = session.is_some_and(|it| it.awaited_friend(view).is_some());
    (view.phase != Phase::Waiting && !awaits_friend || scene.replay.is_some()).then_some(view)
}

/// The cards or tiles, which at the end lie as they were dealt.
fn table(scene: &BoardView, layout: &Layout, geometry: &Geometry, is_over: bool) -> El {
    let (view, players) = (scene.animator.view(), scene.animator.view().contestants());
    let home_of = |seat| {
        let panel = players.iter().zip(&layout.panels).find(|(player, _)| player.seat == seat);
        panel.map_or(layout.header.center(), |(_, &panel)| panels::landing_place(scene, seat, panel))
    };
    let dealt = is_over.then(|| board::as_dealt(scene, geometry)).flatten();
    El::default()
        .cover()
        .child(tray(view, geometry))
        .child(dealt.unwrap_or_else(|| scene.board(geometry, home_of)))
}

fn result(
    layout: Res<Layout>,
    geometry: Option<Res<Geometry>>,
    session: Res<RoomSession>,
    scene: BoardView,
    result: ResultView,
) -> Option<El> {
    let (view, area) = (begun(&scene, Some(&session))?, layout.result?);
    let geometry = view.board.as_ref().and(geometry.as_deref()).filter(|_| !ending::shows_pairs(view));
    let table = geometry.map(|geometry| table(&scene, &layout, geometry, true));
    Some(El::default().key("ending").cover().child(table).child(result.view(area, layout.board)))
}

/// A game in the room, or its replay.
fn view(
    layout: Res<Layout>,
    geometry: Option<Res<Geometry>>,
    dismissed: Option<Res<DismissedResult>>,
    session: Option<Res<RoomSession>>,
    scene: BoardView,
    header: Header,
    chat: room::chat::ChatView,
    floats: Res<Floats>,
) -> Option<El> {
    let BoardView { animator, replay, prefs, .. } = &scene;
    let view = begun(&scene, session.as_deref()).filter(|_| layout.result.is_none() || session.is_none())?;
    let (players, geometry) = (view.contestants(), view.board.as_ref().and(geometry.as_deref()));
    // The whole window takes the mover's colour, to be read from across a room.
    let ours = active_seat(view).filter(|&seat| players.len() > 1 && animator.is_local(seat));
    let on_direction = board::wants_direction(animator).then_some(board::shift_on_screen as fn(_, _) -> _);
    let dismissed = dismissed.as_deref().filter(|_| replay.is_none());
    let shows_end = dismissed.is_some_and(DismissedResult::shows_board);
    let on_escape = match layout.chat {
        Some(_) => room::chat::close_pane(),
        None if shows_end => dismissed::see_result(),
        None => menu::open(),
    };
    let live = Layer { on_escape: Some(on_escape), on_direction };
    let (top, has_panels) = header.view(&layout);
    let pad = |geometry: &Geometry| Some(board::pad(&scene, geometry, layout.pad_beside(geometry.bounds())?));
    let footer = |area| match replay {
        Some(replay) => history::replay::controls(replay, area),
        None if shows_end && let Some(session) = &session => rematch::under_board(view, session, area),
        None if view.game.is_together() => team_strip(view, prefs, area),
        None => hint::view(&view.game.rules, area, &floats),
    };
    let screen = El::default()
        .cover()
        .layer(if replay.is_some() { history::replay::layer() } else { live })
        .child(ours.map(|seat| El::default().cover().border(4.0, palette::seat(seat))))
        .child(header::clock(animator, layout.clock()))
        .child(top)
        .child(has_panels.then(|| panels::view(&scene, &players, &layout.panels)))
        .child(geometry.map(|geometry| table(&scene, &layout, geometry, shows_end)))
        .child(geometry.and_then(pad))
        .child(layout.footer.map(footer))
        .child(layout.chat.map(|area| chat.pane(area)))
        .child(geometry.and_then(|geometry| sparks::view(animator, geometry)));
    Some(screen)
}

/// Cards that slide lie in a tray, as in a sliding puzzle, so that a spare cell is seen as a gap to slide into.
fn tray(view: &Snapshot, geometry: &Geometry) -> Option<El> {
    let tray = || El::default().at(geometry.bounds()).round(geometry.radius() + geometry.gap);
    matches!(view.game.rules, Rules::Shift(_)).then(|| tray().fill(palette::well()))
}

/// The line under a team's board, with its turns and the number to beat.
fn team_strip(view: &Snapshot, prefs: &Prefs, area: Rect) -> El {
    let words = match (prefs.me.team_best(view), view.to_beat) {
        (Some(best), _) => t!("turns-and-best", turns = view.turns, best = best),
        (None, Some(par)) => t!("turns-and-par", turns = view.turns, par = par),
        (None, None) => t!("turns", turns = view.turns),
    };
    let hands = picture(Picture::emoji(svg_twemoji_asset!("🤝")), Vec2::splat(32.0));
    row(10.0).key("team").at(area).centered().child(hands).child(text(words, 18.0).bold().fit_height(CONTROL))
}

/// Asks for the frames that the clock and the ending need.
fn keep_time(animator: Res<BoardAnimator>, prefs: Res<Prefs>, mut pacer: ResMut<FramePacer>) {
    if let Some(left) = animator.time_left().filter(|left| !left.is_zero()) {
        pacer.draw_next_second(left);
    }
    if ending::elapsed(&animator, &prefs).is_some() {
        pacer.draw_again();
    }
}

fn set_title(mut window: Single<&mut Window>, session: Option<Res<RoomSession>>) {
    let is_ours = session.is_some_and(|session| session.status().is_awaited_by_others());
    let title = window_title(is_ours.then(|| t!("your-turn")).as_deref());
    if window.title != title {
        window.title = title;
    }
}

/// Keeps the display on during play, before a challenge starts and on a projector. It may sleep while a
/// player is away, which can last for days.
fn keep_awake(
    mut awake: ResMut<KeepAwake>,
    session: Option<Res<RoomSession>>,
    page: Option<Res<ChallengePage>>,
) {
    let view = session.as_ref().filter(|it| it.status().health == Health::Healthy).and_then(|it| it.view());
    let is_wanted = |view: &Snapshot| match view.phase {
        Phase::Playing => view.seated().all(|(_, it)| !it.absent),
        Phase::Waiting => view.attempt.as_ref().is_some_and(|attempt| attempt.open),
        Phase::Finished => false,
    };
    awake.0 = view.is_some_and(is_wanted) || page.is_some_and(|page| page.projected);
}
