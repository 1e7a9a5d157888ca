//! The resource limits that the program inherits on Unix.

use std::time::Duration;

use nix::sys::resource::{getrlimit, rlim_t, setrlimit, Resource, RLIM_INFINITY};

use super::usage::{Limits, JUDGES_STACK};

pub fn set_for_program(limits: &Limits) {
    set(Resource::RLIMIT_STACK, stack_limit());
    limit_cpu_time(last_resort(limits.time).as_secs() as rlim_t);
    // Shrinking crashes the program many times. Linux pipes a dump to its handler even under a
    // limit of 0, but takes 1 to mean no dump of any kind.
    set(Resource::RLIMIT_CORE, if cfg!(target_os = "linux") { 1 } else { 0 });
}

/// The soft limit sends SIGXCPU, which a program may ignore. At the hard limit Linux kills it.
///
/// The hard limit binds the supervisor too. That may use a quarter of a core for as long as a
/// program sleeps, which can come to twice the soft limit.
fn limit_cpu_time(seconds: rlim_t) {
    let hard = hard_limit(Resource::RLIMIT_CPU).min(3 * seconds);
    let _ = setrlimit(Resource::RLIMIT_CPU, seconds.min(hard), hard);
}

/// The CPU time at which the system itself tells the program to end.
///
/// On Linux this only matters if the supervisor is killed, and it needs a wide margin. The kernel
/// counts it in whole ticks, which on a busy machine can come to a quarter more than was used.
/// Elsewhere nothing else stops a loop.
fn last_resort(limit: Duration) -> Duration {
    let factor: u32 = if cfg!(target_os = "linux") { 3 } else { 1 };
    factor * limit + Duration::from_secs(2)
}

/// The bytes that the program's stack may grow to.
#[allow(clippy::unnecessary_cast)] // `rlim_t` is another type on FreeBSD and on 32-bit Linux.
pub fn stack_allowed() -> Option<u64> {
    Some(stack_limit().min(caps().address_space) as u64)
}

/// glibc reserves a whole stack of this size for each thread, which a cap on address space or on
/// data may not have room for. With no limit at all it gives a thread a few megabytes, as on Kattis.
fn stack_limit() -> rlim_t {
    let most = hard_limit(Resource::RLIMIT_STACK);
    let wanted = most.min(JUDGES_STACK as rlim_t);
    let Caps { address_space, data } = caps();
    match address_space.min(data) {
        RLIM_INFINITY => wanted,
        _ if most == RLIM_INFINITY => RLIM_INFINITY,
        // Leave room for several threads.
        cap => wanted.min(cap / 8),
    }
}

struct Caps {
    /// `ulimit -v`, which counts every stack.
    address_space: rlim_t,
    /// `ulimit -d`, which counts every stack but the main thread's.
    data: rlim_t,
}

#[cfg(target_os = "linux")]
fn caps() -> Caps {
    let soft_limit =
        |resource: Resource| getrlimit(resource).map_or(RLIM_INFINITY, |(soft, _)| soft);
    Caps { address_space: soft_limit(Resource::RLIMIT_AS), data: soft_limit(Resource::RLIMIT_DATA) }
}

/// Other systems do not size a thread's stack by the limit, and name these caps differently.
#[cfg(not(target_os = "linux"))]
fn caps() -> Caps {
    Caps { address_space: RLIM_INFINITY, data: RLIM_INFINITY }
}

fn hard_limit(resource: Resource) -> rlim_t {
    getrlimit(resource).map_or(RLIM_INFINITY, |(_, hard)| hard)
}

/// Sets a limit as near to `wanted` as the system allows.
fn set(resource: Resource, wanted: rlim_t) {
    let most = hard_limit(resource);
    let _ = setrlimit(resource, wanted.min(most), most);
}
