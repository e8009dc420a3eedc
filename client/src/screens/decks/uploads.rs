//! Tells what has come of uploading the device's decks, and keeps the screen on a deck whose link that changes.

use flipshift_page_messages::{DeviceDeck, UploadState};

use crate::{
    net::DeviceSync,
    screens::{prelude::*, setup},
};

#[derive(Resource, Default)]
pub struct UploadNews {
    /// The titles of decks that have become two, each until its owner has read that.
    conflicts: Vec<(PlayerSlot, String)>,
    /// The current person.
    reader: PlayerSlot,
    /// The versions whose refusal has been told.
    refused: Vec<DeckId>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<UploadNews>()
        .on_switch(|mut news: ResMut<UploadNews>| news.refused.clear())
        .add_systems(Update, (tell, follow_new_names).in_set(FrameStep::Route));
}

fn tell(
    sync: Res<DeviceSync>,
    cache: Res<DeckCache>,
    page: Option<Res<DeckPage>>,
    prefs: Res<Prefs>,
    mut news: ResMut<UploadNews>,
    mut runs: Local<u64>,
    mut commands: Commands,
) {
    let mut lines = Vec::new();
    news.reader = prefs.me.slot;
    if std::mem::replace(&mut *runs, sync.runs()) != sync.runs() {
        for owner in prefs.people().map(|person| person.slot) {
            for title in sync.report_on(owner).into_iter().flat_map(|report| &report.conflicts) {
                if !news.conflicts.contains(&(owner, title.clone())) {
                    lines.extend((owner == news.reader).then(|| conflict(title)));
                    news.conflicts.push((owner, title.clone()));
                }
            }
        }
    }
    for deck in cache.on_device().into_iter().flat_map(|list| &list.decks) {
        if matches!(deck.state, UploadState::Refused(_)) && !news.refused.contains(&deck.summary.id) {
            news.refused.push(deck.summary.id);
            lines.push(setup::cards::why_unsent(deck));
        }
    }
    match page {
        _ if lines.is_empty() => {}
        // These pages show it themselves.
        Some(page) if page.part != DeckPart::Editor => {
            _ = commands.write_message(Announcement(sentences(lines)))
        }
        _ => commands.insert_resource(Toast::new(sentences(lines)).important()),
    }
}

/// A deck gets the server's link and id when it is uploaded.
fn follow_new_names(page: Option<ResMut<DeckPage>>, mut cache: ResMut<DeckCache>, mut prefs: ResMut<Prefs>) {
    let Some(list) = cache.on_device() else { return };
    if let Some(chosen) = prefs.me.game.deck()
        && let Some(DeviceDeck { summary, .. }) = list.find(chosen).filter(|it| it.summary.id != chosen)
        && let Some(cards) = prefs.me.game.rules.cards_mut()
    {
        setup::cards::use_version(cards, summary.id, summary.most_pairs);
    }
    if let Some(mut page) = page
        && let Some(old) = page.link()
        && let Some(new) = list.find(old.into()).filter(|it| it.is_own).map(|it| it.summary.link)
        && new != old
    {
        page.part = DeckPart::Details(new);
        cache.relink(old, new);
    }
}

fn conflict(title: &str) -> String {
    t!("deck-became-two", title = title)
}

impl UploadNews {
    pub fn view(&self) -> Option<El> {
        let reader = self.reader;
        let read = edit(move |news: &mut Self| news.conflicts.retain(|(owner, _)| *owner != reader));
        let own = self.conflicts.iter().filter(|(owner, _)| *owner == reader);
        let lines: Vec<_> = own.map(|(_, title)| text(conflict(title), BODY)).collect();
        (!lines.is_empty()).then(|| panel().gap(8.0).children(lines).child(plain_button(t!("got-it"), read)))
    }
}

/// Why the server has not taken a deck, with a way to offer it again.
pub fn refusal(deck: &DeviceDeck) -> Option<El> {
    let UploadState::Refused(refusal) = &deck.state else { return None };
    let again = match refusal.code {
        ErrorCode::KeyNeeded => plain_button(t!("enter-key"), ask_for_key()),
        _ => plain_button(t!("try-again"), action(send_again)),
    };
    Some(column(8.0).child(problem(setup::cards::why_unsent(deck))).child(again))
}

fn send_again(mut sync: ResMut<DeviceSync>, mut commands: Commands) {
    sync.request_thorough();
    commands.toast(t!("deck-uploading"));
}

fn ask_for_key() -> Action {
    fn keep(form: Res<Form>, mut prefs: ResMut<Prefs>, mut commands: Commands) -> Result<(), String> {
        prefs.keep_create_key(&ServerRef::Own, form.text.trim());
        commands.run(action(send_again));
        Ok(())
    }
    let view =
        |form: Res<Form>| (t!("enter-key"), form.view([t!("servers-key"), t!("key"), t!("use-it")], keep));
    Dialog::new(view).with(Form::default()).open()
}
