//! A challenge's page, for its owner, an entrant, or someone who has just opened its link.

use bevy::prelude::*;
use flipshift_link::{End, Health, ServerRef};
use flipshift_protocol::{Challenge, ErrorCode};

use super::{daily, entry, owner, standings};
use crate::{
    net::ServerQuery,
    platform,
    screens::{
        browse,
        dialog::{self, Dialog},
        frame, invitation,
        route::{self, ChallengePage, Topic, go_home},
        rules,
    },
    theme::icons,
    ui::{El, column, row, text, widgets::*},
    words::{challenges, refused},
};

pub fn view(world: &World, shown: &ChallengePage, challenge: &Challenge) -> El {
    let outer = frame::page_width(world, frame::NARROW);
    let width = outer - frame::PANEL_PADDING;
    let (title, state) = match challenge.daily {
        None => (challenges::title(&challenge.title), challenges::state(challenge, platform::unix_time())),
        Some(_) if daily::is_of_another_day(world, challenge) => {
            (challenges::title(&challenge.title), t!("another-days-deal"))
        }
        Some(_) => (t!("todays-deal"), challenges::next_deal(platform::local_day().ends_in)),
    };
    let top = row(10.0)
        .child(icon_button(Tone::Plain, icons::BACK, t!("back"), go_home()))
        .child(heading(title, 24.0).fit_in(Vec2::new(outer - CONTROL - 10.0, CONTROL)));
    let words = column(0.0)
        .grow()
        .child(
            text(challenges::terms(&challenge.game, challenge.par), BODY)
                .bold()
                .fit_in(Vec2::new(width - 70.0, 40.0)),
        )
        .child(note(state).fit_in(Vec2::new(width - 70.0, TWO_NOTES)));
    let is_hosted =
        challenge.yours && challenge.open && shown.place == ServerRef::Own && !platform::IN_BROWSER;
    let about = panel()
        .style(|node| node.row_gap = px(10))
        .child(row(12.0).child(rules::emblem(&challenge.game.rules)).child(words))
        .child(challenge.yours.then(|| owner::controls(world, shown, challenge)))
        .child(entry::view(world, &shown.place, challenge))
        .child(is_hosted.then(|| note(t!("hosted-here"))));
    let invitation =
        (challenge.yours && challenge.open).then(|| invitation::card(world, challenge.code, width));
    let content = column(12.0)
        .child(lost_connection(world).map(problem))
        .child(about)
        .child(invitation)
        .child(standings::view(world, challenge, width))
        .child(owner::missed(world, challenge, width));
    frame::reading_page(world, go_home(), top, content)
}

pub fn lost_connection(world: &World) -> Option<String> {
    (world.get_resource::<ServerQuery>()?.status().health != Health::Sound).then(|| t!("connection-lost"))
}

pub fn pending(world: &World, shown: &ChallengePage) -> El {
    let answer = world.get_resource::<ServerQuery>().and_then(|query| query.answer.as_ref());
    let refusal = if let Some(Err(End::Refused(refusal))) = answer { Some(refusal) } else { None };
    let says = |words: String, next: El| panel().child(text(words, BODY)).child(next.preferred());
    let home = || button(Tone::Primary, None, t!("home"), go_home());
    let back = route::to(shown.earlier());
    let body = match refusal.map(|refusal| (refusal.code, refused(refusal))) {
        Some((ErrorCode::KeyNeeded, why)) => {
            says(why, button(Tone::Primary, None, t!("enter-key"), dialog::open(Dialog::Key)))
        }
        Some((ErrorCode::BadMessage, _)) => says(t!("too-old-for-challenges"), home()),
        Some((ErrorCode::BadSettings, why)) if matches!(shown.topic, Topic::New(_)) => {
            says(why, button(Tone::Primary, None, t!("change-challenge"), back.clone()))
        }
        Some((ErrorCode::NoSuchChallenge | ErrorCode::BadSettings | ErrorCode::NotAllowed, why)) => {
            says(why, home())
        }
        _ => browse::pending(world, t!("fetching-challenge")),
    };
    let title = if shown.topic.is_today() { t!("todays-deal") } else { t!("challenge") };
    frame::reading_page(world, back.clone(), frame::title_bar(title, t!("back"), back), body)
}
