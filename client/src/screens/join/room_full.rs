//! The ways into a room that gave no seat: moving over from another device, sitting down anew, or watching.

use flipshift_protocol::HeldSeat;

use super::Advice;
use crate::screens::prelude::*;

pub fn explain(prefs: &Prefs, plan: &Plan, room: RoomCode, refusal: &Refusal) -> Advice {
    let with = |goal| Plan { goal, guesses: None, ..plan.clone() };
    let claim = |held: &HeldSeat| connect(with(Goal::Claim(room, held.seat)));
    let ask = |held: &HeldSeat| (t!("ask-for-seat", name = frame::short_name(&held.name)), claim(held));
    if refusal.can_sit {
        let (own, others): (Vec<_>, Vec<_>) =
            refusal.offline.iter().partition(|held| held.name == prefs.me.name);
        let join = (t!("join-the-game"), connect(with(Goal::Join(room))));
        let names = listed(refusal.offline.iter().map(|held| held.name.as_str()));
        let steps = own.into_iter().map(ask).chain([join]).chain(others.into_iter().map(ask)).collect();
        return (t!("been-here"), t!("been-here-detail", names = names, name = &prefs.me.name), steps);
    }
    let advice = match refusal.offline.len() {
        0 if refusal.can_watch => t!("room-full-watch"),
        0 => t!("room-full-wait"),
        _ => t!("room-full-claim"),
    };
    let watch = refusal.can_watch.then(|| (t!("watch"), connect(with(Goal::Watch(room)))));
    let move_here =
        |held: &HeldSeat| (t!("move-seat-here", name = frame::short_name(&held.name)), claim(held));
    let mut people: Vec<_> = refusal.offline.iter().chain(&refusal.online).collect();
    platform::sort_by_key(&mut people, |held| (held.name != prefs.me.name, held.seat));
    let both = match people[..] {
        [first, second] => {
            Some((t!("move-both-seats"), move_both(with(Goal::Claim(room, first.seat)), second.clone())))
        }
        _ => None,
    };
    let retry = (t!("try-again"), connect(plan.clone()));
    let steps = refusal.offline.iter().map(ask).chain(watch).chain([retry]);
    let steps = steps.chain(refusal.online.iter().map(move_here)).chain(both).collect();
    let explanation = sentences([t!("room-full-detail", room = room.as_str()), advice]);
    (t!("room-full"), format!("{explanation}\n\n{}", t!("room-full-move")), steps)
}

/// Moves the seats of two players who shared the other device.
fn move_both(plan: Plan, second: HeldSeat) -> Action {
    action(move |mut prefs: ResMut<Prefs>, mut commands: Commands| {
        let mut plan = Plan { other_claims: vec![second.seat], ..plan.clone() };
        let me = prefs.me.slot;
        let companion = prefs.find_or_add(&second.name, &[me]);
        plan.players = prefs.players([me, companion]);
        commands.run(connect(plan));
    })
}
