//! Each game's emblem, and its rules.

use bevy::prelude::*;
use flipshift_protocol::{Direction, Rules, Snapshot};

use crate::{
    theme::{Picture, icons, palette},
    ui::{El, column, picture, row, text, widgets::*},
    words::games,
};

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
    row(3.0).style(|node| node.height = px(32)).children(parts)
}

pub fn view(room: &Snapshot) -> El {
    column(12.0).children(games::rules(room).into_iter().map(|line| text(line, BODY)))
}
