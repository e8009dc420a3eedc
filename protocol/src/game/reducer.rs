//! Keeps a snapshot current by applying events to it.

use crate::{
    Board, CellIndex, Event, FoundPair, Merge, Move, Phase, Piece, Seat, SeatIndex, ShownSide, Snapshot,
    TileRules,
};

/// The view no longer follows the room, and may be half updated. Ask for a new snapshot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the events do not follow from this snapshot")]
pub struct OutOfSync;

impl Snapshot {
    /// Applies one `events` message.
    pub fn apply(&mut self, seq: u64, events: &[Event]) -> Result<(), OutOfSync> {
        if self.seq.checked_add(1) != Some(seq) {
            return Err(OutOfSync);
        }
        events.iter().try_for_each(|event| self.apply_event(event))?;
        self.seq = seq;
        Ok(())
    }

    /// Applies a single event and leaves `seq` alone, for showing events one at a time.
    pub fn apply_event(&mut self, event: &Event) -> Result<(), OutOfSync> {
        for player in &mut self.lineup {
            let seat = self.seats.get(player.seat).and_then(Option::as_ref);
            player.apply(event, seat.is_some_and(|seat| seat.absent));
        }
        match *event {
            Event::Flipped { seat, cell, face } => {
                *self.cell_mut(cell)? = Some(Piece::FaceUp(face));
                self.ply = self.ply.saturating_add(1);
                if self.board_mut()?.faces().count() == 2 {
                    self.clear_turn();
                    self.revealing = Some(seat);
                }
            }
            Event::Side { cell, side } => {
                self.sides.retain(|shown| shown.cell != cell);
                let place = self.sides.partition_point(|shown| shown.cell < cell);
                self.sides.insert(place, ShownSide { cell, side });
            }
            Event::Matched { seat, cells: [first, second] } => {
                let Some(Piece::FaceUp(face)) = self.cell_mut(first)?.take() else { return Err(OutOfSync) };
                *self.cell_mut(second)? = None;
                for cell in [first, second] {
                    self.backs.get_mut(cell).map(Option::take);
                }
                self.seat_mut(seat)?.won.push(face);
                if self.game.rules.cards().is_some_and(|cards| cards.pairs_stay) {
                    self.found.push(FoundPair { seat, face, cells: [first, second], side: self.side(first) });
                }
                self.turns = self.turns.saturating_add(1);
                self.end_reveal();
            }
            Event::Missed { .. } => {
                self.turns = self.turns.saturating_add(1);
                self.end_reveal();
            }
            Event::Shifted { ref moves, ref merges, .. } => {
                self.ply = self.ply.saturating_add(1);
                self.shift(moves, merges)?;
            }
            Event::Spawned { cell, points } => {
                *self.cell_mut(cell)? = Some(Piece::Tile(points));
                self.turns = self.turns.saturating_add(1);
                if self.game.allows_undo() {
                    self.undoable = self.undoable.saturating_add(1).min(TileRules::MAX_UNDOS);
                }
            }
            Event::Undone { ref board, .. } => {
                self.board = Some(board.clone());
                (self.turns, self.undoable) = (self.turns.saturating_sub(1), self.undoable.saturating_sub(1));
            }
            Event::LookEnded => self.end_reveal(),
            Event::Scored { seat, score } => self.seat_mut(seat)?.score = score,
            Event::Presence { seat, online } => {
                let seat = self.seat_mut(seat)?;
                (seat.online, seat.absent) = (online, false);
            }
            Event::Absent { seat } => self.seat_mut(seat)?.absent = true,
            Event::Claim { seat, ref name } => {
                let seat = self.seat_mut(seat)?;
                seat.claim.clone_from(name);
                seat.claim_agreed = false;
            }
            Event::ClaimAgreed { seat } => self.seat_mut(seat)?.claim_agreed = true,
            Event::StandIn { seat, level } => self.seat_mut(seat)?.stand_in = level,
            Event::Watchers { count } => self.watchers = count,
            Event::OnTheWay { count } => self.on_the_way = count,
            Event::Rematch { seat } => self.seat_mut(seat)?.rematch = true,
            Event::Resigned { seat } => self.seat_mut(seat)?.resigned = true,
            Event::Turn { seat, expects } => {
                self.end_reveal();
                (self.turn, self.expects) = (Some(seat), Some(expects));
                let clock = self.game.turn_seconds.filter(|_| self.seated().all(|(_, it)| !it.unseen));
                self.time_left_ms = clock.map(|seconds| u64::from(seconds) * 1000);
            }
            Event::Finished { ref winners, reason, duration_ms } => {
                self.end_reveal();
                self.clear_turn();
                let is_tie = self.game.is_tie(winners.len());
                let is_match_point = self.game.first_to.is_some() && !is_tie;
                for &winner in winners {
                    let seat = self.seat_mut(winner)?;
                    seat.wins = seat.wins.saturating_add(1);
                    seat.ties = seat.ties.saturating_add(is_tie.into());
                    seat.match_wins = seat.match_wins.saturating_add(is_match_point.into());
                }
                self.phase = Phase::Finished;
                self.winners = Some(winners.clone());
                self.reason = Some(reason);
                self.duration_ms = Some(duration_ms);
                self.attempt.iter_mut().for_each(|attempt| attempt.played_ms = None);
            }
            Event::Revealed { game, seed } => (self.game_id, self.seed) = (Some(game), Some(seed)),
            Event::Reached { .. } | Event::TimedOut { .. } | Event::Unknown => {}
        }
        Ok(())
    }

    fn shift(&mut self, moves: &[Move], merges: &[Merge]) -> Result<(), OutOfSync> {
        // Everything moves at once, so all pieces are lifted before any is put down.
        let lift = |step: &Move| self.cell_mut(step.from)?.take().ok_or(OutOfSync);
        let lifted: Vec<Piece> = moves.iter().map(lift).collect::<Result<_, _>>()?;
        for (step, piece) in moves.iter().zip(lifted) {
            *self.cell_mut(step.to)? = Some(piece);
        }
        let backs: Vec<_> = moves.iter().map(|step| self.backs.get_mut(step.from)?.take()).collect();
        for (step, back) in moves.iter().zip(backs) {
            self.backs.get_mut(step.to).into_iter().for_each(|place| *place = back);
        }
        for merge in merges {
            *self.cell_mut(merge.cell)? = Some(Piece::Tile(merge.points));
        }
        Ok(())
    }

    fn clear_turn(&mut self) {
        (self.turn, self.expects, self.time_left_ms) = (None, None, None);
    }

    fn end_reveal(&mut self) {
        (self.revealing, self.looking) = (None, None);
        self.sides.clear();
        let pieces = self.board.iter_mut().flat_map(|board| board.cells_mut()).flatten();
        for card in pieces.filter(|piece| matches!(piece, Piece::FaceUp(_))) {
            *card = Piece::FaceDown;
        }
    }

    fn board_mut(&mut self) -> Result<&mut Board, OutOfSync> {
        self.board.as_mut().ok_or(OutOfSync)
    }

    fn cell_mut(&mut self, cell: CellIndex) -> Result<&mut Option<Piece>, OutOfSync> {
        self.board_mut()?.cells_mut().get_mut(cell).ok_or(OutOfSync)
    }

    fn seat_mut(&mut self, seat: SeatIndex) -> Result<&mut Seat, OutOfSync> {
        self.seats.get_mut(seat).and_then(Option::as_mut).ok_or(OutOfSync)
    }
}
