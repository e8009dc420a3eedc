//! Setting a deck as homework.

use flipshift_protocol::{Day, NewChallenge, NewHomework, tidy};

use super::{change::Change, list, term};
use crate::{
    net::{DeckSource, Reach},
    screens::{join, pending, prelude::*, share},
};

const USUAL_DAYS: Day = 14;

#[derive(Resource)]
struct HomeworkForm {
    title: String,
    until: Day,
    /// It is the same for each try, so that they make one piece of homework.
    request: String,
    problem: Option<String>,
}

pub fn plugin(app: &mut App) {
    let fetch = |screen: If<Res<HomeworkSetup>>, prefs: Res<Prefs>, mut cache: ResMut<DeckCache>| {
        cache.want_deck(DeckSource::for_person(&prefs, &screen.place), screen.deck);
    };
    app.add_systems(Update, fetch.in_set(FrameStep::React)).screen::<HomeworkSetup>().view(view).on_enter(
        |mut commands: Commands| {
            let (until, request) = (platform::today() + USUAL_DAYS - 1, platform::new_key());
            commands.insert_resource(HomeworkForm { title: String::new(), until, request, problem: None });
        },
    );
}

fn view(
    (screen, form, change): (Res<HomeworkSetup>, Res<HomeworkForm>, Option<Res<Change>>),
    (prefs, cache, reach): (Res<Prefs>, Res<DeckCache>, Res<Reach>),
    viewport: Res<Viewport>,
) -> El {
    let Some(deck) = cache.loaded(screen.deck) else {
        return frame::titled_page(
            &viewport,
            t!("set-homework"),
            route::back(),
            pending::view(None, t!("fetching-deck")),
        );
    };
    let (panes, most) = (Panes::new(&viewport, 0.5), NewChallenge::MAX_TITLE_CHARACTERS);
    let width = panes.first - frame::PANEL_PADDING;
    let on_change = edit_with(|form: &mut HomeworkForm, text| (form.title, form.problem) = (text, None));
    let is_too_long = tidy(&form.title).chars().count() > most;
    let terms = panel()
        .gap(8.0)
        .child(text(t!("homework-pitch", deck = &deck.title, pairs = deck.pairs.len()), BODY).width(width))
        .child(captioned(t!("title"), field(t!("title"), &form.title, &deck.title, on_change)))
        .child(is_too_long.then(|| problem(t!("reason-title_too_long", most = most))))
        .child(term::chooser(form.until, platform::today(), width, |day| {
            edit(move |it: &mut HomeworkForm| it.until = day)
        }));
    let is_offline = reach.is_offline(&screen.place);
    let may_send = !is_too_long && !is_offline && change.is_none() && prefs.token(&screen.place).is_some();
    let make =
        button(Tone::Primary, Some(icons::LINK), t!("make-the-link"), may_send.then(|| action(create)));
    let foot = column(6.0)
        .child(is_offline.then(|| t!("homework-needs-server")).or(form.problem.clone()).map(problem))
        .child(Change::trouble(change.as_deref()))
        .child(make.min_height(48.0).preferred());
    let width = panes.second - frame::PANEL_PADDING;
    let promise = panel()
        .gap(6.0)
        .child(heading(t!("homework-you-see"), BODY).width(width))
        .child(text(t!("homework-you-see-detail"), BODY).width(width))
        .child(net::is_embedded(&screen.place).then(|| note(t!("homework-hosted-here")).width(width)));
    let second =
        column(panes::GAP).child(promise).child(list::view(&prefs, &screen.place, Some(screen.deck), width));
    let top = frame::title_bar(t!("set-homework"), t!("back"), route::back());
    panes.page(&viewport, route::back(), top, [Pane::new(terms).foot(foot), Pane::new(second)])
}

fn create(screen: Res<HomeworkSetup>, form: Res<HomeworkForm>, mut commands: Commands) {
    let (title, request) = (form.title.clone(), Some(form.request.clone()));
    let (deck, today) = (screen.deck.into(), Some(platform::today()));
    let new = NewHomework { deck, title, until: form.until, today, request, key: None };
    let call = move |api: net::Api| {
        let new = new.clone();
        async move { api.set_homework(new).await.map(Some) }
    };
    let HomeworkSetup { place, from, .. } = screen.clone();
    commands.run(Change::send(&screen.place, call, move |outcome| match outcome {
        Ok(made) => {
            let code = made.map(|it| it.listed.code).unwrap_or_default();
            let page = HomeworkPage {
                place: place.clone(),
                code,
                purpose: HomeworkPurpose::Open,
                from: from.clone(),
            };
            both(
                route::to(page),
                action(|mut commands: Commands| commands.insert_resource(share::CopyWhenReady)),
            )
        }
        Err(refusal) if refusal.code == ErrorCode::KeyNeeded => {
            join::ask_for_key(place.clone(), action(create))
        }
        Err(refusal) => edit(move |form: &mut HomeworkForm| form.problem = Some(refused(&refusal))),
    }));
}
