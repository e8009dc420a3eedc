//! How a game ended, for one reader. It is told from the game's own players, whoever is seated now.

use flipshift_protocol::{
    Contestant, EndReason, Ending, Exit, GameSummary, Points, Rules, SeatIndex, Snapshot,
};

use super::{counted, listed, minutes};

pub struct Outcome {
    rules: Rules,
    /// The winners first, and then by score.
    pub lineup: Vec<Contestant>,
    /// An older server's history does not say.
    reason: Option<EndReason>,
    turns: u64,
    duration_ms: u64,
    /// The reader's seat in this game, if they played in it and have the screen to themselves.
    you: Option<SeatIndex>,
}

/// Such as "Bo resigned" or "You were removed". `many` is also for "You".
pub fn exit(who: &str, many: bool, exit: Exit) -> String {
    let what = match exit {
        Exit::TimedOut => "ran out of time",
        Exit::Removed if many => "were removed",
        Exit::Removed => "was removed",
        _ => "resigned",
    };
    format!("{who} {what}")
}

/// A tag for a player who is out of the game or the room.
pub fn whereabouts(player: &Contestant) -> Option<&'static str> {
    match player.exit() {
        Some(Exit::TimedOut) => Some("Out of time"),
        Some(Exit::Removed) => Some("Removed"),
        _ if player.left => Some("Left"),
        exit => exit.map(|_| "Resigned"),
    }
}

impl Outcome {
    /// `seat` is where the reader sits now, which may have been someone else's seat in the game.
    pub fn of_room(view: &Snapshot, seat: Option<SeatIndex>) -> Self {
        let lineup = view.contestants();
        let you = seat.filter(|&seat| lineup.iter().any(|player| player.seat == seat && !player.left));
        let (rules, duration_ms) = (view.game.rules.clone(), view.duration_ms.unwrap_or_default());
        Self { rules, lineup: ranked(lineup), reason: view.reason, turns: view.turns, duration_ms, you }
    }

    pub fn of_history(game: &GameSummary, ending: Option<&Ending>) -> Self {
        let from_scores = game.players.iter().map(|player| {
            let mut contestant = Contestant::new(player.seat, player.name.clone(), player.bot);
            (contestant.score, contestant.winner) = (player.score, game.winners.contains(&player.seat));
            contestant
        });
        Self {
            rules: game.game.rules.clone(),
            lineup: ranked(ending.map_or_else(|| from_scores.collect(), |ending| ending.lineup.clone())),
            reason: ending.map(|ending| ending.reason),
            turns: game.turns,
            duration_ms: game.duration_ms,
            you: Some(game.you),
        }
    }

    pub fn winners(&self) -> Vec<&Contestant> {
        self.lineup.iter().filter(|player| player.winner).collect()
    }

    /// The score of a game of 2048 that the reader played alone, from a random start to its end.
    pub fn earned_alone(&self) -> Option<(u8, Points)> {
        let (Rules::Twenty48(tiles), [player]) = (&self.rules, &self.lineup[..]) else { return None };
        let counts = self.is_you(player)
            && player.winner
            && player.score > 0
            && tiles.start.is_none()
            && tiles.minutes.is_none();
        counts.then_some((tiles.size, player.score))
    }

    /// The result's heading.
    pub fn verdict(&self) -> String {
        match (&self.lineup[..], &self.winners()[..], self.reason) {
            (_, _, Some(EndReason::CalledOff)) => "Game called off",
            (_, _, Some(EndReason::TimeUp)) => "Time is up",
            (_, _, Some(EndReason::Closed)) => "The challenge closed",
            ([_], _, Some(EndReason::TooLong)) => "That is the longest game",
            ([player], [], _) if player.exit() == Some(Exit::TimedOut) => "Out of time",
            ([_], [], _) => "Given up",
            (_, [], _) => "Game over",
            ([_], _, Some(EndReason::Cleared)) => "All pairs found!",
            ([_], _, Some(EndReason::Locked)) => "No more moves",
            (_, [winner], _) if self.is_you(winner) => "You win!",
            (_, [winner], _) => return format!("{} wins!", winner.name),
            _ => "It's a tie!",
        }
        .to_owned()
    }

    /// The lines under the heading. `best` is the reader's best score on a board of this size.
    pub fn summary(&self, best: Option<Points>) -> String {
        if self.reason == Some(EndReason::CalledOff) {
            return "One of its players never saw it, so it does not count.".to_owned();
        }
        let winners = self.winners();
        let shared = (2..self.lineup.len()).contains(&winners.len());
        let effort = match &self.lineup[..] {
            [player] if self.has_tiles() => {
                format!("{} in {}", counted(player.score, "point"), self.length())
            }
            _ => format!("{} in {}", self.length(), minutes(self.duration_ms)),
        };
        let record = self.earned_alone().map(|(_, score)| match best.filter(|&best| best > score) {
            Some(best) => format!("Your best is {best}."),
            None => "Your best yet!".to_owned(),
        });
        let too_long = "The game reached its greatest length, so the score decides.";
        let sentences = [
            shared.then(|| format!("{} share the win.", self.names(&winners))),
            self.exits().filter(|_| self.lineup.len() > 1).map(|exits| exits + "."),
            (self.reason == Some(EndReason::TooLong)).then(|| too_long.to_owned()),
            Some(effort + "."),
            record,
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// The game in one line of the reader's history.
    pub fn headline(&self) -> String {
        let (ours, others): (Vec<_>, Vec<_>) = self.lineup.iter().partition(|player| self.is_you(player));
        let Some(&you) = ours.first() else { return self.verdict() };
        let against = listed(others.iter().map(|player| player.name.as_str()));
        if others.is_empty() {
            let done = if self.has_tiles() { counted(you.score, "point") } else { self.length() };
            return match you.winner || self.reason == Some(EndReason::TooLong) {
                true => format!("{done} alone"),
                false => format!("{} after {done}", self.verdict()),
            };
        }
        let verb = match self.winners().len() {
            _ if !you.winner => "Lost",
            1 => "Won",
            _ => "Tied",
        };
        let top = self.lineup.iter().map(|player| player.score).max();
        let went_by_score = self.lineup.iter().all(|player| player.winner == (Some(player.score) == top));
        let scores: Vec<_> = ours.iter().chain(&others).map(|player| player.score.to_string()).collect();
        match (you.exit(), self.exits()) {
            (Some(how), _) => format!("{} against {against}", exit("You", true, how)),
            (None, Some(exits)) if you.winner && self.reason == Some(EndReason::Resigned) => {
                format!("Won: {exits}")
            }
            (None, Some(exits)) => format!("{verb} {} against {against}. {exits}", scores.join("–")),
            (None, None) if went_by_score => format!("{verb} {} against {against}", scores.join("–")),
            (None, None) => format!("{verb} against {against}"),
        }
    }

    /// Who went out before the end, and how.
    fn exits(&self) -> Option<String> {
        let sentence = |how| {
            let who: Vec<_> = self.lineup.iter().filter(|player| player.exit() == Some(how)).collect();
            let many = who.len() > 1 || who.iter().any(|player| self.is_you(player));
            (!who.is_empty()).then(|| exit(&self.names(&who), many, how))
        };
        let all: Vec<_> =
            [Exit::Resigned, Exit::TimedOut, Exit::Removed].into_iter().filter_map(sentence).collect();
        (!all.is_empty()).then(|| all.join(". "))
    }

    /// They begin a sentence, so the reader comes first.
    fn names(&self, players: &[&Contestant]) -> String {
        let you = players.iter().any(|player| self.is_you(player)).then_some("You");
        let others = players.iter().filter(|player| !self.is_you(player)).map(|player| player.name.as_str());
        listed(you.into_iter().chain(others))
    }

    fn length(&self) -> String {
        counted(self.turns, if self.has_tiles() { "move" } else { "turn" })
    }

    fn has_tiles(&self) -> bool {
        matches!(self.rules, Rules::Twenty48(_))
    }

    fn is_you(&self, player: &Contestant) -> bool {
        self.you == Some(player.seat)
    }
}

fn ranked(mut lineup: Vec<Contestant>) -> Vec<Contestant> {
    lineup.sort_by_key(|player| (!player.winner, player.resigned, std::cmp::Reverse(player.score)));
    lineup
}
