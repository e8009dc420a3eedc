//! Has the server read each file that is brought, one at a time, so that a bad one costs only itself.

use bevy::prelude::*;
use flipshift_protocol::{Deck, ErrorCode, Preview, Refusal};

use super::{
    draft::{Arrival, Draft, Question, Source, may_upload},
    pairs::PAIRS_A_PAGE,
};
use crate::{
    net::{Api, Errands},
    platform::{Brought, Pace},
    screens::{
        dialog::{self, Dialog, Open},
        route::{DeckPart, Screen},
        toast::Toast,
    },
    ui::Announcement,
    words::{explained, labelled, own_refusal, refused},
};

pub fn take_files(world: &mut World) {
    let files: Vec<Brought> = world.resource_mut::<Messages<Brought>>().drain().collect();
    if files.is_empty() {
        return;
    }
    match world.resource::<Screen>().clone() {
        Screen::Decks(page) if page.part == DeckPart::Editor => {}
        Screen::Decks(_) if Draft::unsaved(world).is_some() => Draft::resume(world),
        Screen::Decks(page) if may_upload(world) => Draft::open(world, page.place, None, default()),
        _ => return world.insert_resource(Toast::new(t!("open-decks-first"))),
    }
    let is_for_a_side = world.get_resource::<Open>().is_some_and(|open| open.dialog == Dialog::Pair);
    let Some(mut draft) = world.get_resource_mut::<Draft>() else { return };
    let side = draft
        .editing
        .as_ref()
        .filter(|_| is_for_a_side && files.len() == 1)
        .map(|it| (it.serial, it.choosing));
    draft.waiting.extend(files.into_iter().map(|file| Arrival { source: Source::File(file), side }));
}

pub fn paste(world: &mut World, text: String) {
    if let Some(mut draft) = world.get_resource_mut::<Draft>() {
        draft.waiting.push_back(Arrival { source: Source::Pasted(text), side: None });
    }
}

pub fn work(world: &mut World) {
    ask_about_list(world);
    let Some(mut draft) = world.get_resource_mut::<Draft>() else { return };
    if draft.sending.is_some() || draft.question.is_some() || draft.key.is_some() {
        return;
    }
    let Some(arrival) = draft.waiting.pop_front() else { return };
    draft.sending = Some(0.0);
    let draft = world.resource::<Draft>();
    let (api, sent, serial) = (Api::of(world, &draft.place), draft.progress(world), draft.serial);
    let source = arrival.source.clone();
    let read = async move {
        let (name, bytes) = match source {
            Source::Pasted(text) => (String::new(), text.into_bytes()),
            Source::File(file) => (file.name(), contents(&file).await?),
        };
        api.preview((&name, &bytes), None, sent).await.map(|preview| (bytes, preview))
    };
    Errands::run(world, read, move |world, answer| {
        let said = Draft::numbered(world, serial).and_then(|mut draft| settle(&mut draft, arrival, answer));
        world.write_message_batch(said.map(Announcement));
    });
    world.resource_mut::<Pace>().draw_again();
}

async fn contents(file: &Brought) -> Result<Vec<u8>, Refusal> {
    let why = match file.read(Deck::MOST_FILE_BYTES).await {
        Ok(Some(bytes)) => return Ok(bytes),
        Ok(None) => t!("file-over", most = Deck::MOST_FILE_BYTES >> 20),
        Err(cause) => t!("file-not-read", cause = cause),
    };
    Err(own_refusal(ErrorCode::BadDeck, why))
}

/// Gives what a screen reader should say.
fn settle(
    draft: &mut Draft,
    arrival: Arrival,
    answer: Result<(Vec<u8>, Preview), Refusal>,
) -> Option<String> {
    let name = match &arrival.source {
        Source::File(file) => file.name(),
        Source::Pasted(_) => String::new(),
    };
    draft.sending = None;
    draft.done = if draft.waiting.is_empty() { 0 } else { draft.done + 1 };
    match (answer, arrival.side) {
        (Err(refusal), _) if refusal.code == ErrorCode::KeyNeeded => {
            (draft.key, draft.problem) = (Some(String::new()), Some(refused(&refusal)));
            draft.waiting.push_front(arrival);
            None
        }
        (Err(refusal), side) => {
            // The file is named here, so the server's own word on which it is goes.
            let inner =
                refusal.reason.as_ref().filter(|it| it.key == "in_file").and_then(|it| it.inner("cause"));
            let why =
                inner.map_or_else(|| refused(&refusal), |cause| explained(Some(&cause), &refusal.message));
            let said = leave_out(draft, &name, why);
            draft.picture_problem = side.map(|_| said.clone());
            Some(said)
        }
        (Ok((_, preview)), Some((serial, side))) => {
            let Some(picture) = preview.deck.pairs.first().and_then(|pair| pair.a.picture.clone()) else {
                draft.picture_problem = Some(leave_out(draft, &name, t!("file-no-picture")));
                return draft.picture_problem.clone();
            };
            draft.picture_problem = None;
            draft.editing.as_mut().filter(|it| it.serial == serial)?.pair.side_mut(side).picture =
                Some(picture);
            Some(t!("picture-on-card"))
        }
        (Ok((bytes, preview)), None) => match preview
            .list
            .as_ref()
            .and_then(|it| Some(explained(it.doubt_reason.as_ref(), it.doubt.as_ref()?)))
        {
            Some(doubt) => {
                draft.question =
                    Some(Question { name, bytes, doubt, preview, problem: None, is_asked: false, serial: 0 });
                None
            }
            None => Some(add(draft, &name, preview, None)),
        },
    }
}

/// Notes that, and gives the note. A pasted list has no `name`.
fn leave_out(draft: &mut Draft, name: &str, why: String) -> String {
    let file = if name.is_empty() { t!("pasted-list") } else { name.to_owned() };
    let note = t!("reason-left_out", file = file, cause = why);
    draft.notes.push(note.clone());
    note
}

/// Gives what happened, in words. A note that says `asked` is dropped, as the player has answered it.
pub fn add(draft: &mut Draft, name: &str, preview: Preview, asked: Option<&str>) -> String {
    let Preview { deck, notes, reasons, untitled, .. } = preview;
    let all = || draft.deck.pairs.iter().chain(&deck.pairs);
    if all().count() > Deck::MOST_PAIRS {
        return leave_out(draft, name, t!("deck-holds-pairs"));
    }
    if all().filter(|pair| pair.pictures().next().is_some()).count() > Deck::MOST_PICTURE_PAIRS {
        return leave_out(draft, name, t!("deck-holds-pictures"));
    }
    if draft.deck.title.is_empty() && draft.deck.pairs.is_empty() {
        draft.deck.title = match deck.pairs.iter().any(|pair| pair.pictures().next().is_some()) {
            _ if !untitled => deck.title,
            true => t!("untitled-photos"),
            false => t!("untitled-words"),
        };
    }
    draft.deck.languages = std::mem::take(&mut draft.deck.languages).or(deck.languages);
    let notes = notes.iter().enumerate().map(|(index, note)| explained(reasons.get(index), note));
    let news = notes.filter(|note| Some(note.as_str()) != asked);
    draft.notes.extend(news.map(|note| if name.is_empty() { note } else { labelled(name, note) }));
    let added = t!("pairs-added", pairs = deck.pairs.len());
    draft.page = draft.deck.pairs.len() / PAIRS_A_PAGE;
    draft.deck.pairs.extend(deck.pairs);
    added
}

/// Opens the question once nothing else is open, and takes its closing for a no.
fn ask_about_list(world: &mut World) {
    let is_in_editor =
        matches!(world.resource::<Screen>(), Screen::Decks(page) if page.part == DeckPart::Editor);
    let has_dialog = world.contains_resource::<Open>();
    let Some(mut draft) = world.get_resource_mut::<Draft>().filter(|_| is_in_editor && !has_dialog) else {
        return;
    };
    if draft.question.take_if(|question| question.is_asked).is_none()
        && let Some(question) = &mut draft.question
    {
        question.is_asked = true;
        dialog::show(world, Dialog::ListQuestion);
    }
}
