//! What guests can and cannot do through a tunnel.

use flipshift_tests::{begin_download, device_games::*, players::*, prelude::*};

use super::shared;
use crate::http::write_bundle;

#[tokio::test]
async fn on_a_home_computer_they_can_follow_links_and_nothing_else() {
    let (server, relay) = shared(|it| (it.invited_only, it.lobby) = (true, true)).await;
    server.server.serve_metrics("127.0.0.1:0".parse().unwrap()).await.unwrap();
    let (mut ada, mut bo) = (server.connect().await, relay.site.connect().await);
    assert_eq!(ada.hello("Ada", None).await.get("invited_only"), None);
    let welcome = bo.hello("Bo", None).await;
    assert_eq!((&welcome["invited_only"], &welcome["features"]["lobby"]), (&json!(true), &json!(false)));
    for message in [create(2), bare("lobby"), json!({"type": "quick_match", "mode": "memory"})] {
        assert_eq!(bo.refusal(message).await, "not_allowed");
    }
    for path in ["/metrics", "/relay-key", "/assets/..%2Frelay-key", "/flipshift.db"] {
        assert_eq!(relay.site.get(path).await.status, 404, "{path}");
    }

    let game = won([&ada, &bo], 0, seconds_now());
    assert_eq!(send_game(relay.site, &bo, game).await.json()["reason"], "guest_starts_no_game");

    let upload = Upload::words(2);
    assert_eq!((welcome.get("decks"), upload.send(relay.site, &bo).await.status), (None, 403));
    let mut deck = upload.make(server.address, &ada).await;
    // Only its owner is told how the list was read.
    deck["notes"] = json!([]);
    assert_eq!(relay.site.get(&deck_path(&deck)).await.json(), deck);

    ada.ask(create(2)).await;
    assert_eq!(relay.site.get(&format!("/r/{}", ada.room())).await.status, 200);
    bo.join(&ada.room()).await;
    assert_eq!(bo.refusal(create(2)).await, "not_allowed");
    ada.next().await;
    both_play_out(&mut ada, &mut bo).await;
    assert_eq!(relay.site.record(bo.game_id()).await.status, 200);
    assert_eq!(server.count("rooms"), 1);
}

#[tokio::test]
async fn whoever_plays_on_the_home_computer_is_no_guest_on_their_phone() {
    let (server, relay) = shared(|it| it.invited_only = true).await;
    let (mut ada, mut bo) = (server.player("Ada").await, relay.site.player("Bo").await);
    let mut phone = add_device(relay.site, &mut ada, false).await;
    assert_eq!(relay.site.connect().await.hello("Ada", Some(&phone.token)).await.get("invited_only"), None);
    assert_eq!(phone.ask(create(2)).await["type"], "snapshot");
    Upload::words(2).make(relay.site, &phone).await;
    hand_over(relay.site, &phone, &won([&phone, &bo], 0, seconds_now())).await;

    let mut tablet = add_device(relay.site, &mut bo, false).await;
    for guest in [&mut bo, &mut tablet] {
        assert_eq!(guest.refusal(create(2)).await, "not_allowed");
    }
}

#[tokio::test]
async fn they_share_one_addresss_limits_whatever_they_claim_and_none_with_the_host() {
    let (server, relay) = shared(|config| {
        config.trusted_proxies = vec!["0.0.0.0/0".parse().unwrap()];
        config.limits.new_players_per_hour = 2;
    })
    .await;
    let mut answers = Vec::new();
    for claimed in ["203.0.113.1", "203.0.113.2", "127.0.0.1"] {
        let mut guest = Client::forwarded_for(relay.site, claimed).await.unwrap();
        answers.push(guest.hello("Bo", None).await["code"].take());
    }
    assert_eq!(json!(answers), json!([null, null, "rate_limited"]));
    server.quick_game().await;
}

#[tokio::test]
async fn a_seated_player_returns_whatever_the_others_have_spent() {
    let (server, relay) = shared(|config| {
        let limits = &mut config.limits;
        (limits.connections_per_address, limits.new_players_per_hour) = (4, 2);
        (limits.wrong_codes_per_hour, limits.games_per_hour) = (1, 1);
    })
    .await;
    let (mut ada, mut bo) = (server.host(2).await, relay.site.player("Bo").await);
    ada.invite(&mut bo).await;

    let mut spammer = relay.site.player("Pest").await;
    for code in ["no_such_room", "rate_limited"] {
        assert_eq!(spammer.refusal(json!({"type": "join", "room": "K7QF2M"})).await, code);
    }
    assert_eq!(relay.site.connect().await.hello("Pest", None).await["code"], "rate_limited");
    let mut idlers = Vec::new();
    for _ in 0..8 {
        idlers.push(relay.site.connect().await);
    }
    assert_eq!(spammer.closed().await, Some(1001), "the oldest idler makes way");
    bo.hears_nothing().await;

    let mut back = bo.again(relay.site).await;
    ada.send(flip(0)).await;
    back.until(|message| message["events"][0]["event"] == "flipped").await;
}

#[tokio::test]
async fn a_class_of_forty_loads_the_page_and_gets_in_while_a_download_lies_unread() {
    let web = tempdir().unwrap();
    write_bundle(web.path(), "1a");
    fs::write(web.path().join("assets/game.1a.js"), "x".repeat(1 << 20)).unwrap();
    fs::write(web.path().join("assets/game.1a.wasm"), "x".repeat(32 << 20)).unwrap();
    let (server, relay) = shared(|it| (it.invited_only, it.web_dir) = (true, Some(web.path().into()))).await;
    let _unread = begin_download(relay.site, "/assets/game.1a.wasm", &[]).await;

    let pupil = async |room: &str, name: String| {
        assert_eq!(relay.site.get("/assets/game.1a.js").await.body.len(), 1 << 20);
        let mut pupil = relay.site.player(&name).await;
        assert!(pupil.join(room).await["you"].is_number());
        pupil
    };
    let group = async |_| {
        let mut teacher = server.host(6).await;
        let room = teacher.room();
        let pupils = join_all((1..=5).map(|seat| pupil(&room, format!("Pupil {seat}")))).await;
        teacher.until(|message| message["phase"] == "playing").await;
        (teacher, pupils)
    };
    join_all((0..8).map(group)).await;
}

#[tokio::test]
async fn on_a_home_computer_they_can_come_back_to_a_table_but_only_its_owner_makes_a_new_one() {
    let (server, relay) = shared(|config| config.invited_only = true).await;
    let (mut ada, mut bo) = (server.player("Ada").await, relay.site.player("Bo").await);
    beat(&mut ada, &mut bo).await;
    bo.answers(bare("leave")).await;
    assert_eq!(go_to_table(&mut bo).await, ada.room());

    server.let_rooms_sleep([&mut ada, &mut bo]).await;
    server.sql("DELETE FROM rooms");
    let (mut ada, mut bo) =
        (server.log_in("Ada", &ada.token).await, relay.site.log_in("Bo", &bo.token).await);
    let of_ada = latest_friend(&mut bo).await;
    assert_eq!(play_again(&mut bo, &of_ada).await["code"], "not_allowed");
    assert_eq!(go_to_table(&mut ada).await, go_to_table(&mut bo).await);
}
