//! One friend's page: the score, the streak and the last results, and hiding them.

use std::{cmp::Ordering, time::Duration};

use flipshift_protocol::{Friend, ModeTally, PeopleMessage, Rivalry, Setup, SharedGame, SharedOutcome};

use super::score::{self, Opponent};
use crate::screens::{pending, prelude::*};

pub fn view(
    page: Res<FriendPage>,
    query: Option<Res<ServerQuery>>,
    mut lists: ResMut<ServerLists>,
    prefs: Res<Prefs>,
    viewport: Res<Viewport>,
) -> El {
    // The list says who is waiting now, and has the name before the server has answered.
    lists.want();
    let listed =
        lists.friends(&prefs).into_iter().find(|it| it.place == page.place && it.friend.id == page.id);
    let bar = |name: Option<&String>| {
        let title = name.map_or_else(|| t!("a-player"), |name| words::player(name));
        frame::title_bar(title, t!("back"), route::back())
    };
    let panes = Panes::new(&viewport, 0.45);
    let rivalry = match query.as_deref().and_then(ServerQuery::message) {
        Some(ServerMessage::Rivalry(rivalry)) if rivalry.friend.id == page.id => rivalry,
        _ => {
            let top = bar(listed.as_ref().map(|it| &it.friend.name));
            let waiting = pending::view(query.as_deref(), t!("fetching-score"));
            return Pane::new(waiting).page(&viewport, panes.width(), route::back(), top);
        }
    };
    let (is_waiting, width) =
        (listed.is_some_and(|it| it.friend.waiting), panes.first - frame::PANEL_PADDING);
    let mut hiding = (!prefs.me.is_borrowed()).then(|| hiding(&rivalry.friend, width));
    let score = column(panes::GAP)
        .child(summary(&prefs, &page.place, rivalry, is_waiting, width))
        .child(by_game(&rivalry.games, width))
        .child(hiding.take_if(|_| panes.is_split));
    let rows = rivalry.last.iter().map(|game| result(&page.place, &rivalry.friend, game));
    let last = Pane::new(column(panes::GAP).child(column(6.0).children(rows)).child(hiding))
        .head((!rivalry.last.is_empty()).then(|| heading(t!("last-games"), 18.0)));
    panes.page(&viewport, route::back(), bar(Some(&rivalry.friend.name)), [Pane::new(score), last])
}

fn summary(prefs: &Prefs, place: &ServerRef, rivalry: &Rivalry, is_waiting: bool, width: f32) -> El {
    let friend = &rivalry.friend;
    let two = [
        Opponent { name: &prefs.me.name, portrait: (&prefs.me).into(), ring: palette::seat(0) },
        Opponent { name: &friend.name, portrait: friend.into(), ring: palette::seat(1) },
    ];
    let name = frame::short_name(&friend.name);
    let streak = match rivalry.streak {
        -1..=1 => None,
        2.. => Some(t!("streak-you", count = rivalry.streak.unsigned_abs())),
        _ => Some(t!("streak-of", name = &name, count = rivalry.streak.unsigned_abs())),
    };
    let line = |words: String, color| text(words, 15.0).bold().color(color).centered().width(width);
    let play = super::play_again(prefs, place, &Friend { waiting: is_waiting, ..friend.clone() });
    let play = match friend.hidden {
        true => note(t!("friend-is-hidden", name = name)).centered().width(width),
        false => button(Tone::Primary, Some(icons::REPEAT), t!("play-again"), play).preferred(),
    };
    panel()
        .gap(8.0)
        .child(score::versus(two, Some(friend.tally), width))
        .child(note(score::games_played(friend.tally)).centered().width(width))
        .child(streak.map(|words| line(words, palette::accent())))
        .child(play)
        .child(is_waiting.then(|| line(t!("home-waiting"), palette::good())))
}

fn rules_of(mode: &str) -> Rules {
    Setup::for_mode(mode).check().map_or(Rules::Unknown, |(game, _)| game.rules)
}

fn by_game(modes: &[ModeTally], width: f32) -> Option<El> {
    let each = |it: &ModeTally| {
        let rules = rules_of(&it.mode);
        let (title, record) = (games::title(&rules), score::record(it.tally));
        row(10.0)
            .child(row(0.0).centered().size(Vec2::new(56.0, 32.0)).child(frame::emblem(&rules)))
            .child(name_and_note(&title, &record, width - 66.0))
            .means(Role::Text, labelled(title, record))
    };
    let title = heading(t!("score-by-game"), BODY).muted();
    (!modes.is_empty()).then(|| panel().gap(8.0).child(title).children(modes.iter().map(each)))
}

fn result(place: &ServerRef, friend: &Friend, game: &SharedGame) -> El {
    let (outcome, sign, order) = match game.outcome {
        SharedOutcome::Won => ("won", Sign::Won, Some(Ordering::Greater)),
        SharedOutcome::Lost => ("lost", Sign::Lost(friend.into()), Some(Ordering::Less)),
        SharedOutcome::Tied => ("tied", Sign::Tied, Some(Ordering::Equal)),
        SharedOutcome::Together => ("together", Sign::Team, None),
        _ => ("neither", Sign::Unfinished, None),
    };
    // After a resignation, the scores may say the opposite of the result.
    let went_by_score = order == Some(game.score.cmp(&game.their_score));
    let scores = went_by_score.then(|| format!("{}–{}", game.score, game.their_score));
    let title = tags([Some(t!("shared-outcome", outcome = outcome)), scores]);
    let age = platform::unix_time().saturating_sub(Duration::from_secs(game.ended_at));
    let detail = tags([games::title(&rules_of(&game.mode)), words::ago(age)]);
    sign.tile()
        .key(game.id)
        .min_height(54.0)
        .child(sign.view(36.0))
        .child(stacked(sign.words(&title, BODY), note(&detail)))
        .child(icon(icons::PLAY, 20.0, palette::accent()))
        .means(Role::Button, t!("replay-label", title = title, detail = detail))
        .on(open_record(place.clone(), game.id, RecordPart::Replay))
}

fn hiding(friend: &Friend, width: f32) -> El {
    let name = words::player(&friend.name);
    let request = PeopleMessage::Hide { id: friend.id.to_string(), hidden: !friend.hidden };
    let send = action(move |query: Res<ServerQuery>| query.request(request.clone().into()));
    let (detail, label) = match friend.hidden {
        true => (t!("hidden-detail", name = &name), t!("bring-friend-back", name = name)),
        false => (t!("hide-detail", name = &name), t!("hide-friend", name = name)),
    };
    // The second tap of a double tap must not undo the first.
    let toggle = plain_button(label, send).key(friend.hidden).delay_input();
    panel().gap(8.0).child(note(detail).width(width)).child(toggle)
}
