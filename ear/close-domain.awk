# Reads a Payara domain.xml, and judges or closes its server-config. setup-payara.sh runs it.
#   -v show=open     lists what reaches beyond this machine
#   -v show=chosen   lists what someone has set there, which a stock domain leaves alone
#   -v show=closed   prints the file with all of that closed
#   -v show=port     prints the port of the listener named by -v listener=NAME

# A record is one tag, however its lines are broken, and the text that follows it.
BEGIN { RS = "<" }

function pattern(name) {
  return "[ \t\r\n]" name "[ \t]*=[ \t]*[\"'][^\"']*[\"']"
}

function attribute(name, parts) {
  if (!match($0, pattern(name))) return ""
  split(substr($0, RSTART, RLENGTH), parts, /["']/)
  return parts[2]
}

function set(name, value) {
  sub(pattern(name), "")
  sub(/^[a-z-]+/, "& " name "=\"" value "\"")
}

function note(list, text) {
  if (show == list) print "  " text
}

function close_listener(shipped, address, name) {
  address = attribute("address")
  name = attribute("name") attribute("id")
  if (show == "port" && name == listener) print attribute("port")
  if (address != shipped) note("chosen", name)
  if (attribute("enabled") != "false" && address !~ /^(127\..*|localhost|::1)$/) {
    note("open", name ", on " (address == "" ? "0.0.0.0" : address) ":" attribute("port"))
    set("address", "127.0.0.1")
  }
}

# A service is on, unless its element is there and says otherwise.
function close_service(what, name, off, harmless) {
  if (attribute(name) != "") note("chosen", what)
  if (attribute(name) !~ harmless) {
    note("open", what)
    set(name, off)
  }
}

function add_unless_seen(tag, what, content) {
  if (tag in seen) return
  note("open", what)
  $0 = tag " " content "\n        <" $0
}

function add_property(name, value) {
  if (!index(options, "-D" name "=")) $0 = "jvm-options>-D" name "=" value "</jvm-options>\n            <" $0
}

{
  tag = $0
  sub(/[ \t\r\n>].*/, "", tag)
  sub(/\/$/, "", tag)
  if (/^!--/) in_comment = 1
  if (in_comment) tag = ""
  if (/-->/) in_comment = 0
  if (tag == "config") in_server = attribute("name") == "server-config"
  if (in_server) seen[tag] = 1
  else tag = ""
}

tag == "network-listener" { close_listener("") }
tag == "iiop-listener" || tag == "jmx-connector" { close_listener("0.0.0.0") }
tag == "hazelcast-config-specific-configuration" { close_service("the data grid", "enabled", "false", "^false$") }
tag == "phone-home-runtime-configuration" { close_service("phoning home", "enabled", "false", "^false$") }
tag == "jms-service" { close_service("Payara's own JMS broker", "type", "DISABLED", "^(DISABLED|REMOTE)$") }

tag == "/config" {
  add_unless_seen("hazelcast-config-specific-configuration", "the data grid", "enabled=\"false\"/>")
  add_unless_seen("phone-home-runtime-configuration", "phoning home", "enabled=\"false\"/>")
  add_unless_seen("jms-service", "Payara's own JMS broker", "type=\"DISABLED\" default-jms-host=\"default_JMS_host\">" \
    "<jms-host name=\"default_JMS_host\" host=\"127.0.0.1\" port=\"7676\" lazy-init=\"true\"/></jms-service>")
  in_server = 0
  found = 1
}

# Otherwise Payara's H2 databases open a port on every address, and its console may go online.
tag == "jvm-options" { options = options $0 }
tag == "/java-config" {
  add_property("h2.bindAddress", "127.0.0.1")
  add_property("com.sun.enterprise.tools.admingui.NO_NETWORK", "true")
}

show == "closed" { printf "%s%s", (NR > 1 ? "<" : ""), $0 }

END { exit !found }
