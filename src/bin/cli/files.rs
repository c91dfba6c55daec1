//! Reading and writing the files that the user names.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use gridwright::formats::file;
use gridwright::job::documents::{self, Edition, Output};
use gridwright::limits::FILE_BYTES;
use gridwright::print::{Options, Paper};
use gridwright::puzzle::Puzzle;

use crate::Failure;
use crate::arguments::{OutputArgs, PaperArgs, PaperName};

/// A file's name and contents. One byte past the limit is enough for the readers to refuse it.
pub fn read_bytes(path: &Path) -> Result<(String, Vec<u8>), Failure> {
    let is_piped = path == Path::new("-");
    let name = if is_piped { "Standard input".into() } else { path.display().to_string() };
    let mut bytes = Vec::new();
    let mut read =
        |source: &mut dyn Read| source.take(FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
    let outcome = if is_piped {
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut it| read(&mut it))
    };
    outcome.map_err(|error| format!("{name} cannot be read: {error}"))?;
    Ok((name, bytes))
}

/// Gathers the notices from the files that are read.
#[derive(Default)]
pub struct Inputs {
    pub notices: Vec<String>,
    has_read_standard_input: bool,
}

impl Inputs {
    pub fn text(&mut self, path: &Path) -> Result<String, Failure> {
        if path == Path::new("-") && std::mem::replace(&mut self.has_read_standard_input, true) {
            return Err(
                "Standard input can be read only once. Name a file for one of the two.".into()
            );
        }
        let (name, bytes) = read_bytes(path)?;
        let (text, notices) = file::to_text(&name, &bytes)?;
        self.notices.extend(notices.iter().map(ToString::to_string));
        Ok(text)
    }

    pub fn optional_text(&mut self, path: Option<PathBuf>) -> Result<Option<String>, Failure> {
        path.map(|path| self.text(&path)).transpose()
    }
}

/// Where a puzzle goes, if anywhere. It is checked before any search starts.
pub struct Destination {
    file: Option<(PathBuf, Output)>,
    options: Options,
}

impl Destination {
    pub fn of(arguments: OutputArgs) -> Result<Self, Failure> {
        Self::new(arguments.output, &arguments.paper)
    }

    pub fn new(path: Option<PathBuf>, paper: &PaperArgs) -> Result<Self, Failure> {
        let with_format = |path: PathBuf| {
            let output = path.extension().and_then(|it| Output::from_extension(it.to_str()?));
            let endings = ".ipuz, .puz, .xd, .txt, .svg or .pdf";
            let unknown = format!("{} must end in {endings}.", path.display());
            output.map(|output| (path, output)).ok_or(unknown)
        };
        let options = Options {
            paper: match paper.paper {
                Some(PaperName::A4) => Paper::A4,
                Some(PaperName::Letter) => Paper::Letter,
                None => Paper::of_locale(&locale()),
            },
            key: !paper.no_key,
            word_bank: paper.word_bank,
            large_print: paper.large_print,
            ink_saver: paper.ink_saver,
            ..Options::default()
        };
        Ok(Self { file: path.map(with_format).transpose()?, options })
    }

    /// Returns notices of whatever the format could not hold.
    pub fn write(self, puzzle: &Puzzle) -> Result<Vec<String>, Failure> {
        let Some((path, output)) = self.file else { return Ok(Vec::new()) };
        let edition =
            Edition { puzzles: vec![puzzle.clone()], options: self.options, links: vec![] };
        let (bytes, notices) = documents::save(&edition, output)?;
        replace(&path, &bytes)
            .map_err(|error| format!("{} cannot be written: {error}", path.display()))?;
        Ok(notices)
    }
}

fn locale() -> String {
    let settings = ["LC_ALL", "LC_PAPER", "LANG"].into_iter();
    settings
        .filter_map(|name| std::env::var(name).ok())
        .find(|it| !it.is_empty())
        .unwrap_or_default()
}

/// Writes beside the file and then renames, so that a failed write leaves the old one whole.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made as any new file is, since a temporary one would be readable by its owner alone.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    if let Ok(old) = fs::metadata(&path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}
