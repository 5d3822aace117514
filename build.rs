//! Tells Cargo about the embedded assets, and gives the Windows executable its icon and version.

const ICON: &str = "packaging/gemfall.ico";

fn main() {
    // `include_dir!` cannot ask for a rebuild by itself.
    println!("cargo::rerun-if-changed=assets");

    // Not `cfg!(windows)`, which in a build script is the system that builds.
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "windows") {
        embed_windows_resources();
    }
}

fn embed_windows_resources() {
    println!("cargo::rerun-if-changed={ICON}");
    // The version comes from Cargo.toml. Task Manager shows the description as the program's name.
    let embedded = winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Gemfall")
        .set("FileDescription", "Gemfall")
        .set("OriginalFilename", "gemfall.exe")
        .compile_for("gemfall");
    // Not every toolchain has a resource compiler, and the game plays without an icon.
    // scripts/package-windows refuses such a build.
    if let Err(error) = embedded {
        println!("cargo::warning=gemfall.exe gets no icon, as rc.exe or windres failed: {error}");
    }
}
