//! The pictures on the cards: three sets of Twemoji and one of look-alikes, each with a name for those who cannot see it.

#[cfg(target_arch = "wasm32")]
mod fetched;
#[macro_use]
mod optional_sets;

use flipshift_protocol::{Face, Snapshot};
use serde::{Deserialize, Serialize};
use twemoji_assets::{svg::SvgTwemojiAsset, svg_twemoji_asset};

use super::{
    lookalikes,
    pictures::{Drawing, Picture},
};
use crate::language;

const FACES: usize = 50;

#[derive(Clone, Copy)]
pub enum FaceArt {
    /// The key of its name, and the picture.
    Emoji(&'static str, &'static SvgTwemojiAsset),
    /// The key of its name, and the emoji whose picture the page fetches.
    #[cfg(target_arch = "wasm32")]
    Fetched(&'static str, &'static str),
    Lookalike(u32),
}

impl FaceArt {
    pub fn name(self) -> String {
        match self {
            Self::Emoji(key, _) => language::say(key, Vec::new()),
            #[cfg(target_arch = "wasm32")]
            Self::Fetched(key, _) => language::say(key, Vec::new()),
            Self::Lookalike(index) => lookalikes::name(index),
        }
    }

    pub fn picture(self) -> Picture {
        match self {
            Self::Emoji(_, emoji) => Picture::emoji(emoji),
            #[cfg(target_arch = "wasm32")]
            Self::Fetched(_, emoji) => Picture::Drawn(fetched::drawing(emoji)),
            Self::Lookalike(index) => Picture::Drawn(Drawing(lookalikes::svg, index)),
        }
    }

    pub fn in_hand(self) -> Picture {
        match self {
            Self::Emoji(_, emoji) => Picture::Hand(emoji.data.0),
            #[cfg(target_arch = "wasm32")]
            Self::Fetched(_, emoji) => Picture::DrawnHand(fetched::drawing(emoji)),
            Self::Lookalike(index) => Picture::DrawnHand(Drawing(lookalikes::svg, index)),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FaceSet {
    #[default]
    Animals,
    Food,
    Things,
    Lookalikes,
}

impl FaceSet {
    pub const ALL: [Self; 4] = [Self::Animals, Self::Food, Self::Things, Self::Lookalikes];

    pub fn title(self) -> String {
        match self {
            Self::Animals => t!("theme-animals"),
            Self::Food => t!("theme-food"),
            Self::Things => t!("theme-things"),
            Self::Lookalikes => t!("theme-lookalikes"),
        }
    }

    /// Neighbouring emoji differ in shape as well as colour, and neighbouring look-alikes in one detail.
    pub fn face(self, index: usize) -> FaceArt {
        let index = index % FACES;
        match self {
            Self::Animals => ANIMALS[index],
            Self::Food => FOOD[index],
            Self::Things => THINGS[index],
            Self::Lookalikes => FaceArt::Lookalike(index as u32),
        }
    }
}

/// The pictures of one game. Each game has different ones, and all its players have the same.
#[derive(Clone, Copy)]
pub struct ThemeCards {
    set: FaceSet,
    first: usize,
}

impl ThemeCards {
    pub fn new(set: FaceSet, view: &Snapshot) -> Self {
        #[cfg(target_arch = "wasm32")]
        if matches!(set, FaceSet::Food | FaceSet::Things) {
            fetched::fetch();
        }
        // The commitment is the one thing that differs between games and is in their replays too.
        Self { set, first: view.commitment.map_or(0, |commitment| commitment.0[0].into()) }
    }

    pub fn art(self, face: Face) -> FaceArt {
        self.set.face(self.first + usize::from(face))
    }
}

macro_rules! faces {
    ($($emoji:tt $key:literal,)*) => {
        [$(FaceArt::Emoji($key, svg_twemoji_asset!($emoji))),*]
    };
}

#[cfg(not(target_arch = "wasm32"))]
use faces as optional_faces;

/// The page embeds only the first two, which menus show as samples.
#[cfg(target_arch = "wasm32")]
macro_rules! optional_faces {
    ($first:tt $first_key:literal, $second:tt $second_key:literal, $($emoji:tt $key:literal,)*) => {
        [
            FaceArt::Emoji($first_key, svg_twemoji_asset!($first)),
            FaceArt::Emoji($second_key, svg_twemoji_asset!($second)),
            $(FaceArt::Fetched($key, $emoji)),*
        ]
    };
}

static ANIMALS: [FaceArt; FACES] = faces! {
    "🦊" "face-fox", "🐢" "face-turtle", "🦋" "face-butterfly",
    "🐙" "face-octopus", "🦉" "face-owl",
    "🐘" "face-elephant", "🐝" "face-bee", "🐳" "face-whale",
    "🦒" "face-giraffe", "🐸" "face-frog",
    "🦀" "face-crab", "🐧" "face-penguin", "🐌" "face-snail",
    "🦁" "face-lion", "🦩" "face-flamingo",
    "🐠" "face-fish", "🦔" "face-hedgehog", "🐼" "face-panda",
    "🐍" "face-snake", "🐓" "face-rooster",
    "🐫" "face-camel", "🐞" "face-ladybird", "🦄" "face-unicorn",
    "🐊" "face-crocodile", "🐰" "face-rabbit",
    "🦜" "face-parrot", "🦇" "face-bat", "🐷" "face-pig",
    "🦕" "face-dinosaur", "🐬" "face-dolphin",
    "🦓" "face-zebra", "🦚" "face-peacock", "🐵" "face-monkey",
    "🦞" "face-lobster", "🐑" "face-sheep",
    "🦆" "face-duck", "🐱" "face-cat", "🦘" "face-kangaroo",
    "🐛" "face-caterpillar", "🦈" "face-shark",
    "🐮" "face-cow", "🦥" "face-sloth", "🦢" "face-swan",
    "🐎" "face-horse", "🐶" "face-dog",
    "🦑" "face-squid", "🦨" "face-skunk", "🐨" "face-koala",
    "🐿" "face-squirrel", "🦏" "face-rhino",
};

static FOOD: [FaceArt; FACES] = food!(optional_faces);

static THINGS: [FaceArt; FACES] = things!(optional_faces);

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_set_has_fifty_different_pictures_and_names() {
        for set in FaceSet::ALL {
            let faces = || (0..FACES).map(|index| set.face(index));
            let drawn = faces().map(|art| art.picture().paint([24, 24].into()).pixels);
            assert_eq!(drawn.collect::<HashSet<_>>().len(), 50);
            assert_eq!(faces().map(FaceArt::name).collect::<HashSet<_>>().len(), 50);
        }
    }
}
