//! Draws quads with WebGL2.
//!
//! A canvas blends sRGB values, but the desktop blends in linear light. To look the same, each frame is drawn
//! to an sRGB texture, the sheet, which is then copied to the canvas.

use std::collections::HashMap;

use bevy::{math::Affine2, prelude::*};
use web_sys::{
    HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlFramebuffer, WebGlTexture, WebGlUniformLocation,
};

use super::{
    overlays,
    quads::{Quad, RoundedBox},
    surface,
};

const TEXTURE_FORMAT: i32 = Gl::SRGB8_ALPHA8 as i32;

/// WebGL returns no texture once the context is lost. `loader.js` reports that loss.
type Texture = Option<WebGlTexture>;

pub struct Painter {
    gl: Gl,
    quad: Option<WebGlUniformLocation>,
    target: Option<WebGlFramebuffer>,
    sheet: Texture,
    size: UVec2,
    white: Texture,
    pictures: HashMap<AssetId<Image>, Texture>,
}

#[derive(PartialEq)]
enum Onto {
    Sheet,
    Screen,
}

impl Painter {
    pub fn new() -> Self {
        let gl = surface::context();
        let corners = js_sys::Float32Array::from(&[-1.0, -1.0, 1.0, -1.0, -1.0, 1.0, 1.0, 1.0][..]);
        gl.bind_buffer(Gl::ARRAY_BUFFER, gl.create_buffer().as_ref());
        gl.buffer_data_with_array_buffer_view(Gl::ARRAY_BUFFER, &corners, Gl::STATIC_DRAW);
        gl.vertex_attrib_pointer_with_i32(0, 2, Gl::FLOAT, false, 0, 0);
        gl.enable_vertex_attrib_array(0);
        gl.blend_func_separate(Gl::SRC_ALPHA, Gl::ONE_MINUS_SRC_ALPHA, Gl::ONE, Gl::ONE);
        gl.enable(Gl::BLEND);
        gl.enable(Gl::SCISSOR_TEST);
        Self {
            quad: use_shaders(&gl),
            target: gl.create_framebuffer(),
            sheet: None,
            size: UVec2::ZERO,
            white: texture(&gl, UVec2::ONE, Some(&[u8::MAX; 4])),
            pictures: HashMap::new(),
            gl,
        }
    }

    pub fn paint(&mut self, quads: &[Quad], background: Color, images: &Assets<Image>) {
        self.gl.bind_framebuffer(Gl::FRAMEBUFFER, self.target.as_ref());
        self.fit_sheet();
        self.upload_pictures(quads, images);
        let LinearRgba { red, green, blue, .. } = background.into();
        self.clip(None);
        self.gl.clear_color(red, green, blue, 1.0);
        self.gl.clear(Gl::COLOR_BUFFER_BIT);
        for quad in quads {
            if let Some(picture) = quad.picture.map_or(Some(&self.white), |id| self.pictures.get(&id)) {
                self.draw(quad, picture, Onto::Sheet);
            }
        }
        self.gl.bind_framebuffer(Gl::FRAMEBUFFER, None);
        self.draw(&self.whole_sheet(), &self.sheet, Onto::Screen);
    }

    fn fit_sheet(&mut self) {
        let (gl, canvas) = (&self.gl, surface::canvas());
        let size = UVec2::new(canvas.width(), canvas.height());
        if size != self.size {
            gl.delete_texture(self.sheet.as_ref());
            (self.sheet, self.size) = (texture(gl, size, None), size);
            let sheet = self.sheet.as_ref();
            gl.framebuffer_texture_2d(Gl::FRAMEBUFFER, Gl::COLOR_ATTACHMENT0, Gl::TEXTURE_2D, sheet, 0);
            gl.viewport(0, 0, size.x as i32, size.y as i32);
        }
    }

    /// An image never changes, so it is uploaded when first drawn, and kept for as long as Bevy keeps it.
    fn upload_pictures(&mut self, quads: &[Quad], images: &Assets<Image>) {
        for (_, gone) in self.pictures.extract_if(|&id, _| !images.contains(id)) {
            self.gl.delete_texture(gone.as_ref());
        }
        overlays::tidy(images);
        for id in quads.iter().filter_map(|quad| quad.picture) {
            if let Some(image) = images.get(id) {
                let upload = || match overlays::take_composed(id, image) {
                    Some(canvas) => texture_of_canvas(&self.gl, &canvas),
                    None => texture(&self.gl, image.size(), image.data.as_deref()),
                };
                self.pictures.entry(id).or_insert_with(upload);
            }
        }
    }

    /// The quad is flipped, because the sheet's first row is its lowest.
    fn whole_sheet(&self) -> Quad {
        let size = self.size.as_vec2();
        Quad {
            place: Affine2::from_scale_angle_translation(Vec2::new(1.0, -1.0), 0.0, Vec2::Y * size.y),
            shape: RoundedBox { rect: Rect { min: Vec2::ZERO, max: size }, radius: 0.0 },
            hole: None,
            color: Color::WHITE,
            picture: None,
            clip: None,
        }
    }

    fn clip(&self, to: Option<Rect>) {
        let all = Rect { min: Vec2::ZERO, max: self.size.as_vec2() };
        let Rect { min, max } = to.map_or(all, |to| to.intersect(all));
        let (min, max) = (min.round().as_ivec2(), max.round().as_ivec2());
        self.gl.scissor(min.x, self.size.y as i32 - max.y, max.x - min.x, max.y - min.y);
    }

    fn draw(&self, quad: &Quad, picture: &Texture, onto: Onto) {
        let (shape, hole) = (quad.shape, quad.hole.unwrap_or(quad.shape));
        let pair = |first: Vec2, second: Vec2| [first.x, first.y, second.x, second.y];
        let values = [
            quad.place.matrix2.to_cols_array(),
            pair(quad.place.transform_point2(shape.rect.center()), self.size.as_vec2()),
            pair(shape.rect.half_size(), Vec2::new(shape.radius, hole.radius)),
            pair(hole.rect.center() - shape.rect.center(), hole.rect.half_size()),
            quad.color.to_linear().to_f32_array(),
            [quad.hole.is_some(), onto == Onto::Screen, false, false].map(f32::from),
        ];
        self.clip(quad.clip);
        self.gl.uniform4fv_with_f32_array(self.quad.as_ref(), values.as_flattened());
        self.gl.bind_texture(Gl::TEXTURE_2D, picture.as_ref());
        self.gl.draw_arrays(Gl::TRIANGLE_STRIP, 0, 4);
    }
}

/// Compiles the shaders, and returns the location of the `quad` uniform.
fn use_shaders(gl: &Gl) -> Option<WebGlUniformLocation> {
    let program = gl.create_program()?;
    let (vertex, fragment) = (include_str!("quad.vert"), include_str!("quad.frag"));
    for (kind, source) in [(Gl::VERTEX_SHADER, vertex), (Gl::FRAGMENT_SHADER, fragment)] {
        let shader = gl.create_shader(kind)?;
        gl.shader_source(&shader, source);
        gl.compile_shader(&shader);
        gl.attach_shader(&program, &shader);
    }
    gl.link_program(&program);
    gl.use_program(Some(&program));
    let place = gl.get_uniform_location(&program, "quad");
    assert!(place.is_some() || gl.is_context_lost(), "{:?}", gl.get_program_info_log(&program));
    place
}

/// Creates and binds a texture that has no pixels yet.
fn new_texture(gl: &Gl) -> Texture {
    let texture = gl.create_texture();
    gl.bind_texture(Gl::TEXTURE_2D, texture.as_ref());
    gl.tex_parameteri(Gl::TEXTURE_2D, Gl::TEXTURE_MIN_FILTER, Gl::LINEAR as i32);
    gl.tex_parameteri(Gl::TEXTURE_2D, Gl::TEXTURE_WRAP_S, Gl::CLAMP_TO_EDGE as i32);
    gl.tex_parameteri(Gl::TEXTURE_2D, Gl::TEXTURE_WRAP_T, Gl::CLAMP_TO_EDGE as i32);
    texture
}

fn texture_of_canvas(gl: &Gl, canvas: &HtmlCanvasElement) -> Texture {
    let texture = new_texture(gl);
    _ = gl.tex_image_2d_with_u32_and_u32_and_html_canvas_element(
        Gl::TEXTURE_2D,
        0,
        TEXTURE_FORMAT,
        Gl::RGBA,
        Gl::UNSIGNED_BYTE,
        canvas,
    );
    texture
}

fn texture(gl: &Gl, size: UVec2, pixels: Option<&[u8]>) -> Texture {
    let (texture, IVec2 { x: width, y: height }) = (new_texture(gl), size.as_ivec2());
    gl.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_u8_array(
        Gl::TEXTURE_2D,
        0,
        TEXTURE_FORMAT,
        width,
        height,
        0,
        Gl::RGBA,
        Gl::UNSIGNED_BYTE,
        pixels,
    )
    .expect("the pixels fit the size");
    texture
}
