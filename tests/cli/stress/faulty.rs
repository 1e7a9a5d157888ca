//! A contestant's program: `faulty TASK FAULT`. The tests compile it alone.

use std::hint::black_box;
use std::io::{Read, Write};

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let (task, fault) = (args[1].as_str(), args[2].as_str());
    match fault {
        "never-reads" => return,
        "roomy" => return drop(black_box(Vec::<u8>::with_capacity(200 << 20))),
        "hoards" => {
            return black_box(vec![1_u8; 30 << 20]).iter().for_each(|_| std::thread::park())
        }
        "recurses" => return descend(u32::MAX),
        "runs-away" => (0..2000).for_each(|_| std::mem::forget(black_box(vec![1_u8; 1 << 20]))),
        #[cfg(unix)]
        "impatient" => write_without_waiting(),
        #[cfg(unix)]
        "seeks" => seek_input_and_fail(),
        #[cfg(target_os = "linux")]
        "lends" => lend_memory(),
        #[cfg(target_os = "linux")]
        "maps" => map_input_and_fail(),
        _ => {}
    }
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    assert!(fault != "wants-clean-text" || text == "1 1\n3 1\n");
    let numbers: Vec<usize> = text.split_whitespace().map(|token| token.parse().unwrap()).collect();
    let answers = match task {
        "pigeon_swap" => pigeon_swap(&numbers, fault),
        _ => collection(&numbers, task == "append", fault),
    };
    // Spacing and standard error are no faults.
    eprintln!("debug: {} answers", answers.len());
    let text: Vec<String> = answers.iter().map(usize::to_string).collect();
    print!(" {} ", text.join(" \r\n"));
    match fault {
        "extra" => println!("done"),
        "exit-3" => std::process::exit(3),
        "buries" => {
            let filler = format!("{:99}\n", 7).repeat(200_000);
            eprint!("first words\n{filler}last words\n");
            std::process::exit(3)
        }
        "spins" => loop {
            std::hint::spin_loop();
        },
        "floods" => while std::io::stdout().write_all(&[b'7'; 4096]).is_ok() {},
        "floods-errors" => while std::io::stderr().write_all(&[b'7'; 4096]).is_ok() {},
        _ => {}
    }
}

/// As Node does, makes standard error non-blocking. The one write is more than a pipe holds.
#[cfg(unix)]
fn write_without_waiting() {
    use std::os::{fd::AsFd, unix::net::UnixStream};

    // std offers this mode only for sockets, but it works on any descriptor.
    let descriptor = std::io::stderr().as_fd().try_clone_to_owned().unwrap();
    UnixStream::from(descriptor).set_nonblocking(true).unwrap();
    assert_eq!(std::io::stderr().write(&vec![b' '; 4 << 20]).unwrap(), 4 << 20);
}

#[cfg(unix)]
fn seek_input_and_fail() {
    use std::io::{Seek, SeekFrom};
    use std::os::fd::AsFd;

    let descriptor = std::io::stdin().as_fd().try_clone_to_owned().unwrap();
    std::fs::File::from(descriptor).seek(SeekFrom::End(0)).unwrap();
    std::process::exit(3)
}

/// Holds 30 MB while a child runs in that same memory, as the child of `system` briefly does.
#[cfg(target_os = "linux")]
fn lend_memory() {
    extern "C" {
        fn clone(run: extern "C" fn(usize) -> i32, stack: *mut u8, flags: i32, ...) -> i32;
    }
    extern "C" fn nap(milliseconds: usize) -> i32 {
        std::thread::sleep(std::time::Duration::from_millis(milliseconds as u64));
        0
    }
    const VM_VFORK_SIGCHLD: i32 = 0x100 | 0x4000 | 17;

    let mut memory = black_box(vec![1_u8; 30 << 20]);
    // After this the child touches no new page, so its figures stay those of its parent.
    nap(1);
    // SAFETY: the child's stack is the vector, and the parent is suspended until the child ends.
    let child = unsafe { clone(nap, memory.as_mut_ptr_range().end, VM_VFORK_SIGCHLD, 300_usize) };
    assert!(child > 0);
}

#[cfg(target_os = "linux")]
fn map_input_and_fail() {
    extern "C" {
        fn mmap(at: usize, len: usize, access: i32, flags: i32, file: i32, offset: isize) -> isize;
    }
    const PROT_READ: i32 = 1;
    const MAP_PRIVATE: i32 = 2;

    // SAFETY: the system chooses the address, so no memory that is in use changes.
    assert_ne!(unsafe { mmap(0, 1, PROT_READ, MAP_PRIVATE, 0, 0) }, -1);
    std::process::exit(3)
}

/// Takes 4 KB of stack for each level.
fn descend(levels: u32) {
    let locals = black_box([1_u8; 4096]);
    if levels > 0 {
        descend(levels - 1);
    }
    black_box(&locals);
}

fn pigeon_swap(numbers: &[usize], fault: &str) -> Vec<usize> {
    let size = if fault == "short-table" { numbers[0].min(100_000) } else { numbers[0] };
    let mut place_of_pigeon: Vec<usize> = (0..=size).collect();
    let (mut place_of_label, mut label_of_place) =
        (place_of_pigeon.clone(), place_of_pigeon.clone());
    let (mut rest, mut answers) = (&numbers[2..], Vec::new());
    while let [kind, a, ..] = *rest {
        match (kind, fault) {
            (1, "hangs") if place_of_label[rest[2]] != rest[2] => loop {
                std::hint::spin_loop();
            },
            (1, "wrong-table") => place_of_pigeon[a] = label_of_place[rest[2]],
            (1, "ignores-labels") => place_of_pigeon[a] = rest[2],
            (1, _) => place_of_pigeon[a] = place_of_label[rest[2]],
            (2, _) => {
                match fault {
                    "swaps-labels" => label_of_place.swap(a, rest[2]),
                    _ => label_of_place.swap(place_of_label[a], place_of_label[rest[2]]),
                }
                place_of_label.swap(a, rest[2]);
            }
            (_, "16-bits") => answers.push(label_of_place[place_of_pigeon[a]] % 65_536),
            (_, "tires") if answers.len() == 500 => answers.push(0),
            _ => answers.push(label_of_place[place_of_pigeon[a]]),
        }
        rest = &rest[if kind == 3 { 2 } else { 3 }..];
    }
    answers
}

fn collection(numbers: &[usize], appends: bool, fault: &str) -> Vec<usize> {
    let mut playlists: Vec<Vec<usize>> = (0..=numbers[0]).map(|record| vec![record]).collect();
    let (mut spare_tags, mut answers) = (Vec::new(), Vec::new());
    for operation in numbers[2..].chunks(3) {
        let (i, j) = (operation[1], operation[2]);
        if operation[0] == 1 {
            answers.push(playlists[i].get(j - 1).map_or(0, |&record| record));
        } else if operation[0] == 2 {
            let mut added = std::mem::take(&mut playlists[j]);
            let is_first = match fault {
                "joins-by-first" => added.first() < playlists[i].first(),
                "small-to-large" => added.len() > playlists[i].len(),
                _ => false,
            };
            if is_first {
                std::mem::swap(&mut playlists[i], &mut added);
            }
            playlists[i].extend(added);
            if !appends && fault != "joins-by-first" {
                playlists[i].sort();
            }
            spare_tags.push(j);
        } else {
            if fault == "least-tag" {
                spare_tags.sort_by(|a, b| b.cmp(a));
            }
            let tag =
                if fault == "queue" { spare_tags.remove(0) } else { spare_tags.pop().unwrap() };
            let count = if fault == "splits-early" { j - 1 } else { j.min(playlists[i].len()) };
            playlists[tag] = playlists[i].split_off(count);
        }
    }
    answers
}
