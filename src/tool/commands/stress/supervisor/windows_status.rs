//! What an exit code means on Windows. It is only numbers, so every system can test it.

use super::Ending;

const ACCESS_VIOLATION: u32 = 0xc000_0005;
const STACK_OVERFLOW: u32 = 0xc000_00fd;
const HEAP_CORRUPTION: u32 = 0xc000_0374;
/// MSVC's `abort` ends with this too.
const STACK_BUFFER_OVERRUN: u32 = 0xc000_0409;
/// The loader gave up: on a bad image, a missing DLL, ordinal or entry point, or a DLL that failed
/// to start.
const NOT_LOADED: [u32; 5] = [0xc000_007b, 0xc000_0135, 0xc000_0138, 0xc000_0139, 0xc000_0142];

pub fn ending(status: u32) -> Ending {
    match status {
        ACCESS_VIOLATION => Ending::BadAccess,
        HEAP_CORRUPTION | STACK_BUFFER_OVERRUN => Ending::Abort,
        STACK_OVERFLOW => Ending::StackOverflow,
        _ if NOT_LOADED.contains(&status) => Ending::Exited,
        // .NET's launcher could not start the program.
        0x8000_8081..=0x8000_80ff => Ending::Exited,
        // The statuses of exceptions. Those above them are exit codes such as -1.
        0x8000_0000..=0xefff_ffff => Ending::OtherCrash,
        _ => Ending::Exited,
    }
}
