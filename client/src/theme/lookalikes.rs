//! The hard set of pictures: fifty little monsters of one shape and colour, made from a few parts.

use super::svg::document;

const KINDS: usize = 5;

/// What is on the head. It is drawn behind the body.
const TOPS: [&str; KINDS] = [
    r##"<path d="M21 42C8 32 9 15 17 6c2 12 9 19 21 22zM79 42c13-10 12-27 4-36-2 12-9 19-21 22z" fill="#FFD166"/>"##,
    r##"<path d="M40 30L31 11M60 30l9-19" stroke-width="4"/><g fill="#FF7A85"><circle cx="30" cy="10" r="7"/><circle cx="70" cy="10" r="7"/></g>"##,
    r##"<path d="M32 32L28 7l13 10 9-14 9 14 13-10-4 25z" fill="#FFB92E"/>"##,
    r##"<g fill="#5FD3B8"><circle cx="21" cy="29" r="16"/><circle cx="79" cy="29" r="16"/></g><g fill="#FF9FB0" stroke="none"><circle cx="21" cy="29" r="9"/><circle cx="79" cy="29" r="9"/></g>"##,
    r##"<path d="M50 30V19" stroke-width="4"/><path d="M50 20C48 6 36 2 26 5c1 11 11 18 24 15zM50 20C52 6 64 2 74 5c-1 11-11 18-24 15z" fill="#8BD94F"/>"##,
];

const BODY: &str = r##"<g fill="#3FB59D"><ellipse cx="33" cy="92" rx="11" ry="6"/><ellipse cx="67" cy="92" rx="11" ry="6"/></g>
    <path d="M50 26c25 0 41 16 41 38 0 20-14 29-41 29S9 84 9 64c0-22 16-38 41-38z" fill="#5FD3B8"/>
    <g fill="#FF9FB0" stroke="none"><ellipse cx="21" cy="70" rx="6" ry="4"/><ellipse cx="79" cy="70" rx="6" ry="4"/></g>"##;

const MOUTHS: [&str; 2] = [
    r##"<path d="M32 70h36c-1 22-35 22-36 0z" fill="#26204D"/><path d="M36 71l5.5 10 5.5-10zM53 71l5.5 10 5.5-10z" fill="white" stroke="none"/>"##,
    r##"<path d="M42 74v6c0 11 16 11 16 0v-6" fill="#FF5C77"/><path d="M33 69q17 12 34 0" fill="none" stroke-width="3.5"/>"##,
];

/// The top, the eyes and the mouth of a monster. This is a Gray code, so each monster differs from the next in one
/// part, and so does the last from the first.
fn parts(index: usize) -> [usize; 3] {
    let there_and_back = |step: usize| {
        if (step / KINDS).is_multiple_of(2) { step % KINDS } else { KINDS - 1 - step % KINDS }
    };
    [there_and_back(index / KINDS), there_and_back(index), index / (KINDS * KINDS)]
}

fn eyes(kind: usize) -> String {
    let eye = |x: f32, y: f32, radius: f32| {
        let (pupil, glint) = (radius * 0.5, radius * 0.18);
        format!(
            r##"<g transform="translate({x} {y})"><circle r="{radius}" fill="white"/><circle cy="1" r="{pupil}" fill="#26204D" stroke="none"/>
            <circle cx="{glint}" cy="-{glint}" r="{glint}" fill="white" stroke="none"/></g>"##
        )
    };
    match kind {
        0 => eye(50.0, 49.0, 15.0),
        1 => eye(37.0, 51.0, 10.5) + &eye(63.0, 51.0, 10.5),
        2 => eye(29.0, 54.0, 8.5) + &eye(50.0, 46.0, 8.5) + &eye(71.0, 54.0, 8.5),
        3 => r##"<path d="M20 44h60v5c0 17-25 17-27 2h-6c-2 15-27 15-27-2z" fill="#26204D"/><path d="M27 53l5-5M60 53l5-5" stroke="white"/>"##.into(),
        _ => r#"<path d="M26 50q9 11 18 0M56 50q9 11 18 0" fill="none" stroke-width="4"/>"#.into(),
    }
}

pub(super) fn name(index: u32) -> String {
    let [top, eyes, mouth] = parts(index as usize);
    t!(
        "face-lookalike",
        top = ["horns", "antennae", "crown", "ears", "leaves"][top],
        eyes = ["single", "pair", "triple", "glasses", "closed"][eyes],
        mouth = ["fangs", "tongue"][mouth]
    )
}

pub(super) fn svg(index: u32, _aspect: f32) -> String {
    let [top, kind, mouth] = parts(index as usize);
    let shapes = [TOPS[top], BODY, &eyes(kind), MOUTHS[mouth]].concat();
    let outline = r##"stroke="#26204D" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round""##;
    document(100.0, 100.0, &format!("<g {outline}>{shapes}</g>"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_differs_from_the_next_in_one_part_wherever_a_game_begins() {
        for index in 0..50 {
            let (this, next) = (parts(index), parts((index + 1) % 50));
            assert_eq!(this.iter().zip(next).filter(|(a, b)| *a != b).count(), 1, "{index}");
        }
    }
}
