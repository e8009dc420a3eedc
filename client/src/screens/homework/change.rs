//! A change to homework that is on its way. There is one at a time, and each is safe to send again.

use std::sync::Arc;

use flipshift_protocol::Homework;

use crate::{
    net::{Answer, Api},
    platform::MaybeSend,
    screens::prelude::*,
};

/// Deleting gives no homework.
type Outcome = Answer<Option<Homework>>;

#[derive(Resource)]
pub struct Change {
    place: ServerRef,
    request: Request<Option<Homework>>,
    then: Arc<dyn Fn(Outcome) -> Action + Send + Sync>,
}

impl Change {
    /// The action that sends it, unless another is on its way. `then` gives what to do with the answer.
    pub fn send<F: Future<Output = Outcome> + MaybeSend + 'static>(
        place: &ServerRef,
        call: impl Fn(Api) -> F + Clone + Send + Sync + 'static,
        then: impl Fn(Outcome) -> Action + Send + Sync + 'static,
    ) -> Action {
        let (place, then) = (place.clone(), Arc::new(then));
        Arc::new(move |world| {
            let request = Request::new(&place, call.clone());
            world.get_resource_or_insert_with(|| Self { place: place.clone(), request, then: then.clone() });
        })
    }

    /// Says why it is taking long.
    pub fn trouble(change: Option<&Self>) -> Option<El> {
        Some(problem(sentences([change?.request.last_error.clone()?, t!("trying-again")])))
    }
}

pub fn plugin(app: &mut App) {
    // Whoever leaves while it cannot be sent is told, since it is not sent later.
    let give_up = |change: Res<Change>, mut commands: Commands| {
        commands.remove_resource::<Change>();
        commands.toast(change.request.last_error.clone().unwrap_or_else(|| t!("reason-unconfirmed")));
    };
    app.add_systems(Update, follow.in_set(FrameStep::Route).run_if(resource_exists::<Change>));
    app.screen::<HomeworkSetup>().on_exit(give_up);
    app.screen::<HomeworkPage>().on_exit(give_up);
}

fn follow(mut change: ResMut<Change>, mut http: Http, mut commands: Commands) {
    let Some(outcome) = change.request.poll(&mut http) else { return };
    commands.remove_resource::<Change>();
    if let Ok(Some(homework)) = &outcome {
        commands.run(remember(&change.place, homework));
    }
    commands.run((change.then)(outcome));
}

/// Keeps it in the profile, so that a pupil's link opens with no network, and lets pupils reach a teacher's own server.
pub fn remember(place: &ServerRef, homework: &Homework) -> Action {
    let (place, listed) = (place.clone(), homework.listed.clone());
    let is_hosted = listed.yours && homework.open && net::is_embedded(&place);
    action(move |mut prefs: ResMut<Prefs>, server: Res<platform::OwnServer>, tasks: Res<Tasks>| {
        prefs.me.practice.keep_homework(&place, &listed);
        if listed.yours || listed.name.is_some() {
            prefs.me.note_played_at(&place);
        }
        if is_hosted {
            let server = server.clone();
            let report = |In(failure): In<Option<String>>, mut commands: Commands| {
                failure.into_iter().for_each(|cause| commands.toast(t!("no-link-made", cause = cause)));
            };
            tasks.run(async move { server.address(true).await.err() }, report);
        }
    })
}
