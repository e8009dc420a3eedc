//! The presets. Each sets everything, so whatever differs from one is the player's own change, and is shown.

use flipshift_protocol::TileRules;
use twemoji_assets::{svg::SvgTwemojiAsset, svg_twemoji_asset};

use super::assists::USUAL_LOOK_SECONDS;
use crate::screens::prelude::*;

/// Cards with words stay up longer, because they have to be read.
pub const REVEAL_MS_FOR_WORDS: u16 = 3000;

#[derive(Clone, Copy)]
pub struct Preset {
    pub name: fn() -> String,
    /// It stands for the name, for children who cannot read.
    pub picture: &'static SvgTwemojiAsset,
    pub pairs: u8,
    reveal_ms: u16,
    pub is_gentle: bool,
}

const GENTLE: Preset = Preset {
    name: || t!("preset-little"),
    picture: svg_twemoji_asset!("🧸"),
    pairs: 4,
    reveal_ms: 3000,
    is_gentle: true,
};
/// A challenge allows no help, so its game for little ones is only small and slow.
const SMALL_AND_SLOW: Preset = Preset { pairs: 6, is_gentle: false, ..GENTLE };
const CLASSIC: Preset = Preset {
    name: || t!("preset-classic"),
    picture: svg_twemoji_asset!("🦊"),
    pairs: 10,
    reveal_ms: 1200,
    is_gentle: false,
};
const BIG: Preset =
    Preset { name: || t!("preset-big"), picture: svg_twemoji_asset!("🐘"), pairs: 18, ..CLASSIC };

impl Preset {
    /// The presets that the game's cards can fill. "Whole deck" takes the place of the first that they cannot.
    pub fn all(cache: &DeckCache, game: &Settings, is_challenge: bool) -> Vec<Self> {
        let deck = cache.of_game(game);
        let most = deck.map_or(*CardRules::PAIRS.end(), |deck| deck.most_pairs);
        let least_ms = if deck.is_some_and(|deck| deck.has_words()) { REVEAL_MS_FOR_WORDS } else { 0 };
        let (fitting, rest): (Vec<_>, Vec<_>) = is_challenge
            .then_some(SMALL_AND_SLOW)
            .into_iter()
            .chain([CLASSIC, BIG])
            .partition(|it| it.pairs < most);
        let whole = rest.first().map(|&it| Self { name: || t!("preset-whole-deck"), ..it });
        let fit = |it: Self| Self { pairs: it.pairs.min(most), reveal_ms: it.reveal_ms.max(least_ms), ..it };
        (!is_challenge).then_some(GENTLE).into_iter().chain(fitting).chain(whole).map(fit).collect()
    }

    /// Whether `cards` are this preset, or were changed from it.
    pub fn is_basis_of(self, cards: &CardRules) -> bool {
        is_gentle(cards) == self.is_gentle && (self.is_gentle || cards.pairs == self.pairs)
    }

    /// Keeps the game, its deck with its backs, and the length of a match, and nothing else.
    pub fn apply(self, game: &mut Settings) {
        if let Some(cards) = game.rules.cards_mut() {
            let (deck, split, pairs, reveal_ms) = (cards.deck, cards.split, self.pairs, self.reveal_ms);
            *cards = CardRules { deck, split, pairs, reveal_ms, ..default() };
            if self.is_gentle {
                (cards.look_seconds, cards.pairs_stay, cards.together) =
                    (Some(USUAL_LOOK_SECONDS), true, true);
                // Turns alternate, so that the child plays as much as the adult.
                cards.again_on_match = false;
            }
        }
        *game = Settings { first_to: game.first_to, ..Settings::new(game.rules.clone()) };
    }
}

/// A preset of 2048 is its size.
pub fn tiles(size: u8) -> Settings {
    Settings::new(Rules::Twenty48(TileRules { size, ..default() }))
}

fn is_gentle(cards: &CardRules) -> bool {
    cards.look_seconds.is_some() && cards.together && !cards.again_on_match
}

/// Takes the deck out of `cards`, with the size, the pace and the backs that were chosen for it.
pub fn remove_deck(cards: &mut CardRules) {
    cards.split = false;
    if cards.deck.take().is_some() {
        let usual = if is_gentle(cards) { GENTLE } else { CLASSIC };
        (cards.pairs, cards.reveal_ms) = (usual.pairs, usual.reveal_ms);
    }
}

/// What differs from the preset. Whatever a game's summary has is left out unless `in_full`.
pub fn differences(cache: &DeckCache, game: &Settings, is_alone: bool, in_full: bool) -> Option<String> {
    differences_from(&Preset::all(cache, game, false), game, is_alone, in_full)
}

pub fn differences_from(
    presets: &[Preset],
    game: &Settings,
    is_alone: bool,
    in_full: bool,
) -> Option<String> {
    let state = |label: String, is_on| labelled(label, if is_on { t!("on") } else { t!("off") });
    let mut all = match &game.rules {
        Rules::Memory(cards) | Rules::Shift(cards) => {
            let chosen = presets.iter().find(|preset| preset.is_basis_of(cards));
            let nearest =
                presets.iter().filter(|it| !it.is_gentle).min_by_key(|it| it.pairs.abs_diff(cards.pairs));
            let preset = chosen.or(nearest)?;
            let reveal = t!("seconds-short", count = f64::from(cards.reveal_ms) / 1000.0);
            vec![
                (in_full && chosen.is_none()).then(|| t!("pairs", pairs = cards.pairs)),
                (cards.reveal_ms != preset.reveal_ms).then(|| labelled(t!("option-reveal"), reveal)),
                (!is_alone && cards.again_on_match == preset.is_gentle)
                    .then(|| state(t!("option-again-match"), cards.again_on_match)),
                cards
                    .look_seconds
                    .filter(|&it| in_full && (!preset.is_gentle || it != USUAL_LOOK_SECONDS))
                    .map(|seconds| labelled(t!("gentle-look"), t!("seconds-short", count = seconds))),
                (matches!(game.rules, Rules::Memory(_)) && cards.pairs_stay != preset.is_gentle)
                    .then(|| state(t!("gentle-stay"), cards.pairs_stay)),
                (in_full && cards.together && !preset.is_gentle).then(|| t!("gentle-together")),
            ]
        }
        Rules::Twenty48(tiles) => vec![
            (in_full && tiles.size > 5).then(|| games::board_size(tiles.size)),
            (!is_alone && !tiles.again_on_merge).then(|| state(t!("option-again-merge"), false)),
            (in_full && tiles.undo).then(|| t!("undo-allowed")),
        ],
        _ => Vec::new(),
    };
    all.push(game.turn_seconds.filter(|_| in_full).map(|seconds| t!("seconds-a-turn", count = seconds)));
    all.push(
        game.head_start
            .filter(|_| in_full)
            .map(|it| labelled(t!("gentle-head-start"), games::score(&game.rules, it.score))),
    );
    all.push(game.first_to.filter(|_| in_full).map(games::first_to));
    all.iter().any(Option::is_some).then(|| tags(all))
}

#[cfg(test)]
mod tests {
    use flipshift_protocol::HeadStart;

    use super::*;

    #[test]
    fn a_preset_sets_everything() {
        let classic = Settings::new(Rules::Memory(default()));
        let mut game = classic.clone();
        GENTLE.apply(&mut game);
        game.rules.cards_mut().unwrap().together = false;
        (game.turn_seconds, game.head_start) = (Some(5), Some(HeadStart { seat: 1, score: 1 }));
        CLASSIC.apply(&mut game);
        assert_eq!(game, classic);
    }

    #[test]
    fn whatever_differs_from_the_preset_is_named() {
        let (cache, mut game) = (DeckCache::default(), Settings::new(Rules::Memory(default())));
        for preset in Preset::all(&cache, &game, false) {
            preset.apply(&mut game);
            assert_eq!(differences(&cache, &game, false, true), None);
        }
        let cards = game.rules.cards_mut().unwrap();
        (cards.pairs, cards.reveal_ms, cards.again_on_match) = (17, 500, false);
        cards.pairs_stay = true;
        (game.turn_seconds, game.first_to) = (Some(30), Some(3));
        let expected = "17 pairs · Cards stay up: 0.5 s · Go again after a match: Off · Pairs stay: On · 30 s a turn · First to 3";
        assert_eq!(differences(&cache, &game, false, true).unwrap().replace('\u{A0}', " "), expected);
    }
}
