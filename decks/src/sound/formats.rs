//! Tells a sound from other files, by its first bytes.

use flipshift_protocol::Problem;

const ENDINGS: [&str; 7] = ["wav", "mp3", "m4a", "aac", "ogg", "oga", "opus"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Container {
    Wav,
    /// Bare frames, of MP3 or AAC
    Frames,
    Mp4,
    Ogg,
}

/// Whether it is a sound, even if of a format that is not read.
pub fn is_sound(bytes: &[u8]) -> bool {
    container_of(bytes) != Err(Problem::NotSound)
}

pub fn has_sound_ending(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| ENDINGS.iter().any(|it| it.eq_ignore_ascii_case(ending)))
}

pub fn container_of(bytes: &[u8]) -> Result<Container, Problem> {
    let other = |format: &str| Err(Problem::FileOtherSound { format: format.into() });
    match bytes {
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', ..] => Ok(Container::Wav),
        [b'O', b'g', b'g', b'S', 0, ..] => Ok(Container::Ogg),
        [b'I', b'D', b'3', 2..=4, 0, ..] => Ok(Container::Frames),
        // The other layers of MPEG audio are left out, since one begins as a text in UTF-16 does.
        [0xFF, second, ..] if second & 0xE6 == 0xE2 || second & 0xF6 == 0xF0 => Ok(Container::Frames),
        [0, _, _, _, b'f', b't', b'y', b'p', rest @ ..] if is_only_sound(rest) => Ok(Container::Mp4),
        [b'f', b'L', b'a', b'C', 0 | 0x80, ..] => other("FLAC"),
        [b'F', b'O', b'R', b'M', _, _, _, _, b'A', b'I', b'F', ..] => other("AIFF"),
        [b'c', b'a', b'f', b'f', 0, ..] => other("CAF"),
        [b'#', b'!', b'A', b'M', b'R', ..] => other("AMR"),
        _ => Err(Problem::NotSound),
    }
}

/// Android's recorders give their files the brands of a film, so it is the kinds of track that tell.
fn is_only_sound(from_brand: &[u8]) -> bool {
    let has_track =
        |kind: &[u8]| from_brand.windows(16).any(|it| it.starts_with(b"hdlr") && it.ends_with(kind));
    from_brand.starts_with(b"M4A ") || has_track(b"soun") && !has_track(b"vide")
}

/// Skips an ID3 tag, which can hold megabytes of cover art. Its length has seven bits in each byte.
pub fn without_tag(bytes: &[u8]) -> &[u8] {
    let Some(([b'I', b'D', b'3', _, _, _, length @ ..], rest)) = bytes.split_first_chunk::<10>() else {
        return bytes;
    };
    let length = length.iter().fold(0, |sum, byte| (sum << 7) | usize::from(byte & 0x7F));
    rest.get(length..).unwrap_or_default()
}
