//! Carries out strokes on a canvas.

use gloo_file::futures::read_as_bytes;
use js_sys::Promise;
use leptos::html::{self, canvas};
use leptos::prelude::*;
use leptos_use_device_pixel_ratio::use_device_pixel_ratio;
use leptos_use_resize_observer::use_resize_observer;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use play::studio::Scene;
use play::studio::camera::{Camera, Point};
use play::studio::painting::{self, Extras};
use play::studio::stroke::{Area, Stroke};
use solver::color_grid::Size;

#[component]
pub(super) fn Canvas(
    /// The canvas's size in CSS pixels, which it sets once that is known.
    extent: RwSignal<Option<Point>>,
    /// What to paint, given the canvas's pixels to a CSS pixel.
    strokes: impl Fn(f64) -> Option<Vec<Stroke>> + Send + Sync + 'static,
) -> impl IntoView {
    let node = NodeRef::<html::Canvas>::new();
    let density = use_device_pixel_ratio();
    let measure = move |canvas: &HtmlCanvasElement| {
        let bounds = canvas.get_bounding_client_rect();
        let measured = Some([bounds.width(), bounds.height()]);
        if extent.get_untracked() != measured {
            extent.set(measured);
        }
    };
    // The observer reports only just before a frame, and a grid can be ready sooner than that.
    Effect::new(move || {
        if let Some(canvas) = node.get() {
            measure(&canvas);
        }
    });
    use_resize_observer(node, move |entries, _| {
        measure(entries[0].target().unchecked_ref())
    });

    // One memo for it all: an effect that reads a memo and then its source can miss a change.
    let picture = Memo::new(move |_| {
        let density = density.get();
        Some((extent.get()?.map(|side| side * density), strokes(density)?))
    });
    Effect::new(move || {
        if let (Some(canvas), Some((pixels, strokes))) = (node.get(), &*picture.read()) {
            paint(&canvas, *pixels, strokes);
        }
    });
    view! { <canvas node_ref=node /> }
}

/// A whole grid, fitted to the canvas.
#[component]
pub(super) fn Still(scene: impl Fn() -> Option<Scene> + Send + Sync + 'static) -> impl IntoView {
    let extent = RwSignal::new(None);
    let strokes = move |density| {
        let scene = scene()?;
        let layout = Camera::default().layout(scene.rules.size(), scene.aspect(), extent.get()?);
        Some(painting::board(&scene, layout, density, Extras::default()))
    };
    view! { <Canvas extent strokes /> }
}

/// The strokes as a PNG image. None if the browser has no room for so large a canvas.
pub(super) async fn png(pixels: Point, strokes: &[Stroke]) -> Option<Vec<u8>> {
    let canvas = canvas().build();
    let canvas: &HtmlCanvasElement = canvas.unchecked_ref();
    paint(canvas, pixels, strokes);
    let encoded = Promise::new(&mut |resolve, _| _ = canvas.to_blob(&resolve));
    let blob: web_sys::Blob = encoded.await.ok()?.dyn_into().ok()?;
    read_as_bytes(&blob.into()).await.ok()
}

/// Gives a canvas one pixel for each four bytes.
pub(super) fn put_pixels(canvas: &HtmlCanvasElement, size: Size, pixels: &[u8]) {
    let context = cleared(canvas, [size.columns as u32, size.rows as u32]);
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels), canvas.width());
    if let (Some(context), Ok(image)) = (context, image) {
        _ = context.put_image_data(&image, 0.0, 0.0);
    }
}

fn paint(canvas: &HtmlCanvasElement, pixels: Point, strokes: &[Stroke]) {
    if let Some(context) = cleared(canvas, pixels.map(|side| side.round() as u32)) {
        for stroke in strokes {
            draw(&context, stroke);
        }
    }
}

fn cleared(
    canvas: &HtmlCanvasElement,
    [width, height]: [u32; 2],
) -> Option<CanvasRenderingContext2d> {
    // Setting a size makes a new buffer, even if it is the same size.
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let Ok(Some(context)) = canvas.get_context("2d") else {
        return None;
    };
    let context: CanvasRenderingContext2d = context.unchecked_into();
    context.clear_rect(0.0, 0.0, width.into(), height.into());
    Some(context)
}

fn draw(context: &CanvasRenderingContext2d, stroke: &Stroke) {
    match stroke {
        Stroke::Fill {
            ink,
            areas,
            radius: 0.0,
        } => {
            context.set_fill_style_str(ink);
            for area in areas {
                context.fill_rect(area.left, area.top, area.width, area.height);
            }
        }
        Stroke::Fill { ink, areas, radius } => {
            context.set_fill_style_str(ink);
            trace(context, areas, *radius);
            context.fill();
        }
        Stroke::Outline {
            ink,
            line,
            area,
            radius,
        } => {
            context.set_stroke_style_str(ink);
            context.set_line_width(*line);
            trace(context, &[*area], *radius);
            context.stroke();
        }
        Stroke::Slash { ink, line, area } => {
            context.set_stroke_style_str(ink);
            context.set_line_width(*line);
            context.begin_path();
            context.move_to(area.left, area.top + area.height);
            context.line_to(area.left + area.width, area.top);
            context.stroke();
        }
        Stroke::Letters {
            ink,
            letter,
            size,
            areas,
        } => {
            context.set_fill_style_str(ink);
            context.set_font(&format!("600 {size:.0}px sans-serif"));
            context.set_text_align("center");
            context.set_text_baseline("middle");
            let letter = letter.to_string();
            for area in areas {
                let (x, y) = (area.left + area.width / 2.0, area.top + area.height / 2.0);
                _ = context.fill_text(&letter, x, y);
            }
        }
    }
}

fn trace(context: &CanvasRenderingContext2d, areas: &[Area], radius: f64) {
    context.begin_path();
    for area in areas {
        _ = context.round_rect_with_f64(area.left, area.top, area.width, area.height, radius);
    }
}
