//! Challenges whose seed is given, such as one that has come in a link.

use std::time::Duration;

use flipshift_engine::{
    challenge::Standings,
    record::{ChallengeRecord, EntryStage, Player, PlayerId, Progress, ProgressReport, RoomWrite},
    room::{Context, Entropy, Moment, Policy},
};
use flipshift_host::store::{ChallengeKind, MemoryStore, NewEntry, Store, StoreError, key};
use flipshift_page_messages::{Deal, DealResult};
use flipshift_protocol::{
    EntrantNumber, Name, NewChallenge, Problem, RoomCode, Seed, Settings, Setup, Standing, tidy,
};
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::{device::Device, store::ready};

/// Results from links leave room for the device's own people.
const MAX_ENTRANTS: EntrantNumber = 200;

/// Gives a challenge its seed, and a code that follows from `hash`.
struct Given {
    seed: Seed,
    hash: [u8; 32],
}

impl Entropy for Given {
    fn fill(&self, bytes: &mut [u8]) {
        bytes.iter_mut().zip(self.hash).for_each(|(byte, given)| *byte = given);
    }

    fn seed(&self) -> Seed {
        self.seed.clone()
    }
}

fn hash(of: &impl Serialize) -> [u8; 32] {
    Sha256::digest(serde_json::to_vec(of).expect("its keys are strings")).into()
}

/// Gives the code of the deal's challenge, which nobody owns, and makes that if it is new.
pub async fn open(device: &Device, Deal { seed, game, title, results }: Deal) -> Result<RoomCode, Problem> {
    let mut settings = Setup::new(&game, 1).check_for_challenge()?;
    let deck = device.host.services.latest_deck(settings.deck()).await?;
    if let Some((cards, (latest, _))) = settings.rules.cards_mut().zip(deck.as_ref()) {
        cards.deck = Some(*latest);
    }
    let entropy = &Given { seed: seed.into(), hash: hash(&(seed, &settings)) };
    let title = tidy(&title).chars().take(NewChallenge::MAX_TITLE_CHARACTERS).collect();
    let context = Context { now: Moment::START, entropy, policy: Policy::default() };
    let record = ChallengeRecord::new(title, settings, deck.as_ref(), context)?;
    let open_for = Duration::from_secs(NewChallenge::OPEN_SECONDS.end().unsigned_abs());
    let kind = ChallengeKind::Owned { owner: PlayerId::default(), held: false, open_for, request: None };
    let results =
        results.into_iter().take(MAX_ENTRANTS as usize).map(checked).collect::<Result<Vec<_>, _>>()?;

    let challenges = device.store.challenges();
    challenges.add(&record, kind).await?;
    let stored = challenges.find(record.code).await?.filter(|it| it.record.seed == record.seed);
    let code = stored.ok_or(Problem::NoFreeCode)?.record.code;
    let add = |memory: &MemoryStore| {
        let known = finishers(memory, code, &record.terms.settings)?;
        results.iter().filter(|it| !known.contains(it)).try_for_each(|it| add_result(memory, code, it))
    };
    device.store.with(|view| view.load(&key::challenge(code)).change(add)).await?;
    Ok(code)
}

/// Gives what a link needs to carry a challenge.
pub async fn deal_of(device: &Device, code: RoomCode) -> Result<Deal, Problem> {
    let stored = device.store.challenges().find(code).await?.ok_or(Problem::NoSuchChallenge)?;
    let ChallengeRecord { terms, seed, .. } = stored.record;
    Ok(Deal { seed: seed.reveal(), game: terms.settings, title: terms.title, results: Vec::new() })
}

fn checked(result: DealResult) -> Result<DealResult, Problem> {
    Ok(DealResult { name: result.name.parse::<Name>()?.into(), ..result })
}

/// Gives each finisher's result as their link would, since someone who opens their own is in the standings already.
fn finishers(memory: &MemoryStore, code: RoomCode, game: &Settings) -> Result<Vec<DealResult>, StoreError> {
    let entries = ready(memory.challenges().entries(code))?.collect::<Result<Vec<_>, _>>()?;
    let result = |Standing { name, picture, turns, score, duration_ms, .. }| {
        Some(DealResult { name, picture, turns, score, duration_ms: duration_ms? })
    };
    Ok(Standings::of(&entries, game, true).counted().iter().cloned().filter_map(result).collect())
}

/// Its entrant's id follows from the result, so a link that is opened twice counts once.
fn add_result(memory: &MemoryStore, challenge: RoomCode, result: &DealResult) -> Result<(), StoreError> {
    let (DealResult { name, picture, turns, score, duration_ms }, hash) = (result.clone(), hash(result));
    let id = PlayerId(u128::from_be_bytes(std::array::from_fn(|at| hash[at])));
    let (player, room) = (&Player { id, name, picture, bot: None }, RoomCode::default());
    ready(
        memory.challenges().add_entry(challenge, NewEntry { player, room, streak: 0, most: MAX_ENTRANTS }),
    )?;
    let entry = ready(memory.challenges().entry(challenge, id))?;
    if entry.is_none_or(|it| it.progress.stage != EntryStage::Entered) {
        return Ok(());
    }
    let (stage, duration_ms) = (EntryStage::Finished, Some(duration_ms));
    let progress = Progress { stage, turns, score, duration_ms, ..Progress::of(player) };
    let report = Some(Box::new(ProgressReport { challenge, player: id, progress }));
    ready(memory.write(RoomWrite { report, ..RoomWrite::to(room) }))
}
