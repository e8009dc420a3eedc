//! The deck that is being edited. It outlasts the editor's screen, and the device keeps it until it is saved
//! or discarded.

use std::collections::HashMap;

use flipshift_protocol::{Card, DeckFile, MediaFile, MediaId};

use super::{
    content::{Content, ListSource, PendingFile, Serial, has_picture},
    pair_grid::PAIRS_A_PAGE,
    writer::Writer,
};
use crate::{
    platform::{Attachment, Bitmap, DraftStore, PickedFile, StoredDraft},
    screens::prelude::*,
    theme::Photo,
    words::explained,
};

#[derive(Resource)]
pub struct Draft {
    /// The name under which the device stores the draft.
    pub name: String,
    pub content: Content,
    /// The content when the editor opened. A restored draft has none, because it has changes already.
    opened_as: Option<Content>,
    /// The content that the writer was last given.
    written: Option<Content>,
    writer: Writer,
    pub files: HashMap<MediaId, Attachment>,
    /// A photo is `None` while it is being decoded.
    photos: HashMap<MediaId, Option<Photo>>,
    pub problem: Option<String>,
    /// What is wrong with the pair in the form.
    pub form_problem: Option<String>,
    pub page: usize,
    /// What has been typed as the server's key. Nothing is sent while it is being asked for.
    pub key: Option<String>,
    /// The pair's form or the list that a dialog shows.
    pub open_form: Serial,
    pub import: Import,
    pub previews: HashMap<Serial, ListPreview>,
    pub saving: Option<Request<SavedDeck>>,
    /// The server's version, if that is later than the one that it began from.
    pub conflict: Option<DeckId>,
}

/// A deck as the server has saved it, with its link if that could be fetched.
pub type SavedDeck = (Option<DeckLink>, Deck);

/// The progress of the files that are waiting.
#[derive(Default)]
pub struct Import {
    pub unread: HashMap<Serial, PickedFile>,
    /// The file that is being read from the device.
    pub reading: Option<Serial>,
    pub upload: Option<(Serial, Request<Preview>)>,
    /// How many files have been dealt with since none was waiting.
    pub done: usize,
}

/// What the server makes of a list.
#[derive(Default)]
pub struct ListPreview {
    /// What the latest request was about.
    pub asked: Option<(ListSource, ListChoices)>,
    pub request: Option<Request<Preview>>,
    /// The last answer that was not a refusal.
    pub preview: Option<Preview>,
    /// Why the latest answer had no pairs, or why they could not be added.
    pub problem: Option<String>,
    pub page: usize,
    pub shows_separators: bool,
    /// The list's dialog is to open as soon as no other is open.
    pub wants_attention: bool,
}

impl Draft {
    /// A draft that begins with the content of `deck`.
    pub fn of_deck(store: &DraftStore, tasks: &Tasks, empty: Content, deck: DeckFile) -> Self {
        let name = platform::new_key();
        let mut draft = Self::new(Writer::start(store, tasks, name.clone(), None), name, empty.clone());
        draft.content.pairs = deck.pairs.iter().map(|pair| draft.attach(pair)).collect();
        (draft.content.title, draft.content.languages) = (deck.title, deck.languages);
        draft.opened_as = Some(if empty.save.link.is_some() { draft.content.clone() } else { empty });
        draft
    }

    pub fn restore(
        store: &DraftStore,
        tasks: &Tasks,
        name: String,
        stored: StoredDraft,
    ) -> Result<Self, String> {
        let content: Content =
            serde_json::from_slice(stored.document.as_bytes()).map_err(|cause| cause.to_string())?;
        let writer = Writer::start(store, tasks, name.clone(), Some(stored.document));
        let mut draft = Self::new(writer, name, content.clone());
        draft.written = Some(content);
        draft.files = stored.attachments.into_iter().map(|file| (file.id(), file)).collect();
        draft.content.leave_out_missing(|file| draft.files.contains_key(&file));
        Ok(draft)
    }

    fn new(writer: Writer, name: String, content: Content) -> Self {
        Self {
            writer,
            name,
            content,
            opened_as: None,
            written: None,
            files: HashMap::new(),
            photos: HashMap::new(),
            problem: None,
            form_problem: None,
            page: 0,
            key: None,
            open_form: 0,
            import: default(),
            previews: HashMap::new(),
            saving: None,
            conflict: None,
        }
    }

    /// An action on the draft, which may have gone since the button was drawn.
    pub fn edit(change: impl Fn(&mut Self) + Send + Sync + 'static) -> Action {
        edit(change)
    }

    /// Closes the draft, and removes it from the device.
    pub fn remove(&self, commands: &mut Commands) {
        self.writer.write(None);
        commands.remove_resource::<Self>();
    }

    pub fn has_changes(&self) -> bool {
        self.opened_as.as_ref().is_none_or(|opened_as| self.content.differs_from(opened_as))
    }

    fn to_write(&self) -> Option<&Content> {
        self.has_changes().then_some(&self.content)
    }

    /// Whether the device has tried to store the latest content.
    pub fn is_written(&self) -> bool {
        let (report, is_latest) = self.writer.report();
        is_latest && report.name == self.name && self.written.as_ref() == self.to_write()
    }

    /// Why the device could not keep it.
    pub fn failure(&self) -> Option<String> {
        self.writer.report().0.failure.filter(|_| self.has_changes())
    }

    /// Whether it would all be there after a crash.
    pub fn is_safe(&self) -> bool {
        let is_read = self.content.waiting.iter().all(|it| it.file.is_some());
        self.is_written() && self.failure().is_none() && is_read
    }

    /// Gives the writer what has changed.
    fn write(&mut self) {
        let name = self.writer.report().0.name;
        if name != self.name {
            // With the other tab's key, a save would overwrite that tab's deck unasked.
            (self.name, self.content.save.key, self.content.is_saving) = (name, platform::new_key(), false);
            self.problem = Some(t!("draft-in-other-tab"));
        }
        if self.written.as_ref() == self.to_write() {
            return;
        }
        let named = self.content.attachments();
        self.files.retain(|id, _| named.contains(id));
        self.photos.retain(|id, _| named.contains(id));
        self.content.suggestions.retain(|id, _| named.contains(id));
        self.written = self.to_write().cloned();
        self.writer.write(self.written.as_ref().map(|content| StoredDraft {
            document: serde_json::to_string(content).expect("its keys are strings"),
            attachments: self.files.values().cloned().collect(),
        }));
    }

    /// Keeps the pair's pictures and clips, and gives it with their names.
    pub fn attach(&mut self, pair: &Pair<MediaFile>) -> Pair<MediaId> {
        self.files.extend(pair.media().map(|(_, file)| (file.id(), file.clone())));
        pair.map(MediaFile::id)
    }

    pub fn to_file(&self) -> DeckFile {
        let pairs =
            self.content.pairs.iter().map(|pair| pair.filter_map(|_, id| self.files.get(id).cloned()));
        let mut file = DeckFile::new(self.content.title.clone(), pairs.collect());
        file.languages = self.content.languages.clone();
        file
    }

    /// Adds what the file called `name` holds. Either way, it gives what happened in words.
    pub fn add(&mut self, name: &str, preview: &Preview) -> Result<String, String> {
        let Preview { deck, untitled, suggestions, .. } = preview;
        self.content.require_room(&deck.pairs, None)?;
        let pairs: Vec<_> = deck.pairs.iter().map(|pair| self.attach(pair)).collect();
        let content = &mut self.content;
        if content.title.is_empty() && content.pairs.is_empty() {
            content.title = match pairs.iter().any(has_picture) {
                _ if !untitled => deck.title.clone(),
                true => t!("untitled-photos"),
                false => t!("untitled-words"),
            };
        }
        content.languages = std::mem::take(&mut content.languages).or(deck.languages.clone());
        let of_picture =
            suggestions.iter().filter_map(|it| Some((pairs.get(it.pair)?.a.picture?, it.text.clone())));
        content.suggestions.extend(of_picture);
        content.notes.extend(notes(preview).map(|it| if name.is_empty() { it } else { labelled(name, it) }));
        self.page = content.pairs.len() / PAIRS_A_PAGE;
        content.pairs.extend(pairs);
        Ok(t!("pairs-added", pairs = deck.pairs.len()))
    }

    /// Asks for the server's key if the refusal wants one, and returns whether it does.
    pub fn ask_for_key(&mut self, refusal: &Refusal) -> bool {
        let is_needed = refusal.code == ErrorCode::KeyNeeded;
        if is_needed {
            (self.key, self.problem) = (self.key.take().or(Some(String::new())), Some(refused(refusal)));
        }
        is_needed
    }

    /// Takes a file off the list of those that are waiting.
    pub fn take_pending(&mut self, serial: Serial) -> Option<PendingFile> {
        let waiting = &mut self.content.waiting;
        let pending = waiting.remove(waiting.iter().position(|it| it.serial == serial)?)?;
        self.import.done += 1;
        Some(pending)
    }

    /// Whether files and lists may go to the server just now.
    pub fn may_send(&self) -> bool {
        self.key.is_none() && !self.content.is_saving
    }

    pub fn art(&self, card: &Card<MediaId>, number: usize) -> CardArt {
        CardArt::of_card(&card.text, card.picture.and_then(|id| self.photos.get(&id)?.clone()), number)
    }
}

/// A preview's notes in the player's language, without the question that a list has raised.
pub fn notes(preview: &Preview) -> impl Iterator<Item = String> {
    let doubt = preview.list.as_ref().and_then(|list| list.doubt.as_ref());
    let news = preview.notes.iter().enumerate().filter(move |(_, note)| Some(*note) != doubt);
    news.map(|(index, note)| explained(preview.reasons.get(index), note))
}

/// Why a file gave no pairs. The server's mention of the file is dropped, because the editor names it.
pub fn cause(refusal: &Refusal) -> String {
    let inner = refusal.value("cause").filter(|_| refusal.has_reason("in_file"));
    inner.map_or_else(|| refused(refusal), |cause| explained(Some(&cause), &refusal.message))
}

/// Writes the draft to the device, and decodes its pictures.
pub fn maintain(If(mut draft): If<ResMut<Draft>>, tasks: Res<Tasks>, mut prefs: ResMut<Prefs>) {
    draft.write();
    prefs.me.is_new &= draft.written.is_none();
    let Draft { content, files, photos, .. } = &mut *draft;
    for id in content.pictures() {
        let Some(file) = files.get(&id).filter(|_| !photos.contains_key(&id)) else { continue };
        photos.insert(id, None);
        let keep = move |In(bitmap): In<Option<Bitmap>>, mut draft: ResMut<Draft>| {
            draft.photos.entry(id).and_modify(|photo| *photo = bitmap.map(Photo::new));
        };
        tasks.run(platform::decode_photo(file.bytes().to_vec()), keep);
    }
}
