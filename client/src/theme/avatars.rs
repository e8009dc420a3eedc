//! The animals that stand for people, and what stands for a player who has none.

use flipshift_link::TableFriend;
use flipshift_protocol::{Avatar, Contestant, FORMER_PLAYER, Friend, PlayerResult, Seat, Standing};
use twemoji_assets::{svg::SvgTwemojiAsset, svg_twemoji_asset};

use super::Picture;
use crate::language;

macro_rules! animals {
    ($($emoji:tt $key:literal,)*) => {
        [$((svg_twemoji_asset!($emoji), $key)),*]
    };
}

/// Servers store an animal's number, so this order never changes. There are enough for a class.
static ANIMALS: [(&SvgTwemojiAsset, &str); 36] = animals! {
    "🦊" "face-fox", "🦉" "face-owl", "🐼" "face-panda", "🐨" "face-koala",
    "🦦" "animal-otter", "🦭" "animal-seal", "🦎" "animal-gecko", "🦙" "animal-llama",
    "🐱" "face-cat", "🐶" "face-dog", "🐰" "face-rabbit", "🦁" "face-lion",
    "🐸" "face-frog", "🐵" "face-monkey", "🐧" "face-penguin", "🐬" "face-dolphin",
    "🐢" "face-turtle", "🦋" "face-butterfly", "🐙" "face-octopus", "🐘" "face-elephant",
    "🐝" "face-bee", "🐳" "face-whale", "🦒" "face-giraffe", "🦀" "face-crab",
    "🦩" "face-flamingo", "🐠" "face-fish", "🦔" "face-hedgehog", "🐞" "face-ladybird",
    "🦄" "face-unicorn", "🦜" "face-parrot", "🦕" "face-dinosaur", "🦓" "face-zebra",
    "🦘" "face-kangaroo", "🦈" "face-shark", "🐎" "face-horse", "🐿" "face-squirrel",
};

pub fn all() -> impl Iterator<Item = Avatar> {
    (0..ANIMALS.len() as u8).map(Avatar)
}

fn animal(Avatar(number): Avatar) -> (&'static SvgTwemojiAsset, &'static str) {
    ANIMALS[usize::from(number) % ANIMALS.len()]
}

/// The animal for a player who has chosen none. It depends on the name alone, so every device agrees on it.
pub fn for_name(name: &str) -> Avatar {
    // Suggested names, such as "Brave Otter", end in their animal.
    let last_word = name.rsplit(' ').next().unwrap_or(name).to_lowercase();
    let named = all().find(|&it| animal(it).1.rsplit('-').next() == Some(&last_word));
    let hash = name.bytes().fold(0, |sum, byte| (sum * 31 + usize::from(byte)) % ANIMALS.len());
    named.unwrap_or(Avatar(hash as u8))
}

/// What the animal is called in the language in use.
pub fn name(avatar: Avatar) -> String {
    language::say(animal(avatar).1, Vec::new())
}

/// The picture of any player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Portrait {
    Animal(Avatar),
    Bot,
    /// Someone who has been erased, or whose name is hidden.
    Nobody,
}

impl Portrait {
    pub fn of(name: &str, picture: Option<Avatar>) -> Self {
        match name {
            FORMER_PLAYER => Self::Nobody,
            _ => Self::Animal(picture.unwrap_or_else(|| for_name(name))),
        }
    }

    pub fn picture(self) -> Picture {
        Picture::emoji(match self {
            Self::Animal(avatar) => animal(avatar).0,
            Self::Bot => svg_twemoji_asset!("🤖"),
            Self::Nobody => svg_twemoji_asset!("👤"),
        })
    }
}

impl From<Avatar> for Portrait {
    fn from(avatar: Avatar) -> Self {
        Self::Animal(avatar)
    }
}

impl From<&Seat> for Portrait {
    fn from(player: &Seat) -> Self {
        if player.bot.is_some() { Self::Bot } else { Self::of(&player.name, player.picture) }
    }
}

impl From<&Contestant> for Portrait {
    fn from(player: &Contestant) -> Self {
        if player.bot.is_some() { Self::Bot } else { Self::of(&player.name, player.picture) }
    }
}

impl From<&PlayerResult> for Portrait {
    fn from(player: &PlayerResult) -> Self {
        if player.bot.is_some() { Self::Bot } else { Self::of(&player.name, player.picture) }
    }
}

impl From<&Friend> for Portrait {
    fn from(player: &Friend) -> Self {
        Self::of(&player.name, player.picture)
    }
}

impl From<&TableFriend> for Portrait {
    fn from(player: &TableFriend) -> Self {
        Self::of(&player.name, player.picture)
    }
}

impl From<&Standing> for Portrait {
    fn from(player: &Standing) -> Self {
        if player.nameless || player.name_struck {
            Self::Nobody
        } else {
            Self::of(&player.name, player.picture)
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_number_has_a_picture_and_no_two_animals_are_alike() {
        let drawn = |avatar| Portrait::Animal(avatar).picture().paint([24, 24].into()).pixels;
        assert_eq!((0..=u8::MAX).map(Avatar).map(drawn).collect::<HashSet<_>>().len(), ANIMALS.len());
        assert_eq!(all().map(name).collect::<HashSet<_>>().len(), ANIMALS.len());
        assert_eq!(Portrait::of(FORMER_PLAYER, Some(Avatar(1))), Portrait::Nobody);
    }

    #[test]
    fn a_name_leads_to_one_of_the_animals_and_to_its_own_if_it_has_one() {
        assert_eq!(name(for_name("Brave Otter")), "Otter");
        assert_eq!(Portrait::of("Ada", None), for_name("Ada").into());
        let pupils: HashSet<_> = (1..=30).map(|number| for_name(&format!("Pupil {number}")).0).collect();
        assert!(pupils.len() > 15 && pupils.iter().all(|&it| all().any(|known| known.0 == it)));
    }
}
