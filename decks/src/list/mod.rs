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

use flipshift_protocol::{ListChoices, Reason, Separator};

use self::{
    directives::Directives,
    layout::{Layout, Said},
    question::Answer,
};
use crate::{ImportError, ImportedFile, LimitExceeded, Note};

/// A full deck of the longest cards, in a script of three bytes a letter, takes 3 MB.
pub const MOST_MIB: usize = 4;

pub fn read(text: &str, choices: &ListChoices) -> Result<ImportedFile, ImportError> {
    if text.len() > MOST_MIB << 20 {
        return Err(LimitExceeded::Bytes(MOST_MIB).into());
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (directives, body) = Directives::take(&text);
    let body = decoration::plain_lines(body);
    let layouts = detect::likely(&body, &Said::new(choices, &directives));
    let mut answers = layouts.iter().map(|layout| {
        let mut found = pairs::read(directives.apply(layout.split(&body)), choices)?;
        found.list.iter_mut().for_each(|list| layout.describe(list));
        Ok(Answer { choices: layout.chosen(choices), found })
    });
    let first = answers.next().unwrap_or(Err(ImportError::Empty))?;
    Ok(question::ask(doubt(&layouts), first, answers.flatten()))
}

fn doubt(layouts: &[Layout]) -> Note {
    let name = |layout: &Layout| {
        let is_plain = layout.cards == "\n" && !layout.joins_lines;
        Some(layout.sides.name())
            .filter(|it| is_plain && !matches!(it, Separator::Mixed | Separator::None | Separator::Other))
    };
    match layouts.iter().map(name).collect::<Vec<_>>()[..] {
        [Some(used), Some(other)] if used != other => Note::new(
            Reason::of("which_separator").with("used", used.reason()).with("other", other.reason()),
            format!("It was split at each {}, though each {} would do too.", used.name(), other.name()),
        ),
        _ => Note::new(Reason::of("which_reading"), "The list can be read in more than one way."),
    }
}
