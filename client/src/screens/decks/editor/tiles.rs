//! The pairs as they will look, for a narrow window. Each opens its form.

use super::pair_form;
use crate::screens::{
    decks::{
        draft::Draft,
        pair_grid::{self, PairArt},
    },
    prelude::*,
};

/// The height of the line under a pair's cards.
const CAPTION: f32 = 18.0;

pub fn list(draft: &Draft, in_sight: &InSight, width: f32) -> List {
    pair_grid::list(in_sight, ("tiles", &draft.name), draft.content.rows.len(), width, CAPTION)
}

pub fn view(draft: &Draft, list: &List, viewport: &Viewport) -> El {
    list.view(&mut |index| {
        let (shown, number) = (&draft.content.rows[index], index + 1);
        let sides = Side::BOTH.map(|side| draft.art(shown, side, number));
        let pair = PairArt {
            number,
            sides,
            change: (!draft.content.is_saving).then(|| pair_form::open(shown.serial)),
        };
        let alike = draft.summary.lookalike(index).map(|other| other + 1);
        let has_sound = shown.pair.sounds().next().is_some();
        let label = if shown.is_blank() { shown.title() } else { pair.label() };
        let remarks = [has_sound.then(|| t!("with-sound")), alike.map(|it| t!("like-pair", number = it))];
        let caption = row(6.0)
            .pad(6.0, 0.0)
            .height(CAPTION)
            .child(text(number.to_string(), 12.0).muted().one_line())
            .child(alike.map(|it| text(format!("= {it}"), 12.0).bold().color(palette::bad()).one_line()))
            .child(row(0.0).grow())
            .child(has_sound.then(|| icon(icons::SOUND, 16.0, palette::accent())));
        pair.tile(viewport, list.cell.x)
            .key(shown.serial)
            .child(caption)
            .when(alike.is_some(), |tile| tile.border(1.0, palette::bad()).pad(3.0, 3.0))
            .spoken_as(tags([Some(label)].into_iter().chain(remarks)))
    })
}
