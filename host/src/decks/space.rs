//! How much of the store one player's decks, one address's and all may take.

use flipshift_protocol::Problem;
use sha2::{Digest, Sha256};
use tracing::warn;

use super::DeckService;
use crate::{HostConfig, limits::Address, players::Caller, store::StoredDeck};

/// Unless the operator has set other shares, it takes this many players or addresses to fill the total.
const PLAYERS_TO_FILL: u64 = 8;
const ADDRESSES_TO_FILL: u64 = 4;
/// The largest deck fits into such a share, however small the total is.
const MIN_SHARE_BYTES: u64 = 32 << 20;

/// The operator is told each time that the decks reach one of these.
const WARN_AT_PERCENT: [u64; 4] = [95, 90, 75, 50];

/// Few addresses on one server have the same hash, but thousands in the world do, so the store reveals none.
pub fn address_hash(address: Address) -> u32 {
    const BITS: u32 = 20;
    let hash = Sha256::digest(address.octets());
    u32::from_be_bytes(*hash.first_chunk().expect("a hash has 32 bytes")) >> (u32::BITS - BITS)
}

impl DeckService {
    /// Succeeds if a deck of `bytes` may take the place of `earlier`. A deck that does not grow always may.
    pub(super) async fn require_space(
        &self,
        caller: Caller,
        earlier: Option<&StoredDeck>,
        bytes: u64,
    ) -> Result<(), Problem> {
        let growth = bytes.saturating_sub(earlier.map_or(0, |deck| deck.bytes));
        if growth == 0 {
            return Ok(());
        }
        let (HostConfig { deck_limits: limits, policy, .. }, address) =
            (&self.services.config, address_hash(caller.address));
        let used = self.services.store.decks().usage(caller.player, address).await?;
        let share = |set: Option<u64>, parts: u64| set.unwrap_or((limits.bytes / parts).max(MIN_SHARE_BYTES));
        let per_player = share(limits.bytes_per_player, PLAYERS_TO_FILL);
        let per_address = share(limits.bytes_per_address, ADDRESSES_TO_FILL);
        // A deck counts against the address that it was last saved from.
        let growth_here =
            if earlier.is_some_and(|deck| deck.address == Some(address)) { growth } else { bytes };

        if earlier.is_none() && used.player_decks >= limits.decks_per_player {
            Err(Problem::TooManyDecks { count: used.player_decks })
        } else if used.player_bytes + growth > per_player {
            let most = log_refusal("its owner's", per_player, "(--deck-mib-per-player)");
            Err(Problem::PlayerDeckSpace { most })
        } else if policy.rate_limited && used.address_bytes + growth_here > per_address {
            let most = log_refusal("one address's", per_address, "(--deck-mib-per-address)");
            Err(Problem::AddressDeckSpace { most })
        } else if used.all_bytes + growth > limits.bytes {
            let most = log_refusal("all", limits.bytes, "(--max-deck-mib); see list-decks");
            Err(Problem::DeckSpaceUsedUp { most })
        } else {
            warn_if_filling(used.all_bytes, growth, limits.bytes);
            Ok(())
        }
    }
}

/// Gives the limit in MiB.
fn log_refusal(whose: &str, limit: u64, advice: &str) -> u64 {
    warn!("a deck was refused, because {whose} would take over {} MiB {advice}", limit >> 20);
    limit >> 20
}

fn warn_if_filling(used: u64, growth: u64, total: u64) {
    let is_reached = |percent: &u64| (used + 1..=used + growth).contains(&(total / 100 * percent));
    if let Some(percent) = WARN_AT_PERCENT.into_iter().find(is_reached) {
        warn!("decks take {percent}% of their {} MiB (--max-deck-mib); see list-decks", total >> 20);
    }
}
