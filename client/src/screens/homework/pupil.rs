//! A pupil's way into homework: who they are, what their teacher will see, and their real name.

use flipshift_protocol::{Homework, Name};

use super::{change::Change, shown::ShownHomework};
use crate::{
    prefs::Person,
    screens::{people::tiles, prelude::*, settings},
};

/// It is `None` until the field is touched.
#[derive(Resource, Default)]
pub struct TypedName(Option<Form>);

impl TypedName {
    /// Only a name that this pupil has given this teacher is ever filled in.
    fn form(&self, homework: &Homework) -> Form {
        self.0.clone().unwrap_or_else(|| Form::new(homework.listed.name.clone().unwrap_or_default()))
    }
}

pub fn who_is_it(page: Res<HomeworkPage>, prefs: Res<Prefs>, viewport: Res<Viewport>) -> Option<El> {
    if page.purpose != HomeworkPurpose::ChoosePerson {
        return None;
    }
    // A pupil who tapped the picture of a teacher would see the whole class.
    let is_teacher = |it: &Person| it.is_borrowed() && it.practice.homework.iter().any(|(_, it)| it.yours);
    let mut people = tiles::everyone(&prefs);
    people.retain(|(person, _)| person.slot == prefs.me.slot || !is_teacher(person));
    // A pupil knows the name that they have typed, and may never have noticed the one that they play under.
    let as_pupil = |person: &Person| {
        let joined = person.practice.homework_at(&page.place).find(|it| it.code == page.code);
        let mut pupil = person.clone();
        pupil.name = joined.and_then(|it| it.name.clone()).unwrap_or(pupil.name);
        pupil
    };
    let pupils = Vec::from_iter(people.iter().map(|it| as_pupil(it.0)));
    let people = Vec::from_iter(pupils.iter().zip(people.iter().map(|it| it.1)));
    let open = route::to(HomeworkPage { purpose: HomeworkPurpose::Open, from: Home.into(), ..page.clone() });
    let people = tiles::who_plays(&people, frame::panel_width(&viewport), open);
    let card = panel().child(heading(t!("who-is-practising"), 21.0)).child(people);
    Some(frame::titled_page(&viewport, t!("homework"), route::back(), card))
}

pub fn view(
    (page, shown, typed): (Res<HomeworkPage>, Res<ShownHomework>, Res<TypedName>),
    change: Option<Res<Change>>,
    prefs: Res<Prefs>,
    viewport: Res<Viewport>,
) -> Option<El> {
    let (homework, width) = (shown.0.value()?, frame::panel_width(&viewport));
    let (listed, own) = (&homework.listed, homework.pupils.iter().find(|it| it.you));
    let top = frame::title_bar(t!("homework"), t!("back"), route::back()).child(settings::language::opener());
    let about = panel()
        .gap(8.0)
        .child(heading(&listed.title, 21.0).width(width))
        .child(text(words::homework_term(listed), BODY).width(width));
    let card = if homework.version.is_none() {
        about.child(problem(t!("homework-deck-gone")))
    } else if !homework.open && own.is_none() {
        let practise = route::to(PracticePage::new(page.place.clone(), listed.deck));
        about.child(note(t!("homework-over-detail"))).child(big_button(icons::PLAY, t!("practise"), practise))
    } else {
        let (name, submit) = (typed.form(homework), change.is_none().then(|| action(join)));
        let on_change = edit_with(|typed: &mut TypedName, text| typed.0 = Some(Form::new(text)));
        let entry = field(t!("real-name"), &name.text, t!("real-name-example"), on_change).on(submit.clone());
        let verb = if own.is_some() { t!("save-name") } else { t!("join-homework") };
        let leave = own.filter(|_| !prefs.me.is_borrowed()).map(|_| dialog::open(confirm_leaving));
        let seen = text(t!("teacher-sees"), BODY).width(width - 54.0);
        about
            .child(entry_with_eye(seen))
            .child(captioned(t!("real-name"), entry.preferred()))
            .child(name.problem.map(problem).or(Change::trouble(change.as_deref())))
            .child(scaled_button(Tone::Primary, Some(icons::PLAY), verb, submit, 1.25))
            .child(leave.map(|leave| button(Tone::Quiet, None, t!("leave-homework"), leave)))
    };
    Some(frame::reading_page(&viewport, route::back(), top, card))
}

fn entry_with_eye(words: El) -> El {
    entry().pad(12.0, 10.0).child(icon(icons::EYE, 20.0, palette::accent())).child(words)
}

fn join(
    page: Res<HomeworkPage>,
    shown: Res<ShownHomework>,
    mut typed: ResMut<TypedName>,
    mut commands: Commands,
) {
    let Some(homework) = shown.0.value() else { return };
    let (form, code) = (typed.form(homework), page.code);
    let name = match Name::check_real(&form.text) {
        Ok(name) => name,
        Err(problem) => return typed.0 = Some(Form { problem: Some(why(&problem)), ..form }),
    };
    let call = move |api: net::Api| {
        let name = name.clone();
        async move { api.join_homework(code, name).await.map(Some) }
    };
    let practise = route::to(PracticePage::new(page.place.clone(), homework.listed.deck));
    commands.run(Change::send(&page.place, call, move |outcome| match outcome {
        Ok(_) => practise.clone(),
        Err(refusal) => {
            let form = Form { problem: Some(refused(&refusal)), ..form.clone() };
            edit(move |typed: &mut TypedName| typed.0 = Some(form.clone()))
        }
    }));
}

fn confirm_leaving(page: Res<HomeworkPage>, shown: Res<ShownHomework>) -> Option<(String, El)> {
    let (code, number) = (page.code, shown.0.value()?.pupils.iter().find(|it| it.you)?.number);
    let call = move |api: net::Api| async move { api.remove_pupil(code, number).await.map(Some) };
    let then =
        |outcome: net::Answer<_>| if outcome.is_ok() { route::home() } else { super::shown::show(outcome) };
    let leave = both(dialog::close(), Change::send(&page.place, call, then));
    Some((t!("leave-homework"), confirm::stay_or(t!("leave-homework-detail"), t!("leave-homework"), leave)))
}
