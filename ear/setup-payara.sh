#!/bin/sh
# Prepares a running, local Payara Server domain for the Signalbox EAR, and restarts it.
# Run it again to change a setting. docs/payara-server.md has the steps around it.
set -eu

fail() {
  echo "setup-payara.sh: $*" >&2
  exit 1
}

[ $# -eq 1 ] || fail "usage: setup-payara.sh PAYARA/bin/asadmin"
program=$1
[ -f "$program" ] && [ -x "$program" ] || fail "$program is not the asadmin program."
home=$(dirname "$(dirname "$(readlink -f "$0")")")
[ -d "$home/lib/server" ] || fail "run the copy in cli/target/signalbox/bin, which the build makes."

properties="SIGNALBOX_BROKER_URL SIGNALBOX_BROKER_USER SIGNALBOX_BROKER_PASSWORD
  SIGNALBOX_ADMIN_PASSWORD"
for name in SIGNALBOX_DB_URL SIGNALBOX_DB_USER SIGNALBOX_DB_PASSWORD $properties; do
  [ -n "$(printenv "$name")" ] || fail "$name is not set."
done

# Unset, these remove their login.
properties="$properties SIGNALBOX_READER_PASSWORD SIGNALBOX_SENDER_PASSWORD"

password_file=$(mktemp)
trap 'rm -f "$password_file"' EXIT

asadmin() {
  output=$("$program" --interactive=false --terse "$@" 2>&1) || fail "asadmin failed: $output"
}

# Succeeds if the list command $1 prints a line that starts with the word $2.
lists() {
  asadmin "$1"
  printf '%s\n' "$output" | awk -v name="$2" '$1 == name { found = 1 } END { exit !found }'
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
  } >"$password_file"
  if lists list-password-aliases "$1"; then action=update; else action=create; fi
  asadmin --passwordfile "$password_file" "$action-password-alias" "$1"
}

echo "Storing the settings"
for name in $properties; do
  alias=$(echo "$name" | tr 'A-Z_' 'a-z-')
  option="-D$name=\${ALIAS=$alias}"
  if [ -n "$(printenv "$name")" ]; then
    store "$alias" "$(printenv "$name")"
    lists list-jvm-options "$option" || asadmin create-jvm-options "$option"
  elif lists list-jvm-options "$option"; then
    asadmin delete-jvm-options "$option"
  fi
done
# Payara trims a pool's properties and expands ${} in them, so the login goes encoded in the URL.
case $SIGNALBOX_DB_URL in *\?*) url="$SIGNALBOX_DB_URL&" ;; *) url="$SIGNALBOX_DB_URL?" ;; esac
store signalbox-db-url \
  "${url}user=$(url_encoded "$SIGNALBOX_DB_USER")&password=$(url_encoded "$SIGNALBOX_DB_PASSWORD")"

echo "Adding the server libraries"
for jar in "$home"/lib/server/*.jar; do
  lists list-libraries "$(basename "$jar")" || asadmin add-library "$jar"
done

echo "Creating the pool behind jdbc/signalbox"
# shellcheck disable=SC2016 # the server expands the alias
lists list-jdbc-connection-pools signalbox || asadmin create-jdbc-connection-pool \
  --datasourceclassname org.signalbox.server.jdbc.SignalboxDataSource \
  --restype javax.sql.DataSource \
  --steadypoolsize 4 --maxpoolsize 32 --isisolationguaranteed=false \
  --isconnectvalidatereq=true --validationmethod custom-validation \
  --validationclassname org.glassfish.api.jdbc.validation.JDBC40ConnectionValidation \
  --sqltracelisteners null \
  --property 'url=${ALIAS\=signalbox-db-url}' signalbox
lists list-jdbc-resources jdbc/signalbox ||
  asadmin create-jdbc-resource --connectionpoolid signalbox jdbc/signalbox
asadmin set server-config.mdb-container.max-pool-size=1024

echo "Restarting the domain"
asadmin restart-domain "${PAYARA_DOMAIN:-domain1}"
asadmin ping-connection-pool signalbox

echo "Deploying the resource adapter"
lists list-applications signalbox-rar ||
  asadmin deploy --name signalbox-rar "$home/deploy/signalbox-rar.rar"

echo "Ready for: $program deploy YOUR.ear"
