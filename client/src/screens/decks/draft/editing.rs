//! The changes that a player makes to a draft's pairs.

use std::time::Duration;

use flipshift_protocol::{Card, Clip, MediaId, MediaKind};

use super::{
    Draft,
    content::{Content, PendingFile},
    limits, notes,
    row::{Row, RowSide, Serial},
    stock::StockPicture,
};
use crate::{screens::prelude::*, ui::Focus};

/// A second click within this time is part of the first.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

impl Draft {
    /// Makes a change, unless the deck would then be over a limit. The error says which.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Content) -> T) -> Result<T, String> {
        let mut changed = Content::clone(&self.content);
        let outcome = change(&mut changed);
        limits::check(&changed, |id| Some(Clip::parse(self.files.get(&id)?.bytes())?.duration()))?;
        *self.content = changed;
        Ok(outcome)
    }

    pub fn write_on(&mut self, side: RowSide, text: &str) {
        if let Some(card) = self.content.card_mut(side) {
            card.text = text.chars().take(Deck::MAX_CARD_CHARACTERS).collect();
            self.has_typed = true;
        }
    }

    pub fn join_files(&mut self) {
        match self.change(Content::join_files) {
            Ok(1..) if self.content.title == t!("untitled-sounds") => {
                self.content.title = t!("untitled-words")
            }
            Ok(_) => {}
            Err(why) => self.problem = Some(why),
        }
    }

    /// A double click must not remove the row that takes the first one's place.
    pub fn remove_unless_repeated(&mut self, row: Serial) {
        if self.last_removal.replace(now()).is_none_or(|last| now() > last + DOUBLE_CLICK) {
            self.content.remove_row(row);
        }
    }

    /// Asks for one of the game's pictures for a card. A card with no words is described by the picture's name.
    pub fn take_picture(&mut self, place @ (_, side): RowSide, picture: StockPicture) {
        let name = self.stock.name(picture, self.content.languages.of(side));
        if let Some(card) = self.content.card_mut(place) {
            if card.text.trim().is_empty() {
                card.text.clone_from(&name);
            }
            self.content
                .waiting
                .push_back(PendingFile { stock: Some(picture), ..PendingFile::new(name, Some(place)) });
        }
    }

    /// Asks for all the pictures that are offered, for one side. A word that was alone stays on the other.
    pub fn take_pictures(&mut self, side: Side) {
        for (index, picture) in std::mem::take(&mut self.summary.offered_pictures) {
            let Some(row) = self.content.rows.get_mut(index) else { continue };
            row.pair = Pair { a: row.shown(Side::A).clone(), b: row.shown(Side::B).clone() };
            let serial = row.serial;
            self.take_picture((serial, side), picture);
        }
    }

    /// Puts on one card the picture or the clip that a file has given.
    pub fn put(
        &mut self,
        side: RowSide,
        given: &Card<MediaId>,
        words: Option<&String>,
    ) -> Result<(), String> {
        self.change(|content| {
            for (kind, &file) in given.media() {
                content.card_mut(side).into_iter().for_each(|card| *card.slot(kind) = Some(file));
                content.suggestions.extend(words.map(|words| (file, words.clone())));
            }
        })
    }

    /// Adds what the file called `name` holds. Either way, it gives what happened in words.
    pub fn add(&mut self, name: &str, preview: &Preview) -> Result<String, String> {
        let Preview { deck, untitled, suggestions, .. } = preview;
        let pairs: Vec<_> = deck.pairs.iter().map(|pair| self.attach(pair)).collect();
        let only_file = |pair: &Pair<MediaId>| {
            pair.a.media().next().filter(|_| pair.a.text.is_empty()).map(|it| (it.0, *it.1))
        };
        let joined = self.change(|content| {
            let is_first = content.title.is_empty() && content.rows.is_empty();
            content.languages = std::mem::take(&mut content.languages).or(deck.languages.clone());
            for it in suggestions {
                if let Some((_, file)) = pairs.get(it.pair).and_then(only_file) {
                    content.suggestions.insert(file, it.text.clone());
                    // Of a file in an archive, only this much of the name is known.
                    content.file_names.extend((pairs.len() > 1).then(|| (file, format!("{}.", it.text))));
                }
            }
            if let [pair] = &pairs[..] {
                content.file_names.extend(only_file(pair).map(|(_, file)| (file, name.to_owned())));
            }
            content
                .notes
                .extend(notes(preview).map(|it| if name.is_empty() { it } else { labelled(name, it) }));
            content.rows.extend(pairs.iter().cloned().map(Row::new));
            let joined = content.join_files();
            let was_untitled = [t!("untitled-photos"), t!("untitled-sounds")].contains(&content.title);
            if is_first || was_untitled && joined > 0 && preview.list.is_some() {
                content.title = match pairs.iter().flat_map(Pair::media).next() {
                    _ if !untitled => deck.title.clone(),
                    Some((MediaKind::Picture, _)) => t!("untitled-photos"),
                    Some((MediaKind::Sound, _)) => t!("untitled-sounds"),
                    None => t!("untitled-words"),
                };
            }
            joined
        })?;
        Ok(match pairs.first().and_then(only_file) {
            Some(_) if pairs.len() == 1 && joined > 0 => t!("file-joined", file = name),
            _ => t!("pairs-added", pairs = pairs.len()),
        })
    }
}

/// Joins files to a word only once its field is left, or "chat" would take the clip while "chaton" is typed.
pub fn join_typed(If(mut draft): If<ResMut<Draft>>, focus: Res<Focus>, mut last: Local<Option<Entity>>) {
    if std::mem::replace(&mut *last, focus.entity) != focus.entity && std::mem::take(&mut draft.has_typed) {
        draft.join_files();
    }
}
