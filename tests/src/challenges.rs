//! A [`Client`] as a challenge's owner or entrant.

use std::net::SocketAddr;

use fastrand::Rng;
use flipshift_protocol::Phase;
use serde_json::{Value, json};

use crate::{Client, Reply, get, messages::about};

impl Client {
    /// Makes a challenge from the other fields of `create_challenge`, and gives its code.
    pub async fn challenge(&mut self, mut fields: Value) -> String {
        fields["type"] = json!("create_challenge");
        let answer = self.ask(fields).await;
        assert_eq!(answer["type"], "challenge", "{answer}");
        answer["code"].as_str().expect("it has a code").to_owned()
    }

    /// A new player who has entered the challenge.
    pub async fn entrant(server: SocketAddr, name: &str, challenge: &str) -> Self {
        let mut entrant = Self::named(server, name).await;
        let answer = entrant.enter(challenge).await;
        assert_eq!(answer["type"], "snapshot", "{answer}");
        entrant
    }

    pub async fn enter(&mut self, challenge: &str) -> Value {
        self.ask_until(about("enter", challenge), |message| message["type"] != "challenge").await
    }

    /// The standings as they are now, or the refusal. Older updates that were on their way are skipped.
    pub async fn standings(&mut self, challenge: &str) -> Value {
        let mut answers = self.answers(about("standings", challenge)).await.into_iter();
        answers.rfind(|it| it["type"] == "challenge" || it["type"] == "error").unwrap_or_default()
    }

    pub async fn results(&self, server: SocketAddr, challenge: &str) -> Reply {
        get(server, &format!("/api/challenges/{challenge}/results.csv"), &[&self.authorization()]).await
    }

    /// Makes a random move in a game for one, and waits until the server has confirmed it.
    pub async fn move_once(&mut self, rng: &mut Rng) {
        while self.view().turn.is_none() {
            self.next().await;
        }
        let ply = self.view().ply;
        self.send_random_move(rng).await;
        self.until_past(ply).await;
    }

    pub async fn finish_attempt(&mut self, rng: &mut Rng) {
        while self.view().phase != Phase::Finished {
            self.move_once(rng).await;
        }
    }
}
