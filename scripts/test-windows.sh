#!/usr/bin/env bash
# Runs test/platforms/ on the Windows builds of Node and git, under Wine. For Debian on x64, with micromamba on PATH.
# What it installs stays in DEJABUG_WINE for the next run. Arguments go to Node, such as --test-name-pattern=verify.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
folder=${DEJABUG_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/dejabug-wine}
node_version=${DEJABUG_WINE_NODE:-22}
node_folder=$folder/node-$node_version
drive=$folder/prefix/drive_c
mkdir -p "$folder/home"

need_packages() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local sudo=()
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" apt-get install -y -qq --no-install-recommends "$@"
}

wine() {
  env -i HOME="$folder/home" USER=dev LANG=C.UTF-8 PATH=/usr/bin:/bin WINEPREFIX="$folder/prefix" WINEDEBUG=-all \
    WINEDLLOVERRIDES='mscoree=;mshtml=' WINEPATH='C:\node;C:\git' /usr/lib/wine/wine64 "$@" </dev/null
}

install_node() {
  command -v micromamba >/dev/null || { echo 'Install micromamba, which fetches Node for Windows.' >&2 && exit 1; }
  rm -rf "$node_folder"
  MAMBA_ROOT_PREFIX=$folder/mamba CONDA_OVERRIDE_WIN=10 \
    micromamba create -q -y -p "$node_folder" --platform win-64 -c conda-forge "nodejs=$node_version"
}

# Git for Windows needs MSYS2, which hangs under Wine 8. So this builds git alone, from Debian's source package.
build_git() (
  echo 'Building git for Windows. This takes a few minutes, once.'
  need_packages gcc-mingw-w64-x86-64-win32 libz-mingw-w64-dev make xz-utils
  rm -rf "$folder/source" && mkdir -p "$folder"/source/{lists/partial,cache} "$folder/git" && cd "$folder/source"
  # A list of its own leaves the system's package sources as they are.
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  # shellcheck disable=SC2016
  apt-get indextargets --format '$(REPO_URI) $(RELEASE)' | sort -u | awk -v release="$release" \
    '$2 == release { print "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]", $1, $2, "main" }' >sources.list
  apt=(apt-get -qq -o Dir::Etc::sourcelist="$PWD/sources.list" -o Dir::Etc::sourceparts=-
    -o Dir::State::lists="$PWD/lists" -o Dir::Cache="$PWD/cache")
  "${apt[@]}" update
  "${apt[@]}" source --download-only git
  tar xf git_*.orig.tar.xz --strip-components=1
  # MinGW's headers have lower-case names, which matters on Linux.
  sed -i -E 's/<(NTSecAPI|Psapi|tlHelp32)\.h>/<\L\1.h>/' wrapper.c compat/win32/trace2_win32_process_info.c
  make=(make -s -j"$(nproc)" uname_S=MINGW uname_R=3.0 MSYSTEM=MINGW64 CC=x86_64-w64-mingw32-gcc AR=x86_64-w64-mingw32-ar \
    RC='x86_64-w64-mingw32-windres -O coff' CFLAGS='-O0 -w' LDFLAGS=-static NO_OPENSSL=1 NO_CURL=1 NO_EXPAT=1 NO_GETTEXT=1 \
    NO_ICONV=1 NEEDS_LIBICONV= HAVE_LIBCHARSET_H= USE_LIBPCRE= USE_NED_ALLOCATOR= NO_TCLTK=1 NO_PERL=1)
  # Most of the time would go into reading windows.h for each file, so the headers that files begin with are precompiled.
  # shellcheck disable=SC2016
  "${make[@]}" --eval '%.h.gch: %.h; $(CC) $(ALL_CFLAGS) -x c-header $< -o $@' {git-compat-util,cache,builtin}.h.gch
  "${make[@]}" git.exe
  cp /usr/x86_64-w64-mingw32/lib/zlib1.dll git.exe "$folder/git/"
)

make_prefix() {
  wine wineboot -i
  wine winecfg -v win10
  ln -sfn "$folder/git" "$drive/git"
}

need_packages wine64 wine
[ -f "$node_folder/node.exe" ] || install_node
[ -f "$folder/git/git.exe" ] || build_git
[ -L "$drive/git" ] || make_prefix
ln -sfn "$node_folder" "$drive/node"

# The plugin lies where users have it: under a path with a space and a letter outside ASCII.
plugin="$drive/Zoë Doe/dejabug"
rm -rf "$plugin" && mkdir -p "$plugin/test"
cd "$checkout"
node -p 'require("./package.json").files.concat("package.json", "LICENSE").join("\n")' | xargs -d '\n' cp -r -t "$plugin"
cp -r test/platforms "$plugin/test/"

# Node for Windows cannot write to a Linux pipe or terminal, so its output goes through a file.
cd "$plugin"
: >"$folder/output.txt"
wine 'C:\node\node.exe' --test-reporter=spec "$@" test/platforms/tour.mjs >>"$folder/output.txt" 2>&1 &
tail -n +1 -f --pid=$! "$folder/output.txt"
wait $!
