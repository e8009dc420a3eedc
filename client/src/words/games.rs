//! Each game in words: a pitch, a first hint, and the rules.

use flipshift_protocol::{Rules, Settings, TileRules};

pub fn pitch(rules: &Rules) -> &'static str {
    match rules {
        Rules::Memory(_) => "Turn two cards at a time and find the pairs.",
        Rules::Shift(_) => "Memory with a twist: miss, and you must slide the face-down cards.",
        Rules::Twenty48(_) => "Slide the tiles, and merge equal ones into bigger numbers.",
        _ => "This game is newer than this copy of Flipshift.",
    }
}

/// Shown during a player's first game of each mode.
pub fn hint(rules: &Rules) -> &'static str {
    match rules {
        Rules::Memory(_) => "Turn two cards. A pair is yours to keep; otherwise, remember where they were.",
        Rules::Shift(_) => "Find the pairs. After a miss you slide all the cards one way, so follow them.",
        Rules::Twenty48(_) => "Swipe or use the arrows to slide the tiles. Equal tiles merge and score.",
        _ => "Update Flipshift to play this game.",
    }
}

pub fn summary(game: &Settings) -> String {
    let size = match &game.rules {
        Rules::Memory(cards) | Rules::Shift(cards) => format!("{} pairs", cards.pairs),
        Rules::Twenty48(TileRules { size, minutes: Some(minutes), .. }) => {
            format!("{size} × {size} · {minutes} min")
        }
        Rules::Twenty48(tiles) => format!("{0} × {0}", tiles.size),
        _ => "Update Flipshift to play it".to_owned(),
    };
    game.turn_seconds.map_or(size.clone(), |seconds| format!("{size} · {seconds} s a turn"))
}

pub fn rules(game: &Settings, alone: bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut say = |line: &str| lines.push(line.to_owned());
    if let Rules::Memory(cards) | Rules::Shift(cards) = &game.rules {
        say("Turn two cards. If they match, you win the pair. If not, they turn back.");
        if matches!(game.rules, Rules::Shift(_)) {
            say(
                "After a miss you must slide the board: every card goes as far as it can, face down. Point at a direction, or tap it once, to see where they would go. If nothing can move, there is no slide.",
            );
        }
        say(match (alone, cards.again_on_match) {
            (true, _) => "Clear the board in as few turns as you can.",
            (_, true) => "A match earns another turn. When the board is empty, most pairs wins.",
            (_, false) => "The turn always passes. When the board is empty, most pairs wins.",
        });
        if cards.duplicate {
            say(
                "Everyone in this challenge meets the same faces in the same order, wherever they look. Par is what a perfect memory takes. The shorter time breaks a tie, and it runs on while you are away.",
            );
        }
        say("Keyboard: arrows or WASD to move, Enter or Space to turn a card.");
    } else if let Rules::Twenty48(tiles) = &game.rules {
        say(
            "Slide all the tiles one way. Two equal tiles that meet become one, and you score its number. Then a new tile appears.",
        );
        say(match (alone, tiles.again_on_merge) {
            _ if tiles.minutes.is_some() => {
                "Everyone in this challenge gets the same tiles. Your time runs from your first move, also while you are away, and the best score wins."
            }
            (true, _) => "Make 2048, and play on until no tile can move.",
            (_, true) => {
                "You share one board, and a merge earns another turn. When no tile can move, the highest score wins."
            }
            (_, false) => {
                "You share one board and take turns. When no tile can move, the highest score wins."
            }
        });
        say("Swipe, press the arrows or WASD, or use the buttons.");
    }
    if let Some(seconds) = game.turn_seconds {
        say(&format!(
            "You have {seconds} seconds a turn. Running out three times in a row resigns the game."
        ));
    }
    lines
}
