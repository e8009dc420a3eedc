//! Printing, copying and exporting a deck, and what only its owner can do.

use flipshift_page_messages::DeviceDeck;
use flipshift_protocol::DeckFile;

use super::{GAP, Sources, Subject, plain, print};
use crate::{
    net::{DeckSave, DeckSource, ListedDeck},
    screens::{
        decks::{
            Draft, changes,
            content::new_deck,
            may_upload, place_of,
            stored_drafts::{DraftOpener, StoredDrafts},
        },
        prelude::*,
        setup,
    },
};

pub fn view(sources: &Sources, subject: &Subject) -> El {
    let &Subject { link, deck, listed, .. } = subject;
    let may_upload = may_upload(&subject.source, &sources.hosting.query);
    let open = |replaces| may_upload.then(|| open_in_editor(link, replaces));
    let for_anyone = row(GAP)
        .child(plain(None, t!("print"), action(print::begin)))
        .child(may_upload.then(|| plain(None, t!("copy-and-change"), open(false))))
        .child(plain(None, t!("export"), action(export)));
    let rename = may_upload.then(|| changes::ask_for_title(Form::new(&deck.title)));
    let is_saving = |draft: &Draft| draft.content.is_saving && draft.content.save.link == Some(link);
    let edit = row(GAP).child(plain(None, t!("edit"), open(true)));
    let changes = match listed.is_some_and(ListedDeck::is_own) {
        // A deck takes one change at a time, so they arrive in their order.
        _ if sources.changes.of_deck(link).is_some() => None,
        true if sources.prefs.me.is_borrowed() => Some(note(t!("deck-borrowed"))),
        true if sources.draft.as_deref().is_some_and(is_saving) => Some(edit),
        true => Some(edit.child(plain(None, t!("rename"), rename)).child(plain(
            None,
            t!("delete"),
            dialog::open(changes::confirm_delete),
        ))),
        false => listed.and_then(|it| it.copy).map(|copy| plain_button(t!("deck-unlist"), unlist(copy))),
    };
    column(GAP).child(for_anyone).child(changes)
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

/// Fetches the deck for a new draft, which is saved as a copy unless it `replaces` the deck. Then a draft that has
/// been begun is opened instead.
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
            if let Some(begun) = drafts.into_iter().find(|it| replaces && it.replaces.is_some_and(is_it)) {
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
