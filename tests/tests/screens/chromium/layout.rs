//! Nothing overlaps or is cut off, at any size.

use crate::prelude::*;

#[tokio::test]
#[ignore = "scripts/soak browsers; a window makes the same tour"]
async fn every_screen_is_tidy_on_a_phone_either_way_up_and_on_a_laptop() {
    let (server, phone) = (page_server().await, Chromium::launch([390, 750], 1.0, &[]).await);
    phone.visit(&home_url(&server)).await;
    rename(&phone, LONG_NAME).await;
    let tour = Tour {
        driver: &phone,
        server: server.address,
        sizes: &[[390, 750], [844, 340], [1366, 680]],
        prefix: "browser-",
    };
    tour.menus().await;
    tour.full_table().await;
    phone.assert_no_errors().await;
}
