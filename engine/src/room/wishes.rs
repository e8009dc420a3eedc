//! Numbered requests, which count once however often they are sent.

use std::sync::Arc;

use flipshift_protocol::Wish;

use super::{ChatDenial, Command, ConnectionId, Context, Denial, Room, Unfit};

impl Room {
    pub(super) fn grant_once(
        &mut self,
        from: ConnectionId,
        wish: Wish,
        command: Command,
        cx: Context,
    ) -> Result<(), Denial> {
        let seat = self.attendance.seat_of(from);
        let occupant = seat.and_then(|seat| self.occupant(seat));
        let Some(player) =
            occupant.map(|it| &it.player).or(self.attendance.watchers.get(&from)).map(|it| it.id)
        else {
            return self.carry_out(from, command, cx);
        };
        let visitors = &self.attendance.visitors;
        let known = [occupant.and_then(|it| it.last_wish), visitors.last_wish(player)];
        if known.into_iter().flatten().any(|last| wish.repeats(last)) {
            return Ok(());
        }
        let is_remark = matches!(command, Command::Say(_));
        if is_remark && visitors.is_in_doubt(player, wish) {
            return Err(Denial::Chat(ChatDenial::InDoubt));
        }
        if wish.round.is_some_and(|round| round != self.record.round) {
            return Err(Unfit::EarlierRound.into());
        }
        self.carry_out(from, command, cx)?;
        // Anything else, such as the offer of a rematch, lapses with its connection and is to be made again.
        if let Some(seat) = seat.filter(|&seat| self.draft.has_write() && self.occupant(seat).is_some()) {
            self.edit_occupant(seat).last_wish = Some(wish.number);
        } else if is_remark {
            Arc::make_mut(&mut self.attendance.visitors).note_wish(player, wish.number);
        }
        Ok(())
    }
}
