//! The keyboard's focus: where it starts, and where Tab and the arrows take it.

use bevy::prelude::*;
use flipshift_protocol::Direction;

use super::{Action, Item, Outline, action};
use crate::platform::FramePacer;

#[derive(Resource, Clone, Copy, Default)]
pub struct Focus {
    pub entity: Option<Entity>,
    /// The focus ring shows from the first key press until the next click.
    pub visible: bool,
    /// Where on the board the focus last was, so that it can return there or nearby.
    last_cell: Option<Vec2>,
    /// The control that had the focus in the last frame, if it was enabled.
    last_enabled: Option<Entity>,
}

impl Focus {
    pub(super) fn arrive(&mut self, entity: Entity) {
        self.visible |= self.entity != Some(entity);
        self.entity = Some(entity);
    }

    /// The action that focuses the field with this label, if it is on screen.
    pub fn on_field(label: String) -> Action {
        action(move |outline: Res<Outline>, mut focus: ResMut<Self>| {
            let found = outline.controls().find(|item| outline.has_key(Some(item.entity), &label));
            focus.entity = found.map(|item| item.entity).or(focus.entity);
        })
    }

    /// The one cell that stands for the board when tabbing.
    pub fn board_stop<'a>(&self, outline: &'a Outline) -> Option<&'a Item> {
        let from = self.last_cell.unwrap_or(Vec2::ZERO);
        let cells = outline.controls().filter(|item| item.is_cell());
        let current = outline.get(self.entity).filter(|item| item.is_cell());
        current.or_else(|| closest(cells, |item| Some(item.rect.center().distance(from))))
    }
}

pub fn vector(dir: Direction) -> Vec2 {
    match dir {
        Direction::Left => Vec2::NEG_X,
        Direction::Right => Vec2::X,
        Direction::Up => Vec2::NEG_Y,
        Direction::Down => Vec2::Y,
    }
}

fn closest<'a>(
    items: impl Iterator<Item = &'a Item>,
    cost: impl Fn(&Item) -> Option<f32>,
) -> Option<&'a Item> {
    let costs = items.filter_map(|item| Some((item, cost(item)?)));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(item, _)| item)
}

pub(super) fn tab(world: &mut World, back: bool) {
    let (outline, focus) = (world.resource::<Outline>(), world.resource::<Focus>());
    let board = focus.board_stop(outline).map(|item| item.entity);
    let stops = outline.controls().filter(|item| !item.is_cell() || Some(item.entity) == board);
    let stops = stops.filter(|item| !item.meaning.skips_tab || Some(item.entity) == focus.entity);
    let mut stops: Vec<Entity> = stops.map(|item| item.entity).collect();
    if back {
        stops.reverse();
    }
    let next = stops.iter().skip_while(|&&stop| Some(stop) != focus.entity).nth(1).or(stops.first());
    move_to(world, next.copied());
}

pub(super) fn step(world: &mut World, dir: Direction) {
    let (outline, focus) = (world.resource::<Outline>(), world.resource::<Focus>());
    let Some(current) = outline.get(focus.entity) else { return };
    let cost = |item: &Item| match (current.is_cell(), item.is_cell()) {
        (true, true) => cost_on_board(current.rect, item.rect, dir),
        (true, false) => None,
        (false, _) => cost_of_step(current.rect, item.rect, dir),
    };
    let next = closest(outline.controls(), cost).map(|item| item.entity);
    move_to(world, next);
}

/// Returns `None` unless `to` lies in that direction.
fn cost_of_step(from: Rect, to: Rect, dir: Direction) -> Option<f32> {
    // Straying sideways costs this much more than going on, which keeps to a row or a column.
    const STRAY_COST: f32 = 4.0;
    let (along, offset) = (vector(dir), to.center() - from.center());
    let gap = (offset.abs() - (to.size() + from.size()) / 2.0).max(Vec2::ZERO);
    let ahead = offset.dot(along) > from.size().dot(along.abs()) / 2.0;
    let stray = gap.dot(along.perp().abs()) * STRAY_COST + offset.dot(along.perp()).abs() / STRAY_COST;
    ahead.then(|| gap.dot(along.abs()) + stray)
}

/// Prefers the nearest row, so that the arrows reach every card whatever gaps the matches leave.
fn cost_on_board(from: Rect, to: Rect, dir: Direction) -> Option<f32> {
    const ROW_COST: f32 = 100_000.0;
    let rows = ((to.center().y - from.center().y).abs() / from.height()).round();
    Some(cost_of_step(from, to, dir)? + rows * ROW_COST)
}

/// The first key only shows where the focus is, unless the player is typing there.
fn move_to(world: &mut World, next: Option<Entity>) {
    let typing =
        world.resource::<Outline>().get(world.resource::<Focus>().entity).is_some_and(Item::is_field);
    let mut focus = world.resource_mut::<Focus>();
    if std::mem::replace(&mut focus.visible, true) || typing {
        focus.entity = next.or(focus.entity);
    }
}

/// Moves the focus when its control has disappeared, or has been disabled on a screen with a board.
pub(super) fn keep_on_screen(mut focus: ResMut<Focus>, outline: Res<Outline>, mut pacer: ResMut<FramePacer>) {
    let current = outline.get(focus.entity).filter(|item| item.is_control());
    let enabled = current.filter(|item| item.is_enabled()).map(|item| item.entity);
    let was_enabled = std::mem::replace(&mut focus.last_enabled, enabled) == focus.entity;
    match current {
        Some(item) if item.is_cell() => focus.last_cell = Some(item.rect.center()),
        Some(_) if was_enabled && enabled.is_none() => {
            focus.entity = focus.board_stop(&outline).map(|item| item.entity).or(focus.entity);
            pacer.draw_again();
        }
        Some(_) => {}
        None => {
            let preferred = outline.controls().find(|item| item.meaning.preferred);
            let next =
                preferred.or(focus.board_stop(&outline)).or(outline.controls().find(|item| !item.is_field()));
            focus.entity = next.map(|item| item.entity);
            if next.is_some() {
                pacer.draw_again();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arrows_reach_every_card_whichever_are_left() {
        let place = |cell: usize| {
            let centre = Vec2::new((cell % 4) as f32 * 108.0, (cell / 4) as f32 * 133.0);
            Rect::from_center_size(centre, Vec2::new(100.0, 125.0))
        };
        for left in 1..1_u16 << 12 {
            let cards: Vec<usize> = (0..12).filter(|cell| left >> cell & 1 == 1).collect();
            let step = |from, dir| {
                let cost = |&to: &usize| Some((to, cost_on_board(place(from), place(to), dir)?));
                cards.iter().filter_map(cost).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(to, _)| to)
            };
            for &start in &cards {
                let (mut reached, mut waiting) = (0_u16, vec![start]);
                while let Some(card) = waiting.pop() {
                    reached |= 1 << card;
                    let ways = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];
                    let next = ways.into_iter().filter_map(|dir| step(card, dir));
                    waiting.extend(next.filter(|to| reached >> to & 1 == 0));
                }
                assert_eq!(reached, left, "from {start} among {cards:?}");
            }
        }
    }
}
