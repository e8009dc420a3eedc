//! An answer that is asked for again whenever what it depends on has changed.

use super::{Http, Request, api::Answer};

/// `K` is all that the answer depends on. The last answer stays until the next has come.
pub struct Fetched<K, T> {
    key: Option<K>,
    request: Option<Request<T>>,
    pub answer: Option<Answer<T>>,
}

impl<K, T> Default for Fetched<K, T> {
    fn default() -> Self {
        Self { key: None, request: None, answer: None }
    }
}

impl<K: PartialEq, T: Send + 'static> Fetched<K, T> {
    /// Call this in each frame. It says whether a new answer has come. A request that is under way is never given up
    /// for a newer one, or a slow link would get no answer at all.
    pub fn follow(&mut self, key: K, http: &mut Http, ask: impl FnOnce() -> Request<T>) -> bool {
        let is_outdated = self.key.as_ref() != Some(&key);
        let arrived = self.request.as_mut().and_then(|request| request.poll(http));
        self.request.take_if(|_| arrived.is_some());
        if is_outdated && self.request.is_none() {
            self.key = Some(key);
            self.request.insert(ask()).poll(http);
        }
        let arrived = arrived.filter(|answer| answer.is_ok() || !is_outdated);
        arrived.map(|answer| self.answer = Some(answer)).is_some()
    }

    /// Takes an answer that is newer than any on its way.
    pub fn set(&mut self, value: T) {
        (self.request, self.answer) = (None, Some(Ok(value)));
    }

    pub fn value(&self) -> Option<&T> {
        self.answer.as_ref()?.as_ref().ok()
    }

    /// Whether the answer is for the latest key.
    pub fn is_current(&self) -> bool {
        self.request.is_none() && self.answer.is_some()
    }

    /// Why the request that is under way has had to be sent again.
    pub fn last_error(&self) -> Option<&String> {
        self.request.as_ref()?.last_error.as_ref()
    }
}
