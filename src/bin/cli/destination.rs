//! Writing the puzzle to the file that the user names.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridwright::job::documents::{Edition, Output};
use gridwright::job::{Language, documents};
use gridwright::kinds::Puzzle;
use gridwright::kinds::crossword::manuscript;
use gridwright::print::{self, Options, Paper};

use crate::Failure;
use crate::arguments::{OutputArgs, PaperArgs, PaperName};

/// Where a puzzle goes, if anywhere. It is checked before any search starts.
pub struct Destination {
    file: Option<(PathBuf, Output)>,
    options: Options,
    /// The author's details, if a manuscript is wanted.
    contact: Option<String>,
    language: Option<Language>,
}

impl Destination {
    pub fn of(arguments: OutputArgs, language: Option<Language>) -> Result<Self, Failure> {
        Self::new(arguments.output, &arguments.paper, language)
    }

    pub fn new(
        path: Option<PathBuf>,
        paper: &PaperArgs,
        language: Option<Language>,
    ) -> Result<Self, Failure> {
        let with_format = |path: PathBuf| {
            let output = path.extension().and_then(|it| Output::from_extension(it.to_str()?));
            let endings = ".ipuz, .puz, .xd, .txt, .svg or .pdf";
            let unknown = format!("{} must end in {endings}.", path.display());
            let output = output.ok_or(unknown)?;
            check_place(&path).map_err(|error| unwritable(&path, error))?;
            Ok::<_, String>((path, output))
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
        let file = path.map(with_format).transpose()?;
        if paper.manuscript && !matches!(file, Some((_, Output::Pdf))) {
            return Err("A manuscript is a PDF. Name an output file that ends in .pdf.".into());
        }
        Ok(Self {
            file,
            options,
            language,
            contact: paper.manuscript.then(|| paper.contact.join("\n")),
        })
    }

    pub fn in_language(self, language: Language) -> Self {
        Self { language: Some(language), ..self }
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// For a file that is not one puzzle's.
    pub fn write_bytes(self, bytes: &[u8]) -> Result<(), Failure> {
        let Some((path, _)) = self.file else { return Ok(()) };
        Ok(replace(&path, bytes).map_err(|error| unwritable(&path, error))?)
    }

    /// Returns notices of whatever the format could not hold.
    pub fn write(self, puzzle: &Puzzle) -> Result<Vec<String>, Failure> {
        let Some((path, output)) = self.file else { return Ok(Vec::new()) };
        let (bytes, notices) = match (self.contact, puzzle) {
            (Some(contact), Puzzle::Crossword(crossword)) => {
                let pages = manuscript::lay_out(crossword, &contact, self.options.paper);
                (print::pdf(&pages)?, crossword.manuscript_warnings())
            }
            (Some(_), _) => return Err("Only a crossword has a manuscript.".into()),
            (None, _) => {
                let (puzzles, options) = (
                    vec![puzzle.clone()],
                    Options {
                        language: self.language.unwrap_or_else(|| puzzle.language()),
                        ..self.options
                    },
                );
                documents::save(&Edition { puzzles, options, links: vec![] }, output)?
            }
        };
        replace(&path, &bytes).map_err(|error| unwritable(&path, error))?;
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

fn unwritable(path: &Path, cause: impl Display) -> String {
    format!("{} cannot be written: {cause}", path.display())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Renaming would replace even a read-only file, or a pipe.
fn check_place(path: &Path) -> Result<(), &'static str> {
    match fs::metadata(path) {
        Ok(old) if !old.is_file() => Err("it is not an ordinary file."),
        Ok(old) if old.permissions().readonly() => Err("it is read-only."),
        Err(_) if !folder_of(path).is_dir() => Err("there is no folder of that name."),
        _ => Ok(()),
    }
}

/// Writes beside the file and then renames, so that a failed write leaves the old one whole.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    // Made as any new file is, since a temporary one would be readable by its owner alone.
    let mut draft =
        tempfile::Builder::new().make_in(folder_of(&path), |path| File::create_new(path))?;
    draft.as_file_mut().write_all(bytes)?;
    // A full or failing disk may not say so until now.
    draft.as_file().sync_all()?;
    if let Ok(old) = fs::metadata(&path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}
