//! What the person knows of the deck, and the ways to practise it or set it as homework.

use flipshift_protocol::Practice;

use super::{GAP, plain};
use crate::screens::{practice::progress, prelude::*, setup};

pub fn view(practice: Option<&Practice>, may_set: bool, width: f32) -> El {
    let standing = practice.map(|it| &it.progress).filter(|it| it.met > 0).map(|it| {
        let words = tags([Some(progress::known(it)), progress::due(it)]);
        column(4.0)
            .child(text(words, SMALL).bold().width(width))
            .child(progress::bar(it.known, it.met, it.pairs, 8.0))
    });
    let homework =
        plain(Some(icons::BOOK), t!("homework"), action(set_homework)).spoken_as(t!("set-homework"));
    let buttons = row(GAP).child(plain(Some(icons::REPEAT), t!("practise"), action(practise)));
    column(GAP).child(standing).child(buttons.child(may_set.then_some(homework)))
}

fn practise(page: Res<DeckPage>, mut commands: Commands) {
    let Some(deck) = page.link() else { return };
    commands.run(route::to(PracticePage {
        from: page.clone().into(),
        ..PracticePage::new(page.place.clone(), deck)
    }));
}

fn set_homework(page: Res<DeckPage>, cache: Res<DeckCache>, mut commands: Commands) {
    let Some(deck) = page.link() else { return };
    commands.run(match cache.unsent(deck.into()) {
        Some(_) => setup::cards::explain_unsent(deck.into()),
        None => route::to(HomeworkSetup { place: page.place.clone(), deck, from: page.clone().into() }),
    });
}
