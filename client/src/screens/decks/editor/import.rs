//! Uploads the player's files one at a time, so that a bad file costs only itself.

use super::pair_form;
use crate::{
    net::DeckSource,
    platform::{Attachment, PickedFile},
    screens::{
        decks::{
            draft::{Draft, PendingFile, Serial, cause},
            lists, may_upload,
            stored_drafts::DraftOpener,
        },
        prelude::*,
    },
};

/// Files are read ahead of their turn, so that the device can keep them, until the draft holds this much.
const MAX_BYTES_AHEAD: usize = 100 << 20;

/// Opens the editor for the files that the player has chosen or dropped.
pub fn take_files(
    mut picked: ResMut<Messages<PickedFile>>,
    page: Option<Res<DeckPage>>,
    query: Option<Res<ServerQuery>>,
    mut opener: DraftOpener,
) {
    let files: Vec<PickedFile> = picked.drain().collect();
    match page {
        _ if files.is_empty() => return,
        Some(page) if page.part == DeckPart::Editor => {}
        Some(_) if opener.current.as_ref().is_some_and(|draft| draft.has_changes()) => opener.resume(),
        Some(page) if may_upload(&DeckSource::for_person(&opener.prefs, &page.place), &query) => {
            opener.create_new(&page, default())
        }
        _ => return opener.commands.toast(t!("open-decks-first")),
    }
    opener.commands.run(action(
        move |mut draft: ResMut<Draft>, open: Option<Res<OpenDialog>>, mut commands: Commands| {
            let side = draft.aim.filter(|_| files.len() == 1 && open.is_some());
            // The dialog that asked for the file has done its work. A pair's own form stays.
            if side.is_some() && !open.is_some_and(|open| open.is(pair_form::view)) {
                commands.run(dialog::close());
            }
            // A save that went through would take the files away with the draft.
            draft.content.is_saving = false;
            for file in &files {
                let pending = PendingFile::new(file.name(), side);
                draft.import.unread.insert(pending.serial, file.clone());
                draft.content.waiting.push_back(pending);
            }
        },
    ));
}

pub fn work(If(mut draft): If<ResMut<Draft>>, mut http: Http, mut speech: MessageWriter<Announcement>) {
    if let Some(said) = upload(&mut http, &mut draft) {
        speech.write_batch(said.map(Announcement));
        http.pacer.draw_again();
    }
    read_ahead(&http.tasks, &mut draft);
}

fn read_ahead(tasks: &Tasks, draft: &mut Draft) {
    let (waiting, import) = (&draft.content.waiting, &mut draft.import);
    if waiting.is_empty() {
        *import = default();
    }
    let held: usize = waiting.iter().filter_map(|it| Some(draft.files.get(&it.file?)?.bytes().len())).sum();
    let may_read = import.reading.is_none() && held < MAX_BYTES_AHEAD;
    let next = waiting.iter().find(|it| may_read && it.is_unread());
    let Some((serial, file)) = next.and_then(|it| import.unread.remove_entry(&it.serial)) else { return };
    import.reading = Some(serial);
    tasks.run(async move { (serial, contents(file).await) }, keep_read_file);
}

fn keep_read_file(
    In((serial, read)): In<(Serial, Result<Attachment, String>)>,
    mut draft: ResMut<Draft>,
    mut announcements: MessageWriter<Announcement>,
) {
    let draft = &mut *draft;
    draft.import.reading.take_if(|reading| *reading == serial);
    let Some(pending) = draft.content.waiting.iter_mut().find(|it| it.serial == serial) else { return };
    match read {
        Ok(file) => _ = draft.files.insert(*pending.file.insert(file.id()), file),
        Err(why) => {
            let said = draft.take_pending(serial).map(|pending| leave_out(draft, &pending, why));
            announcements.write_batch(said.map(Announcement));
        }
    }
}

async fn contents(file: PickedFile) -> Result<Attachment, String> {
    match file.read(Deck::MAX_FILE_BYTES).await {
        Ok(Some(bytes)) => Ok(Attachment::new(bytes)),
        Ok(None) => Err(t!("file-over", most = Deck::MAX_FILE_BYTES >> 20)),
        Err(cause) => Err(t!("file-not-read", cause = cause)),
    }
}

/// Returns `Some` once a file has been dealt with, with anything that a screen reader should say.
fn upload(http: &mut Http, draft: &mut Draft) -> Option<Option<String>> {
    let first = draft.content.waiting.front().filter(|_| draft.may_send());
    draft.import.upload.take_if(|(serial, _)| first.is_none_or(|first| first.serial != *serial));
    let (first, place) = (first.filter(|it| !it.is_unread())?, &draft.content.place);
    let (serial, file) = (first.serial, first.file.and_then(|id| draft.files.get(&id).cloned()));
    if draft.import.upload.is_none() {
        let request = match first.stock {
            Some(picture) => draft.stock.request(place, picture),
            None => lists::preview::request(place, first.name.clone(), file.clone()?, ListChoices::default()),
        };
        draft.import.upload = Some((serial, request));
    }
    let upload = draft.import.upload.as_mut()?;
    let answer = upload.1.poll(http)?;
    draft.import.upload = None;
    if answer.as_ref().is_err_and(|refusal| draft.ask_for_key(refusal)) {
        return None;
    }
    let pending = draft.take_pending(serial)?;
    Some(settle(draft, &pending, file, answer).unwrap_or_else(|why| Some(leave_out(draft, &pending, why))))
}

/// Fails with why the file is left out.
fn settle(
    draft: &mut Draft,
    pending: &PendingFile,
    file: Option<Attachment>,
    answer: Result<Preview, Refusal>,
) -> Result<Option<String>, String> {
    let preview = answer.map_err(|refusal| cause(&refusal))?;
    if let Some(file) = file.filter(|_| preview.list.is_some()) {
        lists::preview::take_file(draft, pending.name.clone(), file, preview);
        return Ok(None);
    }
    let (Some(side), [pair]) = (pending.side, &preview.deck.pairs[..]) else {
        return draft.add(&pending.name, &preview).map(Some);
    };
    let given = draft.attach(pair).a;
    let said = match (given.picture, given.sound) {
        (Some(_), _) => t!("picture-on-card"),
        (None, Some(_)) => t!("sound-on-card"),
        (None, None) => return Err(t!("reason-not_media")),
    };
    draft.put(side, &given, preview.suggestions.first().map(|it| &it.text))?;
    draft.form_problem = None;
    Ok(Some(said))
}

fn leave_out(draft: &mut Draft, pending: &PendingFile, why: String) -> String {
    let note = draft.content.leave_out(&pending.name, why);
    if pending.side.is_some() {
        draft.form_problem = Some(note.clone());
    }
    note
}
