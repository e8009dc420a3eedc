//! Parses and matches language tags, which each system spells differently.

use icu_locale::LanguageIdentifier;

/// Canonicalizes a tag and drops any system-specific suffix, so `eng-US-f000` becomes `en-US`.
pub fn parse(tag: &str) -> Option<LanguageIdentifier> {
    // `icu_locale` cannot parse extended language subtags, and voices use this one.
    let tag = tag.replace('_', "-").replace("zh-yue", "yue");
    let mut shortened = std::iter::successors(Some(&*tag), |tag| Some(tag.rsplit_once('-')?.0));
    shortened.find_map(canonical)
}

// A page asks the browser, and so downloads none of Unicode's tables.
cfg_select! {
    target_arch = "wasm32" => {
        use js_sys::Intl::Locale;

        fn identifier(locale: &Locale) -> Option<LanguageIdentifier> {
            String::from(locale.base_name()).parse().ok()
        }

        fn canonical(tag: &str) -> Option<LanguageIdentifier> {
            identifier(&Locale::new(tag).ok()?)
        }

        /// Adds the likeliest script and region.
        pub fn maximized(id: &LanguageIdentifier) -> LanguageIdentifier {
            let locale = Locale::new(&id.to_string()).ok();
            locale.and_then(|it| identifier(&it.maximize())).unwrap_or_else(|| id.clone())
        }
    }
    _ => {
        use icu_locale::{Locale, LocaleCanonicalizer, LocaleExpander};

        fn canonical(tag: &str) -> Option<LanguageIdentifier> {
            let mut locale = Locale::try_from_str(tag).ok()?;
            LocaleCanonicalizer::new_common().canonicalize(&mut locale);
            Some(locale.id)
        }

        /// Adds the likeliest script and region.
        pub fn maximized(id: &LanguageIdentifier) -> LanguageIdentifier {
            let mut id = id.clone();
            LocaleExpander::new_common().maximize(&mut id);
            id
        }
    }
}

/// Returns the first item with exactly the wanted tag, or else the first in the same language.
#[cfg(not(target_arch = "wasm32"))]
pub fn closest<'a, T>(wanted: &str, offered: impl IntoIterator<Item = (&'a str, T)>) -> Option<T> {
    let wanted = parse(wanted)?;
    let offered = offered.into_iter().filter_map(|(tag, item)| Some((parse(tag)?, item)));
    let related = offered.filter(|(tag, _)| tag.language == wanted.language);
    related.min_by_key(|(tag, _)| *tag != wanted).map(|(_, item)| item)
}
