//! Damaged files get an error or a notice.

use gridwright::formats::export::Format;
use gridwright::formats::import::open_puzzle;

use super::{unbarred, written};

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    open_puzzle("file", bytes.as_ref()).unwrap_err().to_string()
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
