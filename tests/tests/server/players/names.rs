//! Tokens, names and pictures.

use flipshift_tests::{
    players::{add_device, fields},
    prelude::*,
};

#[tokio::test]
async fn a_known_token_is_kept_and_an_unknown_one_replaced() {
    let server = TestServer::start().await;
    let mut ada = server.connect().await;
    let welcome = ada.ask(r#"{"type":"hello","protocol":1,"name":"  Zoë ","later":true}"#).await;
    let url = format!("http://{}", server.address);
    assert_eq!(
        welcome,
        json!({"type": "welcome", "protocol": 1, "token": ada.token, "name": "Zoë", "public_url": url,
               "decks": true, "gestures": true, "features": {"lobby": false, "chat": true, "create_key": false}})
    );

    let again = server.connect().await.hello("Иван", Some(&ada.token)).await;
    assert_eq!((&again["token"], &again["name"]), (&json!(ada.token), &json!("Иван")));
    let stranger = server.connect().await.hello("Bo", Some("made up")).await;
    assert!(stranger["token"] != "made up" && stranger["token"] != ada.token);
}

#[tokio::test]
async fn a_name_that_shows_as_nothing_is_refused() {
    let server = TestServer::start().await;
    for name in ["\u{2065}", "\u{1D159}", "\u{3164}\u{200B}", "\u{E0041}", "\u{FE0F}"] {
        assert_eq!(server.connect().await.hello(name, None).await["code"], "bad_name");
    }
}

#[tokio::test]
async fn a_new_name_needs_no_new_connection() {
    let (_server, [mut ada, mut bo]) = TestServer::with_game().await;
    assert_eq!(ada.ask(json!({"type": "rename", "name": "bo"})).await["seats"][0]["name"], "bo 2");
    assert_eq!(bo.next().await["seats"][0]["name"], "bo 2", "and no word that she was away");
    assert_eq!(ada.refusal(json!({"type": "rename", "name": " "})).await, "bad_name");
    assert_eq!(ada.ask(create(2)).await["seats"][0]["name"], "bo");
}

fn persona(kind: &str, name: &str, picture: u8, chosen_at: u64) -> Value {
    json!({"type": kind, "protocol": 1, "name": name, "picture": picture, "chosen_at": chosen_at})
}

/// Says hello as a known player, and gives how the `welcome` has them.
async fn welcomed_as(server: &TestServer, device: &Client, mut hello: Value) -> Value {
    hello["token"] = json!(device.token);
    fields(&server.connect().await.ask(hello).await, ["name", "picture", "chosen_at"])
}

#[tokio::test]
async fn the_name_and_picture_that_were_chosen_last_win_on_every_device() {
    let server = TestServer::unlimited().await;
    let mut laptop = server.connect().await;
    let first = persona("hello", "Ada", 3, 1000);
    assert_eq!(fields(&laptop.ask(&first).await, ["name", "picture"]), json!(["Ada", 3]));
    assert_eq!(fields(&laptop.ask(create(2)).await["seats"][0], ["name", "picture"]), json!(["Ada", 3]));
    let mut phone = add_device(server.address, &mut laptop, false).await;
    phone.answers(persona("rename", "Adele", 7, 2000)).await;

    let server = server.restart().await;
    assert_eq!(welcomed_as(&server, &laptop, first.clone()).await, json!(["Adele", 7, 2000]));
    assert_eq!(welcomed_as(&server, &laptop, hello("A script", None)).await[0], "A script");
    assert_eq!(welcomed_as(&server, &laptop, first.clone()).await, json!(["Adele", 7, 2000]));
    welcomed_as(&server, &laptop, persona("hello", "Addie", 1, 3000)).await;
    assert_eq!(welcomed_as(&server, &phone, first).await, json!(["Addie", 1, 3000]));
}

#[tokio::test]
async fn a_borrowed_device_changes_no_name_for_the_others() {
    let server = TestServer::unlimited().await;
    let (mut laptop, own) = (server.connect().await, persona("hello", "Ada", 3, 1000));
    laptop.ask(&own).await;
    let mut classroom = add_device(server.address, &mut laptop, true).await;
    classroom.answers(persona("rename", "Rude", 9, 2000)).await;
    welcomed_as(&server, &classroom, persona("hello", "Ruder", 9, 3000)).await;
    assert_eq!(welcomed_as(&server, &laptop, own).await, json!(["Ada", 3, 1000]));
}
