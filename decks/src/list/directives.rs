//! The lines with which Anki and Excel say how to read the rest.

use flipshift_protocol::Separator;

use crate::card;

#[derive(Default)]
pub struct Directives {
    /// How many lines they take.
    pub lines: usize,
    pub separator: Option<Separator>,
    /// Anki's columns of tags, ids, note types and decks, from 0.
    pub bookkeeping: Vec<usize>,
    is_anki: bool,
    is_html: bool,
}

impl Directives {
    /// Also gives the text after them.
    pub fn take(mut text: &str) -> (Self, &str) {
        let mut all = Self::default();
        while let Some((_, rest)) = text.split_once('\n').filter(|(line, _)| all.heed(line).is_some()) {
            (text, all.lines) = (rest, all.lines + 1);
        }
        (all, text)
    }

    fn heed(&mut self, line: &str) -> Option<()> {
        if let Some(mark) = line.trim_matches('"').strip_prefix("sep=").filter(|_| self.lines == 0) {
            self.separator = Some(named(mark.get(..1)?)?);
            return Some(());
        }
        let (key, value) = line.strip_prefix('#')?.split_once(':')?;
        // A spreadsheet that has had the file open pads these lines like any row.
        let plain = value.trim_end_matches(['\t', ',', ';', ' ']).trim().to_lowercase();
        match &*key.to_lowercase() {
            "separator" => self.separator = named(&plain).or(named(value)),
            "html" => self.is_html = plain == "true",
            "tags column" | "guid column" | "notetype column" | "deck column" => {
                self.bookkeeping.extend(plain.parse::<usize>().ok().and_then(|column| column.checked_sub(1)));
            }
            "columns" | "tags" | "notetype" | "deck" | "if matches" => {}
            _ => return None,
        }
        self.is_anki = true;
        Some(())
    }

    pub fn has_no_header(&self) -> bool {
        self.is_anki
    }

    /// What a cell says, without Anki's markup and its references to sounds.
    pub fn words(&self, cell: &str) -> String {
        if !self.is_anki {
            return card::words(cell);
        }
        let mut pieces = cell.split("[sound:");
        let first = pieces.next();
        let after_sounds = pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, after)| after));
        let silent: String = first.into_iter().chain(after_sounds).collect();
        card::words(&if self.is_html { card::without_markup(&silent) } else { silent })
    }
}

fn named(word: &str) -> Option<Separator> {
    Some(match word {
        "tab" | "\t" => Separator::Tab,
        "semicolon" | ";" => Separator::Semicolon,
        "comma" | "," => Separator::Comma,
        "pipe" | "|" => Separator::Bar,
        "colon" | ":" => Separator::Colon,
        _ => return None,
    })
}
