//! Copies a workbook's XML into a new archive, and counts the memory that calamine will take for it.

use std::io::{Cursor, Write};

use flipshift_protocol::Problem;
use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::archive::{Archive, MAX_PART_MIB, damaged};

/// A workbook may take as much memory as a picture.
const MAX_MIB: usize = 256;
/// What is kept free for the part in hand, and for the sheets' tables.
const WORKING_MIB: usize = 96;

/// The limit for an attribute's value. No card could hold a longer one.
const MAX_VALUE_BYTES: usize = 4096;

/// An archive in memory.
pub type Zip = Cursor<Vec<u8>>;

/// The part that is being written, and the memory that the whole workbook will take.
#[derive(Default)]
pub struct Output {
    pub xml: String,
    bytes: usize,
}

impl Output {
    /// Counts memory that calamine will take, and fails past the limit.
    pub fn spend(&mut self, count: usize, bytes_each: usize) -> Result<(), Problem> {
        self.bytes = self.bytes.saturating_add(count.saturating_mul(bytes_each));
        let fits = self.bytes <= (MAX_MIB - WORKING_MIB) << 20;
        if fits { Ok(()) } else { Err(Problem::TooMuchMemory { most: MAX_MIB as u64 }) }
    }
}

/// Changes one kind of workbook on its way into the copy.
pub trait Filter {
    /// Writes what stands for an `event`, which is spelled `source`. The end of `<a/>` has an empty source.
    fn write(&mut self, event: &Event, source: &str, out: &mut Output) -> Result<(), Problem>;
}

/// Only the parts that are named get unpacked, so pictures cost nothing.
pub fn of(mut archive: Archive, names: &[String], filter: &mut impl Filter) -> Result<Zip, Problem> {
    let (mut copy, mut out) = (ZipWriter::new(Cursor::new(Vec::new())), Output::default());
    for name in names {
        let bytes = archive.unpack(name, MAX_PART_MIB)?;
        let (xml, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        if is_malformed {
            return Err(damaged(format!("{name} is not UTF-8")));
        }
        let xml = xml.trim_start_matches('\u{feff}');
        let mut reader = Reader::from_str(xml);
        reader.config_mut().expand_empty_elements = true;
        loop {
            let (start, written) = (reader.buffer_position() as usize, out.xml.len());
            let event = reader.read_event().map_err(|cause| damaged(format!("{name}: {cause}")))?;
            if event == Event::Eof {
                break;
            }
            let source = xml.get(start..reader.buffer_position() as usize).unwrap_or_default();
            filter.write(&event, source, &mut out)?;
            // The text is held once in the copy, which grows by doubling, and once in calamine's strings.
            out.spend(out.xml.len() - written, 3)?;
        }
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        copy.start_file(name, stored).map_err(damaged)?;
        copy.write_all(std::mem::take(&mut out.xml).as_bytes()).map_err(damaged)?;
    }
    copy.finish().map_err(damaged)
}

/// Gives an attribute's value still escaped, so that it can be written again between double quotes.
pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let value =
        Some(tag.try_get_attribute(name).ok()??.value).filter(|value| value.len() <= MAX_VALUE_BYTES)?;
    Some(value.replace('"', "&quot;").replace('<', "&lt;"))
}
