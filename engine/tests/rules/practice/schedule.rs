//! How answers move a pair, whatever clocks and devices they come from.

use flipshift_engine::practice::{GAPS, PupilReport};

use super::*;

#[test]
fn a_right_answer_moves_a_pair_on_only_once_it_is_due_and_a_wrong_one_at_any_time() {
    let (deck, mut log, mut day) = (words(4), Log::new(), DAY);
    for expected in [1, 2, 3, 4, 5, 6, 6] {
        log.round(&deck, day, |_| true);
        let gap = GAPS[usize::from(expected)];
        log.round(&deck, day + gap - 1, |_| true);
        assert_eq!(log.first_box(&deck), expected);
        let early = log.progress(&deck, day + gap - 1);
        assert_eq!((early.due, early.next_day, early.is_done), (0, Some(day + gap), true));
        assert_eq!(early.known, if expected > 1 { 4 } else { 0 });
        day += gap;
        assert_eq!(log.progress(&deck, day).due, 4);
    }
    log.round(&deck, day - 1, |pair| pair != 0);
    assert_eq!(log.schedule(&deck).boxes(), [0, 6, 6, 6].map(Some));
    assert_eq!((log.progress(&deck, day - 1).due, log.progress(&deck, day).known), (0, 3));
}

#[test]
fn a_journey_across_the_date_line_moves_no_pair_back_and_none_twice() {
    let (deck, mut log) = (words(4), Log::new());
    for (day, expected) in [(DAY, 1), (DAY + 1, 2), (DAY - 1, 2), (DAY, 2), (DAY + 1, 2), (DAY + 4, 3)] {
        log.round(&deck, day, |_| true);
        assert_eq!(log.first_box(&deck), expected, "on day {day}");
    }
}

#[test]
fn a_clock_that_is_years_out_loses_no_box_and_puts_no_pair_off() {
    for wrong in [0, DAY + 4000] {
        let (deck, mut log) = (words(4), Log::new());
        for day in [DAY, DAY + 1, wrong] {
            log.round(&deck, day, |_| true);
        }
        let reached = log.first_box(&deck);
        assert!(reached >= 2 && log.progress(&deck, DAY + 2).due == 4, "{wrong}");
        log.round(&deck, DAY + 2, |pair| pair != 1);
        let (boxes, after) = (log.schedule(&deck).boxes(), log.progress(&deck, DAY + 2));
        assert!(boxes[0] >= Some(reached) && boxes[1] == Some(0), "{wrong}: {boxes:?}");
        assert_eq!((after.due, after.next_day), (0, Some(DAY + 3)));
    }
}

#[test]
fn two_devices_answers_give_one_schedule_in_any_order_and_one_day_counts_once() {
    let (deck, mut phone, mut tablet, mut rng) = (words(20), Log::new(), Log::new(), Rng::with_seed(1));
    phone.round(&deck, DAY, |_| true);
    tablet.round(&deck, DAY, |_| true);
    let together = |phone: &Log, tablet: &Log| {
        let renumbered = tablet.answers.iter().map(|&it| PracticeAnswer { id: it.id + 1, ..it });
        Vec::from_iter(phone.answers.iter().copied().chain(renumbered))
    };
    assert_eq!(Schedule::new(&deck, &together(&phone, &tablet)).boxes(), phone.schedule(&deck).boxes());

    for day in DAY + 1..DAY + 30 {
        [&mut phone, &mut tablet][rng.usize(..2)].round(&deck, day, |_| rng.u8(..4) > 0);
    }
    let mut all = together(&phone, &tablet);
    let (boxes, days) = (Schedule::new(&deck, &all).boxes(), Schedule::new(&deck, &all).days());
    assert_eq!(days, Vec::from_iter(DAY..DAY + 30));
    for _ in 0..10 {
        rng.shuffle(&mut all);
        assert_eq!(Schedule::new(&deck, &all).boxes(), boxes);
    }
}

#[test]
fn a_teacher_sees_only_the_homework_s_days_and_those_of_a_wrong_clock_by_the_server_s() {
    let (deck, mut log) = (words(4), Log::new());
    log.round(&deck, DAY - 5, |pair| pair != 3);
    log.round(&deck, DAY, |pair| pair != 0);
    log.round(&deck, DAY + 9000, |pair| pair != 0);
    log.answers.iter_mut().filter(|it| it.day > DAY).for_each(|it| it.server_day = Some(DAY + 2));
    log.round(&deck, DAY + 20, |_| false);
    let report = PupilReport::new(&deck, &log.answers, DAY..=DAY + 13);
    assert_eq!(report.effort, Effort { days: 2, known: 3, pairs: 4, last_day: Some(DAY + 2) });
    assert_eq!(report.wrong, [(deck.key(0), 2, false)]);
}
