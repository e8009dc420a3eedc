//! The list of the player's decks and drafts.

use super::{
    Draft, may_upload,
    stored_drafts::{DraftOpener, DraftSummary, StoredDrafts},
    uploads::UploadNews,
};
use crate::{
    net::{DeckSource, ListedDeck},
    screens::{
        homework, pending,
        prelude::*,
        setup::{self, ready::ReadyChoice},
    },
};

pub fn view(
    page: Res<DeckPage>,
    query: Option<Res<ServerQuery>>,
    (prefs, mut cache, news): (Res<Prefs>, ResMut<DeckCache>, Res<UploadNews>),
    ready: Res<ReadyChoice>,
    stored: Res<StoredDrafts>,
    draft: Option<Res<Draft>>,
    mut lists: LiveList,
    viewport: Res<Viewport>,
) -> El {
    let is_welcomed = query.as_ref().is_some_and(|query| query.status().features.is_some());
    let (source, width) = (DeckSource::for_person(&prefs, &page.place), Panes::new(&viewport, 0.5).width());
    cache.want_ready(&source, ready.language());
    let status = cache.list_status(&source).filter(|_| is_welcomed || source.has_device());
    // The drafts on this device open without a server.
    let drafts = stored.all(draft.as_deref());
    let decks = if status.is_some() { cache.listed(&source) } else { Vec::new() };
    let count = drafts.len() + decks.len();
    let height = if width >= 700.0 && !viewport.is_short() { 128.0 } else { 80.0 };
    let list = lists.list("decks", count, Vec2::new(width, height)).grid(280.0, 8.0);
    let all = list.view(&mut |index| match drafts.get(index) {
        Some(draft) => {
            let is_steady = lists.is_steady(&list, index, &draft.name);
            draft_tile(draft, list.cell).when(!is_steady, |it| it.on(None))
        }
        None => {
            let deck = decks[index - drafts.len()];
            let open = route::to(DeckPage { part: DeckPart::Details(deck.summary.link), ..page.clone() });
            let is_steady = lists.is_steady(&list, index, deck.summary.link);
            deck_tile(deck, &cache, &viewport, list.cell).on(is_steady.then_some(open))
        }
    });
    let below = match status {
        None => Some(pending::view(query.as_deref().filter(|_| !source.has_device()), t!("fetching-decks"))),
        Some(Err(refusal)) => Some(problem(refused(refusal))),
        Some(Ok(_)) => decks.is_empty().then(|| text(pitch(), BODY).muted().centered()),
    };
    let ready = setup::ready::view(&ready, &cache, width - frame::PANEL_PADDING, None, &|deck| {
        route::to(DeckPage { part: DeckPart::Details(deck.link), ..page.clone() })
    });
    let may_create = status.map(|_| may_upload(&source, &query));
    let create = (may_create == Some(true)).then(|| action(create));
    let new = button(Tone::Primary, Some(icons::PLUS), t!("new-deck"), create);
    let new = (may_create != Some(false)).then(|| new.when(drafts.is_empty(), El::preferred));
    let bar = frame::title_bar(t!("my-decks"), t!("back"), route::home());
    let top = match viewport.is_landscape() {
        true => bar.child(new.map(|it| it.width(220.0))),
        false => column(8.0).child(bar).child(new),
    };
    let body = column(panes::GAP)
        .child(news.view())
        .child((may_create == Some(false)).then(|| note(t!("no-new-decks"))))
        .child(homework::list::view(&prefs, &page.place, None, width - frame::PANEL_PADDING))
        .child((count > 0).then_some(all))
        .child(below)
        .child(ready.map(|it| panel().child(it)));
    Pane::new(body).page(&viewport, width, route::home(), top)
}

fn pitch() -> String {
    if platform::is_static_site() { t!("decks-pitch-device") } else { t!("decks-pitch") }
}

fn cover_size(cell: Vec2) -> Vec2 {
    (Vec2::new(0.8, 1.0) * (cell.y - 20.0)).round()
}

fn tile(cover: El, title: &str, size: &str, tag: Option<&str>, cell: Vec2) -> El {
    let (width, is_large) = (cell.x - cover_size(cell).x - 40.0, cell.y > 100.0);
    let title = match is_large {
        true => text(title, 18.0).bold().fit_in(Vec2::new(width, 46.0)),
        false => text(title, BODY).bold().fit_width(width),
    };
    let tag = tag.map(|it| note(it).fit_in(Vec2::new(width, TWO_NOTES)));
    rows::tile().gap(14.0).child(cover).child(stacked(title, note(size)).child(tag))
}

fn deck_tile(listed: ListedDeck, cache: &DeckCache, viewport: &Viewport, cell: Vec2) -> El {
    let (deck, size) = (listed.summary, t!("pairs", pairs = listed.summary.pairs));
    let tag = match listed.is_own() {
        true => listed.copy.and_then(setup::cards::unsent_tag),
        false => Some(t!("deck-tag-played")),
    };
    let cover = cache.art(&deck.cover, 1).card(viewport, cover_size(cell));
    tile(cover, &deck.title, &size, tag.as_deref(), cell)
        .key(deck.link)
        .means(Role::Button, labelled(&deck.title, tags([Some(size), tag])))
}

fn draft_tile(draft: &DraftSummary, cell: Vec2) -> El {
    let title = if draft.title.is_empty() { t!("new-deck") } else { draft.title.clone() };
    let (size, name) = (t!("pairs", pairs = draft.pairs), draft.name.clone());
    let cover = row(0.0).centered().size(cover_size(cell)).round(10.0).fill(palette::well());
    let cover = cover.child(icon(icons::PENCIL, 26.0, palette::accent()));
    rows::outlined(tile(cover, &title, &size, Some(&t!("finish-unsaved-deck")), cell))
        .key(&name)
        .means(Role::Button, labelled(t!("finish-unsaved-deck"), tags([title, size])))
        .on(action(move |mut opener: DraftOpener| opener.open(name.clone())))
        .preferred()
}

fn create(page: Res<DeckPage>, mut opener: DraftOpener) {
    if opener.may_replace() {
        opener.create_new(&page, default());
    }
}
