//! No pasted text makes the search for an invitation panic, and what it finds has one spelling.

#![no_main]

use flipshift_protocol::{Invitation, ServerUrl, find_deck_code, find_replay_link};

libfuzzer_sys::fuzz_target!(|text: &str| {
    find_replay_link(text);
    find_deck_code(text);
    let found = text.parse::<Invitation>().ok();
    if let Some(Invitation { room, .. }) = found {
        assert_eq!(room.as_str().parse(), Ok(Invitation { server: None, room }));
    }
    // Tokens are kept under this spelling, so reading it again must not change it.
    for server in [found.and_then(|invitation| invitation.server), text.parse().ok()].into_iter().flatten() {
        assert_eq!(server.as_str().parse::<ServerUrl>().as_ref(), Ok(&server));
        assert!(server.socket().starts_with("ws"));
        server.reach();
    }
});
