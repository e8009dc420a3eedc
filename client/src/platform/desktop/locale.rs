//! Chooses among the languages that are embedded in the program.

use crate::language::{self, PADDED};

pub fn use_first_language(chosen: Option<&str>) {
    let mut wanted =
        chosen.map(str::to_owned).into_iter().chain(sys_locale::get_locales()).chain(["en".into()]);
    if let Some((wanted, (tag, file))) = wanted.find_map(|tag| language::file_for(&tag).map(|it| (tag, it))) {
        language::install(if wanted == PADDED { PADDED } else { tag }, file.to_owned());
    }
}

/// Switches to the `chosen` language, or to the device's if that is `None`.
pub fn use_language(chosen: Option<String>) {
    use_first_language(chosen.as_deref());
    language::set_loading(false);
}
