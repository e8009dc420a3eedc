//! The deck that is being edited. It outlasts the editor's screen, and the device keeps it until it is saved
//! or discarded.

pub mod content;
mod editing;
mod joining;
mod limits;
mod row;
mod stock;
mod summary;
mod tracked;
mod writer;

use std::{collections::HashMap, time::Duration};

use flipshift_protocol::{DeckFile, MediaFile, MediaId};

pub use self::{
    content::{Content, ListForm, ListSource, PendingFile, Removed},
    editing::join_typed,
    row::{Row, RowSide, Serial},
    stock::StockPicture,
    writer::Written,
};
use self::{stock::Stock, summary::Summary, tracked::Tracked, writer::Writer};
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
    pub content: Tracked<Content>,
    /// The revision of the content that the writer and the summary have, and whether that had changes.
    seen: (u64, bool),
    pub summary: Summary,
    pub stock: Stock,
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
    /// The card that the open dialog is about.
    pub aim: Option<RowSide>,
    /// The pair's form has opened the dialog that is shown.
    pub returns_to_form: bool,
    /// The field of the table that is to get the focus.
    pub wanted_field: Option<RowSide>,
    pub lookalikes_shown: usize,
    /// Words have been typed that files may join.
    has_typed: bool,
    last_removal: Option<Duration>,
    /// What has been typed as the server's key. Nothing is sent while it is being asked for.
    pub key: Option<String>,
    /// The list that a dialog shows.
    pub open_list: Serial,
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
    pub shows_separators: bool,
    /// The list's dialog is to open as soon as no other is open.
    pub wants_attention: bool,
}

impl Draft {
    /// A draft that begins with the content of `deck`.
    pub fn of_deck(store: &DraftStore, tasks: &Tasks, empty: Content, deck: DeckFile) -> Self {
        let name = platform::new_key();
        let mut draft = Self::new(Writer::start(store, tasks, name.clone(), None), name, empty.clone());
        draft.content.rows = deck.pairs.iter().map(|pair| Row::new(draft.attach(pair))).collect();
        (draft.content.title, draft.content.languages) = (deck.title, deck.languages);
        draft.opened_as =
            Some(if empty.save.link.is_some() { Content::clone(&draft.content) } else { empty });
        draft
    }

    pub fn restore(
        store: &DraftStore,
        tasks: &Tasks,
        name: String,
        stored: StoredDraft,
    ) -> Result<Self, String> {
        let content = Content::parse(&stored.document)?;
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
            content: Tracked::new(content),
            seen: (0, false),
            summary: default(),
            stock: default(),
            opened_as: None,
            written: None,
            files: HashMap::new(),
            photos: HashMap::new(),
            problem: None,
            form_problem: None,
            aim: None,
            returns_to_form: false,
            wanted_field: None,
            lookalikes_shown: 0,
            has_typed: false,
            last_removal: None,
            key: None,
            open_list: 0,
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

    fn is_seen(&self) -> bool {
        self.seen.0 == self.content.revision()
    }

    pub fn has_changes(&self) -> bool {
        match self.is_seen() {
            true => self.seen.1,
            false => self.opened_as.as_ref().is_none_or(|opened_as| self.content.differs_from(opened_as)),
        }
    }

    /// Whether the device has tried to store the latest content.
    pub fn is_written(&self) -> bool {
        let (report, is_latest) = self.writer.report();
        is_latest && report.name == self.name && self.is_seen()
    }

    /// Why the device could not keep it.
    pub fn failure(&self) -> Option<String> {
        self.writer.report().0.failure.filter(|_| self.has_changes())
    }

    /// Whether it would all be there after a crash.
    pub fn is_safe(&self) -> bool {
        let is_read = !self.content.waiting.iter().any(PendingFile::is_unread);
        self.is_written() && self.failure().is_none() && is_read
    }

    /// Goes on under a new name, if another tab has taken the old one.
    fn follow_name(&mut self) {
        let name = self.writer.report().0.name;
        if name != self.name {
            // With the other tab's key, a save would overwrite that tab's deck unasked.
            (self.name, self.content.save.key, self.content.is_saving) = (name, platform::new_key(), false);
            self.problem = Some(t!("draft-in-other-tab"));
        }
    }

    /// Gives the writer what has changed.
    fn write(&mut self) {
        let named = self.content.attachments();
        self.files.retain(|id, _| named.contains(id));
        self.photos.retain(|id, _| named.contains(id));
        self.content.suggestions.retain(|id, _| named.contains(id));
        self.content.file_names.retain(|(id, _)| named.contains(id));
        self.seen = (self.content.revision(), self.has_changes());
        let wanted = self.seen.1.then_some(&*self.content);
        if self.written.as_ref() == wanted {
            return;
        }
        self.written = wanted.cloned();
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
        let pairs = self.content.rows.iter().filter_map(Row::finished);
        let pairs = pairs.map(|pair| pair.filter_map(|_, id| self.files.get(id).cloned()));
        let mut file = DeckFile::new(self.content.title.clone(), pairs.collect());
        file.languages = self.content.languages.clone();
        file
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

    pub fn art(&self, row: &Row, side: Side, number: usize) -> CardArt {
        let card = row.shown(side);
        let photo = card.picture.and_then(|id| self.photos.get(&id)?.clone());
        let art = match card.is_blank() {
            true => CardArt { name: String::new(), ..CardArt::of_card("", None, number) },
            false if card.picture.is_none() && card.text.is_empty() => CardArt::of_clip(),
            false => CardArt::of_card(&card.text, photo, number),
        };
        art.in_language(self.content.languages.of(side))
    }

    /// One of the game's pictures that a row's words name.
    pub fn picture_for(&self, row: &Row) -> Option<StockPicture> {
        summary::picture_for(&self.content, &self.stock, row)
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

/// After each change, writes the draft to the device, sums it up, and decodes its new pictures.
pub fn maintain(If(mut draft): If<ResMut<Draft>>, mut http: Http, mut commands: Commands) {
    let draft = &mut *draft;
    draft.follow_name();
    if !draft.stock.follow(&mut http, &draft.content.place, &draft.content.languages) && draft.is_seen() {
        return;
    }
    draft.write();
    draft.summary = Summary::of(&draft.content, &draft.stock);
    // A save may be waiting for this.
    http.pacer.draw_again();
    if http.prefs.me.is_new && draft.written.is_some() {
        commands.run(edit(|prefs: &mut Prefs| prefs.me.is_new = false));
    }
    let Draft { content, files, photos, .. } = draft;
    for &id in content.all_rows().flat_map(|row| row.pair.pictures()) {
        let Some(file) = files.get(&id).filter(|_| !photos.contains_key(&id)) else { continue };
        photos.insert(id, None);
        let keep = move |In(bitmap): In<Option<Bitmap>>, mut draft: ResMut<Draft>| {
            draft.photos.entry(id).and_modify(|photo| *photo = bitmap.map(Photo::new));
        };
        http.tasks.run(platform::decode_photo(file.bytes().to_vec()), keep);
    }
}
