import stringWidth from 'string-width';
import { printable } from '../system/terminal';
import type { Output, Section, TableSection } from './document';

function tableLines({ title, head, rows }: TableSection): string[] {
  const grid = [head, ...rows].map((row) => row.map(printable));
  const widths = head.map((_, column) =>
    grid.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? '')), 0),
  );
  const lines = grid.map((row) =>
    row
      .map((cell, column) => cell + ' '.repeat((widths[column] ?? 0) - stringWidth(cell)))
      .join('   ')
      .trimEnd(),
  );
  return title === undefined ? lines : [printable(title), ...lines];
}

function sectionLines(section: Section): string[] {
  if (section.kind === 'text') return section.lines.map(printable);
  return section.kind === 'table' ? tableLines(section) : [];
}

export function renderText({ title, settings, sections }: Output): string {
  const heading = [title, settings.map((setting) => setting.join(' ')).join(', ')];
  const blocks = [heading.filter(Boolean).map(printable), ...sections.map(sectionLines)];
  return `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}
