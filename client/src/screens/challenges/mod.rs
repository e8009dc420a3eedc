//! Challenges: setting one, its page and its projector view, and an attempt's wait and result.

mod attempt;
mod countdown;
mod daily;
mod deal_link;
mod entry;
mod next_player;
mod owner;
mod page;
mod projector;
pub mod results;
pub mod setup;
mod standings;

pub use attempt::AttemptView;

use crate::{prefs::KnownChallenge, screens::prelude::*};

/// What the parts of the page are drawn from.
#[derive(SystemParam)]
struct PageView<'w> {
    page: Res<'w, ChallengePage>,
    query: Res<'w, ServerQuery>,
    typed: Res<'w, entry::TypedName>,
    handed_over: Res<'w, next_player::HandedOver>,
    fetching: Option<Res<'w, results::Fetching>>,
    prefs: Res<'w, Prefs>,
    cache: Res<'w, DeckCache>,
    viewport: Res<'w, Viewport>,
    hosting: Hosting<'w>,
    link_parts: Res<'w, deal_link::LinkParts>,
    reach: Res<'w, net::Reach>,
}

impl PageView<'_> {
    fn panes(&self) -> Panes {
        Panes::new(&self.viewport, 0.42)
    }

    /// The width of what is in a panel of the first pane.
    fn width(&self) -> f32 {
        self.panes().first - frame::PANEL_PADDING
    }
}

pub fn plugin(app: &mut App) {
    let follow_query = (remember, owner::fetch_missed_cards, projector::keep_time).in_set(FrameStep::React);
    app.add_plugins((
        setup::plugin,
        attempt::plugin,
        countdown::plugin,
        next_player::plugin,
        deal_link::plugin,
    ))
    .init_resource::<entry::TypedName>()
    .on_switch(|mut typed: ResMut<entry::TypedName>| *typed = default())
    .add_systems(Update, (daily::follow_answer, page::ask_again_once_back).chain().in_set(FrameStep::Route))
    .add_systems(Update, follow_query.distributive_run_if(resource_exists::<ServerQuery>))
    .add_systems(Update, want_lists.in_set(FrameStep::Arrange).run_if(resource_exists::<ChallengeSetup>))
    .screen::<ChallengePage>()
    .view(projector::view)
    .view(page::view)
    .view(page::loading)
    .address(|page: Res<ChallengePage>, query: Res<ServerQuery>, parts: Res<deal_link::LinkParts>| {
        let Topic::Code(code) = page.topic else { return None };
        Some(parts.address(&query, code)? + if page.projected { PROJECTOR } else { "" })
    });
}

/// The server's list has the challenges from the person's other devices.
fn want_lists(mut lists: ResMut<ServerLists>) {
    lists.want();
}

/// Keeps the challenge's code, so that a reload or another try leads to the same challenge and makes no other.
fn remember(
    query: Res<ServerQuery>,
    page: Option<ResMut<ChallengePage>>,
    mut handed_over: ResMut<next_player::HandedOver>,
    mut prefs: ResMut<Prefs>,
) {
    let Some(challenge @ &Challenge { code, yours, open, closes_at, .. }) = query.challenge() else { return };
    if let Some(mut page) = page
        && let Topic::New(..) = std::mem::replace(&mut page.topic, Topic::Code(code))
    {
        (prefs.me.challenge_form, handed_over.0) = (default(), Some(false));
    }
    // The reader may have left the device in this very frame.
    let is_mine = query.status().plan.slots().any(|slot| slot == prefs.me.slot);
    if is_mine && challenge.daily.is_none() && (yours || challenge.own().is_some()) {
        let (place, title, open_until) =
            (query.place.clone(), challenge.title.clone(), open.then_some(closes_at));
        prefs.me.keep_challenge(KnownChallenge { place, code, title, yours, open_until });
    }
}
