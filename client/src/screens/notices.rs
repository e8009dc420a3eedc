//! Turns the network's notices into a toast, or into the screen that follows a session.

use flipshift_link::End;
use flipshift_protocol::{ChatMessage, Problem};

use crate::{
    net::NetNotice,
    screens::{game, history, join, prelude::*, room, setup},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, report_notices.in_set(FrameStep::Route));
}

fn report_notices(
    mut notices: MessageReader<NetNotice>,
    mut chat: ResMut<room::chat::Chat>,
    mut lists: ResMut<ServerLists>,
    mut cache: ResMut<DeckCache>,
    prefs: Res<Prefs>,
    mut commands: Commands,
) {
    for notice in notices.read() {
        let words = match notice {
            NetNotice::NotDone { message: ClientMessage::Chat(ChatMessage::Chat { text }), refusal } => {
                chat.mark_not_sent(text.clone());
                sentences([t!("chat-not-sent"), refused(refusal)])
            }
            NetNotice::DeckGone(deck) => {
                commands.run(setup::cards::forget(*deck));
                continue;
            }
            NetNotice::Refused(refusal) | NetNotice::NotDone { refusal, .. } => {
                commands.run(game::next_game::allow_retry());
                refused(refusal)
            }
            NetNotice::Called { asked, given } => t!("called-at-table", asked = asked, given = given),
            NetNotice::Lost { name, end: End::Refused(refusal) } if refusal.code != ErrorCode::NotPlaying => {
                sentences([t!("has-no-seat", name = name), refused(refusal)])
            }
            NetNotice::Lost { name, .. } => t!("lost-seat", name = name),
            NetNotice::LoanEnded { name } => t!("loan-ended", name = name),
            NetNotice::SignedOut { name, place } => {
                lists.forget_overview(place);
                cache.forget_list(place);
                // That person gets a whole screen about it.
                if prefs.me.is_signed_out {
                    continue;
                }
                match prefs.people().any(|person| person.name == *name) {
                    true => t!("signed-out-toast", name = name),
                    false => t!("loan-revoked", name = name),
                }
            }
            // The seats went with the token, or the person has gone from the device.
            NetNotice::Ended(plan, end)
                if end.is_signed_out()
                    && (plan.returning || plan.slots().all(|slot| slot != prefs.me.slot)) =>
            {
                commands.run(route::home());
                continue;
            }
            NetNotice::Ended(plan, end) => {
                after_session(plan, end, &mut commands);
                continue;
            }
        };
        commands.insert_resource(Toast::new(words).important());
    }
}

fn after_session(plan: &Plan, end: &End, commands: &mut Commands) {
    let next = match end {
        End::Refused(cause) if let Some(plan) = without_lost_cards(plan, cause, commands) => connect(plan),
        End::Refused(Refusal { challenge: true, .. }) if let Some(code) = plan.room() => {
            ChallengePage::open(&plan.place, code)
        }
        End::Refused(cause)
            if let Some(code) = plan.room().filter(|_| cause.is(&Problem::CodeOfHomework)) =>
        {
            let place = plan.place.clone();
            action(move |prefs: Res<Prefs>, mut commands: Commands| {
                commands.run(route::to(HomeworkPage::from_link(&prefs, place.clone(), code)))
            })
        }
        End::Left => history::after_reading(Home.into()),
        _ => history::after_reading(join::JoinFailure { plan: plan.clone(), end: end.clone() }.into()),
    };
    commands.run(next);
}

/// A plan for a new room whose deck has shrunk or gone since it was chosen, with what is left of it.
fn without_lost_cards(plan: &Plan, refusal: &Refusal, commands: &mut Commands) -> Option<Plan> {
    let Goal::Create(setup) = &plan.goal else { return None };
    let (mut game, seats) = setup.check().ok().filter(|_| refusal.code == ErrorCode::BadSettings)?;
    let (deck, cards) = (game.deck()?, game.rules.cards_mut().filter(|cards| cards.only.is_empty())?);
    let most = refusal.value::<u8>("most");
    match most.filter(|most| (*CardRules::PAIRS.start()..cards.pairs).contains(most)) {
        Some(most) => cards.pairs = most,
        None => {
            setup::presets::remove_deck(cards);
            commands.run(setup::cards::forget(deck));
        }
    }
    Some(Plan { goal: Goal::Create(plans::setup(&game, seats)), ..plan.clone() })
}
