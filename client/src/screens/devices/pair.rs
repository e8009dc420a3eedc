//! Brings a person to this device with the code that another shows.

use flipshift_link::PairingState;
use flipshift_protocol::{PairingCode, find_pairing_link, pairing_link};

use super::{
    code_text, offline,
    sign_in::{self, SignInForm},
    well,
};
use crate::{
    net::Pairing,
    screens::{join::place_of, prelude::*},
};

pub fn plugin(app: &mut App) {
    // This comes before the shell sees the new person, and enters the screen again for them.
    let follow = follow.after(FrameStep::Gather).before(FrameStep::Act);
    app.add_systems(Update, follow.run_if(resource_exists::<PairWithCode>))
        .screen::<PairWithCode>()
        .view(waiting)
        .view(confirmation)
        .view(form)
        .on_enter(open_form)
        .on_exit(|mut commands: Commands| {
            commands.remove_resource::<Pairing>();
            commands.remove_resource::<SignInForm>();
        });
}

fn open_form(mut screen: ResMut<PairWithCode>, mut commands: Commands) {
    if platform::is_static_site() {
        return commands.run(route::to(NeedsServer));
    }
    let code = screen.code.map(|code| code.to_token().expose().to_owned());
    commands.insert_resource(SignInForm::new(&screen.place, code.unwrap_or_default()));
    // A bare code names no server, so a window has to ask for one.
    if net::is_embedded(&screen.place) {
        screen.code = None;
    }
}

/// There is nothing to send if the browser is leaving for the link's own page.
fn read(form: &SignInForm) -> Result<Option<(ServerRef, PairingCode)>, String> {
    match [&form.secret, &form.address].into_iter().find_map(|text| find_pairing_link(text)) {
        Some((server, code)) => {
            Ok(place_of(&server, &pairing_link(&server, code)).map(|place| (place, code)))
        }
        None => Ok(Some((form.place()?, Form::new(&form.secret).parse()?))),
    }
}

fn submit(mut screen: ResMut<PairWithCode>, mut form: ResMut<SignInForm>, mut commands: Commands) {
    screen.code = None;
    match read(&form) {
        Ok(Some((place, code))) => {
            *form = SignInForm::new(&place, code.to_token().expose().to_owned());
            commands.run(Pairing::send_code(place, code));
        }
        Ok(None) => {}
        Err(problem) => form.problem = Some(problem),
    }
}

/// A failure leads back to the form, where a typo can be corrected or a new code typed.
fn follow(
    screen: Res<PairWithCode>,
    pairing: If<Res<Pairing>>,
    mut form: ResMut<SignInForm>,
    mut commands: Commands,
) {
    form.problem = Some(match &pairing.state {
        PairingState::Paired(_) => return commands.run(sign_in::arrive(pairing.place.clone(), &screen.from)),
        PairingState::Refused(refusal) => refused(refusal),
        PairingState::Lost { cause, .. } => words::unreachable(&pairing.place, cause),
        _ => return,
    });
    commands.remove_resource::<Pairing>();
}

fn waiting(pairing: Res<Pairing>, viewport: Res<Viewport>) -> El {
    let body = match pairing.has_reached_server() {
        true => panel()
            .child(heading(t!("pair-waiting"), 21.0).centered())
            .child(text(t!("pair-waiting-detail"), BODY).centered())
            .child(well().child(text(platform::device_name(), BODY).bold().centered())),
        false => panel().child(text(t!("sending-code"), BODY).muted().centered()),
    };
    let cancel = action(|mut commands: Commands| commands.remove_resource::<Pairing>());
    sign_in::page(&viewport, t!("pair-title"), body.child(plain_button(t!("cancel"), cancel).delay_input()))
}

/// Anyone can send a link, and whoever follows it would go on to keep their photos under the sender's name.
fn confirmation(
    screen: Res<PairWithCode>,
    form: Res<SignInForm>,
    reach: Res<net::Reach>,
    viewport: Res<Viewport>,
) -> Option<El> {
    let (code, width) = (screen.code?.to_token(), frame::panel_width(&viewport));
    let address = (!form.address.is_empty())
        .then(|| text(&form.address, BODY).bold().centered().fit_in(Vec2::new(width - 24.0, 60.0)));
    let offline = offline::notice(&reach, &screen.place);
    let go_on = offline.is_none().then(|| sign_in::unless_unsaved(action(submit)));
    let body = panel()
        .child(text(t!("pair-pitch"), BODY))
        .child(well().child(address).child(code_text(code.expose(), 32.0)))
        .child(note(t!("pair-caution")))
        .child(offline)
        .child(big_button(icons::PERSON, t!("sign-in"), go_on).preferred());
    Some(sign_in::page(&viewport, t!("pair-title"), body))
}

fn form(
    screen: Res<PairWithCode>,
    form: Res<SignInForm>,
    reach: Res<net::Reach>,
    viewport: Res<Viewport>,
) -> El {
    let place = form.place().unwrap_or_else(|_| screen.place.clone());
    let recover =
        route::to(Recover { from: PairWithCode { place: place.clone(), ..screen.clone() }.into(), place });
    let body = panel()
        .child(text(t!("pair-how"), BODY))
        .child(form.view(&reach, t!("pair-code"), t!("pair-code-placeholder"), action(submit)))
        .child(note(t!("pair-no-device")))
        .child(button(Tone::Plain, Some(icons::SHIELD), t!("use-recovery-key"), recover));
    sign_in::page(&viewport, t!("pair-title"), body)
}
