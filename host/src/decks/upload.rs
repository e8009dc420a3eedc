//! Reads an upload. Each photo and sound is made small as it arrives, so that a hundred need no more memory than one.

use std::{
    io,
    sync::atomic::{AtomicUsize, Ordering},
};

use bytes::Bytes;
use flipshift_decks::{DeckBuilder, ImportedFile, is_media, looks, tidy_title};
use flipshift_engine::games::Lookalikes;
use flipshift_protocol::{Deck, ErrorCode, ListChoices, MediaFile, Pair, Preview, Problem, Side};
use futures_util::{Stream, StreamExt};
use multer::{Field, Multipart};

use super::{DeckContent, DeckService, SaveRequest};
use crate::{
    limits::{Budget, Quota, Share},
    players::Caller,
};

/// This bounds one upload's waiting files and finished cards, so that it cannot take the whole budget.
const MAX_HELD_MIB: usize = 100;
const MAX_VALUE_BYTES: usize = 1024;
const MAX_DRAFT_BYTES: usize = 64;
/// The parser keeps all that comes between two parts, and searches it again and again.
const MAX_BYTES_BETWEEN: usize = 256 << 10;

enum File {
    /// It waits for the key, or for what the form says about lists.
    Unread(Vec<u8>),
    Read(Box<Result<ImportedFile, Problem>>),
}

pub struct Upload {
    pub request: SaveRequest,
    builder: DeckBuilder,
    has_files: bool,
    /// Counts the cards against the budget for uploads, so it must be kept for as long as they are.
    memory: Vec<Share>,
}

fn bad(why: impl Into<String>) -> Problem {
    Problem::bad_request(ErrorCode::BadDeck, why)
}

fn too_large(why: String) -> Problem {
    Problem::bad_request(ErrorCode::TooLarge, why)
}

fn malformed(cause: multer::Error) -> Problem {
    bad(format!("The upload is not a whole multipart/form-data request ({cause})."))
}

/// Finds which of the cards look alike.
pub fn lookalikes(pairs: &[Pair<MediaFile>]) -> Lookalikes {
    let (looks, sides_differ) = (looks(pairs), pairs.iter().all(Pair::sides_differ));
    Lookalikes { looks: looks.of_pairs, apart: looks.apart, sides_differ }
}

impl DeckService {
    /// Reads a form of the media type `kind`, and counts what it holds of it against `budget`.
    pub async fn receive(
        &self,
        caller: Caller,
        budget: &Budget,
        kind: &str,
        body: impl Stream<Item = io::Result<Bytes>> + Send,
    ) -> Result<Upload, Problem> {
        let (request, choices, key, files) = Default::default();
        FormReader { decks: self, budget, caller, request, choices, key, files }.read(kind, body).await
    }

    /// Gives the JSON of the deck that an upload would make.
    pub async fn preview(&self, caller: Caller, upload: Upload) -> Result<String, Problem> {
        let Upload { request, builder, memory: _memory, .. } = upload;
        let json = |preview| serde_json::to_string::<Preview>(&preview).expect("its keys are strings");
        self.run_import(caller, move || builder.preview(&request.title).map(json)).await?
    }

    /// Gives the JSON of the saved deck. An upload with no files renames the deck that it replaces.
    pub async fn save_upload(&self, caller: Caller, upload: Upload) -> Result<String, Problem> {
        let Upload { request, builder, has_files, memory: _memory } = upload;
        let (is_rename, title) = (request.replaces.is_some() && !has_files, request.title.clone());
        let assemble = move || builder.finish(&title).map(content);
        let content = if is_rename { None } else { Some(self.run_import(caller, assemble).await??) };
        self.save(caller, &request, content).await
    }
}

fn content(preview: Preview) -> DeckContent {
    let lookalikes = lookalikes(&preview.deck.pairs);
    DeckContent::new(preview, lookalikes)
}

fn share_of(budget: &Budget, caller: Caller, bytes: usize) -> Result<Share, Problem> {
    budget.take(caller.requester(), bytes).map_err(|exhausted| exhausted.problem(Problem::DecksBusy))
}

struct FormReader<'a> {
    decks: &'a DeckService,
    budget: &'a Budget,
    caller: Caller,
    request: SaveRequest,
    choices: ListChoices,
    key: Option<String>,
    /// Each file has its name, its size in memory, and its share of the budget.
    files: Vec<(String, File, usize, Share)>,
}

impl FormReader<'_> {
    async fn read(
        mut self,
        kind: &str,
        body: impl Stream<Item = io::Result<Bytes>> + Send,
    ) -> Result<Upload, Problem> {
        self.decks.require_uploads(self.caller)?;
        let unparsed = &AtomicUsize::new(0);
        let chunks = body.map(|chunk: io::Result<Bytes>| {
            let fits = |bytes| unparsed.fetch_add(bytes, Ordering::Relaxed) <= MAX_BYTES_BETWEEN;
            chunk.and_then(|it| fits(it.len()).then_some(it).ok_or(io::ErrorKind::InvalidData.into()))
        });
        let mut parts = Multipart::new(chunks, multer::parse_boundary(kind).map_err(malformed)?);
        while let Some(part) = parts.next_field().await.map_err(malformed)? {
            if part.index() >= Deck::MAX_UPLOAD_PARTS {
                return Err(too_large(format!("An upload has at most {} parts.", Deck::MAX_UPLOAD_PARTS)));
            }
            self.take(part, unparsed).await?;
            unparsed.store(0, Ordering::Relaxed);
            if self.decks.services.config.create_key.is_none() || self.key.is_some() {
                self.read_files(is_media).await?;
            }
        }
        self.decks.services.check_create_key(self.caller.address, self.key.as_deref())?;
        self.read_files(|_| true).await?;
        let (mut builder, mut memory, has_files) =
            (DeckBuilder::default(), Vec::new(), !self.files.is_empty());
        for (name, file, _, share) in self.files {
            if let File::Read(read) = file {
                builder.add(&name, *read);
                memory.push(share);
            }
        }
        Ok(Upload { request: self.request, builder, has_files, memory })
    }

    async fn take(&mut self, mut part: Field<'_>, unparsed: &AtomicUsize) -> Result<(), Problem> {
        let name = part.name().unwrap_or_default().to_owned();
        let is_file = name == "file";
        if is_file {
            self.decks.services.quotas.spend(self.caller.address, Quota::File)?;
        }
        let held: usize = self.files.iter().map(|(_, _, size, _)| size).sum();
        let (mut bytes, mut share) = (Vec::new(), share_of(self.budget, self.caller, 0)?);
        while let Some(chunk) = part.chunk().await.map_err(malformed)? {
            unparsed.store(0, Ordering::Relaxed);
            match bytes.len() + chunk.len() {
                size if !is_file && size > MAX_VALUE_BYTES => {
                    let why = format!("Only a part named file may have over {MAX_VALUE_BYTES} bytes.");
                    return Err(bad(why));
                }
                size if size > Deck::MAX_FILE_BYTES => {
                    return Err(Problem::FileTooLarge { most: Deck::MAX_FILE_BYTES >> 20 });
                }
                size if held + size > MAX_HELD_MIB << 20 => {
                    let why =
                        format!("Over {MAX_HELD_MIB} MiB are waiting. Send any key first, or fewer lists.");
                    return Err(too_large(why));
                }
                _ => share.join(share_of(self.budget, self.caller, chunk.len())?),
            }
            bytes.extend_from_slice(&chunk);
        }
        if !is_file {
            return self.set(&name, &String::from_utf8_lossy(&bytes));
        }
        let (name, size) = (part.file_name().unwrap_or_default().to_owned(), bytes.len());
        self.files.push((name, File::Unread(bytes), size, share));
        Ok(())
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Problem> {
        let SaveRequest { title, replaces, base, draft, languages } = &mut self.request;
        // The spaces around a separator are part of it.
        self.choices.set(name, value).map_err(bad)?;
        let value = value.trim();
        match name {
            _ if value.is_empty() => {}
            "title" => *title = tidy_title(value),
            "replaces" => *replaces = Some(value.into()),
            "base" => {
                *base = Some(value.parse().map_err(|_| bad("base must be the id of a deck's version."))?)
            }
            "draft" if value.len() > MAX_DRAFT_BYTES || !value.bytes().all(|it| it.is_ascii_graphic()) => {
                let why = format!("draft may have up to {MAX_DRAFT_BYTES} ASCII letters, digits and signs.");
                return Err(bad(why));
            }
            "draft" => *draft = Some(value.into()),
            "language_a" | "language_b" => {
                let side = if name == "language_a" { Side::A } else { Side::B };
                *languages.of_mut(side) = Some(value.parse().map_err(|why| bad(format!("{name}: {why}.")))?);
            }
            "key" => {
                self.decks.services.check_create_key(self.caller.address, Some(value))?;
                self.key = Some(value.into());
            }
            _ => {}
        }
        Ok(())
    }

    async fn read_files(&mut self, is_due: fn(&[u8]) -> bool) -> Result<(), Problem> {
        for (name, file, size, share) in &mut self.files {
            let bytes = match file {
                File::Unread(bytes) if is_due(bytes) => std::mem::take(bytes),
                _ => continue,
            };
            let (name, choices) = (name.clone(), self.choices.clone());
            let read = move || flipshift_decks::read(&name, &bytes, &choices);
            let read = self.decks.run_import(self.caller, read).await?;
            *size = read.as_ref().map_or(0, ImportedFile::bytes);
            (*file, *share) = (File::Read(Box::new(read)), share_of(self.budget, self.caller, *size)?);
        }
        Ok(())
    }
}
