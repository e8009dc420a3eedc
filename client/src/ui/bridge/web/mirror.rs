//! Mirrors the outline as real, labelled elements over the canvas.
//!
//! They are invisible and let the pointer through, but for text fields and the buttons that copy, share
//! or choose files. Screen readers and the keyboard use all of them.

use std::collections::HashMap;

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
const FILE_KINDS: [FileKind; 4] = [FileKind::Files, FileKind::Photos, FileKind::Photo, FileKind::Camera];

/// An attribute whose value is `None` is absent.
type Attributes = Vec<(&'static str, Option<String>)>;

#[derive(Default)]
struct Mirror {
    elements: HashMap<(Entity, &'static str), (HtmlElement, Attributes)>,
    focused: Option<Entity>,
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
        .add_systems(PostUpdate, (reflect, move_focus, announce, update_page).chain().in_set(Measured));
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

fn attributes(item: &Item, viewport: &Viewport, is_tab_stop: bool) -> Attributes {
    let role = &item.meaning.role;
    let [mut switch, mut chosen, mut copy, mut share, mut choose, mut slider] = [const { None }; 6];
    let mut field = None;
    match role {
        Role::Switch(on) => switch = Some(on.to_string()),
        Role::Choice(on) => chosen = Some(on.to_string()),
        Role::System(SystemAction::Copy(text)) => copy = Some(text.clone()),
        Role::System(SystemAction::Share(text)) => share = Some(text.clone()),
        Role::System(SystemAction::Choose(wanted)) if item.is_enabled() => {
            choose = FILE_KINDS.iter().position(|it| it == wanted).map(|it| it.to_string())
        }
        Role::Field(input) => field = Some(input),
        Role::Slider(share, _) => slider = Some(format!("{:.0}", share * 100.0)),
        _ => {}
    }
    let Vec2 { x: left, y: top } = item.rect.min / viewport.size * 100.0;
    let Vec2 { x: width, y: height } = item.rect.size() / viewport.size * 100.0;
    let font_size = BODY / viewport.size.x * 100.0;
    let style = format!("left:{left}%;top:{top}%;width:{width}%;height:{height}%;font-size:{font_size}vw");
    let for_field = |value: &str| field.map(|_| value.to_owned());
    vec![
        ("data-entity", Some(item.entity.to_bits().to_string())),
        (STYLE, Some(style)),
        (TEXT, field.is_none().then(|| item.meaning.label.clone())),
        ("class", (item.visible != item.rect).then(|| "clipped".to_owned())),
        ("tabindex", (item.is_cell() && !is_tab_stop).then(|| "-1".to_owned())),
        ("aria-disabled", (item.is_control() && !item.is_enabled()).then(|| "true".to_owned())),
        ("role", switch.as_ref().map(|_| "switch").or(slider.as_ref().map(|_| "slider")).map(str::to_owned)),
        ("aria-valuenow", slider.clone()),
        ("aria-checked", switch),
        ("aria-pressed", chosen),
        ("data-copy", copy),
        ("data-share", share),
        ("data-choose", choose),
        ("dir", for_field("auto")),
        ("aria-label", (field.is_some() || slider.is_some()).then(|| item.meaning.label.clone())),
        ("placeholder", field.map(|field| field.placeholder.clone())),
        ("autocomplete", for_field("off")),
        ("spellcheck", for_field("false")),
        ("enterkeyhint", for_field("go").filter(|_| tag(item) == "input")),
    ]
}

/// The style is set as a property, because the content security policy forbids the attribute.
const STYLE: &str = "style";
/// This name stands for the element's text, which is never parsed as HTML.
const TEXT: &str = "";

fn set(element: &HtmlElement, name: &str, value: Option<&str>) {
    match (name, value) {
        (STYLE, _) => element.style().set_css_text(value.unwrap_or_default()),
        (TEXT, _) => element.set_text_content(value),
        (_, Some(value)) => _ = element.set_attribute(name, value),
        (_, None) => _ = element.remove_attribute(name),
    }
}

fn reflect(
    mut mirror: NonSendMut<Mirror>,
    outline: Res<Outline>,
    focus: Res<Focus>,
    viewport: Res<Viewport>,
) {
    mirror.elements.retain(|&(entity, kind), (element, _)| {
        let stays = outline.get(Some(entity)).is_some_and(|item| tag(item) == kind);
        if !stays {
            element.remove();
        }
        stays
    });
    let root = page::element("mirror");
    let board_stop = focus.board_stop(&outline).map(|item| item.entity);
    let mut next = root.first_child();
    for item in &outline.items {
        let create = || (page::create(tag(item)), Vec::new());
        let (element, last) = mirror.elements.entry((item.entity, tag(item))).or_insert_with(create);
        let wanted = attributes(item, &viewport, board_stop == Some(item.entity));
        for (name, value) in wanted.iter().filter(|attribute| !last.contains(attribute)) {
            set(element, name, value.as_deref());
        }
        *last = wanted;
        if let Role::Field(field) = &item.meaning.role
            && value_of(element) != field.value
        {
            _ = js_sys::Reflect::set(element, &"value".into(), &field.value.as_str().into());
        }
        // Moving an element makes it lose the focus, so one that is already in place is not moved.
        if element.is_same_node(next.as_ref()) {
            next = element.next_sibling();
        } else {
            _ = root.insert_before(element, next.as_ref());
        }
    }
}

fn move_focus(mut mirror: NonSendMut<Mirror>, outline: Res<Outline>, focus: Res<Focus>) {
    if std::mem::replace(&mut mirror.focused, focus.entity) == focus.entity {
        return;
    }
    let focused = outline.get(focus.entity).and_then(|item| mirror.elements.get(&(item.entity, tag(item))));
    if let Some((element, _)) = focused {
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
fn update_page(window: Single<&Window>, outline: Res<Outline>, pointer: Res<Pointer>) {
    let document = page::document();
    if document.title() != window.title && !document.hidden() {
        document.set_title(&window.title);
    }
    let classes = page::element("mirror").class_list();
    _ = classes.toggle_with_force("pointing", outline.get(pointer.hovered).is_some_and(Item::is_enabled));
    // The loading panel stays if the loader is offering a reload.
    page::element("loading").set_hidden(page::element("reload").hidden());
}
