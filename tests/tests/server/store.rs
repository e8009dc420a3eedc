//! What any store promises.

use flipshift_protocol::RoomCode;
use flipshift_server::testing::{Action, Append, RoomWrite, Store, StoreError, TimedAction};
use flipshift_tests::{Client, TestServer};

use crate::quick_memory;

#[tokio::test]
async fn an_append_can_be_repeated_but_not_changed_and_spoils_no_other_write() {
    let server = TestServer::start().await;
    let [ada, _bo] = Client::pair(server.address, quick_memory()).await;
    let (store, code): (_, RoomCode) = (&server.store, ada.view().room);
    let stored = async || store.load_room(code).await.unwrap().unwrap().game.unwrap();
    let game = stored().await.record.id;
    let write = |flips: &[(u64, usize)]| {
        let append = |&(index, cell)| Append {
            game,
            index,
            timed: TimedAction { at_ms: 0, action: Action::Flip(cell) },
        };
        store.write(RoomWrite { code, room: None, game: None, actions: flips.iter().map(append).collect() })
    };

    // Sent together, so that they share commits.
    let results = tokio::join!(write(&[(0, 0)]), write(&[(0, 0)]), write(&[(0, 1)]), write(&[(1, 3)]));
    assert_eq!(results, (Ok(()), Ok(()), Err(StoreError::Conflict), Ok(())));
    assert_eq!(write(&[(2, 1), (4, 2)]).await, Err(StoreError::Conflict));
    let actions: Vec<Action> = stored().await.actions.iter().map(|timed| timed.action).collect();
    assert_eq!(actions, [Action::Flip(0), Action::Flip(3)]);
    assert_eq!(store.trouble(), None);
}
