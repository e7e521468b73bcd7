//! The page's canvas. It has the frame's own pixels, and the browser repeats each a whole number of
//! times.

use js_sys::{Object, Reflect};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, ImageData, MouseEvent, ResizeObserver,
};

use super::js;
use super::page::{self, Page};
use crate::app::device::Device;
use crate::media::gfx::{Canvas, Point, Projection, Rect, Viewport};
use crate::ui::Scene;

/// The least that a fingertip can hit, in CSS pixels.
pub const FINGER: f64 = 44.0;
/// The frame's pixels are as large as leaves it this many along its short side.
const SHORT_SIDE: f64 = 360.0;
/// It makes do with this many, where its pixels would otherwise be smaller than CSS pixels.
const LEAST_SHORT_SIDE: f64 = 320.0;

const STILL: &str = "(prefers-reduced-motion: reduce)";
const OPAQUE: u32 = 0xFF;

/// The canvas, and how it lies in the page.
pub struct Surface {
    /// All of the page that is clear of notches.
    room: HtmlElement,
    /// The part of the room that the canvas and the mirror cover.
    place: HtmlElement,
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    canvas: Canvas,
    /// What the element was last sized for.
    projection: Option<Projection>,
    viewport: Viewport,
    device: Device,
    /// The room's top left corner, in CSS pixels.
    left: f64,
    top: f64,
    /// The side of one of the viewport's pixels, in CSS pixels.
    pixel: f64,
}

fn resize() {
    page::with(Page::resize);
}

/// Has the page measured again at the next frame, and whenever its room or its device changes.
pub fn listen() {
    if let (Ok(room), Ok(observer)) =
        (js::by_id("room"), ResizeObserver::new(&js::callback(resize)))
    {
        observer.observe(&room);
    }
    // Zooming changes the pixel ratio, and may leave the room's size as it is.
    js::listen(&js::window(), "resize", |_: JsValue| resize());
    for media in [js::TOUCH, STILL] {
        if let Ok(Some(query)) = js::window().match_media(media) {
            js::listen(&query, "change", |_: JsValue| resize());
        }
    }
}

/// How many of the device's pixels lie along one of the frame's.
fn repeats(short_side: f64, pixel_ratio: f64) -> f64 {
    let has_room = short_side / pixel_ratio.ceil() >= LEAST_SHORT_SIDE;
    let least = if has_room { pixel_ratio.ceil() } else { pixel_ratio.round() };
    (short_side / SHORT_SIDE).floor().max(least).max(1.0)
}

impl Surface {
    pub fn new() -> Result<Surface, JsValue> {
        let element: HtmlCanvasElement = js::by_id("frame")?;
        let options = Object::new();
        Reflect::set(&options, &"alpha".into(), &false.into())?;
        let context = element.get_context_with_context_options("2d", &options)?.ok_or("2d")?;
        // A reset of the graphics card leaves the canvas blank.
        js::listen(&element, "contextrestored", |_: JsValue| {
            page::with(Page::repaint);
        });
        let mut surface = Surface {
            room: js::by_id("room")?,
            place: js::by_id("place")?,
            element,
            context: context.unchecked_into(),
            canvas: Canvas::default(),
            projection: None,
            viewport: Viewport { width: 0, height: 0 },
            device: Device::default(),
            left: 0.0,
            top: 0.0,
            pixel: 1.0,
        };
        surface.measure();
        Ok(surface)
    }

    /// Asks the browser for the room and the device. True if either has changed.
    pub fn measure(&mut self) -> bool {
        let room = self.room.get_bounding_client_rect();
        self.left = room.left();
        self.top = room.top();

        let pixel_ratio = js::window().device_pixel_ratio();
        let width = (room.width() * pixel_ratio).round();
        let height = (room.height() * pixel_ratio).round();
        let repeats = repeats(width.min(height), pixel_ratio);
        let viewport =
            Viewport { width: (width / repeats) as usize, height: (height / repeats) as usize };
        let pixel = repeats / pixel_ratio;
        let address = js::window().location().href().unwrap_or_default();
        let device = Device {
            page_address: address.split(['#', '?']).next().map(String::from),
            finger: if js::matches(js::TOUCH) { (FINGER / pixel).ceil() as u32 } else { 0 },
            is_still: js::matches(STILL),
        };
        if viewport == self.viewport && pixel == self.pixel && device == self.device {
            return false;
        }
        self.viewport = viewport;
        self.pixel = pixel;
        self.device = device;
        self.projection = None;
        true
    }

    /// The room, in the frame's pixels.
    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// The device, as it was last measured.
    pub fn device(&self) -> Device {
        self.device.clone()
    }

    /// Where an event is in the viewport.
    pub fn locate(&self, event: &MouseEvent) -> Point {
        Point {
            x: ((f64::from(event.client_x()) - self.left) / self.pixel) as i32,
            y: ((f64::from(event.client_y()) - self.top) / self.pixel) as i32,
        }
    }

    /// Shows a frame. Only what differs from `before` is painted.
    pub fn show(&mut self, scene: &Scene, projection: Projection, before: Option<&Scene>) {
        let is_same_size = self.projection == Some(projection);
        if !is_same_size {
            _ = self.fit(projection);
        }
        let areas = match before {
            Some(before) if is_same_size => scene.changes(before),
            _ => vec![projection.frame.area()],
        };
        for area in areas {
            scene.paint_within(&mut self.canvas, area);
            _ = self.put(area);
        }
    }

    /// Gives the element its size and place, and the page around it its colour.
    fn fit(&mut self, projection: Projection) -> Result<(), JsValue> {
        self.projection = Some(projection);
        self.element.set_width(projection.frame.width as u32);
        self.element.set_height(projection.frame.height as u32);
        js::place(&self.place, projection.place(), self.pixel);

        let ground = format!("#{:06x}", projection.border);
        js::document().body().ok_or("body")?.style().set_property("background", &ground)?;
        js::by_id::<HtmlElement>("theme-color")?.set_attribute("content", &ground)
    }

    /// Hands a part of the frame to the browser, which takes red, green, blue and opacity.
    fn put(&self, area: Rect) -> Result<(), JsValue> {
        let columns = area.x as usize..area.right() as usize;
        let mut pixels = Vec::with_capacity((area.width * area.height) as usize);
        for y in area.y..area.bottom() {
            let row = &self.canvas.row(y as usize)[columns.clone()];
            pixels.extend(row.iter().map(|color| (color << 8 | OPAQUE).to_be_bytes()));
        }
        let bytes = Clamped(pixels.as_flattened());
        let image = ImageData::new_with_u8_clamped_array(bytes, area.width as u32)?;
        self.context.put_image_data(&image, area.x.into(), area.y.into())
    }

    /// The side of one of a frame's pixels, in CSS pixels.
    pub fn scale(&self, projection: Projection) -> f64 {
        self.pixel * f64::from(projection.place().width) / f64::from(projection.frame.width)
    }
}
