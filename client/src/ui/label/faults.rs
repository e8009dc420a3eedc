//! Finds text that is cut, spills or is covered, and controls under an overlay, so that tests can fail on them.

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{Painted, Words};
use crate::ui::{
    Outline, Role,
    node_area::{ancestors, in_drawing_order, visible_rect, whole_rect},
};

/// Rounding, and the space above and below a line's letters, let things overlap by this much unseen.
const SLACK: f32 = 2.0;

pub struct Fault {
    kind: &'static str,
    /// What was meant to be read.
    words: String,
    /// What is left of a cut text, or what covers the words.
    pub shown: String,
}

impl Fault {
    pub fn to_json(&self) -> Value {
        json!([self.kind, self.words, self.shown])
    }
}

/// The labels that are shortened, or that leave one of the boxes around them.
pub fn cut(world: &World) -> Vec<Fault> {
    let fault = |&entity: &Entity| {
        let (Words { label, .. }, painted) = world.get(entity).zip(world.get::<Painted>(entity))?;
        let words = label.original.as_ref().unwrap_or(&label.text).clone();
        if painted.is_too_wide || spills(world, entity) {
            return Some(Fault { kind: "spills", words, shown: label.text.clone() });
        }
        Some(Fault { kind: "cut", words, shown: painted.cut_to.clone()? })
    };
    in_drawing_order(world).iter().filter_map(fault).collect()
}

/// The top layer's labels that something on it hides, and its headings and controls that an overlay touches.
pub fn covered(world: &World) -> Vec<Fault> {
    let (items, stack) = (&world.resource::<Outline>().items, in_drawing_order(world));
    let item_of = |entity| items.iter().find(|item| item.entity == entity);
    let top = stack.iter().skip_while(|&&entity| item_of(entity).is_none());
    let drawn: Vec<_> =
        top.map(|&entity| (entity, branch(world, entity), opaque_part(world, entity))).collect();
    let text_of = |entity| Some(world.get::<Words>(entity)?.label.text.clone());
    let mut faults = Vec::new();
    for (index, &(entity, branch, ink)) in drawn.iter().enumerate() {
        let under = |area: Rect, is_overlay: bool| {
            let hides = |rect: Rect| rect.intersect(area).size().min_element() > SLACK;
            let cover = drawn[index + 1..].iter().find(|it| (it.1 != branch) == is_overlay && hides(it.2))?;
            Some(text_of(cover.0).unwrap_or_else(|| format!("{}..{}", cover.2.min, cover.2.max)))
        };
        let item = item_of(entity).filter(|item| !matches!(item.meaning.role, Role::Text));
        let control = item.and_then(|item| Some((item.meaning.label.clone(), under(item.visible, true)?)));
        let label = || text_of(entity).and_then(|words| Some((words, under(ink, false)?)));
        faults.extend(control.or_else(label).map(|(words, shown)| Fault { kind: "covered", words, shown }));
    }
    faults
}

/// The screen, dialog or overlay that the entity is a part of.
fn branch(world: &World, entity: Entity) -> Entity {
    ancestors(world, entity).filter(|&it| world.get::<ChildOf>(it).is_some()).last().unwrap_or(entity)
}

/// Text may leave an area that scrolls, and a field.
fn spills(world: &World, label: Entity) -> bool {
    let inner = whole_rect(world, label).inflate(-SLACK);
    let shows_all = |&outer: &Entity| world.get::<Node>(outer).is_some_and(|node| node.overflow.is_visible());
    let mut boxes = ancestors(world, label).take_while(shows_all).map(|outer| whole_rect(world, outer));
    !inner.is_empty() && boxes.any(|outer| !outer.is_empty() && outer.union(inner) != outer)
}

/// The visible part of a label's letters, or of a box that cannot be seen through.
fn opaque_part(world: &World, entity: Entity) -> Rect {
    let is_filled = || world.get::<BackgroundColor>(entity).is_some_and(|fill| fill.0.alpha() > 0.5);
    match world.get::<Words>(entity).zip(world.get::<Painted>(entity)) {
        Some((words, Painted { ink, .. })) => {
            let corner = whole_rect(world, entity).min;
            let [min, max] = [ink.min, ink.max].map(|it| corner + it / words.pixel_ratio);
            Rect { min, max }.intersect(visible_rect(world, entity))
        }
        None if is_filled() => visible_rect(world, entity),
        None => Rect::default(),
    }
}

/// Leaves the faults in an attribute whenever the page comes to rest, but only while a test drives it.
#[cfg(target_arch = "wasm32")]
pub fn report(world: &mut World) {
    use crate::platform::{FramePacer, hyphens, page};
    let has = |owner: &wasm_bindgen::JsValue, name: &str| {
        js_sys::Reflect::get(owner, &name.into()).is_ok_and(|it| it.is_truthy())
    };
    let is_watched = || has(&page::window(), "watcher") || has(&page::window().navigator(), "webdriver");
    if world.resource::<FramePacer>().is_still() && is_watched() {
        let all = cut(world).into_iter().filter(|_| !hyphens::is_fetching()).chain(covered(world));
        let all = Value::Array(all.map(|fault| fault.to_json()).collect());
        _ = page::element("mirror").set_attribute("data-findings", &all.to_string());
    }
}
