//! The pictures on the cards: three sets of Twemoji and one of look-alikes, each with a name for those who cannot see it.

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
    Lookalike(u32),
}

impl FaceArt {
    pub fn name(self) -> String {
        match self {
            Self::Emoji(key, _) => language::say(key, Vec::new()),
            Self::Lookalike(index) => lookalikes::name(index),
        }
    }

    pub fn picture(self) -> Picture {
        match self {
            Self::Emoji(_, emoji) => Picture::emoji(emoji),
            Self::Lookalike(index) => Picture::Drawn(Drawing(lookalikes::svg, index)),
        }
    }

    pub fn in_hand(self) -> Picture {
        match self {
            Self::Emoji(_, emoji) => Picture::Hand(emoji.data.0),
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
            let faces = || (0..FACES).map(|index| set.face(index));
            let drawn = faces().map(|art| art.picture().paint([24, 24].into()).pixels);
            assert_eq!(drawn.collect::<HashSet<_>>().len(), 50);
            assert_eq!(faces().map(FaceArt::name).collect::<HashSet<_>>().len(), 50);
        }
    }
}
