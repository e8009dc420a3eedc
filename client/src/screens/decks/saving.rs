//! Saves the draft, and asks first where that would leave something out or overwrite a later version.

use super::{Changes, Draft, changes, content::new_deck, draft::SavedDeck, shows};
use crate::screens::prelude::*;

/// Of the things that a save would leave out, this many are named.
const MAX_NAMED: usize = 4;

pub fn begin(draft: Res<Draft>, mut commands: Commands) {
    let asks_first = draft.conflict.is_some() || draft.content.has_unfinished();
    commands.run(if asks_first { dialog::open(question) } else { save_after(|_| {}) });
}

fn save_after(change: fn(&mut Draft)) -> Action {
    let save = Draft::edit(move |draft| {
        change(draft);
        (draft.content.is_saving, draft.conflict, draft.problem) = (true, None, None);
    });
    both(save, dialog::close())
}

fn question(draft: Res<Draft>) -> (String, El) {
    let unfinished = unfinished(&draft).map(|words| text(words, BODY));
    if draft.conflict.is_none() {
        let content = column(10.0)
            .child(unfinished)
            .child(button(Tone::Primary, None, t!("go-on-editing"), dialog::close()).preferred())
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
    let forms = [&content.next].into_iter().filter(|row| !row.is_blank()).map(|row| row.title());
    let lists = content.lists.iter().filter(|list| !list.is_blank()).map(|list| list.title());
    let mut names: Vec<_> =
        forms.chain(lists).chain(content.waiting.iter().map(|it| it.name.clone())).collect();
    if names.len() > MAX_NAMED {
        let more = names.drain(MAX_NAMED - 1..).count();
        names.push(t!("more-unfinished", count = more));
    }
    (!names.is_empty()).then(|| t!("unfinished-detail", names = listed(names.iter().map(String::as_str))))
}

pub fn work(
    If(mut draft): If<ResMut<Draft>>,
    changes: Res<Changes>,
    page: Option<Res<DeckPage>>,
    open: Option<Res<OpenDialog>>,
    mut http: Http,
    mut commands: Commands,
) {
    let Some(answer) = poll(&mut http, &changes, &mut draft) else { return };
    (draft.saving, draft.content.is_saving) = (None, false);
    let is_watching = shows(&page, DeckPart::Editor);
    match answer {
        Ok((link, deck)) => {
            draft.remove(&mut commands);
            let place = draft.content.place.clone();
            commands.run(changes::report_done(place, link, Some(deck), t!("saved"), is_watching));
        }
        Err(refusal) => {
            draft.conflict = refusal.value("latest").filter(|_| refusal.has_reason("deck_changed"));
            draft.problem = Some(refused(&refusal));
            draft.ask_for_key(&refusal);
            if !is_watching {
                commands.toast(t!("not-saved", cause = refused(&refusal)));
            } else if draft.conflict.is_some() && open.is_none() {
                commands.run(dialog::open(question));
            }
        }
    }
    http.pacer.draw_again();
}

fn poll(http: &mut Http, changes: &Changes, draft: &mut Draft) -> Option<Result<SavedDeck, Refusal>> {
    let content = &draft.content;
    if !content.is_saving {
        draft.saving = None;
    } else if draft.saving.is_none()
        // The key must outlast a crash before the server sees it, and another tab may have saved with it.
        && draft.is_written()
        && content.save.link.is_none_or(|link| changes.of_deck(link).is_none())
    {
        let all = (draft.to_file(), content.save.clone());
        draft.saving = Some(Request::new(&content.place, move |api| {
            let (file, save) = all.clone();
            async move {
                let saved = api.save(&file, &save).await?;
                // Only the list of decks has the link. If that cannot be fetched, the deck is saved all the same.
                let list = api.list().await.unwrap_or_default();
                Ok((list.decks.iter().find(|it| it.id == saved.id).map(|it| it.link), saved))
            }
        }));
    }
    draft.saving.as_mut()?.poll(http)
}
