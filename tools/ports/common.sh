#!/usr/bin/env bash
# What tools/make-web and tools/make-windows share. They source it from the project's root.
#
# The libraries are kept in $TERCET_CACHE, by default ~/.cache/tercet-ports. JOBS limits the number
# of compilers that run at once, and PORT_OPTIONS goes to `meson setup`.

cache=${TERCET_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tercet-ports}
native=${BUILD_DIR:-build}
export JOBS=${JOBS:-$(nproc)}

# build_port TARGET PACKAGE...: installs the packages, and builds the programs in build-TARGET.
build_port() {
  local target=$1 build=build-$1 options
  shift
  tools/prepare cmake make dpkg-dev python3-fonttools "$@"
  # The synthesiser has to run on this machine.
  ninja -C "$native" -j "$JOBS" sounds
  tools/ports/build-libraries "$target" "$cache"
  read -ra options <<<"${PORT_OPTIONS:-}"
  [ -f "$build/build.ninja" ] ||
    meson setup "$build" "${options[@]}" \
      --cross-file "tools/ports/$target/cross.ini" \
      -Dpkg_config_path="$cache/$target/lib/pkgconfig"
  ln -sfnr "$native/assets/sound" "$build/assets/sound"
  ninja -C "$build" -j "$JOBS" game
}

# copy_assets TARGET FOLDER
copy_assets() {
  mkdir -p "$2/sound"
  find "build-$1/assets" -mindepth 1 -maxdepth 1 -not -name sound -exec cp -rL {} "$2" \;
  cp "$native"/assets/sound/*.ogg "$2/sound"
}

# write_notices TARGET PACKAGE...: of the target's libraries, the fonts and those other packages.
write_notices() {
  local target=$1 file package licences
  local -A files=()
  shift
  for file in "$cache/$target"/notices/*; do
    files[${file##*/}]=$file
  done
  unset 'files[check]' # only the tests have it
  for package in fonts-dejavu-core fonts-nanum "$@"; do
    files[$package]=/usr/share/doc/$package/copyright
  done
  echo "Tercet contains parts of the packages below. Each notice is Debian's, and covers the whole"
  echo "package, with tools and other files that are not in Tercet."
  echo "Portions of this software are copyright The FreeType Project (www.freetype.org)."
  for package in $(printf '%s\n' "${!files[@]}" | sort); do
    printf '\n\n======== %s ========\n\n' "$package"
    cat "${files[$package]}"
  done
  # Debian's notices give the commonest licences only by their paths.
  licences=$(grep -oh '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "${files[@]}" | sort -u)
  for file in $licences; do
    [ -f "$file" ] || continue
    printf '\n\n======== %s ========\n\n' "$file"
    cat "$file"
  done
}
