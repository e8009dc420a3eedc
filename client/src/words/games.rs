//! Each game in words: its title, a pitch, a first hint, and the rules. Also the bots' levels.

use flipshift_protocol::{
    CardRules, HeadStart, Level, Points, Rules, SeatIndex, Settings, Snapshot, TileRules,
};

use super::tags;

pub fn title(rules: &Rules) -> String {
    match rules {
        Rules::Memory(_) => t!("memory"),
        Rules::Shift(_) => t!("shift-memory"),
        Rules::Twenty48(_) => rules.title().to_owned(),
        _ => t!("newer-game"),
    }
}

/// A profile names a game by its English title.
pub fn title_for(english: &str) -> String {
    let all = [Rules::Memory(CardRules::default()), Rules::Shift(CardRules::default()), Rules::Unknown];
    all.iter().find(|rules| rules.title() == english).map_or(english.to_owned(), title)
}

pub fn level(level: Level) -> String {
    match level {
        Level::Easy => t!("level-easy"),
        Level::Medium => t!("level-medium"),
        Level::Hard => t!("level-hard"),
        Level::Expert => t!("level-expert"),
        _ => t!("level-newer"),
    }
}

pub fn bot(level: Level) -> String {
    t!("bot-of-level", level = level.title().to_lowercase())
}

/// Such as "3 pairs" or "120 points".
pub fn score(rules: &Rules, score: Points) -> String {
    if rules.cards().is_some() { t!("pairs", pairs = score) } else { t!("points", points = score) }
}

pub fn board_size(side: u8) -> String {
    format!("{side} × {side}")
}

pub fn player_name(view: &Snapshot, seat: SeatIndex) -> String {
    view.seat(seat).map_or_else(|| t!("a-player"), |player| super::player(&player.name))
}

pub fn pitch(rules: &Rules) -> String {
    match rules {
        Rules::Memory(_) => t!("pitch-memory"),
        Rules::Shift(_) => t!("pitch-shift"),
        Rules::Twenty48(_) => t!("pitch-2048"),
        _ => t!("pitch-newer"),
    }
}

/// Shown during a player's first game of each mode.
pub fn hint(rules: &Rules) -> String {
    match rules {
        Rules::Memory(cards) if cards.split => t!("hint-two-backs"),
        Rules::Memory(_) => t!("hint-memory"),
        Rules::Shift(_) => t!("hint-shift"),
        Rules::Twenty48(_) => t!("hint-2048"),
        _ => t!("hint-newer"),
    }
}

/// The length of a match.
pub fn first_to(wins: u8) -> String {
    t!("match-length", count = wins)
}

pub fn summary(game: &Settings) -> String {
    let size = match &game.rules {
        Rules::Memory(cards) | Rules::Shift(cards) => t!("pairs", pairs = cards.pairs),
        Rules::Twenty48(tiles) => board_size(tiles.size),
        _ => t!("hint-newer"),
    };
    tags([
        Some(size),
        game.time_allowed().map(|time| t!("minutes-short", count = time.as_secs() / 60)),
        game.turn_seconds.map(|seconds| t!("seconds-a-turn", count = seconds)),
        game.rules.cards().and_then(|cards| cards.look_seconds).map(|_| t!("gentle-look")),
        game.rules.cards().filter(|cards| cards.split).map(|_| t!("two-backs")),
        game.is_together().then(|| t!("gentle-together")),
        game.head_start.map(|_| t!("gentle-head-start")),
        game.first_to.map(first_to),
        game.allows_undo().then(|| t!("undo-allowed")),
    ])
}

/// Who begins ahead, and by how much.
pub fn head_start(view: &Snapshot) -> Option<String> {
    let HeadStart { seat, score } = view.game.head_start?;
    let playing = view.lineup.iter().find(|player| player.seat == seat).map(|player| &player.name);
    let amount = self::score(&view.game.rules, score);
    Some(match playing.or(view.seat(seat).map(|it| &it.name)) {
        Some(name) => t!("head-start-of", name = super::player(name), amount = amount),
        None => t!("head-start-of-seat", seat = seat + 1, amount = amount),
    })
}

pub fn rules(view: &Snapshot) -> Vec<String> {
    let (game, alone) = (&view.game, view.seated().count() == 1);
    let mut lines = match &game.rules {
        Rules::Memory(cards) | Rules::Shift(cards) => card_rules(game, cards, alone),
        Rules::Twenty48(tiles) => tile_rules(game, tiles, alone),
        _ => Vec::new(),
    };
    lines.push(head_start(view));
    lines.push(game.first_to.map(|wins| t!("rules-match", count = wins)));
    lines.push(game.turn_seconds.map(|seconds| t!("rules-clock", count = seconds)));
    lines.into_iter().flatten().collect()
}

fn card_rules(game: &Settings, cards: &CardRules, alone: bool) -> Vec<Option<String>> {
    let aim = match (alone, cards.again_on_match) {
        _ if cards.together && cards.duplicate => t!("rules-together-par"),
        _ if cards.together => t!("rules-together-best"),
        (true, _) => t!("rules-cards-alone"),
        (_, true) => t!("rules-cards-again"),
        (_, false) => t!("rules-cards-passing"),
    };
    vec![
        cards.look_seconds.map(|seconds| t!("rules-look", count = seconds)),
        Some(t!("rules-cards")),
        cards.split.then(|| t!("rules-two-backs")),
        cards.pairs_stay.then(|| t!("rules-pairs-stay")),
        matches!(game.rules, Rules::Shift(_)).then(|| t!("rules-slide")),
        matches!(game.rules, Rules::Shift(_)).then(|| t!("rules-second-tap")),
        Some(aim),
        game.is_for_challenge().then(|| t!("rules-cards-challenge")),
        Some(t!("rules-cards-keyboard")),
    ]
}

fn tile_rules(game: &Settings, tiles: &TileRules, alone: bool) -> Vec<Option<String>> {
    let aim = match (alone, tiles.again_on_merge) {
        _ if game.is_for_challenge() => t!("rules-tiles-challenge"),
        (true, _) => t!("rules-tiles-alone"),
        (_, true) => t!("rules-tiles-again"),
        (_, false) => t!("rules-tiles-passing"),
    };
    vec![
        Some(t!("rules-tiles")),
        Some(aim),
        tiles.undo.then(|| t!("rules-undo", count = TileRules::MAX_UNDOS)),
        Some(t!("rules-tiles-controls")),
    ]
}
