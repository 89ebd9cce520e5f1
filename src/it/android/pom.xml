<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>android</artifactId>
  <version>1</version>
  <description>Desugars the jar with D8, then checks every call that the root, systems, spin and polyomino packages can reach against Android's API.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <minokick.version>2.0.0</minokick.version>
    <r8.version>9.5.29</r8.version>
    <r8.jar>${settings.localRepository}/com/android/tools/r8/${r8.version}/r8-${r8.version}.jar</r8.jar>
    <android.api>24</android.api>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.minokick</groupId>
      <artifactId>minokick</artifactId>
      <version>${minokick.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <phase>process-resources</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>io.github.minokick</groupId>
                  <artifactId>minokick</artifactId>
                </artifactItem>
              </artifactItems>
              <stripVersion>true</stripVersion>
              <overWriteReleases>true</overWriteReleases>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <!-- What every Android build does: D8 rewrites records, lambdas and the JDK methods that it can backport. -->
          <execution>
            <id>desugar</id>
            <phase>compile</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <commandlineArgs>
                -cp "${r8.jar}" com.android.tools.r8.D8 --classfile --min-api ${android.api}
                --lib "${java.home}" --output target/desugared.jar target/dependency/minokick.jar
              </commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>unpack</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <commandlineArgs>GamePackages.java target/desugared.jar target/classes</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <version>1.28</version>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
            <configuration>
              <signature>
                <groupId>com.toasttab.android</groupId>
                <artifactId>gummy-bears-api-${android.api}</artifactId>
                <version>0.5.1</version>
              </signature>
              <!-- A call into a part of the jar that was not unpacked, and so not checked, fails too. -->
              <ignoreDependencies>false</ignoreDependencies>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
