//! The page before and after a round: how far the person is, and what comes next.

use flipshift_protocol::{Day, DeckProgress, Practice};
use twemoji_assets::svg_twemoji_asset;

use super::{board, homework, page_view::PageView, progress, round, stages};
use crate::screens::{pending, prelude::*};

/// So many days are shown, ending with today.
const DAYS_SHOWN: Day = 14;

pub fn view(view: PageView) -> El {
    let PageView { page, status, prefs, viewport, .. } = &view;
    let Some(practice) = status.practice() else {
        return frame::titled_page(viewport, t!("practice"), route::back(), waiting(&view));
    };
    let (panes, progress) = (Panes::new(viewport, 0.5), &practice.progress);
    let homework = homework::current(prefs, &page.place, progress.link);
    let title = homework.map_or(&progress.title, |it| &it.title);
    let title = heading(title, 24.0).fit_in(Vec2::new(panes.width() - CONTROL - 10.0, CONTROL));
    let top = row(10.0).child(icon_button(Tone::Plain, icons::BACK, t!("back"), route::back())).child(title);
    let width = panes.first - frame::PANEL_PADDING;
    let first = column(panes::GAP).child(page.score.map(|score| result(score, width))).child(standing(
        practice,
        width,
        viewport.size.y >= 700.0,
    ));
    let (place, link) = (page.place.clone(), progress.link);
    let reminder = prefs.me.practice.reminds_of(&place, link).map(|is_on| {
        let toggle = edit(move |prefs: &mut Prefs| prefs.me.practice.toggle_reminder(&place, link));
        switch(t!("remind-on-home"), is_on, toggle)
    });
    let pairs = route::to(DeckPage { place: page.place.clone(), part: DeckPart::Details(page.deck) });
    let pairs = button(Tone::Plain, Some(icons::CARDS), t!("see-the-pairs"), pairs);
    let width = panes.second - frame::PANEL_PADDING;
    let second = column(panes::GAP)
        .child(homework.map(|it| homework::panel_for(&view, it, practice, width)))
        .child((progress.met == 0 || panes.is_split).then(|| steps_of_a_round(width)))
        .child(panel().gap(8.0).child(reminder).child(pairs));
    panes.page(
        viewport,
        route::back(),
        top,
        [Pane::new(first).foot(buttons(&view, practice)), Pane::new(second)],
    )
}

fn waiting(view: &PageView) -> El {
    let PageView { page, status, prefs, reach, .. } = view;
    let words = match &status.fetched.answer {
        _ if status.awaits_copy(prefs, &page.place) && reach.is_offline(&page.place) => {
            t!("practice-not-here")
        }
        _ if status.awaits_copy(prefs, &page.place) => return pending::view(None, t!("deck-copying")),
        Some(Err(refusal)) => refused(refusal),
        _ if let Some(error) = status.fetched.last_error() => sentences([error.clone(), t!("trying-again")]),
        _ => {
            let needs_server = status.host(prefs, &page.place) != ServerRef::Device;
            return pending::view(view.query.as_deref().filter(|_| needs_server), t!("fetching-deck"));
        }
    };
    panel().child(text(words, BODY)).child(button(Tone::Primary, None, t!("home"), route::home()))
}

fn result([right, asked]: [usize; 2], width: f32) -> El {
    let (sign, praise) = match right {
        _ if right == asked => (svg_twemoji_asset!("🌟"), t!("round-perfect")),
        _ if 2 * right >= asked => (svg_twemoji_asset!("👍"), t!("round-good")),
        _ => (svg_twemoji_asset!("🌱"), t!("round-hard")),
    };
    let room = Vec2::new(width - 64.0, CONTROL);
    let score = text(t!("round-score", right = right, asked = asked), BODY).fit_in(room);
    let words = stacked(heading(praise, 21.0).fit_in(room), score);
    panel().child(row(12.0).child(picture(Picture::emoji(sign), Vec2::splat(52.0))).child(words))
}

fn standing(Practice { progress, days, .. }: &Practice, width: f32, is_tall: bool) -> El {
    let DeckProgress { known, met, pairs, .. } = *progress;
    let key = |color, words: String| {
        let dot = El::default().size(Vec2::splat(10.0)).round(5.0).fill(color);
        row(6.0).child(dot).child(note(words).fit_width(width - 16.0))
    };
    let legend = row(4.0)
        .style(|node| (node.flex_wrap, node.column_gap) = (FlexWrap::Wrap, px(16)))
        .child(key(progress::learning(), t!("pairs-learning", count = met - known.min(met))))
        .child(key(palette::well(), t!("pairs-new", count = pairs - met.min(pairs))));
    let size = if is_tall { 32.0 } else { 24.0 };
    panel()
        .gap(if is_tall { 14.0 } else { 8.0 })
        .child(heading(progress::known(progress), size).fit_in(Vec2::new(width, size + 10.0)))
        .child(progress::bar(known, met, pairs, if is_tall { 20.0 } else { 14.0 }))
        .child(legend)
        .child((met > 0).then(|| calendar(days, width)))
        .child(text(outlook(progress), BODY).width(width))
}

/// A dot for each of the last days, which is filled if the deck was practised then.
fn calendar(practised: &[Day], width: f32) -> El {
    let (today, side) = (platform::today(), (width / DAYS_SHOWN as f32 - 4.0).floor().min(28.0));
    let days = today + 1 - DAYS_SHOWN..=today;
    let dot = |day| {
        let dot = row(0.0).centered().size(Vec2::splat(side)).round(side);
        match practised.contains(&day) {
            true => dot.fill(palette::good()).child(icon(icons::CHECK, side - 4.0, palette::on_accent())),
            false => dot.fill(palette::well()).when(day == today, |it| it.border(2.0, palette::accent())),
        }
    };
    let words =
        t!("days-practised-lately", count = days.clone().filter(|day| practised.contains(day)).count());
    let dots =
        row(0.0).style(|node| node.justify_content = JustifyContent::SpaceBetween).children(days.map(dot));
    column(4.0).child(dots).child(note(words).width(width))
}

fn outlook(progress: &DeckProgress) -> String {
    let wait = progress.next_day.map_or(0, |day| day - platform::today());
    match progress::due(progress) {
        Some(due) => words::sentence(due),
        None if progress.is_done && wait > 0 => t!("come-back", days = wait),
        None => t!("new-pairs-wait"),
    }
}

fn steps_of_a_round(width: f32) -> El {
    let step = |symbol, words: String| {
        let disc = row(0.0).centered().size(Vec2::splat(36.0)).round(18.0).fill(palette::well());
        row(12.0)
            .child(disc.child(icon(symbol, 20.0, palette::accent())))
            .child(text(words, BODY).width(width - 48.0))
    };
    panel()
        .gap(8.0)
        .child(heading(t!("a-round"), BODY).width(width))
        .child(step(icons::EYE, t!("round-step-meet")))
        .child(step(icons::CARDS, t!("round-step-play")))
        .child(step(icons::CHECK, t!("round-step-recall")))
}

fn buttons(view: &PageView, practice: &Practice) -> El {
    let PageView { page, status, prefs, queue, .. } = view;
    let (host, progress) = (status.host(prefs, &page.place), &practice.progress);
    let big =
        |label: String, act| scaled_button(Tone::Primary, Some(icons::PLAY), label, act, 1.25).preferred();
    if round::unfinished(prefs, &page.place, progress.link).is_some() {
        return big(t!("go-on-with-round"), Some(action(board::resume)));
    }
    // A round that was planned without the latest answers would ask the same pairs again.
    let is_ready = status.fetched.is_current() && prefs.me.practice.unsent.iter().all(|it| it.host != host);
    let has_board =
        host == ServerRef::Device || view.query.as_ref().is_some_and(|it| may_make_rooms(it, prefs));
    let start =
        (is_ready && !practice.round.questions.is_empty()).then(|| stages::start(host.clone(), has_board));
    let all = match progress.is_done {
        false if page.score.is_some() => big(t!("another-round"), start),
        false => big(t!("start-round"), start),
        true => {
            let done = scaled_button(
                Tone::Primary,
                Some(icons::CHECK),
                t!("done-for-today"),
                Some(route::home()),
                1.25,
            );
            let more = plain_button(t!("practise-more"), start);
            choices([more.grow(), done.pad(6.0, 0.0).grow().preferred()])
        }
    };
    let trouble = queue.last_error(&host).or(status.fetched.last_error());
    column(6.0).child(trouble.map(problem)).child(all.when(page.score.is_some(), El::delay_input))
}

/// A pupil who may make no room on a server still meets and recalls the pairs.
fn may_make_rooms(query: &ServerQuery, prefs: &Prefs) -> bool {
    let wants_key = query.status().features.is_some_and(|it| it.create_key);
    !query.status().invited_only && (!wants_key || prefs.create_key(&query.place).is_some())
}
