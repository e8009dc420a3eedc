//! What people asked for and when, and whether the standings, the records and the streaks agree with that.

use std::collections::HashMap;

use flipshift_engine::{
    games::Action,
    record::{PlayerId, StoredGame, credits},
};
use flipshift_protocol::{Challenge, EndReason, RoomCode, Standing};

use super::HOUR_MS;
use crate::runner::Coverage;

/// How far an attempt's time may be out while a server runs.
const TOLERANCE_MS: u64 = 200;

#[derive(Default)]
pub struct Audit {
    /// The challenges, in the order that they were created.
    pub challenges: Vec<Expected>,
    attempts: HashMap<(RoomCode, PlayerId), Attempt>,
    /// When the servers last started, or the clock last jumped.
    pub steady_since: i64,
    /// When the clock jumped while the servers ran.
    pub jumps: Vec<i64>,
    pub coverage: Coverage,
}

/// What a challenge should be, going by what its owner has asked for.
pub struct Expected {
    pub code: RoomCode,
    pub kind: Kind,
    pub closes_at: i64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// `held_for` is how long it will be open, until it has been started.
    Owned {
        owner: usize,
        held_for: Option<i64>,
    },
    Daily(i64),
}

impl Expected {
    pub fn admits(&self, now: i64) -> bool {
        now < self.closes_at - if matches!(self.kind, Kind::Daily(_)) { HOUR_MS } else { 0 }
    }
}

/// What is known of someone who has asked to enter a challenge.
#[derive(Default)]
struct Attempt {
    /// The time of the first move, and the entrant's name then.
    first_move: Option<(i64, &'static str)>,
    /// The name that the standings last showed after that move.
    shown_name: Option<String>,
    /// The row when it was first seen after the close.
    final_row: Option<Standing>,
}

impl Audit {
    pub fn expected(&mut self, code: RoomCode) -> &mut Expected {
        self.challenges.iter_mut().find(|it| it.code == code).expect("it was created")
    }

    pub fn note_entry(&mut self, code: RoomCode, player: PlayerId) {
        self.attempts.entry((code, player)).or_default();
    }

    pub fn has_asked(&self, code: RoomCode, player: PlayerId) -> bool {
        self.attempts.contains_key(&(code, player))
    }

    /// Checks an attempt's clock after a move that has just been accepted.
    pub fn note_move(&mut self, game: &StoredGame, name: &'static str, now: i64) {
        let attempt = self.attempts.get_mut(&entrant(game)).expect("they have entered");
        let (began, _) = *attempt.first_move.get_or_insert((now, name));
        let (at_ms, passed) = (game.actions.last().unwrap().at_ms, (now - began) as u64);
        assert!(at_ms <= passed + TOLERANCE_MS, "the clock says {at_ms} ms after {passed}");
        assert!(began < self.steady_since || at_ms + TOLERANCE_MS >= passed, "{at_ms} ms of {passed}");
    }

    /// A game, and so any loss, is only ever that of someone who asked for it, and nobody gets two.
    pub fn check_games(&self, games: &[StoredGame]) {
        for (place, game) in games.iter().enumerate() {
            assert!(self.attempts.contains_key(&entrant(game)), "nobody asked for this game");
            assert!(games[..place].iter().all(|other| entrant(other) != entrant(game)), "a second attempt");
            assert!(credits(&game.record).iter().all(|credit| credit.player == entrant(game).1));
        }
    }

    /// Checks the challenge as `player` has just read it.
    pub fn check(&mut self, seen: &Challenge, player: PlayerId, games: &[StoredGame], now: i64) {
        let expected = self.expected(seen.code);
        assert_eq!((seen.open, seen.seed.is_none()), (now < expected.closes_at, now < expected.closes_at));
        assert_eq!(seen.closes_at as i64, expected.closes_at / 1000);
        let game = game_of(games, seen.code, player);
        if let Some(row) = seen.own() {
            self.check_row(seen, row, player, game);
        } else {
            assert!(game.is_none(), "a game has no entry");
        }
        if let Kind::Daily(day) = self.expected(seen.code).kind {
            self.check_streak(seen, day, player, games, now);
        }
    }

    fn check_row(&mut self, seen: &Challenge, row: &Standing, player: PlayerId, game: Option<&StoredGame>) {
        let (closes_at, steady_since) = (self.expected(seen.code).closes_at, self.steady_since);
        let attempt = self.attempts.get_mut(&(seen.code, player)).expect("an entry was asked for");
        if let Some((_, name)) = attempt.first_move.filter(|_| !row.name_struck) {
            // A number can only go down, when someone who had the name first gives it up.
            let before = attempt.shown_name.replace(row.name.clone());
            assert!(row.name.starts_with(name) && before.is_none_or(|before| row.name <= before), "{row:?}");
            assert!(game.unwrap().record.seated().all(|(_, it)| it.name == name), "the record differs");
        }
        let outcome = |row: &Standing| (row.finished, row.gave_up, row.turns, row.score, row.duration_ms);
        if !seen.open {
            assert_eq!(outcome(attempt.final_row.get_or_insert(row.clone())), outcome(row));
        }
        let steady_from = attempt.first_move.map(|(at, _)| at).filter(|&at| at >= steady_since);
        let has_jump_after = |began| self.jumps.iter().any(|jump| (began..closes_at).contains(jump));
        let spans_jump = attempt.first_move.is_some_and(|(at, _)| has_jump_after(at));
        let has_cards = seen.game.rules.cards().is_some();
        let Some((game, result)) = game.and_then(|game| Some((game, game.record.result.as_ref()?))) else {
            return assert!(!(row.gave_up || row.finished && has_cards), "{row:?} has no record");
        };
        assert_eq!((row.turns, Some(row.score)), (result.turns, result.scores[0]), "{row:?}");
        let is_a_best = credits(&game.record).iter().any(|it| it.best.is_some());
        assert!(row.finished || !is_a_best, "{row:?} set a best");
        match result.reason {
            EndReason::Resigned => assert!(row.gave_up && !row.finished && !row.cut_off, "{row:?}"),
            EndReason::Closed => {
                let has_moved = game.actions.iter().any(|it| it.action != Action::Close);
                assert_eq!((row.finished, row.gave_up), (has_moved && !has_cards, false));
                // A jump of the clock adds seconds that an awake room does not see, which can use up the time.
                assert!(row.cut_off == has_moved || spans_jump && !has_cards && has_moved, "{row:?}");
                if let Some(began) = steady_from {
                    let played = (closes_at - began).max(0) as u64;
                    let times = [result.duration_ms].into_iter().chain(row.duration_ms);
                    times.for_each(|ms| assert!(ms.abs_diff(played) <= TOLERANCE_MS, "{ms} ms for {played}"));
                    self.coverage.count(if has_cards { "cards cut off" } else { "tiles cut off" });
                }
            }
            _ => assert!(
                row.finished && !row.cut_off && row.duration_ms == Some(result.duration_ms),
                "{row:?}"
            ),
        }
    }

    fn check_streak(&mut self, seen: &Challenge, day: i64, player: PlayerId, games: &[StoredGame], now: i64) {
        let ending = |day| {
            let deal = self.challenges.iter().find(|it| it.kind == Kind::Daily(day))?;
            Some(game_of(games, deal.code, player)?.record.result.as_ref()?.reason)
        };
        let before = (1..).take_while(|back| ending(day - back) == Some(EndReason::Cleared)).count() as u32;
        let streak = match (ending(day), seen.own()) {
            (Some(EndReason::Cleared), _) => before + 1,
            (None, Some(_)) if seen.open => before,
            (None, None) if self.expected(seen.code).admits(now) => before,
            _ => 0,
        };
        assert_eq!(seen.daily.as_ref().unwrap().streak, streak);
        match (before, streak) {
            (0, _) => {}
            (_, 0) => self.coverage.count("streak lost"),
            _ => self.coverage.count("streak kept"),
        }
    }
}

fn entrant(game: &StoredGame) -> (RoomCode, PlayerId) {
    (game.record.challenge.unwrap(), game.record.seated().next().unwrap().1.id)
}

pub fn game_of(games: &[StoredGame], challenge: RoomCode, player: PlayerId) -> Option<&StoredGame> {
    games.iter().find(|game| entrant(game) == (challenge, player))
}
