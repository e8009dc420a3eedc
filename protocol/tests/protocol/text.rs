use flipshift_protocol::{ChatLine, Name, Problem, RoomCode, Token};

#[test]
fn a_name_is_counted_as_people_count_it() {
    const TOO_LONG: Problem = Problem::NameTooLong { most: 24, bytes: 864 };
    for name in ["Muñoz", "Ελένη", "李", "علي", &"e\u{301}".repeat(24), &"👩‍👩‍👧‍👦".repeat(24)]
    {
        assert_eq!(format!(" {name}\t").parse::<Name>().unwrap().as_str(), name);
    }
    for (name, why) in [
        ("\u{3164}\u{200D}", Problem::NameBlank),
        ("\u{2065}", Problem::NameBlank),
        ("\u{1D159} \u{2800}\u{E0100}\u{FFF0}\u{301}", Problem::NameBlank),
        (&format!("x{}", "\u{1D185}".repeat(15)).repeat(24), TOO_LONG),
        ("a\u{0}", Problem::NameControl),
        ("a\u{2066}b", Problem::NameControl),
        (&"x".repeat(25), TOO_LONG),
        (&format!("x{}", "\u{301}".repeat(40)), TOO_LONG),
    ] {
        assert_eq!(name.parse::<Name>(), Err(why));
    }
}

#[test]
fn a_room_code_has_no_look_alikes_and_reads_back() {
    for number in (0..5000).map(|step| step * 77_773).chain([u64::MAX]) {
        let code = RoomCode::from_random(number);
        assert!(!code.as_str().contains(['0', 'O', '1', 'I', 'L', 'Z', 'S', 'B', 'U']));
        assert_eq!(code.as_str().to_lowercase().parse(), Ok(code));
    }
}

#[test]
fn a_token_does_not_show_in_debug_output() {
    assert_eq!(format!("{:?}", Token::new("secret")), "Token(..)");
}

#[test]
fn a_chat_line_has_room_for_any_script_but_not_for_piles_of_marks() {
    for character in ["x", "字", "स्ते", "👍🏽", "🇳🇴"] {
        assert!(character.repeat(200).parse::<ChatLine>().is_ok(), "{character}");
    }
    let piled = format!("x{}", "\u{1D185}".repeat(15)).repeat(200);
    assert_eq!(piled.parse::<ChatLine>(), Err(Problem::LineTooLong { most: 200, bytes: 2400 }));
}
