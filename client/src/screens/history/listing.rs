//! Fetches the pages of a server's history and, in a browser, of the device's own.

use flipshift_page_messages::Handover;
use flipshift_protocol::{GameId, HistoryMessage};

use super::merge::{Handovers, Played, Sources};
use crate::{
    net::{DeviceSync, NetNotice, Reach},
    platform::DeviceHost,
    screens::prelude::*,
};

pub const PER_PAGE: usize = 6;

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
            let mut games: Vec<_> = history.games.into_iter().zip(results.endings).collect();
            games.retain(|(new, _)| played.games.iter().all(|(known, _)| known.id != new.id));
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

pub struct Listing {
    /// A random name, by which an answer finds it.
    name: u64,
    server: Option<Feed>,
    device: Option<Feed>,
    handovers: Handovers,
    /// The server is known to be out of reach, so nothing waits for it.
    is_offline: bool,
}

impl Listing {
    fn open(world: &World, place: &ServerRef) -> Self {
        Self {
            name: fastrand::u64(..),
            server: (*place != ServerRef::Device).then(|| Feed::open(world, place.clone())),
            device: platform::IN_BROWSER.then(|| Feed::open(world, ServerRef::Device)),
            handovers: default(),
            is_offline: false,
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

    /// Gives what a page is made of, or else the query that it waits for.
    pub fn sources(&self, page: usize) -> Result<Sources<'_>, &ServerQuery> {
        let (wanted, server) = ((page + 1) * PER_PAGE, self.usable_server());
        let device = self.device.as_ref().filter(|it| server.is_none() || !it.has_failed());
        let is_checked = |it: &Feed| {
            it.played.games.iter().take(wanted).all(|(game, _)| self.handovers.contains_key(&game.id))
        };
        let awaited =
            server.filter(|it| !it.has(wanted)).or(device.filter(|it| !it.has(wanted) || !is_checked(it)));
        if let Some(feed) = awaited {
            return Err(&feed.query);
        }
        // The last page may not be full, so this can be a few too many until it has come.
        let unread = server.map_or(0, |it| it.pages.saturating_sub(it.loaded).saturating_mul(PER_PAGE));
        let [server, device] = [server, device].map(|feed| feed.map(|it| &it.played));
        Ok(Sources { server, device, handovers: &self.handovers, unread })
    }

    fn is_settled(&self, page: usize) -> bool {
        self.sources(page).err().is_none_or(|query| query.answer.is_some())
    }

    fn poll(&mut self, page: usize, prefs: &mut Prefs, reach: &Reach, tasks: &Tasks) -> Vec<NetNotice> {
        let mut notices = Vec::new();
        if let Some(server) = &mut self.server {
            server.poll((page + 1) * PER_PAGE, prefs, &mut notices);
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
        notices
    }
}

/// It exists while the history is shown, or a record that was opened from it.
#[derive(Resource)]
pub struct Listings {
    pub shown: Listing,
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
        world.insert_resource(Listings { shown, next: None, place: place.clone(), news: news(world) });
    }
}

/// Reads as far as this `page` needs.
pub fn follow(world: &mut World, page: usize) {
    world.try_resource_scope(|world, mut listings: Mut<Listings>| {
        if std::mem::replace(&mut listings.news, news(world)) != listings.news {
            listings.next = Some(Listing::open(world, &listings.place));
        }
        world.resource_scope(|world, mut prefs: Mut<Prefs>| {
            let poll = |it: &mut Listing| it.poll(page, &mut prefs, world.resource(), world.resource());
            let notices: Vec<_> = listings.all().flat_map(poll).collect();
            world.write_message_batch(notices);
        });
        if let Some(next) = listings.next.take_if(|it| it.is_settled(page)) {
            listings.shown = next;
        }
    });
}
