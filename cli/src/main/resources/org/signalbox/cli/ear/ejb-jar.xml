<?xml version="1.0" encoding="UTF-8"?>
<!-- Added by "signalbox ear", so that the server deploys this jar's CDI beans as a module. -->
<ejb-jar xmlns="https://jakarta.ee/xml/ns/jakartaee" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="https://jakarta.ee/xml/ns/jakartaee https://jakarta.ee/xml/ns/jakartaee/ejb-jar_4_0.xsd"
         version="4.0">
  <enterprise-beans>
    <session>
      <ejb-name>ModuleMarker</ejb-name>
      <local-bean/>
      <ejb-class>org.signalbox.cli.ear.ModuleMarker</ejb-class>
      <session-type>Stateless</session-type>
    </session>
  </enterprise-beans>
</ejb-jar>
