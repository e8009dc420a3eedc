//! A teacher's sheet: pupils down the side, and as many lessons along the top as fit.

use std::ops::Range;

use flipshift_protocol::{Lesson, LessonKind, LessonResult, Sheet, SheetRow, Token};

use crate::{
    net::Fetched,
    screens::{challenges::results, pending, prelude::*},
};

const PADDING: f32 = 10.0;
const GAP: f32 = 4.0;
const ROW: f32 = 48.0;
const HEAD: f32 = 68.0;
const NARROWEST_COLUMN: f32 = 92.0;
const WIDEST_COLUMN: f32 = 150.0;

#[derive(Resource, Default)]
struct ShownSheet {
    fetched: Fetched<Token, Sheet>,
    /// How many of the latest lessons are to the right of the view.
    skipped: usize,
}

/// The widths of the names and of each lesson, and the lessons that are in view.
struct Columns {
    names: f32,
    each: f32,
    shown: Range<usize>,
}

impl Columns {
    fn new(lessons: usize, skipped: usize, width: f32) -> Self {
        let names = (width * 0.3).clamp(104.0, 240.0).floor();
        let room = width - 2.0 * PADDING - names;
        let count = ((room / (NARROWEST_COLUMN + GAP)) as usize).clamp(1, lessons.max(1));
        let end = lessons.saturating_sub(skipped).max(count).min(lessons);
        let each = (room / count as f32 - GAP).floor().min(WIDEST_COLUMN);
        Self { names, each, shown: end.saturating_sub(count)..end }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownSheet>()
        .add_systems(Update, fetch.in_set(FrameStep::Route).run_if(resource_exists::<SheetPage>))
        .screen::<SheetPage>()
        .view(view)
        .on_enter(|mut shown: ResMut<ShownSheet>| *shown = default())
        .address(|| SHEET.to_owned());
}

fn fetch(page: Res<SheetPage>, mut shown: ResMut<ShownSheet>, mut http: Http) {
    let Some(token) = http.prefs.token(&page.place) else { return };
    shown
        .fetched
        .follow(token, &mut http, || Request::new(&page.place, |api| async move { api.sheet().await }));
}

fn view(
    (page, shown): (Res<SheetPage>, Res<ShownSheet>),
    (query, saving): (Option<Res<ServerQuery>>, Option<Res<results::Fetching>>),
    (in_sight, viewport): (Res<InSight>, Res<Viewport>),
) -> El {
    let (width, top) =
        (Panes::new(&viewport, 0.5).width(), frame::title_bar(t!("all-results"), t!("back"), route::back()));
    let Some(sheet) = shown.fetched.value().filter(|it| !it.lessons.is_empty()) else {
        let body = match (&shown.fetched.answer, shown.fetched.last_error()) {
            (Some(Ok(_)), _) => rows::empty(icons::TABLE, t!("no-lessons"), width),
            (Some(Err(refusal)), _) => panel().child(text(refused(refusal), BODY)),
            (_, Some(error)) => panel().child(text(sentences([error.clone(), t!("trying-again")]), BODY)),
            _ => pending::view(query.as_deref(), t!("fetching-results")),
        };
        return Pane::new(body).page(&viewport, width, route::back(), top);
    };
    let save = saving.is_none().then(|| results::save_sheet(&page.place));
    let save = match width >= 480.0 {
        true => button(Tone::Primary, Some(icons::FILE), t!("spreadsheet"), save),
        false => icon_button(Tone::Primary, icons::FILE, t!("spreadsheet"), save),
    };
    let columns = Columns::new(sheet.lessons.len(), shown.skipped, width);
    let list = List::new(&in_sight, "sheet", sheet.pupils.len(), Vec2::new(width, ROW));
    let body = column(panes::GAP)
        .child(list.view(&mut |index| pupil_row(sheet, index, &columns)))
        .child(sheet.pupils.is_empty().then(|| rows::empty(icons::FRIENDS, t!("no-pupils"), width)))
        .child(sheet.is_cut.then(|| note(t!("sheet-cut"))));
    Pane::new(body).head(head(sheet, &page.place, &columns)).page(
        &viewport,
        width,
        route::back(),
        top.child(save),
    )
}

fn head(sheet: &Sheet, place: &ServerRef, columns @ Columns { shown, .. }: &Columns) -> El {
    let (count, step) = (sheet.lessons.len(), shown.len());
    let turn = |symbol, label: String, end: Option<usize>| {
        let act =
            end.map(|end| edit(move |shown: &mut ShownSheet| shown.skipped = count.saturating_sub(end)));
        icon_button(Tone::Plain, symbol, label, act)
    };
    let arrows = [
        turn(icons::BACK, t!("earlier-lessons"), (shown.start > 0).then_some(shown.start)),
        turn(icons::FORWARD, t!("later-lessons"), (shown.end < count).then_some(shown.end + step)),
    ];
    let corner =
        row(6.0).size(Vec2::new(columns.names, HEAD)).children(arrows.into_iter().filter(|_| step < count));
    let lessons = sheet.lessons[shown.clone()].iter().map(|it| lesson_heading(it, place, columns.each));
    row(GAP).pad(PADDING, 0.0).child(corner).children(lessons)
}

fn lesson_heading(Lesson { code, title, kind, set_at }: &Lesson, place: &ServerRef, width: f32) -> El {
    let (symbol, open) = match kind {
        LessonKind::Homework => (icons::BOOK, HomeworkPage::open(place, *code, HomeworkPurpose::Open)),
        _ => (icons::FLAG, ChallengePage::open(place, *code)),
    };
    let day = platform::day_at(*set_at);
    let date = text(platform::iso_date(day), 12.0).muted().fit_width(width - 22.0);
    column(2.0)
        .key(code)
        .centered()
        .size(Vec2::new(width, HEAD))
        .round(12.0)
        .embossed(palette::raised())
        .child(text(title, SMALL).bold().centered().fit_name(Vec2::new(width - 8.0, 38.0), [title]))
        .child(row(3.0).child(icon(symbol, 13.0, palette::accent())).child(date))
        .means(Role::Button, labelled(title, words::day(day)))
        .on(open)
}

/// A result as a figure, and a line about it.
fn in_words(result: LessonResult) -> (String, Option<String>) {
    match result {
        LessonResult::Homework(it) => {
            (format!("{}/{}", it.known, it.pairs), Some(t!("days", count = it.days)))
        }
        LessonResult::Turns(turns) => (t!("turns", turns = turns), None),
        LessonResult::Points(points) => (t!("sheet-points", points = points), None),
        LessonResult::Unfinished => (String::new(), Some(t!("results-unfinished"))),
    }
}

fn pupil_row(sheet: &Sheet, index: usize, columns: &Columns) -> El {
    let pupil @ SheetRow { name, nameless, .. } = &sheet.pupils[index];
    let name = nameless.map_or_else(|| name.clone(), |number| t!("entrant-number", number = number));
    let results = columns
        .shown
        .clone()
        .map(|lesson| (&sheet.lessons[lesson].title, pupil.result(lesson).map(in_words)));
    let (mut cells, mut said) = (Vec::new(), Vec::new());
    for (title, result) in results {
        let cell = column(0.0).centered().size(Vec2::new(columns.each, ROW - 6.0));
        let Some((figure, line)) = result else {
            cells.push(cell.child(text("–", BODY).muted().one_line()));
            continue;
        };
        let figure = Some(figure).filter(|it| !it.is_empty());
        said.push(labelled(title, tags([figure.clone(), line.clone()])));
        let figure = figure.map(|it| text(it, BODY).fit_width(columns.each));
        cells.push(cell.child(figure).child(line.map(|it| text(it, 12.0).muted().fit_width(columns.each))));
    }
    let others = sheet.pupils[index.saturating_sub(1)..].iter().take(3).map(|it| &it.name);
    let shown = text(&name, BODY).bold().fit_name(Vec2::new(columns.names, ROW - 10.0), others);
    let shown = row(0.0).size(Vec2::new(columns.names, ROW - 6.0)).child(shown);
    rows::tile()
        .gap(GAP)
        .key(index)
        .child(shown)
        .children(cells)
        .means(Role::Text, tags([name].into_iter().chain(said)))
}
