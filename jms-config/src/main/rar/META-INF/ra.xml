<?xml version="1.0" encoding="UTF-8"?>
<connector xmlns="https://jakarta.ee/xml/ns/jakartaee" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
           xsi:schemaLocation="https://jakarta.ee/xml/ns/jakartaee https://jakarta.ee/xml/ns/jakartaee/connector_2_1.xsd"
           version="2.1" metadata-complete="true">
  <display-name>Signalbox broker adapter</display-name>
  <vendor-name>Signalbox</vendor-name>
  <eis-type>Apache Artemis</eis-type>
  <resourceadapter>
    <resourceadapter-class>org.signalbox.rar.BrokerAdapter</resourceadapter-class>
    <inbound-resourceadapter>
      <messageadapter>
        <!-- The server pairs the engine's bean with this adapter by the listener type. -->
        <messagelistener>
          <messagelistener-type>org.signalbox.server.jms.BrokerListener</messagelistener-type>
          <activationspec>
            <activationspec-class>org.signalbox.rar.BrokerActivationSpec</activationspec-class>
          </activationspec>
        </messagelistener>
      </messageadapter>
    </inbound-resourceadapter>
  </resourceadapter>
</connector>
