//! All that a person has typed or picked for one deck, in the form in which the device keeps it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use flipshift_link::{PlayerSlot, ServerRef};
use flipshift_protocol::{Card, Deck, ListChoices, MediaId, Pair, Side, SideLanguages, tidy};
use serde::{Deserialize, Serialize};

use crate::{net::DeckSave, platform::new_key};

/// Names a pair's form, a list or a file within its draft.
pub type Serial = u64;

/// Pictures and files are named by their hashes, and are stored beside the content.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Content {
    /// The person whose draft it is.
    #[serde(default)]
    pub owner: PlayerSlot,
    pub place: ServerRef,
    pub save: DeckSave,
    pub title: String,
    pub languages: SideLanguages,
    pub pairs: Vec<Pair<MediaId>>,
    /// What each photo's file was called. That can be private, so only a tap puts it on a card.
    pub suggestions: BTreeMap<MediaId, String>,
    /// What was left out or assumed, until the player has read it.
    pub notes: Vec<String>,
    pub forms: Vec<PairForm>,
    pub lists: Vec<ListForm>,
    pub waiting: VecDeque<PendingFile>,
    pub is_saving: bool,
}

/// A pair that is being typed or changed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PairForm {
    pub serial: Serial,
    /// The pair that is being changed, or `None` for a new pair.
    pub index: Option<usize>,
    /// A blank `b` stands for a copy of `a`.
    pub pair: Pair<MediaId>,
    /// The side whose picture is being chosen.
    pub choosing: Side,
}

/// A list whose pairs have not been added yet.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ListForm {
    pub serial: Serial,
    /// The file's name, which is empty for a list that was pasted.
    pub name: String,
    pub source: ListSource,
    pub choices: ListChoices,
    /// It is added as soon as the server has read it, unless that raises a question.
    pub is_accepted: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ListSource {
    Text(String),
    /// A workbook, or more text than a field should hold.
    File(MediaId),
}

/// A file on its way to the server.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PendingFile {
    pub serial: Serial,
    pub name: String,
    /// `None` until it has been read from the device.
    pub file: Option<MediaId>,
    /// The form and the side that the picture is for, if it makes no pair of its own.
    pub side: Option<(Serial, Side)>,
}

/// The save of a draft that replaces no deck.
pub fn new_deck() -> DeckSave {
    DeckSave { key: new_key(), link: None, base: None }
}

fn blank() -> Card<MediaId> {
    Card::new(None, String::new())
}

pub fn has_picture<P>(pair: &Pair<P>) -> bool {
    pair.pictures().next().is_some()
}

impl PairForm {
    pub fn title(&self) -> String {
        let words = [&self.pair.a.text, &self.pair.b.text].map(|text| tidy(text));
        let words: Vec<_> = words.into_iter().filter(|text| !text.is_empty()).collect();
        if words.is_empty() { t!("pair-without-words") } else { words.join(" – ") }
    }

    /// What it would add, unless that is nothing yet.
    pub fn finished(&self) -> Option<Pair<MediaId>> {
        let [a, b] = [&self.pair.a, &self.pair.b].map(|card| Card { text: tidy(&card.text), ..card.clone() });
        (!a.is_blank()).then(|| if b.is_blank() { Pair::twins(a) } else { Pair { a, b } })
    }
}

impl ListForm {
    pub fn new(name: String, source: ListSource) -> Self {
        Self { serial: fastrand::u64(..), name, source, choices: ListChoices::default(), is_accepted: false }
    }

    pub fn is_blank(&self) -> bool {
        matches!(&self.source, ListSource::Text(text) if text.trim().is_empty())
    }

    pub fn title(&self) -> String {
        if self.name.is_empty() { t!("pasted-list") } else { self.name.clone() }
    }
}

impl Content {
    pub fn new(owner: PlayerSlot, place: ServerRef, save: DeckSave) -> Self {
        Self {
            owner,
            place,
            save,
            title: String::new(),
            languages: SideLanguages::default(),
            pairs: Vec::new(),
            suggestions: BTreeMap::new(),
            notes: Vec::new(),
            forms: Vec::new(),
            lists: Vec::new(),
            waiting: VecDeque::new(),
            is_saving: false,
        }
    }

    pub fn pictures(&self) -> impl Iterator<Item = MediaId> {
        self.pairs.iter().chain(self.forms.iter().map(|form| &form.pair)).flat_map(Pair::pictures).copied()
    }

    /// The pictures, clips and files that it names.
    pub fn attachments(&self) -> BTreeSet<MediaId> {
        let lists = self.lists.iter().filter_map(|list| match list.source {
            ListSource::File(file) => Some(file),
            ListSource::Text(_) => None,
        });
        let pairs = self.pairs.iter().chain(self.forms.iter().map(|form| &form.pair));
        let media = pairs.flat_map(Pair::media).map(|(_, &id)| id);
        media.chain(lists).chain(self.waiting.iter().filter_map(|it| it.file)).collect()
    }

    /// Whether dropping it would lose anything that `opened_as` does not have.
    pub fn differs_from(&self, opened_as: &Self) -> bool {
        (&self.title, &self.languages, &self.pairs)
            != (&opened_as.title, &opened_as.languages, &opened_as.pairs)
            || self.has_unfinished()
    }

    /// Whether something has been typed or picked that is not among the pairs.
    pub fn has_unfinished(&self) -> bool {
        !self.waiting.is_empty()
            || self.unfinished_forms().next().is_some()
            || self.lists.iter().any(|list| !list.is_blank())
    }

    pub fn unfinished_forms(&self) -> impl Iterator<Item = &PairForm> {
        self.forms.iter().filter(|form| form.pair != self.pair_to_change(form.index) || self.is_awaited(form))
    }

    /// Whether a picture for it is on its way.
    pub fn is_awaited(&self, form: &PairForm) -> bool {
        self.waiting.iter().any(|file| file.side.is_some_and(|(serial, _)| serial == form.serial))
    }

    fn pair_to_change(&self, index: Option<usize>) -> Pair<MediaId> {
        match index.and_then(|index| self.pairs.get(index)) {
            Some(pair) if pair.a != pair.b => pair.clone(),
            twins => Pair { a: twins.map_or_else(blank, |pair| pair.a.clone()), b: blank() },
        }
    }

    /// The form for this pair, or for a new one, with whatever was typed into it before.
    pub fn form_for(&mut self, index: Option<usize>) -> Serial {
        self.forms = self.unfinished_forms().cloned().collect();
        if let Some(form) = self.forms.iter().find(|form| form.index == index) {
            return form.serial;
        }
        let (serial, pair) = (fastrand::u64(..), self.pair_to_change(index));
        self.forms.push(PairForm { serial, index, pair, choosing: Side::A });
        serial
    }

    pub fn drop_form(&mut self, serial: Serial) {
        self.forms.retain(|form| form.serial != serial);
        self.waiting.retain(|file| file.side.is_none_or(|(form, _)| form != serial));
    }

    pub fn remove_pair(&mut self, index: usize) {
        if index >= self.pairs.len() {
            return;
        }
        let serial = self.form_for(Some(index));
        self.drop_form(serial);
        self.pairs.remove(index);
        let later = self.forms.iter_mut().filter_map(|form| form.index.as_mut()).filter(|it| **it > index);
        later.for_each(|later| *later -= 1);
    }

    /// Fails with the reason if the deck has no room for `more`.
    pub fn require_room<P>(&self, more: &[Pair<P>], in_place_of: Option<usize>) -> Result<(), String> {
        let staying = self.pairs.iter().enumerate().filter(|(index, _)| Some(*index) != in_place_of);
        let all = staying.map(|(_, pair)| has_picture(pair)).chain(more.iter().map(has_picture));
        if all.clone().count() > Deck::MAX_PAIRS {
            Err(t!("deck-holds-pairs"))
        } else if all.filter(|&has_picture| has_picture).count() > Deck::MAX_PICTURE_PAIRS {
            Err(t!("deck-holds-pictures"))
        } else {
            Ok(())
        }
    }

    /// What its photo's file was called, for a card with no words.
    pub fn suggestion(&self, card: &Card<MediaId>) -> Option<&String> {
        self.suggestions.get(&card.picture?).filter(|_| card.text.is_empty())
    }

    pub fn take_suggestions(&mut self) {
        self.forms = self.unfinished_forms().cloned().collect();
        let cards = self.pairs.iter_mut().flat_map(|pair| [&mut pair.a, &mut pair.b]);
        for card in cards.filter(|card| card.text.is_empty()) {
            card.text = card.picture.and_then(|it| self.suggestions.get(&it)).cloned().unwrap_or_default();
        }
    }

    /// Notes that a file was left out, and returns the note.
    pub fn leave_out(&mut self, name: &str, why: String) -> String {
        let note = t!("reason-left_out", file = name, cause = why);
        self.notes.push(note.clone());
        note
    }

    /// Takes out and names whatever the device has not kept, such as a file that it had no time to read.
    pub fn leave_out_missing(&mut self, is_kept: impl Fn(MediaId) -> bool) {
        let mut lost = Vec::new();
        for (number, pair) in (1..).zip(&mut self.pairs) {
            let gone = Side::BOTH.map(|side| pair.side_mut(side).picture.take_if(|it| !is_kept(*it)));
            lost.extend((gone != [None; 2]).then(|| t!("picture-number", number = number)));
        }
        for card in self.forms.iter_mut().flat_map(|form| [&mut form.pair.a, &mut form.pair.b]) {
            card.picture.take_if(|it| !is_kept(*it));
        }
        let lacks_file = |list: &mut ListForm| matches!(list.source, ListSource::File(it) if !is_kept(it));
        lost.extend(self.lists.extract_if(.., lacks_file).map(|list| list.title()));
        let (kept, unread): (VecDeque<_>, _) =
            self.waiting.drain(..).partition(|pending| pending.file.is_some_and(&is_kept));
        self.waiting = kept;
        for name in lost.into_iter().chain(unread.into_iter().map(|pending| pending.name)) {
            self.leave_out(&name, t!("file-not-kept"));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_words(words: &[&str]) -> Content {
        let pairs = words.iter().map(|&word| Pair::twins(Card::new(None, word.into()))).collect();
        Content { pairs, ..Content::new(0, ServerRef::Own, new_deck()) }
    }

    fn type_in(content: &mut Content, index: Option<usize>, text: &str) {
        let serial = content.form_for(index);
        content.forms.iter_mut().find(|form| form.serial == serial).unwrap().pair.a.text = text.into();
    }

    #[test]
    fn what_was_typed_stays_with_its_pair_and_a_mere_look_is_no_change() {
        let opened_as = with_words(&["un", "deux", "trois"]);
        let mut content = opened_as.clone();
        content.form_for(Some(0));
        content.lists.push(ListForm::new(String::new(), ListSource::Text(" \n".into())));
        assert!(!content.differs_from(&opened_as));

        type_in(&mut content, None, "quat");
        assert!(content.differs_from(&opened_as));
        type_in(&mut content, Some(2), "trois!");
        type_in(&mut content, Some(1), "deux!");
        content.remove_pair(1);
        let content: Content = serde_json::from_str(&serde_json::to_string(&content).unwrap()).unwrap();
        let forms: Vec<_> = content.unfinished_forms().map(|form| (form.index, &*form.pair.a.text)).collect();
        assert_eq!(forms, [(None, "quat"), (Some(1), "trois!")]);
    }

    #[test]
    fn a_file_that_was_not_kept_is_named_and_the_rest_wait_on() {
        let (mut content, kept) = (with_words(&[]), MediaId([1; 16]));
        let files = [("unread.jpg", None), ("kept.jpg", Some(kept)), ("damaged.jpg", Some(MediaId([2; 16])))];
        let pending =
            |(name, file): (&str, _)| PendingFile { serial: 0, name: name.into(), file, side: None };
        content.waiting.extend(files.map(pending));
        content.leave_out_missing(|file| file == kept);
        assert_eq!(content.attachments(), [kept].into());
        let notes = &content.notes[..];
        assert!(matches!(notes, [a, b] if a.contains("unread.jpg") && b.contains("damaged.jpg")));
    }
}
