import type { ComponentType } from 'preact';
import { Home } from './Home';

export interface ScreenProps {
  /** The part of the address after `#/name/`. */
  rest: string;
}

/** Screens by the first part of the address. All but the first load when they are opened. */
export const SCREENS = new Map<string, ComponentType<ScreenProps>>([['', Home]]);
