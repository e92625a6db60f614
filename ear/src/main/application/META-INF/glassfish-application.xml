<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE glassfish-application PUBLIC "-//GlassFish.org//DTD GlassFish Application Server 3.1 Java EE Application 6.0//EN" "http://glassfish.org/dtds/glassfish-application_6_0-1.dtd">
<glassfish-application>
  <!-- These hold no components, and scanning them would slow every deployment. -->
  <scanning-exclude>antlr4-runtime-*</scanning-exclude>
  <scanning-exclude>byte-buddy-*</scanning-exclude>
  <scanning-exclude>flyway-*</scanning-exclude>
  <scanning-exclude>hibernate-core-*</scanning-exclude>
  <scanning-exclude>jandex-*</scanning-exclude>
</glassfish-application>
