//! The link that carries a challenge's deal and a result, and so needs no server.
//!
//! After `#deal=` comes the digit of its version, and then bytes in hexadecimal, which no chat app takes for markup or
//! punctuation. They are the seed, the game, the title, perhaps a result, and a checksum. A number is in LEB128, and a
//! text is its length and its UTF-8.

use std::{fmt, str::FromStr};

use sha2::{Digest, Sha256};

use crate::{
    Avatar, CardRules, DeckId, Name, NewChallenge, Points, RevealedSeed, Rules, ServerUrl, Settings, Setup,
    TileRules, tidy,
};

const MARK: &str = "#deal=";
const VERSION: char = '1';
/// This is added to the number of a game of cards that has one.
const WITH_READY_DECK: u8 = 16;
const CHECKSUM_BYTES: usize = 3;
const MAX_TITLE_BYTES: usize = 240;

/// A deal, and how its sender did. It has only what a challenge's form offers, and no deck but a ready one.
#[derive(Clone, Debug, PartialEq)]
pub struct SharedDeal {
    /// Whoever has the link can work the deal out, so a longer seed would hide nothing.
    pub seed: u64,
    pub game: Settings,
    /// It may be empty.
    pub title: String,
    pub result: Option<SharedResult>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SharedResult {
    pub name: Name,
    pub picture: Avatar,
    pub turns: u64,
    pub score: Points,
    pub duration_ms: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadDeal {
    /// It was cut short or changed.
    Damaged,
    /// A later version has made it.
    Newer,
    /// It is whole, but no game has such settings or such a result.
    Impossible,
}

/// The link to `site` that has `deal` after its `#`, where no server sees it.
pub fn deal_link(site: &ServerUrl, deal: impl fmt::Display) -> String {
    format!("{site}/{}", deal_address(deal))
}

/// The end of a [`deal_link`].
pub fn deal_address(deal: impl fmt::Display) -> String {
    format!("{MARK}{deal}")
}

/// Finds a [`deal_link`] to any site, alone or inside a sentence, and gives its deal unchecked.
pub fn find_deal_link(text: &str) -> Option<&str> {
    text.split_once(MARK).map(|(_, rest)| first_word(rest))
}

/// Cuts off whatever a chat app or a sentence has added.
fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
}

impl SharedDeal {
    /// It has room for the longest name with the longest title.
    pub const MAX_CHARACTERS: usize = 2400;
    /// It stands in a link for the deal of the reader's own date.
    pub const TODAY: &str = "today";

    pub fn full_seed(&self) -> RevealedSeed {
        let mut full = [0; 32];
        full[..8].copy_from_slice(&self.seed.to_be_bytes());
        RevealedSeed(full)
    }

    /// The inverse of [`full_seed`](Self::full_seed). No other seed fits into a link.
    pub fn short_seed(RevealedSeed(full): RevealedSeed) -> Option<u64> {
        let (short, rest) = full.split_first_chunk()?;
        rest.iter().all(|&byte| byte == 0).then(|| u64::from_be_bytes(*short))
    }

    fn write(&self) -> Vec<u8> {
        let mut out = Writer(self.seed.to_be_bytes().into());
        let ready = self.game.deck().and_then(DeckId::ready_number);
        let with_deck = if ready.is_some() { WITH_READY_DECK } else { 0 };
        out.numbers(match &self.game.rules {
            Rules::Memory(cards) => [(1 + with_deck).into(), cards.pairs.into(), cards.reveal_ms.into()],
            Rules::Shift(cards) => [(2 + with_deck).into(), cards.pairs.into(), cards.reveal_ms.into()],
            Rules::Twenty48(it) => {
                [3, it.size.into(), it.minutes.unwrap_or(TileRules::DEFAULT_MINUTES).into()]
            }
            Rules::Unknown => [0; 3],
        });
        if let Some((number, cards)) = ready.zip(self.game.rules.cards()) {
            out.numbers([number.into(), cards.split.into()]);
        }
        out.text(&self.title[..self.title.floor_char_boundary(MAX_TITLE_BYTES)]);
        if let Some(result) = &self.result {
            out.text(result.name.as_str());
            out.numbers([result.picture.0.into(), result.turns, result.score, result.duration_ms]);
        }
        out.0
    }

    fn read(bytes: &[u8]) -> Option<Self> {
        let (seed, rest) = bytes.split_first_chunk()?;
        let input = &mut Reader(rest);
        let (mode, size, time): (u8, u8, u16) = (input.number()?, input.number()?, input.number()?);
        let mut cards = CardRules { pairs: size, reveal_ms: time, ..CardRules::default() };
        let plain_mode = mode.checked_sub(WITH_READY_DECK).filter(|mode| matches!(mode, 1 | 2));
        if plain_mode.is_some() {
            (cards.deck, cards.split) = (Some(DeckId::of_ready(input.number()?)), input.number::<u8>()? != 0);
        }
        let rules = match plain_mode.unwrap_or(mode) {
            1 => Rules::Memory(cards),
            2 => Rules::Shift(cards),
            3 => Rules::Twenty48(TileRules {
                size,
                minutes: Some(time.try_into().ok()?),
                ..Default::default()
            }),
            _ => return None,
        };
        let game = Setup::new(&Settings::new(rules), 1).check_for_challenge().ok()?;
        let title = tidy(input.text()?).chars().take(NewChallenge::MAX_TITLE_CHARACTERS).collect();
        let result = if input.0.is_empty() { None } else { Some(SharedResult::read(input, &game)?) };
        input.0.is_empty().then(|| Self { seed: u64::from_be_bytes(*seed), game, title, result })
    }
}

impl SharedResult {
    fn read(input: &mut Reader, game: &Settings) -> Option<Self> {
        let (name, picture) = (input.text()?.parse().ok()?, Avatar(input.number()?));
        let (turns, score, duration_ms) = (input.number()?, input.number()?, input.number()?);
        let is_possible = match &game.rules {
            Rules::Memory(cards) => score == Points::from(cards.pairs) && turns >= score,
            Rules::Shift(cards) => score <= Points::from(cards.pairs),
            _ => true,
        };
        is_possible.then_some(Self { name, picture, turns, score, duration_ms })
    }
}

impl fmt::Display for SharedDeal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = self.write();
        write!(out, "{VERSION}{}{}", hex::encode(&bytes), hex::encode(checksum(&bytes)))
    }
}

impl FromStr for SharedDeal {
    type Err = BadDeal;

    fn from_str(text: &str) -> Result<Self, BadDeal> {
        let text = first_word(text);
        let digits = match text.strip_prefix(VERSION) {
            Some(digits) if text.len() <= Self::MAX_CHARACTERS => digits,
            None if text.starts_with(|c| ('2'..='9').contains(&c)) => return Err(BadDeal::Newer),
            _ => return Err(BadDeal::Damaged),
        };
        let bytes = hex::decode(digits).map_err(|_| BadDeal::Damaged)?;
        let whole = bytes.split_last_chunk().filter(|(body, sum)| checksum(body) == **sum);
        Self::read(whole.ok_or(BadDeal::Damaged)?.0).ok_or(BadDeal::Impossible)
    }
}

/// It shows an accident. Anyone can work it out, so it proves nothing about a result.
fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let hash = Sha256::digest(bytes);
    std::array::from_fn(|at| hash[at])
}

struct Writer(Vec<u8>);

impl Writer {
    fn numbers(&mut self, numbers: impl IntoIterator<Item = u64>) {
        for mut number in numbers {
            while number >= 0x80 {
                self.0.push(number as u8 | 0x80);
                number >>= 7;
            }
            self.0.push(number as u8);
        }
    }

    fn text(&mut self, text: &str) {
        self.numbers([text.len() as u64]);
        self.0.extend(text.bytes());
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    /// A number has at most five bytes, which are 35 bits.
    fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let length = self.0.iter().take(5).position(|byte| byte & 0x80 == 0)? + 1;
        let bytes = self.0.split_off(..length)?;
        bytes.iter().rev().fold(0, |number, byte| number << 7 | u64::from(byte & 0x7f)).try_into().ok()
    }

    fn text(&mut self) -> Option<&'a str> {
        let length: usize = self.number()?;
        str::from_utf8(self.0.split_off(..length)?).ok()
    }
}
