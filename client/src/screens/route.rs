//! Which screen is shown. [`go`] is the one way to another, and opens and closes what each needs.

mod challenge;

use bevy::prelude::*;
pub use challenge::{ChallengePage, Topic};
use flipshift_link::{End, Place, Plan};
use flipshift_protocol::{ClientMessage, ConnectionMessage, DeckLink, GameId, HistoryMessage, LobbyMessage};

use super::dialog;
use crate::{
    board::{Replay, Stage},
    net::{Inquiry, Library, Session},
    platform::{Pace, Step},
    prefs::Prefs,
    ui::{Action, action},
};

#[derive(Resource, Clone, Default)]
pub enum Screen {
    #[default]
    Home,
    Join,
    /// A first invitation, which waits until the player has seen their name.
    Arriving(Box<Plan>),
    Alone,
    Computer,
    /// Two players on this device.
    Together,
    Lobby {
        page: usize,
    },
    History(HistoryPage),
    Decks(DeckPage),
    NewChallenge,
    Challenge(ChallengePage),
    Connecting {
        plan: Box<Plan>,
        from: Box<Screen>,
    },
    /// The session's waiting room, game or result.
    Room,
    Past(Box<Past>),
    Trouble(Box<Trouble>),
}

#[derive(Clone)]
pub struct HistoryPage {
    pub place: Place,
    pub tab: Tab,
    pub page: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Games,
    Friends,
    Best,
}

#[derive(Clone)]
pub struct DeckPage {
    pub place: Place,
    pub part: DeckPart,
}

#[derive(Clone, Copy, PartialEq)]
pub enum DeckPart {
    List,
    Shown(DeckLink),
    Editor,
}

/// A finished game, looked at again.
#[derive(Clone)]
pub struct Past {
    pub place: Place,
    pub game: GameId,
    pub part: Part,
    pub from: Screen,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Replay,
    Review,
}

/// Why there is no seat.
#[derive(Clone)]
pub struct Trouble {
    pub plan: Plan,
    pub end: End,
}

impl Screen {
    pub fn past(&self) -> Option<&Past> {
        if let Self::Past(past) = self { Some(past) } else { None }
    }

    /// The screen under any replay and review.
    fn base(&mut self) -> &mut Self {
        match self {
            Self::Past(past) => past.from.base(),
            base => base,
        }
    }

    fn question(&self, prefs: &Prefs) -> Option<(Place, ClientMessage)> {
        match self {
            &Self::Lobby { page } => {
                Some((prefs.place_for_rooms(), ClientMessage::Lobby(LobbyMessage::Lobby { page })))
            }
            Self::History(it) => {
                Some((it.place.clone(), ClientMessage::History(HistoryMessage::Results { page: it.page })))
            }
            // The welcome gives a token, and says whether the server takes decks.
            Self::Decks(page) => {
                Some((page.place.clone(), ClientMessage::Connection(ConnectionMessage::Ping)))
            }
            Self::Challenge(page) => Some((page.place.clone(), page.question(prefs))),
            Self::Past(past) => {
                Some((past.place.clone(), ClientMessage::History(HistoryMessage::Record { id: past.game })))
            }
            _ => None,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Screen>().add_systems(Update, enter_room.in_set(Step::Route));
}

/// A room's seats stay held, under Continue, unless they were given up first.
pub fn go(world: &mut World, mut next: Screen) {
    dialog::close(world);
    let game = |screen: &Screen| screen.past().map(|past| past.game);
    if game(world.resource()) != game(&next) && world.remove_resource::<Replay>().is_some() {
        world.remove_resource::<Stage>();
        world.get_resource_mut::<Session>().into_iter().for_each(|mut session| session.retell());
    }
    if !world.contains_resource::<Session>() && matches!(next.base(), Screen::Room) {
        *next.base() = Screen::Home;
    }
    if let Screen::Connecting { plan, .. } = &next {
        Session::begin(world, (**plan).clone());
    } else if !matches!(next.base(), Screen::Room) {
        world.remove_resource::<Session>();
    }
    match next.question(world.resource()).filter(|_| !world.contains_resource::<Replay>()) {
        Some((place, question)) => Inquiry::ask(world, place, question),
        None => _ = world.remove_resource::<Inquiry>(),
    }
    match &next {
        Screen::Decks(DeckPage { place, part: DeckPart::List }) => {
            world.resource_mut::<Library>().forget_list(place)
        }
        &Screen::Decks(DeckPage { part: DeckPart::Shown(link), .. }) => {
            world.resource_mut::<Library>().forget_link(link)
        }
        _ => {}
    }
    world.insert_resource(next);
    world.resource_mut::<Pace>().draw_again();
}

/// For news that nobody asked for. Whoever is reading a replay or a review finds it on closing that.
pub fn go_unless_reading(world: &mut World, next: Screen) {
    let mut screen = world.resource_mut::<Screen>();
    if screen.past().is_some() {
        *screen.base() = next;
    } else {
        go(world, next);
    }
}

pub fn back(world: &mut World) {
    let earlier = match world.resource::<Screen>() {
        Screen::Past(past) => past.from.clone(),
        Screen::Connecting { from, .. } => (**from).clone(),
        Screen::Decks(page) if page.part != DeckPart::List => {
            Screen::Decks(DeckPage { part: DeckPart::List, ..page.clone() })
        }
        Screen::Challenge(page) => page.earlier(),
        _ => Screen::Home,
    };
    go(world, earlier);
}

pub fn connect(world: &mut World, plan: Plan) {
    let from = match world.resource::<Screen>() {
        Screen::Connecting { from, .. } => from.clone(),
        Screen::Room | Screen::Past(_) | Screen::Arriving(_) => default(),
        other => Box::new(other.clone()),
    };
    go(world, Screen::Connecting { plan: Box::new(plan), from });
}

/// Opens a part of a finished game. From its other part that may be a step back, so they never pile up.
pub fn look_back(world: &mut World, place: Place, game: GameId, part: Part) {
    let from = world.resource::<Screen>().clone();
    match from.past() {
        Some(past) if past.part == part => {}
        Some(past) if past.from.past().is_some() => back(world),
        _ => go(world, Screen::Past(Box::new(Past { place, game, part, from }))),
    }
}

/// Gives up this device's seats.
pub fn leave(world: &mut World) {
    Session::leave(world);
    go(world, Screen::Home);
}

fn enter_room(world: &mut World) {
    let is_in = world.get_resource::<Session>().is_some_and(|session| session.view().is_some());
    if is_in && matches!(world.resource::<Screen>(), Screen::Connecting { .. }) {
        go(world, Screen::Room);
    }
}

pub fn to(screen: Screen) -> Action {
    action(move |world| go(world, screen.clone()))
}

pub fn go_home() -> Action {
    to(Screen::Home)
}

pub fn begin(plan: Plan) -> Action {
    action(move |world| connect(world, plan.clone()))
}

/// An action on the session, which may have ended since the button was drawn.
pub fn in_session(act: impl Fn(&Session) + Send + Sync + 'static) -> Action {
    action(move |world| world.get_resource().into_iter().for_each(&act))
}
