# JitPack's own defaults, Java 8 and an old Maven, cannot build this project.
jdk:
  - openjdk17
before_install:
  - sdk install maven 3.9.9
  - sdk use maven 3.9.9
install:
  - mvn --batch-mode -Dquick -DskipTests install
