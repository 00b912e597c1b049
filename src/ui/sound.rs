//! Short synthesised sounds.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

#[derive(Clone, Copy)]
pub(super) enum Sound {
    Tap,
    Win,
    Strike,
}

thread_local! {
    /// Browsers allow sound only after a gesture, so the context is made on first use.
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

pub(super) fn play(sound: Sound) {
    CONTEXT.with(|context| {
        let context = context.get_or_init(|| AudioContext::new().ok());
        context.as_ref().map(|context| schedule(context, sound));
    });
}

fn schedule(context: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    let (wave, pitches, seconds): (_, &[f32], _) = match sound {
        Sound::Tap => (OscillatorType::Triangle, &[620.0], 0.05),
        Sound::Win => (
            OscillatorType::Triangle,
            &[523.0, 659.0, 784.0, 1047.0],
            0.18,
        ),
        Sound::Strike => (OscillatorType::Sawtooth, &[140.0, 110.0], 0.25),
    };
    let mut start = context.current_time();
    for &pitch in pitches {
        let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
        tone.set_type(wave);
        tone.frequency().set_value(pitch);
        volume.gain().set_value_at_time(0.08, start)?;
        volume
            .gain()
            .exponential_ramp_to_value_at_time(0.001, start + seconds)?;
        tone.connect_with_audio_node(&volume)?
            .connect_with_audio_node(&context.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + seconds)?;
        start += seconds / 2.0;
    }
    Ok(())
}
