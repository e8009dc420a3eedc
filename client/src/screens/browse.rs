//! What the screens that show a server's answers share: the wait, its failure, and pages.

use bevy::prelude::*;
use flipshift_link::End;

use super::route::{self, ChallengePage, Screen, Topic};
use crate::{
    net::Inquiry,
    theme::icons,
    ui::{Action, El, row, text, widgets::*},
    words,
};

/// Stands in for an answer that has not come.
pub fn pending(world: &World, fetching: String) -> El {
    let failed = world
        .get_resource::<Inquiry>()
        .and_then(|inquiry| Some((inquiry, inquiry.answer.as_ref()?.as_ref().err()?)));
    let Some((inquiry, end)) = failed else {
        return panel().child(text(fetching, BODY).muted().centered());
    };
    let cause = match end {
        End::Unreachable(cause) => words::unreachable(&inquiry.place, cause),
        End::Refused(refusal) => words::refused(refusal),
        End::Left | End::Removed => t!("server-ended"),
    };
    let (label, next) = match end {
        End::Refused(refusal) if let Some(code) = refusal.way_to_challenge() => {
            (t!("go-to-challenge"), ChallengePage::at(inquiry.place.clone(), Topic::Code(code)))
        }
        _ => (t!("try-again"), world.resource::<Screen>().clone()),
    };
    panel().child(text(cause, BODY)).child(button(Tone::Primary, None, label, route::to(next)))
}

pub fn pager(page: usize, pages: usize, screen: impl Fn(usize) -> Screen) -> Option<El> {
    pager_by(page, pages, |page| route::to(screen(page)))
}

pub fn pager_by(page: usize, pages: usize, turn_to: impl Fn(usize) -> Action) -> Option<El> {
    let turn = |to: Option<usize>| to.filter(|&to| to < pages).map(&turn_to);
    let pager = row(12.0)
        .centered()
        .child(icon_button(Tone::Plain, icons::BACK, t!("previous-page"), turn(page.checked_sub(1))))
        .child(note(t!("page-of", page = page.saturating_add(1), pages = pages)).one_line())
        .child(icon_button(Tone::Plain, icons::FORWARD, t!("next-page"), turn(page.checked_add(1))));
    (pages > 1).then_some(pager)
}
