//! How much of the store one player's decks, one address's and all may take.

use flipshift_protocol::{ErrorCode, Reason, Refusal};
use sha2::{Digest, Sha256};
use tracing::warn;

use crate::{
    limits::Address,
    net::{Hub, caller::Caller, failure::Failure},
    store::StoredDeck,
};

/// The shares that apply unless the operator has set others, as parts of the total.
const PLAYERS_TO_FILL: u64 = 8;
const ADDRESSES_TO_FILL: u64 = 4;
/// The largest deck fits into such a share, however small the total is.
const LEAST_SHARE: u64 = 16 << 20;

/// The operator is told each time that the decks reach one of these.
const WARN_AT_PERCENT: [u64; 4] = [95, 90, 75, 50];

/// Few addresses on a server share one, and thousands in the world do, so the store does not tell which it was.
pub fn address_hash(address: Address) -> u32 {
    const BITS: u32 = 20;
    let hash = Sha256::digest(address.octets());
    u32::from_be_bytes(*hash.first_chunk().expect("a hash has 32 bytes")) >> (u32::BITS - BITS)
}

/// Succeeds if a deck of `bytes` may take the place of `earlier`. One that does not grow always may.
pub async fn require(
    hub: &Hub,
    caller: &Caller,
    earlier: Option<&StoredDeck>,
    bytes: u64,
) -> Result<(), Failure> {
    let growth = bytes.saturating_sub(earlier.map_or(0, |deck| deck.bytes));
    if growth == 0 {
        return Ok(());
    }
    let (limits, address) = (&hub.config.limits, address_hash(caller.address));
    let used = hub.store.decks()?.usage(caller.player, address).await?;
    let share = |set: Option<u64>, parts: u64| set.unwrap_or((limits.deck_bytes / parts).max(LEAST_SHARE));
    let per_player = share(limits.deck_bytes_per_player, PLAYERS_TO_FILL);
    let per_address = share(limits.deck_bytes_per_address, ADDRESSES_TO_FILL);
    // A deck counts against the address that it was last saved from.
    let growth_here = if earlier.is_some_and(|deck| deck.address == Some(address)) { growth } else { bytes };

    let (reason, why) = if earlier.is_none() && used.player_decks >= limits.decks_per_player {
        let count = used.player_decks;
        let why = format!(
            "You have {count} decks, which is as many as this server keeps for one player. Delete one first."
        );
        (Reason::of("too_many_decks").with("count", count), why)
    } else if used.player_bytes + growth > per_player {
        let most = per_player >> 20;
        warn!("a deck was refused, because its owner's would take over {most} MiB (--deck-mib-per-player)");
        let why = format!("This server keeps up to {most} MiB of decks for one player. Delete one first.");
        (Reason::of("player_deck_space").with("most", most), why)
    } else if limits.rate_limited && used.address_bytes + growth_here > per_address {
        let most = per_address >> 20;
        warn!(
            "a deck was refused, because one address's would take over {most} MiB (--deck-mib-per-address)"
        );
        let why = format!(
            "This server keeps up to {most} MiB of decks from one network. Delete one, or tell whoever runs it."
        );
        (Reason::of("address_deck_space").with("most", most), why)
    } else if used.all_bytes + growth > limits.deck_bytes {
        let most = limits.deck_bytes >> 20;
        warn!("a deck was refused, because all would take over {most} MiB (--max-deck-mib); see list-decks");
        let why = format!("This server's {most} MiB for decks are used up. Tell whoever runs it.");
        (Reason::of("deck_space_used_up").with("most", most), why)
    } else {
        warn_if_filling(used.all_bytes, growth, limits.deck_bytes);
        return Ok(());
    };
    Err(Refusal::new(ErrorCode::TooLarge, why).because(reason).into())
}

fn warn_if_filling(used: u64, growth: u64, total: u64) {
    let is_reached = |percent: &u64| (used + 1..=used + growth).contains(&(total / 100 * percent));
    if let Some(percent) = WARN_AT_PERCENT.into_iter().find(is_reached) {
        warn!("decks take {percent}% of their {} MiB (--max-deck-mib); see list-decks", total >> 20);
    }
}
