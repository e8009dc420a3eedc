//! The people on this device: adding one, switching to one, and removing one.

use flipshift_link::{Identity, LocalPlayer, PlayerSlot, ServerRef};
use flipshift_protocol::{Avatar, Friend, Token};

use super::{KnownFriend, Person, Prefs, names};
use crate::{platform, theme::avatars};

impl Prefs {
    /// Everyone, in the order in which they were added.
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        let (before, after) = self.others.split_at(self.others.partition_point(|it| it.slot < self.me.slot));
        before.iter().chain([&self.me]).chain(after)
    }

    /// Whether the device has several people.
    pub fn is_shared(&self) -> bool {
        !self.others.is_empty()
    }

    /// Everyone, in no order.
    pub fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        self.others.iter_mut().chain([&mut self.me])
    }

    pub fn person(&self, slot: PlayerSlot) -> Option<&Person> {
        self.people().find(|person| person.slot == slot)
    }

    pub fn person_mut(&mut self, slot: PlayerSlot) -> Option<&mut Person> {
        self.people_mut().find(|person| person.slot == slot)
    }

    /// Those of `slots` who are still on this device, as a plan names them.
    pub fn players(&self, slots: impl IntoIterator<Item = PlayerSlot>) -> Vec<LocalPlayer> {
        slots.into_iter().filter_map(|slot| self.person(slot)).map(Person::player).collect()
    }

    pub fn next_slot(&self) -> PlayerSlot {
        self.next_slot
    }

    /// Whether this slot was a person's who has been removed.
    pub fn was_removed(&self, slot: PlayerSlot) -> bool {
        slot < self.next_slot && self.person(slot).is_none()
    }

    /// The pictures of everyone who has a name.
    pub(super) fn pictures(&self) -> Vec<Avatar> {
        self.people().filter(|person| !person.name.is_empty()).map(|person| person.picture).collect()
    }

    /// The pictures that this person, or a new one, may take. People are told apart by them, so nobody else's is
    /// among them until all are in use.
    pub fn pictures_for(&self, slot: Option<PlayerSlot>) -> impl Iterator<Item = Avatar> {
        let (taken, own) = (self.pictures(), slot.and_then(|slot| self.person(slot)).map(|it| it.picture));
        let are_all_taken = avatars::all().all(|it| taken.contains(&it));
        avatars::all().filter(move |it| are_all_taken || own == Some(*it) || !taken.contains(it))
    }

    /// Sets the current person's picture. A suggested name that they have not accepted yet follows the animal.
    pub fn choose_picture(&mut self, picture: Avatar) {
        let (me, mut name) = (&self.me, self.me.name.clone());
        if me.has_suggested_name() && !me.name_confirmed && me.picture != picture {
            name = names::name_for(picture);
            self.me.suggested_name = Some(name.clone());
        }
        self.me.appear_as(name, picture);
    }

    /// A name for a new person, and its animal, which nobody here has.
    pub fn suggest(&self) -> (String, Avatar) {
        names::suggest(&self.pictures())
    }

    /// Gives the current person another suggested name and picture.
    pub(super) fn suggest_again(&mut self) {
        let (name, picture) = self.suggest();
        self.me.suggested_name = Some(name.clone());
        self.me.appear_as(name, picture);
    }

    /// A person with a new slot and a suggested name, who is not on the device yet.
    pub(super) fn newcomer(&mut self) -> Person {
        let ((name, picture), mut person) = (self.suggest(), self.me.relative(self.next_slot));
        self.next_slot += 1;
        self.give_device_key(person.slot);
        (person.is_new, person.suggested_name) = (true, Some(name.clone()));
        person.appear_as(name, picture);
        person
    }

    /// The host in a page takes any key as a person's token, so they have one before it has started.
    pub(super) fn give_device_key(&mut self, slot: PlayerSlot) {
        let place = ServerRef::Device;
        if platform::IN_BROWSER && self.identities.token(&place, slot).is_none() {
            self.identities.keep(Identity { place, slot, token: Token::new(platform::new_key()) });
        }
    }

    /// Adds a person, and does not switch to them. With no `picture`, they get one that nobody here has.
    pub fn add_person(&mut self, name: String, picture: Option<Avatar>) -> PlayerSlot {
        let picture = picture.unwrap_or_else(|| names::picture_for(&name, &self.pictures()));
        let mut person = self.newcomer();
        person.choose(name, picture);
        self.others.push_mut(person).slot
    }

    /// Makes another person the current one. The shell then closes what was open for the last.
    pub fn switch_to(&mut self, slot: PlayerSlot) {
        if let Some(next) = self.others.iter_mut().find(|person| person.slot == slot) {
            std::mem::swap(&mut self.me, next);
            platform::sort_by_key(&mut self.others, |person| person.slot);
        }
    }

    /// Removes a person and all that is theirs from this device. If they were the last, a new person takes over.
    pub fn remove_person(&mut self, slot: PlayerSlot) {
        if self.me.slot == slot {
            // Someone who has only borrowed the device must not be played as by accident.
            let next = self.others.iter().position(|person| !person.is_borrowed()).unwrap_or(0);
            self.me = if self.others.is_empty() { self.newcomer() } else { self.others.remove(next) };
        }
        self.others.retain(|person| person.slot != slot);
        self.keys_to_erase.extend(self.identities.token(&ServerRef::Device, slot));
        self.identities.forget(|it| it.slot == slot);
        self.departures.retain(|it| it.slot != slot);
        self.personal_head_start.take_if(|it| it.slot == slot);
        for person in self.people_mut() {
            let games = person.unfinished.iter_mut().map(|game| &mut game.players);
            let lists = games.chain(person.visited.iter_mut().map(|visit| &mut visit.players));
            lists.chain([&mut person.company]).for_each(|players| players.retain(|&it| it != slot));
        }
    }

    /// The person with this name in any case, other than those who are `seated`.
    pub fn person_named(&self, name: &str, seated: &[PlayerSlot]) -> Option<&Person> {
        self.people().find(|it| it.name.to_lowercase() == name.to_lowercase() && !seated.contains(&it.slot))
    }

    /// Finds the person with this name who is not yet `seated`, or else adds one.
    pub fn find_or_add(&mut self, name: &str, seated: &[PlayerSlot]) -> PlayerSlot {
        let known = self.person_named(name, seated).map(|person| person.slot);
        known.unwrap_or_else(|| self.add_person(name.to_owned(), None))
    }

    /// Another person here who has played on that server under this name, and under this picture if one is known.
    pub fn companion_at(&self, place: &ServerRef, name: &str, picture: Option<Avatar>) -> Option<&Person> {
        let is_alike = |it: &Person| it.name == name && picture.is_none_or(|picture| picture == it.picture);
        self.others.iter().find(|it| is_alike(it) && self.identities.token(place, it.slot).is_some())
    }

    /// The person here who is this friend. A name alone does not show that.
    pub fn friend_here(&self, place: &ServerRef, friend: &Friend) -> Option<&Person> {
        self.companion_at(place, &friend.name, Some(friend.picture?))
    }

    /// The servers whose friends Home lists: the one for new rooms, and the last few that were played on.
    pub fn listed_places(&self) -> Vec<ServerRef> {
        let first = self.place_for_rooms();
        let recent = self.me.recent_servers.iter().filter(|it| **it != first && self.token(it).is_some());
        [first.clone()].into_iter().chain(recent.cloned()).collect()
    }

    /// The current person's friends on those servers, the latest first.
    pub fn friends(&self) -> impl Iterator<Item = &KnownFriend> {
        let places = self.listed_places();
        self.me.friends.iter().filter(move |it| places.contains(&it.place))
    }
}
