//! The public record of a finished game.

use flipshift_protocol::{DeckId, Record};

use super::{BadRecord, FinishedGame, Playback, StoredGame};

/// Plays the stored game again, and keeps all that its players were told.
pub fn publish(finished: FinishedGame) -> Result<Record, BadRecord> {
    let FinishedGame { game: StoredGame { record, actions }, result, ended_at } = finished;
    let mut playback = Playback::open(record)?;
    let (mut opening, mut steps) = (playback.opening(), Vec::with_capacity(actions.len()));
    playback.replay(&actions, |step| steps.push(step))?;
    let stored = playback.record();
    // A deck's id would lead to all of it. The game's own id gives just the pairs that were dealt.
    if let Some(cards) = opening.game.rules.cards_mut().filter(|cards| cards.deck.is_some()) {
        (cards.deck, cards.only) = (Some(DeckId(stored.id.0)), Vec::new());
        opening.faces = (0..cards.pairs.into()).collect();
    }
    Ok(Record {
        id: stored.id,
        rules_version: stored.rules_version,
        commitment: stored.seed.commitment(),
        seed: stored.seed.reveal(),
        ended_at,
        on_device: result.on_device,
        players: result.of_players(&stored.players),
        winners: result.winners,
        opening,
        steps,
    })
}
