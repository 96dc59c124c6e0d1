// Quiet sounds, made from a few fading tones.
import { redraw } from '../frame/drawing.js';
import { recall, remember } from '../state/storage.js';

/** @typedef {[hertz: number, delay: number, seconds: number, volume: number]} Tone */

/** @satisfies {Record<string, Tone[]>} */
const sounds = {
  move: [[330, 0, 0.09, 0.12], [790, 0, 0.04, 0.05]],
  capture: [[330, 0, 0.07, 0.1], [196, 0.1, 0.22, 0.16], [470, 0.1, 0.08, 0.06]],
  end: [[523, 0.1, 0.7, 0.06], [659, 0.24, 0.7, 0.06], [784, 0.38, 1, 0.06]],
};

export let isMuted = recall('sound') === 'off';
/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof sounds} name */
export function playSound(name) {
  if (isMuted || !audio) return;
  for (const [frequency, delay, seconds, volume] of sounds[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency });
    const fader = new GainNode(audio, { gain: 0 });
    fader.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.004).exponentialRampToValueAtTime(0.0005, start + seconds);
    tone.connect(fader).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

// Browsers let sound start only while the user is tapping or typing.
function wakeAudio() {
  if (isMuted) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => (audio = undefined));
}
for (const gesture of ['click', 'pointerup', 'keydown']) addEventListener(gesture, wakeAudio);

export function toggleSound() {
  isMuted = !isMuted;
  remember('sound', isMuted ? 'off' : 'on');
  redraw();
}
