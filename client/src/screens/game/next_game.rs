//! The dialog that chooses another game for those who are here, with no waiting room in between.

use crate::screens::{
    prelude::*,
    setup::{self, Occupant, Seating},
};

#[derive(Resource, Clone)]
struct NextGame {
    /// The dialog lasts for this round, so it also covers the moment between the new settings and their game.
    round: u32,
    is_sent: bool,
}

/// Opens the dialog at `game`, which has just ended.
pub fn open(game: Settings) -> Action {
    action(move |session: Res<RoomSession>, animator: Res<BoardAnimator>, mut commands: Commands| {
        if let Some(seating) = present_players(&session) {
            commands.run(seating.remember(game.clone()));
            let next = NextGame { round: animator.view().round, is_sent: false };
            commands.run(Dialog::new(view).with(next).open());
        }
    })
}

/// Enables Start again, after a refusal.
pub fn allow_retry() -> Action {
    edit(|next: &mut NextGame| next.is_sent = false)
}

/// Those who are seated now. A free seat stays empty in their next game.
fn present_players(session: &RoomSession) -> Option<Seating> {
    let mut seating = Seating::of_room(session, session.view()?.seated().last()?.0 + 1)?;
    seating.seats.iter_mut().filter(|it| **it == Occupant::Free).for_each(|it| *it = Occupant::Bot);
    Some(seating)
}

fn view(
    next: Res<NextGame>,
    session: Res<RoomSession>,
    animator: Res<BoardAnimator>,
    prefs: Res<Prefs>,
    picker: setup::Picker,
) -> Option<(String, El, El)> {
    let view =
        Some(animator.view()).filter(|view| view.round == next.round && animator.is_local(view.host))?;
    let seating = present_players(&session)?;
    let game = seating.game(&prefs);
    let (seats, most) = (seating.seats.len(), *game.rules.seats().end());
    let setup = plans::setup(&game, view.seats.len().min(most));
    let start = action(move |session: Res<RoomSession>, mut next: ResMut<NextGame>| {
        session.ask(RoomMessage::Configure(setup.clone()));
        session.ask(RoomMessage::Start);
        next.is_sent = true;
    });
    let may_start = seats <= most && !next.is_sent;
    let start = button(Tone::Primary, Some(icons::PLAY), t!("start"), may_start.then_some(start));
    let too_few =
        (seats > most).then(|| problem(t!("too-few-seats", game = games::title(&game.rules), most = most)));
    let picker = picker.view(&game, &seating, &|game| seating.remember(game));
    Some((t!("choose-next-game"), picker, column(6.0).child(too_few).child(start.preferred())))
}
