//! Tells on Home of a game that the server has refused, and asks about what is held back from it.

use crate::{net::DeviceSync, screens::prelude::*};

/// Whoever closes the question without an answer is `asked` again at the next launch.
pub fn tell(
    mut asked: Local<Vec<PlayerSlot>>,
    _: If<Res<Home>>,
    open: Option<Res<OpenDialog>>,
    sync: Res<DeviceSync>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    if open.is_some() || prefs.me.is_signed_out {
        return;
    }
    let refusals = prefs.me.awaited_games.iter().filter_map(|game| Some((game, sync.refusal_of(game.id)?)));
    let (ids, mut lines): (Vec<_>, Vec<_>) =
        refusals.map(|(game, no)| (game.id, labelled(games::title_for(&game.title), refused(no)))).unzip();
    let is_holding = sync.mine(&prefs).is_some_and(|it| it.held_games + it.held_decks + it.held_practice > 0);
    if !ids.is_empty() {
        ids.into_iter().for_each(|id| prefs.stop_awaiting(id));
        lines.dedup();
        commands.run(dialog::open(move || refusal(&lines)));
    } else if is_holding && !asked.contains(&prefs.me.slot) {
        asked.push(prefs.me.slot);
        commands.run(dialog::open(question));
    }
}

fn refusal(lines: &[String]) -> (String, El) {
    let content = column(10.0)
        .children(lines.iter().map(|line| text(line, BODY)))
        .child(note(t!("handover-refused-detail")))
        .child(button(Tone::Primary, None, t!("got-it"), dialog::close()).preferred().delay_input());
    (t!("handover-refused"), content)
}

fn question(sync: Res<DeviceSync>, prefs: Res<Prefs>) -> Option<(String, El)> {
    let held = sync.mine(&prefs).filter(|it| it.held_games + it.held_decks + it.held_practice > 0)?;
    let answer = |agrees| {
        let pass_on = move |mut sync: ResMut<DeviceSync>, prefs: Res<Prefs>| sync.answer(&prefs, agrees);
        both(action(pass_on), dialog::close())
    };
    let counts = tags([
        (held.held_games > 0).then(|| t!("held-games", count = held.held_games)),
        (held.held_decks > 0).then(|| t!("held-decks", count = held.held_decks)),
        (held.held_practice > 0).then(|| t!("held-practice", count = held.held_practice)),
    ]);
    let buttons = column(8.0)
        .delay_input()
        .child(plain_button(t!("held-keep"), answer(false)).preferred())
        .child(plain_button(t!("held-send"), answer(true)));
    let content = column(10.0)
        .child(text(t!("held-detail", name = &prefs.me.name), BODY))
        .child(text(counts, BODY).bold())
        .child(buttons);
    Some((t!("held-title"), content))
}
