import type { JSX } from 'preact';
import { SHELL } from '../copy/shell';

export function Home(): JSX.Element {
  return <h1>{SHELL.title}</h1>;
}
