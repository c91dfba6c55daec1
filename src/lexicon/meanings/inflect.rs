//! Turning the definition of EAT into one of ATE.

use std::collections::HashMap;

use smol_str::SmolStr;

use crate::text::is_among;

/// Words that end the opening phrase of a noun's definition. Its head is the word before them.
const PHRASE_ENDS: &str = "a an the of that which who whose where when in on at to for from with \
    without by as between into over under through around about against along during near above \
    below within beyond having being used made worn held found grown equal similar capable native \
    especially usually often typically such";
/// After these, a verb belongs to another clause and keeps its form.
const CLAUSE_STARTS: &str = "to that which who as if when so";
/// Verbs that are their own past participles. The first row are their own past tenses too.
const UNCHANGING: [&str; 2] = [
    "put set cut hit let shut spread cast hurt split burst thrust cost quit shed rid upset",
    "come become overcome run",
];
/// Nouns whose listed plurals read badly in a definition.
const UNCOUNTED: &str = "flesh offspring wood equipment clothing foliage meat money";
/// Openings that "more" and "most" cannot stand before.
const UNCOMPARED: &str = "of not in on at to with without used made no";
const ARTICLES: [&str; 5] = ["a", "an", "the", "any", "one"];
/// Heads that the table has no plural for, and the words that must agree with a plural.
const PLURALS: [(&str, &str); 9] = [
    ("was", "were"),
    ("does", "do"),
    ("someone", "people"),
    ("somebody", "people"),
    ("person", "people"),
    ("something", "things"),
    ("anything", "things"),
    ("is", "are"),
    ("has", "have"),
];
/// The third person, past tense, past participle and -ing form of verbs too short for the table.
const SHORT_VERBS: [(&str, [&str; 4]); 4] = [
    ("be", ["is", "was", "been", "being"]),
    ("do", ["does", "did", "done", "doing"]),
    ("go", ["goes", "went", "gone", "going"]),
    ("have", ["has", "had", "had", "having"]),
];

/// A verb's forms come first, in the order that `SHORT_VERBS` gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    ThirdPerson,
    PastTense,
    PastParticiple,
    Continuous,
    Plural,
    Comparative,
    Superlative,
}

impl Form {
    /// The form and base that a line names, unless it is a definition.
    pub(super) fn parse_line<'a>(label: &str, rest: &'a str) -> Option<(Self, &'a str)> {
        let (base, code) = rest.split_once('\t').filter(|_| label == "=")?;
        let form = match code {
            "v" => Self::ThirdPerson,
            "d" => Self::PastTense,
            "n" => Self::PastParticiple,
            "g" => Self::Continuous,
            "p" => Self::Plural,
            "c" => Self::Comparative,
            _ => Self::Superlative,
        };
        Some((form, base))
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::ThirdPerson => "present tense",
            Self::PastTense => "past tense",
            Self::PastParticiple => "past participle",
            Self::Continuous => "-ing form",
            Self::Plural => "plural",
            Self::Comparative => "comparative",
            Self::Superlative => "superlative",
        }
    }

    pub(super) fn suits(self, part_of_speech: &str) -> bool {
        match self {
            Self::Plural => part_of_speech == "noun",
            Self::Comparative | Self::Superlative => part_of_speech.starts_with("ad"),
            _ => part_of_speech == "verb",
        }
    }
}

/// Each inflected word of the table, by its base and form, in capitals.
#[derive(Debug)]
pub(super) struct Inflector(HashMap<(SmolStr, Form), SmolStr>);

impl Inflector {
    pub fn new(table: &str) -> Self {
        let entry = |line: &str| {
            let (word, rest) = line.split_once('\t')?;
            let (form, base) = Form::parse_line("=", rest.strip_prefix("=\t")?)?;
            Some(((base.into(), form), word.into()))
        };
        Self(table.lines().filter_map(entry).collect())
    }

    /// The first clause of the definition, inflected or else labelled with the form.
    pub fn inflect(&self, definition: &str, form: Form) -> String {
        let clause = definition.split(';').next().unwrap_or_default();
        let (label, phrase) = match clause.split_once(") ") {
            Some((label, phrase)) if clause.starts_with('(') => (format!("{label}) "), phrase),
            _ => (String::new(), clause),
        };
        let mut words: Vec<_> = phrase.split(' ').map(String::from).collect();
        let changed = match form {
            Form::Plural => self.pluralise(&mut words),
            Form::Comparative | Form::Superlative => self.compare(&mut words, form),
            _ => self.conjugate(&mut words, form),
        };
        match changed {
            Some(()) => label + &words.join(" "),
            None => format!("{clause} ({})", form.name()),
        }
    }

    fn conjugate(&self, words: &mut Vec<String>, form: Form) -> Option<()> {
        if words.first()? == "to" {
            words.remove(0);
        }
        let is_adverb = |word: &String| word.ends_with("ly") && self.form_of(word, form).is_none();
        let mut last = words.iter().position(|word| !is_adverb(word))?;
        words[last] = self.form_of(&words[last], form)?;
        // Verbs in a row all change, as in "cut, trim or shape". Further on, "or" mostly joins
        // nouns, so only a word that is mainly a verb does.
        for at in last + 1..words.len() {
            let (word, before) = (&words[at], &words[at - 1]);
            if is_among(word, CLAUSE_STARTS) || word.starts_with('(') {
                break;
            }
            let is_joined = is_among(before, "or and");
            let is_in_row =
                if is_joined { at == last + 2 } else { at == last + 1 && before.ends_with(',') };
            let is_verb =
                || is_among(word, "be do make") || self.listed(word, Form::ThirdPerson).is_some();
            if (is_in_row || is_joined && is_verb())
                && let Some(verb) = self.form_of(word, form)
            {
                (words[at], last) = (verb, at);
            }
        }
        Some(())
    }

    fn pluralise(&self, words: &mut Vec<String>) -> Option<()> {
        if ARTICLES.contains(&words.first()?.as_str()) {
            words.remove(0);
        }
        // "Any of various small birds" is already about many.
        if words.first()? == "of" {
            words.remove(0);
            return Some(());
        }
        let plural_of = |at: usize| Some((at, self.form_of(&words[at], Form::Plural)?));
        let is_end = |at: usize| {
            words.get(at).is_none_or(|it| it.starts_with('(') || is_among(it, PHRASE_ENDS))
        };
        // As in "a shop selling food" and "a line marking a limit", but not "a stone building".
        let is_participle = |at: usize| {
            let has_object = words.get(at + 1).is_some_and(|it| ARTICLES.contains(&it.as_str()));
            let is_noun = is_end(at + 1) && !has_object && plural_of(at).is_some();
            (words[at].ends_with("ed") || words[at].ends_with("ing") && !is_noun)
                && plural_of(at - 1).is_some()
                && self.listed(&words[at - 1], Form::Comparative).is_none()
        };
        let head = (1..=words.len()).find(|&at| is_end(at) || is_participle(at))? - 1;
        if plural_of(head).is_none() && self.is_plural(&words[head]) {
            return Some(());
        }
        let (_, plural) = plural_of(head).filter(|_| head > 0 || !words[0].ends_with("ing"))?;
        let other_head = (head > 1 && words[head - 1] == "or").then(|| plural_of(head - 2));
        if let Some(Some((at, plural))) = other_head {
            words[at] = plural;
        }
        words[head] = plural;
        self.agree_with_plural(&mut words[head + 1..]);
        Some(())
    }

    /// Turns "who often owns or runs a farm" into "who often own or run a farm".
    fn agree_with_plural(&self, words: &mut [String]) {
        let [relative, rest @ ..] = words else { return };
        if !is_among(relative, "that who which") {
            return;
        }
        let mut expects_verb = true;
        for word in rest {
            if is_among(word, "or and") {
                expects_verb = true;
            } else if !expects_verb {
                break;
            } else if !word.ends_with("ly") && word != "often" {
                expects_verb = false;
                *word = self.plural_verb(word);
            }
        }
    }

    fn is_plural(&self, word: &str) -> bool {
        word.strip_suffix('s')
            .and_then(|base| self.form_of(base, Form::Plural))
            .is_some_and(|it| it == word)
    }

    fn plural_verb(&self, verb: &str) -> String {
        let guesses = [("s", ""), ("es", ""), ("ies", "y")];
        let bases = guesses.iter().filter_map(|(s, y)| Some(verb.strip_suffix(s)?.to_owned() + y));
        let mut bases = bases.filter(|base| self.form_of(base, Form::PastTense).is_some());
        let irregular = PLURALS.iter().find(|(singular, _)| *singular == verb);
        irregular.map(|(_, plural)| (*plural).into()).or(bases.next()).unwrap_or(verb.into())
    }

    fn compare(&self, words: &mut Vec<String>, form: Form) -> Option<()> {
        if is_among(words.first()?, "very extremely highly") {
            words.remove(0);
        }
        let first = words.first()?;
        let stands_alone =
            !first.ends_with(',') && !words.get(1).is_some_and(|it| is_among(it, "or and"));
        match self.form_of(first, form) {
            Some(compared) if stands_alone && !first.ends_with("ly") => words[0] = compared,
            _ if first.ends_with("ing") || is_among(first, UNCOMPARED) => return None,
            _ => words.insert(0, if form == Form::Comparative { "more" } else { "most" }.into()),
        }
        Some(())
    }

    fn listed(&self, base: &str, form: Form) -> Option<String> {
        self.0.get(&(base.to_ascii_uppercase().into(), form)).map(|word| word.to_lowercase())
    }

    /// A lower-case word in another form. A comma after it stays.
    fn form_of(&self, written: &str, form: Form) -> Option<String> {
        let word = written.trim_end_matches(',');
        let is_unchanging = match form {
            Form::Plural if is_among(word, UNCOUNTED) => return None,
            Form::PastTense => is_among(word, UNCHANGING[0]),
            Form::PastParticiple => UNCHANGING.iter().any(|verbs| is_among(word, verbs)),
            _ => false,
        };
        let irregular = if is_unchanging {
            Some(word)
        } else if form == Form::Plural {
            PLURALS.iter().find(|(singular, _)| *singular == word).map(|(_, plural)| *plural)
        } else {
            let verb = SHORT_VERBS.iter().find(|(base, _)| *base == word);
            verb.and_then(|(_, forms)| forms.get(form as usize).copied())
        };
        let listed = |form| self.listed(word, form);
        // The table lists a spelling once, under its likeliest form.
        let twin = match form {
            Form::ThirdPerson => Form::Plural,
            Form::Plural => Form::ThirdPerson,
            Form::PastParticiple => Form::PastTense,
            _ => form,
        };
        let changed = irregular.map(String::from).or_else(|| listed(form)).or_else(|| listed(twin));
        Some(changed? + &written[word.len()..])
    }
}
