//! A person's tokens: taking one from another device, and what follows from what a server says about one.

use flipshift_link::{Identity, IdentityUpdate, PlayerSlot, ServerRef};
use flipshift_protocol::{BORROWED_LIFETIME, Name, Paired, Persona, Token};

use super::{Person, Prefs, names};

/// A later time would not survive the page's backup, which JavaScript writes.
const LATEST_CHOICE: u64 = 1 << 53;
/// Each welcome counts the time left anew. A difference of up to this many seconds is not worth storing.
const CLOCK_SLACK: u64 = 5;

impl Prefs {
    /// Makes the person of a paired or recovered token the current one. They replace this device's only person if
    /// that one has never played, and are otherwise added.
    pub fn adopt(&mut self, place: &ServerRef, Paired { token, name, .. }: Paired) {
        let has_token = |it: &&Person| self.identities.token(place, it.slot).as_ref() == Some(&token);
        let known = self.people().find(has_token).map(|person| person.slot);
        if let Some(slot) = known {
            return self.switch_to(slot);
        }
        let replaced = (self.others.is_empty() && self.me.is_new).then_some(self.me.slot);
        let mut person = self.newcomer();
        if let Ok(name) = name.parse::<Name>() {
            let taken = if replaced.is_some() { Vec::new() } else { self.pictures() };
            let name = String::from(name);
            person.choose(name.clone(), names::picture_for(&name, &taken));
        }
        (person.chosen_at, person.awaits_welcome) = (0, Some(place.clone()));
        person.note_played_at(place);
        let slot = self.others.push_mut(person).slot;
        self.identities.keep(Identity { place: place.clone(), slot, token });
        self.switch_to(slot);
        replaced.into_iter().for_each(|slot| self.remove_person(slot));
    }

    /// `now` is in Unix seconds. It gives the name of a person whom the update has signed out.
    pub fn note_identity(&mut self, update: IdentityUpdate, now: u64) -> Option<String> {
        match update {
            IdentityUpdate::Welcomed { identity, persona, borrowed_seconds } => {
                let until = borrowed_seconds.map(|seconds| now + seconds.min(BORROWED_LIFETIME.as_secs()));
                self.note_welcome(identity, persona, until);
                None
            }
            IdentityUpdate::SignedOut { identity, new_token } => self.sign_out(identity, new_token),
        }
    }

    /// Forgets a person's token for a server, and their games, challenges and friends there. Their settings stay.
    pub fn forget_server(&mut self, slot: PlayerSlot, place: &ServerRef) {
        self.identities.forget(|it| it.slot == slot && it.place == *place);
        self.departures.retain(|it| it.slot != slot || it.place != *place);
        if let Some(person) = self.person_mut(slot) {
            person.forget_server(place);
            person.lost_servers.retain(|it| it != place);
            person.lost_servers.push(place.clone());
        }
    }

    /// Removes the borrowed people whose time is up, and gives their names. `now` is in Unix seconds.
    pub fn remove_expired(&mut self, now: u64) -> Vec<String> {
        let expired = self.people().filter(|it| it.borrowed_until.is_some_and(|until| until <= now));
        let (slots, names): (Vec<_>, _) = expired.map(|it| (it.slot, it.name.clone())).unzip();
        slots.into_iter().for_each(|slot| self.remove_person(slot));
        names
    }

    fn note_welcome(&mut self, identity: Identity, persona: Persona, borrowed_until: Option<u64>) {
        let Some(person) = self.person_mut(identity.slot) else { return };
        if let (Some(at), Ok(name)) = (persona.chosen_at, persona.name.parse::<Name>())
            && (person.chosen_at + 1..LATEST_CHOICE).contains(&at)
        {
            (person.name, person.chosen_at) = (name.into(), at);
            person.picture = persona.picture.unwrap_or(person.picture);
        }
        let is_first = person.awaits_welcome.take_if(|place| *place == identity.place).is_some();
        // Only the server that a person came from can lend them, or any other could have them removed.
        if let Some(until) = borrowed_until
            && person.borrowed_until.map_or(is_first, |known| known.abs_diff(until) > CLOCK_SLACK)
        {
            person.borrowed_until = Some(until);
        }
        self.identities.keep(identity.clone());
        if is_first {
            self.drop_twin(identity);
        }
    }

    /// Someone who was here already may have been paired again. Two people never choose alike in one millisecond,
    /// so an equal persona shows that.
    fn drop_twin(&mut self, identity: Identity) -> Option<()> {
        let twin = self.person(identity.slot).filter(|it| it.chosen_at > 0)?;
        let (persona, borrowed_until) = (twin.player().persona, twin.borrowed_until);
        let first = self.people().find(|it| it.slot != twin.slot && it.player().persona == persona)?;
        let has_token = !first.is_signed_out && self.identities.token(&identity.place, first.slot).is_some();
        let (slot, takes_token) = (first.slot, first.is_borrowed() || !has_token);
        // The end of a loan must not take along someone who belongs here.
        if takes_token && borrowed_until.is_some() && !first.is_borrowed() {
            return None;
        }
        let first = self.person_mut(slot)?;
        first.note_played_at(&identity.place);
        if takes_token {
            (first.borrowed_until, first.is_signed_out) = (borrowed_until, false);
            self.identities.keep(Identity { slot, ..identity.clone() });
        }
        if self.me.slot == identity.slot {
            self.switch_to(slot);
        }
        self.remove_person(identity.slot);
        Some(())
    }

    fn sign_out(
        &mut self,
        Identity { place, slot, token }: Identity,
        new_token: Option<Token>,
    ) -> Option<String> {
        // Several connections may each report the same token.
        let person = self.person(slot).filter(|_| self.identities.token(&place, slot) == Some(token))?;
        let name = person.name.clone();
        if person.is_borrowed() || person.awaits_welcome.is_some() {
            self.remove_person(slot);
            return Some(name);
        }
        self.forget_server(slot, &place);
        let was_only_server = self.identities.places(slot).is_empty();
        // The request that went with the `hello` may have given the new player a seat, which this leads back to.
        new_token
            .into_iter()
            .for_each(|token| self.identities.keep(Identity { place: place.clone(), slot, token }));
        let person = self.person_mut(slot)?;
        // Someone who has never played has lost nothing.
        person.is_signed_out |= was_only_server && !person.is_new;
        (!person.is_new).then_some(name)
    }
}
