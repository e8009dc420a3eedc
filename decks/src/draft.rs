//! Joins what several files hold into one deck. A bad file costs only itself.

use flipshift_protocol::{Deck, DeckFile, Preview};

use crate::{
    Flaw, Found, card,
    found::{check_counts, with_pictures},
};

/// Past this, only the number of further notes is kept.
const MOST_NOTES: usize = 5000;

/// The files of one upload, in their order.
#[derive(Default)]
pub struct Draft {
    files: Vec<(String, Result<Found, Flaw>)>,
}

impl Draft {
    /// Takes in what [`read`](crate::read) made of the next file.
    pub fn add(&mut self, name: &str, read: Result<Found, Flaw>) {
        self.files.push((card::shortened(name, 60), read));
    }

    /// Like [`preview`](Self::preview), but takes no guess at a list's columns.
    pub fn finish(self, title: &str) -> Result<Preview, Flaw> {
        for (name, found) in self.files.iter().filter_map(|(name, read)| Some((name, read.as_ref().ok()?))) {
            if let Some(doubt) =
                found.list.as_ref().and_then(|list| list.doubt.clone()).filter(|_| found.needs_columns)
            {
                return Err(in_file(name, Flaw::WhichColumns(doubt)));
            }
        }
        self.preview(title)
    }

    /// Fails if no file could be read. With an empty `title`, the first file's is taken.
    pub fn preview(self, title: &str) -> Result<Preview, Flaw> {
        if self.files.iter().all(|(_, read)| read.is_err()) {
            let first = self.files.into_iter().find_map(|(name, read)| Some(in_file(&name, read.err()?)));
            return Err(first.unwrap_or(Flaw::NoPairs("Send one or more parts named file.".into())));
        }
        let (mut preview, mut pairs, mut titles) = (Preview::default(), Vec::new(), vec![title.to_owned()]);
        let is_alone = self.files.len() == 1;
        for (name, read) in self.files {
            let name = if name.is_empty() { "A file".into() } else { name };
            match read {
                Ok(found) => {
                    let place = |note| if is_alone { note } else { format!("{name}: {note}") };
                    preview.notes.extend(found.notes.into_iter().map(place));
                    preview.list = found.list.or(preview.list);
                    pairs.extend(found.pairs);
                    titles.push(found.title);
                }
                Err(flaw) => preview.notes.push(format!("{name} was left out. {flaw}")),
            }
        }
        check_counts(pairs.len(), with_pictures(&pairs))?;
        if let Some(more) = preview.notes.len().checked_sub(MOST_NOTES).filter(|&more| more > 0) {
            preview.notes.truncate(MOST_NOTES);
            preview.notes.push(format!("{more} more notes are not shown."));
        }
        let mut titles = titles.iter().map(|title| card::shortened(title, Deck::MOST_TITLE_CHARACTERS));
        preview.deck = DeckFile::new(titles.find(|title| !title.is_empty()).unwrap_or("Words".into()), pairs);
        Ok(preview)
    }
}

fn in_file(name: &str, flaw: Flaw) -> Flaw {
    if name.is_empty() { flaw } else { Flaw::InFile(name.to_owned(), Box::new(flaw)) }
}
