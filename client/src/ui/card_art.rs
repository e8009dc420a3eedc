//! Draws the front of a card, wherever one is shown.

use std::sync::Arc;

use bevy::prelude::*;
use flipshift_protocol::LanguageTag;
use unicode_segmentation::UnicodeSegmentation;

use super::{El, Viewport, picture, row, widgets::icon};
use crate::theme::{
    CardText, Photo, Picture,
    card_flip::{CORNER, PHOTO_CORNER},
    clip_face, icons, palette,
};

/// Below this width nothing could be read, so a card shows only its text's first character.
const NARROWEST_FOR_WORDS: f32 = 26.0;

#[derive(Clone, PartialEq)]
pub struct CardArt {
    /// What a screen reader says. A card with no image also shows this text.
    pub name: String,
    pub image: Option<CardImage>,
    /// The language by whose rules the text may be hyphenated.
    pub language: Option<LanguageTag>,
}

#[derive(Clone, PartialEq)]
pub enum CardImage {
    Drawing(Picture),
    /// The flag says whether the name is a description by the deck's owner.
    Photo(Photo, bool),
}

impl CardArt {
    /// A deck's card. Its `photo` may still be loading, and `number` tells apart cards with no description.
    pub fn of_card(text: &str, photo: Option<Photo>, number: usize) -> Self {
        let name = if text.is_empty() { t!("picture-number", number = number) } else { text.to_owned() };
        Self { name, image: photo.map(|photo| CardImage::Photo(photo, !text.is_empty())), language: None }
    }

    /// A card that is only a clip. All of them look alike and have one name, since a number would give their pairs away.
    pub fn of_clip() -> Self {
        Self { name: t!("sound-card"), image: Some(CardImage::Drawing(clip_face())), language: None }
    }

    pub fn in_language(self, language: Option<&LanguageTag>) -> Self {
        Self { language: language.cloned(), ..self }
    }

    fn words(&self, size: Vec2) -> Arc<CardText> {
        CardText::of(&self.name, self.language.as_ref().map(LanguageTag::as_str), size)
    }

    /// Draws a card of this size, without a position or a shadow.
    pub fn card(&self, viewport: &Viewport, size: Vec2) -> El {
        let (art, shown) = self.picture(size);
        let art = picture(art, viewport.snap(shown))
            .when(matches!(self.image, Some(CardImage::Photo(..))), |photo| {
                photo.round(size.x * PHOTO_CORNER)
            });
        row(0.0).centered().size(size).round(size.x * CORNER).fill(palette::CARD).child(art)
    }

    /// The card's front as one picture, which can be turned.
    pub fn front(&self, size: Vec2) -> Picture {
        let (art, shown) = self.picture(size);
        Picture::CardFront(Box::new(art), (1000.0 * shown / size).as_uvec2())
    }

    /// Returns the picture on a card of this size, and the picture's size.
    pub fn picture(&self, size: Vec2) -> (Picture, Vec2) {
        let is_tiny = size.x < NARROWEST_FOR_WORDS;
        match &self.image {
            Some(CardImage::Drawing(art)) if is_tiny => (art.clone(), Vec2::splat(size.x * 0.8)),
            Some(CardImage::Drawing(art)) => (art.clone(), Vec2::splat(size.x * 0.74)),
            Some(CardImage::Photo(photo, _)) => {
                (Picture::Photo(photo.clone()), photo.on_card(size - (size.x * 0.08).max(2.0)))
            }
            None if is_tiny => {
                let initial = self.name.graphemes(true).next().unwrap_or_default();
                (Picture::Words(CardText::of(initial, None, size * 2.0)), size)
            }
            None => (Picture::Words(self.words(size)), size),
        }
    }

    /// A magnifier icon for the corner of a card whose text is better read enlarged.
    pub fn magnifier(&self, size: Vec2) -> Option<El> {
        let side = (size.x * 0.26).clamp(14.0, 22.0).round();
        let corner = size - side * 0.7;
        let place = Rect::from_corners(corner, corner + side);
        let disc = row(0.0).centered().at(place).round(side).fill(palette::accent());
        let is_needed =
            self.image.is_none() && (size.x < NARROWEST_FOR_WORDS || self.words(size).needs_enlarging);
        is_needed.then(|| disc.child(icon(icons::MAGNIFIER, side - 4.0, palette::on_accent())))
    }
}
