//! What every arrival and every change to a room passes through first.

use std::sync::Arc;

use super::{Context, Denial, Room};
use crate::record::PlayerId;

impl Room {
    /// Has someone `enter`, unless they are barred or in too much of a hurry.
    pub(super) fn let_in(
        &mut self,
        player: PlayerId,
        unconfirmed: Option<u64>,
        cx: Context,
        enter: impl FnOnce(&mut Self) -> Result<(), Denial>,
    ) -> Result<(), Denial> {
        self.require_welcome(player)?;
        let had_seat = self.seat_of_player(player).is_some();
        self.change(player, cx, enter)?;
        self.note_visit(player, had_seat, unconfirmed);
        Ok(())
    }

    /// Makes a change within the player's rate. One that is denied costs nothing, and is not counted.
    pub(super) fn change(
        &mut self,
        player: PlayerId,
        cx: Context,
        make: impl FnOnce(&mut Self) -> Result<(), Denial>,
    ) -> Result<(), Denial> {
        self.attendance.visitors.allow_change(player, self.seat_of_player(player).is_some(), cx)?;
        make(self)?;
        Arc::make_mut(&mut self.attendance.visitors).count_change(player, cx);
        Ok(())
    }

    /// Whoever had a seat before the room woke has been part of all its talk.
    pub(super) fn note_visit(&mut self, player: PlayerId, had_seat: bool, unconfirmed: Option<u64>) {
        if self.attendance.visitors.came_after(player).is_none() {
            let seated = self.people().map(|(_, occupant)| &occupant.player);
            let present: Vec<PlayerId> =
                seated.chain(self.attendance.watchers.values()).map(|it| it.id).collect();
            let came_after = if had_seat { 0 } else { self.attendance.talk.said };
            Arc::make_mut(&mut self.attendance.visitors)
                .welcome(player, came_after, unconfirmed, |id| present.contains(&id));
        }
    }
}
