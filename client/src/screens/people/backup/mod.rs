//! Saves a browser's people, games and decks to a file, and adds what such a file has.

mod profile;

use flipshift_page_messages::{BackupHead, BadBackup, FORMAT, MAX_BACKUP_MIB, Restored};

use crate::{
    platform::{DeviceHost, FileKind, PickedFile, UnsavedChanges},
    screens::prelude::*,
};

/// It exists while a file is being made or read, so that there is one at a time.
#[derive(Resource, PartialEq)]
pub enum Working {
    Saving,
    Restoring,
}

pub fn plugin(app: &mut App) {
    let is_offered = resource_exists::<PersonPage>.or_else(resource_exists::<ChoosePerson>);
    // This comes before the decks' turn, which takes any file for a deck's.
    app.add_systems(Update, take_file.in_set(FrameStep::Act).run_if(is_offered));
}

pub fn section(working: Option<&Working>) -> El {
    let label = if working == Some(&Working::Saving) { t!("backup-saving") } else { t!("backup-save") };
    let detail = if platform::is_static_site() { t!("backup-detail-static") } else { t!("backup-detail") };
    panel()
        .gap(8.0)
        .child(heading(t!("backup-title"), BODY))
        .child(note(detail))
        .child(button(Tone::Plain, Some(icons::FILE), label, working.is_none().then(|| action(save))))
        .child(restore_button(Tone::Plain, working))
}

pub fn restore_button(tone: Tone, working: Option<&Working>) -> El {
    let label =
        if working == Some(&Working::Restoring) { t!("backup-restoring") } else { t!("backup-restore") };
    button(tone, Some(icons::UNDO), label, working.is_none().then(|| action(|| ())))
        .role(Role::System(SystemAction::Choose(FileKind::Files)))
}

fn save(prefs: Res<Prefs>, tasks: Res<Tasks>, mut commands: Commands) {
    // The file has all that the host has, and a borrowed person's decks are not this device's to keep.
    if let Some(guest) = prefs.people().find(|person| person.is_borrowed()) {
        return commands.run(report(t!("backup-not-saved"), vec![t!("backup-borrowed", name = &guest.name)]));
    }
    let (profile, name) =
        (profile::write(&prefs), format!("flipshift-{}.backup", platform::local_day().date));
    let save =
        async move { platform::save_file(name, DeviceHost::save(&profile).await.map_err(cause)?).await };
    commands.insert_resource(Working::Saving);
    tasks.run(save, |In(saved): In<Result<bool, String>>, mut commands: Commands| {
        commands.remove_resource::<Working>();
        match saved {
            Ok(true) => commands.toast(t!("backup-saved")),
            Ok(false) => {}
            Err(cause) => commands.run(report(t!("backup-not-saved"), vec![cause])),
        }
    });
}

fn take_file(
    mut picked: ResMut<Messages<PickedFile>>,
    working: Option<Res<Working>>,
    prefs: Res<Prefs>,
    tasks: Res<Tasks>,
    mut commands: Commands,
) {
    if !platform::IN_BROWSER || prefs.me.is_borrowed() {
        return;
    }
    match Vec::from_iter(picked.drain()).as_slice() {
        [] => {}
        [file] if working.is_none() => {
            commands.insert_resource(Working::Restoring);
            tasks.run(restore(file.clone()), finish);
        }
        _ => commands.toast(t!("backup-one-file")),
    }
}

async fn restore(file: PickedFile) -> Result<Restored, String> {
    let bytes = file.read(MAX_BACKUP_MIB << 20).await.map_err(|it| t!("file-not-read", cause = it))?;
    let bytes = bytes.ok_or_else(|| fault(BadBackup::TooLarge))?;
    // The host would add the games, although they would be nobody's.
    if let Some(Ok(head)) = serde_json::Deserializer::from_slice(&bytes).into_iter::<BackupHead>().next()
        && head.flipshift_device <= FORMAT
        && profile::read(&head.profile).is_none()
    {
        return Err(t!("backup-no-people"));
    }
    DeviceHost::restore(bytes).await.map_err(cause)?.map_err(fault)
}

fn cause(refusal: Refusal) -> String {
    let is_down = refusal.code == ErrorCode::Unavailable && refusal.reason.is_none();
    if is_down { words::unreachable(&ServerRef::Device, "") } else { refused(&refusal) }
}

fn fault(bad: BadBackup) -> String {
    match bad {
        BadBackup::TooLarge => t!("backup-too-large", most = MAX_BACKUP_MIB),
        BadBackup::OtherFile => t!("backup-other-file"),
        BadBackup::Newer => t!("backup-newer"),
        BadBackup::CutShort => t!("backup-cut-short"),
        BadBackup::Damaged(part) => t!("backup-damaged", part = part),
    }
}

fn finish(
    In(outcome): In<Result<Restored, String>>,
    (mut prefs, unsaved): (ResMut<Prefs>, Res<UnsavedChanges>),
    (mut cache, mut lists, mut sync): (ResMut<DeckCache>, ResMut<ServerLists>, ResMut<net::DeviceSync>),
    mut commands: Commands,
) {
    commands.remove_resource::<Working>();
    let read = |it: Restored| Ok((profile::read(&it.profile).ok_or_else(|| t!("backup-no-people"))?, it));
    let (people, Restored { games, decks, .. }) = match outcome.and_then(read) {
        Ok(restored) => restored,
        Err(cause) => return commands.run(report(t!("backup-not-restored"), vec![cause])),
    };
    let before = prefs.me.slot;
    prefs.me.is_new &= !unsaved.0;
    let added = profile::merge(&mut prefs, people, games > 0);
    cache.forget_decks(&ServerRef::Device);
    lists.forget_overview(&ServerRef::Device);
    sync.request();
    if prefs.me.slot != before {
        commands.run(route::home());
    }
    let counts = [
        (!added.is_empty()).then(|| t!("backup-people", names = listed(added.iter().map(String::as_str)))),
        (games > 0).then(|| t!("backup-games", count = games)),
        (decks > 0).then(|| t!("backup-decks", count = decks)),
    ];
    commands.run(match Vec::from_iter(counts.into_iter().flatten()) {
        lines if lines.is_empty() => report(t!("backup-nothing-new"), vec![t!("backup-all-here")]),
        lines => report(t!("backup-added"), lines),
    });
}

fn report(title: String, lines: Vec<String>) -> Action {
    dialog::open(move || {
        let done = button(Tone::Primary, None, t!("done"), dialog::close()).preferred();
        (title.clone(), column(10.0).children(lines.iter().map(|line| text(line, BODY))).child(done))
    })
}
