//! Asks which columns of a list are the cards, and whether it has a header, with what that would give.

use bevy::prelude::*;
use flipshift_protocol::{ListReading, Separator, Side};

use super::{draft::Draft, intake, pairs};
use crate::{
    net::{Api, Errands},
    screens::{dialog, frame},
    theme::icons,
    ui::{Action, Announcement, El, Role, Viewport, action, column, row, text, widgets::*},
    words::{labelled, refused},
};

pub fn view(world: &World, draft: &Draft) -> Option<El> {
    let question = draft.question.as_ref()?;
    let (list, found) = (question.preview.list.as_ref()?, &question.preview.deck.pairs);
    let width = frame::page_width(world, frame::NARROW) - frame::PANEL_PADDING;
    let changed = |change: &dyn Fn(&mut ListReading)| {
        let mut reading = list.clone();
        change(&mut reading);
        action(move |world| read_again(world, reading.clone()))
    };
    let side = |index: usize| {
        let (name, column) =
            (if index == 0 { t!("first-card") } else { t!("second-card") }, list.columns[index]);
        let holds = list.first_row.get(column.wrapping_sub(1)).map_or("", String::as_str);
        let to = |column: usize| {
            (1..=list.first_row.len()).contains(&column).then(|| changed(&|it| it.columns[index] = column))
        };
        cycler(&name, &format!("{column}. {holds}"), width, [to(column.wrapping_sub(1)), to(column + 1)])
    };
    let at = Separator::ALL.iter().position(|it| *it == list.separator).unwrap_or(0);
    let split = |at: usize| {
        Separator::ALL.get(at).map(|&it| changed(&|list| (list.separator, list.columns) = (it, [0, 0])))
    };
    let samples = (1..).zip(found).take(if world.resource::<Viewport>().size.y < 700.0 { 2 } else { 4 });
    let samples = samples.map(|(number, pair)| pairs::Shown {
        number,
        sides: Side::BOTH.map(|side| draft.art(pair.side(side), number)),
        change: None,
    });
    let is_sound = question.problem.is_none() && !found.is_empty();
    let add = t!("add-pairs", pairs = found.len());
    Some(
        column(8.0)
            .child(note(&question.doubt))
            .child(side(0))
            .child(side(1))
            .child(cycler(
                &t!("split-at"),
                &t!("reason-separator", name = list.separator.name()),
                width,
                [split(at.wrapping_sub(1)), split(at + 1)],
            ))
            .child(switch(t!("first-row-header"), list.header, changed(&|it| it.header ^= true)))
            .child(question.problem.as_ref().map_or_else(|| pairs::grid(world, width, samples), problem))
            .child(button(Tone::Primary, None, &add, is_sound.then(|| action(accept))).preferred()),
    )
}

/// A value that is too long for a stepper's middle.
fn cycler(name: &str, value: &str, width: f32, [earlier, later]: [Option<Action>; 2]) -> El {
    let words = column(0.0)
        .grow()
        .child(note(name))
        .child(text(value, BODY).bold().within(width - 2.0 * CONTROL - 16.0));
    row(4.0)
        .child(words.means(Role::Text, labelled(name, value)))
        .child(icon_button(Tone::Plain, icons::BACK, t!("step-previous", label = name), earlier))
        .child(icon_button(Tone::Plain, icons::FORWARD, t!("step-next", label = name), later))
}

fn read_again(world: &mut World, reading: ListReading) {
    let Some(draft) = world.get_resource_mut::<Draft>().map(Mut::into_inner) else { return };
    let Some(question) = &mut draft.question else { return };
    // Until the answer is here, the pairs are those of another choice.
    question.serial += 1;
    question.preview.deck.pairs.clear();
    question.preview.list = Some(reading.clone());
    let (name, bytes, asked) = (question.name.clone(), question.bytes.clone(), question.serial);
    let (place, serial) = (draft.place.clone(), draft.serial);
    let api = Api::of(world, &place);

    Errands::run(
        world,
        async move { api.preview((&name, &bytes), Some(&reading), drop).await },
        move |world, answer| {
            let question =
                Draft::numbered(world, serial).and_then(|draft| draft.into_inner().question.as_mut());
            let Some(question) = question.filter(|question| question.serial == asked) else { return };
            question.problem =
                answer.map(|preview| question.preview = preview).err().map(|refusal| refused(&refusal));
        },
    );
}

fn accept(world: &mut World) {
    let Some(mut draft) = world.get_resource_mut::<Draft>() else { return };
    let Some(question) = draft.question.take() else { return };

    let said = intake::add(&mut draft, &question.name, question.preview, Some(&question.doubt));
    world.write_message(Announcement(said));
    dialog::close(world);
}
