<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE payara-web-app PUBLIC "-//Payara.fish//DTD Payara Server 4 Servlet 3.0//EN" "https://docs.payara.fish/schemas/payara-web-app_4.dtd">
<payara-web-app>
  <!-- These hold no components, and scanning them would slow every start. -->
  <scanning-exclude>antlr4-runtime-*</scanning-exclude>
  <scanning-exclude>byte-buddy-*</scanning-exclude>
  <scanning-exclude>flyway-*</scanning-exclude>
  <scanning-exclude>hibernate-core-*</scanning-exclude>
  <scanning-exclude>hibernate-models-*</scanning-exclude>
  <scanning-exclude>jandex-*</scanning-exclude>
</payara-web-app>
