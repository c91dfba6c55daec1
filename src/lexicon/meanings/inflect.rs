//! Turning the definition of EAT into one of ATE.

use std::collections::HashMap;

use smol_str::SmolStr;

/// Words that end the opening phrase of a noun's definition. Its head is the word before them.
const PHRASE_ENDS: &str = "of that which who whose where when in on at to for from with without by \
    as between into over under through around about against along during near having being used \
    made consisting containing resembling especially usually often typically such";
const ARTICLES: [&str; 5] = ["a", "an", "the", "any", "one"];
/// Heads that the table has no plural for, and the words that must agree with a plural.
const PLURALS: [(&str, &str); 7] = [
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
        let mut at = words.iter().position(|word| !is_adverb(word))?;
        words[at] = self.form_of(&words[at], form)?;
        // Verbs in a row all change, as in "cut, trim or shape".
        loop {
            let is_joined = words.get(at + 1).is_some_and(|word| word == "or" || word == "and");
            let next = at + 1 + usize::from(is_joined);
            let verb = words.get(next).filter(|_| is_joined || words[at].ends_with(','));
            let Some(verb) = verb.and_then(|verb| self.form_of(verb, form)) else { break };
            (words[next], at) = (verb, next);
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
        let is_past_head = |word: &String| {
            word.starts_with('(') || PHRASE_ENDS.split_whitespace().any(|end| end == word)
        };
        let end = words.iter().position(is_past_head).unwrap_or(words.len());
        let plural_of = |at: usize| Some((at, self.form_of(&words[at], Form::Plural)?));
        let (head, plural) = (0..end).rev().find_map(plural_of)?;
        let other_head = (head > 1 && words[head - 1] == "or").then(|| plural_of(head - 2));
        if let Some(Some((at, plural))) = other_head {
            words[at] = plural;
        }
        words[head] = plural;
        if let [.., relative, verb] = words.get_mut(head..head + 3).unwrap_or_default()
            && ["that", "who", "which"].contains(&relative.as_str())
        {
            *verb = self.plural_verb(verb);
        }
        Some(())
    }

    fn plural_verb(&self, verb: &str) -> String {
        let guesses = [("s", ""), ("es", ""), ("ies", "y")];
        let bases = guesses.iter().filter_map(|(s, y)| Some(verb.strip_suffix(s)?.to_owned() + y));
        let mut bases = bases.filter(|base| self.form_of(base, Form::PastTense).is_some());
        let irregular = PLURALS.iter().find(|(singular, _)| *singular == verb);
        irregular.map(|(_, plural)| (*plural).into()).or(bases.next()).unwrap_or(verb.into())
    }

    fn compare(&self, words: &mut Vec<String>, form: Form) -> Option<()> {
        match self.form_of(words.first()?, form) {
            Some(compared) if !words[0].ends_with("ly") => words[0] = compared,
            _ if words[0].ends_with("ing") || words[0] == "of" || words[0] == "not" => return None,
            _ => words.insert(0, if form == Form::Comparative { "more" } else { "most" }.into()),
        }
        Some(())
    }

    /// A lower-case word in another form. A comma after it stays.
    fn form_of(&self, written: &str, form: Form) -> Option<String> {
        let word = written.trim_end_matches(',');
        let irregular = if form == Form::Plural {
            PLURALS.iter().find(|(singular, _)| *singular == word).map(|(_, plural)| *plural)
        } else {
            let verb = SHORT_VERBS.iter().find(|(base, _)| *base == word);
            verb.and_then(|(_, forms)| forms.get(form as usize).copied())
        };
        let base = SmolStr::from(word.to_ascii_uppercase());
        let listed = |form| self.0.get(&(base.clone(), form)).map(|word| word.to_lowercase());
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
