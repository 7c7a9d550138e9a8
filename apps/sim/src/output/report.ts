import { jsonText } from '../system/files';
import { isEmptyChart, renderChart } from './charts';
import type { Output, Section, TableSection } from './document';

const STYLE = `
body { margin: 0 auto; max-width: 820px; padding: 2rem 1rem; font: 16px/1.5 system-ui, sans-serif; color: #1b2420; background: #fff; }
h1 { font-size: 1.6rem; line-height: 1.25; margin: 0 0 .75rem; }
h2 { font-size: 1.05rem; margin: 2rem 0 .5rem; }
h1, p, dd { overflow-wrap: anywhere; }
dl { display: flex; flex-wrap: wrap; gap: .5rem 1.75rem; margin: 0 0 1.5rem; padding: .75rem 1rem; background: #eef4f1; border-radius: 8px; }
dt { font-size: .8rem; color: #4a5a53; }
dd { margin: 0; font-weight: 600; }
.scroll, pre { overflow-x: auto; }
.scroll > svg { min-width: 620px; }
table { border-collapse: collapse; width: 100%; margin: .5rem 0; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { text-align: left; padding: .35rem 1rem .35rem 0; border-bottom: 1px solid #dbe3df; white-space: nowrap; }
thead th { border-bottom-color: #1b2420; white-space: normal; }
.panels { display: flex; flex-wrap: wrap; }
details { margin-top: 2rem; font-size: .85rem; }
`;

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const element = (tag: string, text: string): string => `<${tag}>${escapeHtml(text)}</${tag}>`;

function table({ head, rows }: TableSection): string {
  const row = (cells: readonly string[], tag: string): string =>
    `<tr>${cells.map((cell) => element(tag, cell)).join('')}</tr>`;
  const body = rows.map((cells) => row(cells, 'td')).join('\n');
  return `<table><thead>${row(head, 'th')}</thead><tbody>${body}</tbody></table>`;
}

function renderSection(section: Section): string {
  if (section.kind === 'text') return `<p>${section.lines.map(escapeHtml).join('<br>')}</p>`;
  if (section.kind === 'table' ? section.repeatsChart : isEmptyChart(section)) return '';
  const heading = section.title === undefined ? '' : element('h2', section.title);
  const content = section.kind === 'table' ? table(section) : renderChart(section);
  return `${heading}<div class="scroll">${content}</div>`;
}

/** One page that needs no script and no network. */
export function renderReport({ title, settings, sections, json }: Output): string {
  const facts = settings.map(
    ([label, value]) => `<div>${element('dt', label)}${element('dd', value)}</div>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${element('title', title)}
<style>${STYLE}</style>
</head>
<body>
<main>
${element('h1', title)}
<dl>${facts.join('')}</dl>
${sections.map(renderSection).join('\n')}
<details><summary>All settings and figures as JSON</summary>${element('pre', jsonText(json))}</details>
</main>
</body>
</html>
`;
}
