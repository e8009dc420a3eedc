//! Recordings as people have them. The files in `tests/sounds` are a tone of 440 Hz from FFmpeg's `sine` source.

use std::{f64::consts::TAU, fs};

use flipshift_decks::{DeckBuilder, looks, read};
use flipshift_protocol::{
    Card, Clip, DeckFile, ListChoices, MediaFile, MediaKind, Pair, Preview, Problem, recording_file,
};
use image::{ImageFormat, Rgb, RgbImage};

use crate::{archives::zip, deck, pictures::saved, texts};

pub fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("tests/sounds/{name}")).unwrap()
}

fn tone(hertz: f64, seconds: f64, rate: u32) -> Vec<f32> {
    let at = |index| (TAU * hertz * f64::from(index) / f64::from(rate)).sin() as f32 / 2.0;
    (0..(seconds * f64::from(rate)) as u32).map(at).collect()
}

fn beep(hertz: f64) -> Vec<u8> {
    recording_file(&tone(hertz, 0.1, 8000), 8000)
}

pub fn clip(file: impl AsRef<[u8]>) -> MediaFile {
    deck(file).unwrap().deck.pairs.remove(0).a.sound.unwrap()
}

fn heard(clip: &MediaFile) -> Vec<f32> {
    Clip::parse(clip.bytes()).unwrap().samples().collect()
}

fn seconds(clip: &MediaFile) -> f64 {
    Clip::parse(clip.bytes()).unwrap().duration().as_secs_f64()
}

/// The amplitude of one tone, and the root mean square of all else, in a fifth of a second from the middle.
fn tone_and_noise(clip: &MediaFile, hertz: f64) -> (f64, f64) {
    let all = heard(clip);
    let mean = |weigh: &dyn Fn(f64, f64) -> f64| {
        let angles = (0..4800).map(|index| TAU * hertz * f64::from(index) / f64::from(Clip::RATE));
        angles.zip(&all[all.len() / 2 - 2400..]).map(|(angle, &it)| weigh(angle, it.into())).sum::<f64>()
            / 4800.0
    };
    let amplitude = 2.0 * mean(&|angle, it| it * angle.sin()).hypot(mean(&|angle, it| it * angle.cos()));
    (amplitude, (mean(&|_, it| it * it) - amplitude * amplitude / 2.0).abs().sqrt())
}

fn upload(files: &[(&str, &[u8])]) -> Result<Preview, Problem> {
    let mut builder = DeckBuilder::default();
    files.iter().for_each(|(name, bytes)| builder.add(name, read(name, bytes, &ListChoices::default())));
    builder.finish("")
}

#[test]
fn each_format_gives_its_tone_with_no_metadata_and_a_clip_stays_as_it_is() {
    let mut piped = recording_file(&tone(440.0, 0.5, 44_100), 44_100);
    [4, 54].into_iter().for_each(|length| piped[length..length + 4].fill(0xFF));
    for file in ["tone.mp3", "tone.m4a", "lossless.m4a", "tone.ogg"].map(sample).into_iter().chain([piped]) {
        let made = deck(&file).unwrap();
        let clip = made.deck.pairs[0].a.sound.clone().unwrap();
        assert_eq!(made.deck.pairs, [Pair::twins(Card::of_media(MediaKind::Sound, clip.clone()))]);
        let (amplitude, noise) = tone_and_noise(&clip, 440.0);
        assert!((0.3..0.5).contains(&amplitude) && noise < 0.04, "{amplitude} {noise}");
        assert!((0.49..0.56).contains(&seconds(&clip)), "{}", seconds(&clip));
        assert_eq!(self::clip(clip.bytes()), clip);
        assert_eq!(deck(made.deck.to_json()).unwrap().deck, made.deck);
    }
    let plain = clip(beep(440.0));
    let tagged = MediaFile::new([plain.bytes(), b"LIST\x08\0\0\0INFOIlse"].concat());
    let forged = DeckFile::new("Forged".into(), vec![Pair::twins(Card::of_media(MediaKind::Sound, tagged))]);
    assert_eq!(clip(forged.to_json()).bytes().len(), plain.bytes().len());
}

#[test]
fn any_rate_keeps_a_voice_s_tones_and_drops_those_that_a_clip_cannot_hold() {
    for (rate, hertz) in
        [(8000, 3000.0), (22_050, 8000.0), (44_100, 9000.0), (48_000, 9000.0), (192_000, 200.0)]
    {
        let mut samples = tone(hertz, 0.3, rate);
        if rate > 32_000 {
            samples
                .iter_mut()
                .zip(tone(13_000.0, 0.3, rate))
                .for_each(|(sample, high)| *sample += high * 0.9);
        }
        let (amplitude, noise) = tone_and_noise(&clip(recording_file(&samples, rate)), hertz);
        assert!(amplitude > 0.38 && noise < amplitude / 70.0, "{rate}: {amplitude} {noise}");
    }
}

#[test]
fn a_quiet_recording_is_made_louder_and_loses_the_pauses_around_it() {
    let (pause, word) = (vec![0.0; 16_000], tone(440.0, 0.5, 8000));
    let quiet = Vec::from_iter([&pause[..], &word, &pause].concat().iter().map(|it| it / 100.0 + 0.1));
    let made = clip(recording_file(&quiet, 8000));
    assert!((0.94..0.98).contains(&seconds(&made)), "{}", seconds(&made));
    assert!((0.38..0.45).contains(&tone_and_noise(&made, 440.0).0));
    assert_eq!(deck(recording_file(&pause, 8000)), Err(Problem::SoundSilent));
}

#[test]
fn ten_seconds_with_an_encoder_s_padding_fit_and_more_is_refused_whatever_the_header_says() {
    let lasting = |seconds| recording_file(&tone(440.0, seconds, 8000), 8000);
    assert_eq!([sample("ten-seconds.m4a"), lasting(10.02)].map(|file| seconds(&clip(file))), [10.0; 2]);
    let with_lengths = |mut file: Vec<u8>, [whole, data]: [u32; 2]| {
        file[4..8].copy_from_slice(&whole.to_le_bytes());
        file[54..58].copy_from_slice(&data.to_le_bytes());
        file
    };
    let (hours, unstated) = ([(1 << 30) + 50, 1 << 30], [u32::MAX; 2]);
    for file in [lasting(10.5), with_lengths(lasting(1.0), hours), with_lengths(lasting(60.0), unstated)] {
        assert_eq!(deck(file), Err(Problem::SoundTooLong { most: 10 }));
    }
    assert_eq!(deck(recording_file(&vec![0.5; 5 << 20], 48_000)), Err(Problem::SoundTooLarge { most: 8 }));
}

#[test]
fn a_file_that_is_cut_off_or_is_no_sound_is_refused_by_name() {
    let refusal = |file: &[u8]| match upload(&[("chien.MP3", file)]) {
        Err(Problem::InFile { file, cause }) if file == "chien.MP3" => *cause,
        other => panic!("{other:?}"),
    };
    let wav = recording_file(&tone(440.0, 0.5, 8000), 8000);
    for whole in ["tone.mp3", "tone.m4a", "tone.ogg"].map(sample).into_iter().chain([wav]) {
        assert_eq!(refusal(&whole[..whole.len() * 4 / 5]), Problem::SoundCutShort);
        for length in (12..whole.len() * 4 / 5).step_by(97) {
            let cause = refusal(&whole[..length]);
            assert!(
                matches!(cause, Problem::SoundCutShort | Problem::SoundDamaged { .. }),
                "{length}: {cause}"
            );
        }
    }
    let other = |format: &str| Problem::FileOtherSound { format: format.into() };
    assert_eq!(refusal(&sample("opus.ogg")), other("Opus"));
    assert_eq!(refusal(b"fLaC\0\0\0\x22"), other("FLAC"));
    assert_eq!(refusal(b"chien,dog\nchat,cat\n"), Problem::NotSound);
    assert_eq!(refusal(b""), Problem::FileEmpty);
}

/// Replaces bytes in an Ogg file's second page, which has the codebooks, and mends the page's checksum.
fn with_codebook(header: [u8; 5]) -> Vec<u8> {
    let mut file = sample("tone.ogg");
    let find = |file: &[u8], mark: &[u8], nth| {
        file.windows(mark.len()).enumerate().filter(|(_, it)| *it == mark).nth(nth).unwrap().0
    };
    let (book, start, end) = (find(&file, b"BCV", 0) + 3, find(&file, b"OggS", 1), find(&file, b"OggS", 2));
    file[book..book + 5].copy_from_slice(&header);
    file[start + 22..start + 26].fill(0);
    let shift = |sum: u32, _| (sum << 1) ^ if sum >> 31 == 1 { 0x04C1_1DB7 } else { 0 };
    let sum = file[start..end].iter().fold(0, |sum, &byte| (0..8).fold(sum ^ (u32::from(byte) << 24), shift));
    file[start + 22..start + 26].copy_from_slice(&sum.to_le_bytes());
    file
}

#[test]
fn a_header_that_asks_for_huge_tables_is_refused() {
    let problem = deck(with_codebook([32, 0, 0, 0, 2])).unwrap_err();
    assert_eq!(problem, Problem::SoundDamaged { detail: "its codebooks are too large".into() });
}

#[test]
fn pictures_and_clips_join_a_list_by_name_as_files_or_in_a_zipped_folder() {
    let (dog, summer, stray) = (beep(300.0), beep(400.0), beep(500.0));
    let photo = saved(RgbImage::from_pixel(8, 8, Rgb([9, 9, 9])), ImageFormat::Png);
    let files = [
        ("French/Chien.wav", &dog[..]),
        ("French/Grandma Ilse.wav", &stray),
        ("French/Week 3.csv", "chien,dog\nété,summer\nchien,hound\n".as_bytes()),
        ("French/pictures/dog.png", &photo),
        ("French/sounds/e\u{301}te\u{301}.wav", &summer),
    ];
    let junk = [
        ("__MACOSX/French/._Week 3.csv", &b"\0\x05"[..]),
        ("French/.DS_Store", b"\0"),
        ("French/sounds/", b""),
    ];
    for made in [upload(&files), upload(&[("a.zip", &zip(&[&files[..], &junk].concat()))])] {
        let mut made = made.unwrap();
        let [suggestion] = &made.suggestions[..] else { panic!("{:?}", made.suggestions) };
        let alone = made.deck.pairs.remove(suggestion.pair);
        assert_eq!(alone, Pair::twins(Card::of_media(MediaKind::Sound, clip(&stray))));
        let note = "French/Grandma Ilse.wav: No side with that text needs it, so it makes a pair of its own.";
        assert_eq!((&*made.deck.title, &made.notes[..]), ("Week 3", &[note.to_owned()][..]));
        assert_eq!(texts(&made), [["chien", "dog"], ["été", "summer"], ["chien", "hound"]]);
        let pairs = || made.deck.pairs.iter();
        assert_eq!(
            Vec::from_iter(pairs().map(|it| it.a.sound.clone())),
            [&dog, &summer, &dog].map(|it| Some(clip(it)))
        );
        assert_eq!(Vec::from_iter(pairs().map(|it| it.b.media().count())), [1, 0, 0]);
    }
    let two_lists = zip(&[("a.csv", b"a,b"), ("readme.txt", b"Hello"), ("a.wav", &dog)]);
    assert_eq!(deck(two_lists), Err(Problem::FileOtherArchive));
}

#[test]
fn a_clip_alone_looks_like_itself_and_a_word_like_itself_whoever_says_it() {
    let [one, two] = [300.0, 400.0].map(|hertz| Some(clip(beep(hertz))));
    let picture = Some(MediaFile::new(vec![1]));
    let apart = |picture: &Option<MediaFile>, text: &str, sounds: [&Option<MediaFile>; 2]| {
        let pair = |(sound, answer): (&Option<MediaFile>, &str)| Pair {
            a: Card { picture: picture.clone(), text: text.into(), sound: sound.clone() },
            b: Card::new(None, answer.into()),
        };
        looks(&Vec::from_iter(sounds.into_iter().zip(["big", "tall"]).map(pair))).apart.len()
    };
    assert_eq!([apart(&None, "", [&one, &one]), apart(&None, "", [&one, &two])], [1, 2]);
    assert_eq!([apart(&picture, "", [&one, &one]), apart(&picture, "", [&one, &two])], [1, 2]);
    assert_eq!(apart(&None, "groß", [&one, &two]), 1);
}

#[test]
fn a_deck_holds_a_hundred_pairs_with_sound_and_ten_minutes_of_it() {
    let export = |pairs: u8, samples: usize| {
        let pair = |number| {
            let mut file = Clip::encode(&vec![0.0; samples]);
            file[58] = number;
            Pair::twins(Card::of_media(MediaKind::Sound, MediaFile::new(file)))
        };
        deck(DeckFile::new(String::new(), (0..pairs).map(pair).collect()).to_json())
            .map(|it| it.deck.pairs.len())
    };
    assert_eq!([export(100, 2), export(101, 2)], [Ok(100), Err(Problem::TooManySoundPairs { count: 101 })]);
    assert_eq!(
        [60, 61].map(|it| export(it, Clip::MAX_SAMPLES)),
        [Ok(60), Err(Problem::TooMuchSound { most: 10 })]
    );
}

/// The file is `tone.ogg` with a changed header, on which Symphonia 0.6.1 panics.
#[test]
fn a_decoder_s_panic_costs_only_its_file() {
    let made = upload(&[("a.ogg", &sample("divides-by-zero.ogg")), ("b.wav", &beep(440.0))]).unwrap();
    assert_eq!(made.deck.pairs.len(), 1);
    assert!(made.notes[0].starts_with("a.ogg was left out."), "{:?}", made.notes);
}
