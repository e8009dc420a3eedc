//! Searches the window for the place that hides least.

use bevy::prelude::*;

/// The space that is kept from the window's edge if it can be.
const MARGIN: f32 = 8.0;
const STEP: f32 = 2.0;
const COLUMNS: u16 = 9;
/// The harm in hiding one square unit of each kind of thing. One unit from the best place does a harm of 1.
const CONTROL: f32 = 10_000.0;
const TEXT: f32 = 10.0;
const PICTURE: f32 = 0.3;
/// The harm in taking the next size.
const SMALLER: f32 = 1000.0;

#[derive(Clone, Copy)]
pub struct Obstacle {
    rect: Rect,
    weight: f32,
}

impl Obstacle {
    /// A control, a card or a heading.
    pub fn control(rect: Rect) -> Self {
        Self { rect, weight: CONTROL }
    }

    pub fn text(rect: Rect) -> Self {
        Self { rect, weight: TEXT }
    }

    pub fn picture(rect: Rect) -> Self {
        Self { rect, weight: PICTURE }
    }

    fn harm(&self, rect: Rect) -> f32 {
        let hidden = (self.rect.max.min(rect.max) - self.rect.min.max(rect.min)).max(Vec2::ZERO);
        hidden.x * hidden.y * self.weight
    }
}

pub fn harm(rect: Rect, obstacles: &[Obstacle]) -> f32 {
    obstacles.iter().map(|obstacle| obstacle.harm(rect)).sum()
}

pub fn hides_an_item(rect: Rect, obstacles: &[Obstacle]) -> bool {
    obstacles.iter().any(|obstacle| obstacle.weight >= TEXT && obstacle.harm(rect.inflate(-1.0)) > 0.0)
}

/// The index of one of `sizes`, and its place. Other things being equal, that is in the middle of the lower edge.
pub fn best(sizes: &[Vec2], window: Vec2, obstacles: &[Obstacle]) -> Option<(usize, Rect)> {
    let (mut best, mut least) = (None, f32::INFINITY);
    for (index, &size) in sizes.iter().enumerate() {
        let spare = (window - size).max(Vec2::ZERO);
        let ideal = Vec2::new(spare.x / 2.0, spare.y - 2.0 * MARGIN);
        let margin = MARGIN.min(ideal.x);
        for column in 0..COLUMNS {
            let x = (margin + (spare.x - 2.0 * margin) * f32::from(column) / f32::from(COLUMNS - 1)).round();
            let is_in_line = |it: &&Obstacle| it.rect.min.x < x + size.x && it.rect.max.x > x;
            let in_line: Vec<_> = obstacles.iter().filter(is_in_line).copied().collect();
            // The harm changes its course only where an edge meets an edge, so the least is at such a place.
            let beside = |it: &Obstacle| {
                let (above, below) = (it.rect.min.y - size.y, it.rect.max.y);
                [above - MARGIN, above - STEP, above, below, below + STEP, below + MARGIN]
            };
            for y in [ideal.y, spare.y - STEP, STEP].into_iter().chain(in_line.iter().flat_map(beside)) {
                let corner = Vec2::new(x, y.round().min(spare.y).max(0.0));
                let mut cost = index as f32 * SMALLER + (corner - ideal).abs().element_sum();
                if cost >= least {
                    continue;
                }
                let rect = Rect::from_corners(corner, corner + size);
                cost += harm(rect, &in_line);
                if cost >= least {
                    continue;
                }
                // A little space around it looks better, but is worth hiding nothing.
                cost += (harm(rect.inflate(MARGIN), &in_line) - harm(rect, &in_line)).min(4.0 * MARGIN);
                if cost < least {
                    (best, least) = (Some((index, rect)), cost);
                }
            }
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_free_place_comes_before_a_smaller_size_and_that_before_hiding_text() {
        let (window, sizes) = (Vec2::new(360.0, 640.0), [Vec2::new(240.0, 40.0), Vec2::new(200.0, 24.0)]);
        let band = |top, bottom| Rect::new(0.0, top, 360.0, bottom);
        let place = |obstacles: &[Obstacle]| best(&sizes, window, obstacles).unwrap();
        assert_eq!(place(&[]), (0, Rect::new(60.0, 584.0, 300.0, 624.0)));

        let (heading, panels) = (Obstacle::control(band(0.0, 50.0)), Obstacle::text(band(50.0, 120.0)));
        for (gap, size) in [(60.0, 0), (26.0, 1)] {
            let screen = [heading, panels, Obstacle::control(band(120.0 + gap, 640.0))];
            assert_eq!((place(&screen).0, harm(place(&screen).1, &screen)), (size, 0.0));
        }
        let full = [heading, panels, Obstacle::control(band(120.0, 640.0))];
        assert_eq!(harm(place(&full).1, &[heading, full[2]]), 0.0);
        assert!(hides_an_item(place(&full).1, &full));
    }
}
