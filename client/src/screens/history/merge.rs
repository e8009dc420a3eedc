//! Makes one list of a server's games and the device's, with each game once.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use flipshift_page_messages::Handover;
use flipshift_protocol::{Best, Ending, GameId, GameSummary, Rules};

use crate::words::games;

pub type Game = Arc<(GameSummary, Ending)>;

/// The latest game comes first.
#[derive(Default)]
pub struct Played {
    pub games: Vec<Game>,
    pub bests: Vec<Best>,
    /// No more pages are to come.
    pub is_whole: bool,
}

/// The key is a game's id on the device.
pub type Handovers = HashMap<GameId, Handover>;

pub struct Sources<'a> {
    pub server: Option<&'a Played>,
    pub device: Option<&'a Played>,
    pub handovers: &'a Handovers,
}

pub struct Listed<T> {
    pub item: T,
    pub is_on_server: bool,
    /// Its id on the device, if that has it.
    pub here: Option<GameId>,
}

impl Sources<'_> {
    pub fn games(&self) -> Vec<Listed<Game>> {
        let [on_server, on_device] = [self.server, self.device].map(|it| it.map_or(&[][..], |it| &it.games));
        let ids: HashSet<_> = on_server.iter().map(|it| it.0.id).collect();
        // The server may have a game whose receipt has yet to come.
        let traits = |game: &GameSummary| (game.ended_at, game.duration_ms, game.turns);
        let taken: HashSet<_> =
            on_server.iter().filter(|it| it.0.on_device).map(|it| traits(&it.0)).collect();
        let may_follow = self.server.is_some_and(|it| !it.is_whole);
        let is_only_here = |it: &&Game| match self.handovers.get(&it.0.id) {
            None => false,
            Some(Handover::Sent(id)) => !ids.contains(id) && !may_follow,
            Some(_) => !taken.contains(&traits(&it.0)),
        };
        let (mut only_here, copies) = (on_device.iter().filter(is_only_here).peekable(), self.copies());
        let of_device =
            |item: &Game| Listed { item: item.clone(), is_on_server: false, here: Some(item.0.id) };
        let mut all = Vec::new();
        for item in on_server {
            let later = std::iter::from_fn(|| only_here.next_if(|it| it.0.ended_at >= item.0.ended_at));
            all.extend(later.map(of_device));
            all.push(Listed {
                item: item.clone(),
                is_on_server: true,
                here: copies.get(&item.0.id).copied(),
            });
        }
        all.extend(only_here.map(of_device));
        all
    }

    /// Of two results on the same board, the better one stays.
    pub fn bests(&self) -> Vec<Listed<Best>> {
        let [on_server, on_device] = [self.server, self.device].map(|it| it.map_or(&[][..], |it| &it.bests));
        let (board, copies) = (|it: &Best| (it.game.rules.mode(), games::summary(&it.game)), self.copies());
        let of_server = |item: &Best| Listed {
            item: item.clone(),
            is_on_server: true,
            here: copies.get(&item.id).copied(),
        };
        let mut all: Vec<_> = on_server.iter().map(of_server).collect();
        for item in on_device {
            let listed = Listed { item: item.clone(), is_on_server: false, here: Some(item.id) };
            match all.iter_mut().find(|it| it.is_on_server && board(&it.item) == board(item)) {
                Some(known) if beats(item, &known.item) => *known = listed,
                Some(_) => {}
                None => all.push(listed),
            }
        }
        all
    }

    /// The device's id for each id that the server has given.
    fn copies(&self) -> HashMap<GameId, GameId> {
        let sent = |(&here, handover): (&GameId, &Handover)| match handover {
            Handover::Sent(there) => Some((*there, here)),
            _ => None,
        };
        self.handovers.iter().filter_map(sent).collect()
    }
}

fn beats(one: &Best, other: &Best) -> bool {
    match one.game.rules {
        Rules::Twenty48(_) => one.score > other.score,
        _ => (one.turns, one.duration_ms) < (other.turns, other.duration_ms),
    }
}

#[cfg(test)]
mod tests {
    use flipshift_protocol::{EndReason, Settings};

    use super::*;

    fn id(number: u64) -> GameId {
        GameId(u128::from(number).to_be_bytes())
    }

    /// Each game is its id and when it ended.
    fn played(games: &[(u64, u64)], is_whole: bool) -> Played {
        let game = |&(number, ended_at)| {
            let (id, game) = (id(number), Settings::new(Rules::Memory(Default::default())));
            let (players, winners, on_device) = (Vec::new(), Vec::new(), true);
            let summary = GameSummary {
                id,
                game,
                ended_at,
                players,
                you: 0,
                winners,
                turns: 1,
                duration_ms: 1,
                on_device,
            };
            Arc::new((summary, Ending { id, reason: EndReason::Unknown, lineup: Vec::new() }))
        };
        Played { games: games.iter().map(game).collect(), bests: Vec::new(), is_whole }
    }

    #[test]
    fn each_game_is_listed_once_whatever_has_been_handed_over() {
        let device = played(&[(1, 90), (2, 80), (3, 70), (4, 50), (5, 30)], true);
        let fates = [
            Handover::Pending,
            Handover::Pending,
            Handover::Sent(id(13)),
            Handover::Kept,
            Handover::Sent(id(15)),
        ];
        let handovers: Handovers = (1..).map(id).zip(fates).collect();
        let listed = |server: Option<&Played>| -> Vec<_> {
            let sources = Sources { server, device: Some(&device), handovers: &handovers };
            sources.games().iter().map(|it| (it.item.0.id.0[15], it.here.map(|id| id.0[15]))).collect()
        };
        assert_eq!(listed(None), [1, 2, 3, 4, 5].map(|it| (it, Some(it))));
        let on_server = [(12, 80), (13, 70), (20, 60)];
        let so_far = [(1, Some(1)), (12, None), (13, Some(3)), (20, None), (4, Some(4))];
        assert_eq!(listed(Some(&played(&on_server, false))), so_far);
        let with_lost = [&so_far[..], &[(5, Some(5))]].concat();
        assert_eq!(listed(Some(&played(&on_server, true))), with_lost, "the server has lost the last");
    }
}
