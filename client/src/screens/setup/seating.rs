//! Who is to play the game that is being chosen.

use crate::screens::{prelude::*, setup};

#[derive(Clone)]
pub struct Seating {
    pub seats: Vec<Occupant>,
    /// The seat of the current person.
    pub own: SeatIndex,
}

#[derive(Clone, PartialEq)]
pub enum Occupant {
    /// A person on this device.
    Here(PlayerSlot, String),
    Elsewhere(String),
    Bot,
    Free,
}

impl Seating {
    pub fn me_with(prefs: &Prefs, others: impl IntoIterator<Item = Occupant>) -> Self {
        Self {
            seats: [Occupant::Here(prefs.me.slot, prefs.me.name.clone())].into_iter().chain(others).collect(),
            own: 0,
        }
    }

    /// The session's room, with this many seats.
    pub fn of_room(session: &RoomSession, seats: usize) -> Option<Self> {
        let view = session.view()?;
        let occupant = |seat| match view.seat(seat) {
            None => Occupant::Free,
            Some(it) if it.bot.is_some() => Occupant::Bot,
            Some(it) if let Some(slot) = session.status().slot_at(seat) => {
                Occupant::Here(slot, it.name.clone())
            }
            Some(it) => Occupant::Elsewhere(it.name.clone()),
        };
        Some(Self { seats: (0..seats).map(occupant).collect(), own: view.you.unwrap_or(0) })
    }

    /// The person on this device in each seat that has one.
    fn slots(&self) -> Vec<Option<PlayerSlot>> {
        self.seats
            .iter()
            .map(|it| if let Occupant::Here(slot, _) = it { Some(*slot) } else { None })
            .collect()
    }

    /// The game last chosen, fit for this many players, with the head start of whoever here has one.
    pub fn game(&self, prefs: &Prefs) -> Settings {
        let game = prefs.game_for(&self.slots());
        if self.seats.len() > 1 { setup::shareable(game) } else { game }
    }

    /// The action that keeps `game` and its head start for the next game.
    pub fn remember(&self, game: Settings) -> Action {
        let seating = self.clone();
        action(move |mut prefs: ResMut<Prefs>, session: Option<Res<RoomSession>>| {
            prefs.choose_head_start(&game, &seating.slots());
            setup::remember(&mut prefs, session.as_deref(), game.clone());
        })
    }

    /// The seats and names that a head start could be for.
    pub(super) fn candidates(&self) -> impl Iterator<Item = (SeatIndex, String)> {
        self.seats.iter().enumerate().filter_map(|(seat, occupant)| match occupant {
            Occupant::Here(_, name) | Occupant::Elsewhere(name) => Some((seat, name.clone())),
            Occupant::Free => Some((seat, t!("seat-number", seat = seat + 1))),
            Occupant::Bot => None,
        })
    }
}
