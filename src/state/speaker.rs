//! Short synthesised sounds.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::preferences::use_preferences;
use play::puzzle::film::Sound;

#[derive(Clone, Copy)]
pub(crate) struct Speaker {
    is_muted: Memo<bool>,
    /// Browsers allow sound only after a gesture, so this is made on first use.
    context: StoredValue<Option<AudioContext>, LocalStorage>,
    /// The latest sound, which alone waits for the context to resume, or all would come at once.
    waiting: StoredValue<Option<Sound>>,
}

pub(super) fn provide() {
    provide_context(Speaker {
        is_muted: use_preferences().is_muted,
        context: StoredValue::new_local(None),
        waiting: StoredValue::new(None),
    });
}

pub(crate) fn use_speaker() -> Speaker {
    expect_context()
}

impl Speaker {
    pub(crate) fn play(self, sound: Sound) {
        if self.is_muted.get_untracked() {
            return;
        }
        let mut context = self.context.write_value();
        if context.is_none() {
            *context = AudioContext::new().ok();
        }
        let Some(context) = context.clone() else {
            return;
        };
        if context.state() == AudioContextState::Running {
            _ = schedule(&context, sound);
        } else {
            self.waiting.set_value(Some(sound));
            spawn_local(async move { _ = self.resume(&context).await });
        }
    }

    /// A context may start suspended, and a phone stops it for a call or a locked screen.
    async fn resume(self, context: &AudioContext) -> Result<(), JsValue> {
        context.resume()?.await?;
        if let Some(sound) = self.waiting.write_value().take() {
            schedule(context, sound)?;
        }
        Ok(())
    }
}

fn schedule(context: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    let (wave, pitches, seconds): (_, &[f32], _) = match sound {
        Sound::Tap => (OscillatorType::Triangle, &[620.0], 0.05),
        Sound::Flip => (OscillatorType::Sine, &[440.0, 587.0], 0.09),
        Sound::Footstep => (OscillatorType::Triangle, &[260.0, 220.0], 0.05),
        Sound::Bump => (OscillatorType::Square, &[150.0], 0.08),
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
