//! Fetches the deck of the game on the table, shows one of its cards large, and tells why they are not heard.

use crate::{
    board::{EnlargeCard, Unheard},
    net::{DeckSource, DeviceSync},
    platform::Voices,
    screens::prelude::*,
    ui::CardImage,
};

/// The pictures and clips of a deck of up to this many pairs are fetched in the waiting room.
const FETCHED_EARLY: usize = 18;

pub fn plugin(app: &mut App) {
    let follow = (fetch, keep_copy, enlarge, advise).distributive_run_if(resource_exists::<BoardAnimator>);
    app.add_systems(Update, follow.in_set(FrameStep::React));
}

/// The pairs whose pictures and clips to fetch: all of a game's, at once and in the deck's order. So no request
/// follows a flip, or says where a card lies.
fn wanted_pairs<'a>(deck: &'a Deck, view: &'a Snapshot) -> impl Iterator<Item = &'a Pair<String>> {
    let is_early = view.phase == Phase::Waiting && deck.pairs.len() <= FETCHED_EARLY;
    (0..)
        .zip(&deck.pairs)
        .filter(move |(index, _)| is_early || view.faces.contains(index))
        .map(|(_, pair)| pair)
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
        cache.want_photos(place, wanted_pairs(&deck, animator.view()).flat_map(Pair::pictures));
        cache.want_clips(place, wanted_pairs(&deck, animator.view()).flat_map(Pair::sounds));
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

/// What has been said of the deck in this room, so that it is said once.
#[derive(Default)]
struct Advice {
    about: Option<(RoomCode, DeckId)>,
    has_offered_sound: bool,
    told: Vec<String>,
}

fn advise(
    (animator, cache, prefs, voices): (Res<BoardAnimator>, Res<DeckCache>, Res<Prefs>, Res<Voices>),
    open: Option<Res<OpenDialog>>,
    mut unheard: MessageReader<Unheard>,
    mut advice: Local<Advice>,
    mut commands: Commands,
) {
    let view = animator.view();
    let Some((id, deck)) = view.game.deck().zip(cache.of_game(&view.game)) else { return };
    if advice.about != Some((view.room, id)) {
        *advice = Advice { about: Some((view.room, id)), ..default() };
        // Voices are listed only some time after they are first asked for, which must be before the first flip.
        let named = Side::BOTH.into_iter().find_map(|side| deck.languages.of(side));
        _ = named.filter(|_| !prefs.me.muted && prefs.me.speaks_decks()).map(|tag| voices.best(tag.as_str()));
    }
    for Unheard(why) in unheard.read() {
        if !advice.told.contains(why) {
            advice.told.push(why.clone());
            commands.toast(why.clone());
        }
    }
    let may_offer =
        prefs.me.muted && !advice.has_offered_sound && open.is_none() && view.phase == Phase::Playing;
    if may_offer && CardFaces::new(&prefs, &cache, view).needs_sound() {
        advice.has_offered_sound = true;
        commands.run(dialog::open(offer_sound));
    }
}

fn unmute() -> Action {
    edit(|prefs: &mut Prefs| prefs.me.muted = false)
}

fn offer_sound(prefs: Res<Prefs>) -> Option<(String, El)> {
    let content = column(12.0).child(text(t!("deck-needs-sound-why"), BODY));
    let turn_on = button(Tone::Primary, Some(icons::SOUND), t!("unmute"), unmute()).preferred();
    prefs.me.muted.then(|| (t!("deck-needs-sound"), content.child(turn_on)))
}

fn enlarge(mut requests: ResMut<Messages<EnlargeCard>>, mut commands: Commands) {
    let Some(EnlargeCard(art, say)) = requests.drain().last() else { return };
    say.iter().for_each(|say| commands.run(say.clone()));
    commands.run(dialog::open(move |viewport: Res<Viewport>, prefs: Res<Prefs>| {
        let label = if prefs.me.muted { t!("unmute") } else { t!("listen-again") };
        let hear = say.clone().map(|say| button(Tone::Plain, Some(icons::SOUND), label, both(unmute(), say)));
        let spare = if hear.is_some() { CONTROL + 10.0 } else { 0.0 };
        (t!("the-card"), column(10.0).child(enlarged(&art, &viewport, spare)).child(hear))
    }));
}

/// `spare` is the height that is needed under it.
fn enlarged(art: &CardArt, viewport: &Viewport, spare: f32) -> El {
    let width = frame::panel_width(viewport);
    let room = Vec2::new(width, (viewport.size.y - 150.0 - spare).min(width * 1.2));
    let shown = match &art.image {
        Some(CardImage::Photo(photo, is_described)) => column(8.0)
            .child(picture(Picture::Photo(photo.clone()), viewport.snap(photo.whole_in(room))).round(12.0))
            .child(is_described.then(|| text(&art.name, BODY).centered())),
        _ => column(0.0).child(art.card(viewport, room)),
    };
    shown.centered().means(Role::Text, &art.name)
}
