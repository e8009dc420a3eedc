use std::cell::Cell;

use super::*;
use crate::ui::{Role, column, lazy};

fn world() -> World {
    let mut world = World::new();
    world.init_resource::<Focus>();
    world.init_resource::<FramePacer>();
    world.init_resource::<Look>();
    world.init_resource::<Outline>();
    world.init_resource::<Pointer>();
    world.init_resource::<Viewport>();
    world
}

fn buttons(labels: &str) -> El {
    column(0.0).children(labels.chars().map(|label| El::default().key(label).means(Role::Button, label)))
}

fn labels(world: &World) -> String {
    world.resource::<Outline>().items.iter().map(|item| item.meaning.label.as_str()).collect()
}

#[test]
fn children_with_keys_keep_their_entities_in_any_order_and_none_is_left_behind() {
    let (mut world, mut last) = (world(), Vec::new());
    for order in ["abcd", "acd", "dcba", "xdybz", "bb", "", "a"] {
        mount(&mut world, buttons(order));
        assert_eq!(labels(&world), order);
        let entities = Vec::from_iter(world.resource::<Outline>().items.iter().map(|item| item.entity));
        let children = Vec::from_iter(world.query::<&Children>().iter(&world).flatten().copied());
        assert_eq!(children, entities);
        assert_eq!(world.query::<&Node>().iter(&world).count(), 1 + order.len());
        let shown = Vec::from_iter(order.chars().zip(entities));
        let mut stayed = last.iter().filter(|(label, _)| order.contains(*label));
        assert!(stayed.all(|child| shown.contains(child)), "{order}");
        last = shown;
    }
}

#[test]
fn a_lazy_view_is_kept_only_while_something_moves_and_its_inputs_are_the_same() {
    thread_local! {
        static BUILDS: Cell<usize> = const { Cell::new(0) };
    }
    let is_built = |world: &mut World, inputs: &'static str, is_moving: bool| {
        world.insert_resource(FramePacer::default());
        if is_moving {
            world.resource_mut::<FramePacer>().draw_again();
        }
        let view = |inputs: &&str| {
            BUILDS.set(BUILDS.get() + 1);
            buttons(inputs)
        };
        mount(world, lazy(inputs, view));
        // However slow this machine is, the view does not grow too old.
        world.resource_mut::<Root>().built = now() + Duration::from_secs(3600);
        assert_eq!(labels(world), inputs);
        BUILDS.take() > 0
    };
    let world = &mut world();
    assert!(is_built(world, "ab", true));
    assert!(!is_built(world, "ab", true));
    assert!(is_built(world, "ac", true));
    assert!(is_built(world, "ac", false));
    world.insert_resource(Look::Felt);
    assert!(is_built(world, "ac", true));

    let entity = world.resource::<Outline>().items[1].entity;
    world.resource_mut::<Focus>().arrive(entity);
    assert!(!is_built(world, "ac", true));
    assert_eq!(world.get::<bevy::ui::Outline>(entity).map(|ring| ring.color), Some(palette::text()));
}
