//! Tests that run the command line, as a script would.

mod book;
mod manners;
mod read;
mod words;

use std::io::Write;
use std::process::{Child, Command, Stdio};

use gridwright::lexicon::bank::{Region, words_of};
use gridwright::text::Entry;
use serde_json::{Value, json};

use crate::bank::BANK;
use crate::validate::word_search::{DIRECTIONS, Letters};

const PLANETS: &str = "benches/inputs/lists/planets.txt";
const MINI: &str = "benches/inputs/grids/mini-01.txt";
const SEARCH: &str = "C A T\nQ Q Q\nG O D\n\nFind the words: cat dog cot hen";

struct Outcome {
    status: Option<i32>,
    out: String,
    err: String,
}

/// `words` are split at spaces, and `paths` follow them whole.
fn start(words: &str, paths: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_gridwright"))
        .args(words.split_whitespace())
        .args(paths)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn finish(mut child: Child, input: &[u8]) -> Outcome {
    // A command that refuses its flags is gone before it reads anything.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Outcome { status: output.status.code(), out, err }
}

fn run(words: &str, input: &str) -> Outcome {
    finish(start(words, &[]), input.as_bytes())
}

#[track_caller]
fn report(words: &str, input: &str, status: i32) -> Value {
    let outcome = run(&format!("{words} --json"), input);
    assert_eq!(outcome.status, Some(status), "{}", outcome.err);
    serde_json::from_str(&outcome.out).unwrap()
}

fn strings(value: &Value) -> Vec<&str> {
    value.as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect()
}

#[test]
fn target_lists_its_answers() {
    let target = report("target RICUHERNA", "", 0);
    assert_eq!(target["full"], json!(["HURRICANE", "RAUNCHIER"]));
    assert_eq!(target["targets"], json!({"good": 15, "very_good": 22, "excellent": 30}));
    let (words, obscure) = (strings(&target["words"]), strings(&target["obscure"]));
    assert!(words.contains(&"HURRICANE") && !obscure.iter().any(|it| words.contains(it)));
    assert_eq!(report("target hurricane --centre h", "", 0)["words"], target["words"]);
    let own =
        |rules| report(&format!("target APRICOTSL --words - --rules {rules}"), "cats\ncoat", 0);
    assert_eq!(
        [&own("target")["words"], &own("wheel")["words"]],
        [&json!(["COAT"]), &json!(["CATS", "COAT"])]
    );
    assert!(run("target -", "R I C\nU H E\nR N A").out.contains("Good 15, very good 22"));
    assert_eq!(strings(&report("target --make easy --seed 1", "", 0)["full"]).len(), 1);
    assert!(strings(&report("words --pattern C?T*", "", 0)["words"]).contains(&"CUTLERY"));
}

#[test]
fn the_word_finder_says_what_it_left_out_of_a_dictionary() {
    let outcome = run("words --anagram TAC --words -", "cat\nx-ray");
    assert!(outcome.out.contains("CAT") && outcome.err.contains("“x-ray” was left out"));
}

#[test]
fn search_counts_from_0_in_json_and_from_1_for_people() {
    let words = &report("search -", SEARCH, 0)["words"];
    assert_eq!(words[1], json!({"word": "DOG", "finds": [{"row": 2, "col": 2, "direction": "W"}]}));
    assert_eq!(words[3], json!({"word": "HEN", "finds": []}));
    let shown = run("search -", SEARCH).out;
    assert!(shown.starts_with("C A T\nq q q\nG O D\n"), "{shown}");
    assert!(
        shown.contains("dog: row 3, column 3, left\ncot: not found. Nearest is CAT"),
        "{shown}"
    );
}

#[test]
fn hide_and_build_say_where_each_word_is_or_why_it_is_not() {
    for command in ["hide", "build"] {
        let list = "Word,Clue\npolar bear,Big\nseal,Sleek\nhippopotamus,Bigger";
        let made = report(&format!("{command} - --size 10 --seed 1 --steps 20"), list, 0);
        let place = |placed: &Value| {
            let word = placed["word"].as_str().unwrap();
            let (_, down, right) =
                DIRECTIONS.iter().find(|it| placed["direction"] == it.0).unwrap();
            let at = |key: &str, by: isize| (placed[key].as_i64().unwrap() as isize + by) as usize;
            let cells =
                (0..word.len() as isize).map(|it| (at("row", it * down), at("col", it * right)));
            (word.to_owned(), cells.collect())
        };
        let placed: Vec<_> = made["placed"].as_array().unwrap().iter().map(place).collect();
        let grid = Letters::new(&strings(&made["grid"]));
        assert_eq!(grid.check(&placed, &[].into()), Ok(()));
        assert_eq!([&placed[0].0, &placed[1].0], ["POLARBEAR", "SEAL"]);
        assert_eq!(grid.unused(&placed).chars().all(|it| it == '#'), command == "build");
        assert_eq!(made["left_out"][0]["word"], "HIPPOPOTAMUS");
        assert!(made["left_out"][0]["reason"].as_str().unwrap().contains("long"));
    }
}

#[test]
fn fill_has_a_status_and_exits_with_1_if_there_is_no_fill() {
    let filled = report("fill - --polish 0 --seed 1", "CAT\n...\n...", 0);
    assert_eq!((&filled["status"], &filled["grid"][0]), (&json!("filled"), &json!("CAT")));
    assert!(filled["load_ms"].is_f64() && filled["search_ms"].is_f64());
    let impossible = report(&format!("fill {MINI} --words -"), "CAT;50\nDOG", 1);
    let timeout = report("fill benches/inputs/grids/sunday-01.txt --steps 0", "", 1);
    assert_eq!([&impossible["status"], &timeout["status"]], ["impossible", "timeout"]);
    assert!(impossible["reason"].is_string() && timeout["reason"].is_string());
}

#[test]
fn the_seed_and_steps_of_a_report_repeat_it() {
    for (job, limit) in [
        (format!("hide {PLANETS}"), ""),
        (format!("build {PLANETS}"), "--attempts 2"),
        (format!("fill {MINI}"), "--polish 0.02 --time 600"),
    ] {
        let first = report(&format!("{job} {limit} --seed 7"), "", 0);
        let again =
            |seed| report(&format!("{job} --seed {seed} --steps {}", first["steps"]), "", 0);
        assert_eq!(again(7)["grid"], first["grid"], "{job}");
        assert_ne!(again(8)["grid"], first["grid"], "{job}");
    }
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    for (words, input, cause) in [
        ("target RICUHERN", "", "nine letters, not 8"),
        ("target RICUHERNA --centre Z", "", "Z is not among"),
        ("target RICUHERNA --rules scrabble", "", "Use target, wheel, polygon or bee"),
        ("search -", "A B C\nD E\nF G H", "Row 2 has 2 letters"),
        ("search nowhere.txt", "", "nowhere.txt cannot be read"),
        ("build -", "", "empty"),
        ("build -", "\0\u{1}\u{2}", "binary file"),
        ("build -", "שלום\nספר", "right-to-left"),
        ("build - --size 101", "cat", "100"),
        ("build - --time soon", "cat", "number of seconds"),
        ("build - -o puzzle.doc", "cat", "must end in"),
        ("build - -o nowhere/puzzle.txt", "cat", "cannot be written"),
        ("hide - --directions up", "cat", "“up” is not one of the directions"),
        ("hide - -o puzzle.puz", "cat", "holds only crosswords"),
        ("fill -", "...\n..\n...", "Row 2 has 2 cells"),
        ("fill - --words -", "...\n...\n...", "only once"),
        ("convert - puzzle.pdf", "{\"version\": \"http://ipuz.org/v2\"", "damaged"),
    ] {
        let Outcome { status, out, err } = run(words, input);
        assert!(status == Some(2) && out.is_empty() && err.contains(cause), "{words}: {err}");
    }
}

#[test]
fn notices_go_to_standard_error_and_nothing_steers_the_terminal() {
    let outcome = run("build - --steps 5", "cat\tIt purrs\u{9B}2J\nCAT\ntack\tA nail");
    assert!(outcome.err.contains("repeats") && !outcome.out.contains("repeats"));
    assert!(!outcome.out.contains(['\u{9B}', '\u{1B}']));
}

#[test]
fn each_extension_writes_its_format_and_converts_to_paper() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let succeed = |words: &str, paths: &[&str]| {
        let outcome = finish(start(words, paths), b"");
        assert_eq!(outcome.status, Some(0), "{}", outcome.err);
    };
    let printed = |pdf: &str| {
        let output = Command::new("pdftotext").args(["-raw", pdf, "-"]).output().unwrap();
        String::from_utf8(output.stdout).unwrap().replace('\n', " ")
    };
    for (extension, sign) in [
        ("ipuz", "http://ipuz.org/crossword#1"),
        ("puz", "ACROSS&DOWN"),
        ("xd", " ~ MERCURY"),
        ("txt", "Our home (5)"),
        ("svg", "<svg "),
        ("PDF", "%PDF-"),
    ] {
        let file = path(&format!("my planets.{extension}"));
        succeed(&format!("build {PLANETS} --seed 1 --steps 20 -o"), &[&file]);
        assert!(String::from_utf8_lossy(&std::fs::read(&file).unwrap()).contains(sign), "{file}");
        if !["svg", "PDF"].contains(&extension) {
            succeed("convert", &[&file, &path("converted.pdf")]);
            assert_eq!(printed(&path("converted.pdf")).matches("Our home").count(), 1, "{file}");
        }
    }
    let converted = finish(start("convert - --json", &[&path("grid.xd")]), b"AT\nNO").out;
    assert_eq!(converted, json!({"output": path("grid.xd")}).to_string() + "\n");
    succeed("target RICUHERNA -o", &[&path("target.pdf")]);
    assert!(printed(&path("target.pdf")).contains("HURRICANE"));
    succeed("target RICUHERNA --no-key -o", &[&path("target.pdf")]);
    assert!(!printed(&path("target.pdf")).contains("HURRICANE"));
}

#[test]
fn clue_gives_the_banks_clues_at_either_level() {
    let words = &report("clue icecream Heart qzx --level child", "", 0)["words"];
    let about = |word: &Value| json!([word["word"], word["enumeration"], word["source"]]);
    assert_eq!(
        words.as_array().unwrap().iter().map(about).collect::<Value>(),
        json!([["ICECREAM", "3,5", "bank"], ["HEART", "5", "bank"], ["QZX", "3", "none"]])
    );
    let adult = report("clue heart", "", 0);
    assert_eq!(strings(&words[1]["clues"])[1..], strings(&adult["words"][0]["clues"]));
    assert_eq!(run("clue ?", "").status, Some(2));
}

#[test]
fn a_topic_stands_in_for_a_list() {
    assert!(report("topics", "", 0)["topics"].as_array().unwrap().len() >= 100);
    let topic = &report("topics Gardening", "", 0)["topics"][0];
    assert_eq!(topic["name"], "gardening");
    let words = topic["words"].as_array().unwrap();
    for command in ["build --steps 200", "hide"] {
        let made = report(&format!("{command} --topic garden --seed 1"), "", 0);
        let placed = made["placed"].as_array().unwrap();
        assert_eq!(placed.len(), words.len());
        assert!(
            placed
                .iter()
                .zip(words)
                .all(|(a, b)| (&a["word"], &a["clue"]) == (&b["word"], &b["clue"]))
        );
    }
    assert!(run("build --topic animals", "").err.contains("farm animals, wild animals"));
    assert!(run("hide --topic qzx", "").err.contains("no topic called"));
}

#[test]
fn a_design_is_clued_from_the_bank_and_its_topic_in_its_own_spelling() {
    let topic = &report("topics gardening", "", 0)["topics"][0]["words"];
    for (flags, foreign) in [
        ("", Region::British),
        ("--british", Region::American),
        ("--british --spelling american", Region::British),
    ] {
        let made =
            report(&format!("design --topic gardening --seed 1 --steps 1500 {flags}"), "", 0);
        let mut from_topic = 0;
        for entry in made["entries"][0].as_array().unwrap() {
            if let Some(word) =
                topic.as_array().unwrap().iter().find(|it| it["word"] == entry["word"])
            {
                // A topic's clue gives way only if it would give away another entry.
                let mut in_clue = words_of(word["clue"].as_str().unwrap());
                let leaks = in_clue.any(|it| {
                    made["entries"][0].as_array().unwrap().iter().any(|other| other["word"] == it)
                });
                assert!(entry["clue"] == word["clue"] || leaks, "{entry}");
                from_topic += 1;
                continue;
            }
            let listed = BANK.find(entry["word"].as_str().unwrap()).unwrap();
            assert!(listed.clues.contains(&entry["clue"].as_str().unwrap()), "{entry}");
            assert_eq!(entry["enumeration"], Entry::new(listed.written, "").enumeration());
            assert_ne!(listed.region, Some(foreign), "{entry}");
        }
        assert!(from_topic >= 10, "{made}");
    }
}

#[test]
fn fill_follows_the_spelling_and_names_what_is_outside_the_bank() {
    let filled = |flags: &str, grid| run(&format!("fill - --polish 0 {flags}"), grid);
    assert!(filled("--spelling british", "GR.YISH").out.starts_with("G R E Y I S H"));
    assert!(filled("--spelling american", "GR.YISH").out.starts_with("G R A Y I S H"));
    assert!(filled("", "CAL.X").err.contains("not in the word bank: CALYX."));
}

#[test]
fn design_takes_a_list_with_its_clues_and_names_what_is_left_over() {
    let list = "otter;River hunter\nZoë;Our teacher\nheron;\nhippopotamuses galore;Too long";
    let made = report("design --from - --british --size 9 --seed 1 --steps 3000", list, 0);
    assert_eq!(made["placed"], json!(["OTTER", "ZOE", "HERON"]));
    assert_eq!(made["left_out"], json!(["HIPPOPOTAMUSESGALORE"]));
    let entries = made["entries"][0].as_array().unwrap();
    assert!(entries.iter().any(|it| it["word"] == "ZOE" && it["clue"] == "Our teacher"));
    assert!(entries.iter().all(|it| it["clue"] != ""));
}

#[test]
fn fill_takes_a_barred_grid_from_a_puzzle_file() {
    let bar = json!({"cell": 0, "style": {"barred": "R"}});
    let file = json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": 6, "height": 1},
        "puzzle": [[1, 0, bar, 2, 0, 0]],
    });
    let filled = report("fill - --prefer zzz,qqq", &file.to_string(), 0);
    assert!(["ZZZQQQ", "QQQZZZ"].contains(&strings(&filled["grid"])[0]), "{filled}");
}

#[test]
fn a_lists_language_decides_its_cells() {
    for (list, flags, expected) in [
        ("el corazón\nla cabeza", "", ["CORAZÓN", "CABEZA"]),
        ("el corazón\nla cabeza", "--keep-articles", ["ELCORAZÓN", "LACABEZA"]),
        ("inek\nılık", "", ["İNEK", "ILIK"]),
        ("inek\nkedi", "--language tr", ["İNEK", "KEDİ"]),
        ("ήλιος\nάλογο", "", ["ΗΛΙΟΣ", "ΑΛΟΓΟ"]),
    ] {
        let placed = &report(&format!("hide - {flags}"), list, 0)["placed"];
        assert_eq!([&placed[0]["word"], &placed[1]["word"]], expected);
    }
    let dutch = report("hide - --size 3x1 --language nl --directions E", "bijl", 0);
    assert_eq!(dutch["grid"], json!(["BIJL"]));
}

#[test]
fn a_hunspell_dictionary_and_a_greek_list_fill_grids() {
    let folder = std::env::temp_dir().join(format!("gridwright-lists-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    for (words, grid, fill) in [
        ("2\ncat/SM\nbee/S\tpo:noun", "C..#B..", "CAT#BEE"),
        ("γάτα\nνερό", "Γά..#...Ο", "ΓΑΤΑ#ΝΕΡΟ"),
    ] {
        let path = folder.join("words.dic");
        std::fs::write(&path, words).unwrap();
        let outcome =
            finish(start("fill - --json --words", &[path.to_str().unwrap()]), grid.as_bytes());
        assert!(outcome.out.contains(fill), "{}", outcome.out);
    }
    std::fs::remove_dir_all(folder).unwrap();
    let own = gridwright::formats::own_words::read("2\ncats/M\nbees").unwrap();
    assert_eq!(own.dictionary, "BEES\nCATS\n");
}

#[test]
fn a_codeword_has_its_solution_codes_and_given_letters_and_says_which_words_it_lacks() {
    let made =
        report("codeword --size 11 --seed 1 --given 4 --from -", "zebra\nox\nhippopotamus", 0);
    let (grid, codes) = (strings(&made["grid"]).concat(), made["codes"].as_array().unwrap());
    let codes = codes.iter().flat_map(|row| row.as_array().unwrap()).map(|it| it.as_u64().unwrap());
    let pairs = std::collections::BTreeSet::from_iter(codes.zip(grid.chars()));
    assert_eq!(Vec::from_iter(pairs.iter().map(|it| it.0)), Vec::from_iter(0..=26));
    assert_eq!(pairs.first(), Some(&(0, '#')));
    assert_eq!((strings(&made["given"]).len(), strings(&made["placed"])), (4, vec!["ZEBRA"]));
    assert_eq!(
        made["left_out"],
        json!([
            {"word": "OX", "reason": "“ox” has fewer than three letters."},
            {"word": "HIPPOPOTAMUS", "reason": "“hippopotamus” is longer than the grid."},
        ])
    );
}

#[test]
fn scramble_repeats_by_its_seed_and_names_what_it_leaves_out() {
    let made = report("scramble - --seed 4", "on\nno\nice cream\nit\nsas", 0);
    assert_eq!(made, report("scramble - --seed 4", "on\nno\nice cream\nit\nsas", 0));
    assert_eq!(made["words"][0]["word"], "ICECREAM");
    assert_eq!(made["words"][1], json!({"word": "IT", "scrambled": "TI", "clue": ""}));
    assert_eq!(made["words"][2]["scrambled"], "SSA");
    assert_eq!([&made["left_out"][0]["word"], &made["left_out"][1]["word"]], ["ON", "NO"]);
    let hopeless = run("scramble -", "aaa\nbb");
    assert!(hopeless.status == Some(1) && hopeless.err.contains("aaa is left out"));
    let topic = run("scramble --topic gardening --first-letters --phrase green", "").out;
    assert!(topic.starts_with("Gardening\n") && topic.contains("Final phrase: green"));
}

#[test]
fn a_shaped_word_search_is_solved_from_just_what_hide_prints() {
    let printed = run(&format!("hide {PLANETS} --shape Heart --seed 1"), "").out;
    assert!(printed.starts_with("# # "), "{printed}");
    let words = report("search -", &printed, 0)["words"].as_array().unwrap().clone();
    assert_eq!(
        Vec::from_iter(words.iter().map(|it| it["finds"].as_array().unwrap().len())),
        [1; 10]
    );
    let unknown = run(&format!("hide {PLANETS} --shape egg"), "");
    assert!(
        unknown.status == Some(2) && unknown.err.contains("circle, heart, star, diamond, tree")
    );
}
