//! Each game's emblem, and the dialog with its rules.

use flipshift_protocol::{Direction, Rules};

use crate::screens::prelude::*;

pub fn emblem(rules: &Rules) -> El {
    let card = || picture(Picture::CardBack, Vec2::new(22.0, 28.0));
    let tile = |points: u64| {
        let (fill, ink) = palette::tile(points);
        row(0.0)
            .centered()
            .size(Vec2::splat(26.0))
            .round(5.0)
            .fill(fill)
            .child(text(points.to_string(), SMALL).bold().color(ink).one_line().decorative())
    };
    let parts = match rules {
        Rules::Twenty48(_) => [tile(8), tile(16)],
        Rules::Shift(_) => [card(), icon(icons::arrow(Direction::Right), 22.0, palette::ACCENT)],
        _ => [card(), card()],
    };
    row(3.0).height(32.0).children(parts)
}

pub fn view(animator: Res<BoardAnimator>) -> (String, El) {
    let lines = games::rules(animator.view()).into_iter().map(|line| text(line, BODY));
    (games::title(&animator.view().game.rules), column(12.0).children(lines))
}
