//! A device's people, games, decks and practice in one file.
//!
//! Its first line is a [`BackupHead`]. Each further line is a row's key, a tab, and its JSON, or a picture or
//! a clip in base64.

use std::{collections::BTreeMap, ops::Bound};

use base64::prelude::{BASE64_STANDARD, Engine};
use bytes::Bytes;
use flipshift_engine::record::PlayerId;
use flipshift_host::{
    practice::{MAX_ANSWERS_PER_DECK, check_answers},
    store::{MemoryStore, Merged, Store, StoreError, key},
};
use flipshift_page_messages::{BackupHead, BadBackup, FORMAT, MAX_BACKUP_MIB, Restored};
use flipshift_protocol::{DeckLink, FriendId, MediaFile, PracticeAnswer, Problem};

use crate::{
    device::Device,
    storage::ACTIONS,
    store::{View, actions, answers, keys, mark_unsent, ready},
};

/// Histories and the index follow from these.
const SAVED: [&str; 8] =
    [key::PEOPLE, key::ROOMS, key::GAMES, key::DECKS, key::CHALLENGES, ACTIONS, keys::MEDIA, keys::ANSWERS];

/// Every call on the store reads all of its people.
const MAX_PEOPLE_BYTES: usize = 256 << 10;
const MAX_KEY_CHARACTERS: usize = 100;

pub async fn save(device: &Device, profile: String) -> Result<Vec<u8>, Problem> {
    let rows = device.store.storage.transact(|rows| Ok(SAVED.map(|key| rows.rows(key)).concat())).await?;
    let head = BackupHead { flipshift_device: FORMAT, rows: rows.len(), profile };
    let mut file = serde_json::to_vec(&head).expect("its keys are strings");
    for (key, row) in rows {
        let row = if key.starts_with(keys::MEDIA) { BASE64_STANDARD.encode(row).into() } else { row };
        [b"\n", key.as_bytes(), b"\t", &row].into_iter().for_each(|part| file.extend_from_slice(part));
    }
    file.push(b'\n');
    // A file that could not be restored would be a false comfort.
    if file.len() > MAX_BACKUP_MIB << 20 {
        Err(Problem::FileTooLarge { most: MAX_BACKUP_MIB })
    } else {
        Ok(file)
    }
}

/// Adds what the device lacks, wholly or not at all.
pub async fn restore(device: &Device, file: &[u8]) -> Result<Result<Restored, BadBackup>, Problem> {
    let backup = match Backup::read(file) {
        Ok(backup) => backup,
        Err(bad) => return Ok(Err(bad)),
    };
    let merged = device.store.with(|view| backup.merge_into(view, device)).await?;
    Ok(Ok(Restored { profile: backup.profile, games: merged.games.len(), decks: merged.decks.len() }))
}

struct Backup<'a> {
    profile: String,
    /// The rows of the store in memory.
    records: BTreeMap<&'a str, &'a str>,
    /// Actions, pictures and clips.
    others: BTreeMap<&'a str, Bytes>,
    answers: Vec<(DeckLink, PlayerId, Vec<PracticeAnswer>)>,
}

fn damaged(key: &str) -> BadBackup {
    BadBackup::Damaged(key.chars().take(MAX_KEY_CHARACTERS).collect())
}

impl<'a> Backup<'a> {
    fn read(file: &'a [u8]) -> Result<Self, BadBackup> {
        if file.len() > MAX_BACKUP_MIB << 20 {
            return Err(BadBackup::TooLarge);
        }
        let text = file.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let mut lines = text.lines();
        let head: BackupHead =
            lines.next().and_then(|it| serde_json::from_str(it).ok()).ok_or(BadBackup::OtherFile)?;
        if head.flipshift_device > FORMAT {
            return Err(BadBackup::Newer);
        } else if lines.clone().count() != head.rows || !text.ends_with('\n') {
            return Err(BadBackup::CutShort);
        }
        let mut backup = Self {
            profile: head.profile,
            records: BTreeMap::new(),
            others: BTreeMap::new(),
            answers: Vec::new(),
        };
        for line in lines {
            backup.add(line).ok_or_else(|| damaged(line.split('\t').next().unwrap_or_default()))?;
        }
        let memory = backup.memory(&[])?;
        let mut flaw = memory.find_flaw(|game| actions::parse(game, backup.under(&keys::actions(game))));
        for link in memory.all_decks().into_iter().map(|deck| deck.link) {
            let mut media = ready(memory.decks().media_sizes(link)).unwrap_or_default().into_keys();
            if !media.all(|id| backup.others.contains_key(&*keys::media(link, id))) {
                flaw.get_or_insert(key::deck(link));
            }
        }
        flaw.map_or(Ok(backup), |key| Err(damaged(&key)))
    }

    fn add(&mut self, line: &'a str) -> Option<()> {
        let (key, row) = line.split_once('\t')?;
        if key.starts_with(keys::MEDIA) {
            let file = MediaFile::new(BASE64_STANDARD.decode(row).ok()?);
            key.strip_suffix(&format!("/{}", file.id()))?;
            self.others.insert(key, Bytes::copy_from_slice(file.bytes()));
        } else if key.starts_with(ACTIONS) {
            self.others.insert(key, Bytes::copy_from_slice(row.as_bytes()));
        } else if key.starts_with(keys::ANSWERS) {
            let ((deck, player), all): (_, Vec<_>) =
                (keys::of_answers(key)?, serde_json::from_str(row).ok()?);
            check_answers(&all).ok().filter(|()| all.len() <= MAX_ANSWERS_PER_DECK)?;
            self.answers.push((deck, player, all));
        } else if key != key::PEOPLE || row.len() <= MAX_PEOPLE_BYTES {
            self.records.insert(key, row);
        } else {
            return None;
        }
        Some(())
    }

    fn under(&self, prefix: &str) -> Vec<(&'a str, Bytes)> {
        let from = self.others.range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
        from.take_while(|(key, _)| key.starts_with(prefix)).map(|(&key, row)| (key, row.clone())).collect()
    }

    /// Reads the rows with other ids for some people. An id is 128 random bits, so no other text is taken for one.
    fn memory(&self, renamed: &[(PlayerId, PlayerId)]) -> Result<MemoryStore, BadBackup> {
        let (memory, text) = (MemoryStore::default(), |id| FriendId::from(id).to_string());
        for (key, &row) in &self.records {
            let row =
                renamed.iter().fold(row.to_owned(), |row, &(from, to)| row.replace(&text(from), &text(to)));
            memory.load_row(key, row.as_bytes()).map_err(|_| damaged(key))?;
        }
        Ok(memory)
    }

    fn merge_into(&self, view: &mut View, device: &Device) -> Result<Merged, StoreError> {
        let (own, people, mut renamed) =
            (view.load_everything().memory()?, MemoryStore::default(), Vec::new());
        self.records.get(key::PEOPLE).map(|row| people.load_row(key::PEOPLE, row.as_bytes())).transpose()?;
        for (token, id) in people.tokens() {
            // A person is known by their key. They may have come back since the store was lost, or been erased.
            let known = ready(own.find_player(token))?.map(|it| it.player);
            let here = known.or_else(|| own.has_had(id).then(|| device.entropy().player_id()));
            renamed.extend(here.filter(|&here| here != id).map(|here| (id, here)));
        }
        let other = self.memory(&renamed).map_err(|_| StoreError::Damaged)?;
        let merged = view.change(|own| Ok(own.merge(other)))?;
        for game in &merged.games {
            mark_unsent(view.rows, game);
            self.under(&keys::actions(game.id))
                .into_iter()
                .for_each(|(key, row)| view.rows.put(key.into(), row));
        }
        for &(from, to) in &merged.decks {
            view.rows.remove(&keys::all_media(to));
            for (key, row) in self.under(&keys::all_media(from)) {
                view.rows.put(key.replace(&keys::all_media(from), &keys::all_media(to)), row);
            }
        }
        for (deck, player, all) in &self.answers {
            let player = renamed.iter().find(|(from, _)| from == player).map_or(*player, |&(_, to)| to);
            answers::add(view, player, (*deck).into(), all)?;
        }
        Ok(merged)
    }
}
