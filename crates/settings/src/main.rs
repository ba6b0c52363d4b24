//! Rewrites the manual's page of settings.

fn main() -> std::io::Result<()> {
    std::fs::write(hipparcos_settings::PAGE_PATH, hipparcos_settings::page())
}
