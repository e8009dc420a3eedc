//! Fills in what a snapshot says of the game.

use flipshift_protocol::Snapshot;

use super::Play;
use crate::{context::Moment, games::Stage, room::seats::Seats};

impl Play {
    /// The `view` has its seats already.
    pub fn show(&self, view: &mut Snapshot, seats: &Seats, hide_seed: bool, now: Moment) {
        (view.phase, view.round, view.ply) = (self.phase(), self.series.round(), self.ply());
        let Some(game) = self.game() else { return };
        let (record, rules) = (game.record(), game.rules());
        for (index, seat) in view.seats.iter_mut().enumerate().filter_map(|(at, it)| Some((at, it.as_mut()?)))
        {
            seat.rematch = self.offers_rematch(index, seats);
            if let Some(standing) = rules.standing(index).filter(|_| seats.is_in_game(index)) {
                (seat.score, seat.won, seat.resigned) = (standing.score, standing.won, standing.resigned);
                seat.unseen = game.is_unseen(index);
            }
        }
        view.commitment = Some(record.seed.commitment());
        (view.board, view.faces, view.sides) = (Some(rules.board()), record.faces.clone(), rules.sides());
        (view.turns, view.found, view.undoable) = (rules.turns(), rules.found(), rules.undoable());
        view.to_beat = self.series.turns_to_beat(record);
        let time_left_ms = game.stage_deadline().map(|(at, _)| (at - now).as_millis() as u64);
        match rules.stage() {
            Stage::Move { seat, expects } => {
                (view.turn, view.expects, view.time_left_ms) = (Some(seat), Some(expects), time_left_ms);
            }
            Stage::Look { seat, .. } => (view.looking, view.time_left_ms) = (Some(seat), time_left_ms),
            Stage::Reveal { seat, .. } => view.revealing = Some(seat),
            Stage::Over { .. } => {}
        }
        view.lineup = game.lineup();
        view.lineup.iter_mut().for_each(|player| player.left = !seats.is_in_game(player.seat));
        if let Some(result) = &record.result {
            // These are indexes into `seats`, so they leave out whoever has gone. The lineup has everyone.
            view.winners = Some(result.winners.iter().copied().filter(|&it| seats.is_in_game(it)).collect());
            (view.reason, view.duration_ms) = (Some(result.reason), Some(result.duration_ms));
            if !hide_seed {
                (view.game_id, view.seed) = (Some(record.id), Some(record.seed.reveal()));
            }
        }
    }
}
