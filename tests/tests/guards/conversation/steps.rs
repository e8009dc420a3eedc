//! The steps of a conversation, and the sockets that carry them out.

use std::collections::BTreeMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use flipshift_tests::{Reply, TestRelay, prelude::*, request};
use futures_util::StreamExt;
use serde::Deserialize;
use tokio_tungstenite::tungstenite::Message;

/// One line of the recording.
#[derive(Deserialize)]
pub struct Step {
    /// An [`Action`], as JSON in which the recorded codes and ids can be replaced.
    #[serde(flatten)]
    pub action: Value,
    /// The messages that each socket then got. An HTTP reply is under `http`.
    pub heard: BTreeMap<String, Vec<Value>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// A socket's name and its message. A socket opens when it is first used, `guest` through the relay.
    Say(String, Value),
    Close(String),
    Wait(u64),
    StopRelay,
    /// A route such as `GET /healthz`, with headers and a body.
    Request(String, Vec<String>, String),
    /// A route, a token and a form's fields. A name with a dot is a file, and a `.jpg` is a made-up photo.
    Upload(String, String, Vec<(String, String)>),
}

pub struct Sockets {
    pub server: SocketAddr,
    pub metrics: SocketAddr,
    pub relay: TestRelay,
    pub open: BTreeMap<String, Client>,
}

impl Sockets {
    /// Carries out an action other than waiting, and gives the reply if it is an HTTP request.
    pub async fn perform(&mut self, action: &Action) -> Option<Value> {
        match action {
            Action::Say(who, message) => {
                if !self.open.contains_key(who) {
                    let address = if who == "guest" { self.relay.site } else { self.server };
                    self.open.insert(who.clone(), Client::connect(address).await);
                }
                self.open.get_mut(who).unwrap().send(message).await;
            }
            Action::Close(who) => self.open.remove(who).unwrap().close().await,
            Action::Wait(_) => {}
            Action::StopRelay => self.relay.kill().await,
            Action::Request(route, headers, body) => {
                let (method, path) = route.split_once(' ').unwrap();
                let address = match path {
                    "/metrics" => self.metrics,
                    "/api/door" => self.relay.site,
                    _ => self.server,
                };
                let headers: Vec<&str> = headers.iter().map(String::as_str).collect();
                return Some(self.describe(path, request(address, method, path, &headers, body).await));
            }
            Action::Upload(route, token, fields) => {
                let form = fields.iter().fold(Upload::default(), |form, (name, value)| match name {
                    _ if name.ends_with(".jpg") => form.file(name, photo(1, [16, 12], None)),
                    _ if name.contains('.') => form.file(name, value),
                    _ => form.field(name, value),
                });
                let path = route.trim_start_matches("POST ");
                return Some(self.describe(path, form.to(self.server, path, token).await));
            }
        }
        None
    }

    /// A socket's next message, or its close code. It does not use the protocol's types, which are under test.
    pub async fn next(&mut self, who: &str) -> Value {
        loop {
            match self.open.get_mut(who).unwrap().socket.next().await.unwrap().unwrap() {
                Message::Text(text) => return self.without_addresses(&text).parse().unwrap(),
                Message::Close(frame) => {
                    self.open.remove(who);
                    return json!({"closed": u16::from(frame.unwrap().code)});
                }
                _ => {}
            }
        }
    }

    fn without_addresses(&self, text: &str) -> String {
        text.replace(&self.server.to_string(), "SERVER").replace(&self.relay.site.to_string(), "RELAY")
    }

    /// Puts a reply into JSON, with its body in parts that can be compared one by one.
    fn describe(&self, path: &str, reply: Reply) -> Value {
        let text = self.without_addresses(&reply.body);
        let body = match reply.header("content-type").unwrap_or_default() {
            "application/json" => reply.json(),
            "image/jpeg" => json!(BASE64_STANDARD.encode(&reply.bytes)),
            csv if csv.starts_with("text/csv") => {
                let rows: Vec<Vec<&str>> = text.lines().map(|row| row.split(',').collect()).collect();
                let name_cells = |row: &Vec<&str>| Value::from_iter(rows[0].iter().copied().zip(row.clone()));
                rows[1..].iter().map(name_cells).collect()
            }
            _ if path == "/metrics" => {
                text.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.split_once(' ')).collect()
            }
            _ if path == "/api/door" => json!({"id": text}),
            _ => json!(text),
        };
        let names = reply.headers.keys().map(|name| name.as_str());
        let headers = names.filter(|name| !["date", "content-length"].contains(name));
        let headers = headers.map(|name| (name, self.without_addresses(reply.header(name).unwrap())));
        json!({"status": reply.status, "headers": Value::from_iter(headers), "body": body})
    }
}
