//! Brings a person to this device with their recovery key.

use flipshift_protocol::{Paired, RecoveryKey};

use super::sign_in::{self, SignInForm};
use crate::screens::prelude::*;

/// It exists while a key is being checked, and has that request's id. The answer to any other is ignored.
#[derive(Resource)]
struct Checking(u64);

pub fn plugin(app: &mut App) {
    app.screen::<Recover>()
        .view(view)
        .on_enter(|screen: Res<Recover>, mut commands: Commands| {
            commands.insert_resource(SignInForm::new(&screen.place, String::new()))
        })
        .on_exit(|mut commands: Commands| {
            commands.remove_resource::<Checking>();
            commands.remove_resource::<SignInForm>();
        });
}

/// Takes a key by itself, or all the text of the file that it was saved in, which also names its server.
fn read(typed: &str) -> Result<(RecoveryKey, Option<ServerUrl>), String> {
    let words = || typed.split_whitespace();
    let key =
        Form::new(typed).parse().or_else(|why| words().rev().find_map(|it| it.parse().ok()).ok_or(why))?;
    Ok((key, words().rev().filter(|it| it.contains("://")).find_map(|it| it.parse().ok())))
}

fn submit(mut form: ResMut<SignInForm>, http: Http, mut commands: Commands) {
    let entered = read(&form.secret).and_then(|(key, server)| {
        form.address = server.map_or(form.address.clone(), |url| url.to_string());
        Ok((key, form.place()?))
    });
    form.problem = entered.as_ref().err().cloned();
    let Ok((key, place)) = entered else { return };
    let (api, id) = (http.api(&place), fastrand::u64(..));
    commands.insert_resource(Checking(id));
    http.tasks.run(async move { (id, place, api.recover(key).await) }, receive);
}

fn receive(
    In((id, place, answer)): In<(u64, ServerRef, Result<Paired, Refusal>)>,
    checking: Res<Checking>,
    screen: Res<Recover>,
    mut form: ResMut<SignInForm>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    if checking.0 != id {
        return;
    }
    commands.remove_resource::<Checking>();
    match answer {
        Ok(paired) => {
            prefs.adopt(&place, paired);
            commands.run(sign_in::arrive(place, &screen.from));
        }
        Err(refusal) => form.problem = Some(refused(&refusal)),
    }
}

fn view(
    form: Res<SignInForm>,
    checking: Option<Res<Checking>>,
    reach: Res<net::Reach>,
    viewport: Res<Viewport>,
) -> El {
    let body = match checking {
        Some(_) => panel().child(text(t!("checking-key"), BODY).muted().centered()),
        None => panel().child(text(t!("recover-how"), BODY)).child(form.view(
            &reach,
            t!("recover-field"),
            t!("recover-placeholder"),
            action(submit),
        )),
    };
    sign_in::page(&viewport, t!("recover-title"), body)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_read_as_it_is_typed_or_from_its_whole_file() {
        let key = RecoveryKey::from_random(u128::MAX);
        let shown = key.to_token().expose().to_owned();
        assert_eq!(read(&shown.to_lowercase().replace('-', " ")), Ok((key, None)));
        let file = format!("Ada's key\n\nhttps://example.org/games\n{shown}\n\nKeep it safe.");
        assert_eq!(read(&file), Ok((key, "https://example.org/games".parse().ok())));
        assert!(read(&shown[1..]).is_err());
    }
}
