//! An older server describes a game by who is still seated, so those who have left are remembered here.

use flipshift_protocol::{Contestant, Phase, Snapshot};

/// `old` and `new` are views of the same round.
pub(crate) fn keep_departed(old: &Snapshot, new: &mut Snapshot) {
    if !new.lineup.is_empty() || new.phase == Phase::Waiting {
        return;
    }
    let seated = new.contestants();
    let is_over = old.phase == Phase::Finished;
    let latest = |before: Contestant| match seated.iter().find(|now| now.seat == before.seat && !before.left)
    {
        Some(_) if is_over => before,
        Some(now) => now.clone(),
        None => {
            let mut gone = before;
            (gone.left, gone.resigned) = (true, gone.resigned || !is_over);
            gone
        }
    };
    let lineup: Vec<_> = old.contestants().into_iter().map(latest).collect();
    if lineup.iter().any(|player| player.left) || lineup.len() < seated.len() {
        new.lineup = lineup;
    }
}
