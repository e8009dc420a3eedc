//! Fetches the pages of a server's history and, in a browser, of the device's own.

use std::{sync::Arc, time::Duration};

use flipshift_page_messages::Handover;
use flipshift_protocol::{Best, GameId, HistoryMessage};

use super::merge::{Game, Handovers, Listed, Played, Sources};
use crate::{
    net::{DeviceSync, NetNotice, Reach},
    platform::DeviceHost,
    screens::prelude::*,
};

/// How many games are read beyond the last row that is built.
pub const READ_AHEAD: usize = 12;
/// How long the server's games wait for the device's, whose host may never load.
const DEVICE_WAIT: Duration = Duration::from_secs(3);

/// One host's history, as far as it has been read.
struct Feed {
    query: ServerQuery,
    played: Played,
    /// How many pages have been asked for, how many have come, and how many there are.
    asked: usize,
    loaded: usize,
    pages: usize,
}

impl Feed {
    fn open(world: &World, place: ServerRef) -> Self {
        let query = ServerQuery::open(world, place, HistoryMessage::Results { page: 0 }.into());
        Self { query, played: default(), asked: 1, loaded: 0, pages: 1 }
    }

    fn has_failed(&self) -> bool {
        matches!(self.query.answer, Some(Err(_)))
    }

    fn has(&self, games: usize) -> bool {
        self.played.is_whole || self.played.games.len() >= games
    }

    /// Reads on until it has the `wanted` number of games. It gives the ids that have just come.
    fn poll(&mut self, wanted: usize, prefs: &mut Prefs, notices: &mut Vec<NetNotice>) -> Vec<GameId> {
        notices.extend(self.query.poll(prefs));
        let mut ids = Vec::new();
        if let Some(Ok(ServerMessage::Results(results))) = self.query.answer.take_if(|it| it.is_ok()) {
            let (history, played) = (results.history, &mut self.played);
            ids.extend(history.games.iter().map(|it| it.id).chain(history.bests.iter().map(|it| it.id)));
            // A game that has ended meanwhile pushes the last of one page onto the next.
            let mut games: Vec<_> = history.games.into_iter().zip(results.endings).map(Arc::new).collect();
            games.retain(|new| played.games.iter().all(|known| known.0.id != new.0.id));
            played.games.extend(games);
            (self.loaded, self.pages) = (self.loaded + 1, history.pages);
            (played.bests, played.is_whole) = (history.bests, self.loaded >= self.pages);
        }
        if !self.has(wanted) && self.asked == self.loaded && !self.has_failed() {
            self.query.question = HistoryMessage::Results { page: self.loaded }.into();
            self.query.request(self.query.question.clone());
            self.asked += 1;
        }
        ids
    }
}

/// The two histories as one. It is made anew only when more has come, so a long history costs a frame nothing.
#[derive(Default)]
pub struct Rows {
    pub games: Vec<Listed<Game>>,
    pub bests: Vec<Listed<Best>>,
    pub has_server: bool,
    /// Some of the games are waiting to be handed to the server.
    pub has_unsent: bool,
}

pub struct Listing {
    /// A random name, by which an answer finds it.
    name: u64,
    server: Option<Feed>,
    device: Option<Feed>,
    handovers: Handovers,
    /// The server is known to be out of reach, so nothing waits for it.
    is_offline: bool,
    opened_at: Duration,
    rows: Rows,
    /// The pages of each feed and the number of handovers from which the rows were made.
    made_from: ([Option<usize>; 2], usize),
}

impl Listing {
    fn open(world: &World, place: &ServerRef) -> Self {
        Self {
            name: fastrand::u64(..),
            server: (*place != ServerRef::Device).then(|| Feed::open(world, place.clone())),
            device: platform::IN_BROWSER.then(|| Feed::open(world, ServerRef::Device)),
            handovers: default(),
            is_offline: false,
            opened_at: now(),
            rows: default(),
            made_from: default(),
        }
    }

    /// The server's feed, unless the device's games have to do without it.
    fn usable_server(&self) -> Option<&Feed> {
        let is_lost =
            |it: &Feed| self.device.is_some() && !it.played.is_whole && (self.is_offline || it.has_failed());
        self.server.as_ref().filter(|it| !is_lost(it))
    }

    /// Whether there is a server, and its games are missing.
    pub fn lacks_server(&self) -> bool {
        self.server.is_some() && self.usable_server().is_none()
    }

    /// Gives what can be listed so far, or else the query that the first rows wait for.
    pub fn rows(&self) -> Result<&Rows, &ServerQuery> {
        let server = self.usable_server();
        let has_waited = now() >= self.opened_at + DEVICE_WAIT;
        let is_spared = |device: &&Feed| {
            server.is_some_and(|it| device.has_failed() || has_waited && !it.played.games.is_empty())
        };
        let is_unread = |device: &&Feed| {
            let latest = device.played.games.first();
            device.loaded == 0 || latest.is_some_and(|it| !self.handovers.contains_key(&it.0.id))
        };
        let device = self.device.as_ref().filter(is_unread).filter(|it| !is_spared(it));
        server.filter(|it| it.loaded == 0).or(device).map_or(Ok(&self.rows), |feed| Err(&feed.query))
    }

    /// The server's query, while it has more games than are listed.
    pub fn unread(&self) -> Option<&ServerQuery> {
        self.usable_server().filter(|it| !it.played.is_whole).map(|it| &it.query)
    }

    fn is_settled(&self, wanted: usize) -> bool {
        let is_reading = self.usable_server().is_some_and(|it| !it.has(wanted) && !it.has_failed());
        !is_reading && self.rows().err().is_none_or(|query| query.answer.is_some())
    }

    fn merge(&mut self) {
        let feeds = [self.usable_server(), self.device.as_ref()];
        let made_from = (feeds.map(|feed| feed.map(|it| it.loaded)), self.handovers.len());
        if made_from == self.made_from {
            return;
        }
        let [server, device] = feeds.map(|feed| feed.map(|it| &it.played));
        let sources = Sources { server, device, handovers: &self.handovers };
        let has_unsent = self.handovers.values().any(|it| *it == Handover::Pending);
        let rows =
            Rows { games: sources.games(), bests: sources.bests(), has_server: server.is_some(), has_unsent };
        (self.rows, self.made_from) = (rows, made_from);
    }

    fn poll(&mut self, wanted: usize, prefs: &mut Prefs, reach: &Reach, tasks: &Tasks) -> Vec<NetNotice> {
        let mut notices = Vec::new();
        if let Some(server) = &mut self.server {
            server.poll(wanted, prefs, &mut notices);
            self.is_offline = reach.is_offline(&server.query.place);
        }
        // Any of the device's games may be one that the server lacks, so all are read.
        let ids = self.device.as_mut().map(|it| it.poll(usize::MAX, prefs, &mut notices)).unwrap_or_default();
        if !ids.is_empty() {
            let name = self.name;
            let ask = async move {
                let known = DeviceHost::handovers(&ids).await.unwrap_or_default();
                ids.into_iter().zip(known.into_iter().chain(std::iter::repeat(Handover::Kept))).collect()
            };
            tasks.run(ask, move |In(new): In<Handovers>, mut listings: ResMut<Listings>| {
                listings.all().filter(|it| it.name == name).for_each(|it| it.handovers.extend(new.clone()));
            });
        }
        self.merge();
        notices
    }
}

/// It exists while the history is shown, or a record that was opened from it.
#[derive(Resource)]
pub struct Listings {
    pub shown: Listing,
    /// How many of the server's games the list needs, for how far it is scrolled.
    pub wanted: usize,
    /// It takes the other's place once it has come, so that the list never flickers.
    next: Option<Listing>,
    place: ServerRef,
    news: (usize, u64),
}

impl Listings {
    fn all(&mut self) -> impl Iterator<Item = &mut Listing> {
        self.next.iter_mut().chain([&mut self.shown])
    }
}

/// It changes when games have been handed over, or the server has come back.
fn news(world: &World) -> (usize, u64) {
    (world.resource::<DeviceSync>().games_sent(), world.resource::<Reach>().returns())
}

/// Keeps what has been read of this place, unless it has failed.
pub fn open(world: &mut World, place: &ServerRef) {
    let is_sound = |it: &Listing| !it.server.iter().chain(&it.device).any(Feed::has_failed);
    let known = world.get_resource::<Listings>().filter(|it| it.place == *place);
    if known.is_none_or(|it| !is_sound(&it.shown) && !it.shown.is_offline) {
        let shown = Listing::open(world, place);
        let (place, news) = (place.clone(), news(world));
        world.insert_resource(Listings { shown, wanted: READ_AHEAD, next: None, place, news });
    }
}

/// Reads as far as is wanted.
pub fn follow(world: &mut World) {
    world.try_resource_scope(|world, mut listings: Mut<Listings>| {
        if std::mem::replace(&mut listings.news, news(world)) != listings.news {
            listings.next = Some(Listing::open(world, &listings.place));
        }
        let wanted = listings.wanted;
        let deadlines = listings.all().filter(|it| it.rows().is_err()).map(|it| it.opened_at + DEVICE_WAIT);
        deadlines.filter(|&it| it > now()).for_each(|it| world.resource_mut::<FramePacer>().draw_at(it));
        world.resource_scope(|world, mut prefs: Mut<Prefs>| {
            let poll = |it: &mut Listing| it.poll(wanted, &mut prefs, world.resource(), world.resource());
            let notices: Vec<_> = listings.all().flat_map(poll).collect();
            world.write_message_batch(notices);
        });
        if let Some(next) = listings.next.take_if(|it| it.is_settled(wanted)) {
            listings.shown = next;
        }
    });
}
