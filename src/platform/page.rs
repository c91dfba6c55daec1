//! The page itself: its address, its clock, its focus and its paper.

use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Element, HtmlElement, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

const MS_IN_A_MINUTE: f64 = 60_000.0;
const MS_IN_A_DAY: f64 = 24.0 * 60.0 * MS_IN_A_MINUTE;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// Days since 1970 by the local calendar, so that a day's puzzle changes at the user's midnight.
pub fn today() -> u64 {
    let date = js_sys::Date::new_0();
    ((date.get_time() - date.get_timezone_offset() * MS_IN_A_MINUTE) / MS_IN_A_DAY) as u64
}

pub fn date_in_words(moment: u64) -> String {
    let style = [("dateStyle", &"medium".into()), ("timeStyle", &"short".into())];
    let date = js_sys::Date::new(&JsValue::from_f64(moment as f64));
    date.to_locale_string("default", &super::messages::object(&style)).into()
}

pub fn random_seed() -> u64 {
    getrandom::u64().expect("every browser has a source of randomness")
}

pub fn locale() -> String {
    window().navigator().language().unwrap_or_default()
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's address without its query or fragment.
pub fn address() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split(['#', '?']).next().unwrap_or_default().to_owned()
}

pub fn go_to(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// Shows a fragment in the address bar without adding to the history.
pub fn show_fragment(fragment: &str) {
    let _ =
        window().history().map(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(fragment)));
}

pub fn has_touch_screen() -> bool {
    window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches())
}

pub fn element(id: &str) -> Option<Element> {
    document().get_element_by_id(id)
}

pub fn focus(id: &str) {
    let _ = element(id).map(|element| element.unchecked_into::<HtmlElement>().focus());
}

/// Focuses the first match of the first selector that has one. A field's text is selected.
pub fn focus_first(selectors: &[&str]) {
    let found = selectors.iter().find_map(|selector| document().query_selector(selector).ok()?);
    let Some(element) = found else { return };
    let _ = element.unchecked_ref::<HtmlElement>().focus();
    if element.matches("input:not(.keyboard)") == Ok(true) {
        element.unchecked_ref::<HtmlInputElement>().select();
    }
}

pub fn focus_in_place(element: &HtmlElement) {
    let options = super::messages::object(&[("preventScroll", &true.into())]);
    let _ = element.focus_with_options(options.unchecked_ref());
}

/// Whether a field other than a grid's has the focus, so that the page should stay where it is.
pub fn is_typing_in_field() -> bool {
    let field = "textarea, input[type=text]:not(.keyboard)";
    document().active_element().is_some_and(|it| it.matches(field) == Ok(true))
}

/// Whether the keyboard has taken the focus to something other than a grid.
pub fn is_tabbing_elsewhere() -> bool {
    document()
        .active_element()
        .is_some_and(|it| it.matches(".by-keyboard :not(.keyboard)") == Ok(true))
}

pub fn is_typing_in(selector: &str) -> bool {
    let holder = document().active_element().and_then(|it| it.closest(selector).ok()?);
    holder.is_some() && is_typing_in_field()
}

/// Makes a field that is being typed in report its change. On an iPhone, tapping a button does not.
pub fn finish_typing() {
    let field = document().active_element().filter(|_| is_typing_in_field());
    let _ = field.map(|field| field.unchecked_into::<HtmlElement>().blur());
}

/// The part of the window's height that a phone's keyboard covers, in pixels.
pub fn keyboard_height() -> f64 {
    let height = window().inner_height().ok().and_then(|height| height.as_f64());
    let viewport = height.zip(window().visual_viewport());
    viewport.map_or(0.0, |(height, it)| (height - it.height() - it.offset_top()).max(0.0))
}

/// Scrolls no further than it takes to show the element.
pub fn bring_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    options.set_inline(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

pub fn reveal(selector: &str) {
    document().query_selector(selector).ok().flatten().iter().for_each(bring_into_view);
}

/// A choice that the player keeps, with or without the rest of the app.
pub fn flag(name: &str) -> bool {
    window()
        .local_storage()
        .ok()
        .flatten()
        .is_some_and(|it| matches!(it.get_item(name), Ok(Some(_))))
}

pub fn set_flag(name: &str, is_on: bool) {
    let storage = window().local_storage().ok().flatten();
    let _ = storage.map(|it| if is_on { it.set_item(name, "") } else { it.remove_item(name) });
}

/// Scrolls a list by itself to show an item of it. The page stays where it is.
pub fn show_in(list: &str, item: &str) {
    let Some(list) = document().query_selector(list).ok().flatten() else { return };
    let Some(item) = list.query_selector(item).ok().flatten() else { return };
    let (frame, item) = (list.get_bounding_client_rect(), item.get_bounding_client_rect());
    let bottom = window()
        .inner_height()
        .ok()
        .and_then(|it| it.as_f64())
        .map_or(frame.bottom(), |it| it.min(frame.bottom()));
    if item.top() < frame.top() || item.bottom() > bottom {
        list.set_scroll_top(list.scroll_top() + (item.top() - frame.top()) as i32);
    }
}

/// Sets what the browser's Print will put on paper. The pages are SVG that the layout has escaped.
pub fn set_paper(pages: &[String]) {
    if let Some(paper) = element("paper") {
        paper.set_inner_html(&pages.concat());
    }
}

/// As [`set_paper`], but reads each page in a task of its own. They go on the paper together, and
/// only if they are still wanted by then.
pub async fn set_paper_gradually(pages: &[String], is_wanted: impl Fn() -> bool) -> Option<()> {
    let next: Element = element("paper")?.clone_node().ok()?.unchecked_into();
    for page in pages {
        is_wanted().then(|| next.insert_adjacent_html("beforeend", page))?.ok()?;
        super::pacing::pause().await;
    }
    element("paper").filter(|_| is_wanted())?.replace_with_with_node_1(&next).ok()
}

pub fn set_style_sheet(id: &str, rules: &str) {
    let added = || {
        let style = document().create_element("style").ok()?;
        style.set_id(id);
        gloo::utils::head().append_child(&style).ok().map(|_| style)
    };
    if let Some(style) = element(id).or_else(added) {
        style.set_text_content(Some(rules));
    }
}

/// The element that the page is rendered in, emptied of its "starting" notice.
pub fn root() -> Element {
    let root = element("app").expect("the page has a root");
    root.set_text_content(None);
    root
}

/// A browser loads a font only when it is shown, which for paper is too late.
pub async fn load_paper_fonts() {
    for (family, weight) in crate::print::FONTS {
        // Each font is decoded on this thread.
        super::pacing::pause().await;
        let loading = document().fonts().load(&format!("{weight} 10px '{family}'"));
        let _ = wasm_bindgen_futures::JsFuture::from(loading).await;
    }
}

pub fn print() {
    let _ = window().print();
}
