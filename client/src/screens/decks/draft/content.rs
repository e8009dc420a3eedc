//! All that a person has typed or picked for one deck, in the form in which the device keeps it.

use std::collections::{BTreeMap, HashSet, VecDeque};

use flipshift_link::{PlayerSlot, ServerRef};
use flipshift_protocol::{Card, ListChoices, MediaId, MediaKind, Pair, Side, SideLanguages};
use serde::{Deserialize, Serialize};

use super::{
    row::{Row, RowSide, Serial, new_serial},
    stock::StockPicture,
};
use crate::{net::DeckSave, platform::new_key};

/// This many removals can be undone.
const MAX_REMOVED: usize = 20;

/// Pictures, clips and files are named by their hashes, and are stored beside the content.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Content {
    /// The person whose draft it is.
    #[serde(default)]
    pub owner: PlayerSlot,
    pub place: ServerRef,
    pub save: DeckSave,
    pub title: String,
    pub languages: SideLanguages,
    #[serde(rename = "pairs")]
    pub rows: Vec<Row>,
    /// The pair that is being typed, and has not been added yet.
    #[serde(default = "Row::empty")]
    pub next: Row,
    /// The words in each file's name. They can be private, so only a tap puts them on a card.
    pub suggestions: BTreeMap<MediaId, String>,
    /// The names of the files that have made pairs of their own.
    #[serde(default)]
    pub file_names: Vec<(MediaId, String)>,
    /// The player does not want the game's pictures for all words.
    #[serde(default)]
    pub declines_pictures: bool,
    /// The latest is last.
    #[serde(default)]
    pub removed: Vec<Removed>,
    /// What was left out or assumed, until the player has read it.
    pub notes: Vec<String>,
    #[serde(default, skip_serializing)]
    forms: Vec<StoredForm>,
    pub lists: Vec<ListForm>,
    pub waiting: VecDeque<PendingFile>,
    pub is_saving: bool,
}

/// How an earlier release stored a pair that was being typed or changed.
#[derive(Clone, PartialEq, Deserialize)]
struct StoredForm {
    serial: Serial,
    index: Option<usize>,
    pair: Pair<MediaId>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Removed {
    /// A row, and the index that it had.
    Row(usize, Row),
    Clip(RowSide, MediaId),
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

/// A file on its way to the server, or one of the game's pictures on its way from there.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PendingFile {
    pub serial: Serial,
    pub name: String,
    /// `None` until it has been read from the device.
    pub file: Option<MediaId>,
    #[serde(default)]
    pub stock: Option<StockPicture>,
    /// The card that it is for, if it makes no pair of its own.
    pub side: Option<RowSide>,
}

/// The save of a draft that replaces no deck.
pub fn new_deck() -> DeckSave {
    DeckSave { key: new_key(), link: None, base: None }
}

impl PendingFile {
    pub fn new(name: String, side: Option<RowSide>) -> Self {
        Self { serial: new_serial(), name, file: None, stock: None, side }
    }

    pub fn is_unread(&self) -> bool {
        self.file.is_none() && self.stock.is_none()
    }
}

impl ListForm {
    pub fn new(name: String, source: ListSource) -> Self {
        Self { serial: new_serial(), name, source, choices: ListChoices::default(), is_accepted: false }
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
            rows: Vec::new(),
            next: Row::empty(),
            suggestions: BTreeMap::new(),
            file_names: Vec::new(),
            declines_pictures: false,
            removed: Vec::new(),
            notes: Vec::new(),
            forms: Vec::new(),
            lists: Vec::new(),
            waiting: VecDeque::new(),
            is_saving: false,
        }
    }

    pub fn parse(document: &str) -> Result<Self, String> {
        let mut content: Self = serde_json::from_slice(document.as_bytes()).map_err(|it| it.to_string())?;
        for StoredForm { serial, index, pair } in std::mem::take(&mut content.forms) {
            *index.and_then(|it| content.rows.get_mut(it)).unwrap_or(&mut content.next) =
                Row { serial, pair };
        }
        Ok(content)
    }

    /// The rows, and the one that is being typed.
    pub fn all_rows(&self) -> impl Iterator<Item = &Row> + Clone {
        self.rows.iter().chain([&self.next])
    }

    /// A row with its index, which is one past the last for the row that is being typed.
    pub fn find(&self, serial: Serial) -> Option<(usize, &Row)> {
        self.all_rows().enumerate().find(|(_, row)| row.serial == serial)
    }

    pub fn card_mut(&mut self, (serial, side): RowSide) -> Option<&mut Card<MediaId>> {
        let row = self.rows.iter_mut().chain([&mut self.next]).find(|row| row.serial == serial)?;
        Some(row.pair.side_mut(side))
    }

    /// The pictures, clips and files that it names.
    pub fn attachments(&self) -> HashSet<MediaId> {
        let mut all: HashSet<_> = self.all_rows().flat_map(|it| it.pair.media()).map(|(_, &id)| id).collect();
        for removed in &self.removed {
            match removed {
                Removed::Row(_, row) => all.extend(row.pair.media().map(|(_, &id)| id)),
                Removed::Clip(_, clip) => _ = all.insert(*clip),
            }
        }
        all.extend(self.waiting.iter().filter_map(|it| it.file));
        all.extend(self.lists.iter().filter_map(|list| match list.source {
            ListSource::File(file) => Some(file),
            ListSource::Text(_) => None,
        }));
        all
    }

    /// Whether dropping it would lose anything that `opened_as` does not have.
    pub fn differs_from(&self, opened_as: &Self) -> bool {
        let [now, before] =
            [self, opened_as].map(|it| it.rows.iter().filter(|row| !row.is_blank()).map(|row| &row.pair));
        (&self.title, &self.languages) != (&opened_as.title, &opened_as.languages)
            || now.ne(before)
            || self.has_unfinished()
    }

    /// Whether something has been typed or picked that is not among the pairs.
    pub fn has_unfinished(&self) -> bool {
        !self.waiting.is_empty() || !self.next.is_blank() || self.lists.iter().any(|list| !list.is_blank())
    }

    /// Whether a picture or a clip for this row is on its way.
    pub fn is_awaited(&self, row: Serial) -> bool {
        self.waiting.iter().any(|file| file.side.is_some_and(|(serial, _)| serial == row))
    }

    /// Adds the row that is being typed, and begins another.
    pub fn add_next(&mut self) {
        let next = std::mem::replace(&mut self.next, Row::empty());
        self.rows.push(next);
    }

    pub fn remove_row(&mut self, serial: Serial) {
        self.waiting.retain(|file| file.side.is_none_or(|(row, _)| row != serial));
        if self.next.serial == serial {
            self.next = Row::empty();
        } else if let Some((index, _)) = self.find(serial) {
            let row = self.rows.remove(index);
            if !row.is_blank() {
                self.remember(Removed::Row(index, row));
            }
        }
    }

    pub fn remove_clip(&mut self, side: RowSide) {
        if let Some(clip) = self.card_mut(side).and_then(|card| card.sound.take()) {
            self.remember(Removed::Clip(side, clip));
        }
    }

    fn remember(&mut self, removed: Removed) {
        self.removed.push(removed);
        self.removed.drain(..self.removed.len().saturating_sub(MAX_REMOVED));
    }

    /// Brings back what was removed last.
    pub fn undo(&mut self) {
        match self.removed.pop() {
            Some(Removed::Row(index, row)) => self.rows.insert(index.min(self.rows.len()), row),
            Some(Removed::Clip(side, clip)) => {
                self.card_mut(side).into_iter().for_each(|it| it.sound = Some(clip))
            }
            None => {}
        }
    }

    /// What the file of a card's picture or clip was called, if the card has no words.
    pub fn suggestion(&self, card: &Card<MediaId>, kind: MediaKind) -> Option<&String> {
        let (_, file) = card.media().find(|it| it.0 == kind && card.text.is_empty())?;
        self.suggestions.get(file)
    }

    /// Puts the names of the files of this kind on their cards, if the player `accepts`, and forgets them.
    pub fn answer_suggestions(&mut self, kind: MediaKind, accepts: bool) {
        let mut answered = Vec::new();
        let cards = self.rows.iter_mut().flat_map(|row| [&mut row.pair.a, &mut row.pair.b]);
        for card in cards.filter(|card| card.text.is_empty()) {
            if let Some(words) = card.slot(kind).and_then(|file| self.suggestions.get(&file)) {
                answered.extend(card.media().map(|(_, &file)| file));
                card.text = if accepts { words.clone() } else { String::new() };
            }
        }
        self.suggestions.retain(|file, _| !answered.contains(file));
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
        for (number, row) in (1_usize..).zip(self.rows.iter_mut().chain([&mut self.next])) {
            for kind in MediaKind::BOTH {
                let gone =
                    Side::BOTH.map(|side| row.pair.side_mut(side).slot(kind).take_if(|it| !is_kept(*it)));
                lost.extend((gone != [None; 2]).then(|| match kind {
                    MediaKind::Picture => t!("picture-number", number = number),
                    MediaKind::Sound => t!("sound-of-pair", number = number),
                }));
            }
        }
        self.removed.retain(|removed| match removed {
            Removed::Row(_, row) => row.pair.media().all(|(_, &file)| is_kept(file)),
            Removed::Clip(_, clip) => is_kept(*clip),
        });
        let lacks_file = |list: &mut ListForm| matches!(list.source, ListSource::File(it) if !is_kept(it));
        lost.extend(self.lists.extract_if(.., lacks_file).map(|list| list.title()));
        let (kept, unread): (VecDeque<_>, _) =
            self.waiting.drain(..).partition(|it| it.stock.is_some() || it.file.is_some_and(&is_kept));
        self.waiting = kept;
        for name in lost.into_iter().chain(unread.into_iter().map(|pending| pending.name)) {
            self.leave_out(&name, t!("file-not-kept"));
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use serde_json::json;

    use super::*;

    pub fn with_words(words: &[&str]) -> Content {
        let rows = words.iter().map(|&word| Row::new(Pair::twins(Card::new(None, word.into())))).collect();
        Content { rows, ..Content::new(0, ServerRef::Own, new_deck()) }
    }

    #[test]
    fn removals_are_undone_in_turn_even_after_a_reload() {
        let (mut opened_as, clip) = (with_words(&["un", "deux", "trois"]), MediaId([1; 16]));
        opened_as.rows[2].pair.a.sound = Some(clip);
        let mut content = opened_as.clone();
        content.lists.push(ListForm::new(String::new(), ListSource::Text(" \n".into())));
        content.remove_clip((opened_as.rows[2].serial, Side::A));
        [1, 2].into_iter().for_each(|index| content.remove_row(opened_as.rows[index].serial));
        let mut content = Content::parse(&serde_json::to_string(&content).unwrap()).unwrap();
        assert_eq!((content.rows.len(), content.attachments()), (1, [clip].into()));
        for _ in 0..3 {
            assert!(content.differs_from(&opened_as));
            content.undo();
        }
        assert!(!content.differs_from(&opened_as));
    }

    #[test]
    fn a_draft_of_an_earlier_release_keeps_what_was_typed() {
        let pair = |text| json!({"a": {"text": text}, "b": {}});
        let form = |index: Option<usize>, text| json!({"serial": 7, "index": index, "pair": pair(text)});
        let mut stored = serde_json::to_value(with_words(&[])).unwrap();
        let newer = ["next", "file_names", "declines_pictures", "removed"];
        stored.as_object_mut().unwrap().retain(|key, _| !newer.contains(&key.as_str()));
        stored["pairs"] = json!([pair("un"), pair("deux")]);
        stored["forms"] = json!([form(None, "tro"), form(Some(1), "deux!")]);
        let content = Content::parse(&stored.to_string()).unwrap();
        assert_eq!(content.all_rows().map(Row::title).collect::<Vec<_>>(), ["un", "deux!", "tro"]);
    }

    #[test]
    fn a_file_that_was_not_kept_is_named_and_the_rest_wait_on() {
        let (mut content, kept) = (with_words(&["un"]), MediaId([1; 16]));
        let files = [("unread.jpg", None), ("kept.jpg", Some(kept)), ("damaged.jpg", Some(MediaId([2; 16])))];
        content
            .waiting
            .extend(files.map(|(name, file)| PendingFile { file, ..PendingFile::new(name.into(), None) }));
        content.rows[0].pair.a.sound = Some(MediaId([3; 16]));
        content.leave_out_missing(|file| file == kept);
        assert_eq!(content.attachments(), [kept].into());
        let notes = &content.notes[..];
        assert!(matches!(notes, [_, a, b] if a.contains("unread.jpg") && b.contains("damaged.jpg")));
    }
}
