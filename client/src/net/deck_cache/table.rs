//! Answers by their keys, each asked for while it is wanted and again after a failure.

use std::{collections::HashMap, hash::Hash, time::Duration};

use bevy::prelude::*;

use super::{DeckCache, DeckSource};
use crate::{
    net::{Api, Http, api::Answer},
    platform::{MaybeSend, now},
};

const RETRY_AFTER: Duration = Duration::from_secs(3);
/// Few requests run at once, so that the first pictures come early and the socket is not crowded out.
const MAX_AT_ONCE: usize = 4;
/// Past this many photos or clips, those that nothing has wanted for a while are dropped.
const MAX_KEPT: usize = 64;
const WANTED_WITHIN: Duration = Duration::from_secs(5);

pub struct Table<K, T> {
    pub slots: HashMap<K, Slot<T>>,
    /// What this frame wants, in the order in which to ask for it.
    pub wanted: Vec<(DeckSource, K)>,
}

impl<K, T> Default for Table<K, T> {
    fn default() -> Self {
        Self { slots: HashMap::new(), wanted: Vec::new() }
    }
}

pub struct Slot<T> {
    pub answer: Option<Answer<T>>,
    /// When to ask, unless that is under way or done with.
    due: Option<Duration>,
    /// The id of the request that is under way. The answer to any other is ignored.
    request: Option<u64>,
    asked_at: Duration,
    wanted_at: Duration,
}

impl<K: Eq + Hash + Clone + Send + Sync + 'static, T: Send + 'static> Table<K, T> {
    /// Asks for whatever is wanted and due. `table` finds this table again when an answer comes.
    pub fn fetch<F: Future<Output = Answer<T>> + MaybeSend + 'static>(
        &mut self,
        http: &mut Http,
        table: fn(&mut DeckCache) -> &mut Self,
        fresh_for: Duration,
        call: impl Fn(Api, K) -> F,
    ) {
        for (source, key) in std::mem::take(&mut self.wanted) {
            let is_busy = self.slots.values().filter(|slot| slot.request.is_some()).count() >= MAX_AT_ONCE;
            let new =
                Slot { answer: None, due: Some(now()), request: None, asked_at: now(), wanted_at: now() };
            let slot = self.slots.entry(key.clone()).or_insert(new);
            slot.wanted_at = now();
            if slot.request.is_none() && now() - slot.asked_at > fresh_for {
                slot.due.get_or_insert_default();
            }
            match slot.due.filter(|_| !is_busy) {
                Some(due) if due > now() => http.pacer.draw_at(due),
                Some(_) => {
                    let id = fastrand::u64(..);
                    (slot.due, slot.request, slot.asked_at) = (None, Some(id), now());
                    let receive =
                        move |In(answer), mut cache: ResMut<DeckCache>| table(&mut cache).receive(id, answer);
                    http.tasks.run(call(source.api(http), key), receive);
                }
                None => {}
            }
        }
    }

    fn receive(&mut self, id: u64, answer: Answer<T>) {
        let Some(slot) = self.slots.values_mut().find(|slot| slot.request == Some(id)) else { return };
        let is_transient = answer.as_ref().is_err_and(Api::is_transient);
        (slot.due, slot.request) = (is_transient.then(|| now() + RETRY_AFTER), None);
        // A game keeps its cards through a lost connection.
        if !(is_transient && matches!(slot.answer, Some(Ok(_)))) {
            slot.answer = Some(answer);
        }
    }

    /// Asks for everything again, and keeps the old answers until the new ones come.
    pub fn refresh(&mut self) {
        self.slots.values_mut().for_each(|slot| (slot.due, slot.request) = (Some(Duration::ZERO), None));
    }

    pub fn drop_unwanted(&mut self) {
        if self.slots.len() > MAX_KEPT {
            self.slots.retain(|_, slot| slot.wanted_at + WANTED_WITHIN > now());
        }
    }

    pub fn get(&self, key: &K) -> Option<&Answer<T>> {
        self.slots.get(key)?.answer.as_ref()
    }
}
