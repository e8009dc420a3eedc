//! Whom a person has played with. The device keeps the lists, so that Home has them at once and offline.

use std::cmp::Reverse;

use flipshift_link::ServerRef;
use flipshift_protocol::Friend;
use serde::{Deserialize, Serialize};

use super::Person;
use crate::platform::sort_by_key;

const MAX_RECENT_SERVERS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KnownFriend {
    pub place: ServerRef,
    /// The profile never holds one who is `waiting` or `hidden`.
    pub friend: Friend,
}

impl Person {
    /// Notes that the person has a seat on this server, or has come from it.
    pub fn note_played_at(&mut self, place: &ServerRef) {
        self.is_new = false;
        if *place == ServerRef::Device {
            return;
        }
        if self.recent_servers.first() != Some(place) {
            self.recent_servers.retain(|it| it != place);
            self.recent_servers.insert(0, place.clone());
            self.recent_servers.truncate(MAX_RECENT_SERVERS);
        }
        self.last_played = place.clone();
    }

    /// Replaces the friends of one server.
    pub fn keep_friends(&mut self, place: &ServerRef, friends: impl IntoIterator<Item = Friend>) {
        let known =
            |friend| KnownFriend { place: place.clone(), friend: Friend { waiting: false, ..friend } };
        self.friends.retain(|it| it.place != *place);
        self.friends.extend(friends.into_iter().filter(|it| !it.hidden).take(Friend::MAX_LISTED).map(known));
        sort_by_key(&mut self.friends, |it| (Reverse(it.friend.played_at), it.place.clone()));
    }

    /// Takes in what a rivalry says of one friend, who may just have been hidden.
    pub fn keep_friend(&mut self, place: &ServerRef, friend: &Friend) {
        let others = self.friends.iter().filter(|it| it.place == *place && it.friend.id != friend.id);
        let all: Vec<_> = [friend].into_iter().chain(others.map(|it| &it.friend)).cloned().collect();
        self.keep_friends(place, all);
    }
}
