//! Tests of plurals, numbers, dates and reasons against the real language files.

use flipshift_protocol::{Name, Reason};
use serde_json::json;

use super::{Bundle, OFFERED, PADDED, file_for, tags::closest};

fn bundle(tag: &str) -> Bundle {
    Bundle::new(tag, file_for(tag).unwrap().1.to_owned())
}

fn count(tag: &str, key: &str, count: f64) -> String {
    bundle(tag).say(key, vec![(key, count.into()), ("count", count.into())]).unwrap()
}

#[test]
fn each_language_has_its_own_plurals() {
    let pairs =
        |tag| [0.0, 1.0, 2.0, 5.0, 21.0].map(|number| count(tag, "pairs", number).replace('\u{A0}', " "));
    assert_eq!(pairs("en"), ["0 pairs", "1 pair", "2 pairs", "5 pairs", "21 pairs"]);
    assert_eq!(pairs("fr"), ["0 paire", "1 paire", "2 paires", "5 paires", "21 paires"]);
    assert_eq!(pairs("ru"), ["0 пар", "1 пара", "2 пары", "5 пар", "21 пара"]);
}

#[test]
fn numbers_and_dates_are_written_as_each_language_writes_them() {
    for (tag, large, small) in
        [("en", "1,234,567", "1.2"), ("de", "1.234.567", "1,2"), ("ru", "1\u{A0}234\u{A0}567", "1,2")]
    {
        assert!(count(tag, "points", 1_234_567.0).starts_with(large), "{tag}");
        assert!(count(tag, "seconds-short", 1.2).starts_with(small), "{tag}");
        assert!(count(tag, "points", 2048.0).starts_with("2048"), "{tag}");
    }
    let values = || vec![("year", 2026.into()), ("month", 3.into()), ("day", 9.into())];
    let dates = ["en", "es", "ja"].map(|tag| bundle(tag).say("date", values()).unwrap());
    assert_eq!(dates, ["March 9, 2026", "9 de marzo de 2026", "2026年3月9日"]);
}

#[test]
fn a_reason_is_explained_with_those_inside_it_unless_one_is_unknown() {
    let reason = |json| serde_json::from_value::<Reason>(json).unwrap();
    let left_out = |cause| {
        reason(json!({"reason": "left_out", "values": {"file": "{a}.png", "cause": {"reason": cause}}}))
    };
    let english = bundle("en");
    assert_eq!(english.explain(&left_out("file_empty")).unwrap(), "{a}.png was left out. It is empty.");
    assert_eq!(english.explain(&left_out("of_a_later_version")), None);
    assert_eq!(english.explain(&reason(json!({"reason": "not_your_turn"}))), None);
}

#[test]
fn a_device_gets_the_closest_language() {
    let chosen = ["de-AT", "pt_PT", "zh-CN", "ja", "nl"].map(|wanted| file_for(wanted).map(|(tag, _)| tag));
    assert_eq!(chosen, [Some("de"), Some("pt-BR"), Some("zh-Hans"), Some("ja"), None]);
    assert_eq!(closest("zh-CN", [("zh-HK", 0), ("cmn_CN", 1)]), Some(1));
}

#[test]
fn every_suggested_name_is_allowed_and_the_padded_language_is_two_fifths_longer() {
    for (tag, _) in OFFERED {
        let names = bundle(tag).say("suggested-names", Vec::new()).unwrap();
        assert!(names.split(',').count() >= 30, "{tag}");
        assert!(names.split(',').all(|it| it.parse::<Name>().is_ok()), "{tag}");
    }
    for key in ["back", "play-the-computer", "rules-slide"] {
        let [plain, padded] =
            ["en", PADDED].map(|tag| bundle(tag).say(key, Vec::new()).unwrap().chars().count());
        assert!(10 * padded >= 14 * plain, "{key}");
    }
}
