//! A queue in which addresses take turns, and so do the players of one address.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::requester::{Account, Requester};
use crate::lock;

/// A job waits in its player's line, then in its address's, and then in everyone's. Each line lets only as many
/// pass as can run at once, so a long line puts no more jobs ahead of others than a short one.
#[derive(Clone)]
pub struct FairQueue {
    at_once: usize,
    /// Each line comes with the number of jobs that wait in it or have passed it.
    lines: Arc<Mutex<HashMap<Account, (Arc<Semaphore>, usize)>>>,
}

/// The next job may start when this is dropped.
pub struct Turn {
    _places: Vec<Place>,
}

struct Place {
    queue: FairQueue,
    account: Account,
    permit: Option<OwnedSemaphorePermit>,
}

impl FairQueue {
    pub fn new(at_once: usize) -> Self {
        Self { at_once, lines: Arc::default() }
    }

    pub async fn turn(&self, requester: Requester) -> Turn {
        let mut places = Vec::new();
        for account in requester.accounts() {
            let (mut place, line) = self.join(account);
            place.permit = Some(line.acquire_owned().await.expect("nothing closes the semaphore"));
            places.push(place);
        }
        Turn { _places: places }
    }

    fn join(&self, account: Account) -> (Place, Arc<Semaphore>) {
        let mut lines = lock(&self.lines);
        let (line, jobs) =
            lines.entry(account).or_insert_with(|| (Arc::new(Semaphore::new(self.at_once)), 0));
        *jobs += 1;
        (Place { queue: self.clone(), account, permit: None }, Arc::clone(line))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut lines = lock(&self.queue.lines);
        match lines.get_mut(&self.account) {
            Some((_, jobs)) if *jobs > 1 => *jobs -= 1,
            _ => _ = lines.remove(&self.account),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use flipshift_engine::record::PlayerId;
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn a_long_line_of_one_player_or_one_address_holds_nobody_else_up() {
        let (queue, order) = (FairQueue::new(1), Mutex::new(Vec::new()));
        let job = async |(address, id): (u8, u8)| {
            let requester = Requester::Player(IpAddr::from([192, 0, 2, address]).into(), PlayerId(id.into()));
            let _turn = queue.turn(requester).await;
            lock(&order).push(id);
            tokio::task::yield_now().await;
        };
        let (one_player, many_players) = ([(1, 0); 12], (10..22).map(|id| (2, id)));
        let (same_address, elsewhere) = ((1, 1), (3, 2));
        join_all(one_player.into_iter().chain(many_players).chain([same_address, elsewhere]).map(job)).await;
        let place_of = |id| lock(&order).iter().position(|&it| it == id).unwrap();
        assert!(place_of(1) <= 3 && place_of(2) <= 3, "{order:?}");
        assert!(lock(&queue.lines).is_empty());
    }
}
