//! Brings a player to another device. One device shows a code, the other types it, and the first says yes.
//!
//! The two may be on different nodes, so they meet only in the store, which each watches with a task of its own.
//! The device that asks draws its token and stores the hash. A yes turns that hash into a device in the write that
//! ends the pairing, so once the pairing is gone, the token either works or never will.

use std::{sync::Arc, time::Duration};

use flipshift_engine::room::Moment;
use flipshift_protocol::{
    BORROWED_LIFETIME, Device, PAIRING_LIFETIME, Paired, PairingCode, Problem, ServerMessage, Token,
};
use tokio::sync::{Mutex, oneshot};

use super::{Caller, PlayerService, identity::device_name};
use crate::{
    limits::Quota,
    outbox::Outbox,
    store::{PairingSide, StoreError, TokenHash, Voucher},
};

const READ_EVERY: Duration = Duration::from_millis(250);
/// While a request waits for its answer, each side shows this often that its node is alive.
const TOUCH_EVERY: Duration = Duration::from_secs(2);
const MAX_SILENCE: Duration = Duration::from_secs(10);
/// A code that is typed at the last moment can still be answered for this long.
const TIME_TO_ANSWER: Duration = Duration::from_secs(60);

/// A code that a connection shows. Dropping it ends the pairing.
pub struct PairingOffer {
    code: TokenHash,
    stage: Arc<Mutex<Stage>>,
    _watched: oneshot::Sender<()>,
}

enum Stage {
    Shown,
    /// It has the name of the device that asks, and the hash of its token.
    Asked(String, TokenHash),
    Ended,
}

/// A code that a connection has typed. Dropping it ends the pairing.
pub struct PairingRequest {
    _watched: oneshot::Sender<()>,
}

/// One side's view of a pairing in the store.
struct Watcher {
    players: Arc<PlayerService>,
    caller: Caller,
    code: TokenHash,
    side: PairingSide,
    outbox: Outbox,
    ends_at: Moment,
    touched_at: Moment,
    /// This ends when the connection lets go of the pairing.
    dropped: oneshot::Receiver<()>,
}

enum Seen {
    /// Nobody has typed the code, or the store could not be read.
    Nothing,
    Request(String, TokenHash),
    /// It has been ended, its time is up, or the other side's node has died.
    Over,
}

impl PlayerService {
    /// Sends a new code, and later `pair_request` and `pairing_ended`. The `earlier` one stops working first.
    pub(crate) async fn offer_pairing(
        self: &Arc<Self>,
        caller: Caller,
        earlier: Option<&PairingOffer>,
        outbox: &Outbox,
    ) -> Result<PairingOffer, Problem> {
        caller.require_own_device()?;
        self.services.quotas.spend(caller.address, Quota::Record)?;
        self.require_room_for_device(caller).await?;
        if let Some(earlier) = earlier {
            let mut stage = earlier.stage.lock().await;
            self.store().end_pairing(earlier.code).await?;
            *stage = Stage::Ended;
        }
        let shown = PairingCode::from_random(self.services.entropy.number()).to_token();
        let code = TokenHash::of(&shown);
        if !self.store().open_pairing(code, caller.player).await? {
            return Err(Problem::NoFreeCode);
        }
        outbox.send(&ServerMessage::Pairing { code: shown, seconds: PAIRING_LIFETIME.as_secs() });
        let (watcher, _watched) = Watcher::new(self, caller, code, PairingSide::Showing, outbox);
        let stage = Arc::new(Mutex::new(Stage::Shown));
        self.services.runtime.spawn(Box::pin(watcher.show(Arc::clone(&stage))));
        Ok(PairingOffer { code, stage, _watched })
    }

    /// Uses the code up, and later sends `paired` or `pair_refused`.
    pub(crate) async fn request_pairing(
        self: &Arc<Self>,
        caller: Caller,
        typed: &Token,
        device: &str,
        outbox: &Outbox,
    ) -> Result<PairingRequest, Problem> {
        let (token, hash) = self.new_token();
        let request = async {
            let code = TokenHash::of(&typed.expose().parse::<PairingCode>()?.to_token());
            let is_first = self.store().request_pairing(code, &device_name(device), hash).await?;
            if is_first { Ok(code) } else { Err(Problem::PairRefused) }
        };
        let code = self.try_secret(caller.address, request).await?;
        let (watcher, _watched) = Watcher::new(self, caller, code, PairingSide::Asking, outbox);
        self.services.runtime.spawn(Box::pin(watcher.ask(token)));
        Ok(PairingRequest { _watched })
    }

    /// Ends the pairing, and says whether the device that asked is now the caller's.
    pub(crate) async fn answer_pairing(
        &self,
        caller: Caller,
        offer: &PairingOffer,
        accept: bool,
        is_borrowed: bool,
    ) -> Result<bool, Problem> {
        if accept {
            self.require_room_for_device(caller).await?;
        }
        let mut stage = offer.stage.lock().await;
        let Stage::Asked(name, token) = &*stage else { return Err(Problem::NoPairRequest) };
        if accept {
            let device = self.new_device(*token, name, is_borrowed.then_some(BORROWED_LIFETIME));
            let voucher = Voucher::Pairing { code: offer.code, by: caller.device };
            self.store().add_device(caller.player, &device, voucher).await?;
        } else {
            self.store().end_pairing(offer.code).await?;
        }
        let is_paired = self.services.store.find_player(*token).await?.is_some();
        *stage = Stage::Ended;
        Ok(is_paired)
    }

    async fn require_room_for_device(&self, caller: Caller) -> Result<(), Problem> {
        let most = Device::MAX_PER_PLAYER;
        if self.account(caller).await?.devices.len() < most {
            Ok(())
        } else {
            Err(Problem::TooManyDevices { most })
        }
    }
}

impl Watcher {
    fn new(
        players: &Arc<PlayerService>,
        caller: Caller,
        code: TokenHash,
        side: PairingSide,
        outbox: &Outbox,
    ) -> (Self, oneshot::Sender<()>) {
        let ((sender, dropped), touched_at) = (oneshot::channel(), players.services.now());
        let (players, outbox, ends_at) = (Arc::clone(players), outbox.clone(), touched_at + PAIRING_LIFETIME);
        (Self { players, caller, code, side, outbox, ends_at, touched_at, dropped }, sender)
    }

    async fn show(mut self, stage: Arc<Mutex<Stage>>) {
        while self.pause().await {
            let mut stage = stage.lock().await;
            if matches!(*stage, Stage::Ended) {
                return;
            }
            match (self.read().await, &*stage) {
                (Seen::Request(device, token), Stage::Shown) => {
                    self.outbox.send(&ServerMessage::PairRequest { device: device.clone() });
                    self.ends_at = self.ends_at.max(self.players.services.now() + TIME_TO_ANSWER);
                    *stage = Stage::Asked(device, token);
                }
                (Seen::Over, reached) => {
                    self.end().await.ok();
                    // A yes whose write was reported as failed may have counted.
                    let paired = match reached {
                        Stage::Asked(_, token) => {
                            matches!(self.players.services.store.find_player(*token).await, Ok(Some(_)))
                        }
                        _ => false,
                    };
                    *stage = Stage::Ended;
                    return self.outbox.send(&ServerMessage::PairingEnded { paired });
                }
                _ => {}
            }
        }
        if !matches!(*stage.lock().await, Stage::Ended) {
            self.end().await.ok();
        }
    }

    async fn ask(mut self, token: Token) {
        let (store, hash) = (Arc::clone(&self.players.services.store), TokenHash::of(&token));
        while self.pause().await {
            if let Seen::Over = self.read().await {
                let answer = match self.end().await.and(store.find_player(hash).await) {
                    Ok(Some(it)) => ServerMessage::Paired(Paired { token, name: it.persona.persona.name }),
                    Ok(None) => ServerMessage::Error(Problem::PairRefused.into()),
                    Err(_) if self.players.services.now() < self.ends_at => continue,
                    Err(cause) => ServerMessage::Error(Problem::from(cause).into()),
                };
                return self.outbox.send(&answer);
            }
        }
        // A yes that came too late would leave the player a device that nobody has.
        if let Ok(Some(unused)) = self.end().await.and(store.find_player(hash).await) {
            store.players().revoke(unused.player, unused.device).await.ok();
        }
    }

    /// Waits for the next read, and says whether the connection still wants it.
    async fn pause(&mut self) -> bool {
        tokio::select! {
            biased;
            _ = &mut self.dropped => false,
            () = self.players.services.runtime.sleep(READ_EVERY) => true,
        }
    }

    async fn read(&mut self) -> Seen {
        let (players, now) = (&self.players, self.players.services.now());
        if now >= self.ends_at {
            return Seen::Over;
        }
        let turn = players.reads.turn(self.caller.requester()).await;
        let Ok(found) = players.store().pairing(self.code).await else { return Seen::Nothing };
        drop(turn);
        let Some(pairing) = found else { return Seen::Over };
        let Some((device, token)) = pairing.request else { return Seen::Nothing };
        if pairing.silence > MAX_SILENCE {
            return Seen::Over;
        }
        if now - self.touched_at >= TOUCH_EVERY
            && players.store().touch_pairing(self.code, self.side).await.is_ok()
        {
            self.touched_at = now;
        }
        Seen::Request(device, token)
    }

    async fn end(&self) -> Result<(), StoreError> {
        self.players.store().end_pairing(self.code).await
    }
}
