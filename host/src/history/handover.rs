//! Takes in the games that were played on a device. Anyone can make one up, so it is played again, marked, and
//! credited only to those whose tokens came with it.

use std::{collections::HashSet, sync::Arc};

use flipshift_engine::{
    games::RulesVersion,
    record::{DeviceGame, GameRecord, Player, StoredGame},
};
use flipshift_protocol::{ErrorCode, GameId, Pair, PairIndex, Problem, Token};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use tracing::error;

use crate::{
    JobFailed, Services,
    limits::{Quota, Workers},
    players::Caller,
    store::{
        ShownDeck, StoreError, TokenHash,
        device_games::{ActionsHash, DeviceGameStore, KnownDeal, NewDeviceGame},
    },
};

/// A game counts once against its address's quota for each of these that it has begun.
const BYTES_PER_QUOTA: usize = 4096;

/// A device's clock may be this far ahead. Its game has then ended now.
const MAX_SECONDS_AHEAD: u64 = 24 * 60 * 60;

/// A write fails if a resend, an erasure or an edit of the deck has come first, and the next try sees that.
const TRIES: usize = 3;

pub struct HandoverService {
    services: Arc<Services>,
    /// A worker is held until its game is stored, which also bounds how many are written at once.
    workers: Workers,
}

pub struct Accepted {
    pub id: GameId,
    /// False if the game had been handed over before.
    pub is_new: bool,
}

impl HandoverService {
    pub(crate) fn new(services: &Arc<Services>) -> Self {
        Self { services: Arc::clone(services), workers: services.workers() }
    }

    /// Refuses whoever can be refused before their game is read.
    pub fn admit(&self, caller: Caller) -> Result<(), Problem> {
        if caller.is_invited_only {
            Err(Problem::GuestStartsNoGame)
        } else if self.services.quotas.is_spent(caller.address, Quota::DeviceGame) {
            Err(Quota::DeviceGame.into())
        } else {
            Ok(())
        }
    }

    /// Takes the JSON of a [`DeviceGame`].
    pub async fn accept(&self, caller: Caller, json: Vec<u8>) -> Result<Accepted, Problem> {
        let services = &self.services;
        self.admit(caller)?;
        let no_store =
            || Problem::bad_request(ErrorCode::NotAllowed, "This host takes no games from devices.");
        let store = services.store.device_games().ok_or_else(no_store)?;
        let amount = json.len().div_ceil(BYTES_PER_QUOTA).try_into().unwrap_or(u32::MAX);
        services.quotas.spend_many(caller.address, Quota::DeviceGame, amount)?;

        let worker = self.workers.next_for(caller.requester()).await;
        let sent = worker.run(move || parse(&json)).await.map_err(unreadable)??;
        services.check_create_key(caller.address, sent.key.as_ref().map(Token::expose))?;
        let now = services.store.challenges().now().await?.unsigned_abs();
        if sent.ended_at > now / 1000 + MAX_SECONDS_AHEAD {
            return Err(Problem::GameInFuture);
        }
        // The end of its second puts it after the games that the server ended in that same second.
        let ended_at = now.min(sent.ended_at * 1000 + 999);
        let id = GameId(services.entropy.number().to_be_bytes());
        let replay = move || sent.replay(id).map(|game| (hash_actions(&game), game, sent));
        let (actions, game, sent) = worker.run(replay).await.map_err(unreadable)??;
        self.store(store, &sent, NewDeviceGame { game, actions, ended_at, has_latest_deck: false }).await
    }

    async fn store(
        &self,
        store: &dyn DeviceGameStore,
        sent: &DeviceGame,
        mut new: NewDeviceGame,
    ) -> Result<Accepted, Problem> {
        for _ in 0..TRIES {
            self.identify(sent, &mut new.game.record).await?;
            match store.find_deal(&new.game.record.seed).await? {
                None => {}
                Some(KnownDeal::Challenge) => return Err(Problem::GameOfChallenge),
                Some(KnownDeal::DeviceGame { is_erased: true, .. }) => return Err(Problem::GameErased),
                Some(KnownDeal::DeviceGame { id, actions, .. }) if actions == new.actions => {
                    return Ok(Accepted { id, is_new: false });
                }
                Some(_) => return Err(Problem::DealUsed),
            }
            new.has_latest_deck = self.settle_deck(&mut new.game.record).await?;
            match store.add(&new).await {
                Ok(()) => return Ok(Accepted { id: new.game.record.id, is_new: true }),
                Err(StoreError::Conflict | StoreError::DeckChanged) => {}
                Err(cause) => return Err(cause.into()),
            }
        }
        Err(Problem::Storage)
    }

    /// Gives each person the id that their token has. An unknown token may be an erased player's, so its seat
    /// keeps no name.
    async fn identify(&self, sent: &DeviceGame, game: &mut GameRecord) -> Result<(), Problem> {
        for (seat, player) in sent.seats.iter().flatten().zip(game.players.iter_mut().flatten()) {
            let Some(token) = seat.token.as_ref().filter(|_| seat.bot.is_none()) else { continue };
            match self.services.store.find_player(TokenHash::of(token)).await? {
                Some(known) => player.id = known.player,
                None => *player = Player::former(),
            }
        }
        if game.seated().any(|(_, it)| it.is_person()) { Ok(()) } else { Err(Problem::UnknownToken) }
    }

    /// Leaves the game its deck only if that id gives anyone the pairs of all its faces. Says whether that is the
    /// deck's latest version.
    async fn settle_deck(&self, game: &mut GameRecord) -> Result<bool, Problem> {
        let decks = self.services.store.decks();
        // A finished game's id also shows a deck, but is no version of one.
        if let Some(id) = game.settings.deck().filter(|_| self.services.config.decks)
            && (id.is_ready() || decks.find(id).await?.is_some())
            && let Some(ShownDeck { deck, .. }) = decks.show(id).await?
            && deck.id == id
            && faces_fit(game, &deck.pairs)
        {
            return Ok(deck.latest.is_none());
        }
        // It keeps its two backs, if it had them, since they decide the deal.
        game.settings.rules.cards_mut().into_iter().for_each(|cards| cards.deck = None);
        game.faces.clear();
        Ok(false)
    }
}

fn faces_fit(game: &GameRecord, pairs: &[Pair<String>]) -> bool {
    let is_whole = |&face: &PairIndex| {
        pairs.get(usize::from(face)).is_some_and(|it| !it.a.is_blank() && !it.b.is_blank())
    };
    game.settings.rules.cards().is_some_and(|cards| usize::from(cards.pairs) == game.faces.len())
        && game.faces.iter().all(is_whole)
        && game.faces.iter().collect::<HashSet<_>>().len() == game.faces.len()
}

fn parse(json: &[u8]) -> Result<DeviceGame, Problem> {
    #[derive(Deserialize)]
    struct Versioned {
        rules_version: u32,
    }

    serde_json::from_slice(json).map_err(|cause| match serde_json::from_slice(json) {
        // Later rules may have actions that these lack.
        Ok(Versioned { rules_version: version }) if RulesVersion::numbered(version).is_none() => {
            Problem::UnknownRules { version }
        }
        // The parser may quote a text of any length.
        _ => Problem::bad_request(
            ErrorCode::BadMessage,
            format!("That is not a game: {:.200}.", cause.to_string()),
        ),
    })
}

fn hash_actions(game: &StoredGame) -> ActionsHash {
    let actions = Vec::from_iter(game.actions.iter().map(|it| it.action));
    Sha256::digest(serde_json::to_vec(&actions).expect("actions have only string keys")).into()
}

fn unreadable(cause: JobFailed) -> Problem {
    error!(%cause, "a device's game could not be replayed");
    Problem::RecordUnreadable
}
