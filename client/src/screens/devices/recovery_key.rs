//! Makes a recovery key, and shows it the one time that it can be shown.

use flipshift_protocol::{DeviceList, Token};

use super::{
    account::{self, Account},
    code_text, dialog_of_halves, well,
};
use crate::{net::Api, platform::OwnServer, screens::prelude::*};

const FILE_NAME: &str = "flipshift-recovery-key.txt";
const GROUPS_IN_A_ROW: usize = 3;

pub fn section(list: &DeviceList, is_free: bool) -> El {
    let (detail, tone, label, act) = match list.has_recovery_key {
        true => (t!("key-exists"), Tone::Plain, t!("replace-key"), dialog::open(confirm_replacing)),
        false => (t!("key-pitch"), Tone::Primary, t!("make-key"), action(make)),
    };
    panel().gap(8.0).child(heading(t!("key-title"), BODY)).child(note(detail)).child(button(
        tone,
        Some(icons::SHIELD),
        label,
        is_free.then_some(act),
    ))
}

fn confirm_replacing() -> (String, El) {
    (
        t!("replace-key-title"),
        confirm::keep_or(t!("replace-key-detail"), t!("replace-key-verb"), action(make)),
    )
}

fn make(page: Res<DevicesPage>, prefs: Res<Prefs>, own_server: Res<OwnServer>, mut commands: Commands) {
    let (slot, place, own_server) = (prefs.me.slot, page.place.clone(), own_server.clone());
    let call = move |api: Api| {
        let (place, own_server) = (place.clone(), own_server.clone());
        async move {
            let server = match &place {
                ServerRef::Own | ServerRef::Device => own_server.address(false).await,
                ServerRef::Remote(url) => Ok(url.clone()),
            };
            let server = server.map_err(|cause| words::own_refusal(ErrorCode::Unavailable, cause))?;
            Ok((place, server, api.new_recovery_key().await?))
        }
    };
    let done = move |(place, server, key): (ServerRef, ServerUrl, Token)| {
        let view = move |prefs: Res<Prefs>, viewport: Res<Viewport>| {
            (prefs.me.slot == slot).then(|| shown(&viewport, &prefs.me.name, &server, &key))
        };
        both(edit(move |lists: &mut ServerLists| lists.forget_overview(&place)), dialog::open(view))
    };
    let on_silence = edit(|account: &mut Account| {
        account.problem = Some(sentences([Some(t!("key-unanswered")), account.problem.take()]))
    });
    commands.run(account::request(t!("making-key"), call, done, Some(on_silence)));
}

fn shown(viewport: &Viewport, name: &str, server: &ServerUrl, key: &Token) -> El {
    let (key, groups) = (key.expose(), Vec::from_iter(key.expose().split('-')));
    let rows = groups.chunks(GROUPS_IN_A_ROW).map(|groups| code_text(&groups.join("-"), 24.0));
    let file =
        format!("{}\n\n{server}\n{key}\n\n{}\n", t!("key-file-title", name = name), t!("key-file-how"));
    let copy = row_button(Some(icons::COPY), t!("copy-key"), Toast::new(t!("key-copied")).show());
    let ways = row(8.0)
        .child(row_button(Some(icons::FILE), t!("save-key"), save(file)).preferred())
        .child(copy.role(Role::System(SystemAction::Copy(key.to_owned()))));
    let key = column(10.0)
        .child(text(t!("key-once"), BODY))
        .child(well().children(rows).child(note(server.as_str()).centered()));
    let keeping = column(10.0).child(note(t!("key-caution", name = name))).child(ways).child(button(
        Tone::Primary,
        None,
        t!("key-kept"),
        dialog::close(),
    ));
    dialog_of_halves(viewport, t!("key-title"), [key, keeping].map(El::delay_input))
}

fn save(file: String) -> Action {
    action(move |tasks: Res<Tasks>| {
        let save = platform::save_file(FILE_NAME.into(), file.clone().into_bytes());
        tasks.run(save, |In(saved): In<Result<bool, String>>, mut commands: Commands| match saved {
            Ok(true) => commands.toast(t!("key-saved")),
            Ok(false) => {}
            Err(cause) => commands.toast(t!("not-saved", cause = cause)),
        });
    })
}
