//! Damaged and oversized files get an error, and whatever opens can be printed and saved.

use gridwright::formats::export::{self, Format};
use gridwright::formats::import::open_puzzle;
use gridwright::limits::FILE_BYTES;
use gridwright::print::{Options, lay_out};
use gridwright::puzzle::Puzzle;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{JPZ, unbarred, written};
use crate::export::puzzles::{clued_search, every_feature};
use crate::support::{archive, seeded_cases};

const FORMATS: [Format; 4] = [Format::Ipuz, Format::Puz, Format::Xd, Format::Text];

fn files() -> Vec<Vec<u8>> {
    let mut files = FORMATS.map(|format| written(&unbarred(), format)).to_vec();
    let (search, _) = export::write(&Puzzle::WordSearch(clued_search()), Format::Ipuz).unwrap();
    files.extend([written(&every_feature(), Format::Ipuz), search, JPZ.into()]);
    files
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    open_puzzle("file", bytes.as_ref()).unwrap_err().to_string()
}

proptest! {
    #![proptest_config(seeded_cases(3000))]

    #[test]
    fn a_mutated_file_is_refused_or_sound(
        mut file in select(files()),
        changes in prop::collection::vec((any::<Index>(), b'0'..=b'9', any::<Option<u8>>()), 1..4),
        cut in prop::option::weighted(0.1, any::<Index>()),
    ) {
        for (place, digit, byte) in changes {
            *place.get_mut(&mut file) = byte.unwrap_or(digit);
        }
        file.truncate(cut.map_or(usize::MAX, |cut| cut.index(file.len())));
        if let Ok((puzzle, _)) = open_puzzle("file", &file) {
            prop_assert!(puzzle.is_sound());
            prop_assert!(!lay_out(&puzzle, &Options::default()).is_empty());
            for format in FORMATS {
                if let Ok((bytes, _)) = export::write(&puzzle, format) {
                    prop_assert!(!bytes.is_empty());
                }
            }
        }
    }
}

#[test]
fn a_puz_file_that_is_cut_off_or_altered_is_never_misread() {
    let file = written(&unbarred(), Format::Puz);
    let (whole, _) = open_puzzle("file", &file).unwrap();
    let clues_end = file.windows(11).position(|it| it == b"See 2 Down\0").unwrap() + 10;
    for length in 14..=clues_end {
        assert!(refusal(&file[..length]).contains("cut off"), "{length}");
    }
    let mut altered = file.clone();
    altered[0x34] = b'S';
    let (opened, notices) = open_puzzle("file", &altered).unwrap();
    assert!(opened != whole && notices[0].contains("checksum"), "{notices:?}");
}

#[test]
fn deep_nesting_is_refused() {
    let json = format!(r#"{{"version":"http://ipuz.org/v2","puzzle":{}"#, "[".repeat(100_000));
    assert!(refusal(json).contains(".ipuz file is damaged"));
    for opening in
        ["<a>", "<a b='/>'>", "<a>/>", "<a><!--</a>-->", "<a><![CDATA[</a>]]>", "<a><?b </a>?>"]
    {
        let xml = format!("<rectangular-puzzle>{}", opening.repeat(100_000));
        assert!(refusal(xml).contains("nested too deeply"), "{opening}");
    }
}

#[test]
fn sizes_past_the_limits_are_refused_before_room_is_made() {
    assert!(
        refusal(archive(&[("puzzle.xml", vec![b' '; FILE_BYTES + 1])])).contains("unpacks to more")
    );
    assert!(
        refusal(JPZ.replace("width=\"2\"", "width=\"2000000000\"")).contains("limit of 100 × 100")
    );
    assert!(refusal(JPZ.replace("Near", &"a".repeat(2_001))).contains("limit of 2000 characters"));
    let entities = format!("<!DOCTYPE a [<!ENTITY b 'bbbb'><!ENTITY c '&b;&b;&b;'>]>{JPZ}");
    assert!(refusal(entities).contains(".jpz file is damaged"));
}
