//! Unicode's normal form D, in which an accented letter has one spelling.

#[cfg(not(all(feature = "browser", target_arch = "wasm32")))]
pub fn decomposed(text: &str) -> String {
    icu_normalizer::DecomposingNormalizerBorrowed::new_nfd().normalize(text).into_owned()
}

#[cfg(all(feature = "browser", target_arch = "wasm32"))]
pub fn decomposed(text: &str) -> String {
    web_sys::js_sys::JsString::from(text).normalize("NFD").into()
}
