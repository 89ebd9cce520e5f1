# Sourced by run. Installs whatever is missing, from Debian's packages and conda-forge, and sets JAVA8_HOME and GRADLE.

missing=()
command -v javac > /dev/null || missing+=(openjdk-17-jdk)
command -v mvn > /dev/null || missing+=(maven)
command -v node > /dev/null || missing+=(nodejs)
command -v npm > /dev/null || missing+=(npm)
command -v python3 > /dev/null || missing+=(python3)
{ command -v cc && [ -e /usr/include/stdio.h ]; } > /dev/null || missing+=(gcc libc6-dev)
command -v unzip > /dev/null || missing+=(unzip)
command -v chromium > /dev/null || missing+=(chromium)
command -v firefox > /dev/null || missing+=(firefox-esr)
{ command -v xvfb-run && command -v xauth; } > /dev/null || missing+=(xvfb xauth)
{ command -v fc-list && [ -n "$(fc-list)" ]; } > /dev/null || missing+=(fontconfig fonts-dejavu-core)
if command -v javac > /dev/null; then
  # Debian's headless JDK cannot open the example game's window.
  jdk=${JAVA_HOME:-$(dirname "$(dirname "$(readlink -f "$(command -v javac)")")")}
  if [[ $jdk =~ java-([0-9]+)-openjdk && ! -e $jdk/lib/libawt_xawt.so ]]; then
    missing+=("openjdk-${BASH_REMATCH[1]}-jre")
  fi
fi
if [ ${#missing[@]} -gt 0 ]; then
  sudo=$([ "$(id -u)" -eq 0 ] || echo sudo)
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
fi

# Debian has neither a JDK 8 nor a current Gradle.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/minokick
from_conda_forge() {
  local folder=$1 program=$2
  shift 2
  [ -x "$cache/$folder/bin/$program" ] && return
  if ! command -v micromamba > /dev/null; then
    echo "cannot install $folder: install micromamba, or set JAVA8_HOME to a JDK 8 and GRADLE to a gradle command" >&2
    exit 1
  fi
  micromamba create --quiet --yes --prefix "$cache/$folder" --override-channels --channel conda-forge "$@"
}
[ -n "${JAVA8_HOME:-}" ] || from_conda_forge jdk-8 javac openjdk=8
[ -n "${GRADLE:-}" ] || from_conda_forge gradle-9.3.1 gradle --no-deps gradle=9.3.1
export JAVA8_HOME=${JAVA8_HOME:-$cache/jdk-8} GRADLE=${GRADLE:-$cache/gradle-9.3.1/bin/gradle}
