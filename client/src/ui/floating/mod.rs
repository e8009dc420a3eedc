//! Finds a place for what floats over the screens, where it covers no text, control or card.
//!
//! Nothing moves to make room. If no place is free, a scrolling area gives up its lower edge, and what was there
//! can be scrolled into sight.

mod search;
mod strip;

use bevy::prelude::*;
use search::Obstacle;
use strip::Strip;

use super::{
    Measured, Measuring, Outline, Role, Viewport,
    node_area::{in_drawing_order, visible_rect},
};
use crate::platform::{FramePacer, pictures::TextureNode};

/// Something that had to give way this often is probably on a list that is being scrolled.
const MOST_MOVES: u32 = 2;

#[derive(Resource, Default)]
pub struct Floats {
    pub banner: Float,
    /// It gives way to the banner.
    pub toast: Float,
}

#[derive(Default)]
pub struct Float {
    sizes: Vec<Vec2>,
    place: Option<Place>,
    strip: Option<Strip>,
    moves: u32,
}

#[derive(Clone, Copy)]
struct Place {
    size: usize,
    rect: Rect,
    /// How much it hid in its first layout.
    harm: Option<f32>,
    window: Vec2,
}

impl Float {
    /// Asks for a place of one of these sizes, of which the first is best. With none, it gives its place up.
    pub fn ask(&mut self, sizes: &[Vec2]) {
        if self.sizes != sizes {
            (self.sizes, self.place, self.moves) = (sizes.to_vec(), None, 0);
        }
    }

    /// The index of the size that was chosen, and where it goes. That is known a frame after it was asked for.
    pub fn place(&self) -> Option<(usize, Rect)> {
        self.place.map(|place| (place.size, place.rect))
    }

    fn is_idle(&self) -> bool {
        self.sizes.is_empty() && self.strip.is_none()
    }

    /// Whether it has a place, or needs none. A place is kept until something comes under it.
    fn is_settled(&mut self, world: &World, obstacles: &[Obstacle]) -> bool {
        self.is_idle()
            || self.place.as_mut().is_some_and(|place| {
                let harm = search::harm(place.rect, obstacles);
                place.window == world.resource::<Viewport>().size
                    && harm <= *place.harm.get_or_insert(harm)
                    && self.strip.as_ref().is_none_or(|strip| strip.exists(world))
            })
    }

    /// Returns whether it had a strip, without which the screen must be laid out again.
    fn leave_strip(&mut self, world: &mut World) -> bool {
        let Some(strip) = self.strip.take() else { return false };
        strip.give_back(world);
        self.place = None;
        true
    }

    fn settle(&mut self, world: &mut World, obstacles: &[Obstacle]) {
        let window = world.resource::<Viewport>().size;
        let all: Vec<_> = obstacles.iter().copied().chain(scenery(world)).collect();
        let Some((mut size, mut rect)) = search::best(&self.sizes, window, &all) else { return };
        self.moves += u32::from(self.place.is_some_and(|last| last.window == window && last.rect != rect));
        if (self.moves > MOST_MOVES || search::hides_an_item(rect, obstacles))
            && let Some(taken) = Strip::take(world, &self.sizes)
        {
            (size, rect, self.strip) = (taken.size, taken.rect, Some(taken));
        }
        let harm = self.strip.is_none().then(|| search::harm(rect, obstacles));
        self.place = Some(Place { size, rect, harm, window });
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_needed = |floats: Res<Floats>| !(floats.banner.is_idle() && floats.toast.is_idle());
    app.init_resource::<Floats>()
        .add_systems(PostUpdate, arrange.after(Measuring).before(Measured).run_if(is_needed));
}

/// Settles one thing in a frame, since the next needs the layout that follows.
fn arrange(world: &mut World) {
    let mut floats = std::mem::take(&mut *world.resource_mut::<Floats>());
    let Floats { banner, toast } = &mut floats;
    let banner_rect = banner.place.map(|place| place.rect);
    let mut obstacles = items(world, banner_rect);
    let has_changed = if !banner.is_settled(world, &obstacles) {
        if !(toast.leave_strip(world) | banner.leave_strip(world)) {
            banner.settle(world, &obstacles);
        }
        true
    } else {
        obstacles.extend(banner_rect.map(Obstacle::control));
        let is_unsettled = !toast.is_settled(world, &obstacles);
        if is_unsettled && !toast.leave_strip(world) {
            toast.settle(world, &obstacles);
        }
        is_unsettled
    };
    *world.resource_mut::<Floats>() = floats;
    if has_changed {
        world.resource_mut::<FramePacer>().draw_again();
    }
}

/// What can be read or used, but for the banner's own controls, which come last.
fn items(world: &World, banner: Option<Rect>) -> Vec<Obstacle> {
    let is_in_banner =
        |rect: Rect| banner.is_some_and(|banner| banner.inflate(1.0).union(rect) == banner.inflate(1.0));
    let items = world.resource::<Outline>().items.iter().rev().skip_while(|item| is_in_banner(item.rect));
    let obstacles = items.filter(|item| !item.visible.is_empty()).map(|item| match item.meaning.role {
        Role::Text => Obstacle::text(item.visible),
        _ => Obstacle::control(item.visible),
    });
    obstacles.collect()
}

/// The pictures and labels of every layer, which are better left in sight too, unlike a backdrop.
fn scenery(world: &World) -> impl Iterator<Item = Obstacle> {
    let pictures = in_drawing_order(world).into_iter().filter(|&it| world.get::<TextureNode>(it).is_some());
    let window = world.resource::<Viewport>().size;
    let is_small = move |rect: &Rect| rect.size().cmplt(window / 2.0).any();
    pictures.map(|entity| visible_rect(world, entity)).filter(is_small).map(Obstacle::picture)
}
