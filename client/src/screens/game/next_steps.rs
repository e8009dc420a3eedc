//! The quieter things that a result offers, under the next game.

use super::next_game;
use crate::screens::{
    challenges,
    prelude::*,
    room::{self, leaving},
};

const GAP: f32 = 6.0;

struct Step(icons::Icon, String, Option<Action>);

/// Rows of two, after a row of three if that leaves none alone. An attempt at a challenge has only its record.
pub fn others(view: &Snapshot, session: &RoomSession) -> El {
    let mut all = record_buttons(view, session);
    if view.attempt.is_none() {
        all.extend(room_buttons(view, session).into_iter().flatten());
    }
    let first = if all.len() >= 3 && all.len() % 2 == 1 { 3 } else { 0 };
    let first = (first > 0).then(|| choices(all.drain(..first).map(upright)).gap(GAP));
    let mut all = all.into_iter().map(level);
    let rows = std::iter::from_fn(|| Some(row(GAP).child(all.next()?).child(all.next())));
    column(GAP).child(first).children(rows)
}

fn quiet(symbol: icons::Icon, label: String, action: impl Into<Option<Action>>) -> Step {
    Step(symbol, label, action.into())
}

/// The icon is beside the label.
fn level(Step(symbol, label, action): Step) -> El {
    let words = text(&label, SMALL).muted().wrap_within(CONTROL - 4.0);
    let content = entry().gap(8.0).pad(10.0, 0.0).centered().child(icon(symbol, 18.0, palette::muted()));
    content.child(words).grow().means(Role::Button, label).on(action)
}

/// The icon is above the label.
fn upright(Step(symbol, label, action): Step) -> El {
    let words = text(&label, SMALL).muted().centered().fit_height(28.0);
    let content = column(1.0).centered().pad(3.0, 2.0).min_height(52.0).round(12.0).fill(palette::slot());
    content
        .child(icon(symbol, 18.0, palette::muted()))
        .child(words)
        .grow()
        .means(Role::Button, label)
        .on(action)
}

fn is_reachable(session: &RoomSession) -> bool {
    session.status().health != Health::ServerStopped
}

fn record_buttons(view: &Snapshot, session: &RoomSession) -> Vec<Step> {
    let Some(game) = view.game_id.or_else(|| view.attempt.as_ref()?.game) else { return Vec::new() };
    let open = |part| open_record(session.plan().place.clone(), game, part);
    let replay = quiet(icons::PLAY, t!("replay"), open(RecordPart::Replay));
    let review = view.game.rules.cards().map(|_| quiet(icons::EYE, t!("review"), open(RecordPart::Review)));
    [replay].into_iter().chain(review).collect()
}

fn room_buttons(view: &Snapshot, session: &RoomSession) -> [Option<Step>; 3] {
    let mut game = view.game.clone();
    game.head_start.take_if(|it| view.lineup.iter().any(|player| player.seat == it.seat && player.left));
    let setup = plans::setup(&game, view.seats.len());
    let change = match view.seated().all(|(seat, player)| player.bot.is_some() || session.is_local(seat)) {
        true => next_game::open(game),
        // Friends get to see the new game before it starts.
        false => room::ask(RoomMessage::Configure(setup)),
    };
    let change = quiet(icons::CARDS, t!("change-game"), is_reachable(session).then_some(change));
    let is_gentle = view.game.is_gentle();
    let may_challenge =
        view.you.is_some() && !session.status().invited_only && !is_gentle && !view.match_only;
    let challenge = quiet(icons::FLAG, t!("challenge-a-friend"), challenges::setup::open_with(&view.game));
    let asks_first = is_gentle || leaving::has_guests_in_room(session);
    let leave = if asks_first { leaving::ask_to_leave() } else { room::leave() };
    [
        (session.is_local(view.host) && !view.match_only).then_some(change),
        may_challenge.then_some(challenge),
        Some(quiet(icons::EXIT, t!("leave"), leave)),
    ]
}
