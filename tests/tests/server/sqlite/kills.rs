//! The real binary is killed at seeded moments while rooms of every mode play as fast as they can.

use std::collections::BTreeMap;

use flipshift_engine::games::Action;
use flipshift_protocol::{Record, Review};
use flipshift_tests::{action_of, legal_move, prelude::*};
use futures_util::SinkExt;
use tokio::sync::Semaphore;

const KILLS: usize = 50;

const ROOMS: usize = 20;

struct Room {
    players: [Client; 2],
    rng: Rng,
    /// The latest move sent for each `ply`.
    sent: BTreeMap<u64, Action>,
}

impl Room {
    /// The moves that either player has been told of.
    fn told(&self) -> u64 {
        self.players[0].view().ply.max(self.players[1].view().ply)
    }

    async fn resume(&mut self, server: SocketAddr) {
        let (told, sent) = (self.told(), self.sent.len() as u64);
        for player in &mut self.players {
            *player = player.again(server).await;
        }
        let kept = self.told();
        assert!((told..=sent).contains(&kept), "{told} told and {sent} sent, but {kept} kept");
    }

    /// Plays until the server is gone, and adds a permit to `moves` for each move.
    async fn play(&mut self, moves: &Semaphore) -> Option<()> {
        loop {
            let ply = self.told();
            for player in &mut self.players {
                while player.view().ply < ply || player.view().turn.is_none() {
                    player.try_next().await.ok()?;
                }
            }
            let mover = &mut self.players[self.players[0].view().turn?];
            let message = legal_move(mover.view(), &mut self.rng)?;
            self.sent.insert(ply, action_of(&message).expect("it is a move"));
            mover.socket.send(message.to_json().into()).await.ok()?;
            while mover.view().ply == ply {
                let answer = mover.try_next().await.ok()?;
                assert_ne!(answer["type"], "error", "{answer}");
            }
            moves.add_permits(1);
        }
    }
}

#[tokio::test]
async fn every_move_that_was_told_survives_sigkill_exactly_once() {
    let data = tempdir().unwrap();
    let start = || ServerProcess::start(data.path(), &["--no-rate-limits"]);
    let (mut server, mut rng, mut rooms) = (start(), Rng::with_seed(1), Vec::new());
    for number in 0..ROOMS {
        // These boards are so large that random play does not finish them here.
        let game = json!({"mode": MODES[number % 3], "pairs": 50, "size": 8, "reveal_ms": number % 2 * 3});
        let players = server.game(game).await;
        rooms.push(Room { players, rng: rng.fork(), sent: BTreeMap::new() });
    }
    for _ in 0..KILLS {
        let moves = Semaphore::new(0);
        let kill = async {
            moves.acquire_many(rng.u32(1..400)).await.unwrap().forget();
            drop(server);
        };
        tokio::join!(kill, join_all(rooms.iter_mut().map(|room| room.play(&moves))));
        server = start();
        join_all(rooms.iter_mut().map(|room| room.resume(server.address))).await;
    }
    drop(server);

    let store = testing::open_store(&Config::new(data.path().into())).await.unwrap();
    for room in &rooms {
        let game =
            store.load_room(room.players[0].view().room, u64::MAX).await.unwrap().unwrap().game.unwrap();
        let stored =
            game.actions.iter().map(|timed| timed.action).filter(|action| action.as_move().is_some());
        assert!(stored.eq(room.sent.values().copied().take(room.told() as usize)));
        assert!(room.told() > 0);
    }
    println!("{} moves were kept", rooms.iter().map(Room::told).sum::<u64>());
}

/// Plays at random until the bot has made a move, or the game has ended.
async fn until_the_bot_moves(player: &mut Client, mut rng: Rng) {
    while player.view().game_id.is_none() {
        let view = player.view();
        let (ply, mine) = (view.ply, view.turn == view.you);
        if mine {
            player.send_random_move(&mut rng).await;
        }
        player.until_past(ply).await;
        if !mine {
            return;
        }
    }
}

#[tokio::test]
async fn a_bot_that_is_killed_after_each_of_its_moves_forgets_nothing() {
    let data = tempdir().unwrap();
    let start = || ServerProcess::start(data.path(), &["--no-rate-limits"]);
    let (mut server, mut rng, mut players) = (start(), Rng::with_seed(1), Vec::new());
    for mode in ["memory", "shift"].repeat(ROOMS / 2) {
        let mut ada = server.host_game(json!({"mode": mode, "pairs": 3, "reveal_ms": 0}), 2).await;
        ada.ask(add_bot("hard")).await;
        players.push(ada);
    }
    while players.iter().any(|player| player.view().game_id.is_none()) {
        join_all(players.iter_mut().map(|player| until_the_bot_moves(player, rng.fork()))).await;
        drop(server);
        server = start();
        players = join_all(players.iter().map(|player| player.again(server.address))).await;
    }

    let mut recalled = 0;
    for player in &mut players {
        let record: Record = server.record(player.game_id()).await.parse();
        let bot = Review::of(&record).unwrap().players[1];
        assert_eq!(bot.recalled, bot.chances);
        recalled += bot.recalled;
        assert_eq!(player.ask(bare("history")).await["games"].as_array().unwrap().len(), 1);
    }
    assert!(recalled > 0);
}
