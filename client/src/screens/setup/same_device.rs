//! Setting up a game for two who share this device.

use flipshift_protocol::Name;

use super::{Occupant, Picker, Seating};
use crate::screens::prelude::*;

/// The other player's name. It exists from the first visit on, as a suggestion is in the language then in use.
#[derive(Resource)]
struct Partner(Form);

pub fn plugin(app: &mut App) {
    app.screen::<SameDevice>().view(view).on_enter(suggest_partner);
    app.on_switch(|mut commands: Commands| commands.remove_resource::<Partner>());
}

fn suggest_partner(partner: Option<Res<Partner>>, prefs: Res<Prefs>, mut commands: Commands) {
    if partner.is_none() {
        let last = prefs.me.company.first().and_then(|&slot| prefs.person(slot));
        let name = last.map_or_else(|| prefs.suggest().0, |person| person.name.clone());
        commands.insert_resource(Partner(Form::new(name)));
    }
}

fn seating(prefs: &Prefs, partner: &Partner) -> Seating {
    let name = partner.0.text.trim();
    // A new name gets the next slot when the game starts.
    let slot = prefs.person_named(name, &[prefs.me.slot]).map_or(prefs.next_slot(), |person| person.slot);
    Seating::me_with(prefs, [Occupant::Here(slot, name.to_owned())])
}

fn start(mut partner: ResMut<Partner>, mut prefs: ResMut<Prefs>, mut commands: Commands) {
    match partner.0.parse::<Name>() {
        Ok(name) => {
            let game = seating(&prefs, &partner).game(&prefs);
            let me = prefs.me.slot;
            prefs.me.company = vec![prefs.find_or_add(name.as_str(), &[me])];
            commands.run(connect(plans::here(&prefs, &game, &prefs.me.company, Vec::new())));
        }
        Err(problem) => partner.0.problem = Some(problem),
    }
}

fn view(partner: Res<Partner>, prefs: Res<Prefs>, picker: Picker) -> El {
    let on_change = edit_with(|partner: &mut Partner, text| partner.0 = Form::new(text));
    let name = field(t!("other-player"), &partner.0.text, t!("name"), on_change);
    let who = panel()
        .child(captioned(t!("plays-with", name = &prefs.me.name), name.on(action(start))))
        .child(partner.0.problem.as_ref().map(problem));
    picker.page(t!("two-on-one-device"), seating(&prefs, &partner), Some(who), action(start))
}
