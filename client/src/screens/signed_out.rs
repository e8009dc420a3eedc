//! Stops a person whom their only server no longer knows here, so that nobody goes on under their name unawares.

use crate::screens::{join::JoinFailure, prelude::*};

#[derive(Resource, Clone)]
struct SignedOut {
    /// Where the person was going.
    then: Route,
}

impl Screen for SignedOut {}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, interrupt.after(FrameStep::React).before(FrameStep::Arrange));
    app.screen::<SignedOut>().view(view);
}

fn interrupt(prefs: Res<Prefs>, current: Res<route::Current>, mut commands: Commands) {
    let here = &current.0;
    let is_way_out = here.is::<ChoosePerson>() || here.is::<PairWithCode>() || here.is::<Recover>();
    if prefs.me.is_signed_out && !is_way_out && !here.is::<SignedOut>() {
        commands.run(route::from_here(|here| SignedOut { then: destination(here) }.into()));
    } else if !prefs.me.is_signed_out && here.is::<SignedOut>() {
        // Another tab has answered.
        commands.run(route::home());
    }
}

/// An invitation or a challenge that the person was opening still stands.
fn destination(here: Route) -> Route {
    match here.get::<JoinFailure>() {
        Some(failure) => Connecting { plan: failure.plan.clone(), from: Home.into() }.into(),
        None if here.is::<Connecting>() || here.is::<ChallengePage>() => here,
        None => Home.into(),
    }
}

fn view(screen: Res<SignedOut>, prefs: Res<Prefs>, viewport: Res<Viewport>) -> El {
    let (slot, name, from) = (prefs.me.slot, frame::short_name(&prefs.me.name), Route::from(screen.clone()));
    let place = prefs.me.lost_servers.last().cloned().unwrap_or(ServerRef::Own);
    let go_on =
        both(edit(|prefs: &mut Prefs| prefs.me.is_signed_out = false), route::to(screen.then.clone()));
    let pair = route::to(PairWithCode { place, code: None, from: from.clone() });
    let someone_else = route::to(ChoosePerson { from, then: Home.into() });
    let remove = both(edit(move |prefs: &mut Prefs| prefs.remove_person(slot)), route::home());
    let confirm = dialog::open(move |prefs: Res<Prefs>| {
        let title = t!("signed-out-remove", name = frame::short_name(&prefs.me.name));
        (
            title,
            confirm::keep_or(t!("signed-out-remove-detail"), t!("signed-out-remove-verb"), remove.clone()),
        )
    });
    let sign_in = button(Tone::Primary, None, t!("signed-out-pair"), pair);
    let afresh = plain_button(t!("signed-out-go-on", name = &name), go_on);
    let explained = |button: El, detail: String| column(4.0).child(button).child(note(detail));
    let card = panel()
        .child(
            row(12.0)
                .child(avatar(&prefs.me, palette::muted(), 48.0))
                .child(heading(t!("signed-out-title"), 21.0).grow()),
        )
        .child(text(t!("signed-out-detail", name = &prefs.me.name), BODY))
        .child(explained(sign_in.preferred(), t!("signed-out-pair-detail")))
        .child(explained(afresh, t!("signed-out-go-on-detail")))
        .child(
            (prefs.people().count() > 1).then(|| plain_button(t!("signed-out-someone-else"), someone_else)),
        )
        .child(button(Tone::Quiet, None, t!("signed-out-remove", name = name), confirm));
    frame::page(&viewport, frame::NARROW, None, card.delay_input())
}
