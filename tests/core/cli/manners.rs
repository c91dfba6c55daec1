//! Help, the terminal, Ctrl-C, and output that cannot be written.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::Duration;

use image::ImageFormat;
use serde_json::Value;
use tempfile::TempDir;

use super::{MINI, PLANETS, SEARCH, run};
use crate::picture::scenes::{LATTICE, SEARCH_SHEET, encoded, ruled};
use crate::support::project_file;

/// A quick run of each command, in a [`folder`].
const COMMANDS: [&str; 7] = [
    "target RICUHERNA",
    "words --anagram LISTEN",
    "search puzzle.txt",
    "hide planets.txt --steps 5",
    "build planets.txt --steps 5",
    "fill grid.txt --polish 0 --seed 1 --steps 9999",
    "design --size 5 --seed 1 --steps 9999",
];

/// Searches that would go on for hours, and the flags that make them so.
const ENDLESS: [(&str, &str); 4] = [
    ("hide crowd.txt --size 20", "--time 9999"),
    ("build crowd.txt --size 30", "--time 9999 --attempts 999999"),
    ("fill large.txt", "--time 9999 --polish 9999"),
    ("design --count 255", "--time 9999"),
];

/// A folder with the files that the examples name.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("planets.txt", project_file(PLANETS)),
        ("grid.txt", project_file(MINI)),
        ("large.txt", project_file("benches/inputs/grids/american-01.txt")),
        ("crowd.txt", project_file("benches/inputs/lists/common-a.txt")),
        ("puzzle.txt", SEARCH.into()),
        ("list.txt", "at".into()),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let sample = "/tests/core/readers/samples/file/rebus.puz";
    fs::copy(env!("CARGO_MANIFEST_DIR").to_owned() + sample, folder.path().join("daily.puz"))
        .unwrap();
    folder
}

/// A shell that has `gridwright` on its path. The cap ends a search that nothing else has.
fn shell(folder: &TempDir, script: &str) -> Command {
    let programs = Path::new(env!("CARGO_BIN_EXE_gridwright")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit -t 60; {script}")]).current_dir(folder).env("PATH", path);
    shell
}

/// The exit status, and what was said on standard error.
fn ending(output: Output) -> (Option<i32>, String) {
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn every_command_has_examples_and_they_run() {
    let names = COMMANDS.map(|words| words.split(' ').next().unwrap());
    let mut examples = Vec::new();
    for name in names.into_iter().chain(["convert", "read", ""]) {
        let help = run(&format!("{name} --help"), "").out;
        let own =
            help.lines().map(str::trim).filter(|it| it.starts_with(&format!("gridwright {name}")));
        assert!(own.clone().count() > 1, "{help}");
        examples.extend(own.map(String::from));
    }
    let manual = project_file("docs/command-line.md");
    let quoted =
        manual.split('`').filter(|it| it.starts_with("gridwright ") && !it.contains("COMMAND"));
    examples.extend(quoted.map(String::from));
    examples.sort();
    examples.dedup();
    let folder = folder();
    fs::write(folder.path().join("puzzle.jpg"), encoded(&SEARCH_SHEET, ImageFormat::Jpeg)).unwrap();
    fs::write(folder.path().join("crossword.png"), encoded(&ruled(LATTICE), ImageFormat::Png))
        .unwrap();
    for example in examples {
        // A search is cut short, so it may have no fill.
        let searches =
            ENDLESS.iter().any(|(words, _)| example.split(' ').nth(1) == words.split(' ').next());
        let script = if searches { format!("{example} --steps 5") } else { example };
        let (status, said) = ending(shell(&folder, &script).output().unwrap());
        assert!(status == Some(0) || (searches && status == Some(1)), "{script}: {said}");
    }
}

#[test]
fn a_search_shows_progress_on_a_terminal_only() {
    let folder = folder();
    for (job, _) in ENDLESS {
        let line = format!("gridwright {job} --time 0.1");
        let mut terminal = shell(&folder, &format!("script --quiet --command '{line}' /dev/null"));
        let shown = terminal.env("TERM", "xterm").output().unwrap().stdout;
        let shown = String::from_utf8_lossy(&shown);
        let (_, after) = shown.rsplit_once("Ctrl-C keeps the best").expect(job);
        assert!(after.contains("\u{1B}[2K") && after.contains("To repeat"), "{shown}");
        let (_, said) = ending(shell(&folder, &line).env("TERM", "xterm").output().unwrap());
        assert!(!said.contains("Ctrl-C"), "{said}");
    }
}

/// Whether a process has taken over Ctrl-C, and has had half a second of the processor.
fn is_under_way(process: u32) -> bool {
    const CAUGHT_SIGNALS: usize = 33;
    const USER_TICKS: usize = 13;
    const INTERRUPT: u64 = 2;
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let field = |index| stat.split(' ').nth(index).unwrap().parse::<u64>().unwrap();
    stat.contains("(gridwright)")
        && field(CAUGHT_SIGNALS) & INTERRUPT != 0
        && field(USER_TICKS) >= 50
}

#[test]
fn ctrl_c_prints_the_best_so_far() {
    let folder = folder();
    for (job, endless) in ENDLESS {
        let line = format!("exec gridwright {job} --seed 1 --json");
        let mut search = shell(&folder, &format!("{line} {endless}"));
        let mut search = search.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        while !is_under_way(search.id()) {
            assert_eq!(search.try_wait().unwrap(), None, "{job}");
            std::thread::sleep(Duration::from_millis(10));
        }
        assert!(shell(&folder, &format!("kill -INT {}", search.id())).status().unwrap().success());

        let report = |output: Output| {
            let mut report: Value = serde_json::from_slice(&output.stdout).expect(job);
            report.as_object_mut().unwrap().retain(|key, _| !key.ends_with("_ms"));
            (output.status.code(), report)
        };
        let stopped = report(search.wait_with_output().unwrap());
        let mut repeat = shell(&folder, &format!("{line} --steps {}", stopped.1["steps"]));
        assert_eq!(stopped, report(repeat.output().unwrap()));
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = folder();
    let others = ["convert daily.puz daily.xd --json", "--help"];
    for words in COMMANDS.into_iter().chain(others) {
        let (reader, closed) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = shell(&folder, &format!("gridwright {words}"));
        let status = command.stdout(closed.try_clone().unwrap()).stderr(closed).status().unwrap();
        assert_eq!(status.code(), Some(0), "{words}");
    }
}

#[test]
fn a_full_disk_under_standard_output_is_an_error() {
    let output = shell(&folder(), "gridwright target RICUHERNA > /dev/full").output().unwrap();
    let (status, said) = ending(output);
    assert!(status == Some(2) && said.contains("Standard output cannot be written"), "{said}");
}

#[test]
fn a_failed_write_leaves_the_old_file_whole_and_nothing_beside_it() {
    let folder = folder();
    let old = folder.path().join("old.svg");
    fs::write(&old, "Last week's").unwrap();
    let files = || fs::read_dir(&folder).unwrap().count();
    let before = files();
    let writers =
        COMMANDS.iter().filter(|it| !it.starts_with("words")).map(|it| format!("{it} -o"));
    for words in writers.chain(["convert daily.puz".into()]) {
        // As on a full disk, the first block is written and the next is refused.
        let script = format!("trap '' XFSZ; ulimit -f 1; gridwright {words} old.svg");
        let (status, said) = ending(shell(&folder, &script).output().unwrap());
        assert!(status == Some(2) && said.contains("old.svg cannot be written"), "{words}: {said}");
        assert_eq!((fs::read_to_string(&old).unwrap().as_str(), files()), ("Last week's", before));
    }
}

#[test]
fn writing_respects_what_is_there() {
    let folder = folder();
    let path = |name| folder.path().join(name);
    let mode =
        |name, mode| fs::set_permissions(path(name), fs::Permissions::from_mode(mode)).unwrap();
    let write =
        |name| shell(&folder, &format!("gridwright convert daily.puz {name}")).output().unwrap();

    symlink("list.txt", path("link.txt")).unwrap();
    mode("list.txt", 0o640);
    assert!(write("link.txt").status.success() && path("link.txt").is_symlink());
    assert!(fs::read_to_string(path("list.txt")).unwrap().contains("Across"));
    assert_eq!(fs::metadata(path("list.txt")).unwrap().permissions().mode() & 0o777, 0o640);

    mode("puzzle.txt", 0o444);
    assert!(ending(write("puzzle.txt")).1.contains("read-only"));
    assert_eq!(fs::read_to_string(path("puzzle.txt")).unwrap(), SEARCH);

    assert!(shell(&folder, "mkfifo pipe.txt").status().unwrap().success());
    assert!(ending(write("pipe.txt")).1.contains("not an ordinary file"));
    assert!(fs::metadata(path("pipe.txt")).unwrap().file_type().is_fifo());
}

#[test]
fn a_missing_folder_is_noticed_before_the_search() {
    let (job, endless) = ENDLESS[1];
    let folder = folder();
    let mut search = shell(&folder, &format!("gridwright {job} {endless} -o nowhere/puzzle.pdf"));
    let (status, said) = ending(search.output().unwrap());
    assert!(status == Some(2) && said.contains("no folder"), "{said}");
}
