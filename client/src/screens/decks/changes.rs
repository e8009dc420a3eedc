//! Renaming and deleting. A deck has one such change under way at a time, which goes on from any screen,
//! and after the next launch.

use std::time::Duration;

use flipshift_page_messages::DeviceDeck;
use flipshift_protocol::{DeckUses, tidy};

use super::{page_for, place_of, progress, shows};
use crate::{
    net::{Api, DeckSave, DeckSource, DeviceSync},
    platform::unix_time,
    prefs::{DeckChange, DeckRename},
    screens::{prelude::*, setup},
};

/// A change is given up after this long, because its server is taken to be gone.
const TRIED_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

#[derive(Resource, Default)]
pub struct Changes {
    pending: Vec<Change>,
    /// What deleting the deck would affect, while the player is asked to confirm that.
    uses: Option<Uses>,
}

pub struct Change {
    asked: DeckChange,
    /// It was asked for before this launch, or before a switch of person.
    is_resumed: bool,
    /// It gives the deck as it then is.
    request: Request<Option<Deck>>,
}

enum Uses {
    Asked(Request<DeckUses>),
    Answered(Result<DeckUses, Refusal>),
}

impl Changes {
    pub fn of_deck(&self, link: DeckLink) -> Option<&Change> {
        self.pending.iter().find(|change| change.asked.link == link)
    }

    fn begin(&mut self, prefs: &mut Prefs, cache: &DeckCache, page: &DeckPage, rename: Option<DeckRename>) {
        if let Some(link) = page.link().filter(|&link| self.of_deck(link).is_none()) {
            let (place, since) = (place_of(page, prefs, cache), unix_time().as_secs());
            let asked = DeckChange { place, link, rename, since };
            forget(prefs, link);
            prefs.me.deck_changes.push(asked.clone());
            self.pending.push(Change::new(asked, false));
        }
    }

    /// A change that was resumed has been warned of once already.
    pub fn is_idle(&self) -> bool {
        self.pending.iter().all(|change| change.is_resumed)
    }
}

impl Change {
    fn new(asked: DeckChange, is_resumed: bool) -> Self {
        let (link, rename) = (asked.link, asked.rename.clone());
        let request = Request::new(&asked.place, move |api| send_change(api, link, rename.clone()));
        Self { asked, is_resumed, request }
    }

    pub fn view(&self) -> El {
        let link = self.asked.link;
        let words = if self.asked.rename.is_some() { t!("renaming") } else { t!("deleting") };
        let cancel = action(move |mut changes: ResMut<Changes>, mut prefs: ResMut<Prefs>| {
            changes.pending.retain(|change| change.asked.link != link);
            forget(&mut prefs, link);
        });
        // The request may have arrived all the same, so the page is fetched again.
        let cancel = both(cancel, route::reload());
        column(8.0)
            .child(progress::view(words, self.request.share_sent(), Some(&self.request), cancel))
            .child(self.request.last_error.as_ref().map(problem))
    }
}

async fn send_change(api: Api, link: DeckLink, rename: Option<DeckRename>) -> Result<Option<Deck>, Refusal> {
    match rename {
        Some(DeckRename { title, key, base }) => {
            api.rename(&DeckSave { key, link: Some(link), base }, title).await.map(Some)
        }
        None => match api.delete(link).await {
            Err(refusal) if refusal.code != ErrorCode::NoSuchDeck => Err(refusal),
            // An earlier try may have done it, and its answer been lost.
            _ => Ok(None),
        },
    }
}

/// Takes up the current person's changes that are unconfirmed. Anyone else's wait until they are back.
pub fn resume(mut prefs: ResMut<Prefs>, mut changes: ResMut<Changes>, mut commands: Commands) {
    *changes = default();
    for asked in prefs.me.deck_changes.clone() {
        if unix_time().saturating_sub(Duration::from_secs(asked.since)) < TRIED_FOR {
            changes.pending.push(Change::new(asked, true));
        } else {
            forget(&mut prefs, asked.link);
            commands.toast(not_done(&asked));
        }
    }
}

fn forget(prefs: &mut Prefs, link: DeckLink) {
    prefs.me.deck_changes.retain(|change| change.link != link);
}

fn not_done(change: &DeckChange) -> String {
    if change.rename.is_some() { t!("not-renamed") } else { t!("not-deleted") }
}

pub fn work(
    mut changes: ResMut<Changes>,
    page: Option<Res<DeckPage>>,
    open: Option<Res<OpenDialog>>,
    cache: Res<DeckCache>,
    mut http: Http,
    mut commands: Commands,
) {
    let asking = page.as_ref().filter(|_| open.is_some_and(|open| open.is(confirm_delete)));
    changes.uses = asking.and_then(|page| {
        let link =
            page.link().filter(|_| copy_of(page, &http.prefs, &cache).is_none_or(|it| it.is_on_server))?;
        let ask = || Uses::Asked(Request::new(&page.place, move |api| async move { api.uses(link).await }));
        let mut uses = changes.uses.take().unwrap_or_else(ask);
        if let Uses::Asked(request) = &mut uses
            && let Some(answer) = request.poll(&mut http)
        {
            uses = Uses::Answered(answer);
        }
        Some(uses)
    });
    changes.pending.retain_mut(|Change { asked, request, .. }| {
        let Some(answer) = request.poll(&mut http) else { return true };
        commands.run(finish(asked, answer, shows(&page, DeckPart::Details(asked.link))));
        false
    });
}

/// The device's copy of the deck that is shown.
fn copy_of<'a>(page: &DeckPage, prefs: &Prefs, cache: &'a DeckCache) -> Option<&'a DeviceDeck> {
    cache.find(&DeckSource::for_person(prefs, &page.place), page.link()?)?.copy
}

fn finish(change: &DeckChange, answer: Result<Option<Deck>, Refusal>, is_watching: bool) -> Action {
    let link = change.link;
    let report = match (answer, &change.rename) {
        (Ok(deck), rename) => {
            let said = if rename.is_some() { t!("renamed") } else { t!("deleted") };
            report_done(change.place.clone(), Some(link), deck, said, is_watching)
        }
        (Err(refusal), Some(rename)) if is_watching => both(
            edit(move |cache: &mut DeckCache| cache.forget_link(link)),
            ask_for_title(Form { text: rename.title.clone(), problem: Some(refused(&refusal)) }),
        ),
        (Err(refusal), _) => Toast::new(sentences([not_done(change), refused(&refusal)])).show(),
    };
    both(edit(move |prefs: &mut Prefs| forget(prefs, link)), report)
}

/// Follows a save, a rename or a delete, which leaves no `deck`. A player who is watching goes to the deck's
/// details or to the list, and any other gets a toast.
pub fn report_done(
    place: ServerRef,
    link: Option<DeckLink>,
    deck: Option<Deck>,
    said: String,
    is_watching: bool,
) -> Action {
    action(
        move |mut cache: ResMut<DeckCache>,
              mut prefs: ResMut<Prefs>,
              mut sync: ResMut<DeviceSync>,
              mut commands: Commands| {
            let page =
                page_for(&place, link.filter(|_| deck.is_some()).map_or(DeckPart::List, DeckPart::Details));
            let source = DeckSource::for_person(&prefs, &page.place);
            prefs.me.is_new = false;
            if source == DeckSource::DeviceThenServer {
                prefs.me.has_unsent = true;
                sync.request();
            }
            // The game last chosen follows its deck.
            let before = link.and_then(|link| cache.find(&source, link)).map(|it| it.summary.id);
            if let Some(cards) =
                prefs.me.game.rules.cards_mut().filter(|it| before.is_some() && it.deck == before)
            {
                match deck.as_ref().filter(|deck| deck.most_pairs >= 2) {
                    Some(deck) => {
                        let split = cards.split && deck.sides_differ();
                        setup::cards::use_deck(cards, deck.id, deck.most_pairs, false);
                        cards.split = split;
                    }
                    None => setup::presets::remove_deck(cards),
                }
            }
            cache.forget_decks(&page.place);
            if is_watching {
                commands.run(route::to(page));
                commands.write_message(Announcement(said.clone()));
            } else {
                commands.toast(labelled(t!("deck"), &said));
            }
        },
    )
}

pub fn ask_for_title(form: Form) -> Action {
    let view = |form: Res<Form>| {
        (t!("rename-title"), form.view([t!("decks-title"), t!("title"), t!("rename")], rename))
    };
    Dialog::new(view).with(form).open()
}

fn rename(
    form: Res<Form>,
    page: Res<DeckPage>,
    cache: Res<DeckCache>,
    mut changes: ResMut<Changes>,
    mut prefs: ResMut<Prefs>,
) -> Result<(), String> {
    let title = Some(tidy(&form.text)).filter(|title| !title.is_empty()).ok_or_else(|| t!("type-a-title"))?;
    if title.chars().count() > Deck::MAX_TITLE_CHARACTERS {
        return Err(t!("reason-title_too_long", most = Deck::MAX_TITLE_CHARACTERS));
    }
    let base = page.link().and_then(|link| cache.loaded(link)).map(|deck| deck.id);
    changes.begin(&mut prefs, &cache, &page, Some(DeckRename { title, key: platform::new_key(), base }));
    Ok(())
}

fn delete(
    page: Res<DeckPage>,
    cache: Res<DeckCache>,
    mut changes: ResMut<Changes>,
    mut prefs: ResMut<Prefs>,
) {
    changes.begin(&mut prefs, &cache, &page, None);
}

pub fn confirm_delete(
    changes: Res<Changes>,
    page: Res<DeckPage>,
    prefs: Res<Prefs>,
    cache: Res<DeckCache>,
) -> (String, El) {
    let ask = |detail| {
        (t!("delete-title"), confirm::keep_or(detail, t!("delete"), both(dialog::close(), action(delete))))
    };
    let copy = copy_of(&page, &prefs, &cache);
    let uses = match &changes.uses {
        _ if copy.is_some_and(|it| !it.is_on_server) => return ask(t!("delete-detail-device")),
        Some(Uses::Asked(request)) if copy.is_some() && request.last_error.is_some() => {
            Some(t!("delete-offline"))
        }
        Some(Uses::Answered(Ok(uses))) => affected(uses),
        Some(Uses::Answered(Err(refusal))) => Some(t!("deck-uses-unknown", cause = refused(refusal))),
        waiting => {
            let last_error = if let Some(Uses::Asked(it)) = waiting { it.last_error.as_ref() } else { None };
            let content = column(10.0).key("waiting").child(text(t!("deck-uses-asking"), BODY));
            return (t!("delete-title"), content.child(last_error.map(problem)));
        }
    };
    ask(t!("delete-detail") + &uses.map(|uses| format!("\n\n{uses}")).unwrap_or_default())
}

/// A sentence on the rooms and challenges that would lose their cards, if there are any.
fn affected(uses: &DeckUses) -> Option<String> {
    let rooms = uses.rooms.iter().map(|it| match (it.room.as_str(), &it.with[..]) {
        (code, []) => t!("deck-use-room", code = code),
        (code, with) => {
            t!("deck-use-room-with", code = code, names = listed(with.iter().map(String::as_str)))
        }
    });
    let challenges =
        uses.challenges.iter().map(|it| t!("deck-use-challenge", title = &it.title, code = it.code.as_str()));
    let others = [
        (uses.other_rooms > 0).then(|| t!("deck-use-other-rooms", count = uses.other_rooms)),
        (uses.other_challenges > 0).then(|| t!("deck-use-other-challenges", count = uses.other_challenges)),
        (uses.homework > 0).then(|| t!("deck-use-homework", count = uses.homework)),
    ];
    let lines: String =
        challenges.chain(rooms).chain(others.into_iter().flatten()).map(|it| format!("\n• {it}")).collect();
    (!lines.is_empty()).then(|| t!("deck-uses") + &lines)
}
