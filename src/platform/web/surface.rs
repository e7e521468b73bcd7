//! The canvas. It has the frame's own pixels, and the browser repeats each a whole number of times.

use js_sys::{Object, Reflect};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, ImageData, MouseEvent, ResizeObserver,
};

use super::{js, page};
use crate::app::device::Device;
use crate::media::gfx::{Canvas, Point, Projection, Rect, Viewport};
use crate::ui::Scene;

/// In CSS pixels.
const FINGER: f64 = 44.0;
/// The frame's pixels are as large as leaves it this many along its short side.
const SHORT_SIDE: f64 = 360.0;

const STILL: &str = "(prefers-reduced-motion: reduce)";

pub struct Surface {
    /// All of the page that is clear of notches, and the frame's place in that.
    room: HtmlElement,
    place: HtmlElement,
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    canvas: Canvas,
    projection: Option<Projection>,
    viewport: Viewport,
    device: Device,
    /// The room's top left corner, and the side of one of the viewport's pixels, in CSS pixels.
    corner: [f64; 2],
    pixel: f64,
}

/// Has the page measured again at the next frame, and whenever its room or its device changes.
pub fn listen() {
    let resize = || _ = page::with(page::Page::resize);
    _ = js::by_id("room")
        .and_then(|room| ResizeObserver::new(&js::callback(resize)).map(|it| it.observe(&room)));
    // Zooming changes the pixel ratio, and may leave the room's size as it is.
    js::listen(&js::window(), "resize", move |_: JsValue| resize());
    for query in
        [js::TOUCH, STILL].into_iter().filter_map(|media| js::window().match_media(media).ok()?)
    {
        js::listen(&query, "change", move |_: JsValue| resize());
    }
}

impl Surface {
    pub fn new() -> Result<Surface, JsValue> {
        let (room, element): (HtmlElement, HtmlCanvasElement) =
            (js::by_id("room")?, js::by_id("frame")?);
        let opaque = Object::new();
        Reflect::set(&opaque, &"alpha".into(), &false.into())?;
        let context =
            element.get_context_with_context_options("2d", &opaque)?.ok_or("2d")?.unchecked_into();
        let (place, viewport) = (js::by_id("place")?, Viewport { width: 0, height: 0 });
        let mut surface = Surface {
            room,
            place,
            element,
            context,
            canvas: Canvas::rgba(),
            projection: None,
            viewport,
            device: Device::default(),
            corner: [0.0; 2],
            pixel: 1.0,
        };
        surface.measure();
        Ok(surface)
    }

    /// True if the room or the device has changed.
    pub fn measure(&mut self) -> bool {
        let (room, ratio) =
            (self.room.get_bounding_client_rect(), js::window().device_pixel_ratio());
        let [width, height] = [room.width(), room.height()].map(|side| (side * ratio).round());
        let factor = (width.min(height) / SHORT_SIDE).floor().max(ratio.round()).max(1.0);
        let viewport =
            Viewport { width: (width / factor) as usize, height: (height / factor) as usize };
        let (address, pixel) = (js::window().location().href().unwrap_or_default(), factor / ratio);
        let device = Device {
            page_address: address.split(['#', '?']).next().map(String::from),
            finger: if js::matches(js::TOUCH) { (FINGER / pixel).ceil() as u32 } else { 0 },
            is_still: js::matches(STILL),
        };
        let is_changed = (self.viewport, self.pixel, &self.device) != (viewport, pixel, &device);
        self.projection.take_if(|_| is_changed);
        (self.viewport, self.pixel, self.device) = (viewport, pixel, device);
        self.corner = [room.left(), room.top()];
        is_changed
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn device(&self) -> Device {
        self.device.clone()
    }

    /// Where an event is in the viewport.
    pub fn locate(&self, event: &MouseEvent) -> Point {
        let along = |at: i32, corner: f64| ((f64::from(at) - corner) / self.pixel) as i32;
        Point {
            x: along(event.client_x(), self.corner[0]),
            y: along(event.client_y(), self.corner[1]),
        }
    }

    /// Shows a frame. Only what differs from `before` is painted.
    pub fn show(&mut self, scene: &Scene, projection: Projection, mut before: Option<&Scene>) {
        let (frame, place) = (projection.frame, projection.place());
        if self.projection.replace(projection) != Some(projection) {
            before = None;
            self.element.set_width(frame.width as u32);
            self.element.set_height(frame.height as u32);
            js::place(
                &self.place,
                [place.x, place.y, place.width, place.height].map(|it| f64::from(it) * self.pixel),
            );
            let ground = format!("#{:06x}", projection.border);
            _ = js::document().body().map(|body| body.style().set_property("background", &ground));
            _ = js::by_id("theme-color")
                .map(|bar: HtmlElement| bar.set_attribute("content", &ground));
        }
        for area in before.map_or(vec![frame.area()], |before| scene.changes(before)) {
            scene.paint_within(&mut self.canvas, area);
            _ = self.put(area);
        }
    }

    /// Hands a part of the frame to the browser.
    fn put(&self, area: Rect) -> Result<(), JsValue> {
        let all = Clamped(bytemuck::cast_slice(&self.canvas.pixels));
        let image = ImageData::new_with_u8_clamped_array(all, self.canvas.frame.width as u32)?;
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(f64::from);
        self.context.put_image_data_with_dirty_x_and_dirty_y_and_dirty_width_and_dirty_height(
            &image, 0.0, 0.0, x, y, width, height,
        )
    }

    /// The side of one of a frame's pixels, in CSS pixels.
    pub fn scale(&self, projection: Projection) -> f64 {
        self.pixel * f64::from(projection.place().width) / f64::from(projection.frame.width)
    }
}
