//! Every reader against changed copies of its samples. `scripts/fuzz` makes the same checks, from
//! the same samples, for much longer.

pub mod checks;

use std::fs;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use crate::support::seeded_cases;

const CASES: u32 = 400;
/// Numbers and letters at the edges of what the readers expect.
const SCRAPS: &str =
    "0¦1¦9¦-2147483648¦101¦4294967295¦18446744073709551615¦ß¦İ¦\u{301}¦猫¦—¦\"¦\0¦\n¦\t¦ ¦,¦#¦.¦";

/// The files in a folder of `samples/`, in order of name.
pub fn samples(folder: &str) -> Vec<Vec<u8>> {
    let folder = format!("{}/tests/core/readers/samples/{folder}", env!("CARGO_MANIFEST_DIR"));
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

/// A sample in which a few short stretches have each given way to a scrap, or to a copy of another.
fn changed(samples: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let scrap = prop::option::weighted(0.7, select(SCRAPS.split('¦').collect::<Vec<_>>()));
    let changes = prop::collection::vec((any::<[Index; 2]>(), 0..3_usize, scrap), 0..4);
    (select(samples), changes).prop_map(|(mut bytes, changes)| {
        for ([to, from], length, scrap) in changes {
            let copy = bytes.iter().skip(from.index(bytes.len())).take(12).copied().collect();
            let mut start = to.index(bytes.len());
            let mut end = bytes.len().min(start + length);
            // A number takes the place of the next one, which leaves the syntax whole.
            if scrap.is_some_and(|scrap| scrap.parse::<i128>().is_ok()) {
                start += bytes[start..].iter().position(u8::is_ascii_digit).unwrap_or(0);
                end = start + bytes[start..].iter().take_while(|it| it.is_ascii_digit()).count();
            }
            bytes.splice(start..end, scrap.map_or(copy, Vec::from));
        }
        bytes
    })
}

macro_rules! properties {
    ($($reader:ident),*) => {$(
        #[test]
        fn $reader() {
            let outcome = TestRunner::new(seeded_cases(CASES))
                .run(&changed(samples(stringify!($reader))), |bytes| {
                    checks::$reader(&bytes);
                    Ok(())
                });
            outcome.unwrap();
        }
    )*};
}

properties!(file, ipuz, jpz, link, list, records, search, sheet, text_grid, words);

/// A sample that is refused at the door would leave its checks with nothing to do.
#[test]
fn the_samples_of_puzzles_and_workbooks_open() {
    use checks::packing::{linked, zipped};
    use gridwright::formats::{file, import};
    use gridwright::kinds::link;

    for bytes in ["file", "ipuz", "jpz", "text_grid"].into_iter().flat_map(samples) {
        import::open("sample", &bytes).unwrap();
    }
    for json in samples("link") {
        link::read(&linked(&json)).unwrap();
    }
    for members in samples("sheet") {
        let (text, _) =
            file::to_text("sample", &zipped(str::from_utf8(&members).unwrap())).unwrap();
        assert!(text.contains("cat") && text.contains("1984"), "{text}");
    }
}
