//! What lists are made of: a tile, the sign of how a game went, and what stands in for an empty list.

use bevy::prelude::*;
use twemoji_assets::svg_twemoji_asset;

use crate::{
    theme::{Picture, Portrait, icons::Icon, palette},
    ui::{El, column, picture, row, text, widgets::*},
};

/// A row of a list that lies on the table, and not in a panel.
pub fn tile() -> El {
    entry().pad(10.0, 0.0).round(14.0).embossed(palette::surface())
}

/// Gives a [`tile`] a border, and leaves what is in it where it was.
pub fn outlined(tile: El) -> El {
    tile.border(2.0, palette::accent()).pad(8.0, 0.0)
}

/// How a game went for the reader.
#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Won,
    /// The winner's picture stands for a loss.
    Lost(Portrait),
    Tied,
    Team,
    /// A game alone was played to its end.
    Solved,
    Unfinished,
}

impl Sign {
    pub fn view(self, size: f32) -> El {
        let asset = match self {
            Self::Lost(winner) => return avatar(winner, palette::raised(), size),
            Self::Won => svg_twemoji_asset!("🏆"),
            Self::Tied => svg_twemoji_asset!("🤝"),
            Self::Team => svg_twemoji_asset!("🎉"),
            Self::Solved => svg_twemoji_asset!("⭐"),
            Self::Unfinished => svg_twemoji_asset!("🏁"),
        };
        // The flag is black and white, and needs a light ground.
        let ground = if self == Self::Unfinished { palette::CARD } else { Color::NONE };
        let side = if self == Self::Unfinished { size * 0.6 } else { size * 0.9 };
        let art = picture(Picture::emoji(asset), Vec2::splat(side.round()));
        row(0.0).centered().size(Vec2::splat(size)).round(size).fill(ground).child(art)
    }

    /// The words for the result. Only a success is in bold.
    pub fn words(self, words: &str, size: f32) -> El {
        match self {
            Self::Lost(_) | Self::Unfinished => text(words, size),
            _ => text(words, size).bold(),
        }
    }

    /// A win's tile stands out, with a border.
    pub fn tile(self) -> El {
        tile().when(self == Self::Won, outlined)
    }
}

/// Says what a list will hold, in at most `width`.
pub fn empty(symbol: Icon, words: String, width: f32) -> El {
    let disc = row(0.0).centered().size(Vec2::splat(72.0)).round(36.0).fill(palette::surface());
    column(12.0)
        .centered()
        .pad(0.0, (width / 16.0).round())
        .child(disc.child(icon(symbol, 36.0, palette::accent())))
        .child(text(words, BODY).centered().width((width - 32.0).min(420.0)))
}
