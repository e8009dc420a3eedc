//! Saves the draft, and asks first where that would leave something out or overwrite a later version.

use bevy::prelude::*;
use flipshift_protocol::{Deck, DeckLink, Refusal};

use super::{
    changes,
    content::new_deck,
    draft::{Draft, is_in_editor, with_draft},
    request::Request,
};
use crate::{
    net::Api,
    platform::FramePacer,
    screens::{
        dialog::{self, Dialog, Open},
        toast::Toast,
    },
    ui::{Action, El, action, column, text, widgets::*},
    words::{listed, refused},
};

/// Of the things that a save would leave out, this many are named.
const MOST_NAMED: usize = 4;

pub fn begin(world: &mut World) {
    match with_draft(world, |_, draft| draft.conflict.is_some() || draft.content.has_unfinished()) {
        Some(true) => dialog::show(world, Dialog::SaveDeck),
        _ => save_after(|_| {})(world),
    }
}

fn save_after(change: fn(&mut Draft)) -> Action {
    action(move |world| {
        with_draft(world, |_, draft| {
            change(draft);
            (draft.content.is_saving, draft.conflict, draft.problem) = (true, None, None);
        });
        dialog::close(world);
    })
}

pub fn question(draft: &Draft) -> (String, El) {
    let unfinished = unfinished(draft).map(|words| text(words, BODY));
    if draft.conflict.is_none() {
        let content = column(10.0)
            .child(unfinished)
            .child(button(Tone::Primary, None, t!("go-on-editing"), action(dialog::close)).preferred())
            .child(button(Tone::Danger, None, t!("save-the-rest"), save_after(|_| {})).delay_input());
        return (t!("unfinished-title"), content);
    }
    let both = save_after(|draft| draft.content.save = new_deck());
    let replace = save_after(|draft| draft.content.save.base = draft.conflict.or(draft.content.save.base));
    let content = column(10.0)
        .delay_input()
        .child(text(t!("conflict-detail"), BODY))
        .child(unfinished)
        .child(button(Tone::Primary, None, t!("keep-both"), both).preferred())
        .child(button(Tone::Danger, None, t!("replace-with-mine"), replace));
    (t!("conflict-title"), content)
}

fn unfinished(draft: &Draft) -> Option<String> {
    let content = &draft.content;
    let forms = content.unfinished_forms().map(|form| form.title());
    let lists = content.lists.iter().filter(|list| !list.is_blank()).map(|list| list.title());
    let mut names: Vec<_> =
        forms.chain(lists).chain(content.waiting.iter().map(|it| it.name.clone())).collect();
    if names.len() > MOST_NAMED {
        let more = names.drain(MOST_NAMED - 1..).count();
        names.push(t!("more-unfinished", count = more));
    }
    (!names.is_empty()).then(|| t!("unfinished-detail", names = listed(names.iter().map(String::as_str))))
}

pub fn work(world: &mut World) {
    let Some(answer) = with_draft(world, send).flatten() else { return };
    let draft = world.resource_mut::<Draft>().into_inner();
    (draft.saving, draft.content.is_saving) = (None, false);
    match answer {
        Ok((link, deck)) => {
            let place = draft.content.place.clone();
            let is_watching = is_in_editor(world);
            Draft::remove(world);
            link.into_iter().for_each(|link| changes::follow(world, &place, link, Some(&deck)));
            changes::conclude(world, place, link, t!("saved"), is_watching);
        }
        Err(refusal) => {
            let conflict = refusal.reason.as_ref().filter(|it| it.key == "deck_changed");
            draft.conflict = conflict.and_then(|it| it.values.get("latest")?.as_str()?.parse().ok());
            let why = refused(&refusal);
            draft.problem = Some(why.clone());
            draft.ask_for_key(&refusal);
            let has_conflict = draft.conflict.is_some();
            if !is_in_editor(world) {
                world.insert_resource(Toast::new(t!("not-saved", cause = why)));
            } else if has_conflict && !world.contains_resource::<Open>() {
                dialog::show(world, Dialog::SaveDeck);
            }
        }
    }
    world.resource_mut::<FramePacer>().draw_again();
}

fn send(world: &mut World, draft: &mut Draft) -> Option<Result<(Option<DeckLink>, Deck), Refusal>> {
    let content = &draft.content;
    if !content.is_saving {
        draft.saving = None;
    } else if draft.saving.is_none()
        // The key must outlast a crash before the server sees it, and another tab may have saved with it.
        && draft.is_written()
        && content.save.link.is_none_or(|link| changes::pending(world, link).is_none())
    {
        let all = (draft.to_file(), content.save.clone());
        draft.saving = Some(Request::new(&content.place, move |api: Api| {
            let (file, save) = all.clone();
            async move {
                let saved = api.save(&file, &save).await?;
                // Only the list has its link. Without that, it is saved all the same.
                let list = api.list().await.unwrap_or_default();
                Ok((list.decks.iter().find(|it| it.id == saved.id).map(|it| it.link), saved))
            }
        }));
    }
    draft.saving.as_mut()?.poll(world)
}
