//! The rooms and challenges that have a deck.

use flipshift_engine::record::{ChallengeTerms, RoomRecord};
use flipshift_protocol::{ChallengeWithDeck, DeckUses, RoomWithDeck};

use super::{Decks, Result, StoredDeck, off_thread};
use crate::store::statements::{Lane, values};

/// The owner's rooms are looked for among so many, and so many of their challenges are named.
const MOST_READ: i64 = 1000;

macro_rules! with_deck {
    () => {
        "deck IN (SELECT id FROM deck_versions WHERE link = $1)"
    };
}

impl Decks<'_> {
    pub async fn uses(self, &StoredDeck { link, owner, .. }: &StoredDeck) -> Result<DeckUses> {
        let rooms = concat!(
            "SELECT code, record FROM rooms WHERE ",
            with_deck!(),
            " ORDER BY visited_at DESC LIMIT $2"
        );
        let challenges = concat!(
            "SELECT code, terms, CASE WHEN closed_at IS NULL THEN closes_at - now_ms() END FROM challenges WHERE ",
            with_deck!(),
            " AND owner = $2 ORDER BY closes_at DESC LIMIT $3"
        );
        let counts = concat!(
            "SELECT (SELECT count(*) FROM rooms WHERE ",
            with_deck!(),
            "), (SELECT count(*) FROM challenges WHERE owner <> $2 AND closed_at IS NULL AND closes_at > now_ms() AND ",
            with_deck!(),
            ")"
        );
        let rooms = self.0.query_on(Lane::Records, rooms, values![link, MOST_READ]).await?;
        let challenges = self.0.query_on(Lane::Records, challenges, values![link, owner, MOST_READ]).await?;
        let counts = self.0.query_on(Lane::Records, counts, values![link, owner]).await?;
        off_thread(move || {
            let mut uses = DeckUses { other_challenges: counts[0].number(1)?, ..DeckUses::default() };
            for row in rooms {
                let players = row.json::<RoomRecord>(1)?.seats.into_iter().flatten().map(|it| it.player);
                let (own, others): (Vec<_>, Vec<_>) = players.partition(|player| player.id == owner);
                if !own.is_empty() {
                    let with = others.into_iter().map(|player| player.name).collect();
                    uses.rooms.push(RoomWithDeck { room: row.parsed(0)?, with });
                }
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
}
