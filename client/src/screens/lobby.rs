//! Finding someone to play, on a server that has a lobby.

use std::{ops::Range, time::Duration};

use flipshift_protocol::{ListedRoom, LobbyMessage, LobbyPage};

use crate::screens::{pending, prelude::*};

/// A server tells of one page at a time, so the pages in sight take turns of this length.
const TURN: Duration = Duration::from_secs(1);
const ROW: f32 = 68.0;

/// The rooms as they are shown. Each keeps its place, so that no button moves.
#[derive(Resource, Default)]
struct Rooms {
    slots: Vec<Slot>,
    /// How many pages the server has, and how many of them have been read.
    pages: usize,
    read: usize,
    /// The slots that are in sight or nearly so.
    near: Range<usize>,
    answered_at: Option<Duration>,
    asked_at: Duration,
}

struct Slot {
    room: ListedRoom,
    page: usize,
    /// How many answers have lacked the room, from the first one that should have had it.
    misses: usize,
}

impl Rooms {
    /// A room that has left its page may be on another, until all those in sight have had a turn.
    fn patience(&self) -> usize {
        self.pages.clamp(1, 5)
    }

    fn is_gone(&self, slot: &Slot) -> bool {
        slot.misses >= self.patience()
    }

    /// A new room takes the place of one that has gone, or else comes last.
    fn take(&mut self, answer: &LobbyPage) {
        (self.pages, self.read) = (answer.pages, self.read.max(answer.page + 1).min(answer.pages));
        for slot in &mut self.slots {
            if let Some(room) = answer.rooms.iter().find(|it| it.room == slot.room.room) {
                *slot = Slot { room: room.clone(), page: answer.page, misses: 0 };
            } else if slot.misses > 0 || slot.page.min(answer.pages.saturating_sub(1)) == answer.page {
                slot.misses += 1;
            }
        }
        for room in &answer.rooms {
            if self.slots.iter().all(|it| it.room.room != room.room) {
                let slot = Slot { room: room.clone(), page: answer.page, misses: 0 };
                match self.slots.iter().position(|it| self.is_gone(it)) {
                    Some(free) => self.slots[free] = slot,
                    None => self.slots.push(slot),
                }
            }
        }
        self.slots.truncate(self.slots.iter().rposition(|it| !self.is_gone(it)).map_or(0, |last| last + 1));
    }

    /// The page to ask for after `current`, and how long after asking for that.
    fn next(&self, current: usize) -> (usize, Duration) {
        if self.read < self.pages && self.near.end >= self.slots.len() {
            return (self.read, Duration::ZERO);
        }
        let near = self.slots.iter().take(self.near.end).skip(self.near.start);
        // New rooms that can be joined come on the first pages.
        let last = (self.near.end >= self.slots.len()).then(|| self.pages.saturating_sub(1));
        let pages = near.map(|it| it.page).chain(last);
        (pages.filter(|&page| page > current && page < self.pages).min().unwrap_or(0), TURN)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Rooms>()
        .add_systems(Update, follow.in_set(FrameStep::React))
        .screen::<Lobby>()
        .view(view)
        .on_enter(|mut commands: Commands| commands.insert_resource(Rooms::default()));
}

fn follow(
    mut lobby: If<ResMut<Lobby>>,
    mut query: If<ResMut<ServerQuery>>,
    mut rooms: ResMut<Rooms>,
    mut pacer: ResMut<FramePacer>,
) {
    let Some(ServerMessage::Lobby(answer)) = query.message() else { return };
    if rooms.answered_at.replace(query.answered_at) != Some(query.answered_at) {
        rooms.take(answer);
    }
    let (page, wait) = rooms.next(lobby.page);
    if page == lobby.page || query.answered_at < rooms.asked_at {
        return;
    } else if now() < rooms.asked_at + wait {
        return pacer.draw_at(rooms.asked_at + wait);
    }
    (lobby.page, rooms.asked_at, query.question) = (page, now(), LobbyMessage::Lobby { page }.into());
    query.request(query.question.clone());
}

fn view(
    prefs: Res<Prefs>,
    query: Option<Res<ServerQuery>>,
    mut rooms: ResMut<Rooms>,
    in_sight: Res<InSight>,
    viewport: Res<Viewport>,
) -> El {
    let (place, panes) = (prefs.place_for_rooms(), Panes::new(&viewport, 0.36));
    let list = List::new(&in_sight, "rooms", rooms.slots.len(), Vec2::new(panes.second, ROW));
    rooms.near = list.near();
    let listed = match query.as_deref().and_then(ServerQuery::message) {
        None => pending::view(query.as_deref(), t!("fetching-rooms")),
        Some(_) if rooms.slots.is_empty() => rows::empty(icons::GLOBE, t!("no-open-rooms"), panes.second),
        Some(_) => list.view(&mut |index| match &rooms.slots[index] {
            slot if rooms.is_gone(slot) => {
                El::default().key(index).round(14.0).border(2.0, palette::surface())
            }
            slot => listed_room(&prefs, &place, &slot.room, panes.second),
        }),
    };
    let quick = quick_match(&prefs, &place, panes.is_split && !viewport.is_short());
    let both = [Pane::new(quick), Pane::new(listed).head(heading(t!("open-rooms"), 18.0))];
    panes.page(&viewport, route::back(), frame::title_bar(t!("find-a-game"), t!("back"), route::back()), both)
}

/// Where there `is_room`, each game has a row that says what it is.
fn quick_match(prefs: &Prefs, place: &ServerRef, is_room: bool) -> El {
    let modes = [Rules::Memory(default()), Rules::Shift(default()), Rules::Twenty48(default())];
    let modes = modes.map(|rules| {
        let search = connect(plans::new(prefs, place.clone(), Goal::QuickMatch(rules.mode().to_owned())));
        let (title, emblem) = (games::title(&rules), frame::emblem(&rules));
        let label = labelled(t!("quick-match"), &title);
        if !is_room {
            let words = frame::choice_label(title, SMALL, TWO_NOTES);
            return choice(label, false, search).role(Role::Button).child(emblem).child(words);
        }
        let pitch = note(games::pitch(&rules)).fit_in(Vec2::new(208.0, 54.0));
        entry()
            .min_height(92.0)
            .child(row(0.0).centered().size(Vec2::splat(56.0)).child(emblem))
            .child(stacked(text(title, 18.0).bold().fit_in(Vec2::new(208.0, 24.0)), pitch))
            .means(Role::Button, label)
            .on(search)
    });
    let modes = if is_room { column(8.0).children(modes) } else { choices(modes) };
    panel().child(heading(t!("quick-match"), 18.0)).child(modes)
}

fn listed_room(prefs: &Prefs, place: &ServerRef, room: &ListedRoom, width: f32) -> El {
    let watch = Goal::Watch(room.room);
    let (verb, tone, plan) = match room.phase != Phase::Playing && room.players < room.seats {
        true => (t!("join"), Tone::Primary, Some(plans::join(prefs, place.clone(), room.room))),
        false if room.watching => (t!("watch"), Tone::Plain, Some(plans::new(prefs, place.clone(), watch))),
        false => (t!("full"), Tone::Quiet, None),
    };
    let seats = t!("seats-taken", players = room.players, seats = room.seats);
    let detail = tags([games::title(&room.game.rules), games::summary(&room.game), seats]);
    let (fill, ink) = tone.colors(true);
    let pill = row(0.0).centered().size(Vec2::new(92.0, 36.0)).round(18.0).fill(fill);
    let pill = pill.child(text(&verb, SMALL).bold().color(ink).centered().fit_in(Vec2::new(80.0, 34.0)));
    let emblem = (width >= 400.0)
        .then(|| row(0.0).centered().size(Vec2::splat(56.0)).child(frame::emblem(&room.game.rules)));
    let width = width - 122.0 - if emblem.is_some() { 66.0 } else { 0.0 };
    let host = text(&room.host, BODY).bold().fit_name(Vec2::new(width, 20.0), [&room.host]);
    // A row that comes to do something else is a new one, and takes no tap that was meant for the old.
    rows::tile()
        .key((room.room, &verb))
        .delay_input()
        .child(emblem)
        .child(stacked(host, note(&detail).fit_in(Vec2::new(width, 44.0))))
        .child(pill)
        .means(Role::Button, t!("listed-room", action = verb, name = &room.host, detail = detail))
        .on(plan.map(connect))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(page: usize, pages: usize, hosts: &str) -> LobbyPage {
        let room = |host: char| ListedRoom {
            room: host.to_string().repeat(6).parse().unwrap(),
            host: host.into(),
            game: Settings::new(Rules::Memory(default())),
            players: 1,
            seats: 2,
            phase: Phase::Waiting,
            watching: true,
        };
        LobbyPage { page, pages, rooms: hosts.chars().map(room).collect() }
    }

    #[test]
    fn a_room_keeps_its_place_whatever_happens_to_the_others() {
        let mut rooms = Rooms { near: 0..24, ..default() };
        let mut shown_after = |page, pages, hosts| {
            rooms.take(&answer(page, pages, hosts));
            let shown = rooms.slots.iter().map(|it| if rooms.is_gone(it) { "-" } else { &it.room.host });
            (shown.collect::<String>(), rooms.next(page).0)
        };
        assert_eq!(shown_after(0, 1, "BCD"), ("BCD".into(), 0));
        assert_eq!(shown_after(0, 1, "DC"), ("-CD".into(), 0));
        assert_eq!(shown_after(0, 1, "CDFGHJ"), ("FCDGHJ".into(), 0));
        assert_eq!(shown_after(0, 2, "KCDFGH"), ("FCDGHJK".into(), 1), "J has only moved to the next page");
        assert_eq!(shown_after(1, 2, "JM"), ("FCDGHJKM".into(), 0));
        assert_eq!(shown_after(0, 1, "CDJ"), ("-CD--J".into(), 0));
    }
}
