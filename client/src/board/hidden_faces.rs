//! What the cards of a finished game hide, for showing them all.

use std::collections::HashMap;

use flipshift_protocol::{CellIndex, Event, Face, Rules, Seed, Side, Snapshot, Step};

pub type HiddenFaces = HashMap<CellIndex, (Face, Option<Side>)>;

/// Where the cards were dealt. In a duplicate deal, a card had no face until it was turned.
pub fn dealt(view: &Snapshot, seed: &Seed) -> HiddenFaces {
    let (Rules::Memory(cards) | Rules::Shift(cards)) = &view.game.rules else { return HiddenFaces::new() };
    let shown = |(face, side)| (face, (!view.faces.is_empty()).then_some(side));
    seed.cards(cards).into_iter().map(shown).enumerate().filter(|_| !cards.duplicate).collect()
}

/// Where the cards lie after `position` of the steps: those that were `dealt`, and any other that is ever turned.
pub fn after(position: usize, steps: &[Step], opening: &Snapshot, dealt: &HiddenFaces) -> HiddenFaces {
    let cards = opening.board.iter().flat_map(|board| board.pieces());
    let mut origins: HashMap<CellIndex, CellIndex> = cards.map(|(cell, _)| (cell, cell)).collect();
    let (mut known, mut then) = (dealt.clone(), origins.clone());
    for (index, step) in steps.iter().enumerate() {
        for event in &step.events {
            match *event {
                Event::Flipped { cell, face, .. } if let Some(&origin) = origins.get(&cell) => {
                    known.insert(origin, (face, None));
                }
                Event::Side { cell, side } if let Some(origin) = origins.get(&cell) => {
                    known.entry(*origin).and_modify(|card| card.1 = Some(side));
                }
                Event::Matched { cells, .. } => origins.retain(|cell, _| !cells.contains(cell)),
                Event::Shifted { ref moves, .. } => {
                    let to = |from| moves.iter().find(|way| way.from == from).map_or(from, |way| way.to);
                    origins = origins.into_iter().map(|(cell, origin)| (to(cell), origin)).collect();
                }
                _ => {}
            }
        }
        if index + 1 == position {
            then.clone_from(&origins);
        }
    }
    then.into_iter().filter_map(|(cell, origin)| Some((cell, *known.get(&origin)?))).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_card_is_traced_through_slides_to_wherever_it_is_first_turned() {
        let opening = json!({
            "room": "K7QF2M", "seq": 0, "phase": "playing", "host": 0, "game": {"mode": "shift"}, "seats": [], "ply": 0,
            "board": {"cols": 2, "rows": 2, "cells": [{}, {}, null, null]},
        });
        let moves = json!([{"from": 0, "to": 2}, {"from": 1, "to": 3}]);
        let steps = json!([
            {"at_ms": 0, "events": [{"event": "shifted", "seat": 0, "dir": "down", "moves": moves, "merges": []}]},
            {"at_ms": 0, "events": [{"event": "flipped", "seat": 0, "cell": 3, "face": 7}, {"event": "side", "cell": 3, "side": "b"}]},
        ]);
        let (opening, steps): (_, Vec<_>) = serde_json::from_value(json!([opening, steps])).unwrap();
        let (turned, dealt) = ((7, Some(Side::B)), HiddenFaces::from([(0, (5, None))]));
        assert_eq!(after(0, &steps, &opening, &HiddenFaces::new()), HiddenFaces::from([(1, turned)]));
        assert_eq!(after(1, &steps, &opening, &dealt), HiddenFaces::from([(2, (5, None)), (3, turned)]));
    }
}
