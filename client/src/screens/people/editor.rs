//! The dialog for a person's name and picture.

use std::sync::Arc;

use flipshift_protocol::{Avatar, Name};

use super::pictures;
use crate::{
    prefs::{self, Person},
    screens::prelude::*,
};

#[derive(Resource, Clone)]
struct PersonForm {
    purpose: Purpose,
    name: Form,
    picture: Avatar,
    /// A suggested name mentions its animal, so it follows the picture until another is typed.
    is_suggested: bool,
}

#[derive(Clone)]
enum Purpose {
    /// It holds what is done with the new person.
    Add(Arc<dyn Fn(PlayerSlot) -> Action + Send + Sync>),
    Edit(PlayerSlot),
}

/// Opens the dialog that adds a person, and then runs `then` with their slot. It does not switch to them.
pub fn add(then: impl Fn(PlayerSlot) -> Action + Send + Sync + 'static) -> Action {
    let then = Arc::new(then);
    action(move |prefs: Res<Prefs>, mut commands: Commands| {
        let then = then.clone();
        commands.run(add_dialog(&prefs, move |slot| then(slot)).open());
    })
}

/// The dialog that [`add`] opens, with a name and a picture ready.
pub fn add_dialog(prefs: &Prefs, then: impl Fn(PlayerSlot) -> Action + Send + Sync + 'static) -> Dialog {
    let ((name, picture), purpose) = (prefs.suggest(), Purpose::Add(Arc::new(then)));
    Dialog::new(view).with(PersonForm { purpose, name: Form::new(name), picture, is_suggested: true })
}

pub fn edit_person(person: &Person) -> Action {
    let form = PersonForm {
        purpose: Purpose::Edit(person.slot),
        name: Form::new(&person.name),
        picture: person.picture,
        is_suggested: person.has_suggested_name(),
    };
    Dialog::new(view).with(form).open()
}

fn view(form: Res<PersonForm>, prefs: Res<Prefs>, viewport: Res<Viewport>) -> Option<El> {
    let (slot, title, verb) = match form.purpose {
        Purpose::Add(_) => (None, t!("person-add"), t!("add")),
        Purpose::Edit(slot) => (Some(prefs.person(slot)?.slot), t!("person-edit-title"), t!("save")),
    };
    let on_change =
        edit_with(|form: &mut PersonForm, text| (form.name, form.is_suggested) = (Form::new(text), false));
    // A focused field would raise a phone's keyboard over the animals.
    let name = field(t!("name"), &form.name.text, t!("name"), on_change).on(action(submit));
    let name = name.when(!platform::IN_BROWSER, El::preferred);
    let done = button(Tone::Primary, None, verb, action(submit)).when(platform::IN_BROWSER, El::preferred);
    let (wanted, width) = pictures::dialog_widths(&viewport);
    let top = row(12.0).child(avatar(form.picture, palette::accent(), 64.0)).child(name.grow());
    // The button stays in sight, however far the animals scroll.
    let (top, footer) =
        if viewport.is_short() { (top.child(done.width(140.0)), None) } else { (top, Some(done)) };
    let content = column(10.0)
        .child(top)
        .child(form.name.problem.as_ref().map(problem))
        .child(pictures::grid(&prefs, slot, form.picture, width, choose_picture));
    Some(frame::dialog_of_width(&viewport, wanted, title, dialog::close(), content, footer))
}

fn choose_picture(picture: Avatar) -> Action {
    edit(move |form: &mut PersonForm| {
        if std::mem::replace(&mut form.picture, picture) != picture && form.is_suggested {
            form.name = Form::new(prefs::name_for(picture));
        }
    })
}

fn submit(mut form: ResMut<PersonForm>, mut prefs: ResMut<Prefs>, mut commands: Commands) {
    let name = match form.name.parse::<Name>() {
        Ok(name) => String::from(name),
        Err(problem) => return form.name.problem = Some(problem),
    };
    commands.run(dialog::close());
    match &form.purpose {
        Purpose::Add(then) => commands.run(then(prefs.add_person(name, Some(form.picture)))),
        Purpose::Edit(slot) => _ = prefs.person_mut(*slot).map(|person| person.choose(name, form.picture)),
    }
}
