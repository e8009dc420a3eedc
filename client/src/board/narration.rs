//! What each thing shown sounds like, and what a screen reader says of it.

use bevy::prelude::*;
use flipshift_protocol::{Event, Expects, Phase, Rules, SeatIndex};

use super::{Faces, Geometry, Shown, Stage, is_packed};
use crate::{net::Library, prefs::Prefs, theme::Sound, ui::Announcement, words};

pub(super) fn narrate(
    mut shown: MessageReader<Shown>,
    stage: Res<Stage>,
    prefs: Res<Prefs>,
    library: Res<Library>,
    geometry: Option<Res<Geometry>>,
    mut last_turn: Local<Option<(SeatIndex, Expects)>>,
    mut sounds: MessageWriter<Sound>,
    mut announcements: MessageWriter<Announcement>,
) {
    let view = stage.view();
    let name = |seat: SeatIndex| view.seat(seat).map_or("A player", |player| player.name.as_str());
    let who = |seat: SeatIndex| if stage.is_you(seat) { "You" } else { name(seat) };
    let whose =
        |seat: SeatIndex| if stage.is_you(seat) { "Your".to_owned() } else { format!("{}'s", name(seat)) };
    let at = |cell| geometry.as_ref().map(|geometry| geometry.describe(cell)).unwrap_or_default();
    let shown: Vec<&Shown> = shown.read().collect();
    for (index, item) in shown.iter().enumerate() {
        let (sound, sentence) = match item {
            Shown::Seating { .. } => continue,
            Shown::Foreseen => {
                sounds.write(Sound::Slide);
                continue;
            }
            Shown::Blocked(dir) => (None, format!("Nothing can slide {}.", words::direction(*dir))),
            Shown::Deal => {
                *last_turn = view.turn.zip(view.expects);
                let first = view.turn.map(|seat| format!(" {} turn.", whose(seat))).unwrap_or_default();
                (Some(Sound::Slide), format!("{} begins.{first}", view.game.rules.title()))
            }
            Shown::Event(event) => match *event {
                Event::Flipped { cell, face, .. } => {
                    let side = match shown.get(index + 1) {
                        Some(Shown::Event(Event::Side { side, .. })) => Some(*side),
                        _ => None,
                    };
                    let name = Faces::new(&prefs, &library, view).art(face, side).name;
                    (Some(Sound::Flip), format!("{name}, {}.", at(cell)))
                }
                Event::Matched { seat, .. } => (Some(Sound::Match), format!("{} found a pair.", who(seat))),
                Event::Missed { .. } if is_packed(view) => {
                    (Some(Sound::Miss), "No match. The board is full, so nothing can slide.".to_owned())
                }
                Event::Missed { .. } => (Some(Sound::Miss), "No match.".to_owned()),
                Event::Shifted { seat, dir, ref merges, .. } => {
                    let dir = words::direction(geometry.as_ref().map_or(dir, |geometry| geometry.turn(dir)));
                    let made: String =
                        merges.iter().map(|merge| format!(" Made {}.", merge.points)).collect();
                    let was_foreseen = stage.is_local(seat) && matches!(view.game.rules, Rules::Twenty48(_));
                    ((!was_foreseen).then_some(Sound::Slide), format!("{} slid {dir}.{made}", who(seat)))
                }
                Event::Spawned { cell, points } => (None, format!("New {points}, {}.", at(cell))),
                Event::Turn { seat, expects } => {
                    let last = last_turn.replace((seat, expects));
                    if last == Some((seat, expects)) {
                        continue;
                    }
                    let passed = last.is_none_or(|(mover, _)| mover != seat);
                    let step = if expects == Expects::Shift { "to slide" } else { "to flip" };
                    (
                        (passed && stage.is_local(seat)).then_some(Sound::YourTurn),
                        format!("{} turn {step}.", whose(seat)),
                    )
                }
                Event::OnTheWay { count: 1.. } if view.phase == Phase::Waiting => {
                    (None, "Someone is on the way.".to_owned())
                }
                Event::Reached { .. } => {
                    sounds.write(Sound::Match);
                    continue;
                }
                Event::Finished { .. } => (Some(Sound::End), "The game is over.".to_owned()),
                _ => continue,
            },
        };
        sounds.write_batch(sound);
        announcements.write(Announcement(sentence));
    }
}
