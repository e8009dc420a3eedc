//! The editor: ways to bring cards in, what is unfinished or was left out, and the pairs as they will look.

use bevy::prelude::*;
use flipshift_protocol::{Deck, Side};

use super::{
    activity,
    content::{ListForm, PairForm},
    draft::{Draft, change, with_draft},
    lists, pair_form,
    pairs::{self, PAIRS_A_PAGE},
    saving, spoken,
};
use crate::{
    platform::{self, FileKind},
    prefs::Prefs,
    screens::{
        browse,
        dialog::{self, Dialog},
        frame,
        leaving::confirm,
        route,
    },
    theme::{icons, palette},
    ui::{Action, El, Role, SystemAction, action, column, row, text, widgets::*},
    words::{labelled, sentences},
};

/// More would push the cards out of sight.
const NOTES_AT_ONCE: usize = 4;

pub fn view(world: &World, draft: &Draft) -> El {
    let width = frame::page_width(world, frame::NARROW) - frame::PANEL_PADDING;
    let (pairs, is_open) = (&draft.content.pairs, !draft.content.is_saving);
    let can_save = pairs.len() >= 2 && is_open && draft.key.is_none();
    let title = if draft.content.save.link.is_some() { t!("edit-deck") } else { t!("new-deck") };
    let top = column(8.0)
        .child(frame::title_bar(title, t!("back"), action(route::back)).child(button(
            Tone::Primary,
            None,
            t!("save"),
            can_save.then(|| action(saving::begin)),
        )))
        .child(activity::of_draft(draft));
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
            sides: draft.arts(pair, index + 1),
            change: is_open.then(|| pair_form::open(Some(index))),
        }
    });
    let discard = (is_open && draft.has_changes())
        .then(|| button(Tone::Quiet, None, t!("discard"), dialog::open(Dialog::DiscardDeck)));
    let content = panel()
        .child(draft.problem.as_ref().or(activity::obstacle(draft)).map(problem))
        .child(draft.failure().map(|cause| problem(t!("draft-not-kept", cause = cause))))
        .child(draft.key.as_deref().map(key_form))
        .child(is_open.then(|| unfinished(draft, width)).flatten())
        .child(is_open.then(ways_in))
        .child(is_open.then(|| title_field(draft)))
        .child(is_open.then(|| notes(draft)).flatten())
        .child(is_open.then(|| suggestions(draft)).flatten())
        .child(note(count))
        .child(browse::pager_by(page, pages, |page| change(move |draft| draft.page = page)))
        .child(pairs::grid(world, width, shown))
        .child(spoken::choices(draft))
        .child(discard);
    frame::reading_page(world, action(route::back), top, content)
}

fn title_field(draft: &Draft) -> El {
    field(t!("title"), &draft.content.title, t!("title"), |world, text| {
        with_draft(world, |_, it| it.content.title = text.chars().take(Deck::MAX_TITLE_CHARACTERS).collect());
    })
}

fn ways_in() -> El {
    let fitted = |button: El| button.pad(6.0, 0.0).grow();
    let choose = |symbol, label: String, wanted| {
        fitted(
            button(Tone::Plain, Some(symbol), label, action(|_| {}))
                .role(Role::System(SystemAction::Choose(wanted))),
        )
    };
    let photos = row(8.0).child(choose(icons::PHOTO, t!("add-photos"), FileKind::Photos).preferred()).child(
        platform::has_camera()
            .then(|| choose(icons::CAMERA, t!("take-one"), FileKind::Camera).spoken_as(t!("take-a-photo"))),
    );
    let lists = row(8.0)
        .child(fitted(button(Tone::Plain, Some(icons::COPY), t!("paste-a-list"), action(lists::paste))))
        .child(choose(icons::FILE, t!("add-a-file"), FileKind::Files));
    let typed = button(Tone::Plain, Some(icons::PENCIL), t!("type-a-pair"), pair_form::open(None));
    column(8.0).child(photos).child(lists).child(typed)
}

/// A row for each pair and list that was begun, to go on with it or discard it.
fn unfinished(draft: &Draft, width: f32) -> Option<El> {
    let line =
        |title: String, state: String, resume: Action, discard: Action| {
            let way_back = two_lines(&title, &state, width - CONTROL - 32.0).grow();
            row(8.0)
                .child(way_back.means(Role::Button, labelled(state, &title)).on(resume))
                .child(icon_button(Tone::Plain, icons::CLOSE, t!("discard-this", what = title), discard))
        };
    let pair = |form: &PairForm| {
        let serial = form.serial;
        let discard = change(move |draft| draft.content.drop_form(serial));
        line(form.title(), t!("unfinished-pair"), pair_form::open(form.index), discard).key(serial)
    };
    let list = |form: &ListForm| {
        let serial = form.serial;
        let state = if form.is_accepted { t!("list-is-waiting") } else { t!("unfinished-list") };
        let discard = change(move |draft| draft.content.lists.retain(|list| list.serial != serial));
        line(form.title(), state, action(move |world| lists::show(world, serial)), discard).key(serial)
    };
    let content = &draft.content;
    let lists = content.lists.iter().filter(|it| !it.is_blank()).map(list);
    let all: Vec<_> = content.unfinished_forms().map(pair).chain(lists).collect();
    (!all.is_empty()).then(|| column(6.0).children(all))
}

fn sheet() -> El {
    column(8.0).pad(12.0, 12.0).round(12.0).fill(palette::WELL)
}

fn notes(draft: &Draft) -> Option<El> {
    let all = &draft.content.notes;
    let read =
        change(|Draft { content, .. }| _ = content.notes.drain(..content.notes.len().min(NOTES_AT_ONCE)));
    let buttons = match all.len().saturating_sub(NOTES_AT_ONCE) {
        0 => row(8.0).child(button(Tone::Plain, None, t!("got-it"), read).grow()),
        more => row(8.0).child(button(Tone::Plain, None, t!("more-notes", count = more), read).grow()).child(
            button(Tone::Plain, None, t!("dismiss-all"), change(|it| it.content.notes.clear())).grow(),
        ),
    };
    let lines = all.iter().take(NOTES_AT_ONCE).map(|line| text(line, SMALL));
    (!all.is_empty()).then(|| sheet().children(lines).child(buttons))
}

/// Offers the photos' file names for all their cards at once.
fn suggestions(draft: &Draft) -> Option<El> {
    let content = &draft.content;
    let first = content
        .pairs
        .iter()
        .find_map(|pair| Side::BOTH.iter().find_map(|&it| content.suggestion(pair.side(it))))?;
    let answer = |label: String, act| button(Tone::Plain, None, label, act).pad(6.0, 0.0).grow();
    let buttons = row(8.0)
        .child(answer(t!("use-file-names"), change(|draft| draft.content.take_suggestions())))
        .child(answer(t!("skip-file-names"), change(|draft| draft.content.suggestions.clear())));
    Some(sheet().child(text(t!("file-names-offer", words = first), SMALL)).child(buttons))
}

fn key_form(typed: &str) -> El {
    let keep = action(|world| {
        with_draft(world, |world, draft| {
            let key = draft.key.take().unwrap_or_default();
            draft.problem = None;
            world.resource_mut::<Prefs>().keep_create_key(&draft.content.place, key.trim());
        });
    });
    let entry = field(t!("servers-key"), typed, t!("key"), |world, text| {
        with_draft(world, |_, draft| draft.key = Some(text));
    });
    row(8.0).child(entry.on(keep.clone()).grow()).child(button(Tone::Primary, None, t!("use-it"), keep))
}

pub fn discard_question() -> El {
    let discard = action(|world| {
        Draft::remove(world);
        route::back(world);
    });
    confirm(t!("discard-detail"), t!("discard"), discard)
}
