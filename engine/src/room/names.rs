//! Names that can be told apart, by eye and by a screen reader.

use std::collections::{HashMap, HashSet};

use caseless::Caseless;
use flipshift_protocol::{Name, SeatIndex};
use unicode_normalization::UnicodeNormalization;

use super::{ConnectionId, Context, Denial, Room};
use crate::record::Player;

impl Room {
    /// The player's name, altered if someone else in the room goes by it.
    pub(super) fn name_for(&self, player: &Player) -> String {
        let seated = self.occupants().map(|(_, occupant)| &occupant.player);
        // Someone who has left a running game is still on its scoreboard.
        let running = self.sitting.iter().filter(|sitting| sitting.is_running());
        let playing = running.flat_map(|sitting| sitting.record().seated()).map(|(_, player)| player);
        let everyone = seated.chain(playing).chain(self.attendance.watchers.values());
        distinct(&player.name, everyone.filter(|other| other.id != player.id))
    }

    /// For whoever is on this connection, seated or watching.
    pub(super) fn take_name(&mut self, from: ConnectionId, name: String, cx: Context) -> Result<(), Denial> {
        let seat = self.attendance.seat_of(from);
        let seated = seat.and_then(|seat| Some(&self.occupant(seat)?.player));
        let Some(known) = seated.or(self.attendance.watchers.get(&from)) else { return Ok(()) };
        let player = Player { name, ..known.clone() };
        self.change(player.id, cx, |room| {
            match seat {
                Some(seat) => room.rename(seat, player),
                None => {
                    _ = room
                        .attendance
                        .watchers
                        .insert(from, Player { name: room.name_for(&player), ..player })
                }
            }
            Ok(())
        })
    }

    pub(super) fn rename(&mut self, seat: SeatIndex, player: Player) {
        let is_new = self.occupant(seat).is_some_and(|occupant| occupant.own_name() != player.name);
        if is_new && !self.is_name_fixed() {
            let name = self.name_for(&player);
            self.reseat(seat, player, name);
        }
    }
}

/// `name`, or if one of the `others` goes by it, "name 2", "name 3" and so on.
pub fn distinct<'a>(name: &str, others: impl IntoIterator<Item = &'a Player>) -> String {
    let taken: HashSet<String> = others.into_iter().map(|other| likeness(&other.name)).collect();
    let mut names = [name.to_owned()].into_iter().chain((2..).map(|number| numbered(name, number)));
    names.find(|name| !taken.contains(&likeness(name))).expect("the numbers do not run out")
}

/// Does as [`distinct`] for a long list, in a time that grows only with its length.
#[derive(Default)]
pub struct Roll {
    /// For each name that is taken, the last number that was tried with it.
    taken: HashMap<String, usize>,
}

impl Roll {
    pub fn call(&mut self, name: &str) -> String {
        let (own, mut given) = (likeness(name), name.to_owned());
        let mut wanted = own.clone();
        while self.taken.contains_key(&wanted) {
            let number = self.taken.entry(own.clone()).or_default();
            *number += 1;
            given = numbered(name, *number);
            wanted = likeness(&given);
        }
        self.taken.insert(wanted, 1);
        given
    }
}

/// Shortens a name that has no room for its number.
fn numbered(name: &str, number: usize) -> String {
    let ends = name.char_indices().map(|(at, c)| at + c.len_utf8()).rev();
    let fitting = |end: usize| format!("{} {number}", name[..end].trim_end()).parse::<Name>().ok();
    ends.filter_map(fitting).next().map_or_else(|| number.to_string(), String::from)
}

/// What is left of a name without case, spacing, encoding and invisible characters. This is
/// Unicode's compatibility caseless match (D146).
fn likeness(name: &str) -> String {
    Name::visible(name).nfd().default_case_fold().nfkd().default_case_fold().nfkd().collect()
}
