//! Drives a session over real sockets, outside the frame loop, and wakes that only for a change.

use std::{
    collections::BTreeMap,
    future::poll_fn,
    sync::{Arc, Mutex, Weak},
    task::{Context, Poll},
    time::Duration,
};

use bevy::prelude::{Resource, World};
use flipshift_link::{
    CloseCause, DeviceSession, DriverCommand, IdentityUpdate, LinkTiming, LocalDevice, Plan, ServerRef,
    SessionEvent, SocketId, Status,
};
use flipshift_protocol::ServerUrl;
use tokio::sync::mpsc;

use super::{NetNotice, Reach, Tasks, alerts::Alerts};
use crate::{
    platform::{self, DeviceHost, OwnServer, Socket, SocketEvent, lock, now, unix_time},
    prefs::{Person, Prefs, PrefsStore},
};

/// The host in the page may have to be downloaded before it can answer.
const DEVICE_PATIENCE: Duration = Duration::from_secs(120);

/// Each of this window's sockets to its own server holds a share of it, so that they can be told from those of guests.
#[derive(Resource, Default)]
pub struct OwnSockets(Arc<()>);

impl OwnSockets {
    pub fn count(&self) -> usize {
        Arc::strong_count(&self.0) - 1
    }
}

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
        new: fn(Plan, LocalDevice, LinkTiming, u64, Duration) -> DeviceSession,
    ) -> Self {
        let keyring = world.resource::<Prefs>().identities.clone();
        let mut timing = LinkTiming::default();
        if plan.place == ServerRef::Device {
            timing.patience = DEVICE_PATIENCE;
        }
        let session = new(
            plan,
            LocalDevice { name: platform::device_name(), keyring },
            timing,
            fastrand::u64(..),
            now(),
        );
        let status = session.status();
        let shared = Shared { session, dialled: None, is_abandoned: false };
        let shared = Arc::new(Mutex::new(shared));
        let (wake_driver, wakeups) = mpsc::unbounded_channel();
        let driver = Driver {
            shared: shared.clone(),
            sockets: BTreeMap::new(),
            own_server: world.resource::<OwnServer>().clone(),
            own_sockets: Arc::downgrade(&world.resource::<OwnSockets>().0),
            store: world.resource::<PrefsStore>().clone(),
            tasks: world.resource::<Tasks>().clone(),
        };
        platform::spawn(driver.run(wakeups));
        Self { shared, wake_driver, status, dialled: None }
    }

    pub fn poll(&mut self, prefs: &mut Prefs) -> Vec<SessionEvent> {
        self.pass_on_personas(prefs);
        let mut shared = lock(&self.shared);
        let before = std::mem::replace(&mut self.status, shared.session.status());
        prefs.note_departures(&before, &self.status);
        self.dialled.clone_from(&shared.dialled);
        std::iter::from_fn(|| shared.session.next_event()).collect()
    }

    /// Tells the server of any name or picture that a player has chosen since, here or in another tab.
    fn pass_on_personas(&self, prefs: &Prefs) {
        for known in &self.status.plan.players {
            let player = prefs.person(known.slot).map(Person::player);
            if let Some(player) = player.filter(|it| it.persona.chosen_at > known.persona.chosen_at) {
                self.with(|session, now| session.rename(&player, now));
            }
        }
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

/// Beside a socket to this window's server is its share of [`OwnSockets`].
type Sockets = BTreeMap<SocketId, (Socket, Option<Arc<()>>)>;

struct Driver {
    shared: Arc<Mutex<Shared>>,
    sockets: Sockets,
    own_server: OwnServer,
    own_sockets: Weak<()>,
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
                let share = self.own_sockets.upgrade().filter(|_| place == ServerRef::Own);
                let address = match place {
                    ServerRef::Device => {
                        self.sockets.insert(id, (DeviceHost::connect(), None));
                        return;
                    }
                    ServerRef::Own if platform::is_static_site() => Err(t!("cause-failed")),
                    ServerRef::Own => self.own_server.address(hosted).await,
                    ServerRef::Remote(url) => Ok(url),
                };
                match address {
                    Ok(url) => {
                        self.sockets.insert(id, (Socket::open(url.socket()), share));
                        lock(&self.shared).dialled = Some(url);
                    }
                    Err(cause) => self.report(id, SocketEvent::Closed(cause)),
                }
            }
            DriverCommand::Send(id, message) => {
                self.sockets.get(&id).iter().for_each(|it| it.0.send(message.to_json()))
            }
            DriverCommand::HangUp(id) => _ = self.sockets.remove(&id),
        }
    }

    fn report(&self, id: SocketId, event: SocketEvent) {
        self.with(|session| {
            if !matches!(event, SocketEvent::Text(_)) {
                let (place, is_open) = (session.status().plan.place, matches!(event, SocketEvent::Opened));
                let note = if is_open { Reach::confirm } else { Reach::doubt };
                self.tasks.post(move |world| note(&mut world.resource_mut(), &place));
            }
            let was_outdated = session.is_outdated();
            match event {
                SocketEvent::Opened => session.opened(id, now()),
                SocketEvent::Text(text) => session.received(id, &text, now()),
                SocketEvent::GoneAway => session.closed(id, &CloseCause::Stopping, now()),
                SocketEvent::Closed(cause) => session.closed(id, &CloseCause::Failed(cause), now()),
            }
            if session.is_outdated() && !was_outdated {
                platform::want_update();
            }
            // The session is still locked, so no frame sees a welcome or an end before the update that goes with it.
            std::iter::from_fn(|| session.next_identity_update()).for_each(|update| self.keep(update));
        });
    }

    /// Stores the update at once, since a hidden tab gets no frame, and has the next frame make the same change.
    fn keep(&self, update: IdentityUpdate) {
        let time = unix_time().as_secs();
        self.store.amend(|prefs| _ = prefs.note_identity(update.clone(), time));
        self.tasks.post(move |world| {
            let (IdentityUpdate::Welcomed { identity, .. } | IdentityUpdate::SignedOut { identity, .. }) =
                &update;
            let place = identity.place.clone();
            if let Some(name) = world.resource_mut::<Prefs>().note_identity(update, time) {
                world.write_message(NetNotice::SignedOut { name, place });
            }
        });
    }

    fn with<T>(&self, act: impl FnOnce(&mut DeviceSession) -> T) -> T {
        act(&mut lock(&self.shared).session)
    }
}

fn next_event(sockets: &mut Sockets, cx: &mut Context) -> Poll<(SocketId, SocketEvent)> {
    let mut polled = sockets.iter_mut().map(|(&id, (socket, _))| socket.poll_next(cx).map(|it| (id, it)));
    polled.find(Poll::is_ready).unwrap_or(Poll::Pending)
}
