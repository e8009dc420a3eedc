//! HTML and Anki's own markup keep their meaning.

use crate::{deck, texts};

#[test]
fn markup_becomes_text_that_means_the_same() {
    for (field, text) in [
        ("H<sub>2</sub>O", "H₂O"),
        ("x<sup>n+1</sup> and 1<SUP>er</SUP>", "xⁿ⁺¹ and 1ᵉʳ"),
        ("e<sup><i>i</i>π</sup>", "e^(iπ)"),
        ("<ruby><rb>漢</rb><rp>(</rp><rt>かん</rt><rp>)</rp></ruby><ruby>字<rt>じ</ruby>です", "漢字です"),
        ("<span title='a > b'>one</span><br/>two<!-- three -->", "one two"),
        ("<style>b { color: red }</style><div>a</div><div>b&nbsp;&lt;i&gt;</div>", "a b <i>"),
        ("<b>press</b> <Esc> or <s>", "press <Esc> or <s>"),
        ("<i>Vec</i><T>, a<b and c>d, x<y", "Vec<T>, a<b and c>d, x<y"),
    ] {
        for top in ["#separator:tab\n#html:true\n", "# Mine\n#html:true\n", ""] {
            let made = deck(format!("{top}{field}\tone\nb\ttwo\n")).unwrap();
            assert_eq!(texts(&made), [[text, "one"], ["b", "two"]], "{top}");
        }
    }
}

#[test]
fn a_list_about_tags_keeps_them() {
    let pairs = [["<br>", "a break"], ["<Esc>", "leaves"], ["&amp;", "and"], ["</p>", "ends a <p>"]];
    let file = pairs.map(|pair| pair.join("\t")).join("\n");
    assert_eq!(texts(&deck(file).unwrap()), pairs);
    assert_eq!(texts(&deck("#html:false\n<b>x</b>\tbold\n").unwrap()), [["<b>x</b>", "bold"]]);
}

#[test]
fn a_cloze_makes_a_pair_for_each_number() {
    let notes = "{{c1::Oslo}} is in {{c2::Norway::a country}}, up north.\n{{c1::Red}}, and {{c1::<b>blue</b>}}.\n\
                 {{c1::one {{c2::two}}}}, three\n";
    let meant = [
        ["[…] is in Norway, up north.", "Oslo"],
        ["Oslo is in […], up north.", "Norway"],
        ["[…], and […].", "Red, blue"],
        ["[…], three", "one two"],
        ["one […], three", "two"],
    ];
    for file in [notes.into(), notes.replace('\n', "\textra\ttag\n"), notes.replace('\n', ";extra\n")] {
        assert_eq!(texts(&deck(file).unwrap()), meant);
    }
}

#[test]
fn pictures_that_are_lost_are_spoken_of() {
    let made = deck("a\tb\n<img src='x.jpg'>\tc\nd\te\n").unwrap();
    let row = "Row 2 (“<img src='x.jpg'> c”) has no first column, and was left out.";
    assert_eq!(made.notes, [row, "The list's pictures and sounds were left out."]);
}
