//! Notes the git repository that cargo fetched this package from, for imported crates to depend on.

use std::path::Path;
use std::{env, fs};

/// Cargo checks `git/db/NAME` out to `git/checkouts/NAME/REVISION`, and its last fetch names the URL.
fn git_source(package: &Path) -> Option<(String, String)> {
    let checkout = package.parent()?;
    let (repository, checkouts) = (checkout.parent()?, checkout.ancestors().nth(2)?);
    let database = checkouts.ends_with("git/checkouts").then(|| checkouts.with_file_name("db"))?;
    let fetched = fs::read_to_string(database.join(repository.file_name()?).join("FETCH_HEAD")).ok()?;
    let source = fetched.lines().next()?.splitn(3, '\t').nth(2)?;
    let url = source.split_once("' of ").map_or(source, |(_, url)| url);
    // Git's own command writes a local repository as a path.
    let url = if url.starts_with('/') { format!("file://{url}") } else { url.to_owned() };
    Some((url, checkout.file_name()?.to_str()?.to_owned()))
}

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if let Some((url, revision)) = env::var_os("CARGO_MANIFEST_DIR").and_then(|folder| git_source(folder.as_ref())) {
        println!("cargo::rustc-env=ATTRIUM_GIT_URL={url}");
        println!("cargo::rustc-env=ATTRIUM_GIT_REVISION={revision}");
    }
}
