//! Entropy that a test can foresee.

use std::sync::atomic::{AtomicU64, Ordering};

use flipshift_engine::room::Entropy;
use flipshift_protocol::Seed;

/// Every game gets the same seed, the lowest seat moves first, and ids count upwards.
pub struct FixedEntropy {
    seed: Seed,
    draws: AtomicU64,
}

impl FixedEntropy {
    pub fn new(seed: Seed) -> Self {
        Self { seed, draws: AtomicU64::new(1) }
    }

    /// The seed numbered `number`.
    pub fn seed_for(number: u64) -> Seed {
        let mut rng = fastrand::Rng::with_seed(number);
        Seed::new(std::array::from_fn(|_| rng.u8(..)))
    }

    /// The first seed whose deal is `faces`.
    pub fn dealing(faces: &[u8]) -> Self {
        let deals_it = |seed: &Seed| seed.deal(faces.len() as u8 / 2) == faces;
        Self::new((0..).map(Self::seed_for).find(deals_it).expect("the search has no end"))
    }
}

impl Entropy for FixedEntropy {
    fn fill(&self, bytes: &mut [u8]) {
        /// Leaves no remainder for any number of seats.
        const STEP: u128 = 60;
        let number = STEP * u128::from(self.draws.fetch_add(1, Ordering::Relaxed));
        bytes.copy_from_slice(&number.to_be_bytes());
    }

    fn seed(&self) -> Seed {
        self.seed.clone()
    }
}
