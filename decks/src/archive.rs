//! Unpacks a ZIP file within bounds.

use std::io::{Cursor, Read};

use flipshift_protocol::Problem;
use zip::ZipArchive;

use crate::card;

const MAX_UNPACKED_MIB: u64 = 200;
/// The limit for one picture, sound or sheet.
pub const MAX_PART_MIB: u64 = 20;
/// An H5P game comes with about a hundred files of code.
const MAX_ENTRIES: usize = 10_000;

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    unpacked: u64,
}

pub fn damaged(cause: impl ToString) -> Problem {
    Problem::ArchiveDamaged { detail: card::shortened(&cause.to_string(), 100) }
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Problem> {
        // The entries are counted first, because opening the archive takes memory for each.
        if bytes.windows(4).filter(|mark| mark == b"PK\x01\x02").count() > MAX_ENTRIES {
            return Err(Problem::TooManyEntries { most: MAX_ENTRIES });
        }
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        if zip.decompressed_size().is_some_and(|size| size > u128::from(MAX_UNPACKED_MIB << 20)) {
            return Err(Problem::UnpacksTooLarge { most: MAX_UNPACKED_MIB });
        }
        Ok(Self { zip, unpacked: 0 })
    }

    /// Whether it has any of these entries.
    pub fn has(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.zip.index_for_name(name).is_some())
    }

    pub fn names(&self) -> Vec<String> {
        self.zip.file_names().flatten().map(String::from).collect()
    }

    /// Counts what really comes out, since an archive can lie about its sizes.
    pub fn unpack(&mut self, name: &str, max_mib: u64) -> Result<Vec<u8>, Problem> {
        let (file, mut bytes) = (self.zip.by_name(name), Vec::new());
        let file = file.map_err(|cause| damaged(format!("{name}: {cause}")))?;
        let read = file.take((max_mib << 20) + 1).read_to_end(&mut bytes);
        self.unpacked += bytes.len() as u64;
        if bytes.len() as u64 > max_mib << 20 {
            let cause = Box::new(Problem::UnpacksTooLarge { most: max_mib });
            return Err(Problem::InFile { file: card::shortened(name, 60), cause });
        }
        if self.unpacked > MAX_UNPACKED_MIB << 20 {
            return Err(Problem::UnpacksTooLarge { most: MAX_UNPACKED_MIB });
        }
        read.map(|_| bytes).map_err(damaged)
    }
}
