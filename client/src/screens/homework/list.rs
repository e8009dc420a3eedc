//! The way back to the homework that a person has set or joined, and to the sheet of all their results.

use flipshift_protocol::ListedHomework;

use crate::screens::prelude::*;

/// Those that have ended are listed only this far. The sheet has the rest.
const MAX_ENDED: usize = 3;

/// Lists what there is with `deck`, or with any deck.
pub fn view(prefs: &Prefs, place: &ServerRef, deck: Option<DeckLink>, width: f32) -> Option<El> {
    let all = prefs.me.practice.homework_at(place).filter(|it| deck.is_none_or(|deck| it.deck == deck));
    let (mut listed, ended): (Vec<_>, Vec<_>) = all.partition(|it| platform::today() <= it.until);
    listed.extend(ended.into_iter().take(MAX_ENDED));
    let columns = (width / 320.0).floor().max(1.0);
    let each = ((width + 6.0) / columns - 6.0).floor();
    let rows = listed.iter().map(|it| entry_of(place, it, each).width(each));
    let rows = row(6.0)
        .style(|node| (node.flex_wrap, node.align_items) = (FlexWrap::Wrap, AlignItems::Stretch))
        .children(rows);
    let list = panel()
        .gap(6.0)
        .child(heading(t!("homework"), BODY))
        .child(rows)
        .child(SheetPage::button(prefs, place));
    (!listed.is_empty()).then_some(list)
}

fn entry_of(place: &ServerRef, homework: &ListedHomework, width: f32) -> El {
    let detail =
        tags([homework.yours.then(|| t!("homework-set-by-you")), Some(words::homework_term(homework))]);
    two_lines(&homework.title, &detail, width - 54.0)
        .key(homework.code)
        .child(icon(icons::FORWARD, 20.0, palette::accent()))
        .means(Role::Button, labelled(&homework.title, detail))
        .on(HomeworkPage::open(place, homework.code, HomeworkPurpose::Open))
}
