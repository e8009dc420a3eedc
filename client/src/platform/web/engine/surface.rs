//! Sizes the canvas to the screen's physical pixels, and tells Bevy's window and camera that size.

use bevy::{camera::RenderTargetInfo, prelude::*, window::PrimaryWindow};
use gloo_events::EventListener;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{HtmlCanvasElement, ResizeObserver, WebGl2RenderingContext as Gl};

use super::textures::Textures;
use crate::platform::{Bitmap, Waker, page};

/// More pixels than this to a CSS pixel cost battery and look no sharper.
const SHARPEST: f32 = 3.0;

struct Screen {
    longest_side: f32,
    /// The pixel ratio, and a listener for its changing, as on a move to another monitor.
    ratio: Option<(f64, EventListener)>,
}

pub fn canvas() -> HtmlCanvasElement {
    page::element("game").unchecked_into()
}

/// `loader.js` has already created the context, while the program was downloading.
pub fn context() -> Gl {
    canvas().get_context("webgl2").ok().flatten().expect("the loader has found WebGL2").unchecked_into()
}

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Textures { gl: context(), waker: waker.clone() });
    let resized = Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value();
    ResizeObserver::new(resized.unchecked_ref()).iter().for_each(|observer| observer.observe(&canvas()));
    let limit = context().get_parameter(Gl::MAX_TEXTURE_SIZE).ok().and_then(|limit| limit.as_f64());
    let longest_side = limit.unwrap_or(Bitmap::LARGEST_SIDE.into()) as f32;
    app.world_mut().spawn((Window { title: "Flipshift".into(), ..default() }, PrimaryWindow));
    app.world_mut().spawn((Camera::default(), IsDefaultUiCamera));
    app.insert_non_send(Screen { longest_side, ratio: None }).add_systems(PreUpdate, fit);
}

fn fit(
    mut screen: NonSendMut<Screen>,
    mut window: Single<&mut Window>,
    mut camera: Single<&mut Camera>,
    waker: Res<Waker>,
) {
    let ratio = page::window().device_pixel_ratio();
    if screen.ratio.as_ref().is_none_or(|(known, _)| *known != ratio) {
        let query = page::window().match_media(&format!("(resolution: {ratio}dppx)")).ok().flatten();
        let waker = waker.clone();
        screen.ratio =
            query.map(|query| (ratio, EventListener::new(&query, "change", move |_| waker.wake())));
    }
    let logical = page::size().max(Vec2::ONE);
    let sharpness = (ratio as f32).min(SHARPEST).min(screen.longest_side / logical.max_element());
    let (size, canvas) = ((logical * sharpness).round().as_uvec2().max(UVec2::ONE), canvas());
    if size != UVec2::new(canvas.width(), canvas.height()) {
        canvas.set_width(size.x);
        canvas.set_height(size.y);
    }
    window.resolution.set_physical_resolution(size.x, size.y);
    camera.computed.target_info =
        Some(RenderTargetInfo { physical_size: size, scale_factor: window.scale_factor() });
}
