//! Saving a manuscript to send to an editor.

use yew::prelude::*;

use super::{Tool, checks, setup};
use crate::job::documents::Request;
use crate::kinds::Kind;
use crate::platform::{documents, files, page};
use crate::print::Paper;
use crate::session::Messages;
use crate::session::settings::Settings;
use crate::session::sharing::file_name;
use crate::shell::parts::controls::{
    aside, button, choice, messages, notices, row, setter, tag, task, text_area,
};
use crate::shell::parts::dialog::Dialog;
use crate::shell::parts::machine::Handle;
use crate::tools::fill::Action;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tool: Tool,
    pub on_close: Callback<()>,
}

#[component]
pub fn ManuscriptDialog(Props { tool, on_close }: &Props) -> Html {
    let settings: Handle<Settings> = use_context().expect("the app provides its settings");
    let paper = use_state(|| settings.print_options("", Paper::of_locale(&page::locale())).paper);
    let outcome = use_state(Messages::default);
    let crossword = tool.session.work.published();
    let warnings = [checks::complaints(tool), crossword.manuscript_warnings()].concat();
    let name = file_name(&format!("{} manuscript", crossword.info().title), "pdf");
    let request = Request::Manuscript(Box::new(crossword), tool.form.contact.clone(), *paper);
    let save = task(&outcome, move || {
        let (request, name) = (request.clone(), name.clone());
        async move {
            let delivery = documents::ask(&request).await?;
            files::download(&name, &files::blob(&delivery.bytes, "application/pdf"));
            Ok(vec![format!("Saved {name}.")])
        }
    });
    html! {
        <Dialog title="Manuscript" class="narrow" {on_close}>
            {tag("div", "stack", [
                aside("For an editor: the numbered solution, and then each clue beside its answer."),
                notices(&warnings),
                setup::author(tool),
                text_area("Address, email and telephone", "short", "", &tool.form.contact, tool.on(Action::Contact)),
                aside("Your address goes in manuscripts and backups, and in no puzzle that you share."),
                row([
                    choice("Paper", &[(Paper::A4, "A4"), (Paper::Letter, "Letter")], *paper, setter(&paper)),
                    button("Save PDF", save).primary().html(),
                ]),
                messages(&outcome),
            ])}
        </Dialog>
    }
}
