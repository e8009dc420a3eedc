//! Divides the window in a game: a header, the panels, the chat, the pad, a footer, and the rest for the board.

use super::hint;
use crate::{
    board::{self, Geometry},
    screens::{
        prelude::*,
        room::{self, dismissed::DismissedResult},
    },
};

const MARGIN: f32 = 8.0;
const GAP: f32 = 6.0;
const HEADER: f32 = 44.0;
const PAD: f32 = 54.0;
const FOOTER: f32 = 62.0;
/// Its width beside the board, and its least height below it.
const CHAT: Vec2 = Vec2::new(320.0, 150.0);

#[derive(Resource, Default)]
pub struct Layout {
    pub header: Rect,
    /// A panel for each player, in order. In a small window they make way for the chat.
    pub panels: Vec<Rect>,
    pad: Option<Rect>,
    pub chat: Option<Rect>,
    /// It holds the first game's hint, a team's turns, a replay's controls, or the way back to a result.
    pub footer: Option<Rect>,
    pub board: Rect,
    /// Where the middle of the board should be, as far as it has room.
    pub centre: Vec2,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .add_systems(Update, arrange.in_set(FrameStep::Arrange).run_if(resource_exists::<BoardAnimator>));
}

/// The layout ignores whatever the player did not ask for, so that no card moves just as it is tapped.
fn arrange(
    animator: Res<BoardAnimator>,
    viewport: Res<Viewport>,
    prefs: Res<Prefs>,
    replay: Option<Res<Replay>>,
    chat: Res<room::chat::Chat>,
    dismissed: Option<Res<DismissedResult>>,
    mut shape: Local<Viewport>,
    mut layout: ResMut<Layout>,
    mut commands: Commands,
) {
    let view = animator.view();
    let shows_end = dismissed.is_some_and(|it| it.shows_board());
    let parts = Parts {
        players: view.contestants().len(),
        piles: view.game.rules.cards().is_some(),
        pad: board::has_shifts(&view.game.rules) && view.you.is_some() && !shows_end,
        footer: replay.is_some() || shows_end || hint::is_due(&animator, &prefs) || view.game.is_together(),
        chat: chat.is_beside_board && replay.is_none(),
    };
    // A phone's keyboard changes only the height, and must not turn the board.
    let pixels_across = |it: &Viewport| (it.size.x * it.pixel_ratio).round();
    if !parts.chat || pixels_across(&shape) != pixels_across(&viewport) {
        *shape = *viewport;
    }
    *layout = Layout::new(&viewport, parts);
    if let Some(grid) = view.board.as_ref().map(|board| board.grid()) {
        let shape = Viewport { size: shape.size, ..*viewport };
        commands.insert_resource(Geometry::fit(grid, &view.game.rules, layout.board, layout.centre, &shape));
    }
}

/// What there is beside the board.
#[derive(Clone, Copy)]
struct Parts {
    players: usize,
    /// The panels hold the pairs that were won.
    piles: bool,
    pad: bool,
    footer: bool,
    chat: bool,
}

impl Layout {
    fn new(viewport: &Viewport, parts: Parts) -> Self {
        let Parts { players, piles, .. } = parts;
        let mut rest = Rect::from_corners(Vec2::ZERO, viewport.size.floor()).inflate(-MARGIN);
        let header = cut(&mut rest, Vec2::NEG_Y, HEADER);
        let count = players.max(1) as f32;
        let chat_height = (rest.height() * 0.36).clamp(CHAT.y, 2.0 * CHAT.y).floor();
        let (chat_side, thickness) =
            if viewport.is_wide() { (Vec2::X, CHAT.x) } else { (Vec2::Y, chat_height) };
        let chat = parts.chat.then(|| cut(&mut rest, chat_side, thickness));
        let is_cramped =
            parts.chat && if viewport.is_wide() { rest.width() < 560.0 } else { rest.height() < 420.0 };
        let (has_pad, has_footer) =
            (parts.pad && !(is_cramped && rest.height() < 200.0), parts.footer && !is_cramped);
        let middle = rest.center().x;
        let cut_footer =
            |rest: &mut Rect| has_footer.then(|| narrowed(cut(rest, Vec2::Y, FOOTER), 680.0, middle));
        let (mut panels, pad, footer);
        panels = Vec::new();
        if viewport.is_wide() {
            if !is_cramped {
                let side = cut(&mut rest, Vec2::NEG_X, (viewport.size.x * 0.2).clamp(156.0, 250.0).floor());
                let height = ((side.height() + GAP) / count - GAP).min(if piles { 202.0 } else { 92.0 });
                panels = tile(side.min, Vec2::new(side.width(), height), 1, players);
            }
            // The footer is cut first, as an upright pad moves sideways to meet the board.
            footer = cut_footer(&mut rest);
            let strip =
                has_pad.then(|| cut(&mut rest, Vec2::X, if viewport.is_short() { 76.0 } else { 104.0 }));
            pad = strip
                .map(|strip| Rect::from_center_size(strip.center(), strip.size().min(Vec2::splat(330.0))));
        } else {
            let cols = if players == 3 || players > 4 { 3 } else { players.clamp(1, 2) };
            let rows = (count / cols as f32).ceil();
            let has_piles = piles && !parts.chat && viewport.size.y >= 600.0;
            let height = match has_piles {
                _ if rows > 1.0 || is_cramped => 48.0,
                true => (viewport.size.y * 0.14).min(130.0).floor(),
                false => 62.0,
            };
            if !is_cramped || rows == 1.0 && rest.height() > 300.0 {
                let top = cut(&mut rest, Vec2::NEG_Y, rows * (height + GAP) - GAP);
                panels =
                    tile(top.min, Vec2::new((top.width() + GAP) / cols as f32 - GAP, height), cols, players);
            }
            pad = has_pad.then(|| narrowed(cut(&mut rest, Vec2::Y, PAD), 440.0, middle));
            footer = cut_footer(&mut rest);
        }
        let centre = if parts.chat { rest.center() } else { rest.center().with_x(middle) };
        Self { header, panels, chat, pad, footer, board: rest, centre }
    }

    /// Where a banner goes: in the header, beside its first button. In a narrow window, one with
    /// buttons takes the panels' place too, which the flag says.
    pub fn banner(&self, has_buttons: bool) -> (Rect, bool) {
        let mut area = self.header;
        area.min.x += HEADER + GAP;
        let takes_panels = has_buttons && !self.has_wide_header();
        if takes_panels {
            area.max.y = (self.board.min.y - GAP).max(area.min.y + 2.0 * HEADER);
        } else if has_buttons {
            area = Rect { min: area.min - Vec2::Y * 4.0, max: area.max + Vec2::Y * 4.0 };
        }
        (area, takes_panels)
    }

    pub fn has_wide_header(&self) -> bool {
        self.header.width() >= 600.0
    }

    /// An upright pad moves up to the board. One that lies below it stays under the thumbs.
    pub fn pad_beside(&self, board: Rect) -> Option<Rect> {
        let pad = self.pad?;
        let spare = (pad.min.x - board.max.x - 3.0 * MARGIN).max(0.0).floor() * Vec2::X;
        Some(Rect { min: pad.min - spare, max: pad.max - spare })
    }
}

/// Takes a strip, and a gap, off the side of `rest` that `side` points to.
fn cut(rest: &mut Rect, side: Vec2, thickness: f32) -> Rect {
    let (mut strip, axis) = (*rest, side.abs());
    if side == axis {
        strip.min += axis * (rest.size() - thickness);
        rest.max -= axis * (thickness + GAP);
    } else {
        strip.max -= axis * (rest.size() - thickness);
        rest.min += axis * (thickness + GAP);
    }
    strip
}

/// The part of `rect` that is at most `widest`, and as near to `middle` as it can be.
fn narrowed(rect: Rect, widest: f32, middle: f32) -> Rect {
    let width = rect.width().min(widest);
    let left = (middle - width / 2.0).min(rect.max.x - width).max(rect.min.x);
    Rect::new(left, rect.min.y, left + width, rect.max.y)
}

fn tile(origin: Vec2, size: Vec2, cols: usize, count: usize) -> Vec<Rect> {
    let cell = |index: usize| Vec2::new((index % cols) as f32, (index / cols) as f32);
    let corner = |index| (origin + cell(index) * (size + GAP)).floor();
    (0..count).map(|index| Rect::from_corners(corner(index), corner(index) + size.floor())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_overlaps_or_leaves_the_window() {
        let sizes = [(360.0, 640.0), (640.0, 360.0), (340.0, 340.0), (1280.0, 720.0), (768.0, 1024.0)];
        for size in sizes.map(Vec2::from) {
            for (players, chat) in (1..=6).flat_map(|players| [(players, false), (players, true)]) {
                let parts = Parts { players, piles: true, pad: true, footer: true, chat };
                let layout = Layout::new(&Viewport { size, pixel_ratio: 1.0 }, parts);
                assert!(chat || layout.panels.len() == players && layout.pad.and(layout.footer).is_some());
                for (banner, _) in [!chat, false].map(|has_buttons| layout.banner(has_buttons)) {
                    assert!(banner.height() >= HEADER && banner.intersect(layout.board).is_empty(), "{size}");
                }
                let mut parts = layout.panels;
                parts.extend([layout.header, layout.board]);
                parts.extend([layout.pad, layout.footer, layout.chat].into_iter().flatten());
                for (index, part) in parts.iter().enumerate() {
                    let is_inside = part.min.cmpge(Vec2::ZERO).all() && part.max.cmple(size).all();
                    let is_apart = parts[..index].iter().all(|other| other.intersect(*part).is_empty());
                    assert!(!part.is_empty() && is_inside && is_apart, "{size} {part:?}");
                }
            }
        }
    }
}
