//! Inputs and settings that many tests share.

use std::io::{Cursor, Write};
use std::path::Path;

use gridwright::engines::Engine;
use proptest::test_runner::{Config, RngSeed};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// A file of the project, by its path from the project's root.
pub fn project_file(path: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The words of one of the sample lists, without their clues.
pub fn sample_words(name: &str) -> Vec<String> {
    let list = project_file(&format!("benches/inputs/lists/{name}.txt"));
    list.lines().filter_map(|line| line.split('\t').next()).map(String::from).collect()
}

/// Steps an engine until it finishes or has taken `steps`.
pub fn advance(engine: &mut impl Engine, steps: usize) {
    for _ in 0..steps {
        if engine.is_finished() {
            break;
        }
        engine.step();
    }
}

/// Property-test settings that draw the same cases on every run.
pub fn seeded_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A zip archive of named members.
pub fn archive(members: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in members {
        writer.start_file(path.as_ref(), SimpleFileOptions::default()).unwrap();
        writer.write_all(content.as_ref()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}
