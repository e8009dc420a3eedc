//! Records the conversation with the binary of the released server, commit 5ac8a81. That takes three minutes.
//!
//! `FLIPSHIFT_RELEASED_SERVER=PATH cargo test --workspace --test guards -- --ignored record`

use std::{collections::BTreeMap, env, fs, process::Command, time::Instant};

use flipshift_tests::{Logged, TestRelay, own_address, prelude::*};
use tokio::time::timeout;

use super::steps::{Action, RECORDING, Sockets, Step, web_folder};

#[tokio::test]
#[ignore = "writes the recording"]
async fn record() {
    let (server, metrics, relay) = (own_address(), own_address(), TestRelay::start().await);
    let (data, web) = (tempdir().unwrap(), web_folder());
    let mut command = Command::new(env::var("FLIPSHIFT_RELEASED_SERVER").expect("it names the binary"));
    command.args([format!("--listen={server}"), format!("--metrics-listen={metrics}")]).args(relay.flags());
    command.args(["--lobby", "--share", "--data"]).arg(data.path()).arg("--web-dir").arg(web.path());
    let process = Logged::spawn(&mut command);
    process.says(&format!("can play at {}", relay.url())).await;

    let mut recorder =
        Recorder { sockets: Sockets { server, metrics, relay, open: BTreeMap::new() }, steps: Vec::new() };
    let tokens = recorder.connections().await;
    recorder.pages().await;
    recorder.decks(&tokens).await;
    recorder.challenges(&tokens).await;
    recorder.a_room().await;
    recorder.sliding_games().await;
    recorder.quick_match().await;
    recorder.absence(&tokens).await;
    fs::write(RECORDING, recorder.steps.iter().map(|step| format!("{}\n", json!(step))).collect::<String>())
        .unwrap();
}

const PLAYERS: [&str; 3] = ["Ada", "Bo", "Cy"];

/// The tokens of [`PLAYERS`].
type Tokens = Vec<String>;

struct Recorder {
    sockets: Sockets,
    steps: Vec<Step>,
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text"))
}

impl Recorder {
    /// Takes a step, and listens until the server has gone quiet. Gives the last thing that `who` heard.
    async fn step(&mut self, who: &str, action: Action) -> Value {
        let mut heard = BTreeMap::<_, Vec<_>>::new();
        heard.extend(self.sockets.perform(&action).await.map(|reply| ("http".to_owned(), vec![reply])));
        let seconds = if let Action::Wait(seconds) = action { seconds } else { 0 };
        let (began, quiet) = (Instant::now(), Duration::from_millis(400));
        let mut end = began + Duration::from_secs(seconds) + quiet;
        let is_answered =
            |heard: &BTreeMap<String, _>| !matches!(action, Action::Say(..)) || heard.contains_key(who);
        while Instant::now() < end || !is_answered(&heard) && began.elapsed() < 5 * quiet {
            for name in self.sockets.open.keys().cloned().collect::<Vec<_>>() {
                if let Ok(message) = timeout(Duration::from_millis(2), self.sockets.next(&name)).await {
                    heard.entry(name).or_default().push(message);
                    end = end.max(Instant::now() + quiet);
                }
            }
        }
        let last = heard.get(who).and_then(|messages| messages.last().cloned());
        self.steps.push(Step { action, heard });
        last.unwrap_or_default()
    }

    async fn say(&mut self, who: &str, message: Value) -> Value {
        self.step(who, Action::Say(who.into(), message)).await
    }

    async fn say_all<const N: usize>(&mut self, lines: [(&str, Value); N]) {
        for (who, message) in lines {
            self.say(who, message).await;
        }
    }

    async fn close(&mut self, who: &str) {
        self.step(who, Action::Close(who.into())).await;
    }

    async fn wait(&mut self, seconds: u64) {
        self.step("", Action::Wait(seconds)).await;
    }

    /// Sends a request, with a token unless that is empty, and gives the reply's body.
    async fn request(&mut self, route: &str, token: &str) -> Value {
        let headers = (!token.is_empty()).then(|| format!("authorization: Bearer {token}"));
        self.step("http", Action::Request(route.into(), Vec::from_iter(headers), String::new())).await["body"]
            .take()
    }

    async fn upload(&mut self, route: &str, token: &str, fields: &[(&str, &str)]) -> Value {
        let fields = fields.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        self.step("http", Action::Upload(route.into(), token.into(), fields)).await["body"].take()
    }

    /// Says one thing on a socket of its own, which then closes before any update can come.
    async fn say_once(&mut self, token: &str, message: Value) -> Value {
        self.say("window", hello("Ada", Some(token))).await;
        let answer = self.say("window", message).await;
        self.close("window").await;
        answer
    }

    /// Finds both pairs in a game for one.
    async fn clear_two_pairs(&mut self, who: &str) {
        let mut faces = Vec::new();
        for cell in 0..3 {
            faces.push(self.say(who, flip(cell)).await["events"][0]["face"].take());
        }
        let rest: &[i64] = if faces[0] == faces[1] {
            &[3]
        } else if faces[0] == faces[2] {
            &[0, 1, 3]
        } else {
            &[1, 0, 3]
        };
        for &cell in rest {
            self.say(who, flip(cell)).await;
        }
    }

    /// Starts a game of Ada and Bo. Gives its room, and their seats with the first mover's first.
    async fn game(&mut self, settings: Value) -> (Value, [usize; 2]) {
        let room = self.say("Ada", create_game(settings, 2)).await["room"].take();
        let turn = self.say("Bo", json!({"type": "join", "room": room})).await["turn"].take();
        (room, if turn == 0 { [0, 1] } else { [1, 0] })
    }

    /// Asks for the game that `who` has just finished, in each way that there is.
    async fn look_back(&mut self, who: &str) {
        let id = self.say(who, bare("sync")).await["game_id"].take();
        self.say_all(["record", "review"].map(|kind| (who, json!({"type": kind, "id": id})))).await;
        for path in ["api/games", "g"] {
            self.request(&format!("GET /{path}/{}", text(&id)), "").await;
        }
    }

    async fn connections(&mut self) -> Tokens {
        self.say_all([
            ("Ada", bare("sync")),
            ("Ada", hello(" ", None)),
            ("next", json!({"type": "hello", "protocol": 2})),
        ])
        .await;
        let mut tokens = Vec::new();
        for name in PLAYERS {
            tokens.push(text(&self.say(name, hello(name, None)).await["token"]).to_owned());
        }
        self.say_all([
            ("Ada", bare("ping")),
            ("Ada", bare("dance")),
            ("guest", hello("Di", Some("unknown"))),
        ])
        .await;
        self.request("GET /api/door", "").await;
        self.close("guest").await;
        self.step("", Action::StopRelay).await;
        self.say_all(PLAYERS.map(|name| (name, bare("ping")))).await;
        tokens
    }

    async fn pages(&mut self) {
        for path in ["", "assets/game.1a.js", "r/K7QF2M", "k7q-f2m", "healthz", "metrics", "api/games/0"] {
            self.request(&format!("GET /{path}"), "").await;
        }
        for (method, header, body) in [
            ("GET", "cookie: other=1", ""),
            ("PUT", "origin: http://localhost", "%7B%7D"),
            ("GET", "cookie: flipshift=%7B%7D", ""),
        ] {
            let route = format!("{method} /api/keepsake/7420/profile");
            self.step("http", Action::Request(route, vec![header.into()], body.into())).await;
        }
    }

    async fn decks(&mut self, tokens: &Tokens) {
        let (ada, bo) = (&*tokens[0], &*tokens[1]);
        let form = [
            ("words.csv", "no;front;back\n1;chien;dog\n2;chat;cat\n"),
            ("IMG_1.jpg", ""),
            ("title", "French"),
            ("columns", "2,3"),
            ("header", "true"),
            ("separator", "semicolon"),
            ("language_a", "fr"),
        ];
        self.upload("POST /api/decks/preview", ada, &form).await;
        self.upload("POST /api/decks", "unknown", &form).await;
        self.upload("POST /api/decks", ada, &[("title", "Empty")]).await;
        let first = self.upload("POST /api/decks", ada, &form).await;
        let deck =
            self.upload("POST /api/decks", ada, &[("replaces", deck_id(&first)), ("title", "Pets")]).await;
        let link = self.request("GET /api/decks", ada).await["decks"][0]["link"].take();
        let (path, link) = (deck_path(&deck), text(&link));
        for path in [
            &path,
            &format!("{path}/export"),
            &picture_path(&deck, 2),
            &format!("/api/decks/{link}"),
            &format!("/d/{link}"),
        ] {
            self.request(&format!("GET {path}"), "").await;
        }
        self.say(
            "Ada",
            create_game(json!({"mode": "memory", "pairs": 2, "reveal_ms": 0, "deck": deck["id"]}), 1),
        )
        .await;
        self.clear_two_pairs("Ada").await;
        self.look_back("Ada").await;
        self.say("Ada", bare("leave")).await;

        let spare =
            deck_path(&self.upload("POST /api/decks", ada, &[("spare.csv", "un,one\ndeux,two\n")]).await);
        for (method, token) in [("DELETE", bo), ("DELETE", ada), ("GET", "")] {
            self.request(&format!("{method} {spare}"), token).await;
        }
    }

    async fn challenges(&mut self, tokens: &Tokens) {
        let owner = &*tokens[0];
        self.say_once(owner, bare("today")).await;
        let create = json!({"type": "create_challenge", "game": quick_memory(), "title": "Class 4b", "hold": true, "open_seconds": 3600});
        let code = self.say_once(owner, create).await["code"].take();
        let code = text(&code);
        self.say_all([
            ("Bo", about("enter", "K7QF2M")),
            ("Bo", json!({"type": "join", "room": code})),
            ("Bo", about("enter", code)),
            ("Bo", about("start_challenge", code)),
        ])
        .await;
        self.say_once(owner, about("start_challenge", code)).await;
        self.wait(6).await;
        self.clear_two_pairs("Bo").await;
        self.say("Cy", about("enter", code)).await;
        self.say_once(&tokens[1], about("standings", code)).await;
        let strike = json!({"type": "strike", "challenge": code, "entrant": 2, "entry": false, "name": true});
        self.say_once(owner, strike).await;
        for token in [owner, &tokens[1]] {
            self.request(&format!("GET /api/challenges/{code}/results.csv"), token).await;
        }
        self.request(&format!("GET /c/{code}"), "").await;
        self.say_once(owner, about("close_challenge", code)).await;
        self.wait(2).await;
        self.look_back("Bo").await;
        self.say_all([("Ada", about("enter", code)), ("Bo", bare("leave")), ("Cy", bare("leave"))]).await;
    }

    async fn a_room(&mut self) {
        let room = self.say("Ada", create(4)).await["room"].take();
        let join = json!({"type": "join", "room": room});
        let options = |listed| json!({"type": "options", "chat": true, "watching": true, "listed": listed});
        self.say_all([
            ("Ada", create_game(json!({"mode": "memory", "pairs": 51}), 2)),
            ("Bo", json!({"type": "join", "room": "K7QF2M"})),
            ("visitor", json!({"type": "knock", "room": room})),
            ("visitor", hello("Di", None)),
            ("Ada", options(true)),
            ("visitor", json!({"type": "lobby", "page": 0})),
            ("Ada", options(false)),
        ])
        .await;
        self.close("visitor").await;
        let game =
            json!({"mode": "memory", "pairs": 2, "reveal_ms": 0, "look_seconds": 1, "pairs_stay": true});
        self.say_all([
            ("Bo", join.clone()),
            ("Ada", add_bot("expert")),
            ("Ada", json!({"type": "remove", "seat": 2})),
            ("Cy", join.clone()),
            ("Ada", json!({"type": "remove", "seat": 2})),
            ("Cy", join),
            ("Ada", json!({"type": "readmit", "name": "Cy"})),
            ("Cy", json!({"type": "join", "room": room, "watch": true})),
            ("Ada", chat("Good luck")),
            ("Ada", chat(" ")),
            ("Cy", json!({"type": "react", "reaction": "clap"})),
            ("Ada", json!({"type": "configure", "game": game, "seats": 3})),
            ("Bo", bare("start")),
        ])
        .await;
        let look = self.say("Ada", bare("start")).await;
        let [first, second] = if look["looking"] == 0 { ["Ada", "Bo"] } else { ["Bo", "Ada"] };
        let [a, b, c, d] = cells_by_face(&look)[..] else { panic!("there are two pairs") };
        self.wait(2).await;
        self.say_all([
            (first, json!({"type": "point", "cell": 3})),
            (second, flip(a)),
            ("Cy", flip(a)),
            (first, flip(9)),
            (first, json!({"type": "flip", "cell": a, "ply": 7})),
            (first, json!({"type": "flip", "cell": a, "ply": 0})),
            (first, flip(c)),
        ])
        .await;
        self.say_all([a, b, c, d].map(|cell| (second, flip(cell)))).await;
        self.look_back("Ada").await;
        self.say_all([("Cy", bare("leave")), ("Ada", bare("rematch")), ("Bo", bare("rematch"))]).await;
        self.wait(2).await;
        self.say("Bo", bare("resign")).await;
    }

    async fn sliding_games(&mut self) {
        let shift = |dir| json!({"type": "shift", "dir": dir});
        let tiles = json!({"mode": "2048", "size": 3, "start": [1024, 1024, 0, 0, 0, 0, 0, 0, 0]});
        let [mut timed, mut with_undo] = [tiles.clone(), tiles];
        (timed["turn_seconds"], with_undo["undo"]) = (json!(30), json!(true));
        let mover = PLAYERS[self.game(timed).await.1[0]];
        self.say(mover, json!({"type": "key", "dir": "left", "ply": 0})).await;
        self.wait(31).await;
        self.say_all([(mover, bare("resign")), ("Bo", bare("leave")), ("Ada", create_game(with_undo, 1))])
            .await;
        self.say_all(
            [shift("down"), json!({"type": "undo", "ply": 1}), bare("resign")].map(|it| ("Ada", it)),
        )
        .await;
        self.look_back("Ada").await;

        let cards = json!({"mode": "shift", "pairs": 3, "reveal_ms": 0, "look_seconds": 1});
        let cells = cells_by_face(&self.say("Ada", create_game(cards, 1)).await);
        self.wait(2).await;
        self.say_all([0, 1, 2, 4].map(|place| ("Ada", flip(cells[place])))).await;
        self.say_all(["left", "right", "up", "down"].map(|dir| ("Ada", shift(dir)))).await;
        self.say("Ada", bare("resign")).await;
        self.say_all(["history", "results"].map(|kind| ("Ada", json!({"type": kind, "page": 0})))).await;
    }

    async fn quick_match(&mut self) {
        let search = || json!({"type": "quick_match", "mode": "shift"});
        self.say_all([("Cy", search()), ("Cy", bare("cancel_match")), ("Cy", search()), ("Bo", search())])
            .await;
        self.say_all([("Cy", bare("leave")), ("Bo", bare("leave"))]).await;
    }

    /// The player who goes is the one whose turn it is not, so that the stand-in makes no random move.
    async fn absence(&mut self, tokens: &Tokens) {
        let (room, [stays, goes]) = self.game(quick_memory()).await;
        let back = json!({"type": "return", "room": room});
        self.close(PLAYERS[goes]).await;
        self.say_all([
            ("Cy", json!({"type": "join", "room": room})),
            ("Cy", json!({"type": "claim", "room": room, "seat": goes})),
            (PLAYERS[stays], json!({"type": "answer_claim", "seat": goes, "accept": false})),
            ("Cy", json!({"type": "claim", "room": room, "seat": goes})),
            (PLAYERS[stays], json!({"type": "answer_claim", "seat": goes, "accept": true})),
        ])
        .await;
        self.wait(16).await;
        self.close("Cy").await;
        self.wait(61).await;
        self.say_all([
            (PLAYERS[stays], json!({"type": "stand_in", "seat": goes, "level": "medium"})),
            (PLAYERS[stays], chat("Come back")),
            ("Cy", hello("Cy", Some(&tokens[2]))),
            ("Cy", back.clone()),
            ("window", hello("Cy", Some(&tokens[2]))),
            ("window", back),
            ("window", bare("leave")),
        ])
        .await;
    }
}

/// The cells of a board whose cards are all face up, with twins next to each other.
fn cells_by_face(snapshot: &Value) -> Vec<i64> {
    let cards = snapshot["board"]["cells"].as_array().unwrap();
    let mut cells = Vec::from_iter(0..cards.len() as i64);
    cells.sort_by_key(|&cell| cards[cell as usize]["face"].as_u64());
    cells
}
