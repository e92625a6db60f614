<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.signalbox</groupId>
    <artifactId>signalbox</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>signalbox-ear</artifactId>
  <packaging>ear</packaging>
  <description>Signalbox for a full server. The command "signalbox ear" adds an application.</description>

  <dependencies>
    <dependency>
      <groupId>org.signalbox</groupId>
      <artifactId>signalbox-ejb</artifactId>
      <version>${project.version}</version>
      <type>ejb</type>
    </dependency>
    <dependency>
      <groupId>org.signalbox</groupId>
      <artifactId>signalbox-web</artifactId>
      <version>${project.version}</version>
      <type>war</type>
    </dependency>
    <dependency>
      <groupId>org.hibernate.orm</groupId>
      <artifactId>hibernate-core</artifactId>
      <version>${hibernate.ee10.version}</version>
      <!-- The server has these. -->
      <exclusions>
        <exclusion>
          <groupId>org.glassfish.jaxb</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-ear-plugin</artifactId>
        <configuration>
          <version>10</version>
          <!-- Without it the server finds the modules by itself, the application's among them. -->
          <generateApplicationXml>false</generateApplicationXml>
          <defaultLibBundleDir>lib</defaultLibBundleDir>
          <skipClassPathModification>true</skipClassPathModification>
          <outputFileNameMapping>@{artifactId}@-@{version}@.@{extension}@</outputFileNameMapping>
          <packagingExcludes>lib/jakarta.*,lib/slf4j-*</packagingExcludes>
          <modules>
            <ejbModule>
              <groupId>org.signalbox</groupId>
              <artifactId>signalbox-ejb</artifactId>
              <bundleFileName>signalbox-ejb.jar</bundleFileName>
            </ejbModule>
            <!-- The file's name is the context root. -->
            <webModule>
              <groupId>org.signalbox</groupId>
              <artifactId>signalbox-web</artifactId>
              <bundleFileName>signalbox.war</bundleFileName>
            </webModule>
          </modules>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
