//! The booklet's pages: laid out by the document worker, previewed, printed and saved.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::job::documents::{Answer, BookletEdition, Output, Preview, Request};
use crate::platform::{documents, page};
use crate::session::booklet::Booklet;
use crate::shell::parts::controls::{aside, error, group, icon_button, notices, status, tag};
use crate::shell::publish::{download, edition_of, load_fonts};

/// How long a booklet must stay as it is before it is laid out, so that typing is not held up.
const SETTLING_MS: u32 = 250;
/// A longer booklet is put on the browser's paper only when Print is pressed.
const MOST_PAGES_UNASKED: usize = 60;
const ORIENTATION: &str = "paper-orientation";

/// With its notices, or a message.
type Laid = Result<(Preview, Vec<String>), String>;

/// Asks for the pages, or else for the PDF.
fn request(work: &Booklet, is_file: bool) -> Request {
    let (puzzles, options) = (work.puzzles().cloned().collect(), work.options.clone());
    if work.is_class_set {
        let edition = edition_of(puzzles, options, work.codes.as_ref());
        return if is_file { Request::Save(edition, Output::Pdf) } else { Request::Pages(edition) };
    }
    let Booklet { title, subtitle, author, is_folded, is_arranged, .. } = work.clone();
    let edition =
        BookletEdition { title, subtitle, author, puzzles, options, is_folded, is_arranged };
    if is_file { Request::SaveBooklet(edition) } else { Request::Booklet(edition) }
}

async fn lay_out(work: &Booklet) -> Laid {
    load_fonts().await?;
    let delivery = documents::ask(&request(work, false)).await?;
    let preview = match delivery.answer {
        Answer::Booklet(preview) => preview,
        // Every sheet of a class set is as long as the next, and so is every key.
        Answer::Pages(pages) => {
            let sheets = work.items.len();
            let each = (pages.len() / sheets.max(1)).saturating_sub(work.options.key.into()).max(1);
            let places = (0..sheets).map(|sheet| (sheet + 1, sheet * each)).collect();
            Preview { pages, sides: None, places }
        }
        Answer::Bytes | Answer::Puzzle(_) | Answer::Words(_) => Preview::default(),
    };
    Ok((preview, delivery.notices))
}

pub async fn save(work: Rc<Booklet>) -> Result<Vec<String>, String> {
    let name = if work.title.trim().is_empty() { "Puzzles" } else { &work.title };
    let mut notices = download(name, &request(&work, true), Output::Pdf).await?;
    // The rest are under the preview already.
    notices.truncate(1);
    Ok(notices)
}

/// The latest pages, which stay on show until the next are ready.
#[derive(Clone)]
pub struct Pages {
    laid: Option<Rc<Laid>>,
    is_current: bool,
    work: Rc<Booklet>,
}

/// `work` is laid out whenever it prints differently.
#[hook]
pub fn use_pages(work: &Rc<Booklet>) -> Pages {
    let (laid, wanted) = (use_state(|| None::<(Booklet, Rc<Laid>)>), work.as_printed());
    use_effect_with(wanted.clone(), {
        let set_laid = laid.setter();
        move |wanted| {
            let (work, is_wanted) = (wanted.clone(), Rc::new(std::cell::Cell::new(true)));
            let still = Rc::clone(&is_wanted);
            let orientation = if work.is_folded { "@page{size:landscape}" } else { "" };
            page::set_style_sheet(ORIENTATION, orientation);
            let timer = (!work.items.is_empty()).then(|| {
                Timeout::new(SETTLING_MS, move || {
                    spawn_local(async move {
                        let laid = Rc::new(lay_out(&work).await);
                        still.get().then(|| set_laid.set(Some((work, Rc::clone(&laid)))));
                        if let Ok((preview, _)) = &*laid
                            && preview.pages.len() <= MOST_PAGES_UNASKED
                        {
                            page::set_paper_gradually(preview.for_paper(), || still.get()).await;
                        }
                    });
                })
            });
            move || {
                is_wanted.set(false);
                drop(timer);
                page::set_paper(&[]);
                page::set_style_sheet(ORIENTATION, "");
            }
        }
    });
    let is_current = laid.as_ref().is_some_and(|(laid_for, _)| *laid_for == wanted);
    Pages { laid: laid.as_ref().map(|it| Rc::clone(&it.1)), is_current, work: Rc::clone(work) }
}

impl Pages {
    fn preview(&self) -> Option<&Preview> {
        Some(&self.laid.as_deref()?.as_ref().ok()?.0)
    }

    /// By puzzle, its printed number and the index of its page. Empty until they are known.
    pub fn places(&self) -> &[(usize, usize)] {
        self.preview().filter(|_| self.is_current).map_or(&[], |preview| &preview.places)
    }

    pub async fn print(self) -> Result<Vec<String>, String> {
        match self.preview().filter(|_| self.is_current) {
            Some(preview) => page::set_paper(preview.for_paper()),
            None => page::set_paper(lay_out(&self.work).await?.0.for_paper()),
        }
        page::print();
        Ok(Vec::new())
    }

    /// One page, between the buttons that turn it.
    pub fn leaf(&self, shown: usize, on_turn: &Callback<usize>) -> Html {
        let (pages, remarks) = match self.laid.as_deref() {
            Some(Ok((preview, remarks))) => (&preview.pages[..], &remarks[..]),
            Some(Err(reason)) => return error(Some(reason)),
            None => (&[][..], &[][..]),
        };
        let shown = shown.min(pages.len().saturating_sub(1));
        let turn = |icon, name, to: Option<usize>| {
            let to = to.filter(|&to| to < pages.len());
            icon_button(icon, name, on_turn.reform(move |()| to.unwrap_or(shown)))
                .enabled(to.is_some())
        };
        // The layout has escaped whatever the user wrote.
        let picture = pages.get(shown).map(|svg| Html::from_html_unchecked(svg.clone().into()));
        let summary = match self.is_current {
            true => format!("Page {} of {}", shown + 1, pages.len()).into(),
            false => tag("span", "busy", ["Setting the pages…".into()]),
        };
        let folding = "Print on both sides, flipping on the short edge, and fold the pile in half.";
        group([
            status("summary", summary),
            tag(
                "div",
                "leaves",
                [
                    turn("left", "Previous page", shown.checked_sub(1)).html(),
                    tag("div", "leaf", picture),
                    turn("right", "Next page", Some(shown + 1)).html(),
                ],
            ),
            tag(
                "div",
                "afterword stack",
                [notices(remarks), group(self.work.is_folded.then(|| aside(folding)))],
            ),
        ])
    }
}
