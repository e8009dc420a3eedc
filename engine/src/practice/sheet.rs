//! Puts a teacher's lessons together, with one row for each person.

use std::collections::HashMap;

use flipshift_protocol::{Lesson, LessonKind, LessonResult, Settings, Sheet, SheetRow};

use crate::{
    challenge,
    record::{
        Entry, PlayerId,
        names::{DistinctNames, folded},
    },
};

/// One person's part in one lesson.
pub struct Participant {
    pub player: PlayerId,
    /// It is `None` if the teacher has hidden it.
    pub name: Option<String>,
    pub result: LessonResult,
}

impl Participant {
    /// An entry that is struck out has no part in the sheet.
    pub fn of_entry(entry: Entry, settings: &Settings, open: bool) -> Option<Self> {
        let row = challenge::result_of(&entry, settings, open);
        let result = match settings.rules.cards() {
            _ if !row.finished => LessonResult::Unfinished,
            Some(_) => LessonResult::Turns(row.turns),
            None => LessonResult::Points(row.score),
        };
        let name = (!entry.name_struck).then_some(entry.progress.name);
        (!entry.struck).then_some(Self { player: entry.player, name, result })
    }
}

#[derive(Default)]
struct Person {
    /// The latest that they gave for homework, which is their real one, or else the latest in a challenge.
    name: Option<String>,
    has_real_name: bool,
    /// Their place in their earliest lesson.
    first_place: usize,
    /// The latest is first, and so are the lessons that they index.
    results: Vec<(usize, LessonResult)>,
}

/// Takes the latest lesson first, so that it is the oldest that a limit leaves out.
#[derive(Default)]
pub struct SheetBuilder {
    lessons: Vec<Lesson>,
    people: HashMap<PlayerId, Person>,
    results: usize,
    is_cut: bool,
}

impl SheetBuilder {
    /// Says no if the sheet has no room for the lesson.
    pub fn add(&mut self, lesson: Lesson, participants: Vec<Participant>) -> bool {
        let newcomers = participants.iter().filter(|it| !self.people.contains_key(&it.player)).count();
        self.is_cut |= self.lessons.len() == Sheet::MAX_LESSONS
            || self.people.len() + newcomers > Sheet::MAX_PUPILS
            || self.results + participants.len() > Sheet::MAX_RESULTS;
        if self.is_cut {
            return false;
        }
        let is_real = lesson.kind == LessonKind::Homework;
        self.results += participants.len();
        for (place, Participant { player, name, result }) in participants.into_iter().enumerate() {
            let person = self.people.entry(player).or_default();
            if person.name.is_none() || is_real && !person.has_real_name {
                (person.name, person.has_real_name) = (name, is_real);
            }
            person.first_place = place;
            person.results.push((self.lessons.len(), result));
        }
        self.lessons.push(lesson);
        true
    }

    pub fn finish(self) -> Sheet {
        let Self { mut lessons, people, is_cut, .. } = self;
        lessons.reverse();
        let mut people: Vec<_> = people.into_values().collect();
        for person in &mut people {
            person.results.reverse();
            person.results.iter_mut().for_each(|(lesson, _)| *lesson = lessons.len() - 1 - *lesson);
        }
        // Whoever came first keeps a name that two have, so a row's number does not change from day to day.
        people.sort_by_key(|it| (it.results[0].0, it.first_place));
        let mut names = DistinctNames::kept_whole();
        let row = |(number, Person { name, results, .. })| SheetRow {
            nameless: name.is_none().then_some(number),
            name: name.map_or_else(|| format!("Player {number}"), |name: String| names.add(&name)),
            results,
        };
        let mut pupils: Vec<_> = (1..).zip(people).map(row).collect();
        pupils.sort_by_cached_key(|it| (it.nameless, folded(&it.name)));
        Sheet { lessons, pupils, is_cut }
    }
}
