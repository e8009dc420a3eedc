//! A game for two who share this device.

use bevy::prelude::*;
use flipshift_protocol::Name;

use super::{picker, route};
use crate::{
    net::plans,
    prefs::{self, Prefs},
    ui::{El, action, widgets::*},
};

#[derive(Resource)]
struct Partner {
    typed: String,
    problem: Option<String>,
}

pub fn plugin(app: &mut App) {
    let known = app.world().resource::<Prefs>().partner.clone();
    app.insert_resource(Partner { typed: known.unwrap_or_else(prefs::suggest_name), problem: None });
}

fn start(world: &mut World) {
    match world.resource::<Partner>().typed.parse::<Name>() {
        Ok(name) => {
            let mut prefs = world.resource_mut::<Prefs>();
            prefs.partner = Some(name.clone().into());
            let plan = plans::on_one_device(&prefs, &picker::shareable(prefs.game.clone()), name.into());
            route::connect(world, plan);
        }
        Err(problem) => world.resource_mut::<Partner>().problem = Some(problem.to_string()),
    }
}

pub fn view(world: &World) -> El {
    let (prefs, partner) = (world.resource::<Prefs>(), world.resource::<Partner>());
    let name = field("The other player", &partner.typed, "Name", |world, typed| {
        world.insert_resource(Partner { typed, problem: None })
    });
    let who = panel()
        .child(captioned(&format!("{} plays with", prefs.name), name.on(action(start))))
        .child(partner.problem.as_ref().map(problem));
    let game = picker::shareable(prefs.game.clone());
    picker::before_game(world, "Two on one device", (&game, 2), Some(who), action(start))
}
