//! Measures this page beside the released one. They take turns, so that a busy machine slows both alike.

use crate::prelude::*;

/// A page that knows of a test also checks its layout, which a player's does not.
pub const HIDE_THE_TEST: &str = "Object.defineProperty(navigator, 'webdriver', { value: false });
  [window.setAside, window.watcher] = [window.watcher, undefined]";

/// This page, and then the released one if `FLIPSHIFT_TEST_RELEASED_WEB_DIR` names it.
pub fn pages() -> Vec<PathBuf> {
    [web_dir()].into_iter().chain(env::var_os("FLIPSHIFT_TEST_RELEASED_WEB_DIR").map(PathBuf::from)).collect()
}

pub async fn server_and_phone_for(page: &Path) -> (TestServer, Chromium) {
    tokio::join!(server_with(|config| config.web_dir = Some(page.to_owned())), Chromium::phone())
}

pub fn percentile(values: impl IntoIterator<Item = f64>, percent: usize) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) * percent / 100]
}

/// Prints a figure for each of the [`pages`], and their ratio.
pub fn compare<T>(what: &str, of_pages: &[T], figure: impl Fn(&T) -> f64) {
    match Vec::from_iter(of_pages.iter().map(figure))[..] {
        [now, released] => println!("{what}: {now:.2}, released {released:.2}, ratio {:.2}", now / released),
        ref alone => println!("{what}: {alone:.2?}"),
    }
}
