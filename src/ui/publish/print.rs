//! The print dialog: options, a preview, and every way out that is a page or a picture.

use std::rc::Rc;

use yew::prelude::*;

use super::{address_field, lay_out, link_address, print_options, save, task, use_settings};
use crate::formats::{export, link};
use crate::job::documents::{Edition, Order as DocumentOrder, Output};
use crate::job::worker::{Order, Outcome, Reply};
use crate::limits::CLASS_SET;
use crate::platform::{documents, files, page};
use crate::print::{Options, Paper};
use crate::puzzle::{Puzzle, fill_in_starter};
use crate::state::desk::{Errand, Messages};
use crate::state::settings::Settings;
use crate::state::sharing::{self, file_name};
use crate::text::counted;
use crate::ui::parts::controls::{
    aside, button, checkbox, choice, error, group, menu, messages, notices, number_field, row,
    setter, status, tag, when,
};
use crate::ui::parts::dialog::Dialog;
use crate::ui::parts::hooks::{use_errand, use_loaded};
use crate::ui::parts::machine::{Handle, Same};

const PAGES_PREVIEWED: usize = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub about: super::Props,
    pub on_close: Callback<()>,
}

/// The puzzles to print, or else how the class set is coming along.
#[hook]
fn use_puzzles(about: &super::Props, count: usize) -> Result<Same<Vec<Puzzle>>, String> {
    let single = use_memo(about.puzzle.clone(), |puzzle| vec![(**puzzle).clone()]);
    let errand = use_memo(count, |&count| {
        let (recipe, seed) =
            (about.recipe.as_ref().filter(|_| count > 1)?.emit(()), page::random_seed());
        Some(Errand {
            id: u64::from(seed as u32),
            order: Rc::new(Order::ClassSet { recipe, count, seed }),
        })
    });
    let news = use_state(|| None::<(u64, Result<Same<Vec<Puzzle>>, String>)>);
    use_errand(
        (*errand).clone(),
        setter(&news).reform(|Reply { id, outcome, is_final, .. }| {
            Some((
                id,
                match outcome {
                    Outcome::Puzzles(puzzles) if is_final => Ok(Same(Rc::new(puzzles))),
                    Outcome::Puzzles(puzzles) => Err(format!(
                        "Making the class set: {} so far…",
                        counted(puzzles.len(), "layout")
                    )),
                    Outcome::Refused(reason) => Err(reason),
                    _ => Err(String::new()),
                },
            ))
        }),
    );
    match (&*errand, &*news) {
        (None, _) => Ok(Same(single)),
        (Some(errand), Some((id, news))) if *id == errand.id => news.clone(),
        _ => Err("Making the class set…".into()),
    }
}

#[component]
pub fn PrintDialog(Props { about, on_close }: &Props) -> Html {
    let (settings, outcome) = (use_settings(), use_state(Messages::default));
    let (copies, wants_code, code_has_answers) =
        (use_state(|| None), use_state(|| false), use_state(|| false));
    let puzzles = use_puzzles(about, copies.unwrap_or(1));
    let solver_wants_key = use_state(|| false);
    let mut chosen = print_options(&settings);
    let on_key = if about.is_for_solver {
        chosen.key = *solver_wants_key;
        setter(&solver_wants_key)
    } else {
        set(&settings, |it| &mut it.key)
    };
    let address = link_address(&settings);
    let code = address.clone().filter(|_| *wants_code).map(|address| (address, *code_has_answers));
    let edition =
        use_memo((puzzles.clone().ok(), chosen.clone(), code), |(puzzles, options, code)| {
            let puzzles = (**puzzles.as_ref()?).clone();
            let links = code.iter().flat_map(|(address, has_answers)| {
                puzzles.iter().map(move |puzzle| {
                    let payload = link::write(&if *has_answers {
                        puzzle.clone()
                    } else {
                        puzzle.without_answers()
                    });
                    // Whatever is too large for a link is too large for a code, and is reported as that.
                    sharing::link(
                        address,
                        &payload.unwrap_or_else(|_| "-".repeat(crate::limits::LINK_BYTES)),
                    )
                })
            });
            Some(Edition { links: links.collect(), puzzles, options: options.clone() })
        });
    let pages = use_loaded(Same(edition.clone()), async |edition| match (*edition).clone() {
        Some(edition) => lay_out(edition).await.map(Some),
        None => Ok(None),
    });
    use_effect_with(pages.clone().map(Same), |pages| {
        page::set_paper(
            pages
                .as_deref()
                .and_then(|it| it.as_ref().ok()?.as_ref())
                .map_or(&[], |(pages, _)| pages),
        );
    });

    let (preview, ready) = match (pages.as_deref(), (*edition).clone()) {
        (Some(Ok(Some((pages, lost)))), Some(edition)) => {
            let shown = pages
                .iter()
                .take(PAGES_PREVIEWED)
                .map(|svg| Html::from_html_unchecked(svg.clone().into()));
            let count = status("aside", counted(pages.len(), "page"));
            (group([count, notices(lost), tag("div", "sheets", shown)]), Some(Rc::new(edition)))
        }
        (Some(Err(reason)), _) => (error(Some(reason)), None),
        _ => (status("busy", puzzles.clone().err().unwrap_or("Setting the page…".into())), None),
    };
    let code_options = group([
        checkbox("QR code, to play on a phone", *wants_code, setter(&wants_code)),
        match (*wants_code, address.is_some()) {
            (false, _) => Html::default(),
            (true, true) => checkbox(
                "Let the code reveal answers",
                *code_has_answers,
                setter(&code_has_answers),
            ),
            (true, false) => {
                aside("A code needs an address that phones can reach, and this copy has none.")
            }
        },
        if *wants_code && (address.is_none() || !settings.public_address.is_empty()) {
            address_field(&settings)
        } else {
            Html::default()
        },
    ]);
    let class_set = about.recipe.as_ref().map(|_| {
        number_field("Class set: different layouts", "1", 1..=CLASS_SET, *copies, setter(&copies))
    });
    html! {
        <Dialog title="Print" class="wide" on_close={on_close}>
            {tag("div", "print", [
                tag("div", "ways-out stack", [notices(&warnings(about, puzzles.as_deref().ok())), ways_out(ready, &outcome), messages(&outcome)]),
                tag("div", "options stack", [options(&settings, chosen, on_key, &about.puzzle), code_options, class_set.unwrap_or_default()]),
                html! { <div class="preview stack" tabindex="0" role="region" aria-label="Preview">{preview}</div> },
            ])}
        </Dialog>
    }
}

fn warnings(about: &super::Props, set: Option<&Vec<Puzzle>>) -> Vec<String> {
    let mut warnings = about.warnings.clone();
    if let Puzzle::Crossword(crossword) = &*about.puzzle {
        let clues = export::clue_list::listed_clues(crossword);
        let missing: Vec<_> =
            clues.iter().filter(|it| it.text.is_empty()).map(|it| it.name.to_string()).collect();
        if crossword.has_clues() && !missing.is_empty() {
            let more = if missing.len() > 6 {
                format!(" and {} more", missing.len() - 6)
            } else {
                String::new()
            };
            warnings.push(format!(
                "No clue yet for {}{more}.",
                missing[..missing.len().min(6)].join(", ")
            ));
        }
    }
    if about.drafts > 0 {
        warnings
            .push(format!("Still a draft from the dictionary: {}.", counted(about.drafts, "clue")));
    }
    let words = |puzzle: &Puzzle| match puzzle {
        Puzzle::Crossword(crossword) => crossword.clues.len(),
        Puzzle::WordSearch(search) => search.words.len(),
        Puzzle::Target(_) => 0,
    };
    let short =
        set.into_iter().flatten().filter(|puzzle| words(puzzle) < words(&about.puzzle)).count();
    if short > 0 {
        warnings.push(format!(
            "Fewer words fitted in {} of the set. A larger board would help.",
            counted(short, "layout")
        ));
    }
    warnings
}

fn set<T: 'static>(settings: &Handle<Settings>, field: fn(&mut Options) -> &mut T) -> Callback<T> {
    settings.setter(move |settings, value| {
        let mut options = print_options(settings);
        *field(&mut options) = value;
        settings.print = Some(options);
    })
}

fn options(
    settings: &Handle<Settings>,
    options: Options,
    on_key: Callback<bool>,
    puzzle: &Puzzle,
) -> Html {
    let flag = |label, field: fn(&mut Options) -> &mut bool, applies: bool| {
        when(applies, || checkbox(label, *field(&mut options.clone()), set(settings, field)))
    };
    let crossword = if let Puzzle::Crossword(crossword) = puzzle { Some(crossword) } else { None };
    let is_filled = crossword.is_some_and(|crossword| crossword.is_filled());
    let could_fill_in = crossword.and_then(fill_in_starter).is_some();
    let shares = [(0, "None"), (10, "A few"), (25, "A quarter"), (50, "Half")]
        .map(|(it, name)| (it, name.into()));
    let given = is_filled.then(|| {
        menu(
            "Letters given",
            shares.to_vec(),
            options.given_percent,
            set(settings, |it| &mut it.given_percent),
        )
    });
    group([
        choice(
            "Paper",
            &[(Paper::A4, "A4"), (Paper::Letter, "Letter")],
            options.paper,
            set(settings, |it| &mut it.paper),
        ),
        when(puzzle.has_answers(), || checkbox("Answer key on its own page", options.key, on_key)),
        flag(
            "Filler letters in the key",
            |it| &mut it.key_filler,
            options.key && matches!(puzzle, Puzzle::WordSearch(_)),
        ),
        flag("Name and date line", |it| &mut it.name_and_date, true),
        flag("As a fill-in puzzle", |it| &mut it.fill_in, could_fill_in),
        flag("Word bank", |it| &mut it.word_bank, is_filled && !(could_fill_in && options.fill_in)),
        flag("Large print", |it| &mut it.large_print, true),
        flag("Ink saver", |it| &mut it.ink_saver, !matches!(puzzle, Puzzle::WordSearch(_))),
        given.unwrap_or_default(),
    ])
}

/// The buttons stay while the pages are set again, or the options below them would jump.
fn ways_out(edition: Option<Rc<Edition>>, outcome: &UseStateHandle<Messages>) -> Html {
    let is_ready = edition.is_some();
    let actions = edition.map(|edition| actions(edition, outcome)).unwrap_or_default();
    let labels = ["Print", "Save PDF", "Save SVG", "Save PNG", "Copy as picture", "Copy as table"];
    row(labels.into_iter().zip(actions).enumerate().map(|(index, (label, action))| {
        button(label, action)
            .class(if index == 0 { "primary" } else { "" })
            .enabled(is_ready)
            .html()
    }))
}

/// What each of the ways out does, in their order.
fn actions(edition: Rc<Edition>, outcome: &UseStateHandle<Messages>) -> [Callback<()>; 6] {
    let saves = |output| {
        let edition = Rc::clone(&edition);
        task(outcome, move || save((*edition).clone(), output))
    };
    let picture = {
        let edition = Rc::clone(&edition);
        move || {
            let order = DocumentOrder::Picture((*edition).clone());
            async move { files::picture(&documents::ask(&order).await?.bytes).await }
        }
    };
    let name = file_name(edition.puzzles[0].name(), "png");
    let save_picture = task(outcome, {
        let picture = picture.clone();
        move || {
            let (drawing, name) = (picture(), name.clone());
            async move {
                files::download(&name, &drawing.await?);
                Ok(vec![format!("Saved the first page as {name}.")])
            }
        }
    });
    let copy_picture = task(outcome, move || {
        let copying = files::copy_picture(picture());
        async move { copying.await.map(|()| vec!["Copied the first page as a picture.".into()]) }
    });
    let copy_table = task(outcome, {
        let edition = Rc::clone(&edition);
        move || {
            let export::Table { tab_separated, html } = export::table(&edition.puzzles[0]);
            async move {
                let forms = [(tab_separated, "text/plain"), (html, "text/html")]
                    .map(|(it, kind)| (kind, files::blob(&it.into(), kind)));
                files::copy(&forms.each_ref().map(|(kind, blob)| (*kind, blob.as_ref()))).await?;
                Ok(vec!["Copied the grid as a table, with its letters.".into()])
            }
        }
    });
    let print = Callback::from(|()| page::print());
    [print, saves(Output::Pdf), saves(Output::Svg), save_picture, copy_picture, copy_table]
}
