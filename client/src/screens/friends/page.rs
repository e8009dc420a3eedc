//! One friend's page: the score, the streak and the last results, and hiding them.

use std::{cmp::Ordering, time::Duration};

use flipshift_protocol::{Friend, ModeTally, PeopleMessage, Rivalry, Setup, SharedGame, SharedOutcome};
use twemoji_assets::svg_twemoji_asset;

use super::score::{self, Opponent};
use crate::screens::{pending, prelude::*};

const SIGN: f32 = 32.0;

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
    let width = frame::panel_width(&viewport);
    let (name, content) = match query.as_deref().and_then(ServerQuery::message) {
        Some(ServerMessage::Rivalry(rivalry)) if rivalry.friend.id == page.id => {
            let is_waiting = listed.is_some_and(|it| it.friend.waiting);
            let content = column(10.0)
                .child(summary(&prefs, &page.place, rivalry, is_waiting, width))
                .child(by_game(&rivalry.games, width))
                .child(last_games(&page.place, rivalry))
                .child((!prefs.me.is_borrowed()).then(|| hiding(&rivalry.friend, width)));
            (Some(rivalry.friend.name.clone()), content)
        }
        _ => (listed.map(|it| it.friend.name), pending::view(query.as_deref(), t!("fetching-score"))),
    };
    let title = name.map_or_else(|| t!("a-player"), |name| words::player(&name));
    frame::titled_page(&viewport, title, route::back(), content)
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
            .child(row(0.0).centered().size(Vec2::new(56.0, SIGN)).child(frame::emblem(&rules)))
            .child(name_and_note(&title, &record, width - 66.0))
            .means(Role::Text, labelled(title, record))
    };
    let title = heading(t!("score-by-game"), BODY).muted();
    (!modes.is_empty()).then(|| panel().gap(8.0).child(title).children(modes.iter().map(each)))
}

fn last_games(place: &ServerRef, rivalry: &Rivalry) -> Option<El> {
    let rows = rivalry.last.iter().map(|game| result(place, &rivalry.friend, game));
    let title = heading(t!("last-games"), BODY).muted();
    (!rivalry.last.is_empty()).then(|| panel().gap(6.0).child(title).children(rows))
}

/// A win has a trophy, and a loss the picture of the friend who won.
fn result(place: &ServerRef, friend: &Friend, game: &SharedGame) -> El {
    let emoji = |asset| picture(Picture::emoji(asset), Vec2::splat(SIGN));
    let (outcome, sign, color, order) = match game.outcome {
        SharedOutcome::Won => {
            ("won", emoji(svg_twemoji_asset!("🏆")), palette::good(), Some(Ordering::Greater))
        }
        SharedOutcome::Lost => {
            ("lost", avatar(friend, palette::seat(1), SIGN), palette::bad(), Some(Ordering::Less))
        }
        SharedOutcome::Tied => {
            ("tied", emoji(svg_twemoji_asset!("🤝")), palette::text(), Some(Ordering::Equal))
        }
        SharedOutcome::Together => ("together", emoji(svg_twemoji_asset!("🎉")), palette::text(), None),
        _ => ("neither", emoji(svg_twemoji_asset!("🏁")), palette::muted(), None),
    };
    // After a resignation, the scores may say the opposite of the result.
    let went_by_score = order == Some(game.score.cmp(&game.their_score));
    let scores = went_by_score.then(|| format!("{}–{}", game.score, game.their_score));
    let title = tags([Some(t!("shared-outcome", outcome = outcome)), scores]);
    let age = platform::unix_time().saturating_sub(Duration::from_secs(game.ended_at));
    let detail = tags([games::title(&rules_of(&game.mode)), words::ago(age)]);
    entry()
        .child(sign)
        .child(stacked(text(&title, BODY).bold().color(color), note(&detail)))
        .child(icon(icons::PLAY, 20.0, palette::accent()))
        .means(Role::Button, t!("replay-label", title = title, detail = detail))
        .on(open_record(place.clone(), game.id, RecordPart::Replay))
}

fn hiding(friend: &Friend, width: f32) -> El {
    let name = frame::short_name(&friend.name);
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
