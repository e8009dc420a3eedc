//! Gives the program its icon on Windows.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=package/flipshift.ico");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new()
            .set_icon("package/flipshift.ico")
            .set("FileDescription", "Flipshift")
            .compile()?;
    }
    Ok(())
}
