//! The toasts for what happens in a room: who has come, gone, resigned or missed a turn.

use flipshift_protocol::{Event, Exit};

use crate::{board::BoardEvent, screens::prelude::*};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_toasts.in_set(FrameStep::React).run_if(resource_exists::<BoardAnimator>));
}

fn show_toasts(
    mut shown: MessageReader<BoardEvent>,
    animator: Res<BoardAnimator>,
    toast: Option<Res<Toast>>,
    mut commands: Commands,
) {
    let other = |seat| (!animator.is_you(seat)).then(|| animator.name(seat));
    let words_for = |item: &BoardEvent| match *item {
        BoardEvent::Seating { ref name, joined: false } if was_removed(animator.view(), name) => {
            Some(words::exit(Some(name), Exit::Removed))
        }
        BoardEvent::Seating { ref name, joined: true } => Some(t!("joined", name = words::player(name))),
        BoardEvent::Seating { ref name, joined: false } => Some(t!("has-left", name = words::player(name))),
        BoardEvent::Event(Event::Reached { seat, points }) => Some(match other(seat) {
            Some(name) => t!("reached", name = name, points = points),
            None => t!("reached-you", points = points),
        }),
        BoardEvent::Event(Event::TimedOut { seat }) => Some(match other(seat) {
            Some(name) => t!("missed-turn", name = name),
            None => t!("missed-turn-you"),
        }),
        // When a resignation ends the game, the result reports it.
        BoardEvent::Event(Event::Resigned { seat }) if animator.view().phase != Phase::Finished => {
            let exit = animator.view().lineup.iter().find(|it| it.seat == seat).and_then(|it| it.exit());
            let name = animator.view().seat(seat).map(|it| it.name.as_str())?;
            Some(words::exit((!animator.is_you(seat)).then_some(name), exit.unwrap_or(Exit::Resigned)))
        }
        _ => None,
    };
    for item in shown.read() {
        match words_for(item) {
            Some(words) => commands.toast(words),
            // Nothing should hide whose turn is first.
            None if *item == BoardEvent::Deal && toast.as_ref().is_none_or(|toast| !toast.is_important) => {
                commands.remove_resource::<Toast>()
            }
            None => {}
        }
    }
}

fn was_removed(view: &Snapshot, name: &String) -> bool {
    view.barred.contains(name) || view.lineup.iter().any(|player| player.name == *name && player.removed)
}
