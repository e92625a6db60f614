# Runs the node "$@" until standard input ends, then removes the folder $0. The input also ends when
# the tests' JVM is killed, which no shutdown hook would notice.
trap '' HUP INT PIPE
exec 3<&0

"$@" </dev/null 3<&- &
node=$!

{
  read -r _ <&3
  kill "$node"
  for _ in $(seq 60); do sleep 1; done
  kill -s KILL "$node"
} >/dev/null 2>&1 &
watcher=$!

wait "$node"
kill "$watcher"

# A node that crashed leaves its database running.
database=$0/data/database/postmaster.pid
if [ -f "$database" ] && kill -s QUIT "$(head -n 1 "$database")"; then
  for _ in $(seq 10); do [ ! -f "$database" ] || sleep 1; done
fi
rm -rf "$0"
