import type { Strike } from './voices';

const SILENCE = 0.0001;
const ATTACK = 0.004;

function noise(
  context: BaseAudioContext,
  { hertz, length }: Strike,
): [AudioScheduledSourceNode, AudioNode] {
  const buffer = context.createBuffer(
    1,
    Math.ceil(context.sampleRate * length),
    context.sampleRate,
  );
  buffer.getChannelData(0).forEach((_, index, samples) => {
    samples[index] = Math.random() * 2 - 1;
  });
  const source = context.createBufferSource();
  source.buffer = buffer;
  const filter = context.createBiquadFilter();
  filter.type = 'bandpass';
  filter.frequency.value = hertz;
  filter.Q.value = 3;
  source.connect(filter);
  return [source, filter];
}

function voice(
  context: BaseAudioContext,
  strike: Strike,
  start: number,
): [AudioScheduledSourceNode, AudioNode] {
  if (strike.wave === 'noise') return noise(context, strike);
  const tone = context.createOscillator();
  tone.type = strike.wave;
  tone.frequency.setValueAtTime(strike.hertz, start);
  if (strike.glideTo)
    tone.frequency.exponentialRampToValueAtTime(strike.glideTo, start + strike.length);
  return [tone, tone];
}

export function synthesise(context: BaseAudioContext, strikes: readonly Strike[]): void {
  for (const strike of strikes) {
    const start = context.currentTime + strike.at;
    const [source, output] = voice(context, strike, start);
    const envelope = context.createGain();
    envelope.gain.setValueAtTime(SILENCE, start);
    envelope.gain.linearRampToValueAtTime(strike.volume, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + strike.length);
    output.connect(envelope);
    envelope.connect(context.destination);
    source.start(start);
    source.stop(start + strike.length);
  }
}
