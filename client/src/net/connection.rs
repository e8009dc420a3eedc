//! Drives a [`Link`] over a real socket, outside the frame loop, and wakes that only for news.

use std::{
    future::pending,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::prelude::World;
use flipshift_link::{Goal, Link, Output, Play, Timing};
use flipshift_protocol::{ClientMessage, Reach, ServerUrl, Snapshot};
use tokio::sync::mpsc;

use crate::{
    clock::{Waker, now},
    platform::{self, Socket},
    prefs::{LocalPlayer, Place, Prefs},
};

/// How long a link that is giving up its seat keeps trying to say so.
const FAREWELL: Duration = Duration::from_secs(60);

pub enum SocketEvent {
    Opened,
    Text(String),
    /// With the cause, in words that finish "It could not be reached: …".
    Closed(String),
}

/// Dropping it closes the socket, which keeps the seat.
pub struct Connection {
    shared: Arc<Mutex<Shared>>,
    nudge: mpsc::UnboundedSender<()>,
    /// As of the last [`poll`](Self::poll), so that a frame sees one consistent state.
    pub state: State,
}

#[derive(Clone, Default, PartialEq)]
pub struct State {
    url: Option<ServerUrl>,
    /// From the `welcome`.
    public_url: Option<ServerUrl>,
    pub welcomed: bool,
    pub view: Option<Snapshot>,
    pub seated: bool,
    pub in_flight: Option<Play>,
    pub retrying_move: bool,
}

impl State {
    /// The address to put in links: of those that lead to this server, the one that reaches furthest.
    pub fn address_for_friends(&self, place: &Place, prefs: &Prefs) -> Option<ServerUrl> {
        let dialled = self.url.clone()?;
        let inside_window = *place == Place::Own && !platform::IN_BROWSER;
        let to_beat = if inside_window { Reach::ThisComputer } else { dialled.reach() };
        let public = self.public_url.clone().filter(|public| public.reach() > to_beat);
        prefs.public_url.clone().filter(|_| inside_window).or(public).or(Some(dialled))
    }
}

struct Shared {
    link: Link,
    url: Option<ServerUrl>,
    news: Vec<Output>,
    /// Set once the link is leaving: when to stop trying.
    give_up_at: Option<Duration>,
}

fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Connection {
    /// With `hosted`, the window's own server first opens to friends.
    pub fn open(world: &World, place: &Place, hosted: bool, player: &LocalPlayer, goal: Goal) -> Self {
        let token = world.resource::<Prefs>().token(place, player.slot);
        let link = Link::new(player.name.clone(), token, goal, Timing::default(), fastrand::u64(..), now());
        let address = match place.clone() {
            Place::Own => platform::own_server(world, hosted),
            Place::Remote(url) => Box::pin(async { Ok(url) }),
        };
        let shared = Arc::new(Mutex::new(Shared { link, url: None, news: Vec::new(), give_up_at: None }));
        let (nudge, nudges) = mpsc::unbounded_channel();
        platform::spawn(drive(shared.clone(), address, nudges, world.resource::<Waker>().clone()));
        Self { shared, nudge, state: State::default() }
    }

    pub fn poll(&mut self) -> Vec<Output> {
        let mut shared = lock(&self.shared);
        let link = &shared.link;
        let welcome = shared
            .news
            .iter()
            .rev()
            .find_map(|news| if let Output::Welcomed(it) = news { Some(it) } else { None });
        self.state = State {
            url: shared.url.clone(),
            public_url: welcome.map_or(self.state.public_url.take(), |welcome| welcome.public_url.clone()),
            welcomed: self.state.welcomed || welcome.is_some(),
            view: link.view().cloned(),
            seated: link.is_seated(),
            in_flight: link.in_flight(),
            retrying_move: link.is_retrying_move(),
        };
        std::mem::take(&mut shared.news)
    }

    /// Declines if the room has moved on since the last poll, which the move was chosen for.
    pub fn play(&mut self, play: Play) -> bool {
        let seen = self.state.view.as_ref().map(|view| view.ply);
        let sent = self
            .with(|Shared { link, .. }| link.view().map(|view| view.ply) == seen && link.play(play, now()));
        if sent {
            self.state.in_flight = Some(play);
        }
        sent
    }

    pub fn request(&self, message: ClientMessage) {
        self.with(|shared| shared.link.request(message));
    }

    pub fn rename(&self, name: &str) {
        self.with(|shared| shared.link.rename(name.to_owned(), now()));
    }

    pub fn leave(self) {
        self.with(|shared| {
            shared.link.leave(now());
            shared.give_up_at = Some(now() + FAREWELL);
        });
    }

    fn with<T>(&self, change: impl FnOnce(&mut Shared) -> T) -> T {
        let outcome = change(&mut lock(&self.shared));
        // The driver is gone only when the link has ended.
        _ = self.nudge.send(());
        outcome
    }
}

async fn drive(
    shared: Arc<Mutex<Shared>>,
    address: platform::Address,
    mut nudges: mpsc::UnboundedReceiver<()>,
    waker: Waker,
) {
    let address = address.await;
    lock(&shared).url = address.clone().ok();
    let mut socket: Option<Socket> = None;
    let mut status = (false, false);
    let mut owned = true;
    loop {
        let deadline = {
            let mut shared = lock(&shared);
            shared.carry_out(&mut socket, &address);
            let last =
                std::mem::replace(&mut status, (shared.link.is_seated(), shared.link.is_retrying_move()));
            if owned && (last != status || !shared.news.is_empty()) {
                waker.wake();
            }
            shared.link.deadline().filter(|_| owned || shared.give_up_at.is_some_and(|at| now() < at))
        };
        let Some(deadline) = deadline else { return };
        let socket_event = async {
            match &mut socket {
                Some(socket) => socket.next().await,
                None => pending().await,
            }
        };
        tokio::select! {
            // What has already arrived counts before any deadline, as after a laptop's sleep.
            biased;
            event = socket_event => match event {
                SocketEvent::Opened => lock(&shared).link.opened(now()),
                SocketEvent::Text(text) => lock(&shared).link.received(&text, now()),
                SocketEvent::Closed(cause) => lock(&shared).link.closed(&cause, now()),
            },
            nudge = nudges.recv(), if owned => owned = nudge.is_some(),
            () = platform::sleep(deadline.saturating_sub(now())) => lock(&shared).link.tick(now()),
        }
    }
}

impl Shared {
    fn carry_out(&mut self, socket: &mut Option<Socket>, address: &Result<ServerUrl, String>) {
        while let Some(output) = self.link.next_output() {
            match (output, address) {
                (Output::Connect, Ok(url)) => *socket = Some(Socket::open(url.socket())),
                (Output::Connect, Err(cause)) => self.link.closed(cause, now()),
                (Output::Send(message), _) => socket.iter().for_each(|socket| socket.send(message.to_json())),
                (Output::Disconnect, _) => *socket = None,
                (news, _) => self.news.push(news),
            }
        }
    }
}
