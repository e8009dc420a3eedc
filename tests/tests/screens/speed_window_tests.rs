//! 2048 does not wait for its server.

use flipshift_tests::{Client, TestServer};
use serde_json::json;

use crate::{
    exclusive,
    friends::room_now,
    line::{Line, State},
    pixels::Pixels,
    screen::{Driver, Item},
    window::{Window, computer},
};

#[tokio::test]
async fn tiles_slide_before_the_server_answers_and_a_lost_connection_doubles_no_key() {
    let _turn = exclusive().await;
    let server = TestServer::start().await;
    let (line, data) = (Line::to(server.address).await, computer(json!({"mode": "memory"})));
    let mut ada = Client::named(server.address, "Ada").await;
    let game = json!({"mode": "2048", "size": 3, "start": [64, 0, 0, 0, 0, 0, 0, 0, 0]});
    ada.ask(json!({"type": "create", "game": game, "seats": 1})).await;
    let room = ada.room();
    ada.ask(json!({"type": "leave"})).await;
    let window = Window::open(&data, "Bo", &[&format!("http://{}/r/{room}", line.address)]).await;
    window.sees("0 moves").await;
    ada.watch(&room).await;
    let rest = window.until("stillness", |screen| screen.still && screen.says("1 watching")).await;
    let corner = |row: &str, right: bool| {
        let Item { rect: [left, top, end, bottom], .. } = *rest.find(row).unwrap();
        let left = if right { end - (bottom - top) } else { left };
        Item { rect: [left, top, left + bottom - top, bottom], ..rest.find(row).unwrap().clone() }
    };
    let tile = Pixels::of(&window).await.card(&corner("Row 1", false));

    line.set(State::OneWay);
    for key in ["Right", "Down"] {
        window.key(key).await;
    }
    ada.until(|message| message["events"][0]["dir"] == "down").await;
    assert!(window.until("stillness", |screen| screen.still).await.says("0 moves"));
    flipshift_tests::eventually("the tile is in the far corner", async || {
        Pixels::of(&window).await.card(&corner("Row 3", true)).looks_like(&tile)
    })
    .await;

    line.cut().await;
    line.set(State::Up);
    window.sees("2 moves").await;
    window.key("Left").await;
    window.sees("3 moves").await;
    assert_eq!(room_now(&mut ada).await["ply"], 3);

    window.click_for("New game", "0 moves").await;
    assert_eq!(room_now(&mut ada).await["round"], 3);
}
