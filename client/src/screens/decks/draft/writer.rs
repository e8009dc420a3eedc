//! Writes one draft to the device as it changes. Only its latest state waits, so typing is never held up.

use bevy::prelude::*;
use tokio::sync::watch;

use crate::{
    net::Tasks,
    platform::{self, DraftStore, StoredDraft},
};

/// The drafts on the device may have changed.
#[derive(Message)]
pub struct Written;

/// What it was last given is still written after it has been dropped.
pub struct Writer {
    /// Each state with its number. `None` removes the draft.
    wanted: watch::Sender<(u64, Option<StoredDraft>)>,
    report: watch::Receiver<Report>,
}

#[derive(Clone, Default)]
pub struct Report {
    /// The number of the last state that was dealt with.
    number: u64,
    /// It changes when another tab has changed or removed the draft, so that neither overwrites the other.
    pub name: String,
    pub failure: Option<String>,
}

impl Writer {
    /// `document` is what the device now has under `name`.
    pub fn start(store: &DraftStore, tasks: &Tasks, name: String, mut document: Option<String>) -> Self {
        let (store, tasks) = (store.clone(), tasks.clone());
        let (wanted, mut states) = watch::channel((0, None::<StoredDraft>));
        let (reports, report) = watch::channel(Report { name: name.clone(), ..default() });
        platform::spawn(async move {
            let mut name = name;
            while states.changed().await.is_ok() {
                let (number, draft) = states.borrow_and_update().clone();
                let mut done = store.replace(name.clone(), document.clone(), draft.clone()).await;
                if done == Ok(false) {
                    (name, document) = (platform::new_key(), None);
                    done = store.replace(name.clone(), None, draft.clone()).await;
                }
                if done.is_ok() {
                    document = draft.map(|draft| draft.document);
                }
                reports.send_replace(Report { number, name: name.clone(), failure: done.err() });
                tasks.send(Written);
            }
        });
        Self { wanted, report }
    }

    pub fn write(&self, draft: Option<StoredDraft>) {
        self.wanted.send_modify(|(number, wanted)| (*number, *wanted) = (*number + 1, draft));
    }

    /// The last report, and whether it is about the latest state.
    pub fn report(&self) -> (Report, bool) {
        let report = self.report.borrow().clone();
        let is_latest = report.number == self.wanted.borrow().0;
        (report, is_latest)
    }
}
