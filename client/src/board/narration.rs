//! What each thing shown sounds like, and what a screen reader says of it. The game's screen plays a pair and an ending.

use flipshift_protocol::{Event, Expects, Phase, SeatIndex};

use super::{is_board_full, prelude::*};
use crate::{
    ui::Announcement,
    words::{self, games, sentence, sentences},
};

pub(super) fn narrate(
    mut shown: MessageReader<BoardEvent>,
    animator: Res<BoardAnimator>,
    prefs: Res<Prefs>,
    cache: Res<DeckCache>,
    geometry: Option<Res<Geometry>>,
    mut last_turn: Local<Option<(SeatIndex, Expects)>>,
    mut sounds: MessageWriter<Sound>,
    mut announcements: MessageWriter<Announcement>,
) {
    let view = animator.view();
    let at = |cell| geometry.as_ref().map(|geometry| geometry.describe(cell)).unwrap_or_default();
    let shown: Vec<&BoardEvent> = shown.read().collect();
    for (index, item) in shown.iter().enumerate() {
        let (sound, said) = match item {
            BoardEvent::Seating { .. } => continue,
            BoardEvent::Predicted => {
                sounds.write(Sound::Slide);
                continue;
            }
            BoardEvent::Blocked(dir) => (None, t!("say-blocked", direction = words::direction(*dir))),
            BoardEvent::Undone => (Some(Sound::Slide), t!("say-undone")),
            BoardEvent::Deal => {
                *last_turn = view.turn.zip(view.expects);
                let turn = view.turn.map(|seat| sentence(animator.whose_turn(seat)));
                let begins = t!("say-begins", game = games::title(&view.game.rules));
                let first = turn.or(view.looking.map(|_| t!("look-now")));
                (Some(Sound::Slide), sentences([Some(begins), animator.outcome().match_standing, first]))
            }
            BoardEvent::Event(event) => match *event {
                Event::Flipped { cell, face, .. } => {
                    let side = BoardEvent::side_after(&shown, index);
                    let name = CardFaces::new(&prefs, &cache, view).art(face, side).name;
                    (Some(Sound::Flip), sentence(t!("card-at", card = name, place = at(cell))))
                }
                Event::Matched { seat, .. } => match animator.is_you(seat) {
                    true => (None, t!("say-pair-you")),
                    false => (None, t!("say-pair", name = animator.name(seat))),
                },
                Event::Missed { .. } if is_board_full(view) => (Some(Sound::Miss), t!("say-no-match-full")),
                Event::Missed { .. } => (Some(Sound::Miss), t!("say-no-match")),
                Event::Shifted { seat, dir, ref merges, .. } => {
                    let dir = words::direction(geometry.as_ref().map_or(dir, |geometry| geometry.turn(dir)));
                    let slid = match animator.is_you(seat) {
                        true => t!("say-slid-you", direction = dir),
                        false => t!("say-slid", direction = dir, name = animator.name(seat)),
                    };
                    let made = merges.iter().map(|merge| t!("say-made", points = merge.points));
                    let was_predicted = animator.is_local(seat) && animator.has_tiles();
                    ((!was_predicted).then_some(Sound::Slide), sentences([slid].into_iter().chain(made)))
                }
                Event::Spawned { cell, points } => {
                    (None, t!("say-new-tile", points = points, place = at(cell)))
                }
                Event::Undone { .. } => (Some(Sound::Slide), t!("say-undone")),
                Event::Turn { seat, expects } => {
                    let last = last_turn.replace((seat, expects));
                    if last == Some((seat, expects)) {
                        continue;
                    }
                    let passed = last.is_none_or(|(mover, _)| mover != seat);
                    let step = if expects == Expects::Shift { "slide" } else { "flip" };
                    let words = match animator.is_you(seat) {
                        true => t!("say-turn-you", step = step),
                        false => t!("say-turn", step = step, name = animator.name(seat)),
                    };
                    ((passed && animator.is_local(seat)).then_some(Sound::YourTurn), words)
                }
                Event::OnTheWay { count: 1.. } if view.phase == Phase::Waiting => {
                    (None, t!("say-on-the-way"))
                }
                Event::Reached { .. } => {
                    sounds.write(Sound::Match);
                    continue;
                }
                Event::Finished { .. } => {
                    let of_match = words::matches::goal(view).map(|_| animator.outcome().spoken());
                    (None, sentences([Some(sentence(t!("game-is-over"))), of_match]))
                }
                _ => continue,
            },
        };
        sounds.write_batch(sound);
        announcements.write(Announcement(said));
    }
}
