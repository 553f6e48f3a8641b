//! How the cost of each entry point grows with its input, and the command's memory with a log.

use anyhow::Result;
use xshell::{Shell, cmd};

pub(crate) fn run(sh: &Shell, filter: &str) -> Result<()> {
    // Growth does not depend on the profile, and the tests have already built this one.
    cmd!(sh, "cargo build -q --locked -p urlspan --target-dir target").run()?;
    cmd!(sh, "cargo run -q --locked --release --manifest-path benches/Cargo.toml --bin scale")
        .args(["--", "target/debug/urlspan", filter])
        // glibc would give back only the largest blocks, so only they would pay for fresh pages.
        .envs([("MALLOC_MMAP_MAX_", "0"), ("MALLOC_TRIM_THRESHOLD_", "2000000000")])
        .run()?;
    if filter.is_empty() {
        cmd!(sh, "cargo bench -q --locked --manifest-path benches/Cargo.toml --bench command")
            .args(["--", "--memory"])
            .run()?;
    }
    Ok(())
}
