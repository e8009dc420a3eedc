//! Where each part of the game screen goes. The board comes first, and the piles get the space that it cannot use.

use super::rects::{GAP, cut, cut_cells, narrowed};
use crate::screens::prelude::*;

const MARGIN: f32 = 8.0;
pub const HEADER: f32 = 44.0;
const PAD: f32 = 54.0;
const PLATE: f32 = 60.0;
const LEAST_PILE: f32 = 28.0;

#[derive(Resource, Default)]
pub struct Layout {
    pub header: Rect,
    /// A panel for each player, in order.
    pub panels: Vec<Panel>,
    pub(super) pad: Option<Rect>,
    pub chat: Option<Rect>,
    /// It holds the first game's hint, a team's turns, a replay's controls, or the way back to a result.
    pub footer: Option<Rect>,
    /// While a result is shown, there is nothing else but the board's area.
    pub result: Option<Rect>,
    pub board: Rect,
    /// Where the middle of the board should be, as far as it has room.
    pub centre: Vec2,
}

#[derive(Clone, Copy)]
pub struct Panel {
    /// It holds the name and the score.
    pub plate: Rect,
    /// The table under the plate, where the won pairs lie if there is room.
    pub pile: Option<Rect>,
}

/// What there is beside the board.
#[derive(Clone, Copy, Debug)]
pub struct Parts {
    pub players: usize,
    /// There are pairs to be won.
    pub piles: bool,
    pub pad: bool,
    pub footer: Option<Footer>,
    pub chat: bool,
    /// The least and the greatest width over height that the board can fill.
    pub shapes: [f32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Footer {
    Hint,
    Team,
    /// Unlike the others, it stays when the chat leaves little room.
    Controls,
}

impl Panel {
    fn new(mut area: Rect, plate_height: f32) -> Self {
        let has_pile = area.height() >= plate_height + GAP + LEAST_PILE;
        let plate = cut(&mut area, Vec2::NEG_Y, plate_height);
        Self { plate, pile: has_pile.then_some(area) }
    }
}

fn columns_for(players: usize) -> usize {
    if players == 3 || players > 4 { 3 } else { players.clamp(1, 2) }
}

/// Takes the lowest panels that still show every score off the top of `rest`.
fn cut_low_panels(rest: &mut Rect, players: usize) -> Vec<Panel> {
    let (cols, height) = (columns_for(players), if players > 3 { 30.0 } else { 40.0 });
    cut_cells(rest, height, cols, players).into_iter().map(|area| Panel::new(area, height)).collect()
}

fn inside_margins(viewport: &Viewport) -> Rect {
    Rect::from_corners(Vec2::ZERO, viewport.size.floor()).inflate(-MARGIN)
}

impl Layout {
    pub fn new(viewport: &Viewport, parts: Parts) -> Self {
        let parts = Parts { players: parts.players.max(1), ..parts };
        let mut board = inside_margins(viewport);
        let header = cut(&mut board, Vec2::NEG_Y, HEADER);
        let mut layout = Self { header, board, ..default() };
        if viewport.is_landscape() {
            layout.divide_sideways(parts, viewport.is_short());
        } else {
            layout.divide_upright(parts);
        }
        let middle = layout.board.center();
        layout.centre = if parts.chat { middle } else { middle.with_x(header.center().x) };
        layout
    }

    /// The result stands beside the cards, or below them.
    pub fn of_result(viewport: &Viewport, players: usize, is_attempt: bool) -> Self {
        let mut board = inside_margins(viewport);
        let result = if viewport.is_landscape() {
            let air = if viewport.is_short() { 0.0 } else { 20.0 };
            board = narrowed(board.inflate(-air), 1160.0, board.center().x);
            let result = cut(&mut board, Vec2::X, (viewport.size.x * 0.4).clamp(324.0, 420.0).floor());
            board.max.x -= air;
            result
        } else {
            let rows = if players > 1 { players as f32 } else { 0.0 };
            let wanted = if is_attempt { 380.0 } else { 276.0 + 48.0 * rows };
            let height = wanted.min(board.height() * 0.72).floor();
            narrowed(cut(&mut board, Vec2::Y, height), frame::NARROW, viewport.size.x / 2.0)
        };
        Self { result: Some(result), board, centre: board.center(), ..default() }
    }

    /// The panels stand at the left of the board, or at both sides where there is room.
    fn divide_sideways(&mut self, parts: Parts, is_short: bool) {
        const ROOMY_SIDE: f32 = 180.0;
        let (Parts { players, piles, .. }, rest) = (parts, &mut self.board);
        self.chat = parts.chat.then(|| cut(rest, Vec2::X, if is_short { 290.0 } else { 320.0 }));
        let is_cramped = parts.chat && rest.width() < 560.0;
        // Height is what a low window lacks, so there the hint goes under the panels.
        let has_side_hint = parts.footer == Some(Footer::Hint) && is_short && players <= 3 && !is_cramped;
        let has_footer =
            parts.footer.is_some_and(|it| it == Footer::Controls || !is_cramped) && !has_side_hint;
        let (footer, pad) = if is_short { (52.0, 76.0) } else { (62.0, 104.0) };

        if let Some(chat) = self.chat.as_mut().filter(|_| is_cramped) {
            self.panels = cut_low_panels(chat, players);
        } else {
            let height = rest.height() - if has_footer { footer + GAP } else { 0.0 };
            let wanted =
                height * parts.shapes[0].midpoint(parts.shapes[1]) + if parts.pad { pad + GAP } else { 0.0 };
            let wanted = if has_footer { wanted.max(340.0) } else { wanted };
            let half = (rest.width() - wanted) / 2.0 - GAP;
            // A phone's pad belongs at the edge, under the thumb.
            let has_both = players > 1 && half >= ROOMY_SIDE && !has_side_hint && !(parts.pad && is_short);
            let per_side = if has_both { players.div_ceil(2) } else { players };
            let least = if has_side_hint || rest.height() < 100.0 * per_side as f32 { 200.0 } else { 164.0 };
            let width = if half >= ROOMY_SIDE { half } else { 2.0 * half + GAP }.clamp(least, 260.0).floor();
            *rest = narrowed(*rest, wanted + 2.0 * (width + 5.0 * GAP), rest.center().x);

            let mut left = cut(rest, Vec2::NEG_X, width);
            self.footer = has_side_hint.then(|| cut(&mut left, Vec2::Y, 136.0));
            let share = ((left.height() + GAP) / per_side as f32 - GAP).floor();
            let plate = match share {
                _ if !is_short && share >= if piles { 260.0 } else { 140.0 } => 140.0,
                _ if !is_short && share >= 150.0 => 76.0,
                _ if piles && share >= 86.0 => PLATE.min(share - GAP - LEAST_PILE),
                _ => PLATE.min(share),
            };
            let height = if piles && share >= plate + GAP + LEAST_PILE { share } else { plate };
            let mut areas = cut_cells(&mut left, height, 1, per_side);
            if has_both {
                areas.extend(cut_cells(&mut cut(rest, Vec2::X, width), height, 1, players - per_side));
            }
            self.panels = areas.into_iter().map(|area| Panel::new(area, plate)).collect();
        }
        // The footer is cut first, as an upright pad moves sideways to meet the board.
        if has_footer {
            let middle = if parts.chat { rest.center().x } else { self.header.center().x };
            self.footer = Some(narrowed(cut(rest, Vec2::Y, footer), 680.0, middle));
        }
        let strip = parts.pad.then(|| cut(rest, Vec2::X, pad));
        self.pad = strip.map(|it| Rect::from_center_size(it.center(), it.size().min(Vec2::splat(330.0))));
    }

    /// The panels stand above the board.
    fn divide_upright(&mut self, parts: Parts) {
        let (players, rest) = (parts.players, &mut self.board);
        let (middle, chat_height) = (rest.center().x, (rest.height() * 0.36).clamp(150.0, 300.0).floor());
        self.chat = parts.chat.then(|| cut(rest, Vec2::Y, chat_height));
        let is_cramped = parts.chat && rest.height() < 420.0;
        // So little is left only above a phone's keyboard.
        let is_typing = parts.chat && rest.height() < 240.0;
        let has_footer = parts.footer.is_some_and(|it| it == Footer::Controls || !is_cramped);
        self.pad = (parts.pad && !is_typing).then(|| narrowed(cut(rest, Vec2::Y, PAD), 440.0, middle));
        self.footer = (has_footer && !is_typing).then(|| narrowed(cut(rest, Vec2::Y, 62.0), 680.0, middle));
        if is_cramped || rest.height() < 300.0 {
            self.panels = cut_low_panels(rest, players);
            return;
        }
        let cols = columns_for(players);
        let (rows, plate) = (players.div_ceil(cols) as f32, if rest.width() >= 600.0 { 76.0 } else { PLATE });
        let spare = (rest.height() - rest.width() / parts.shapes[1]) / rows - plate - 2.0 * GAP;
        // One row of piles is worth slightly smaller cards.
        let pile =
            if rows == 1.0 && rest.height() >= 500.0 { spare.max(36.0) } else { spare }.min(120.0).floor();
        let height = if parts.piles && pile >= LEAST_PILE { plate + GAP + pile } else { plate };
        self.panels =
            cut_cells(rest, height, cols, players).into_iter().map(|it| Panel::new(it, plate)).collect();
    }

    /// The bar of the clock lies in the gap under the header, where it crosses nothing and nothing hides it.
    pub fn clock(&self) -> Rect {
        Rect::new(self.header.min.x, self.header.max.y, self.header.max.x, self.header.max.y + 3.0)
    }

    /// Where a banner goes: in the header, beside its first button. In a narrow window, one with
    /// buttons takes the panels' place too, which the flag says.
    pub fn banner(&self, has_buttons: bool) -> (Rect, bool) {
        let mut area = self.header;
        area.min.x += HEADER + GAP;
        let takes_panels = has_buttons && !self.has_wide_header();
        if takes_panels {
            area.max.y = area.min.y + (self.board.min.y - GAP - area.min.y).clamp(2.0 * HEADER, 3.0 * HEADER);
        } else if has_buttons {
            area.min.y -= GAP;
        }
        (area, takes_panels)
    }

    pub fn has_wide_header(&self) -> bool {
        self.header.width() >= 560.0
    }

    /// An upright pad moves up to the board. One that lies below it stays under the thumbs.
    pub fn pad_beside(&self, board: Rect) -> Option<Rect> {
        let pad = self.pad?;
        let spare = (pad.min.x - board.max.x - 3.0 * MARGIN).max(0.0).floor() * Vec2::X;
        Some(Rect { min: pad.min - spare, max: pad.max - spare })
    }
}
