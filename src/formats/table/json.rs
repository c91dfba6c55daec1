//! A table that a program wrote as JSON.

use serde_json::Value;

/// The lines of an object of words and clues, or of an array of records under a header of their keys.
pub fn from_json(text: &str) -> Option<String> {
    let cell = |value: &Value| match value {
        Value::String(text) => text.replace(char::is_whitespace, " "),
        Value::Null => String::new(),
        other => other.to_string(),
    };
    let value: Value = text.trim_start().starts_with(['{', '[']).then(|| text.parse().ok())??;
    let rows: Vec<Vec<_>> = match &value {
        Value::Object(pairs) => {
            let row = |(word, clue): (&String, &Value)| {
                clue.is_string().then(|| vec![word.clone(), cell(clue)])
            };
            pairs.iter().map(row).collect::<Option<_>>()?
        }
        _ => {
            let records = value.as_array()?;
            let keys = || Some(records.first()?.as_object()?.keys());
            let row = |record: &Value| {
                let record = record.as_object()?;
                record.keys().eq(keys()?).then(|| record.values().map(cell).collect())
            };
            [Some(keys()?.cloned().collect())]
                .into_iter()
                .chain(records.iter().map(row))
                .collect::<Option<_>>()?
        }
    };
    Some(rows.iter().map(|row| row.join("\t") + "\n").collect())
}
