//! The strip above a game: whose turn it is and its buttons, or a banner in their place.

use flipshift_protocol::Expects;
use twemoji_assets::{svg::SvgTwemojiAsset, svg_twemoji_asset};

use super::{layout::Layout, menu};
use crate::{
    board::{self, BoardView, active_seat},
    screens::{
        challenges, history,
        prelude::*,
        room::{self, dismissed, rules},
    },
};

#[derive(SystemParam)]
pub struct Header<'w> {
    board: BoardView<'w>,
    banner: room::Banner<'w>,
    chat: room::chat::ChatView<'w>,
    attempt: Option<challenges::AttemptView<'w>>,
    link: Option<Res<'w, history::GameLink>>,
}

impl Header<'_> {
    /// The header or a banner in its place, and whether that leaves room for the panels.
    pub fn view(&self, layout: &Layout) -> (El, bool) {
        let is_replay = self.board.replay.is_some();
        let Some(mut content) = self.banner.content() else {
            let header = match self.board.replay.as_ref().zip(self.link.as_ref()) {
                Some((replay, link)) => history::replay::header(&self.board, replay, link, layout.header),
                None => self.live(layout.header),
            };
            return (header, true);
        };
        let has_buttons = !content.buttons.is_empty();
        content.buttons.extend(self.chat.opener(Tone::Quiet).filter(|_| has_buttons && !is_replay));
        let (area, takes_panels) = layout.banner(has_buttons);
        let corner = if is_replay { history::replay::close_button() } else { menu_button() };
        let corner = row(0.0).at(layout.header).child(corner);
        let banner = content.view(layout.has_wide_header(), Some(area.height())).at(area);
        (El::default().key("banner").cover().child(corner).child(banner), !takes_panels)
    }

    fn live(&self, area: Rect) -> El {
        let (view, prefs) = (self.board.animator.view(), &self.board.prefs);
        let wide = area.width() >= 480.0;
        let (words, color, sign) = self.status(wide);
        let (symbol, label) =
            if prefs.me.muted { (icons::MUTED, t!("unmute")) } else { (icons::SOUND, t!("mute")) };
        let mute = icon_button(Tone::Quiet, symbol, label, edit(|prefs: &mut Prefs| prefs.me.muted ^= true));
        let mut left =
            vec![Some(menu_button()), dismissed::new_game_button(view), room::seats::watchers(view)];
        let mut right = vec![self.undo(view), self.chat.opener(Tone::Quiet)];
        let count = |side: &[Option<El>]| side.iter().flatten().count() as f32;
        // The menu has the rules too, so a crowded header does without.
        let has_rules = wide || count(&left) + count(&right) <= 2.0;
        if wide || count(&left) > 1.0 {
            right.push(Some(mute));
        } else {
            left.push(Some(mute));
        }
        right.push(
            has_rules.then(|| icon_button(Tone::Quiet, icons::HELP, t!("rules"), dialog::open(rules::view))),
        );
        // Where there is room, both sides are as wide as the fuller one, which keeps the words in the middle.
        let fuller = count(&left).max(count(&right));
        let is_even = wide || fuller <= 2.0;
        let side = |items: Vec<Option<El>>, justify| {
            let width = if is_even { fuller } else { count(&items) } * CONTROL;
            let side = row(0.0).size(Vec2::new(width, CONTROL)).style(|node| node.justify_content = justify);
            items.into_iter().fold(side, El::child)
        };
        let words =
            heading(words, if wide { 30.0 } else { 24.0 }).color(color).centered().fit_height(CONTROL);
        let sign = sign.map(|emoji| picture(Picture::emoji(emoji), Vec2::splat(28.0)));
        row(0.0)
            .at(area)
            .child(side(left, JustifyContent::Start))
            .child(row(6.0).grow().centered().child(sign).child(words))
            .child(side(right, JustifyContent::End))
    }

    fn undo(&self, view: &Snapshot) -> Option<El> {
        let is_offered = view.game.allows_undo() && view.you.is_some() && view.phase == Phase::Playing;
        let undo = || self.board.can_undo().then(board::undo);
        is_offered.then(|| icon_button(Tone::Plain, icons::UNDO, t!("undo"), undo()))
    }

    /// The words and their colour, with a picture that says the same to someone who cannot read.
    fn status(&self, is_wide: bool) -> (String, Color, Option<&'static SvgTwemojiAsset>) {
        let animator = &self.board.animator;
        let view = animator.view();
        if view.looking.is_some() {
            return (t!("look-now"), palette::accent(), Some(svg_twemoji_asset!("👀")));
        }
        let Some((seat, player)) = active_seat(view).and_then(|seat| Some((seat, view.seat(seat)?))) else {
            return (games::title(&view.game.rules), palette::text(), None);
        };
        let slides = view.expects == Some(Expects::Shift) && matches!(view.game.rules, Rules::Shift(_));
        let name = || if is_wide { words::player(&player.name) } else { frame::short_name(&player.name) };
        let words = match (slides, animator.is_you(seat)) {
            (true, _) if self.board.tapped_once().is_some() => t!("tap-again"),
            (true, true) => t!("slide-the-cards"),
            (true, false) => t!("slides", name = name()),
            (false, true) if view.seated().count() == 1 => {
                let count = || match view.game.rules.cards() {
                    Some(_) => t!("turns", turns = view.turns),
                    None => t!("moves", moves = view.turns),
                };
                return (
                    self.attempt.as_ref().and_then(|it| it.status(view)).unwrap_or_else(count),
                    palette::text(),
                    None,
                );
            }
            (false, true) => t!("your-turn"),
            (false, false) => t!("turn-of", name = name()),
        };
        let sign =
            if animator.is_local(seat) { svg_twemoji_asset!("👇") } else { svg_twemoji_asset!("⏳") };
        (words, palette::seat(seat), Some(sign))
    }
}

fn menu_button() -> El {
    icon_button(Tone::Quiet, icons::MENU, t!("menu"), menu::open())
}

/// A bar that shrinks as the turn, or the first look at the cards, runs out.
pub fn clock(animator: &BoardAnimator, area: Rect) -> Option<El> {
    /// In a turn's last seconds the bar changes colour.
    const LATE: f32 = 5.0;
    let (view, left) = (animator.view(), animator.time_left()?.as_secs_f32().ceil());
    let (whole, color) = match view.looking {
        Some(_) => (f32::from(view.game.rules.cards()?.look_seconds?), palette::accent()),
        None => {
            let (whole, seat) = (f32::from(view.game.turn_seconds?), view.turn?);
            (whole, if left <= LATE.min(whole / 2.0) { palette::bad() } else { palette::seat(seat) })
        }
    };
    let share = (left / whole.max(1.0)).clamp(0.001, 1.0);
    let bar = El::default().cover().round(2.0).fill(color).transform(Vec2::ZERO, Vec2::new(share, 1.0), 0.0);
    Some(El::default().at(area).round(2.0).fill(palette::well()).child(bar))
}
