//! The deck that is due, and the list of all that are.

use super::{GAP, arrangement::Placed, cell_width};
use crate::{prefs::Reminder, screens::prelude::*};

pub fn view(prefs: &Prefs, shown: &Option<Placed<Reminder>>, width: f32) -> Option<El> {
    let Placed { item, is_late } = shown.as_ref()?;
    let others = prefs.me.practice.reminders(platform::today()).len().saturating_sub(1);
    let more = (others > 0).then(|| super::more(others, t!("all-due"), dialog::open(list), width));
    let width = if others > 0 { width - cell_width(width) - GAP } else { width };
    let first = entry_of(item, width).grow().embossed(palette::surface()).when(*is_late, El::delay_input);
    Some(choices([first]).gap(GAP).child(more))
}

fn list(prefs: Res<Prefs>, viewport: Res<Viewport>) -> Option<(String, El)> {
    let (due, width) = (prefs.me.practice.reminders(platform::today()), frame::panel_width(&viewport));
    (!due.is_empty()).then(|| (t!("all-due"), column(6.0).children(due.iter().map(|it| entry_of(it, width)))))
}

fn entry_of(Reminder { place, link, title, is_homework }: &Reminder, width: f32) -> El {
    let (symbol, detail) = match is_homework {
        true => (icons::BOOK, t!("homework-is-due")),
        false => (icons::REPEAT, t!("practice-is-due")),
    };
    let disc = row(0.0).centered().size(Vec2::splat(36.0)).round(18.0).fill(palette::good());
    entry()
        .key(link)
        .pad(12.0, 1.0)
        .min_height(56.0)
        .round(14.0)
        .child(disc.child(icon(symbol, 20.0, palette::on_accent())))
        .child(name_and_note(title, &detail, width - 70.0))
        .means(Role::Button, labelled(detail, title))
        .on(route::to(PracticePage::new(place.clone(), *link)))
}
