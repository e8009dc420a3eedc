//! The steps that tests of people share, on one server and on a cluster.

use flipshift_engine::record::PlayerId;
use flipshift_host::store::{NewDevice, Store, StoredPersona, TokenHash};
use flipshift_protocol::{DeviceId, FORMER_PLAYER, GameId, Phase, Record, Token};
use flipshift_server::verify;

use crate::{Reply, prelude::*, request};

/// Stores a player with no name, who has one device with this token.
pub async fn add_player(store: &dyn Store, id: PlayerId, token: &str) {
    let token = TokenHash::of(&Token::new(token));
    let device = NewDevice { id: DeviceId(id.0.to_be_bytes()), token, name: String::new(), lifetime: None };
    store.add_player(id, &StoredPersona::default(), &device).await.unwrap();
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text")).to_owned()
}

/// One field of each item of a list.
pub fn column(list: &Value, field: &str) -> Value {
    let items = list.as_array().unwrap_or_else(|| panic!("{list} is no list"));
    items.iter().map(|item| item[field].clone()).collect()
}

/// These fields of an object, in this order.
pub fn fields<const N: usize>(object: &Value, names: [&str; N]) -> Value {
    names.iter().map(|name| object[name].clone()).collect()
}

/// The next message of this type, or the next error.
pub async fn hear(client: &mut Client, kind: &str) -> Value {
    client.until(|it| it["type"] == kind || it["type"] == "error").await
}

/// Drops what was on its way, sends a message, and gives its answer of this type or its refusal.
pub async fn answer(client: &mut Client, message: Value, kind: &str) -> Value {
    client.catch_up().await;
    client.send(message).await;
    hear(client, kind).await
}

pub async fn overview(client: &mut Client) -> Value {
    answer(client, bare("overview"), "overview").await
}

pub async fn show_code(client: &mut Client) -> String {
    text(&answer(client, bare("pair"), "pairing").await["code"])
}

pub fn pair_with(code: &str) -> Value {
    json!({"type": "pair_with", "code": code, "device": "Firefox on Android"})
}

pub fn answer_pair(accept: bool, borrowed: bool) -> Value {
    json!({"type": "answer_pair", "accept": accept, "borrowed": borrowed})
}

/// A new device that has typed a code, and that `shower` has been asked about.
pub async fn type_code(server: SocketAddr, shower: &mut Client, code: &str) -> Client {
    let mut device = server.player("Guest").await;
    device.send(pair_with(code)).await;
    let asked = hear(shower, "pair_request").await;
    assert_eq!(asked, json!({"type": "pair_request", "device": "Firefox on Android"}));
    device
}

/// Pairs a new device, and gives it connected under its new token.
pub async fn add_device(server: SocketAddr, shower: &mut Client, borrowed: bool) -> Client {
    let code = show_code(shower).await;
    let mut device = type_code(server, shower, &code).await;
    shower.send(answer_pair(true, borrowed)).await;
    assert_eq!(hear(shower, "pairing_ended").await["paired"], true);
    let paired = hear(&mut device, "paired").await;
    server.log_in(&text(&paired["name"]), &text(&paired["token"])).await
}

pub async fn devices(server: SocketAddr, client: &Client) -> Value {
    server.signed("GET", "/api/me/devices", client).await.json()["devices"].take()
}

/// The path by which this device is revoked.
pub async fn device_path(server: SocketAddr, device: &Client) -> String {
    let listed = devices(server, device).await;
    let own = listed.as_array().unwrap().iter().find(|it| it["this"] == true).unwrap();
    format!("/api/me/devices/{}", text(&own["id"]))
}

pub async fn make_key(server: SocketAddr, client: &Client) -> String {
    text(&server.signed("POST", "/api/me/recovery", client).await.json()["key"])
}

pub async fn try_key(server: SocketAddr, key: &str) -> Reply {
    let body = json!({"key": key}).to_string();
    request(server, "POST", "/api/recover", &["content-type: application/json"], body).await
}

/// A new device that has come in by the key.
pub async fn recover(server: SocketAddr, key: &str) -> Client {
    let recovered = try_key(server, key).await.json();
    server.log_in(&text(&recovered["name"]), &text(&recovered["token"])).await
}

pub async fn assert_signed_out(client: &mut Client) {
    let error = hear(client, "error").await;
    assert_eq!(fields(&error, ["code", "reason"]), json!(["unknown_token", "signed_out"]));
    client.closed().await;
}

pub async fn assert_unknown(server: SocketAddr, device: &Client) {
    assert_eq!(server.signed("GET", "/api/decks", device).await.status, 401);
    let welcome = server.connect().await.hello("Guest", Some(&device.token)).await;
    assert_ne!(text(&welcome["token"]), device.token);
}

pub async fn until_phase<const N: usize>(players: [&mut Client; N], phase: Phase) {
    for player in players {
        while player.view().phase != phase {
            let message = player.next().await;
            assert_ne!(message["type"], "error", "{message}");
        }
    }
}

/// Starts a game for the two in a new room.
pub async fn meet(host: &mut Client, guest: &mut Client, game: Value) {
    host.answers(create_game(game, 2)).await;
    guest.answers(json!({"type": "join", "room": host.room()})).await;
    assert_eq!(guest.room(), host.room());
    until_phase([host, guest], Phase::Playing).await;
}

/// Ends the running game by the loser's resignation.
pub async fn win(winner: &mut Client, loser: &mut Client) -> GameId {
    loser.send(bare("resign")).await;
    until_phase([loser, winner], Phase::Finished).await;
    winner.game_id()
}

/// Plays one game in a new room.
pub async fn beat(winner: &mut Client, loser: &mut Client) -> GameId {
    meet(winner, loser, quick_memory()).await;
    win(winner, loser).await
}

pub async fn rematch(one: &mut Client, other: &mut Client) {
    one.send(bare("rematch")).await;
    other.send(bare("rematch")).await;
    until_phase([one, other], Phase::Playing).await;
}

/// A game that [`tie`] can end.
pub fn one_pair_each() -> Value {
    json!({"mode": "memory", "pairs": 2, "reveal_ms": 0, "again_on_match": false})
}

/// Has each player take one pair of a `TestServer`'s deal.
pub async fn tie(one: &mut Client, other: &mut Client) {
    let [first, second] = if one.view().turn == one.view().you { [one, other] } else { [other, one] };
    tokio::join!(first.catch_up(), second.catch_up());
    both_flip(first, second, &[0, 3]).await;
    both_flip(second, first, &[1, 2]).await;
}

pub async fn people(client: &mut Client) -> Value {
    answer(client, bare("people"), "people").await["people"].take()
}

/// The id of the person whom the player last played with.
pub async fn latest_friend(client: &mut Client) -> String {
    text(&people(client).await[0]["id"])
}

pub fn tally(friend: &Value) -> Value {
    fields(friend, ["won", "lost", "tied", "together"])
}

pub async fn rivalry(client: &mut Client, friend: &str) -> Value {
    answer(client, json!({"type": "rivalry", "with": friend}), "rivalry").await
}

pub async fn hide(client: &mut Client, friend: &str, hidden: bool) -> Value {
    answer(client, json!({"type": "hide", "id": friend, "hidden": hidden}), "rivalry").await
}

pub async fn hidden_people(client: &mut Client) -> Value {
    answer(client, json!({"type": "people", "hidden": true}), "people").await["people"].take()
}

/// Waits until the list says this of the person whom the player last played with.
pub async fn until_waiting_is(client: &mut Client, waiting: bool) {
    eventually("the list changes", async || people(client).await[0]["waiting"] == waiting).await;
}

pub async fn play_again(client: &mut Client, friend: &str) -> Value {
    answer(client, json!({"type": "play_again", "with": friend}), "snapshot").await
}

/// Goes to the table of the person whom the player last played with, and gives its code.
pub async fn go_to_table(client: &mut Client) -> String {
    let friend = latest_friend(client).await;
    let table = play_again(client, &friend).await;
    assert_eq!(table["type"], "snapshot", "{table}");
    client.room()
}

/// The room's series score, by name.
pub fn series(client: &Client) -> Value {
    client.view().seated().map(|(_, seat)| (seat.name.clone(), seat.wins)).collect()
}

/// Asserts that the game's record verifies, with an erased player in this seat.
pub async fn assert_former_player(server: SocketAddr, game: GameId, seat: usize) {
    let record: Record = server.record(game).await.parse();
    assert_eq!(record.players[seat].name, FORMER_PLAYER);
    verify(&record).unwrap();
}

/// Asserts that Ada of a fixture's room can add a device, which has her game with Bo or else her score against him.
pub async fn assert_is_a_person(server: SocketAddr, room: &Value) {
    let (view, mut ada) = (&room["view"], server.log_in("Ada", &text(&room["tokens"][0])).await);
    assert_eq!(column(&devices(server, &ada).await, "this"), json!([true]));
    let mut phone = add_device(server, &mut ada, false).await;
    let listed = overview(&mut phone).await;
    if view["phase"] == "playing" {
        assert_eq!(fields(&listed["games"][0], ["room", "others"]), json!([view["room"], ["Bo"]]));
        return;
    }
    assert_eq!(fields(&listed, ["games", "finished_games"]), json!([[], 1]));
    let (bo, won) = (people(&mut phone).await[0].take(), u8::from(view["winners"] == json!([0])));
    assert_eq!(json!([bo["name"], tally(&bo)]), json!(["Bo", [won, 1 - won, 0, 0]]));
    let page = rivalry(&mut phone, &text(&bo["id"])).await;
    assert_eq!(column(&page["games"], "mode"), json!([view["game"]["mode"]]));
    assert_eq!(column(&page["last"], "id"), json!([view["game_id"]]));
    assert_eq!(go_to_table(&mut phone).await, view["room"]);

    let game = serde_json::from_value(view["game_id"].clone()).unwrap();
    let bo = server.log_in("Bo", &text(&room["tokens"][1])).await;
    assert_eq!(server.signed("DELETE", "/api/me", &bo).await.status, 204);
    assert_former_player(server, game, 1).await;
}
