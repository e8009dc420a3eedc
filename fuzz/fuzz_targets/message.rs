//! No text makes either side's parser, or the checks behind it, panic. What parses survives a round trip.

#![no_main]

use flipshift_protocol::{
    ChatLine, ChatMessage, ClientMessage, ConnectionMessage, DealCheck, JoinMessage, Name, Review, RoomCode,
    RoomMessage, ServerMessage, Setup,
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(message) = ClientMessage::parse(text) {
        check(message);
    }
    // A snapshot on one line and events on the next also reach the reducer.
    let mut messages = text.lines().filter_map(|line| ServerMessage::parse(line).ok());
    match messages.next() {
        Some(ServerMessage::Snapshot(mut view)) => {
            let mut deal = DealCheck::default();
            deal.see_snapshot(&view);
            for message in messages {
                if let ServerMessage::Events { seq, events } = message {
                    view.apply(seq, &events).ok();
                    events.iter().for_each(|event| deal.see_event(event));
                }
            }
            deal.verdict();
        }
        Some(ServerMessage::Record(record)) => drop((Review::of(&record), DealCheck::of(&record).verdict())),
        _ => {}
    }
});

fn check(message: ClientMessage) {
    match message {
        ClientMessage::Join(JoinMessage::Create(setup))
        | ClientMessage::Room(RoomMessage::Configure(setup)) => {
            if let Ok((settings, seats)) = setup.check() {
                assert_eq!(Setup::new(&settings, seats).check(), Ok((settings, seats)));
            }
        }
        ClientMessage::Connection(ConnectionMessage::Hello { persona, .. }) => {
            if let Ok(name) = persona.name.parse::<Name>() {
                assert_eq!(name.as_str().parse(), Ok(name));
            }
        }
        ClientMessage::Chat(ChatMessage::Chat { text }) => {
            if let Ok(line) = text.parse::<ChatLine>() {
                assert_eq!(String::from(line.clone()).parse(), Ok(line));
            }
        }
        ClientMessage::Join(JoinMessage::Join { room, .. })
        | ClientMessage::Join(JoinMessage::Claim { room, .. }) => {
            if let Ok(code) = room.parse::<RoomCode>() {
                assert_eq!(code.as_str().parse(), Ok(code));
            }
        }
        other => assert_eq!(ClientMessage::parse(&other.to_json()), Ok(other)),
    }
}
