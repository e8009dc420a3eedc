//! The reader's own part in a challenge: entering it, going back to the attempt, and telling others the result.

use flipshift_protocol::{Name, Reach};

use super::{PageView, deal_link::LinkParts, next_player};
use crate::{
    screens::{people, prelude::*},
    words::challenges,
};

/// The name in the box, once it has been touched.
#[derive(Resource, Default)]
pub struct TypedName(Option<Form>);

/// Another day's deal takes nobody new from here, so that a date's deal is played on that date.
pub(super) fn view(view: &PageView, challenge: &Challenge, is_of_another_day: bool) -> Option<El> {
    if !is_of_another_day {
        return Some(column(8.0).child(own_part(view, challenge)?).child(pass_on(view, challenge)));
    }
    let own = challenge.own().and_then(|_| own_part(view, challenge));
    let today = route::to(ChallengePage::at(view.page.place.clone(), Topic::Today));
    let tone = if own.is_some() { Tone::Plain } else { Tone::Primary };
    let today = button(tone, Some(icons::CALENDAR), t!("go-to-todays-deal"), today);
    Some(column(8.0).child(own).child(today.preferred()))
}

/// Whether the page belongs to an owner who has passed the device on.
fn is_owner_away(view: &PageView) -> bool {
    view.query.challenge().is_some_and(|it| view.handed_over.hides_controls(&view.prefs, it))
}

/// "Next player", unless the page already asks who is playing, or nobody has played here yet.
fn pass_on(view: &PageView, challenge: &Challenge) -> Option<El> {
    let is_entering = challenge.own().is_none() && !challenge.yours;
    let is_needless = is_entering && (view.prefs.is_shared() || view.prefs.me.is_new || is_owner_away(view));
    let is_done = challenge.own().is_some_and(|own| own.finished || own.gave_up);
    let tone = if is_done && view.prefs.is_shared() { Tone::Primary } else { Tone::Plain };
    (challenge.open && !is_needless).then(|| next_player::opener(tone, &view.page.place, challenge.code))
}

/// On a shared device, says whose attempt it is.
fn whose(view: &PageView) -> Option<El> {
    let (me, width) = (&view.prefs.me, view.width());
    let name = text(&me.name, BODY).bold().fit_name(Vec2::new(width - 54.0, 40.0), [&me.name]);
    view.prefs.is_shared().then(|| row(10.0).child(avatar(me, palette::accent(), CONTROL)).child(name))
}

fn own_part(view: &PageView, challenge: &Challenge) -> Option<El> {
    let asks_name = challenge.own().is_none() && !challenge.yours;
    let enter = next_player::enter(&view.page.place, challenge.code);
    let enter = if asks_name { with_typed_name(enter) } else { enter };
    let is_hosting_others = challenge.yours && (challenge.held || challenge.entrants > 0);
    let tone = if is_hosting_others { Tone::Plain } else { Tone::Primary };
    let play = |label: String| {
        button(tone, Some(icons::PLAY), label, enter.clone()).when(!challenge.yours, El::preferred)
    };
    Some(match challenge.own() {
        Some(own) if challenge.open && !own.finished && !own.gave_up => {
            column(8.0).child(whose(view)).child(play(t!("continue-your-attempt")))
        }
        Some(own) => {
            let result =
                own.finished.then(|| t!("own-result", result = challenges::progress(challenge, own)));
            let lines = sentences([result, challenges::place(challenge), challenges::streak(challenge)]);
            let result = (own.turns > 0).then(|| plain_button(t!("your-game"), enter.clone()).stretch());
            let buttons = row(8.0)
                .child(
                    share(share_tone(&view.prefs), &view.hosting, &view.link_parts, challenge)
                        .map(El::stretch),
                )
                .child(result);
            column(8.0)
                .child(whose(view))
                .child((!lines.is_empty()).then(|| text(lines, BODY)))
                .child(buttons)
        }
        None if !challenge.open => return None,
        None if challenge.yours => play(t!("play-it-yourself")),
        None if view.prefs.is_shared() || is_owner_away(view) => {
            let (current, width) = ((!is_owner_away(view)).then_some(view.prefs.me.slot), view.width());
            column(10.0)
                .child(text(aim(challenge), BODY))
                .child(heading(t!("who-is-playing"), 21.0))
                .child(next_player::players(&view.prefs, &view.page.place, challenge.code, current, width))
        }
        None => {
            let typed = view.typed.0.clone().unwrap_or_else(|| Form::new(&view.prefs.me.name));
            let on_change = edit_with(|typed: &mut TypedName, name| typed.0 = Some(Form::new(name)));
            let name = field(t!("your-name"), &typed.text, t!("name"), on_change);
            column(10.0)
                .child(text(aim(challenge), BODY))
                .child(challenges::streak(challenge).map(note))
                .child(people::beside_name(&view.prefs, captioned(t!("your-name"), name.on(enter.clone()))))
                .child(typed.problem.as_ref().map(problem))
                .child(play(if challenge.held { t!("i-am-here") } else { t!("play-challenge") }))
        }
    })
}

fn aim(challenge: &Challenge) -> String {
    let to_beat = challenge.standings.first().filter(|first| first.finished && challenge.daily.is_none());
    let aim = match (to_beat, challenge.game.rules.cards()) {
        (Some(first), Some(_)) => t!("beat-turns", name = challenges::entrant(first), turns = first.turns),
        (Some(first), None) => t!("beat-points", name = challenges::entrant(first), points = first.score),
        (None, Some(_)) => t!("aim-cards"),
        (None, None) => t!("aim-tiles"),
    };
    sentences([aim, t!("one-attempt")])
}

/// Takes what has been typed as the player's name and then runs `enter`, unless it is no name.
fn with_typed_name(enter: Action) -> Action {
    action(move |mut typed: ResMut<TypedName>, mut prefs: ResMut<Prefs>, mut commands: Commands| {
        if let Some(form) = &mut typed.0 {
            match form.parse::<Name>() {
                Ok(name) => prefs.me.choose_name(name.into()),
                Err(problem) => return form.problem = Some(problem),
            }
        }
        typed.0 = None;
        commands.run(enter.clone());
    })
}

/// On a shared device, the next player matters more than sharing.
pub fn share_tone(prefs: &Prefs) -> Tone {
    if prefs.is_shared() { Tone::Plain } else { Tone::Primary }
}

/// The button that copies a finisher's result. The line has a link only if a friend could open it.
pub fn share(tone: Tone, hosting: &Hosting, parts: &LinkParts, challenge: &Challenge) -> Option<El> {
    let (line, copied) = if hosting.query.as_ref()?.place == ServerRef::Device {
        (challenges::to_share(challenge, Some(parts.link(challenge)?))?, t!("deal-copied"))
    } else {
        let is_shared = challenge.daily.is_none() || !hosting.is_hosting();
        let can_open =
            |it: &ServerUrl| is_shared && (platform::IN_BROWSER || it.reach() > Reach::ThisComputer);
        let link = hosting.query_address().filter(can_open).map(|address| address.challenge(challenge.code));
        let line = challenges::to_share(challenge, link)?;
        (line.clone(), t!("copied", text = line))
    };
    let copied = Toast::new(copied).show();
    let button = button(tone, Some(icons::SHARE), t!("share-result"), copied);
    Some(button.pad(4.0, 0.0).role(Role::System(SystemAction::Copy(line))))
}
