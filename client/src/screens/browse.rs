//! What the screens that show a server's answers share: the wait, its failure, and pages.

use bevy::prelude::*;
use flipshift_link::End;
use flipshift_protocol::ClientMessage;

use super::trouble;
use crate::{
    net::Inquiry,
    prefs::Place,
    theme::icons,
    ui::{Action, El, action, row, text, widgets::*},
};

pub fn ask(place: &Place, question: ClientMessage) -> Action {
    let place = place.clone();
    action(move |world| Inquiry::ask(world, place.clone(), question.clone()))
}

/// Stands in for an answer that has not come.
pub fn pending(world: &World, what: &str) -> El {
    let failed = world
        .get_resource::<Inquiry>()
        .and_then(|inquiry| Some((inquiry, inquiry.answer.as_ref()?.as_ref().err()?)));
    let Some((inquiry, end)) = failed else {
        return panel().child(text(format!("Fetching {what}…"), BODY).muted().centered());
    };
    let cause = match end {
        End::Unreachable(cause) => trouble::unreachable(&inquiry.place, cause),
        End::Refused(refusal) => refusal.message.clone(),
        End::Left | End::Removed => "The server ended the connection.".to_owned(),
    };
    panel().child(text(cause, BODY)).child(button(
        Tone::Primary,
        None,
        "Try again",
        ask(&inquiry.place, inquiry.question.clone()),
    ))
}

pub fn pager(place: &Place, page: usize, pages: usize, question: fn(usize) -> ClientMessage) -> Option<El> {
    let turn = |to: Option<usize>| to.filter(|&to| to < pages).map(|to| ask(place, question(to)));
    let pager = row(12.0)
        .centered()
        .child(icon_button(Tone::Plain, icons::BACK, "Previous page", turn(page.checked_sub(1))))
        .child(note(format!("Page {} of {pages}", page.saturating_add(1))).one_line())
        .child(icon_button(Tone::Plain, icons::FORWARD, "Next page", turn(page.checked_add(1))));
    (pages > 1).then_some(pager)
}
