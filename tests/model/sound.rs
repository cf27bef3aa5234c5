//! The sounds as samples: their shape, their pitch, and how they mix.

use std::iter;
use std::time::Duration;

use hiq::sound::{Mixer, RATE, Sound, Sound::*};

const NOW: Duration = Duration::ZERO;
const MILLISECOND: usize = RATE as usize / 1000;

fn rest(mixer: &mut Mixer) -> Vec<f32> {
    iter::from_fn(|| (!mixer.is_idle()).then(|| mixer.sample())).collect()
}

fn together(sounds: &[Sound]) -> Vec<f32> {
    let mut mixer = Mixer::default();
    sounds.iter().for_each(|&sound| mixer.play(&[(NOW, sound)]));
    rest(&mut mixer)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn every_sound_is_soft_and_short_and_has_no_click_at_either_end() {
    let run = (0..20).flat_map(|step| [Take(step), Land(step)]);
    for sound in run.chain([PickUp, Refuse, Win]) {
        let samples = together(&[sound]);
        assert!((0.05..0.3).contains(&peak(&samples)), "{sound:?}");
        assert!(samples.len() < MILLISECOND * if sound == Win { 1000 } else { 210 }, "{sound:?}");
        assert!(peak(&samples[..2]) < 1e-3, "{sound:?}");
        assert!(peak(&samples[samples.len() - MILLISECOND..]) < 1e-4, "{sound:?}");
    }
}

#[test]
fn each_landing_of_a_run_is_higher_for_two_octaves() {
    let crossings = |step| {
        let tail = &together(&[Land(step)])[50 * MILLISECOND..150 * MILLISECOND];
        tail.array_windows().filter(|&&[one, next]| (one < 0.0) != (next < 0.0)).count()
    };
    assert!((0..10).all(|step| crossings(step) < crossings(step + 1)));
    assert_eq!(crossings(200), crossings(10));
}

#[test]
fn sounds_that_overlap_add_up_and_never_clip() {
    let (land, pick_up) = (together(&[Land(0)]), together(&[PickUp]));
    let sums = iter::zip(&land, &pick_up).map(|(land, pick_up)| land + pick_up);
    assert!(iter::zip(sums, together(&[Land(0), PickUp])).all(|(sum, mix)| sum == mix));
    assert!((0.5..0.91).contains(&peak(&together(&[Land(0); 50]))));
}

#[test]
fn a_hush_drops_what_waits_and_lets_the_rest_ring_out() {
    let mut mixer = Mixer::default();
    mixer.play(&[(NOW, Refuse), (Duration::from_millis(1), Win)]);
    mixer.sample();
    mixer.hush();
    assert_eq!(rest(&mut mixer), together(&[Refuse])[1..]);
}
