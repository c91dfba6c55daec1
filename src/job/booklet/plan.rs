//! From a brief to an order for each puzzle.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::stock::Stock;
use super::{Brief, Materials, Origin, Recipe, Round, Source, Subject};
use crate::engines::{Random, seeded};
use crate::print::in_language;
use crate::text::{Entry, Language, Spelling};

/// Topics for any adult, in any country, at any time of year.
const EVERYDAY_TOPICS: [&str; 36] = [
    "Afternoon tea",
    "Art and painting",
    "At home",
    "Baking",
    "Birds",
    "Books and authors",
    "Breakfast",
    "Capital cities",
    "Cards and board games",
    "Classical music",
    "Clothes",
    "Cooking",
    "Countries of the world",
    "Dancing",
    "Dogs",
    "Farm animals",
    "Flowers",
    "Fruit",
    "Gardening",
    "Golden age of Hollywood",
    "Herbs and spices",
    "Holidays and travel",
    "In town",
    "Jobs",
    "Knitting and sewing",
    "Musical instruments",
    "Puddings and sweets",
    "Railways",
    "Sea life",
    "Space",
    "The seaside",
    "Theatre",
    "Trees",
    "Vegetables",
    "Weather",
    "Wild animals",
];

/// All that one puzzle depends on, beside the brief's settings.
pub struct Order {
    pub turn: usize,
    pub origin: Origin,
    pub title: String,
    pub entries: Vec<Entry>,
    pub spelling: Spelling,
    pub is_english: bool,
    pub seed: u64,
}

impl Order {
    /// Whether its words are the user's, so that as many as can be should go in.
    pub fn is_own(&self) -> bool {
        matches!(self.origin.source, Some(Source::List(_)))
    }
}

/// An error names a kind or a subject that was asked for and cannot be had.
pub fn orders(round: &Round, materials: &Materials) -> Result<Vec<Order>, String> {
    let Round { brief, number, turns, .. } = round;
    let mut random = seeded(brief.seed ^ (*number as u64).rotate_right(u16::BITS));
    let mut stocks = stocks(round, materials, &mut random)?;
    let recipes = recipes(brief, &stocks)?;
    // By stock, the recipes that it has gone to.
    let mut served = vec![Vec::new(); stocks.len()];
    let order = |&turn: &usize| {
        let recipe = recipes[turn % recipes.len()];
        let suits = |at: &usize| {
            recipe.hand(brief, &stocks[*at]).is_some_and(|it| stocks[*at].obstacle(it).is_none())
        };
        let wear = |at: &usize| {
            (served[*at].len(), served[*at].iter().filter(|&&it| it == recipe).count())
        };
        let chosen = (0..stocks.len()).filter(suits).min_by_key(wear);
        let mut order = Order {
            turn,
            origin: Origin { recipe, source: None },
            title: recipe.noun().into(),
            entries: Vec::new(),
            spelling: Spelling::USUAL,
            is_english: true,
            seed: random.random(),
        };
        if let Some((at, hand)) = chosen.and_then(|at| Some((at, recipe.hand(brief, &stocks[at])?)))
        {
            let stock = &mut stocks[at];
            served[at].push(recipe);
            order.entries = stock.deal(hand, &mut random);
            (order.origin.source, order.title) =
                (Some(stock.source.clone()), title(stock, recipe, brief));
            (order.spelling, order.is_english) = (stock.spelling, stock.is_english);
        }
        order
    };
    Ok(turns.iter().map(order).collect())
}

fn stocks(round: &Round, materials: &Materials, random: &mut Random) -> Result<Vec<Stock>, String> {
    let Round { brief, taken, .. } = round;
    let everyday = brief.subjects.is_empty().then(|| {
        let mut names = EVERYDAY_TOPICS;
        names.shuffle(random);
        names.sort_by_key(|name| taken.has_title_from(name));
        names.map(|name| Subject::Topic(name.into()))
    });
    let stock = |(at, subject): (usize, &Subject)| {
        let (name, entries, spelling) = match subject {
            Subject::List { title, entries, spelling } => {
                ((&title[..], Source::List(at)), entries, *spelling)
            }
            Subject::Topic(name) => {
                let topic = materials.topics.iter().find(|topic| topic.name == *name);
                let topic = topic.ok_or_else(|| format!("There is no topic called “{name}”."))?;
                ((&name[..], Source::Topic(name.clone())), &topic.entries, Spelling::USUAL)
            }
        };
        Ok(Stock::new(name, entries, spelling, &materials.clues, taken))
    };
    brief.subjects.iter().chain(everyday.iter().flatten()).enumerate().map(stock).collect()
}

/// Those to take in turn. A mix for the user's own lists has only puzzles that are made of them.
fn recipes(brief: &Brief, stocks: &[Stock]) -> Result<Vec<Recipe>, String> {
    let refusal = |recipe: Recipe, at: usize| {
        let reason = stocks[at].obstacle(recipe.hand(brief, &stocks[at])?)?;
        let (name, kind) = (brief.subjects.get(at)?.name(), recipe.label().to_lowercase());
        Some(format!("“{name}” cannot make a {kind}: {reason}."))
    };
    let refusal_by_all = |recipe: Recipe| {
        let refusals: Option<Vec<_>> = (0..stocks.len()).map(|at| refusal(recipe, at)).collect();
        refusals?.into_iter().next()
    };
    let mut recipes = brief.recipes.clone();
    if recipes.is_empty() {
        let has_topic = stocks.iter().any(|stock| !stock.is_own());
        // On half a sheet, large print leaves a Target too few lines, and a codeword's cells no room.
        let is_cramped = brief.is_large_print && brief.is_folded;
        let suits = |recipe: &Recipe| {
            (has_topic && !is_cramped || recipe.has_subject()) && refusal_by_all(*recipe).is_none()
        };
        recipes = Recipe::MIX.into_iter().filter(suits).collect();
    }
    let unused = (0..stocks.len()).find_map(|at| {
        let takers: Vec<_> = recipes.iter().copied().filter(|it| it.has_subject()).collect();
        let takers = if recipes.is_empty() { vec![Recipe::WordSearch] } else { takers };
        let refusals: Option<Vec<_>> = takers.into_iter().map(|it| refusal(it, at)).collect();
        refusals?.into_iter().next()
    });
    unused.or_else(|| recipes.iter().copied().find_map(refusal_by_all)).map_or(Ok(recipes), Err)
}

/// The page says what kind of puzzle it is, so its title need not.
fn title(stock: &Stock, recipe: Recipe, brief: &Brief) -> String {
    let language = stock.spelling.language.unwrap_or_default();
    match stock.title.trim() {
        "" => in_language(recipe.noun(), language).into(),
        subject if brief.subjects.is_empty() || language != Language::English => subject.into(),
        subject => format!("{subject} {}", recipe.nickname()),
    }
}
