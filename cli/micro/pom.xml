<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.signalbox</groupId>
    <artifactId>signalbox</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>signalbox-micro</artifactId>
  <packaging>war</packaging>
  <description>Signalbox as one WAR, because Payara Micro cannot deploy an EAR</description>

  <dependencies>
    <dependency>
      <groupId>org.signalbox</groupId>
      <artifactId>signalbox-web</artifactId>
      <version>${project.version}</version>
      <type>war</type>
    </dependency>
    <dependency>
      <groupId>org.signalbox</groupId>
      <artifactId>signalbox-ejb</artifactId>
    </dependency>
    <dependency>
      <groupId>org.hibernate.orm</groupId>
      <artifactId>hibernate-core</artifactId>
      <version>${hibernate.ee11.version}</version>
      <!-- The server has these. -->
      <exclusions>
        <exclusion>
          <groupId>org.glassfish.jaxb</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- Finds the entities that an application's persistence.xml does not list. -->
    <dependency>
      <groupId>org.hibernate.orm</groupId>
      <artifactId>hibernate-scan-jandex</artifactId>
      <version>${hibernate.ee11.version}</version>
      <exclusions>
        <exclusion>
          <groupId>org.hibernate.orm</groupId>
          <artifactId>hibernate-core</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-war-plugin</artifactId>
        <configuration>
          <failOnMissingWebXml>false</failOnMissingWebXml>
          <outdatedCheckPath>/</outdatedCheckPath>
          <packagingExcludes>WEB-INF/lib/jakarta.*,WEB-INF/lib/slf4j-*</packagingExcludes>
          <recompressZippedFiles>false</recompressZippedFiles>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
