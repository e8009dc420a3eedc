//! A bot's turn in a room. The room does no thinking: it hands out a [`BotTurn`], and later takes the [`BotMove`].

use flipshift_protocol::{GameId, Snapshot};

use super::current_game::CurrentGame;
use crate::{
    bots::{Bot, Sightings},
    context::{Context, Moment},
    games::{Action, Stage},
    room::seats::Seats,
};

/// All that a bot is given, which is all public.
pub struct BotTurn {
    bot: Bot,
    view: Snapshot,
    sightings: Sightings,
    position: (GameId, u64),
}

/// What a bot has chosen, and for which position of which game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BotMove {
    action: Action,
    position: (GameId, u64),
}

impl BotTurn {
    pub(in crate::room) fn new(game: &CurrentGame, seats: &Seats, view: Snapshot) -> Option<Self> {
        let sightings = game.sightings.clone();
        Some(Self { bot: bot_to_move(game, seats)?, view, sightings, position: game.position() })
    }

    /// Chooses the move. This blocks.
    pub fn think(self) -> BotMove {
        let action = self.bot.choose(&self.view, &self.sightings);
        BotMove { action: action.expect("a game that wants a move allows one"), position: self.position }
    }
}

impl BotMove {
    pub(in crate::room) fn if_still_wanted(self, game: &CurrentGame, seats: &Seats) -> Option<Action> {
        let is_due = game.position() == self.position && seats.connections.any_online();
        bot_to_move(game, seats).filter(|_| is_due).map(|_| self.action)
    }
}

pub fn bot_deadline(game: &CurrentGame, seats: &Seats, cx: Context) -> Option<Moment> {
    let pause = bot_to_move(game, seats)?.pause(cx.policy.bot_pause, game.rules().moves());
    Some(game.quiet_since()? + pause)
}

fn bot_to_move(game: &CurrentGame, seats: &Seats) -> Option<Bot> {
    let Stage::Move { seat, .. } = game.rules().stage() else { return None };
    // A game's id is drawn apart from its seed, is stored, and is secret until the end.
    let rng_seed = (u128::from_be_bytes(game.record().id.0) as u64).rotate_right(8 * seat as u32);
    Some(Bot { level: seats.get(seat)?.played_by()?, rng_seed })
}
