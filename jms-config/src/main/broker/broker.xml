<?xml version="1.0" encoding="UTF-8"?>
<!--
  The embedded broker. Whoever starts it sets the system properties signalbox.broker.data and
  signalbox.broker.port, and supplies a user with the role "admin".
-->
<configuration xmlns="urn:activemq">
  <core xmlns="urn:activemq:core">
    <name>signalbox</name>
    <jmx-management-enabled>false</jmx-management-enabled>
    <configuration-file-refresh-period>-1</configuration-file-refresh-period>

    <acceptors>
      <acceptor name="loopback">tcp://127.0.0.1:${signalbox.broker.port}?protocols=CORE</acceptor>
    </acceptors>

    <bindings-directory>${signalbox.broker.data}/bindings</bindings-directory>
    <journal-directory>${signalbox.broker.data}/journal</journal-directory>
    <paging-directory>${signalbox.broker.data}/paging</paging-directory>
    <large-messages-directory>${signalbox.broker.data}/large-messages</large-messages-directory>

    <!-- A persistent send returns once the message is on disk. Sends within 140 us share a sync. -->
    <journal-type>NIO</journal-type>
    <journal-datasync>true</journal-datasync>
    <journal-sync-transactional>true</journal-sync-transactional>
    <journal-sync-non-transactional>true</journal-sync-non-transactional>
    <journal-buffer-timeout>140000</journal-buffer-timeout>
    <journal-pool-files>10</journal-pool-files>

    <!-- The broker shares its heap with the server, so it pages to disk early. -->
    <global-max-size-percent-of-jvm-max-memory>20</global-max-size-percent-of-jvm-max-memory>

    <!-- Free space rather than a share: a large disk that is 95% full still has room. -->
    <max-disk-usage>-1</max-disk-usage>
    <min-disk-free>200M</min-disk-free>

    <security-enabled>true</security-enabled>
    <!-- Marks each message with its sender, whom a handler can then ask for. -->
    <populate-validated-user>true</populate-validated-user>
    <security-settings>
      <security-setting match="#">
        <permission type="createAddress" roles="admin"/>
        <permission type="deleteAddress" roles="admin"/>
        <permission type="createDurableQueue" roles="admin"/>
        <permission type="deleteDurableQueue" roles="admin"/>
        <permission type="createNonDurableQueue" roles="admin"/>
        <permission type="deleteNonDurableQueue" roles="admin"/>
        <permission type="send" roles="admin"/>
        <permission type="consume" roles="admin"/>
        <permission type="browse" roles="admin"/>
        <permission type="manage" roles="admin"/>
      </security-setting>
    </security-settings>

    <address-settings>
      <!-- Nothing is dropped: a crash counts as a delivery, and must not use a message up. -->
      <address-setting match="#">
        <max-delivery-attempts>-1</max-delivery-attempts>
        <address-full-policy>PAGE</address-full-policy>
        <disk-full-policy>FAIL</disk-full-policy>
        <auto-delete-queues>false</auto-delete-queues>
        <auto-delete-addresses>false</auto-delete-addresses>
      </address-setting>

      <!-- Signalbox creates its own queues, so a sender's mistyped name is refused. -->
      <address-setting match="wt.router.#">
        <auto-create-queues>false</auto-create-queues>
        <auto-create-addresses>false</auto-create-addresses>
      </address-setting>
      <address-setting match="signalbox.#">
        <auto-create-queues>false</auto-create-queues>
        <auto-create-addresses>false</auto-create-addresses>
      </address-setting>

      <!-- A JMS client that finds no queue tries the name again behind "jms.queue.". -->
      <address-setting match="jms.queue.wt.router.#">
        <auto-create-queues>false</auto-create-queues>
        <auto-create-addresses>false</auto-create-addresses>
      </address-setting>
      <address-setting match="jms.queue.signalbox.#">
        <auto-create-queues>false</auto-create-queues>
        <auto-create-addresses>false</auto-create-addresses>
      </address-setting>
    </address-settings>
  </core>
</configuration>
