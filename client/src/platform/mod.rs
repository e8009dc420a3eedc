//! What differs between a desktop window and a browser's page. Both export the same names, and know
//! nothing of what is drawn, stored or said.

mod clock;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod pace;
mod presence;
mod step;
mod vocabulary;
#[cfg(target_arch = "wasm32")]
mod web;

use bevy::prelude::*;
pub use clock::*;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
pub use pace::Pace;
pub use presence::{KeepAwake, returns};
pub use step::Step;
pub use vocabulary::{
    Attachment, Bitmap, Clip, LanguageFailed, Launch, Line, Location, Overlay, RelayTerms, Reply, Request,
    Sharing, SocketEvent, StorageChanged, StoredDraft, Unsaved, Utterance, Visit, Wanted, Way,
};
#[cfg(target_arch = "wasm32")]
pub use web::*;

pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

/// Opens the window, and provides [`Launch`], [`Storage`], [`DraftStore`], [`Voices`] and [`OwnServer`].
pub fn install(app: &mut App) -> Result<(), String> {
    app.add_message::<Visit>().add_message::<Clip>().add_message::<StorageChanged>();
    app.add_message::<Brought>()
        .add_message::<LanguageFailed>()
        .init_resource::<KeepAwake>()
        .init_resource::<Unsaved>();
    use_first_language(None);
    open(app)?;
    app.add_plugins((step::plugin, pace::plugin));
    Ok(())
}
