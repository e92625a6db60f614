#!/usr/bin/env bash
# Prints a fixture: make.sh HOME_FOLDER. The PG* variables name an empty database. See README.md.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
work=$(mktemp -d)
port=${PORT:-8080}

mkdir -p "$work/app/lib" "$work/classes"
javac --release 17 -proc:none -encoding UTF-8 -d "$work/classes" -cp "$1/deploy/war/WEB-INF/lib/*:$1/lib/check/*" \
  "$here/../../java/org/signalbox/test/stored/Depot.java"
jar cf "$work/app/lib/depot.jar" -C "$work/classes" .
sed '/Flaky.method/s/describe/refuse/; /Slow.method/s/describe/hang/' \
  "$here/signalbox.properties" >"$work/app/signalbox.properties"

sql() { psql -XqAt -v ON_ERROR_STOP=1 -c "$1"; }
await() { until [ "$(sql "select $1")" = t ]; do sleep 0.1; done; }
post() { curl -fsS -u admin:fixture "http://127.0.0.1:$port/api/$1" -d "${2:-}" >/dev/null; }
ahead() { date -u -d "$1" +%FT%TZ; }

sql "create table public.inbox (id serial primary key, status text default 'NONE', runs int default 0);
     create index on public.inbox (status, id)"
SIGNALBOX_DB_URL=jdbc:postgresql://$PGHOST:$PGPORT/$PGDATABASE SIGNALBOX_DB_USER=$PGUSER \
  SIGNALBOX_DB_PASSWORD=$PGPASSWORD SIGNALBOX_ADMIN_PASSWORD=fixture \
  "$1/bin/signalbox" run "$work/app" --data "$work/data" --port "$port" --jms-port $((port + 1)) >&2 &
node=$!
trap 'kill -9 $node; rm -rf "$work"' EXIT
until [ -f "$work/data/node.properties" ]; do kill -0 $node && sleep 0.1; done

post queues/Held/pause
post queues/signalbox.table.Inbox/pause
post queues/Open/items '{"input": "finished", "key": "finished", "attributes": {"Region": "EU"}}'
post queues/Open/items '{"input": "soon", "key": "soon", "runAt": "'"$(ahead '5 minutes')"'"}'
post queues/Open/items '{"input": "later", "key": "later", "runAt": "'"$(ahead '1 day')"'"}'
post queues/Held/items '[{"input": {"total": [1, 2.5]}, "key": "json"}, {"input": "urgent", "priority": 1}]'
post queues/Convert/items '[{"input": "text"}, {"input": "bytes"}, {"input": "object"}]'
await "count(*) = 3 from signalbox.history where queue = 'Convert'"
post queues/Flaky/items '{"input": "first", "key": "failed", "group": "g"}'
await "count(*) = 1 from signalbox.item where status = 'FAILED'"
post queues/Flaky/items '[{"input": "second", "group": "g"}, {"input": "third", "group": "g"}]'
post queues/Slow/items '{"input": "running", "key": "running"}'
post events '{"event": "org.signalbox.test.stored.Depot.Shipped", "target": "to do", "key": "todo"}'
post joins/Pair/parts '{"instance": "order-1", "component": "a", "input": "early"}'
post functions/Both/requests '{"input": "asked", "key": "request"}'
sql "insert into public.inbox default values"
await "(select count(*) = 1 from signalbox.table_row) and (select count(*) = 2 from signalbox.join_part)
  and (select count(*) = 2 from signalbox.history where queue = 'Open')
  and (select array_agg(queue) = '{Slow}' from signalbox.item where status = 'RUNNING')"

sql "create table public.fixture as select now() as made_at"
pg_dump --inserts --no-owner --no-privileges --no-toast-compression | grep -vE '^\\(un)?restrict '
