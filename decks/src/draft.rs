//! Joins what several files hold into one deck. A bad file costs only itself.

use flipshift_protocol::{Deck, DeckFile, Explained, Preview, Reason, SideLanguages, Suggestion};

use crate::{
    ImportError, ImportedFile, Note, card,
    found::{check_counts, with_pictures},
};

/// Past this, only the number of further notes is kept.
const MOST_NOTES: usize = 5000;

/// The files of one upload, in their order.
#[derive(Default)]
pub struct DeckBuilder {
    files: Vec<(String, Result<ImportedFile, ImportError>)>,
}

impl DeckBuilder {
    /// Takes in what [`read`](crate::read) made of the next file.
    pub fn add(&mut self, name: &str, read: Result<ImportedFile, ImportError>) {
        self.files.push((card::shortened(name, 60), read));
    }

    /// Like [`preview`](Self::preview), but takes no guess at a list's columns, and no list without pairs.
    pub fn finish(self, title: &str) -> Result<Preview, ImportError> {
        for (name, found) in self.files.iter().filter_map(|(name, read)| Some((name, read.as_ref().ok()?))) {
            if let Some(doubt) = found.needs_columns.clone() {
                return Err(in_file(name, ImportError::WhichColumns(doubt)));
            }
        }
        let checked = |read: Result<ImportedFile, ImportError>| {
            read.and_then(|it| if it.list.is_some() { it.with_pairs() } else { Ok(it) })
        };
        Self { files: self.files.into_iter().map(|(name, read)| (name, checked(read))).collect() }
            .preview(title)
    }

    /// Fails if no file could be read. With an empty `title`, the first file's is taken.
    pub fn preview(self, title: &str) -> Result<Preview, ImportError> {
        if self.files.iter().all(|(_, read)| read.is_err()) {
            let first = self.files.into_iter().find_map(|(name, read)| Some(in_file(&name, read.err()?)));
            let none = Note::new(Reason::of("add_something"), "Send one or more parts named file.");
            return Err(first.unwrap_or(ImportError::NoPairs(none)));
        }
        let (mut preview, mut pairs, mut titles) =
            (Preview::default(), Vec::new(), vec![(title.to_owned(), false)]);
        let (mut notes, mut languages) = (Vec::new(), SideLanguages::default());
        let is_alone = self.files.len() == 1;
        for (name, read) in self.files {
            let name = if name.is_empty() { "A file".into() } else { name };
            match read {
                Ok(found) => {
                    let place = |note: Note| {
                        let reason = Reason::of("in_file").with("file", &name).with("cause", note.reason());
                        Note::new(reason, format!("{name}: {note}"))
                    };
                    notes.extend(
                        found.notes.into_iter().map(|note| if is_alone { note } else { place(note) }),
                    );
                    languages = languages.or(found.languages);
                    preview.list = found.list.or(preview.list);
                    preview
                        .suggestions
                        .extend(found.suggestion.map(|text| Suggestion { pair: pairs.len(), text }));
                    pairs.extend(found.pairs);
                    titles.push((found.title, found.untitled));
                }
                Err(flaw) => {
                    let reason = Reason::of("left_out").with("file", &name).with("cause", flaw.reason());
                    notes.push(Note::new(reason, format!("{name} was left out. {flaw}")));
                }
            }
        }
        check_counts(pairs.len(), with_pictures(&pairs))?;
        if let Some(more) = notes.len().checked_sub(MOST_NOTES).filter(|&more| more > 0) {
            notes.truncate(MOST_NOTES);
            notes.push(Note::new(
                Reason::of("more_notes").with("count", more),
                format!("{more} more notes are not shown."),
            ));
        }
        (preview.notes, preview.reasons) = notes.iter().map(|note| (note.to_string(), note.reason())).unzip();
        let mut titles = titles
            .iter()
            .map(|(title, untitled)| (card::shortened(title, Deck::MOST_TITLE_CHARACTERS), *untitled));
        let (title, untitled) = titles.find(|(title, _)| !title.is_empty()).unwrap_or(("Words".into(), true));
        (preview.deck, preview.untitled) = (DeckFile::new(title, pairs), untitled);
        preview.deck.languages = languages;
        Ok(preview)
    }
}

fn in_file(name: &str, flaw: ImportError) -> ImportError {
    if name.is_empty() { flaw } else { ImportError::InFile(name.to_owned(), Box::new(flaw)) }
}
