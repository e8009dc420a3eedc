//! Fetches the homework that is shown, and decides whose view of it the reader gets.

use std::time::Duration;

use flipshift_protocol::Problem;

use super::{change, pupil, shown::ShownHomework, teacher};
use crate::{
    net::Reach,
    screens::{pending, prelude::*},
};

/// A teacher's page is fetched this often, so that it can stay open in class.
const REFRESH_EVERY: Duration = Duration::from_secs(5);

pub fn plugin(app: &mut App) {
    let follow = (fetch, go_to_practice).chain().distributive_run_if(resource_exists::<HomeworkPage>);
    app.init_resource::<ShownHomework>()
        .init_resource::<pupil::TypedName>()
        .init_resource::<teacher::Tab>()
        .add_systems(Update, follow.in_set(FrameStep::Route))
        .add_systems(
            Update,
            teacher::fetch_cards.in_set(FrameStep::React).run_if(resource_exists::<HomeworkPage>),
        )
        .screen::<HomeworkPage>()
        .view(pupil::who_is_it)
        .view(teacher::view)
        .view(pupil::view)
        .view(loading)
        .on_enter(
            |mut shown: ResMut<ShownHomework>,
             mut typed: ResMut<pupil::TypedName>,
             mut tab: ResMut<teacher::Tab>| { (*shown, *typed, *tab) = default() },
        )
        .address(|page: Res<HomeworkPage>| format!("h/{}", page.code));
}

fn fetch(page: Res<HomeworkPage>, mut shown: ResMut<ShownHomework>, mut http: Http, mut commands: Commands) {
    let (code, place) = (page.code, page.place.clone());
    let Some(token) = http.prefs.token(&place).filter(|_| page.purpose != HomeworkPurpose::ChoosePerson)
    else {
        return;
    };
    let is_live = shown.0.value().is_some_and(|it| it.listed.yours) && !platform::is_hidden();
    let period = if is_live { now().as_secs() / REFRESH_EVERY.as_secs() } else { 0 };
    if is_live {
        http.pacer.draw_at(REFRESH_EVERY * (period as u32 + 1));
    }
    let ask = || Request::new(&page.place, move |api| async move { api.homework(code).await });
    if shown.0.follow((token, period), &mut http, ask) {
        match &shown.0.answer {
            Some(Ok(homework)) => commands.run(change::remember(&place, homework)),
            Some(Err(refusal)) if refusal.is(&Problem::NoSuchHomework) => {
                commands.run(edit(move |prefs: &mut Prefs| prefs.me.practice.forget_homework(&place, code)));
            }
            _ => {}
        }
    }
}

/// A pupil whom the profile knows to have joined needs no server for this.
fn go_to_practice(page: Res<HomeworkPage>, prefs: Res<Prefs>, mut commands: Commands) {
    let known = prefs.me.practice.homework_at(&page.place).find(|it| it.code == page.code);
    if let Some(homework) = known.filter(|it| page.purpose == HomeworkPurpose::Open && !it.yours) {
        commands.run(route::to(PracticePage::new(page.place.clone(), homework.deck)));
    }
}

fn loading(
    page: Res<HomeworkPage>,
    shown: Res<ShownHomework>,
    query: Option<Res<ServerQuery>>,
    reach: Res<Reach>,
    viewport: Res<Viewport>,
) -> El {
    let body = match (&shown.0.answer, shown.0.last_error()) {
        (Some(Err(refusal)), _) => panel().child(text(refused(refusal), BODY)).child(button(
            Tone::Primary,
            None,
            t!("home"),
            route::home(),
        )),
        _ if reach.is_offline(&page.place) => panel().child(text(t!("homework-needs-server"), BODY)),
        (_, Some(error)) => panel().child(text(sentences([error.clone(), t!("trying-again")]), BODY)),
        _ => pending::view(query.as_deref(), t!("fetching-homework")),
    };
    frame::titled_page(&viewport, t!("homework"), route::back(), body)
}
