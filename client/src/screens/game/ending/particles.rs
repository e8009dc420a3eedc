//! What flies over an ending: confetti for a win, two fountains that meet for a tie, and balloons for a team.

use crate::{screens::prelude::*, words::Mood};

pub const SECONDS: f32 = 2.8;

/// `colors` are those of the winners.
pub fn view(mood: Mood, colors: &[Color], seconds: f32, window: Vec2) -> Option<El> {
    // The same seed each frame makes every piece a function of the time alone.
    let mut random = fastrand::Rng::with_seed(0);
    let count = match mood {
        Mood::Win => 70,
        Mood::Tie => 48,
        Mood::Team => 16,
        Mood::Loss | Mood::Quiet => return None,
    };
    let piece = |index: usize| {
        let [across, delay, speed, spin] = [(); 4].map(|()| random.f32());
        let color = colors.get(index % colors.len().max(1)).copied().unwrap_or_else(palette::accent);
        let time = (seconds / SECONDS - delay * 0.35) * (1.6 + speed * 0.8);
        let sway = (seconds * 4.0 + spin * 9.0).sin();
        let (flutter, turned) = (Vec2::new(1.0, sway.abs().max(0.3)), seconds * (spin - 0.5) * 12.0);
        match mood {
            Mood::Team => {
                let place =
                    Vec2::new(across * window.x + sway * 8.0, window.y + 10.0 - time * (window.y + 110.0));
                balloon(color).transform(place, Vec2::new(1.0, 1.2) * (0.8 + 0.4 * spin), sway * 0.1)
            }
            Mood::Tie => {
                let inwards = time * (0.35 + 0.5 * across);
                let height = 4.0 * time * (1.0 - time) * (0.55 + 0.4 * spin);
                let place =
                    Vec2::new(if index.is_multiple_of(2) { inwards } else { 1.0 - inwards }, 1.0 - height);
                paper(color).transform(place * window + Vec2::Y * 10.0, flutter, turned)
            }
            _ => {
                let place = Vec2::new(across * window.x + sway * 18.0, time * window.y - 20.0);
                paper(palette::seat(index)).transform(place, flutter, turned)
            }
        }
    };
    Some(El::default().cover().children((0..count).map(piece)))
}

fn paper(color: Color) -> El {
    El::default().at(Rect::new(0.0, 0.0, 9.0, 14.0)).round(2.0).fill(color)
}

fn balloon(color: Color) -> El {
    let part = |rect: Rect, color| El::default().at(rect).round(rect.width()).fill(color);
    part(Rect::new(-20.0, 10.0, 20.0, 50.0), color)
        .child(part(Rect::new(19.0, 42.0, 21.0, 70.0), palette::muted()))
        .child(part(Rect::new(17.0, 38.0, 23.0, 44.0), color))
        .child(part(Rect::new(9.0, 8.0, 16.0, 17.0), palette::CARD.with_alpha(0.6)))
}
