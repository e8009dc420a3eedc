//! Choosing a game: the mode, then presets, then the settings behind them.

use std::sync::Arc;

use bevy::prelude::*;
use flipshift_protocol::{CardRules, RoomMessage, Rules, Settings, Snapshot, TileRules};

use super::{
    card_choice, company,
    dialog::{self, Dialog, Open},
    frame,
    gentle::{self, Sitter, Table},
    presets::{self, Preset},
    route::{begin, go_home},
    rules,
};
use crate::{
    net::{Library, Session, plans},
    prefs::Prefs,
    theme::{Picture, icons, palette},
    ui::{Action, El, action, column, edit, picture, text, widgets::*},
    words::games,
};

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

/// The device's owner, and these others.
fn owner_with(prefs: &Prefs, others: &[Sitter]) -> Table {
    Table { seats: [&[Sitter::Here(prefs.name.clone())], others].concat(), own: 0 }
}

/// The session's room, with this many seats.
pub fn table_in(session: &Session, seats: usize) -> Option<Table> {
    let view = session.view()?;
    let sitter = |seat| match view.seat(seat) {
        None => Sitter::Free,
        Some(it) if it.bot.is_some() => Sitter::Bot,
        Some(it) if session.is_local(seat) => Sitter::Here(it.name.clone()),
        Some(it) => Sitter::Elsewhere(it.name.clone()),
    };
    Some(Table { seats: (0..seats).map(sitter).collect(), own: view.you.unwrap_or(0) })
}

pub fn alone(world: &World) -> El {
    let prefs = world.resource::<Prefs>();
    before_game(world, t!("play-alone"), owner_with(prefs, &[]), None, begin(plans::alone(prefs)))
}

pub fn against_computer(world: &World) -> El {
    let prefs = world.resource::<Prefs>();
    let table = owner_with(prefs, &[Sitter::Bot]);
    let start = begin(plans::against_computer(prefs, &shareable(table.game(prefs))));
    before_game(world, t!("play-the-computer"), table, Some(panel().child(company::levels(prefs))), start)
}

pub fn before_game(world: &World, title: String, table: Table, extra: Option<El>, start: Action) -> El {
    let game = table.game(world.resource());
    let game = if table.seats.len() > 1 { shareable(game) } else { game };
    let picker = picker(world, &game, &table.clone(), move |world, game| remember_for(world, game, &table));
    let content = column(12.0)
        .child(frame::title_bar(title, t!("back"), go_home()))
        .child(extra)
        .child(panel().child(picker))
        .child(button(Tone::Primary, Some(icons::PLAY), t!("start"), start).preferred());
    frame::page(world, frame::NARROW, Some(go_home()), content)
}

/// Opens the choice of the next game, at the one that has just ended.
pub fn choose_next_game(game: Settings) -> Action {
    action(move |world| {
        if let Some(table) = world.get_resource().and_then(present_table) {
            remember_for(world, game.clone(), &table);
            dialog::show(world, Dialog::NextGame);
        }
    })
}

/// Those who are seated now. A free seat stays empty in their next game.
fn present_table(session: &Session) -> Option<Table> {
    let mut table = table_in(session, session.view()?.seated().last()?.0 + 1)?;
    table.seats.iter_mut().filter(|it| **it == Sitter::Free).for_each(|it| *it = Sitter::Bot);
    Some(table)
}

/// Another game for the same company, with no waiting room in between.
pub fn next_game(world: &World, view: &Snapshot, sent: bool) -> Option<El> {
    let table = present_table(world.get_resource()?)?;
    let chosen = table.game(world.resource());
    let game = if table.seats.len() > 1 { shareable(chosen) } else { chosen };
    let (seats, most) = (table.seats.len(), *game.rules.seats().end());
    let setup = plans::setup(&game, view.seats.len().min(most));
    let start = action(move |world| {
        let Some(session) = world.get_resource::<Session>() else { return };
        session.ask(RoomMessage::Configure(setup.clone()));
        session.ask(RoomMessage::Start);
        world.get_resource_mut::<Open>().into_iter().for_each(|mut open| open.sent = true);
    });
    let start =
        button(Tone::Primary, Some(icons::PLAY), t!("start"), (seats <= most && !sent).then_some(start));
    let too_few =
        (seats > most).then(|| problem(t!("too-few-seats", game = games::title(&game.rules), most = most)));
    let picker = picker(world, &game, &table.clone(), move |world, game| remember_for(world, game, &table));
    Some(picker.child(too_few).child(start.preferred()))
}

/// Keeps the choice for the next game.
pub fn remember(world: &mut World, game: Settings) {
    let place = card_choice::place(world);
    world.resource_mut::<Prefs>().choose_game(game, &place);
}

/// Likewise, with its head start.
pub fn remember_for(world: &mut World, game: Settings, table: &Table) {
    world.resource_mut::<Prefs>().choose_head_start(&game, &table.names());
    remember(world, game);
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
    choose: Choose,
}

pub fn picker(
    world: &World,
    game: &Settings,
    table: &Table,
    choose: impl Fn(&mut World, Settings) + Send + Sync + 'static,
) -> El {
    with_options(world, &game.clone().for_seats(table.seats.len()), table, Arc::new(choose), false)
}

/// A challenge has no turn clock, and gives nobody any help.
pub fn for_challenge(world: &World) -> El {
    let prefs = world.resource::<Prefs>();
    with_options(
        world,
        &prefs.game.clone().for_challenge(),
        &owner_with(prefs, &[]),
        Arc::new(remember),
        true,
    )
}

fn with_options(world: &World, game: &Settings, table: &Table, choose: Choose, is_challenge: bool) -> El {
    let deck = game.deck().and_then(|deck| world.resource::<Library>().deck(deck)?.as_ref().ok());
    let most_pairs = deck.map_or(*CardRules::PAIRS.end(), |deck| deck.most_pairs);
    let seats = table.seats.len();
    let picker = Picker { game, alone: seats == 1, seats, most_pairs, choose };
    let expanded = world.resource::<Expanded>().0;
    let (presets, options) = match &game.rules {
        Rules::Memory(cards) | Rules::Shift(cards) => {
            (picker.card_presets(world, cards, !is_challenge), picker.card_options(cards))
        }
        Rules::Twenty48(tiles) => (picker.tile_presets(tiles), picker.tile_options(tiles)),
        _ => default(),
    };
    let help = (!is_challenge).then(|| {
        column(8.0).child(gentle::view(game, table, |change| picker.change(change))).child(picker.undo())
    });
    // In the place of the pitch, so that it is in sight on a phone and moves no button.
    let about = match presets::unusual(world, game, picker.alone, true) {
        Some(changes) => note(changes).color(palette::ACCENT),
        None => note(games::pitch(&game.rules)),
    };
    let toggle = edit(|expanded: &mut Expanded| expanded.0 = !expanded.0);
    column(10.0)
        .child(picker.modes())
        .child(about.style(|node| node.min_height = px(34)))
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
            let change = self.change(|game| {
                // Pairs are not points.
                game.head_start.take_if(|_| game.rules.cards().is_some() != rules.cards().is_some());
                game.rules = rules;
            });
            choice(&title, chosen, change)
                .child(emblem)
                .child(text(title, SMALL).bold().centered().snug(TWO_NOTES))
        }))
    }

    fn card_presets(&self, world: &World, cards: &CardRules, offers_gentle: bool) -> El {
        let offered = Preset::all(world, self.game).into_iter().filter(|it| offers_gentle || !it.is_gentle);
        let tiles = offered.map(|it| {
            let chosen = it.is_basis_of(cards);
            preset(
                Some(picture(Picture::emoji(it.picture), Vec2::splat(26.0))),
                (it.name)(),
                t!("pairs", pairs = if chosen { cards.pairs } else { it.pairs }),
                chosen,
                self.change(|game| it.apply(game)),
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
        let sizes = [(t!("preset-tight"), 3), (t!("size-classic"), 4), (t!("preset-roomy"), 5)]
            .into_iter()
            .filter(|&(_, size)| self.offers(size));
        choices(sizes.map(|(name, size)| {
            preset(
                None,
                name,
                format!("{size} × {size}"),
                tiles.size == size,
                self.change(|game| *game = presets::tiles(size)),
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
