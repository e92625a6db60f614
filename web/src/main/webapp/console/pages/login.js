import { logIn } from '../core/api.js';
import { h } from '../core/dom.js';
import { redraw } from '../core/live.js';
import { field, form, input } from '../ui/form.js';
import { notice, refused } from '../ui/parts.js';
import { brand } from '../ui/shell.js';

/** The URL is left alone, so that signing in leads to the page that was asked for. */
export function login(onSignedIn, message) {
  let state = { word: message && notice('warn', message) };

  function show(next) {
    state = next;
    redraw();
  }

  function submit({ user, password }) {
    if (state.busy) return;
    show({ ...state, busy: true });
    logIn(user.trim(), password).then(onSignedIn, (error) => show({ word: refused(error.message) }));
  }

  return () =>
    h('main.login',
      form('card stack', submit,
        h('h1', brand()),
        state.word,
        field('User', input('user', { required: true, autofocus: true, autocomplete: 'username', autocapitalize: 'off' })),
        field('Password', input('password', { required: true, type: 'password', autocomplete: 'current-password' })),
        h('button.primary', { 'aria-busy': state.busy && 'true' }, 'Sign in'),
        h('small', 'Unless it was set, the password of ', h('code', 'admin'), ' is in the file ',
          h('code', 'admin.password'), ' in the node’s data folder.')));
}
