//! The end of a game: who won, the series, the rematch, and confetti.

use std::{sync::Arc, time::Duration};

use flipshift_protocol::Contestant;
use twemoji_assets::svg_twemoji_asset;

use super::{next_game, panels};
use crate::screens::{
    challenges, history,
    prelude::*,
    room::{self, chat::ChatView, dismissed, leaving},
};

const CONFETTI_TIME: Duration = Duration::from_millis(2800);
const CONFETTI_PIECES: usize = 70;

#[derive(SystemParam)]
pub struct ResultView<'w> {
    animator: Res<'w, BoardAnimator>,
    session: Res<'w, RoomSession>,
    prefs: Res<'w, Prefs>,
    viewport: Res<'w, Viewport>,
    banner: room::Banner<'w>,
    chat: ChatView<'w>,
    attempt: challenges::AttemptView<'w>,
}

impl ResultView<'_> {
    pub fn view(&self) -> El {
        let Self { animator, session, prefs, viewport, .. } = self;
        let view = animator.view();
        let width = frame::panel_width(viewport);
        let outcome = animator.outcome();
        let best_alone = outcome.earned_alone().and_then(|(size, _)| prefs.me.best.get(&size).copied());
        let emblem = match outcome.winners()[..] {
            [] => svg_twemoji_asset!("🏁"),
            _ if view.game.is_together() => svg_twemoji_asset!("🎉"),
            [_] => svg_twemoji_asset!("🏆"),
            _ => svg_twemoji_asset!("🤝"),
        };
        let has_space = !viewport.is_short() && viewport.size.y > 480.0 + 50.0 * outcome.lineup.len() as f32;
        let top = column(4.0)
            .centered()
            // The padding keeps the words clear of the button in the corner.
            .pad(if has_space { 0.0 } else { CONTROL - 10.0 }, 0.0)
            .child(has_space.then(|| picture(Picture::emoji(emblem), Vec2::splat(72.0))))
            .child(heading(outcome.verdict(), 28.0).centered())
            .child(note(outcome.summary(best_alone.or(prefs.me.team_best(view)))).centered());
        let table = column(4.0).children(outcome.lineup.iter().map(|player| standing(view, player, width)));
        let deal = session.status().deal.as_ref();
        let body = column(8.0)
            .pad(16.0, 12.0)
            .child(top)
            .child((outcome.lineup.len() > 1).then_some(table))
            .child(newcomers(view, session))
            .child(self.banner.in_flow())
            .child(match &view.attempt {
                Some(attempt) => self.attempt.next_steps(view, attempt),
                None => next_steps(view, session, has_space),
            })
            .child(record_buttons(&self.chat, view, session))
            .child(deal.map(|verdict| history::review::fairness(verdict, &view.game.rules)));
        let confetti = confetti_time(animator, prefs).map(|time| confetti(time.as_secs_f32(), viewport.size));
        let see_board = dismissed::see_board(view.round);
        let dismiss = icon_button(Tone::Quiet, icons::CLOSE, t!("see-board"), see_board.clone())
            .style(|it| (it.position_type, it.right, it.top) = (PositionType::Absolute, px(4), px(4)));
        let sheet = frame::sheet(viewport, see_board, column(0.0).child(scrolling(body.child(dismiss))));
        El::default().cover().child(sheet.delay_input()).child(confetti)
    }
}

/// A player's row: their name and score in the game, and what they have done in the room since.
fn standing(view: &Snapshot, player: &Contestant, width: f32) -> El {
    let (seat, present) = (player.seat, view.seated().map(|it| it.1).find(|it| it.name == player.name));
    let present = view.seat(seat).filter(|_| !player.left).or(present);
    let wants_rematch = present.is_some_and(|it| it.rematch && it.bot.is_none());
    let state = match present {
        Some(seat) if !seat.online => Some(t!("offline")),
        _ if wants_rematch => Some(t!("wants-rematch")),
        _ => words::whereabouts(player),
    };
    let series =
        tags([present.map(|seat| words::series(seat).unwrap_or_else(|| t!("wins", wins = 0))), state]);
    let head_start = view.game.head_start.filter(|it| it.seat == seat).map(|it| it.score);
    let label = tags([head_start.map(|it| panels::badge_label(&view.game.rules, it)), Some(series.clone())]);
    let badge_width = head_start.map_or(0.0, |it| panels::badge_width(it) + 10.0);
    let room = width - 76.0 - badge_width - 14.0 * player.score.to_string().len() as f32;
    let series = note(series).when(wants_rematch, |line| line.color(palette::GOOD));
    let name = words::player(&player.name);
    row(10.0)
        .pad(10.0, 5.0)
        .round(12.0)
        .fill(if player.winner { palette::RAISED } else { palette::SLOT })
        .child(avatar(player, palette::seat(seat), 32.0))
        .child(stacked(text(&name, BODY).bold().fit_width(room), series.fit_in(Vec2::new(room, TWO_NOTES))))
        .child(head_start.map(|score| panels::badge(score, palette::MUTED)))
        .child(text(player.score.to_string(), 24.0).bold().color(palette::seat(seat)).one_line())
        .means(Role::Text, t!("standing-label", name = name, score = player.score, state = label))
}

/// Those who have sat down since the game, and are not in its table of scores.
fn newcomers(view: &Snapshot, session: &RoomSession) -> Option<El> {
    let has_played =
        |seat, name: &String| view.lineup.iter().any(|it| it.name == *name || it.seat == seat && !it.left);
    let new = view.seated().filter(|&(seat, it)| !session.is_local(seat) && !has_played(seat, &it.name));
    let names: Vec<_> = new.map(|(_, it)| it.name.as_str()).collect();
    (!names.is_empty())
        .then(|| note(t!("new-at-table", names = listed(names))).color(palette::GOOD).centered())
}

fn next_steps(view: &Snapshot, session: &RoomSession, has_space: bool) -> El {
    let undecided: Vec<_> =
        view.seated().filter(|(_, player)| !player.rematch && player.bot.is_none()).collect();
    let asked = undecided.iter().all(|&(seat, _)| !session.is_local(seat));
    let ask = room::in_session(|session| {
        session.local_seats().for_each(|seat| session.request(seat, RoomMessage::Rematch))
    });
    let label = match (view.seats.len(), view.seated().count()) {
        (1, _) => t!("play-again"),
        (_, 1) => t!("invite-someone-new"),
        _ => t!("rematch"),
    };
    let waits = t!("waiting-for", names = listed(undecided.iter().map(|(_, player)| player.name.as_str())));
    let is_reachable = session.status().health != Health::ServerStopped;
    let mut game = view.game.clone();
    game.head_start.take_if(|it| view.lineup.iter().any(|player| player.seat == it.seat && player.left));
    let setup = plans::setup(&game, view.seats.len());
    let change = match view.seated().all(|(seat, player)| player.bot.is_some() || session.is_local(seat)) {
        true => next_game::open(game),
        // Friends get to see the new game before it starts.
        false => room::ask(RoomMessage::Configure(setup)),
    };
    let change = row_button(Some(icons::CARDS), t!("change-game"), is_reachable.then_some(change));
    let is_gentle = view.game.is_gentle();
    let asks_first = is_gentle || leaving::has_guests_in_room(session);
    let leave = if asks_first { leaving::ask_to_leave() } else { room::leave() };
    let others = row(8.0)
        .child((session.is_local(view.host) && !view.match_only).then_some(change))
        .child(row_button(Some(icons::EXIT), t!("leave"), leave));
    let may_challenge =
        view.you.is_some() && !session.status().invited_only && !is_gentle && !view.match_only;
    let challenge = challenges::setup::open_with(&view.game);
    let challenge = button(Tone::Plain, Some(icons::FLAG), t!("challenge-a-friend"), challenge);
    let ask = (!asked && is_reachable).then_some(ask);
    let is_deserted = view.match_only && view.seated().count() < 2;
    let rematch = if is_deserted {
        let search = both(Arc::new(RoomSession::leave), route::to(Lobby { page: 0 }));
        button(Tone::Primary, Some(icons::GLOBE), t!("find-a-game"), search)
    } else if has_space && is_gentle {
        big_button(icons::REPEAT, label, ask)
    } else {
        button(Tone::Primary, Some(icons::REPEAT), label, ask)
    };
    column(8.0)
        .child(view.you.map(|_| rematch.preferred()))
        .child(room::seats::take_seat(view))
        .child((asked && view.you.is_some() && !undecided.is_empty()).then(|| note(waits).centered()))
        .child(others)
        .child(may_challenge.then_some(challenge))
}

fn record_buttons(chat: &ChatView, view: &Snapshot, session: &RoomSession) -> Option<El> {
    let game = view.game_id.or_else(|| view.attempt.as_ref()?.game)?;
    let open = |symbol, label: String, part| {
        let open = open_record(session.plan().place.clone(), game, part);
        button(Tone::Quiet, Some(symbol), label, open).grow()
    };
    let has_cards = !matches!(view.game.rules, Rules::Twenty48(_));
    let review = has_cards.then(|| open(icons::EYE, t!("review"), RecordPart::Review));
    let replay = open(icons::PLAY, t!("replay"), RecordPart::Replay);
    Some(row(4.0).child(replay).child(review).child(chat.opener(Tone::Quiet)))
}

/// How long the confetti has been falling, while it does.
pub fn confetti_time(animator: &BoardAnimator, prefs: &Prefs) -> Option<Duration> {
    let has_winner = animator.view().winners.as_ref().is_some_and(|winners| !winners.is_empty());
    animator.since_finish().filter(|&time| time < CONFETTI_TIME && has_winner && !prefs.me.reduced_motion)
}

fn confetti(seconds: f32, window: Vec2) -> El {
    // The same seed each frame makes every piece a function of the time alone.
    let mut random = fastrand::Rng::with_seed(0);
    let piece = |index: usize| {
        let [across, delay, speed, spin] = [(); 4].map(|()| random.f32());
        let fallen = (seconds / CONFETTI_TIME.as_secs_f32() - delay * 0.35) * (1.6 + speed * 0.8);
        let sway = (seconds * 4.0 + spin * 9.0).sin();
        let place = Vec2::new(across * window.x + sway * 18.0, fallen * window.y - 20.0);
        let paper = El::default().at(Rect::new(0.0, 0.0, 9.0, 14.0)).round(2.0).fill(palette::seat(index));
        paper.transform(place, Vec2::new(1.0, sway.abs().max(0.3)), seconds * (spin - 0.5) * 12.0)
    };
    El::default().cover().children((0..CONFETTI_PIECES).map(piece))
}
