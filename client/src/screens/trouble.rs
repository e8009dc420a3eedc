//! Says why there is no seat, and offers the next step.

use bevy::prelude::*;
use flipshift_link::{End, Goal, Place, Plan};
use flipshift_protocol::{CardRules, ChatMessage, ClientMessage, ErrorCode, Refusal};

use super::{
    card_choice,
    chat::Chat,
    dialog::{self, Dialog, Open},
    frame, presets, room_full,
    route::{self, ChallengePage, Screen, Topic, Trouble, begin, go_home},
    toast::Toast,
};
use crate::{
    net::{Notice, plans},
    platform::{self, Step},
    prefs::Prefs,
    ui::{Action, El, action, text, widgets::*},
    words::{self, refused, sentences},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, report_notices.in_set(Step::Route));
}

fn report_notices(world: &mut World) {
    let notices: Vec<Notice> = world.resource_mut::<Messages<Notice>>().drain().collect();
    for notice in notices {
        let words = match notice {
            Notice::NotDone { message: ClientMessage::Chat(ChatMessage::Chat { text }), refusal } => {
                world.resource_mut::<Chat>().mark_not_sent(text);
                sentences([t!("chat-not-sent"), refused(&refusal)])
            }
            Notice::DeckGone(deck) => {
                card_choice::forget(world, deck);
                continue;
            }
            Notice::Ended(plan, End::Refused(refusal))
                if let Some(plan) = with_what_is_left(world, &plan, &refusal) =>
            {
                route::connect(world, plan);
                continue;
            }
            Notice::Refused(refusal) | Notice::NotDone { refusal, .. } => {
                world.get_resource_mut::<Open>().into_iter().for_each(|mut open| open.sent = false);
                refused(&refusal)
            }
            Notice::Called { asked, given } => t!("called-at-table", asked = asked, given = given),
            Notice::Lost { name, end: End::Refused(refusal) } if refusal.code != ErrorCode::NotPlaying => {
                sentences([t!("has-no-seat", name = name), refused(&refusal)])
            }
            Notice::Lost { name, .. } => t!("lost-seat", name = name),
            Notice::Ended(plan, End::Refused(refusal))
                if refusal.challenge
                    && let Some(code) = plan.room() =>
            {
                route::go(world, ChallengePage::at(plan.place, Topic::Code(code)));
                continue;
            }
            Notice::Ended(plan, end) => {
                let trouble =
                    (end != End::Left).then(|| Screen::Trouble(Box::new(Trouble { plan: *plan, end })));
                route::go_unless_reading(world, trouble.unwrap_or_default());
                continue;
            }
        };
        world.insert_resource(Toast::new(words).firm());
    }
}

/// Keeps `key` for the server that asked for one, and tries again.
pub fn retry_with_key(world: &mut World, key: &str) {
    match world.resource::<Screen>().clone() {
        Screen::Trouble(trouble) => {
            world.resource_mut::<Prefs>().keep_create_key(&trouble.plan.place, key);
            route::connect(world, trouble.plan);
        }
        Screen::Challenge(page) => {
            world.resource_mut::<Prefs>().keep_create_key(&page.place, key);
            route::go(world, Screen::Challenge(page));
        }
        _ => {}
    }
}

pub fn view(world: &World, Trouble { plan, end }: &Trouble) -> El {
    let (title, explanation, steps) = explain(world, plan, end);
    let steps =
        steps.into_iter().chain([(t!("home"), go_home())]).enumerate().map(|(index, (label, act))| {
            let tone = if index == 0 { Tone::Primary } else { Tone::Plain };
            button(tone, None, label, act)
        });
    let card = panel().child(heading(title, 21.0)).child(text(explanation, BODY)).children(steps);
    let interrupts = matches!(end, End::Removed);
    frame::page(world, frame::NARROW, Some(go_home()), card.when(interrupts, El::sudden))
}

type NextStep = (String, Action);

fn explain(world: &World, plan: &Plan, end: &End) -> (String, String, Vec<NextStep>) {
    let again = |label: String| (label, begin(plans::again(world.resource(), plan)));
    let retype = |label: String| (label, route::to(Screen::Join));
    let room = plan.room().map(|room| room.to_string()).unwrap_or_default();
    let refusal = if let End::Refused(refusal) = end { Some(refusal) } else { None };
    match (end, refusal.map(|refusal| refusal.code)) {
        (End::Refused(refusal), _) if let Some(code) = refusal.way_to_challenge() => {
            let page = ChallengePage::at(plan.place.clone(), Topic::Code(code));
            (t!("someone-s-attempt"), refused(refusal), vec![(t!("go-to-challenge"), route::to(page))])
        }
        (End::Unreachable(_), _) | (_, Some(ErrorCode::NoSuchRoom))
            if plan.guesses.is_some() && !platform::IN_BROWSER =>
        {
            (t!("needs-link"), t!("needs-link-detail", room = room), vec![retype(t!("enter-link"))])
        }
        (End::Unreachable(cause), _) => {
            let mut steps = vec![again(t!("try-again"))];
            steps.extend(way_around(world, plan));
            (t!("no-connection"), words::unreachable(&plan.place, cause), steps)
        }
        (End::Refused(refusal), Some(ErrorCode::RoomFull | ErrorCode::NotAllowed))
            if let Some(code) = plan.goal.challenge() =>
        {
            let page = ChallengePage::at(plan.place.clone(), Topic::Code(code));
            (t!("cannot-enter"), refused(refusal), vec![(t!("standings"), route::to(page))])
        }
        (_, Some(ErrorCode::NoSuchRoom)) => {
            (t!("no-such-room"), t!("no-such-room-detail", room = room), vec![retype(t!("check-invitation"))])
        }
        (End::Refused(refusal), Some(ErrorCode::RoomFull)) if let Some(room) = plan.room() => {
            room_full::explain(world.resource(), plan, room, refusal)
        }
        (End::Refused(refusal), _) if has_reason(refusal, "seat_moved") => {
            (t!("seat-has-moved"), refused(refusal), Vec::new())
        }
        (_, Some(ErrorCode::Replaced)) => {
            (t!("other-window"), t!("other-window-detail"), vec![again(t!("play-here"))])
        }
        (_, Some(ErrorCode::NotPlaying)) => (
            t!("seat-gone"),
            t!("seat-gone-detail", room = room),
            vec![(t!("join-again"), begin(Plan { returning: false, ..plan.clone() }))],
        ),
        (_, Some(ErrorCode::Removed)) => (
            t!("you-were-removed"),
            t!("barred-detail", room = room),
            vec![(t!("try-again"), begin(Plan { returning: false, ..plan.clone() }))],
        ),
        (End::Refused(refusal), Some(ErrorCode::BadName)) => {
            (t!("name-refused"), refused(refusal), vec![(t!("change-name"), dialog::open(Dialog::Name))])
        }
        (End::Refused(refusal), Some(ErrorCode::KeyNeeded)) => {
            (t!("needs-key"), refused(refusal), vec![(t!("enter-key"), dialog::open(Dialog::Key))])
        }
        (End::Refused(refusal), _) => (t!("did-not-work"), refused(refusal), vec![again(t!("try-again"))]),
        _ if matches!(plan.goal, Goal::Watch(_)) => {
            (t!("watching-ended"), t!("watching-ended-detail", room = room), Vec::new())
        }
        _ => (t!("you-were-removed"), t!("removed-detail", room = room), Vec::new()),
    }
}

fn has_reason(refusal: &Refusal, key: &str) -> bool {
    refusal.reason.as_ref().is_some_and(|reason| reason.key == key)
}

/// A plan for a new room whose deck has shrunk or gone since it was chosen, with what is left of it.
fn with_what_is_left(world: &mut World, plan: &Plan, refusal: &Refusal) -> Option<Plan> {
    let Goal::Create(setup) = &plan.goal else { return None };
    let (mut game, seats) = setup.check().ok().filter(|_| refusal.code == ErrorCode::BadSettings)?;
    let (deck, cards) = (game.deck()?, game.rules.cards_mut()?);
    let most = refusal.reason.as_ref().and_then(|it| u8::try_from(it.values.get("most")?.as_u64()?).ok());
    match most.filter(|most| (*CardRules::PAIRS.start()..cards.pairs).contains(most)) {
        Some(most) => cards.pairs = most,
        None => {
            presets::put_deck_away(cards);
            card_choice::forget(world, deck);
        }
    }
    Some(Plan { goal: Goal::Create(plans::setup(&game, seats)), ..plan.clone() })
}

/// A step for when trying again will not help.
fn way_around(world: &World, plan: &Plan) -> Option<NextStep> {
    let place = plan.place.clone();
    let Some(room) = plan.room() else {
        return (place != Place::Own && plan.goal.challenge().is_none())
            .then(|| (t!("change-the-server"), dialog::open(Dialog::Server)));
    };
    world.resource::<Prefs>().saved_game(&place, room)?;
    let forget = action(move |world| {
        world.resource_mut::<Prefs>().forget_room(&place, room);
        route::go(world, Screen::Home);
    });
    Some((t!("forget-game"), forget))
}
