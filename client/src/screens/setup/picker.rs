//! Choosing a game: the mode, then presets, then the settings behind them.

use flipshift_protocol::TileRules;

use super::{
    LARGEST_SHARED_BOARD, Seating, assists,
    cards::CardChooser,
    form,
    presets::{self, Preset},
    preview,
};
use crate::screens::{prelude::*, setup};

const GAP: f32 = 6.0;
const REVEAL_MS: [u16; 9] = [0, 500, 800, 1200, 2000, 3000, 5000, 7000, 10_000];
const TURN_SECONDS: [Option<u16>; 10] =
    [None, Some(5), Some(10), Some(15), Some(20), Some(30), Some(60), Some(120), Some(300), Some(600)];

/// Whether "More options" is open.
#[derive(Resource, Default)]
pub struct Expanded(bool);

#[derive(SystemParam)]
pub struct Picker<'w> {
    prefs: Res<'w, Prefs>,
    cache: Res<'w, DeckCache>,
    expanded: Res<'w, Expanded>,
    cards: CardChooser<'w>,
    viewport: Res<'w, Viewport>,
}

/// Makes the action that chooses a game.
type Choose<'a> = &'a dyn Fn(Settings) -> Action;

/// The picker in pieces, for a page to lay out.
pub struct Parts {
    pub modes: El,
    pub pitch: El,
    pub settings: El,
    /// What differs from the preset.
    pub changes: Option<El>,
}

impl Picker<'_> {
    /// The picker in one column, for a dialog or a panel.
    pub fn view(&self, game: &Settings, seating: &Seating, choose: Choose) -> El {
        let Parts { modes, pitch, settings, changes } = self.parts(game, seating, choose);
        // The changes replace the pitch, so that they are in sight on a phone and move no button.
        column(GAP).child(modes.child(changes.unwrap_or(pitch))).child(settings)
    }

    pub(super) fn parts(&self, game: &Settings, seating: &Seating, choose: Choose) -> Parts {
        self.controls(&game.clone().for_seats(seating.seats.len()), seating, choose, false)
    }

    /// The board that `game` would have, on a screen that has room for it.
    pub fn preview(&self, game: &Settings) -> Option<El> {
        let room = form::preview_room(&self.viewport)?;
        Some(match &game.rules {
            Rules::Twenty48(tiles) => preview::tiles(tiles.size, room),
            rules => {
                let faces = game.deck().is_none().then_some(self.prefs.me.faces);
                preview::cards(&self.viewport, faces, 2 * rules.cards()?.pairs, room)
            }
        })
    }

    /// A challenge has no turn clock, and gives nobody any help.
    pub fn for_challenge(&self) -> Parts {
        let (game, seating) = (self.prefs.me.game.clone().for_challenge(), Seating::me_with(&self.prefs, []));
        self.controls(&game, &seating, &setup::remembering, true)
    }

    fn controls(&self, game: &Settings, seating: &Seating, choose: Choose, is_challenge: bool) -> Parts {
        let deck = self.cache.of_game(game);
        let most_pairs = deck.map_or(*CardRules::PAIRS.end(), |deck| deck.most_pairs);
        let seats = seating.seats.len();
        let picker = Controls { game, alone: seats == 1, seats, most_pairs, choose };
        let (expanded, offered) = (self.expanded.0, Preset::all(&self.cache, game, is_challenge));
        let (presets, options) = match &game.rules {
            Rules::Memory(cards) | Rules::Shift(cards) => {
                (picker.card_presets(&offered, cards), picker.card_options(cards))
            }
            Rules::Twenty48(tiles) => (picker.tile_presets(tiles), picker.tile_options(tiles)),
            _ => default(),
        };
        let assists = || assists::view(game, seating, |change| picker.change(change));
        let toggle = edit(|expanded: &mut Expanded| expanded.0 = !expanded.0);
        let more = if expanded { t!("fewer-options") } else { t!("more-options") };
        let cards =
            game.rules.cards().map(|cards| self.cards.view(cards, |change| picker.change_cards(change)));
        let settings = column(GAP)
            .child(presets)
            .child(cards)
            .child(picker.match_length())
            .child((!is_challenge).then(assists).flatten())
            .child(picker.undo().filter(|_| !is_challenge))
            .child(expanded.then(|| options.child((!is_challenge).then(|| picker.clock()))))
            .child(button(Tone::Quiet, Some(icons::SETTINGS), more, toggle));
        let line = |words: String, color| {
            column(0.0).centered().min_height(TWO_NOTES).child(note(words).color(color).centered())
        };
        Parts {
            modes: column(4.0).child(picker.modes()),
            pitch: line(games::pitch(&game.rules), palette::muted()),
            settings,
            changes: presets::differences_from(&offered, game, picker.alone, true)
                .map(|changes| line(changes, palette::accent())),
        }
    }
}

/// The controls for one game's settings.
struct Controls<'a> {
    game: &'a Settings,
    alone: bool,
    seats: usize,
    /// The largest board that its cards fill.
    most_pairs: u8,
    choose: Choose<'a>,
}

impl Controls<'_> {
    fn change(&self, change: impl FnOnce(&mut Settings)) -> Action {
        let mut game = self.game.clone();
        change(&mut game);
        (self.choose)(game.for_seats(self.seats))
    }

    fn change_cards(&self, change: impl FnOnce(&mut CardRules)) -> Action {
        self.change(|game| _ = game.rules.cards_mut().map(change))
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
                (games::title(&rules), rules == self.game.rules, frame::emblem(&rules));
            let change = self.change(|game| {
                // A head start in pairs means nothing in points, nor the other way round.
                game.head_start.take_if(|_| game.rules.cards().is_some() != rules.cards().is_some());
                game.rules = rules;
            });
            let words = frame::choice_label(&title, SMALL, 28.0);
            choice(title, chosen, change).gap(0.0).pad(2.0, 4.0).child(emblem).child(words)
        }))
        .gap(GAP)
    }

    fn match_length(&self) -> Option<El> {
        let lengths = [None].into_iter().chain(Settings::FIRST_TO.map(Some)).map(|wins| {
            let label = wins.map_or_else(|| t!("match-none"), games::first_to);
            short_choice(label, self.game.first_to == wins, self.change(|game| game.first_to = wins))
        });
        (!self.alone && !self.game.is_together()).then(|| choices(lengths).gap(GAP))
    }

    fn card_presets(&self, offered: &[Preset], cards: &CardRules) -> El {
        let tiles = offered.iter().map(|it| {
            let chosen = it.is_basis_of(cards);
            let emoji = picture(Picture::emoji(it.picture), Vec2::splat(30.0));
            let pairs = t!("pairs", pairs = if chosen { cards.pairs } else { it.pairs });
            preset(Some(emoji), (it.name)(), pairs, chosen, self.change(|game| it.apply(game)))
        });
        choices(tiles).gap(GAP)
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
        let sizes = [(t!("preset-tight"), 3), (t!("size-classic"), 4), (t!("preset-roomy"), 5)];
        choices(sizes.into_iter().filter(|&(_, size)| self.offers(size)).map(|(name, size)| {
            let pick =
                self.change(|game| *game = Settings { first_to: game.first_to, ..presets::tiles(size) });
            preset(None, name, games::board_size(size), tiles.size == size, pick)
        }))
        .gap(GAP)
    }

    fn offers(&self, size: u8) -> bool {
        self.alone || size <= LARGEST_SHARED_BOARD
    }

    fn card_options(&self, cards: &CardRules) -> El {
        let reveal = t!("seconds-short", count = f64::from(cards.reveal_ms) / 1000.0);
        let again = self.change_cards(|cards| cards.again_on_match ^= true);
        let sizes = *CardRules::PAIRS.start()..=self.most_pairs;
        let set_pairs = |pairs| self.change_cards(|cards| cards.pairs = pairs);
        let set_reveal = |ms| self.change_cards(|cards| cards.reveal_ms = ms);
        column(8.0)
            .child(steps(t!("option-pairs"), cards.pairs.to_string(), sizes, cards.pairs, set_pairs))
            .child(steps(t!("option-reveal"), reveal, REVEAL_MS, cards.reveal_ms, set_reveal))
            .child((!self.alone).then(|| switch(t!("option-again-match"), cards.again_on_match, again)))
    }

    fn tile_options(&self, tiles: &TileRules) -> El {
        let sizes = TileRules::SIZE.filter(|&size| self.offers(size));
        let again = self.change_tiles(|tiles| tiles.again_on_merge ^= true);
        let set_size = |size| self.change_tiles(|tiles| tiles.size = size);
        column(8.0)
            .child(steps(t!("option-board"), games::board_size(tiles.size), sizes, tiles.size, set_size))
            .child((!self.alone).then(|| switch(t!("option-again-merge"), tiles.again_on_merge, again)))
    }

    fn clock(&self) -> El {
        let seconds = self.game.turn_seconds;
        let shown = seconds.map_or_else(|| t!("off"), |seconds| t!("seconds-short", count = seconds));
        steps(t!("option-clock"), shown, TURN_SECONDS, seconds, |it| {
            self.change(|game| game.turn_seconds = it)
        })
    }
}

/// The chosen preset looks like a card that lies face up.
fn preset(picture: Option<El>, name: String, detail: String, chosen: bool, pick: Action) -> El {
    let (ink, faint) =
        if chosen { (palette::INK, palette::INK) } else { (palette::text(), palette::muted()) };
    choice(format!("{name}, {detail}"), chosen, pick)
        .gap(0.0)
        .pad(0.0, 6.0)
        .when(chosen, |card| card.fill(palette::CARD))
        .child(picture)
        .child(frame::choice_label(name, SMALL, 30.0).color(ink))
        .child(text(detail, 13.0).color(faint).centered().fit_height(28.0))
}
