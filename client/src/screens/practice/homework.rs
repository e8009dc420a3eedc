//! What a pupil sees of their homework, beside their practice.

use flipshift_protocol::{ListedHomework, Practice};

use super::page_view::PageView;
use crate::screens::prelude::*;

/// The homework with this deck that the current person has joined, and that ends last.
pub fn current<'a>(prefs: &'a Prefs, place: &'a ServerRef, deck: DeckLink) -> Option<&'a ListedHomework> {
    let joined = prefs.me.practice.homework_at(place).filter(|it| it.deck == deck && it.name.is_some());
    joined.max_by_key(|it| it.until)
}

pub fn panel_for(view: &PageView, homework: &ListedHomework, practice: &Practice, width: f32) -> El {
    let (place, is_over) = (&view.page.place, homework.until < platform::today());
    let days = practice.days.iter().filter(|day| (homework.from..=homework.until).contains(day)).count();
    let name = homework.name.clone().unwrap_or_default();
    let open = |purpose| HomeworkPage::open(place, homework.code, purpose);
    let buttons = choices([
        row_button(None, t!("homework-change-name"), open(HomeworkPurpose::Change)),
        row_button(None, t!("homework-someone-else"), open(HomeworkPurpose::ChoosePerson)),
    ]);
    let (symbol, color, words) = delivery(view);
    let delivery = row(8.0).child(icon(symbol, 18.0, color)).child(note(words).width(width - 26.0));
    let practised = (days > 0).then(|| t!("days-practised", count = days));
    let term = tags([Some(words::homework_term(homework)), practised]);
    panel()
        .gap(8.0)
        .child(heading(t!("homework-of", name = name), BODY).width(width))
        .child(text(term, SMALL).width(width))
        .child((!is_over).then(|| note(t!("teacher-sees")).width(width)))
        .child((days > 0).then_some(delivery))
        .child(buttons)
}

/// Whether the teacher has the latest answers.
fn delivery(PageView { page, status, prefs, sync, reach, .. }: &PageView) -> (icons::Icon, Color, String) {
    let is_on_server = status.host(prefs, &page.place) != ServerRef::Device
        || !sync.is_busy() && sync.mine(prefs).is_some_and(|it| it.has_sent_answers);
    match is_on_server && prefs.me.practice.unsent.is_empty() {
        true => (icons::CHECK, palette::good(), t!("answers-sent")),
        false if sync.is_busy() && !reach.is_offline(&page.place) => {
            (icons::CLOCK, palette::muted(), t!("answers-sending"))
        }
        false => (icons::PHONE, palette::muted(), t!("answers-wait")),
    }
}
