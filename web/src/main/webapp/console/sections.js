// The console's map: which page each address opens, and how the menu lists them.

import { auditPage } from './pages/audit.js';
import { flowPage } from './pages/flow.js';
import { functionPage, functionsPage } from './pages/functions.js';
import { instancePage } from './pages/instance.js';
import { itemPage } from './pages/item.js';
import { itemsPage } from './pages/items.js';
import { joinPage, joinsPage } from './pages/joins.js';
import { nodesPage } from './pages/nodes.js';
import { overviewPage } from './pages/overview.js';
import { queuePage, queuesPage } from './pages/queues.js';
import { requestPage } from './pages/request.js';
import { routerPage, routersPage } from './pages/routers.js';
import { schedulesPage } from './pages/schedules.js';
import { sendPage } from './pages/send.js';
import { servicesPage } from './pages/services.js';
import { tablesPage } from './pages/tables.js';

const section = (group, path, title, icon, ...pages) => ({ group, path, title, icon, pages });

const SEND = section('', 'send', 'Send', 'send', sendPage);

/** A section's first page is its own, and each further segment of the address opens the next. */
const SECTIONS = [
  section('', '', 'Overview', 'overview', overviewPage),
  section('', 'flow', 'Flow', 'flow', flowPage),
  section('', 'items', 'Items', 'items', itemsPage, itemPage),
  SEND,
  section('Work', 'queues', 'Queues', 'queue', queuesPage, queuePage),
  section('Work', 'routers', 'Routers', 'router', routersPage, routerPage),
  section('Work', 'functions', 'Functions', 'function', functionsPage, functionPage, requestPage),
  section('Work', 'joins', 'Joins', 'join', joinsPage, joinPage, instancePage),
  section('Work', 'tables', 'Tables', 'table', tablesPage),
  section('Work', 'schedules', 'Schedules', 'schedule', schedulesPage),
  section('System', 'services', 'Services', 'service', servicesPage),
  section('System', 'nodes', 'Nodes', 'node', nodesPage),
  section('System', 'audit', 'Audit', 'audit', auditPage),
];

export const sectionsFor = (role) => (role === 'SENDER' ? [SEND] : SECTIONS);

export function pageAt({ segments, query }, role) {
  const [path = '', ...names] = role === 'SENDER' ? [SEND.path] : segments;
  const create = SECTIONS.find((each) => each.path === path)?.pages[names.length] ?? missingPage;
  return { ...create(query, ...names), section: path, address: JSON.stringify(segments) };
}

function missingPage() {
  const load = () => Promise.reject(new Error('The console has no page at this address.'));
  return { title: 'Not found', load };
}
