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
    words::counted,
};

pub const PASTED: &str = "The pasted list";

pub fn take_files(world: &mut World) {
    let files: Vec<Brought> = world.resource_mut::<Messages<Brought>>().drain().collect();
    if files.is_empty() {
        return;
    }
    match world.resource::<Screen>().clone() {
        Screen::Decks(page) if page.part == DeckPart::Editor => {}
        Screen::Decks(_) if Draft::unsaved(world).is_some() => Draft::resume(world),
        Screen::Decks(page) if may_upload(world) => Draft::open(world, page.place, None, default()),
        _ => return world.insert_resource(Toast::new("To make cards of a file, open My decks first")),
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
        Ok(None) => format!("It is over {} MiB.", Deck::MOST_FILE_BYTES >> 20),
        Err(cause) => format!("It could not be read: {cause}."),
    };
    Err(Refusal::new(ErrorCode::BadDeck, why))
}

/// Gives what a screen reader should say.
fn settle(
    draft: &mut Draft,
    arrival: Arrival,
    answer: Result<(Vec<u8>, Preview), Refusal>,
) -> Option<String> {
    let name = match &arrival.source {
        Source::File(file) => file.name(),
        Source::Pasted(_) => PASTED.to_owned(),
    };
    draft.sending = None;
    draft.done = if draft.waiting.is_empty() { 0 } else { draft.done + 1 };
    match (answer, arrival.side) {
        (Err(refusal), _) if refusal.code == ErrorCode::KeyNeeded => {
            (draft.key, draft.problem) = (Some(String::new()), Some(refusal.message));
            draft.waiting.push_front(arrival);
            None
        }
        (Err(Refusal { message, .. }), _) => {
            let why = message.strip_prefix(&format!("{name}: ")).unwrap_or(&message);
            draft.notes.push(format!("{name} was left out. {why}"));
            draft.notes.last().cloned()
        }
        (Ok((_, preview)), Some((serial, side))) => {
            let Some(picture) = preview.deck.pairs.first().and_then(|pair| pair.a.picture.clone()) else {
                draft.notes.push(format!("{name} was left out. It is no picture."));
                return draft.notes.last().cloned();
            };
            draft.editing.as_mut().filter(|it| it.serial == serial)?.pair.side_mut(side).picture =
                Some(picture);
            Some("The picture is on the card.".to_owned())
        }
        (Ok((bytes, preview)), None) => match preview.list.as_ref().and_then(|list| list.doubt.clone()) {
            Some(doubt) => {
                draft.question =
                    Some(Question { name, bytes, doubt, preview, problem: None, is_asked: false, serial: 0 });
                None
            }
            None => Some(add(draft, &name, preview)),
        },
    }
}

/// Gives what happened, in words.
pub fn add(draft: &mut Draft, name: &str, Preview { deck, notes, .. }: Preview) -> String {
    let all = || draft.deck.pairs.iter().chain(&deck.pairs);
    let full = if all().count() > Deck::MOST_PAIRS {
        Some("1,000 pairs")
    } else {
        (all().filter(|pair| pair.pictures().next().is_some()).count() > Deck::MOST_PICTURE_PAIRS)
            .then_some("100 pairs with pictures")
    };
    if let Some(limit) = full {
        let why = format!("{name} was left out. A deck holds {limit}.");
        draft.notes.push(why.clone());
        return why;
    }
    if draft.deck.title.is_empty() && draft.deck.pairs.is_empty() {
        draft.deck.title = deck.title;
    }
    draft
        .notes
        .extend(notes.into_iter().map(|note| if name == PASTED { note } else { format!("{name}: {note}") }));
    let added = format!("{} added.", counted(deck.pairs.len() as u64, "pair"));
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
