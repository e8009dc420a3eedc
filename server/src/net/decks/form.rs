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
use flipshift_decks::{Draft, Flaw, Found, is_picture};
use flipshift_protocol::{Deck, DeckId, ErrorCode, ListChoices, Reason, Refusal, Side, SideLanguages};
use futures_util::{StreamExt, stream};
use multer::{Field, Multipart};
use tokio::time::timeout;

use super::{budget::Share, workshop};
use crate::net::{Hub, caller::Caller, gate::Quota};

const MOST_PARTS: usize = 220;
/// Of the files that wait for the end of the form, and the cards made so far. One upload cannot take the whole budget.
const MOST_HELD_MIB: usize = 100;
const MOST_VALUE_BYTES: usize = 1024;
const MOST_DRAFT_BYTES: usize = 64;
/// What may come between two parts. The parser keeps all of that, and searches it again and again.
const MOST_BYTES_BETWEEN: usize = 256 << 10;
/// A client that is still sending sees a refusal only if the rest of its request is read.
const TIME_TO_DRAIN: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Form {
    pub title: String,
    /// The id or link of the deck whose next version this is.
    pub replaces: Option<String>,
    /// The version that the change began from. If the deck has another by now, the save is refused.
    pub base: Option<DeckId>,
    /// The client's name for what it saves, so that saving that again makes no second deck.
    pub draft: Option<String>,
    pub languages: SideLanguages,
    pub has_files: bool,
    choices: ListChoices,
    key: Option<String>,
    /// Each with its size in memory, and the share of the budget for that.
    files: Vec<(String, File, usize, Share)>,
}

enum File {
    /// It waits for the key, or for what the form says about lists.
    Unread(Vec<u8>),
    Read(Box<Result<Found, Flaw>>),
}

/// The cards of an upload, with the memory that they hold.
pub struct Upload {
    pub form: Form,
    pub draft: Draft,
    _shares: Vec<Share>,
}

fn bad(why: impl Into<String>) -> Refusal {
    Refusal::of_bad_request(ErrorCode::BadDeck, why)
}

fn too_large(why: String) -> Refusal {
    Refusal::of_bad_request(ErrorCode::TooLarge, why)
}

fn malformed(cause: multer::Error) -> Refusal {
    bad(format!("The upload is not a whole multipart/form-data request ({cause})."))
}

pub async fn receive(hub: &Hub, caller: &Caller, headers: &HeaderMap, body: Body) -> Result<Upload, Refusal> {
    let mut body = body.into_data_stream();
    let read = Reader { hub, caller, form: Form::default() }.read(headers, &mut body).await;
    if read.is_err() {
        let drain = async move { while let Some(Ok(_)) = body.next().await {} };
        hub.tasks.spawn(hub.stopping.clone().run_until_cancelled_owned(timeout(TIME_TO_DRAIN, drain)));
    }
    read
}

struct Reader<'a> {
    hub: &'a Hub,
    caller: &'a Caller,
    form: Form,
}

impl Reader<'_> {
    async fn read(mut self, headers: &HeaderMap, body: &mut BodyDataStream) -> Result<Upload, Refusal> {
        self.caller.require_uploads(self.hub)?;
        let kind = headers.get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok()).unwrap_or_default();
        let unparsed = &AtomicUsize::new(0);
        let chunks = stream::unfold(body, |body| async move {
            let chunk = body.next().await?.map_err(io::Error::other);
            let fits = |bytes| unparsed.fetch_add(bytes, Ordering::Relaxed) <= MOST_BYTES_BETWEEN;
            Some((
                chunk.and_then(|it| fits(it.len()).then_some(it).ok_or(io::ErrorKind::InvalidData.into())),
                body,
            ))
        });
        let mut parts = Multipart::new(chunks, multer::parse_boundary(kind).map_err(malformed)?);
        while let Some(part) = parts.next_field().await.map_err(malformed)? {
            if part.index() >= MOST_PARTS {
                return Err(too_large(format!("An upload has at most {MOST_PARTS} parts.")));
            }
            self.take(part, unparsed).await?;
            unparsed.store(0, Ordering::Relaxed);
            if self.hub.config.create_key.is_none() || self.form.key.is_some() {
                self.read_files(is_picture).await?;
            }
        }
        self.hub.check_key(self.caller.address, self.form.key.as_deref())?;
        self.read_files(|_| true).await?;
        let (mut draft, mut _shares) = (Draft::default(), Vec::new());
        for (name, file, _, share) in std::mem::take(&mut self.form.files) {
            if let File::Read(read) = file {
                draft.add(&name, *read);
                _shares.push(share);
            }
        }
        Ok(Upload { form: self.form, draft, _shares })
    }

    async fn take(&mut self, mut part: Field<'_>, unparsed: &AtomicUsize) -> Result<(), Refusal> {
        let (name, budget) = (part.name().unwrap_or_default().to_owned(), &self.hub.workshop.incoming);
        let is_file = name == "file";
        if is_file {
            self.hub.gate.spend(self.caller.address, Quota::File)?;
        }
        let held: usize = self.form.files.iter().map(|(_, _, size, _)| size).sum();
        let (mut bytes, mut share) = (Vec::new(), budget.take_for(self.caller, 0)?);
        while let Some(chunk) = part.chunk().await.map_err(malformed)? {
            unparsed.store(0, Ordering::Relaxed);
            match bytes.len() + chunk.len() {
                size if !is_file && size > MOST_VALUE_BYTES => {
                    return Err(bad(format!(
                        "Only a part named file may have over {MOST_VALUE_BYTES} bytes."
                    )));
                }
                size if size > Deck::MOST_FILE_BYTES => {
                    let most = Deck::MOST_FILE_BYTES >> 20;
                    let refusal = too_large(format!("A file may have up to {most} MiB."));
                    return Err(refusal.because(Reason::of("file_too_large").with("most", most)));
                }
                size if held + size > MOST_HELD_MIB << 20 => {
                    let why =
                        format!("Over {MOST_HELD_MIB} MiB are waiting. Send any key first, or fewer lists.");
                    return Err(too_large(why));
                }
                _ => share.join(budget.take_for(self.caller, chunk.len())?),
            }
            bytes.extend_from_slice(&chunk);
        }
        if !is_file {
            return self.set(&name, &String::from_utf8_lossy(&bytes));
        }
        let (name, size) = (part.file_name().unwrap_or_default().to_owned(), bytes.len());
        self.form.files.push((name, File::Unread(bytes), size, share));
        self.form.has_files = true;
        Ok(())
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
        let Form { title, replaces, base, draft, languages, choices, key, .. } = &mut self.form;
        // The spaces around a separator are part of it.
        choices.set(name, value).map_err(bad)?;
        let value = value.trim();
        match name {
            _ if value.is_empty() => {}
            "title" => *title = value.into(),
            "replaces" => *replaces = Some(value.into()),
            "base" => {
                *base = Some(value.parse().map_err(|_| bad("base must be the id of a deck's version."))?)
            }
            "draft" if value.len() > MOST_DRAFT_BYTES || !value.bytes().all(|it| it.is_ascii_graphic()) => {
                return Err(bad(format!(
                    "draft may have up to {MOST_DRAFT_BYTES} ASCII letters, digits and signs."
                )));
            }
            "draft" => *draft = Some(value.into()),
            "language_a" | "language_b" => {
                let side = if name == "language_a" { Side::A } else { Side::B };
                *languages.of_mut(side) = Some(value.parse().map_err(|why| bad(format!("{name}: {why}.")))?);
            }
            "key" => {
                self.hub.check_key(self.caller.address, Some(value))?;
                *key = Some(value.into());
            }
            _ => {}
        }
        Ok(())
    }

    async fn read_files(&mut self, is_due: fn(&[u8]) -> bool) -> Result<(), Refusal> {
        let (workshop, choices) = (&self.hub.workshop, &self.form.choices);
        for (name, file, size, share) in &mut self.form.files {
            let bytes = match file {
                File::Unread(bytes) if is_due(bytes) => std::mem::take(bytes),
                _ => continue,
            };
            let (name, choices) = (name.clone(), choices.clone());
            let read = move || flipshift_decks::read(&name, &bytes, &choices);
            let read = workshop::run(&workshop.hands.next_for(self.caller).await, read).await?;
            *size = read.as_ref().map_or(0, Found::bytes);
            (*file, *share) = (File::Read(Box::new(read)), workshop.incoming.take_for(self.caller, *size)?);
        }
        Ok(())
    }
}
