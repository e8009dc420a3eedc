//! What signing in with a code and with a recovery key have in common: the form, and the arrival.

use super::offline;
use crate::{platform::UnsavedChanges, screens::prelude::*};

/// It exists while either screen is shown.
#[derive(Resource)]
pub struct SignInForm {
    /// The code or the key.
    pub secret: String,
    /// A page has its own server, so only a window asks for this.
    pub address: String,
    pub problem: Option<String>,
}

impl SignInForm {
    pub fn new(place: &ServerRef, secret: String) -> Self {
        let address = if let ServerRef::Remote(url) = place { url.to_string() } else { String::new() };
        Self { secret, address, problem: None }
    }

    pub fn place(&self) -> Result<ServerRef, String> {
        if platform::IN_BROWSER {
            return Ok(ServerRef::Own);
        }
        Form::new(&self.address).address()?.map(ServerRef::Remote).ok_or_else(|| t!("address-missing"))
    }

    /// The fields, what is wrong with them, and the button.
    pub fn view(&self, reach: &net::Reach, caption: String, placeholder: String, submit: Action) -> El {
        let offline = offline::notice(reach, &ServerRef::Own);
        let submit = offline.is_none().then(|| unless_unsaved(submit));
        let on_address = edit_with(|form: &mut Self, text| (form.address, form.problem) = (text, None));
        let on_secret = edit_with(|form: &mut Self, text| (form.secret, form.problem) = (text, None));
        let needs_address = !platform::IN_BROWSER && self.address.is_empty();
        let address = field(t!("server-address"), &self.address, "https://example.org", on_address);
        let address = address.on(submit.clone()).when(needs_address, El::preferred);
        let secret = field(&caption, &self.secret, placeholder, on_secret);
        column(10.0)
            .child((!platform::IN_BROWSER).then(|| captioned(t!("server-address"), address)))
            .child(captioned(caption, secret.on(submit.clone()).when(!needs_address, El::preferred)))
            .child(offline.or(self.problem.as_ref().map(problem)))
            .child(button(Tone::Primary, None, t!("sign-in"), submit))
    }
}

pub fn page(viewport: &Viewport, title: String, body: El) -> El {
    let content = column(12.0).child(frame::title_bar(title, t!("back"), route::back())).child(body);
    frame::page(viewport, frame::NARROW, Some(route::back()), content)
}

/// Signing in switches to another person, which drops what the last one has not stored.
pub fn unless_unsaved(go_on: Action) -> Action {
    action(move |unsaved: Res<UnsavedChanges>, mut commands: Commands| {
        let anyway = both(dialog::close(), go_on.clone());
        let ask =
            move || (t!("sign-in"), confirm::stay_or(t!("sign-in-unsaved"), t!("sign-in"), anyway.clone()));
        commands.run(if unsaved.0 { dialog::open(ask) } else { go_on.clone() });
    })
}

/// Greets the person who has just been adopted from `place`. `from` is the screen before the form.
pub fn arrive(place: ServerRef, from: &Route) -> Action {
    let from = from.get::<PairWithCode>().map_or(from, |pair| &pair.from);
    let next = from.get::<ChoosePerson>().map_or(Home.into(), |choice| choice.then.clone());
    action(move |mut prefs: ResMut<Prefs>, mut commands: Commands| {
        commands.run(route::to(next.clone()));
        commands.toast(t!("signed-in-as", name = &prefs.me.name));
        // The person's decks are on that server, but the choice of a server holds for all who use this device.
        match &place {
            ServerRef::Remote(url) if prefs.people().count() == 1 => prefs.server = Some(url.clone()),
            ServerRef::Remote(url) if prefs.server.as_ref() != Some(url) => {
                commands.run(offer_server(url.clone()))
            }
            _ => {}
        }
    })
}

fn offer_server(url: ServerUrl) -> Action {
    dialog::open(move |prefs: Res<Prefs>| {
        let (detail, url) = (t!("use-server-detail", name = &prefs.me.name, url = url.as_str()), url.clone());
        let agree = both(edit(move |prefs: &mut Prefs| prefs.server = Some(url.clone())), dialog::close());
        let content = column(10.0)
            .child(text(detail, BODY))
            .child(button(Tone::Primary, None, t!("use-server"), agree).preferred())
            .child(plain_button(t!("keep-server"), dialog::close()));
        (t!("server-for-rooms"), content)
    })
}
