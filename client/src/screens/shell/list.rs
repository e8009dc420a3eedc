//! A list or a grid of any length, of which only the rows near the view are built.

use std::{
    hash::{BuildHasher, Hash},
    ops::Range,
    sync::Arc,
    time::Duration,
};

use bevy::{ecs::system::SystemParam, platform::hash::FixedHasher, prelude::*};

use super::{AddScreen, Home};
use crate::{
    platform::{FramePacer, now},
    ui::{Action, El, InSight, Role, tracked},
};

/// A list of no more items than this is built whole.
const SHORT: usize = 24;
/// How far past the view rows are built, so that they are there before a scroll or the focus reaches them.
const AHEAD: f32 = 240.0;
/// The height that is taken to be in sight before the first layout.
const FIRST_VIEW: f32 = 720.0;

/// How long a person needs to notice that a row has changed, and hold back a tap.
const REACTION_TIME: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    app.init_resource::<Occupants>().screen::<Home>().on_enter(|mut commands: Commands| {
        commands.insert_resource(InSight::default());
        commands.insert_resource(Occupants::default());
    });
}

/// Equal cells, in a scrolling area that may hold other things too.
pub struct List {
    name: u64,
    count: usize,
    columns: usize,
    /// The size of each item.
    pub cell: Vec2,
    gap: f32,
    in_sight: Range<f32>,
}

impl List {
    /// A list that is shown again under the same `name` is scrolled to where it was, until Home is visited.
    pub fn new(in_sight: &InSight, name: impl Hash, count: usize, row: Vec2) -> Self {
        let name = FixedHasher.hash_one(name);
        let in_sight = in_sight.span(name).unwrap_or(0.0..FIRST_VIEW);
        Self { name, count, columns: 1, cell: row, gap: 6.0, in_sight }
    }

    /// Divides each row into as many cells as are at least this wide, with `gap` between all cells.
    pub fn grid(self, narrowest: f32, gap: f32) -> Self {
        let columns = (((self.cell.x + gap) / (narrowest + gap)) as usize).max(1);
        let cell = self.cell.with_x(((self.cell.x + gap) / columns as f32 - gap).floor());
        Self { columns, cell, gap, ..self }
    }

    fn pitch(&self) -> Vec2 {
        self.cell + self.gap
    }

    /// The items that are built.
    pub fn near(&self) -> Range<usize> {
        if self.count <= SHORT {
            return 0..self.count;
        }
        let (rows, pitch) = (self.count.div_ceil(self.columns), self.pitch().y);
        // A row at each end is always built, so that the focus can enter a list that is out of sight.
        let first = (((self.in_sight.start - AHEAD) / pitch) as usize).saturating_sub(1).min(rows - 1);
        let last = (((self.in_sight.end + AHEAD) / pitch) as usize + 1).clamp(first, rows - 1);
        first * self.columns..((last + 1) * self.columns).min(self.count)
    }

    /// Whether an edge of the view runs through an item, more than `margin` from its top and its bottom.
    pub fn is_cut(&self, index: usize, margin: f32) -> bool {
        let top = (index / self.columns) as f32 * self.pitch().y;
        let is_inside = |edge: f32| top + margin < edge && edge < top + self.cell.y - margin;
        is_inside(self.in_sight.start) || is_inside(self.in_sight.end)
    }

    /// The action that scrolls an item to the top of the view, or as near to that as it goes.
    pub fn scroll_to(&self, index: usize) -> Action {
        let (name, by) = (self.name, (index / self.columns) as f32 * self.pitch().y - self.in_sight.start);
        Arc::new(move |world| InSight::scroll(world, name, by))
    }

    /// `item` gives the element for an index, with a key that stays the same if the item moves.
    pub fn view(&self, item: &mut dyn FnMut(usize) -> El) -> El {
        let (near, rows) = (self.near(), self.count.div_ceil(self.columns));
        let place = |index: usize| {
            let corner =
                Vec2::new((index % self.columns) as f32, (index / self.columns) as f32) * self.pitch();
            Rect::from_corners(corner, corner + self.cell)
        };
        // A screen reader does not scroll, and the keyboard scrolls only to a control. These buttons stand just
        // out of sight for them, and turn a page.
        let (name, page) = (self.name, self.in_sight.end - self.in_sight.start);
        let turn = |index, label: String, by: f32| {
            let button = El::default().key((name, by > 0.0)).at(place(index)).means(Role::Button, label);
            button.on(Some(Arc::new(move |world: &mut World| InSight::scroll(world, name, by)) as _))
        };
        let size = Vec2::new(self.columns as f32, rows as f32) * self.pitch() - self.gap;
        tracked(name)
            .size(size.max(Vec2::ZERO))
            .child(near.start.checked_sub(1).map(|index| turn(index, t!("rows-earlier"), -page)))
            .children(near.clone().map(|index| item(index).at(place(index))))
            .child((near.end < self.count).then(|| turn(near.end, t!("rows-later"), page)))
    }
}

/// The key of the item that each place of a list last had, and from when that item takes input.
#[derive(Resource, Default)]
struct Occupants {
    list: u64,
    places: Vec<Option<(u64, Duration)>>,
}

/// For a screen's one list whose order can change by itself.
#[derive(SystemParam)]
pub struct LiveList<'w> {
    pub in_sight: Res<'w, InSight>,
    occupants: ResMut<'w, Occupants>,
    pacer: ResMut<'w, FramePacer>,
}

impl LiveList<'_> {
    pub fn list(&self, name: impl Hash, count: usize, row: Vec2) -> List {
        List::new(&self.in_sight, name, count, row)
    }

    /// Whether the item with this `key` may take input. It may not if it has just taken another's place.
    pub fn is_steady(&mut self, list: &List, index: usize, key: impl Hash) -> bool {
        let (key, Occupants { list: last, places }) = (FixedHasher.hash_one(key), &mut *self.occupants);
        if std::mem::replace(last, list.name) != list.name {
            places.clear();
        }
        places.resize(list.count, None);
        let (occupant, from) = places[index].get_or_insert((key, Duration::ZERO));
        if std::mem::replace(occupant, key) != key {
            *from = now() + REACTION_TIME;
        }
        let is_steady = *from <= now();
        if !is_steady {
            self.pacer.draw_at(*from);
        }
        is_steady
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_that_is_in_sight_is_built_and_a_longer_list_builds_no_more() {
        for (count, narrowest) in [(25, 600.0), (1000, 600.0), (1001, 190.0), (100_000, 190.0)] {
            for top in (-2000..70_000).step_by(97).map(|it| it as f32) {
                let list = List::new(&default(), (), count, Vec2::new(600.0, 54.0)).grid(narrowest, 6.0);
                let list = List { in_sight: top..top + 600.0, ..list };
                let near = list.near();
                assert!(!near.is_empty() && near.end <= count && near.len() <= 21 * list.columns, "{near:?}");
                for y in [top, top + 600.0].into_iter().filter(|&y| y >= 0.0) {
                    let index = (y / 60.0) as usize * list.columns;
                    assert!(index >= count || near.contains(&index), "{index} is not in {near:?}");
                }
            }
        }
    }
}
