import './components/theme/tokens.css';
import './components/theme/base.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app/App';
import { filterDoubleTaps } from './app/double-tap';
import { installOffline } from './app/offline';
import { settings } from './model/settings/settings';
import { installSound, setMuted } from './platform/sound/sound';

filterDoubleTaps();
installSound();
effect(() => setMuted(settings.value.muted));
const root = document.getElementById('app');
if (root) render(<App />, root);
installOffline();
