//! Shows a new pair face up.

use super::{
    round::{GAP, RoundView, edit_round},
    voice,
};
use crate::screens::prelude::*;

pub fn view(view: RoundView) -> Option<El> {
    let round = view.prefs.me.practice.round.as_ref()?;
    let (met, count, room) = (round.met, round.round.new.len(), view.room());
    let pair = *round.round.new.get(met)?;
    let is_stacked = room.y > room.x;
    let shares = if is_stacked { Vec2::new(1.0, 2.0) } else { Vec2::new(2.0, 1.0) };
    let each = (room + GAP) / shares - GAP;
    let cards = Side::BOTH.map(|side| voice::audible_card(&view, pair, side, each));
    let cards = if is_stacked { column(GAP) } else { row(GAP) }.key(pair).centered().children(cards);
    let label = if met + 1 == count && round.has_board { t!("play-with-them") } else { t!("next-card") };
    // A second tap must not skip the next pair unseen.
    let next = view.next_button(label, edit_round(move |it| it.met = met + 1)).key(pair).delay_input();
    let title = t!("new-pair", number = met + 1, count = count);
    Some(view.frame(title, [met + 1, count], cards, row(0.0).centered().child(next.grow().max_width(420.0))))
}
