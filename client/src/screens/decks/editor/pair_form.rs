//! Typing a pair, and changing or removing one. What was typed stays when the form is closed.

use flipshift_protocol::MediaKind;

use super::{notices, picture_chooser, side::Controls};
use crate::{
    screens::{
        decks::{
            draft::{Draft, Removed, Serial},
            progress, shows,
        },
        prelude::*,
    },
    ui::Focus,
};

const CARD: Vec2 = Vec2::new(52.0, 62.0);

fn begin(draft: &mut Draft, row: Serial) {
    (draft.aim, draft.form_problem) = (Some((row, Side::A)), None);
}

/// For the row that is being typed, the form takes one new pair after another.
pub fn open(row: Serial) -> Action {
    both(Draft::edit(move |draft| begin(draft, row)), dialog::open(view))
}

/// Brings the form back once a dialog that it has opened is closed.
pub fn come_back(
    If(mut draft): If<ResMut<Draft>>,
    page: Option<Res<DeckPage>>,
    open: Option<Res<OpenDialog>>,
    mut commands: Commands,
) {
    if open.is_some() {
        return;
    }
    if std::mem::take(&mut draft.returns_to_form) && shows(&page, DeckPart::Editor) {
        commands.run(dialog::open(view));
    } else {
        draft.aim = None;
    }
}

fn name_of(side: Side) -> String {
    if side == Side::A { t!("first-card") } else { t!("second-card") }
}

pub fn view(draft: Res<Draft>, viewport: Res<Viewport>) -> Option<El> {
    let (draft, serial) = (&*draft, draft.aim?.0);
    let (index, edited) = draft.content.find(serial)?;
    let (is_new, is_awaited) = (index == draft.content.rows.len(), draft.content.is_awaited(serial));
    let (title, label) = match is_new {
        true => (t!("type-a-pair"), t!("add-the-pair")),
        false => (t!("change-the-pair"), t!("done")),
    };
    let remove = both(Draft::edit(move |draft| draft.content.remove_row(serial)), dialog::close());
    let remove = (!is_new).then(|| row_button(None, t!("remove-the-pair"), remove));
    let can_submit = !is_new || !edited.is_blank() && !is_awaited;
    let submit = button(Tone::Primary, None, label, can_submit.then(|| action(submit))).grow();

    // A phone on its side has room for the cards only beside each other.
    let is_wide = viewport.is_landscape() && viewport.is_short();
    let sides = Side::BOTH.map(|side| {
        let controls = Controls { draft, row: edited, side, name: name_of(side) };
        side_form(&viewport, &controls, index + 1, is_new).when(is_wide, El::grow)
    });
    let sides = if is_wide { row(20.0).style(|it| it.align_items = AlignItems::Start) } else { column(20.0) }
        .children(sides);
    let why_not = draft.form_problem.as_ref().or(draft.problem.as_ref().filter(|_| draft.key.is_some()));
    let lost_clip =
        matches!(draft.content.removed.last(), Some(Removed::Clip((row, _), _)) if *row == serial);
    let alike = draft.summary.lookalike(index).map(|other| note(t!("like-pair-detail", number = other + 1)));
    let content = column(10.0)
        .key(serial)
        .child(why_not.map(problem))
        .child(sides)
        .child(progress::of_files(draft).filter(|_| is_awaited))
        .child(notices::undo(draft).filter(|_| lost_clip))
        .child(alike);
    let (width, footer) = (if is_wide { 680.0 } else { frame::NARROW }, row(8.0).child(remove).child(submit));
    let content = column(0.0).child(content);
    Some(frame::dialog_of_width(&viewport, width, title, dialog::close(), content, Some(footer)))
}

fn side_form(viewport: &Viewport, controls: &Controls, number: usize, is_new: bool) -> El {
    let (Controls { draft, row: edited, side, name }, place) = (controls, controls.place());
    let on_enter = match side {
        Side::A => Focus::on_field(name_of(Side::B)),
        Side::B => action(submit),
    };
    // Only a new pair's field takes the focus, because a phone's keyboard would hide the buttons.
    let entry =
        controls.field().on(on_enter).when(*side == Side::A && is_new && edited.is_blank(), El::preferred);
    let file_name =
        MediaKind::BOTH.into_iter().find_map(|kind| draft.content.suggestion(controls.card(), kind));
    let file_name = file_name.cloned().map(|words| {
        let label = t!("use-suggestion", words = &words);
        button(
            Tone::Plain,
            Some(icons::PENCIL),
            label,
            Draft::edit(move |draft| draft.write_on(place, &words)),
        )
    });
    let choose = row_button(Some(icons::PHOTO), t!("picture"), controls.ask(picture_chooser::open()));
    let buttons = row(6.0)
        .child(draft.picture_for(edited).map(|it| controls.suggest(it)))
        .child(choose.gap(4.0).spoken_as(t!("card-use-picture", card = name)))
        .child(controls.record(|open| row_button(Some(icons::MICROPHONE), t!("record-card"), open).gap(4.0)))
        .child(controls.remove_clip());
    let card = draft.art(edited, *side, number).card(viewport, CARD);
    let card = row(0.0).pad(3.0, 3.0).round(10.0).fill(palette::slot()).child(card);
    let card = card.style(|node| node.flex_shrink = 0.0);
    column(6.0)
        .child(row(6.0).child(card).child(entry.grow()).child(controls.play()))
        .child(file_name)
        .child(buttons)
}

fn submit(mut draft: ResMut<Draft>, mut commands: Commands) {
    let Some((index, row)) = draft.aim.and_then(|(serial, _)| draft.content.find(serial)) else { return };
    let (serial, is_blank, is_awaited) = (row.serial, row.is_blank(), draft.content.is_awaited(row.serial));
    if index < draft.content.rows.len() {
        if is_blank && !is_awaited {
            draft.content.remove_row(serial);
        }
        return commands.run(dialog::close());
    } else if is_awaited {
        return;
    } else if is_blank {
        return commands.run(Focus::on_field(name_of(Side::A)));
    }
    draft.form_problem = draft.change(|content| content.add_next()).err();
    if draft.form_problem.is_none() {
        draft.join_files();
        commands.write_message(Announcement(t!("pair-added", number = draft.content.rows.len())));
        let next = draft.content.next.serial;
        begin(&mut draft, next);
    }
}
