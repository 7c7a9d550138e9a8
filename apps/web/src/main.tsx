import './theme/tokens.css';
import './theme/base.css';
import { render } from 'preact';
import { App } from './app/App';
import { filterDoubleTaps } from './app/double-tap';
import { installOffline } from './app/offline';

filterDoubleTaps();
const root = document.getElementById('app');
if (root) render(<App />, root);
installOffline();
