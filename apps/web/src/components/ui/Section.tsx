import type { ComponentChildren, JSX } from 'preact';
import './Section.css';

/** A titled panel in a page's column. */
export function Section({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="panel section">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
