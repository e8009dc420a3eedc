//! One deck, for its owner or for someone with its link: a sample of it, and what can be done with it.

use flipshift_page_messages::{DeviceDeck, UploadState};
use flipshift_protocol::DeckFile;

use super::{
    Draft,
    changes::{self, Changes},
    content::new_deck,
    may_upload,
    pair_grid::{self, PairArt},
    place_of,
    stored_drafts::{DraftOpener, StoredDrafts},
    uploads::{self, UploadNews},
};
use crate::{
    net::{DeckSave, DeckSource, ListedDeck},
    platform::{Clipboard, OwnServer},
    screens::{pending, prelude::*, setup, share},
    ui::CopyFailed,
    words::link_copied,
};

pub const SAMPLES: usize = 6;

#[derive(SystemParam)]
pub struct Details<'w> {
    page: Res<'w, DeckPage>,
    cache: Res<'w, DeckCache>,
    changes: Res<'w, Changes>,
    draft: Option<Res<'w, Draft>>,
    prefs: Res<'w, Prefs>,
    news: Res<'w, UploadNews>,
    hosting: Hosting<'w>,
    viewport: Res<'w, Viewport>,
}

pub fn view(details: Details) -> Option<El> {
    let Details { page, cache, viewport, .. } = &details;
    let link = page.link()?;
    let source = DeckSource::for_person(&details.prefs, &page.place);
    let listed = cache.find(&source, link);
    // The device answers at once, and what it says decides which buttons there are.
    let is_listed = !source.has_device() || cache.has_heard_device();
    let home = button(Tone::Primary, None, t!("home"), route::home());
    let (title, body) = match cache.deck(link).filter(|_| is_listed) {
        Some(Ok(deck)) => (deck.title.clone(), details.about(&source, link, deck, listed)),
        Some(Err(refusal)) => (t!("deck"), panel().child(text(refused(refusal), BODY)).child(home)),
        None => (t!("deck"), pending::view(None, t!("fetching-deck"))),
    };
    let back = if listed.is_some() { route::back() } else { route::home() };
    Some(frame::titled_page(viewport, title, back, column(12.0).child(details.news.view()).child(body)))
}

fn plain(symbol: Option<icons::Icon>, label: String, act: impl Into<Option<Action>>) -> El {
    button(Tone::Plain, symbol, label, act).pad(4.0, 0.0).grow()
}

impl Details<'_> {
    fn about(&self, source: &DeckSource, link: DeckLink, deck: &Deck, listed: Option<ListedDeck>) -> El {
        let (is_own, copy) = (listed.is_some_and(ListedDeck::is_own), listed.and_then(|it| it.copy));
        let (count, most) = (deck.pairs.len(), usize::from(deck.most_pairs));
        let size = match most {
            ..2 => t!("deck-unplayable", pairs = count),
            _ if most < count.min((*CardRules::PAIRS.end()).into()) => {
                t!("deck-look-alike", pairs = count, most = most)
            }
            _ => t!("pairs", pairs = count),
        };
        let samples = (1..).zip(&deck.pairs).take(SAMPLES).map(|(number, pair)| {
            let sides = Side::BOTH
                .map(|side| self.cache.art(pair.side(side), number).in_language(deck.languages.of(side)));
            PairArt { number, sides, change: None }
        });
        let may_upload = may_upload(source, &self.hosting.query);
        let may_change = is_own && !self.prefs.me.is_borrowed();
        let edit = may_upload.then(|| open_in_editor(link, may_change));
        let rename = may_upload.then(|| changes::ask_for_title(Form::new(&deck.title)));
        let pending = self.changes.of_deck(link);
        let is_saving = |draft: &Draft| draft.content.is_saving && draft.content.save.link == Some(link);
        let changes = match is_own {
            // A deck takes one change at a time, so they arrive in their order.
            _ if pending.is_some() => row(8.0),
            true if !may_change => column(8.0)
                .child(edit.map(|copy| plain_button(t!("make-a-copy"), copy)))
                .child(note(t!("deck-borrowed"))),
            true if self.draft.as_deref().is_some_and(is_saving) => {
                row(8.0).child(plain(None, t!("edit"), edit))
            }
            true => row(8.0)
                .child(plain(None, t!("edit"), edit))
                .child(plain(None, t!("rename"), rename))
                .child(plain(None, t!("delete"), dialog::open(changes::confirm_delete))),
            false => row(8.0)
                .child(edit.map(|copy| plain(None, t!("make-it-mine"), copy)))
                .child(copy.map(|copy| plain(None, t!("deck-unlist"), unlist(copy)))),
        };
        let is_guest = self.hosting.query.as_ref().is_some_and(|query| query.status().invited_only);
        let share = match copy.map(|copy| &copy.state) {
            _ if platform::is_static_site() => None,
            // A copy is a new deck, so it is uploaded.
            Some(UploadState::Kept) => {
                Some(plain(None, t!("make-a-copy"), may_upload.then(|| open_in_editor(link, false))))
            }
            Some(UploadState::Pending | UploadState::Refused(_)) => {
                Some(plain(Some(icons::LINK), t!("copy-link"), setup::cards::explain_unsent(link.into())))
            }
            Some(UploadState::Sent) | None => Some(self.copy_button(link)),
        };
        panel()
            .gap(8.0)
            .child(copy.and_then(uploads::refusal))
            .child(pending.map(changes::Change::view))
            .child((most >= 2 && !is_guest).then(|| ways_to_play(deck)))
            .child(is_guest.then(|| note(t!("deck-at-friends"))))
            .child(note(tags([Some(size), copy.and_then(setup::cards::unsent_tag)])))
            .child(pair_grid::view(&self.viewport, frame::panel_width(&self.viewport), samples))
            .child(row(8.0).child(share).child(plain(None, t!("export"), action(export))))
            .child(changes)
    }

    fn copy_button(&self, link: DeckLink) -> El {
        let button = |act: Option<Action>| plain(Some(icons::LINK), t!("copy-link"), act);
        if net::is_embedded(&self.page.place) {
            return button(Some(host_and_copy(link)));
        }
        let Some(server) = self.hosting.query_address() else { return button(None) };
        button(Some(Toast::new(link_copied(server.reach())).show()))
            .role(Role::System(SystemAction::Copy(server.deck(link))))
    }
}

fn ways_to_play(deck: &Deck) -> El {
    let (id, most_pairs, has_words) = (deck.id, deck.most_pairs, deck.has_words());
    let choose = action(move |page: Res<DeckPage>, mut prefs: ResMut<Prefs>| {
        let last = Some(prefs.me.game.clone()).filter(|game| game.rules.cards().is_some());
        let mut game = last.unwrap_or(Settings::new(Rules::Memory(default())));
        if let Some(cards) = game.rules.cards_mut() {
            setup::cards::use_deck(cards, id, most_pairs, has_words);
        }
        prefs.me.choose_game(game, &page.place);
    });
    let invite = action(|page: Res<DeckPage>, prefs: Res<Prefs>, mut commands: Commands| {
        commands.run(connect(plans::for_friends(
            &prefs,
            page.place.clone(),
            plans::setup(&prefs.me.game, 2),
        )));
        commands.insert_resource(share::CopyWhenReady);
    });
    let friend =
        button(Tone::Primary, Some(icons::FRIENDS), t!("play-a-friend"), both(choose.clone(), invite));
    let other =
        |symbol, label, screen: Route| plain(Some(symbol), label, both(choose.clone(), route::to(screen)));
    let challenge = both(choose.clone(), setup::cards::if_uploaded(ChallengeSetup::open()));
    let challenge = plain(Some(icons::FLAG), t!("challenge-with-deck"), challenge);
    let with_others = row(8.0).child(friend.pad(4.0, 0.0).grow().preferred()).child(challenge);
    let computer = other(icons::BOT, t!("computer"), AgainstComputer.into());
    let alone = other(icons::PERSON, t!("alone"), Alone.into()).spoken_as(t!("play-alone"));
    column(8.0)
        .child((!platform::is_static_site()).then_some(with_others))
        .child(row(8.0).child(computer.spoken_as(t!("play-the-computer"))).child(alone))
}

/// Takes a deck that was only played off the person's list.
fn unlist(deck: &DeviceDeck) -> Action {
    let names = deck.names.clone();
    let forget = edit(move |prefs: &mut Prefs| {
        prefs.me.played_decks.retain(|played| !names.contains(played));
        let chosen =
            prefs.me.game.rules.cards_mut().filter(|it| it.deck.is_some_and(|id| names.contains(&id)));
        chosen.into_iter().for_each(setup::presets::remove_deck);
    });
    both(forget, route::back())
}

/// A link to this computer leads nowhere until its server is open to friends, as it is for a game.
fn host_and_copy(link: DeckLink) -> Action {
    let copy = move |In(dialled): In<Result<_, String>>,
                     hosting: Hosting,
                     mut clipboard: ResMut<Clipboard>,
                     mut commands: Commands| {
        match dialled.map(|dialled| hosting.own_address().unwrap_or(dialled)) {
            Ok(url) if platform::copy(&mut clipboard, &url.deck(link)) => {
                commands.toast(link_copied(url.reach()))
            }
            Ok(_) => _ = commands.write_message(CopyFailed),
            Err(cause) => commands.toast(t!("no-link-made", cause = cause)),
        }
    };
    action(move |server: Res<OwnServer>, tasks: Res<Tasks>| {
        let server = server.clone();
        tasks.run(async move { server.address(true).await }, copy);
    })
}

/// Opens the draft of this deck if there is one, and otherwise fetches the deck for a new draft. Unless that
/// `replaces` the deck, it is saved as a copy.
fn open_in_editor(link: DeckLink, replaces: bool) -> Action {
    type Fetched = Result<(ServerRef, DeckId, DeckFile), Refusal>;
    let begin = move |In(answer): In<Fetched>, page: Res<DeckPage>, mut opener: DraftOpener| match answer {
        // The player may have gone on to something else meanwhile.
        _ if page.link() != Some(link) => {}
        Ok(_) if !opener.may_replace() => {}
        Ok((place, base, deck)) => {
            opener.commands.remove_resource::<Toast>();
            match replaces {
                true => {
                    opener.create(place, DeckSave { link: Some(link), base: Some(base), ..new_deck() }, deck)
                }
                false => opener.create_new(&page, deck),
            }
        }
        Err(refusal) => opener.commands.toast(refused(&refusal)),
    };
    action(
        move |page: Res<DeckPage>,
              (stored, cache): (Res<StoredDrafts>, Res<DeckCache>),
              http: Http,
              mut opener: DraftOpener| {
            let (drafts, source) =
                (stored.all(opener.current.as_deref()), DeckSource::for_person(&http.prefs, &page.place));
            let is_it =
                |other| other == link || cache.find(&source, other).is_some_and(|it| it.summary.link == link);
            if let Some(begun) = drafts.into_iter().find(|it| it.replaces.is_some_and(is_it)) {
                return opener.open(begun.name);
            }
            opener.commands.toast(t!("opening-deck"));
            let place = place_of(&page, &http.prefs, &cache);
            let api = if replaces { http.api(&place) } else { source.api(&http) };
            // In this order, a save in between makes a needless question, and is never overwritten.
            let fetch =
                async move { Ok((place, api.deck(&link.to_string()).await?.id, api.export(link).await?)) };
            http.tasks.run(fetch, begin);
        },
    )
}

fn export(page: Res<DeckPage>, http: Http) {
    let Some(link) = page.link() else { return };
    let api = DeckSource::for_person(&http.prefs, &page.place).api(&http);
    let save = async move {
        let deck = api.export(link).await.map_err(|refusal| refused(&refusal))?;
        let saved = platform::save_file(deck.file_name(), deck.to_json().into_bytes()).await;
        saved.map_err(|cause| t!("not-saved", cause = cause))
    };
    http.tasks.run(save, |In(saved): In<Result<bool, String>>, mut commands: Commands| match saved {
        Ok(true) => commands.toast(t!("exported")),
        Ok(false) => {}
        Err(why) => commands.toast(why),
    });
}
