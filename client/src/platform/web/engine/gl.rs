//! Makes WebGL's programs and textures. Each function returns `None` once the context is lost.

use bevy::prelude::*;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlProgram, WebGlTexture};

/// With two, the cards' shadows and backs take turns within one draw call.
pub const PICTURE_UNITS: [u32; 2] = [0, 1];
pub const QUADS_UNIT: u32 = 2;
pub const SHEET_UNIT: u32 = 3;

const PICTURE_FORMAT: i32 = Gl::SRGB8_ALPHA8 as i32;

pub fn program(gl: &Gl, vertex: &str, fragment: &str) -> Option<WebGlProgram> {
    let program = gl.create_program()?;
    for (kind, source) in [(Gl::VERTEX_SHADER, vertex), (Gl::FRAGMENT_SHADER, fragment)] {
        let shader = gl.create_shader(kind)?;
        gl.shader_source(&shader, source);
        gl.compile_shader(&shader);
        gl.attach_shader(&program, &shader);
    }
    gl.link_program(&program);
    Some(program)
}

/// Tells the program which unit each of its samplers reads.
pub fn set_samplers(gl: &Gl, program: &WebGlProgram, samplers: &[(&str, u32)]) {
    gl.use_program(Some(program));
    for &(name, unit) in samplers {
        let place = gl.get_uniform_location(program, name);
        assert!(place.is_some() || gl.is_context_lost(), "{:?}", gl.get_program_info_log(program));
        gl.uniform1i(place.as_ref(), unit as i32);
    }
}

/// Creates a texture that has no pixels yet, and binds it to `unit`.
pub fn empty_texture(gl: &Gl, unit: u32, filter: u32) -> Option<WebGlTexture> {
    let texture = gl.create_texture();
    gl.active_texture(Gl::TEXTURE0 + unit);
    gl.bind_texture(Gl::TEXTURE_2D, texture.as_ref());
    for (name, value) in [
        (Gl::TEXTURE_MIN_FILTER, filter),
        (Gl::TEXTURE_MAG_FILTER, filter),
        (Gl::TEXTURE_WRAP_S, Gl::CLAMP_TO_EDGE),
        (Gl::TEXTURE_WRAP_T, Gl::CLAMP_TO_EDGE),
    ] {
        gl.tex_parameteri(Gl::TEXTURE_2D, name, value as i32);
    }
    texture
}

pub fn texture_of_canvas(gl: &Gl, canvas: &HtmlCanvasElement) -> Option<WebGlTexture> {
    let texture = empty_texture(gl, PICTURE_UNITS[0], Gl::LINEAR);
    gl.tex_image_2d_with_u32_and_u32_and_html_canvas_element(
        Gl::TEXTURE_2D,
        0,
        PICTURE_FORMAT,
        Gl::RGBA,
        Gl::UNSIGNED_BYTE,
        canvas,
    )
    .unwrap_or_else(|problem| error!("a picture could not be shown: {problem:?}"));
    texture
}

pub fn texture(gl: &Gl, unit: u32, size: UVec2, pixels: Option<&[u8]>) -> Option<WebGlTexture> {
    let (texture, IVec2 { x: width, y: height }) = (empty_texture(gl, unit, Gl::LINEAR), size.as_ivec2());
    gl.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_u8_array(
        Gl::TEXTURE_2D,
        0,
        PICTURE_FORMAT,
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

/// Fills the texture on `unit` with rows of vectors, for a shader to fetch.
pub fn upload_rows<const WIDTH: usize>(gl: &Gl, unit: u32, rows: &[[[f32; 4]; WIDTH]]) {
    gl.active_texture(Gl::TEXTURE0 + unit);
    gl.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_array_buffer_view(
        Gl::TEXTURE_2D,
        0,
        Gl::RGBA32F as i32,
        WIDTH as i32,
        rows.len() as i32,
        0,
        Gl::RGBA,
        Gl::FLOAT,
        Some(&js_sys::Float32Array::from(rows.as_flattened().as_flattened())),
    )
    .expect("the rows fit the size");
}
