//! The one line on Home that tells how things stand.

use flipshift_page_messages::StorageTrouble;

use crate::screens::prelude::*;

#[derive(PartialEq)]
pub enum Notice {
    NotKept(StorageTrouble),
    Offline,
    /// A recovery key is offered for this server.
    Unprotected(ServerRef),
}

impl Notice {
    /// An offer is a button, and has none.
    pub fn words(&self) -> Option<String> {
        match self {
            Self::NotKept(trouble) => Some(words::not_kept(*trouble)),
            Self::Offline => Some(t!("home-offline")),
            Self::Unprotected(_) => None,
        }
    }

    pub fn view(&self, width: f32) -> Option<El> {
        let symbol = match self {
            Self::NotKept(_) => icon(icons::FILE, 20.0, palette::accent()),
            Self::Offline => icon(icons::PHONE, 20.0, palette::muted()),
            Self::Unprotected(place) => return Some(key_offer(place, width)),
        };
        let words = note(self.words()?).color(palette::text()).fit_in(Vec2::new(width - 50.0, CONTROL - 4.0));
        Some(row(10.0).pad(10.0, 0.0).round(12.0).fill(palette::well()).child(symbol).child(words))
    }
}

fn key_offer(place: &ServerRef, width: f32) -> El {
    let words = note(t!("home-key-offer")).fit_in(Vec2::new(width - CONTROL - 50.0, TWO_NOTES));
    let offer = row(10.0).grow().height(CONTROL).pad(10.0, 0.0).round(12.0);
    let offer = offer
        .child(icon(icons::SHIELD, 20.0, palette::good()))
        .child(words)
        .means(Role::Button, t!("home-key-offer"))
        .on(route::to(DevicesPage { place: place.clone(), from: Home.into() }));
    let decline = edit(|prefs: &mut Prefs| prefs.me.declined_recovery_key = true);
    let decline = icon_button(Tone::Quiet, icons::CLOSE, t!("home-key-decline"), decline);
    row(0.0).round(12.0).fill(palette::slot()).delay_input().child(offer).child(decline)
}
