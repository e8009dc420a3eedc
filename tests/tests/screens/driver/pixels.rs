//! What is really drawn. The labels would be the same over a black canvas.

use std::process::Command;

use tempfile::NamedTempFile;

use super::screen::{Driver, Item};

/// Of 255, on average over a patch. Smoothing differs by less, and any two pictures by more.
const ALIKE_WITHIN: usize = 8;

/// Letters have an edge this strong, and a shade or a border's corner has too few of them.
const EDGE: u8 = 60;

pub struct Pixels(NamedTempFile);

pub struct Thumbnail(Vec<u8>);

impl Thumbnail {
    pub fn looks_like(&self, other: &Self) -> bool {
        let differences = self.0.iter().zip(&other.0).map(|(one, other)| usize::from(one.abs_diff(*other)));
        differences.sum::<usize>() < ALIKE_WITHIN * self.0.len()
    }
}

impl Pixels {
    pub async fn of(driver: &impl Driver) -> Self {
        let file = NamedTempFile::with_suffix(".png").unwrap();
        driver.save_picture(file.path()).await;
        Self(file)
    }

    fn patch(&self, item: &Item, options: &str) -> Vec<u8> {
        let [left, top, right, bottom] = item.rect;
        self.convert(&format!("-crop {}x{}+{left}+{top} +repage {options}", right - left, bottom - top))
    }

    fn convert(&self, options: &str) -> Vec<u8> {
        let mut convert = Command::new("convert");
        convert.arg(self.0.path()).args(["-depth", "8"]).args(options.split(' '));
        let output = convert.output().expect("ImageMagick is installed");
        assert!(output.status.success() && !output.stdout.is_empty(), "{options}");
        output.stdout
    }

    /// Of 255, between the average colours of any patch of 20 pixels square.
    pub fn largest_difference(&self, other: &Self) -> u8 {
        let [ours, theirs] = [self, other].map(|pixels| pixels.convert("-scale 5% rgb:-"));
        assert_eq!(ours.len(), theirs.len());
        ours.iter().zip(theirs).map(|(one, other)| one.abs_diff(other)).max().unwrap()
    }

    /// It leaves out the rim, where the focus and the mover's colour are.
    pub fn card(&self, card: &Item) -> Thumbnail {
        Thumbnail(self.patch(card, "-shave 15% -resize 12x12! rgb:-"))
    }

    /// Whether the first seat's colour, in a dark or a light look, is in its top left corner.
    pub fn has_mark(&self, card: &Item) -> bool {
        let corner = self.patch(card, "-crop 25%x25%+0+0 rgb:-");
        corner.chunks(3).any(|pixel| matches!(pixel, [0xFF, 0x8F, 0x78] | [0xA0, 0x2A, 0x00]))
    }

    /// Whether its middle is more than one flat colour.
    pub fn has_ink(&self, item: &Item) -> bool {
        let shades = self.patch(item, "-shave 15% gray:-");
        shades.iter().max().unwrap() - shades.iter().min().unwrap() > EDGE / 2
    }

    pub fn colour_at(&self, [x, y]: [i32; 2]) -> Vec<u8> {
        self.convert(&format!("-crop 1x1+{x}+{y} rgb:-"))
    }

    /// The share of its pixels that are near their median shade, as those of a table's grain are.
    pub fn share_of_background(&self, item: &Item) -> f32 {
        const GRAIN: u8 = 12;
        let mut shades = self.patch(item, "gray:-");
        shades.sort_unstable();
        let median = shades[shades.len() / 2];
        shades.iter().filter(|shade| shade.abs_diff(median) <= GRAIN).count() as f32 / shades.len() as f32
    }

    /// Every letter crosses some row of pixels at least once.
    pub fn has_text(&self, item: &Item) -> bool {
        let width = (item.rect[2] - item.rect[0]) as usize;
        let edges = |row: &[u8]| row.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) > EDGE).count();
        self.patch(item, "gray:-").chunks(width).map(edges).max()
            >= Some(item.label.split(' ').map(str::len).sum())
    }
}
