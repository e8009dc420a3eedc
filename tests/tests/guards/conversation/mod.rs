//! Replays a conversation with the released server, commit 5ac8a81. Today's server must give the same answers.
//!
//! It is given the recorded seeds and first movers, so even the cards must be the same. The recording never
//! changes, and the commit that added it has the program that made it.

mod steps;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, Mutex},
};

use flipshift_engine::room::Entropy;
use flipshift_protocol::Seed;
use flipshift_server::ShareMethod;
use flipshift_tests::{TestRelay, prelude::*};
use tokio::time::timeout;

use self::steps::{Action, Sockets, Step};

const RECORDING: &str = include_str!("../../../fixtures/conversation.jsonl");

// These four lists are all that the release's manual describes.
const CLIENT_MESSAGES: &str = "hello create join return flip shift key undo point knock start configure options add_bot \
    stand_in remove readmit claim answer_claim rematch resign leave sync ping chat react lobby quick_match cancel_match \
    history results record create_challenge enter standings today start_challenge strike close_challenge review";
const SERVER_MESSAGES: &str = "welcome snapshot events claiming chat reaction recent_chat invited pointing searching left \
    address pong error lobby history results record challenge review";
const EVENTS: &str = "flipped side matched missed shifted look_ended undone spawned scored reached presence absent \
    stand_in watchers on_the_way claim claim_agreed rematch timed_out resigned turn finished revealed";
const ROUTES: &str = "GET /, GET /assets/*, GET /r/*, GET /g/*, GET /d/*, GET /c/*, GET /healthz, GET /metrics, \
    GET /api/door, GET /api/games/*, GET /api/keepsake/*/profile, PUT /api/keepsake/*/profile, GET /api/decks, \
    POST /api/decks, POST /api/decks/preview, GET /api/decks/*, DELETE /api/decks/*, GET /api/decks/*/export, \
    GET /api/decks/*/pictures/*, GET /api/challenges/*/results.csv";

/// Each server draws these at random. Once one has been seen, it must be the same wherever it comes again.
const DRAWN: [&str; 9] = ["token", "room", "code", "id", "link", "game", "game_id", "deck", "challenge"];

/// These depend on the clock, so they need only have the same type.
const TIMES: [&str; 8] =
    ["at_ms", "duration_ms", "ended_at", "time_left_ms", "closes_at", "starts_in_ms", "played_ms", "seconds"];

/// Where today's answers are meant to differ: the lines of the recording, the field, and its value today.
fn intended_changes() -> [(&'static [usize], &'static str, Value); 14] {
    let note = json!(["words.csv: Row 1 (“no;front;back”) was taken as a header, and left out."]);
    let cause = json!({"reason": "row_header", "values": {"number": 1, "text": "no;front;back"}});
    let reasons = json!([{"reason": "in_file", "values": {"cause": cause, "file": "words.csv"}}]);
    let cookie = json!("flipshift=%7B%7D; HttpOnly; SameSite=Strict; Max-Age=34560000");
    let dealt_deck = json!("d".repeat(32));
    let policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; style-src 'self'; \
        img-src 'self' data: blob:; manifest-src 'self'; connect-src 'self' ws://SERVER wss://SERVER; base-uri 'self'; \
        form-action 'self'; frame-ancestors 'none'";
    [
        // The page's worker must start offline on plain HTTP.
        (&[16, 18, 36, 46, 79, 88, 131, 151], "/headers/content-security-policy", json!(policy)),
        // The attributes are the same, in another order.
        (&[24], "/headers/set-cookie", cookie),
        // A deck's owner is told of a header row too.
        (&[26, 29], "/body/notes", note),
        (&[26], "/body/reasons", reasons),
        // No cache may show a deck after it has been deleted.
        (&[29, 30, 31, 32, 33, 35, 48], "/headers/cache-control", json!("no-store")),
        (&[34], "/headers/cache-control", json!("private, no-cache")),
        // A device must be able to tell a deck that was deleted from one that the server never had.
        (&[51], "/body/reason", json!("deck_deleted")),
        (&[51], "/body/message", json!("This deck has been deleted.")),
        // A record names a deck of its own, which has just the pairs that were dealt.
        (&[43], "/faces", json!([0, 1])),
        (&[43, 44], "/opening/faces", json!([0, 1])),
        (&[43, 44], "/opening/game/deck", dealt_deck.clone()),
        (&[45], "/body/faces", json!([0, 1])),
        (&[45], "/body/opening/faces", json!([0, 1])),
        (&[45], "/body/opening/game/deck", dealt_deck),
    ]
}

fn recording() -> Vec<Step> {
    RECORDING.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Every value of a field, at any depth.
fn values_of<'a>(field: &str, json: &'a Value) -> Vec<&'a Value> {
    let children: Vec<_> = match json {
        Value::Object(fields) => fields.values().collect(),
        Value::Array(items) => items.iter().collect(),
        _ => Vec::new(),
    };
    let deeper = children.into_iter().flat_map(|child| values_of(field, child));
    json.get(field).into_iter().chain(deeper).filter(|value| !value.is_null()).collect()
}

#[test]
fn the_recording_has_every_documented_message_event_and_route() {
    let (mut said, mut heard, mut routes) = (Vec::new(), Vec::new(), Vec::new());
    for step in recording() {
        match serde_json::from_value(step.action).unwrap() {
            Action::Say(_, message) => said.push(message),
            Action::Request(route, ..) | Action::Upload(route, ..) => {
                routes.extend((step.heard["http"][0]["status"].as_u64() < Some(300)).then_some(route));
            }
            _ => {}
        }
        heard.extend(step.heard.into_values().flatten());
    }
    let (said, heard) = (json!(said), json!(heard));
    for (names, field, json) in
        [(CLIENT_MESSAGES, "type", &said), (SERVER_MESSAGES, "type", &heard), (EVENTS, "event", &heard)]
    {
        let found: BTreeSet<_> = values_of(field, json).into_iter().filter_map(Value::as_str).collect();
        assert_eq!(Vec::from_iter(names.split(' ').filter(|name| !found.contains(name))), [""; 0]);
    }
    for pattern in ROUTES.split(", ") {
        let fits = |route: &String| {
            let (wanted, parts) = (pattern.split('/'), route.split('/'));
            wanted.clone().count() == parts.clone().count()
                && wanted.zip(parts).all(|(it, part)| it == "*" || it == part)
        };
        assert!(routes.iter().any(fits), "{pattern} never succeeds");
    }
}

/// Deals the next game as the released server did, and draws everything else at random.
#[derive(Default)]
struct RecordedDeal(Mutex<(Option<Seed>, u128)>);

impl Entropy for RecordedDeal {
    /// The first mover is the remainder of a random number, and every number of seats divides 60.
    fn fill(&self, bytes: &mut [u8]) {
        let number = fastrand::u128(..u128::MAX / 60) * 60 + self.0.lock().unwrap().1;
        bytes.iter_mut().zip(number.to_be_bytes().into_iter().cycle()).for_each(|(byte, new)| *byte = new);
    }

    fn seed(&self) -> Seed {
        self.0.lock().unwrap().0.clone().unwrap_or_else(|| Seed::new([0; 32]))
    }
}

impl RecordedDeal {
    fn prepare_for(&self, heard: &Value, seeds: &[Seed]) {
        let commitment = values_of("commitment", heard).pop();
        let seed = seeds.iter().find(|seed| Some(&json!(seed.commitment())) == commitment);
        let first_mover = [values_of("turn", heard), values_of("looking", heard)].concat().pop();
        *self.0.lock().unwrap() = (seed.cloned(), first_mover.and_then(Value::as_u64).unwrap_or(0).into());
    }
}

fn parse_seed(hex: &Value) -> Seed {
    let byte = |at: usize| u8::from_str_radix(&hex.as_str().unwrap()[2 * at..][..2], 16).unwrap();
    Seed::new(std::array::from_fn(byte))
}

#[tokio::test]
async fn every_message_and_route_answers_as_it_did_in_the_release() {
    let (deal, web, relay) =
        (Arc::new(RecordedDeal::default()), tempdir().unwrap(), TestRelay::start().await);
    fs::create_dir(web.path().join("assets")).unwrap();
    fs::write(web.path().join("assets/game.1a.js"), "play()").unwrap();
    fs::write(web.path().join("index.html"), "%ROOT%assets/game.1a.js %PUBLIC_URL%").unwrap();
    let all_heard = json!(Vec::from_iter(recording().into_iter().map(|step| step.heard)));
    let seeds: Vec<Seed> = values_of("seed", &all_heard).into_iter().map(parse_seed).collect();
    let server = TestServer::with_entropy(deal.clone(), |config| {
        (config.lobby, config.web_dir, config.relay) = (true, Some(web.path().into()), relay.config());
        config.limits.rate_limited = false;
        // Nobody can answer a ping during a wait that is skipped.
        testing::timing(config).ping_after = Duration::from_secs(3600);
    })
    .await;
    let (metrics, shared_url) = (own_address(), Some(relay.url()));
    server.server.serve_metrics(metrics).await.unwrap();
    server.server.share(ShareMethod::Relay);
    eventually("the tunnel is open", async || server.server.public_url() == shared_url).await;

    let mut sockets = Sockets { server: server.address, metrics, relay, open: BTreeMap::new() };
    let mut comparison = Comparison::default();
    for (line, Step { action, heard }) in (1..).zip(recording()) {
        deal.prepare_for(&json!(heard), &seeds);
        let action = serde_json::from_str(&comparison.translate(&action.to_string())).unwrap();
        let mut reply = sockets.perform(&action).await;
        match action {
            Action::StopRelay => {
                eventually("the tunnel closes", async || server.server.public_url() != shared_url).await
            }
            // A shorter wait passes while its messages are awaited.
            Action::Wait(seconds @ 10..) => skip_time(Duration::from_secs(seconds)).await,
            _ => {}
        }
        for (who, messages) in heard {
            for mut then in messages {
                let now = match reply.take_if(|_| who == "http") {
                    Some(reply) => reply,
                    None => timeout(PATIENCE, sockets.next(&who)).await.unwrap_or_default(),
                };
                assert!(!now.is_null(), "line {line}: {who} never got {then}, after {comparison:#?}");
                allow_for_changes(line, &mut then, &now);
                comparison.compare(&format!("line {line}: {who}"), &then, &now);
            }
        }
    }
    assert!(comparison.differences.is_empty(), "{:#?}", comparison.differences);
    for client in sockets.open.values_mut() {
        client.hears_nothing().await;
    }
}

/// Changes a recorded answer where today's is meant to differ.
fn allow_for_changes(line: usize, then: &mut Value, now: &Value) {
    for (_, pointer, value) in intended_changes().into_iter().filter(|change| change.0.contains(&line)) {
        *then.pointer_mut(pointer).unwrap() = value;
    }
    // The refusal of an unknown message lists the known ones, of which there are more today.
    if line == 8 {
        assert_contains(now["message"].as_str().unwrap(), "`dance`, expected one of `hello`");
        then["message"] = now["message"].clone();
    }
    // The deal of the day has another date, and its seed was never revealed.
    if then.get("daily").is_some() {
        for pointer in ["/title", "/daily/date", "/commitment", "/par"] {
            *then.pointer_mut(pointer).unwrap() = now.pointer(pointer).expect(pointer).clone();
        }
    }
}

#[derive(Debug, Default)]
struct Comparison {
    /// What today's server has drawn in place of each random value in the recording.
    drawn: BTreeMap<String, String>,
    differences: Vec<String>,
}

impl Comparison {
    fn translate(&self, recorded: &str) -> String {
        self.drawn.iter().fold(recorded.into(), |text, (then, now)| text.replace(then, now))
    }

    /// Notes each place where today's answer differs from the recorded one. Today's may have more fields.
    fn compare(&mut self, place: &str, then: &Value, now: &Value) {
        let field = place.rsplit('.').next().unwrap();
        match (then, now) {
            (Value::Object(then), Value::Object(now)) => {
                // Other fields may quote a drawn one, so those come first.
                let (drawn, others): (Vec<_>, Vec<_>) = then.iter().partition(|it| DRAWN.contains(&&**it.0));
                for (field, then) in drawn.into_iter().chain(others) {
                    match now.get(field) {
                        Some(now) => self.compare(&format!("{place}.{field}"), then, now),
                        None => self.differences.push(format!("{place}.{field} is gone")),
                    }
                }
            }
            (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
                then.iter().zip(now).for_each(|(then, now)| self.compare(place, then, now));
            }
            (Value::Number(_), Value::Number(_)) | (Value::String(_), Value::String(_))
                if TIMES.contains(&field) => {}
            (Value::String(then), Value::String(now)) if self.translate(then) == *now => {}
            (Value::String(then), Value::String(now))
                if DRAWN.contains(&field)
                    && looks_drawn(then)
                    && then.len() == now.len()
                    && !self.drawn.contains_key(then) =>
            {
                self.drawn.insert(then.clone(), now.clone());
            }
            _ if then == now && !then.is_string() => {}
            _ => self.differences.push(format!("{place} was {then}, and is {now}")),
        }
    }
}

/// Tells a room's code or an id from a word, such as the `code` of an error.
fn looks_drawn(text: &str) -> bool {
    text.len() >= 32 || !text.contains(|letter: char| letter.is_lowercase())
}
