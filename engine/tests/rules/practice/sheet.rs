//! A teacher's sheet at its limits.

use flipshift_engine::practice::{Participant, SheetBuilder};

use crate::prelude::*;

fn sheet_of(lessons: usize, pupils_of: impl Fn(u128) -> std::ops::Range<u128>) -> Sheet {
    let mut sheet = SheetBuilder::default();
    for age in 0..lessons as u128 {
        let lesson =
            Lesson { code: RoomCode::default(), title: age.to_string(), kind: LessonKind::Cards, set_at: 0 };
        let pupil = |id| Participant {
            player: PlayerId(id),
            name: Some("Kim".into()),
            result: LessonResult::Turns(age as u64),
        };
        sheet.add(lesson, pupils_of(age).map(pupil).collect());
    }
    sheet.finish()
}

#[test]
fn past_any_limit_the_oldest_lessons_are_left_out_and_the_sheet_says_so() {
    let size = |sheet: &Sheet| (sheet.lessons.len(), sheet.pupils.len(), sheet.is_cut);
    assert_eq!(size(&sheet_of(400, |_| 0..2)), (400, 2, false));
    assert_eq!(size(&sheet_of(401, |_| 0..2)), (400, 2, true));
    assert_eq!(size(&sheet_of(101, |_| 0..1000)), (100, 1000, true));
    let sheet = sheet_of(7, |age| 1000 * age..1000 * (age + 1));
    assert_eq!((size(&sheet), &*sheet.lessons[0].title), ((5, 5000, true), "4"));
    assert_eq!((&*sheet.pupils[0].name, sheet.pupils[0].result(0)), ("Kim", Some(LessonResult::Turns(4))));
}

#[test]
fn namesakes_get_a_number_and_keep_their_whole_name() {
    const LONGEST: &str = "Maximiliane Schmidt-Berg";
    let mut sheet = SheetBuilder::default();
    let lesson = Lesson { code: RoomCode::default(), title: "1".into(), kind: LessonKind::Cards, set_at: 0 };
    let pupil = |id| Participant {
        player: PlayerId(id),
        name: Some(LONGEST.into()),
        result: LessonResult::Unfinished,
    };
    sheet.add(lesson, vec![pupil(1), pupil(2)]);
    let names = Vec::from_iter(sheet.finish().pupils.into_iter().map(|it| it.name));
    assert_eq!(names, [LONGEST, "Maximiliane Schmidt-Berg 2"]);
}
