//! The pairs as a table, for a wide window. Tab and Enter go from field to field, and the last row is always empty.

use super::{languages, picture_chooser, side::Controls};
use crate::{
    screens::{
        decks::{
            draft::{Draft, Row, RowSide},
            shows,
        },
        prelude::*,
    },
    ui::{Focus, Outline},
};

/// The widest that the table gets.
pub const WIDTH: f32 = 1400.0;
const ROW_HEIGHT: f32 = 52.0;
const NUMBER_WIDTH: f32 = 48.0;
const GAP: f32 = 14.0;
const PADDING: f32 = 4.0;
/// The most of a row's width that is not for words: its number, nine buttons, and the space around them.
const BESIDE_WORDS: f32 = NUMBER_WIDTH + 9.0 * (CONTROL + PADDING) + 3.0 * GAP + 56.0;

/// The height does not count, because a tablet's keyboard changes it.
pub fn fits(viewport: &Viewport) -> bool {
    viewport.size.x >= 960.0
}

pub fn list(draft: &Draft, in_sight: &InSight, width: f32) -> List {
    let count = (draft.content.rows.len() + 1).min(Deck::MAX_PAIRS);
    List::new(in_sight, ("table", &draft.name), count, Vec2::new(width, ROW_HEIGHT))
}

/// The head of each side's column is also where its language is chosen.
pub fn heads(draft: &Draft) -> El {
    let heads = Side::BOTH.map(|side| languages::choice(draft, side).grow());
    let inset = UiRect::new(px(PADDING + NUMBER_WIDTH + GAP), px(PADDING + CONTROL + GAP), px(0), px(0));
    row(GAP).style(|node| node.padding = inset).children(heads)
}

pub fn rows(draft: &Draft, list: &List, viewport: &Viewport, is_covered: bool) -> El {
    list.view(&mut |index| {
        let shown = draft.content.rows.get(index).unwrap_or(&draft.content.next);
        let (serial, number, is_last) = (shown.serial, index + 1, index >= draft.content.rows.len());
        let remove = Draft::edit(move |draft| draft.remove_unless_repeated(serial));
        let remove = icon_button(Tone::Quiet, icons::TRASH, t!("row-remove", number = number), remove);
        // A page hides its own fields under a dialog and at the edge of the view, so their words are drawn there.
        let is_hidden = platform::IN_BROWSER && (is_covered || list.is_cut(index, PADDING));
        let room_for_words = is_hidden.then_some((list.cell.x - BESIDE_WORDS) / 2.0);
        let alike = draft.summary.lookalike(index);
        let mark = alike.map(|other| {
            let mark = text(format!("= {}", other + 1), 12.0).bold().color(palette::bad()).one_line();
            mark.spoken_as(labelled(t!("row-number", number = number), t!("like-pair", number = other + 1)))
        });
        let label = note(number.to_string()).one_line().decorative();
        row(GAP)
            .key(serial)
            .pad(PADDING - 1.0, 0.0)
            .round(14.0)
            .fill(palette::surface())
            .border(1.0, if alike.is_some() { palette::bad() } else { palette::surface() })
            .child(column(0.0).centered().size(Vec2::new(NUMBER_WIDTH, CONTROL)).child(label).child(mark))
            .children(Side::BOTH.map(|side| cell(draft, viewport, shown, side, index, room_for_words)))
            .child(if is_last { El::default().size(Vec2::splat(CONTROL)) } else { remove.skips_tab() })
    })
}

fn cell(
    draft: &Draft,
    viewport: &Viewport,
    shown: &Row,
    side: Side,
    index: usize,
    room_for_words: Option<f32>,
) -> El {
    let name = t!("row-card", number = index + 1, side = if side == Side::A { "a" } else { "b" });
    let controls = Controls { draft, row: shown, side, name };
    let place = controls.place();
    let words = room_for_words.zip(Some(&controls.card().text).filter(|words| !words.is_empty()));
    let words = words.map(|(room, words)| text(words, BODY).fit_width(room));
    let entry = controls.field().child(words).key(place).on(Draft::edit(move |draft| move_on(draft, place)));
    let (label, choose) =
        (t!("card-use-picture", card = &controls.name), controls.ask(picture_chooser::open()));
    let picture = match controls.card().picture {
        Some(_) => {
            let art = draft.art(shown, side, index + 1).card(viewport, Vec2::splat(CONTROL));
            art.means(Role::Button, label).on(choose)
        }
        None => icon_button(Tone::Plain, icons::PHOTO, label, choose),
    };
    let record = || controls.record(|open| icon_button(Tone::Plain, icons::MICROPHONE, "", open));
    row(4.0)
        .grow()
        .child(entry.grow().when(draft.content.rows.is_empty() && side == Side::A, El::preferred))
        .child(draft.summary.picture(index).map(|it| controls.suggest(it).skips_tab()))
        .child(picture.skips_tab())
        .child(controls.remove_clip().unwrap_or_else(record).skips_tab())
        .child(controls.play().skips_tab())
}

fn move_on(draft: &mut Draft, (serial, side): RowSide) {
    add_typed_row(draft);
    let below = draft.content.all_rows().skip_while(|row| row.serial != serial).nth(1);
    draft.wanted_field = match side {
        Side::A => Some((serial, Side::B)),
        Side::B => below.map(|row| (row.serial, Side::A)),
    };
}

/// Goes to the empty row at the end.
pub fn type_a_pair(list: &List) -> Action {
    let focus = Draft::edit(|draft| draft.wanted_field = Some((draft.content.next.serial, Side::A)));
    both(list.scroll_to(Deck::MAX_PAIRS), focus)
}

fn add_typed_row(draft: &mut Draft) {
    let content = &draft.content;
    let is_begun = !content.next.is_blank() || content.is_awaited(content.next.serial);
    if is_begun && content.rows.len() < Deck::MAX_PAIRS {
        draft.content.add_next();
    }
}

/// Keeps the last row empty, and gives the focus to the field that wants it once that is built.
pub fn work(
    If(mut draft): If<ResMut<Draft>>,
    (page, open): (Option<Res<DeckPage>>, Option<Res<OpenDialog>>),
    (viewport, outline): (Res<Viewport>, Res<Outline>),
    mut focus: ResMut<Focus>,
) {
    if !shows(&page, DeckPart::Editor) || !fits(&viewport) || open.is_some() || draft.content.is_saving {
        draft.wanted_field = None;
        return;
    }
    add_typed_row(&mut draft);
    let Some(wanted) = draft.wanted_field else { return };
    if let Some(field) =
        outline.controls().find(|it| it.is_field() && outline.has_key(Some(it.entity), wanted))
    {
        (focus.entity, draft.wanted_field) = (Some(field.entity), None);
    }
}
