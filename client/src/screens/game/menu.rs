//! The menu of a game.

use crate::screens::{
    prelude::*,
    room::{self, leaving, rules},
    settings,
    shell::MissingScreens,
};

/// The menu leads to many dialogs. Asking for it by a resource keeps those out of a page's first module.
#[derive(Resource)]
struct Requested;

pub fn plugin(app: &mut App) {
    let show = |mut commands: Commands| {
        commands.remove_resource::<Requested>();
        commands.run(dialog::open_for_phase(view));
    };
    app.add_systems(Update, show.in_set(FrameStep::Route).run_if(resource_exists::<Requested>));
}

pub fn open() -> Action {
    action(|missing: Option<ResMut<MissingScreens>>, mut commands: Commands| {
        if let Some(mut missing) = missing {
            missing.is_awaited = true;
            commands.toast(t!("page-loading"));
        }
        commands.insert_resource(Requested);
    })
}

fn view(animator: Res<BoardAnimator>, session: Option<Res<RoomSession>>) -> (String, El) {
    let can_resign = animator.view().phase == Phase::Playing
        && animator.local_players().any(|(_, player)| !player.resigned);
    let is_attempt = animator.view().attempt.is_some();
    let later = plain_button(t!("finish-later"), route::home());
    let ways_out = if is_attempt {
        let give_up = plain_button(t!("give-up"), leaving::ask_to_resign());
        let buttons = row(8.0).child(later.grow()).child(give_up.grow());
        column(8.0).child(buttons).child(note(t!("time-runs-on")).centered())
    } else if animator.local_seats.is_empty() {
        plain_button(t!("stop-watching"), room::leave())
    } else {
        let resign = can_resign.then(|| plain_button(t!("resign"), leaving::ask_to_resign()).grow());
        let buttons = row(8.0).child(resign).child(plain_button(t!("leave"), leaving::ask_to_leave()).grow());
        // In a gentle game, "Finish later" is behind the same switch as leaving.
        column(8.0).child((!animator.view().game.is_gentle()).then_some(later)).child(buttons)
    };
    let is_networked = session.is_some_and(|session| room::is_networked(&session));
    let has_options = is_networked && animator.is_local(animator.view().host) && !is_attempt;
    let content = column(8.0)
        .child(button(Tone::Primary, Some(icons::PLAY), t!("back-to-game"), dialog::close()).preferred())
        .child(plain_button(t!("rules"), dialog::open(rules::view)))
        .child(plain_button(t!("settings"), dialog::open(settings::view)))
        .child(has_options.then(|| plain_button(t!("room-options"), dialog::open(room::options::view))))
        .child(ways_out);
    (t!("menu"), content)
}
