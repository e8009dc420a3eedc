//! Each language's tag and native name.

/// The languages that the game is translated into. `build.rs` lists their files.
pub const OFFERED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/language_names.rs"));

/// The languages that the editor offers for a deck's cards. A deck's file may name any other.
pub const SPOKEN: [(&str, &str); 36] = [
    ("id", "Bahasa Indonesia"),
    ("ca", "Català"),
    ("cs", "Čeština"),
    ("da", "Dansk"),
    ("de", "Deutsch"),
    ("en-GB", "English (UK)"),
    ("en-US", "English (US)"),
    ("es-ES", "Español (España)"),
    ("es-MX", "Español (México)"),
    ("fr", "Français"),
    ("hr", "Hrvatski"),
    ("it", "Italiano"),
    ("la", "Latina"),
    ("hu", "Magyar"),
    ("nl", "Nederlands"),
    ("nb", "Norsk"),
    ("pl", "Polski"),
    ("pt-BR", "Português (Brasil)"),
    ("pt-PT", "Português (Portugal)"),
    ("ro", "Română"),
    ("fi", "Suomi"),
    ("sv", "Svenska"),
    ("vi", "Tiếng Việt"),
    ("tr", "Türkçe"),
    ("el", "Ελληνικά"),
    ("ru", "Русский"),
    ("uk", "Українська"),
    ("he", "עברית"),
    ("ar", "العربية"),
    ("hi", "हिन्दी"),
    ("th", "ไทย"),
    ("ko", "한국어"),
    ("ja", "日本語"),
    ("zh-CN", "普通话"),
    ("zh-TW", "國語"),
    ("zh-HK", "廣東話"),
];

/// Returns a language's native name, or its tag if the language is in neither list.
pub fn name_of(tag: &str) -> &str {
    OFFERED.iter().chain(&SPOKEN).find(|(known, _)| *known == tag).map_or(tag, |(_, name)| name)
}
