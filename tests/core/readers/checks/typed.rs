//! Lists and grids of letters: what is read is within the limits, and is the same if read again.

use gridwright::engines::word_search::find;
use gridwright::formats::list::{Overrides, Separator};
use gridwright::formats::{file, list, own_words, scored_list, search_text, target_letters};
use gridwright::kinds::target::Variant;
use gridwright::lexicon::dictionary::is_plain_word;
use gridwright::limits::{FILE_BYTES, PUZZLE_WORDS, SEARCH_SIDE, WORD_LETTERS};
use gridwright::session::route::Route;
use gridwright::text::Accents;

use super::packing::zipped;

/// As it is guessed, and with the choices that its last two bytes stand for.
pub fn list(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let [separator, choices] = bytes.last_chunk().copied().unwrap_or_default().map(usize::from);
    let choice = |place| [None, Some(false), Some(true)][choices / 3_usize.pow(place) % 3];
    let chosen = Overrides {
        separator: Separator::ALL.get(separator % 16).copied(),
        clue_first: choice(0),
        header: choice(1),
        title: choice(2),
        accents: if choice(3).is_some() { Accents::Ignore } else { Accents::Keep },
        ..Overrides::default()
    };
    for overrides in [Overrides::default(), chosen] {
        let Ok(list) = list::read(&text, &overrides) else { continue };
        assert!((1..=PUZZLE_WORDS).contains(&list.entries.len()));
        let spelling = overrides.spelling(Some(list.language));
        let mut spellings = std::collections::HashSet::new();
        for entry in &list.entries {
            assert_eq!(list::problem_with(entry, spelling), None, "{entry:?}");
            assert!(spellings.insert(entry.letters(spelling)), "{entry:?} is a repeat");
        }
        assert!(list.notices.iter().all(|notice| !notice.to_string().is_empty()));
    }
}

/// The members of an XLSX or ODS file, in the form that [`zipped`] takes.
pub fn sheet(bytes: &[u8]) {
    if let Ok((text, _)) = file::to_text("sheet", &zipped(&String::from_utf8_lossy(bytes))) {
        assert!(text.len() <= FILE_BYTES && !text.contains('\r'));
    }
}

/// A pasted word search, and the words to find on their own.
pub fn search(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if let Ok((words, _)) =
        search_text::read_words_for(&text, &search_text::read("CAT\nDOG").unwrap().grid)
    {
        assert!(words.iter().all(|word| word.letters(Accents::Keep).len() <= WORD_LETTERS));
    }
    let Ok(pasted) = search_text::read(&text) else { return };
    assert!((1..=SEARCH_SIDE).contains(&pasted.grid.size().longer_side()));
    assert!(pasted.grid.cells().iter().all(|letter| !letter.as_str().is_empty()));
    let spellings: Vec<_> = pasted.words.iter().map(|word| word.letters(Accents::Keep)).collect();
    assert!(spellings.iter().all(|letters| (1..=WORD_LETTERS).contains(&letters.len())));
    for (letters, places) in
        spellings.iter().zip(find(&pasted.grid, &spellings).unwrap_or_default())
    {
        assert!(
            places.iter().all(|it| it.len == letters.len() && it.lies_within(pasted.grid.size()))
        );
    }
}

/// The small readers: dictionaries, scored lists, a Target's letters and routes.
pub fn words(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(file) = own_words::read(&text) {
        assert!(file.dictionary.lines().all(is_plain_word));
        let again = own_words::read(&own_words::write(&file.dictionary, &file.corrections));
        assert_eq!(again, Ok(own_words::WordFile { notices: Vec::new(), ..file }));
    }
    if let Ok((list, _)) = scored_list::read(&text) {
        assert!(list.count_from(0) > 0 && list.count_from(101) == 0);
    }
    let (letters, centre) = text.split_once('=').map_or((&*text, None), |it| (it.0, Some(it.1)));
    for variant in Variant::ALL {
        if let Ok(target) = target_letters::read_target(letters, variant, centre) {
            let again = target_letters::read_target(&target.text(), variant, None);
            assert_eq!(again.map(|it| it.text()), Ok(target.text()));
        }
    }
    if let Some(route) = Route::parse(&text) {
        assert_eq!(Route::parse(&route.to_string()), Some(route));
    }
}
