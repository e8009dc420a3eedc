//! The desktop's WebSocket client, for `ws` and `wss`.

use std::{
    io::ErrorKind,
    task::{Context, Poll},
};

use flipshift_protocol::MAX_RECORD_BYTES;
use flipshift_server::outbound;
use futures_util::{SinkExt, StreamExt};
use tokio::{net::lookup_host, sync::mpsc, task::JoinHandle};
use tokio_tungstenite::{
    client_async_tls_with_config,
    tungstenite::{
        Error, Message,
        client::IntoClientRequest,
        protocol::{WebSocketConfig, frame::coding::CloseCode},
    },
};

use super::RUNTIME;
use crate::platform::SocketEvent;

const INCOMING_QUEUE: usize = 64;

/// Dropping it closes the connection.
pub struct Socket {
    outgoing: mpsc::UnboundedSender<String>,
    events: mpsc::Receiver<SocketEvent>,
    task: JoinHandle<()>,
}

impl Socket {
    pub fn open(url: String) -> Self {
        let (outgoing, to_send) = mpsc::unbounded_channel();
        let (report, events) = mpsc::channel(INCOMING_QUEUE);
        let task = RUNTIME.spawn(async move {
            let end = run(&url, to_send, &report).await;
            _ = report.send(end.unwrap_or_else(|error| SocketEvent::Closed(explain(error)))).await;
        });
        Self { outgoing, events, task }
    }

    pub fn send(&self, text: String) {
        // If the task has ended, its `Closed` event is already queued.
        _ = self.outgoing.send(text);
    }

    pub fn poll_next(&mut self, context: &mut Context) -> Poll<SocketEvent> {
        let ended = || SocketEvent::Closed(t!("cause-ended"));
        self.events.poll_recv(context).map(|event| event.unwrap_or_else(ended))
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.task.abort();
    }
}

/// Runs the connection, and returns its final event.
async fn run(
    url: &str,
    mut to_send: mpsc::UnboundedReceiver<String>,
    report: &mpsc::Sender<SocketEvent>,
) -> Result<SocketEvent, Error> {
    let limit = Some(MAX_RECORD_BYTES);
    let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
    let request = url.into_client_request()?;
    let (uri, usual_port) = (request.uri(), if url.starts_with("wss:") { 443 } else { 80 });
    let host = format!("{}:{}", uri.host().unwrap_or_default(), uri.port_u16().unwrap_or(usual_port));
    let addresses: Vec<_> = lookup_host(host).await?.collect();
    let connected = outbound::connect(addresses).await?;
    // With this crate's features, TLS trusts both the system's root certificates and the bundled ones.
    let (mut stream, _) = client_async_tls_with_config(request, connected, Some(config), None).await?;
    _ = report.send(SocketEvent::Opened).await;
    loop {
        tokio::select! {
            Some(text) = to_send.recv() => stream.send(Message::text(text)).await?,
            message = stream.next() => match message.transpose()? {
                Some(Message::Text(text)) => _ = report.send(SocketEvent::Text(text.as_str().to_owned())).await,
                Some(Message::Close(Some(frame))) if frame.code == CloseCode::Away => return Ok(SocketEvent::GoneAway),
                Some(_) => {}
                None => return Ok(SocketEvent::Closed(t!("cause-closed"))),
            },
        }
    }
}

fn explain(error: Error) -> String {
    match error {
        Error::Io(cause) => match cause.kind() {
            ErrorKind::ConnectionRefused => t!("cause-nothing-listening"),
            ErrorKind::HostUnreachable | ErrorKind::NetworkUnreachable => t!("cause-no-route"),
            ErrorKind::InvalidData => t!("cause-insecure", detail = cause.to_string()),
            _ => cause.to_string(),
        },
        Error::Http(response) if matches!(response.status().as_u16(), 429 | 502..=504) => {
            t!("cause-busy", status = response.status().to_string())
        }
        Error::Http(response) => t!("cause-not-flipshift", status = response.status().to_string()),
        other => other.to_string(),
    }
}
