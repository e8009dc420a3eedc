//! The sounds that depend on how the game stands: a run of matches, the kind of ending, and an offer of a rematch.

use flipshift_protocol::Event;

use super::{ending, rematch};
use crate::{
    board::BoardEvent,
    screens::prelude::*,
    words::{Mood, sentence},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(FrameStep::React).run_if(resource_exists::<BoardAnimator>));
}

fn play(
    mut shown: MessageReader<BoardEvent>,
    animator: Res<BoardAnimator>,
    prefs: Res<Prefs>,
    session: Option<Res<RoomSession>>,
    mut sounds: MessageWriter<Sound>,
    mut announcements: MessageWriter<Announcement>,
) {
    for item in shown.read() {
        let BoardEvent::Event(event) = item else { continue };
        let sound = match *event {
            Event::Matched { seat, .. } => {
                Sound::Pair { run: animator.runs.of(seat).max(1), is_local: animator.is_local(seat) }
            }
            Event::Finished { .. } => match ending::mood(&animator, &prefs) {
                _ if animator.local_seats.is_empty() => Sound::End,
                Mood::Win => Sound::Win,
                Mood::Loss => Sound::Loss,
                Mood::Tie => Sound::Tie,
                Mood::Team => Sound::TeamWin,
                Mood::Quiet => Sound::End,
            },
            Event::Rematch { .. } => {
                let offer = session.as_ref().and_then(|session| rematch::askers(animator.view(), session));
                let Some((_, words)) = offer else { continue };
                announcements.write(Announcement(sentence(words)));
                Sound::YourTurn
            }
            _ => continue,
        };
        sounds.write(sound);
    }
}
