//! The current person's drafts that the device has stored, from this visit, an earlier one or another tab, and opening one.

use flipshift_protocol::DeckFile;

use super::{
    Draft,
    content::{Content, new_deck},
    draft::Written,
    page_for,
};
use crate::{
    net::{DeckSave, DeckSource},
    platform::{DraftStore, StoredDraft},
    screens::prelude::*,
};

/// Begins the editor's address, so that a reload returns to its draft.
pub const ADDRESS: &str = "#draft=";

#[derive(Resource)]
pub struct StoredDrafts {
    /// Everyone's drafts, as the device last listed them.
    drafts: Vec<DraftSummary>,
    /// The current person.
    owner: PlayerSlot,
    is_outdated: bool,
    is_listing: bool,
    resumed: tokio::sync::watch::Receiver<()>,
}

#[derive(Clone)]
pub struct DraftSummary {
    owner: PlayerSlot,
    pub name: String,
    pub title: String,
    pub pairs: usize,
    pub replaces: Option<DeckLink>,
}

impl DraftSummary {
    fn new(name: String, content: &Content) -> Self {
        Self {
            owner: content.owner,
            name,
            title: content.title.clone(),
            pairs: content.rows.iter().filter(|row| !row.is_blank()).count(),
            replaces: content.save.link,
        }
    }
}

pub fn plugin(app: &mut App) {
    let resumed = platform::resume_signal();
    app.add_message::<Written>()
        .insert_resource(StoredDrafts {
            drafts: Vec::new(),
            owner: 0,
            is_outdated: false,
            is_listing: true,
            resumed,
        })
        .add_systems(Update, (follow_people, open_address).in_set(FrameStep::Route));
    let list_all =
        |store: Res<DraftStore>, tasks: Res<Tasks>| tasks.run(list(store.clone()), keep_list.pipe(remind));
    crate::ui::run(app.world_mut(), list_all);
}

/// Deletes the drafts of people who have been removed, at launch and after each removal.
fn follow_people(
    prefs: Res<Prefs>,
    store: Res<DraftStore>,
    mut stored: ResMut<StoredDrafts>,
    mut swept: Local<usize>,
) {
    stored.owner = prefs.me.slot;
    let removed = prefs.next_slot().saturating_sub(prefs.people().count());
    if std::mem::replace(&mut *swept, removed) != removed {
        platform::spawn(sweep(store.clone(), prefs.clone()));
    }
}

async fn sweep(store: DraftStore, prefs: Prefs) {
    for (name, json) in store.list().await.into_iter().flatten() {
        if serde_json::from_slice(json.as_bytes())
            .is_ok_and(|content: Content| prefs.was_removed(content.owner))
        {
            // A draft that stays is shown to nobody, and the next launch tries again.
            _ = store.replace(name, Some(json), None).await;
        }
    }
}

async fn list(store: DraftStore) -> Vec<DraftSummary> {
    let summary = |(name, json): (_, String)| {
        Some(DraftSummary::new(name, &serde_json::from_slice(json.as_bytes()).ok()?))
    };
    store.list().await.into_iter().flatten().filter_map(summary).collect()
}

fn keep_list(In(drafts): In<Vec<DraftSummary>>, mut stored: ResMut<StoredDrafts>) {
    (stored.drafts, stored.is_listing) = (drafts, false);
}

fn remind(
    stored: Res<StoredDrafts>,
    prefs: Res<Prefs>,
    home: Option<Res<Home>>,
    toast: Option<Res<Toast>>,
    mut commands: Commands,
) {
    if home.is_some() && toast.is_none() && stored.drafts.iter().any(|draft| draft.owner == prefs.me.slot) {
        commands.toast(t!("draft-waits"));
    }
}

/// Lists the drafts again for a screen that offers them.
pub fn refresh(
    page: Option<Res<DeckPage>>,
    mut written: MessageReader<Written>,
    mut stored: ResMut<StoredDrafts>,
    store: Res<DraftStore>,
    tasks: Res<Tasks>,
) {
    let is_needed = page.is_some_and(|page| page.part != DeckPart::Editor);
    let has_resumed = stored.resumed.borrow_and_update().has_changed();
    stored.is_outdated |= written.read().count() > 0 || has_resumed || !is_needed;
    if is_needed && !stored.is_listing && std::mem::take(&mut stored.is_outdated) {
        stored.is_listing = true;
        tasks.run(list(store.clone()), keep_list);
    }
}

impl StoredDrafts {
    /// The draft that is `open` comes first.
    pub fn all(&self, open: Option<&Draft>) -> Vec<DraftSummary> {
        let own = self.drafts.iter().filter(|it| it.owner == self.owner);
        let others = own.filter(|it| open.is_none_or(|open| open.name != it.name)).cloned();
        let first =
            open.filter(|it| it.has_changes()).map(|it| DraftSummary::new(it.name.clone(), &it.content));
        first.into_iter().chain(others).collect()
    }
}

/// Opens drafts in the editor.
#[derive(SystemParam)]
pub struct DraftOpener<'w, 's> {
    pub current: Option<Res<'w, Draft>>,
    pub prefs: Res<'w, Prefs>,
    store: Res<'w, DraftStore>,
    tasks: Res<'w, Tasks>,
    pub commands: Commands<'w, 's>,
}

impl DraftOpener<'_, '_> {
    /// Goes back to the editor with the current draft.
    pub fn resume(&mut self) {
        if let Some(draft) = &self.current {
            self.commands.run(to_editor(draft));
        }
    }

    /// Whether another draft may be opened. If that would lose the current one, the editor shows it instead.
    pub fn may_replace(&mut self) -> bool {
        let is_free = self.current.as_ref().is_none_or(|draft| !draft.has_changes() || draft.is_safe());
        if !is_free {
            self.resume();
            self.commands.toast(t!("save-or-discard-first"));
        }
        is_free
    }

    /// The caller has seen to it that the current draft is not lost.
    pub fn create_new(&mut self, page: &DeckPage, deck: DeckFile) {
        self.create(DeckSource::for_person(&self.prefs, &page.place).first(), new_deck(), deck);
    }

    /// The caller has seen to it that the current draft is not lost.
    pub fn create(&mut self, place: ServerRef, save: DeckSave, deck: DeckFile) {
        self.show(Draft::of_deck(
            &self.store,
            &self.tasks,
            Content::new(self.prefs.me.slot, place, save),
            deck,
        ));
    }

    fn show(&mut self, draft: Draft) {
        let to_editor = to_editor(&draft);
        self.commands.insert_resource(draft);
        self.commands.run(to_editor);
    }

    pub fn open(&mut self, name: String) {
        if self.current.as_ref().is_some_and(|draft| draft.name == name) {
            return self.resume();
        }
        let store = self.store.clone();
        self.tasks.run(async move { (name.clone(), store.read(name).await) }, restore);
    }
}

fn to_editor(draft: &Draft) -> Action {
    route::to(page_for(&draft.content.place, DeckPart::Editor))
}

fn restore(
    In((name, read)): In<(String, Result<Option<StoredDraft>, String>)>,
    home: Option<Res<Home>>,
    page: Option<Res<DeckPage>>,
    mut stored: ResMut<StoredDrafts>,
    mut opener: DraftOpener,
) {
    // The player may have gone on to something else meanwhile, or asked twice.
    let is_waiting = home.is_some() || page.is_some_and(|page| page.part != DeckPart::Editor);
    if !is_waiting || !opener.may_replace() {
        return;
    }
    stored.is_outdated = true;
    // A toast may say that this very draft is waiting.
    opener.commands.remove_resource::<Toast>();
    match read.transpose().map(|read| Draft::restore(&opener.store, &opener.tasks, name, read?)) {
        Some(Ok(draft)) if draft.content.owner == opener.prefs.me.slot => opener.show(draft),
        Some(Err(cause)) => opener.commands.toast(t!("file-not-read", cause = cause)),
        _ => {}
    }
}

fn open_address(address: If<Res<OtherAddress>>, mut commands: Commands) {
    let name = address.0.0.strip_prefix(ADDRESS).map(str::to_owned);
    commands.remove_resource::<OtherAddress>();
    commands
        .run(action(move |mut opener: DraftOpener| name.iter().for_each(|name| opener.open(name.clone()))));
}
