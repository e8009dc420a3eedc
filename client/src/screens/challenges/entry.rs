//! The reader's own part in a challenge: entering it, going back to the attempt, and telling others the result.

use bevy::prelude::*;
use flipshift_link::{Goal, Place};
use flipshift_protocol::{Challenge, Name, Reach, RoomCode};

use crate::{
    net::{self, Inquiry, plans},
    platform,
    prefs::Prefs,
    screens::{route, toast::Toast},
    theme::icons,
    ui::{Action, El, Page, Role, action, column, row, text, widgets::*},
    words::challenges,
};

/// The name in the box, once it has been touched.
#[derive(Resource, Default)]
struct Typed {
    name: Option<String>,
    problem: Option<String>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typed>();
}

pub fn view(world: &World, place: &Place, challenge: &Challenge) -> Option<El> {
    let enter = enter(place.clone(), challenge.code);
    let tone = if challenge.yours && (challenge.held || challenge.entrants > 0) {
        Tone::Plain
    } else {
        Tone::Primary
    };
    let play =
        |label| button(tone, Some(icons::PLAY), label, enter.clone()).when(!challenge.yours, El::preferred);
    Some(match challenge.own() {
        Some(own) if challenge.open && !own.finished && !own.gave_up => play("Continue your attempt"),
        Some(own) => {
            let result = own.finished.then(|| format!("You: {}.", challenges::progress(challenge, own)));
            let lines = [result, challenges::place(challenge), challenges::streak(challenge)];
            let lines = lines.into_iter().flatten().collect::<Vec<_>>().join(" ");
            let result = (own.turns > 0).then(|| {
                button(Tone::Plain, None, "Your game", enter.clone()).style(|node| node.flex_grow = 1.0)
            });
            column(8.0).child((!lines.is_empty()).then(|| text(lines, BODY))).child(
                row(8.0)
                    .child(share(world, challenge).map(|it| it.style(|node| node.flex_grow = 1.0)))
                    .child(result),
            )
        }
        None if !challenge.open => return None,
        None if challenge.yours => play("Play it yourself"),
        None => {
            let (typed, prefs) = (world.resource::<Typed>(), world.resource::<Prefs>());
            let name =
                field("Your name", typed.name.as_ref().unwrap_or(&prefs.name), "Name", |world, name| {
                    world.insert_resource(Typed { name: Some(name), problem: None })
                });
            column(10.0)
                .child(text(aim(challenge), BODY))
                .child(challenges::streak(challenge).map(note))
                .child(captioned("Your name", name.on(enter.clone())))
                .child(typed.problem.as_ref().map(problem))
                .child(play(if challenge.held { "I am here" } else { "Play" }))
        }
    })
}

fn aim(challenge: &Challenge) -> String {
    let to_beat = challenge.standings.first().filter(|first| first.finished && challenge.daily.is_none());
    let aim = match (to_beat, challenge.game.rules.cards()) {
        (Some(first), _) => {
            format!("Can you beat {}'s {}?", first.name, challenges::result(&challenge.game, first))
        }
        (None, Some(_)) => "Find the pairs in as few turns as you can.".to_owned(),
        (None, None) => "Score as much as you can in the time.".to_owned(),
    };
    format!("{aim} You have one attempt, with the same luck as everyone.")
}

fn enter(place: Place, code: RoomCode) -> Action {
    action(move |world| {
        match world.resource::<Typed>().name.as_deref().map(str::parse::<Name>) {
            Some(Err(problem)) => return world.resource_mut::<Typed>().problem = Some(problem.to_string()),
            Some(Ok(name)) => world.resource_mut::<Prefs>().choose_name(name.into()),
            None => {}
        }
        world.insert_resource(Typed::default());
        route::connect(world, plans::of(world.resource(), place.clone(), Goal::enter(code)));
    })
}

/// For a finisher. The line has a link only if a friend could open it.
pub fn share(world: &World, challenge: &Challenge) -> Option<El> {
    let address = world.get_resource::<Inquiry>()?.address_for_friends(world);
    let is_shared = challenge.daily.is_none() || !net::is_hosting(world);
    let address =
        address.filter(|it| is_shared && (platform::IN_BROWSER || it.reach() > Reach::ThisComputer));
    let line = challenges::to_share(challenge, address.map(|address| address.challenge(challenge.code)))?;
    let said = format!("Copied: {line}");
    let copied = action(move |world| world.insert_resource(Toast::new(&said)));
    Some(
        button(Tone::Primary, Some(icons::SHARE), "Share result", copied)
            .pad(4.0, 0.0)
            .role(Role::Page(Page::Copy(line))),
    )
}
