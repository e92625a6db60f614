// Starts the console, and shows either the login or the page that the URL names.

import { logOut, resumeSession, session, sessionEvents } from './core/api.js';
import { render } from './core/dom.js';
import { drawWith, open, shown } from './core/live.js';
import { currentRoute } from './core/route.js';
import { login } from './pages/login.js';
import { pageAt, sectionsFor } from './sections.js';
import { closeDialogs } from './ui/dialog.js';
import { closeMenu, shell } from './ui/shell.js';
import { toast } from './ui/toast.js';

const root = document.getElementById('app');
let loginView = login(navigate);
let lastAddress;

function draw() {
  render(root, session ? shell(sectionsFor(session.role), signOut) : loginView());
  document.title = `${session ? (shown.page?.title ?? 'Loading') : 'Sign in'} · Signalbox`;
  const address = shown.page?.address;
  if (address !== lastAddress) {
    lastAddress = address;
    root.querySelector('main').focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }
}

function navigate() {
  closeDialogs();
  closeMenu();
  open(session && pageAt(currentRoute(), session.role));
  root.querySelector('[autofocus]')?.focus();
}

function showLogin(message) {
  loginView = login(navigate, message);
  navigate();
}

function signOut() {
  logOut().then(() => showLogin(), (error) => toast(error.message, 'bad'));
}

drawWith(draw);
sessionEvents.addEventListener('expired', () => showLogin('Your session has ended. Sign in to go on.'));
await resumeSession().then(navigate, (error) => showLogin(error.status !== 401 && error.message));
window.addEventListener('hashchange', navigate);
