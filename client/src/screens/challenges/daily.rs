//! Whether a day's deal is this player's for today.

use crate::screens::prelude::*;

/// The deal that the server last gave for today, and this device's date then. The two differ if its clock is wrong.
#[derive(Resource)]
pub struct TodaysDeal(RoomCode, String);

pub fn follow_answer(page: If<Res<ChallengePage>>, query: If<Res<ServerQuery>>, mut commands: Commands) {
    if let Some(challenge) = query.challenge().filter(|_| page.is_today()) {
        commands.insert_resource(TodaysDeal(challenge.code, platform::local_day().date));
    } else if matches!(page.topic, Topic::Today)
        && query.refusal().is_some_and(|it| it.has_reason("not_that_date"))
    {
        commands.run(route::to(ChallengePage::at(page.place.clone(), Topic::TodayInUtc)));
    }
}

/// Whether it is a day's deal, but not that of this player's day.
pub fn is_of_another_day(challenge: &Challenge, given: Option<&TodaysDeal>) -> bool {
    challenge.daily.as_ref().is_some_and(|daily| {
        let today = platform::local_day().date;
        let was_given = |TodaysDeal(code, date): &TodaysDeal| *code == challenge.code && *date == today;
        daily.date != today && !given.is_some_and(was_given)
    })
}
