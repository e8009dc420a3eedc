//! How a game ended, for one reader. It is told from the game's own players, whoever is seated now.

use flipshift_protocol::{
    Contestant, EndReason, Ending, Exit, GameSummary, Points, Rules, Seat, SeatIndex, Settings, Snapshot,
};

use super::{challenges::against_par, listed, matches, minutes, sentence, sentences, tags};
use crate::platform::sort_by_key;

pub struct Outcome {
    game: Settings,
    /// A team's par, or its best before this game.
    to_beat: Option<u64>,
    /// The winners come first, and the rest by score.
    pub lineup: Vec<Contestant>,
    reason: Option<EndReason>,
    turns: u64,
    duration_ms: u64,
    /// The reader's seat in this game, if they played in it and have the screen to themselves.
    you: Option<SeatIndex>,
    wins_match: bool,
    /// How the match stands, if the game is a part of one.
    pub match_standing: Option<String>,
}

/// What kind of ending a game has for those at this screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Win,
    Loss,
    Tie,
    Team,
    /// Nobody won, or a game alone fell short of its player's best.
    Quiet,
}

/// The selector by which a message picks its wording.
fn how(exit: Exit) -> &'static str {
    match exit {
        Exit::TimedOut => "timed_out",
        Exit::Removed => "removed",
        _ => "resigned",
    }
}

/// Such as "Bo resigned", or with no `name`, "You resigned".
pub fn exit(name: Option<&str>, exit: Exit) -> String {
    match name {
        Some(name) => t!("exit", name = super::player(name), how = how(exit)),
        None => t!("exit-you", how = how(exit)),
    }
}

/// A tag for a player who is out of the game or the room.
pub fn whereabouts(player: &Contestant) -> Option<String> {
    match player.exit() {
        Some(Exit::TimedOut) => Some(t!("out-of-time")),
        Some(Exit::Removed) => Some(t!("removed")),
        _ if player.left => Some(t!("left")),
        exit => exit.map(|_| t!("resigned")),
    }
}

/// A player's series score, in which a tie is not called a win.
pub fn series(seat: &Seat) -> Option<String> {
    let wins = seat.wins.saturating_sub(seat.ties);
    let ties = (seat.ties > 0).then(|| t!("ties", ties = seat.ties));
    (seat.wins > 0).then(|| tags([(wins > 0).then(|| t!("wins", wins = wins)), ties]))
}

fn names(players: &[&Contestant]) -> String {
    listed(players.iter().map(|player| player.name.as_str()))
}

impl Outcome {
    /// `seat` is where the reader sits now, which may have been someone else's seat in the game.
    pub fn of_room(view: &Snapshot, seat: Option<SeatIndex>) -> Self {
        let lineup = view.contestants();
        let you = seat.filter(|&seat| lineup.iter().any(|player| player.seat == seat && !player.left));
        let &Snapshot { to_beat, reason, turns, .. } = view;
        let duration_ms = view.duration_ms.unwrap_or_default();
        let wins_match = view.match_winner().is_some() && !view.lineup.is_empty();
        let (game, lineup, match_standing) =
            (view.game.clone(), ranked(lineup), matches::standing(view, you));
        Self { game, to_beat, lineup, reason, turns, duration_ms, you, wins_match, match_standing }
    }

    pub fn of_history(game: &GameSummary, ending: &Ending) -> Self {
        let &GameSummary { turns, duration_ms, you, .. } = game;
        let (lineup, reason) = (ranked(ending.lineup.clone()), Some(ending.reason));
        Self {
            game: game.game.clone(),
            to_beat: None,
            lineup,
            reason,
            turns,
            duration_ms,
            you: Some(you),
            wins_match: false,
            match_standing: None,
        }
    }

    pub fn winners(&self) -> Vec<&Contestant> {
        self.lineup.iter().filter(|player| player.winner).collect()
    }

    /// The score of a game of 2048 that the reader played alone, from a random start to its end, with no undo.
    pub fn earned_alone(&self) -> Option<(u8, Points)> {
        let (Rules::Twenty48(tiles), [player]) = (&self.game.rules, &self.lineup[..]) else { return None };
        let is_plain = tiles.start.is_none() && tiles.minutes.is_none() && !tiles.undo;
        let counts = is_plain && self.is_you(player) && player.winner && player.score > 0;
        counts.then_some((tiles.size, player.score))
    }

    /// `local` are the seats at this screen, and `best` is as for [`Self::summary`]. A spectator cheers the winner.
    pub fn mood(&self, local: &[SeatIndex], best: Option<Points>) -> Mood {
        let ours: Vec<_> = self.lineup.iter().filter(|it| !it.left && local.contains(&it.seat)).collect();
        match self.winners().len() {
            0 => Mood::Quiet,
            _ if self.earned_alone().is_some_and(|(_, score)| Some(score) < best) => Mood::Quiet,
            _ if !ours.is_empty() && ours.iter().all(|player| !player.winner) => Mood::Loss,
            _ if self.game.is_together() && self.lineup.len() > 1 => Mood::Team,
            1 => Mood::Win,
            _ => Mood::Tie,
        }
    }

    /// The result's heading.
    pub fn verdict(&self) -> String {
        match (&self.lineup[..], &self.winners()[..], self.reason) {
            (_, _, Some(EndReason::CalledOff)) => t!("verdict-called-off"),
            (_, _, Some(EndReason::TimeUp)) => t!("verdict-time-up"),
            (_, _, Some(EndReason::Closed)) => t!("verdict-closed"),
            ([_], _, Some(EndReason::TooLong)) => t!("verdict-longest"),
            ([player], [], _) if player.exit() == Some(Exit::TimedOut) => t!("out-of-time"),
            ([_], [], _) => t!("verdict-given-up"),
            (_, [], _) => t!("verdict-over"),
            ([_], _, Some(EndReason::Cleared)) => t!("verdict-cleared"),
            ([_], _, Some(EndReason::Locked)) => t!("verdict-locked"),
            _ if self.game.is_together() => t!("verdict-together"),
            (_, [winner], _) if self.wins_match && self.is_you(winner) => t!("verdict-you-win-match"),
            (_, [winner], _) if self.wins_match => {
                t!("verdict-wins-match", name = super::player(&winner.name))
            }
            (_, [winner], _) if self.is_you(winner) => t!("verdict-you-win"),
            (_, [winner], _) => t!("verdict-wins", name = super::player(&winner.name)),
            _ => t!("verdict-tie"),
        }
    }

    /// The heading and how the match stands, to be said aloud.
    pub fn spoken(&self) -> String {
        sentences([Some(self.verdict()), self.match_standing.clone()])
    }

    /// The lines under the heading. `best` is the reader's best score on a board of this size, or their team's
    /// fewest turns before this game.
    pub fn summary(&self, best: Option<Points>) -> String {
        if self.reason == Some(EndReason::CalledOff) {
            return t!("called-off-detail");
        }
        let effort = match &self.lineup[..] {
            [player] if self.has_tiles() => t!("effort-points", points = player.score, moves = self.turns),
            _ if self.has_tiles() => t!("effort-moves", moves = self.turns, time = minutes(self.duration_ms)),
            _ => t!("effort-turns", turns = self.turns, time = minutes(self.duration_ms)),
        };
        let record = self.earned_alone().map(|(_, score)| match best.filter(|&best| best > score) {
            Some(best) => t!("your-best-is", score = best),
            None => t!("your-best-yet"),
        });
        sentences([
            self.shared_win(),
            self.exits().filter(|_| self.lineup.len() > 1).map(sentence),
            (self.reason == Some(EndReason::TooLong)).then(|| t!("too-long-detail")),
            Some(effort),
            record,
            self.against_goal(best),
        ])
    }

    fn shared_win(&self) -> Option<String> {
        let winners = self.winners();
        let others: Vec<_> = winners.iter().copied().filter(|player| !self.is_you(player)).collect();
        let is_shared = (2..self.lineup.len()).contains(&winners.len()) && !self.game.is_together();
        is_shared.then(|| match others.len() < winners.len() {
            true => t!("share-win-you", names = names(&others), count = others.len()),
            false => t!("share-win", names = names(&others)),
        })
    }

    /// How a team has done against par, or against its best.
    fn against_goal(&self, best: Option<u64>) -> Option<String> {
        let cards =
            self.game.rules.cards().filter(|it| it.together && self.reason == Some(EndReason::Cleared))?;
        // With nothing to compare it with, nothing is claimed.
        Some(match self.to_beat.into_iter().chain(best).min()? {
            par if cards.duplicate => against_par(self.turns, par),
            best if best <= self.turns => t!("team-best-is", turns = best),
            _ => t!("your-best-yet"),
        })
    }

    /// The game in one line of the reader's history.
    pub fn headline(&self) -> String {
        let (ours, others): (Vec<_>, Vec<_>) = self.lineup.iter().partition(|player| self.is_you(player));
        let Some(&you) = ours.first() else { return self.verdict() };
        if others.is_empty() {
            return self.headline_alone(you);
        }
        if self.game.is_together() {
            return match you.winner {
                true => t!("headline-together", turns = self.turns, names = names(&others)),
                false => t!("headline-together-given-up", names = names(&others)),
            };
        }
        let result = match self.winners().len() {
            _ if !you.winner => "lost",
            1 => "won",
            _ => "tied",
        };
        let top = self.lineup.iter().map(|player| player.score).max();
        let went_by_score = self.lineup.iter().all(|player| player.winner == (Some(player.score) == top));
        let scores: Vec<_> = ours.iter().chain(&others).map(|player| player.score.to_string()).collect();
        let with_scores =
            t!("headline-scores", result = result, scores = scores.join("–"), names = names(&others));
        match (you.exit(), self.exits()) {
            (Some(exit), _) => t!("headline-exit", how = how(exit), names = names(&others)),
            (None, Some(exits)) if you.winner && self.reason == Some(EndReason::Resigned) => {
                t!("headline-won-by-exit", exits = exits)
            }
            (None, Some(exits)) => sentences([sentence(with_scores), exits]),
            (None, None) if went_by_score => with_scores,
            (None, None) => t!("headline", result = result, names = names(&others)),
        }
    }

    fn headline_alone(&self, you: &Contestant) -> String {
        let how = match you.exit() {
            _ if self.reason == Some(EndReason::Closed) => "closed",
            Some(Exit::TimedOut) => "timed_out",
            _ => "given_up",
        };
        match (self.has_tiles(), you.winner || self.reason == Some(EndReason::TooLong)) {
            (true, true) => t!("headline-points-alone", points = you.score),
            (false, true) => t!("headline-turns-alone", turns = self.turns),
            (true, false) => t!("headline-points-stopped", how = how, points = you.score),
            (false, false) => t!("headline-turns-stopped", how = how, turns = self.turns),
        }
    }

    /// Who went out before the end, and how. The last sentence has no full stop.
    fn exits(&self) -> Option<String> {
        let told = |it: &Contestant| Some(exit((!self.is_you(it)).then_some(&it.name), it.exit()?));
        let each = self.lineup.iter().filter_map(told);
        each.reduce(|first, second| sentences([sentence(first), second]))
    }

    fn has_tiles(&self) -> bool {
        matches!(self.game.rules, Rules::Twenty48(_))
    }

    fn is_you(&self, player: &Contestant) -> bool {
        self.you == Some(player.seat)
    }
}

fn ranked(mut lineup: Vec<Contestant>) -> Vec<Contestant> {
    sort_by_key(&mut lineup, |player| (!player.winner, player.resigned, std::cmp::Reverse(player.score)));
    lineup
}
