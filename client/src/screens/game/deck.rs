//! Fetches the deck of the game on the table, and shows one of its cards large.

use crate::{
    board::EnlargeCard,
    net::{DeckSource, DeviceSync},
    screens::prelude::*,
    ui::CardImage,
};

/// The pictures of a deck of up to this many pairs are fetched in the waiting room.
const FETCHED_EARLY: usize = 18;

pub fn plugin(app: &mut App) {
    let follow = (fetch, keep_copy, enlarge).distributive_run_if(resource_exists::<BoardAnimator>);
    app.add_systems(Update, follow.in_set(FrameStep::React));
}

/// All of a game's pictures, at once and in the order of its faces. So no request follows a flip, or says
/// where a card lies.
fn pictures<'a>(deck: &'a Deck, view: &Snapshot) -> impl Iterator<Item = &'a String> {
    let drawn = view.faces.iter().filter_map(|&pair| deck.pairs.get(usize::from(pair)));
    let early =
        deck.pairs.iter().filter(|_| view.phase == Phase::Waiting && deck.pairs.len() <= FETCHED_EARLY);
    drawn.chain(early).flat_map(Pair::pictures)
}

fn fetch(
    animator: Res<BoardAnimator>,
    record: Option<Res<RecordPage>>,
    session: Option<Res<RoomSession>>,
    mut cache: ResMut<DeckCache>,
    mut told_gone: Local<Option<DeckId>>,
    mut commands: Commands,
) {
    let place = record.as_ref().map(|it| &it.place).or(session.as_ref().map(|it| &it.plan().place));
    let (Some(id), Some(place)) = (animator.view().game.deck(), place) else { return };
    if let Some(deck) = cache.want_deck(place, id) {
        cache.want_photos(place, pictures(&deck, animator.view()));
    } else if cache.is_deleted(id) && told_gone.replace(id) != Some(id) {
        commands.insert_resource(Toast::new(t!("deck-was-removed")).important());
    }
}

/// Has the device keep a deck that is played in a server's room. That waits for the board and the deck itself.
fn keep_copy(
    animator: Res<BoardAnimator>,
    session: If<Res<RoomSession>>,
    cache: Res<DeckCache>,
    mut prefs: ResMut<Prefs>,
    mut sync: ResMut<DeviceSync>,
) {
    let Some(view) = session.view().filter(|_| animator.view().phase == Phase::Playing) else { return };
    if let Some(deck) = view.game.deck().filter(|deck| !deck.is_ready())
        && cache.loaded(deck).is_some()
        && !session.status().seats.is_empty()
        && DeckSource::for_person(&prefs, &session.plan().place) == DeckSource::DeviceThenServer
        && !prefs.me.played_decks.contains(&deck)
    {
        prefs.me.note_played_deck(deck);
        sync.request();
    }
}

fn enlarge(mut requests: ResMut<Messages<EnlargeCard>>, mut commands: Commands) {
    if let Some(EnlargeCard(art)) = requests.drain().last() {
        commands
            .run(dialog::open(move |viewport: Res<Viewport>| (t!("the-card"), enlarged(&art, &viewport))));
    }
}

fn enlarged(art: &CardArt, viewport: &Viewport) -> El {
    let width = frame::panel_width(viewport);
    let room = Vec2::new(width, (viewport.size.y - 150.0).min(width * 1.2));
    let shown = match &art.image {
        Some(CardImage::Photo(photo, is_described)) => column(8.0)
            .child(picture(Picture::Photo(photo.clone()), viewport.snap(photo.whole_in(room))).round(12.0))
            .child(is_described.then(|| text(&art.name, BODY).centered())),
        _ => column(0.0).child(art.card(viewport, room)),
    };
    shown.centered().means(Role::Text, &art.name)
}
