<?xml version="1.0" encoding="UTF-8"?>
<persistence xmlns="https://jakarta.ee/xml/ns/persistence" version="3.0">
  <persistence-unit name="hibernate">
    <provider>org.hibernate.jpa.HibernatePersistenceProvider</provider>
    <jta-data-source>jdbc/signalbox</jta-data-source>
    <properties>
      <property name="hibernate.enhancer.enableDirtyTracking" value="false"/>
      <property name="hibernate.enhancer.enableLazyInitialization" value="false"/>
    </properties>
  </persistence-unit>
  <persistence-unit name="eclipselink">
    <jta-data-source>jdbc/signalbox</jta-data-source>
    <properties>
      <property name="eclipselink.weaving" value="false"/>
    </properties>
  </persistence-unit>
</persistence>
