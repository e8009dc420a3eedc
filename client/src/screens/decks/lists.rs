//! Has the server read each list again whenever its text or a choice changes, and adds those that are accepted.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_protocol::{ListChoices, ListReading, Preview};

use super::{
    content::{ListForm, ListSource, Serial},
    draft::{Draft, Reading, cause, is_in_editor, notes, with_draft},
    request::Request,
};
use crate::{
    net::Api,
    platform::{self, Attachment, FramePacer},
    screens::dialog::{self, Dialog, Open},
    ui::{Action, Announcement, action},
};

/// A longer text is not put into a field, whose editor would lag.
const MOST_BYTES_TO_EDIT: usize = 200 << 10;
/// A list is not sent for each key.
const PAUSE_IN_TYPING: Duration = Duration::from_millis(500);

impl Reading {
    pub fn list(&self) -> Option<&ListReading> {
        self.preview.as_ref()?.list.as_ref()
    }

    /// The answer for the list as it now is.
    pub fn current(&self, form: &ListForm) -> Option<&Preview> {
        self.preview
            .as_ref()
            .filter(|_| self.is_about(form) && self.request.is_none() && self.problem.is_none())
    }

    pub fn has_question(&self) -> bool {
        self.list().is_some_and(|list| list.doubt.is_some() && !list.readings.is_empty())
    }

    fn is_about(&self, form: &ListForm) -> bool {
        self.asked
            .as_ref()
            .is_some_and(|(source, choices)| (source, choices) == (&form.source, &form.choices))
    }
}

fn source_of(draft: &mut Draft, file: Attachment) -> ListSource {
    match str::from_utf8(file.bytes()) {
        // A page's field has only one kind of line break.
        Ok(text) if text.len() <= MOST_BYTES_TO_EDIT && !text.contains('\0') => {
            ListSource::Text(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"))
        }
        _ => ListSource::File(draft.files.entry(file.id()).or_insert(file).id()),
    }
}

/// For a file that the server has found to be a list.
pub fn take_file(draft: &mut Draft, name: String, file: Attachment, preview: Preview) {
    let form = ListForm::new(name, source_of(draft, file));
    let asked = Some((form.source.clone(), ListChoices::default()));
    let reading = Reading { asked, preview: Some(preview), wants_attention: true, ..default() };
    draft.readings.insert(form.serial, reading);
    draft.content.lists.push(form);
}

/// Shows a pasted list that was left unfinished, or else a new one.
pub fn paste(world: &mut World) {
    let serial = with_draft(world, |world, draft| {
        let is_unfinished = |list: &&ListForm| list.name.is_empty() && !list.is_accepted && !list.is_blank();
        if let Some(list) = draft.content.lists.iter().find(is_unfinished) {
            return list.serial;
        }
        // A page may read the clipboard only through a field.
        let text = platform::paste(world).unwrap_or_default();
        let form = ListForm::new(String::new(), source_of(draft, Attachment::new(text.into_bytes())));
        draft.content.lists.retain(|list| !list.is_blank());
        draft.content.lists.push_mut(form).serial
    });
    serial.into_iter().for_each(|serial| show(world, serial));
}

pub fn show(world: &mut World, serial: Serial) {
    with_draft(world, |_, draft| draft.shown = serial);
    edit(serial, |form, reading| (form.is_accepted, reading.wants_attention) = (false, false))(world);
    dialog::show(world, Dialog::ListQuestion);
}

/// An action on one list, which may have gone since the button was drawn.
pub fn edit(serial: Serial, change: impl Fn(&mut ListForm, &mut Reading) + Send + Sync + 'static) -> Action {
    action(move |world| {
        with_draft(world, |_, draft| {
            if let Some(form) = draft.content.lists.iter_mut().find(|form| form.serial == serial) {
                change(form, draft.readings.entry(serial).or_default());
            }
        });
    })
}

pub fn work(world: &mut World) {
    let open = world.get_resource::<Open>().map(|open| open.dialog);
    let next = with_draft(world, |world, draft| {
        let mut readings = std::mem::take(&mut draft.readings);
        for form in draft.content.lists.clone() {
            let mut reading = readings.remove(&form.serial).unwrap_or_default();
            ask(world, draft, &form, &mut reading);
            if form.is_accepted && reading.request.is_none() && reading.is_about(&form) && draft.may_send() {
                settle(world, draft, &form, &mut reading);
            }
            draft.readings.insert(form.serial, reading);
        }
        // The key is asked for in the editor itself.
        if open == Some(Dialog::ListQuestion) && draft.key.is_some() {
            dialog::close(world);
        }
        let is_free = open.is_none() && draft.may_send() && is_in_editor(world);
        let mut serials = draft.content.lists.iter().map(|form| form.serial);
        serials.find(|serial| is_free && draft.readings[serial].wants_attention)
    });
    next.flatten().into_iter().for_each(|serial| show(world, serial));
}

fn ask(world: &mut World, draft: &mut Draft, form: &ListForm, reading: &mut Reading) {
    if form.is_blank() {
        *reading = Reading { shows_separators: reading.shows_separators, ..default() };
        return;
    }
    if !reading.is_about(form) && draft.may_send() {
        let was_typed = reading.asked.as_ref().is_some_and(|(source, choices)| {
            (source, &choices.between_sides, &choices.between_cards)
                != (&form.source, &form.choices.between_sides, &form.choices.between_cards)
        });
        let obstacle = reading.request.take().and_then(|request| request.obstacle);
        reading.request =
            request(draft, form).map(|it| if was_typed { it.after(PAUSE_IN_TYPING) } else { it });
        reading.request.iter_mut().for_each(|request| request.obstacle.clone_from(&obstacle));
        reading.asked = Some((form.source.clone(), form.choices.clone()));
    }
    let Some(answer) = reading.request.as_mut().and_then(|request| request.poll(world)) else { return };
    reading.request = None;
    match answer {
        Ok(preview) => {
            let cause = preview.deck.pairs.is_empty().then(|| notes(&preview).next().unwrap_or_default());
            reading.preview = Some(preview);
            reading.problem =
                cause.filter(|_| !reading.has_question()).map(|it| t!("reason-no_pairs", cause = it));
        }
        Err(refusal) if draft.ask_for_key(&refusal) => {
            (reading.asked, reading.wants_attention) = (None, !form.is_accepted)
        }
        Err(refusal) => reading.problem = Some(cause(&refusal)),
    }
}

fn request(draft: &Draft, form: &ListForm) -> Option<Request<Preview>> {
    let file = match &form.source {
        ListSource::Text(text) => Attachment::new(text.clone().into_bytes()),
        ListSource::File(id) => draft.files.get(id)?.clone(),
    };
    let all = (form.name.clone(), file, form.choices.clone());
    Some(Request::new(&draft.content.place, move |api: Api| {
        let (name, file, choices) = all.clone();
        async move { api.preview((&name, file.bytes()), &choices).await }
    }))
}

/// Adds a list that has been accepted and read, or else brings it before the player again.
fn settle(world: &mut World, draft: &mut Draft, form: &ListForm, reading: &mut Reading) {
    let added = reading.current(form).filter(|_| !reading.has_question()).map(|it| draft.add(&form.name, it));
    if let Some(Ok(said)) = added {
        draft.content.lists.retain(|list| list.serial != form.serial);
        world.write_message(Announcement(said));
    } else {
        reading.problem = added.and_then(Result::err).or(reading.problem.take());
        reading.wants_attention = true;
        let same = draft.content.lists.iter_mut().filter(|list| list.serial == form.serial);
        same.for_each(|list| list.is_accepted = false);
    }
    world.resource_mut::<FramePacer>().draw_again();
}
