//! Why a file makes no cards. Each reason's comment is the sentence that people read.

use displaydoc::Display;

/// What is wrong with a file, or with all of them together.
#[derive(Clone, Debug, PartialEq, Eq, Display, thiserror::Error)]
pub enum Flaw {
    /// {0}
    TooLarge(#[from] Excess),
    /// It is empty.
    Empty,
    /// It is a HEIC photo. Add it in Safari, which converts it, or save it as a JPEG first. An iPhone takes JPEGs once its camera's format is set to Most Compatible.
    Heic,
    /// It is a spreadsheet or a document. Save it as CSV UTF-8, or copy its cells and paste them.
    Document,
    /// It is an Anki package. In Anki, export it as Notes in Plain Text.
    AnkiPackage,
    /// It is a ZIP file, and no H5P Memory Game. Unpack it, and add the files that are in it.
    OtherArchive,
    /// It is not a JPEG, PNG, WebP or GIF picture, a list as plain text, an H5P Memory Game or an exported deck.
    Unknown,
    /// The picture is damaged, or of a kind that cannot be read ({0}).
    DamagedPicture(String),
    /// The archive is damaged ({0}).
    DamagedArchive(String),
    /// The deck file cannot be read ({0}).
    DamagedExport(String),
    /// It is an H5P file of the type {0}, and only Memory Game can be read.
    OtherH5p(String),
    /// Line {0} is not UTF-8 text. Save the list as CSV UTF-8, or copy its cells and paste them.
    NotUtf8(usize),
    /// There is no column {wanted}: the list has {columns}.
    NoSuchColumn {
        /// From 1.
        wanted: usize,
        /// How many there are.
        columns: usize,
    },
    /// {0} Send the two to use as columns, such as 1,2.
    WhichColumns(String),
    /// It holds no pair. {0}
    NoPairs(String),
    /// {0}: {1}
    InFile(String, Box<Flaw>),
}

/// A limit that was passed.
#[derive(Clone, Debug, PartialEq, Eq, Display, thiserror::Error)]
pub enum Excess {
    /// It has {0} × {1} pixels, and the limit is 50 megapixels. Make it smaller first.
    Pixels(u32, u32),
    /// It would take over {0} MiB to read. Make it smaller first.
    Memory(u64),
    /// Its pictures have over {0} megapixels together. Make them smaller first.
    AllPixels(u64),
    /// It unpacks to over {0} MiB.
    Unpacked(u64),
    /// It holds over {0} files.
    Entries(usize),
    /// It is over {0} MiB, which is the limit for that kind of file.
    Bytes(usize),
    /// It has far more rows or parts than the 1,000 pairs that a deck holds. Split it into several decks.
    Items,
    /// That makes {0} pairs, and a deck holds 1,000. Split them into several decks.
    Pairs(usize),
    /// That makes {0} pairs with pictures, and a deck holds 100. Split them into several decks.
    PicturePairs(usize),
}

impl Flaw {
    /// Whether it is a limit that was passed.
    pub fn is_too_large(&self) -> bool {
        match self {
            Self::InFile(_, flaw) => flaw.is_too_large(),
            flaw => matches!(flaw, Self::TooLarge(_)),
        }
    }
}
