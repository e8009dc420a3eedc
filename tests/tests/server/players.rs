//! Tokens and names.

use flipshift_tests::prelude::*;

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
