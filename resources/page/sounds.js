// A chime for one's turn, and the click of a tile.

import { preferences } from "./preferences.js";

/** @type {AudioContext | undefined} */
let audio;

/** A browser lets a page sound only after a touch, and iOS asks for another after each sleep. */
export function allowSound() {
  if (!preferences.sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {number} pitch In hertz. @param {number} delay @param {number} seconds @param {number} loudness */
function ring(pitch, delay, seconds, loudness) {
  // A note for a suspended context would be kept, and sound long after its cause.
  if (!preferences.sound || audio?.state !== "running") return;
  const start = audio.currentTime + delay;
  const [tone, volume] = [audio.createOscillator(), audio.createGain()];
  tone.type = "triangle";
  tone.frequency.value = pitch;
  volume.gain.setValueAtTime(loudness, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

export function chime() {
  ring(659, 0, 0.7, 0.35);
  ring(880, 0.16, 1, 0.35);
  if (preferences.sound && audio && "vibrate" in navigator) navigator.vibrate(120);
}

export const clack = () => ring(1400, 0, 0.04, 0.15);
