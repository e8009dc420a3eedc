//! The editor: ways to bring cards in, what is unfinished or was left out, and the pairs as they will look.

use super::{
    Draft,
    content::{ListForm, PairForm},
    languages, list_form, pair_form,
    pair_grid::{self, PAIRS_A_PAGE, PairArt},
    progress, saving,
};
use crate::{platform::FileKind, screens::prelude::*};

/// More would push the cards out of sight.
const NOTES_AT_ONCE: usize = 4;

pub fn view(page: Res<DeckPage>, draft: Res<Draft>, viewport: Res<Viewport>) -> Option<El> {
    let draft = (page.part == DeckPart::Editor).then_some(&*draft)?;
    let width = frame::panel_width(&viewport);
    let (pairs, is_open) = (&draft.content.pairs, !draft.content.is_saving);
    let can_save = pairs.len() >= 2 && is_open && draft.key.is_none();
    let title = if draft.content.save.link.is_some() { t!("edit-deck") } else { t!("new-deck") };
    let save = button(Tone::Primary, None, t!("save"), can_save.then(|| action(saving::begin)));
    let top = column(8.0)
        .child(frame::title_bar(title, t!("back"), route::back()).child(save))
        .child(progress::of_draft(draft));
    let count = match pairs.len() {
        0 if platform::has_camera() => t!("editor-pitch"),
        0 => sentences([t!("editor-pitch"), t!("editor-drop")]),
        1 => t!("editor-one-pair"),
        count => t!("editor-pairs", pairs = count),
    };
    let turn_to = |page| Draft::edit(move |draft| draft.page = page);
    let (shown, pager) = frame::paged(pairs, PAIRS_A_PAGE, draft.page, turn_to);
    let shown = shown.map(|(index, pair)| {
        let sides = Side::BOTH
            .map(|side| draft.art(pair.side(side), index + 1).in_language(draft.content.languages.of(side)));
        PairArt { number: index + 1, sides, change: is_open.then(|| pair_form::open(Some(index))) }
    });
    let discard = (is_open && draft.has_changes())
        .then(|| button(Tone::Quiet, None, t!("discard"), dialog::open(confirm_discard)));
    let content = panel()
        .child(draft.problem.as_ref().or(progress::last_error(draft)).map(problem))
        .child(draft.failure().map(|cause| problem(t!("draft-not-kept", cause = cause))))
        .child(draft.key.as_deref().map(key_form))
        .child(is_open.then(|| unfinished(draft, width)).flatten())
        .child(is_open.then(ways_to_add))
        .child(is_open.then(|| title_field(draft)))
        .child(is_open.then(|| notes(draft)).flatten())
        .child(is_open.then(|| suggestions(draft)).flatten())
        .child(note(count))
        .child(pager)
        .child(pair_grid::view(&viewport, width, shown))
        .child(languages::choices(draft))
        .child(discard);
    Some(frame::reading_page(&viewport, route::back(), top, content))
}

fn title_field(draft: &Draft) -> El {
    let on_change = edit_with(|draft: &mut Draft, text: String| {
        draft.content.title = text.chars().take(Deck::MAX_TITLE_CHARACTERS).collect()
    });
    field(t!("title"), &draft.content.title, t!("title"), on_change)
}

fn ways_to_add() -> El {
    let choose = |symbol, label, kind| {
        row_button(Some(symbol), label, action(|| ())).role(Role::System(SystemAction::Choose(kind)))
    };
    let photos = choose(icons::PHOTO, t!("add-photos"), FileKind::Photos).preferred();
    let camera = choose(icons::CAMERA, t!("take-one"), FileKind::Camera).spoken_as(t!("take-a-photo"));
    let paste = row_button(Some(icons::COPY), t!("paste-a-list"), action(list_form::paste));
    column(8.0)
        .child(row(8.0).child(photos).child(platform::has_camera().then_some(camera)))
        .child(row(8.0).child(paste).child(choose(icons::FILE, t!("add-a-file"), FileKind::Files)))
        .child(button(Tone::Plain, Some(icons::PENCIL), t!("type-a-pair"), pair_form::open(None)))
}

/// A row for each pair and list that was begun, to go on with it or discard it.
fn unfinished(draft: &Draft, width: f32) -> Option<El> {
    let line = |title: String, state: String, resume: Action, discard: Action| {
        let way_back = two_lines(&title, &state, width - CONTROL - 32.0).grow();
        let discard = icon_button(Tone::Plain, icons::CLOSE, t!("discard-this", what = &title), discard);
        row(8.0).child(way_back.means(Role::Button, labelled(state, title)).on(resume)).child(discard)
    };
    let pair = |form: &PairForm| {
        let serial = form.serial;
        let discard = Draft::edit(move |draft| draft.content.drop_form(serial));
        line(form.title(), t!("unfinished-pair"), pair_form::open(form.index), discard).key(serial)
    };
    let list = |form: &ListForm| {
        let serial = form.serial;
        let state = if form.is_accepted { t!("list-is-waiting") } else { t!("unfinished-list") };
        let discard = Draft::edit(move |draft| draft.content.lists.retain(|list| list.serial != serial));
        line(form.title(), state, list_form::open(serial), discard).key(serial)
    };
    let content = &draft.content;
    let lists = content.lists.iter().filter(|it| !it.is_blank()).map(list);
    let all: Vec<_> = content.unfinished_forms().map(pair).chain(lists).collect();
    (!all.is_empty()).then(|| column(6.0).children(all))
}

fn sheet() -> El {
    column(8.0).pad(12.0, 12.0).round(12.0).fill(palette::well())
}

fn notes(draft: &Draft) -> Option<El> {
    let all = &draft.content.notes;
    let read = Draft::edit(|it| _ = it.content.notes.drain(..it.content.notes.len().min(NOTES_AT_ONCE)));
    let clear = plain_button(t!("dismiss-all"), Draft::edit(|it| it.content.notes.clear()));
    let buttons = match all.len().saturating_sub(NOTES_AT_ONCE) {
        0 => row(8.0).child(plain_button(t!("got-it"), read).grow()),
        more => row(8.0).child(plain_button(t!("more-notes", count = more), read).grow()).child(clear.grow()),
    };
    let lines = all.iter().take(NOTES_AT_ONCE).map(|line| text(line, SMALL));
    (!all.is_empty()).then(|| sheet().children(lines).child(buttons))
}

/// Offers the photos' file names for all their cards at once.
fn suggestions(draft: &Draft) -> Option<El> {
    let content = &draft.content;
    let mut cards = content.pairs.iter().flat_map(|pair| [&pair.a, &pair.b]);
    let first = cards.find_map(|card| content.suggestion(card))?;
    let take = row_button(None, t!("use-file-names"), Draft::edit(|it| it.content.take_suggestions()));
    let skip = row_button(None, t!("skip-file-names"), Draft::edit(|it| it.content.suggestions.clear()));
    let buttons = row(8.0).child(take).child(skip);
    Some(sheet().child(text(t!("file-names-offer", words = first), SMALL)).child(buttons))
}

fn key_form(typed: &str) -> El {
    let keep = action(|mut draft: ResMut<Draft>, mut prefs: ResMut<Prefs>| {
        let key = draft.key.take().unwrap_or_default();
        draft.problem = None;
        prefs.keep_create_key(&draft.content.place, key.trim());
    });
    let on_change = edit_with(|draft: &mut Draft, text| draft.key = Some(text));
    let entry = field(t!("servers-key"), typed, t!("key"), on_change);
    row(8.0).child(entry.on(keep.clone()).grow()).child(button(Tone::Primary, None, t!("use-it"), keep))
}

fn confirm_discard() -> (String, El) {
    let discard = action(|draft: Res<Draft>, mut commands: Commands| draft.remove(&mut commands));
    (t!("discard-title"), confirm::stay_or(t!("discard-detail"), t!("discard"), both(discard, route::back())))
}
