//! Draws quads with WebGL2.
//!
//! A canvas blends sRGB values, but the desktop blends in linear light. To look the same, each frame is drawn
//! to an sRGB texture, the sheet, which is then copied to the canvas. The sheet outlasts the frame, so only the
//! part that has changed is drawn again.

use std::time::Duration;

use bevy::prelude::*;
use web_sys::{
    HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlFramebuffer, WebGlProgram, WebGlTexture,
};

use super::{
    batches::{self, Textured},
    gl::{self, PICTURE_UNITS, QUADS_UNIT, SHEET_UNIT},
    quads::Quad,
    surface,
};
use crate::platform::now;

/// The last frame stays for at most this long, in case new pictures keep coming.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

pub struct Painter {
    gl: Gl,
    canvas: HtmlCanvasElement,
    quad_program: Option<WebGlProgram>,
    copy_program: Option<WebGlProgram>,
    target: Option<WebGlFramebuffer>,
    sheet: Option<WebGlTexture>,
    size: UVec2,
    /// What the sheet holds.
    shown: Vec<Textured>,
    background: Option<Color>,
    /// When a picture in sight was first found to be loading.
    loading_since: Option<Duration>,
}

impl Painter {
    /// The browser links the shaders in the background, until the first frame needs them.
    pub fn new() -> Self {
        let gl = surface::context();
        let quad_program = gl::program(&gl, include_str!("quad.vert"), include_str!("quad.frag"));
        let copy_program = gl::program(&gl, include_str!("copy.vert"), include_str!("copy.frag"));
        gl::empty_texture(&gl, QUADS_UNIT, Gl::NEAREST);
        gl.blend_func_separate(Gl::SRC_ALPHA, Gl::ONE_MINUS_SRC_ALPHA, Gl::ONE, Gl::ONE);
        Self {
            canvas: surface::canvas(),
            quad_program,
            copy_program,
            target: gl.create_framebuffer(),
            sheet: None,
            size: UVec2::ZERO,
            shown: Vec::new(),
            background: None,
            loading_since: None,
            gl,
        }
    }

    /// While a picture is missing, the canvas keeps the last frame, so that nobody sees a blank in its place.
    pub fn paint(&mut self, quads: Vec<Quad>, background: Color) {
        let (mut textured, mut is_loading, mut is_missing) = (Vec::with_capacity(quads.len()), false, false);
        for quad in quads {
            let found = quad.picture.as_ref().map(|it| it.find(&self.gl, true)).unwrap_or_default();
            is_loading |= found.is_loading;
            if quad.picture.is_none() || found.painted.is_some() {
                textured.push(Textured { quad, texture: found.painted });
            } else {
                is_missing |= found.is_loading;
            }
        }
        self.note_loading(is_loading);
        let size = UVec2::new(self.canvas.width(), self.canvas.height());
        // Resizing has cleared the canvas, which is worse than a missing icon.
        let is_cleared = size != self.size && self.sheet.is_some();
        if is_missing && !is_cleared && self.loading_since.is_some_and(|since| now() < since + LONGEST_WAIT) {
            return;
        }
        self.update_sheet(size, textured, background);
        self.gl.use_program(self.copy_program.as_ref());
        self.gl.draw_arrays(Gl::TRIANGLES, 0, 3);
    }

    /// The attribute tells tests and outside tools that the canvas is not yet as it will be.
    fn note_loading(&mut self, is_loading: bool) {
        if is_loading != self.loading_since.is_some() {
            self.loading_since = is_loading.then(now);
            _ = self.canvas.toggle_attribute_with_force("data-painting", is_loading);
        }
    }

    fn update_sheet(&mut self, size: UVec2, quads: Vec<Textured>, background: Color) {
        let whole = Rect { min: Vec2::ZERO, max: size.as_vec2() };
        let is_all_new = self.background.replace(background) != Some(background) || size != self.size;
        let area = if is_all_new { whole } else { changed_area(&self.shown, &quads).intersect(whole) };
        self.shown = quads;
        if area.is_empty() {
            return;
        }
        if self.sheet.is_none() {
            self.set_samplers();
        }
        self.gl.bind_framebuffer(Gl::FRAMEBUFFER, self.target.as_ref());
        self.gl.use_program(self.quad_program.as_ref());
        if size != self.size {
            self.resize_sheet(size);
        }
        let gl = &self.gl;
        gl.enable(Gl::SCISSOR_TEST);
        gl.enable(Gl::BLEND);
        batches::draw(gl, &self.shown, background, area, size.y);
        gl.disable(Gl::BLEND);
        gl.disable(Gl::SCISSOR_TEST);
        gl.bind_framebuffer(Gl::FRAMEBUFFER, None);
    }

    fn set_samplers(&self) {
        let (Some(quad), Some(copy)) = (&self.quad_program, &self.copy_program) else { return };
        let [first, second] = PICTURE_UNITS;
        gl::set_samplers(&self.gl, quad, &[("quads", QUADS_UNIT), ("first", first), ("second", second)]);
        gl::set_samplers(&self.gl, copy, &[("sheet", SHEET_UNIT)]);
    }

    fn resize_sheet(&mut self, size: UVec2) {
        let gl = &self.gl;
        gl.delete_texture(self.sheet.as_ref());
        (self.sheet, self.size) = (gl::texture(gl, SHEET_UNIT, size, None), size);
        let sheet = self.sheet.as_ref();
        gl.framebuffer_texture_2d(Gl::FRAMEBUFFER, Gl::COLOR_ATTACHMENT0, Gl::TEXTURE_2D, sheet, 0);
        gl.viewport(0, 0, size.x as i32, size.y as i32);
        let place = self.quad_program.as_ref().and_then(|program| gl.get_uniform_location(program, "canvas"));
        gl.uniform2f(place.as_ref(), size.x as f32, size.y as f32);
    }
}

/// Outside the returned area, both lists draw the same.
fn changed_area(before: &[Textured], after: &[Textured]) -> Rect {
    let same_end = before.iter().rev().zip(after.iter().rev()).take_while(|(old, new)| old == new).count();
    let (before, after) = (&before[..before.len() - same_end], &after[..after.len() - same_end]);
    let mut area = Rect::EMPTY;
    for index in 0..before.len().max(after.len()) {
        let (old, new) = (before.get(index), after.get(index));
        if old != new {
            area = old.into_iter().chain(new).fold(area, |area, it| area.union(it.quad.bounds));
        }
    }
    area
}
