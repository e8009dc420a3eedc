//! Choosing the cards: a theme, which each player does for themselves, or a deck for the whole table.

use bevy::prelude::*;
use flipshift_link::Place;
use flipshift_protocol::{CardRules, DeckId, DeckSummary, ErrorCode};

use super::{
    frame,
    presets::{REVEAL_MS_FOR_WORDS, put_deck_away},
    route::{DeckPage, DeckPart, Screen, to},
    toast::Toast,
};
use crate::{
    net::{Library, Session},
    platform::Step,
    prefs::Prefs,
    theme::{FaceSet, icons, palette},
    ui::{Action, Art, El, Role, Viewport, action, column, edit, picture, row, text, widgets::*},
    words::{labelled, refused},
};

/// A deck of up to this many pairs is played whole.
const PLAYED_WHOLE: u8 = 12;
const COVER: Vec2 = Vec2::new(44.0, 54.0);

#[derive(Resource, Default)]
struct Unfolded(bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<Unfolded>().add_systems(Update, fetch.in_set(Step::React));
}

/// The server whose decks can be chosen just now.
pub fn place(world: &World) -> Place {
    let prefs = world.resource::<Prefs>();
    match world.get_resource::<Session>() {
        Some(session) => session.plan().place.clone(),
        None if prefs.game.deck().is_some() => prefs.deck_place.clone(),
        None => prefs.place_for_rooms(),
    }
}

fn fetch(world: &mut World) {
    let (place, screen) = (place(world), world.resource::<Screen>());
    if !matches!(
        screen,
        Screen::Alone | Screen::Computer | Screen::Together | Screen::NewChallenge | Screen::Room
    ) {
        return world.insert_resource(Unfolded(false));
    }
    if let Some(deck) = world.resource::<Prefs>().game_at(&place).deck() {
        Library::want_deck(world, &place, deck.to_string());
        follow_owner(world, deck);
    }
    if world.resource::<Unfolded>().0 {
        Library::want_list(world, &place);
    }
}

/// The deck last chosen may have been corrected or deleted since.
fn follow_owner(world: &mut World, chosen: DeckId) {
    match world.resource::<Library>().deck(chosen) {
        Some(Ok(deck)) if deck.latest.unwrap_or(deck.id) != chosen => {
            let (latest, most) =
                (deck.latest.unwrap_or(deck.id), deck.most_pairs.max(*CardRules::PAIRS.start()));
            if let Some(cards) = world.resource_mut::<Prefs>().game.rules.cards_mut() {
                (cards.deck, cards.pairs) = (Some(latest), cards.pairs.min(most));
            }
        }
        // A room says it for itself.
        Some(Err(no)) if no.code == ErrorCode::NoSuchDeck && !world.contains_resource::<Session>() => {
            forget(world, chosen)
        }
        _ => {}
    }
}

/// Goes back to the usual pictures, and says so once.
pub fn forget(world: &mut World, gone: DeckId) {
    let mut prefs = world.resource_mut::<Prefs>();
    prefs.game.rules.cards_mut().filter(|cards| cards.deck == Some(gone)).into_iter().for_each(put_deck_away);
    world.insert_resource(Toast::new(t!("deck-gone-note")).firm());
}

/// Has `cards` use a deck, on a board that suits it.
pub fn take_up(cards: &mut CardRules, deck: DeckId, most_pairs: u8, has_words: bool) {
    if cards.deck != Some(deck) {
        put_deck_away(cards);
    }
    cards.deck = Some(deck);
    cards.pairs = if most_pairs <= PLAYED_WHOLE { most_pairs } else { cards.pairs.min(most_pairs) };
    if has_words {
        cards.reveal_ms = cards.reveal_ms.max(REVEAL_MS_FOR_WORDS);
    }
}

/// What the cards are called, once that is known.
pub fn title(world: &World, deck: DeckId) -> String {
    match world.resource::<Library>().deck(deck) {
        Some(Ok(deck)) => deck.title.clone(),
        Some(Err(_)) => t!("deck-out-of-reach"),
        None => t!("a-deck"),
    }
}

pub fn themes(is_chosen: impl Fn(FaceSet) -> bool, then: Option<Action>) -> El {
    choices(FaceSet::ALL.map(|set| {
        let samples = set.faces()[..2].iter().map(|art| picture(art.picture(), Vec2::splat(30.0)));
        let then = then.clone();
        let choose = action(move |world| {
            world.resource_mut::<Prefs>().faces = set;
            then.iter().for_each(|then| then(world));
        });
        choice(set.title(), is_chosen(set), choose)
            .child(row(4.0).children(samples))
            .child(text(set.title(), SMALL).bold().centered().snug(TWO_NOTES))
    }))
}

/// A row of a list of decks.
pub fn entry_of(world: &World, deck: &DeckSummary) -> El {
    let width = frame::page_width(world, frame::NARROW) - frame::PANEL_PADDING - COVER.x - 66.0;
    let cover: Art = world.resource::<Library>().art(&deck.cover, 1);
    let size = t!("pairs", pairs = deck.pairs);
    entry()
        .key(deck.link)
        .child(cover.card(world.resource::<Viewport>(), COVER))
        .child(column(0.0).grow().child(text(&deck.title, BODY).bold().within(width)).child(note(&size)))
        .means(Role::Button, labelled(&deck.title, size))
}

/// `change` makes the action that changes the game's cards.
pub fn view(world: &World, cards: &CardRules, change: impl Fn(&dyn Fn(&mut CardRules)) -> Action) -> El {
    let (prefs, is_unfolded) = (world.resource::<Prefs>(), world.resource::<Unfolded>().0);
    let name = cards.deck.map_or(prefs.faces.title(), |deck| title(world, deck));
    let width = frame::page_width(world, frame::NARROW) - frame::PANEL_PADDING;
    let opener = entry()
        .child(note(t!("cards")).fitted(Vec2::new(76.0, TWO_NOTES)))
        .child(row(0.0).grow().child(text(&name, BODY).bold().within(width - 140.0)))
        .child(icon(if is_unfolded { icons::MINUS } else { icons::PLUS }, 20.0, palette::ACCENT))
        .means(Role::Button, labelled(t!("cards"), name))
        .on(edit(|unfolded: &mut Unfolded| unfolded.0 ^= true));
    if !is_unfolded {
        return column(8.0).child(opener);
    }
    let and_fold = |change: Action| {
        action(move |world| {
            change(world);
            world.insert_resource(Unfolded(false));
        })
    };
    let place = place(world);
    let own =
        world.resource::<Library>().own(&place).iter().filter(|deck| deck.most_pairs >= 2).map(|deck| {
            let (is_chosen, has_words) = (cards.deck == Some(deck.id), deck.cover.picture.is_none());
            entry_of(world, deck)
                .role(Role::Choice(is_chosen))
                .border(2.0, if is_chosen { palette::ACCENT } else { Color::NONE })
                .on(and_fold(change(&|cards| take_up(cards, deck.id, deck.most_pairs, has_words))))
        });
    let more = match (world.resource::<Library>().list(&place), world.contains_resource::<Session>()) {
        (None, _) => note(t!("fetching-decks")),
        (Some(Err(refusal)), _) => problem(refused(refusal)),
        (_, true) => note(t!("decks-are-at-home")),
        (_, false) => {
            let page = DeckPage { place: prefs.place_for_rooms(), part: DeckPart::List };
            button(Tone::Plain, Some(icons::CARDS), t!("my-decks"), to(Screen::Decks(page)))
        }
    };
    let no_deck = and_fold(change(&put_deck_away));
    column(8.0)
        .child(opener)
        .child(themes(|set| cards.deck.is_none() && prefs.faces == set, Some(no_deck)))
        .children(own)
        .child(more)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_deck_leaves_neither_its_size_nor_its_pace_to_the_next() {
        let mut cards = CardRules::default();
        take_up(&mut cards, DeckId([1; 16]), 2, true);
        assert_eq!((cards.pairs, cards.reveal_ms), (2, 3000));
        let mut theme = cards.clone();
        put_deck_away(&mut theme);
        assert_eq!(theme, CardRules::default());
        take_up(&mut cards, DeckId([2; 16]), 14, false);
        assert_eq!((cards.pairs, cards.reveal_ms), (10, 1200));
    }
}
