//! One way to split a text: what stands between the sides, and what between the cards.

use std::ops::Range;

use csv::{ReaderBuilder, StringRecord};
use flipshift_protocol::{ListChoices, ListReading, Separator};

use super::{
    directives::Directives,
    line,
    mark::{self, DELIMITERS},
    table::{Row, Table},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Sides {
    /// The sides are not split, so each line makes two equal cards.
    Whole,
    /// The sides are split at whatever mark each line has.
    Mixed,
    At(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListLayout {
    pub sides: Sides,
    pub cards: String,
    /// What has no mark belongs to the card before it.
    pub joins_lines: bool,
}

/// The parts of a layout that the person or the file has given.
pub struct Given {
    pub sides: Option<Sides>,
    /// A kind of mark, whose spelling is still to be found.
    pub kind: Option<Separator>,
    pub cards: Option<String>,
    pub joins_lines: Option<bool>,
}

impl Given {
    pub fn new(choices: &ListChoices, directives: &Directives) -> Self {
        let text = |it: &Option<String>| it.as_deref().filter(|it| !it.is_empty()).map(unescaped);
        let sides = text(&choices.between_sides).map(Sides::At).or(match choices.separator {
            None | Some(Separator::Other) => directives.separator.map(Sides::at),
            Some(Separator::Tab) => Some(Sides::at("\t")),
            Some(Separator::Semicolon) => Some(Sides::at(";")),
            Some(Separator::Comma) => Some(Sides::at(",")),
            Some(Separator::Bar) => Some(Sides::at("|")),
            Some(Separator::Equals) => Some(Sides::at("=")),
            Some(Separator::Dash) => Some(Sides::at("-")),
            Some(Separator::Colon) => Some(Sides::at(":")),
            Some(Separator::Mixed) => Some(Sides::Mixed),
            Some(_) => Some(Sides::Whole),
        });
        let is_declared = directives.separator.is_some();
        Self {
            sides,
            kind: choices.separator.filter(|_| choices.between_sides.is_none()),
            cards: text(&choices.between_cards).or(is_declared.then(|| "\n".into())),
            joins_lines: choices.join_lines.or(is_declared.then_some(false)),
        }
    }
}

fn unescaped(text: &str) -> String {
    let parts = text.split(r"\\").map(|part| part.replace(r"\n", "\n").replace(r"\t", "\t"));
    parts.collect::<Vec<_>>().join(r"\").replace("\r\n", "\n")
}

fn escaped(text: &str) -> String {
    text.replace('\\', r"\\").replace('\n', r"\n").replace('\t', r"\t")
}

impl Sides {
    pub fn at(mark: &str) -> Self {
        Self::At(mark.into())
    }

    pub fn name(&self) -> Separator {
        match self {
            Self::Whole => Separator::None,
            Self::Mixed => Separator::Mixed,
            Self::At(mark) => match mark.trim_matches(' ') {
                "\t" => Separator::Tab,
                ";" => Separator::Semicolon,
                "," => Separator::Comma,
                "|" => Separator::Bar,
                "=" | "＝" => Separator::Equals,
                "-" | "–" | "—" | "->" | "→" => Separator::Dash,
                ":" | "：" => Separator::Colon,
                _ => Separator::Other,
            },
        }
    }

    /// The mark between the sides, which is empty if there is no single one.
    pub fn mark(&self) -> &str {
        if let Self::At(mark) = self { mark } else { "" }
    }

    fn cut<'a>(&self, text: &'a str) -> Vec<&'a str> {
        match self {
            Self::Whole => vec![text],
            Self::Mixed => mark::cut_at_any(text),
            Self::At(mark) => mark::cut(text, mark),
        }
    }
}

impl ListLayout {
    pub fn new(sides: Sides, cards: &str) -> Self {
        Self { sides, cards: cards.into(), joins_lines: false }
    }

    pub fn joining(self) -> Self {
        Self { joins_lines: true, ..self }
    }

    /// The choices that select this layout, added to those that were `given`.
    pub fn chosen(&self, given: &ListChoices) -> ListChoices {
        let mark = Some(escaped(self.sides.mark())).filter(|mark| !mark.is_empty());
        ListChoices {
            separator: mark.is_none().then(|| self.sides.name()),
            between_sides: mark,
            between_cards: Some(escaped(&self.cards)),
            join_lines: Some(self.joins_lines),
            ..given.clone()
        }
    }

    pub fn describe(&self, list: &mut ListReading) {
        (list.between_sides, list.between_cards) = (escaped(self.sides.mark()), escaped(&self.cards));
        list.join_lines = self.joins_lines;
    }

    pub fn split(&self, text: &str) -> Table {
        let (name, mark) = (self.sides.name(), self.sides.mark());
        let is_csv = DELIMITERS.contains(&mark) || name == Separator::None;
        if self.cards != "\n" || self.joins_lines || !is_csv {
            let has_prose = mark.trim().is_empty() || !DELIMITERS.contains(&mark);
            return Table::new(name, self.typed(text), has_prose);
        }
        let read = |has_quotes| Table::new(name, delimited(text, mark, has_quotes), false);
        let quoted = read(true);
        if quoted.rows.iter().all(|row| row.is_intact) {
            return quoted;
        }
        // Quotation marks that make no sense as a spreadsheet's are part of the words.
        let plain = Table { ignores_quotes: true, ..read(false) };
        if plain.evenness() > quoted.evenness() { plain } else { quoted }
    }

    fn typed<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Row> {
        let (mut counted, mut line, mut number) = (0, 1, 0);
        self.records(text).map(move |range| {
            let record = text[range.clone()].trim_start_matches('\n');
            let start = range.end - record.len();
            line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
            number = line.max(number + 1);
            let parts = self.sides.cut(record);
            let rest = parts.get(1).map(|second| &record[second.as_ptr().addr() - record.as_ptr().addr()..]);
            Row::new(number, record, parts.iter().copied(), || rest.unwrap_or_default().into())
        })
    }

    /// Where each card's text is.
    fn records<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Range<usize>> {
        // A label such as "\nQ:" has no line above it at the top.
        let label = self.cards.trim_start_matches('\n');
        let mut start = if text.starts_with(label) { label.len() } else { 0 };
        let pieces = text[start..].split(&self.cards).map(move |piece| {
            let range = start..start + piece.len();
            start = range.end + self.cards.len();
            range
        });
        let mut pieces = pieces.peekable();
        let has_words = |piece: &str| !piece.trim().is_empty() && line::heading(piece).is_none();
        std::iter::from_fn(move || {
            let mut record = pieces.find(|range| !text[range.clone()].trim().is_empty())?;
            let is_title =
                record.start == 0 && self.sides.mark() == self.cards && text[record.clone()].ends_with(':');
            if is_title || !has_words(&text[record.clone()]) {
                return Some(record);
            }
            // With the same mark for both, the pieces are first and second sides in turn.
            if self.sides.mark() == self.cards {
                let second = pieces.next_if(|range| has_words(&text[range.clone()]));
                record.end = second.map_or(record.end, |range| range.end);
            } else if self.joins_lines && self.sides.cut(&text[record.clone()]).len() > 1 {
                let goes_on = |piece: &str| line::heading(piece).is_none() && self.sides.cut(piece).len() < 2;
                while let Some(next) = pieces.next_if(|range| goes_on(&text[range.clone()])) {
                    record.end = if text[next.clone()].trim().is_empty() { record.end } else { next.end };
                }
            }
            Some(record)
        })
    }
}

fn delimited<'a>(text: &'a str, mark: &'a str, has_quotes: bool) -> impl Iterator<Item = Row> {
    let (mut builder, delimiter) = (ReaderBuilder::new(), mark.bytes().next().unwrap_or(0));
    builder.has_headers(false).flexible(true).delimiter(delimiter).quoting(has_quotes);
    let (mut reader, mut record, mut number) = (builder.from_reader(text.as_bytes()), StringRecord::new(), 0);
    std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        reader.read_record(&mut record).ok()?.then_some(())?;
        let source = text.get(start..reader.position().byte() as usize)?;
        // The reader skips empty lines, which count as rows.
        let own = source.trim_start_matches('\n');
        number += source.len() - own.len() + 1;
        let rest = || record.iter().skip(1).collect::<Vec<_>>().join(mark);
        let row = Row::new(number, own, record.iter(), rest);
        Some(Row { is_intact: !has_quotes || is_well_quoted(own, &record, delimiter.into()), ..row })
    })
}

/// Whether `source` is these fields, each as it is or in quotes. The reader forgives anything else, and
/// would drop a word's own quotation marks, or take the next rows into it.
fn is_well_quoted(mut source: &str, record: &StringRecord, mark: char) -> bool {
    record.iter().all(|field| {
        let rest = match source.starts_with('"') {
            true => source.strip_prefix(&format!("\"{}\"", field.replace('"', "\"\""))),
            false => source.strip_prefix(field),
        };
        let rest = rest.map(|rest| rest.strip_prefix([mark, '\n']).unwrap_or(rest));
        rest.map(|rest| source = rest).is_some()
    })
}
