//! What the editor has to tell or to offer.

use flipshift_protocol::MediaKind;

use crate::screens::{
    decks::draft::{Draft, Removed},
    prelude::*,
};

/// More would push the cards out of sight.
const NOTES_AT_ONCE: usize = 4;

/// A notice has its buttons beside its words if it `is_wide`, and otherwise under them.
pub fn all(draft: &Draft, is_wide: bool) -> Option<El> {
    let offers = [notes(draft), file_names(draft), pictures(draft)];
    let sheets = offers.map(|offer| offer.map(|(words, buttons)| sheet(words, buttons, is_wide)));
    let problems = [
        draft.problem.as_ref().or(crate::screens::decks::progress::last_error(draft)).map(problem),
        draft.failure().map(|cause| problem(t!("draft-not-kept", cause = cause))),
        draft.key.as_deref().map(key_form),
    ];
    let all = problems.into_iter().chain(sheets.map(|it| it.filter(|_| !draft.content.is_saving)));
    let all: Vec<_> = all.collect();
    all.iter().any(Option::is_some).then(|| all.into_iter().fold(column(8.0), El::child))
}

/// Its words and its buttons.
type Notice = (El, Vec<El>);

fn sheet(words: El, buttons: Vec<El>, is_wide: bool) -> El {
    let sheet = match is_wide {
        true => row(8.0).pad(12.0, 6.0).child(words.grow()).children(buttons),
        false => {
            let buttons = row(6.0).children(buttons.into_iter().map(|it| it.pad(6.0, 0.0).grow()));
            column(8.0).pad(12.0, 12.0).child(words).child(buttons)
        }
    };
    sheet.round(14.0).embossed(palette::surface())
}

fn notes(draft: &Draft) -> Option<Notice> {
    let all = Some(&draft.content.notes).filter(|all| !all.is_empty())?;
    let read = Draft::edit(|it| {
        let notes = &mut it.content.notes;
        notes.drain(..notes.len().min(NOTES_AT_ONCE));
    });
    let clear = plain_button(t!("dismiss-all"), Draft::edit(|it| it.content.notes.clear()));
    let buttons = match all.len().saturating_sub(NOTES_AT_ONCE) {
        0 => vec![plain_button(t!("got-it"), read)],
        more => vec![plain_button(t!("more-notes", count = more), read), clear],
    };
    Some((column(6.0).children(all.iter().take(NOTES_AT_ONCE).map(|line| text(line, SMALL))), buttons))
}

/// Offers the files' names for all their cards at once.
fn file_names(draft: &Draft) -> Option<Notice> {
    let &(kind, ref first) = draft.summary.offered_name.as_ref()?;
    let answer = |accepts| {
        Draft::edit(move |draft| {
            draft.content.answer_suggestions(kind, accepts);
            draft.join_files();
        })
    };
    let words = match kind {
        MediaKind::Picture => t!("file-names-offer", words = first),
        MediaKind::Sound => t!("sound-names-offer", words = first),
    };
    let buttons = [(t!("use-file-names"), true), (t!("skip-file-names"), false)];
    let buttons = buttons.map(|(label, accepts)| plain_button(label, answer(accepts)));
    Some((column(0.0).child(text(words, SMALL)), buttons.into()))
}

/// Offers the game's pictures for all words at once.
fn pictures(draft: &Draft) -> Option<Notice> {
    let offered = &draft.summary.offered_pictures;
    if offered.len() < 2 || draft.content.declines_pictures {
        return None;
    }
    let samples = offered.iter().take(2).map(|(_, it)| picture(it.picture(), Vec2::splat(28.0)));
    let words = text(t!("pictures-offer", count = offered.len()), SMALL).grow();
    let take = |label, side| plain_button(label, Draft::edit(move |draft| draft.take_pictures(side)));
    let buttons = vec![
        take(t!("on-first-cards"), Side::A),
        take(t!("on-second-cards"), Side::B),
        icon_button(
            Tone::Quiet,
            icons::CLOSE,
            t!("no-pictures"),
            Draft::edit(|it| it.content.declines_pictures = true),
        )
        .max_width(CONTROL),
    ];
    Some((row(6.0).children(samples).child(words), buttons))
}

fn key_form(typed: &str) -> El {
    let keep = action(|mut draft: ResMut<Draft>, mut prefs: ResMut<Prefs>| {
        let key = draft.key.take().unwrap_or_default();
        draft.problem = None;
        prefs.keep_create_key(&draft.content.place, key.trim());
    });
    let on_change = edit_with(|draft: &mut Draft, text| draft.key = Some(text));
    let entry = field(t!("servers-key"), typed, t!("key"), on_change);
    row(8.0).child(entry.on(keep.clone()).grow()).child(button(Tone::Primary, None, t!("use-it"), keep))
}

/// Offers to bring back what was removed last.
pub fn undo(draft: &Draft) -> Option<El> {
    let words = match draft.content.removed.last().filter(|_| !draft.content.is_saving)? {
        Removed::Row(index, _) => t!("pair-removed", number = index + 1),
        Removed::Clip(..) => t!("sound-removed"),
    };
    let undo = Draft::edit(|draft| draft.problem = draft.change(|content| content.undo()).err());
    let forget = Draft::edit(|draft| draft.content.removed.clear());
    // It may appear under a finger that has just removed something.
    let bar = row(6.0).round(12.0).fill(palette::well()).style(|node| node.padding.left = px(12));
    let bar = bar.delay_input().child(text(words, SMALL).grow().fit_height(CONTROL));
    let undo = button(Tone::Plain, Some(icons::UNDO), t!("undo-removal"), undo).pad(10.0, 0.0).preferred();
    Some(bar.child(undo).child(icon_button(Tone::Quiet, icons::CLOSE, t!("keep-removed"), forget)))
}

/// Says what the marks on look-alikes mean, and goes from one to the next.
pub fn lookalikes(draft: &Draft, list: &List) -> Option<El> {
    let alike = &draft.summary.alike;
    let next = alike[draft.lookalikes_shown.checked_rem(alike.len())?];
    let show = both(list.scroll_to(next), Draft::edit(|draft| draft.lookalikes_shown += 1));
    let words = note(t!("lookalikes-marked", count = alike.len())).grow();
    Some(row(8.0).child(words).child(plain_button(t!("show-lookalike"), show)))
}
