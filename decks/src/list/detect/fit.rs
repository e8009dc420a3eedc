//! Measures how well a layout splits a text.

use crate::list::{decoration::is_marker, layout::ListLayout, table::Row};

/// How surely a mark is meant as a separator, where it is in every row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// A space or a word.
    Word,
    /// What words and sums have in them too: a hyphen, a bracket, a plus.
    Weak,
    /// What sentences have, such as a comma before a space.
    Prose,
    Plain,
    /// No word has a tab in it.
    Tab,
}

pub struct Fit {
    pub layout: ListLayout,
    pub strength: Strength,
    /// Most rows have the mark, but nothing after it.
    pub is_padding: bool,
    /// The usual number of parts.
    pub parts: usize,
    /// The number of rows, without any title.
    rows: usize,
    /// How many rows have the mark.
    pub split: usize,
    /// How many rows have the usual number of parts.
    even: usize,
    ignores_quotes: bool,
}

impl Fit {
    pub fn of(text: &str, layout: ListLayout) -> Self {
        let table = layout.split(text);
        let split: Vec<&Row> = table.rows.iter().filter(|row| is_split(row)).collect();
        let majority = |has: fn(&Row) -> bool| 2 * split.iter().filter(|row| has(row)).count() > split.len();
        let mut strength = strength(layout.sides.mark(), majority(|row| row.is_prose));
        // A word processor puts a tab after the bullet or the number of a line.
        if strength == Strength::Tab && table.usual == 2 && majority(|row| is_marker(row.cell(0))) {
            strength = Strength::Weak;
        }
        // Otherwise one comma in the last of a few words would make titles of the others.
        let has_titles = split.len() > table.titles() || strength == Strength::Tab;
        let is_padding = !majority(Row::is_full);
        Self {
            strength,
            is_padding: is_padding && (2 * split.len() > table.rows.len() || table.rows.is_empty()),
            parts: table.usual,
            rows: table.rows.len() - if has_titles { table.titles() } else { 0 },
            split: if is_padding { 0 } else { split.len() },
            even: split.iter().filter(|row| row.fields == table.usual).count(),
            ignores_quotes: table.ignores_quotes,
            layout,
        }
    }

    /// Whether it splits nearly every row.
    pub fn is_close(&self) -> bool {
        let misses = self.rows.saturating_sub(self.split);
        self.split > 0 && misses <= (self.rows / 10).max(1) && 2 * misses <= self.split
    }

    pub fn splits_most(&self) -> bool {
        2 * self.split > self.rows
    }

    /// Whether it splits nearly every row, at a mark that words do not have in them.
    pub fn is_sure(&self) -> bool {
        self.is_close() && self.strength >= Strength::Prose
    }

    /// Whether it is worth showing.
    pub fn is_possible(&self) -> bool {
        match self.strength {
            Strength::Word if self.split < 2 || self.parts != 2 => false,
            Strength::Word => self.is_close() && 2 * self.even > self.rows,
            Strength::Weak => self.is_close(),
            Strength::Prose => self.is_close() || self.split > 1 && 2 * self.split >= self.rows,
            Strength::Plain if self.split == 1 => self.rows <= 2,
            Strength::Plain => self.split > 0 && 4 * self.split >= self.rows,
            Strength::Tab => self.split > 0 && 10 * self.split >= self.rows,
        }
    }

    /// A likelier layout has a greater rank.
    pub fn rank(&self) -> impl Ord + use<> {
        // A tab in most rows is the separator, whatever the meanings have in them.
        let is_tab = self.strength == Strength::Tab && self.splits_most();
        (is_tab, self.is_sure(), self.is_close(), self.strength, self.even, !self.ignores_quotes)
    }

    /// Whether it could be meant as well as the `best`.
    pub fn rivals(&self, best: &Self) -> bool {
        let is_strong_enough = match self.strength {
            _ if self.layout.sides.mark().trim().is_empty() => false,
            Strength::Word => false,
            Strength::Weak => best.strength == Strength::Prose,
            Strength::Prose => best.strength == Strength::Prose || 10 * self.even >= 9 * best.even,
            Strength::Plain | Strength::Tab => true,
        };
        // One column of a wide table may well have a mark in most of its cells.
        let least = if best.parts > 2 && best.even == best.rows { 10 } else { 9 };
        let is_as_good = 10 * self.split >= least * best.split && self.ignores_quotes <= best.ignores_quotes;
        best.strength != Strength::Tab && is_strong_enough && is_as_good
    }

    /// Whether other marks split a good part of the rows that this layout leaves whole.
    pub fn is_improved_by(&self, mixed: &Self) -> bool {
        let misses = |fit: &Self| fit.rows.saturating_sub(fit.split);
        10 * misses(self).saturating_sub(misses(mixed)) >= self.rows
    }
}

fn strength(mark: &str, is_before_spaces: bool) -> Strength {
    match mark.trim_matches(' ') {
        "\t" => Strength::Tab,
        core if mark == " " || core.contains(char::is_alphanumeric) => Strength::Word,
        "(" | "[" | "（" | "+" | "×" | "*" | "÷" | "&" | "−" => Strength::Weak,
        // Underscores may be a gap to fill in.
        core if core.starts_with('_') => Strength::Weak,
        "-" | "/" | "·" | "・" if !mark.contains(' ') => Strength::Weak,
        "," | ";" if is_before_spaces => Strength::Prose,
        "/" | "，" | "；" | "、" => Strength::Prose,
        _ => Strength::Plain,
    }
}

/// A row does not count as split if it was cut between brackets, as "bath [Finnish; noun]" would be at its semicolon.
fn is_split(row: &Row) -> bool {
    let is_open = |[open, close]: [char; 2]| {
        row.cell(0).rfind(open) > row.cell(0).rfind(close)
            && row.filled().skip(1).any(|it| it.contains(close))
    };
    row.is_intact && row.fields > 1 && ![['(', ')'], ['[', ']']].into_iter().any(is_open)
}
