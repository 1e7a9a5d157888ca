//! Solves AtCoder ABC395 D, "Pigeon Swap".

fn main() -> std::process::ExitCode {
    pigeon_collection::pigeon_swap_main()
}
