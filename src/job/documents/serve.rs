//! Carrying out the document worker's requests.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{Answer, Edition, Output, Reply, Request, booklet};
use crate::formats::import::Contents;
use crate::formats::{export, import, own_words};
use crate::kinds::crossword::manuscript;
use crate::print;
use crate::print::{Font, Page, QrCode};

const LINK_TOO_LONG: &str = "This puzzle is too large for a QR code, so the page has none.";

/// The reply to a request, and the bytes that go with it.
pub fn serve(request: &Request, bytes: &[u8]) -> (Reply, Vec<u8>) {
    let mut attachment = Vec::new();
    (answer(request, bytes, &mut attachment).map_err(|error| error.to_string()), attachment)
}

type Failure = Box<dyn std::error::Error>;

fn answer(
    request: &Request,
    bytes: &[u8],
    out: &mut Vec<u8>,
) -> Result<(Answer, Vec<String>), Failure> {
    let mut attach = |bytes: Vec<u8>, notices| {
        *out = bytes;
        (Answer::Bytes, notices)
    };
    Ok(match request {
        Request::Open(name) => match import::open(name, bytes)? {
            (Contents::Puzzle(puzzle), notices) => (Answer::Puzzle(puzzle), notices),
            (Contents::Text(text), notices) => attach(text.into_bytes(), notices),
        },
        Request::OpenPuzzle(name) => {
            let (puzzle, notices) = import::open_puzzle(name, bytes)?;
            (Answer::Puzzle(Box::new(puzzle)), notices)
        }
        Request::OpenWords(name) => {
            let (text, notices) = import::open_text(name, bytes)?;
            (Answer::Words(own_words::read(&text)?), notices)
        }
        Request::Pages(edition) => {
            let (pages, notices) = lay_out(edition);
            (Answer::Pages(pages.iter().map(print::svg).collect()), notices)
        }
        Request::Save(edition, output) => {
            let (bytes, notices) = save(edition, *output)?;
            attach(bytes, notices)
        }
        Request::Picture(edition) => {
            let (pages, notices) = lay_out(edition);
            let svg = pages.first().map(print::svg).unwrap_or_default();
            let styled = svg.replace("</svg>", &format!("<style>{}</style></svg>", font_styles()));
            attach(styled.into_bytes(), notices)
        }
        Request::Booklet(edition) => {
            let laid = edition.lay_out();
            (Answer::Booklet(booklet::preview(&laid, edition.is_folded)), laid.notices)
        }
        Request::SaveBooklet(edition) => {
            let laid = edition.lay_out();
            attach(booklet::file(&laid, Output::Pdf)?, laid.notices)
        }
        Request::Manuscript(crossword, contact, paper) => {
            attach(print::pdf(&manuscript::lay_out(crossword, contact, *paper))?, Vec::new())
        }
        Request::Fonts => attach(font_styles().into_bytes(), Vec::new()),
    })
}

/// A file's bytes, with notices of whatever it could not hold.
pub fn save(edition: &Edition, output: Output) -> Result<(Vec<u8>, Vec<String>), Failure> {
    if let Output::Data(format) = output {
        let puzzle = edition.puzzles.first().ok_or("There is no puzzle to save.")?;
        let (bytes, notices) = export::write(puzzle, format)?;
        return Ok((bytes, notices.iter().map(ToString::to_string).collect()));
    }
    let (pages, notices) = lay_out(edition);
    let bytes = match output {
        Output::Pdf => print::pdf(&pages)?,
        _ => print::svg_file(&pages).into_bytes(),
    };
    Ok((bytes, notices))
}

fn lay_out(Edition { puzzles, options, links }: &Edition) -> (Vec<Page>, Vec<String>) {
    let codes: Option<Vec<_>> = links.iter().map(|link| QrCode::of_link(link)).collect();
    let too_long = codes.is_none().then(|| LINK_TOO_LONG.to_owned());
    let options = print::Options { qr_codes: codes.unwrap_or_default(), ..options.clone() };
    let (pages, notices) = print::lay_out_with_notices(puzzles, &options);
    (pages, too_long.into_iter().chain(notices).collect())
}

fn font_styles() -> String {
    let rule = |Font { family, weight, bytes }| {
        let source = format!("url(data:font/ttf;base64,{})", STANDARD.encode(bytes));
        format!("@font-face{{font-family:'{family}';font-weight:{weight};src:{source}}}")
    };
    print::fonts().map(rule).concat()
}
