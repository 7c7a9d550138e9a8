import { hrefTo } from './router';

/** The full address of a screen in this copy of the game, wherever it is hosted. */
export function addressOf(name: string, rest?: string): string {
  return location.origin + location.pathname + hrefTo(name, rest);
}
