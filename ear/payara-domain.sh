# shellcheck shell=sh disable=SC2154
# The part of setup-payara.sh that finds the domain, closes it to the network, and starts it.

# With more threads, Payara can deadlock as it boots.
one_boot_thread=-Dorg.glassfish.startupThreadPolicy=USE_NO_THREADS

# asadmin is in both PAYARA/bin and PAYARA/glassfish/bin.
domains_folder() (
  cd "$(dirname "$(readlink -f "$program")")/.."
  [ ! -d glassfish ] || cd glassfish
  [ -f config/asenv.conf ] || fail "$program is in no Payara Server. Set AS_ADMIN_DOMAINDIR."
  cd config
  . ./asenv.conf
  readlink -f "$AS_DEF_DOMAINS_PATH"
)

domain=${PAYARA_DOMAIN:-domain1}
folder=${AS_ADMIN_DOMAINDIR:-$(domains_folder)}/$domain
xml=$folder/config/domain.xml
[ -r "$xml" ] || fail "$xml cannot be read. Name the domain in PAYARA_DOMAIN."

show() {
  awk -v show="$1" -v listener="${2:-}" -f "$home/lib/setup/close-domain.awk" <"$xml" ||
    fail "$xml has no server-config."
}

port_of() {
  show port "$1"
}

is_stock() {
  [ ! -e "$folder/osgi-cache" ] && [ ! -e "$folder/logs/server.log" ] && [ -z "$(show chosen)" ]
}

close_domain() {
  printf 'Closing %s to the network. These move to 127.0.0.1, or are switched off:\n%s\n' "$domain" "$open"
  cp -p "$xml" "$xml.before-signalbox"
  show closed >"$scratch"
  cat "$scratch" >"$xml"
}

start_domain() {
  if ! grep -qF -e "$one_boot_thread" "$xml"; then
    sed "s|</java-config>|<jvm-options>$one_boot_thread</jvm-options>&|" "$xml" >"$scratch"
    cat "$scratch" >"$xml"
  fi
  echo "Starting $domain"
  asadmin start-domain "$domain"
}

# Starts a domain only once it is closed, and closes one unasked only if nobody has used it.
ensure_running() {
  open=$(show open)
  # Otherwise asadmin would set up whichever domain has the usual port.
  admin_port=$(port_of admin-listener)
  case $admin_port in '' | *[!0-9]*) ;; *) export AS_ADMIN_PORT="${AS_ADMIN_PORT:-$admin_port}" ;; esac

  asadmin list-domains
  if ! printf '%s\n' "$output" | grep -q "^$domain running"; then
    if [ -n "$open" ]; then
      $close || is_stock || fail "$domain has been used or configured, and is open to the network:
$open
Nothing was changed. To keep it so, start it yourself and run this again. To close it, add --close."
      close_domain
    fi
    start_domain
  elif [ -n "$open" ]; then
    ! $close || fail "--close needs a domain that is not running. Stop $domain first."
    printf '%s is running, and these stay open to the network:\n%s\n' "$domain" "$open"
  fi
}
