#!/bin/sh
# Takes a local Payara Server domain, stock or in use, to one that runs Signalbox.
# Run it again to change a setting. docs/payara-server.md has the steps around it.
set -eu

fail() {
  printf 'setup-payara.sh: %s\n' "$*" >&2
  exit 1
}

close=false
[ "${1:-}" != --close ] || { close=true; shift; }
[ $# -eq 1 ] || [ $# -eq 2 ] || fail "usage: setup-payara.sh [--close] PAYARA/bin/asadmin [YOUR.ear]"
program=$1
ear=${2:-}
[ -f "$program" ] && [ -x "$program" ] || fail "$program is not the asadmin program."
[ -z "$ear" ] || [ -f "$ear" ] || fail "there is no file $ear. Write it with: signalbox ear APP -o $ear"
home=$(dirname "$(dirname "$(readlink -f "$0")")")
[ -d "$home/lib/server" ] || fail "run the copy in cli/target/signalbox/bin, which the build makes."

database="SIGNALBOX_DB_URL SIGNALBOX_DB_USER SIGNALBOX_DB_PASSWORD"
required="SIGNALBOX_BROKER_URL SIGNALBOX_BROKER_USER SIGNALBOX_BROKER_PASSWORD SIGNALBOX_ADMIN_PASSWORD"
optional="SIGNALBOX_READER_PASSWORD SIGNALBOX_SENDER_PASSWORD SIGNALBOX_NODE_GROUP SIGNALBOX_APP"
for name in $database $required; do
  [ -n "$(printenv "$name")" ] || fail "$name is not set."
done
if [ -n "${SIGNALBOX_APP:-}" ]; then
  [ -d "$SIGNALBOX_APP" ] || fail "SIGNALBOX_APP is $SIGNALBOX_APP, which is no folder."
  SIGNALBOX_APP=$(readlink -f "$SIGNALBOX_APP")
fi

scratch=$(mktemp)
trap 'rm -f "$scratch"' EXIT

# A server that inherited the variables would keep their values through every later change.
asadmin() {
  # shellcheck disable=SC2086 # lists of names
  output=$(unset $database $required $optional
    AS_EXTRA_JAVA_OPTS="-XX:TieredStopAtLevel=1 ${AS_EXTRA_JAVA_OPTS:-}" \
      "$program" --interactive=false --terse "$@" 2>&1) || fail "asadmin failed: $output"
}

# Succeeds if a line of the listing $1 starts with the word $2.
has() {
  printf '%s\n' "$1" | awk -v name="$2" '$1 == name { found = 1 } END { exit !found }'
}

hex() {
  od -An -v -tx1 | tr -d ' \n'
}

url_encoded() {
  printf '%s' "$1" | hex | sed 's/../%&/g'
}

# Keeps the value $2 under the alias $1, in the domain's encrypted store.
store() {
  {
    if [ -n "${AS_ADMIN_PASSWORDFILE:-}" ]; then cat "$AS_ADMIN_PASSWORDFILE"; fi
    # This is a Java properties file, in which escaping every character keeps any value whole.
    printf '\nAS_ADMIN_ALIASPASSWORD='
    printf '%s' "$2" | iconv -f UTF-8 -t UTF-16BE | hex | sed 's/..../\\u&/g'
  } >"$scratch"
  if has "$aliases" "$1"; then action=update; else action=create; fi
  asadmin --passwordfile "$scratch" "$action-password-alias" "$1"
}

# shellcheck source=payara-domain.sh
. "$home/lib/setup/payara-domain.sh"
ensure_running

echo "Storing the settings"
asadmin list-password-aliases; aliases=$output
asadmin list-jvm-options; options=$output
new_options=
has "$options" "$one_boot_thread" || new_options=$one_boot_thread
for name in $required $optional; do
  alias=$(echo "$name" | tr 'A-Z_' 'a-z-')
  if [ "$name" = SIGNALBOX_APP ]; then property=signalbox.app; else property=$name; fi
  option="-D$property=\${ALIAS=$alias}"
  if [ -n "$(printenv "$name")" ]; then
    store "$alias" "$(printenv "$name")"
    has "$options" "$option" || new_options="${new_options:+$new_options:}$option"
  elif has "$options" "$option"; then
    asadmin delete-jvm-options "$option"
  fi
done
[ -z "$new_options" ] || asadmin create-jvm-options "$new_options"
# Payara trims a pool's properties and expands ${} in them, so the login goes encoded in the URL.
case $SIGNALBOX_DB_URL in *\?*) url="$SIGNALBOX_DB_URL&" ;; *) url="$SIGNALBOX_DB_URL?" ;; esac
store signalbox-db-url \
  "${url}user=$(url_encoded "$SIGNALBOX_DB_USER")&password=$(url_encoded "$SIGNALBOX_DB_PASSWORD")"

echo "Adding the server libraries"
asadmin list-libraries
set --
for jar in "$home"/lib/server/*.jar; do
  has "$output" "$(basename "$jar")" || set -- "$@" "$jar"
done
[ $# -eq 0 ] || asadmin add-library "$@"

echo "Creating the pool behind jdbc/signalbox"
asadmin list-jdbc-connection-pools
# shellcheck disable=SC2016 # the server expands the alias
has "$output" signalbox || asadmin create-jdbc-connection-pool \
  --datasourceclassname org.signalbox.server.jdbc.SignalboxDataSource \
  --restype javax.sql.DataSource \
  --steadypoolsize 4 --maxpoolsize 32 --isisolationguaranteed=false \
  --isconnectvalidatereq=true --validationmethod custom-validation \
  --validationclassname org.glassfish.api.jdbc.validation.JDBC40ConnectionValidation \
  --sqltracelisteners null \
  --property 'url=${ALIAS\=signalbox-db-url}' signalbox
asadmin list-jdbc-resources
has "$output" jdbc/signalbox || asadmin create-jdbc-resource --connectionpoolid signalbox jdbc/signalbox
asadmin set server-config.mdb-container.max-pool-size=1024

echo "Restarting the domain"
asadmin restart-domain "$domain"
asadmin ping-connection-pool signalbox

echo "Deploying the resource adapter"
asadmin list-applications
has "$output" signalbox-rar || asadmin deploy --name signalbox-rar "$home/deploy/signalbox-rar.rar"

if [ -z "$ear" ]; then
  echo "Ready for: $program deploy YOUR.ear"
else
  echo "Deploying $ear"
  asadmin deploy --force=true "$ear"
  echo "The console is at http://127.0.0.1:$(port_of http-listener-1)/signalbox/"
fi
