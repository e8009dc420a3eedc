//! The editor: ways to bring cards in, what was left out, and the pairs as they will look.

use bevy::prelude::*;
use flipshift_protocol::{Deck, ErrorCode, Refusal, Side};

use super::{
    draft::{Draft, change},
    intake, pair_form,
    pairs::{self, PAIRS_A_PAGE},
    shown,
};
use crate::{
    net::{Api, Errands},
    platform::{self, Wanted},
    prefs::Prefs,
    screens::{
        browse,
        dialog::{self, Dialog, Open},
        frame,
        leaving::confirm,
        route,
    },
    theme::{icons, palette},
    ui::{El, Page, Role, action, column, row, text, widgets::*},
    words::counted,
};

/// More would push the cards out of sight.
const NOTES_AT_ONCE: usize = 4;
const INVITATION: &str = "Each photo makes a pair. A list makes one of each row, such as “chien, dog”. Files from \
    Excel, Quizlet, Anki and H5P work too.";

pub fn view(world: &World, draft: &Draft) -> El {
    let width = frame::page_width(world, frame::NARROW) - frame::PANEL_PADDING;
    let pairs = &draft.deck.pairs;
    let can_save = pairs.len() >= 2 && !draft.is_busy() && draft.key.is_none();
    let title = if draft.replaces.is_some() { "Edit deck" } else { "New deck" };
    let top = column(8.0)
        .child(frame::title_bar(title, "Back", action(route::back)).child(button(
            Tone::Primary,
            None,
            "Save",
            can_save.then(|| action(save)),
        )))
        .child(activity(draft));
    let name = field("Title", &draft.deck.title, "Title", |world, text| {
        let title: String = text.chars().take(Deck::MOST_TITLE_CHARACTERS).collect();
        world.get_resource_mut::<Draft>().into_iter().for_each(|mut draft| draft.deck.title = title.clone());
    });
    let count = match pairs.len() {
        0 if platform::has_camera() => INVITATION.to_owned(),
        0 => format!("{INVITATION} You can drop them here."),
        1 => "1 pair. A deck needs two.".to_owned(),
        count => format!("{}. Choose one to change it.", counted(count as u64, "pair")),
    };
    let pages = pairs.len().div_ceil(PAIRS_A_PAGE).max(1);
    let page = draft.page.min(pages - 1);
    let shown = pairs.iter().enumerate().skip(page * PAIRS_A_PAGE).take(PAIRS_A_PAGE).map(|(index, pair)| {
        pairs::Shown {
            number: index + 1,
            sides: Side::BOTH.map(|side| draft.art(pair.side(side), index + 1)),
            change: (!draft.is_saving).then(|| pair_form::open(Some(index))),
        }
    });
    let discard = Draft::unsaved(world)
        .map(|_| button(Tone::Quiet, None, "Discard", dialog::open(Dialog::DiscardDeck)));
    let content = panel()
        .child(draft.problem.as_ref().map(problem))
        .child(draft.key.as_deref().map(key_form))
        .child((!draft.is_saving).then(ways_in))
        .child(name)
        .child(notes(draft))
        .child(note(count))
        .child(browse::pager_by(page, pages, |page| change(move |draft| draft.page = page)))
        .child(pairs::grid(world, width, shown))
        .child(discard);
    frame::reading_page(world, action(route::back), top, content)
}

fn activity(draft: &Draft) -> Option<El> {
    let share = draft.sending?;
    if draft.is_saving {
        return Some(progress("Saving…", share));
    }
    let all = draft.done + 1 + draft.waiting.len();
    let words =
        if all == 1 { "Adding…".to_owned() } else { format!("Adding {} of {all}…", draft.done + 1) };
    Some(progress(&words, (draft.done as f32 + share) / all as f32))
}

fn ways_in() -> El {
    let fitted = |button: El| button.pad(6.0, 0.0).grow();
    let choose = |symbol, label, wanted| {
        fitted(
            button(Tone::Plain, Some(symbol), label, action(|_| {})).role(Role::Page(Page::Choose(wanted))),
        )
    };
    // A page may read the clipboard only through a field.
    let paste =
        if platform::IN_BROWSER { dialog::open(Dialog::PasteList) } else { action(paste_from_clipboard) };
    let photos = row(8.0).child(choose(icons::PHOTO, "Add photos", Wanted::Photos).preferred()).child(
        platform::has_camera()
            .then(|| choose(icons::CAMERA, "Take one", Wanted::Camera).called("Take a photo")),
    );
    let lists = row(8.0)
        .child(fitted(button(Tone::Plain, Some(icons::COPY), "Paste a list", paste)))
        .child(choose(icons::FILE, "Add a file", Wanted::Files));
    let typed = button(Tone::Plain, Some(icons::PENCIL), "Type a pair", pair_form::open(None));
    column(8.0).child(photos).child(lists).child(typed)
}

fn notes(draft: &Draft) -> Option<El> {
    let read = change(|draft| _ = draft.notes.drain(..draft.notes.len().min(NOTES_AT_ONCE)));
    let buttons = match draft.notes.len().saturating_sub(NOTES_AT_ONCE) {
        0 => row(8.0).child(button(Tone::Plain, None, "Got it", read).grow()),
        more => row(8.0)
            .child(button(Tone::Plain, None, &format!("{more} more"), read).grow())
            .child(button(Tone::Plain, None, "Dismiss all", change(|draft| draft.notes.clear())).grow()),
    };
    let lines = draft.notes.iter().take(NOTES_AT_ONCE).map(|line| text(line, SMALL));
    let sheet = column(8.0).pad(12.0, 12.0).round(12.0).fill(palette::WELL);
    (!draft.notes.is_empty()).then(|| sheet.children(lines).child(buttons))
}

fn key_form(typed: &str) -> El {
    let keep = action(|world| {
        let Some(mut draft) = world.get_resource_mut::<Draft>() else { return };
        let (key, place) = (draft.key.take().unwrap_or_default(), draft.place.clone());
        draft.problem = None;
        world.resource_mut::<Prefs>().keep_create_key(&place, key.trim());
    });
    let entry = field("This server's key", typed, "Key", |world, text| {
        world.get_resource_mut::<Draft>().into_iter().for_each(|mut draft| draft.key = Some(text.clone()));
    });
    row(8.0).child(entry.on(keep.clone()).grow()).child(button(Tone::Primary, None, "Use it", keep))
}

fn paste_from_clipboard(world: &mut World) {
    let text = platform::paste(world);
    let problem = text.is_none().then(|| "The clipboard holds no text. Copy the list first.".to_owned());
    world.get_resource_mut::<Draft>().into_iter().for_each(|mut draft| draft.problem.clone_from(&problem));
    text.into_iter().for_each(|text| intake::paste(world, text));
}

pub fn paste_form(open: &Open) -> El {
    let add = action(|world| {
        let text = world.get_resource::<Open>().map(|open| open.draft.clone());
        dialog::close(world);
        text.into_iter().for_each(|text| intake::paste(world, text));
    });
    let entry = tall_field("The list", &open.draft, "chien, dog\nchat, cat", |world, text| {
        world.get_resource_mut::<Open>().into_iter().for_each(|mut open| open.draft.clone_from(&text));
    });
    column(10.0)
        .child(note("One pair a line, with a tab, a comma or a dash between its sides. A word alone is matched with itself."))
        .child(entry.preferred())
        .child(button(Tone::Primary, None, "Add the list", (!open.draft.trim().is_empty()).then_some(add)))
}

pub fn discard_question() -> El {
    let discard = action(|world| {
        world.remove_resource::<Draft>();
        route::back(world);
    });
    confirm("What you have added or changed since it was last saved will be gone.", "Discard", discard)
}

fn save(world: &mut World) {
    let Some(mut draft) = world.get_resource_mut::<Draft>().filter(|draft| !draft.is_busy()) else { return };
    (draft.sending, draft.is_saving, draft.problem) = (Some(0.0), true, None);
    let draft = world.resource::<Draft>();
    let (api, sent, place) = (Api::of(world, &draft.place), draft.progress(world), draft.place.clone());
    let (deck, replaces, serial) = (draft.deck.clone(), draft.replaces, draft.serial);
    let save = async move {
        let saved = api.save(&deck, replaces, sent).await?;
        // Only the list has its link. Without that, it is saved all the same.
        let list = api.list().await.unwrap_or_default();
        Ok((list.decks.iter().find(|it| it.id == saved.id).map(|it| it.link), saved))
    };
    Errands::run(world, save, move |world, answer: Result<_, Refusal>| {
        let Some(mut draft) = Draft::numbered(world, serial) else { return };
        match answer {
            Ok((link, deck)) => {
                world.remove_resource::<Draft>();
                shown::after_change(world, place, link, Some(&deck), "Saved");
            }
            Err(refusal) => {
                draft.key = (refusal.code == ErrorCode::KeyNeeded).then(String::new);
                (draft.sending, draft.is_saving, draft.problem) = (None, false, Some(refusal.message));
            }
        }
    });
}
