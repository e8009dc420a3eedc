//! One deck, for its owner or for someone with its link: all its pairs, and what can be done with it.

mod actions;
mod pairs;
mod play;
mod practice;
mod print;
mod sharing;

use super::{
    Draft,
    changes::{self, Changes},
    uploads::{self, UploadNews},
};
use crate::{
    net::{DeckSource, ListedDeck},
    screens::{pending, practice::PracticeStatus, prelude::*, setup},
};

const GAP: f32 = 8.0;
/// The buttons' panels have less padding than others, so that three buttons fit a row on a small phone.
const PADDING: f32 = 10.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<play::IsShift>()
        .init_resource::<sharing::Code>()
        .add_systems(
            Update,
            (pairs::fetch, sharing::find_code, print::follow_dialog).in_set(FrameStep::React),
        )
        .screen::<DeckPage>()
        .view(view)
        .on_enter(play::offer_last_mode);
}

#[derive(SystemParam)]
struct Sources<'w> {
    page: Res<'w, DeckPage>,
    cache: Res<'w, DeckCache>,
    changes: Res<'w, Changes>,
    draft: Option<Res<'w, Draft>>,
    prefs: Res<'w, Prefs>,
    news: Res<'w, UploadNews>,
    is_shift: Res<'w, play::IsShift>,
    code: Res<'w, sharing::Code>,
    status: Res<'w, PracticeStatus>,
    hosting: Hosting<'w>,
    in_sight: Res<'w, InSight>,
    viewport: Res<'w, Viewport>,
}

/// The deck that is shown, and how the person has it.
struct Subject<'a> {
    link: DeckLink,
    deck: &'a Deck,
    source: DeckSource,
    listed: Option<ListedDeck<'a>>,
}

fn panes(viewport: &Viewport) -> Panes {
    Panes::new(viewport, 0.35)
}

fn small_panel() -> El {
    panel().gap(GAP).pad(PADDING, PADDING)
}

fn view(sources: Sources) -> Option<El> {
    let Sources { page, cache, viewport, hosting, .. } = &sources;
    let link = page.link()?;
    let source = DeckSource::for_person(&sources.prefs, &page.place);
    let listed = cache.find(&source, link);
    let back = if listed.is_some() || DeckId::from(link).is_ready() { route::back() } else { route::home() };
    // The device answers at once, and what it says decides which buttons there are.
    let is_listed = !source.has_device() || cache.has_heard_device();
    let deck = match cache.deck(link).filter(|_| is_listed) {
        Some(Ok(deck)) => deck,
        answer => {
            let home = button(Tone::Primary, None, t!("home"), route::home());
            let body = match answer {
                Some(Err(refusal)) => panel().child(text(refused(refusal), BODY)).child(home),
                _ => pending::view(None, t!("fetching-deck")),
            };
            let body = column(12.0).child(sources.news.view()).child(body);
            return Some(frame::titled_page(viewport, t!("deck"), back, body));
        }
    };
    let (subject, panes) = (Subject { link, deck, source, listed }, panes(viewport));
    let (copy, width) = (listed.and_then(|it| it.copy), panes.first - 2.0 * PADDING);
    let is_guest = hosting.query.as_ref().is_some_and(|query| query.status().invited_only);
    let ways = (deck.most_pairs >= 2 && !is_guest).then(|| play::view(link, sources.is_shift.0, viewport));
    let may_set = !is_guest && !platform::is_static_site();
    let practice = (deck.most_pairs >= 2).then(|| practice::view(sources.status.practice(), may_set, width));
    let sharing = sharing::view(&sources, &subject, width);
    let first = [
        copy.and_then(uploads::refusal),
        sources.changes.of_deck(link).map(changes::Change::view),
        is_guest.then(|| note(t!("deck-at-friends"))),
        ways,
    ];
    let (has_first, first) =
        (first.iter().any(Option::is_some), first.into_iter().fold(small_panel(), El::child));
    let actions = actions::view(&sources, &subject);
    let buttons = match panes.is_split && !viewport.is_short() {
        true => column(panes::GAP)
            .child(has_first.then_some(first))
            .child(practice.map(|it| small_panel().child(it)))
            .child(sharing.map(|it| small_panel().child(it)))
            .child(small_panel().child(actions)),
        false => first.child(practice).child(sharing).child(actions),
    };
    let buttons = column(panes::GAP).child(sources.news.view()).child(buttons);
    let size = note(tags([Some(size(deck)), copy.and_then(setup::cards::unsent_tag)]));
    let title = heading(&deck.title, 24.0).fit_in(Vec2::new(panes.width() - CONTROL - 10.0, CONTROL));
    let top = row(10.0).child(icon_button(Tone::Plain, icons::BACK, t!("back"), back.clone())).child(title);
    let pairs = Pane::new(pairs::view(&sources, &subject)).head(size);
    Some(panes.page(viewport, back, top, [Pane::new(buttons), pairs]))
}

fn size(deck: &Deck) -> String {
    let (count, most) = (deck.pairs.len(), usize::from(deck.most_pairs));
    match most {
        ..2 => t!("deck-unplayable", pairs = count),
        _ if most < count.min((*CardRules::PAIRS.end()).into()) => {
            t!("deck-look-alike", pairs = count, most = most)
        }
        _ => t!("pairs", pairs = count),
    }
}

fn plain(symbol: Option<icons::Icon>, label: String, act: impl Into<Option<Action>>) -> El {
    button(Tone::Plain, symbol, label, act).pad(4.0, 0.0).grow()
}
