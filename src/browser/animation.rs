//! The Web Animations API, whose bindings web-sys still keeps behind a flag.

use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use play::puzzle::film::{Keyframe, Pose};

/// How long an ant takes to put one set of legs forward, in milliseconds.
const STRIDE: f64 = 110.0;
/// How far its legs swing, in degrees.
const SWING: i32 = 13;

#[wasm_bindgen]
extern "C" {
    type Animatable;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, timing: &JsValue) -> Animation;

    pub(crate) type Animation;

    #[wasm_bindgen(method)]
    pub(crate) fn cancel(this: &Animation);

    #[wasm_bindgen(method, setter = playbackRate)]
    pub(crate) fn set_playback_rate(this: &Animation, rate: f64);
}

/// The times are in milliseconds.
#[derive(Clone, Copy, Serialize)]
struct Timing {
    delay: f64,
    duration: f64,
    iterations: f64,
}

/// The element is as its own style has it again once the animation is over.
pub(crate) fn animate(element: &Element, keyframes: &[Keyframe], duration: f64) -> Animation {
    let timing = Timing {
        delay: 0.0,
        duration,
        iterations: 1.0,
    };
    start(element, keyframes, timing)
}

/// Moves the legs of any ant in an element, from one time to another.
pub(crate) fn stride(element: &Element, from: f64, to: f64) -> Vec<Animation> {
    let iterations = ((to - from) / (2.0 * STRIDE)).round().max(1.0);
    let timing = Timing {
        delay: from,
        duration: (to - from) / iterations,
        iterations,
    };
    let sets = element.get_elements_by_class_name("legs");
    let swing = |(place, degrees): (u32, i32)| {
        let path = [(0, 0), (25, degrees), (75, -degrees), (100, 0)];
        let keyframes = path.map(|(percent, by)| Pose::from((0, 0)).turned(by).at(percent));
        Some(start(&sets.item(place)?, &keyframes, timing))
    };
    (0..).zip([SWING, -SWING]).filter_map(swing).collect()
}

fn start(element: &Element, keyframes: &[Keyframe], timing: Timing) -> Animation {
    let element: &Animatable = element.unchecked_ref();
    element.animate(&to_js(&keyframes), &to_js(&timing))
}

fn to_js(value: &impl Serialize) -> JsValue {
    let text = serde_json::to_string(value).expect("it is plain data");
    js_sys::JSON::parse(&text).expect("it was just written as JSON")
}
