# shellcheck shell=bash
# What the scripts need from the system, and how to get it. Sourced, not run.
#
# A need is a Debian package and a probe. The probe, not the package database,
# says whether it is met, so that the same lists serve every distribution.

needs_to_play() {
    need gcc has_command cc
    need libc6-dev has_c_headers
    need pkg-config has_command pkg-config
    need libgtk-4-dev pkg-config --atleast-version=4.8 gtk4
    need libadwaita-1-dev pkg-config --atleast-version=1.2 libadwaita-1
    need libasound2-dev pkg-config --exists alsa
    need libglib2.0-dev-bin has_command glib-compile-resources
    need libxml2-utils has_command xmllint
    need librsvg2-common has_svg_loader
    need adwaita-icon-theme has_data icons/Adwaita/index.theme
}

needs_to_translate() {
    need gettext has_command xgettext
    need shared-mime-info has_data gettext/its/shared-mime-info.its
}

needs_to_test() {
    needs_to_play
    needs_to_translate
    need shellcheck has_command shellcheck
    need meson has_command meson
    need desktop-file-utils has_command desktop-file-validate
    need appstream has_command appstreamcli
    need xvfb has_command Xvfb
    need x11-xkb-utils has_command setxkbmap
    need xdotool has_command xdotool
    need libgtk-4-bin has_command gtk4-broadwayd
    need zsh has_command zsh
    need xclip has_command xclip
    need openbox has_command openbox
    need dbus-daemon has_command dbus-daemon
    need dbus-bin has_command dbus-monitor
    need util-linux has_command setpriv
    need at-spi2-core has_data dbus-1/accessibility-services/org.a11y.atspi.Registry.service
    need locales has_data i18n/locales/de_DE
    need fontconfig has_command fc-list
    need fonts-cantarell has_font Cantarell
}

needs_to_package() {
    needs_to_play
    needs_to_translate
    need meson has_command meson
    need jq has_command jq
    need dpkg-dev has_command dpkg-shlibdeps
}

needs_to_check_package() {
    needs_to_test
    need lintian has_command lintian
}

has_command() { command -v "$1"; }
has_c_headers() { cc -E - <<<'#include <libintl.h>'; }
has_data() { [[ -e /usr/share/$1 || -e /usr/local/share/$1 ]]; }
has_font() { [[ -n $(fc-list "$1") ]]; }

has_svg_loader() {
    # From 2.44, gdk-pixbuf reads SVG through glycin and has no module for it.
    pkg-config --atleast-version=2.44 gdk-pixbuf-2.0 ||
        compgen -G "$(pkg-config --variable=gdk_pixbuf_moduledir gdk-pixbuf-2.0)/*svg*"
}

# need PACKAGE PROBE...: adds PACKAGE to `missing` if PROBE fails.
need() {
    "${@:2}" &>/dev/null || missing+=("$1")
}

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# provide LIST: installs what is missing from one of the lists above, or names it and exits.
provide() {
    has_command cargo >/dev/null || fail "Hi-Q is built with Rust, and cargo is not on the PATH."

    local missing=()
    "$1"
    ((${#missing[@]})) || return 0

    has_command apt-get >/dev/null ||
        fail "Install your distribution's equivalents of these Debian packages:" "  ${missing[*]}"

    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q)
    if ((EUID != 0)); then
        has_command sudo >/dev/null ||
            fail "There is no sudo here. As root, run:" "  apt-get install ${missing[*]}"
        apt=(sudo "${apt[@]}")
    fi

    echo "Installing missing packages: ${missing[*]}" >&2
    # One unreachable repository fails the update, though the others may have all we need.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2

    missing=()
    "$1"
    ((${#missing[@]} == 0)) ||
        fail "Still missing, or too old (Hi-Q needs GTK 4.8 and libadwaita 1.2):" "  ${missing[*]}"
}
