//! Showing the others which card the mover points at.

use flipshift_tests::prelude::*;

fn point(cell: i64) -> Value {
    json!({"type": "point", "cell": cell})
}

#[tokio::test]
async fn only_the_mover_s_pointing_is_passed_on_and_it_is_neither_answered_nor_stored() {
    let (server, [mut ada, mut bo]) = TestServer::with_game().await;
    let mut cy = server.player("Cy").await;
    cy.send(point(0)).await;
    let before = cy.watch(&ada.room()).await;
    tokio::join!(ada.next(), bo.next());
    for (sender, cell) in [(&mut bo, 0), (&mut cy, 0), (&mut ada, 4)] {
        sender.send(point(cell)).await;
        sender.send(point(-1)).await;
        sender.hears_nothing().await;
    }
    ada.send(point(2)).await;
    for other in [&mut bo, &mut cy] {
        assert_eq!(other.next().await, json!({"type": "pointing", "seat": 0, "cell": 2}));
    }
    ada.hears_nothing().await;
    assert_eq!(cy.ask(bare("sync")).await, before);
}

#[tokio::test]
async fn rapid_pointing_is_thinned_out_and_costs_no_move() {
    let (_server, [mut ada, mut bo]) = TestServer::with_game().await;
    for _ in 0..150 {
        ada.send(point(1)).await;
    }
    assert_eq!(ada.ask(flip(0)).await["type"], "events");
    bo.until(|message| message["type"] == "events").await;
    assert!((10..75).contains(&bo.heard.iter().filter(|text| text.contains("pointing")).count()));
}
