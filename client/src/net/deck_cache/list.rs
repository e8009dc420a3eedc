//! One list of a person's decks, made of the device's and the server's.

use flipshift_page_messages::{DeviceDeck, DeviceDecks, UploadState};
use flipshift_protocol::{DeckId, DeckLink, DeckSummary, Refusal};

use super::{DeckCache, DeckSource};
use crate::platform::sort_by_key;

#[derive(Clone, Copy)]
pub struct ListedDeck<'a> {
    pub summary: &'a DeckSummary,
    /// It is `None` if only the server has the deck.
    pub copy: Option<&'a DeviceDeck>,
}

impl ListedDeck<'_> {
    /// Any other is a deck that the person has played.
    pub fn is_own(self) -> bool {
        self.copy.is_none_or(|copy| copy.is_own)
    }
}

impl DeckCache {
    /// Wants the current person's decks, with the pictures on their covers.
    pub fn want_list(&mut self, source: &DeckSource) {
        if source.has_device() {
            self.want_device_list();
        }
        self.lists.wanted.extend(source.server().map(|place| (DeckSource::from(&place), place)));
        let covers: Vec<_> =
            self.listed(source).iter().filter_map(|deck| deck.summary.cover.picture.clone()).collect();
        self.want_photos(source, &covers);
    }

    pub fn want_device_list(&mut self) {
        self.on_device.wanted.push((DeckSource::Device, ()));
    }

    pub fn has_heard_device(&self) -> bool {
        self.on_device.get(&()).is_some()
    }

    /// The current person's decks on the device, once they have been listed.
    pub fn on_device(&self) -> Option<&DeviceDecks> {
        self.on_device.get(&())?.as_ref().ok()
    }

    /// The device's deck with this id or link, if its latest version is not on a server.
    pub fn unsent(&self, name: DeckId) -> Option<&DeviceDeck> {
        self.on_device()?.find(name).filter(|deck| deck.state != UploadState::Sent)
    }

    /// This is `None` until there is something to show, and fails if no list could be had.
    pub fn list_status(&self, source: &DeckSource) -> Option<Result<(), &Refusal>> {
        let of_server = source.server().map(|place| Some(self.lists.get(&place)?.as_ref().map(drop)));
        if !source.has_device() {
            return of_server?;
        }
        match self.on_device.get(&())? {
            // A device that is new to a person has none of their decks yet.
            Ok(list) if list.decks.is_empty() && matches!(of_server, Some(None)) && !self.is_offline => None,
            Ok(_) => Some(Ok(())),
            Err(refusal) => of_server.unwrap_or(Some(Err(refusal))),
        }
    }

    /// The person's own decks, and then those that they have played. It is empty until they have been fetched.
    pub fn listed(&self, source: &DeckSource) -> Vec<ListedDeck<'_>> {
        let on_server = source.server().and_then(|place| self.lists.get(&place)?.as_deref().ok());
        merge(self.on_device().filter(|_| source.has_device()), on_server.unwrap_or_default())
    }

    /// Finds a listed deck, also by a link that it had before it was uploaded.
    pub fn find(&self, source: &DeckSource, link: DeckLink) -> Option<ListedDeck<'_>> {
        let is_it = |deck: &ListedDeck| {
            deck.summary.link == link || deck.copy.is_some_and(|copy| copy.names.contains(&link.into()))
        };
        self.listed(source).into_iter().find(is_it)
    }
}

/// Whether the device's list stands for one of the server's decks.
pub(super) fn covers(on_device: &DeviceDecks, deck: &DeckSummary) -> bool {
    // The server has a new deck before the device has heard under which link.
    let is_arriving = |copy: &DeviceDeck| {
        (copy.state == UploadState::Pending && !copy.is_on_server)
            && (&copy.summary.title, copy.summary.pairs) == (&deck.title, deck.pairs)
    };
    on_device.deleted.contains(&deck.link)
        || on_device.decks.iter().any(|it| it.is_own && (it.summary.link == deck.link || is_arriving(it)))
}

fn merge<'a>(on_device: Option<&'a DeviceDecks>, on_server: &'a [DeckSummary]) -> Vec<ListedDeck<'a>> {
    let copies = on_device.iter().flat_map(|list| &list.decks);
    // A deck that was played before it was copied as the person's own is listed once.
    let copies = copies.filter(|it| it.is_own || on_server.iter().all(|own| own.id != it.summary.id));
    let others = on_server.iter().filter(|deck| on_device.is_none_or(|list| !covers(list, deck)));
    let mut all: Vec<_> = copies.map(|it| ListedDeck { summary: &it.summary, copy: Some(it) }).collect();
    all.extend(others.map(|summary| ListedDeck { summary, copy: None }));
    sort_by_key(&mut all, |deck| !deck.is_own());
    all
}

#[cfg(test)]
mod tests {
    use flipshift_protocol::Deck;

    use super::*;

    fn summary(number: u8, title: &str) -> DeckSummary {
        DeckSummary::new(
            &Deck::new(DeckId([number; 16]), title.into(), Vec::new(), 0),
            DeckLink([number; 16]),
        )
    }

    #[test]
    fn each_deck_is_listed_once_and_one_that_was_deleted_here_is_not() {
        let copy = |summary, is_own, state| DeviceDeck {
            summary,
            names: Vec::new(),
            is_own,
            is_on_server: state == UploadState::Sent,
            state,
        };
        let decks = vec![
            copy(summary(1, "Arriving"), true, UploadState::Pending),
            copy(summary(2, "Copied"), true, UploadState::Sent),
            copy(summary(3, "Played"), false, UploadState::Sent),
        ];
        let on_device = DeviceDecks { decks, deleted: vec![DeckLink([4; 16])] };
        let on_server =
            [summary(9, "Arriving"), summary(2, "Copied"), summary(4, "Deleted"), summary(5, "Not copied")];
        let titles: Vec<_> =
            merge(Some(&on_device), &on_server).iter().map(|it| &*it.summary.title).collect();
        assert_eq!(titles, ["Arriving", "Copied", "Not copied", "Played"]);
    }
}
