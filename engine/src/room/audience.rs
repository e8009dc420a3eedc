//! Spectators, and the host's switches.

use std::{mem, sync::Arc};

use flipshift_protocol::{Event, RoomOptions, SeatIndex};

use super::{ConnectionId, Context, Denial, Notice, Privilege, Room, Unfit, command::REMOVED};
use crate::record::Player;

/// Every move is sent to each of them, so this bounds what one room can cost.
const MOST_WATCHERS: usize = 100;

impl Room {
    pub(super) fn watch(&mut self, from: ConnectionId, player: Player) -> Result<(), Denial> {
        if !self.attendance.watchers.contains_key(&from) {
            self.admits_watcher()?;
            self.withdraw_claim(from);
            self.attendance.watchers.insert(from, Player { name: self.name_for(&player), ..player });
            self.announce_watchers();
        }
        self.draft.snapshot_for.push(from);
        Ok(())
    }

    pub(super) fn admits_watcher(&self) -> Result<(), Denial> {
        if !self.record.options.watching {
            Err(Unfit::WatchingOff.into())
        } else if self.attendance.watchers.len() >= MOST_WATCHERS {
            Err(Denial::TooManyWatchers(MOST_WATCHERS))
        } else {
            Ok(())
        }
    }

    /// Says whether `connection` was watching.
    pub(super) fn stop_watching(&mut self, connection: ConnectionId) -> bool {
        let was_watching = self.attendance.watchers.remove(&connection).is_some();
        if was_watching {
            self.announce_watchers();
        }
        was_watching
    }

    fn announce_watchers(&mut self) {
        self.draft.events.push(Event::Watchers { count: self.attendance.watchers.len() });
    }

    pub(super) fn set_options(
        &mut self,
        seat: SeatIndex,
        options: RoomOptions,
        cx: Context,
    ) -> Result<(), Denial> {
        self.require_host(seat, Privilege::SetOptions)?;
        if options.listed && !self.record.options.listed && !cx.policy.lobby {
            return Err(Unfit::NoLobby.into());
        }
        if options.listed {
            self.require_more_than_a_match()?;
        }
        self.edit().options = options;
        self.enforce_options();
        self.draft.snapshot_for_all = true;
        Ok(())
    }

    /// Sends the spectators away if watching is off, and forgets the last lines if chat is.
    pub(super) fn enforce_options(&mut self) {
        if !self.record.options.chat {
            Arc::make_mut(&mut self.attendance.talk).forget();
        }
        if !self.record.options.watching {
            let to = mem::take(&mut self.attendance.watchers).into_keys().collect();
            self.draft.notices.push(Notice { to, message: REMOVED });
        }
    }
}
