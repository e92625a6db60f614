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

settings="SIGNALBOX_DB_URL SIGNALBOX_DB_USER SIGNALBOX_DB_PASSWORD SIGNALBOX_BROKER_URL
  SIGNALBOX_BROKER_USER SIGNALBOX_BROKER_PASSWORD SIGNALBOX_ADMIN_PASSWORD"
for name in $settings; do
  [ -n "$(printenv "$name")" ] || fail "$name is not set."
done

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

# A password file is a Java properties file, so escaping every character keeps any value whole.
escaped() {
  iconv -f UTF-8 -t UTF-16BE | od -An -v -tx1 | tr -d ' \n' | sed 's/..../\\u&/g'
}

# Keeps the variable $1 in the domain's encrypted store, and shows it as a system property.
store() {
  {
    if [ -n "${AS_ADMIN_PASSWORDFILE:-}" ]; then cat "$AS_ADMIN_PASSWORDFILE"; fi
    printf '\nAS_ADMIN_ALIASPASSWORD='
    printf '%s' "$(printenv "$1")" | escaped
  } >"$password_file"
  alias=$(echo "$1" | tr 'A-Z_' 'a-z-')
  if lists list-password-aliases "$alias"; then
    asadmin --passwordfile "$password_file" update-password-alias "$alias"
  else
    asadmin --passwordfile "$password_file" create-password-alias "$alias"
    asadmin create-jvm-options "-D$1=\${ALIAS=$alias}"
  fi
}

echo "Storing the settings"
for name in $settings; do store "$name"; done

echo "Adding the server libraries"
for jar in "$home"/lib/server/*.jar; do
  lists list-libraries "$(basename "$jar")" || asadmin add-library "$jar"
done

echo "Creating the pool behind jdbc/signalbox"
# shellcheck disable=SC2016 # the server expands these
lists list-jdbc-connection-pools signalbox || asadmin create-jdbc-connection-pool \
  --datasourceclassname org.signalbox.server.jdbc.SignalboxDataSource \
  --restype javax.sql.DataSource \
  --steadypoolsize 4 --maxpoolsize 32 --isisolationguaranteed=false \
  --isconnectvalidatereq=true --validationmethod custom-validation \
  --validationclassname org.glassfish.api.jdbc.validation.JDBC40ConnectionValidation \
  --validateatmostonceperiod 1 --failconnection=true \
  --property 'url=${SIGNALBOX_DB_URL}:user=${SIGNALBOX_DB_USER}:password=${SIGNALBOX_DB_PASSWORD}' \
  signalbox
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
