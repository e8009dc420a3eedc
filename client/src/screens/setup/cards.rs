//! Choosing the cards: a theme, which each player does for themselves, or a deck for the whole table.

use flipshift_page_messages::{DeviceDeck, UploadState};
use flipshift_protocol::DeckSummary;

use super::{
    form,
    presets::{REVEAL_MS_FOR_WORDS, remove_deck},
    ready::{self, ReadyChoice},
};
use crate::{
    net::{DeckSource, ListedDeck},
    screens::prelude::*,
    theme::FaceSet,
};

/// A deck of up to this many pairs is played whole.
const PLAYED_WHOLE: u8 = 12;
const COVER: Vec2 = Vec2::new(44.0, 54.0);

/// Whether the list of themes and decks is open. It exists on the screens that can show a picker.
#[derive(Resource)]
struct Unfolded(bool);

pub fn plugin(app: &mut App) {
    fn has_picker<S: Screen>(app: &mut App) {
        app.screen::<S>()
            .on_enter(|mut commands: Commands| commands.insert_resource(Unfolded(false)))
            .on_exit(|mut commands: Commands| commands.remove_resource::<Unfolded>());
    }
    has_picker::<PlayHere>(app);
    has_picker::<ChallengeSetup>(app);
    has_picker::<InRoom>(app);
    app.add_systems(Update, fetch.in_set(FrameStep::React).run_if(resource_exists::<Unfolded>));
}

/// The server whose decks can be chosen just now.
pub fn place(prefs: &Prefs, session: Option<&RoomSession>) -> ServerRef {
    // A deck that is chosen for a game on the device is still one of the server's.
    match session.filter(|session| session.plan().place != ServerRef::Device) {
        Some(session) => session.plan().place.clone(),
        None if prefs.me.game.deck().is_some() => prefs.me.deck_place.clone(),
        None => prefs.place_for_rooms(),
    }
}

/// A room can only be dealt from a deck that its own host has.
fn source(prefs: &Prefs, session: Option<&RoomSession>) -> DeckSource {
    match session {
        Some(session) => DeckSource::from(&session.plan().place),
        None => DeckSource::for_person(prefs, &place(prefs, None)),
    }
}

fn fetch(
    unfolded: Res<Unfolded>,
    ready: Res<ReadyChoice>,
    session: Option<Res<RoomSession>>,
    mut cache: ResMut<DeckCache>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    let (place, source) = (place(&prefs, session.as_deref()), source(&prefs, session.as_deref()));
    if unfolded.0 {
        cache.want_list(&source);
        cache.want_ready(&source, ready.language());
    }
    let Some(chosen) = prefs.game_at(&place).deck() else { return };
    if source.has_device() {
        cache.want_device_list();
    }
    // The deck last chosen may have been corrected or deleted since.
    if let Some(deck) = cache.want_deck(source, chosen)
        && deck.latest.unwrap_or(deck.id) != chosen
        && let Some(cards) = prefs.me.game.rules.cards_mut()
    {
        use_version(cards, deck.latest.unwrap_or(deck.id), deck.most_pairs);
    }
    if cache.loaded(chosen).is_some_and(|deck| !deck.sides_differ())
        && prefs.me.game.rules.cards().is_some_and(|cards| cards.split)
    {
        prefs.me.game.rules.cards_mut().into_iter().for_each(|cards| cards.split = false);
    }
    // A room reports a deleted deck itself.
    if cache.is_deleted(chosen) && session.is_none() {
        commands.run(forget(chosen));
    }
}

/// Goes back to the usual pictures, and says so once.
pub fn forget(gone: DeckId) -> Action {
    action(move |mut prefs: ResMut<Prefs>, mut commands: Commands| {
        let chosen = prefs.me.game.rules.cards_mut().filter(|cards| cards.deck == Some(gone));
        chosen.into_iter().for_each(remove_deck);
        prefs.me.played_decks.retain(|played| *played != gone);
        commands.insert_resource(Toast::new(t!("deck-gone-note")).important());
    })
}

/// Has `cards` use a deck, on a board that suits it.
pub fn use_deck(cards: &mut CardRules, deck: DeckId, most_pairs: u8, has_words: bool) {
    if cards.deck != Some(deck) {
        remove_deck(cards);
    }
    cards.deck = Some(deck);
    cards.pairs = if most_pairs <= PLAYED_WHOLE { most_pairs } else { cards.pairs.min(most_pairs) };
    if has_words {
        cards.reveal_ms = cards.reveal_ms.max(REVEAL_MS_FOR_WORDS);
    }
}

/// Has `cards` use a deck, with two backs if it can have them.
fn choose(cards: &mut CardRules, deck: &DeckSummary) {
    use_deck(cards, deck.id, deck.most_pairs, deck.cover.picture.is_none() || deck.sides_differ);
    cards.split = deck.sides_differ;
}

/// Has `cards` use another version of the same deck.
pub fn use_version(cards: &mut CardRules, version: DeckId, most_pairs: u8) {
    cards.deck = Some(version);
    cards.pairs = cards.pairs.min(most_pairs.max(*CardRules::PAIRS.start()));
}

/// A few words on a deck that the server lacks. On a static site that goes without saying.
pub fn unsent_tag(deck: &DeviceDeck) -> Option<String> {
    match deck.state {
        UploadState::Sent => None,
        _ if platform::is_static_site() => None,
        UploadState::Refused(_) => Some(t!("deck-tag-refused")),
        _ if deck.is_on_server => Some(t!("deck-tag-changed")),
        _ => Some(t!("deck-tag-device")),
    }
}

pub fn why_unsent(deck: &DeviceDeck) -> String {
    let title = &deck.summary.title;
    match &deck.state {
        UploadState::Sent => t!("deck-is-uploaded", title = title),
        UploadState::Pending => t!("deck-is-pending", title = title),
        UploadState::Refused(refusal) => t!("deck-is-refused", title = title, cause = refused(refusal)),
        UploadState::Kept => t!("deck-is-kept", title = title),
    }
}

/// The action that says why a deck cannot be shared yet. It says so too once the deck can be.
pub fn explain_unsent(name: DeckId) -> Action {
    dialog::open(move |cache: Res<DeckCache>| {
        let deck = cache.on_device()?.find(name)?;
        let title = if deck.state == UploadState::Sent {
            t!("deck-uploaded-title")
        } else {
            t!("deck-not-uploaded-title")
        };
        let close = button(Tone::Primary, None, t!("got-it"), dialog::close()).preferred();
        Some((title, column(10.0).child(text(why_unsent(deck), BODY)).child(close)))
    })
}

/// The action that does `share`, unless the server lacks the deck last chosen. Then it says so.
pub fn if_uploaded(share: Action) -> Action {
    action(move |prefs: Res<Prefs>, cache: Res<DeckCache>, mut commands: Commands| {
        let unsent =
            prefs.me.game.deck().filter(|&deck| !platform::is_static_site() && cache.unsent(deck).is_some());
        commands.run(unsent.map_or_else(|| share.clone(), explain_unsent));
    })
}

/// What the cards are called, once that is known.
pub fn title(cache: &DeckCache, deck: DeckId) -> String {
    match cache.deck(deck) {
        Some(Ok(deck)) => deck.title.clone(),
        Some(Err(_)) => t!("deck-out-of-reach"),
        None => t!("a-deck"),
    }
}

/// A choice for each theme, which also runs `then`.
pub fn themes(is_chosen: impl Fn(FaceSet) -> bool, then: Option<Action>) -> El {
    choices(FaceSet::ALL.map(|set| {
        let samples = [0, 1].map(|index| picture(set.face(index).picture(), Vec2::splat(28.0)));
        let choose = then.iter().cloned().fold(edit(move |prefs: &mut Prefs| prefs.me.faces = set), both);
        choice(set.title(), is_chosen(set), choose)
            .child(row(1.0).children(samples))
            .child(frame::choice_label(set.title(), 13.0, TWO_NOTES))
    }))
    .gap(6.0)
}

/// A row of a list of decks.
fn entry_in(width: f32, cache: &DeckCache, viewport: &Viewport, listed: ListedDeck) -> El {
    let (width, deck) = (width - COVER.x - 66.0, listed.summary);
    let cover = cache.art(&deck.cover, 1);
    let size = t!("pairs", pairs = deck.pairs);
    let tag = if listed.is_own() { listed.copy.and_then(unsent_tag) } else { Some(t!("deck-tag-played")) };
    let lines = column(0.0)
        .child(text(&deck.title, BODY).bold().fit_width(width))
        .child(note(&size))
        .child(tag.as_ref().map(|tag| note(tag).fit_width(width)));
    entry()
        .key(deck.link)
        .child(cover.card(viewport, COVER))
        .child(lines.grow())
        .means(Role::Button, labelled(&deck.title, tags([Some(size), tag])))
}

#[derive(SystemParam)]
pub struct CardChooser<'w> {
    unfolded: Res<'w, Unfolded>,
    ready: Res<'w, ReadyChoice>,
    prefs: Res<'w, Prefs>,
    cache: Res<'w, DeckCache>,
    viewport: Res<'w, Viewport>,
    session: Option<Res<'w, RoomSession>>,
}

impl CardChooser<'_> {
    /// `change` makes the action that changes the game's cards.
    pub fn view(&self, cards: &CardRules, change: impl Fn(&dyn Fn(&mut CardRules)) -> Action) -> El {
        let Self { unfolded, ready, prefs, cache, viewport, session } = self;
        let is_unfolded = unfolded.0;
        let name = cards.deck.map_or(prefs.me.faces.title(), |deck| title(cache, deck));
        let width = frame::panel_width(viewport).min(form::column_width(viewport));
        let opener = entry()
            .child(note(t!("cards")).fit_in(Vec2::new(76.0, TWO_NOTES)))
            .child(
                row(0.0)
                    .grow()
                    .child(text(&name, BODY).bold().fit_name(Vec2::new(width - 140.0, 32.0), [&name])),
            )
            .child(icon(if is_unfolded { icons::MINUS } else { icons::PLUS }, 20.0, palette::accent()))
            .means(Role::Button, labelled(t!("cards"), name))
            .on(edit(|unfolded: &mut Unfolded| unfolded.0 ^= true));
        if !is_unfolded {
            let can_split =
                cards.split || cards.deck.and_then(|id| cache.loaded(id)).is_some_and(|it| it.sides_differ());
            let backs = || switch(t!("two-backs"), cards.split, change(&|cards| cards.split ^= true));
            return column(0.0).child(opener).child(can_split.then(backs));
        }
        let and_fold = |change| both(change, edit(|unfolded: &mut Unfolded| unfolded.0 = false));
        let pick = |deck: &DeckSummary| and_fold(change(&|cards| choose(cards, deck)));
        let source = source(prefs, session.as_deref());
        let decks = cache.listed(&source).into_iter().filter(|it| it.summary.most_pairs >= 2).map(|listed| {
            let deck = listed.summary;
            let is_chosen = cards.deck == Some(deck.id);
            entry_in(width, cache, viewport, listed)
                .role(Role::Choice(is_chosen))
                .border(2.0, if is_chosen { palette::accent() } else { Color::NONE })
                .on(pick(deck))
        });
        let more = match (cache.list_status(&source), session.is_some()) {
            (None, _) => note(t!("fetching-decks")),
            (Some(Err(refusal)), _) => problem(refused(refusal)),
            (_, true) => note(t!("decks-are-at-home")),
            (_, false) => {
                let page = DeckPage { place: prefs.place_for_rooms(), part: DeckPart::List };
                button(Tone::Plain, Some(icons::CARDS), t!("my-decks"), route::to(page))
            }
        };
        let no_deck = and_fold(change(&remove_deck));
        column(8.0)
            .child(opener)
            .child(themes(|set| cards.deck.is_none() && prefs.me.faces == set, Some(no_deck)))
            .children(decks)
            .child(ready::view(ready, cache, width, cards.deck, &pick))
            .child(more)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_deck_leaves_neither_its_size_nor_its_pace_to_the_next() {
        let mut cards = CardRules::default();
        use_deck(&mut cards, DeckId([1; 16]), 2, true);
        assert_eq!((cards.pairs, cards.reveal_ms), (2, 3000));
        let mut theme = cards.clone();
        remove_deck(&mut theme);
        assert_eq!(theme, CardRules::default());
        use_deck(&mut cards, DeckId([2; 16]), 14, false);
        assert_eq!((cards.pairs, cards.reveal_ms), (10, 1200));
    }
}
