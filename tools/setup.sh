# shellcheck shell=bash
# What ./run, ./test and .ci/run share. They source it after setting `root`, the checkout's folder.
# Progress goes to standard error, which leaves standard output to the program that is run.

: "${root:?}"

say() {
    printf '%s\n' "$*" >&2
}

has() {
    command -v "$1" >/dev/null
}

# listed_packages NEED...: the names in tools/packages/NEED.txt.
listed_packages() {
    local need
    for need in "$@"; do
        grep -v -e '^#' -e '^$' "$root/tools/packages/$need.txt"
    done
}

# missing_packages NEED...: those of them that are neither installed nor provided by another.
missing_packages() {
    local present
    present=$(dpkg-query --show --showformat='${db:Status-Status} ${Package} ${Provides}\n' |
        sed -n 's/^installed //p' | tr -s ', ' '\n')
    grep -vxF -f <(printf '%s\n' "$present") <(listed_packages "$@") || true
}

apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120 "$@")
    if [ "$(id -u)" != 0 ]; then
        command=(sudo "${command[@]}")
    fi
    "${command[@]}" >&2
}

# apt_install PACKAGE...: fetches the package lists only if they turn out to be absent or stale.
apt_install() {
    local install=(install --yes --no-install-recommends "$@")
    if [ "$(id -u)" != 0 ] && ! { has sudo && sudo true; }; then
        return 1
    fi
    if apt-get --simulate "${install[@]}" >/dev/null 2>&1 && apt_get "${install[@]}"; then
        return 0
    fi
    apt_get update || true # One dead source fails it, though the others may do.
    apt_get "${install[@]}"
}

# install_packages NEED...: where it cannot, it says what is needed and lets the build try.
install_packages() {
    local names
    if ! has dpkg-query || ! has apt-get; then
        if [ ! -x "$root/build/bin/scrollwork" ] || [ "$*" != run ]; then
            say "This system has no apt. If the build fails, install its equivalents of these" \
                "Debian packages: $(listed_packages "$@" | xargs)"
        fi
        return 0
    fi
    read -ra names <<<"$(missing_packages "$@" | xargs)"
    if [ ${#names[@]} = 0 ]; then
        return 0
    fi
    say "Installing Debian packages: ${names[*]}"
    if ! apt_install "${names[@]}"; then
        say "Could not install them, so trying without. To install them, run as root:"
        say "    apt-get update && apt-get install ${names[*]}"
    fi
}

# Whether build/ is set up, and for this folder: it is not after a checkout is moved or copied.
is_configured() {
    [ -f "$root/build/build.ninja" ] && [ -f "$root/build/CMakeCache.txt" ] &&
        [ "$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$root/build/CMakeCache.txt")" -ef "$root" ]
}

# configure PRESET [OPTION...]
configure() {
    cmake -S "$root" --preset "$@" >/dev/null
}

# build FOLDER TARGET...: shows each step, and nothing when there is nothing to do.
build() {
    local line
    ninja -C "$root/$1" "${@:2}" | while IFS= read -r line; do
        case $line in
            'ninja: Entering directory'* | 'ninja: no work to do.' | *'Re-checking globbed'*) ;;
            *) say "$line" ;;
        esac
    done
}

# build_release WITH_TESTS TARGET...: WITH_TESTS is ON, or OFF to leave build/ as it is set up.
build_release() (
    mkdir -p "$root/build"
    # Two commands started together must not build into one folder at once.
    if has flock; then
        exec 9>"$root/build/.lock"
        flock 9
    fi
    if ! is_configured; then
        say "Building Scrollwork in $root/build. The first time takes a few minutes."
        configure release --fresh -DSCROLLWORK_TESTS="$1"
    elif [ "$1" = ON ]; then
        configure release -DSCROLLWORK_TESTS=ON
    fi
    build build "${@:2}"
)
