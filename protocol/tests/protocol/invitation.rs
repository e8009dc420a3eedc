use flipshift_protocol::{DeckCode, Invitation, Problem, Reach, ServerUrl, find_deck_code};

#[test]
fn an_invitation_is_found_however_it_is_pasted() {
    for (text, server) in [
        ("http://192.168.1.20:7420/r/K7QF2M", Some("http://192.168.1.20:7420")),
        ("192.168.1.20:7420/k7qf2m", Some("http://192.168.1.20:7420")),
        ("[::1]:7420/r/K7QF2M/", Some("http://[::1]:7420")),
        ("Play! (https://example.org/games/r/K7QF2M?from=chat).", Some("https://example.org/games")),
        ("See https://example.org/rules, then example.org/r/K7QF2M", Some("https://example.org")),
        ("来玩https://example.org/r/K7QF2M吧", Some("https://example.org")),
        (" k7q-f2m\n", None),
        ("the code is K7QF2M, hurry", None),
        ("K7QFZM", None),
        ("Ｋ７ＱーＦ２Ｍ", None),
        ("コード：ｋ７ｑｆ２ｍ。", None),
        ("ｅｘａｍｐｌｅ．ｏｒｇ／ｒ／Ｋ７ＱＦ２Ｍ", Some("https://example.org")),
    ] {
        let expected =
            Invitation { server: server.map(|url| url.parse().unwrap()), room: "K7QF2M".parse().unwrap() };
        assert_eq!(text.parse(), Ok(expected), "{text}");
    }
}

#[test]
fn what_is_no_invitation_says_why() {
    for (text, why) in [
        ("  ", Problem::NoInvitation),
        ("https://example.org", Problem::LinkWithoutRoom),
        ("K7QF2", Problem::CodeLength),
        ("https://example.org/r/K7QF0M", Problem::CodeCharacter { character: '0' }),
    ] {
        assert_eq!(text.parse::<Invitation>(), Err(why), "{text}");
    }
}

#[test]
fn a_server_has_one_spelling_and_a_known_reach() {
    for (typed, socket, reach) in [
        ("localhost", "ws://localhost:7420/ws", Reach::ThisComputer),
        ("10.0.0.7:80", "ws://10.0.0.7/ws", Reach::ThisNetwork),
        ("attic.local", "ws://attic.local:7420/ws", Reach::ThisNetwork),
        ("Example.org", "wss://example.org/ws", Reach::Anyone),
        ("WSS://example.org:443/games/ws/?x#y", "wss://example.org/games/ws", Reach::Anyone),
    ] {
        let url: ServerUrl = typed.parse().unwrap();
        assert_eq!((url.socket().as_str(), url.reach()), (socket, reach));
    }
    for bad in ["", "ftp://example.org", "http://ada:secret@example.org", "example.org:99999"] {
        assert!(bad.parse::<ServerUrl>().is_err(), "{bad}");
    }
}

#[test]
fn a_deck_s_code_spells_the_end_of_its_link_and_is_told_from_other_codes() {
    for ending in ["00000000000000", "0123456789abcd", "ffffffffffffff"] {
        let code = DeckCode::of(format!("{ending:e>32}").parse().unwrap());
        assert_eq!(find_deck_code(code.to_token().expose()).unwrap().link_ending(), ending);
    }
    for text in [
        "K7QF-2M9X-WD4H",
        " k7qf 2m9x wd4h.",
        "k7qfzm9xwd4h",
        "Our deck:K7QF-2M9X-WD4H, have fun",
        "Ｋ７ＱＦ２Ｍ９ＸＷＤ４Ｈ",
    ] {
        assert_eq!(find_deck_code(text), Some("K7QF2M9XWD4H".parse().unwrap()), "{text}");
        assert!(text.parse::<Invitation>().is_err(), "{text}");
    }
    for other in [
        "K7QF2M",
        "K7QF-2M9X",
        "Sunday K7QF2M",
        "K7QF-2M9X-WD4H-K7QF-2M9X-WD4H",
        "https://example.org/r/K7QF2M",
    ] {
        assert_eq!(find_deck_code(other), None, "{other}");
    }
}
