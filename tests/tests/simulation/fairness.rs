//! What must hold at a table, judged from what is stored and from who was really there.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use flipshift_engine::record::{RoomRecord, StoredGame, credits};
use flipshift_protocol::{Contestant, EndReason, Phase, Snapshot};
use flipshift_server::testing::{Action, PlayerId};

use crate::referee::{self, Referee};

/// Each guest who has a seat and a window on it, or is asking for one.
pub type Present = BTreeSet<PlayerId>;

#[derive(Default)]
pub struct Fairness {
    referees: Vec<Referee>,
    rounds: Vec<Round>,
    last_online: BTreeMap<PlayerId, Duration>,
    /// How often each thing that the simulation is meant to reach has happened.
    pub tally: BTreeMap<&'static str, u64>,
}

#[derive(Default)]
struct Round {
    connected: Present,
    /// The seats that were shown the game while it ran.
    shown: BTreeSet<usize>,
    players: Vec<Option<PlayerId>>,
    actions: usize,
    result: Option<Vec<Contestant>>,
    judged: bool,
}

impl Fairness {
    /// Takes in what one step has stored. `by_rematch` says that the step was someone asking for one.
    pub fn see_games(&mut self, games: &[StoredGame], present: &Present, by_rematch: bool, now: Duration) {
        for (number, game) in games.iter().enumerate() {
            if number == self.rounds.len() {
                self.referees.push(Referee::new(&game.record));
                self.rounds.push(Round::default());
                if by_rematch {
                    check_everyone_was_there_to_agree(game, present);
                }
            }
            if !self.rounds[number].judged {
                self.referees[number].catch_up(game);
                self.rounds[number].connected.extend(present);
                self.follow(number, game, now);
            }
        }
    }

    pub fn see_online(&mut self, player: PlayerId, now: Duration) {
        self.last_online.insert(player, now);
    }

    fn follow(&mut self, number: usize, game: &StoredGame, now: Duration) {
        let (round, mut count) = (&mut self.rounds[number], |what| *self.tally.entry(what).or_default() += 1);
        let players: Vec<_> = game.record.players.iter().map(|it| Some(it.as_ref()?.id)).collect();
        for (before, _) in round.players.iter().zip(&players).filter(|(before, after)| before != after) {
            let last_online = before.and_then(|id| self.last_online.get(&id));
            assert!(
                last_online.is_none_or(|&at| now - at >= Duration::from_secs(15)),
                "a seat went too soon"
            );
            count("seats handed over");
        }
        round.players = players;

        let people = || game.record.seated().filter(|(_, it)| it.bot.is_none());
        let strangers_to_it: Vec<_> = people().filter(|(_, it)| !round.connected.contains(&it.id)).collect();
        for (index, timed) in game.actions.iter().enumerate().skip(round.actions) {
            let is_out = |seat| game.actions[..index].iter().any(|it| it.action == Action::Resign(seat));
            match timed.action {
                Action::TimeOut => {
                    assert!(strangers_to_it.iter().all(|&(seat, _)| is_out(seat)), "a clock ran too soon");
                    count("time-outs");
                }
                Action::StandIn(_, Some(_)) => count("stand-ins"),
                _ => {}
            }
        }
        round.actions = game.actions.len();

        let Some(result) = &game.record.result else { return };
        round.judged = true;
        for credit in credits(&game.record) {
            assert!(round.connected.contains(&credit.player), "a result went to someone who was never there");
            assert!(credit.meetings.iter().all(|it| round.connected.contains(&it.rival)));
        }
        if result.reason == EndReason::CalledOff {
            assert!(
                people().any(|(seat, _)| !round.shown.contains(&seat)),
                "a game that all saw was called off"
            );
            assert!(result.winners.is_empty() && credits(&game.record).is_empty());
            count("games called off");
        } else {
            assert!(!credits(&game.record).is_empty(), "a game that counts is in nobody's history");
        }
    }

    /// Takes in a view that someone was sent.
    pub fn see_view(&mut self, view: &Snapshot) {
        let likeness = |name: &str| name.to_lowercase().replace([' ', '\u{200B}'], "");
        let names: BTreeSet<_> = view.seated().map(|(_, seat)| likeness(&seat.name)).collect();
        assert_eq!(names.len(), view.seated().count(), "two names look the same");
        assert!(view.seat(view.host).is_some_and(|host| host.bot.is_none()) || names.is_empty());
        if view.phase == Phase::Waiting {
            return;
        }
        referee::check(view, &self.referees);
        let round = &mut self.rounds[view.round as usize - 1];
        if view.phase == Phase::Playing {
            round.shown.extend(view.you);
        } else {
            let mut lineup = view.lineup.clone();
            lineup.iter_mut().for_each(|player| player.left = false);
            assert_eq!(*round.result.get_or_insert_with(|| lineup.clone()), lineup, "a result changed");
        }
    }

    /// Checks the room while nothing is under way, with the guests who are in it as players or spectators.
    pub fn see_room(&mut self, room: &RoomRecord, inside: &[(PlayerId, &Snapshot)]) {
        let seated: Vec<_> = room.seats.iter().flatten().map(|it| it.player.id).collect();
        assert_eq!(seated.iter().collect::<BTreeSet<_>>().len(), seated.len(), "someone has two seats");
        for (id, view) in inside {
            assert!(room.barred.iter().all(|barred| barred.id != *id), "someone who was removed is back");
            assert!(
                view.seated().all(|(_, seat)| seat.online || !seat.rematch),
                "an offer has outlived its maker"
            );
        }
        *self.tally.entry("steps with someone barred").or_default() += u64::from(!room.barred.is_empty());
    }
}

fn check_everyone_was_there_to_agree(game: &StoredGame, present: &Present) {
    let stood_in =
        |seat| game.actions.iter().any(|it| matches!(it.action, Action::StandIn(s, _) if s == seat));
    for (seat, player) in game.record.seated().filter(|(_, it)| it.bot.is_none()) {
        assert!(
            present.contains(&player.id) || stood_in(seat),
            "a rematch began on an offer that had lapsed"
        );
    }
}
