//! A room's seats, and the parts for those who have none: claims, knocks, spectators and bans.

mod bans;
mod claims;
mod connections;
mod knocks;
mod spectators;

use flipshift_protocol::{HeldSeat, HostAction, Problem, RoomOptions, Seat, SeatIndex, Snapshot};

pub use bans::Bans;
pub use claims::Claims;
pub use connections::Connections;
pub use knocks::Knocks;
pub use spectators::Spectators;

use super::{
    command::ConnectionId,
    outcome::{PendingOutcome, Result},
};
use crate::record::{FormerPlayer, Occupant, Player, PlayerId, RoomRecord};

/// How many series scores are kept for players who have left.
const MAX_FORMER: usize = 32;

/// Who has each seat, which of them is the host, and the options that the host has set.
pub struct Seats {
    pub connections: Connections,
    occupants: Vec<Option<Occupant>>,
    former: Vec<FormerPlayer>,
    host: SeatIndex,
    options: RoomOptions,
    match_only: bool,
    pair: Option<[PlayerId; 2]>,
}

impl Seats {
    pub fn load(record: &RoomRecord, connections: Connections) -> Self {
        let RoomRecord { host, options, match_only, pair, .. } = *record;
        let (occupants, former) = (record.seats.clone(), record.former.clone());
        Self { connections, occupants, former, host, options, match_only, pair }
    }

    pub fn save(&self, record: &mut RoomRecord) {
        (record.seats, record.former) = (self.occupants.clone(), self.former.clone());
        (record.host, record.options, record.match_only) = (self.host, self.options, self.match_only);
        record.pair = self.pair;
    }

    pub fn show(&self, view: &mut Snapshot) {
        (view.host, view.options, view.match_only) = (self.host, self.options, self.match_only);
        for (index, occupant) in self.occupants() {
            let seat = view.seats[index].insert(Seat::new(occupant.player.name.clone()));
            seat.picture = occupant.player.picture;
            (seat.wins, seat.ties, seat.match_wins) = (occupant.wins, occupant.ties, occupant.match_wins);
            (seat.bot, seat.stand_in) = (occupant.player.bot, occupant.stand_in);
            seat.online = seat.bot.is_some() || self.connections.is_online(index);
            seat.absent = self.connections.is_absent(index);
        }
    }

    /// How many seats there are, taken or free.
    pub fn count(&self) -> usize {
        self.occupants.len()
    }

    pub fn get(&self, seat: SeatIndex) -> Option<&Occupant> {
        self.occupants.get(seat)?.as_ref()
    }

    pub fn occupants(&self) -> impl Iterator<Item = (SeatIndex, &Occupant)> {
        self.occupants.iter().enumerate().filter_map(|(seat, taken)| Some((seat, taken.as_ref()?)))
    }

    /// The occupants who are not bots.
    pub fn people(&self) -> impl Iterator<Item = (SeatIndex, &Occupant)> {
        self.occupants().filter(|(_, occupant)| occupant.player.bot.is_none())
    }

    /// The people who are online, or those who are not.
    pub fn held(&self, online: bool) -> Vec<HeldSeat> {
        let people = self.people().filter(|&(seat, _)| self.connections.is_online(seat) == online);
        people.map(|(seat, it)| HeldSeat { seat, name: it.player.name.clone() }).collect()
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<SeatIndex> {
        self.occupants().find(|(_, occupant)| occupant.player.id == player).map(|(seat, _)| seat)
    }

    /// The player's seat, unless they have returned to it over a later connection than `from`.
    pub fn seat_to_withdraw(&self, from: ConnectionId, player: PlayerId) -> Result<SeatIndex> {
        let seat = self.seat_of(player).ok_or(Problem::SeatGone)?;
        if self.connections.get(seat) > Some(from) { Err(Problem::Replaced) } else { Ok(seat) }
    }

    pub fn first_free(&self) -> Result<SeatIndex> {
        let free = self.occupants.iter().position(Option::is_none).ok_or(Problem::SeatsTaken)?;
        self.require_not_match_only().map(|()| free)
    }

    pub fn is_bot(&self, seat: SeatIndex) -> bool {
        self.get(seat).is_some_and(|occupant| occupant.player.bot.is_some())
    }

    /// Whether the seat's occupant sat down before the current game began.
    pub fn is_in_game(&self, seat: SeatIndex) -> bool {
        self.get(seat).is_some_and(|occupant| occupant.in_game)
    }

    pub fn name_of(&self, seat: SeatIndex) -> String {
        self.get(seat).map_or("another player", |occupant| &occupant.player.name).to_owned()
    }

    /// Whether its people may have met through the lobby or a quick match.
    pub fn has_strangers(&self) -> bool {
        self.people().count() > 1 && (self.options.listed || self.people().any(|(_, it)| it.stranger))
    }

    pub fn host(&self) -> SeatIndex {
        self.host
    }

    /// The two people whose table this is.
    pub fn pair(&self) -> Option<[PlayerId; 2]> {
        self.pair
    }

    pub fn options(&self) -> RoomOptions {
        self.options
    }

    pub fn require_host(&self, seat: SeatIndex, action: HostAction) -> Result {
        if seat == self.host {
            Ok(())
        } else {
            Err(Problem::NotHost { name: self.name_of(self.host), action })
        }
    }

    pub fn require_not_match_only(&self) -> Result {
        if self.match_only { Err(Problem::MatchOnly) } else { Ok(()) }
    }

    pub fn set_host(&mut self, seat: SeatIndex, out: &mut PendingOutcome) {
        if self.host != seat {
            self.host = seat;
            self.after_change(out);
        }
    }

    pub fn set_options(&mut self, options: RoomOptions, out: &mut PendingOutcome) {
        self.options = options;
        out.store_room();
    }

    pub fn set_match_only(&mut self, match_only: bool, out: &mut PendingOutcome) {
        self.match_only = match_only;
        out.store_room();
    }

    pub fn set_in_game(&mut self, in_game: bool, out: &mut PendingOutcome) {
        self.occupants.iter_mut().flatten().for_each(|it| (it.in_game, it.out) = (in_game, false));
        out.store_room();
    }

    /// Makes this the table of the two people of a game, if it has two. It stays theirs until a third sits down.
    pub fn note_pair(&mut self, of_game: Option<[PlayerId; 2]>, out: &mut PendingOutcome) {
        let is_alone = |pair: &[PlayerId; 2]| self.people().all(|(_, it)| pair.contains(&it.player.id));
        self.pair = of_game.or(self.pair).filter(is_alone);
        out.store_room();
    }

    /// Whether someone has won a match that is played to this many wins.
    pub fn is_match_won(&self, first_to: Option<u8>) -> bool {
        first_to.is_some_and(|wins| self.occupants().any(|(_, it)| it.match_wins >= wins))
    }

    /// No event describes this, so everyone gets a snapshot.
    pub fn begin_match(&mut self, out: &mut PendingOutcome) {
        self.occupants.iter_mut().flatten().for_each(|occupant| occupant.match_wins = 0);
        out.store_room();
        out.snapshot_for_all();
    }

    pub fn edit(&mut self, seat: SeatIndex, out: &mut PendingOutcome) -> &mut Occupant {
        out.store_room();
        self.occupants[seat].as_mut().expect("the caller has checked that the seat is taken")
    }

    /// Changes the number of seats, unless that would take away one that is in use.
    pub fn resize(&mut self, count: usize, out: &mut PendingOutcome) -> Result {
        if let Some((seat, _)) = self.occupants().find(|&(seat, _)| seat >= count) {
            return Err(Problem::SeatInUse { name: self.name_of(seat) });
        }
        self.occupants.resize(count, None);
        out.store_room();
        Ok(())
    }

    /// Gives a free seat to `player`, who goes by `name`. Someone who has been here gets their series score back.
    pub fn fill(
        &mut self,
        seat: SeatIndex,
        player: Player,
        name: String,
        stranger: bool,
        out: &mut PendingOutcome,
    ) {
        let former = self.former.extract_if(.., |it| it.0 == player.id).last();
        let (wins, ties) = former.map_or((0, 0), |FormerPlayer(_, wins, ties)| (wins, ties));
        let occupant = Occupant { wins, ties, stranger, ..Occupant::new(player.clone()) };
        self.occupants[seat].insert(occupant).seat(player, name);
        self.note_pair(None, out);
        self.begin_match(out);
        self.after_change(out);
    }

    /// Frees a seat, and keeps its player's series score.
    pub fn free(&mut self, seat: SeatIndex, out: &mut PendingOutcome) {
        let gone = self.occupants[seat].take().filter(|it| it.wins > 0 && it.player.is_person());
        self.former.extend(gone.map(|it| FormerPlayer(it.player.id, it.wins, it.ties)));
        self.former.drain(..self.former.len().saturating_sub(MAX_FORMER));
        self.after_change(out);
    }

    /// If the host's seat is not a person's, the next person becomes the host.
    fn after_change(&mut self, out: &mut PendingOutcome) {
        let taken = || self.people().map(|(seat, _)| seat);
        let host = taken().find(|&seat| seat >= self.host).or_else(|| taken().next());
        self.host = host.unwrap_or(self.host);
        out.store_room();
        out.snapshot_for_all();
    }
}
