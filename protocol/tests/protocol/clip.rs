use std::time::Duration;

use flipshift_protocol::Clip;

fn samples(file: &[u8]) -> Vec<f32> {
    Clip::parse(file).unwrap().samples().collect()
}

#[test]
fn a_clip_has_the_codes_of_g_711_and_each_decodes_to_a_sample_that_gives_it_again() {
    let file = Clip::encode(&[0.0, 1.0, -1.0, 1000.0 / 32_768.0, 7.0, f32::NAN]);
    assert_eq!(file[58..], [0xFF, 0x80, 0x00, 0xCE, 0x80, 0xFF]);
    assert_eq!(
        Vec::from_iter(samples(&file).iter().map(|it| it * 32_768.0))[..4],
        [0.0, 32_124.0, -32_124.0, 988.0]
    );

    // 0x7F is a second code for zero.
    let mut every_code = Clip::encode(&[0.0; 256]);
    every_code.splice(58.., (0..=255).map(|code| if code == 0x7F { 0xFF } else { code }));
    assert_eq!(Clip::encode(&samples(&every_code)), every_code);
}

#[test]
fn only_a_whole_clip_with_nothing_added_is_one() {
    let file = Clip::encode(&vec![0.5; Clip::MAX_SAMPLES + 1]);
    assert_eq!(Clip::parse(&file).unwrap().duration(), Duration::from_secs(10));
    let short = Clip::encode(&[0.5; 3]);
    assert_eq!(samples(&short).len(), 4);
    for other in [&file[..file.len() - 2], &file[..58], &[], &[&short[..], b"Ilse"].concat()] {
        assert!(Clip::parse(other).is_none());
    }
}
