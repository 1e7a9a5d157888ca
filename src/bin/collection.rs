//! Solves Kattis "Collection".

fn main() -> std::process::ExitCode {
    pigeon_collection::collection_main()
}
