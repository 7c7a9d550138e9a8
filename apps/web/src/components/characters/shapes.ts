/** One flat shape on the 100 by 100 portrait canvas: filled, or a line when it has a width. */
export interface Shape {
  readonly path: string;
  readonly colour: string;
  readonly width?: number;
  /** Drawn a second time, flipped about the centre line. */
  readonly mirrored?: boolean;
}

export const INK = '#24161a';
export const IVORY = '#fbf3df';
export const BRASS = '#e6b552';
export const SHADE = '#2a0c1426';
export const SHINE = '#ffffff2e';

export const fill = (colour: string, path: string): Shape => ({ path, colour });

export const line = (colour: string, width: number, path: string): Shape => ({
  path,
  colour,
  width,
});

export const pair = (shape: Shape): Shape => ({ ...shape, mirrored: true });

export function oval(x: number, y: number, across: number, down: number = across): string {
  const arc = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${arc} ${2 * across} 0${arc} ${-2 * across} 0z`;
}

/** A coloured ground with a pool of lamplight behind the head. */
export const backdrop = (colour: string): Shape[] => [
  fill(colour, 'M0 0h100v100H0z'),
  fill('#ffe9b824', oval(50, 48, 37)),
];
