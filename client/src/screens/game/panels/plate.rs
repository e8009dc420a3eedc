//! The plate with a player's picture, name, state and score, in the form that suits its size.

use flipshift_protocol::{Contestant, Seat};

use super::marks;
use crate::{screens::prelude::*, theme::Portrait, words::matches};

const PADDING: f32 = 8.0;
const GAP: f32 = 6.0;
/// A state has no room in less width than this. Its panel's label still has it.
const LEAST_STATE: f32 = 44.0;

pub struct Plate<'a> {
    pub view: &'a Snapshot,
    pub player: &'a Contestant,
    pub seat: &'a Seat,
    /// The names on all the plates.
    pub names: &'a [String],
    pub is_lit: bool,
    pub state: &'a str,
    /// The state is something that must not be missed, such as the time left.
    pub is_pressing: bool,
    pub score_scale: f32,
    /// Draws the won pairs in an area of this size, if they have no place on the table.
    pub pairs: Option<&'a dyn Fn(Vec2) -> El>,
}

impl Plate<'_> {
    pub fn view(&self, size: Vec2) -> El {
        let plate = match size {
            Vec2 { y: 130.0.., .. } => self.tall(size),
            Vec2 { x: ..200.0, y: 56.0.. } => self.narrow(size),
            Vec2 { x: 130.0.., y: 38.0.. } => self.wide(size),
            _ => self.low(size),
        };
        let fill = if self.is_lit { palette::seat(self.player.seat) } else { palette::surface() };
        plate.size(size).round(14.0_f32.min(size.y / 3.0)).fill(fill)
    }

    /// A large picture and score, over the name.
    fn tall(&self, size: Vec2) -> El {
        let width = size.x - 2.0 * PADDING;
        let (score, _) = self.score(46.0, width - 76.0 - self.badge_width());
        let line = |height: f32, content: Option<El>| row(0.0).centered().height(height).child(content);
        column(0.0)
            .centered()
            .child(row(12.0).height(70.0).child(self.avatar(64.0)).child(self.badge()).child(score))
            .child(line(30.0, Some(self.name(20.0, Vec2::new(width, 30.0)).centered())))
            .child(self.state(14.0, Vec2::new(width, 26.0)).map(|it| line(26.0, Some(it.centered()))))
    }

    /// The name has the whole first line, and the score ends the second.
    fn narrow(&self, size: Vec2) -> El {
        let avatar = (size.x >= 150.0 + self.badge_width()).then_some(36.0);
        let width = size.x - 2.0 * PADDING - self.badge_width() - avatar.map_or(0.0, |side| side + GAP);
        let largest = if matches::goal(self.view).is_some() { 17.0 } else { 24.0 };
        let (score, score_width) = self.score(largest, width * 0.5);
        let second = self.second_line(Vec2::new(width - score_width - 4.0, 27.0));
        let lines = column(0.0)
            .width(width)
            .child(row(0.0).height(26.0).child(self.name(15.0, Vec2::new(width, 26.0))))
            .child(row(0.0).height(29.0).child(row(0.0).grow().child(second)).child(score));
        self.frame(avatar).child(lines).child(self.badge())
    }

    /// The name is over the state, with the score beside both.
    fn wide(&self, size: Vec2) -> El {
        let avatar = (size.x >= 190.0).then_some((size.y - 16.0).clamp(28.0, 48.0));
        let (score, score_width) = self.score(if size.y >= 56.0 { 32.0 } else { 22.0 }, size.x * 0.27);
        let taken = 2.0 * PADDING + self.badge_width() + avatar.map_or(0.0, |side| side + GAP);
        let (width, height) = (size.x - taken - score_width - GAP, (size.y * 0.5).max(24.0).floor());
        let second = self.second_line(Vec2::new(width, (size.y - height - 1.0).min(28.0)));
        let name = self.name(if size.y >= 70.0 { 18.0 } else { 15.0 }, Vec2::new(width, height));
        let lines =
            column(0.0).width(width).child(name).child(second.filter(|_| size.y >= 50.0 || self.is_pressing));
        self.frame(avatar).child(lines).child(self.badge()).child(score)
    }

    /// The picture and the score, with the name between them if it fits.
    fn low(&self, size: Vec2) -> El {
        let side = size.y - 6.0;
        let (score, score_width) = self.number(20.0, (size.x - side) * 0.5);
        let room = Vec2::new(size.x - side - score_width - 3.0 * GAP - 2.0, size.y - 4.0);
        let name = (room.x >= 62.0).then(|| row(0.0).width(room.x).child(self.name(14.0, room)));
        row(GAP).centered().child(self.avatar(side)).child(name).child(score)
    }

    /// Without a picture, a rim shows the seat's colour.
    fn frame(&self, avatar: Option<f32>) -> El {
        let rim = || El::default().cover().round(14.0).border(1.5, palette::seat(self.player.seat));
        let rim = avatar.is_none().then(|| rim().style(|node| (node.left, node.top) = (px(0), px(0))));
        row(GAP).pad(PADDING, 0.0).child(rim).child(avatar.map(|side| self.avatar(side)))
    }

    fn ink(&self, unlit: Color) -> Color {
        if self.is_lit { palette::on_accent() } else { unlit }
    }

    fn avatar(&self, side: f32) -> El {
        let portrait = if self.player.left { Portrait::from(self.player) } else { Portrait::from(self.seat) };
        avatar(portrait, self.ink(palette::seat(self.player.seat)), side)
    }

    fn name(&self, size: f32, room: Vec2) -> El {
        let name = text(words::player(&self.seat.name), size).bold().color(self.ink(palette::text()));
        name.fit_name(room, self.names)
    }

    fn state(&self, size: f32, room: Vec2) -> Option<El> {
        let color = self.ink(if self.seat.online { palette::muted() } else { palette::bad() });
        let line = || text(self.state, size).when(self.is_lit, El::bold).color(color).fit_in(room);
        (!self.state.is_empty() && room.x >= LEAST_STATE).then(line)
    }

    fn second_line(&self, room: Vec2) -> Option<El> {
        let pairs = self.pairs.filter(|_| !self.is_pressing && room.x >= 36.0);
        pairs.map(|pairs| pairs(room.with_y(room.y - 2.0))).or_else(|| self.state(13.0, room))
    }

    /// The score alone, at most `width` wide if that leaves it readable, and its width.
    fn number(&self, largest: f32, width: f32) -> (El, f32) {
        let score = self.seat.score.to_string();
        let size = (width / fonts::width(&score, Weight::Bold, 1.0)).clamp(12.0, largest).floor();
        let width = fonts::width(&score, Weight::Bold, size).max(size * 0.9).ceil();
        let number = text(score, size).bold().color(self.ink(palette::seat(self.player.seat))).one_line();
        let number =
            row(0.0).centered().style(|node| (node.width, node.flex_shrink) = (px(width), 0.0)).child(number);
        (number.transform(Vec2::ZERO, Vec2::splat(self.score_scale), 0.0), width)
    }

    /// The score over the wins in the match, and their width.
    fn score(&self, largest: f32, width: f32) -> (El, f32) {
        let ((number, width), goal) = (self.number(largest, width), matches::goal(self.view));
        let pips = |goal| marks::pips(self.seat.match_wins, goal, self.ink(palette::seat(self.player.seat)));
        let score =
            column(0.0).centered().style(|node| node.flex_shrink = 0.0).child(number).child(goal.map(pips));
        (score, width.max(goal.map_or(0.0, marks::pips_width)))
    }

    fn badge(&self) -> Option<El> {
        let head_start = self.view.game.head_start.filter(|it| it.seat == self.player.seat)?;
        Some(marks::badge(head_start.score, self.ink(palette::muted())))
    }

    fn badge_width(&self) -> f32 {
        let head_start = self.view.game.head_start.filter(|it| it.seat == self.player.seat);
        head_start.map_or(0.0, |it| marks::badge_width(it.score) + GAP)
    }
}
