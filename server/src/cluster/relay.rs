//! Stands in for the driver of a room that another node runs.

use flipshift_host::{
    outbox::{CloseReason, Outbox},
    rooms::{Inbox, Mail, RoomOp, RoomRequest},
};
use tokio_util::sync::CancellationToken;

use super::link::{Call, Link, Received};

/// If the link or its node ends first, so does the player's connection. The client then comes
/// back by itself, and finds the room wherever it is by then.
pub async fn run(mut link: Link, mut inbox: Inbox, outbox: Outbox, node_gone: CancellationToken) {
    let relayed = node_gone.run_until_cancelled(relay(&mut link, &mut inbox, &outbox)).await;
    if let Some(reason) = relayed.unwrap_or(Some(CloseReason::Moved)) {
        outbox.close(reason);
    }
}

/// Gives `None` when it is the player who leaves.
async fn relay(link: &mut Link, inbox: &mut Inbox, outbox: &Outbox) -> Option<CloseReason> {
    let mut awaited_reply = None;
    loop {
        tokio::select! {
            biased;
            mail = inbox.recv() => {
                let Mail::Request(request) = mail.ok()? else { return None };
                let RoomRequest { op: RoomOp::Command(command), reply, .. } = *request else { return None };
                awaited_reply = Some(reply);
                // A failure also shows in the next read.
                link.send(&Call::Command(command)).await;
            }
            received = link.next() => match received {
                Received::ForPlayer(frame) => outbox.push(frame),
                Received::Answer(answer) => {
                    let answer = answer.map(drop).map_err(Into::into);
                    drop(awaited_reply.take().map(|reply| reply.send(answer)));
                }
                Received::Closed(reason) => return Some(reason),
            },
        }
    }
}
