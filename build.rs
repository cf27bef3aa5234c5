//! Compiles the templates, styles and icons into the binary.

fn main() {
    #[cfg(feature = "gui")]
    glib_build_tools::compile_resources(
        &["resources", "data"],
        "resources/hiq.gresource.xml",
        "hiq.gresource",
    );
    println!("cargo::rerun-if-changed=build.rs");
}
