//! The command line of the `tile` dialect, which is this package's library.
//!
//! Run with `cargo run -p attrium-examples --example tile_opt -- doc tile`.

fn main() -> std::process::ExitCode {
    attrium_cli::Tool::new("tile-opt").dialect::<attrium_examples::Tile>().main()
}
