<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>r8</artifactId>
  <version>1</version>
  <description>Shrinks and obfuscates a program with R8, then checks that the API tour is unchanged and that move generation still compiles its kernels. Holds a program that only turns to its size.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <minokick.version>2.0.0</minokick.version>
    <tour>${project.basedir}/../tour</tour>
    <r8.version>9.5.29</r8.version>
    <r8.jar>${settings.localRepository}/com/android/tools/r8/${r8.version}/r8-${r8.version}.jar</r8.jar>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.minokick</groupId>
      <artifactId>minokick</artifactId>
      <version>${minokick.version}</version>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>${tour}</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <executions>
          <execution>
            <id>default-jar</id>
            <phase>process-classes</phase>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <goals>
              <goal>properties</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <id>tour-before</id>
            <phase>test</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <commandlineArgs>-cp %classpath tour.Tour</commandlineArgs>
              <outputFile>${project.build.directory}/expected-tour.txt</outputFile>
            </configuration>
          </execution>
          <execution>
            <id>shrink</id>
            <phase>test</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <commandlineArgs>
                -cp "${r8.jar}" com.android.tools.r8.R8 --release --classfile --lib "${java.home}" --pg-conf rules.pro
                --output target/shrunk.jar target/r8-1.jar "${io.github.minokick:minokick:jar}"
              </commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>tour-after</id>
            <phase>test</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <commandlineArgs>-cp target/shrunk.jar tour.Tour target/expected-tour.txt</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>kernels</id>
            <phase>test</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <commandlineArgs>-cp target/shrunk.jar tour.KernelCheck</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>shrink-one-turn</id>
            <phase>test</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <commandlineArgs>
                -cp "${r8.jar}" com.android.tools.r8.R8 --release --classfile --lib "${java.home}" --pg-conf one-turn.pro
                --output target/one-turn.jar target/r8-1.jar "${io.github.minokick:minokick:jar}"
              </commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>size</id>
            <phase>test</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <commandlineArgs>-cp target/one-turn.jar tour.OneTurn 40000</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
