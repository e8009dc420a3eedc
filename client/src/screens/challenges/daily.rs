//! Whether a day's deal is this player's for today, and the way to the one that is.

use bevy::prelude::*;
use flipshift_link::{End, ServerRef};
use flipshift_protocol::{Challenge, RoomCode};

use crate::{
    net::ServerQuery,
    platform::{self, FrameStep},
    screens::route::{self, ChallengePage, Screen, Topic},
    theme::icons,
    ui::{El, widgets::*},
};

/// The deal that the server last gave for today, and this device's date then. The two differ if its clock is wrong.
#[derive(Resource)]
struct Given(RoomCode, String);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, hear_answer.in_set(FrameStep::Route));
}

fn hear_answer(world: &mut World) {
    let Screen::Challenge(page) = world.resource::<Screen>() else { return };
    let Some(query) = world.get_resource::<ServerQuery>().filter(|_| page.topic.is_today()) else { return };
    if let Some(challenge) = query.challenge() {
        world.insert_resource(Given(challenge.code, platform::local_day().date));
    } else if let (Topic::Today, Some(Err(End::Refused(refusal)))) = (&page.topic, &query.answer)
        && refusal.reason.as_ref().is_some_and(|reason| reason.key == "not_that_date")
    {
        route::go(world, ChallengePage::at(page.place.clone(), Topic::TodayInUtc));
    }
}

/// Whether it is a day's deal, but not that of this player's day.
pub fn is_of_another_day(world: &World, challenge: &Challenge) -> bool {
    challenge.daily.as_ref().is_some_and(|daily| {
        let today = platform::local_day().date;
        let was_given = |Given(code, date): &Given| *code == challenge.code && *date == today;
        daily.date != today && !world.get_resource().is_some_and(was_given)
    })
}

pub fn way_to_today(tone: Tone, place: &ServerRef) -> El {
    let today = route::to(ChallengePage::at(place.clone(), Topic::Today));
    button(tone, Some(icons::CALENDAR), t!("go-to-todays-deal"), today)
}
