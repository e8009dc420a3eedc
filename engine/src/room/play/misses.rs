//! Counts the pairs that an entrant misses, as a review would.

use flipshift_protocol::{Event, PerfectMemory, Recall};

pub struct Misses {
    recollection: PerfectMemory,
    by_face: Vec<u32>,
}

impl Misses {
    pub fn new(pairs: u8) -> Self {
        Self { recollection: PerfectMemory::new(pairs), by_face: vec![0; pairs.into()] }
    }

    pub fn by_face(&self) -> &[u32] {
        &self.by_face
    }

    pub fn see(&mut self, event: &Event) {
        if let Some(Recall::Missed(face)) = self.recollection.see(event) {
            self.by_face[usize::from(face)] += 1;
        }
    }
}
