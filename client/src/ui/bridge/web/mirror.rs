//! Mirrors the outline as real, labelled elements over the canvas.
//!
//! They are invisible and let the pointer through, but for text fields and the buttons that copy, share
//! or choose files. Screen readers and the keyboard use all of them.

use std::borrow::Cow;

use bevy::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusOptions, HtmlElement, HtmlInputElement};

use crate::{
    platform::{self, FileKind, inbox, page},
    ui::{
        Announcement, Focus, Input, Item, Measured, Outline, Pointer, Role, SystemAction, Viewport,
        widgets::BODY,
    },
};

/// Older announcements are dropped from the live region.
const MAX_ANNOUNCEMENTS: u32 = 20;

/// `data-choose` holds an index into this array.
const FILE_KINDS: [FileKind; 5] =
    [FileKind::Files, FileKind::Photos, FileKind::Photo, FileKind::Camera, FileKind::Sound];

/// The elements are in the order that the page has them in.
#[derive(Default)]
struct Mirror {
    elements: Vec<(HtmlElement, Description)>,
    focused: Option<Entity>,
}

/// All that an element shows. Most frames change none of it, so it is quick to make and to compare.
#[derive(PartialEq)]
struct Description {
    entity: Entity,
    tag: &'static str,
    /// This is never parsed as HTML.
    text: String,
    /// The area and the size of the font, in per cent of the game's area.
    place: (Rect, f32),
    attributes: Vec<(&'static str, Cow<'static, str>)>,
}

pub fn plugin(app: &mut App) {
    let root = page::element("mirror");
    page::listen(&root, "click", click);
    page::listen(&root, "focusin", |event| {
        source(event).into_iter().for_each(|(entity, _)| inbox::send(Input::Focus(entity)))
    });
    page::listen(&root, "input", |event| {
        if let Some((entity, field)) = source(event) {
            inbox::send(Input::Typed(entity, value_of(&field)));
        }
    });
    app.init_non_send::<Mirror>()
        .add_systems(PostUpdate, (reflect, announce, update_page).chain().in_set(Measured));
}

fn source(event: &Event) -> Option<(Entity, Element)> {
    let element: Element = event.target()?.dyn_into().ok()?;
    Some((Entity::try_from_bits(element.get_attribute("data-entity")?.parse().ok()?)?, element))
}

/// Reads the value of either an input or a text area.
fn value_of(field: &Element) -> String {
    js_sys::Reflect::get(field, &"value".into()).ok().and_then(|value| value.as_string()).unwrap_or_default()
}

fn click(event: &Event) {
    let Some((entity, element)) = source(event).filter(|it| it.1.local_name() == "button") else { return };
    let kind = element.get_attribute("data-choose").and_then(|it| FILE_KINDS.get(it.parse::<usize>().ok()?));
    if let Some(link) = element.get_attribute("data-share") {
        page::share(&link);
    } else if let Some(text) = element.get_attribute("data-copy") {
        inbox::send(Input::Copied { button: entity, worked: page::copy(&text) });
    } else if let Some(&wanted) = kind {
        platform::open_chooser(wanted);
        inbox::send(Input::Choosing(entity));
    } else {
        inbox::send(Input::Activate(entity));
    }
}

fn tag(item: &Item) -> &'static str {
    match &item.meaning.role {
        Role::Text => "p",
        Role::Heading => "h1",
        Role::Field(field) if field.is_tall => "textarea",
        Role::Field(_) => "input",
        _ => "button",
    }
}

fn describe(item: &Item, viewport: &Viewport, is_tab_stop: bool) -> Description {
    let (label, mut attributes) = (&item.meaning.label, Vec::new());
    let mut add = |name, value: Cow<'static, str>| attributes.push((name, value));
    match &item.meaning.role {
        Role::Switch(on) => {
            add("role", "switch".into());
            add("aria-checked", on.to_string().into());
        }
        Role::Choice(on) => add("aria-pressed", on.to_string().into()),
        Role::System(SystemAction::Copy(text)) => add("data-copy", text.clone().into()),
        Role::System(SystemAction::Share(text)) => add("data-share", text.clone().into()),
        Role::System(SystemAction::Choose(wanted)) if item.is_enabled() => {
            if let Some(index) = FILE_KINDS.iter().position(|it| it == wanted) {
                add("data-choose", index.to_string().into());
            }
        }
        Role::Field(field) => {
            add("dir", "auto".into());
            add("aria-label", label.clone().into());
            add("placeholder", field.placeholder.clone().into());
            add("autocomplete", "off".into());
            add("spellcheck", "false".into());
            if !field.is_tall {
                add("enterkeyhint", "go".into());
            }
        }
        Role::Slider(share, _) => {
            add("role", "slider".into());
            add("aria-label", label.clone().into());
            add("aria-valuenow", format!("{:.0}", share * 100.0).into());
        }
        _ => {}
    }
    if item.visible != item.rect {
        add("class", "clipped".into());
    }
    if item.is_cell() && !is_tab_stop || item.meaning.skips_tab {
        add("tabindex", "-1".into());
    }
    if item.is_control() && !item.is_enabled() {
        add("aria-disabled", "true".into());
    }
    let unit = 100.0 / viewport.size;
    let place = (Rect { min: item.rect.min * unit, max: item.rect.max * unit }, BODY * unit.x);
    let text = if item.is_field() { String::new() } else { label.clone() };
    Description { entity: item.entity, tag: tag(item), text, place, attributes }
}

fn create(item: &Item) -> (HtmlElement, Description) {
    let (entity, tag, element) = (item.entity, tag(item), page::create(tag(item)));
    _ = element.set_attribute("data-entity", &entity.to_bits().to_string());
    (element, Description { entity, tag, text: default(), place: default(), attributes: default() })
}

fn change(element: &HtmlElement, last: &Description, wanted: &Description) {
    if last.text != wanted.text {
        element.set_text_content(Some(&wanted.text));
    }
    if last.place != wanted.place {
        let (rect, font_size) = wanted.place;
        let (Vec2 { x: left, y: top }, Vec2 { x: width, y: height }) = (rect.min, rect.size());
        let style =
            format!("left:{left}%;top:{top}%;width:{width}%;height:{height}%;font-size:{font_size}vw");
        // The content security policy forbids the attribute.
        element.style().set_css_text(&style);
    }
    if last.attributes != wanted.attributes {
        for (name, _) in last.attributes.iter().filter(|old| wanted.attributes.iter().all(|it| it.0 != old.0))
        {
            _ = element.remove_attribute(name);
        }
        for (name, value) in wanted.attributes.iter().filter(|it| !last.attributes.contains(it)) {
            _ = element.set_attribute(name, value);
        }
    }
}

/// Gives each item an element, in the same order.
fn arrange(elements: &mut Vec<(HtmlElement, Description)>, items: &[Item]) {
    let shows = |shown: &Description, item: &Item| shown.entity == item.entity && shown.tag == tag(item);
    if elements.len() == items.len() && elements.iter().zip(items).all(|(it, item)| shows(&it.1, item)) {
        return;
    }
    for (gone, _) in elements.extract_if(.., |it| !items.iter().any(|item| shows(&it.1, item))) {
        gone.remove();
    }
    let root = page::element("mirror");
    for (index, item) in items.iter().enumerate() {
        let ahead = elements[index..].iter().position(|it| shows(&it.1, item));
        // Moving an element makes it lose the focus, so one that is already in place is not moved.
        if ahead != Some(0) {
            let placed = ahead.map_or_else(|| create(item), |ahead| elements.remove(index + ahead));
            _ = root.insert_before(&placed.0, elements.get(index).map(|next| next.0.as_ref()));
            elements.insert(index, placed);
        }
    }
}

fn reflect(
    mut mirror: NonSendMut<Mirror>,
    outline: Res<Outline>,
    focus: Res<Focus>,
    viewport: Res<Viewport>,
) {
    arrange(&mut mirror.elements, &outline.items);
    let board_stop = focus.board_stop(&outline).map(|item| item.entity);
    let is_focus_new = std::mem::replace(&mut mirror.focused, focus.entity) != focus.entity;
    for ((element, last), item) in mirror.elements.iter_mut().zip(&outline.items) {
        let wanted = describe(item, &viewport, board_stop == Some(item.entity));
        change(element, last, &wanted);
        *last = wanted;
        if let Role::Field(field) = &item.meaning.role
            && value_of(element) != field.value
        {
            _ = js_sys::Reflect::set(element, &"value".into(), &field.value.as_str().into());
        }
    }
    if is_focus_new
        && let Some((element, _)) = mirror.elements.iter().find(|it| Some(it.1.entity) == focus.entity)
    {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = element.focus_with_options(&options);
        element.dyn_ref().into_iter().for_each(HtmlInputElement::select);
    }
}

fn announce(mut announcements: MessageReader<Announcement>) {
    for Announcement(words) in announcements.read() {
        let (region, line) = (page::element("announcements"), page::create("p"));
        line.set_text_content(Some(words));
        _ = region.append_child(&line);
        if region.child_element_count() > MAX_ANNOUNCEMENTS {
            region.first_element_child().iter().for_each(Element::remove);
        }
    }
}

/// Updates the tab's title and the pointer's shape, and hides the progress bar.
fn update_page(
    window: Single<&Window>,
    outline: Res<Outline>,
    pointer: Res<Pointer>,
    mut was_pointing: Local<Option<bool>>,
) {
    let document = page::document();
    if document.title() != window.title && !document.hidden() {
        document.set_title(&window.title);
    }
    let is_pointing = outline.get(pointer.hovered).is_some_and(Item::is_enabled);
    if was_pointing.replace(is_pointing) != Some(is_pointing) {
        _ = page::element("mirror").class_list().toggle_with_force("pointing", is_pointing);
    }
    // The loading panel stays if the loader is offering a reload.
    let loading = page::element("loading");
    if !loading.hidden() && page::element("reload").hidden() {
        loading.set_hidden(true);
    }
}
