//! How well each level plays. `scripts/soak bots` runs these at the sizes that docs/bots.md reports.

use std::{collections::VecDeque, env, time::Instant};

use flipshift_protocol::Level::{Easy, Expert, Hard, Medium};

use super::arena::Arena;
use crate::prelude::*;

/// The stronger of each two neighbours first.
const STEPS_UP: [[Level; 2]; 3] = [[Medium, Easy], [Hard, Medium], [Expert, Hard]];

fn sized<T>(short: T, long: T) -> T {
    if env::var_os("FLIPSHIFT_SOAK_BOTS").is_some() { long } else { short }
}

fn ten_pairs(mode: &str) -> Settings {
    settings(json!({"mode": mode, "pairs": 10}))
}

fn mean(games: u64, of_game: impl FnMut(u64) -> f64) -> f64 {
    (0..games).map(of_game).sum::<f64>() / games as f64
}

/// How many games seat 0 won and lost.
fn tally(games: u64, play: impl Fn(u64) -> Arena) -> (usize, usize) {
    let leads: Vec<f64> = (0..games).map(|number| play(number).lead()).collect();
    (leads.iter().filter(|&&lead| lead > 0.0).count(), leads.iter().filter(|&&lead| lead < 0.0).count())
}

/// The exact value is 15.6217, after Velleman and Warrington.
#[test]
fn hard_alone_takes_the_published_number_of_turns() {
    let (games, memory) = (sized(1000, 20_000), ten_pairs("memory"));
    let turns = mean(games, |number| Arena::played(&memory, &[Hard], number).view.turns as f64);
    println!("hard alone: {turns:.3} turns over {games} games");
    assert!((turns / 15.6217 - 1.0).abs() < 0.01);
}

/// The exact value is 1.215, by the recurrence of Zwick and Paterson.
#[test]
fn expert_leads_hard_by_the_published_margin() {
    let ((games, tolerance), memory) = (sized((4000, 0.35), (20_000, 0.15)), ten_pairs("memory"));
    let lead = mean(games, |number| Arena::played(&memory, &[Expert, Hard], number).lead());
    println!("expert leads hard by {lead:.3} pairs over {games} games");
    assert!((lead - 1.215).abs() < tolerance);
}

#[test]
fn expert_plays_as_hard_when_it_is_not_a_duel_in_which_a_match_goes_again() {
    let passing = settings(json!({"mode": "memory", "again_on_match": false}));
    for (settings, seats) in [(&passing, 2), (&ten_pairs("memory"), 1), (&ten_pairs("shift"), 3)] {
        for number in 0..20 {
            let [hard, expert] =
                [Hard, Expert].map(|level| Arena::played(settings, &vec![level; seats], number));
            assert_eq!(hard.view, expert.view);
        }
    }
}

#[test]
fn with_cards_each_level_beats_the_one_below() {
    for (mode, levels) in ["memory", "shift"].into_iter().flat_map(|mode| STEPS_UP.map(|it| (mode, it))) {
        let (games, settings) = (sized(400, 2000), ten_pairs(mode));
        let (won, lost) = tally(games, |number| Arena::played(&settings, &levels, number));
        println!("{mode}, {levels:?}: won {won} and lost {lost} of {games}");
        assert!(won > lost);
    }
}

#[test]
fn a_player_who_holds_five_cards_in_mind_mostly_beats_easy() {
    for mode in ["memory", "shift"] {
        let (games, settings) = (sized(400, 2000), ten_pairs(mode));
        let (won, lost) = tally(games, |number| {
            let mut arena = Arena::new(&settings, 2, number);
            let mut player = FiveCards { in_mind: VecDeque::new(), rng: Rng::with_seed(!number) };
            while !arena.is_over() {
                let events = match arena.view.turn {
                    Some(0) => arena.play(player.choose(&arena.view)),
                    _ => arena.step(&[Easy; 2]),
                };
                events.iter().for_each(|event| player.see(event));
            }
            arena
        });
        println!("{mode}, five cards against easy: won {won} and lost {lost} of {games}");
        assert!(won as u64 > games / 2);
    }
}

#[test]
fn alone_with_tiles_each_level_outscores_the_one_below() {
    let (games, size) = sized((8, 3), (20, 4));
    let settings = settings(json!({"mode": "2048", "size": size}));
    let means =
        Level::ALL.map(|level| mean(games, |number| Arena::played(&settings, &[level], number).score(0)));
    println!("2048 alone on {size}×{size}, mean scores over {games} games: {means:.0?}");
    assert!(means.is_sorted_by(|below, above| below < above));
}

#[test]
fn sharing_tiles_a_searching_bot_beats_a_greedy_one() {
    let (games, settings) = (sized(40, 200), settings(json!({"mode": "2048"})));
    let (won, lost) = tally(games, |number| Arena::played(&settings, &[Hard, Medium], number));
    println!("2048 for two, hard against medium: won {won} and lost {lost} of {games}");
    assert!(won > lost);
}

#[test]
fn expert_reaches_2048() {
    let (games, settings) = (sized(2, 100), settings(json!({"mode": "2048"})));
    let (began, mut moves) = (Instant::now(), 0);
    let reaches = |&number: &u64| {
        let mut arena = Arena::new(&settings, 1, number);
        let mut reached = false;
        while !reached && !arena.is_over() {
            reached = arena.step(&[Expert]).iter().any(|event| matches!(event, Event::Reached { .. }));
            moves += 1;
        }
        reached
    };
    let reached = (0..games).filter(reaches).count() as u64;
    println!("expert reached 2048 in {reached} of {games} games, at {:.1?} a move", began.elapsed() / moves);
    assert!(reached * 100 >= games * 95);
}

#[test]
fn every_level_makes_legal_moves_on_every_size_of_board_and_among_huge_tiles() {
    let huge = json!({"mode": "2048", "size": 3, "start": [65536, 32768, 65536, 32768, 32768, 0, 0, 2, 0]});
    let games = (3..=8).map(|size| json!({"mode": "2048", "size": size}));
    let cards = [2, 3, 50].map(|pairs| json!({"mode": "shift", "pairs": pairs}));
    for game in games.chain(cards).chain([huge]) {
        for level in Level::ALL {
            let mut arena = Arena::new(&settings(game.clone()), 2, 0);
            while !arena.is_over() && arena.view.ply < 12 {
                arena.step(&[level; 2]);
            }
            assert!(arena.view.ply > 0);
        }
    }
}

/// Knows the last five cards that it saw, and shares no code with the bots.
struct FiveCards {
    in_mind: VecDeque<(CellIndex, Face)>,
    rng: Rng,
}

impl FiveCards {
    fn see(&mut self, event: &Event) {
        match event {
            &Event::Flipped { cell, face, .. } => {
                self.in_mind.retain(|&(other, _)| other != cell);
                self.in_mind.push_front((cell, face));
                self.in_mind.truncate(5);
            }
            Event::Matched { cells, .. } => self.in_mind.retain(|(cell, _)| !cells.contains(cell)),
            Event::Shifted { moves, .. } => {
                for (cell, _) in &mut self.in_mind {
                    *cell = moves.iter().find(|moved| moved.from == *cell).map_or(*cell, |moved| moved.to);
                }
            }
            _ => {}
        }
    }

    fn choose(&mut self, view: &Snapshot) -> Action {
        let board = view.board.as_ref().unwrap();
        if view.expects == Some(Expects::Shift) {
            return Action::Shift(board.open_directions().next().unwrap());
        }
        let is_down = |cell| board.piece(cell) == Some(Piece::FaceDown);
        let twin = |&(cell, face): &(CellIndex, Face)| {
            self.in_mind.iter().find(|&&(other, its)| other != cell && its == face).map(|&(other, _)| other)
        };
        let sure = match self.in_mind.front() {
            Some(up) if !is_down(up.0) => twin(up),
            _ => self.in_mind.iter().find_map(twin),
        };
        let is_new =
            |&cell: &CellIndex| is_down(cell) && self.in_mind.iter().all(|&(known, _)| known != cell);
        let new: Vec<_> = (0..board.cells().len()).filter(is_new).collect();
        Action::Flip(sure.or_else(|| self.rng.choice(new)).unwrap())
    }
}
