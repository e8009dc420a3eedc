//! The table of a homework's pupils.

use flipshift_protocol::{Effort, Homework, Pupil};

use super::{change::Change, shown};
use crate::screens::{practice::progress, prelude::*};

const PADDING: f32 = 10.0;
const GAP: f32 = 6.0;
const ROW: f32 = 48.0;

/// The widths of the name, the days, the pairs known and the last visit.
fn columns(width: f32) -> [f32; 4] {
    let [days, known, last] = if width < 480.0 { [44.0, 62.0, 72.0] } else { [70.0, 120.0, 110.0] };
    [width - 2.0 * PADDING - 3.0 * GAP - days - known - last, days, known, last]
}

fn cells(width: f32, all: [El; 4]) -> impl Iterator<Item = El> {
    let cell = |(index, (content, width)): (usize, (El, f32))| {
        let cell = column(0.0).width(width).style(|node| node.flex_shrink = 0.0);
        cell.when(index > 0, El::centered).child(content)
    };
    all.into_iter().zip(columns(width)).enumerate().map(cell)
}

pub fn turnout(Homework { pupils, .. }: &Homework) -> String {
    let begun = pupils.iter().filter(|it| it.effort.days > 0).count();
    t!("pupils-practised", begun = begun, count = pupils.len())
}

pub fn column_heads(width: f32) -> El {
    let widths = columns(width);
    let label = |words: String, index: usize| {
        note(words).centered().fit_in(Vec2::new(widths[index], TWO_NOTES)).decorative()
    };
    let labels = [
        El::default(),
        label(t!("pupil-days"), 1),
        label(t!("pupil-known"), 2),
        label(t!("pupil-last-visit"), 3),
    ];
    row(GAP).pad(PADDING, 0.0).children(cells(width, labels))
}

pub fn table(homework: &Homework, may_remove: bool, lists: &mut LiveList, width: f32) -> El {
    let (pupils, widths) = (&homework.pupils, columns(width));
    if pupils.is_empty() {
        return rows::empty(icons::FRIENDS, t!("no-pupils"), width);
    }
    let list = lists.list(("pupils", homework.listed.code), pupils.len(), Vec2::new(width, ROW));
    list.view(&mut |index| {
        let pupil @ Pupil { name, effort, .. } = &pupils[index];
        let Effort { days, known, pairs, last_day } = *effort;
        let last = last_day
            .map_or_else(|| t!("not-begun"), |day| t!("days-ago", days = (platform::today() - day).max(0)));
        let share = column(3.0)
            .width(widths[2])
            .child(text(format!("{known}/{pairs}"), SMALL).centered().fit_width(widths[2]))
            .child(progress::bar(known, 0, pairs, 6.0));
        let others = pupils[index.saturating_sub(1)..].iter().take(3).map(|it| &it.name);
        let all = [
            text(name, BODY).bold().fit_name(Vec2::new(widths[0], ROW - 10.0), others),
            text(days.to_string(), BODY).bold().one_line(),
            share,
            note(&last)
                .centered()
                .when(days == 0, |it| it.color(palette::bad()))
                .fit_in(Vec2::new(widths[3], TWO_NOTES)),
        ];
        let facts =
            tags([t!("days-practised", count = days), t!("pairs-known", known = known, pairs = pairs), last]);
        let remove =
            (may_remove && lists.is_steady(&list, index, pupil.number)).then(|| ask_to_remove(pupil));
        let role = if may_remove { Role::Button } else { Role::Text };
        rows::tile()
            .gap(GAP)
            .key(pupil.number)
            .children(cells(width, all))
            .means(role, labelled(name, facts))
            .on(remove)
    })
}

fn ask_to_remove(Pupil { number, name, .. }: &Pupil) -> Action {
    let (number, name) = (*number, name.clone());
    dialog::open(move |page: Res<HomeworkPage>| {
        let code = page.code;
        let call = move |api: net::Api| async move { api.remove_pupil(code, number).await.map(Some) };
        let remove = both(dialog::close(), Change::send(&page.place, call, shown::show));
        (name.clone(), confirm::keep_or(t!("remove-pupil-detail"), t!("remove-pupil"), remove))
    })
}
