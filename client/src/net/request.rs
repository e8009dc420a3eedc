//! A request that is sent again and again, until the server answers it or the player gives it up.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use flipshift_link::{PlayerSlot, ServerRef};
use flipshift_protocol::{Problem, Token};
use tokio::sync::{oneshot, watch};

use super::{Api, Tasks, api::Answer};
use crate::{
    platform::{self, FramePacer, MaybeSend, OwnServer, Waker, now},
    prefs::Prefs,
    words::refused,
};

const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(8);

/// What a system needs to call a server's HTTP routes.
#[derive(SystemParam)]
pub struct Http<'w> {
    pub prefs: Res<'w, Prefs>,
    own_server: Res<'w, OwnServer>,
    pub tasks: Res<'w, Tasks>,
    pub pacer: ResMut<'w, FramePacer>,
}

impl Http<'_> {
    pub fn api(&self, place: &ServerRef) -> Api {
        Api::new(&self.prefs, &self.own_server, place)
    }
}

/// Dropping it cancels it. The request must count only once, however often it arrives.
pub struct Request<T> {
    place: ServerRef,
    /// Who made the first try, and with which token. No later try is made for anyone else.
    sender: Option<(PlayerSlot, Token)>,
    send: Box<dyn Fn(Api, Waker) -> oneshot::Receiver<Answer<T>> + Send + Sync>,
    under_way: Option<oneshot::Receiver<Answer<T>>>,
    sent: watch::Sender<f32>,
    due: Duration,
    wait: Duration,
    returns: watch::Receiver<()>,
    /// Why the last try came to nothing, in the player's language.
    pub last_error: Option<String>,
}

impl<T: Send + 'static> Request<T> {
    pub fn new<F: Future<Output = Answer<T>> + MaybeSend + 'static>(
        place: &ServerRef,
        call: impl Fn(Api) -> F + Send + Sync + 'static,
    ) -> Self {
        let send = move |api, waker: Waker| {
            let (call, (mut report, answer)) = (call(api), oneshot::channel());
            platform::spawn(async move {
                tokio::select! {
                    answer = call => drop(report.send(answer)),
                    () = report.closed() => {}
                }
                waker.wake();
            });
            answer
        };
        Self {
            place: place.clone(),
            sender: None,
            send: Box::new(send),
            under_way: None,
            sent: watch::Sender::new(0.0),
            due: Duration::ZERO,
            wait: FIRST_WAIT,
            returns: platform::resume_signal(),
            last_error: None,
        }
    }

    pub fn after(self, delay: Duration) -> Self {
        Self { due: now() + delay, ..self }
    }

    /// The share of the upload that has been sent, from 0 to 1.
    pub fn share_sent(&self) -> f32 {
        *self.sent.borrow()
    }

    /// Call this in each frame until it gives the answer.
    pub fn poll(&mut self, http: &mut Http) -> Option<Answer<T>> {
        if let Some(under_way) = &mut self.under_way {
            match under_way.try_recv().ok()? {
                Err(refusal) if Api::is_transient(&refusal) => self.last_error = Some(refused(&refusal)),
                answer => return Some(answer),
            }
            self.sent.send_replace(0.0);
            // The wait has jitter, so that a whole class does not come back at once.
            self.due = now() + self.wait.mul_f32(0.5 + fastrand::f32() / 2.0);
            (self.under_way, self.wait) = (None, LONGEST_WAIT.min(self.wait * 2));
        }
        if now() < self.due && !self.returns.has_changed().is_ok_and(|has_returned| has_returned) {
            http.pacer.draw_at(self.due);
            return None;
        }
        self.returns.mark_unchanged();
        let sender = http.prefs.token(&self.place).map(|token| (http.prefs.me.slot, token));
        if std::mem::replace(&mut self.sender, sender).is_some_and(|first| Some(first) != self.sender) {
            return Some(Err(Problem::SignedOut.into()));
        }
        let (sent, waker) = (self.sent.clone(), http.tasks.waker.clone());
        let api = http.api(&self.place).reporting(move |share| {
            sent.send_replace(share);
            waker.wake();
        });
        self.under_way = Some((self.send)(api, http.tasks.waker.clone()));
        None
    }
}
