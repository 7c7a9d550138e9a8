import { signal } from '@preact/signals';

export interface ScreenProps {
  /** Whatever follows the name and its slash, exactly as it stands in the address. */
  readonly rest: string;
}

export interface Route extends ScreenProps {
  readonly name: string;
}

function currentRoute(): Route {
  const [name = '', ...rest] = (globalThis.location?.hash ?? '').replace(/^#\/?/, '').split('/');
  return { name, rest: rest.join('/') };
}

/** Routes live in the fragment, which works on any static host and is never sent to it. */
export const route = signal(currentRoute());

globalThis.addEventListener?.('hashchange', () => {
  route.value = currentRoute();
});

export function hrefTo(name: string, rest?: string): string {
  return rest ? `#/${name}/${rest}` : `#/${name}`;
}

export function navigate(name: string, rest?: string): void {
  location.hash = hrefTo(name, rest);
  route.value = currentRoute();
}
