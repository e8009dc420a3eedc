//! Where things stand on Home. Servers answer late, so whatever is shown keeps its place until Home is left.

use super::{COLUMNS, notice::Notice};
use crate::screens::server_features::ServerFeatures;
use crate::{
    net::Reach,
    platform::DeviceHost,
    prefs::{KnownFriend, Reminder},
    screens::prelude::*,
};

#[derive(Resource, Default)]
pub struct Arrangement {
    /// From the bottom up. One that has become empty keeps its room while another stands on it.
    pub sections: Vec<Section>,
    pub friends: Vec<Placed<KnownFriend>>,
    pub game: Option<Placed<(ServerRef, RoomCode)>>,
    pub reminder: Option<Placed<Reminder>>,
    pub notice: Option<Notice>,
    /// Home has been drawn, so a finger may be on its way.
    is_shown: bool,
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Section {
    Friends,
    Unfinished,
    Practice,
    Notice,
}

pub struct Placed<T> {
    pub item: T,
    /// It came to this place while Home was shown.
    pub is_late: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Arrangement>()
        .add_systems(Update, arrange.in_set(FrameStep::Arrange).run_if(resource_exists::<Home>))
        .screen::<Home>()
        .on_enter(|mut arrangement: ResMut<Arrangement>| *arrangement = default());
}

fn arrange(
    prefs: Res<Prefs>,
    features: Res<ServerFeatures>,
    reach: Res<Reach>,
    mut lists: ResMut<ServerLists>,
    mut arrangement: ResMut<Arrangement>,
    mut announcements: MessageWriter<Announcement>,
) {
    lists.want();
    let Arrangement { sections, friends, game, reminder, notice, is_shown } = &mut *arrangement;
    let is_late = std::mem::replace(is_shown, true);

    let is_same = |a: &KnownFriend, b: &KnownFriend| a.place == b.place && a.friend.id == b.friend.id;
    let mut wanted = lists.friends(&prefs);
    // A game here is the only way to play someone of this device.
    wanted.retain(|it| features.may_play_here(&prefs) || prefs.friend_here(&it.place, &it.friend).is_none());
    wanted.truncate(COLUMNS - 1);
    for waiting in wanted.iter().filter(|it| it.friend.waiting) {
        if !friends.iter().any(|it| is_same(&it.item, waiting) && it.item.friend.waiting) {
            let name = words::player(&waiting.friend.name);
            announcements.write(Announcement(t!("home-friend-waits", name = name)));
        }
    }
    *friends = keep_places(friends, wanted, is_late, is_same);

    let games = &prefs.me.unfinished;
    game.take_if(|it| prefs.me.saved_game(&it.item.0, it.item.1).is_none());
    if game.is_none() {
        *game = games.first().map(|it| Placed { item: (it.place.clone(), it.room), is_late });
    }
    let due = prefs.me.practice.reminders(platform::today());
    reminder.take_if(|it| !due.contains(&it.item));
    if reminder.is_none() {
        *reminder = due.into_iter().next().map(|item| Placed { item, is_late });
    }
    let is_offline = reach.is_offline(&prefs.place_for_rooms());
    let unprotected = lists.lacks_recovery_key(&prefs).filter(|_| !prefs.me.declined_recovery_key);
    let latest = (DeviceHost::storage().trouble.map(Notice::NotKept))
        .or(is_offline.then_some(Notice::Offline))
        .or(unprotected.cloned().map(Notice::Unprotected));
    if std::mem::replace(notice, latest) != *notice && is_late {
        announcements.write_batch(notice.as_ref().and_then(Notice::words).map(Announcement));
    }

    let has_content = |section: &Section| match section {
        Section::Friends => !friends.is_empty(),
        Section::Unfinished => game.is_some(),
        Section::Practice => reminder.is_some(),
        Section::Notice => notice.is_some(),
    };
    while sections.pop_if(|top| !has_content(top)).is_some() {}
    for section in [Section::Friends, Section::Unfinished, Section::Practice, Section::Notice] {
        if has_content(&section) && !sections.contains(&section) {
            sections.push(section);
        }
    }
}

/// Gives each of `wanted` the place that it has in `shown`. The rest fill the other places in their order.
fn keep_places<T>(
    shown: &[Placed<T>],
    mut wanted: Vec<T>,
    is_late: bool,
    is_same: impl Fn(&T, &T) -> bool,
) -> Vec<Placed<T>> {
    let stays = |place: usize| {
        let old = shown.get(place)?;
        let index = wanted.iter().position(|it| is_same(it, &old.item))?;
        Some(Placed { item: wanted.remove(index), is_late: old.is_late })
    };
    let kept: Vec<_> = (0..shown.len()).map(stays).collect();
    let count = kept.iter().flatten().count() + wanted.len();
    let mut kept = kept.into_iter();
    let places: Vec<_> = (0..count).map(|_| kept.next().flatten()).collect();
    // If the row has become shorter, those beyond its end move up.
    let mut rest = wanted.into_iter().chain(kept.flatten().map(|it| it.item));
    places.into_iter().filter_map(|it| it.or_else(|| Some(Placed { item: rest.next()?, is_late }))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whoever_is_shown_keeps_their_place_and_whoever_comes_to_one_is_late() {
        let after = |shown: &str, wanted: &str| -> String {
            let shown: Vec<_> = shown.chars().map(|item| Placed { item, is_late: false }).collect();
            let placed = keep_places(&shown, wanted.chars().collect(), true, char::eq);
            placed.iter().map(|it| if it.is_late { it.item.to_ascii_uppercase() } else { it.item }).collect()
        };
        assert_eq!(after("abc", "cab"), "abc");
        assert_eq!(after("abc", "zab"), "abZ");
        assert_eq!(after("a", "ba"), "aB");
        assert_eq!(after("abc", "bc"), "Cb");
        assert_eq!(after("ab", ""), "");
    }
}
