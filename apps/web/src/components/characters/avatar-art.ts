import { BRASS, backdrop, fill, INK, IVORY, line, oval, pair, type Shape } from './shapes';

// People sit down as animals, so that no avatar guesses at what its player looks like.

const dressed = (ground: string, coat: string): Shape[] => [
  ...backdrop(ground),
  fill(coat, 'M14 100q2-20 24-25h24q22 5 24 25z'),
  fill(IVORY, 'M39 74h22L50 98z'),
  pair(fill(BRASS, 'M51 84l-10-4.5v9z')),
];

const eyes = (x: number, y: number, radius = 3): Shape[] => [
  pair(fill(INK, oval(x, y, radius, radius * 1.15))),
  fill('#fff', oval(x - 1, y - 1.2, 1) + oval(99 - x, y - 1.2, 1)),
];

const muzzle = (colour: string, y: number): Shape[] => [
  pair(line(INK, 1.3, `M50 ${y}v5q-3 4-7 .5`)),
  fill(colour, `M45.5 ${y - 2}q4.5-2 9 0q-1 4.5-4.5 5q-3.5-.5-4.5-5z`),
];

const fox = [
  ...dressed('#2a6f8e', '#23304a'),
  pair(fill('#e2712c', 'M25 46q-5-16 0-31q15 5 22 18z')),
  pair(fill('#59251a', 'M29 37q-2-8 0-15q7 4 11 10z')),
  pair(fill('#ee8438', 'M50.3 28q-23 0-27 20l-7 10q14 15 34 18z')),
  pair(fill(IVORY, 'M16 58q20-10 29 3l5.3 3v13q-21-2-34.3-19z')),
  ...eyes(38.5, 49),
  ...muzzle(INK, 64),
];

const owl = [
  ...dressed('#8f3a4e', '#3c2a22'),
  pair(fill('#94673f', 'M50.3 26q-16-1-28-9q-1 9 4 15q-6 9-5 22q2 23 29.3 24z')),
  pair(fill('#ecd6ab', oval(37.5, 49, 13.5, 14))),
  pair(fill('#f0a824', oval(38, 49, 7.5))),
  ...eyes(38, 49, 4.2),
  pair(line('#5d3c22', 3, 'M26 33q17-1 24 12')),
  pair(line('#5d3c22', 1.4, 'M36 68q3 4 6 0M47 71q1 2 3 2')),
  fill('#e08a1e', 'M50 51l5 5-5 10-5-10z'),
];

const cat = [
  ...dressed('#c99a36', '#6d2438'),
  pair(fill('#454a5c', `M24 48q-4-16 1-30q13 3 20 14z`)),
  pair(fill('#e59aa0', 'M28 37q-1-7 1-13q6 3 9 8z')),
  fill('#454a5c', oval(50, 53, 28, 24)),
  fill(IVORY, 'M50 46q3 11 12 17q3 12-12 14q-15-2-12-14q9-6 12-17z'),
  pair(fill('#b9dc6a', 'M31 48q9-7 14 4q-11 6-14-4z')),
  pair(fill(INK, oval(38.5, 49.7, 1.7, 3.8))),
  pair(line(IVORY, 1, 'M35 62l-17-2M35 66l-15 4')),
  ...muzzle('#d9707e', 61),
];

const bear = [
  ...dressed('#4d8a5c', '#27405c'),
  pair(fill('#84522f', oval(29, 29, 10))),
  pair(fill('#d2a273', oval(29.5, 30, 5))),
  fill('#84522f', 'M23 52q0-27 27-27t27 27q2 25-27 26q-29-1-27-26z'),
  fill('#e3bf92', oval(50, 63, 13, 11)),
  ...eyes(38, 48),
  ...muzzle(INK, 60),
];

const hare = [
  ...dressed('#6a55a3', '#1f5c52'),
  pair(fill('#e9e1d6', 'M38 42q-15-20-7-34q16 5 17 32z')),
  pair(fill('#e8a3aa', 'M40 35q-8-11-7-21q9 7 10 21z')),
  fill('#e9e1d6', 'M29 54q2-21 21-21t21 21q7 23-21 24q-28-1-21-24z'),
  pair(fill('#e8a3aa80', oval(34, 62, 4.5, 3))),
  fill('#fff', 'M46.5 67h7v7h-7z'),
  line('#a89c90', 0.8, 'M46.5 68v6h7v-6M50 67v7'),
  ...eyes(39.5, 53),
  ...muzzle('#d9707e', 61),
];

const frog = [
  ...dressed('#c2603a', '#3b2d58'),
  pair(fill('#6fae4a', oval(34, 35, 12))),
  fill('#6fae4a', oval(50, 56, 31, 22)),
  fill('#dce8a0', 'M23 60q27 14 54 0q-5 18-27 18t-27-18z'),
  pair(fill(IVORY, oval(34, 35, 8))),
  ...eyes(35, 35.5, 4),
  line('#2c5223', 1.8, 'M25 59q25 16 50 0'),
  pair(fill('#2c5223', oval(46, 51, 1.1))),
];

export const AVATAR_ART: readonly Shape[][] = [fox, owl, cat, bear, hare, frog];
