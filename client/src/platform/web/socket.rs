//! The browser's WebSocket.

use gloo_events::EventListener;
use tokio::sync::mpsc;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, WebSocket};

use crate::net::SocketEvent;

/// Dropping it closes the connection.
pub struct Socket {
    open: Option<(WebSocket, [EventListener; 3])>,
    events: mpsc::UnboundedReceiver<SocketEvent>,
}

impl Socket {
    pub fn open(url: String) -> Self {
        let (report, events) = mpsc::unbounded_channel();
        let open = WebSocket::new(&url).ok().map(|socket| {
            let forward = |name: &'static str, read: fn(&Event) -> Option<SocketEvent>| {
                let report = report.clone();
                EventListener::new(&socket, name, move |event| {
                    _ = read(event).map(|event| report.send(event))
                })
            };
            let listeners = [
                forward("open", |_| Some(SocketEvent::Opened)),
                forward("message", |event| {
                    event.dyn_ref::<MessageEvent>()?.data().as_string().map(SocketEvent::Text)
                }),
                // Browsers keep the cause from the page.
                forward("close", |_| Some(SocketEvent::Closed("the connection failed".into()))),
            ];
            (socket, listeners)
        });
        Self { open, events }
    }

    pub fn send(&self, text: String) {
        // A socket that is closing says so in its events.
        if let Some((socket, _)) =
            self.open.as_ref().filter(|(socket, _)| socket.ready_state() == WebSocket::OPEN)
        {
            _ = socket.send_with_str(&text);
        }
    }

    pub async fn next(&mut self) -> SocketEvent {
        self.events
            .recv()
            .await
            .unwrap_or_else(|| SocketEvent::Closed("the browser refused the address".into()))
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.open.iter().for_each(|(socket, _)| _ = socket.close());
    }
}
