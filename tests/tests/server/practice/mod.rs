//! Practice, homework and a teacher's sheet.

mod answers;
mod board;
mod homework;
mod sheet;

use flipshift_tests::{players::*, practice::*, prelude::*};

/// A teacher, the id of their deck of so many words, and their socket.
async fn teacher_with_deck(server: &TestServer, pairs: usize) -> (Caller, String, Client) {
    let (owner, deck) = server.deck(Upload::words(pairs)).await;
    (Caller::of(server.address, &owner), deck_id(&deck).to_owned(), owner)
}

async fn edit(server: &TestServer, owner: &Client, deck: &str, list: &str) {
    Upload::of("a.csv", list).field("replaces", deck).make(server.address, owner).await;
}
