//! Who is to play the game that is being chosen.

use crate::screens::{prelude::*, setup};

#[derive(Clone)]
pub struct Seating {
    pub seats: Vec<Occupant>,
    /// The seat of this device's owner.
    pub own: SeatIndex,
}

#[derive(Clone, PartialEq)]
pub enum Occupant {
    /// A person on this device.
    Here(String),
    Elsewhere(String),
    Bot,
    Free,
}

impl Seating {
    pub fn owner_with(prefs: &Prefs, others: impl IntoIterator<Item = Occupant>) -> Self {
        Self { seats: [Occupant::Here(prefs.name.clone())].into_iter().chain(others).collect(), own: 0 }
    }

    /// The session's room, with this many seats.
    pub fn of_room(session: &RoomSession, seats: usize) -> Option<Self> {
        let view = session.view()?;
        let occupant = |seat| match view.seat(seat) {
            None => Occupant::Free,
            Some(it) if it.bot.is_some() => Occupant::Bot,
            Some(it) if session.is_local(seat) => Occupant::Here(it.name.clone()),
            Some(it) => Occupant::Elsewhere(it.name.clone()),
        };
        Some(Self { seats: (0..seats).map(occupant).collect(), own: view.you.unwrap_or(0) })
    }

    /// The name in each seat that a person on this device has.
    fn names(&self) -> Vec<Option<&str>> {
        let names =
            self.seats.iter().map(|it| if let Occupant::Here(name) = it { Some(&**name) } else { None });
        names.collect()
    }

    /// The game last chosen, fit for this many players, with the head start of whoever here has one.
    pub fn game(&self, prefs: &Prefs) -> Settings {
        let game = prefs.game_for(&self.names());
        if self.seats.len() > 1 { setup::shareable(game) } else { game }
    }

    /// The action that keeps `game` and its head start for the next game.
    pub fn remember(&self, game: Settings) -> Action {
        let seating = self.clone();
        action(move |mut prefs: ResMut<Prefs>, session: Option<Res<RoomSession>>| {
            prefs.choose_head_start(&game, &seating.names());
            setup::remember(&mut prefs, session.as_deref(), game.clone());
        })
    }

    /// The seats and names that a head start could be for.
    pub(super) fn candidates(&self) -> impl Iterator<Item = (SeatIndex, String)> {
        self.seats.iter().enumerate().filter_map(|(seat, occupant)| match occupant {
            Occupant::Here(name) | Occupant::Elsewhere(name) => Some((seat, name.clone())),
            Occupant::Free => Some((seat, t!("seat-number", seat = seat + 1))),
            Occupant::Bot => None,
        })
    }
}
