//! Reads an upload. Each photo is made small as it arrives, so that a hundred need no more memory than one.

use std::{
    io,
    sync::atomic::{AtomicUsize, Ordering},
    time::Duration,
};

use axum::{
    body::{Body, BodyDataStream},
    http::{HeaderMap, header},
};
use flipshift_decks::{DeckBuilder, ImportedFile, is_picture, tidy_title};
use flipshift_host::{
    decks::SaveRequest,
    limits::{Quota, Quotas, Share},
    players::Caller,
};
use flipshift_protocol::{Deck, ErrorCode, ListChoices, Problem, Side};
use futures_util::{StreamExt, stream};
use multer::{Field, Multipart};
use tokio::time::timeout;

use crate::http::AppState;

const MAX_PARTS: usize = 220;
/// This bounds one upload's waiting files and finished cards, so that it cannot take the whole budget.
const MAX_HELD_MIB: usize = 100;
const MAX_VALUE_BYTES: usize = 1024;
const MAX_DRAFT_BYTES: usize = 64;
/// The parser keeps all that comes between two parts, and searches it again and again.
const MAX_BYTES_BETWEEN: usize = 256 << 10;
/// A client that is still sending sees a refusal only if the rest of its request is read.
const TIME_TO_DRAIN: Duration = Duration::from_secs(10);

enum File {
    /// It waits for the key, or for what the form says about lists.
    Unread(Vec<u8>),
    Read(Box<Result<ImportedFile, Problem>>),
}

pub struct Upload {
    pub request: SaveRequest,
    pub builder: DeckBuilder,
    pub has_files: bool,
    /// Counts the cards against the budget for uploads, so it must be kept for as long as they are.
    pub memory: Vec<Share>,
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

pub async fn receive(app: &AppState, by: Caller, headers: &HeaderMap, body: Body) -> Result<Upload, Problem> {
    let (mut body, (request, choices, key, files)) = (body.into_data_stream(), Default::default());
    let read = FormReader { app, caller: by, request, choices, key, files }.read(headers, &mut body).await;
    if read.is_err() {
        let drain = async move { while let Some(Ok(_)) = body.next().await {} };
        app.runtime.spawn_until_stopped(timeout(TIME_TO_DRAIN, drain));
    }
    read
}

struct FormReader<'a> {
    app: &'a AppState,
    caller: Caller,
    request: SaveRequest,
    choices: ListChoices,
    key: Option<String>,
    /// Each file has its name, its size in memory, and its share of the budget.
    files: Vec<(String, File, usize, Share)>,
}

impl FormReader<'_> {
    async fn read(mut self, headers: &HeaderMap, body: &mut BodyDataStream) -> Result<Upload, Problem> {
        self.app.host.decks.require_uploads(self.caller)?;
        let kind = headers.get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok()).unwrap_or_default();
        let unparsed = &AtomicUsize::new(0);
        let chunks = stream::unfold(body, |body| async move {
            let chunk = body.next().await?.map_err(io::Error::other);
            let fits = |bytes| unparsed.fetch_add(bytes, Ordering::Relaxed) <= MAX_BYTES_BETWEEN;
            let chunk =
                chunk.and_then(|it| fits(it.len()).then_some(it).ok_or(io::ErrorKind::InvalidData.into()));
            Some((chunk, body))
        });
        let mut parts = Multipart::new(chunks, multer::parse_boundary(kind).map_err(malformed)?);
        while let Some(part) = parts.next_field().await.map_err(malformed)? {
            if part.index() >= MAX_PARTS {
                return Err(too_large(format!("An upload has at most {MAX_PARTS} parts.")));
            }
            self.take(part, unparsed).await?;
            unparsed.store(0, Ordering::Relaxed);
            if self.app.config.create_key.is_none() || self.key.is_some() {
                self.read_files(is_picture).await?;
            }
        }
        self.app.host.services.check_create_key(self.caller.address, self.key.as_deref())?;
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
        let (name, budget) = (part.name().unwrap_or_default().to_owned(), &self.app.uploads);
        let is_file = name == "file";
        if is_file {
            self.app.limiter.spend(self.caller.address, Quota::File)?;
        }
        let held: usize = self.files.iter().map(|(_, _, size, _)| size).sum();
        let (mut bytes, mut share) = (Vec::new(), budget.take(self.caller.requester(), 0)?);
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
                _ => share.join(budget.take(self.caller.requester(), chunk.len())?),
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
                self.app.host.services.check_create_key(self.caller.address, Some(value))?;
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
            let read = self.app.host.decks.run_import(self.caller, read).await?;
            *size = read.as_ref().map_or(0, ImportedFile::bytes);
            (*file, *share) =
                (File::Read(Box::new(read)), self.app.uploads.take(self.caller.requester(), *size)?);
        }
        Ok(())
    }
}
