//! The ready decks. Stored games name a deck by its id and a pair by its index, so what an id gives must never
//! change. Other pairs need a new level, or a new [`VERSION`] beside this one.

mod drawing;
mod languages;
mod pairs;
mod words;

use std::collections::{HashMap, HashSet};

use flipshift_protocol::{CardRules, DeckCode, DeckId, LanguageTag, Pair, ReadyLevel, SideLanguages};

pub use self::drawing::Drawing;
use self::{
    languages::{LANGUAGES, Language},
    pairs::GROUPS,
};
use crate::Looks;

const VERSION: u8 = 1;

/// A deck that is made by code. Each pair has its question on side `a`.
pub struct ReadyDeck {
    /// It is the link too.
    pub id: DeckId,
    pub title: String,
    pub level: ReadyLevel,
    pub pairs: Vec<Pair<Drawing>>,
    pub languages: SideLanguages,
}

impl ReadyDeck {
    /// Lists the decks in the language that is nearest to `tag`, or else in English, each group from its easiest.
    pub fn all(tag: &str) -> impl Iterator<Item = Self> + use<> {
        let language = Language::nearest(tag) as u8;
        (0..GROUPS.len() as u8).flat_map(move |group| {
            let id = move |level| DeckId::of_ready(u32::from_be_bytes([VERSION, language, group, level]));
            (1..).map(id).map_while(Self::find)
        })
    }

    pub fn find(id: DeckId) -> Option<Self> {
        let [VERSION, language, group, level] = id.ready_number()?.to_be_bytes() else { return None };
        let (language, (name, make)) =
            (LANGUAGES.get(usize::from(language))?, GROUPS.get(usize::from(group))?);
        let (label, pairs) = make(language, usize::from(level).checked_sub(1)?)?;
        let (group_title, tag) =
            (language.groups[usize::from(group)], language.tag.parse::<LanguageTag>().ok());
        Some(Self {
            id,
            title: [group_title, language.colon, &label].concat(),
            level: ReadyLevel { group: (*name).into(), group_title: group_title.into(), level, label },
            pairs,
            languages: SideLanguages { a: tag.clone(), b: tag },
        })
    }

    pub fn with_code(code: DeckCode) -> Option<Self> {
        let id = DeckId::of_ready(u64::from_str_radix(&code.link_ending(), 16).ok()? as u32);
        Self::find(id).filter(|_| id.to_string().ends_with(&code.link_ending()))
    }

    /// Unlike in people's decks, letter case tells cards apart here. Pairs with the same answer never lie together.
    pub fn looks(&self) -> Looks {
        let (mut numbers, mut taken, mut looks) = (HashMap::new(), HashSet::new(), Looks::default());
        for (index, pair) in (0..).zip(&self.pairs) {
            let sides = [&pair.a, &pair.b].map(|card| {
                // Many typefaces draw these two letters alike.
                let (text, next) = (if card.text == "l" { "I" } else { &card.text }, numbers.len() as u16);
                *numbers.entry((card.picture.is_some(), text)).or_insert(next)
            });
            if sides.iter().all(|look| !taken.contains(look))
                && looks.apart.len() < (*CardRules::PAIRS.end()).into()
            {
                taken.extend(sides);
                looks.apart.push(index);
            }
            looks.of_pairs.push(sides);
        }
        looks
    }
}
