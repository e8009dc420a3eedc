//! Drives a session over real sockets, outside the frame loop, and wakes that only for a change.

use std::{
    collections::BTreeMap,
    future::poll_fn,
    sync::{Arc, Mutex},
    task::{Context, Poll},
    time::Duration,
};

use bevy::prelude::World;
use flipshift_link::{
    CloseCause, DeviceSession, DriverCommand, Identity, Keyring, LinkTiming, Plan, ServerRef, SessionEvent,
    SocketId, Status,
};
use flipshift_protocol::ServerUrl;
use tokio::sync::mpsc;

use super::{NetNotice, Tasks, alerts::Alerts};
use crate::{
    platform::{self, OwnServer, Socket, SocketEvent, lock, now},
    prefs::{Prefs, PrefsStore},
};

/// Dropping it keeps the seats. Its sockets close once all that was asked for is confirmed, or reported as not done.
pub struct Connection {
    shared: Arc<Mutex<Shared>>,
    wake_driver: mpsc::UnboundedSender<()>,
    /// The status at the last [`poll`](Self::poll), so that a frame sees one consistent state.
    pub status: Status,
    pub dialled: Option<ServerUrl>,
}

struct Shared {
    session: DeviceSession,
    dialled: Option<ServerUrl>,
    /// The identities that are stored already, but not yet known to the frame.
    identities: Vec<Identity>,
    is_abandoned: bool,
}

impl Connection {
    pub fn open(world: &World, plan: Plan) -> Self {
        Self::start(world, plan, DeviceSession::new)
    }

    /// Drives the session that `new` makes for the plan.
    pub fn start(
        world: &World,
        plan: Plan,
        new: fn(Plan, Keyring, LinkTiming, u64, Duration) -> DeviceSession,
    ) -> Self {
        let keyring = world.resource::<Prefs>().identities.clone();
        let session = new(plan, keyring, LinkTiming::default(), fastrand::u64(..), now());
        let status = session.status();
        let shared = Shared { session, dialled: None, identities: Vec::new(), is_abandoned: false };
        let shared = Arc::new(Mutex::new(shared));
        let (wake_driver, wakeups) = mpsc::unbounded_channel();
        let driver = Driver {
            shared: shared.clone(),
            sockets: BTreeMap::new(),
            own_server: world.resource::<OwnServer>().clone(),
            store: world.resource::<PrefsStore>().clone(),
            tasks: world.resource::<Tasks>().clone(),
        };
        platform::spawn(driver.run(wakeups));
        Self { shared, wake_driver, status, dialled: None }
    }

    pub fn poll(&mut self, prefs: &mut Prefs) -> Vec<SessionEvent> {
        let mut shared = lock(&self.shared);
        shared.identities.drain(..).for_each(|identity| prefs.identities.keep(identity));
        let before = std::mem::replace(&mut self.status, shared.session.status());
        prefs.note_departures(&before, &self.status);
        self.dialled.clone_from(&shared.dialled);
        std::iter::from_fn(|| shared.session.next_event()).collect()
    }

    /// Changes the session, and wakes its driver.
    pub fn with<T>(&self, change: impl FnOnce(&mut DeviceSession, Duration) -> T) -> T {
        let outcome = change(&mut lock(&self.shared).session, now());
        // The driver is gone only when the session is over.
        _ = self.wake_driver.send(());
        outcome
    }

    /// Reads the session as it is now, which can be ahead of this frame.
    pub fn peek<T>(&self, read: impl FnOnce(&DeviceSession) -> T) -> T {
        read(&lock(&self.shared).session)
    }

    /// Closes the sockets at once, whatever is under way.
    pub fn abandon(self) {
        lock(&self.shared).is_abandoned = true;
    }

    pub fn is_over(&self) -> bool {
        self.wake_driver.is_closed()
    }
}

struct Driver {
    shared: Arc<Mutex<Shared>>,
    sockets: BTreeMap<SocketId, Socket>,
    own_server: OwnServer,
    store: PrefsStore,
    tasks: Tasks,
}

impl Driver {
    async fn run(mut self, mut wakeups: mpsc::UnboundedReceiver<()>) {
        let (mut alerts, mut returns) = (Alerts::default(), platform::resume_signal());
        let mut is_dropped = false;
        while !lock(&self.shared).is_abandoned {
            while let Some(command) = self.with(DeviceSession::next_command) {
                self.carry_out(command).await;
            }
            if is_dropped {
                let events = std::iter::from_fn(|| self.with(DeviceSession::next_event));
                events.filter_map(NetNotice::after_leaving).for_each(|notice| self.tasks.send(notice));
            } else if self.with(DeviceSession::take_change) {
                alerts.follow(&self.with(|session| session.status()), &self.store);
                self.tasks.waker.wake();
            }
            let Some(deadline) = self.with(|session| session.deadline()) else { return };
            tokio::select! {
                // What has already arrived counts before any deadline, as after a laptop's sleep.
                biased;
                (id, event) = poll_fn(|context| next_event(&mut self.sockets, context)) => self.report(id, event),
                wakeup = wakeups.recv(), if !is_dropped => if wakeup.is_none() {
                    (is_dropped, alerts) = (true, Alerts::default());
                    self.with(|session| session.close(now()));
                },
                Ok(()) = returns.changed() => self.with(|session| session.hurry(now())),
                () = platform::sleep(deadline.saturating_sub(now())) => self.with(|session| session.tick(now())),
            }
        }
    }

    async fn carry_out(&mut self, command: DriverCommand) {
        match command {
            DriverCommand::Dial { socket: id, place, hosted } => {
                let address = match place {
                    ServerRef::Own => self.own_server.address(hosted).await,
                    ServerRef::Remote(url) => Ok(url),
                };
                match address {
                    Ok(url) => {
                        self.sockets.insert(id, Socket::open(url.socket()));
                        lock(&self.shared).dialled = Some(url);
                    }
                    Err(cause) => self.report(id, SocketEvent::Closed(cause)),
                }
            }
            DriverCommand::Send(id, message) => {
                self.sockets.get(&id).iter().for_each(|it| it.send(message.to_json()))
            }
            DriverCommand::HangUp(id) => _ = self.sockets.remove(&id),
            DriverCommand::Keep(identity) => {
                self.store.amend(|prefs| prefs.identities.keep(identity.clone()));
                lock(&self.shared).identities.push(identity);
            }
        }
    }

    fn report(&self, id: SocketId, event: SocketEvent) {
        self.with(|session| match event {
            SocketEvent::Opened => session.opened(id, now()),
            SocketEvent::Text(text) => session.received(id, &text, now()),
            SocketEvent::GoneAway => session.closed(id, &CloseCause::Stopping, now()),
            SocketEvent::Closed(cause) => session.closed(id, &CloseCause::Failed(cause), now()),
        });
    }

    fn with<T>(&self, act: impl FnOnce(&mut DeviceSession) -> T) -> T {
        act(&mut lock(&self.shared).session)
    }
}

fn next_event(sockets: &mut BTreeMap<SocketId, Socket>, cx: &mut Context) -> Poll<(SocketId, SocketEvent)> {
    let mut polled = sockets.iter_mut().map(|(&id, socket)| socket.poll_next(cx).map(|it| (id, it)));
    polled.find(Poll::is_ready).unwrap_or(Poll::Pending)
}
