//! The editor: ways to bring cards in, what was left out, and the pairs as they will look.

use bevy::prelude::*;
use flipshift_protocol::{Deck, ErrorCode, Refusal, Side};

use super::{
    draft::{Draft, change},
    intake, pair_form,
    pairs::{self, PAIRS_A_PAGE},
    shown, spoken,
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
    words::{refused, sentences},
};

/// More would push the cards out of sight.
const NOTES_AT_ONCE: usize = 4;

pub fn view(world: &World, draft: &Draft) -> El {
    let width = frame::page_width(world, frame::NARROW) - frame::PANEL_PADDING;
    let pairs = &draft.deck.pairs;
    let can_save = pairs.len() >= 2 && !draft.is_busy() && draft.key.is_none();
    let title = if draft.replaces.is_some() { t!("edit-deck") } else { t!("new-deck") };
    let top = column(8.0)
        .child(frame::title_bar(title, t!("back"), action(route::back)).child(button(
            Tone::Primary,
            None,
            t!("save"),
            can_save.then(|| action(save)),
        )))
        .child(activity(draft));
    let name = field(t!("title"), &draft.deck.title, t!("title"), |world, text| {
        let title: String = text.chars().take(Deck::MOST_TITLE_CHARACTERS).collect();
        world.get_resource_mut::<Draft>().into_iter().for_each(|mut draft| draft.deck.title = title.clone());
    });
    let count = match pairs.len() {
        0 if platform::has_camera() => t!("editor-pitch"),
        0 => sentences([t!("editor-pitch"), t!("editor-drop")]),
        1 => t!("editor-one-pair"),
        count => t!("editor-pairs", pairs = count),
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
        .map(|_| button(Tone::Quiet, None, t!("discard"), dialog::open(Dialog::DiscardDeck)));
    let content = panel()
        .child(draft.problem.as_ref().map(problem))
        .child(draft.key.as_deref().map(key_form))
        .child((!draft.is_saving).then(ways_in))
        .child(name)
        .child(notes(draft))
        .child(note(count))
        .child(browse::pager_by(page, pages, |page| change(move |draft| draft.page = page)))
        .child(pairs::grid(world, width, shown))
        .child(spoken::choices(draft))
        .child(discard);
    frame::reading_page(world, action(route::back), top, content)
}

fn activity(draft: &Draft) -> Option<El> {
    let share = draft.sending?;
    if draft.is_saving {
        return Some(progress(t!("saving"), share));
    }
    let all = draft.done + 1 + draft.waiting.len();
    let words = if all == 1 { t!("adding") } else { t!("adding-of", number = draft.done + 1, count = all) };
    Some(progress(words, (draft.done as f32 + share) / all as f32))
}

fn ways_in() -> El {
    let fitted = |button: El| button.pad(6.0, 0.0).grow();
    let choose = |symbol, label: String, wanted| {
        fitted(
            button(Tone::Plain, Some(symbol), label, action(|_| {})).role(Role::Page(Page::Choose(wanted))),
        )
    };
    // A page may read the clipboard only through a field.
    let paste =
        if platform::IN_BROWSER { dialog::open(Dialog::PasteList) } else { action(paste_from_clipboard) };
    let photos = row(8.0).child(choose(icons::PHOTO, t!("add-photos"), Wanted::Photos).preferred()).child(
        platform::has_camera()
            .then(|| choose(icons::CAMERA, t!("take-one"), Wanted::Camera).called(t!("take-a-photo"))),
    );
    let lists = row(8.0)
        .child(fitted(button(Tone::Plain, Some(icons::COPY), t!("paste-a-list"), paste)))
        .child(choose(icons::FILE, t!("add-a-file"), Wanted::Files));
    let typed = button(Tone::Plain, Some(icons::PENCIL), t!("type-a-pair"), pair_form::open(None));
    column(8.0).child(photos).child(lists).child(typed)
}

fn notes(draft: &Draft) -> Option<El> {
    let read = change(|draft| _ = draft.notes.drain(..draft.notes.len().min(NOTES_AT_ONCE)));
    let buttons = match draft.notes.len().saturating_sub(NOTES_AT_ONCE) {
        0 => row(8.0).child(button(Tone::Plain, None, t!("got-it"), read).grow()),
        more => row(8.0)
            .child(button(Tone::Plain, None, t!("more-notes", count = more), read).grow())
            .child(button(Tone::Plain, None, t!("dismiss-all"), change(|draft| draft.notes.clear())).grow()),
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
    let entry = field(t!("servers-key"), typed, t!("key"), |world, text| {
        world.get_resource_mut::<Draft>().into_iter().for_each(|mut draft| draft.key = Some(text.clone()));
    });
    row(8.0).child(entry.on(keep.clone()).grow()).child(button(Tone::Primary, None, t!("use-it"), keep))
}

fn paste_from_clipboard(world: &mut World) {
    let text = platform::paste(world);
    let problem = text.is_none().then(|| t!("clipboard-no-list"));
    world.get_resource_mut::<Draft>().into_iter().for_each(|mut draft| draft.problem.clone_from(&problem));
    text.into_iter().for_each(|text| intake::paste(world, text));
}

pub fn paste_form(open: &Open) -> El {
    let add = action(|world| {
        let text = world.get_resource::<Open>().map(|open| open.draft.clone());
        dialog::close(world);
        text.into_iter().for_each(|text| intake::paste(world, text));
    });
    let entry = tall_field(t!("the-list"), &open.draft, t!("list-example"), |world, text| {
        world.get_resource_mut::<Open>().into_iter().for_each(|mut open| open.draft.clone_from(&text));
    });
    column(10.0).child(note(t!("list-help"))).child(entry.preferred()).child(button(
        Tone::Primary,
        None,
        t!("add-the-list"),
        (!open.draft.trim().is_empty()).then_some(add),
    ))
}

pub fn discard_question() -> El {
    let discard = action(|world| {
        world.remove_resource::<Draft>();
        route::back(world);
    });
    confirm(t!("discard-detail"), t!("discard"), discard)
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
                shown::after_change(world, place, link, Some(&deck), t!("saved"));
            }
            Err(refusal) => {
                draft.key = (refusal.code == ErrorCode::KeyNeeded).then(String::new);
                (draft.sending, draft.is_saving, draft.problem) = (None, false, Some(refused(&refusal)));
            }
        }
    });
}
