//! Runs a simulation seed after seed, with a server whose randomness follows from that seed.

use std::{
    collections::BTreeMap,
    env, panic,
    sync::{Arc, Mutex},
};

use fastrand::Rng;
use flipshift_engine::room::Entropy;
use flipshift_host::store::Store;
use flipshift_protocol::Seed;
use flipshift_server::{Config, Server, testing};
use tokio::runtime::{Builder, Runtime};

/// How often each case that a simulation is intended to reach has come up.
#[derive(Debug, Default)]
pub struct Coverage(pub BTreeMap<&'static str, usize>);

impl Coverage {
    pub fn add(&mut self, case: &'static str, times: impl Into<usize>) {
        *self.0.entry(case).or_default() += times.into();
    }

    pub fn count(&mut self, case: &'static str) {
        self.add(case, true);
    }
}

/// Runs seeds until they have played `usually` games, or as many as the `soak` command asks for. `run` gives
/// one seed's number of games and its coverage, and this gives the sums.
pub fn play_games(soak: &str, usually: usize, run: impl Fn(u64) -> (usize, Coverage)) -> (usize, Coverage) {
    let number = |name, default| env::var(name).map_or(default, |text| text.parse().expect("a whole number"));
    let (wanted, mut seed) = (number("FLIPSHIFT_SOAK_GAMES", usually), number("FLIPSHIFT_SOAK_SEED", 0));
    let (mut games, mut coverage) = (0, Coverage::default());
    while games < wanted {
        let Ok((played, cases)) = panic::catch_unwind(panic::AssertUnwindSafe(|| run(seed as u64))) else {
            panic!("seed {seed} failed; repeat it with `{soak} 1 {seed}`");
        };
        cases.0.into_iter().for_each(|(case, times)| coverage.add(case, times));
        games += played;
        seed += 1;
    }
    println!("{games} games, up to seed {}: {coverage:?}", seed - 1);
    (games, coverage)
}

/// A runtime whose clock never waits. Dropping it ends every task wherever it is, as SIGKILL would.
pub fn runtime() -> Runtime {
    Builder::new_current_thread().enable_time().start_paused(true).build().unwrap()
}

/// A server that takes its randomness from `rng`.
pub fn seeded_server(store: Arc<dyn Store>, rng: &mut Rng, adjust: impl FnOnce(&mut Config)) -> Server {
    let mut config = Config::new("unused".into());
    adjust(&mut config);
    testing::assemble(config, store, Arc::new(SeededEntropy(rng.fork().into())))
}

struct SeededEntropy(Mutex<Rng>);

impl Entropy for SeededEntropy {
    fn fill(&self, bytes: &mut [u8]) {
        self.0.lock().unwrap().fill(bytes);
    }

    fn seed(&self) -> Seed {
        let mut rng = self.0.lock().unwrap();
        Seed::new(std::array::from_fn(|_| rng.u8(..)))
    }
}
