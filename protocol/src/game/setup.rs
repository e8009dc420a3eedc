//! Settings as a client asks for them, and the checks that make them [`Settings`].

use std::{fmt::Display, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{
    CardRules, DeckId, Direction, Grid, HeadStart, PairIndex, Points, Problem, Rules, Settings, TileRules,
    Token,
};

const DEFAULT_SEATS: usize = 2;
const NOT_IN_A_CHALLENGE: [&str; 6] =
    ["turn_seconds", "first_to", "look_seconds", "together", "head_start", "undo"];

/// The unchecked body of `create` and `configure`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    game: Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seats: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<Token>,
}

impl Setup {
    pub fn new(settings: &Settings, seats: usize) -> Self {
        let Ok(Value::Object(game)) = serde_json::to_value(settings) else {
            unreachable!("settings serialise as an object");
        };
        Self::unchecked(game, seats)
    }

    /// Settings as a client has written them.
    pub fn unchecked(game: Map<String, Value>, seats: usize) -> Self {
        Self { game, seats: Some(seats.into()), key: None }
    }

    /// Two seats and the defaults of `mode`.
    pub fn for_mode(mode: &str) -> Self {
        Self { game: Map::from_iter([("mode".to_owned(), mode.into())]), seats: None, key: None }
    }

    /// Adds the key that some servers want from whoever creates a room.
    pub fn with_key(self, key: String) -> Self {
        Self { key: Some(Token::new(key)), ..self }
    }

    pub fn key(&self) -> Option<&str> {
        self.key.as_ref().map(Token::expose)
    }

    /// The deck that it names, if that is well formed and the game has cards.
    pub fn deck(&self) -> Option<DeckId> {
        self.check().ok()?.0.deck()
    }

    /// Lowers the default number of pairs to `max`. A number that the client has given stays.
    pub fn fitted_to(mut self, max: u8) -> Self {
        if self.field("pairs").is_none() {
            let pairs = CardRules::default().pairs.min(max).max(*CardRules::PAIRS.start());
            self.game.insert("pairs".into(), pairs.into());
        }
        self
    }

    /// The settings with their defaults filled in, and the number of seats.
    pub fn check(&self) -> Result<(Settings, usize), Problem> {
        let rules = match self.field("mode").and_then(Value::as_str) {
            Some("memory") => {
                let pairs_stay = self.switch("pairs_stay")?.unwrap_or_default();
                Rules::Memory(CardRules { pairs_stay, ..self.card_rules()? })
            }
            Some("shift") => Rules::Shift(self.card_rules()?),
            Some("2048") => Rules::Twenty48(self.tile_rules()?),
            _ => return Err(bad_setting("mode", r#"mode must be "memory", "shift" or "2048"."#)),
        };
        let turn_seconds = self.number("turn_seconds", Settings::TURN_SECONDS)?;
        let seats = self.seats.as_ref().map(|seats| in_range("seats", seats, rules.seats()));
        let seats = seats.transpose()?.unwrap_or(DEFAULT_SEATS);
        let mut settings = Settings { turn_seconds, ..Settings::new(rules) };
        settings.first_to = self.field("first_to").map(|it| first_to(it, &settings, seats)).transpose()?;
        settings.head_start =
            self.field("head_start").map(|it| head_start(it, &settings, seats)).transpose()?;
        if settings.allows_undo() && seats > 1 {
            return Err(bad_setting("undo", "undo is for a game alone, so seats must be 1."));
        }
        Ok((settings, seats))
    }

    /// The settings of a challenge: cards get the duplicate deal, and tiles a limit in time.
    pub fn check_for_challenge(&self) -> Result<Settings, Problem> {
        let is_set = |name: &&str| self.field(name).is_some_and(|value| *value != false);
        if let Some(name) = NOT_IN_A_CHALLENGE.into_iter().find(is_set) {
            let what = if name == "turn_seconds" { "turn clock" } else { "such rule" };
            return Err(bad_setting(name, format!("{name} must be left out: a challenge has no {what}.")));
        }
        let (mut settings, _) = self.check()?;
        settings.rules.cards_mut().into_iter().for_each(|cards| cards.duplicate = true);
        if let Rules::Twenty48(tiles) = &mut settings.rules {
            tiles.minutes = self.number("minutes", TileRules::MINUTES)?.or(Some(TileRules::DEFAULT_MINUTES));
        }
        Ok(settings)
    }

    fn card_rules(&self) -> Result<CardRules, Problem> {
        let default = CardRules::default();
        let look_seconds = self.number("look_seconds", CardRules::LOOK_SECONDS)?;
        let together = self.switch("together")?.unwrap_or_default();
        Ok(CardRules {
            pairs: self.number("pairs", CardRules::PAIRS)?.unwrap_or(default.pairs),
            reveal_ms: self.number("reveal_ms", CardRules::REVEAL_MS)?.unwrap_or(default.reveal_ms),
            again_on_match: self.switch("again_on_match")?.unwrap_or(default.again_on_match),
            deck: self.field("deck").map(deck_id).transpose()?,
            // A card that has been looked at has its face already.
            duplicate: together && look_seconds.is_none(),
            look_seconds,
            pairs_stay: false,
            together,
            split: self.switch("split")?.unwrap_or_default(),
            only: self.field("only").map(chosen_pairs).transpose()?.unwrap_or_default(),
        })
    }

    fn tile_rules(&self) -> Result<TileRules, Problem> {
        let default = TileRules::default();
        let size = self.number("size", TileRules::SIZE)?.unwrap_or(default.size);
        Ok(TileRules {
            size,
            again_on_merge: self.switch("again_on_merge")?.unwrap_or(default.again_on_merge),
            start: self.field("start").map(|start| opening(start, Grid::square(size))).transpose()?,
            minutes: None,
            undo: self.switch("undo")?.unwrap_or_default(),
        })
    }

    fn field(&self, name: &str) -> Option<&Value> {
        self.game.get(name).filter(|value| !value.is_null())
    }

    fn number<T>(&self, name: &'static str, range: RangeInclusive<T>) -> Result<Option<T>, Problem>
    where
        T: TryFrom<u64> + PartialOrd + Display,
    {
        self.field(name).map(|value| in_range(name, value, range)).transpose()
    }

    fn switch(&self, name: &'static str) -> Result<Option<bool>, Problem> {
        let refusal = || bad_setting(name, format!("{name} must be true or false."));
        self.field(name).map(|value| value.as_bool().ok_or_else(refusal)).transpose()
    }
}

fn bad_setting(setting: &'static str, rule: impl Into<String>) -> Problem {
    Problem::BadSetting { setting, rule: rule.into() }
}

fn in_range<T>(name: &'static str, value: &Value, range: RangeInclusive<T>) -> Result<T, Problem>
where
    T: TryFrom<u64> + PartialOrd + Display,
{
    let number = value.as_u64().and_then(|number| T::try_from(number).ok());
    let rule = || format!("{name} must be a whole number from {} to {}.", range.start(), range.end());
    number.filter(|number| range.contains(number)).ok_or_else(|| bad_setting(name, rule()))
}

fn head_start(value: &Value, settings: &Settings, seats: usize) -> Result<HeadStart, Problem> {
    if seats == 1 || settings.is_together() {
        return Err(bad_setting("head_start", "head_start needs players who play against each other."));
    }
    Ok(HeadStart {
        seat: in_range("head_start.seat", &value["seat"], 0..=seats - 1)?,
        score: in_range("head_start.score", &value["score"], settings.head_starts())?,
    })
}

fn first_to(value: &Value, settings: &Settings, seats: usize) -> Result<u8, Problem> {
    if seats == 1 || settings.is_together() {
        return Err(bad_setting("first_to", "first_to needs players who play against each other."));
    }
    let wins = Settings::FIRST_TO.into_iter().find(|&wins| *value == wins);
    wins.ok_or_else(|| bad_setting("first_to", "first_to must be 2, 3 or 5."))
}

fn deck_id(value: &Value) -> Result<DeckId, Problem> {
    let id = value.as_str().and_then(|id| id.parse().ok());
    id.ok_or_else(|| bad_setting("deck", "deck must be the id of a deck: 32 hexadecimal digits."))
}

fn chosen_pairs(value: &Value) -> Result<Vec<PairIndex>, Problem> {
    let most = *CardRules::PAIRS.end();
    let listed = value.as_array().filter(|all| all.len() <= most.into());
    let pairs = listed.and_then(|all| all.iter().map(|it| it.as_u64()?.try_into().ok()).collect());
    pairs.ok_or_else(|| {
        bad_setting("only", format!("only must list at most {most} indexes of the deck's pairs."))
    })
}

fn opening(start: &Value, grid: Grid) -> Result<Vec<Points>, Problem> {
    let count = grid.cell_count();
    let Some(values) = start.as_array().filter(|values| values.len() == count) else {
        return Err(bad_setting("start", format!("start must list {count} numbers, one for each cell.")));
    };
    let allowed = |&it: &Points| it == 0 || it.is_power_of_two() && TileRules::START_POINTS.contains(&it);
    let rule = |cell| format!("start's cell {cell} must be 0 or a power of two from 2 to 65,536.");
    let read = |(cell, value): (usize, &Value)| {
        value.as_u64().filter(allowed).ok_or_else(|| bad_setting("start", rule(cell)))
    };
    let opening: Vec<Points> = values.iter().enumerate().map(read).collect::<Result<_, _>>()?;
    let tiles: Vec<Option<Points>> = opening.iter().map(|&points| (points > 0).then_some(points)).collect();
    if tiles.iter().all(Option::is_none) {
        return Err(bad_setting("start", "start must hold at least one tile."));
    }
    if Direction::ALL.iter().all(|&dir| grid.slide(&tiles, dir, Points::eq).moves.is_empty()) {
        return Err(bad_setting("start", "start is locked: no shift would move a tile."));
    }
    Ok(opening)
}
