//! The browser's WebSocket, or a connection to the tab's own host.

use std::task::{Context, Poll};

use gloo_events::EventListener;
use js_sys::Reflect;
use tokio::sync::mpsc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CloseEvent, Event, MessageEvent, WebSocket};

use super::{page, worker::Connection};
use crate::platform::SocketEvent;

const GOING_AWAY: u16 = 1001;

/// Dropping it closes the connection.
pub struct Socket {
    open: Option<(WebSocket, [EventListener; 3])>,
    to_worker: Option<Connection>,
    events: mpsc::UnboundedReceiver<SocketEvent>,
}

impl Socket {
    pub fn open(url: String) -> Self {
        let (report, events) = mpsc::unbounded_channel();
        let taken_over = take_early_socket();
        if taken_over.as_ref().is_some_and(|socket| socket.ready_state() == WebSocket::OPEN) {
            _ = report.send(SocketEvent::Opened);
        }
        let open = taken_over.or_else(|| WebSocket::new(&url).ok()).map(|socket| {
            let forward = |name: &'static str, read: fn(&Event) -> Option<SocketEvent>| {
                let report = report.clone();
                EventListener::new(&socket, name, move |event| _ = read(event).map(|it| report.send(it)))
            };
            let listeners = [
                forward("open", |_| Some(SocketEvent::Opened)),
                forward("message", |event| {
                    event.dyn_ref::<MessageEvent>()?.data().as_string().map(SocketEvent::Text)
                }),
                forward("close", |event| match event.dyn_ref().map(CloseEvent::code) {
                    Some(GOING_AWAY) => Some(SocketEvent::GoneAway),
                    _ if !page::window().navigator().on_line() => {
                        Some(SocketEvent::Closed(t!("cause-offline")))
                    }
                    // Browsers do not tell the page why a socket failed.
                    _ => Some(SocketEvent::Closed(t!("cause-failed"))),
                }),
            ];
            (socket, listeners)
        });
        Self { open, to_worker: None, events }
    }

    pub fn send(&self, text: String) {
        self.to_worker.iter().for_each(|worker| worker.send(&text));
        // A closing socket reports that through its `close` event.
        if let Some((socket, _)) = &self.open
            && socket.ready_state() == WebSocket::OPEN
        {
            _ = socket.send_with_str(&text);
        }
    }

    pub fn poll_next(&mut self, context: &mut Context) -> Poll<SocketEvent> {
        let refused = || SocketEvent::Closed(t!("cause-browser-refused"));
        self.events.poll_recv(context).map(|event| event.unwrap_or_else(refused))
    }
}

pub fn worker_socket() -> Socket {
    let (report, events) = mpsc::unbounded_channel();
    Socket { open: None, to_worker: Some(Connection::open(report)), events }
}

/// Takes the socket that `invitation.js` opened during the download. It may still be connecting.
fn take_early_socket() -> Option<WebSocket> {
    let (window, name) = (page::window(), JsValue::from("invitationSocket"));
    let socket = Reflect::get(&window, &name).ok().and_then(|it| it.dyn_into::<WebSocket>().ok());
    _ = Reflect::delete_property(&window, &name);
    socket.filter(|socket| socket.ready_state() <= WebSocket::OPEN)
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.open.iter().for_each(|(socket, _)| _ = socket.close());
    }
}
