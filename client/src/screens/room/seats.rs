//! A room's seats and spectators, and the dialogs that fill a seat from this device.

use flipshift_protocol::Seat;

use super::options;
use crate::{
    prefs::Person,
    screens::{people, prelude::*, room, setup},
};

pub fn view(session: &RoomSession, view: &Snapshot, width: f32) -> El {
    let is_host = session.is_local(view.host);
    let fewest = view.seated().map(|(seat, _)| seat + 1).max().unwrap_or(1).max(view.seats.len().min(2));
    let (game, count) =
        session.intended().map_or((view.game.clone(), view.seats.len()), |it| (it.game, it.seats));
    let resize =
        |seats| room::ask(RoomMessage::Configure(plans::setup(&setup::shareable(game.clone()), seats)));
    let top = match is_host && (count > 1 || session.plan().hosted) {
        true => steps(t!("seats"), count.to_string(), fewest..=*game.rules.seats().end(), count, resize),
        false => heading(t!("players"), BODY).muted(),
    };
    let rows = view.seats.iter().enumerate().map(|(index, seat)| match seat {
        Some(seat) => taken_seat(session, view, index, seat, width),
        None => free_seat(view.seats[..index].iter().filter(|seat| seat.is_none()).count() < view.on_the_way),
    });
    let guest = button(Tone::Plain, Some(icons::PLUS), t!("same-device"), action(open_add_player));
    let bot = button(Tone::Plain, Some(icons::BOT), t!("add-a-bot"), dialog::open_for_phase(add_bot));
    // In equal halves of a narrow panel, the longer label would touch its button's edges.
    let fitted = |button: El| button.pad(7.0, 0.0).stretch();
    let add =
        row(8.0).child(fitted(guest.spoken_as(t!("add-player-here")))).child(is_host.then(|| fitted(bot)));
    let has_free_seat = view.seats.contains(&None) && view.you.is_some();
    panel()
        .gap(8.0)
        .child(top)
        .child(column(4.0).children(rows))
        .child(has_free_seat.then_some(add))
        .child(take_seat(view))
        .child(options::banned(view, width).filter(|_| is_host))
}

fn taken_seat(session: &RoomSession, view: &Snapshot, index: SeatIndex, seat: &Seat, width: f32) -> El {
    let local = if session.local_seats().eq([index]) { t!("you") } else { t!("on-this-device") };
    let facts = [
        (index == view.host).then(|| t!("host")),
        session.is_local(index).then_some(local),
        (!seat.online).then(|| t!("offline")),
        seat.bot.map(games::bot),
        words::series(seat),
        view.game.head_start.filter(|it| it.seat == index).map(|_| t!("gentle-head-start")),
    ];
    let tags = if facts.iter().all(Option::is_none) { t!("ready") } else { tags(facts) };
    let name = words::player(&seat.name);
    let words = name_and_note(&name, &tags, width - 100.0);
    let remove = room::in_session(move |session| session.remove(index));
    let remove = icon_button(Tone::Quiet, icons::CLOSE, t!("remove-player", name = &name), remove);
    seat_row()
        .child(avatar(seat, palette::seat(index), 36.0))
        .child(words.means(Role::Text, labelled(name, tags)))
        .child((session.is_local(view.host) && index != view.host).then_some(remove))
}

fn free_seat(is_expected: bool) -> El {
    let (words, color) = match is_expected {
        true => (t!("on-the-way"), palette::good()),
        false => (t!("waiting-for-player"), palette::muted()),
    };
    let ring = El::default().size(Vec2::splat(36.0)).round(18.0);
    let ring = ring.border(2.0, if is_expected { color } else { palette::raised() });
    seat_row()
        .child(ring)
        .child(text(words, BODY).color(color).fit_height(CONTROL).when(is_expected, El::bold))
}

fn seat_row() -> El {
    row(10.0).min_height(CONTROL)
}

fn open_add_player(prefs: Res<Prefs>, session: Res<RoomSession>, mut commands: Commands) {
    commands.run(match unseated(&prefs, &session).next() {
        Some(_) => Dialog::new(choose_player).only_while(has_free_seat).open(),
        None => action(add_newcomer),
    });
}

fn has_free_seat(animator: Res<BoardAnimator>) -> bool {
    animator.view().phase == Phase::Waiting && animator.view().seats.contains(&None)
}

fn unseated<'a>(prefs: &'a Prefs, session: &'a RoomSession) -> impl Iterator<Item = &'a Person> {
    prefs.people().filter(|person| session.plan().slots().all(|slot| slot != person.slot))
}

fn sit_down(slot: PlayerSlot) -> Action {
    let sit = action(move |session: Res<RoomSession>, prefs: Res<Prefs>| session.add_player(&prefs, slot));
    both(dialog::close(), sit)
}

fn add_newcomer(prefs: Res<Prefs>, mut commands: Commands) {
    commands.run(people::add_dialog(&prefs, sit_down).only_while(has_free_seat).open());
}

fn choose_player(prefs: Res<Prefs>, session: Res<RoomSession>, viewport: Res<Viewport>) -> (String, El) {
    let others: Vec<_> = unseated(&prefs, &session).map(|person| (person, None)).collect();
    let tiles = people::tiles::grid(&others, frame::panel_width(&viewport), sit_down, action(add_newcomer));
    (t!("another-player-here"), column(0.0).child(tiles))
}

fn add_bot(prefs: Res<Prefs>, animator: Res<BoardAnimator>) -> Option<(String, El)> {
    let add = both(room::ask(RoomMessage::AddBot { level: prefs.me.level }), dialog::close());
    let content = setup::bot_levels(&prefs).child(button(Tone::Primary, None, t!("add"), add).preferred());
    let may_add = animator.is_local(animator.view().host) && animator.view().seats.contains(&None);
    may_add.then(|| (t!("add-a-bot"), content))
}

/// A spectator's button to sit down, while a seat is free.
pub fn take_seat(view: &Snapshot) -> Option<El> {
    let is_open =
        view.you.is_none() && view.phase != Phase::Playing && view.seats.contains(&None) && !view.match_only;
    let sit_down = room::in_session(RoomSession::take_seat);
    is_open.then(|| button(Tone::Primary, Some(icons::PERSON), t!("take-a-seat"), sit_down).delay_input())
}

pub fn watchers(view: &Snapshot) -> Option<El> {
    let count = note(view.watchers.to_string()).bold().one_line();
    let badge = row(4.0).child(icon(icons::EYE, 20.0, palette::muted())).child(count);
    let badge = badge.style(|node| node.flex_shrink = 0.0);
    (view.watchers > 0).then(|| badge.means(Role::Text, t!("watchers", count = view.watchers)))
}
