//! Tests in WebKit, the engine of Safari.

use crate::{
    prelude::*,
    support::{drafts::*, journey::*},
};

#[tokio::test]
async fn an_invited_friend_plays_a_game() {
    WebDriver::in_webkit(async |page| journey(page, "webkit-", &[NARROW]).await).await;
}

#[tokio::test]
#[ignore = "scripts/soak browsers"]
async fn every_game_and_most_screens_work() {
    WebDriver::in_webkit(async |page| long_journey(page, "webkit-", NARROW, Input::Pointer).await).await;
}

#[tokio::test]
#[ignore = "scripts/soak browsers"]
async fn a_draft_outlasts_a_reload() {
    WebDriver::in_webkit(async |page| {
        let server = page_server().await;
        begin(page, &format!("http://{}/", server.address)).await;
        page.reload().await;
        finish(page, &server).await;
    })
    .await;
}

#[tokio::test]
#[ignore = "scripts/soak browsers"]
async fn a_pupil_does_a_round_of_homework() {
    WebDriver::in_webkit(async |page| homework_journey(page).await).await;
}
