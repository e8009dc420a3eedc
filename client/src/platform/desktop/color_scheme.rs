//! The system's choice between light and dark. A system that does not say counts as dark.

use std::sync::atomic::{AtomicBool, Ordering};

use bevy::{
    prelude::*,
    window::{WindowTheme, WindowThemeChanged},
};

static IS_LIGHT: AtomicBool = AtomicBool::new(false);

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_window);
    #[cfg(target_os = "linux")]
    portal::watch(app.world().resource::<crate::platform::Waker>().clone());
}

pub fn prefers_light() -> bool {
    IS_LIGHT.load(Ordering::Relaxed)
}

/// A window has nothing around it to colour.
pub fn show_look(_id: &str, _color: Color) {}

/// Windows and macOS tell a window their theme when it opens, and of each later change.
fn follow_window(
    window: Single<&Window>,
    mut changes: MessageReader<WindowThemeChanged>,
    mut changed_to: Local<Option<WindowTheme>>,
) {
    *changed_to = changes.read().last().map(|change| change.theme).or(*changed_to);
    if let Some(theme) = changed_to.or(window.window_theme) {
        IS_LIGHT.store(theme == WindowTheme::Light, Ordering::Relaxed);
    }
}

/// Linux desktops tell it through the XDG settings portal.
#[cfg(target_os = "linux")]
mod portal {
    use std::{sync::mpsc, time::Duration};

    use futures_util::StreamExt;
    use zbus::{Connection, Proxy, zvariant::OwnedValue};

    use super::{IS_LIGHT, Ordering};
    use crate::platform::Waker;

    const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
    /// The other values are "light" and "no preference", which is what GNOME's light style reports.
    const DARK: u32 = 1;
    /// The window waits this long for the first answer, so that it does not open in the wrong look.
    const PATIENCE: Duration = Duration::from_millis(200);

    pub fn watch(waker: Waker) {
        let (answered, answer) = mpsc::channel();
        let told = move |scheme: u32| {
            IS_LIGHT.store(scheme != DARK, Ordering::Relaxed);
            _ = answered.send(());
            waker.wake();
        };
        std::thread::spawn(move || bevy::tasks::block_on(follow(told)));
        _ = answer.recv_timeout(PATIENCE);
    }

    async fn follow(told: impl Fn(u32)) -> zbus::Result<()> {
        let bus = Connection::session().await?;
        let (service, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
        let portal = Proxy::new(&bus, service, path, "org.freedesktop.portal.Settings").await?;
        let mut changes =
            portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)]).await?;
        loop {
            // Every version has `Read`, which wraps its value twice. The downcast sees through that.
            told(portal.call::<_, _, OwnedValue>("Read", &SETTING).await?.downcast_ref()?);
            if changes.next().await.is_none() {
                return Ok(());
            }
        }
    }
}
