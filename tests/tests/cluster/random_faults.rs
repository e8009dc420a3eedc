//! Three nodes run a hundred rooms of every mode, played through the client's own link, while faults strike.

use std::{cell::Cell, collections::BTreeMap, env};

use flipshift_engine::games::Action;
use flipshift_link::{Goal, LinkTiming, Output, Play};
use flipshift_load::LoadClient;
use flipshift_protocol::{Event, GameId, Phase, Record, RoomMessage, Setup, Snapshot};
use flipshift_tests::{action_of, legal_move, settings};
use tokio::time::{Instant, sleep_until, timeout};

use crate::support::*;

const ROOMS: usize = 100;

/// Keeps the rooms from using all of the machine while the faults take their time.
const TIME_BETWEEN_MOVES: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug)]
enum Failure {
    Kill,
    Freeze,
    RollingRestart,
    CutOff,
    DatabaseRestart,
}

#[derive(Default)]
struct Room {
    /// The move that players were told of at each `ply`.
    told: BTreeMap<u64, Event>,
    /// The game of each round.
    games: BTreeMap<u32, GameId>,
}

fn is_move(event: &Event) -> bool {
    matches!(event, Event::Flipped { .. } | Event::Shifted { .. })
}

impl Room {
    /// Takes in the player's news. `seen` is the latest `ply` that they were shown.
    async fn follow(&mut self, player: &mut LoadClient, seen: &mut u64) {
        while let Some(news) = player.next_event().await {
            assert!(!matches!(news, Output::Ended(_)), "a player lost their seat: {news:?}");
            let view = player.link.view().unwrap();
            assert!(view.ply >= std::mem::replace(seen, view.ply), "a player was shown an earlier ply");
            self.games.extend(view.game_id.map(|id| (view.round, id)));
            if let Output::Events(events) = news
                && let Some(event) = events.into_iter().find(is_move)
            {
                assert_eq!(*self.told.entry(view.ply - 1).or_insert(event.clone()), event);
            }
        }
    }

    /// Plays game after game, and one more after the faults, because a rematch may be on its way by then.
    async fn play(mut players: [LoadClient; 2], mut rng: Rng, ply: &Cell<u64>, calm: &Cell<bool>) -> Self {
        let (mut room, mut seen, mut act_at) = (Self::default(), [0; 2], Instant::now());
        let mut last_round = None;
        loop {
            if calm.get() && last_round.is_none() {
                last_round = players.iter().map(|player| player.link.view().unwrap().round + 1).max();
            }
            let act = calm.get() || Instant::now() >= act_at;
            for (player, seen) in players.iter_mut().zip(&mut seen) {
                room.follow(player, seen).await;
                if act {
                    take_turn(player, &mut rng, last_round);
                    room.follow(player, seen).await;
                }
            }
            act_at = if act { Instant::now() + TIME_BETWEEN_MOVES } else { act_at };
            ply.set(seen[0].min(seen[1]));
            let is_last = |view: &Snapshot| view.phase == Phase::Finished && Some(view.round) == last_round;
            if players.iter().all(|player| player.view().is_some_and(is_last)) {
                return room;
            }
            let [host, guest] = &mut players;
            tokio::select! {
                () = host.listen() => {}
                () = guest.listen() => {}
                () = sleep_until(act_at) => {}
            }
        }
    }

    async fn assert_recorded(&self, node: SocketAddr) {
        let mut recorded = Vec::new();
        for id in self.games.values() {
            let record: Record = node.record(*id).await.parse();
            flipshift_server::verify(&record).unwrap();
            recorded.extend(record.steps.into_iter().flat_map(|step| step.events).filter(is_move));
        }
        for (&ply, told) in &self.told {
            assert_eq!(recorded.get(ply as usize), Some(told), "at ply {ply}");
        }
    }
}

fn take_turn(player: &mut LoadClient, rng: &mut Rng, last_round: Option<u32>) {
    let Some(view) = player.view() else { return };
    let asked = view.you.and_then(|you| view.seat(you)).unwrap().rematch;
    if view.phase == Phase::Finished && Some(view.round) != last_round && !asked {
        return player.request(RoomMessage::Rematch);
    }
    let play = match legal_move(view, rng).filter(|_| view.turn == view.you).as_ref().and_then(action_of) {
        Some(Action::Flip(cell)) => Play::Flip(cell),
        Some(Action::Shift(dir)) => Play::Shift(dir),
        _ => return,
    };
    player.link.play(play, player.now());
}

async fn open(number: usize, nodes: [SocketAddr; 3], rng: &mut Rng) -> [LoadClient; 2] {
    let game =
        settings(json!({"mode": MODES[number % 3], "pairs": 4, "size": 3, "reveal_ms": number % 2 * 20}));
    // Some give up on a node that is only frozen, and leave joins behind that it may still carry out.
    let [quiet, patience] = [2, 3].map(Duration::from_secs);
    let hasty = LinkTiming { quiet, patience, ..LinkTiming::default() };
    let timing = if number.is_multiple_of(4) { hasty } else { LinkTiming::default() };
    let mut seat = async |goal| {
        let mut nodes = nodes.to_vec();
        rng.shuffle(&mut nodes);
        LoadClient::new(goal, None, nodes, timing).seated().await.unwrap()
    };
    let host = seat(Goal::Create(Setup::new(&game, 2))).await;
    let guest = seat(Goal::Join(host.view().unwrap().room)).await;
    [host, guest]
}

async fn inject(fault: Failure, cluster: &mut Cluster<3>, victim: usize) {
    match fault {
        Failure::Kill => {
            cluster.nodes[victim].kill();
            cluster.until_leases_are(2).await;
            cluster.nodes[victim].start().await;
        }
        Failure::Freeze => {
            cluster.nodes[victim].signal("STOP");
            cluster.until_rooms_leave(victim).await;
            cluster.nodes[victim].signal("CONT");
        }
        Failure::RollingRestart => {
            for node in &mut cluster.nodes {
                node.terminate().await;
                node.start().await;
            }
        }
        Failure::CutOff => {
            cluster.nodes[victim].proxy.pause();
            cluster.until_rooms_leave(victim).await;
            cluster.nodes[victim].proxy.resume().await;
        }
        Failure::DatabaseRestart => {
            cluster.postgres.stop();
            cluster.nodes[victim].until_health_is(503).await;
            cluster.postgres.start_again();
        }
    }
}

#[tokio::test]
async fn every_move_that_was_told_is_in_the_record_and_every_game_finishes() {
    let number = |name, default| env::var(name).map_or(default, |text| text.parse().unwrap());
    let (rounds, seed) = (number("FLIPSHIFT_SOAK_ROUNDS", 1), number("FLIPSHIFT_SOAK_SEED", 1));
    let (mut cluster, mut rng) = (Cluster::<3>::start(&["--no-rate-limits"]).await, Rng::with_seed(seed));
    let mut rooms = Vec::new();
    for number in 0..ROOMS {
        rooms.push((open(number, cluster.addresses(), &mut rng).await, rng.fork()));
    }

    let (plies, calm) = (vec![Cell::new(0); ROOMS], Cell::new(false));
    let play =
        rooms.into_iter().zip(&plies).map(|((players, rng), ply)| Room::play(players, rng, ply, &calm));
    let faults = async {
        use Failure::{CutOff, DatabaseRestart, Freeze, Kill, RollingRestart};
        let mut faults = [Kill, Freeze, RollingRestart, CutOff, DatabaseRestart].repeat(rounds as usize);
        rng.shuffle(&mut faults);
        for fault in faults {
            let (before, began) = (plies.clone(), Instant::now());
            let moves = rng.u64(1..4);
            let moved_on =
                || plies.iter().zip(&before).all(|(now, before)| now.get() >= before.get() + moves);
            eventually("every room has moved on", async || moved_on()).await;
            println!("Every room moved within {:.1?}. Next: {fault:?}", began.elapsed());
            inject(fault, &mut cluster, rng.usize(..3)).await;
        }
        calm.set(true);
    };
    let played =
        timeout(PATIENCE * 5 * rounds as u32, async { tokio::join!(join_all(play), faults).0 }).await;

    let rooms = played.expect("every game finishes");
    for room in &rooms {
        room.assert_recorded(cluster.nodes[0].address).await;
    }
    assert_eq!(cluster.postgres.sql("SELECT count(*) FROM games WHERE result IS NULL"), "0");
    let [moves, games] =
        rooms.iter().fold([0; 2], |[moves, games], it| [moves + it.told.len(), games + it.games.len()]);
    println!("{moves} moves in {games} games were told, and are in the records");
}
