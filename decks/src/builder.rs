//! Joins what several files hold into one deck. A bad file costs only itself.

use flipshift_protocol::{
    Card, DeckFile, MediaKind, NamedMedia, Pair, Preview, Problem, SideLanguages, Suggestion, join_by_name,
};

use crate::{ImportedFile, card, imported::check_pairs};

/// Past this, only the number of further notes is kept.
const MAX_NOTES: usize = 5000;

/// The files of one upload, in their order.
#[derive(Default)]
pub struct DeckBuilder {
    files: Vec<(String, Result<ImportedFile, Problem>)>,
}

impl DeckBuilder {
    /// Takes in what [`read`](crate::read) made of the next file.
    pub fn add(&mut self, name: &str, read: Result<ImportedFile, Problem>) {
        self.files.push((card::shortened(name, 60), read));
    }

    /// Gives the deck to save. Unlike a [`preview`](Self::preview), it refuses to guess a list's columns, and
    /// refuses a list without pairs.
    pub fn finish(self, title: &str) -> Result<Preview, Problem> {
        let mut files = Vec::new();
        for (name, read) in self.files {
            if let Ok(ImportedFile { needs_columns: Some(columns), .. }) = read {
                return Err(in_file(&name, Problem::ColumnsNeeded { columns }));
            }
            files.push((name, read.and_then(|it| if it.list.is_some() { it.with_pairs() } else { Ok(it) })));
        }
        Self { files }.preview(title)
    }

    /// Gives the deck so far. It fails if no file could be read. With an empty `title`, the first file's is taken.
    pub fn preview(self, title: &str) -> Result<Preview, Problem> {
        if self.files.iter().all(|(_, read)| read.is_err()) {
            let first = self.files.into_iter().find_map(|(name, read)| Some(in_file(&name, read.err()?)));
            return Err(first.unwrap_or(Problem::NoPairs { cause: Box::new(Problem::NoFiles) }));
        }
        let (mut preview, mut languages) = (Preview::default(), SideLanguages::default());
        let (mut pairs, mut notes, mut titles) = (Vec::new(), Vec::new(), vec![(title.to_owned(), false)]);
        let (is_alone, mut named, mut places) = (self.files.len() == 1, Vec::new(), Vec::new());
        for (name, read) in self.files {
            let name = if name.is_empty() { "A file".into() } else { name };
            match read {
                Ok(imported) => {
                    let with_name = |note| if is_alone { note } else { in_file(&name, note) };
                    notes.extend(imported.notes.into_iter().map(with_name));
                    languages = languages.or(imported.languages);
                    preview.list = imported.list.or(preview.list);
                    pairs.extend(imported.pairs);
                    titles.push((imported.title, false));
                    places.extend(imported.named.iter().map(|_| (pairs.len(), titles.len() - 1)));
                    named.extend(imported.named);
                }
                Err(cause) => notes.push(Problem::LeftOut { file: name, cause: Box::new(cause) }),
            }
        }
        check_pairs(&pairs)?;
        let (has_joined, has_words) = (join_by_name(&mut pairs, &named), !pairs.is_empty());
        let were_named_to_join = has_joined.contains(&true);
        let left = named.into_iter().zip(places).zip(has_joined).filter(|(_, has_joined)| !has_joined);
        for (added, ((NamedMedia { name, kind, media }, (place, title)), _)) in left.enumerate() {
            // People put photos and a list in one deck without meaning them to join.
            if has_words && (were_named_to_join || kind == MediaKind::Sound) {
                notes.push(in_file(&card::shortened(&name, 60), Problem::NoSideForFile));
            }
            let pair = place + added;
            preview.suggestions.extend(card::description(&name).map(|text| Suggestion { pair, text }));
            pairs.insert(pair, Pair::twins(Card::of_media(kind, media)));
            if titles[title].0.is_empty() && !were_named_to_join {
                titles[title] = (if kind == MediaKind::Picture { "Photos" } else { "Sounds" }.into(), true);
            }
        }
        check_pairs(&pairs)?;
        if let Some(more) = notes.len().checked_sub(MAX_NOTES).filter(|&more| more > 0) {
            notes.truncate(MAX_NOTES);
            notes.push(Problem::MoreNotes { count: more });
        }
        (preview.notes, preview.reasons) = notes.iter().map(|note| (note.to_string(), note.reason())).unzip();
        let mut titles = titles.iter().map(|(title, untitled)| (card::tidy_title(title), *untitled));
        let (title, untitled) = titles.find(|(title, _)| !title.is_empty()).unwrap_or(("Words".into(), true));
        (preview.deck, preview.untitled) = (DeckFile { title, pairs, languages }, untitled);
        Ok(preview)
    }
}

fn in_file(name: &str, cause: Problem) -> Problem {
    if name.is_empty() { cause } else { Problem::InFile { file: name.to_owned(), cause: Box::new(cause) } }
}
