//! Choosing a game: the mode, then presets, then the settings behind them.

use std::sync::Arc;

use bevy::prelude::*;
use flipshift_protocol::{CardRules, ClientMessage, Rules, Settings, Snapshot, TileRules};
use twemoji_assets::{svg::SvgTwemojiAsset, svg_twemoji_asset};

use super::{
    card_choice::{self, REVEAL_MS_FOR_WORDS},
    company,
    dialog::{self, Dialog, Open},
    frame,
    gentle::{self, Table},
    route::{Screen, begin, go_home},
    rules,
};
use crate::{
    net::{Library, Session, plans},
    prefs::Prefs,
    theme::{Picture, icons, palette},
    ui::{Action, El, action, column, edit, picture, text, widgets::*},
    words::games,
};

/// Each has a name, a picture for those who cannot read that, its pairs, and how long cards stay up.
type Preset = (fn() -> String, &'static SvgTwemojiAsset, u8, u16);

const GENTLE: Preset = (|| t!("preset-gentle"), svg_twemoji_asset!("🧸"), 4, 3000);
const PRESETS: [Preset; 3] = [
    (|| t!("preset-little"), svg_twemoji_asset!("🐣"), 6, 3000),
    (|| t!("preset-classic"), svg_twemoji_asset!("🦊"), 10, 1200),
    (|| t!("preset-big"), svg_twemoji_asset!("🐘"), 18, 1200),
];
const REVEAL_MS: [u16; 9] = [0, 500, 800, 1200, 2000, 3000, 5000, 7000, 10_000];
const TURN_SECONDS: [Option<u16>; 10] =
    [None, Some(5), Some(10), Some(15), Some(20), Some(30), Some(60), Some(120), Some(300), Some(600)];
/// Larger boards hardly ever end with several players.
const LARGEST_SHARED_BOARD: u8 = 4;

#[derive(Resource, Default)]
struct Expanded(bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<Expanded>();
}

pub fn alone(world: &World) -> El {
    let prefs = world.resource::<Prefs>();
    before_game(world, t!("play-alone"), (&prefs.game, 1), None, begin(plans::alone(prefs)))
}

pub fn against_computer(world: &World) -> El {
    let prefs = world.resource::<Prefs>();
    let game = shareable(prefs.game.clone());
    let levels = panel().child(company::levels(prefs));
    before_game(
        world,
        t!("play-the-computer"),
        (&game, 2),
        Some(levels),
        begin(plans::against_computer(prefs, &game)),
    )
}

pub fn before_game(
    world: &World,
    title: String,
    (game, seats): (&Settings, usize),
    extra: Option<El>,
    start: Action,
) -> El {
    let picker = picker(world, game, seats, remember);
    let content = column(12.0)
        .child(frame::title_bar(title, t!("back"), go_home()))
        .child(extra)
        .child(panel().child(picker))
        .child(button(Tone::Primary, Some(icons::PLAY), t!("start"), start).preferred());
    frame::page(world, frame::NARROW, Some(go_home()), content)
}

/// Opens the choice of the next game, at the one that has just ended.
pub fn choose_next_game(view: &Snapshot) -> Action {
    let game = view.game.clone();
    action(move |world| {
        remember(world, game.clone());
        dialog::show(world, Dialog::NextGame);
    })
}

/// Another game for the same company, with no waiting room in between.
pub fn next_game(world: &World, view: &Snapshot, sent: bool) -> El {
    let (chosen, players) = (world.resource::<Prefs>().game.clone(), view.seated().count());
    let game = if players > 1 { shareable(chosen) } else { chosen };
    let (seats, most) =
        (view.seated().map(|(seat, _)| seat + 1).max().unwrap_or(1), *game.rules.seats().end());
    let setup = plans::setup(&game, view.seats.len().min(most));
    let start = action(move |world| {
        let Some(session) = world.get_resource::<Session>() else { return };
        session.ask(ClientMessage::Configure(setup.clone()));
        session.ask(ClientMessage::Start);
        world.get_resource_mut::<Open>().into_iter().for_each(|mut open| open.sent = true);
    });
    let start =
        button(Tone::Primary, Some(icons::PLAY), t!("start"), (seats <= most && !sent).then_some(start));
    picker(world, &game, players, remember)
        .child(
            (seats > most)
                .then(|| problem(t!("too-few-seats", game = games::title(&game.rules), most = most))),
        )
        .child(start.preferred())
}

/// Keeps the choice for the next game.
pub fn remember(world: &mut World, game: Settings) {
    let place = card_choice::place(world);
    world.resource_mut::<Prefs>().choose_game(game, &place);
}

/// The last game chosen, made fit for several players.
pub fn shareable(mut game: Settings) -> Settings {
    if let Rules::Twenty48(tiles) = &mut game.rules {
        tiles.size = tiles.size.min(LARGEST_SHARED_BOARD);
    }
    game
}

type Choose = Arc<dyn Fn(&mut World, Settings) + Send + Sync>;

struct Picker<'a> {
    game: &'a Settings,
    alone: bool,
    seats: usize,
    /// The largest board that its cards fill.
    most_pairs: u8,
    has_words: bool,
    choose: Choose,
}

pub fn picker(
    world: &World,
    game: &Settings,
    seats: usize,
    choose: impl Fn(&mut World, Settings) + Send + Sync + 'static,
) -> El {
    with_options(world, &game.clone().for_seats(seats), seats, Arc::new(choose), false)
}

/// A challenge has no turn clock, and gives nobody any help.
pub fn for_challenge(world: &World) -> El {
    with_options(world, &world.resource::<Prefs>().game.clone().for_challenge(), 1, Arc::new(remember), true)
}

fn with_options(world: &World, game: &Settings, seats: usize, choose: Choose, is_challenge: bool) -> El {
    let deck = game.deck().and_then(|deck| world.resource::<Library>().deck(deck)?.as_ref().ok());
    let most_pairs = deck.map_or(*CardRules::PAIRS.end(), |deck| deck.most_pairs);
    let has_words = deck.is_some_and(|deck| deck.has_words());
    let picker = Picker { game, alone: seats == 1, seats, most_pairs, has_words, choose };
    let expanded = world.resource::<Expanded>().0;
    let (presets, options) = match &game.rules {
        Rules::Memory(cards) | Rules::Shift(cards) => {
            (picker.card_presets(cards, !is_challenge), picker.card_options(cards))
        }
        Rules::Twenty48(tiles) => (picker.tile_presets(tiles), picker.tile_options(tiles)),
        _ => default(),
    };
    let own = world.get_resource::<Session>().and_then(|it| it.view()?.you).unwrap_or(0);
    let weaker = if matches!(world.resource(), Screen::Computer) { own } else { (own + 1) % seats.max(1) };
    let help = (!is_challenge).then(|| {
        column(8.0)
            .child(gentle::view(game, Table { seats, own, weaker }, |change| picker.change(change)))
            .child(picker.undo())
    });
    let toggle = edit(|expanded: &mut Expanded| expanded.0 = !expanded.0);
    column(10.0)
        .child(picker.modes())
        .child(note(games::pitch(&game.rules)).style(|node| node.min_height = px(34)))
        .child(presets)
        .child(help)
        .child(
            game.rules
                .cards()
                .map(|cards| card_choice::view(world, cards, |change| picker.change_cards(change))),
        )
        .child(expanded.then(|| options.child((!is_challenge).then(|| picker.clock()))))
        .child(button(
            Tone::Quiet,
            Some(icons::SETTINGS),
            if expanded { t!("fewer-options") } else { t!("more-options") },
            toggle,
        ))
}

impl Picker<'_> {
    fn change(&self, change: impl FnOnce(&mut Settings)) -> Action {
        let (mut game, choose) = (self.game.clone(), self.choose.clone());
        change(&mut game);
        let game = game.for_seats(self.seats);
        action(move |world| choose(world, game.clone()))
    }

    fn change_cards(&self, change: impl FnOnce(&mut CardRules)) -> Action {
        self.change(|game| {
            if let Some(cards) = game.rules.cards_mut() {
                change(cards);
            }
        })
    }

    fn change_tiles(&self, change: impl FnOnce(&mut TileRules)) -> Action {
        self.change(|game| {
            if let Rules::Twenty48(tiles) = &mut game.rules {
                change(tiles);
                tiles.start = None;
            }
        })
    }

    fn modes(&self) -> El {
        let (cards, tiles) = match self.game.rules.clone() {
            Rules::Memory(cards) | Rules::Shift(cards) => (cards, TileRules::default()),
            Rules::Twenty48(tiles) => (CardRules::default(), tiles),
            _ => default(),
        };
        let modes = [Rules::Memory(cards.clone()), Rules::Shift(cards), Rules::Twenty48(tiles)];
        choices(modes.map(|rules| {
            let (title, chosen, emblem) =
                (games::title(&rules), rules == self.game.rules, rules::emblem(&rules));
            choice(&title, chosen, self.change(|game| game.rules = rules))
                .child(emblem)
                .child(text(title, SMALL).bold().centered().snug(TWO_NOTES))
        }))
    }

    fn card_presets(&self, cards: &CardRules, offers_gentle: bool) -> El {
        let fitting = PRESETS.into_iter().filter(|&(.., pairs, _)| pairs < self.most_pairs);
        let rest = PRESETS.into_iter().find(|&(.., pairs, _)| pairs >= self.most_pairs);
        let whole = rest.map(|(_, emoji, _, reveal_ms)| -> Preset {
            (|| t!("preset-whole-deck"), emoji, self.most_pairs, reveal_ms)
        });
        let all = offers_gentle
            .then_some((GENTLE, true))
            .into_iter()
            .chain(fitting.chain(whole).map(|it| (it, false)));
        let tiles = all.map(|((name, emoji, pairs, reveal_ms), is_gentle)| {
            let (pairs, reveal_ms) = (
                pairs.min(self.most_pairs),
                if self.has_words { reveal_ms.max(REVEAL_MS_FOR_WORDS) } else { reveal_ms },
            );
            let pick = self.change_cards(|cards| {
                (cards.pairs, cards.reveal_ms) = (pairs, reveal_ms);
                if is_gentle { gentle::soften(cards) } else { gentle::harden(cards) }
            });
            let chosen = gentle::is_softened(cards) == is_gentle && (is_gentle || cards.pairs == pairs);
            let shown = if chosen { cards.pairs } else { pairs };
            preset(
                Some(picture(Picture::emoji(emoji), Vec2::splat(26.0))),
                name(),
                t!("pairs", pairs = shown),
                chosen,
                pick,
            )
        });
        choices(tiles).style(|node| node.column_gap = px(6))
    }

    fn undo(&self) -> Option<El> {
        let Rules::Twenty48(tiles) = &self.game.rules else { return None };
        let flip = self.change(|game| {
            if let Rules::Twenty48(tiles) = &mut game.rules {
                tiles.undo ^= true
            }
        });
        self.alone.then(|| switch(t!("allow-undo"), tiles.undo, flip))
    }

    fn tile_presets(&self, tiles: &TileRules) -> El {
        let sizes = [(t!("preset-tight"), 3), (t!("preset-classic"), 4), (t!("preset-roomy"), 5)]
            .into_iter()
            .filter(|&(_, size)| self.offers(size));
        choices(sizes.map(|(name, size)| {
            preset(
                None,
                name,
                format!("{size} × {size}"),
                tiles.size == size,
                self.change_tiles(|tiles| tiles.size = size),
            )
        }))
    }

    fn offers(&self, size: u8) -> bool {
        self.alone || size <= LARGEST_SHARED_BOARD
    }

    fn card_options(&self, cards: &CardRules) -> El {
        let reveal = t!("seconds-short", count = f64::from(cards.reveal_ms) / 1000.0);
        let again = self.change_cards(|cards| cards.again_on_match ^= true);
        column(8.0)
            .child(steps(
                t!("option-pairs"),
                cards.pairs.to_string(),
                *CardRules::PAIRS.start()..=self.most_pairs,
                cards.pairs,
                |pairs| self.change_cards(|cards| cards.pairs = pairs),
            ))
            .child(steps(t!("option-reveal"), reveal, REVEAL_MS, cards.reveal_ms, |ms| {
                self.change_cards(|cards| cards.reveal_ms = ms)
            }))
            .child((!self.alone).then(|| switch(t!("option-again-match"), cards.again_on_match, again)))
    }

    fn tile_options(&self, tiles: &TileRules) -> El {
        let sizes = TileRules::SIZE.filter(|&size| self.offers(size));
        let again = self.change_tiles(|tiles| tiles.again_on_merge ^= true);
        column(8.0)
            .child(steps(t!("option-board"), format!("{0} × {0}", tiles.size), sizes, tiles.size, |size| {
                self.change_tiles(|tiles| tiles.size = size)
            }))
            .child((!self.alone).then(|| switch(t!("option-again-merge"), tiles.again_on_merge, again)))
    }

    fn clock(&self) -> El {
        let shown =
            self.game.turn_seconds.map_or_else(|| t!("off"), |seconds| t!("seconds-short", count = seconds));
        steps(t!("option-clock"), shown, TURN_SECONDS, self.game.turn_seconds, |seconds| {
            self.change(|game| game.turn_seconds = seconds)
        })
    }
}

fn preset(picture: Option<El>, name: String, detail: String, chosen: bool, pick: Action) -> El {
    choice(format!("{name}, {detail}"), chosen, pick)
        .pad(0.0, 6.0)
        .child(picture)
        .child(
            text(name, SMALL).bold().centered().snug(30.0).when(chosen, |name| name.color(palette::ACCENT)),
        )
        .child(text(detail, 13.0).muted().centered().snug(28.0))
}
