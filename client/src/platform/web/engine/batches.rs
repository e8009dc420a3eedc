//! Draws many quads with few calls. Each quad is a row of a texture, from which `quad.vert` makes its corners.

use std::sync::Arc;

use bevy::prelude::*;
use web_sys::WebGl2RenderingContext as Gl;

use super::{
    gl::{self, PICTURE_UNITS, QUADS_UNIT},
    quads::Quad,
    textures::Painted,
};
use crate::platform::Bitmap;

const VERTICES_IN_A_QUAD: usize = 6;

#[derive(PartialEq)]
pub struct Textured {
    pub quad: Quad,
    pub texture: Option<Arc<Painted>>,
}

/// Quads in a row that have the same clip, and no more pictures than there are units.
struct Batch<'a> {
    first: usize,
    count: usize,
    clip: Rect,
    textures: [Option<&'a Painted>; PICTURE_UNITS.len()],
}

impl<'a> Batch<'a> {
    /// Returns the unit of the quad's texture, or `None` if the quad does not fit.
    fn add(&mut self, clip: Rect, texture: Option<&'a Painted>) -> Option<usize> {
        let fits = |bound: &Option<&Painted>| texture.is_none() || bound.is_none() || *bound == texture;
        let unit = self.textures.iter().position(fits).filter(|_| clip == self.clip)?;
        self.textures[unit] = self.textures[unit].or(texture);
        self.count += 1;
        Some(unit)
    }
}

/// Draws everything that is within `area` of a target that is `height` pixels high.
pub fn draw(gl: &Gl, quads: &[Textured], background: Color, area: Rect, height: u32) {
    let scissor = |Rect { min, max }: Rect| {
        let (min, max) = (min.round().as_ivec2(), max.round().as_ivec2());
        gl.scissor(min.x, height as i32 - max.y, max.x - min.x, max.y - min.y);
    };
    let LinearRgba { red, green, blue, .. } = background.into();
    scissor(area);
    gl.clear_color(red, green, blue, 1.0);
    gl.clear(Gl::COLOR_BUFFER_BIT);
    let within: Vec<_> = quads.iter().filter(|it| it.quad.reaches(area)).collect();
    let mut clip = area;
    for part in within.chunks(Bitmap::LARGEST_SIDE as usize) {
        let (batches, rows) = in_batches(part, area);
        gl::upload_rows(gl, QUADS_UNIT, &rows);
        for batch in batches {
            if batch.clip != clip {
                clip = batch.clip;
                scissor(clip);
            }
            for (unit, painted) in PICTURE_UNITS.into_iter().zip(batch.textures.into_iter().flatten()) {
                gl.active_texture(Gl::TEXTURE0 + unit);
                gl.bind_texture(Gl::TEXTURE_2D, painted.texture.as_ref());
            }
            let [first, count] = [batch.first, batch.count].map(|quads| (quads * VERTICES_IN_A_QUAD) as i32);
            gl.draw_arrays(Gl::TRIANGLES, first, count);
        }
    }
}

fn in_batches<'a>(quads: &[&'a Textured], area: Rect) -> (Vec<Batch<'a>>, Vec<Row>) {
    let (mut batches, mut rows) = (Vec::<Batch>::new(), Vec::with_capacity(quads.len()));
    for Textured { quad, texture } in quads {
        let texture = texture.as_deref();
        let clip = quad.clip.map_or(area, |clip| clip.intersect(area));
        let unit = batches.last_mut().and_then(|batch| batch.add(clip, texture)).unwrap_or_else(|| {
            batches.push(Batch { first: rows.len(), count: 1, clip, textures: [texture, None] });
            0
        });
        rows.push(row(quad, texture, unit));
    }
    (batches, rows)
}

/// The vectors are in the order in which `quad.vert` fetches them.
type Row = [[f32; 4]; 7];

fn row(quad: &Quad, texture: Option<&Painted>, unit: usize) -> Row {
    let pair = |first: Vec2, second: Vec2| [first.x, first.y, second.x, second.y];
    let (shape, centre) = (quad.shape, quad.shape.rect.center());
    let hole = quad.hole.map_or([0.0; 4], |hole| pair(hole.rect.center() - centre, hole.rect.half_size()));
    let picture =
        |it: &Painted| [unit as f32 + 1.0, it.thickening, if quad.is_tiled { it.width } else { 0.0 }, 0.0];
    [
        quad.place.matrix2.to_cols_array(),
        pair(quad.place.transform_point2(centre), Vec2::ZERO),
        pair(shape.rect.half_size(), Vec2::new(shape.radius, quad.hole.map_or(-1.0, |hole| hole.radius))),
        hole,
        quad.color.to_linear().to_f32_array(),
        texture.map_or([0.0; 4], picture),
        quad.perspective.to_array(),
    ]
}
