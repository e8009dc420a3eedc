//! Opening, dropping, pasting and saving files in the browser.

use std::{cell::Cell, time::Duration};

use bevy::prelude::*;
use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, DragEvent, Event, File, FileList, HtmlInputElement, Url};

use super::{inbox, page, photos};
use crate::platform::{FileKind, UnsavedChanges};

/// A download keeps reading its object URL for a while after the click.
const KEEP_DOWNLOAD: Duration = Duration::from_secs(60);

thread_local! {
    static HAS_UNSAVED: Cell<bool> = const { Cell::new(false) };
}

/// A file that the player has chosen, dropped or pasted. It is not read until it is needed.
#[derive(Message, Clone)]
pub struct PickedFile(File);

impl PickedFile {
    pub fn name(&self) -> String {
        self.0.name()
    }

    /// Shrinks a picture if the browser can. Returns `None` if the result is larger than `most_bytes`.
    pub async fn read(&self, most_bytes: usize) -> Result<Option<Vec<u8>>, String> {
        let blob = photos::shrunk(&self.0).await.unwrap_or_else(|| self.0.clone().into());
        if blob.size() > most_bytes as f64 {
            return Ok(None);
        }
        let bytes = JsFuture::from(blob.array_buffer()).await.map_err(|_| t!("cause-folder-or-moved"))?;
        Ok(Some(Uint8Array::new(&bytes).to_vec()))
    }
}

pub fn plugin(app: &mut App) {
    let document = page::document();
    page::listen(&chooser(), "change", |_: &Event| {
        report_picked(chooser().files());
        // Without this reset, the same file could not be chosen twice.
        chooser().set_value("");
    });
    // Drops are caught on every screen, or a file dropped during a game would replace the page.
    page::listen(&document, "dragover", |event: &DragEvent| event.prevent_default());
    page::listen(&document, "drop", |event: &DragEvent| {
        event.prevent_default();
        report_picked(event.data_transfer().and_then(|dropped| dropped.files()));
    });
    page::listen(&document, "paste", |event: &Event| {
        let pasted = Reflect::get(event, &"clipboardData".into()).and_then(JsCast::dyn_into).ok();
        // Cells copied from a spreadsheet come with a picture of themselves, which is not wanted.
        let has_no_text = |it: &DataTransfer| it.get_data("text/plain").is_ok_and(|text| text.is_empty());
        report_picked(pasted.filter(has_no_text).and_then(|pasted| pasted.files()));
    });
    page::listen(&page::window(), "beforeunload", |event: &Event| {
        if HAS_UNSAVED.get() {
            event.prevent_default();
        }
    });
    app.add_systems(Last, |unsaved: Res<UnsavedChanges>| HAS_UNSAVED.set(unsaved.0));
}

fn chooser() -> HtmlInputElement {
    page::element("chooser").unchecked_into()
}

fn report_picked(files: Option<FileList>) {
    let files: Vec<_> =
        files.iter().flat_map(|files| (0..files.length()).filter_map(|at| files.get(at))).collect();
    inbox::post(|world| _ = world.write_message_batch(files.into_iter().map(PickedFile)));
}

/// A browser opens its file chooser only inside a click handler.
pub fn open_chooser(wanted: FileKind) {
    let chooser = chooser();
    chooser.set_accept(match wanted {
        FileKind::Files => "",
        // Safari on an iPhone offers no file for `audio/*` alone.
        FileKind::Sound => "audio/*,.wav,.mp3,.m4a,.ogg",
        _ => "image/*",
    });
    chooser.set_multiple(matches!(wanted, FileKind::Files | FileKind::Photos));
    _ = match wanted {
        FileKind::Camera => chooser.set_attribute("capture", "environment"),
        _ => chooser.remove_attribute("capture"),
    };
    chooser.click();
}

pub fn choose_files(_: &World, wanted: FileKind) {
    open_chooser(wanted);
}

/// Only phones and tablets open a camera for a page.
pub fn has_camera() -> bool {
    Reflect::has(&chooser(), &"capture".into()) == Ok(true)
}

/// Returns whether the file was saved.
pub async fn save_file(name: String, bytes: Vec<u8>) -> Result<bool, String> {
    let url = photos::blob_of(&bytes).and_then(|blob| Url::create_object_url_with_blob(&blob).ok());
    let (url, link) = (url.ok_or_else(|| t!("cause-no-file-made"))?, page::create("a"));
    _ = link.set_attribute("href", &url).and(link.set_attribute("download", &name));
    link.click();
    super::spawn(async move {
        super::sleep(KEEP_DOWNLOAD).await;
        _ = Url::revoke_object_url(&url);
    });
    Ok(true)
}
