//! The public record of a finished game: made by playing the stored one again, and checked the same way.

mod verify;

use flipshift_protocol::{
    Event, Phase, PlayerResult, Record, RoomCode, Seat, SeatIndex, Seed, Settings, Snapshot, Step,
};

pub use verify::{VerifyError, verify};

use crate::{
    games::{Game, RULES_VERSION, Stage},
    room::BadRecord,
    store::{FinishedGame, StoredGame},
};

pub fn publish(finished: FinishedGame) -> Result<Record, BadRecord> {
    let FinishedGame { game: StoredGame { record: stored, actions }, result, ended_at } = finished;
    if stored.rules_version != RULES_VERSION {
        return Err(BadRecord::RulesVersion(stored.rules_version));
    }
    let players = result.of_players(&stored.players);
    let (mut game, opening) =
        open(&stored.settings, stored.players.len(), &players, stored.first_mover, &stored.seed)
            .ok_or(BadRecord::Setup)?;
    let mut steps = Vec::with_capacity(actions.len());
    for (index, timed) in (0..).zip(actions) {
        let events = game.play(timed).map_err(|_| BadRecord::Action(index))?.events;
        steps.push(Step { at_ms: timed.at_ms, events });
    }
    let (id, seed) = (stored.id, stored.seed.reveal());
    if let Some(last) = steps.last_mut() {
        last.events.push(Event::Revealed { game: id, seed });
    }
    Ok(Record {
        id,
        rules_version: stored.rules_version,
        commitment: stored.seed.commitment(),
        seed,
        ended_at,
        players,
        winners: result.winners,
        opening,
        steps,
    })
}

/// A game before its first move, and the view of it that says nothing about its room.
fn open(
    settings: &Settings,
    seats: usize,
    players: &[PlayerResult],
    first_mover: SeatIndex,
    seed: &Seed,
) -> Option<(Game, Snapshot)> {
    let mut view = Snapshot::new(RoomCode::from_random(0), settings.clone(), seats);
    for player in players {
        view.seats.get_mut(player.seat)?.insert(Seat::new(player.name.clone())).bot = player.bot;
    }
    let playing: Vec<bool> = view.seats.iter().map(Option::is_some).collect();
    let game = Game::new(settings, &playing, first_mover, seed)?;
    let Stage::Move { seat, expects } = game.stage() else { return None };
    view.phase = Phase::Playing;
    view.round = 1;
    view.host = players.first()?.seat;
    view.board = Some(game.board());
    view.commitment = Some(seed.commitment());
    (view.turn, view.expects) = (Some(seat), Some(expects));
    Some((game, view))
}
