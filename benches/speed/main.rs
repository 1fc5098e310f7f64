//! Every speed figure in docs/performance.md, each as a ratio within this run: `cargo bench`.

#[cfg(target_os = "linux")]
mod linux;

fn main() {
    // `cargo test --all-targets` runs this too, unoptimized and without this flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    #[cfg(target_os = "linux")]
    linux::run();
    #[cfg(not(target_os = "linux"))]
    println!("The benchmarks read /proc, so they run on Linux only.");
}
