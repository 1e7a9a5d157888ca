//! A witness for the appending rule that shares nothing with the treap: lists of short blocks.

const BLOCK: usize = 1024;

type Playlist = Vec<Vec<u32>>;

/// The answers to a valid input.
pub fn solve(input: &str) -> Vec<u32> {
    let numbers: Vec<u32> = input.split_whitespace().map(|token| token.parse().unwrap()).collect();
    let mut playlists: Vec<Playlist> = (0..=numbers[0]).map(|record| vec![vec![record]]).collect();
    let (mut spare_tags, mut answers) = (Vec::<usize>::new(), Vec::<u32>::new());
    for operation in numbers[2..].chunks(3) {
        let (i, j) = (operation[1] as usize, operation[2] as usize);
        if operation[0] == 2 {
            let added = std::mem::take(&mut playlists[j]);
            for block in added {
                match playlists[i].last_mut() {
                    Some(last) if last.len() + block.len() <= BLOCK => last.extend(block),
                    _ => playlists[i].push(block),
                }
            }
            spare_tags.push(j);
            continue;
        }
        let playlist = &mut playlists[i];
        let (mut block, mut position) = (0, j);
        while position > playlist[block].len() {
            position -= playlist[block].len();
            block += 1;
        }
        if operation[0] == 1 {
            answers.push(playlist[block][position - 1]);
        } else {
            let mut rest = playlist.split_off(block + 1);
            rest.insert(0, playlist[block].split_off(position));
            playlists[spare_tags.pop().unwrap()] = rest;
        }
    }
    answers
}
