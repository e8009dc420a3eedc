//! The pictures on the cards: three sets of Twemoji, each with a name for those who cannot see it.

use flipshift_protocol::{Face, Snapshot};
use serde::{Deserialize, Serialize};
use twemoji_assets::{svg::SvgTwemojiAsset, svg_twemoji_asset};

use super::Picture;

const FACES: usize = 50;

pub struct FaceArt {
    pub name: &'static str,
    emoji: &'static SvgTwemojiAsset,
}

impl FaceArt {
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

    pub fn title(self) -> &'static str {
        match self {
            Self::Animals => "Animals",
            Self::Food => "Food",
            Self::Things => "Things",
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
    ($($emoji:tt $name:literal,)*) => {
        [$(FaceArt { name: $name, emoji: svg_twemoji_asset!($emoji) }),*]
    };
}

static ANIMALS: [FaceArt; FACES] = faces! {
    "🦊" "Fox", "🐢" "Turtle", "🦋" "Butterfly", "🐙" "Octopus", "🦉" "Owl",
    "🐘" "Elephant", "🐝" "Bee", "🐳" "Whale", "🦒" "Giraffe", "🐸" "Frog",
    "🦀" "Crab", "🐧" "Penguin", "🐌" "Snail", "🦁" "Lion", "🦩" "Flamingo",
    "🐠" "Fish", "🦔" "Hedgehog", "🐼" "Panda", "🐍" "Snake", "🐓" "Rooster",
    "🐫" "Camel", "🐞" "Ladybird", "🦄" "Unicorn", "🐊" "Crocodile", "🐰" "Rabbit",
    "🦜" "Parrot", "🦇" "Bat", "🐷" "Pig", "🦕" "Dinosaur", "🐬" "Dolphin",
    "🦓" "Zebra", "🦚" "Peacock", "🐵" "Monkey", "🦞" "Lobster", "🐑" "Sheep",
    "🦆" "Duck", "🐱" "Cat", "🦘" "Kangaroo", "🐛" "Caterpillar", "🦈" "Shark",
    "🐮" "Cow", "🦥" "Sloth", "🦢" "Swan", "🐎" "Horse", "🐶" "Dog",
    "🦑" "Squid", "🦨" "Skunk", "🐨" "Koala", "🐿" "Squirrel", "🦏" "Rhino",
};

static FOOD: [FaceArt; FACES] = faces! {
    "🍎" "Apple", "🍌" "Banana", "🍇" "Grapes", "🍕" "Pizza", "🥕" "Carrot",
    "🍩" "Doughnut", "🥦" "Broccoli", "🍦" "Ice cream", "🍉" "Watermelon", "🥨" "Pretzel",
    "🍍" "Pineapple", "🍔" "Burger", "🍒" "Cherries", "🧀" "Cheese", "🥑" "Avocado",
    "🧁" "Cupcake", "🌽" "Corn", "🍣" "Sushi", "🍓" "Strawberry", "🥐" "Croissant",
    "🍆" "Aubergine", "🍿" "Popcorn", "🥝" "Kiwi", "🌮" "Taco", "🍭" "Lollipop",
    "🍄" "Mushroom", "🍋" "Lemon", "🍳" "Fried egg", "🌶" "Chilli", "🎂" "Cake",
    "🥥" "Coconut", "🍟" "Fries", "🍐" "Pear", "🍫" "Chocolate", "🥖" "Baguette",
    "☕" "Coffee", "🍤" "Shrimp", "🥞" "Pancakes", "🥜" "Peanuts", "🍬" "Sweet",
    "🍜" "Noodles", "🌭" "Hot dog", "🍯" "Honey", "🥒" "Cucumber", "🍪" "Cookie",
    "🧃" "Juice", "🍗" "Drumstick", "🧅" "Onion", "🍙" "Rice ball", "🥓" "Bacon",
};

static THINGS: [FaceArt; FACES] = faces! {
    "🚀" "Rocket", "🎸" "Guitar", "⚽" "Football", "🌈" "Rainbow", "🔑" "Key",
    "⛵" "Sailing boat", "🎈" "Balloon", "👑" "Crown", "🚲" "Bicycle", "🌵" "Cactus",
    "⏰" "Alarm clock", "🎁" "Present", "🚁" "Helicopter", "💎" "Diamond", "🌻" "Sunflower",
    "🥁" "Drum", "⚓" "Anchor", "🏰" "Castle", "💡" "Light bulb", "🚂" "Train",
    "🎨" "Palette", "☂" "Umbrella", "🧸" "Teddy bear", "🔭" "Telescope", "🚜" "Tractor",
    "⭐" "Star", "🎺" "Trumpet", "🧲" "Magnet", "⛺" "Tent", "📷" "Camera",
    "🪁" "Kite", "🔔" "Bell", "🚒" "Fire engine", "🌙" "Moon", "🎲" "Die",
    "✂" "Scissors", "🌋" "Volcano", "👓" "Glasses", "🛸" "Flying saucer", "🍀" "Clover",
    "🎩" "Top hat", "✏" "Pencil", "🎡" "Big wheel", "🧩" "Puzzle piece", "🔥" "Fire",
    "✈" "Aeroplane", "⌛" "Hourglass", "🌴" "Palm tree", "🔨" "Hammer", "🤖" "Robot",
};

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_set_has_fifty_different_pictures_and_names() {
        for set in FaceSet::ALL {
            let drawn =
                set.faces().iter().map(|art| art.picture().paint(bevy::math::UVec2::splat(24)).pixels);
            assert_eq!(drawn.collect::<HashSet<_>>().len(), 50);
            assert_eq!(set.faces().iter().map(|art| art.name).collect::<HashSet<_>>().len(), 50);
        }
    }
}
