//! The words of a definition that would give its answer away.

/// A shorter piece of an answer turns up in other words by chance.
const TELLING_LETTERS: usize = 4;
const SUFFIXES: [&str; 14] =
    ["ATION", "NESS", "MENT", "ING", "ION", "IES", "ED", "ER", "OR", "LY", "AL", "E", "Y", "S"];
const SHORTEST_STEM: usize = 3;
pub const GAP: &str = "___";

/// The text with a gap for each telling word that it cannot do without.
///
/// `secrets` are an answer and its base, in capitals.
pub fn masked(text: &str, secrets: [&str; 2]) -> String {
    let mut masked = String::new();
    for piece in text.split_inclusive(|c: char| !c.is_ascii_alphabetic()) {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphabetic());
        masked += if tells(word, secrets) { GAP } else { word };
        masked += &piece[word.len()..];
    }
    // "Cut with a blade or mower" is whole without its last words, as it is without a bracket.
    let mut kept = String::new();
    for piece in masked.split_inclusive(')') {
        let aside = piece.rsplit_once('(').filter(|(_, inside)| inside.contains(GAP));
        kept += aside.map_or(piece, |(before, _)| before.trim_end());
    }
    // Later clauses only qualify the first, which can stand without them.
    let clause_end = kept.find(GAP).and_then(|gap| kept[..gap].rfind("; "));
    kept.truncate(clause_end.unwrap_or(kept.len()));
    kept.strip_suffix(&format!(" or {GAP}")).unwrap_or(&kept).trim().into()
}

fn tells(word: &str, secrets: [&str; 2]) -> bool {
    let word = word.to_ascii_uppercase();
    secrets.into_iter().any(|secret| {
        let is_piece = secret.starts_with(&word) || secret.ends_with(&word);
        word.contains(secret)
            || word.len() >= TELLING_LETTERS && is_piece
            || stem(&word) == stem(secret)
    })
}

/// RUNNER and RUNS both come to RUN.
fn stem(word: &str) -> &str {
    let mut stems = SUFFIXES.iter().filter_map(|suffix| word.strip_suffix(suffix));
    let stem = stems.find(|stem| stem.len() >= SHORTEST_STEM).unwrap_or(word);
    match stem.as_bytes() {
        [_, _, .., a, b] if a == b => &stem[..stem.len() - 1],
        _ => stem,
    }
}
