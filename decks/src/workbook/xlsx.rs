//! Prepares an `.xlsx` for calamine: powers and indices become characters, and its styles are measured.

use flipshift_protocol::Problem;
use quick_xml::events::Event;

use super::copy::{self, Filter, Output, Zip, attribute};
use crate::{archive::Archive, markup::Script};

/// What calamine keeps for a shared string, however short, in a list that grows by doubling.
const STRING_BYTES: usize = 72;
/// What calamine keeps for a style, a font, a sheet and the like.
const RECORD_BYTES: usize = 1024;

pub fn copy(archive: Archive) -> Result<Zip, Problem> {
    let mut names = archive.names();
    names.retain(|name| {
        let name = name.to_lowercase();
        let is_wanted = ["workbook", "sheet", "styles", "sharedstrings"].iter().any(|it| name.contains(it));
        name == "_rels/.rels" || is_wanted && (name.ends_with(".xml") || name.ends_with(".rels"))
    });
    copy::of(archive, &names, &mut XlsxFilter::default())
}

#[derive(Default)]
struct XlsxFilter {
    /// The script of the run of text that is open.
    script: Option<Script>,
    /// Each style gets its own copy of a font's name and of a format, and each sheet one of a path.
    copies: usize,
    longest_copied: usize,
}

impl Filter for XlsxFilter {
    fn write(&mut self, event: &Event, source: &str, out: &mut Output) -> Result<(), Problem> {
        match event {
            Event::Start(tag) => match tag.local_name().into_inner() {
                "vertAlign" => {
                    self.script = match attribute(tag, "val").as_deref() {
                        Some("superscript") => Some(Script::Super),
                        Some("subscript") => Some(Script::Sub),
                        _ => None,
                    }
                }
                "si" => out.spend(1, STRING_BYTES)?,
                "xf" | "sheet" => {
                    self.copies += 1;
                    out.spend(1, RECORD_BYTES + 2 * self.longest_copied)?;
                }
                "name" | "numFmt" | "Relationship" => {
                    out.spend(1, RECORD_BYTES)?;
                    out.spend(2 * self.copies, source.len().saturating_sub(self.longest_copied))?;
                    self.longest_copied = self.longest_copied.max(source.len());
                }
                "font" | "fill" | "border" | "definedName" => out.spend(1, RECORD_BYTES)?,
                _ => {}
            },
            Event::End(tag) if matches!(tag.local_name().into_inner(), "r" | "font") => self.script = None,
            _ => {}
        }
        match self.script.filter(|_| matches!(event, Event::Text(_))) {
            Some(script) => out.xml += &script.spell(source),
            None => out.xml += source,
        }
        Ok(())
    }
}
