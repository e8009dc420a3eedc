//! What can be done to one card, in the table and in a pair's form alike.

use flipshift_protocol::{Card, MediaId};

use crate::{
    platform::Attachment,
    screens::{
        decks::{
            draft::{Draft, PendingFile, Row, RowSide, StockPicture},
            recorder,
        },
        prelude::*,
    },
};

/// One card of a row, with the name that its controls have for screen readers.
pub struct Controls<'a> {
    pub draft: &'a Draft,
    pub row: &'a Row,
    pub side: Side,
    pub name: String,
}

impl Controls<'_> {
    pub fn place(&self) -> RowSide {
        (self.row.serial, self.side)
    }

    pub fn card(&self) -> &Card<MediaId> {
        self.row.pair.side(self.side)
    }

    pub fn field(&self) -> El {
        let placeholder = match self.card() {
            Card { picture: Some(_), .. } => t!("describe-picture"),
            Card { sound: Some(_), .. } => t!("sound-alone"),
            _ if self.side == Side::A => t!("word-or-question"),
            _ => t!("its-match"),
        };
        let place = self.place();
        let write = edit_with(move |draft: &mut Draft, text: String| draft.write_on(place, &text));
        field(&self.name, &self.card().text, placeholder, write)
    }

    /// Opens a dialog that gives the card something. The pair's form comes back after it, if that is open now.
    pub fn ask(&self, dialog: Action) -> Action {
        let place = self.place();
        let aim = move |mut draft: ResMut<Draft>, open: Option<Res<OpenDialog>>| {
            (draft.aim, draft.returns_to_form, draft.form_problem) = (Some(place), open.is_some(), None);
        };
        both(action(aim), dialog)
    }

    /// Makes `button` record the card's clip.
    pub fn record(&self, button: impl FnOnce(Action) -> El) -> El {
        let place = self.place();
        let keep = edit_with(move |draft: &mut Draft, bytes: Vec<u8>| {
            let (file, pending) =
                (Attachment::new(bytes), PendingFile::new("recording.wav".into(), Some(place)));
            draft.content.waiting.push_back(PendingFile { file: Some(file.id()), ..pending });
            draft.files.insert(file.id(), file);
        });
        button(self.ask(recorder::open(keep))).spoken_as(t!("card-record", card = &self.name))
    }

    pub fn remove_clip(&self) -> Option<El> {
        let (place, label) = (self.place(), t!("card-no-sound", card = &self.name));
        let remove = Draft::edit(move |draft| draft.content.remove_clip(place));
        self.card().sound.map(|_| icon_button(Tone::Plain, icons::MUTED, label, remove).key("remove"))
    }

    /// The button stands out if there is a clip, and otherwise says the words.
    pub fn play(&self) -> El {
        let (card, language) = (self.row.shown(self.side), self.draft.content.languages.of(self.side));
        let clip = card.sound.and_then(|id| self.draft.files.get(&id).cloned());
        let tone = if clip.is_some() { Tone::Primary } else { Tone::Plain };
        let can_play = clip.is_some() || !card.text.trim().is_empty();
        let play = can_play.then(|| recorder::play(clip, &card.text, language));
        icon_button(tone, icons::PLAY, t!("card-play", card = &self.name), play)
    }

    /// Offers one of the game's pictures.
    pub fn suggest(&self, offered: StockPicture) -> El {
        let (place, art) = (self.place(), picture(offered.picture(), Vec2::splat(26.0)));
        let face = row(0.0).centered().size(Vec2::splat(CONTROL)).round(12.0).fill(palette::slot());
        face.border(1.0, palette::accent())
            .child(icon(icons::PLUS, 12.0, palette::accent()))
            .child(art)
            .means(Role::Button, t!("card-take-picture", card = &self.name, name = offered.name()))
            .on(Draft::edit(move |draft| draft.take_picture(place, offered)))
    }
}
