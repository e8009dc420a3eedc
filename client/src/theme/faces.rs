//! The pictures on the cards: three sets of Twemoji, each with a name for those who cannot see it.

use flipshift_protocol::{Face, Snapshot};
use serde::{Deserialize, Serialize};
use twemoji_assets::{svg::SvgTwemojiAsset, svg_twemoji_asset};

use super::Picture;
use crate::language;

const FACES: usize = 50;

pub struct FaceArt {
    key: &'static str,
    emoji: &'static SvgTwemojiAsset,
}

impl FaceArt {
    pub fn name(&self) -> String {
        language::say(self.key, Vec::new())
    }

    pub fn picture(&self) -> Picture {
        Picture::emoji(self.emoji)
    }

    pub fn in_hand(&self) -> Picture {
        Picture::Hand(self.emoji.data.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FaceSet {
    #[default]
    Animals,
    Food,
    Things,
}

impl FaceSet {
    pub const ALL: [Self; 3] = [Self::Animals, Self::Food, Self::Things];

    pub fn title(self) -> String {
        match self {
            Self::Animals => t!("theme-animals"),
            Self::Food => t!("theme-food"),
            Self::Things => t!("theme-things"),
        }
    }

    /// Ordered so that neighbours differ in shape as well as colour.
    pub fn faces(self) -> &'static [FaceArt; FACES] {
        match self {
            Self::Animals => &ANIMALS,
            Self::Food => &FOOD,
            Self::Things => &THINGS,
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
        // The commitment is the one thing that differs between games and is in their replays too.
        Self { set, first: view.commitment.map_or(0, |commitment| commitment.0[0].into()) }
    }

    pub fn art(self, face: Face) -> &'static FaceArt {
        &self.set.faces()[(self.first + usize::from(face)) % FACES]
    }
}

macro_rules! faces {
    ($($emoji:tt $key:literal,)*) => {
        [$(FaceArt { key: $key, emoji: svg_twemoji_asset!($emoji) }),*]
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

static FOOD: [FaceArt; FACES] = faces! {
    "🍎" "face-apple", "🍌" "face-banana", "🍇" "face-grapes",
    "🍕" "face-pizza", "🥕" "face-carrot",
    "🍩" "face-doughnut", "🥦" "face-broccoli", "🍦" "face-ice-cream",
    "🍉" "face-watermelon", "🥨" "face-pretzel",
    "🍍" "face-pineapple", "🍔" "face-burger", "🍒" "face-cherries",
    "🧀" "face-cheese", "🥑" "face-avocado",
    "🧁" "face-cupcake", "🌽" "face-corn", "🍣" "face-sushi",
    "🍓" "face-strawberry", "🥐" "face-croissant",
    "🍆" "face-aubergine", "🍿" "face-popcorn", "🥝" "face-kiwi",
    "🌮" "face-taco", "🍭" "face-lollipop",
    "🍄" "face-mushroom", "🍋" "face-lemon", "🍳" "face-fried-egg",
    "🌶" "face-chilli", "🎂" "face-cake",
    "🥥" "face-coconut", "🍟" "face-fries", "🍐" "face-pear",
    "🍫" "face-chocolate", "🥖" "face-baguette",
    "☕" "face-coffee", "🍤" "face-shrimp", "🥞" "face-pancakes",
    "🥜" "face-peanuts", "🍬" "face-sweet",
    "🍜" "face-noodles", "🌭" "face-hot-dog", "🍯" "face-honey",
    "🥒" "face-cucumber", "🍪" "face-cookie",
    "🧃" "face-juice", "🍗" "face-drumstick", "🧅" "face-onion",
    "🍙" "face-rice-ball", "🥓" "face-bacon",
};

static THINGS: [FaceArt; FACES] = faces! {
    "🚀" "face-rocket", "🎸" "face-guitar", "⚽" "face-football",
    "🌈" "face-rainbow", "🔑" "face-key",
    "⛵" "face-sailing-boat", "🎈" "face-balloon", "👑" "face-crown",
    "🚲" "face-bicycle", "🌵" "face-cactus",
    "⏰" "face-alarm-clock", "🎁" "face-present", "🚁" "face-helicopter",
    "💎" "face-diamond", "🌻" "face-sunflower",
    "🥁" "face-drum", "⚓" "face-anchor", "🏰" "face-castle",
    "💡" "face-light-bulb", "🚂" "face-train",
    "🎨" "face-palette", "☂" "face-umbrella", "🧸" "face-teddy-bear",
    "🔭" "face-telescope", "🚜" "face-tractor",
    "⭐" "face-star", "🎺" "face-trumpet", "🧲" "face-magnet",
    "⛺" "face-tent", "📷" "face-camera",
    "🪁" "face-kite", "🔔" "face-bell", "🚒" "face-fire-engine",
    "🌙" "face-moon", "🎲" "face-die",
    "✂" "face-scissors", "🌋" "face-volcano", "👓" "face-glasses",
    "🛸" "face-flying-saucer", "🍀" "face-clover",
    "🎩" "face-top-hat", "✏" "face-pencil", "🎡" "face-big-wheel",
    "🧩" "face-puzzle-piece", "🔥" "face-fire",
    "✈" "face-aeroplane", "⌛" "face-hourglass", "🌴" "face-palm-tree",
    "🔨" "face-hammer", "🤖" "face-robot",
};

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_set_has_fifty_different_pictures_and_names() {
        for set in FaceSet::ALL {
            let drawn = set.faces().iter().map(|art| art.picture().paint([24, 24].into()).pixels);
            assert_eq!(drawn.collect::<HashSet<_>>().len(), 50);
            assert_eq!(set.faces().iter().map(FaceArt::name).collect::<HashSet<_>>().len(), 50);
        }
    }
}
