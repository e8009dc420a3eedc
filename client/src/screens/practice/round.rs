//! A round's screen: what it waits for, which part is shown, and the frame around that.

use std::sync::Arc;

use flipshift_protocol::{PairIndex, Round};

use super::{PracticeStatus, address, board, meet, recall, voice};
use crate::{
    net::DeckSource,
    prefs::RoundInPlay,
    screens::{pending, prelude::*},
};

pub const GAP: f32 = 10.0;
const MARGIN: f32 = 12.0;
const LARGEST: Vec2 = Vec2::new(900.0, 760.0);

/// It shows the round that the profile has.
#[derive(Resource, Clone)]
pub struct RoundScreen(pub PracticePage);

impl Screen for RoundScreen {
    fn back(&self) -> Route {
        self.0.clone().into()
    }
}

/// The round's deck, once it has come with its pictures and clips.
#[derive(Resource)]
pub struct RoundDeck(pub Arc<Deck>);

#[derive(SystemParam)]
pub struct RoundView<'w> {
    pub deck: Res<'w, RoundDeck>,
    pub prefs: Res<'w, Prefs>,
    pub cache: Res<'w, DeckCache>,
    pub viewport: Res<'w, Viewport>,
}

impl RoundView<'_> {
    pub fn art(&self, pair: PairIndex, side: Side) -> CardArt {
        let (deck, index) = (&self.deck.0, usize::from(pair));
        self.cache.art(deck.pairs[index].side(side), index + 1).in_language(deck.languages.of(side))
    }

    /// The largest card that fits `room`, and is no more oblong than suits what is on it.
    pub fn card(&self, art: &CardArt, room: Vec2) -> El {
        let widest = if art.image.is_some() { 1.2 } else { 2.4 };
        let size = room.min(room.yx() * Vec2::new(widest, 1.1)).floor();
        art.card(&self.viewport, size).round(14.0).border(1.0, palette::muted().with_alpha(0.4))
    }

    fn size(&self) -> Vec2 {
        (self.viewport.size - 2.0 * self.margin()).min(LARGEST)
    }

    fn margin(&self) -> f32 {
        if self.viewport.is_short() { MARGIN / 2.0 } else { MARGIN }
    }

    pub fn footer_height(&self) -> f32 {
        if self.viewport.is_short() { CONTROL } else { 56.0 }
    }

    /// What the frame leaves for the cards.
    pub fn room(&self) -> Vec2 {
        self.size() - Vec2::Y * (CONTROL + self.footer_height() + 2.0 * self.margin())
    }

    /// `done` of `steps` fill the bar.
    pub fn frame(&self, title: String, [done, steps]: [usize; 2], body: El, footer: El) -> El {
        let (size, leave) = (self.size(), route::back());
        let words = heading(title, 19.0).fit_in(Vec2::new(size.x - CONTROL - GAP, 28.0));
        let top = row(GAP)
            .height(CONTROL)
            .child(icon_button(Tone::Plain, icons::CLOSE, t!("pause-round"), leave.clone()))
            .child(column(4.0).grow().child(words).child(super::progress::bar(0, done, steps, 8.0)));
        let sheet = column(self.margin())
            .size(size)
            .child(top)
            .child(column(0.0).centered().size(self.room()).child(body))
            .child(footer.height(self.footer_height()));
        column(0.0).cover().centered().layer(Layer { on_escape: Some(leave), ..default() }).child(sheet)
    }

    pub fn next_button(&self, label: String, act: Action) -> El {
        let scale = self.footer_height() / CONTROL;
        scaled_button(Tone::Primary, Some(icons::FORWARD), label, Some(act), scale).preferred()
    }
}

pub fn plugin(app: &mut App) {
    let follow = (fetch, go_on, voice::follow, recall::advance).chain();
    app.add_systems(Update, follow.in_set(FrameStep::React).run_if(resource_exists::<RoundScreen>))
        .init_resource::<voice::Said>()
        .init_resource::<recall::AdvanceAt>()
        .screen::<RoundScreen>()
        .view(meet::view)
        .view(recall::view)
        .view(loading)
        .on_exit(|mut commands: Commands| commands.remove_resource::<RoundDeck>())
        .on_exit(voice::hush)
        .address(|screen: Res<RoundScreen>| address(screen.0.deck));
}

/// A round from an earlier day is dropped, since other pairs may be due by now.
pub fn unfinished<'a>(prefs: &'a Prefs, place: &ServerRef, link: DeckLink) -> Option<&'a RoundInPlay> {
    prefs
        .me
        .practice
        .round
        .as_ref()
        .filter(|it| it.place == *place && it.link == link && it.day == platform::today())
}

pub fn start(host: ServerRef, has_board: bool) -> Action {
    action(
        move |page: Res<PracticePage>,
              status: Res<PracticeStatus>,
              mut prefs: ResMut<Prefs>,
              mut commands: Commands| {
            let Some(practice) = status.practice() else { return };
            let (round, has_board) =
                (practice.round.clone(), has_board && practice.round.questions.len() > 1);
            prefs.me.is_new = false;
            prefs.me.practice.round = Some(RoundInPlay {
                place: page.place.clone(),
                host: host.clone(),
                link: practice.progress.link,
                day: platform::today(),
                met: 0,
                has_board,
                room: None,
                order: (0..round.questions.len()).collect(),
                asked: 0,
                chosen: None,
                right: 0,
                round,
            });
            commands.run(route::to(RoundScreen(PracticePage { score: None, ..page.clone() })));
        },
    )
}

pub fn edit_round(change: impl Fn(&mut RoundInPlay) + Send + Sync + 'static) -> Action {
    edit(move |prefs: &mut Prefs| prefs.me.practice.round.iter_mut().for_each(&change))
}

fn pairs_shown(round: &Round) -> impl Iterator<Item = &PairIndex> {
    round.new.iter().chain(round.questions.iter().flat_map(|it| it.choices.iter().chain([&it.pair])))
}

/// A picture that is missing would show its description, which may be the answer. So all of them come first.
fn fetch(
    screen: Res<RoundScreen>,
    loaded: Option<Res<RoundDeck>>,
    mut prefs: ResMut<Prefs>,
    mut cache: ResMut<DeckCache>,
    mut commands: Commands,
) {
    // Another tab may have finished the round, or begun another.
    let Some(RoundInPlay { host, round, .. }) = &prefs.me.practice.round else {
        return commands.run(route::back());
    };
    let source = DeckSource::from(host);
    let deck = cache.want_deck(&source, round.deck);
    let fits = |deck: &Deck| {
        deck.id == round.deck
            && deck.latest.is_none()
            && pairs_shown(round).all(|&it| usize::from(it) < deck.pairs.len())
    };
    let held = loaded.map(|it| it.0.clone());
    let is_gone = cache.is_deleted(round.deck) || deck.as_ref().is_some_and(|deck| !fits(deck));
    if held.as_ref().map_or(is_gone, |held| !fits(held)) {
        prefs.me.practice.round.take_if(|_| held.is_none());
        commands.toast(t!("round-deck-changed"));
        return commands.run(route::to(screen.0.clone()));
    }
    let Some(deck) = held.clone().or(deck) else { return };
    let pairs = || pairs_shown(round).map(|&index| &deck.pairs[usize::from(index)]);
    cache.want_photos(&source, pairs().flat_map(Pair::pictures));
    cache.want_clips(&source, pairs().flat_map(Pair::sounds));
    let has_all = pairs().flat_map(Pair::pictures).all(|path| cache.is_photo_settled(path))
        && pairs().flat_map(Pair::sounds).all(|path| cache.clip(path).is_some());
    if has_all && held.is_none() {
        commands.insert_resource(RoundDeck(deck));
    }
}

/// Starts the board once the new pairs have been met, and ends the round after its last question.
fn go_on(
    screen: Res<RoundScreen>,
    deck: If<Res<RoundDeck>>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    let Some(round) = prefs.me.practice.round.as_mut().filter(|it| it.met >= it.round.new.len()) else {
        return;
    };
    if std::mem::take(&mut round.has_board) {
        commands.run(board::start(&prefs, &deck.0.0, &screen.0));
    } else if round.asked >= round.order.len() {
        let score = Some([round.right, round.round.questions.len()]);
        prefs.me.practice.round = None;
        commands.write_message(Sound::Match);
        commands.run(route::to(PracticePage { score, ..screen.0.clone() }));
    }
}

fn loading(prefs: Res<Prefs>, cache: Res<DeckCache>, viewport: Res<Viewport>) -> El {
    let failure = prefs.me.practice.round.as_ref().and_then(|it| cache.deck(it.round.deck)?.as_ref().err());
    let body =
        pending::view(None, t!("fetching-deck")).child(failure.map(|it| problem(refused(it)).centered()));
    frame::titled_page(&viewport, t!("practice"), route::back(), body)
}
