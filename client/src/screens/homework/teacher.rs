//! What a teacher sees of homework: its link, its pupils, and the pairs that are most often wrong.

use flipshift_protocol::{Day, Homework, NewChallenge, WrongPair, tidy};

use super::{
    change::Change,
    pupils,
    shown::{self, ShownHomework},
    term,
};
use crate::screens::{prelude::*, setup, share};

const MAX_WRONG_SHOWN: usize = 10;
/// On a phone, a larger class would push the wrong pairs out of reach, so each then has a tab.
const MAX_PUPILS_WITHOUT_TABS: usize = 6;
const CHALLENGE_OPEN_SECONDS: i64 = 7 * 24 * 60 * 60;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Pupils,
    WrongPairs,
}

/// The date in the dialog.
#[derive(Resource, Clone)]
struct NewDate(Day);

pub fn fetch_cards(page: Res<HomeworkPage>, shown: Res<ShownHomework>, mut cache: ResMut<DeckCache>) {
    let Some(homework) = shown.0.value().filter(|it| !it.wrong.is_empty()) else { return };
    let Some(deck) = homework.version.and_then(|id| cache.want_deck(&page.place, id)) else { return };
    let pairs =
        homework.wrong.iter().take(MAX_WRONG_SHOWN).filter_map(|it| deck.pairs.get(usize::from(it.pair)));
    cache.want_photos(&page.place, pairs.flat_map(Pair::pictures));
}

pub fn view(
    (page, shown, change): (Res<HomeworkPage>, Res<ShownHomework>, Option<Res<Change>>),
    (prefs, cache, viewport, tab): (Res<Prefs>, Res<DeckCache>, Res<Viewport>, Res<Tab>),
    invite: share::InviteLink,
    mut lists: LiveList,
) -> Option<El> {
    let homework = shown.0.value().filter(|it| it.listed.yours)?;
    let (listed, panes) = (&homework.listed, Panes::new(&viewport, 0.42));
    let (width, is_idle) = (panes.first - frame::PANEL_PADDING, change.is_none());
    let new_date = Dialog::new(date_dialog).with(NewDate(listed.until)).open();
    let delete = (!prefs.me.is_borrowed()).then(|| dialog::open(confirm_delete));
    let controls =
        row(8.0)
            .child(row_button(Some(icons::CALENDAR), t!("homework-change-date"), is_idle.then_some(new_date)))
            .child(delete.map(|it| {
                icon_button(Tone::Plain, icons::TRASH, t!("delete-homework"), is_idle.then_some(it))
            }));
    let mut about = Some(
        panel()
            .gap(8.0)
            .child(text(words::homework_term(listed), BODY).bold().width(width))
            .child(homework.version.is_none().then(|| problem(t!("homework-deck-gone"))))
            .child(
                (homework.open && net::is_embedded(&page.place))
                    .then(|| note(t!("homework-hosted-here")).width(width)),
            )
            .child(controls)
            .child(SheetPage::button(&prefs, &page.place)),
    );
    let mut invitation =
        (homework.open && homework.version.is_some()).then(|| invite.card(listed.code, width));
    let has_tabs = !panes.is_split && homework.pupils.len() > MAX_PUPILS_WITHOUT_TABS;
    let title = (!has_tabs).then(|| heading(t!("most-often-wrong"), BODY).width(width));
    let mut wrong = wrong_pairs(homework, title, &cache, &viewport, width);
    let trouble = Change::trouble(change.as_deref()).or(shown.0.last_error().map(problem));
    // Once there are pupils, they are what a teacher comes for. On a phone, all else then goes below them.
    let is_new = homework.pupils.is_empty();
    let first = column(panes::GAP)
        .child(trouble)
        .child(invitation.take_if(|_| is_new))
        .child(wrong.take_if(|_| panes.is_split))
        .child(about.take_if(|_| is_new || panes.is_split))
        .child(invitation.take_if(|_| panes.is_split));
    let tab = (has_tabs && wrong.is_some()).then_some(*tab);
    let shows = |part: Tab| tab.is_none_or(|tab| tab == part);
    let may_remove = !prefs.me.is_borrowed() && is_idle;
    let second = column(panes::GAP)
        .child(shows(Tab::Pupils).then(|| pupils::table(homework, may_remove, &mut lists, panes.second)))
        .child(wrong.filter(|_| shows(Tab::WrongPairs)))
        .child(about)
        .child(invitation);
    let turnout = pupils::turnout(homework);
    let head = column(6.0)
        .child(match tab {
            Some(tab) => tabs(tab, turnout),
            None => heading(turnout, BODY).width(panes.second),
        })
        .child(shows(Tab::Pupils).then(|| pupils::column_heads(panes.second)));
    let second = Pane::new(second).head((!is_new).then_some(head));
    let title = heading(&listed.title, 24.0).fit_in(Vec2::new(panes.width() - CONTROL - 10.0, CONTROL));
    let top = row(10.0).child(icon_button(Tone::Plain, icons::BACK, t!("back"), route::back())).child(title);
    Some(panes.page(&viewport, route::back(), top, [Pane::new(first), second]))
}

fn tabs(chosen: Tab, turnout: String) -> El {
    let tab = |(tab, label)| short_choice(label, tab == chosen, edit(move |shown: &mut Tab| *shown = tab));
    choices([(Tab::Pupils, turnout), (Tab::WrongPairs, t!("most-often-wrong"))].map(tab))
}

fn wrong_pairs(
    homework: &Homework,
    title: Option<El>,
    cache: &DeckCache,
    viewport: &Viewport,
    width: f32,
) -> Option<El> {
    const CARD: Vec2 = Vec2::new(44.0, 54.0);
    let deck = cache.loaded(homework.version?).filter(|deck| Some(deck.id) == homework.version)?;
    let line = |&WrongPair { pair, pupils, times }: &WrongPair| {
        let (index, cards) = (usize::from(pair), deck.pairs.get(usize::from(pair))?);
        let [a, b] = Side::BOTH.map(|side| cache.art(cards.side(side), index + 1));
        let name = if a.name == b.name {
            a.name.clone()
        } else {
            t!("both-sides", first = &a.name, second = &b.name)
        };
        let how_often = t!("still-wrong", pupils = pupils, times = times);
        let picture = [a, b].into_iter().find(|art| art.image.is_some()).map(|art| art.card(viewport, CARD));
        let room = width - 24.0 - if picture.is_some() { CARD.x + 10.0 } else { 0.0 };
        let words = column(0.0)
            .width(room)
            .child(text(&name, BODY).bold().fit_in(Vec2::new(room, 40.0)))
            .child(note(&how_often).fit_in(Vec2::new(room, TWO_NOTES)));
        Some(entry().key(pair).child(picture).child(words).means(Role::Text, labelled(name, how_often)))
    };
    let play = (homework.hardest.len() > 1).then(|| action(play_hardest));
    let list = panel()
        .gap(6.0)
        .child(title)
        .child(button(Tone::Primary, Some(icons::FLAG), t!("play-hardest"), play))
        .children(homework.wrong.iter().take(MAX_WRONG_SHOWN).filter_map(line));
    (!homework.wrong.is_empty()).then_some(list)
}

fn play_hardest(
    (page, shown, cache): (Res<HomeworkPage>, Res<ShownHomework>, Res<DeckCache>),
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    let Some((homework, deck)) = shown.0.value().and_then(|it| Some((it, cache.loaded(it.version?)?))) else {
        return;
    };
    let mut cards = CardRules::default();
    setup::cards::use_deck(&mut cards, deck.id, deck.most_pairs, deck.has_words());
    (cards.only, cards.pairs, cards.split) =
        (homework.hardest.clone(), homework.hardest.len() as u8, deck.sides_differ());
    let mut new = NewChallenge::new(plans::setup(&Settings::new(Rules::Memory(cards)), 1));
    let title = t!("hardest-of", title = &homework.listed.title);
    new.title = tidy(&title).chars().take(NewChallenge::MAX_TITLE_CHARACTERS).collect();
    new.open_seconds = Some(CHALLENGE_OPEN_SECONDS);
    let new = prefs.me.challenge_form.send(new, platform::unix_time());
    let topic = Topic::New(Box::new(new), page.clone().into());
    commands.run(route::to(ChallengePage::at(page.place.clone(), topic)));
    commands.insert_resource(share::CopyWhenReady);
}

fn date_dialog(
    (page, shown, date): (Res<HomeworkPage>, Res<ShownHomework>, Res<NewDate>),
    viewport: Res<Viewport>,
) -> Option<(String, El)> {
    let (listed, code, until) = (&shown.0.value()?.listed, page.code, date.0);
    let call = move |api: net::Api| async move { api.move_homework(code, until).await.map(Some) };
    let save = both(dialog::close(), Change::send(&page.place, call, shown::show));
    let set = |day| edit(move |date: &mut NewDate| date.0 = day);
    let content = column(10.0)
        .child(term::chooser(until, listed.from, frame::panel_width(&viewport), set))
        .child(button(Tone::Primary, None, t!("save-date"), save).preferred());
    Some((t!("homework-change-date"), content))
}

fn confirm_delete(page: Res<HomeworkPage>) -> (String, El) {
    let (place, code) = (page.place.clone(), page.code);
    let call = move |api: net::Api| async move { api.delete_homework(code).await.map(|()| None) };
    let forget = edit(move |prefs: &mut Prefs| prefs.me.practice.forget_homework(&place, code));
    let then = move |outcome: net::Answer<_>| match outcome {
        Ok(_) => both(forget.clone(), route::back()),
        refused => shown::show(refused),
    };
    let delete = both(dialog::close(), Change::send(&page.place, call, then));
    (t!("delete-homework"), confirm::keep_or(t!("delete-homework-detail"), t!("delete-homework-now"), delete))
}
