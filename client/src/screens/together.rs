//! A game for two who share this device.

use bevy::prelude::*;
use flipshift_protocol::Name;

use super::{
    gentle::{Sitter, Table},
    picker, route,
};
use crate::{
    net::plans,
    platform::Step,
    prefs::{self, Prefs},
    ui::{El, action, widgets::*},
    words::why,
};

#[derive(Resource)]
struct Partner {
    /// `None` until the screen is first shown, as a suggestion is in the language in use.
    typed: Option<String>,
    problem: Option<String>,
}

pub fn plugin(app: &mut App) {
    let known = app.world().resource::<Prefs>().partner.clone();
    app.insert_resource(Partner { typed: known, problem: None })
        .add_systems(Update, suggest.in_set(Step::React));
}

fn suggest(screen: Res<route::Screen>, mut partner: ResMut<Partner>) {
    if matches!(*screen, route::Screen::Together) {
        partner.typed.get_or_insert_with(prefs::suggest_name);
    }
}

fn table(world: &World) -> Table {
    let partner = world.resource::<Partner>().typed.as_deref().unwrap_or_default().trim().to_owned();
    Table { seats: vec![Sitter::Here(world.resource::<Prefs>().name.clone()), Sitter::Here(partner)], own: 0 }
}

fn start(world: &mut World) {
    match world.resource::<Partner>().typed.as_deref().unwrap_or_default().parse::<Name>() {
        Ok(name) => {
            let (game, mut prefs) = (table(world).game(world.resource()), world.resource_mut::<Prefs>());
            let partner = prefs.companion(&String::from(name), &[]);
            prefs.partner = Some(partner.name.clone());
            let plan = plans::on_one_device(&prefs, &picker::shareable(game), partner);
            route::connect(world, plan);
        }
        Err(problem) => world.resource_mut::<Partner>().problem = Some(why(&problem)),
    }
}

pub fn view(world: &World) -> El {
    let (prefs, partner) = (world.resource::<Prefs>(), world.resource::<Partner>());
    let name = field(
        t!("other-player"),
        partner.typed.as_deref().unwrap_or_default(),
        t!("name"),
        |world, typed| world.insert_resource(Partner { typed: Some(typed), problem: None }),
    );
    let who = panel()
        .child(captioned(t!("plays-with", name = &prefs.name), name.on(action(start))))
        .child(partner.problem.as_ref().map(problem));
    picker::before_game(world, t!("two-on-one-device"), table(world), Some(who), action(start))
}
