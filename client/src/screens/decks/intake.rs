//! Has the server read each file that is brought, one at a time, so that a bad one costs only itself.

use bevy::prelude::*;
use flipshift_protocol::{Deck, ListChoices, Preview, Refusal};

use super::{
    content::{Arrival, Serial, new_deck},
    draft::{Draft, cause, change, is_in_editor, may_upload, with_draft},
    lists,
    request::Request,
};
use crate::{
    net::{Api, Tasks},
    platform::{Attachment, FramePacer, PickedFile},
    screens::{
        dialog::{Dialog, Open},
        route::Screen,
        toast::Toast,
    },
    ui::{Action, Announcement},
};

/// Files are read ahead of their turn, so that the device can keep them, until the draft holds this much.
const MOST_BYTES_AHEAD: usize = 100 << 20;

pub fn take_files(world: &mut World) {
    let files: Vec<PickedFile> = world.resource_mut::<Messages<PickedFile>>().drain().collect();
    if files.is_empty() {
        return;
    }
    match world.resource::<Screen>().clone() {
        _ if is_in_editor(world) => {}
        Screen::Decks(_) if Draft::unsaved(world).is_some() => Draft::resume(world),
        Screen::Decks(page) if may_upload(world) => Draft::open(world, page.place, new_deck(), default()),
        _ => return world.insert_resource(Toast::new(t!("open-decks-first"))),
    }
    let is_for_a_side = world.get_resource::<Open>().is_some_and(|open| open.dialog == Dialog::Pair);
    let Some(draft) = world.get_resource_mut::<Draft>().map(Mut::into_inner) else { return };
    let form = draft.content.forms.iter().find(|form| form.serial == draft.shown);
    let side = form.filter(|_| is_for_a_side && files.len() == 1).map(|form| (form.serial, form.choosing));
    // A save that went through would take them away with the draft.
    draft.content.is_saving = false;
    for file in files {
        let serial = fastrand::u64(..);
        draft.content.waiting.push_back(Arrival { serial, name: file.name(), file: None, side });
        draft.intake.unread.insert(serial, file);
    }
}

pub fn work(world: &mut World) {
    with_draft(world, |world, draft| {
        if let Some(said) = upload(world, draft) {
            world.write_message_batch(said.map(Announcement));
            world.resource_mut::<FramePacer>().draw_again();
        }
        read_ahead(world, draft);
    });
}

/// Gives up the file whose turn it is.
pub fn cancel(serial: Serial) -> Action {
    change(move |draft| {
        if let Some(arrival) = take(draft, serial) {
            draft.content.leave_out(&arrival.name, t!("file-cancelled"));
        }
    })
}

fn take(draft: &mut Draft, serial: Serial) -> Option<Arrival> {
    let waiting = &mut draft.content.waiting;
    let arrival = waiting.remove(waiting.iter().position(|it| it.serial == serial)?)?;
    draft.intake.done += 1;
    Some(arrival)
}

fn read_ahead(world: &World, draft: &mut Draft) {
    let (waiting, intake) = (&draft.content.waiting, &mut draft.intake);
    if waiting.is_empty() {
        *intake = default();
    }
    let held: usize = waiting.iter().filter_map(|it| Some(draft.files.get(&it.file?)?.bytes().len())).sum();
    let may_read = intake.reading.is_none() && held < MOST_BYTES_AHEAD;
    let next = waiting.iter().find(|it| may_read && it.file.is_none());
    let Some((serial, file)) = next.and_then(|it| intake.unread.remove_entry(&it.serial)) else { return };
    intake.reading = Some(serial);
    Tasks::run(world, contents(file), move |world, read| {
        with_draft(world, |world, draft| {
            draft.intake.reading.take_if(|reading| *reading == serial);
            let Some(arrival) = draft.content.waiting.iter_mut().find(|it| it.serial == serial) else {
                return;
            };
            match read {
                Ok(file) => _ = draft.files.insert(*arrival.file.insert(file.id()), file),
                Err(why) => {
                    let said = take(draft, serial).map(|arrival| leave_out(draft, &arrival, why));
                    world.write_message_batch(said.map(Announcement));
                }
            }
        });
    });
}

async fn contents(file: PickedFile) -> Result<Attachment, String> {
    match file.read(Deck::MAX_FILE_BYTES).await {
        Ok(Some(bytes)) => Ok(Attachment::new(bytes)),
        Ok(None) => Err(t!("file-over", most = Deck::MAX_FILE_BYTES >> 20)),
        Err(cause) => Err(t!("file-not-read", cause = cause)),
    }
}

/// Gives something once a file has been dealt with: what a screen reader should say, if anything.
fn upload(world: &mut World, draft: &mut Draft) -> Option<Option<String>> {
    let first = draft.content.waiting.front().filter(|_| draft.may_send());
    draft.intake.upload.take_if(|(serial, _)| first.is_none_or(|first| first.serial != *serial));
    let (name, file) = first.and_then(|it| Some((it.name.clone(), draft.files.get(&it.file?)?.clone())))?;
    let (serial, sent) = (first?.serial, file.clone());
    let preview = move |api: Api| {
        let (name, file) = (name.clone(), sent.clone());
        async move { api.preview((&name, file.bytes()), &ListChoices::default()).await }
    };
    let upload =
        draft.intake.upload.get_or_insert_with(|| (serial, Request::new(&draft.content.place, preview)));
    let answer = upload.1.poll(world)?;
    draft.intake.upload = None;
    if answer.as_ref().is_err_and(|refusal| draft.ask_for_key(refusal)) {
        return None;
    }
    let arrival = take(draft, serial)?;
    Some(settle(draft, &arrival, file, answer).unwrap_or_else(|why| Some(leave_out(draft, &arrival, why))))
}

/// Fails with why the file is left out.
fn settle(
    draft: &mut Draft,
    arrival: &Arrival,
    file: Attachment,
    answer: Result<Preview, Refusal>,
) -> Result<Option<String>, String> {
    let preview = answer.map_err(|refusal| cause(&refusal))?;
    let Some((serial, side)) = arrival.side else {
        if preview.list.is_some() {
            lists::take_file(draft, arrival.name.clone(), file, preview);
            return Ok(None);
        }
        return draft.add(&arrival.name, &preview).map(Some);
    };
    let pair = preview.deck.pairs.first().map(|pair| draft.attach(pair));
    let picture = pair.and_then(|pair| pair.a.picture).ok_or_else(|| t!("file-no-picture"))?;
    let suggestion = preview.suggestions.into_iter().find(|it| it.pair == 0);
    draft.content.suggestions.extend(suggestion.map(|it| (picture, it.text)));
    let forms = draft.content.forms.iter_mut().filter(|form| form.serial == serial);
    forms.for_each(|form| form.pair.side_mut(side).picture = Some(picture));
    draft.form_problem = None;
    Ok(Some(t!("picture-on-card")))
}

fn leave_out(draft: &mut Draft, arrival: &Arrival, why: String) -> String {
    let note = draft.content.leave_out(&arrival.name, why);
    if arrival.side.is_some() {
        draft.form_problem = Some(note.clone());
    }
    note
}
