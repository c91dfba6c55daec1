//! Tests of opening puzzle files.

mod corpus;
mod damage;
mod round_trip;

use gridwright::formats::export;
use gridwright::formats::export::Format;
use gridwright::formats::import::{Contents, open, open_puzzle};
use gridwright::grid::Position;
use gridwright::kinds::Puzzle;
use gridwright::kinds::crossword::{Cell, Crossword};

use crate::export::puzzles::{arctic, clued, clued_search, crossword, every_feature, light};
use crate::support::archive;

const JPZ: &str = r#"<crossword-compiler><rectangular-puzzle>
<metadata><title>Tom&nbsp;&amp; Jerry</title></metadata><crossword><grid width="2" height="2">
<cell x="1" y="1" solution="a" number="1" background-shape="circle"/><cell x="2" y="1" solution="T"/>
<cell x="1" y="2" solution="S"/><cell x="2" y="2" type="block"/></grid>
<word id="1" x="1-2" y="1"/><word id="2"><cells x="1" y="1"/><cells x="1" y="2"/></word>
<clues><clue word="1">Near</clue><clue word="2" format="2"><i>Like</i> so</clue></clues>
</crossword></rectangular-puzzle></crossword-compiler>"#;

fn crossword_in(bytes: &[u8]) -> (Crossword, Vec<String>) {
    match open_puzzle("file", bytes).unwrap() {
        (Puzzle::Crossword(crossword), notices) => (crossword, notices),
        (other, _) => panic!("a {} was opened", other.kind()),
    }
}

fn written(crossword: &Crossword, format: Format) -> Vec<u8> {
    export::write(&Puzzle::Crossword(crossword.clone()), format).unwrap().0
}

/// `every_feature` less the bars, which only .ipuz holds.
fn unbarred() -> Crossword {
    let mut crossword = every_feature();
    light(&mut crossword, 0, 3).bar_below = false;
    light(&mut crossword, 1, 1).bar_right = false;
    crossword
}

fn clue_texts(crossword: &Crossword) -> Vec<&str> {
    crossword.clues.iter().map(|clue| clue.text.as_str()).collect()
}

#[test]
fn ipuz_brings_back_everything() {
    assert_eq!(crossword_in(&written(&every_feature(), Format::Ipuz)), (every_feature(), vec![]));
}

#[test]
fn puz_and_xd_bring_back_what_they_hold() {
    let mut original = unbarred();
    original.clues.iter_mut().for_each(|clue| clue.answer.clear());
    let (puz, notices) = crossword_in(&written(&original, Format::Puz));
    let blocked = original.grid.map(|cell| cell.light().cloned().map_or(Cell::Block, Cell::Light));
    assert_eq!((&puz.info, &puz.grid, notices), (&original.info, &blocked, vec![]));
    assert_eq!(puz.clues, original.clues);

    let (xd, notices) = crossword_in(&written(&original, Format::Xd));
    light(&mut original, 0, 2).given = false;
    assert_eq!((&xd.info, &xd.grid, notices), (&original.info, &original.grid, vec![]));
    assert_eq!(xd.clues, original.clues);
}

#[test]
fn text_brings_back_the_letters_and_clues() {
    let (text, _) = crossword_in(&written(&arctic(), Format::Text));
    assert_eq!((text.pattern(), clue_texts(&text)), (arctic().pattern(), clue_texts(&arctic())));
    assert_eq!(text.clues[0].enumeration, "5,4");
}

#[test]
fn an_unfilled_grid_comes_back_without_invented_letters() {
    let Puzzle::Crossword(blank) = Puzzle::Crossword(arctic()).without_answers() else {
        unreachable!()
    };
    for format in [Format::Ipuz, Format::Puz, Format::Xd, Format::Text] {
        assert_eq!(crossword_in(&written(&blank, format)).0.pattern(), blank.pattern(), "{format}");
    }
}

#[test]
fn a_word_search_comes_back_from_ipuz_and_text() {
    let original = clued_search();
    for format in [Format::Ipuz, Format::Text] {
        let (bytes, _) = export::write(&Puzzle::WordSearch(original.clone()), format).unwrap();
        let (Puzzle::WordSearch(search), _) = open_puzzle("file", &bytes).unwrap() else {
            panic!("{format}")
        };
        assert_eq!((&search.grid, &search.words[1]), (&original.grid, &original.words[1]));
    }
}

#[test]
fn jpz_opens_plain_or_zipped() {
    let (crossword, notices) = crossword_in(JPZ.as_bytes());
    assert_eq!(crossword.pattern().lines(), ["AT", "S#"]);
    assert_eq!(
        (&*crossword.info.title, clue_texts(&crossword)),
        ("Tom & Jerry", vec!["Near", "Like so"])
    );
    assert!(crossword.grid[Position::new(0, 0)].light().unwrap().circled);
    assert!(notices[0].contains("formatting"));
    assert_eq!(crossword_in(&archive(&[("puzzle.xml", JPZ)])), (crossword, notices));
}

#[test]
fn wrappers_and_preambles_are_passed_over() {
    for (format, before, after) in [
        (Format::Puz, "preamble", "\r\n"),
        (Format::Ipuz, "\u{FEFF}ipuz(", ");\n"),
        (Format::Ipuz, "```json\n", "```\n"),
    ] {
        let bare = written(&arctic(), format);
        assert_eq!(
            crossword_in(&[before.as_bytes(), &bare, after.as_bytes()].concat()),
            crossword_in(&bare)
        );
    }
}

#[test]
fn a_letter_that_looks_like_a_block_stays_a_letter() {
    let mut hashtag = unbarred();
    light(&mut hashtag, 0, 0).solution = "#".into();
    light(&mut hashtag, 0, 1).solution = "##".into();
    for format in [Format::Ipuz, Format::Puz] {
        assert_eq!(crossword_in(&written(&hashtag, format)).0.pattern(), hashtag.pattern());
    }
}

#[test]
fn spaces_in_a_word_search_cell_are_dropped() {
    let file = r#"{"kind": ["http://ipuz.org/wordsearch"], "puzzle": [["a ", "t"], [" ", "o"]]}"#;
    let (puzzle, _) = open_puzzle("file", file.as_bytes()).unwrap();
    assert!(export::text(&puzzle).starts_with("A T\n O\n"));
}

#[test]
fn a_label_that_is_no_clue_number_is_passed_over() {
    for label in ["0", "18446744073709551615"] {
        let file = JPZ.replace("number=\"1\"", &format!("number=\"{label}\""));
        assert_eq!(crossword_in(file.as_bytes()), crossword_in(JPZ.as_bytes()));
    }
}

#[test]
fn a_scrambled_solution_is_never_shown() {
    let mut file = written(&arctic(), Format::Puz);
    file[0x32] = 4;
    let (crossword, notices) = crossword_in(&file);
    assert!(crossword.lights().all(|(_, light)| light.solution.is_empty()));
    assert!(notices[0].contains("locked"));
}

#[test]
fn a_list_is_handed_on_as_text() {
    assert_eq!(open("file", b"cat\r\ndog"), Ok((Contents::Text("cat\ndog".into()), vec![])));
}

#[test]
fn a_year_is_no_enumeration_and_none_is_given_twice() {
    let years = clued(crossword(&["AT", "NO"]), |index| format!("Event ({})", 1066 + index));
    let mut bare = years.clone();
    bare.clues.iter_mut().for_each(|clue| clue.enumeration.clear());
    let own = clued(crossword(&["ATOM"]), |_| "By a cat (1,3)".into());
    for format in [Format::Puz, Format::Xd, Format::Text] {
        let first = |puzzle| crossword_in(&written(puzzle, format)).0.clues.remove(0);
        let parts = [&years, &bare, &own].map(first).map(|it| [it.text, it.enumeration]);
        assert_eq!(parts, [["Event (1066)", "2"], ["Event (1066)", ""], ["By a cat", "1,3"]]);
    }
}

#[test]
fn a_puz_file_may_hold_utf_8_in_version_1_and_question_marks_for_blanks() {
    let mut file = written(&clued(crossword(&["AT"]), |_| "α".into()), Format::Puz);
    file[0x18..0x1B].copy_from_slice(b"1.3");
    file[0x35] = b'?';
    let (opened, _) = crossword_in(&file);
    assert_eq!((opened.pattern().lines(), clue_texts(&opened)), (vec!["A.".into()], vec!["α"]));
}

#[test]
fn other_json_is_no_puzzle_whatever_its_strings_say() {
    let ipuz = String::from_utf8(written(&arctic(), Format::Ipuz)).unwrap();
    let backup = serde_json::json!({"version": 1, "records": {"crossword/1": ipuz}}).to_string();
    assert_eq!(
        open("backup.json", backup.as_bytes()),
        Ok((Contents::Text(backup.clone()), vec![]))
    );
}

#[test]
fn a_grid_with_its_clues_is_a_puzzle_but_a_list_under_headings_is_not() {
    let opened = |bytes: &[u8]| open("file.txt", bytes).unwrap().0;
    assert!(matches!(opened(&written(&arctic(), Format::Text)), Contents::Puzzle(_)));
    let list = b"PETS\n\nAcross\n1. cat - It purrs\n\nDown\n2. dog - It barks\n";
    assert!(matches!(opened(list), Contents::Text(_)));
}

#[test]
fn no_break_spaces_do_not_put_an_xd_answer_in_its_clue() {
    let file = String::from_utf8(written(&arctic(), Format::Xd)).unwrap();
    let pasted = file.replace(" ~ OWL", "\u{A0}~\u{A0}OWL");
    assert_eq!(crossword_in(pasted.as_bytes()), crossword_in(file.as_bytes()));
}

fn small_ipuz(numbers: &str, clues: &str) -> Vec<u8> {
    let file = format!(
        r##"{{"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {{"width": 3, "height": 3}}, "puzzle": {numbers}, "clues": {clues},
        "solution": [["S", "O", "L"], ["A", "#", "U"], ["L", "U", "Z"]]}}"##
    );
    file.into()
}

#[test]
fn a_clue_for_one_cell_is_kept_and_one_with_no_number_goes_in_the_notes() {
    let clues = r#"{"Across": [[1, "Star"], [4, "Vowel"], [6, "Light"]], "Down": [[1, "Salt"], [2, "Or"], [3, "Glow"]]}"#;
    let (crossword, notices) =
        crossword_in(&small_ipuz(r##"[[1, 2, 3], [4, "#", 5], [6, 0, 0]]"##, clues));
    assert_eq!(
        (clue_texts(&crossword), notices),
        (vec!["Star", "Vowel", "Light", "Salt", "Or", "Glow"], vec![])
    );

    let clues =
        r#"{"Across": [["", "Light"], ["", "Star"]], "Down": [["", "Glow"], ["", "Salt"]]}"#;
    let (crossword, notices) =
        crossword_in(&small_ipuz(r##"[[1, 0, 2], [0, "#", 0], [3, 0, 0]]"##, clues));
    assert_eq!(notices, ["The notes have 4 clues with no number in the grid."]);
    assert_eq!(
        crossword.info.notes,
        "Across, in no set order: Light • Star\nDown, in no set order: Glow • Salt"
    );
    assert_eq!(clue_texts(&crossword), ["One of the clues in the notes"; 4]);
}

#[test]
fn across_lite_text_opens_and_exolve_is_refused_by_name() {
    let text = "<ACROSS PUZZLE V2>\r\n<TITLE>\r\n\tSmall\r\n<SIZE>\r\n\t3x3\r\n<GRID>\r\n\tcA1\r\n\tA.O\r\n\tBOW\r\n\
                <REBUS>\r\n\tMARK;\r\n\t1:ST:S\r\n<ACROSS>\r\n\tThrow\r\n\tKnot\r\n<DOWN>\r\n\tTaxi\r\n\tPack";
    let (crossword, _) = crossword_in(text.as_bytes());
    assert_eq!(
        (&*crossword.info.title, clue_texts(&crossword)),
        ("Small", vec!["Throw", "Knot", "Taxi", "Pack"])
    );
    assert_eq!(crossword.pattern().lines(), ["CAST", "A#O", "BOW"]);
    assert_eq!(crossword.lights().filter(|(_, light)| light.circled).count(), 1);
    let refusal = |text: &str| {
        gridwright::formats::import::open("puzzle", text.as_bytes()).unwrap_err().to_string()
    };
    assert!(refusal(text.trim_end_matches("Pack")).contains("1 Down clues for 2 entries"));
    assert!(refusal("exolve-begin\n  exolve-width: 3\nexolve-end").contains("Exolve"));
}

#[test]
fn a_jpz_opens_from_a_mac_archive_and_an_xd_without_its_clues() {
    let archive = crate::support::archive(&[("small.jpz", JPZ), ("__MACOSX/._small.jpz", "")]);
    assert_eq!(crossword_in(&archive).0, crossword_in(JPZ.as_bytes()).0);
    let xd = b"Title: Pets\nRebus: 1=AT\n\n\nC1S\nO#A\nWED\n";
    let Ok((Puzzle::Crossword(crossword), _)) =
        gridwright::formats::import::open_puzzle("pets.xd", xd)
    else {
        panic!()
    };
    assert_eq!((&*crossword.info.title, &*crossword.pattern().lines()[0]), ("Pets", "CATS"));
}
