//! The waiting room: the invitation, the seats, and the game to come.

use bevy::prelude::*;
use flipshift_protocol::{RoomMessage, Seat, SeatIndex, Snapshot};

use super::{
    banners, card_choice, chat, company,
    dialog::{self, Dialog},
    frame, invitation, picker, presets,
    route::{self, in_session},
    rules,
};
use crate::{
    board::Stage,
    net::{Intended, Session, plans},
    theme::{icons, palette},
    ui::{El, Role, Viewport, action, column, row, text, widgets::*},
    words::{games, labelled, series, tags},
};

const GAP: f32 = 12.0;

pub fn view(world: &World) -> El {
    let (viewport, view) = (world.resource::<Viewport>(), world.resource::<Stage>().view());
    let session = world.resource::<Session>();
    let is_host = session.is_local(view.host);
    let columns = if viewport.is_wide() { 2.0 } else { 1.0 };
    let width = frame::page_width(world, columns * (frame::NARROW + GAP) - GAP);
    let inner = (width + GAP) / columns - GAP - frame::PANEL_PADDING;

    let has_company = view.seats.len() > 1 && (session.plan().hosted || !session.is_hosting());
    let invitation = has_company.then(|| invitation::card(world, view.room, inner));
    let seats = seats(session, view, inner);
    let game = match is_host && viewport.is_wide() && !viewport.is_short() {
        true => panel().children(game_picker(world)),
        false => game_summary(world, view, is_host, inner),
    };
    let body = match viewport.is_wide() {
        true => row(GAP)
            .style(|node| node.align_items = AlignItems::Start)
            .child(column(GAP).grow().child(invitation).child(game))
            .child(column(GAP).grow().child(seats).child(start(view, is_host))),
        false => column(GAP).child(invitation).child(seats).child(game).child(start(view, is_host)),
    };
    let leave = match view.you.is_none()
        || view.round == 0 && view.seated().all(|(seat, _)| session.is_local(seat))
    {
        true => action(route::leave),
        false => dialog::open(Dialog::Leave),
    };
    let content = column(GAP)
        .child(
            frame::title_bar(t!("waiting-room"), t!("leave-the-room"), leave.clone())
                .style(|node| node.column_gap = px(6))
                .child(company::watchers(view))
                .child(chat::opener(world, Tone::Plain))
                .child(is_host.then(|| {
                    icon_button(
                        Tone::Plain,
                        icons::SETTINGS,
                        t!("room-options"),
                        dialog::open(Dialog::Options),
                    )
                })),
        )
        .child(banners::notice(world).map(banners::Notice::in_flow))
        .child(body);
    frame::page(world, width, Some(leave), content)
}

/// The picker, wired to the room. It also remembers the choice for the next room.
pub fn game_picker(world: &World) -> Option<El> {
    let session = world.get_resource::<Session>()?;
    let Intended { game, seats, .. } = session.intended()?;
    let table = picker::table_in(session, seats)?;
    Some(picker::picker(world, &game, &table.clone(), move |world, game| {
        if let Some(session) = world.get_resource::<Session>() {
            session.ask(RoomMessage::Configure(plans::setup(&game, seats.min(*game.rules.seats().end()))));
        }
        picker::remember_for(world, game, &table);
    }))
}

fn game_summary(world: &World, view: &Snapshot, is_host: bool, width: f32) -> El {
    // Words that may wrap are measured at their box's first width, which must not be nothing.
    let words = column(0.0)
        .grow()
        .style(|node| node.min_width = px(width - 170.0))
        .child(heading(games::title(&view.game.rules), BODY))
        .child(note(games::summary(&view.game)))
        .child(presets::unusual(world, &view.game, view.seats.len() == 1, false).map(note))
        .child(games::head_start(view).map(note))
        .child(view.game.deck().map(|deck| note(card_choice::title(world, deck)).within(width - 170.0)));
    let more = match is_host {
        true => {
            button(Tone::Plain, None, t!("change"), dialog::open(Dialog::Game)).called(t!("change-the-game"))
        }
        false => button(Tone::Plain, None, t!("rules"), dialog::open(Dialog::Rules)),
    };
    panel().child(
        row(12.0)
            .child(rules::emblem(&view.game.rules))
            .child(words)
            .child(more.pad(8.0, 0.0).style(|node| node.max_width = px(90))),
    )
}

fn seats(session: &Session, view: &Snapshot, width: f32) -> El {
    let is_host = session.is_local(view.host);
    let fewest = view.seated().map(|(seat, _)| seat + 1).max().unwrap_or(1).max(view.seats.len().min(2));
    let (game, count) =
        session.intended().map_or((view.game.clone(), view.seats.len()), |it| (it.game, it.seats));
    let resize = |seats: usize| {
        let setup = plans::setup(&picker::shareable(game.clone()), seats);
        in_session(move |session| session.ask(RoomMessage::Configure(setup.clone())))
    };
    let top = match is_host && (count > 1 || session.plan().hosted) {
        true => steps(t!("seats"), count.to_string(), fewest..=*game.rules.seats().end(), count, resize),
        false => heading(t!("players"), BODY).muted(),
    };
    let rows = view.seats.iter().enumerate().map(|(index, seat)| match seat {
        Some(seat) => taken_seat(session, view, index, seat, width),
        None => free_seat(view.seats[..index].iter().filter(|seat| seat.is_none()).count() < view.on_the_way),
    });
    let guest = button(Tone::Plain, Some(icons::PLUS), t!("same-device"), dialog::open(Dialog::AddPlayer));
    let bot = button(Tone::Plain, Some(icons::BOT), t!("add-a-bot"), dialog::open(Dialog::AddBot));
    // In equal halves of a narrow panel, the longer label would touch its button's edges.
    let fitted = |button: El| button.pad(7.0, 0.0).style(|node| node.flex_grow = 1.0);
    let add = row(8.0).child(fitted(guest.called(t!("add-player-here")))).child(is_host.then(|| fitted(bot)));
    let has_free_seat = view.seats.contains(&None) && view.you.is_some();
    panel()
        .style(|node| node.row_gap = px(8))
        .child(top)
        .child(column(4.0).children(rows))
        .child(has_free_seat.then_some(add))
        .child(company::take_seat(view))
        .child(company::barred(view, width).filter(|_| is_host))
}

fn taken_seat(session: &Session, view: &Snapshot, index: SeatIndex, seat: &Seat, width: f32) -> El {
    let local = if session.local_seats().eq([index]) { t!("you") } else { t!("on-this-device") };
    let facts = [
        (index == view.host).then(|| t!("host")),
        session.is_local(index).then_some(local),
        (!seat.online).then(|| t!("offline")),
        seat.bot.map(games::bot),
        series(seat),
        view.game.head_start.filter(|it| it.seat == index).map(|_| t!("gentle-head-start")),
    ];
    let tags = if facts.iter().all(Option::is_none) { t!("ready") } else { tags(facts) };
    let words = column(0.0)
        .grow()
        .child(text(&seat.name, BODY).bold().within(width - 100.0))
        .child(note(&tags).fitted(Vec2::new(width - 100.0, TWO_NOTES)));
    let remove = in_session(move |session| session.remove(index));
    let remove = icon_button(Tone::Quiet, icons::CLOSE, t!("remove-player", name = &seat.name), remove);
    seat_row()
        .child(frame::avatar(index, &seat.name, 36.0, false))
        .child(words.means(Role::Text, labelled(&seat.name, tags)))
        .child((session.is_local(view.host) && index != view.host).then_some(remove))
}

fn free_seat(is_expected: bool) -> El {
    let (words, color) = if is_expected {
        (t!("on-the-way"), palette::GOOD)
    } else {
        (t!("waiting-for-player"), palette::MUTED)
    };
    let ring = El::default().size(Vec2::splat(36.0)).round(18.0);
    let ring = ring.border(2.0, if is_expected { color } else { palette::RAISED });
    seat_row().child(ring).child(text(words, BODY).color(color).snug(CONTROL).when(is_expected, El::bold))
}

fn seat_row() -> El {
    row(10.0).style(|node| node.min_height = px(CONTROL))
}

fn start(view: &Snapshot, is_host: bool) -> El {
    let (players, full) = (view.seated().count(), !view.seats.contains(&None));
    let host = view.seat(view.host).map_or_else(|| t!("a-player"), |seat| seat.name.clone());
    let start = in_session(|session| session.ask(RoomMessage::Start));
    let (label, tone) = match players {
        _ if full => (t!("start"), Tone::Primary),
        1 => (t!("start-alone"), Tone::Quiet),
        _ => (t!("start-with", count = players), Tone::Plain),
    };
    let waits = if full { t!("waiting-for-host", name = host) } else { t!("starts-when-full") };
    column(8.0)
        .child((!is_host || !full).then(|| note(waits).centered()))
        .child(is_host.then(|| button(tone, Some(icons::PLAY), label, start)))
}
