//! How a match stands, which is played until someone has won a number of games.

use std::cmp::Reverse;

use crate::platform::sort_by_key;
use flipshift_protocol::{Phase, SeatIndex, Snapshot};

/// The wins that take the match, while it has its players. A replay has no lineup, and knows only its own game.
pub fn goal(view: &Snapshot) -> Option<u8> {
    let is_whole = !view.lineup.is_empty() && view.lineup.iter().all(|player| !player.left);
    view.game.first_to.filter(|_| is_whole || view.phase == Phase::Waiting)
}

/// Such as "1 of 2 wins".
pub fn progress(wins: u8, goal: u8) -> String {
    t!("match-progress", count = wins, goal = goal)
}

/// One sentence, for the reader in the seat `you`. The leader's wins come first.
pub fn standing(view: &Snapshot, you: Option<SeatIndex>) -> Option<String> {
    let goal = goal(view)?;
    let mut seats: Vec<_> = view.seated().collect();
    sort_by_key(&mut seats, |(_, it)| Reverse(it.match_wins));
    let [(seat, first), (_, second), ..] = seats[..] else { return None };
    let score = seats.iter().map(|(_, it)| it.match_wins.to_string()).collect::<Vec<_>>().join("–");
    Some(match first.match_wins {
        0 => t!("match-opens", goal = goal),
        wins if wins >= goal => t!("match-ended", score = score),
        wins if wins == second.match_wins => t!("match-level", score = score),
        _ if you == Some(seat) => t!("match-you-lead", score = score),
        _ => t!("match-leads", name = super::player(&first.name), score = score),
    })
}
