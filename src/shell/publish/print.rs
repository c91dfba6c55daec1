//! The print dialog: its options and its preview.

use std::rc::Rc;

use yew::prelude::*;

use super::class_set::{keep_as_booklet, use_class_set};
use super::ways_out::use_ways_out;
use super::wording::use_wording;
use super::{address_field, edition_of, lay_out, link_address, print_options, use_settings};
use crate::kinds::Puzzle;
use crate::platform::page;
use crate::print::{Options, Paper};
use crate::session::Messages;
use crate::session::settings::Settings;
use crate::session::sharing::Codes;
use crate::shell::parts::controls::{
    aside, checkbox, choice, error, group, menu, messages, notices, setter, status, tag, when,
};
use crate::shell::parts::dialog::Dialog;
use crate::shell::parts::hooks::use_loaded;
use crate::shell::parts::machine::{Handle, Same};
use crate::text::counted;

const PAGES_PREVIEWED: usize = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub about: super::Props,
    pub on_close: Callback<()>,
}

#[component]
pub fn PrintDialog(Props { about, on_close }: &Props) -> Html {
    let (settings, outcome) = (use_settings(), use_state(Messages::default));
    let (wants_code, code_has_answers) = (use_state(|| false), use_state(|| false));
    let solver_wants_key = use_state(|| false);
    // A word bank or given letters, left on from another puzzle, must not spoil this one.
    let is_withheld = about.is_for_solver && !*solver_wants_key;
    let single = use_memo((about.puzzle.clone(), is_withheld), |(puzzle, is_withheld)| {
        vec![if *is_withheld { puzzle.without_answers() } else { (**puzzle).clone() }]
    });
    let class_set = use_class_set(&about.class_set);
    let puzzles = class_set.puzzles.unwrap_or(Ok(Same(Rc::clone(&single))));
    let mut chosen = about.print_options(&settings);
    let language = use_state(|| chosen.language);
    chosen.language = about.language.unwrap_or(*language);
    let on_key = if about.is_for_solver {
        chosen.key = *solver_wants_key;
        setter(&solver_wants_key)
    } else {
        set(&settings, &about.id, |it| &mut it.key)
    };
    let address = link_address(&settings);
    let codes = address.clone().filter(|_| *wants_code);
    let codes = codes.map(|address| Codes { address, has_answers: *code_has_answers });
    let edition = use_memo(
        (puzzles.clone().ok(), chosen.clone(), codes.clone()),
        |(puzzles, options, codes)| {
            Some(edition_of((**puzzles.as_ref()?).clone(), options.clone(), codes.as_ref()))
        },
    );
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
            (true, true) if is_withheld => Html::default(),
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
    let wording = use_wording(
        pages.as_deref().and_then(|it| it.as_ref().ok()?.as_ref()).map_or(&[], |(pages, _)| pages),
        &chosen,
        set(&settings, &about.id, |it| &mut it.wording),
        about.language.is_none().then(|| setter(&language)),
    );
    let has_failed = matches!(pages.as_deref(), Some(Err(_)));
    let ways_out = use_ways_out(ready, has_failed, &outcome, keep_as_booklet(codes));
    let key = when(about.puzzle.has_answers(), || {
        checkbox("Answer key on its own page", chosen.key, on_key)
    });
    html! {
        <Dialog title="Print" class="wide" on_close={on_close}>
            {tag("div", "print", [
                tag("div", "ways-out stack", [notices(&about.all_warnings()), ways_out, messages(&outcome)]),
                tag("div", "options stack", [options(&settings, &about.id, chosen, key, &single[0]), wording, code_options, class_set.controls]),
                html! { <div class="preview stack" tabindex="0" role="region" aria-label="Preview">{preview}</div> },
            ])}
        </Dialog>
    }
}

fn set<T: 'static>(
    settings: &Handle<Settings>,
    id: &str,
    field: fn(&mut Options) -> &mut T,
) -> Callback<T> {
    let id = id.to_owned();
    settings.setter(move |settings, value| {
        let mut options = print_options(settings, &id);
        *field(&mut options) = value;
        (settings.print, settings.helped) = (Some(options), id.clone());
    })
}

fn options(
    settings: &Handle<Settings>,
    id: &str,
    options: Options,
    key: Html,
    puzzle: &Puzzle,
) -> Html {
    let flag = |label, field: fn(&mut Options) -> &mut bool, applies: bool| {
        when(applies, || checkbox(label, *field(&mut options.clone()), set(settings, id, field)))
    };
    let choices = puzzle.print_choices();
    let shares = [(0, "None"), (10, "A few"), (25, "A quarter"), (50, "Half")]
        .map(|(it, name)| (it, name.into()));
    let given = choices.help.then(|| {
        menu(
            "Letters given",
            shares.to_vec(),
            options.given_percent,
            set(settings, id, |it| &mut it.given_percent),
        )
    });
    group([
        choice(
            "Paper",
            &[(Paper::A4, "A4"), (Paper::Letter, "Letter")],
            options.paper,
            set(settings, id, |it| &mut it.paper),
        ),
        key,
        flag(
            "Filler letters in the key",
            |it| &mut it.key_filler,
            options.key && choices.key_filler,
        ),
        flag("Name and date line", |it| &mut it.name_and_date, true),
        flag("As a fill-in puzzle", |it| &mut it.fill_in, choices.fill_in),
        flag(
            "Word bank",
            |it| &mut it.word_bank,
            choices.help && !(choices.fill_in && options.fill_in),
        ),
        flag("Large print", |it| &mut it.large_print, true),
        flag("Ink saver", |it| &mut it.ink_saver, choices.ink_saver),
        given.unwrap_or_default(),
    ])
}
