//! Why a file makes no cards. Each reason's comment is the sentence that people read.

use displaydoc::Display;
use flipshift_protocol::{Explained, Reason};

use crate::Note;

/// What is wrong with a file, or with all of them together.
#[derive(Clone, Debug, PartialEq, Eq, Display, thiserror::Error)]
pub enum ImportError {
    /// {0}
    TooLarge(#[from] LimitExceeded),
    /// It is empty.
    Empty,
    /// It is a HEIC photo. Add it in Safari, which converts it, or save it as a JPEG first. An iPhone takes JPEGs once its camera's format is set to Most Compatible.
    Heic,
    /// It is a document, an older kind of workbook, or one with a password. Save it as .xlsx or .ods without a password, or copy its words and paste them.
    Document,
    /// It is an Anki package. In Anki, export it as Notes in Plain Text.
    AnkiPackage,
    /// It is a ZIP file, and no H5P Memory Game. Unpack it, and add the files that are in it.
    OtherArchive,
    /// It is not a JPEG, PNG, WebP or GIF picture, a list as plain text, a workbook, an H5P Memory Game or an exported deck.
    Unknown,
    /// It is a picture in the {0} format, which is not read. Save it as a JPEG or a PNG first.
    OtherPicture(String),
    /// The picture is damaged, or of a kind that cannot be read ({0}).
    DamagedPicture(String),
    /// The archive is damaged ({0}).
    DamagedArchive(String),
    /// The deck file cannot be read ({0}).
    DamagedExport(String),
    /// It is an H5P file of the type {0}, and only Memory Game can be read.
    OtherH5p(String),
    /// Line {0} is not UTF-8 text. Drop the workbook itself (.xlsx or .ods), save the list as CSV UTF-8, or copy its cells and paste them.
    NotUtf8(usize),
    /// There is no column {wanted}: the list has {columns}.
    NoSuchColumn {
        /// From 1.
        wanted: usize,
        /// How many there are.
        columns: usize,
    },
    /// There is no sheet {wanted}: the workbook has {sheets}.
    NoSuchSheet {
        /// From 1.
        wanted: usize,
        /// How many there are.
        sheets: usize,
    },
    /// {0} Send the two to use as columns, such as 1,2.
    WhichColumns(Note),
    /// It holds no pair. {0}
    NoPairs(Note),
    /// {0}: {1}
    InFile(String, Box<ImportError>),
}

/// A limit that was passed.
#[derive(Clone, Debug, PartialEq, Eq, Display, thiserror::Error)]
pub enum LimitExceeded {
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

impl ImportError {
    /// Whether it is a limit that was passed.
    pub fn is_too_large(&self) -> bool {
        match self {
            Self::InFile(_, flaw) => flaw.is_too_large(),
            flaw => matches!(flaw, Self::TooLarge(_)),
        }
    }
}

impl Explained for ImportError {
    fn reason(&self) -> Reason {
        match self {
            Self::TooLarge(excess) => excess.reason(),
            Self::Empty => Reason::of("file_empty"),
            Self::Heic => Reason::of("file_heic"),
            Self::Document => Reason::of("file_document"),
            Self::AnkiPackage => Reason::of("file_anki_package"),
            Self::OtherArchive => Reason::of("file_other_archive"),
            Self::Unknown => Reason::of("file_unknown"),
            Self::OtherPicture(format) => Reason::of("file_other_picture").with("format", format),
            Self::DamagedPicture(detail) => Reason::of("picture_damaged").with("detail", detail),
            Self::DamagedArchive(detail) => Reason::of("archive_damaged").with("detail", detail),
            Self::DamagedExport(detail) => Reason::of("export_damaged").with("detail", detail),
            Self::OtherH5p(kind) => Reason::of("file_other_h5p").with("kind", kind),
            Self::NotUtf8(line) => Reason::of("not_utf8").with("line", line),
            Self::NoSuchColumn { wanted, columns } => {
                Reason::of("no_such_column").with("column", wanted).with("count", columns)
            }
            Self::NoSuchSheet { wanted, sheets } => {
                Reason::of("no_such_sheet").with("sheet", wanted).with("count", sheets)
            }
            Self::WhichColumns(doubt) => doubt.reason(),
            Self::NoPairs(why) => Reason::of("no_pairs").with("cause", why.reason()),
            Self::InFile(name, flaw) => Reason::of("in_file").with("file", name).with("cause", flaw.reason()),
        }
    }
}

impl Explained for LimitExceeded {
    fn reason(&self) -> Reason {
        match self {
            Self::Pixels(width, height) => {
                Reason::of("too_many_pixels").with("width", width).with("height", height)
            }
            Self::Memory(most) => Reason::of("too_much_memory").with("most", most),
            Self::AllPixels(most) => Reason::of("too_many_pixels_together").with("most", most),
            Self::Unpacked(most) => Reason::of("unpacks_too_large").with("most", most),
            Self::Entries(most) => Reason::of("too_many_entries").with("most", most),
            Self::Bytes(most) => Reason::of("file_too_large").with("most", most),
            Self::Items => Reason::of("too_many_rows"),
            Self::Pairs(count) => Reason::of("too_many_pairs").with("count", count),
            Self::PicturePairs(count) => Reason::of("too_many_picture_pairs").with("count", count),
        }
    }
}
