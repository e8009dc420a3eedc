//! The JSON of records that are being sent. All who ask at a time share one copy, within a budget of memory.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, Weak,
        atomic::{AtomicU64, Ordering},
    },
};

use bytes::Bytes;
use flipshift_protocol::{GameId, MAX_RECORD_BYTES, Problem};

use crate::{
    Services,
    limits::{Budget, Requester, SMALL_ANSWER_BYTES, SharedCost, bytes_holding},
    lock,
};

/// The first budget is for the records that a socket may carry, and the second for longer ones.
const BUDGET_BYTES: [usize; 2] = [32 << 20, 64 << 20];

/// The sizes of this many records are remembered, so that asking again for a refused one costs nothing.
const MAX_REMEMBERED: usize = 4096;

pub struct RecordCache {
    /// The size of each record that has been made, and its JSON while anyone is still sent it.
    made: Mutex<HashMap<GameId, (usize, Weak<SharedJson>)>>,
    /// How often it has been cleared. It changes only while `made` is locked.
    generation: AtomicU64,
    budgets: [Budget; 2],
}

struct SharedJson {
    json: Bytes,
    cost: SharedCost,
}

impl RecordCache {
    pub fn new(services: &Services) -> Self {
        let budgets = BUDGET_BYTES.map(|bytes| services.budget(bytes));
        Self { made: Mutex::default(), generation: AtomicU64::new(0), budgets }
    }

    pub fn generation(&self) -> u64 {
        self.generation.load(Ordering::Relaxed)
    }

    pub fn clear(&self) {
        let mut made = lock(&self.made);
        made.clear();
        self.generation.fetch_add(1, Ordering::Relaxed);
    }

    /// Gives the record or its refusal, if that takes no work.
    pub fn get(&self, requester: Requester, id: GameId, max_bytes: usize) -> Option<Result<Bytes, Problem>> {
        let (bytes, shared) = lock(&self.made).get(&id).map(|(bytes, it)| (*bytes, it.upgrade()))?;
        match shared {
            _ if bytes > max_bytes => Some(Err(Problem::RecordTooLong { game: id })),
            Some(shared) => Some(shared.lend(requester)),
            None => self.cost(bytes).take(requester).err().map(|it| Err(it.problem(Problem::RecordsBusy))),
        }
    }

    /// A game that was read in an earlier `generation` may have changed since, so nobody else gets that JSON.
    pub fn insert(
        &self,
        requester: Requester,
        id: GameId,
        json: Vec<u8>,
        max_bytes: usize,
        generation: u64,
    ) -> Result<Bytes, Problem> {
        let (bytes, shared, mut made) = (json.len(), self.share(json), lock(&self.made));
        if made.len() >= MAX_REMEMBERED {
            made.retain(|_, (bytes, it)| *bytes > SMALL_ANSWER_BYTES && it.strong_count() > 0);
        }
        if generation == self.generation() {
            made.insert(id, (bytes, Arc::downgrade(&shared)));
        }
        if bytes > max_bytes { Err(Problem::RecordTooLong { game: id }) } else { shared.lend(requester) }
    }

    /// Counts JSON that nobody else may have against the same budgets.
    pub fn lend_once(&self, requester: Requester, json: Vec<u8>) -> Result<Bytes, Problem> {
        self.share(json).lend(requester)
    }

    fn share(&self, json: Vec<u8>) -> Arc<SharedJson> {
        Arc::new(SharedJson { cost: self.cost(json.len()), json: json.into_boxed_slice().into() })
    }

    fn cost(&self, bytes: usize) -> SharedCost {
        let budget = &self.budgets[usize::from(bytes > MAX_RECORD_BYTES)];
        budget.shared_cost(if bytes > SMALL_ANSWER_BYTES { bytes } else { 0 })
    }
}

impl SharedJson {
    fn lend(self: Arc<Self>, requester: Requester) -> Result<Bytes, Problem> {
        let share = self.cost.take(requester).map_err(|it| it.problem(Problem::RecordsBusy))?;
        Ok(bytes_holding(self.json.clone(), (self, share)))
    }
}
