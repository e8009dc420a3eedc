//! Previews each list again whenever its text or a choice changes, and adds the lists that are accepted.

use std::time::Duration;

use flipshift_protocol::ListReading;

use crate::{
    platform::Attachment,
    screens::{
        decks::draft::{Draft, ListForm, ListPreview, ListSource, Serial, cause, notes},
        prelude::*,
    },
};

/// A longer text is not put into a field, whose editor would lag.
const MAX_BYTES_TO_EDIT: usize = 200 << 10;
/// A list is not sent for each key.
const PAUSE_IN_TYPING: Duration = Duration::from_millis(500);

impl ListPreview {
    pub fn list(&self) -> Option<&ListReading> {
        self.preview.as_ref()?.list.as_ref()
    }

    /// The answer for the list as it now is.
    pub fn current(&self, form: &ListForm) -> Option<&Preview> {
        let is_settled = self.request.is_none() && self.problem.is_none();
        self.preview.as_ref().filter(|_| is_settled && self.is_about(form))
    }

    pub fn has_question(&self) -> bool {
        self.list().is_some_and(|list| list.doubt.is_some() && !list.readings.is_empty())
    }

    fn is_about(&self, form: &ListForm) -> bool {
        matches!(&self.asked, Some((source, choices)) if *source == form.source && *choices == form.choices)
    }
}

pub fn source_of(draft: &mut Draft, file: Attachment) -> ListSource {
    match str::from_utf8(file.bytes()) {
        // A page's field has only one kind of line break.
        Ok(text) if text.len() <= MAX_BYTES_TO_EDIT && !text.contains('\0') => {
            ListSource::Text(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"))
        }
        _ => ListSource::File(draft.files.entry(file.id()).or_insert(file).id()),
    }
}

/// Makes a form for a file that the server has found to be a list.
pub fn take_file(draft: &mut Draft, name: String, file: Attachment, preview: Preview) {
    let form = ListForm::new(name, source_of(draft, file));
    let asked = Some((form.source.clone(), ListChoices::default()));
    let reading = ListPreview { asked, preview: Some(preview), wants_attention: true, ..default() };
    draft.previews.insert(form.serial, reading);
    draft.content.lists.push(form);
}

/// An action on one list, which may have gone since the button was drawn.
pub fn edit(
    serial: Serial,
    change: impl Fn(&mut ListForm, &mut ListPreview) + Send + Sync + 'static,
) -> Action {
    Draft::edit(move |draft| {
        if let Some(form) = draft.content.lists.iter_mut().find(|form| form.serial == serial) {
            change(form, draft.previews.entry(serial).or_default());
        }
    })
}

pub fn work(If(mut draft): If<ResMut<Draft>>, mut http: Http, mut commands: Commands) {
    let mut readings = std::mem::take(&mut draft.previews);
    for form in draft.content.lists.clone() {
        let mut reading = readings.remove(&form.serial).unwrap_or_default();
        ask(&mut http, &mut draft, &form, &mut reading);
        if form.is_accepted && reading.request.is_none() && reading.is_about(&form) && draft.may_send() {
            settle(&mut draft, &form, &mut reading, &mut commands);
            http.pacer.draw_again();
        }
        draft.previews.insert(form.serial, reading);
    }
}

fn ask(http: &mut Http, draft: &mut Draft, form: &ListForm, reading: &mut ListPreview) {
    if form.is_blank() {
        *reading = ListPreview { shows_separators: reading.shows_separators, ..default() };
        return;
    }
    if !reading.is_about(form) && draft.may_send() {
        let was_typed = reading.asked.as_ref().is_some_and(|(source, choices)| {
            (source, &choices.between_sides, &choices.between_cards)
                != (&form.source, &form.choices.between_sides, &form.choices.between_cards)
        });
        let last_error = reading.request.take().and_then(|request| request.last_error);
        let file = match &form.source {
            ListSource::Text(text) => Some(Attachment::new(text.clone().into_bytes())),
            ListSource::File(id) => draft.files.get(id).cloned(),
        };
        let request =
            file.map(|file| request(&draft.content.place, form.name.clone(), file, form.choices.clone()));
        reading.request = request.map(|it| if was_typed { it.after(PAUSE_IN_TYPING) } else { it });
        reading.request.iter_mut().for_each(|request| request.last_error.clone_from(&last_error));
        reading.asked = Some((form.source.clone(), form.choices.clone()));
    }
    let Some(answer) = reading.request.as_mut().and_then(|request| request.poll(http)) else { return };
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

pub fn request(place: &ServerRef, name: String, file: Attachment, choices: ListChoices) -> Request<Preview> {
    Request::new(place, move |api| {
        let (name, file, choices) = (name.clone(), file.clone(), choices.clone());
        async move { api.preview((&name, file.bytes()), &choices).await }
    })
}

/// Adds a list that has been accepted and read, or else brings it before the player again.
fn settle(draft: &mut Draft, form: &ListForm, reading: &mut ListPreview, commands: &mut Commands) {
    let added = reading.current(form).filter(|_| !reading.has_question()).map(|it| draft.add(&form.name, it));
    if let Some(Ok(said)) = added {
        draft.content.lists.retain(|list| list.serial != form.serial);
        commands.write_message(Announcement(said));
    } else {
        reading.problem = added.and_then(Result::err).or(reading.problem.take());
        reading.wants_attention = true;
        let same = draft.content.lists.iter_mut().filter(|list| list.serial == form.serial);
        same.for_each(|list| list.is_accepted = false);
    }
}
