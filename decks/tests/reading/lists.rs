//! Lists, from every program that writes them.

use flipshift_protocol::{ListChoices, Problem, Separator};

use crate::{answers, deck, deck_with, preview, texts};

const ANIMALS: [[&str; 2]; 3] = [["chien", "dog"], ["bête à bon Dieu", "ladybird"], ["猫", "cat"]];

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn however_a_list_was_saved_or_typed_it_gives_the_same_pairs() {
    let clean = "chien,dog\nbête à bon Dieu,ladybird\n猫,cat\n";
    let separated =
        ["\t", ";", "|", " - ", " – ", "=", " = ", ": ", ", ", " ; "].map(|mark| clean.replace(',', mark));
    let others = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.trim_end().into(),
        format!("\u{feff}{clean}"),
        format!("sep=;\n{}", clean.replace(',', ";")),
        clean.replace('\n', ",,\n,,,\n\n"),
        format!(",{}", clean.replace('\n', "\n,")),
        clean.replace("ê", "e\u{302}").replace("bon ", "bon\u{a0}"),
        clean.replace("bête à bon Dieu", "\"bête à\r\nbon Dieu\""),
        "\"chien\",\"dog\"\n\"bête à bon Dieu\", \"ladybird\"\n\"猫\",\"cat\"".into(),
        clean.replace(',', "\t").replace('\n', ";"),
        format!("French,English\n{clean}"),
        format!("TERM,DEFINITION\n{clean}"),
        format!("Animals\n{clean}"),
        format!("Animals,\nWeek 3,\n,\nFront,Back\n{clean}"),
        format!("Animals, week 3\n\nWord (French):,Meaning\n{clean}"),
        format!("No.,Front,Back,Tags\n1,chien,dog,a\n2,{}", "bête à bon Dieu,ladybird,b\n3,猫,cat,c"),
        "#separator:tab\n#html:true\n#guid column:1\n#tags column:4\nx\t<b>chien</b>[sound:a.mp3]\tdog\tt\n\
         y\tb&ecirc;te&nbsp;à<br>bon Dieu\t<div>ladybird</div>\tt\nz\t猫\tcat\tt\n"
            .into(),
    ];
    let files =
        separated.into_iter().chain(others).map(String::into_bytes).chain([utf16(&clean.replace(',', "\t"))]);
    for file in files {
        let text = String::from_utf8_lossy(&file);
        let made = deck(&file).unwrap_or_else(|problem| panic!("{problem}: {text:?}"));
        assert_eq!(texts(&made), ANIMALS, "{text:?}");
    }
    assert_eq!(deck(clean).unwrap().notes, Vec::<String>::new());
}

#[test]
fn every_list_as_people_have_it_gives_its_owner_s_pairs_or_where_it_may_a_question() {
    #[derive(serde::Deserialize)]
    struct Meant {
        may_ask: bool,
        pairs: Vec<[String; 2]>,
    }
    let file =
        |name: &str| std::fs::read(format!("{}/tests/lists/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let all: std::collections::BTreeMap<String, Meant> =
        serde_json::from_slice(&file("expected.json")).unwrap();
    assert_eq!(all.len(), 24);
    for (name, meant) in all {
        let (decks, was_asked) = answers(&file(&name), &ListChoices::default());
        assert_eq!(decks[0], meant.pairs, "{name}");
        assert!(meant.may_ask || !was_asked, "{name}");
    }
}

#[test]
fn a_header_is_the_first_full_row_and_is_known_by_its_look() {
    let words = "pies,dog\nkot,cat\nkoń,horse\nkrowa,cow\n";
    // Whether it is left out at first, and whether the person is asked.
    for (top, is_header, asks) in [
        ("Front,Back\n", true, false),
        ("front,back\n", true, true),
        ("Polski,Angielski\n", false, true),
        ("Polski,English\n", true, true),
        ("polski,angielski\n\n", false, true),
        ("польский,английский\n", false, true),
        ("Warszawa,a city\n", false, false),
        ("left,right\n", false, false),
        ("mysz,mouse\nquestion,answer\n", false, false),
    ] {
        let made = deck(format!("{top}{words}")).unwrap();
        let list = made.list.as_ref().unwrap();
        assert_eq!((list.header, list.doubt.is_some()), (is_header, asks), "{top}");
        assert_eq!(made.deck.pairs.len(), 4 + top.matches(',').count() - usize::from(is_header), "{top}");
    }
}

#[test]
fn lines_that_plainly_have_two_parts_are_not_made_twins() {
    let meant =
        [["ice cream", "冰淇淋"], ["apple", "苹果"], ["tea", "茶"]].map(|pair| pair.map(String::from));
    for between in [" ", "", "   ", "\u{3000}", " ...... ", " means ", "，", "：", "/", "_", "\n"] {
        let file = meant.iter().map(|[a, b]| format!("{a}{between}{b}\n")).collect::<String>();
        let (decks, _) = answers(file.as_bytes(), &ListChoices::default());
        assert!(decks.contains(&meant.to_vec()), "{between:?}: {decks:?}");
        assert_ne!(decks[0][0][0], decks[0][0][1], "{between:?}: {decks:?}");
    }
}

#[test]
fn sides_on_their_own_lines_are_found_under_a_title_and_between_any_dividers() {
    let meant = [["tin", "cyna"], ["brass", "mosiądz"], ["lead", "ołów"]].map(|pair| pair.map(String::from));
    for (top, sides, cards) in [
        ("Metals:\n", "\n", "\n"),
        ("", "\n", "\n---\n"),
        ("", "\n#TERM#\n", "\n#CARD#\n"),
        ("", "\n\n", "\n\n"),
    ] {
        let file = meant.iter().fold(top.to_owned(), |file, [a, b]| file + a + sides + b + cards);
        assert!(answers(file.as_bytes(), &ListChoices::default()).0.contains(&meant.to_vec()), "{file}");
    }
}

#[test]
fn commas_that_may_be_no_separator_are_asked_about() {
    for (file, meant) in [
        ("Oui, merci\nYes, please\n\nNon, merci\nNo, thanks\n", ["Oui, merci", "Yes, please"]),
        ("dog, cat, cow, hen", ["dog"; 2]),
    ] {
        let (decks, was_asked) = answers(file.as_bytes(), &ListChoices::default());
        assert!(was_asked && decks.iter().any(|deck| deck[0] == meant), "{decks:?}");
    }
}

#[test]
fn text_stays_text() {
    for (file, pairs) in [
        ("=1+1,2\n<b>x</b>,&amp;\n", [["=1+1", "2"], ["<b>x</b>", "&amp;"]]),
        ("BMW,car\nP1,first\n", [["BMW", "car"], ["P1", "first"]]),
        ("a\tone; two, three\nb\tfour; five, six\n", [["a", "one; two, three"], ["b", "four; five, six"]]),
        ("\"Hi\" he said\tsalut\n\"open\touvert\n", [["\"Hi\" he said", "salut"], ["\"open", "ouvert"]]),
        ("\"a; b\",\"say \"\"c\"\"\"\n\"d; e\",f\n", [["a; b", "say \"c\""], ["d; e", "f"]]),
        (
            "kiuas,stove [Finnish; noun]\nvihta,twigs, tied [Finnish; noun]\n",
            [["kiuas", "stove [Finnish; noun]"], ["vihta", "twigs, tied [Finnish; noun]"]],
        ),
        ("a|one ___ two\nb|three ___ four\n", [["a", "one ___ two"], ["b", "three ___ four"]]),
        ("1. Person - ich\n2. Person - du\n", [["1. Person", "ich"], ["2. Person", "du"]]),
        ("7 - 3 = 4\n9 - 1 = 8\n", [["7 - 3", "4"], ["9 - 1", "8"]]),
        ("a\u{202e}b,c\u{7}\n#1: top,d\n", [["ab", "c"], ["#1: top", "d"]]),
        ("French,français\nGerman,Deutsch\n", [["French", "français"], ["German", "Deutsch"]]),
    ] {
        assert_eq!(texts(&deck(file).unwrap()), pairs);
    }
}

#[test]
fn one_column_makes_identical_pairs() {
    for file in [
        "dog\ncat\nyes, please",
        "Words\ndog\ncat\n\"yes, please\"",
        "Week 3\n\ndog\ncat\nyes, please",
        "dog,\ncat,\n\"yes, please\",",
    ] {
        assert_eq!(texts(&deck(file).unwrap()), [["dog"; 2], ["cat"; 2], ["yes, please"; 2]], "{file}");
    }
    let unsplit = ListChoices { separator: Some(Separator::None), ..ListChoices::default() };
    let made = deck_with("Hello, you\nBye, now", unsplit).unwrap();
    assert_eq!(texts(&made), [["Hello, you"; 2], ["Bye, now"; 2]]);
}

#[test]
fn whatever_is_left_out_is_listed_by_its_row_in_the_spreadsheet() {
    let file =
        format!("Pets\nFront,Back\n\n\"two\nlines\",a\nalone\n,b\nc,{}\nd,e, f\ng,h\ni,j\n", "x".repeat(501));
    let (made, kept) = (deck(file).unwrap(), "x".repeat(57));
    assert_eq!(texts(&made), [["two lines", "a"], ["d", "e, f"], ["g", "h"], ["i", "j"]]);
    assert_eq!(made.deck.title, "Pets");
    assert_eq!(
        made.notes,
        [
            "Row 1 (“Pets”) was taken as a title, and left out.",
            "Row 2 (“Front,Back”) was taken as a header, and left out.",
            "Row 5 (“alone”) has no second column, and was left out.",
            "Row 6 (“,b”) has no first column, and was left out.",
            &format!("Row 7 (“c,{kept}…”) has over 500 characters on one side, and was left out."),
            "Row 8 (“d,e, f”) has more than one comma. All after the first is its second side.",
        ]
    );
}

#[test]
fn what_is_ambiguous_is_asked_about_and_the_answer_is_heeded() {
    let file = "expression,reading,meaning,tags\n青,あお,blue,n5\n赤,あか,red,n5\n";
    let refusal = deck(file).unwrap_err().to_string();
    assert!(refusal.contains("1 (expression), 2 (reading), 3 (meaning)"), "{refusal}");
    let list = preview(file, &ListChoices::default()).unwrap().list.unwrap();
    assert_eq!((list.columns, list.first_row.len()), ([1, 2], 4));
    assert!(list.header && list.doubt.is_some());

    let choose = |columns, header| {
        deck_with(file, ListChoices { columns: Some(columns), header, ..ListChoices::default() })
    };
    assert_eq!(texts(&choose([3, 1], None).unwrap()), [["blue", "青"], ["red", "赤"]]);
    assert_eq!(texts(&choose([1, 3], Some(false)).unwrap())[0], ["expression", "meaning"]);
    assert_eq!(choose([1, 5], None), Err(Problem::NoSuchColumn { column: 5, count: 4 }));
    assert_eq!(choose([0, 1], None), Err(Problem::NoSuchColumn { column: 0, count: 4 }));

    let chosen = ListChoices { header: Some(true), ..ListChoices::default() };
    assert_eq!(texts(&deck_with("Tiere\nLand,Stadt\na,b\n", chosen).unwrap()), [["a", "b"]]);
    let notes = deck("Animal,Translation\na,b\n").unwrap().notes;
    assert_eq!(notes, ["Row 1 (“Animal,Translation”) was kept as a pair, though it may be a header."]);
    let notes = deck("1,5;eins\n2,5;zwei\n").unwrap().notes;
    assert_eq!(notes, ["It was split at each semicolon, though each comma would do too."]);
    assert_eq!(texts(&deck("Sum,Total\n7 × 8,56\n6 × 6,36\n2 × 2,4\n").unwrap())[0], ["7 × 8", "56"]);
}

#[test]
fn what_is_no_list_is_refused_with_its_cause() {
    let rows =
        |count: usize| (0..count).map(|row| format!("a{row},b{row}\n")).collect::<String>().into_bytes();
    assert_eq!(deck(rows(1000)).unwrap().deck.pairs.len(), 1000);
    for (file, problem) in [
        (b"a,b\ncaf\xe9,coffee\n".to_vec(), Problem::NotUtf8 { line: 2 }),
        (b" \r\n".to_vec(), Problem::FileEmpty),
        (b"\x7fELF\0\0".to_vec(), Problem::FileUnknown),
        (b"<html><svg>".to_vec(), Problem::FileUnknown),
        (br#"[{"front":"a","back":"b"}]"#.to_vec(), Problem::FileUnknown),
        (b"<svg onload='x'>".to_vec(), Problem::FileOtherPicture { format: "SVG".into() }),
        (b"BM6\0\0\0".to_vec(), Problem::FileOtherPicture { format: "BMP".into() }),
        (b"II*\0\x08\0".to_vec(), Problem::FileOtherPicture { format: "TIFF".into() }),
        (b"\0\0\0\x1cftypavif\0\0\0\0".to_vec(), Problem::FileOtherPicture { format: "AVIF".into() }),
        (b"%PDF-1.7".to_vec(), Problem::FileDocument),
        (rows(1001), Problem::TooManyPairs { count: 1001 }),
        (rows(6000), Problem::TooManyRows),
        (vec![b'a'; 5 << 20], Problem::FileTooLarge { most: 4 }),
    ] {
        assert_eq!(deck(file), Err(problem));
    }
    let refusal = deck("Front,Back\na,\nb,").unwrap_err().to_string();
    assert_eq!(refusal, "It holds no pair. Row 3 (“b,”) has no second column, and was left out.");
    assert!(matches!(deck("French,English\n,dog\n,a cat\n,cow\n,hen\n,fox\n"), Err(Problem::NoPairs { .. })));
    assert!(Problem::NotUtf8 { line: 2 }.to_string().contains("Drop the workbook itself"));
    assert!(matches!(deck(",,\n,,\n"), Err(Problem::NoPairs { .. })));
}

/// The short version of the fuzz target.
#[test]
fn no_mixture_of_a_list_s_parts_makes_a_panic_or_a_blank_card() {
    let marks = [",", ";", "\t", "\"", "\n", "\r", " - ", "=", "|", "---", "：", "....", "(", ")"];
    let words = ["a", "猫", " ", "\u{200b}", "Front", "Q:", "A:", "1. ", "# ", "**"];
    let markup = ["#html:true\n", "sep=", "<", ">", "<sup>", "</sup>", "[sound:", "{{c1::", "}}"];
    let parts = [&marks[..], &words, &markup].concat();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut decks = 0;
    for _ in 0..3000 {
        let file: String = (0..rng.usize(..30)).map(|_| rng.choice(&parts).copied().unwrap()).collect();
        let choices = ListChoices {
            separator: rng.choice(Separator::ALL).filter(|_| rng.u8(..) < 60),
            columns: (rng.u8(..) < 60).then(|| [rng.usize(..4), rng.usize(..4)]),
            header: rng.choice([None, Some(true), Some(false)]).unwrap(),
            between_sides: rng.choice(&parts).copied().filter(|_| rng.u8(..) < 30).map(String::from),
            between_cards: rng.choice(&parts).copied().filter(|_| rng.u8(..) < 30).map(String::from),
            join_lines: rng.choice([None, None, Some(true), Some(false)]).unwrap(),
            swap: rng.bool(),
            sheet: None,
        };
        if let Ok(made) = deck_with(&file, choices) {
            assert!(texts(&made).concat().iter().all(|text| !text.trim().is_empty()), "{file:?}");
            decks += 1;
        }
    }
    assert!(decks > 1000, "only {decks} were decks");
}
