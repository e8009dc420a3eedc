//! The questions before resigning and before leaving a room. Each says whom it affects.

use crate::screens::{prelude::*, room};

/// In a gentle game the way out opens only with a switch, which a small child's taps will hardly find.
/// It holds whether that switch is on, and `None` in any other game.
#[derive(Resource, Clone, Copy)]
struct ChildLock(Option<bool>);

impl ChildLock {
    fn allow(self, act: Action) -> Option<Action> {
        (self.0 != Some(false)).then_some(act)
    }

    fn switch(self) -> Option<El> {
        let flip = edit(|lock: &mut Self| lock.0 = lock.0.map(|is_sure| !is_sure));
        self.0.map(|is_sure| switch(t!("i-am-sure"), is_sure, flip).delay_input())
    }

    fn confirm(self, consequence: String, verb: String, act: Action) -> El {
        confirm::view(consequence, self.switch(), confirm::stay(), verb, self.allow(act))
    }
}

fn open_locked(dialog: Dialog) -> Action {
    action(move |animator: Res<BoardAnimator>, mut commands: Commands| {
        let lock = ChildLock(animator.view().game.is_gentle().then_some(false));
        commands.run(dialog::for_this_phase(dialog.clone().with(lock)));
    })
}

pub fn ask_to_resign() -> Action {
    open_locked(Dialog::new(resign))
}

pub fn ask_to_leave() -> Action {
    open_locked(Dialog::new(leave))
}

fn resign(animator: Res<BoardAnimator>, lock: Res<ChildLock>) -> Option<(String, El)> {
    let resign = |seat| for_seat(seat, |session, seat| session.request(seat, RoomMessage::Resign));
    let playing: Vec<_> = animator.local_players().filter(|(_, player)| !player.resigned).collect();
    if playing.is_empty() {
        return None;
    }
    if animator.view().attempt.is_some() {
        return Some((t!("give-up-title"), confirm::stay_or(t!("give-up-detail"), t!("give-up"), resign(0))));
    }
    if let [(seat, _)] = playing[..]
        && animator.is_you(seat)
    {
        return Some((t!("resign-title"), lock.confirm(t!("resign-detail"), t!("resign"), resign(seat))));
    }
    let each = playing.iter().map(|(seat, player)| {
        let label = t!("player-resigns", name = frame::short_name(&player.name));
        button(Tone::Danger, None, label, lock.allow(resign(*seat))).delay_input()
    });
    let consequence = text(t!("who-resigns-detail"), BODY);
    let content = column(8.0).child(consequence).child(lock.switch()).children(each).child(confirm::stay());
    Some((t!("who-resigns"), content))
}

fn leave(animator: Res<BoardAnimator>, session: Res<RoomSession>, lock: Res<ChildLock>) -> (String, El) {
    let players: Vec<_> = animator.local_players().collect();
    let names = listed(players.iter().map(|(_, player)| player.name.as_str()));
    let (phase, several) = (animator.view().phase, players.len() > 1);
    let own = match (phase, several) {
        (Phase::Playing, false) => t!("leave-game-detail"),
        (Phase::Playing, true) => t!("leave-game-several", names = names),
        (_, false) => t!("leave-room-detail"),
        (_, true) => t!("leave-room-several", names = names),
    };
    let consequence = sentences([Some(own), has_guests_in_room(&session).then(|| t!("leave-hosting"))]);
    let singly = players.iter().filter(|_| several).map(|(seat, player)| {
        let label = t!("only-player-leaves", name = frame::short_name(&player.name));
        plain_button(label, lock.allow(for_seat(*seat, RoomSession::remove))).delay_input()
    });
    let title = if phase == Phase::Playing { t!("leave-game-title") } else { t!("leave-room-title") };
    let later = (lock.0.is_some() && phase == Phase::Playing)
        .then(|| plain_button(t!("finish-later"), lock.allow(route::home())));
    (title, lock.confirm(consequence, t!("leave"), room::leave()).child(later).children(singly))
}

/// Whether someone is in this room by way of this window's server.
pub fn has_guests_in_room(session: &RoomSession) -> bool {
    session.is_hosting() && session.has_remote_people()
}

fn for_seat(seat: SeatIndex, act: fn(&RoomSession, SeatIndex)) -> Action {
    both(dialog::close(), room::in_session(move |session| act(session, seat)))
}
