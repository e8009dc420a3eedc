//! A database of each format.

use flipshift_protocol::Snapshot;
use flipshift_tests::legal_move;

use crate::support::*;

#[tokio::test]
async fn each_format_s_database_opens_whole_and_plays_on() {
    for format in 1..=4 {
        let postgres = postgres_fixture(format);
        assert!(export(&postgres.url()) == fixture(&format!("export-{format}.jsonl")));

        let node = start_server(&postgres.url());
        let mut moves = 0;
        for room in serde_json::from_str::<Vec<Value>>(&fixture(&format!("format-{format}.json"))).unwrap() {
            let view: Snapshot = serde_json::from_value(room["view"].clone()).unwrap();
            let seat = view.turn.unwrap_or(0);
            let mut player = node.log_in(["Ada", "Bo"][seat], room["tokens"][seat].as_str().unwrap()).await;
            player.join(view.room.as_str()).await;
            assert_eq!((player.view().ply, &player.view().board), (view.ply, &view.board));
            assert_eq!((&player.view().faces, &player.view().sides), (&view.faces, &view.sides));
            if view.turn.is_some() {
                let legal = legal_move(player.view(), &mut Rng::with_seed(0)).unwrap();
                assert_eq!(player.ask(legal.to_json()).await["type"], "events");
                moves += 1;
            }
        }
        assert_eq!(moves, 3);
        Upload::words(2).make(node.address, &node.player("Cy").await).await;
    }
}

#[tokio::test]
async fn a_later_format_is_refused() {
    let postgres = Postgres::start();
    start_server(&postgres.url()).player("Ada").await;
    postgres.sql("INSERT INTO flipshift_format VALUES (5, 5)");
    assert_refused(&postgres.url(), "a newer Flipshift wrote it");
}
