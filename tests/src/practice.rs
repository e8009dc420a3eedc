//! Practice and homework, by their routes.

use std::{net::SocketAddr, time::UNIX_EPOCH};

use flipshift_protocol::{Day, Homework, PairIndex, Practice, PracticeAnswer};
use serde_json::{Value, json};

use crate::{Client, Reply, request};

pub fn today() -> Day {
    UNIX_EPOCH.elapsed().expect("it is after 1970").as_secs() as Day / 86_400
}

/// A player's requests to one server. It holds no socket, so a class of any size costs nothing.
#[derive(Clone)]
pub struct Caller {
    pub server: SocketAddr,
    pub token: String,
}

impl Caller {
    pub fn of(server: SocketAddr, player: &Client) -> Self {
        Self { server, token: player.token.clone() }
    }

    pub async fn new(server: SocketAddr) -> Self {
        Self::of(server, &Client::named(server, "Clever Otter").await)
    }

    /// A new player who has joined the homework.
    pub async fn pupil(server: SocketAddr, code: &str, name: &str) -> Self {
        let pupil = Self::new(server).await;
        let joined = pupil.join(code, name).await;
        assert_eq!(joined.status, 200, "{}", joined.body);
        pupil
    }

    pub async fn send(&self, method: &str, path: &str, body: impl ToString) -> Reply {
        let token = format!("authorization: Bearer {}", self.token);
        request(self.server, method, path, &[&token], body.to_string()).await
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "").await
    }

    pub async fn practice(&self, deck: &str, day: Day) -> Practice {
        self.get(&format!("/api/practice/{deck}?today={day}")).await.parse()
    }

    pub async fn send_answers(&self, deck: &str, answers: &[PracticeAnswer]) -> Reply {
        self.send("POST", &format!("/api/answers/{deck}"), json!({"answers": answers})).await
    }

    /// Answers the next round, and gets only the `wrong` pairs wrong.
    pub async fn round(&self, deck: &str, day: Day, wrong: &[PairIndex]) -> Vec<PracticeAnswer> {
        let answers = answers_to(&self.practice(deck, day).await, wrong);
        let reply = self.send_answers(deck, &answers).await;
        assert_eq!(reply.status, 204, "{}", reply.body);
        answers
    }

    pub async fn try_to_set(&self, deck: &str, more: Value) -> Reply {
        let mut new = json!({"deck": deck, "until": today() + 13});
        new.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
        self.send("POST", "/api/homework", new).await
    }

    /// Sets the deck as homework for a fortnight, and gives the code.
    pub async fn set(&self, deck: &str, title: &str) -> String {
        self.try_to_set(deck, json!({"title": title})).await.parse::<Homework>().listed.code.into()
    }

    pub async fn join(&self, code: &str, name: &str) -> Reply {
        self.send("PUT", &format!("/api/homework/{code}/name"), json!({"name": name})).await
    }

    pub async fn homework(&self, code: &str) -> Homework {
        self.get(&format!("/api/homework/{code}")).await.parse()
    }

    /// Each pupil that the reader sees, as their name, days and pairs known.
    pub async fn class(&self, code: &str) -> Vec<String> {
        let pupils = self.homework(code).await.pupils.into_iter();
        pupils
            .map(|it| format!("{} {} {}/{}", it.name, it.effort.days, it.effort.known, it.effort.pairs))
            .collect()
    }
}

pub fn answers_to(practice: &Practice, wrong: &[PairIndex]) -> Vec<PracticeAnswer> {
    let questions = practice.round.questions.iter();
    questions.map(|it| PracticeAnswer { right: !wrong.contains(&it.pair), ..it.answer }).collect()
}

/// The status and the reason of a refusal.
pub fn refusal(reply: Reply) -> (u16, String) {
    (reply.status, reply.json()["reason"].as_str().unwrap_or_default().to_owned())
}
