//! What a person's device remembers of their practice and homework. The answers themselves are a host's.

use flipshift_link::ServerRef;
use flipshift_protocol::{
    Day, DeckLink, DeckProgress, ListedHomework, PairIndex, PracticeAnswer, RoomCode, Round,
};
use serde::{Deserialize, Serialize};

/// No pair is put off for longer, so a later date came from a wrong clock.
const LONGEST_GAP: Day = 62;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PracticeNotes {
    /// The decks that they have practised, as each host last listed them.
    decks: Vec<PractisedDeck>,
    /// What they have set or joined, each with its server. The latest is first.
    pub homework: Vec<(ServerRef, ListedHomework)>,
    /// The answers that no host has confirmed yet.
    pub unsent: Vec<UnsentAnswer>,
    pub round: Option<RoundInPlay>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct PractisedDeck {
    place: ServerRef,
    link: DeckLink,
    title: String,
    next_day: Option<Day>,
    /// Home does not mention it.
    is_paused: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnsentAnswer {
    pub host: ServerRef,
    pub deck: DeckLink,
    pub answer: PracticeAnswer,
}

/// A round that has begun. It is kept so that a reload goes on from the same card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundInPlay {
    /// The server that the deck belongs to.
    pub place: ServerRef,
    /// Where the answers go and the board is played. In a page that is the device.
    pub host: ServerRef,
    pub link: DeckLink,
    pub day: Day,
    pub round: Round,
    /// How many of the new pairs have been met.
    pub met: usize,
    /// The board has yet to be started.
    pub has_board: bool,
    pub room: Option<RoomCode>,
    /// The questions in the order of asking, by their indexes. One that is missed comes again.
    pub order: Vec<usize>,
    /// How many of `order` are over.
    pub asked: usize,
    /// The choice for the present question, while its answer is shown.
    pub chosen: Option<PairIndex>,
    /// How many were right at the first try.
    pub right: usize,
}

/// A deck that Home says is due.
#[derive(Clone, PartialEq)]
pub struct Reminder {
    pub place: ServerRef,
    pub link: DeckLink,
    pub title: String,
    pub is_homework: bool,
}

impl PracticeNotes {
    fn deck(&self, place: &ServerRef, link: DeckLink) -> Option<&PractisedDeck> {
        self.decks.iter().find(|it| it.place == *place && it.link == link)
    }

    pub fn has_decks_at(&self, place: &ServerRef) -> bool {
        self.decks.iter().any(|it| it.place == *place)
    }

    /// Whether Home reminds of this deck, or `None` if it has never been practised.
    pub fn reminds_of(&self, place: &ServerRef, link: DeckLink) -> Option<bool> {
        self.deck(place, link).map(|it| !it.is_paused)
    }

    pub fn toggle_reminder(&mut self, place: &ServerRef, link: DeckLink) {
        self.decks
            .iter_mut()
            .filter(|it| it.place == *place && it.link == link)
            .for_each(|it| it.is_paused ^= true);
    }

    pub fn keep_progress(&mut self, place: &ServerRef, progress: &DeckProgress) {
        let DeckProgress { link, ref title, next_day, met, .. } = *progress;
        match self.decks.iter_mut().find(|it| it.place == *place && it.link == link) {
            Some(known) => (known.title, known.next_day) = (title.clone(), next_day),
            None if met == 0 => {}
            None => self.decks.push(PractisedDeck {
                place: place.clone(),
                link,
                title: title.clone(),
                next_day,
                is_paused: false,
            }),
        }
    }

    pub fn keep_all_progress(&mut self, place: &ServerRef, all: &[DeckProgress]) {
        self.decks.retain(|it| it.place != *place || all.iter().any(|listed| listed.link == it.link));
        all.iter().for_each(|progress| self.keep_progress(place, progress));
    }

    pub fn keep_homework(&mut self, place: &ServerRef, listed: &ListedHomework) {
        match self.homework.iter_mut().find(|(at, it)| at == place && it.code == listed.code) {
            _ if !listed.yours && listed.name.is_none() => self.forget_homework(place, listed.code),
            Some((_, known)) => known.clone_from(listed),
            None => self.homework.insert(0, (place.clone(), listed.clone())),
        }
    }

    pub fn forget_homework(&mut self, place: &ServerRef, code: RoomCode) {
        self.homework.retain(|(at, it)| at != place || it.code != code);
    }

    pub fn homework_at<'a>(&'a self, place: &'a ServerRef) -> impl Iterator<Item = &'a ListedHomework> {
        self.homework.iter().filter(move |(at, _)| at == place).map(|(_, it)| it)
    }

    /// Lists the homework that they have joined, and whose last day has not passed.
    pub fn to_do(&self, today: Day) -> impl Iterator<Item = &(ServerRef, ListedHomework)> {
        self.homework.iter().filter(move |(_, it)| it.name.is_some() && today <= it.until)
    }

    /// Homework comes first.
    pub fn reminders(&self, today: Day) -> Vec<Reminder> {
        let is_due = |it: &PractisedDeck| {
            !it.is_paused && it.next_day.is_some_and(|day| !(today + 1..=today + LONGEST_GAP).contains(&day))
        };
        let homework = self.to_do(today).filter(|(place, it)| self.deck(place, it.deck).is_none_or(is_due));
        let homework = homework.map(|(place, it)| (place, it.deck, &it.title, true));
        let own = self.decks.iter().filter(|it| is_due(it)).map(|it| (&it.place, it.link, &it.title, false));
        let mut all: Vec<Reminder> = Vec::new();
        for (place, link, title, is_homework) in homework.chain(own) {
            if all.iter().all(|it| it.place != *place || it.link != link) {
                all.push(Reminder { place: place.clone(), link, title: title.clone(), is_homework });
            }
        }
        all
    }

    /// What the device's own host has of the server's decks stays there.
    pub(super) fn forget_server(&mut self, place: &ServerRef) {
        self.decks.retain(|it| it.place != *place);
        self.homework.retain(|(at, _)| at != place);
        self.unsent.retain(|it| it.host != *place);
        self.round.take_if(|it| it.host == *place);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn home_reminds_of_homework_first_and_of_each_deck_once_until_it_is_paused() {
        let (mut notes, place) = (PracticeNotes::default(), ServerRef::Own);
        let [french, sums] = [1, 2].map(|number| DeckLink([number; 16]));
        let progress = |link, title: &str, next_day| DeckProgress {
            link,
            title: title.into(),
            met: 1,
            next_day: Some(next_day),
            ..DeckProgress::default()
        };
        let due =
            |notes: &PracticeNotes, day| Vec::from_iter(notes.reminders(day).into_iter().map(|it| it.title));
        notes.keep_progress(&place, &progress(sums, "Sums", 101));
        let (title, name) = ("Week 1".into(), Some("Ada".into()));
        let code = RoomCode::default();
        notes.keep_homework(
            &place,
            &ListedHomework { code, title, deck: french, from: 100, until: 105, yours: false, name },
        );
        assert_eq!(due(&notes, 100), ["Week 1"]);
        notes.keep_progress(&place, &progress(french, "French", 102));
        assert_eq!(due(&notes, 101), ["Sums"]);
        assert_eq!(due(&notes, 102), ["Week 1", "Sums"]);
        assert_eq!(due(&notes, 106), ["Sums", "French"]);
        notes.toggle_reminder(&place, sums);
        notes.keep_all_progress(&place, &[progress(sums, "Sums", 101), progress(french, "French", 9000)]);
        assert_eq!(due(&notes, 106), ["French"]);
    }
}
