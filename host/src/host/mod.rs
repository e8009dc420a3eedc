//! The features of one host, put together.

mod erasing;
mod notices;

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use flipshift_engine::room::ConnectionId;
use tokio::sync::Mutex;

use self::notices::NoticesRead;
use crate::{
    Services,
    challenges::ChallengeService,
    decks::DeckService,
    history::{HandoverService, HistoryService},
    limits::{Budget, FairQueue},
    lobby::{Lobby, Matchmaker},
    players::PlayerService,
    practice::PracticeService,
    rooms::Rooms,
};

/// How many reads of history, friends, decks, pictures and answers are put to the store at a time.
const READS_AT_ONCE: usize = 4;

pub struct Host {
    pub services: Arc<Services>,
    pub rooms: Arc<Rooms>,
    /// `None` if the lobby is turned off.
    pub lobby: Option<Lobby>,
    /// `None` if the lobby is turned off.
    pub matchmaker: Option<Matchmaker>,
    pub players: Arc<PlayerService>,
    pub history: HistoryService,
    pub handover: HandoverService,
    pub decks: DeckService,
    pub challenges: Arc<ChallengeService>,
    pub practice: PracticeService,
    pub(crate) connections_per_player: Budget,
    connections_made: AtomicU64,
    notices: Mutex<NoticesRead>,
}

impl Host {
    /// Also starts the tasks that delete expired rooms, keep the time of challenges and read the store's notices.
    pub fn start(services: Services) -> Arc<Self> {
        let services = Arc::new(services);
        let Services { config, runtime, .. } = &*services;
        let (lobby, challenges) =
            (config.policy.lobby.then(Lobby::default), ChallengeService::new(&services));
        let rooms = Rooms::new(&services, &challenges, lobby.clone().map(|lobby| Box::new(lobby) as _));
        runtime.spawn_cancellable(Box::pin(Arc::clone(&rooms).sweep_regularly()));
        runtime.spawn_cancellable(Box::pin(Arc::clone(&challenges).keep_time()));
        // These reads can be asked for again and again, and no move waits for them.
        let (reads, has_shares) = (FairQueue::new(READS_AT_ONCE), config.policy.rate_limited);
        let host = Arc::new(Self {
            players: PlayerService::new(&services, reads.clone()),
            notices: Mutex::default(),
            matchmaker: lobby.is_some().then(|| Matchmaker::new(&rooms, runtime)),
            history: HistoryService::new(&services, reads.clone()),
            handover: HandoverService::new(&services),
            practice: PracticeService::new(&services, reads.clone()),
            decks: DeckService::new(&services, reads),
            connections_per_player: Budget::per_player(config.connections_per_player, has_shares),
            connections_made: AtomicU64::new(0),
            rooms,
            lobby,
            challenges,
            services,
        });
        host.services.runtime.spawn_cancellable(Box::pin(Arc::clone(&host).follow_notices()));
        host
    }

    /// Each id is higher than all before it.
    pub fn next_connection_id(&self) -> ConnectionId {
        ConnectionId(self.connections_made.fetch_add(1, Ordering::Relaxed))
    }
}
