//! The rows of the history. A laptop has a column for each fact, and a phone has two lines.

use std::time::Duration;

use flipshift_protocol::{Best, Contestant, Ending, GameId, GameSummary, PlayerResult};

use super::{
    listing::Rows,
    merge::{Game, Listed},
};
use crate::{
    screens::prelude::*,
    theme::Portrait,
    words::{Outcome, ago, minutes},
};

const SIGN: f32 = 36.0;
const PORTRAIT: f32 = 26.0;
/// From this width on, the rows have columns.
const TABLE: f32 = 860.0;
/// The widths of the columns after the result.
const PLAYERS: f32 = 126.0;
const GAME: f32 = 200.0;
const WHEN: f32 = 140.0;
const GAP: f32 = 10.0;
const PLAY: f32 = 18.0;

pub struct Table<'a> {
    pub prefs: &'a Prefs,
    pub place: &'a ServerRef,
    pub width: f32,
}

/// What a row says, whether of a game or of a best.
struct Line<'a> {
    sign: Sign,
    title: String,
    /// What a phone says under the title.
    detail: String,
    game: &'a Settings,
    players: &'a [PlayerResult],
    you: SeatIndex,
    when: Option<String>,
    id: GameId,
    was_played_on_device: bool,
}

impl Table<'_> {
    fn has_columns(&self) -> bool {
        self.width >= TABLE
    }

    pub fn row_size(&self) -> Vec2 {
        Vec2::new(self.width, if self.width < 480.0 { 76.0 } else { 56.0 })
    }

    /// Screen readers skip it, since each row says all that it holds.
    pub fn header(&self) -> Option<El> {
        let cell = |words: String| row(0.0).child(note(words).bold().fit_height(20.0).decorative());
        let sides = UiRect::new(px(10.0 + SIGN + GAP), px(10.0 + PLAY + GAP + 6.0 + CONTROL), px(0), px(0));
        self.has_columns().then(|| {
            row(GAP)
                .style(|node| node.padding = sides)
                .child(cell(t!("column-result")).grow())
                .child(cell(t!("column-players")).width(PLAYERS))
                .child(cell(t!("column-game")).width(GAME))
                .child(cell(t!("column-when")).width(WHEN))
        })
    }

    /// `is_steady` says whether the row has been in its place for long enough to take a tap.
    pub fn game(&self, listed: &Listed<Game>, rows: &Rows, is_steady: bool) -> El {
        let (game, ending) = &*listed.item;
        let when = ago(platform::unix_time().saturating_sub(Duration::from_secs(game.ended_at)));
        let line = Line {
            sign: sign(game, ending),
            title: Outcome::of_history(game, ending).headline(),
            detail: tags([games::title(&game.game.rules), when.clone()]),
            game: &game.game,
            players: &game.players,
            you: game.you,
            when: Some(when),
            id: game.id,
            was_played_on_device: game.on_device,
        };
        self.row(line, (listed.is_on_server, listed.here), rows, is_steady)
    }

    pub fn best(&self, listed: &Listed<Best>, rows: &Rows, is_steady: bool) -> El {
        let best = &listed.item;
        let title = match best.game.rules {
            Rules::Twenty48(_) => t!("points", points = best.score),
            _ => t!("best-turns", turns = best.turns, time = minutes(best.duration_ms)),
        };
        let line = Line {
            sign: Sign::Solved,
            title,
            detail: tags([games::title(&best.game.rules), games::summary(&best.game)]),
            game: &best.game,
            players: &[],
            you: 0,
            when: None,
            id: best.id,
            was_played_on_device: best.on_device,
        };
        self.row(line, (listed.is_on_server, listed.here), rows, is_steady)
    }

    fn row(
        &self,
        line: Line,
        (is_on_server, here): (bool, Option<GameId>),
        rows: &Rows,
        is_steady: bool,
    ) -> El {
        let origin = match is_on_server {
            true => line.was_played_on_device.then(|| t!("played-on-device")),
            false => rows.has_server.then(|| t!("only-on-device")),
        };
        // The device's copy opens at once, and with no network.
        let (kept_at, id) = here.map_or((self.place.clone(), line.id), |id| (ServerRef::Device, id));
        let detail = tags([Some(line.detail.clone()), origin.clone()]);
        let label = t!("replay-label", title = &line.title, detail = &detail);
        let tile = line.sign.tile().grow().child(line.sign.view(SIGN));
        let tile = if self.has_columns() {
            self.columns(tile, &line, origin)
        } else {
            self.lines(tile, &line, detail)
        };
        let replay = is_steady.then(|| open_record(kept_at, id, RecordPart::Replay));

        let place = if is_on_server { self.place.clone() } else { ServerRef::Device };
        let start = connect(plans::rematch(self.prefs, place, line.game, line.players, line.you));
        let game = format!("{}, {}", games::title(&line.game.rules), games::summary(line.game));
        let again = icon_button(Tone::Plain, icons::REPEAT, labelled(t!("play-again"), game), start);
        row(6.0)
            .key(id)
            .child(tile.height(self.row_size().y).means(Role::Button, label).on(replay))
            .child(again.when(!is_steady, |it| it.on(None)))
    }

    fn lines(&self, tile: El, line: &Line, detail: String) -> El {
        let is_narrow = self.width < 480.0;
        let width = self.width - CONTROL - SIGN - 40.0 - if is_narrow { 0.0 } else { PLAY + GAP };
        let [title, below] =
            if is_narrow { [38.0, 32.0] } else { [32.0, 18.0] }.map(|it| Vec2::new(width, it));
        let detail = text(detail, 13.0).muted().fit_in(below);
        tile.child(stacked(line.sign.words(&line.title, 15.0).fit_in(title), detail))
            .child((!is_narrow).then(|| icon(icons::PLAY, PLAY, palette::accent())))
    }

    fn columns(&self, tile: El, line: &Line, origin: Option<String>) -> El {
        let cell = |width: f32| column(0.0).width(width).style(|node| node.flex_shrink = 0.0);
        let small = |words: String, width| text(words, 13.0).muted().fit_in(Vec2::new(width, 30.0));
        let plain = |words: String, width| text(words, SMALL).fit_in(Vec2::new(width, 20.0));
        // Six pictures overlap a little, to fit their column.
        let step =
            ((PLAYERS - PORTRAIT) / (line.players.len().max(2) - 1) as f32).min(PORTRAIT + 2.0).floor();
        let portraits = line.players.iter().map(|it| {
            avatar(it, palette::seat(it.seat), PORTRAIT).style(|node| node.margin.right = px(step - PORTRAIT))
        });
        let room = self.width - CONTROL - SIGN - PLAYERS - GAME - WHEN - PLAY - 5.0 * GAP - 30.0;
        let game = [plain(games::title(&line.game.rules), GAME), small(games::summary(line.game), GAME)];
        let when = line.when.clone().map(|it| plain(it, WHEN));
        tile.child(row(0.0).grow().child(line.sign.words(&line.title, BODY).fit_in(Vec2::new(room, 42.0))))
            .child(cell(PLAYERS).child(row(0.0).children(portraits)))
            .child(cell(GAME).children(game))
            .child(cell(WHEN).child(when).child(origin.map(|it| small(it, WHEN))))
            .child(icon(icons::PLAY, PLAY, palette::accent()))
    }
}

fn sign(game: &GameSummary, ending: &Ending) -> Sign {
    let winners: Vec<&Contestant> = ending.lineup.iter().filter(|it| it.winner).collect();
    let has_won = winners.iter().any(|it| it.seat == game.you);
    match winners[..] {
        [] => Sign::Unfinished,
        _ if ending.lineup.len() == 1 => Sign::Solved,
        _ if game.game.is_together() && has_won => Sign::Team,
        _ if game.game.is_together() => Sign::Unfinished,
        [_] if has_won => Sign::Won,
        _ if has_won => Sign::Tied,
        [winner, ..] => Sign::Lost(Portrait::from(winner)),
    }
}
