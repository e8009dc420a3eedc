//! Bots at the table: in seats of their own, and in those of absent players.
//!
//! A room does no thinking. It hands out a [`BotTurn`], and later takes the [`BotMove`].

use flipshift_protocol::{Event, GameId, Level, SeatIndex, Snapshot};

use super::{
    Context, Denial, Moment, Outcome, Privilege, Room, Unfit, attendance::SeatPresence, sitting::Sitting,
};
use crate::{
    bots::{self, Bot, Sightings},
    games::{Action, Stage},
    record::Player,
};

/// All that a bot is given, which is all public.
pub struct BotTurn {
    bot: Bot,
    view: Snapshot,
    sightings: Sightings,
    point: (GameId, u64),
}

/// What a bot has chosen, and for which point of which game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BotMove {
    action: Action,
    point: (GameId, u64),
}

impl BotTurn {
    /// Chooses the move. This blocks.
    pub fn think(self) -> BotMove {
        let action = self.bot.choose(&self.view, &self.sightings);
        BotMove { action: action.expect("a game that wants a move allows one"), point: self.point }
    }
}

impl Room {
    pub(super) fn add_bot(&mut self, host: SeatIndex, level: Level, cx: Context) -> Result<(), Denial> {
        self.require_host(host, Privilege::AddBot)?;
        let seat = self.free_seat()?;
        let bot = Player { id: cx.chance.player_id(), name: bots::name(seat).into(), bot: Some(level) };
        // After a game, whoever fills the last seat with a bot wants to play it.
        let is_last = self.record.seats.iter().filter(|seat| seat.is_none()).count() == 1;
        self.record
            .game
            .filter(|_| is_last)
            .into_iter()
            .for_each(|game| self.attendance.set_offer(host, game));
        self.fill(seat, bot, false, cx);
        Ok(())
    }

    pub(super) fn stand_in(&mut self, seat: SeatIndex, level: Level, cx: Context) -> Result<(), Denial> {
        if self.attendance.presence(seat) != Some(SeatPresence::Absent) {
            return Err(Unfit::NotAbsent.into());
        }
        if self.occupant(seat).is_some_and(|occupant| occupant.stand_in.is_some()) {
            return Err(Unfit::StoodInFor(self.name_of(seat).to_owned()).into());
        }
        self.set_stand_in(seat, Some(level), cx);
        self.rematch_if_agreed(cx);
        Ok(())
    }

    pub(super) fn set_stand_in(&mut self, seat: SeatIndex, level: Option<Level>, cx: Context) {
        if self.occupant(seat).is_some_and(|occupant| occupant.stand_in != level) {
            self.edit_occupant(seat).stand_in = level;
            // A game that the seat is in records and announces it. Otherwise only the room changes.
            if self.play(Action::StandIn(seat, level), cx).is_err() {
                self.draft.events.push(Event::StandIn { seat, level });
            }
        }
    }

    /// Opens a new game's record with the bots that are still standing in from before it.
    pub(super) fn record_stand_ins(&mut self, cx: Context) {
        let stood_in = self.occupants().filter(|(_, occupant)| occupant.stand_in.is_some());
        let actions: Vec<_> =
            stood_in.map(|(seat, occupant)| Action::StandIn(seat, occupant.stand_in)).collect();
        for action in actions {
            self.play(action, cx).expect("everyone seated is in a new game");
        }
    }

    /// When the pause of the bot whose turn it is ends. No bot moves while no player is connected.
    pub fn bot_deadline(&self, cx: Context) -> Option<Moment> {
        let (bot, sitting) = self.bot_to_move()?;
        Some(sitting.quiet_since()? + bot.pause(cx.policy.bot_pause, sitting.game().moves()))
    }

    /// The turn of a bot whose pause is over.
    pub fn bot_turn(&self, cx: Context) -> Option<BotTurn> {
        self.bot_deadline(cx).filter(|&at| at <= cx.now)?;
        let (bot, sitting) = self.bot_to_move()?;
        Some(BotTurn {
            bot,
            view: self.view(cx.now),
            sightings: sitting.sightings.clone(),
            point: sitting.point(),
        })
    }

    /// Drops a move that the room has overtaken while the bot was thinking.
    pub fn handle_bot_move(&mut self, BotMove { action, point }: BotMove, cx: Context) -> Outcome {
        let wanted = self.bot_to_move().is_some_and(|(_, sitting)| sitting.point() == point);
        if wanted && self.attendance.has_players() {
            self.play(action, cx).expect("a bot chooses among the legal moves");
        }
        self.conclude(cx)
    }

    fn bot_to_move(&self) -> Option<(Bot, &Sitting)> {
        let sitting = self.sitting.as_ref()?;
        let Stage::Move { seat, .. } = sitting.game().stage() else { return None };
        // A game's id is drawn apart from its seed, is stored, and is secret until the end.
        let whim = (u128::from_be_bytes(sitting.record().id.0) as u64).rotate_right(8 * seat as u32);
        Some((Bot { level: self.occupant(seat)?.played_by()?, whim }, sitting))
    }
}
