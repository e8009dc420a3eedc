//! Chooses the device's best voice for a language.

use icu_locale::{LanguageIdentifier, subtags::language};

use super::tags;

/// Apple's joke voices, also under their French, Spanish and Italian names, and the voices that Readium Speech
/// rates as very poor. They are used only if there is no other.
const POOR: &str = "Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Good News,Jester,Organ,Superstar,Trinoids,Whisper,\
    Wobble,Zarvox,Deranged,Hysterical,Pipe Organ,Princess,Mauvaises nouvelles,Cloches,Bulles,Violoncelles,\
    Bonnes nouvelles,Bouffon,Orgue,Trinoïdes,Murmure,Malas noticias,Campanas,Burbujas,Violonchelos,Buenas noticias,\
    Bufón,Órgano,Superestrella,Susurro,Brutte notizie,Campane,Bollicine,Violoncelli,Buone notizie,Giullare,Organo,\
    Sussurro,Eddy,Flo,Fred,Grandma,Grandpa,Jacques,Junior,Kathy,Ralph,Reed,Rocko,Sandy,Shelley";

/// Apple's usual voice for American English. It is preferred by name because the joke voices are all American
/// too, and their names vary with the system's language.
const GOOD: &str = "Samantha";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Voice {
    pub tag: String,
    pub name: String,
    /// This is the system's default voice.
    pub is_default: bool,
    /// This voice sends the text to the browser's maker.
    pub is_online: bool,
}

impl Voice {
    fn is_poor(&self) -> bool {
        // Some names end with their language in brackets.
        let name = self.name.split(['(', '（']).next().unwrap_or_default().trim();
        name.starts_with("eSpeak") || POOR.split(',').any(|poor| poor == name)
    }
}

/// Parses a voice's tag. Systems tag Cantonese as Hong Kong Chinese, and Bokmål as Norwegian.
fn spoken(tag: &str) -> Option<LanguageIdentifier> {
    let mut id = tags::parse(tag)?;
    match (id.language.as_str(), id.region.as_ref().map(|region| region.as_str())) {
        ("zh", Some("HK" | "MO")) => id.language = language!("yue"),
        ("no", _) => id.language = language!("nb"),
        _ => {}
    }
    Some(id)
}

/// Returns the index of the best voice for `tag`. An offline voice wins, whatever its accent.
pub fn best_voice(tag: &str, voices: &[Voice]) -> Option<usize> {
    let wanted = spoken(tag)?;
    let likely = tags::maximized(&wanted);
    // A script, as in zh-Hant, says as much about the accent as a region does.
    let region = wanted.region.or(wanted.script.and(likely.region));
    let ranked = voices.iter().enumerate().filter_map(|(index, voice)| {
        let own = spoken(&voice.tag).filter(|own| own.language == wanted.language)?;
        let accent =
            (region.is_some() && own.region != region, !voice.is_default, own.region != likely.region);
        Some((voice.is_online, voice.is_poor(), accent, voice.name != GOOD, index))
    });
    ranked.min().map(|(.., index)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each voice is its tag and its name. A `*` marks the default, and an `@` one that is online.
    fn best(tag: &str, voices: &[&'static str]) -> Option<&'static str> {
        let voice = |line: &&str| {
            let (tag, name) = line.trim_start_matches(['*', '@']).split_once(' ').unwrap();
            let (is_default, is_online) = (line.starts_with('*'), line.starts_with('@'));
            Voice { tag: tag.into(), name: name.into(), is_default, is_online }
        };
        let index = best_voice(tag, &voices.iter().map(voice).collect::<Vec<_>>())?;
        voices[index].split_once(' ').map(|(_, name)| name)
    }

    #[test]
    fn a_mac_speaks_with_its_own_voice_or_a_good_one() {
        let mac = ["en_US Albert", "en_US Schlechte Neuigkeiten", "en_GB Daniel", "en_US Samantha"];
        assert_eq!(best("en", &mac), Some("Samantha"));
        assert_eq!(best("en", &["en_US Samantha", "*en_GB Daniel"]), Some("Daniel"));
        assert_eq!(best("en-US", &["en_US Samantha", "*en_GB Daniel"]), Some("Samantha"));
        let french = ["fr_CA Amélie", "fr_FR Eddy (French (France))", "fr_FR Thomas"];
        assert_eq!(best("fr", &french), Some("Thomas"));
        assert_eq!(best("fi", &["fi_FI Eddy (Finnish (Finland))"]), Some("Eddy (Finnish (Finland))"));
    }

    #[test]
    fn every_system_s_spelling_of_a_tag_is_understood() {
        assert_eq!(best("en", &["deu-DEU-f00 a", "eng-US-f000 b"]), Some("b"));
        assert_eq!(best("de", &["deu-DEU-f00 a", "eng-US-f000 b"]), Some("a"));
        assert_eq!(best("he", &["iw_IL a"]), Some("a"));
        assert_eq!(best("nb", &["no-NO a"]), Some("a"));
        assert_eq!(best("ja", &["en-US a", "? b"]), None);
    }

    #[test]
    fn cantonese_and_mandarin_never_stand_in_for_each_other() {
        for cantonese in ["yue-HK b", "zh_HK b", "zh-yue b", "yue_HK_#Hant b"] {
            assert_eq!(["zh-HK", "yue"].map(|tag| best(tag, &["zh-CN a", cantonese])), [Some("b"); 2]);
            assert_eq!(best("zh-Hans", &[cantonese]), None);
        }
        assert_eq!(best("zh-HK", &["zh-CN a", "zh-TW b"]), None);
        assert_eq!(best("zh-Hans", &["*zh-TW a", "cmn-Hans-CN b"]), Some("b"));
    }

    #[test]
    fn a_voice_on_the_device_comes_before_a_closer_one_online() {
        assert_eq!(best("en-GB", &["@en-GB a", "en-US b"]), Some("b"));
        assert_eq!(best("en-GB", &["@en-US a", "@en-GB b"]), Some("b"));
    }
}
