//! The keyboard's focus: where it starts, and where Tab and the arrows take it.

use bevy::prelude::*;
use flipshift_protocol::Direction;

use super::{Item, Outline};
use crate::platform::Pace;

#[derive(Resource, Clone, Copy, Default)]
pub struct Focus {
    pub entity: Option<Entity>,
    /// The ring shows from the first key until the next click.
    pub visible: bool,
    /// Where on the board the focus last was, to return there, or near a card that has left.
    last_cell: Option<Vec2>,
}

impl Focus {
    pub(super) fn arrive(&mut self, entity: Entity) {
        self.visible |= self.entity != Some(entity);
        self.entity = Some(entity);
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
    items
        .filter_map(|item| Some((item, cost(item)?)))
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(item, _)| item)
}

pub(super) fn tab(world: &mut World, back: bool) {
    let (outline, focus) = (world.resource::<Outline>(), world.resource::<Focus>());
    let board = focus.board_stop(outline).map(|item| item.entity);
    let stops = outline.controls().filter(|item| !item.is_cell() || Some(item.entity) == board);
    let mut stops: Vec<Entity> = stops.map(|item| item.entity).collect();
    if back {
        stops.reverse();
    }
    let next = stops.iter().skip_while(|&&stop| Some(stop) != focus.entity).nth(1).or(stops.first());
    move_to(world, next.copied());
}

pub(super) fn step(world: &mut World, dir: Direction) {
    // Straying sideways costs this much more than going on, which keeps to a row or a column.
    const STRAY_COST: f32 = 4.0;
    let (outline, focus) = (world.resource::<Outline>(), world.resource::<Focus>());
    let Some(current) = outline.get(focus.entity) else { return };
    let (along, from) = (vector(dir), current.rect);
    let cost = |item: &Item| {
        let offset = item.rect.center() - from.center();
        let gap = (offset.abs() - (item.rect.size() + from.size()) / 2.0).max(Vec2::ZERO);
        let ahead = offset.dot(along) > from.size().dot(along.abs()) / 2.0;
        let stray = gap.dot(along.perp().abs()) * STRAY_COST + offset.dot(along.perp()).abs() / STRAY_COST;
        (ahead && (item.is_cell() || !current.is_cell())).then(|| gap.dot(along.abs()) + stray)
    };
    let next = closest(outline.controls(), cost).map(|item| item.entity);
    move_to(world, next);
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

/// Finds the focus a new place when its control has gone.
pub(super) fn keep_on_screen(mut focus: ResMut<Focus>, outline: Res<Outline>, mut pace: ResMut<Pace>) {
    match outline.get(focus.entity).filter(|item| item.is_control()) {
        Some(item) if item.is_cell() => focus.last_cell = Some(item.rect.center()),
        Some(_) => {}
        None => {
            let preferred = outline.controls().find(|item| item.meaning.preferred);
            let next =
                preferred.or(focus.board_stop(&outline)).or(outline.controls().find(|item| !item.is_field()));
            focus.entity = next.map(|item| item.entity);
            if next.is_some() {
                pace.draw_again();
            }
        }
    }
}
