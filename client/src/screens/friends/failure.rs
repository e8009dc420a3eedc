//! Says why the table that two friends share cannot be had, and offers the next step.

use flipshift_link::End;
use flipshift_protocol::Problem;

use crate::screens::prelude::*;

/// A title, an explanation, and the label and action of each next step.
type Explanation = (String, String, Vec<(String, Action)>);

/// Gives `None` where there is nothing to say that would not be said of any room.
pub fn explain_failure(prefs: &Prefs, plan: &Plan, end: &End) -> Option<Explanation> {
    let friend = plan.friend.as_ref()?;
    let name = frame::short_name(&friend.name);
    let invite = (t!("table-invite-by-link"), connect(plans::with_a_friend(prefs, &prefs.me.game)));
    let is_arriving = matches!(plan.goal, Goal::PlayAgain { .. });
    Some(match end {
        // The server does not tell being hidden from being erased.
        End::Refused(refusal) if refusal.is(&Problem::NoSuchFriend) => {
            (t!("table-unreachable", name = name), t!("table-unreachable-detail"), vec![invite])
        }
        End::Refused(refusal) if refusal.is(&Problem::GuestStartsNoGame) => {
            let again = (t!("try-again"), connect(plan.clone()));
            (t!("table-closed"), t!("table-closed-for-guest", name = name), vec![again])
        }
        End::Refused(refusal) if !is_arriving && refusal.code == ErrorCode::NoSuchRoom => {
            let again = connect(plans::to_table(prefs, plan.place.clone(), friend.clone()));
            (t!("table-closed"), t!("table-closed-detail"), vec![(t!("home-play-again", name = name), again)])
        }
        End::Unreachable(cause) if is_arriving => {
            let steps = [(t!("try-again"), connect(plan.clone()))].into_iter();
            let elsewhere = (plan.place != prefs.place_for_rooms()).then_some(invite);
            let title = t!("table-server-off", name = name);
            (title, words::unreachable(&plan.place, cause), steps.chain(elsewhere).collect())
        }
        _ => return None,
    })
}
