//! Opening, dropping and saving files on the desktop.

use std::{io::Cursor, path::PathBuf, sync::mpsc};

use bevy::{platform::cell::SyncCell, prelude::*};
use image::{ImageFormat, ImageReader, Limits};
use rfd::AsyncFileDialog;
use tokio::{fs, io::AsyncReadExt, task::spawn_blocking};

use crate::platform::{Bitmap, FileKind, FrameStep, Waker};

const PHOTO_ENDINGS: [&str; 6] = ["jpg", "jpeg", "png", "webp", "gif", "heic"];
const SOUND_ENDINGS: [&str; 6] = ["wav", "mp3", "m4a", "mp4", "ogg", "oga"];

/// A file that the player has chosen or dropped. It is not read until it is needed.
#[derive(Message, Clone)]
pub struct PickedFile(PathBuf);

impl PickedFile {
    pub fn name(&self) -> String {
        self.0.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Returns `None` if the file is larger than `most_bytes`.
    pub async fn read(&self, most_bytes: usize) -> Result<Option<Vec<u8>>, String> {
        if self.0.is_dir() {
            return Err(t!("cause-folder"));
        }
        let file = fs::File::open(&self.0).await.map_err(|cause| cause.to_string())?;
        let mut bytes = Vec::new();
        file.take(most_bytes as u64 + 1).read_to_end(&mut bytes).await.map_err(|cause| cause.to_string())?;
        Ok((bytes.len() <= most_bytes).then_some(bytes))
    }
}

#[derive(Resource)]
struct Chooser {
    report: mpsc::Sender<Vec<PathBuf>>,
    chosen: SyncCell<mpsc::Receiver<Vec<PathBuf>>>,
}

pub fn plugin(app: &mut App) {
    let (report, chosen) = mpsc::channel();
    app.insert_resource(Chooser { report, chosen: SyncCell::new(chosen) })
        .add_systems(Update, report_picked.in_set(FrameStep::Gather));
}

fn report_picked(
    mut chooser: ResMut<Chooser>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut picked: MessageWriter<PickedFile>,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    picked.write_batch(chooser.chosen.get().try_iter().flatten().chain(dropped).map(PickedFile));
}

pub fn choose_files(world: &World, wanted: FileKind) {
    let (report, waker) = (world.resource::<Chooser>().report.clone(), world.resource::<Waker>().clone());
    // Linux matches extensions by case, and cameras write them in capitals.
    let endings = if wanted == FileKind::Sound { SOUND_ENDINGS } else { PHOTO_ENDINGS };
    let endings: Vec<_> = endings.iter().flat_map(|it| [it.to_string(), it.to_uppercase()]).collect();
    let dialog = match wanted {
        FileKind::Files => AsyncFileDialog::new().set_title(t!("add-files")),
        FileKind::Sound => {
            AsyncFileDialog::new().set_title(t!("add-files")).add_filter(t!("file-kind-sounds"), &endings)
        }
        _ => AsyncFileDialog::new().set_title(t!("add-photos")).add_filter(t!("file-kind-photos"), &endings),
    };
    super::spawn(async move {
        let files = match wanted {
            FileKind::Files | FileKind::Photos => dialog.pick_files().await.unwrap_or_default(),
            FileKind::Photo | FileKind::Camera | FileKind::Sound => {
                dialog.pick_file().await.into_iter().collect()
            }
        };
        _ = report.send(files.iter().map(|file| file.path().to_owned()).collect());
        waker.wake();
    });
}

pub fn has_camera() -> bool {
    false
}

/// Returns whether the file was saved, which is false if the player cancels the dialog.
pub async fn save_file(name: String, bytes: Vec<u8>) -> Result<bool, String> {
    let Some(file) = AsyncFileDialog::new().set_file_name(name).save_file().await else { return Ok(false) };
    fs::write(file.path(), bytes).await.map(|()| true).map_err(|cause| cause.to_string())
}

pub async fn decode_photo(jpeg: Vec<u8>) -> Option<Bitmap> {
    let decode = move || {
        let mut limits = Limits::default();
        limits.max_image_width = Some(Bitmap::LARGEST_SIDE);
        limits.max_image_height = Some(Bitmap::LARGEST_SIDE);
        let mut reader = ImageReader::with_format(Cursor::new(jpeg), ImageFormat::Jpeg);
        reader.limits(limits);
        let photo = reader.decode().ok()?.into_rgba8();
        Some(Bitmap::new(photo.dimensions().into(), photo.into_raw())).filter(|it| it.size.min_element() > 0)
    };
    spawn_blocking(decode).await.ok()?
}
