//! Stands in for the driver of a room that another node runs.

use tokio::sync::mpsc::UnboundedReceiver;
use tokio_util::sync::CancellationToken;

use super::link::{Call, Heard, Link};
use crate::hosting::{Errand, Goodbye, Letter, Order, Outbox};

/// If the link or its node ends first, so does the player's connection. The client then comes
/// back by itself, and finds the room wherever it is by then.
pub async fn run(
    mut link: Link,
    mut letters: UnboundedReceiver<Letter>,
    outbox: Outbox,
    gone: CancellationToken,
) {
    let relayed = gone.run_until_cancelled(relay(&mut link, &mut letters, &outbox)).await;
    if let Some(goodbye) = relayed.unwrap_or(Some(Goodbye::Moved)) {
        outbox.close(goodbye);
    }
}

/// Gives `None` when it is the player who ends the visit.
async fn relay(link: &mut Link, letters: &mut UnboundedReceiver<Letter>, outbox: &Outbox) -> Option<Goodbye> {
    let mut owed = None;
    loop {
        tokio::select! {
            biased;
            letter = letters.recv() => {
                let Letter::Order(errand) = letter? else { return None };
                let Errand { order: Order::Command(command), reply, .. } = *errand else { return None };
                owed = Some(reply);
                // A failure also shows in the next read.
                link.send(&Call::Command(command)).await;
            }
            heard = link.next() => match heard {
                Heard::News(frame) => outbox.push(frame),
                Heard::Answer(answer) => drop(owed.take().map(|reply| reply.send(answer.map(drop).map_err(Into::into)))),
                Heard::End(goodbye) => return Some(goodbye),
            },
        }
    }
}
