//! A client that knows the host only by its JSON.

use std::sync::Arc;

use flipshift_host::{Host, Session};
use flipshift_protocol::{ServerMessage, Snapshot};
use serde_json::{Value, json};

pub struct JsonClient {
    session: Session,
    pub token: Value,
    view: Option<Snapshot>,
}

impl JsonClient {
    /// A `token` of `null` makes a new player.
    pub async fn connect(host: &Arc<Host>, name: &str, token: &Value) -> Self {
        let mut client = Self { session: Session::local(host), token: Value::Null, view: None };
        let hello = json!({"type": "hello", "protocol": 1, "name": name, "token": token});
        client.token = client.send(hello).await[0]["token"].take();
        assert!(token.is_null() || client.token == *token, "the host has forgotten {name}");
        client
    }

    /// Gives all that has arrived by the time that the message is answered.
    pub async fn send(&mut self, message: Value) -> Vec<Value> {
        let (text, outbox, mut texts) = (message.to_string(), self.session.outbox().clone(), Vec::new());
        // The session waits until a long answer has been taken.
        let take = async {
            loop {
                outbox.filled().await;
                texts.extend(std::iter::from_fn(|| outbox.pop_text()));
            }
        };
        tokio::select! {
            biased;
            () = self.session.receive(Some(&text)) => {}
            () = take => {}
        }
        texts.extend(std::iter::from_fn(|| outbox.pop_text()));
        texts.iter().inspect(|text| self.apply(text)).map(|text| text.parse().unwrap()).collect()
    }

    /// Gives the room as all the messages so far have left it.
    pub fn view(&mut self) -> &Snapshot {
        while let Some(text) = self.session.outbox().pop_text() {
            self.apply(&text);
        }
        self.view.as_ref().expect("the client is in a room")
    }

    pub async fn wait_for_news(&self) {
        self.session.outbox().filled().await;
    }

    fn apply(&mut self, text: &str) {
        match ServerMessage::parse(text).unwrap() {
            ServerMessage::Snapshot(view) => self.view = Some(*view),
            ServerMessage::Events { seq, events } => self.view.as_mut().unwrap().apply(seq, &events).unwrap(),
            ServerMessage::Error(refusal) => panic!("the host refused: {refusal}"),
            _ => {}
        }
    }
}
