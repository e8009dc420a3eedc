use flipshift_protocol::{Card, MediaKind, NamedMedia, Pair, join_by_name};

/// Gives, for each text, the name of the clip that it gets.
fn joined<const N: usize>(texts: [&str; N], names: &[&'static str]) -> [&'static str; N] {
    let mut pairs = texts.map(|text| Pair::twins(Card::new(None, text.into())));
    let file = |&name: &&'static str| NamedMedia { name: name.into(), kind: MediaKind::Sound, media: name };
    let has_joined = join_by_name(&mut pairs, &Vec::from_iter(names.iter().map(file)));
    assert!(
        pairs.iter().zip(texts).all(|(it, text)| it.a == it.b && it.a.text == text && it.a.picture.is_none())
    );
    let given = pairs.map(|pair| pair.a.sound.unwrap_or_default());
    assert_eq!(has_joined, Vec::from_iter(names.iter().map(|name| given.contains(name))));
    given
}

#[test]
fn a_name_joins_its_text_however_a_system_or_a_person_has_spelled_it() {
    for (text, name) in [
        ("chien", "Chien.MP3"),
        ("été", "e\u{301}te\u{301}.m4a"),
        ("がっこう", "か\u{3099}っこう.wav"),
        ("Straße", "STRASSE.wav"),
        ("chat", "Week 3/sounds.v2/chat.wav"),
        ("chat", r"C:\sounds\chat .wav"),
        ("3.5", "3.5.wav"),
        ("l’eau", "l'eau.wav"),
        ("Comment ça va ?", "comment_ça_va.wav"),
        ("Bonjour.", "bonjour.wav"),
        ("1/2", "1_2.wav"),
    ] {
        assert_eq!(joined([text], &[name]), [name]);
    }
    for (text, name) in
        [("ou", "où.wav"), ("chien", "chiens.wav"), ("x²", "x2.wav"), ("", ".wav"), ("?", "_.wav")]
    {
        assert_eq!(joined([text], &[name]), [""]);
    }
}

#[test]
fn an_exact_name_comes_first_and_every_side_with_the_text_gets_the_first_file() {
    assert_eq!(joined(["A", "a"], &["a.wav", "A.wav"]), ["A.wav", "a.wav"]);
    assert_eq!(joined(["Essen", "essen"], &["essen.wav"]), ["", "essen.wav"]);
    assert_eq!(joined(["groß", "groß"], &["Groß.wav", "groß.mp3", "groß.wav"]), ["groß.mp3"; 2]);
}
