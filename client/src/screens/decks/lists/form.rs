//! Shows how a list was read, as cards, and lets the player correct the list or the reading.

use flipshift_protocol::{LikelyReading, ListReading, SideLanguages};

use super::{choices, preview};
use crate::{
    platform::{Attachment, Clipboard},
    screens::{
        decks::{
            draft::{self, Draft, ListForm, ListPreview, ListSource, Serial},
            pair_grid::{self, PairArt},
            shows,
        },
        prelude::*,
    },
    ui::Caret,
    words::explained,
};

/// The editor shows all of them once the list has been added.
const NOTES_SHOWN: usize = 2;

/// Shows a pasted list that was left unfinished, or else a new one.
pub fn paste(mut draft: ResMut<Draft>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    let is_unfinished = |list: &&ListForm| list.name.is_empty() && !list.is_accepted && !list.is_blank();
    if let Some(list) = draft.content.lists.iter().find(is_unfinished) {
        return commands.run(open(list.serial));
    }
    // A page may read the clipboard only through a field.
    let text = platform::paste(&mut clipboard).unwrap_or_default();
    let form =
        ListForm::new(String::new(), preview::source_of(&mut draft, Attachment::new(text.into_bytes())));
    draft.content.lists.retain(|list| !list.is_blank());
    commands.run(open(draft.content.lists.push_mut(form).serial));
}

pub fn open(serial: Serial) -> Action {
    let select = Draft::edit(move |draft| draft.open_list = serial);
    let reset = preview::edit(serial, |form, it| (form.is_accepted, it.wants_attention) = (false, false));
    both(both(select, reset), dialog::open(view))
}

/// Opens a list that needs the player, as soon as no other dialog is open.
pub fn open_when_free(
    draft: If<Res<Draft>>,
    page: Option<Res<DeckPage>>,
    dialog: Option<Res<OpenDialog>>,
    mut commands: Commands,
) {
    let is_free = dialog.is_none() && draft.may_send() && shows(&page, DeckPart::Editor);
    let needs_player =
        |form: &&ListForm| draft.previews.get(&form.serial).is_some_and(|it| it.wants_attention);
    if is_free && let Some(form) = draft.content.lists.iter().find(needs_player) {
        commands.run(open(form.serial));
    }
}

/// The dialog closes if the server wants a key, which is typed in the editor itself.
pub fn view(
    draft: Res<Draft>,
    caret: Res<Caret>,
    in_sight: Res<InSight>,
    viewport: Res<Viewport>,
) -> Option<El> {
    let form =
        draft.content.lists.iter().find(|form| form.serial == draft.open_list && draft.key.is_none())?;
    let reading = draft.previews.get(&form.serial)?;
    let width = frame::panel_width(&viewport);
    let is_asking = reading.has_question() && reading.problem.is_none();
    let languages = &draft.content.languages;
    let outcome = match (&reading.problem, &reading.preview) {
        _ if form.is_blank() => note(t!("list-help")),
        (Some(why), _) => problem(why),
        (None, Some(Preview { list: Some(list), .. })) if is_asking => {
            question(&viewport, form, list, languages, width)
        }
        (None, Some(preview)) => cards(&viewport, &in_sight, form, preview, languages),
        (None, None) => note(t!("reading-list")),
    };
    let unfolded = reading.list().filter(|_| reading.shows_separators);
    let last_error = reading.request.as_ref().and_then(|request| request.last_error.clone());
    let controls = reading.list().map(|list| controls(form, reading, list, is_asking, width));
    let (above, below) = if is_asking { (None, controls) } else { (controls, None) };
    let content = column(8.0)
        .key(form.serial)
        .child(entry_of(form, *caret))
        // The choices stand above the cards, so that an answer moves no control just as it is tapped.
        .child(above)
        .child(unfolded.map(|list| choices::view(form, list, width)))
        .child(last_error.map(|why| problem(sentences([t!("list-waits"), why]))))
        .child(outcome)
        .child(below);
    let title = if form.name.is_empty() { t!("paste-a-list") } else { form.name.clone() };
    let (content, footer) = (column(0.0).child(content), (!is_asking).then(|| add_button(form, reading)));
    Some(frame::dialog_of_width(&viewport, frame::NARROW, title, dialog::close(), content, footer))
}

fn entry_of(form: &ListForm, caret: Caret) -> Option<El> {
    let (ListSource::Text(typed), serial) = (&form.source, form.serial) else { return None };
    let entry = tall_field(t!("the-list"), typed, t!("list-example"), caret, move |world, text| {
        preview::edit(serial, move |form, _| {
            form.source = ListSource::Text(text.clone());
            // The choices for one list must not apply to the next.
            if form.is_blank() {
                form.choices = default();
            }
        })(world)
    });
    // A phone's keyboard would hide the cards of a list that is there already.
    Some(entry.when(form.is_blank(), El::preferred))
}

fn add_button(form: &ListForm, reading: &ListPreview) -> El {
    let accept = preview::edit(form.serial, |form, _| form.is_accepted = true);
    let accept = both(accept, dialog::close());
    let count = reading.current(form).map(|it| it.deck.pairs.len());
    let label = count.map_or_else(|| t!("add-the-list"), |pairs| t!("add-pairs", pairs = pairs));
    let is_sound = !form.is_blank() && (reading.problem.is_none() || reading.request.is_some());
    button(Tone::Primary, None, label, is_sound.then_some(accept)).preferred()
}

fn cards(
    viewport: &Viewport,
    in_sight: &InSight,
    form: &ListForm,
    preview: &Preview,
    languages: &SideLanguages,
) -> El {
    let (pairs, languages) = (&preview.deck.pairs, languages.clone().or(preview.deck.languages.clone()));
    let list = pair_grid::list(in_sight, form.serial, pairs.len(), frame::panel_width(viewport), 0.0);
    let shown = list.view(&mut |index| {
        let number = index + 1;
        let art = |side| {
            CardArt::of_card(&pairs[index].side(side).text, None, number).in_language(languages.of(side))
        };
        PairArt { number, sides: Side::BOTH.map(art), change: None }.tile(viewport, list.cell.x)
    });
    let mut notes = draft::notes(preview);
    let first: Vec<_> = notes.by_ref().take(NOTES_SHOWN).map(|line| text(line, SMALL)).collect();
    let more = Some(notes.count()).filter(|&more| more > 0);
    column(8.0)
        .children(first)
        .child(more.map(|count| note(t!("reason-more_notes", count = count))))
        .child(shown)
}

/// Each likely reading is a button that shows its cards.
fn question(
    viewport: &Viewport,
    form: &ListForm,
    list: &ListReading,
    languages: &SideLanguages,
    width: f32,
) -> El {
    const PADDING: f32 = 6.0;
    let answer = |likely: &LikelyReading| {
        let samples = (1..).zip(&likely.sample).take(2);
        let shown = samples.clone().map(|(number, texts)| PairArt {
            number,
            sides: Side::BOTH.map(|side| {
                CardArt::of_card(&texts[side as usize], None, number).in_language(languages.of(side))
            }),
            change: None,
        });
        let sheet = likely.choices.sheet.filter(|_| form.choices.sheet.is_none());
        let sheet = sheet.and_then(|sheet| list.sheets.get(sheet.checked_sub(1)?).cloned());
        let caption = tags([sheet, Some(t!("pairs", pairs = likely.pairs))]);
        let spoken = samples.map(|(_, [a, b])| format!("{a} – {b}"));
        let choices = ListChoices { swap: form.choices.swap, ..likely.choices.clone() };
        let (label, room) = (tags([caption.clone()].into_iter().chain(spoken)), width - 2.0 * PADDING);
        let top = row(4.0)
            .pad(4.0, 0.0)
            .child(row(0.0).grow().child(text(caption, SMALL).bold().fit_width(room - 32.0)))
            .child(icon(icons::FORWARD, 20.0, palette::accent()));
        column(4.0)
            .pad(PADDING, PADDING)
            .round(14.0)
            .fill(palette::raised())
            .child(top)
            .child(pair_grid::view(viewport, room, shown))
            .means(Role::Button, label)
            .on(preview::edit(form.serial, move |form, _| form.choices = choices.clone()))
    };
    let doubt = explained(list.doubt_reason.as_ref(), list.doubt.as_deref().unwrap_or_default());
    column(8.0)
        .child(text(t!("which-is-right"), BODY).bold())
        .child(note(doubt))
        .children(list.readings.iter().map(answer))
}

fn controls(form: &ListForm, reading: &ListPreview, list: &ListReading, is_asking: bool, width: f32) -> El {
    let swap = preview::edit(form.serial, |form, _| form.choices.swap ^= true);
    let unfold = preview::edit(form.serial, |_, reading| reading.shows_separators ^= true);
    let found = list.header;
    let header = preview::edit(form.serial, move |form, _| {
        form.choices.header = Some(!form.choices.header.unwrap_or(found));
    });
    let header = switch(t!("first-row-header"), form.choices.header.unwrap_or(found), header);
    let fold = if reading.shows_separators { icons::MINUS } else { icons::PLUS };
    let buttons = row(8.0)
        .child((!is_asking).then(|| row_button(Some(icons::SWAP), t!("swap-sides"), swap)))
        .child(row_button(Some(fold), t!("read-differently"), unfold));
    column(8.0)
        .child(choices::sheet(form, list, width).filter(|_| !is_asking))
        .child((!is_asking).then_some(header))
        .child(buttons)
}
