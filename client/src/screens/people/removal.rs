//! Takes a person off this device. No server is told, because revoking the token would void their recovery key.

use crate::{prefs::Person, screens::prelude::*};

#[derive(Resource, Clone)]
struct Removal {
    slot: PlayerSlot,
    is_sure: bool,
}

pub fn opener(person: &Person) -> El {
    let ask = Dialog::new(view).with(Removal { slot: person.slot, is_sure: false }).open();
    match person.is_borrowed() {
        true => button(Tone::Primary, Some(icons::EXIT), t!("person-sign-out"), ask),
        false => button(Tone::Quiet, Some(icons::EXIT), t!("person-remove"), ask),
    }
}

fn view(removal: Res<Removal>, prefs: Res<Prefs>) -> Option<(String, El)> {
    let person = prefs.person(removal.slot)?;
    let name = frame::short_name(&person.name);
    if person.is_borrowed() {
        let content = confirm::stay_or(t!("person-sign-out-detail"), t!("person-sign-out"), action(remove));
        return Some((t!("person-sign-out-title", name = name), content));
    }
    let (title, verb) = (t!("person-remove-title", name = name), t!("signed-out-remove-verb"));
    if person.is_new {
        return Some((title, confirm::keep_or(t!("signed-out-remove-detail"), verb, action(remove))));
    }
    let (first, last) = match platform::is_static_site() {
        true => (t!("person-remove-static"), t!("person-remove-save-first")),
        false => (t!("person-remove-loss"), t!("person-remove-kept")),
    };
    let unsent = (person.has_unsent && !platform::is_static_site()).then(|| t!("person-remove-unsent"));
    let loss = sentences([Some(first), unsent, Some(t!("signed-out-remove-detail")), Some(last)]);
    let guard = switch(t!("i-am-sure"), removal.is_sure, edit(|it: &mut Removal| it.is_sure ^= true));
    let keep = button(Tone::Primary, None, t!("keep"), dialog::close()).preferred();
    Some((title, confirm::view(loss, Some(guard), keep, verb, removal.is_sure.then(|| action(remove)))))
}

fn remove(removal: Res<Removal>, mut prefs: ResMut<Prefs>, mut commands: Commands) {
    prefs.remove_person(removal.slot);
    let choose = ChoosePerson { from: Home.into(), then: Home.into() };
    commands.run(if prefs.is_shared() { route::to(choose) } else { route::home() });
}
