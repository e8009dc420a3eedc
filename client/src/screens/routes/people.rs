//! The screens about this device's people, their other devices, and their friends.

use bevy::prelude::*;
use flipshift_link::{PlayerSlot, ServerRef};
use flipshift_protocol::{ClientMessage, FriendId, PairingCode, PeopleMessage};

use crate::{
    prefs::Prefs,
    screens::shell::{Route, Screen},
};

/// Declares that Back leads to the screen's `from`, and whether the screen stays when the current person changes.
macro_rules! opened_from {
    ($($screen:ty, outlasts_switch: $outlasts:literal;)*) => {$(
        impl Screen for $screen {
            fn back(&self) -> Route {
                self.from.clone()
            }

            fn outlasts_switch(&self) -> bool {
                $outlasts
            }
        }
    )*};
}

opened_from! {
    ChoosePerson, outlasts_switch: true;
    PersonPage, outlasts_switch: false;
    UseOnAnotherDevice, outlasts_switch: false;
    DevicesPage, outlasts_switch: false;
    PairWithCode, outlasts_switch: true;
    Recover, outlasts_switch: true;
}

/// Asks who is playing, and lets someone new be added.
#[derive(Resource, Clone)]
pub struct ChoosePerson {
    pub from: Route,
    /// Where the chosen person goes.
    pub then: Route,
}

/// A person's own page, with their name and picture.
#[derive(Resource, Clone)]
pub struct PersonPage {
    pub slot: PlayerSlot,
    pub from: Route,
}

/// Shows the code that brings the current person to another device.
#[derive(Resource, Clone)]
pub struct UseOnAnotherDevice {
    pub place: ServerRef,
    pub from: Route,
}

/// The current person's devices, recovery key and data on one server.
#[derive(Resource, Clone)]
pub struct DevicesPage {
    pub place: ServerRef,
    pub from: Route,
}

/// Brings a person to this device, with a code or a link from another.
#[derive(Resource, Clone)]
pub struct PairWithCode {
    pub place: ServerRef,
    /// It is set if a link has led here. It has not been sent yet.
    pub code: Option<PairingCode>,
    pub from: Route,
}

/// Brings a person to this device, with their recovery key.
#[derive(Resource, Clone)]
pub struct Recover {
    pub place: ServerRef,
    pub from: Route,
}

/// The score between the current person and one friend.
#[derive(Resource, Clone)]
pub struct FriendPage {
    pub place: ServerRef,
    pub id: FriendId,
    pub from: Route,
}

impl Screen for FriendPage {
    fn back(&self) -> Route {
        self.from.clone()
    }

    fn query(&self, _: &Prefs) -> Option<(ServerRef, ClientMessage)> {
        Some((self.place.clone(), PeopleMessage::Rivalry { with: self.id.to_string() }.into()))
    }
}

#[derive(Resource, Clone)]
pub struct AllFriends;

impl Screen for AllFriends {}
