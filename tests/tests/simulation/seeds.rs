//! Runs a simulation seed after seed, with a server whose randomness follows from that seed.

use std::{
    env, panic,
    sync::{Arc, Mutex},
};

use fastrand::Rng;
use flipshift_engine::room::Entropy;
use flipshift_host::store::Store;
use flipshift_server::{Config, Server, testing};
use tokio::runtime::{Builder, Runtime};

/// Runs seeds until they have played `usually` games, or as many as the `soak` command asks for. `run`
/// gives the number of games that a seed has played.
pub fn play_games(soak: &str, usually: u64, mut run: impl FnMut(u64) -> usize) {
    let number = |name, default| env::var(name).map_or(default, |text| text.parse().expect("a whole number"));
    let (wanted, mut seed) = (number("FLIPSHIFT_SOAK_GAMES", usually), number("FLIPSHIFT_SOAK_SEED", 0));
    let mut games = 0;
    while games < wanted {
        let Ok(played) = panic::catch_unwind(panic::AssertUnwindSafe(|| run(seed))) else {
            panic!("seed {seed} failed; repeat it with `{soak} 1 {seed}`");
        };
        games += played as u64;
        seed += 1;
    }
    println!("{games} games, up to seed {}", seed - 1);
}

/// A runtime whose clock never waits. Dropping it ends every task wherever it is, as SIGKILL would.
pub fn runtime() -> Runtime {
    Builder::new_current_thread().enable_time().start_paused(true).build().unwrap()
}

/// A server that takes its randomness from `rng`.
pub fn seeded_server(store: Arc<dyn Store>, rng: &mut Rng, adjust: impl FnOnce(&mut Config)) -> Server {
    let mut config = Config::new("unused".into());
    adjust(&mut config);
    testing::assemble(config, store, Arc::new(Seeded(rng.fork().into())))
}

struct Seeded(Mutex<Rng>);

impl Entropy for Seeded {
    fn fill(&self, bytes: &mut [u8]) {
        self.0.lock().unwrap().fill(bytes);
    }

    fn seed(&self) -> flipshift_protocol::Seed {
        let mut rng = self.0.lock().unwrap();
        flipshift_protocol::Seed::new(std::array::from_fn(|_| rng.u8(..)))
    }
}
