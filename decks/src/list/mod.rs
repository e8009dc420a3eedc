//! Reads a list of words, as a spreadsheet, Quizlet or Anki saves it, or as someone has typed it.
//!
//! [`detect`] finds the likely layouts of the text. Each [`layout`] splits it into a [`table`], of which
//! [`pairs`] makes cards. Where several give different cards, [`question`] asks.

mod columns;
mod decoration;
mod detect;
mod directives;
mod header;
mod layout;
mod line;
mod mark;
pub mod pairs;
pub mod question;
pub mod table;

use flipshift_protocol::{ListChoices, Problem, Separator};

use self::{
    directives::Directives,
    layout::{Given, ListLayout},
    question::Reading,
};
use crate::ImportedFile;

/// A full deck of the longest cards, in a script of three bytes a letter, takes 3 MB.
pub const MAX_MIB: usize = 4;

pub fn read(text: &str, choices: &ListChoices) -> Result<ImportedFile, Problem> {
    if text.len() > MAX_MIB << 20 {
        return Err(Problem::FileTooLarge { most: MAX_MIB });
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (directives, body) = Directives::take(&text);
    let body = decoration::plain_lines(body);
    let layouts = detect::likely(&body, &Given::new(choices, &directives));
    let mut answers = layouts.iter().map(|layout| {
        let mut imported = pairs::read(directives.apply(layout.split(&body)), choices)?;
        imported.list.iter_mut().for_each(|list| layout.describe(list));
        Ok(Reading { choices: layout.chosen(choices), imported })
    });
    let first = answers.next().unwrap_or(Err(Problem::FileEmpty))?;
    Ok(question::ask(doubt(&layouts), first, answers.flatten()))
}

fn doubt(layouts: &[ListLayout]) -> Problem {
    let name = |layout: &ListLayout| {
        let is_plain = layout.cards == "\n" && !layout.joins_lines;
        Some(layout.sides.name())
            .filter(|it| is_plain && !matches!(it, Separator::Mixed | Separator::None | Separator::Other))
    };
    match layouts.iter().map(name).collect::<Vec<_>>()[..] {
        [Some(used), Some(other)] if used != other => Problem::WhichSeparator { used, other },
        _ => Problem::WhichReading,
    }
}
