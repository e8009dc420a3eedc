//! Who is playing, and the quiet ways to their decks, history, settings and language.

use crate::screens::{history, prelude::*, server_features::ServerFeatures, settings};

pub fn view(prefs: &Prefs, features: &ServerFeatures, width: f32) -> El {
    let quiet = |symbol, label: String, act: Action| icon_button(Tone::Quiet, symbol, label, act);
    let decks = route::to(DeckPage { place: prefs.place_for_rooms(), part: DeckPart::List });
    row(0.0)
        .child(row(0.0).grow().child(person(prefs, (width - 4.0 * CONTROL).min(280.0))))
        .child(features.takes_decks(prefs).then(|| quiet(icons::CARDS, t!("my-decks"), decks)))
        .child(quiet(icons::CLOCK, t!("history"), route::to(history::HistoryPage::first(prefs))))
        .child(quiet(icons::SETTINGS, t!("settings"), dialog::open(settings::view)))
        .child(quiet(icons::LANGUAGE, t!("language"), dialog::open(settings::language::view)))
}

/// On a device that several share, it is as bright as a card, so that nobody plays as someone else by mistake.
fn person(prefs: &Prefs, width: f32) -> El {
    let (me, is_shared, room) = (&prefs.me, prefs.is_shared(), width - CONTROL - 18.0);
    let (fill, ink) =
        if is_shared { (palette::CARD, palette::INK) } else { (palette::slot(), palette::text()) };
    let borrowed = me.is_borrowed().then(|| t!("home-borrowed"));
    let words = column(0.0)
        .child(text(&me.name, BODY).bold().color(ink).fit_name(
            Vec2::new(room, if borrowed.is_some() { 20.0 } else { 40.0 }),
            prefs.people().map(|it| &it.name),
        ))
        .child(borrowed.as_ref().map(|it| text(it, 12.0).color(ink).fit_in(Vec2::new(room, 22.0))));
    let swap = row(0.0).centered().at(Rect::new(28.0, 26.0, 46.0, 44.0)).round(9.0).fill(palette::raised());
    row(6.0)
        .height(CONTROL)
        .round(CONTROL / 2.0)
        .fill(fill)
        .style(|node| node.padding.right = px(12))
        .child(avatar(me, if is_shared { palette::accent() } else { palette::raised() }, CONTROL))
        .child(words)
        .child(is_shared.then(|| swap.child(icon(icons::SWAP, 12.0, palette::text()))))
        .means(Role::Button, tags([Some(t!("playing-as-label", name = &me.name)), borrowed]))
        .on(route::to(ChoosePerson { from: Home.into(), then: Home.into() }))
}
