//! My decks.

use bevy::prelude::*;
use flipshift_link::ServerRef;

use super::{
    content::new_deck,
    draft::{Draft, may_upload},
    kept,
};
use crate::{
    net::{DeckCache, ServerQuery},
    screens::{
        browse, card_choice, frame,
        route::{DeckPage, DeckPart, Screen, go_home, to},
    },
    theme::{icons, palette},
    ui::{El, Role, action, column, text, widgets::*},
    words::{labelled, refused, tags},
};

pub fn view(world: &World, place: &ServerRef) -> El {
    let is_welcomed =
        world.get_resource::<ServerQuery>().is_some_and(|query| query.status().features.is_some());
    let body = match world.resource::<DeckCache>().list(place).filter(|_| is_welcomed) {
        None => browse::pending(world, t!("fetching-decks")),
        Some(list) => {
            let entries = list.iter().flatten().map(|deck| {
                let page = DeckPage { place: place.clone(), part: DeckPart::Shown(deck.link) };
                card_choice::entry_of(world, deck)
                    .child(icon(icons::FORWARD, 20.0, palette::ACCENT))
                    .on(to(Screen::Decks(page)))
            });
            panel()
                .style(|node| node.row_gap = px(8))
                .child(list.as_ref().is_ok_and(Vec::is_empty).then(|| text(t!("decks-pitch"), BODY)))
                .child(way_to_editor(world, place))
                .child(list.as_ref().err().map(|refusal| problem(refused(refusal))))
                .children(entries)
        }
    };
    let content = column(12.0)
        .child(frame::title_bar(t!("my-decks"), t!("back"), go_home()))
        .child(drafts(world))
        .child(body);
    frame::list_page(world, go_home(), content)
}

/// Those that the device has kept, which need no server to be opened.
fn drafts(world: &World) -> Option<El> {
    let width = frame::page_width(world, frame::NARROW) - frame::PANEL_PADDING - 54.0;
    let line = |draft: kept::Summary| {
        let title = if draft.title.is_empty() { t!("new-deck") } else { draft.title };
        let size = t!("pairs", pairs = draft.pairs);
        two_lines(&title, &size, width)
            .child(icon(icons::PENCIL, 20.0, palette::ACCENT))
            .border(2.0, palette::ACCENT)
            .key(&draft.name)
            .means(Role::Button, labelled(t!("finish-unsaved-deck"), tags([title, size])))
            .on(action(move |world| kept::open(world, draft.name.clone())))
            .preferred()
    };
    let all = kept::all(world);
    let caption = note(t!("finish-unsaved-deck")).decorative();
    (!all.is_empty()).then(|| {
        panel().style(|node| node.row_gap = px(8)).child(caption).children(all.into_iter().map(line))
    })
}

fn way_to_editor(world: &World, place: &ServerRef) -> El {
    let place = place.clone();
    let new = action(move |world| {
        if kept::make_way(world) {
            Draft::open(world, place.clone(), new_deck(), default());
        }
    });
    match may_upload(world) {
        true => button(Tone::Primary, Some(icons::PLUS), t!("new-deck"), new).preferred(),
        false => note(t!("no-new-decks")),
    }
}
