//! The picture of a film. Its elements are always a beat's still, and animations lead up to that.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::svg::G;

use super::picture::{Placed, view_box};
use crate::browser::animation::{Animation, animate, stride};
use crate::state::use_preferences;
use play::puzzle::film::{Actor, Playback};

#[component]
pub(crate) fn Screen(playback: RwSignal<Playback>) -> impl IntoView {
    let film = playback.read_untracked().film().clone();
    let frame = view_box(film.frame);
    let reduces_motion = use_preferences().reduces_motion;
    let beat = Memo::new(move |_| playback.read().beat());
    let rate = Memo::new(move |_| playback.read().rate().filter(|_| !reduces_motion.get()));

    // The animations of the present beat, with its number.
    let running = StoredValue::new_local(Vec::<(usize, Animation)>::new());
    let follow = move |(beat, rate): (usize, Option<f64>)| {
        running.write_value().retain(|(its_beat, animation)| {
            let rate = rate.filter(|_| *its_beat == beat);
            match rate {
                Some(rate) => animation.set_playback_rate(rate),
                None => animation.cancel(),
            }
            rate.is_some()
        });
    };
    let moment = Memo::new(move |_| (beat.get(), rate.get()));
    Effect::new(move || follow(moment.get()));

    let actor = move |actor: Arc<Actor>| {
        let node = NodeRef::<G>::new();
        let (beat, rate) = moment.get_untracked();
        let motion = actor.moving_time().filter(|_| actor.beats.start == beat);
        if let Some(((from, to), rate)) = motion.zip(rate) {
            let keyframes = actor.keyframes();
            let length = f64::from(playback.read_untracked().present().milliseconds);
            node.on_load(move |element| {
                let mut animations = stride(&element, from * length, to * length);
                animations.push(animate(&element, &keyframes, length));
                for animation in animations {
                    animation.set_playback_rate(rate);
                    running.write_value().push((beat, animation));
                }
            });
        }
        let shapes = actor.prop.shapes.iter().cloned();
        let shapes = shapes.map(|shape| view! { <Placed class=shape.class shape /> });
        view! {
            <g
                node_ref=node
                class=actor.prop.class
                style:transform=actor.pose.transform()
                opacity=f64::from(actor.pose.opacity) / 100.0
            >
                {shapes.collect_view()}
            </g>
        }
    };
    view! {
        <svg
            class="picture film"
            class:moving=move || rate.get().is_some()
            aria-hidden="true"
            viewBox=frame
        >
            <For each=move || film.cast(beat.get()) key=Arc::clone children=actor />
        </svg>
    }
}
