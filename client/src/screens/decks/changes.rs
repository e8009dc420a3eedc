//! Renaming and deleting. A deck has one such change under way at a time, which goes on from any screen,
//! and after the next launch.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_link::ServerRef;
use flipshift_protocol::{Deck, DeckLink, DeckUses, ErrorCode, Refusal, tidy};

use super::{activity, content::new_key, request::Request};
use crate::{
    net::{Api, DeckCache, DeckSave},
    platform::unix_time,
    prefs::{DeckChange, DeckRename, Prefs},
    screens::{
        card_choice,
        dialog::{self, Dialog, Open},
        forms::Form,
        leaving::confirm,
        presets,
        route::{self, DeckPage, DeckPart, Screen},
        toast::Toast,
    },
    ui::{Announcement, El, action, column, text, widgets::*},
    words::{labelled, listed, refused, sentences},
};

/// After this, a server is taken to be gone.
const TRIED_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

#[derive(Resource, Default)]
pub struct Changes {
    pending: Vec<Change>,
    /// What the delete in question would affect.
    uses: Option<Uses>,
}

pub struct Change {
    asked: DeckChange,
    /// It was asked for before this launch.
    is_resumed: bool,
    /// It gives the deck as it then is.
    request: Request<Option<Deck>>,
}

enum Uses {
    Asked(Request<DeckUses>),
    Known(DeckUses),
    Refused(String),
}

impl Changes {
    /// A change that was resumed has been warned of once already.
    pub fn is_idle(&self) -> bool {
        self.pending.iter().all(|change| change.is_resumed)
    }
}

pub fn pending(world: &World, link: DeckLink) -> Option<&Change> {
    world.resource::<Changes>().pending.iter().find(|change| change.asked.link == link)
}

impl Change {
    fn new(asked: DeckChange, is_resumed: bool) -> Self {
        let (link, rename) = (asked.link, asked.rename.clone());
        let request = Request::new(&asked.place, move |api: Api| send(api, link, rename.clone()));
        Self { asked, is_resumed, request }
    }

    pub fn view(&self) -> El {
        let link = self.asked.link;
        let words = if self.asked.rename.is_some() { t!("renaming") } else { t!("deleting") };
        let cancel = action(move |world| {
            world.resource_mut::<Changes>().pending.retain(|change| change.asked.link != link);
            forget(world, link);
            // It may have arrived all the same, and the page must show what is true.
            route::go(world, world.resource::<Screen>().clone());
        });
        column(8.0)
            .child(activity::view(words, self.request.share_sent(), Some(&self.request), cancel))
            .child(self.request.obstacle.as_ref().map(problem))
    }
}

async fn send(api: Api, link: DeckLink, rename: Option<DeckRename>) -> Result<Option<Deck>, Refusal> {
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

/// Takes up the changes that the last launch left unconfirmed.
pub fn resume(world: &mut World) {
    for asked in world.resource::<Prefs>().deck_changes.clone() {
        if unix_time().saturating_sub(Duration::from_secs(asked.since)) < TRIED_FOR {
            world.resource_mut::<Changes>().pending.push(Change::new(asked, true));
        } else {
            forget(world, asked.link);
            world.insert_resource(Toast::new(not_done(&asked)));
        }
    }
}

fn forget(world: &mut World, link: DeckLink) {
    world.resource_mut::<Prefs>().deck_changes.retain(|change| change.link != link);
}

fn not_done(change: &DeckChange) -> String {
    if change.rename.is_some() { t!("not-renamed") } else { t!("not-deleted") }
}

/// The deck whose page is shown.
pub fn page(world: &World) -> Option<(ServerRef, DeckLink)> {
    match world.resource::<Screen>() {
        Screen::Decks(DeckPage { place, part: DeckPart::Shown(link) }) => Some((place.clone(), *link)),
        _ => None,
    }
}

pub fn work(world: &mut World) {
    let mut changes = std::mem::take(&mut *world.resource_mut::<Changes>());
    let is_asking = world.get_resource::<Open>().is_some_and(|open| open.dialog == Dialog::DeleteDeck);
    changes.uses = page(world).filter(|_| is_asking).map(|(place, link)| {
        let ask = || Uses::Asked(Request::new(&place, move |api: Api| async move { api.uses(link).await }));
        match changes.uses.take().unwrap_or_else(ask) {
            Uses::Asked(mut request) => match request.poll(world) {
                Some(answer) => answer.map_or_else(|refusal| Uses::Refused(refused(&refusal)), Uses::Known),
                None => Uses::Asked(request),
            },
            answered => answered,
        }
    });
    changes.pending.retain_mut(|change| {
        let answer = change.request.poll(world);
        answer.map(|answer| finish(world, &change.asked, answer)).is_none()
    });
    world.insert_resource(changes);
}

fn finish(world: &mut World, change: &DeckChange, answer: Result<Option<Deck>, Refusal>) {
    forget(world, change.link);
    let is_watching = page(world).is_some_and(|(_, link)| link == change.link);
    match (answer, &change.rename) {
        (Ok(deck), rename) => {
            let said = if rename.is_some() { t!("renamed") } else { t!("deleted") };
            follow(world, &change.place, change.link, deck.as_ref());
            conclude(world, change.place.clone(), deck.map(|_| change.link), said, is_watching);
        }
        (Err(refusal), Some(DeckRename { title, .. })) if is_watching => {
            world.resource_mut::<DeckCache>().forget_link(change.link);
            ask_for_title(world, title.clone(), Some(refused(&refusal)));
        }
        (Err(refusal), _) => {
            world.insert_resource(Toast::new(sentences([not_done(change), refused(&refusal)])))
        }
    }
}

/// Has the game last chosen follow its deck, which is `now` another version or gone.
pub fn follow(world: &mut World, place: &ServerRef, link: DeckLink, now: Option<&Deck>) {
    let before = world.resource::<DeckCache>().own(place).iter().find(|it| it.link == link).map(|it| it.id);
    let rules = &mut world.resource_mut::<Prefs>().into_inner().game.rules;
    if let Some(cards) = rules.cards_mut().filter(|cards| before.is_some() && cards.deck == before) {
        match now.filter(|deck| deck.most_pairs >= 2) {
            Some(deck) => card_choice::take_up(cards, deck.id, deck.most_pairs, false),
            None => presets::put_deck_away(cards),
        }
    }
}

/// Shows whoever is watching the deck that has changed, or with no `link` the list. Anyone else is told.
pub fn conclude(
    world: &mut World,
    place: ServerRef,
    link: Option<DeckLink>,
    said: String,
    is_watching: bool,
) {
    world.resource_mut::<DeckCache>().forget_decks(&place);
    if is_watching {
        route::go(
            world,
            Screen::Decks(DeckPage { place, part: link.map_or(DeckPart::List, DeckPart::Shown) }),
        );
        world.write_message(Announcement(said));
    } else {
        world.insert_resource(Toast::new(labelled(t!("deck"), said)));
    }
}

fn begin(world: &mut World, place: ServerRef, link: DeckLink, rename: Option<DeckRename>) {
    if pending(world, link).is_none() {
        let asked = DeckChange { place, link, rename, since: unix_time().as_secs() };
        forget(world, link);
        world.resource_mut::<Prefs>().deck_changes.push(asked.clone());
        world.resource_mut::<Changes>().pending.push(Change::new(asked, false));
    }
}

pub fn ask_for_title(world: &mut World, title: String, problem: Option<String>) {
    dialog::show(world, Dialog::RenameDeck);
    let mut open = world.resource_mut::<Open>();
    (open.draft, open.problem) = (title, problem);
}

pub const RENAME: Form = Form {
    words: || [t!("decks-title"), t!("title"), t!("rename")],
    submit: |world, typed| {
        let title = Some(tidy(typed)).filter(|title| !title.is_empty()).ok_or_else(|| t!("type-a-title"))?;
        if title.chars().count() > Deck::MAX_TITLE_CHARACTERS {
            return Err(t!("reason-title_too_long", most = Deck::MAX_TITLE_CHARACTERS));
        }
        let Some((place, link)) = page(world) else { return Ok(()) };
        let base = world.resource::<DeckCache>().deck(link).and_then(|deck| Some(deck.as_ref().ok()?.id));
        begin(world, place, link, Some(DeckRename { title, key: new_key(), base }));
        Ok(())
    },
};

pub fn delete_question(world: &World) -> El {
    let delete = action(|world| {
        dialog::close(world);
        let Some((place, link)) = page(world) else { return };
        begin(world, place, link, None);
    });
    let detail = match &world.resource::<Changes>().uses {
        Some(Uses::Known(uses)) => [t!("delete-detail")].into_iter().chain(affected(uses)).collect(),
        Some(Uses::Refused(why)) => vec![t!("delete-detail"), t!("deck-uses-unknown", cause = why)],
        waiting => {
            let obstacle = if let Some(Uses::Asked(it)) = waiting { it.obstacle.as_ref() } else { None };
            return column(10.0)
                .key("waiting")
                .child(text(t!("deck-uses-asking"), BODY))
                .child(obstacle.map(problem));
        }
    };
    confirm(detail.join("\n\n"), t!("delete"), delete)
}

/// A sentence on the rooms and challenges that would lose their cards, if there are any.
fn affected(uses: &DeckUses) -> Option<String> {
    let rooms = uses.rooms.iter().map(|it| match &it.with[..] {
        [] => t!("deck-use-room", code = it.room.to_string()),
        with => t!(
            "deck-use-room-with",
            code = it.room.to_string(),
            names = listed(with.iter().map(String::as_str))
        ),
    });
    let challenges = uses
        .challenges
        .iter()
        .map(|it| t!("deck-use-challenge", title = &it.title, code = it.code.to_string()));
    let others = [
        (uses.other_rooms > 0).then(|| t!("deck-use-other-rooms", count = uses.other_rooms)),
        (uses.other_challenges > 0).then(|| t!("deck-use-other-challenges", count = uses.other_challenges)),
    ];
    let lines: String =
        challenges.chain(rooms).chain(others.into_iter().flatten()).map(|it| format!("\n• {it}")).collect();
    (!lines.is_empty()).then(|| t!("deck-uses") + &lines)
}
