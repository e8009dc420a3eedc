//! The deck that is being edited. It outlasts the editor's screen, until it is saved or discarded.

use std::collections::{HashMap, VecDeque};

use bevy::prelude::*;
use flipshift_link::Place;
use flipshift_protocol::{Card, DeckFile, DeckLink, Pair, PictureFile, PictureId, Preview, Side};

use crate::{
    net::{Errands, Inquiry},
    platform::{self, Brought, Unsaved},
    screens::route::{self, DeckPage, DeckPart, Screen},
    theme::Photo,
    ui::{Action, Art, action},
};

#[derive(Resource)]
pub struct Draft {
    /// Tells the answers that are meant for it from those for one that was discarded.
    pub serial: u64,
    pub place: Place,
    pub replaces: Option<DeckLink>,
    pub deck: DeckFile,
    /// As it was when the editor opened.
    opened_as: DeckFile,
    /// `None` while one is being decoded.
    photos: HashMap<PictureId, Option<Photo>>,
    /// What was left out or assumed, until the player has read it.
    pub notes: Vec<String>,
    /// Why the picture for the pair in the form was not taken.
    pub picture_problem: Option<String>,
    pub problem: Option<String>,
    pub page: usize,
    pub waiting: VecDeque<Arrival>,
    /// How many files have been dealt with since none was waiting.
    pub done: usize,
    /// The share that has gone of the file that is under way, or of the deck.
    pub sending: Option<f32>,
    pub is_saving: bool,
    /// What has been typed as the server's key. Nothing is sent while it is being asked for.
    pub key: Option<String>,
    pub question: Option<Question>,
    pub editing: Option<Editing>,
}

/// A file on its way in.
#[derive(Clone)]
pub struct Arrival {
    pub source: Source,
    /// Set if it is for one side of the pair with this serial, and makes no pair of its own.
    pub side: Option<(u64, Side)>,
}

#[derive(Clone)]
pub enum Source {
    File(Brought),
    Pasted(String),
}

/// A list whose reading is a guess.
pub struct Question {
    /// Empty for a list that was pasted.
    pub name: String,
    pub bytes: Vec<u8>,
    /// In the player's language.
    pub doubt: String,
    pub preview: Preview,
    /// Why the choice last made gives no pairs.
    pub problem: Option<String>,
    pub is_asked: bool,
    /// Of the latest request.
    pub serial: u64,
}

/// The pair in the form.
pub struct Editing {
    pub serial: u64,
    /// `None` for a new one.
    pub index: Option<usize>,
    /// A blank `b` stands for a copy of `a`.
    pub pair: Pair<PictureFile>,
    /// The side whose picture is being chosen.
    pub choosing: Side,
}

impl Draft {
    /// Opens the editor on `deck`. The caller has seen to it that no other has changes.
    pub fn open(world: &mut World, place: Place, replaces: Option<DeckLink>, deck: DeckFile) {
        world.insert_resource(Self {
            serial: fastrand::u64(..),
            place,
            opened_as: if replaces.is_some() { deck.clone() } else { default() },
            replaces,
            deck,
            photos: HashMap::new(),
            notes: Vec::new(),
            picture_problem: None,
            problem: None,
            page: 0,
            waiting: VecDeque::new(),
            done: 0,
            sending: None,
            is_saving: false,
            key: None,
            question: None,
            editing: None,
        });
        Self::resume(world);
    }

    pub fn resume(world: &mut World) {
        if let Some(place) = world.get_resource::<Self>().map(|draft| draft.place.clone()) {
            route::go(world, Screen::Decks(DeckPage { place, part: DeckPart::Editor }));
        }
    }

    pub fn unsaved(world: &World) -> Option<&Self> {
        world.get_resource::<Self>().filter(|draft| draft.deck != draft.opened_as || draft.is_busy())
    }

    /// The draft that a request was made for, if it is still there.
    pub fn numbered(world: &mut World, serial: u64) -> Option<Mut<'_, Self>> {
        world.get_resource_mut::<Self>().filter(|draft| draft.serial == serial)
    }

    pub fn is_busy(&self) -> bool {
        self.sending.is_some() || !self.waiting.is_empty() || self.question.is_some()
    }

    pub fn art(&self, card: &Card<PictureFile>, number: usize) -> Art {
        let photo = card.picture.as_ref().and_then(|picture| self.photos.get(&picture.id())?.clone());
        Art::of_card(&card.text, photo, number)
    }

    /// For a request's callback, which runs outside any frame.
    pub fn progress(&self, world: &World) -> impl Fn(f32) + Send + use<> {
        let (errands, serial) = (world.resource::<Errands>().clone(), self.serial);
        move |share| {
            errands.post(move |world| {
                Self::numbered(world, serial)
                    .into_iter()
                    .for_each(|mut it| it.sending = it.sending.map(|_| share));
            });
        }
    }
}

/// An action on the draft, which may have gone since the button was drawn.
pub fn change(change: impl Fn(&mut Draft) + Send + Sync + 'static) -> Action {
    action(move |world| {
        world.get_resource_mut::<Draft>().into_iter().for_each(|mut draft| change(&mut draft))
    })
}

/// Whether the server of this screen has said that it takes decks from this device.
pub fn may_upload(world: &World) -> bool {
    world.get_resource::<Inquiry>().is_some_and(|inquiry| inquiry.status().decks)
}

/// Keeps the window from closing on changes, and has the draft's pictures decoded.
pub fn guard(world: &mut World) {
    world.insert_resource(Unsaved(Draft::unsaved(world).is_some()));
    let Some(draft) = world.get_resource_mut::<Draft>().map(Mut::into_inner) else { return };
    let pairs = draft.deck.pairs.iter().chain(draft.editing.as_ref().map(|editing| &editing.pair));
    let new = pairs.flat_map(Pair::pictures).filter(|picture| !draft.photos.contains_key(&picture.id()));
    let (new, serial): (HashMap<_, _>, _) =
        (new.map(|it| (it.id(), it.bytes().to_vec())).collect(), draft.serial);
    draft.photos.extend(new.keys().map(|&id| (id, None)));
    for (id, jpeg) in new {
        Errands::run(world, platform::decode_photo(jpeg), move |world, bitmap| {
            Draft::numbered(world, serial).into_iter().for_each({
                let photo = bitmap.map(Photo::new);
                move |mut draft| _ = draft.photos.insert(id, photo.clone())
            });
        });
    }
}
