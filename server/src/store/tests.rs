//! The SQL store agrees with the store in memory.

use flipshift_engine::record::{GameRecord, GameResult, Player, PlayerId, RoomWrite};
use flipshift_host::store::{MemoryStore, NewDevice, Store, StoredPersona, TokenHash, players::Page};
use flipshift_protocol::{DeviceId, EndReason, GameId, RoomCode, Seed, Setup};

use super::open_sqlite;
use crate::config::Timing;

/// Every fourth game has a rival, and the others differ in each figure that ranks a best.
fn finished_game(number: u8) -> GameRecord {
    let player =
        |id: u8| Some(Player { id: PlayerId(id.into()), name: number.to_string(), ..Player::default() });
    let (players, winners) = match number % 4 {
        0 => (vec![player(0), player(1 + number % 5)], [&[0][..], &[1], &[0, 1]][usize::from(number % 3)]),
        _ => (vec![player(0)], &[0][..]),
    };
    let result = GameResult {
        winners: winners.into(),
        reason: EndReason::Cleared,
        scores: vec![Some((1 + number % 3).into()); players.len()],
        turns: (9 - number % 5).into(),
        duration_ms: (9 - number % 7).into(),
        exits: Vec::new(),
        unseen: Vec::new(),
        on_device: false,
    };
    GameRecord {
        id: GameId([number; 16]),
        rules_version: 1,
        settings: Setup::for_mode("memory").check().unwrap().0,
        faces: Vec::new(),
        challenge: None,
        players,
        first_mover: 0,
        seed: Seed::new([0; 32]),
        result: Some(result),
    }
}

/// Adding to a rival's counts and replacing a best must be atomic in SQL, so each store does those itself.
#[tokio::test]
async fn sql_keeps_the_same_rivals_friends_and_bests_as_the_store_in_memory() {
    let data = tempfile::tempdir().unwrap();
    let (sql, memory) =
        (open_sqlite(data.path(), Timing::default().lifetimes).unwrap(), MemoryStore::default());
    let stores: [&dyn Store; 2] = [&sql, &memory];
    for (id, store) in (0..=5).flat_map(|id| stores.map(|store| (id, store))) {
        let device = NewDevice {
            id: DeviceId([id; 16]),
            token: TokenHash([id; 32]),
            name: String::new(),
            lifetime: None,
        };
        store.add_player(PlayerId(id.into()), &StoredPersona::default(), &device).await.unwrap();
    }
    // Their clocks differ, so the times are left out.
    let friends = async |store: &dyn Store| {
        let mut all = Vec::new();
        for it in store.friends().list(PlayerId(0), false, Page::first(9)).await.unwrap() {
            let (modes, last) = store.friends().games(PlayerId(0), it.friend.id.into()).await.unwrap();
            let last = Vec::from_iter(last.iter().map(|it| (it.id, it.outcome, it.score, it.their_score)));
            all.push((it.friend.id, it.friend.tally, it.streak, it.table, modes, last));
        }
        all
    };
    for number in 1..=240 {
        let game = Some(finished_game(number).into());
        let write = RoomWrite { game, ..RoomWrite::to(RoomCode::from_random(0)) };
        tokio::try_join!(sql.write(write.clone()), memory.write(write)).unwrap();
        let (left, right) =
            tokio::try_join!(sql.history(PlayerId(0), 0), memory.history(PlayerId(0), 0)).unwrap();
        assert_eq!((left.history.bests.len(), &left.endings), (1, &right.endings));
        assert_eq!(left.history.rivals, right.history.rivals);
        assert_eq!(left.history.bests, right.history.bests);
        assert_eq!(friends(&sql).await, friends(&memory).await);
    }
    assert_eq!(friends(&sql).await[0].5.len(), 10);
    sql.close().await;
}
