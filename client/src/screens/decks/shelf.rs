//! My decks.

use bevy::prelude::*;
use flipshift_link::Place;

use super::draft::{Draft, may_upload};
use crate::{
    net::{Inquiry, Library},
    screens::{
        browse, card_choice, frame,
        route::{DeckPage, DeckPart, Screen, go_home, to},
    },
    theme::{icons, palette},
    ui::{El, action, column, text, widgets::*},
    words::refused,
};

pub fn view(world: &World, place: &Place) -> El {
    let is_welcomed =
        world.get_resource::<Inquiry>().is_some_and(|inquiry| inquiry.status().features.is_some());
    let body = match world.resource::<Library>().list(place).filter(|_| is_welcomed) {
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
    let content = column(12.0).child(frame::title_bar(t!("my-decks"), t!("back"), go_home())).child(body);
    frame::list_page(world, go_home(), content)
}

fn way_to_editor(world: &World, place: &Place) -> El {
    let place = place.clone();
    let new = action(move |world| Draft::open(world, place.clone(), None, default()));
    match Draft::unsaved(world) {
        Some(_) => {
            button(Tone::Primary, Some(icons::PENCIL), t!("finish-unsaved-deck"), action(Draft::resume))
        }
        None if may_upload(world) => button(Tone::Primary, Some(icons::PLUS), t!("new-deck"), new),
        None => note(t!("no-new-decks")),
    }
    .preferred()
}
