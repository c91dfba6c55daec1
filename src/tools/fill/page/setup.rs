//! The filler's side panel: the grid's settings, word lists and the puzzle's details.

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::{Tool, checks};
use crate::engines::fill::DEFAULT_MIN_SCORE;
use crate::grid::{Size, Symmetry};
use crate::kinds::Info;
use crate::kinds::crossword::checks::{SHORTEST_ENTRY, Style};
use crate::lexicon::bank::Region;
use crate::lexicon::scored::TOP_SCORE;
use crate::limits::FILL_SIDE;
use crate::platform::{files, storage};
use crate::session;
use crate::session::Messages;
use crate::session::records::ListText;
use crate::session::sharing::file_name;
use crate::shell::parts::confirmed::confirmed;
use crate::shell::parts::controls::{
    aside, button, checkbox, choice, file_picker, fold, group, labelled_prose, number_field, row,
    tag, text_area,
};
use crate::shell::parts::long_list::long_list;
use crate::text::counted;
use crate::tools::fill::{Action, Edit, FillForm};

const SIDES: std::ops::RangeInclusive<usize> = SHORTEST_ENTRY..=FILL_SIDE;
const STYLES: [(Style, &str); 2] = [(Style::American, "American"), (Style::British, "British")];

pub fn panel(tool: &Tool, on_list: &Callback<File>) -> Html {
    group([
        fold("Size, symmetry and style", [shape(tool)]),
        word_lists(tool, on_list),
        fold("Author, copyright and notes", [details(tool)]),
    ])
}

fn shape(tool: &Tool) -> Html {
    let work = &tool.session.work;
    let size = work.crossword.grid.size();
    let resize = |with: fn(Size, Option<usize>) -> Size| {
        tool.on(move |side| Action::Edit(Edit::Resize(with(size, side))))
    };
    let symmetries = [
        (Symmetry::Rotational, "Rotational"),
        (Symmetry::Mirror, "Mirror"),
        (Symmetry::None, "None"),
    ];
    group([
        row([
            number_field(
                "Width",
                "",
                SIDES,
                Some(size.cols),
                resize(|it, cols| Size { cols: cols.unwrap_or(it.cols), ..it }),
            ),
            number_field(
                "Height",
                "",
                SIDES,
                Some(size.rows),
                resize(|it, rows| Size { rows: rows.unwrap_or(it.rows), ..it }),
            ),
        ]),
        choice("Symmetry", &symmetries, work.symmetry, tool.on(Action::Symmetry)),
        choice("Style", &STYLES, work.style, tool.on(Action::Style)),
        aside(
            "In the grid, . makes a block, * a circle, and | or _ a bar. Space turns, Tab goes on, and Shift with an arrow selects.",
        ),
    ])
}

pub fn word_lists(tool: &Tool, on_list: &Callback<File>) -> Html {
    let (work, words) = (&tool.session.work, Rc::clone(&tool.lists.words));
    let lists = words.lists.iter().map(|list| {
        let (label, id) =
            (format!("{}, {}", list.name, counted(list.words, "word")), list.id.clone());
        let remove =
            confirmed("Remove", "Delete it for good", tool.does(Action::RemoveList(id.clone())));
        tag(
            "div",
            "spread",
            [
                checkbox(label, list.is_on, tool.on(move |it| Action::SwitchList(id.clone(), it))),
                remove,
            ],
        )
    });
    let scores: Vec<_> = words.scores.clone().into_iter().collect();
    let scores = long_list("ul", "chips", scores.len(), {
        let tool = tool.clone();
        move |at| {
            let (word, score) = &scores[at];
            let label =
                format!("{word} {}", score.map_or("banned".into(), |score| score.to_string()));
            let forget = button(format!("{label} ×"), tool.does(Action::ForgetScore(word.clone())));
            tag("li", "", [forget.class("chip").named(format!("Forget {label}")).html()])
        }
    });
    let floor = tool.on(|score: Option<usize>| {
        Action::MinScore(score.map_or(DEFAULT_MIN_SCORE, |it| it as u8))
    });
    let export = Callback::from({
        let words = Rc::clone(&words);
        move |()| files::download_text("gridwright-scores.txt", &words.scores_as_text())
    });
    let export_lists = words.lists.iter().map(|list| {
        let (tool, id, name) = (tool.clone(), list.id.clone(), list.name.clone());
        let export = Callback::from(move |()| {
            yew::platform::spawn_local(export_list(tool.clone(), id.clone(), name.clone()))
        });
        button(format!("Export {}", list.name), export).html()
    });
    fold(
        "Word lists and scores",
        [
            row([number_field(
                "Lowest score",
                "50",
                0..=TOP_SCORE.into(),
                Some(work.min_score.into()),
                floor,
            )]),
            text_area("Preferred words", "short", "", &work.preferred, tool.on(Action::Preferred)),
            checks::preferred(tool),
            spelling(tool),
            group(lists),
            checkbox("The built-in list", !words.without_built_in, tool.on(Action::SwitchBuiltIn)),
            aside(if tool.lists.unread.is_some() {
                "Reading the list…"
            } else {
                "Your lists, of WORD or WORD;SCORE, override the built-in one."
            }),
            scores,
            row([
                file_picker("Add a list", on_list.clone()),
                button("Export scores", export).when(!words.scores.is_empty()),
                group(export_lists),
            ]),
        ],
    )
}

async fn export_list(tool: Tool, id: String, name: String) {
    let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem);
    match storage::peek::<ListText>(&id).await {
        Ok(list) => list.iter().for_each(|it| files::download_text(&file_name(stem, "txt"), &it.0)),
        Err(failure) => tool.send(session::Event::Tell(Messages::error(failure))),
    }
}

fn on_info(tool: &Tool, part: fn(&mut Info) -> &mut String) -> Callback<String> {
    let info = tool.session.work.crossword.info.clone();
    tool.on(move |text| {
        let mut info = info.clone();
        *part(&mut info) = text;
        Action::Info(info)
    })
}

pub fn author(tool: &Tool) -> Html {
    labelled_prose(
        "Author",
        &tool.session.work.crossword.info.author,
        on_info(tool, |it| &mut it.author),
    )
}

fn details(tool: &Tool) -> Html {
    let info = &tool.session.work.crossword.info;
    group([
        author(tool),
        labelled_prose("Copyright", &info.copyright, on_info(tool, |it| &mut it.copyright)),
        text_area("Notes", "short", "", &info.notes, on_info(tool, |it| &mut it.notes)),
    ])
}

/// The side and the style of the next grid from a theme or a topic.
pub fn new_shape(tool: &Tool) -> Html {
    let FillForm { side, style, .. } = *tool.form;
    row([
        number_field("Cells a side", "15", SIDES, side, tool.on(Action::ThemeSide)),
        choice("Style of the new grid", &STYLES, style, tool.on(Action::ThemeStyle)),
    ])
}

/// Its title names any limit that is set, since that stays for the next grid.
pub fn limits(tool: &Tool) -> Html {
    let FillForm { most_words, most_blocks, is_themeless, .. } = *tool.form;
    let set = [
        most_words.map(|most| counted(most, "word")),
        most_blocks.map(|most| counted(most, "block")),
        is_themeless.then(|| "themeless".into()),
    ];
    let title = match Vec::from_iter(set.into_iter().flatten()).join(", ") {
        none if none.is_empty() => "Limits on words and blocks".into(),
        set => format!("Limits: {set}"),
    };
    let counts = 0..=FILL_SIDE * FILL_SIDE;
    fold(
        title,
        [
            row([
                number_field(
                    "Most words",
                    "usual",
                    counts.clone(),
                    most_words,
                    tool.on(Action::MostWords),
                ),
                number_field(
                    "Most blocks",
                    "usual",
                    counts,
                    most_blocks,
                    tool.on(Action::MostBlocks),
                ),
            ]),
            checkbox(
                "My entries are seeds for a themeless, with fewer and longer words",
                is_themeless,
                tool.on(Action::Themeless),
            ),
        ],
    )
}

fn spelling(tool: &Tool) -> Html {
    let spellings = [
        (None, "As the style"),
        (Some(Region::American), "Color"),
        (Some(Region::British), "Colour"),
    ];
    row([
        aside("Spelling"),
        choice("Spelling", &spellings, Some(tool.lists.words.spelling), tool.on(Action::Spelling)),
    ])
}
