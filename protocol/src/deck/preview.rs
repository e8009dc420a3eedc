//! What a server makes of people's files, and what they can tell it about a list of words.

use serde::{Deserialize, Serialize};

use crate::{DeckFile, Reason};

/// The deck that some files would make. Nothing of it is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview {
    pub deck: DeckFile,
    pub notes: Vec<String>,
    /// The reason of each note, for a client to translate.
    #[serde(default)]
    pub reasons: Vec<Reason>,
    /// The files gave no title, so the deck has an English word for one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub untitled: bool,
    /// How the last list among the files was read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub list: Option<ListReading>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub suggestions: Vec<Suggestion>,
}

/// A caption taken from the name of a photo or a clip. The name may be private, so it is only offered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    /// An index into the deck's pairs.
    pub pair: usize,
    pub text: String,
}

/// How the uploader wants a list read. Each is a field of the upload's form, and what is left out is detected.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ListChoices {
    /// A usual mark between the sides, by its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub separator: Option<Separator>,
    /// Any text between the sides, in place of `separator`. `\n`, `\t` and `\\` are a line break, a tab and
    /// a backslash.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub between_sides: Option<String>,
    /// Any text between one pair and the next, with the escapes of `between_sides`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub between_cards: Option<String>,
    /// Whether a line that has no separator belongs to the pair above it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub join_lines: Option<bool>,
    /// Whether its first full row names the columns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub header: Option<bool>,
    /// The columns of the two sides, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub columns: Option<[usize; 2]>,
    /// The two sides change places, after all else.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub swap: bool,
    /// Which sheet of a workbook to read, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<usize>,
}

impl ListChoices {
    /// The longest that `between_sides` or `between_cards` may be.
    pub const MAX_MARK_CHARACTERS: usize = 40;

    /// Takes a field of a form, with the spaces around its value, and ignores one that is not about lists.
    /// An error is a sentence for whoever wrote the request.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let word = value.trim().to_ascii_lowercase();
        let flag = || word.parse::<bool>().map_err(|_| format!("{name} must be true or false."));
        let mark = || match Self::MAX_MARK_CHARACTERS {
            max if value.chars().count() > max => Err(format!("{name} may have up to {max} characters.")),
            _ => Ok(value.to_owned()),
        };
        match name {
            _ if value.is_empty() => {}
            "between_sides" => self.between_sides = Some(mark()?),
            "between_cards" => self.between_cards = Some(mark()?),
            _ if word.is_empty() => {}
            "join_lines" => self.join_lines = Some(flag()?),
            "header" => self.header = Some(flag()?),
            "swap" => self.swap = flag()?,
            "sheet" => self.sheet = Some(word.parse().map_err(|_| "sheet must be a number from 1.")?),
            "columns" => {
                let number = |text: &str| text.trim().parse().ok();
                let both = word.split_once(',').and_then(|(a, b)| Some([number(a)?, number(b)?]));
                self.columns = Some(both.ok_or("columns must be two numbers from 1, such as 1,3.")?);
            }
            // What `preview` answered can be sent back as it is, and `between_sides` then says which.
            "separator" if word == Separator::Other.name() => {}
            "separator" => {
                let known = Separator::ALL.into_iter().find(|it| it.name() == word);
                let names = Separator::ALL.map(Separator::name).join(", ");
                self.separator = Some(known.ok_or(format!("separator must be one of {names}."))?);
            }
            _ => {}
        }
        Ok(())
    }

    /// The fields of a form from which [`set`](Self::set) makes these choices again.
    pub fn fields(&self) -> Vec<(&'static str, String)> {
        let all = [
            ("separator", self.separator.map(|it| it.name().to_owned())),
            ("between_sides", self.between_sides.clone()),
            ("between_cards", self.between_cards.clone()),
            ("join_lines", self.join_lines.map(|it| it.to_string())),
            ("header", self.header.map(|it| it.to_string())),
            ("columns", self.columns.map(|[a, b]| format!("{a},{b}"))),
            ("swap", self.swap.then(|| true.to_string())),
            ("sheet", self.sheet.map(|it| it.to_string())),
        ];
        all.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }
}

/// How a list was read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ListReading {
    pub separator: Separator,
    /// It has the escapes of [`ListChoices::between_sides`]. It is empty for a workbook, and if `separator` is
    /// `none` or `mixed`.
    pub between_sides: String,
    /// It has the escapes of [`ListChoices::between_sides`], and is empty for a workbook.
    pub between_cards: String,
    pub join_lines: bool,
    /// The columns of the two sides, from 1, before any swap.
    pub columns: [usize; 2],
    pub swap: bool,
    pub header: bool,
    /// The first cell of each column.
    pub first_row: Vec<String>,
    /// The names of a workbook's sheets.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sheets: Vec<String>,
    /// Which sheet was read, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<usize>,
    /// Why this reading is only a guess, if it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubt: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubt_reason: Option<Reason>,
    /// The readings to choose from when there is a `doubt`. The first is the one that was used.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub readings: Vec<LikelyReading>,
}

/// One way to read a list, with a sample of its cards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LikelyReading {
    /// The choices that give this reading, including those that were already made.
    pub choices: ListChoices,
    /// How many pairs it makes.
    pub pairs: usize,
    /// Up to three of its pairs, from the first at which the readings differ.
    pub sample: Vec<[String; 2]>,
}

/// What stands between the columns of a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Separator {
    Tab,
    Semicolon,
    Comma,
    Bar,
    Equals,
    Dash,
    Colon,
    /// Each line has a mark of its own.
    Mixed,
    /// Each line is one card.
    #[default]
    None,
    /// A mark that has no name, or the cells of a workbook.
    Other,
}

impl Separator {
    /// The separators that an uploader can choose.
    pub const ALL: [Self; 9] = {
        use Separator::*;
        [Tab, Semicolon, Comma, Bar, Equals, Dash, Colon, Mixed, None]
    };

    /// Its name in a form and in the JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
