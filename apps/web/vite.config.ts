import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import preact from '@preact/preset-vite';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { sourceAlias } from '../../scripts/build/source-alias.ts';
import manifest from './package.json' with { type: 'json' };
import { catalogues, chunkName, staticWords } from './tools/language-plugin.ts';

const OUT_DIR = process.env.WEB_DIST ?? 'dist/game';

const POLICY = [
  "default-src 'none'",
  // For the bots' WebAssembly. It allows no eval of JavaScript.
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** The policy is in the page so that it holds on any static host. The dev server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY },
      injectTo: 'head-prepend',
    },
  ],
};

/** Each takes what it imports and no earlier one has. Left alone, a table would be fifty small files. */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'first-screen', tags: ['$initial'] },
  { name: 'controls', test: /\b(components.ui|lucide-preact)\b/ },
  { name: 'table', test: /\bPlayScreen\.tsx$/ },
  { name: 'records', test: /\b(record-store|seen-tables|formats)\.ts$/ },
  { name: 'bots', test: /\bopen-session\.ts$/ },
];

const integrityOf = (file: string): string =>
  `sha256-${createHash('sha256')
    .update(readFileSync(join(OUT_DIR, file)))
    .digest('base64')}`;

export default defineConfig({
  base: './',
  resolve: { alias: sourceAlias },
  worker: { format: 'es' },
  build: {
    target: manifest.browserslist.map((browser) => browser.replace(' ', '')),
    outDir: OUT_DIR,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.txt' },
    // One sheet keeps the cascade the same whichever screen loads first.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { chunkFileNames: chunkName, codeSplitting: { groups: CHUNKS } } },
  },
  plugins: [
    preact(),
    contentSecurityPolicy,
    catalogues,
    staticWords({
      start_url: './',
      scope: './',
      display: 'standalone',
      background_color: '#17100b',
      theme_color: '#17100b',
      categories: ['games'],
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    }),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2,svg,png,txt,webmanifest}'],
        clientsClaim: true,
        // An update fetched in mid-upload must fail, and not keep an old file as the new one.
        manifestTransforms: [
          (files) => ({
            manifest: files.map((file) => ({ ...file, integrity: integrityOf(file.url) })),
          }),
        ],
        // It matches scopes by substring, so a copy at / would wipe one at /games/dice/.
        cleanupOutdatedCaches: false,
        // Routes are in the fragment, so any other address in the folder is somebody else's page.
        navigateFallback: null,
        // Chat apps and social sites add parameters of their own to a link.
        ignoreURLParametersMatching: [/./],
      },
      manifest: false,
    }),
  ],
});
