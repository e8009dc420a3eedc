//! A room's seats and spectators, and the dialogs that fill a seat from this device.

use flipshift_protocol::Seat;

use super::options;
use crate::{
    prefs::Person,
    screens::{people, prelude::*, room, setup},
};

/// The space of one seat: a row of a list, or a tile with a large picture.
#[derive(Clone, Copy)]
struct Place {
    width: f32,
    is_tile: bool,
}

impl Place {
    const GAP: f32 = 8.0;

    /// A laptop has one line of tiles, or two columns of rows if the seats are too many for that.
    fn new(width: f32, seats: usize, is_roomy: bool) -> Self {
        let is_tile = is_roomy && seats <= 4;
        let columns = if is_tile { seats.max(2) } else { 1 + usize::from(is_roomy) };
        Self { width: ((width + Self::GAP) / columns as f32 - Self::GAP).floor(), is_tile }
    }

    fn frame(self) -> El {
        let tile =
            column(4.0).centered().size(Vec2::new(self.width, 132.0)).round(14.0).fill(palette::slot());
        if self.is_tile { tile } else { row(10.0).width(self.width).min_height(CONTROL) }
    }

    fn picture(self) -> f32 {
        if self.is_tile { 48.0 } else { 36.0 }
    }

    /// The width of the words.
    fn words(self) -> f32 {
        self.width - if self.is_tile { 12.0 } else { 100.0 }
    }
}

pub fn view(session: &RoomSession, view: &Snapshot, width: f32, is_roomy: bool) -> El {
    let place = Place::new(width, view.seats.len(), is_roomy);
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
        Some(seat) => taken_seat(session, view, index, seat, place),
        None => free_seat(
            place,
            view.seats[..index].iter().filter(|seat| seat.is_none()).count() < view.on_the_way,
        ),
    });
    let guest = button(Tone::Plain, Some(icons::PLUS), t!("same-device"), action(open_add_player));
    let bot = button(Tone::Plain, Some(icons::BOT), t!("add-a-bot"), dialog::open_for_phase(add_bot));
    // In equal halves of a narrow panel, the longer label would touch its button's edges.
    let fitted = |button: El| button.pad(7.0, 0.0).stretch();
    let add =
        row(8.0).child(fitted(guest.spoken_as(t!("add-player-here")))).child(is_host.then(|| fitted(bot)));
    let has_free_seat = view.seats.contains(&None) && view.you.is_some();
    let all =
        if is_roomy { row(Place::GAP).style(|node| node.flex_wrap = FlexWrap::Wrap) } else { column(4.0) };
    panel()
        .gap(8.0)
        .child(top)
        .child(all.children(rows))
        .child(has_free_seat.then_some(add))
        .child(take_seat(view))
        .child(options::banned(view, width).filter(|_| is_host))
}

fn taken_seat(session: &RoomSession, view: &Snapshot, index: SeatIndex, seat: &Seat, place: Place) -> El {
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
    let others = view.seated().map(|(_, seat)| &seat.name);
    let room = Vec2::new(place.words(), if place.is_tile { 39.0 } else { 20.0 });
    let shown = text(&name, BODY).bold().when(place.is_tile, El::centered).fit_name(room, others);
    let detail =
        note(&tags).when(place.is_tile, El::centered).fit_in(Vec2::new(place.words(), TWO_NOTES - 2.0));
    let words = column(0.0).child(shown).child(detail);
    let words = if place.is_tile { words.centered() } else { words.grow() };
    let remove = room::in_session(move |session| session.remove(index));
    let remove = icon_button(Tone::Quiet, icons::CLOSE, t!("remove-player", name = &name), remove);
    let corner = Rect::new(place.width - CONTROL, 0.0, place.width, CONTROL);
    let remove = remove.when(place.is_tile, |it| it.at(corner));
    place
        .frame()
        .child(avatar(seat, palette::seat(index), place.picture()))
        .child(words.means(Role::Text, labelled(name, tags)))
        .child((session.is_local(view.host) && index != view.host).then_some(remove))
}

fn free_seat(place: Place, is_expected: bool) -> El {
    let (words, color) = match is_expected {
        true => (t!("on-the-way"), palette::good()),
        false => (t!("waiting-for-player"), palette::muted()),
    };
    let ring = row(0.0).centered().size(Vec2::splat(place.picture())).round(place.picture());
    let ring = ring.border(2.0, if is_expected { color } else { palette::raised() });
    let words = text(words, BODY).color(color).when(is_expected, El::bold).fit_height(40.0);
    place
        .frame()
        .child(ring.child(icon(icons::PERSON, place.picture() / 2.0, color)))
        .child(words.when(place.is_tile, |it| it.centered().max_width(place.words())))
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
