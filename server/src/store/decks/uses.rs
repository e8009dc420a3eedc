//! Finding the rooms, challenges and homework that have a deck.

use flipshift_engine::record::ChallengeTerms;
use flipshift_host::store::{Result, StoredDeck, decks::own_room};
use flipshift_protocol::{ChallengeWithDeck, DeckUses};

use super::off_thread;
use crate::store::{
    challenges::is_running,
    database::{Database, ReadPool, sql},
};

/// At most this many rooms are searched for the owner's, and this many of the owner's challenges are listed.
const MAX_ROWS_READ: u32 = 1000;

macro_rules! with_deck {
    () => {
        " WHERE deck IN (SELECT id FROM deck_versions WHERE link = $1) "
    };
}

pub async fn find(db: &dyn Database, &StoredDeck { link, owner, .. }: &StoredDeck) -> Result<DeckUses> {
    let rooms = concat!("SELECT code, record FROM rooms", with_deck!(), "ORDER BY visited_at DESC LIMIT $2");
    let challenges = concat!(
        "SELECT code, terms, CASE WHEN closed_at IS NULL THEN closes_at - now_ms() END FROM challenges",
        with_deck!(),
        "AND owner = $2 ORDER BY closes_at DESC LIMIT $3"
    );
    let counts = concat!(
        concat!("SELECT (SELECT count(*) FROM rooms", with_deck!(), "), "),
        concat!(
            "(SELECT count(*) FROM challenges",
            with_deck!(),
            "AND owner <> $2 AND",
            is_running!(),
            "), "
        ),
        "(SELECT count(*) FROM homework WHERE deck = $1 AND ends_at > now_ms())"
    );
    let rooms = db.query_on(ReadPool::Records, sql!(rooms, link, MAX_ROWS_READ)).await?;
    let challenges = db.query_on(ReadPool::Records, sql!(challenges, link, owner, MAX_ROWS_READ)).await?;
    let counts = db.query_on(ReadPool::Records, sql!(counts, link, owner)).await?;
    off_thread(move || {
        let (other_challenges, homework) = (counts[0].number(1)?, counts[0].number(2)?);
        let mut uses = DeckUses { other_challenges, homework, ..DeckUses::default() };
        for row in rooms {
            uses.rooms.extend(own_room(row.parsed(0)?, &row.json(1)?, owner));
        }
        uses.other_rooms = counts[0].number::<usize>(0)?.saturating_sub(uses.rooms.len());
        for row in challenges {
            let (code, title) = (row.parsed(0)?, row.json::<ChallengeTerms>(1)?.title);
            let open = row.number_or_null::<i64>(2).is_some_and(|left_ms| left_ms > 0);
            uses.challenges.push(ChallengeWithDeck { code, title, open });
        }
        Ok(uses)
    })
    .await
}
