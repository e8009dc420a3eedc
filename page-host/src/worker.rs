//! Carries the page's sockets and requests to the host of its tab, and the answers back.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use flipshift_host::{
    Session, lock,
    outbox::{CloseReason, Outbox},
};
use flipshift_page_messages::{FromHost, Number, ToHost};
use flipshift_protocol::{ClientMessage, ConnectionMessage, Problem, ServerMessage};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use crate::{
    device::{Device, Platform},
    routes,
    sync::{Http, HttpReply},
};

/// How soon a tab notices that another has taken its room, if nobody moves meanwhile.
const CHECK_ROOMS_EVERY: Duration = Duration::from_secs(1);
const FLUSH_EVERY: Duration = Duration::from_secs(5);

pub struct Worker {
    device: Device,
    http: Arc<dyn Http>,
    sockets: Mutex<HashMap<Number, UnboundedSender<Vec<u8>>>>,
    page: UnboundedSender<(FromHost, Vec<u8>)>,
}

impl Worker {
    /// Also gives the messages for the page, each with its body.
    pub fn start(
        platform: Platform,
        http: Arc<dyn Http>,
    ) -> (Arc<Self>, UnboundedReceiver<(FromHost, Vec<u8>)>) {
        let (page, messages) = unbounded_channel();
        let worker =
            Arc::new(Self { device: Device::start(platform), http, sockets: Mutex::default(), page });
        worker.spawn(Arc::clone(&worker).report_storage());
        worker.spawn(Arc::clone(&worker).check_rooms());
        worker.spawn(Arc::clone(&worker).flush());
        (worker, messages)
    }

    pub fn receive(self: &Arc<Self>, message: ToHost, body: Vec<u8>) {
        let worker = Arc::clone(self);
        match message {
            ToHost::Open(socket) => {
                let (sender, texts) = unbounded_channel();
                lock(&self.sockets).insert(socket, sender);
                self.spawn(worker.converse(socket, texts));
            }
            ToHost::Text(socket) => _ = lock(&self.sockets).get(&socket).map(|texts| texts.send(body)),
            ToHost::Close(socket) => _ = lock(&self.sockets).remove(&socket),
            ToHost::Request(number, head) => self.spawn(async move {
                let HttpReply { status, body } =
                    routes::answer(&worker.device, &*worker.http, head, body).await;
                worker.tell(FromHost::Reply(number, status), body);
            }),
        }
    }

    fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.device.host.services.runtime.spawn_cancellable(Box::pin(task));
    }

    fn tell(&self, message: FromHost, body: Vec<u8>) {
        self.page.send((message, body)).ok();
    }

    /// What the page has sent before it closes a socket is still carried out.
    async fn converse(self: Arc<Self>, socket: Number, mut texts: UnboundedReceiver<Vec<u8>>) {
        let mut session = Session::local(&self.device.host);
        let outbox = session.outbox().clone();
        let listen = async {
            while let Some(bytes) = texts.recv().await {
                let text = str::from_utf8(&bytes).ok();
                match self.admit(text.filter(|_| !session.is_greeted())).await {
                    Ok(()) => session.receive(text).await,
                    Err(problem) => outbox.send(&ServerMessage::Error(problem.into())),
                }
            }
        };
        let speak = async {
            loop {
                outbox.filled().await;
                self.pass_on(socket, &outbox);
            }
        };
        tokio::select! {
            biased;
            () = speak => {}
            () = outbox.closed() => {}
            () = listen => {}
        }
        self.pass_on(socket, &outbox);
        // A client that was only told that its room has moved would take it back from the other tab.
        if outbox.close_reason() == Some(CloseReason::Moved) {
            self.tell(
                FromHost::Text(socket),
                ServerMessage::Error(Problem::Replaced.into()).to_json().into(),
            );
        }
        lock(&self.sockets).remove(&socket);
        self.tell(FromHost::Closed(socket), Vec::new());
    }

    /// Sees to it that the token of a `hello` is known.
    async fn admit(&self, text: Option<&str>) -> Result<(), Problem> {
        match text.and_then(|text| ClientMessage::parse(text).ok()) {
            Some(ClientMessage::Connection(ConnectionMessage::Hello { token: Some(key), .. })) => {
                self.device.person(&key).await.map(drop)
            }
            _ => Ok(()),
        }
    }

    fn pass_on(&self, socket: Number, outbox: &Outbox) {
        std::iter::from_fn(|| outbox.pop_text())
            .for_each(|text| self.tell(FromHost::Text(socket), text.into()));
    }

    async fn report_storage(self: Arc<Self>) {
        let mut state = self.device.store.storage.state();
        loop {
            self.tell(FromHost::Storage(*state.borrow_and_update()), Vec::new());
            state.changed().await.expect("this holds the sender");
        }
    }

    async fn check_rooms(self: Arc<Self>) {
        let Device { host, store } = &self.device;
        loop {
            host.services.runtime.sleep(CHECK_ROOMS_EVERY).await;
            if store.has_lost_a_room().await {
                host.rooms.reload_all();
            }
        }
    }

    async fn flush(self: Arc<Self>) {
        loop {
            self.device.host.services.runtime.sleep(FLUSH_EVERY).await;
            self.device.store.storage.flush().await;
        }
    }
}
