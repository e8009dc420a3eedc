//! Checks that a room treats its players fairly, from what is stored and from who was really there.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use flipshift_engine::{
    games::Action,
    record::{PlayerId, RoomRecord, StoredGame, credits},
};
use flipshift_protocol::{Contestant, EndReason, Phase, Snapshot};

use crate::{
    model::{self, Model},
    runner::Coverage,
};

const CLAIM_AFTER: Duration = Duration::from_secs(15);

/// The players who are connected to a seat, or are asking for one.
pub type Present = BTreeSet<PlayerId>;

#[derive(Default)]
pub struct Audit {
    models: Vec<Model>,
    rounds: Vec<Round>,
    last_online: BTreeMap<PlayerId, Duration>,
    /// Those who have asked for the next game.
    asking: BTreeSet<PlayerId>,
    pub coverage: Coverage,
}

#[derive(Default)]
struct Round {
    connected: Present,
    /// Those who had asked for it, or came to it of their own accord.
    asked: BTreeSet<PlayerId>,
    /// The seats that were shown the game while it ran.
    shown: BTreeSet<usize>,
    players: Vec<Option<PlayerId>>,
    actions: usize,
    result: Option<Vec<Contestant>>,
    is_checked: bool,
}

impl Audit {
    /// Checks what one step has stored. `by_rematch` says that the step was a request for a rematch.
    pub fn see_games(&mut self, games: &[StoredGame], present: &Present, by_rematch: bool, now: Duration) {
        for (number, game) in games.iter().enumerate() {
            if number == self.rounds.len() {
                self.models.push(Model::new(&game.record));
                self.rounds.push(Round { asked: std::mem::take(&mut self.asking), ..Round::default() });
                let has_look = game.record.settings.rules.cards().is_some_and(|it| it.look_seconds.is_some());
                if has_look && matches!(game.actions.first().map(|it| it.action), Some(Action::StandIn(..))) {
                    self.coverage.count("looks with a stand-in");
                }
                if by_rematch {
                    check_everyone_was_there_to_agree(game, present);
                }
            }
            if !self.rounds[number].is_checked {
                self.models[number].catch_up(game);
                self.rounds[number].connected.extend(present);
                self.check_game(number, game, now);
            }
        }
    }

    pub fn see_creator(&mut self, player: PlayerId) {
        self.asking.insert(player);
    }

    /// Notes a message before it is sent. `room` is the stored room at that moment.
    pub fn see_request(&mut self, player: PlayerId, kind: &str, room: &RoomRecord) {
        let seated: Vec<_> = room.seats.iter().flatten().map(|it| it.player.id).collect();
        let is_arrival = ["join", "return", "claim"].contains(&kind);
        match self.rounds.last_mut().filter(|round| room.game.is_some() && !round.is_checked) {
            Some(running) => running.asked.extend(is_arrival.then_some(player)),
            // To sit in a waiting room is to ask for its game.
            None if room.game.is_none() => self.asking.extend(seated.into_iter().chain([player])),
            None => {
                let asks = ["rematch", "add_bot"].contains(&kind) || is_arrival && !seated.contains(&player);
                self.asking.extend(asks.then_some(player));
            }
        }
    }

    pub fn see_online(&mut self, player: PlayerId, now: Duration) {
        self.last_online.insert(player, now);
    }

    fn check_game(&mut self, number: usize, game: &StoredGame, now: Duration) {
        let (round, mut count) = (&mut self.rounds[number], |what| self.coverage.count(what));
        let players: Vec<_> = game.record.players.iter().map(|it| Some(it.as_ref()?.id)).collect();
        for (before, after) in round.players.iter().zip(&players).filter(|(before, after)| before != after) {
            let last_online = before.and_then(|id| self.last_online.get(&id));
            assert!(last_online.is_none_or(|&at| now - at >= CLAIM_AFTER), "a seat went too soon");
            round.asked.extend(after);
            count("seats handed over");
        }
        round.players = players;

        let people = || game.record.seated().filter(|(_, it)| it.bot.is_none());
        let never_connected: Vec<_> = people().filter(|(_, it)| !round.connected.contains(&it.id)).collect();
        for (index, timed) in game.actions.iter().enumerate().skip(round.actions) {
            let is_out = |seat| game.actions[..index].iter().any(|it| it.action == Action::Resign(seat));
            match timed.action {
                Action::TimeOut => {
                    assert!(never_connected.iter().all(|&(seat, _)| is_out(seat)), "a clock ran too soon");
                    count("time-outs");
                }
                Action::StandIn(_, Some(_)) => count("stand-ins"),
                _ => {}
            }
        }
        round.actions = game.actions.len();

        let Some(result) = &game.record.result else { return };
        round.is_checked = true;
        for credit in credits(&game.record) {
            assert!(round.connected.contains(&credit.player), "a result went to someone who was never there");
            let has_won = result.winners.contains(&credit.seat);
            assert!(has_won || round.asked.contains(&credit.player), "someone lost without asking to play");
            assert!(credit.head_to_heads.iter().all(|it| round.connected.contains(&it.rival)));
        }
        if result.reason == EndReason::CalledOff {
            let all_saw_it = people().all(|(seat, _)| round.shown.contains(&seat));
            assert!(!all_saw_it, "all saw it, yet it is called off");
            assert!(result.winners.is_empty() && credits(&game.record).is_empty());
            count("games called off");
        } else {
            assert!(!credits(&game.record).is_empty(), "a game that counts is in nobody's history");
        }
    }

    /// Checks a view that someone was sent.
    pub fn see_view(&mut self, view: &Snapshot) {
        let normalize = |name: &str| name.to_lowercase().replace([' ', '\u{200B}'], "");
        let names: BTreeSet<_> = view.seated().map(|(_, seat)| normalize(&seat.name)).collect();
        assert_eq!(names.len(), view.seated().count(), "two names look the same");
        assert!(view.seat(view.host).is_some_and(|host| host.bot.is_none()) || names.is_empty());
        if view.phase == Phase::Waiting {
            return;
        }
        model::check(view, &self.models);
        let round = &mut self.rounds[view.round as usize - 1];
        if view.phase == Phase::Playing {
            round.shown.extend(view.you);
        } else {
            let mut lineup = view.lineup.clone();
            lineup.iter_mut().for_each(|player| player.left = false);
            assert_eq!(*round.result.get_or_insert_with(|| lineup.clone()), lineup, "a result changed");
        }
    }

    /// Checks the room while nothing is under way, with the players who are in it as players or spectators.
    pub fn see_room(&mut self, room: &RoomRecord, inside: &[(PlayerId, &Snapshot)]) {
        let seated: Vec<_> = room.seats.iter().flatten().map(|it| it.player.id).collect();
        assert_eq!(seated.iter().collect::<BTreeSet<_>>().len(), seated.len(), "someone has two seats");
        for (id, view) in inside {
            assert!(room.barred.iter().all(|barred| barred.id != *id), "someone who was removed is back");
            assert!(view.seated().all(|(_, seat)| seat.online || !seat.rematch), "an offline offer stands");
        }
        self.coverage.add("steps with someone barred", !room.barred.is_empty());
    }
}

fn check_everyone_was_there_to_agree(game: &StoredGame, present: &Present) {
    let stood_in =
        |seat| game.actions.iter().any(|it| matches!(it.action, Action::StandIn(s, _) if s == seat));
    for (seat, player) in game.record.seated().filter(|(_, it)| it.bot.is_none()) {
        assert!(present.contains(&player.id) || stood_in(seat), "a lapsed offer began a rematch");
    }
}
