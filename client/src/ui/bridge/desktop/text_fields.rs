//! Puts Bevy's text editor inside each field, and keeps it and the field's value in step.

use std::time::Duration;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    input_focus::{FocusCause, FocusedInput, InputFocus},
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit, apply_text_edits},
    ui_widgets::SelectAllOnFocus,
};

use crate::{
    platform::{FramePacer, FrameStep},
    theme::{
        fonts::{self, Weight},
        palette,
    },
    ui::{Caret, Field, Focus, Input, Measured, Outline, Role, widgets::BODY},
};

/// A wide space that replaces tabs in a tall field's editor, whose font has no glyph for a tab.
const TAB: &str = "\u{2001}";

/// Links a field's frame to its editor.
#[derive(Component)]
struct Editor {
    editor: Entity,
    is_tall: bool,
    /// The last value that the field and the editor both had, in the editor's spelling.
    synced: String,
}

#[derive(Resource)]
struct EditorFont(TextFont);

pub fn plugin(app: &mut App) {
    let font = app.world_mut().add_asset(Font::from_bytes(Weight::Regular.bytes().to_vec())).into();
    app.insert_resource(EditorFont(TextFont { font, font_size: FontSize::Px(BODY), ..default() }));
    // Edits are applied and reported before this frame's keys, so Enter submits all that was typed.
    app.add_systems(Update, (apply_text_edits, report_edits, report_caret).chain().before(FrameStep::Gather))
        .add_systems(Update, (add_editors, show_values).chain().after(FrameStep::Draw))
        .add_systems(PostUpdate, follow_focus.in_set(Measured))
        .add_observer(edit_with_shift);
}

/// Bevy's editor ignores these keys if Shift is down when the frame begins, as it is for a capital typed just after.
fn edit_with_shift(
    key: On<FocusedInput<KeyboardInput>>,
    down: Res<ButtonInput<Key>>,
    mut editors: Query<&mut EditableText>,
) {
    let edit = match key.input.logical_key {
        Key::Space => TextEdit::Insert(" ".into()),
        Key::Backspace => TextEdit::Backspace,
        _ => return,
    };
    let is_shifted = down.pressed(Key::Shift) && !down.any_pressed([Key::Control, Key::Alt, Key::Super]);
    if is_shifted
        && key.input.state.is_pressed()
        && let Ok(mut editable) = editors.get_mut(key.focused_entity)
        && !editable.is_composing()
    {
        editable.queue_edit(edit);
    }
}

fn fields(outline: &Outline) -> impl Iterator<Item = (Entity, &Field)> {
    outline.items.iter().filter_map(|item| match &item.meaning.role {
        Role::Field(field) => Some((item.entity, field)),
        _ => None,
    })
}

fn add_editors(
    outline: Res<Outline>,
    editors: Query<&Editor>,
    font: Res<EditorFont>,
    mut commands: Commands,
) {
    for (frame, field) in fields(&outline).filter(|&(frame, _)| !editors.contains(frame)) {
        let line = (font.0.clone(), TextLayout::no_wrap(), ChildOf(frame));
        let selection = palette::raised().lighter(0.06);
        let cursor = TextCursorStyle {
            color: palette::accent(),
            selection_color: selection,
            unfocused_selection_color: selection,
            selected_text_color: None,
        };
        let (synced, is_tall) = (field.value.replace('\t', TAB), field.is_tall);
        let mut editable = EditableText {
            // A blinking cursor would keep an idle window drawing.
            cursor_blink_period: Duration::MAX,
            cursor_width: 0.12,
            visible_lines: Some(if is_tall { Field::TALL_LINES as f32 } else { 1.0 }),
            allow_newlines: is_tall,
            ..EditableText::new(&synced)
        };
        if is_tall {
            editable.queue_edit(TextEdit::TextStart(false));
        }
        let wide = Node { width: percent(100), ..default() };
        // A tall field does not select all on focus, or one key would replace a whole list.
        let editor =
            commands.spawn((line, editable, cursor, wide)).insert_if(SelectAllOnFocus, || !is_tall).id();
        commands.entity(frame).insert(Editor { editor, is_tall, synced });
    }
}

fn show_values(
    outline: Res<Outline>,
    mut frames: Query<&mut Editor>,
    mut editors: Query<(&mut EditableText, &mut TextColor, &mut TextCursorStyle)>,
) {
    for (frame, field) in fields(&outline) {
        let Ok(mut parts) = frames.get_mut(frame) else { continue };
        let Ok((mut editable, mut color, mut cursor)) = editors.get_mut(parts.editor) else { continue };
        let value = field.value.replace('\t', TAB);
        if value != parts.synced {
            editable.editor.set_text(&value);
            parts.synced = value;
            editable.queue_edit(TextEdit::TextEnd(false));
        }
        // The field itself draws text in other scripts, so the editor's text and misplaced cursor are hidden.
        let shown = |color| if fonts::is_own(&field.value) { color } else { Color::NONE };
        if color.set_if_neq(TextColor(shown(palette::text()))) {
            cursor.color = shown(palette::accent());
        }
    }
}

fn report_edits(
    mut frames: Query<(Entity, &mut Editor)>,
    editors: Query<&EditableText>,
    mut inputs: MessageWriter<Input>,
) {
    for (frame, mut parts) in &mut frames {
        let Ok(editable) = editors.get(parts.editor) else { continue };
        let value = editable.value().to_string();
        if value != parts.synced {
            parts.synced.clone_from(&value);
            // Pasted text can hold line breaks, and most fields have one line.
            let typed = match parts.is_tall {
                true => value.replace("\r\n", "\n").replace(TAB, "\t"),
                false => value.replace(['\r', '\n', '\t'], " "),
            };
            inputs.write(Input::Typed(frame, typed));
        }
    }
}

fn report_caret(
    focus: Res<Focus>,
    frames: Query<&Editor>,
    editors: Query<&EditableText>,
    mut caret: ResMut<Caret>,
) {
    let parts = focus.entity.and_then(|frame| frames.get(frame).ok()).filter(|parts| parts.is_tall);
    caret.0 = parts.and_then(|parts| {
        let bytes = editors.get(parts.editor).ok()?.editor.raw_selection().focus().index();
        Some(parts.synced.get(..bytes)?.chars().count())
    });
}

/// Bevy's focus decides which editor gets the keys, and what a screen reader reads.
fn follow_focus(
    focus: Res<Focus>,
    frames: Query<&Editor>,
    mut engine_focus: ResMut<InputFocus>,
    mut pacer: ResMut<FramePacer>,
) {
    let wanted = focus.entity.map(|entity| frames.get(entity).map_or(entity, |parts| parts.editor));
    if let Some(entity) = wanted.filter(|_| engine_focus.get() != wanted) {
        engine_focus.set(entity, FocusCause::Navigated);
        pacer.draw_again();
    }
}
