//! The routes of practice, homework and a teacher's sheet.

use flipshift_protocol::{
    Day, DeckLink, Homework, HomeworkDate, NewHomework, Practice, PracticeAnswer, PracticeAnswers,
    PracticeList, Problem, PupilName, PupilNumber, RoomCode, Sheet, WorkbookQuery,
};

use super::{Answer, Api, parse};
use crate::platform::today;

impl Api {
    pub async fn practice(&self, deck: DeckLink) -> Answer<Practice> {
        parse(self.get(&format!("api/practice/{deck}?today={}", today())).await?)
    }

    pub async fn practice_list(&self) -> Answer<PracticeList> {
        parse(self.get(&format!("api/practice?today={}", today())).await?)
    }

    pub async fn add_answers(&self, deck: DeckLink, answers: Vec<PracticeAnswer>) -> Answer<()> {
        let body = PracticeAnswers { answers, today: Some(today()), key: self.key.clone() };
        self.send_json("POST", &format!("api/answers/{deck}"), &body).await.map(drop)
    }

    pub async fn set_homework(&self, new: NewHomework) -> Answer<Homework> {
        parse(self.send_json("POST", "api/homework", &NewHomework { key: self.key.clone(), ..new }).await?)
    }

    pub async fn homework(&self, code: RoomCode) -> Answer<Homework> {
        parse(self.get(&format!("api/homework/{code}")).await?)
    }

    pub async fn join_homework(&self, code: RoomCode, name: String) -> Answer<Homework> {
        parse(self.send_json("PUT", &format!("api/homework/{code}/name"), &PupilName { name }).await?)
    }

    pub async fn move_homework(&self, code: RoomCode, until: Day) -> Answer<Homework> {
        parse(self.send_json("PUT", &format!("api/homework/{code}/until"), &HomeworkDate { until }).await?)
    }

    /// Gives the homework as it is without them.
    pub async fn remove_pupil(&self, code: RoomCode, number: PupilNumber) -> Answer<Homework> {
        self.call(self.authorized("DELETE", &format!("api/homework/{code}/pupils/{number}"))).await?;
        self.homework(code).await
    }

    /// Homework that is gone already counts as deleted, since an earlier try may have done it.
    pub async fn delete_homework(&self, code: RoomCode) -> Answer<()> {
        match self.call(self.authorized("DELETE", &format!("api/homework/{code}"))).await {
            Err(refusal) if !refusal.is(&Problem::NoSuchHomework) => Err(refusal),
            _ => Ok(()),
        }
    }

    pub async fn sheet(&self) -> Answer<Sheet> {
        parse(self.call_as_me("GET", "/results").await?)
    }

    pub async fn sheet_workbook(&self, query: &WorkbookQuery) -> Answer<Vec<u8>> {
        self.call_as_me("GET", &format!("/results.xlsx?{}", query.encoded())).await
    }
}
