//! Says why there is no seat, and offers the next step.

use flipshift_link::End;
use flipshift_protocol::Problem;

use super::{Advice, NextStep, room_full};
use crate::screens::{friends, prelude::*, settings};

#[derive(Resource, Clone)]
pub struct JoinFailure {
    pub plan: Plan,
    pub end: End,
}

impl Screen for JoinFailure {}

pub fn plugin(app: &mut App) {
    app.screen::<JoinFailure>().view(view);
}

/// Opens the form for the key that the server at `place` wants, and runs `retry` once it is kept.
pub fn ask_for_key(place: ServerRef, retry: Action) -> Action {
    let save = move |form: Res<Form>, mut prefs: ResMut<Prefs>, mut commands: Commands| {
        prefs.keep_create_key(&place, form.text.trim());
        commands.run(retry.clone());
        Ok(())
    };
    let view = move |form: Res<Form>| {
        (t!("key-for-rooms"), form.view([t!("key-caption"), t!("key"), t!("use-the-key")], save.clone()))
    };
    Dialog::new(view).with(Form::default()).open()
}

fn view(failure: Res<JoinFailure>, prefs: Res<Prefs>, viewport: Res<Viewport>) -> El {
    let JoinFailure { plan, end } = &*failure;
    let (title, explanation, steps) = explain(&prefs, plan, end);
    let steps = steps.into_iter().chain([(t!("home"), route::home())]);
    let tone = |index| if index == 0 { Tone::Primary } else { Tone::Plain };
    let steps = steps.enumerate().map(|(index, (label, act))| button(tone(index), None, label, act));
    let card = panel().child(heading(title, 21.0)).child(text(explanation, BODY)).children(steps);
    let interrupts = matches!(end, End::Removed);
    frame::page(&viewport, frame::NARROW, Some(route::home()), card.when(interrupts, El::delay_input))
}

fn explain(prefs: &Prefs, plan: &Plan, end: &End) -> Advice {
    if let Some(advice) = friends::explain_failure(prefs, plan, end) {
        return advice;
    }
    let again = |label: String| (label, connect(plans::retry(prefs, plan)));
    let to_challenge = |code| ChallengePage::open(&plan.place, code);
    let anew = |label: String| (label, connect(Plan { returning: false, ..plan.clone() }));
    let retype = |label: String| (label, route::to(JoinByLink));
    let room = plan.room().map(|room| room.to_string()).unwrap_or_default();
    let refusal = if let End::Refused(refusal) = end { Some(refusal) } else { None };
    match (end, refusal.map(|refusal| refusal.code)) {
        (End::Refused(refusal), _) if let Some(code) = refusal.challenge_to_open() => {
            (t!("someone-s-attempt"), refused(refusal), vec![(t!("go-to-challenge"), to_challenge(code))])
        }
        (End::Unreachable(_), _) | (_, Some(ErrorCode::NoSuchRoom))
            if plan.guesses.is_some() && !platform::IN_BROWSER =>
        {
            (t!("needs-link"), t!("needs-link-detail", room = room), vec![retype(t!("enter-link"))])
        }
        (End::Unreachable(cause), _) if plan.place == ServerRef::Device => {
            (t!("did-not-work"), words::unreachable(&plan.place, cause), vec![again(t!("try-again"))])
        }
        (_, Some(ErrorCode::NoSuchRoom | ErrorCode::NotPlaying)) if plan.place == ServerRef::Device => {
            (t!("game-gone"), t!("game-gone-detail"), Vec::new())
        }
        (End::Unreachable(cause), _) => {
            let mut steps = vec![again(t!("try-again"))];
            steps.extend(way_around(prefs, plan));
            (t!("no-connection"), words::unreachable(&plan.place, cause), steps)
        }
        (End::Refused(refusal), Some(ErrorCode::RoomFull | ErrorCode::NotAllowed))
            if let Some(code) = plan.goal.challenge() =>
        {
            (t!("cannot-enter"), refused(refusal), vec![(t!("standings"), to_challenge(code))])
        }
        (_, Some(ErrorCode::NoSuchRoom)) => {
            (t!("no-such-room"), t!("no-such-room-detail", room = room), vec![retype(t!("check-invitation"))])
        }
        (End::Refused(refusal), Some(ErrorCode::RoomFull)) if let Some(room) = plan.room() => {
            room_full::explain(prefs, plan, room, refusal)
        }
        (End::Refused(refusal), _) if refusal.is(&Problem::SeatMoved) => {
            (t!("seat-has-moved"), refused(refusal), Vec::new())
        }
        (_, Some(ErrorCode::Replaced)) => {
            (t!("other-window"), t!("other-window-detail"), vec![again(t!("play-here-instead"))])
        }
        (_, Some(ErrorCode::NotPlaying)) => {
            (t!("seat-gone"), t!("seat-gone-detail", room = room), vec![anew(t!("join-again"))])
        }
        (_, Some(ErrorCode::Removed)) => {
            (t!("you-were-removed"), t!("barred-detail", room = room), vec![anew(t!("try-again"))])
        }
        (End::Refused(refusal), Some(ErrorCode::BadName)) => {
            (t!("name-refused"), refused(refusal), vec![(t!("change-name"), settings::change_name(prefs))])
        }
        (End::Refused(refusal), Some(ErrorCode::KeyNeeded)) => {
            let enter_key = ask_for_key(plan.place.clone(), connect(plan.clone()));
            (t!("needs-key"), refused(refusal), vec![(t!("enter-key"), enter_key)])
        }
        (End::Refused(refusal), _) => (t!("did-not-work"), refused(refusal), vec![again(t!("try-again"))]),
        _ if matches!(plan.goal, Goal::Watch(_)) => {
            (t!("watching-ended"), t!("watching-ended-detail", room = room), Vec::new())
        }
        _ => (t!("you-were-removed"), t!("removed-detail", room = room), Vec::new()),
    }
}

/// A step for when trying again will not help.
fn way_around(prefs: &Prefs, plan: &Plan) -> Option<NextStep> {
    let place = plan.place.clone();
    let Some(room) = plan.room() else {
        return (place != ServerRef::Own && plan.goal.challenge().is_none() && plan.friend.is_none())
            .then(|| (t!("change-the-server"), settings::change_server(prefs)));
    };
    prefs.me.saved_game(&place, room)?;
    let forget = edit(move |prefs: &mut Prefs| prefs.me.forget_room(&place, room));
    Some((t!("forget-game"), both(forget, route::home())))
}
