<?xml version="1.0" encoding="UTF-8"?>
<arquillian xmlns="http://jboss.org/schema/arquillian">
  <!-- The server listens on loopback only, but tells the adapter the machine's host name. -->
  <defaultProtocol type="Servlet 5.0">
    <property name="host">127.0.0.1</property>
  </defaultProtocol>
</arquillian>
