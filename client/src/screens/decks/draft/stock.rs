//! The pictures that come with the game, by their names.
//!
//! The ready decks of pictures and words have them in the order of the built-in cards. So any host gives their
//! names in another language, and each as a file that a deck can hold.

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
};

use flipshift_protocol::{Card, DeckFile, LanguageTag, MediaFile, Problem, SideLanguages, folded};
use serde::{Deserialize, Serialize};

use crate::{language, net::Api, screens::prelude::*, theme::FaceSet};

const SETS: [FaceSet; 3] = [FaceSet::Animals, FaceSet::Food, FaceSet::Things];
const PICTURES_A_SET: usize = 50;

/// A teacher writes a noun with its article.
const ARTICLES: [&str; 22] = [
    "a", "an", "the", "der", "die", "das", "ein", "eine", "el", "la", "los", "las", "un", "una", "le", "l",
    "les", "une", "o", "os", "um", "uma",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StockPicture(usize);

impl StockPicture {
    fn all() -> impl Iterator<Item = Self> {
        (0..SETS.len() * PICTURES_A_SET).map(Self)
    }

    fn set(self) -> FaceSet {
        SETS[self.0 / PICTURES_A_SET % SETS.len()]
    }

    /// Its name in the player's language.
    pub fn name(self) -> String {
        self.set().face(self.0).name()
    }

    pub fn picture(self) -> Picture {
        self.set().face(self.0).picture()
    }
}

/// What the pictures are called in one language.
#[derive(Default)]
struct Names {
    written: Vec<String>,
    plain: Vec<String>,
    by_noun: HashMap<String, usize>,
}

impl Names {
    fn new(written: Vec<String>) -> Self {
        let by_noun = written.iter().enumerate().rev().map(|(index, name)| (noun(name), index)).collect();
        Self { plain: written.iter().map(|name| plain(name)).collect(), written, by_noun }
    }

    fn find(&self, words: &str) -> Option<StockPicture> {
        let noun = noun(words);
        let spellings = [Some(&*noun), noun.strip_suffix('s'), Some(&format!("{noun}s"))];
        let found = spellings.into_iter().flatten().find_map(|it| self.by_noun.get(it).copied());
        found.map(StockPicture)
    }
}

/// Words without their letter case and their article, and with katakana as hiragana.
fn noun(words: &str) -> String {
    let hiragana = |c: char| match c {
        'ァ'..='ヶ' => char::from_u32(c as u32 - 0x60).unwrap_or(c),
        _ => c,
    };
    let words: String = folded(words.trim()).chars().map(hiragana).collect();
    match words.split_once([' ', '\'', '’']) {
        Some((first, rest)) if ARTICLES.contains(&first) => rest.trim().to_owned(),
        _ => words,
    }
}

/// A search also forgives accents.
fn plain(words: &str) -> String {
    noun(words).replace(|c| ('\u{300}'..='\u{36F}').contains(&c), "")
}

#[derive(Default)]
pub struct Stock {
    /// The player's language, and the names in it.
    own: (String, Names),
    /// The names in each language that a side has had. They are empty if the host has none.
    others: Vec<(LanguageTag, Result<Names, Request<Vec<String>>>)>,
    /// Where the host has each picture.
    paths: Arc<OnceLock<Vec<String>>>,
}

impl Stock {
    /// Gets the names in the player's language and the sides', and returns whether any are new.
    pub fn follow(&mut self, http: &mut Http, place: &ServerRef, languages: &SideLanguages) -> bool {
        let mut has_news = self.own.0 != language::tag();
        if has_news {
            self.own = (language::tag(), Names::new(StockPicture::all().map(StockPicture::name).collect()));
        }
        for tag in Side::BOTH.into_iter().filter_map(|side| languages.of(side)) {
            if self.others.iter().all(|(known, _)| known != tag) {
                let wanted = tag.as_str().to_owned();
                let request = Request::new(place, move |api| {
                    let wanted = wanted.clone();
                    async move { Ok(cards(&api, &wanted).await?.into_iter().map(|it| it.text).collect()) }
                });
                self.others.push((tag.clone(), Err(request)));
            }
        }
        for (_, names) in &mut self.others {
            if let Some(answer) = names.as_mut().err().and_then(|request| request.poll(http)) {
                (*names, has_news) = (Ok(Names::new(answer.unwrap_or_default())), true);
            }
        }
        has_news
    }

    fn names(&self, language: Option<&LanguageTag>) -> Option<&Names> {
        let Some(language) = language else { return Some(&self.own.1) };
        self.others.iter().find(|(tag, _)| tag == language)?.1.as_ref().ok()
    }

    /// The picture of a side's words. A side with no language is taken to be in the player's.
    pub fn of_words(&self, words: &str, language: Option<&LanguageTag>) -> Option<StockPicture> {
        self.names(language).filter(|_| !words.is_empty())?.find(words)
    }

    pub fn name(&self, picture: StockPicture, language: Option<&LanguageTag>) -> String {
        let name = self.names(language).and_then(|names| names.written.get(picture.0));
        name.cloned().unwrap_or_else(|| picture.name())
    }

    /// The pictures that have `typed` in a name. Those whose name begins so come first.
    pub fn search(&self, typed: &str) -> Vec<StockPicture> {
        let typed = plain(typed);
        let others = self.others.iter().filter_map(|(_, names)| names.as_ref().ok());
        let place = |picture: StockPicture| {
            let names = others.clone().chain([&self.own.1]).filter_map(|it| it.plain.get(picture.0));
            names.filter_map(|name| name.find(&typed)).min()
        };
        let (first, rest): (Vec<_>, Vec<_>) =
            StockPicture::all().filter_map(|it| Some((it, place(it)?))).partition(|(_, place)| *place == 0);
        first.into_iter().chain(rest).map(|(picture, _)| picture).collect()
    }

    /// Fetches a picture, and answers as the upload of its file would.
    pub fn request(&self, place: &ServerRef, picture: StockPicture) -> Request<Preview> {
        let paths = self.paths.clone();
        Request::new(place, move |api| {
            let paths = paths.clone();
            async move {
                if paths.get().is_none() {
                    _ = paths.set(cards(&api, "en").await?.into_iter().filter_map(|it| it.picture).collect());
                }
                let path = paths.get().and_then(|paths| paths.get(picture.0)).ok_or(Problem::ServerTooOld)?;
                let card = Card::new(Some(MediaFile::new(api.media(path).await?)), String::new());
                Ok(Preview { deck: DeckFile::new(String::new(), vec![Pair::twins(card)]), ..default() })
            }
        })
    }
}

/// Each picture with its name. There are none in a language that the host lacks.
async fn cards(api: &Api, language: &str) -> Result<Vec<Card<String>>, Refusal> {
    let mut cards = Vec::new();
    for summary in api.ready_decks(language).await?.decks {
        if summary.ready.is_some_and(|it| it.group == "words") {
            let deck = api.deck(&summary.id.to_string()).await?;
            let given = deck.languages.of(Side::B).and_then(|tag| tag.as_str().split('-').next());
            let is_wanted = given == language.split('-').next();
            cards.extend(deck.pairs.into_iter().filter(|_| is_wanted).map(|pair| pair.a));
        }
    }
    cards.truncate(StockPicture::all().count());
    Ok(cards)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_finds_its_picture_as_a_teacher_writes_it_and_a_search_forgives_more() {
        let names =
            Names::new(["Hot dog", "Dog", "Éléphant", "Dé", "イヌ", "Grapes"].map(String::from).into());
        let words = ["dog", "the dogs ", "l’éléphant", "いぬ", "grape", "de", "big dog", ""];
        let found = words.map(|it| names.find(it).map(|picture| picture.0));
        assert_eq!(found, [Some(1), Some(1), Some(2), Some(4), Some(5), None, None, None]);
        let stock = Stock { own: ("en".into(), names), ..default() };
        assert_eq!(stock.search("DOG"), [StockPicture(1), StockPicture(0)]);
        assert_eq!(stock.search("eleph"), [StockPicture(2)]);
    }
}
