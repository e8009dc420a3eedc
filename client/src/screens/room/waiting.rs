//! The waiting room: the invitation, the seats, and the game to come.

use super::{Banner, chat::ChatView, leaving, options, seats};
use crate::{
    net::IntendedRoom,
    screens::{
        prelude::*,
        room,
        setup::{self, Picker},
        share,
    },
};

pub fn plugin(app: &mut App) {
    app.screen::<InRoom>().view(view);
}

fn view(
    animator: Res<BoardAnimator>,
    session: Res<RoomSession>,
    cache: Res<DeckCache>,
    viewport: Res<Viewport>,
    invite: share::InviteLink,
    picker: Picker,
    banner: Banner,
    chat: ChatView,
) -> Option<El> {
    let view = Some(animator.view()).filter(|view| view.phase == Phase::Waiting && view.attempt.is_none())?;
    if session.awaited_friend(view).is_some() {
        return None;
    }
    let is_host = session.is_local(view.host);
    let panes = Panes::new(&viewport, 0.54);
    let [first, second] = [panes.first, panes.second].map(|width| width - frame::PANEL_PADDING);
    let is_roomy = panes.is_split && !viewport.is_short();

    let is_networked = room::is_networked(&session);
    let expects_friends =
        is_networked && view.seats.len() > 1 && (session.plan().hosted || !session.is_hosting());
    let invitation = expects_friends.then(|| invite.card(view.room, first));
    let seats = seats::view(&session, view, if is_roomy { first } else { second }, is_roomy);
    let game = match (is_roomy, is_host) {
        (true, true) => panel().children(game_picker(&session, &picker)),
        (true, false) => {
            let rules = games::rules(view).into_iter().map(|line| text(line, 15.0).width(second));
            game_summary(&cache, view, is_host, second).children(rules)
        }
        (false, _) => game_summary(&cache, view, is_host, first),
    };
    let (waits, start) = start(view, is_host);
    let part = || column(panes::GAP);
    let [people, next] = match panes.is_split && !is_roomy {
        true => [part().child(invitation).child(game), part().child(seats).child(waits)],
        false => [part().child(invitation).child(seats), part().child(game).child(waits)],
    };
    let is_unused = view.round == 0 && view.seated().all(|(seat, _)| session.is_local(seat));
    let leave = if view.you.is_none() || is_unused { room::leave() } else { leaving::ask_to_leave() };
    let options = icon_button(Tone::Plain, icons::SETTINGS, t!("room-options"), dialog::open(options::view));
    let top = frame::title_bar(t!("waiting-room"), t!("leave-the-room"), leave.clone())
        .gap(6.0)
        .child(seats::watchers(view))
        .child(chat.opener(Tone::Plain))
        .child((is_host && is_networked).then_some(options));
    let top = column(8.0).child(top).child(banner.in_flow());
    Some(panes.page(&viewport, leave, top, [Pane::new(people), Pane::new(next).foot(start)]))
}

/// The picker for the room's game. It also remembers the choice for the next room.
fn game_picker(session: &RoomSession, picker: &Picker) -> Option<El> {
    let IntendedRoom { game, seats, .. } = session.intended()?;
    let seating = setup::Seating::of_room(session, seats)?;
    Some(picker.view(&game, &seating, &|game| {
        let setup = plans::setup(&game, seats.min(*game.rules.seats().end()));
        both(room::ask(RoomMessage::Configure(setup)), seating.remember(game))
    }))
}

fn choose_game(session: Res<RoomSession>, picker: Picker) -> Option<(String, El, El)> {
    let picker = game_picker(&session, &picker).filter(|_| room::is_host(&session))?;
    Some((t!("choose-the-game"), picker, button(Tone::Primary, None, t!("done"), dialog::close())))
}

/// The game to come, with the host's button to change it.
pub fn game_summary(cache: &DeckCache, view: &Snapshot, is_host: bool, width: f32) -> El {
    // Words that may wrap are measured at their box's first width, which must not be nothing.
    let words = column(0.0)
        .grow()
        .style(|node| node.min_width = px(width - 170.0))
        .child(heading(games::title(&view.game.rules), BODY))
        .child(note(games::summary(&view.game)))
        .child(setup::presets::differences(cache, &view.game, view.seats.len() == 1, false).map(note))
        .child(games::head_start(view).map(note))
        .child(view.game.deck().map(|deck| note(setup::cards::title(cache, deck)).fit_width(width - 170.0)));
    // The first change clears a finished game away, so the dialog lasts for the round and not for the phase.
    let round = view.round;
    let choose = Dialog::new(choose_game).only_while(move |it: Res<BoardAnimator>| it.view().round == round);
    let more = match is_host {
        true => plain_button(t!("change"), choose.open()).spoken_as(t!("change-the-game")),
        false => plain_button(t!("rules"), dialog::open(room::rules::view)),
    };
    let more = more.pad(8.0, 0.0).max_width(90.0);
    panel().child(row(12.0).child(frame::emblem(&view.game.rules)).child(words).child(more))
}

/// What the room is waiting for, and the host's button to start.
fn start(view: &Snapshot, is_host: bool) -> (Option<El>, Option<El>) {
    let (players, full) = (view.seated().count(), !view.seats.contains(&None));
    let host = games::player_name(view, view.host);
    let start = room::ask(RoomMessage::Start);
    let (label, tone) = match players {
        _ if full => (t!("start"), Tone::Primary),
        1 => (t!("start-alone"), Tone::Plain),
        _ => (t!("start-with", count = players), Tone::Plain),
    };
    let waits = if full { t!("waiting-for-host", name = host) } else { t!("starts-when-full") };
    let waits = (!is_host || !full).then(|| note(waits).centered());
    (waits, is_host.then(|| button(tone, Some(icons::PLAY), label, start)))
}
