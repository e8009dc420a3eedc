//! What each level still knows of the cards that it has been shown.

use std::{collections::BTreeMap, ops::RangeInclusive};

use flipshift_protocol::{Board, CellIndex, Face, Level, Piece};

use super::{Bot, Draw, Sightings, sightings::Sighting};

/// `easy` knows the cards of this many flips before its turn.
const EASY_FLIPS: u64 = 3;

/// For how many flips `medium` knows a card. Each sighting gets its own span.
const MEDIUM_SPAN: RangeInclusive<u64> = 4..=28;
/// To `medium`, a card that slides ages by this many flips.
const MEDIUM_FLIPS_PER_SLIDE: u64 = 5;
/// `medium` puts one card in this many on the cell next door.
const MEDIUM_CARDS_PER_MISTAKE: u8 = 8;

/// The faces that a bot believes to lie face down, by cell.
pub type Beliefs = BTreeMap<CellIndex, Face>;

pub fn recall(bot: Bot, board: &Board, seen: &Sightings) -> Beliefs {
    // Age is counted up to the start of the turn, so that nothing fades between its two flips.
    let up = board.faces().count() as u64;
    let believed = |card: &Sighting| {
        let age = u64::from(seen.flips - card.flip).saturating_sub(up);
        let cell = match bot.level {
            Level::Easy => (age < EASY_FLIPS && card.slides == 0).then_some(card.cell),
            Level::Medium => recall_as_medium(bot, board, card, age),
            _ => Some(card.cell),
        };
        Some((cell.filter(|&cell| board.piece(cell) == Some(Piece::FaceDown))?, card.face))
    };
    let hidden = seen.cards.iter().filter(|card| board.piece(card.cell) == Some(Piece::FaceDown));
    // Of two cards put on one cell, the later sighting stays.
    hidden.filter_map(believed).collect()
}

/// Draws the same numbers each time for one sighting, so what is forgotten stays forgotten.
fn recall_as_medium(bot: Bot, board: &Board, card: &Sighting, age: u64) -> Option<CellIndex> {
    let mut rng = bot.rng(Draw::Forgetting, card.flip.into());
    if age + u64::from(card.slides) * MEDIUM_FLIPS_PER_SLIDE >= rng.u64(MEDIUM_SPAN) {
        return None;
    }
    if rng.u8(..MEDIUM_CARDS_PER_MISTAKE) > 0 {
        return Some(card.cell);
    }
    let cols = usize::from(board.grid().cols);
    let steps_to =
        |cell: usize| (cell / cols).abs_diff(card.cell / cols) + (cell % cols).abs_diff(card.cell % cols);
    rng.choice((0..board.cells().len()).filter(|&cell| steps_to(cell) == 1).collect::<Vec<_>>())
}
