//! Calls a player who is in another tab or app. It needs no frame, because none is drawn there.

use flipshift_link::Status;
use flipshift_protocol::{Phase, SeatIndex};

use crate::{platform, prefs::PrefsStore, theme::Sound};

/// The state of the room when it was last seen. A change in it may be worth an alert.
#[derive(Default)]
pub(super) struct Alerts(Option<RoomState>);

struct RoomState {
    others: Vec<(SeatIndex, String)>,
    our_turn: bool,
    is_over: bool,
}

impl Alerts {
    pub fn follow(&mut self, status: &Status, store: &PrefsStore) {
        let Some(view) = status.view.as_ref().filter(|view| view.you.is_some()) else { return };
        let others = view.seated().filter(|(seat, _)| !status.seats.contains(seat));
        let now = RoomState {
            others: others.map(|(seat, player)| (seat, player.name.clone())).collect(),
            our_turn: status.is_awaited_by_others(),
            is_over: view.phase == Phase::Finished,
        };
        if let Some(before) = self.0.as_ref().filter(|_| platform::is_hidden()) {
            let newcomer = now.others.iter().find(|other| !before.others.contains(other));
            let news = match newcomer {
                _ if now.our_turn && !before.our_turn => Some(Some(t!("your-turn"))),
                Some((_, name)) => Some(Some(t!("joined", name = name))),
                None if now.is_over && !before.is_over => Some(Some(t!("game-is-over"))),
                None => (before.our_turn && !now.our_turn).then_some(None),
            };
            if let Some(news) = news {
                let chime = (news.is_some() && !store.is_muted()).then(|| Sound::YourTurn.clip());
                platform::alert_player(&window_title(news.as_deref()), chime);
            }
        }
        self.0 = Some(now);
    }
}

pub fn window_title(news: Option<&str>) -> String {
    news.map_or("Flipshift".to_owned(), |news| t!("window-title", news = news))
}
