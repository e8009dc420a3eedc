//! What a result offers: the next game, and under it the quieter things.

use std::sync::Arc;

use super::next_game;
use crate::{
    screens::{
        challenges,
        prelude::*,
        room::{self, leaving},
    },
    words::matches,
};

const GAP: f32 = 6.0;

/// The one prominent button, and who has yet to agree.
pub fn rematch(view: &Snapshot, session: &RoomSession, has_space: bool) -> El {
    let undecided: Vec<_> =
        view.seated().filter(|(_, player)| !player.rematch && player.bot.is_none()).collect();
    let asked = undecided.iter().all(|&(seat, _)| !session.is_local(seat));
    let ask = room::in_session(|session| {
        session.local_seats().for_each(|seat| session.request(seat, RoomMessage::Rematch))
    });
    let label = match (view.seats.len(), view.seated().count()) {
        (1, _) => t!("play-again"),
        (_, 1) if !room::is_networked(session) => t!("play-again"),
        (_, 1) => t!("invite-someone-new"),
        _ if view.match_winner().is_some() => t!("match-again"),
        _ if matches::goal(view).is_some() => t!("match-next-game"),
        _ => t!("rematch"),
    };
    let waits = t!("waiting-for", names = listed(undecided.iter().map(|(_, player)| player.name.as_str())));
    let ask = (!asked && is_reachable(session)).then_some(ask);
    let is_deserted = view.match_only && view.seated().count() < 2;
    let rematch = if is_deserted {
        let search = both(Arc::new(RoomSession::leave), route::to(Lobby { page: 0 }));
        button(Tone::Primary, Some(icons::GLOBE), t!("find-a-game"), search)
    } else if has_space && view.game.is_gentle() {
        big_button(icons::REPEAT, label, ask)
    } else {
        button(Tone::Primary, Some(icons::REPEAT), label, ask).when(has_space, |it| it.min_height(52.0))
    };
    column(8.0)
        .child(view.you.map(|_| rematch.preferred()))
        .child(room::seats::take_seat(view))
        .child((asked && view.you.is_some() && !undecided.is_empty()).then(|| note(waits).centered()))
}

/// Everything else, in two equal columns whose icons line up. An attempt at a challenge has only its record.
pub fn others(view: &Snapshot, session: &RoomSession) -> El {
    let mut all = record_buttons(view, session);
    if view.attempt.is_none() {
        all.extend(room_buttons(view, session).into_iter().flatten());
    }
    let mut all = all.into_iter();
    column(GAP).children(std::iter::from_fn(|| Some(row(GAP).child(all.next()?).child(all.next()))))
}

fn quiet(symbol: icons::Icon, label: String, action: impl Into<Option<Action>>) -> El {
    let words = text(&label, SMALL).muted().wrap_within(CONTROL - 4.0);
    let content = entry().gap(8.0).pad(10.0, 0.0).child(icon(symbol, 18.0, palette::muted())).child(words);
    content.grow().means(Role::Button, label).on(action)
}

fn is_reachable(session: &RoomSession) -> bool {
    session.status().health != Health::ServerStopped
}

fn record_buttons(view: &Snapshot, session: &RoomSession) -> Vec<El> {
    let Some(game) = view.game_id.or_else(|| view.attempt.as_ref()?.game) else { return Vec::new() };
    let open = |part| open_record(session.plan().place.clone(), game, part);
    let replay = quiet(icons::PLAY, t!("replay"), open(RecordPart::Replay));
    let review = view.game.rules.cards().map(|_| quiet(icons::EYE, t!("review"), open(RecordPart::Review)));
    [replay].into_iter().chain(review).collect()
}

fn room_buttons(view: &Snapshot, session: &RoomSession) -> [Option<El>; 3] {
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
