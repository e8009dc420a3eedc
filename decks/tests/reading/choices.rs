//! What a person says about a list is done, and what was done can be said again.

use flipshift_protocol::{ListChoices, Problem, Separator};

use crate::{chosen, deck_with, preview, texts};

#[test]
fn any_text_can_stand_between_the_sides_and_between_the_cards() {
    let meant = [["la luna", "moon"], ["el río", "river, stream"]];
    for (file, fields) in [
        ("la luna:moon\nel río:river, stream", &[("separator", "colon")][..]),
        ("la luna-moon\nel río-river, stream", &[("separator", "dash")]),
        ("la luna -> moon\nel río -> river, stream", &[("separator", "Dash")]),
        ("la luna, moon\nel río = river, stream", &[("separator", "mixed")]),
        ("la luna es moon\nel río es river, stream", &[("between_sides", " es "), ("separator", "tab")]),
        ("la luna\\moon\nel río\\river, stream", &[("between_sides", r"\\")]),
        ("la luna@moon##el río@river, stream##", &[("between_sides", "@"), ("between_cards", "##")]),
        ("la luna\tmoon\n\nel río\triver,\nstream", &[("between_sides", r"\t"), ("between_cards", r"\n\n")]),
        ("la luna\tmoon\nel río\triver,\nstream", &[("separator", "tab"), ("join_lines", "true")]),
        ("la luna\nmoon\nel río\nriver, stream", &[("between_sides", r"\n")]),
        ("la luna\nmoon\n\nel río\nriver,\nstream", &[("between_sides", "\r\n")]),
        ("Q: la luna\nA: moon\nQ: el río\nA: river, stream", &[("between_sides", r"\n")]),
        (
            "Q: la luna A: moon Q: el río\nA: river,\nstream",
            &[("between_sides", "A:"), ("between_cards", "Q:")],
        ),
        ("moon;la luna\nriver, stream;el río", &[("separator", "semicolon"), ("swap", "true")]),
        ("x;y\nla luna;moon\nel río;river, stream", &[("header", "true")]),
    ] {
        let made = deck_with(file, chosen(fields)).unwrap();
        assert_eq!(texts(&made), meant, "{file}");
        let list = made.list.unwrap();
        assert_eq!(list.doubt, None, "{file}");

        let [join_lines, header, swap] = [list.join_lines, list.header, list.swap].map(|it| it.to_string());
        let told = chosen(&[
            ("separator", list.separator.name()),
            ("between_sides", &list.between_sides),
            ("between_cards", &list.between_cards),
            ("join_lines", &join_lines),
            ("header", &header),
            ("swap", &swap),
        ]);
        assert_eq!(texts(&deck_with(file, told).unwrap()), meant, "{file}");
    }
}

#[test]
fn a_question_shows_each_reading_where_they_differ() {
    let list = preview("a - b\nc - d\ne, f\ng - h\n", &ListChoices::default()).unwrap().list.unwrap();
    let shown: Vec<_> = list.readings.iter().map(|it| (it.pairs, it.sample[0].join("|"))).collect();
    assert_eq!((list.separator, shown), (Separator::Mixed, vec![(4, "e|f".into()), (3, "g|h".into())]));
}

#[test]
fn choices_that_give_nothing_can_be_previewed_and_not_saved() {
    let choices = chosen(&[("columns", "1,2"), ("header", "true")]);
    let made = preview("a,b\nc,\n", &choices).unwrap();
    assert!(made.deck.pairs.is_empty() && made.list.is_some());
    assert!(matches!(deck_with("a,b\nc,\n", choices), Err(Problem::NoPairs { .. })));
}
