//! What any store promises about writing actions.

use flipshift_engine::{
    games::{Action, TimedAction},
    record::{Append, RoomWrite},
};
use flipshift_host::store::{Store, StoreError};
use flipshift_protocol::RoomCode;
use flipshift_tests::prelude::*;
use futures_util::future::try_join_all;

#[tokio::test]
async fn an_append_can_be_repeated_but_not_changed_and_spoils_no_other_write() {
    let (server, [ada, _bo]) = TestServer::with_game().await;
    let (store, code) = (&server.store, ada.view().room);
    let game = server.game_of(code);
    let write = |flips: &[(u64, usize)]| {
        let timed = |cell| TimedAction { at_ms: 0, action: Action::Flip(cell) };
        let append = |&(index, cell)| Append { game, index, timed: timed(cell) };
        store.write(RoomWrite { actions: flips.iter().map(append).collect(), ..RoomWrite::to(code) })
    };

    // These are sent together, so that they share commits.
    let results = tokio::join!(write(&[(0, 0)]), write(&[(0, 0)]), write(&[(0, 1)]), write(&[(1, 3)]));
    assert_eq!(results, (Ok(()), Ok(()), Err(StoreError::Conflict), Ok(())));
    assert_eq!(write(&[(2, 1), (4, 2)]).await, Err(StoreError::Conflict));
    let actions = Vec::from_iter(server.stored_game(code).await.actions.iter().map(|it| it.action));
    assert_eq!(actions, [Action::Flip(0), Action::Flip(3)]);
    assert_eq!(store.write_failure(), None);
}

/// The games are so long that SQLite's journal is trimmed many times, with restarts in between.
#[tokio::test]
async fn long_games_that_take_turns_to_write_are_read_back_whole() {
    const ACTIONS: u64 = 20_000;
    const AT_ONCE: u64 = 50;

    let mut server = TestServer::start().await;
    // This game stops after one move, and must neither lose it nor keep the journal from being trimmed.
    let [ada, _bo] = server.game_with_a_move().await;
    let mut rooms = Vec::new();
    for _ in 0..4 {
        rooms.push(server.quick_game().await[0].view().room);
    }
    // No game allows these, but a store does not know the rules.
    let timed = |index: u64| TimedAction { at_ms: index, action: Action::Flip(index as usize) };
    for part in [0..ACTIONS - 3000, ACTIONS - 3000..ACTIONS, ACTIONS..ACTIONS] {
        server = server.restart().await;
        let mut games = Vec::new();
        for &code in &rooms {
            let stored = server.stored_game(code).await;
            assert!(stored.actions.into_iter().eq((0..part.start).map(timed)));
            games.push((code, stored.record.id));
        }
        for first in part.step_by(AT_ONCE as usize) {
            let write = |&(code, game): &(RoomCode, _)| {
                let actions =
                    (first..first + AT_ONCE).map(|index| Append { game, index, timed: timed(index) });
                server.store.write(RoomWrite { actions: actions.collect(), ..RoomWrite::to(code) })
            };
            try_join_all(games.iter().map(write)).await.unwrap();
        }
    }
    if server.has_sqlite() {
        assert!(server.count("journal") < 3 * ACTIONS);
    }
    assert_eq!(ada.again(server.address).await.view().ply, 1);
}
