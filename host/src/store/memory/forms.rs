//! The JSON, in a row, of the types that have none of their own. It is part of what a browser stores.

use flipshift_engine::record::{
    ChallengeRecord, ChallengeTerms, Entry, GameRecord, GameResult, Player, PlayerId, Progress,
};
use flipshift_protocol::{
    DeckLink, DeckSummary, DeviceId, EntrantNumber, GameId, PairIndex, Persona, RoomCode, SeatIndex, Seed,
    Settings,
};
use serde::{Deserialize, Serialize};

use crate::store::{Notice, StoredDeck, StoredDevice, StoredPersona, TokenHash, challenges::Schedule};

#[derive(Serialize, Deserialize)]
#[serde(remote = "GameRecord")]
pub struct GameForm {
    id: GameId,
    rules_version: u32,
    settings: Settings,
    faces: Vec<PairIndex>,
    challenge: Option<RoomCode>,
    players: Vec<Option<Player>>,
    first_mover: SeatIndex,
    #[serde(with = "seed")]
    seed: Seed,
    result: Option<GameResult>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ChallengeRecord")]
pub struct ChallengeForm {
    code: RoomCode,
    terms: ChallengeTerms,
    #[serde(with = "seed")]
    seed: Seed,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Schedule")]
pub struct ScheduleForm {
    starts_at: Option<i64>,
    closes_at: i64,
    open_ms: Option<i64>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Entry")]
pub struct EntryForm {
    player: PlayerId,
    number: EntrantNumber,
    room: RoomCode,
    struck: bool,
    name_struck: bool,
    named_at: Option<u64>,
    ran_ms: Option<u64>,
    progress: Progress,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "StoredDeck")]
pub struct DeckForm {
    link: DeckLink,
    owner: PlayerId,
    address: Option<u32>,
    bytes: u64,
    summary: DeckSummary,
    draft: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "StoredPersona")]
pub struct PersonaForm {
    persona: Persona,
    claimed_at: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "StoredDevice")]
pub struct DeviceForm {
    id: DeviceId,
    name: String,
    added_at: u64,
    ends_at: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "TokenHash")]
pub struct TokenForm([u8; 32]);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Notice", rename_all = "snake_case")]
pub enum NoticeForm {
    SignedOut(PlayerId, DeviceId),
    Erasing(PlayerId),
    Erased(PlayerId),
    EntryErased(PlayerId, RoomCode),
}

mod seed {
    use flipshift_protocol::{RevealedSeed, Seed};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(seed: &Seed, out: S) -> Result<S::Ok, S::Error> {
        seed.reveal().serialize(out)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Seed, D::Error> {
        RevealedSeed::deserialize(input).map(Seed::from)
    }
}
