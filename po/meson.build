# The template comes from scripts/pot, as meson's hiq-pot target cannot read Rust.
i18n.gettext(meson.project_name())
