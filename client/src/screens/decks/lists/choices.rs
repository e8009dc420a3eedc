//! The controls that say how a list is to be read: its sheet, what splits it, and which columns are the cards.

use flipshift_protocol::{ListReading, Separator};

use super::preview;
use crate::screens::{decks::draft::ListForm, prelude::*};

/// The separators are spelled as a player would type them.
const LINE_BREAK: &str = r"\n";
const BETWEEN_CARDS: [&str; 3] = [LINE_BREAK, r"\n\n", ";"];

pub fn view(form: &ListForm, list: &ListReading, width: f32) -> El {
    let marks = list.sheets.is_empty().then(|| {
        let found = list.join_lines;
        let join = choose(form, move |it| it.join_lines = Some(!it.join_lines.unwrap_or(found)));
        column(8.0)
            .child(between_sides(form, list, width))
            .child(between_cards(form, list, width))
            .child(switch(t!("join-lines"), form.choices.join_lines.unwrap_or(found), join))
    });
    let has_choice = list.first_row.len() > 2 || !list.sheets.is_empty();
    let sides = (0..2).filter(|_| has_choice).map(|index| side(form, list, index, width));
    column(8.0).child(marks).children(sides)
}

/// The choice of a sheet, if the workbook has several.
pub fn sheet(form: &ListForm, list: &ListReading, width: f32) -> Option<El> {
    let at = form.choices.sheet.or(list.sheet)?.checked_sub(1)?;
    let name = list.sheets.get(at).filter(|_| list.sheets.len() > 1)?;
    let turn_to = |at| choose_anew(form, move |it| it.sheet = Some(at + 1));
    Some(cycler(t!("sheet"), name, width, Some(at), list.sheets.len(), turn_to))
}

fn choose(form: &ListForm, change: impl Fn(&mut ListChoices) + Send + Sync + 'static) -> Action {
    preview::edit(form.serial, move |form, _| change(&mut form.choices))
}

/// Makes a choice that changes the rows, and so resets the choices of columns and header.
fn choose_anew(form: &ListForm, change: impl Fn(&mut ListChoices) + Send + Sync + 'static) -> Action {
    choose(form, move |choices| {
        change(choices);
        (choices.columns, choices.header) = (None, None);
    })
}

fn name_of(mark: &str) -> String {
    match BETWEEN_CARDS.iter().position(|it| *it == mark) {
        Some(0) => t!("mark-line-break"),
        Some(1) => t!("mark-empty-line"),
        Some(_) => t!("reason-separator", name = Separator::Semicolon.name()),
        None => mark.to_owned(),
    }
}

/// The usual separators, and after them a line break.
fn between_sides(form: &ListForm, list: &ListReading, width: f32) -> El {
    let separator = form.choices.separator.unwrap_or(list.separator);
    let found = (separator == Separator::Other).then_some(&list.between_sides);
    let usual = Separator::ALL.iter().position(|it| *it == separator);
    let (name, at) = match form.choices.between_sides.as_ref().or(found) {
        Some(mark) => (name_of(mark), (mark == LINE_BREAK).then_some(Separator::ALL.len())),
        None => (t!("reason-separator", name = separator.name()), usual),
    };
    let turn_to = |at: usize| {
        let separator = Separator::ALL.get(at).copied();
        choose_anew(form, move |it| {
            (it.separator, it.between_sides) = (separator, separator.is_none().then(|| LINE_BREAK.into()));
        })
    };
    column(4.0)
        .child(cycler(t!("between-sides"), &name, width, at, Separator::ALL.len() + 1, turn_to))
        .child(any_text(form, t!("between-sides"), |choices| &mut choices.between_sides))
}

fn between_cards(form: &ListForm, list: &ListReading, width: f32) -> El {
    let mark = form.choices.between_cards.as_ref().unwrap_or(&list.between_cards);
    let at = BETWEEN_CARDS.iter().position(|it| it == mark);
    let turn_to = |at: usize| choose_anew(form, move |it| it.between_cards = Some(BETWEEN_CARDS[at].into()));
    column(4.0)
        .child(cycler(t!("between-pairs"), &name_of(mark), width, at, BETWEEN_CARDS.len(), turn_to))
        .child(any_text(form, t!("between-pairs"), |choices| &mut choices.between_cards))
}

fn any_text(form: &ListForm, name: String, mark: fn(&mut ListChoices) -> &mut Option<String>) -> El {
    let (serial, typed) = (form.serial, mark(&mut form.choices.clone()).take().unwrap_or_default());
    field(t!("any-text-for", what = name), &typed, t!("any-text"), move |world, text| {
        let text: String = text.chars().take(ListChoices::MAX_MARK_CHARACTERS).collect();
        preview::edit(serial, move |ListForm { choices, .. }, _| {
            *mark(choices) = Some(text.clone()).filter(|text| !text.is_empty());
            (choices.columns, choices.header) = (None, None);
        })(world);
    })
}

/// The column of the first card, or with an `index` of 1 the second.
fn side(form: &ListForm, list: &ListReading, index: usize, width: f32) -> El {
    let name = if index == 0 { t!("first-card") } else { t!("second-card") };
    // The columns are counted before the sides are swapped.
    let (columns, index) =
        (form.choices.columns.unwrap_or(list.columns), index ^ usize::from(form.choices.swap));
    let at = columns[index].checked_sub(1);
    let holds = at.and_then(|at| list.first_row.get(at)).map_or("", String::as_str);
    let turn_to = |at: usize| choose(form, move |it| it.columns.get_or_insert(columns)[index] = at + 1);
    cycler(name, &format!("{}. {holds}", columns[index]), width, at, list.first_row.len(), turn_to)
}

/// A stepper through `count` values that are too long for its middle. The `value` need not be one of them.
fn cycler(
    name: String,
    value: &str,
    width: f32,
    at: Option<usize>,
    count: usize,
    turn_to: impl Fn(usize) -> Action,
) -> El {
    let steps = [at.and_then(|at| at.checked_sub(1)), Some(at.map_or(0, |at| at + 1))];
    let [earlier, later] = steps.map(|to| to.filter(|&to| to < count).map(&turn_to));
    let words = stacked(note(&name), text(value, BODY).bold().fit_width(width - 2.0 * CONTROL - 16.0));
    row(4.0)
        .child(words.means(Role::Text, labelled(&name, value)))
        .child(icon_button(Tone::Plain, icons::BACK, t!("step-previous", label = &name), earlier))
        .child(icon_button(Tone::Plain, icons::FORWARD, t!("step-next", label = &name), later))
}
