//! Borrows the lower edge of a scrolling area, in such a way that nothing in it or around it moves.

use bevy::prelude::*;

use crate::ui::{Outline, node_area::visible_rect};

/// The space above and below what stands in the strip.
const GAP: f32 = 4.0;

pub struct Strip {
    /// The index of the size that it was made for, and the place for that.
    pub size: usize,
    pub rect: Rect,
    area: Entity,
    content: Entity,
    /// The content's least height, before and since.
    min_heights: [Val; 2],
}

impl Strip {
    /// Takes a strip for the first of `sizes` that leaves half of some area.
    pub fn take(world: &mut World, sizes: &[Vec2]) -> Option<Self> {
        let areas = &world.resource::<Outline>().scrollers;
        let (size, area, whole) = sizes.iter().enumerate().find_map(|(index, size)| {
            let has_room = |whole: Rect| size.x <= whole.width() + 1.0 && size.y <= whole.height() / 2.0;
            areas.iter().map(|&area| (index, area, visible_rect(world, area))).rfind(|it| has_room(it.2))
        })?;
        let (content, height) = (*world.get::<Children>(area)?.first()?, sizes[size].y + 2.0 * GAP);
        // Content that is centred in its area would otherwise follow the area's middle.
        let least = px(whole.height());
        let min_heights = [std::mem::replace(&mut world.get_mut::<Node>(content)?.min_height, least), least];
        let mut node = world.get_mut::<Node>(area)?;
        (node.max_height, node.margin.bottom) = (px(whole.height() - height), px(height));
        let middle = Vec2::new(whole.center().x, whole.max.y - height / 2.0);
        Some(Self { size, rect: Rect::from_center_size(middle, sizes[size]), area, content, min_heights })
    }

    pub fn exists(&self, world: &World) -> bool {
        world.resource::<Outline>().scrollers.contains(&self.area)
    }

    pub fn give_back(self, world: &mut World) {
        let [before, since] = self.min_heights;
        if let Some(mut node) = world.get_mut::<Node>(self.content).filter(|node| node.min_height == since) {
            node.min_height = before;
        }
        if let Some(mut node) = world.get_mut::<Node>(self.area) {
            (node.max_height, node.margin.bottom) = (Val::Auto, Val::ZERO);
        }
    }
}
