//! Solves a codeword by trying every word in every entry, with strings alone.

use std::collections::BTreeMap;

/// The letter of each code, where 0 is unused and a space is unknown.
pub type Key = [u8; 27];

/// The codes of each entry.
pub fn entries(codes: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let columns = (0..codes[0].len()).map(|col| codes.iter().map(|row| row[col]).collect());
    let lines: Vec<Vec<u8>> = codes.iter().cloned().chain(columns).collect();
    let runs = lines.iter().flat_map(|line| line.split(|&code| code == 0));
    runs.filter(|run| run.len() > 1).map(Vec::from).collect()
}

fn with_word(mut key: Key, entry: &[u8], word: &str) -> Option<Key> {
    for (&code, letter) in entry.iter().zip(word.bytes()) {
        match key[usize::from(code)] {
            known if known == letter => {}
            b' ' if !key.contains(&letter) => key[usize::from(code)] = letter,
            _ => return None,
        }
    }
    Some(key)
}

fn extend(key: Key, open: &[(&[u8], Vec<&str>)], found: &mut Vec<Key>) {
    let mut open = open.to_vec();
    for (entry, words) in &mut open {
        words.retain(|word| with_word(key, entry, word).is_some());
    }
    open.sort_by_key(|(_, words)| words.len());
    let Some(((entry, words), rest)) = open.split_first() else { return found.push(key) };
    for word in words {
        extend(with_word(key, entry, word).unwrap(), rest, found);
    }
}

/// Every key that has the `given` letters and makes each entry one of the `words`.
pub fn solutions(codes: &[Vec<u8>], given: &[(u8, u8)], words: &[&str]) -> Vec<Key> {
    let mut by_length: BTreeMap<_, Vec<_>> = BTreeMap::new();
    words.iter().for_each(|&word| by_length.entry(word.len()).or_default().push(word));
    let mut key = [b' '; 27];
    given.iter().for_each(|&(code, letter)| key[usize::from(code)] = letter);
    let entries = entries(codes);
    let open: Vec<_> = entries.iter().map(|it| (&it[..], by_length[&it.len()].clone())).collect();
    let mut found = Vec::new();
    extend(key, &open, &mut found);
    found
}
